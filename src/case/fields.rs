//! Reads the fields of one case.

use std::path::Path;

use super::{Case, Setup, json, passage_files::PassageFiles};
use crate::{
    checks::{Expectation, Registry},
    model::{Entry, Error, Node, Passage, Response, Result, Sample, Shape, closest},
};

/// Every field of a case, with its meaning.
pub(super) const FIELDS: &[(&str, &str)] = &[
    ("name", "The test's name, unique in its file. Without one, cases are case-1, case-2 and so on."),
    ("query", "The question that was asked."),
    ("context", "The passages that the answer may draw on."),
    ("answer", "The text to check."),
    ("original", "The text that the answer rewrites."),
    ("reference", "An answer that is known to be good, or several."),
    ("relevant_ids", "The ids of the passages that retrieval should find."),
    ("citations", "Citations attached to the response: passage ids, or positions from 1."),
    ("refused", "Whether the system says that it refused."),
    ("refusal_reason", "Why the system says that it refused."),
    ("verifier_passed", "Whether the system's own verifier accepted the answer."),
    ("confidence", "The system's confidence, from 0 to 1."),
    ("expect", "The checks. Without it, a context is checked for grounding and an original for preservation."),
    ("perturb", "Changes to the case that each make a test: a list of kinds, or `all`."),
    ("repeat", "How many times to ask the target and the judge."),
    ("min_passes", "How many of the repeats must pass. The default is all."),
    ("tags", "Labels to select the case by."),
    ("skip", "Why the case is not run."),
    ("xfail", "Why the case is expected to fail. If it passes, the test fails."),
    ("params", "Rows that each fill in the {{key}} placeholders and make a test."),
    ("meta", "Anything. It is copied to the JSON report."),
];

const MOST_REPEATS: usize = 1000;

pub(super) fn field_names() -> Vec<&'static str> {
    FIELDS.iter().map(|&(name, _)| name).collect()
}

pub(super) struct Reader<'a> {
    pub setup: &'a Setup,
    /// Where passage files are looked for.
    pub folder: &'a Path,
    pub passage_files: &'a mut PassageFiles,
}

impl Reader<'_> {
    pub fn case(&mut self, node: &Node) -> Result<Case> {
        let entries = node.map("a case").map_err(|error| match node.shape {
            Shape::Damaged(_) => error,
            _ => error.with_help("a case has fields such as `context`, `answer` and `expect`"),
        })?;
        known_fields(entries, &self.setup.registry)?;
        // A blank input would silently drop the check that it implies.
        let is_blank = |entry: &&Entry| {
            matches!(entry.value.shape, Shape::Null { blank: true })
                && ["context", "original", "answer"].contains(&&*entry.key)
        };
        if let Some(entry) = entries.iter().find(is_blank) {
            return Err(Error::new(format!("`{}` has no value", entry.key))
                .with_help("indent its value under it, or write `\"\"` for empty text")
                .at(entry.at));
        }
        let text = |key| field(node, key, |value, key| Ok(value.text(key)?.to_string()));
        let sample = Sample {
            query: text("query")?,
            context: node.get("context").map(|context| self.context(context)).transpose()?,
            response: response(node)?,
            original: text("original")?,
            references: field(node, "reference", Node::texts)?.unwrap_or_default(),
            relevant_ids: field(node, "relevant_ids", Node::texts)?,
            consultant: self.setup.consultant.clone(),
        };
        text("name")?;
        let tags = field(node, "tags", Node::texts)?.unwrap_or_default();
        let mut tags: Vec<String> =
            tags.iter().flat_map(|tags| tags.split(',')).map(|tag| tag.trim().to_owned()).collect();
        tags.sort();
        tags.dedup();
        let within = |most: usize| {
            move |node: &Node, key: &str| {
                node.count(key)
                    .ok()
                    .filter(|count| (1..=most).contains(count))
                    .ok_or_else(|| node.expected(key, &format!("a whole number from 1 to {most}")))
            }
        };
        let repeat = field(node, "repeat", within(MOST_REPEATS))?.unwrap_or(1);
        Ok(Case {
            repeat,
            min_passes: field(node, "min_passes", within(repeat))?.unwrap_or(repeat),
            shared_as: None,
            expect: node.get("expect").map(json::to_value).map(|mut expect| {
                expect.sort_all_objects();
                expect.to_string().into()
            }),
            expectations: self.expectations(node)?,
            sample,
            answer_at: node.get("answer").map(|answer| answer.at),
            tags,
            skip: field(node, "skip", reason)?.flatten(),
            xfail: field(node, "xfail", reason)?.flatten(),
            meta: node.get("meta").map(json::to_value),
        })
    }

    fn expectations(&self, node: &Node) -> Result<Vec<Expectation>> {
        let entries = node.as_map().unwrap_or_default();
        // A blank `expect:` is a slip of indentation, and must not fall back to the default check.
        if let Some(expect) = entries
            .iter()
            .find(|entry| &*entry.key == "expect" && !matches!(entry.value.shape, Shape::Null { blank: false }))
        {
            let is_field = |key: &str| {
                field_names()
                    .contains(&key)
                    .then(|| format!("`{key}` is a field of the case; indent it as far as `expect`"))
            };
            return self.setup.registry.read(&expect.value, "expect", &is_field);
        }
        let asked =
            |check: &str| Entry { key: check.into(), at: node.at, value: Node::new(Shape::Map(Vec::new()), node.at) };
        let implied = [("context", "grounded"), ("original", "preserved")]
            .into_iter()
            .filter(|(field, _)| node.get(field).is_some());
        let implied: Vec<_> = implied.map(|(_, check)| asked(check)).collect();
        if implied.is_empty() {
            return Err(Error::new("this case has nothing to check")
                .with_help("add `expect`, or a `context` or `original` to check the answer against"));
        }
        self.setup.registry.read(&Node::new(Shape::Map(implied), node.at), "expect", &|_| None)
    }

    pub fn context(&mut self, context: &Node) -> Result<Vec<Passage>> {
        context.one_or_many().iter().map(|passage| self.passage(passage)).collect()
    }

    fn passage(&mut self, node: &Node) -> Result<Passage> {
        let Some(entries) = node.as_map() else { return node.text("context").map(Passage::shared) };
        Entry::all_known(entries, "passage key", &["id", "text", "file", "score"]).map_err(|error| {
            let is_prose = entries.iter().any(|entry| entry.key.contains(' ')) || error.help().is_some_and(|help| help.starts_with("expected"));
            if is_prose { error.with_help("a passage has `id`, `text` or `file`, and `score`; if this is text that holds `: ` or a comma, put it in quotes") } else { error }
        })?;
        let text = match (node.get("text"), node.get("file")) {
            (Some(text), None) => text.text("text")?,
            (None, Some(file)) => self
                .passage_files
                .read(self.folder, &file.text("file")?, &self.setup.passage_folders)
                .map_err(|error| error.at(file.at))?,
            _ => {
                return Err(Error::new("a passage needs exactly one of `text` and `file`")
                    .with_help("write `{id: refunds, text: …}`")
                    .at(node.at));
            }
        };
        let mut passage = Passage::shared(text);
        if let Some(id) = field(node, "id", Node::text)? {
            passage = passage.with_id(&*id);
        }
        Ok(field(node, "score", Node::number)?.into_iter().fold(passage, Passage::with_score))
    }
}

