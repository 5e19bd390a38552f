//! Reads the fields of one case.

use std::{cell::RefCell, path::Path, sync::Arc, time::Duration};

use super::{Case, Setup, Turn, flags, implied, keys::known_fields, messages, passage_files::PassageFiles, turns};
use crate::{
    checks::{Expectation, Surroundings},
    syntax::json,
    types::{
        Consumption, Entry, Error, Field, Message, Node, Passage, Response, Result, Role, Sample, Shape, ToolCall,
    },
};

const MOST_REPEATS: usize = 1000;
const PASSAGE_KEYS: &[&str] = &["id", "text", "file", "score"];

pub(super) struct CaseParser<'a> {
    pub setup: &'a Setup,
    /// Where passage files are looked for.
    pub folder: &'a Path,
    pub passage_files: &'a RefCell<PassageFiles>,
}

impl CaseParser<'_> {
    pub fn case(&self, node: &Node) -> Result<Case> {
        let entries = node.map("a case").map_err(|error| match node.shape {
            Shape::Damaged(_) => error,
            _ => error.with_help("a case has fields such as `context`, `answer` and `expect`"),
        })?;
        known_fields(entries, &self.setup.registry)?;
        field(node, "name", Node::text)?;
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
        let (earlier, last) = self.turns(node)?;
        Ok(Case {
            last,
            earlier,
            repeat,
            min_passes: field(node, "min_passes", within(repeat))?.unwrap_or(repeat),
            shared_as: None,
            expect: written_expectations(node),
            tags,
            skip: field(node, "skip", reason)?.flatten(),
            xfail: field(node, "xfail", reason)?.flatten(),
        })
    }

    /// Those before the last, if it is a conversation, and the last.
    fn turns(&self, case: &Node) -> Result<(Option<Vec<Turn>>, Turn)> {
        none_blank(case)?;
        let mut turns = match case.get("turns") {
            Some(turns) => turns::read(case, turns, self)?,
            None => vec![self.turn(case)?],
        };
        let (vars, meta) = (case.get("vars").map(json::to_value), case.get("meta").map(json::to_value).map(Arc::new));
        for Turn { sample, .. } in &mut turns {
            sample.meta.clone_from(&meta);
            if vars.is_some() {
                sample.agent_mut().vars.clone_from(&vars);
            }
        }
        if let Some(history) = case.get("history") {
            add_history(&mut turns[0].sample, history)?;
        }
        let last = turns.remove(turns.len() - 1);
        match case.get("turns") {
            None if last.expectations.is_empty() => Err(Error::new("this case has nothing to check")
                .with_help("add `expect`, or a `context` or `original` to check the answer against")),
            conversation => Ok((conversation.map(|_| turns), last)),
        }
    }

    pub fn turn(&self, node: &Node) -> Result<Turn> {
        let turn = self.unchecked_turn(node)?;
        Ok(Turn { expectations: self.expectations(node)?, ..turn })
    }

    pub fn unchecked_turn(&self, node: &Node) -> Result<Turn> {
        none_blank(node)?;
        let text = |key| field(node, key, |value, key| Ok(value.text(key)?.to_string()));
        let mut sample = Sample {
            query: text("query")?,
            context: node.get("context").map(|context| self.context(context)).transpose()?,
            response: response(node)?,
            original: text("original")?,
            references: field(node, "reference", Node::texts)?.unwrap_or_default(),
            relevant_ids: field(node, "relevant_ids", Node::texts)?,
            ..Sample::default()
        };
        if let Some(calls) = field(node, "tool_calls", ToolCall::read_all)? {
            sample = sample.with_tool_calls(calls);
        }
        if let Some(latency) = field(node, "latency_ms", milliseconds)? {
            sample = sample.with_latency(latency);
        }
        if let Some(usage) = field(node, "usage", Consumption::read)? {
            sample.agent_mut().usage = usage;
        }
        Ok(Turn {
            sample,
            expectations: Vec::new(),
            at: node.at,
            answer_at: node.get("answer").map(|answer| answer.at),
        })
    }

    fn expectations(&self, node: &Node) -> Result<Vec<Expectation>> {
        // A blank `expect:` is a slip of indentation, and must not fall back to the default check.
        let is_given =
            |entry: &&Entry| &*entry.key == "expect" && !matches!(entry.value.shape, Shape::Null { blank: false });
        if let Some(expect) = node.as_map().unwrap_or_default().iter().find(is_given) {
            let is_field = |key: &str| {
                Field::named(key).map(|_| format!("`{key}` is a field of the case; indent it as far as `expect`"))
            };
            return self.checks(&expect.value, &is_field);
        }
        match implied::checks(node) {
            implied if implied.is_empty() => Ok(Vec::new()),
            implied => self.checks(&Node::of_fields(implied, node.at), &|_| None),
        }
    }

    /// `misplaced` explains a key that belongs somewhere else.
    pub fn checks(&self, expect: &Node, misplaced: &dyn Fn(&str) -> Option<String>) -> Result<Vec<Expectation>> {
        let surroundings = Surroundings { registry: &self.setup.registry, misplaced, file: &|name| self.file(name) };
        surroundings.checks(expect, "expect")
    }

    fn file(&self, name: &str) -> Result<Arc<str>> {
        self.passage_files.borrow_mut().read(self.folder, name, &self.setup.passage_folders)
    }

    /// The files of a case that cannot be read must not be overwritten either, wherever in it they are named.
    pub fn note_files(&self, node: &Node) {
        drop(node.text_of("file").map(|name| self.file(name)));
        match &node.shape {
            Shape::List(items) => items.iter().for_each(|item| self.note_files(item)),
            Shape::Map(entries) => entries.iter().for_each(|entry| self.note_files(&entry.value)),
            _ => {}
        }
    }

    pub fn context(&self, context: &Node) -> Result<Vec<Passage>> {
        context.one_or_many().iter().map(|passage| self.passage(passage)).collect()
    }

    fn passage(&self, node: &Node) -> Result<Passage> {
        let Some(entries) = node.as_map() else { return node.text("context").map(Passage::shared) };
        // YAML makes such keys of text that holds `: ` or a comma.
        let is_prose = |entry: &&Entry| {
            !PASSAGE_KEYS.contains(&&*entry.key)
                && (entry.key.contains(' ') || matches!(entry.value.shape, Shape::Null { blank: true }))
        };
        let text = Passage::TEXT_KEYS.iter().find_map(|key| node.get(key));
        let has_source = text.or(node.get("file")).is_some();
        Entry::none_misspelt(entries, "passage key", PASSAGE_KEYS)?;
        if let Some(entry) =
            entries.iter().find(|entry| is_prose(entry) || !(has_source || PASSAGE_KEYS.contains(&&*entry.key)))
        {
            let help = "a passage has `id`, `text` or `file`, and `score`; if this is text that holds `: ` or a comma, put it in quotes";
            return Err(Error::new(format!("unknown passage key `{}`", entry.key)).with_help(help).at(entry.at));
        }
        let text = match (text, node.get("file")) {
            (Some(text), None) => text.text("text")?,
            (None, Some(file)) => self.file(&file.text("file")?).map_err(|error| error.at(file.at))?,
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

/// A blank input would silently drop the check that it implies.
fn none_blank(node: &Node) -> Result<()> {
    let is_blank = |entry: &&Entry| {
        matches!(entry.value.shape, Shape::Null { blank: true })
            && ["context", "original", "answer", "history", "turns", "tool_calls"].contains(&&*entry.key)
    };
    node.as_map().unwrap_or_default().iter().find(is_blank).map_or(Ok(()), |entry| {
        let empty = if Field::named(&entry.key).is_some_and(|field| field.is_added) {
            "`[]` for none"
        } else {
            "`\"\"` for empty text"
        };
        let help = format!("indent its value under it, or write {empty}");
        Err(Error::new(format!("`{}` has no value", entry.key)).with_help(help).at(entry.at))
    })
}

/// In JSON with sorted keys. For a conversation it is a list, of the case's own and each turn's.
fn written_expectations(case: &Node) -> Option<Arc<str>> {
    let of = |node: &Node| node.get("expect").map(json::to_value);
    let mut expect = match case.get("turns") {
        Some(turns) => [case].into_iter().chain(turns.one_or_many()).map(of).collect(),
        None => of(case)?,
    };
    expect.sort_all_objects();
    Some(expect.to_string().into())
}

pub(super) fn add_history(sample: &mut Sample, history: &Node) -> Result<()> {
    let agent = sample.agent_mut();
    for message in messages::read(history, "history")? {
        agent.earlier_calls.extend(message.calls.iter().map(ToolCall::read).collect::<Result<Vec<_>>>()?);
        if !message.text.is_empty() || message.role != Role::Assistant {
            agent.history.push(Message::new(message.role, message.text));
        }
    }
    Ok(())
}

pub(super) fn milliseconds(node: &Node, key: &str) -> Result<Duration> {
    Duration::try_from_secs_f64(node.amount(key)? / 1e3).map_err(|_| node.expected(key, "a time in milliseconds"))
}

/// A response that is marked as refused needs no text.
fn response(node: &Node) -> Result<Option<Response>> {
    let answer = field(node, "answer", Node::text)?;
    let response = Response {
        answer: answer.as_deref().unwrap_or_default().to_owned(),
        citations: field(node, "citations", citations)?.unwrap_or_default(),
        refused: field(node, "refused", Node::flag)?,
        refusal_reason: field(node, "refusal_reason", Node::text)?.map(|reason| reason.to_string()),
        verifier_passed: field(node, "verifier_passed", Node::flag)?,
        confidence: field(node, "confidence", Node::fraction)?,
        ..Response::default()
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
    Ok(match flags::read(&reason) {
        None if !reason.trim().is_empty() => Some(reason.to_string()),
        Some(true) => Some("no reason given".to_owned()),
        _ => None,
    })
}
