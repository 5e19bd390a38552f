//! Reads the fields of one case.

use std::path::Path;

use super::{Case, Setup, keys::known_fields, passage_files::PassageFiles};
use crate::{
    checks::Expectation,
    syntax::json,
    types::{Entry, Error, Field, Node, Passage, Response, Result, Sample, Shape},
};

const MOST_REPEATS: usize = 1000;

pub(super) struct CaseParser<'a> {
    pub setup: &'a Setup,
    /// Where passage files are looked for.
    pub folder: &'a Path,
    pub passage_files: &'a mut PassageFiles,
}

impl CaseParser<'_> {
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
            ..Sample::default()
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
                Field::names()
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
        if let Some(score) = field(node, "score", Node::number)? {
            passage = passage.with_score(score);
        }
        Ok(passage)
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