fn field<T>(node: &Node, key: &str, read: impl FnOnce(&Node, &str) -> Result<T>) -> Result<Option<T>> {
    node.get(key).map(|value| read(value, key)).transpose()
}

/// A response that is marked as refused needs no text.
fn response(node: &Node) -> Result<Option<Response>> {
    let answer = field(node, "answer", Node::text)?;
    let response = Response {
        answer: answer.as_deref().unwrap_or_default().to_owned(),
        citations: field(node, "citations", citations)?.unwrap_or_default(),
        context: None,
        refused: field(node, "refused", Node::flag)?,
        refusal_reason: field(node, "refusal_reason", Node::text)?.map(|reason| reason.to_string()),
        verifier_passed: field(node, "verifier_passed", Node::flag)?,
        confidence: field(node, "confidence", Node::fraction)?,
    };
    Ok((answer.is_some() || response.refused == Some(true)).then_some(response))
}

fn citations(node: &Node, key: &str) -> Result<Vec<String>> {
    match node.as_bool() {
        Some(_) => {
            Err(node.expected(key, "a list of passage ids").with_help("to ask for the check, put it under `expect`"))
        }
        None => node.texts(key),
    }
}

fn reason(node: &Node, key: &str) -> Result<Option<String>> {
    let reason = node.text(key)?;
    Ok(match reason.trim().to_ascii_lowercase().as_str() {
        "" | "false" | "no" | "off" | "0" => None,
        "true" | "yes" | "on" => Some("no reason given".to_owned()),
        _ => Some(reason.to_string()),
    })
}

pub(super) fn known_fields(entries: &[Entry], registry: &Registry) -> Result<()> {
    let is_known = |entry: &&Entry| FIELDS.iter().any(|(name, _)| **name == *entry.key);
    entries.iter().find(|entry| !is_known(entry)).map_or(Ok(()), |entry| Err(unknown_field(entry, registry)))
}

pub(super) fn unknown_field(entry: &Entry, registry: &Registry) -> Error {
    let key = &*entry.key;
    let error = Error::unknown("key", key, &field_names()).at(entry.at);
    let help = if registry.names().contains(&key) {
        format!("`{key}` is a check; put it under `expect`")
    } else if let Some(check) = Registry::owner_of(key) {
        format!("`{key}` is an option; put it under its check, as in `expect: {{{check}: {{{key}: …}}}}`")
    } else if ["target", "judge", "command", "url"].contains(&key) {
        "only groundcheck.yaml may name commands and URLs".to_owned()
    } else if let Some(ours) = super::exports::our_name(key) {
        format!("did you mean `{ours}`?")
    } else if let Some(top) = closest(key, ["cases", "defaults"]) {
        format!("did you mean `{top}`, at the top of the file?")
    } else {
        return error;
    };
    error.with_help(help)
}
