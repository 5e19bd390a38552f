//! Reads what a target replied.

use serde_json::Value;

use super::non_answers::{holds_json_reply, is_failure};
use crate::{
    syntax::json,
    text::without_colours,
    types::{Consumption, Error, Node, Passage, Response, Result, ToolCall},
};

/// Where chat endpoints have a field, whole or streamed. These are tried after its own name.
const CHAT_POINTERS: &[(&str, &str)] = &[
    ("answer", "/choices/0/message/content"),
    ("answer", "/choices/0/message/refusal"),
    ("answer", "/choices/0/delta/content"),
    ("answer", "/choices/0/delta/refusal"),
    ("tool_calls", "/choices/0/message/tool_calls"),
    ("tool_calls", "/choices/0/delta/tool_calls"),
    ("tool_calls", "/choices/0/message/function_call"),
    ("tool_calls", "/choices/0/delta/function_call"),
    ("tool_calls", "/message/tool_calls"),
    ("tool_calls", "/toolCalls"),
    ("usage", "/message/usage"),
];

/// The field `name` of a reply or of one event. `pointers` says where the fields are that are not under their own names.
pub(super) fn find<'a>(reply: &'a Value, name: &str, pointers: &[(String, String)]) -> Option<&'a Value> {
    let is_set = |value: &&Value| !value.is_null();
    let usual = || {
        CHAT_POINTERS.iter().filter(|(field, _)| *field == name).find_map(|(_, at)| reply.pointer(at).filter(is_set))
    };
    match pointers.iter().find(|(field, _)| field == name) {
        Some((_, pointer)) => reply.pointer(pointer).filter(is_set),
        None => reply
            .get(name)
            .filter(is_set)
            .or_else(usual)
            .or_else(|| anthropic_calls(reply).filter(|_| name == "tool_calls")),
    }
}

/// Its blocks, whole or streamed, if a call is among them.
fn anthropic_calls(reply: &Value) -> Option<&Value> {
    let is_call = |block: &Value| block["type"] == "tool_use";
    reply
        .get("content")
        .or(reply.get("content_block"))
        .filter(|blocks| blocks.as_array().map_or(is_call(blocks), |all| all.iter().any(is_call)))
}

/// The start of a text, for an error message.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    let end = text.floor_char_boundary(400);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

/// A check could find nothing forbidden in bytes that it cannot read, so they are an error. `who` sent them.
pub(super) fn text(bytes: Vec<u8>, who: &str) -> Result<String> {
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.ok_or_else(|| {
        Error::new(format!("{who}'s reply is not UTF-8 text")).with_help("have it write UTF-8, with no compression")
    })
}

/// Plain text, or a JSON object. `pointers` says where the fields are that are not under their own names.
pub(super) fn parse(text: &str, pointers: &[(String, String)]) -> Result<Response> {
    // A program may colour its JSON, and the text in it too.
    let text = without_colours(text);
    let response = read(text.trim_start_matches('\u{feff}').trim(), pointers)?;
    Ok(Response { answer: without_colours(&response.answer).into_owned(), ..response })
}

fn read(text: &str, pointers: &[(String, String)]) -> Result<Response> {
    match serde_json::from_str::<Value>(text) {
        Ok(Value::String(answer)) if pointers.is_empty() => Ok(Response::new(answer)),
        Ok(reply) if is_failure(&reply, pointers) && find(&reply, "refused", pointers) != Some(&Value::Bool(true)) => {
            Err(Error::new(format!("the target's reply reports an error: {}", excerpt(text))))
        }
        Ok(reply @ (Value::Object(_) | Value::Array(_) | Value::Null | Value::String(_))) => {
            from_json(&reply, pointers)
        }
        Err(cause)
            if text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '\'']))
                || !pointers.is_empty() =>
        {
            Err(Error::new(format!("the target's reply is not valid JSON ({cause}): {}", excerpt(text))))
        }
        Err(_) if holds_json_reply(text) => {
            Err(Error::new(format!("the target wrote other text before its JSON reply: {}", excerpt(text)))
                .with_help("log to standard error"))
        }
        _ => Ok(Response::new(text)),
    }
}

/// A number, `true` or `false` is an answer too.
pub(super) fn answer_text(value: &Value) -> Option<String> {
    id(value).or_else(|| value.as_bool().map(|flag| flag.to_string()))
}

pub(super) fn from_json(reply: &Value, pointers: &[(String, String)]) -> Result<Response> {
    let read = Fields { reply, pointers };
    let list = |value: &Value| value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
    let refused = read.field("refused", "true or false", Value::as_bool)?;
    let answer = read.field("answer", "text", answer_text)?;
    let calls = read.tree("tool_calls", |calls, key| {
        ToolCall::read_all(&Node::of_list(calls.one_or_many().to_vec(), calls.at), key)
    });
    let needs_no_text =
        refused == Some(true) || calls.as_ref().is_ok_and(|calls| calls.iter().flatten().next().is_some());
    let answer = answer.or(needs_no_text.then(String::new)).ok_or_else(|| {
        let pointer = pointers.iter().find(|(field, _)| field == "answer").map_or("/answer", |(_, pointer)| pointer);
        let missing =
            || Error::new(format!("the target's reply has no answer at `{pointer}`: {}", excerpt(&reply.to_string())));
        calls.clone().err().unwrap_or_else(missing)
    })?;
    Ok(Response {
        answer,
        refused,
        // Replies had keys of these names before we read them, so one of another shape fails only a check that needs it.
        tool_calls_fault: calls.as_ref().err().map(|error| error.message().to_owned()),
        tool_calls: calls.unwrap_or_default(),
        usage: read.tree("usage", Consumption::read).ok().flatten().unwrap_or_default(),
        context: read.field("context", "texts, or objects with `text` and perhaps a numeric `score`", |value| {
            list(value).iter().map(passage).collect()
        })?,
        citations: read
            .field("citations", "ids or positions", |value| list(value).iter().map(id).collect())?
            .unwrap_or_default(),
        confidence: read.field("confidence", "a number", Value::as_f64)?,
        refusal_reason: read.field("refusal_reason", "text", id)?,
        verifier_passed: read.field("verifier_passed", "true or false", Value::as_bool)?,
    })
}

struct Fields<'a> {
    reply: &'a Value,
    pointers: &'a [(String, String)],
}

impl Fields<'_> {
    fn field<T>(&self, name: &str, wanted: &str, convert: impl FnOnce(&Value) -> Option<T>) -> Result<Option<T>> {
        let value = find(self.reply, name, self.pointers);
        let wrong = |value: &Value| {
            Error::new(format!(
                "`{name}` in the target's reply must be {wanted}, but is {}",
                excerpt(&value.to_string())
            ))
        };
        value.map(|value| convert(value).ok_or_else(|| wrong(value))).transpose()
    }

    /// Reads a field as a case file's is read.
    fn tree<T>(&self, name: &str, read: impl FnOnce(&Node, &str) -> Result<T>) -> Result<Option<T>> {
        let Some(text) = find(self.reply, name, self.pointers).map(Value::to_string) else { return Ok(None) };
        json::read(&text).and_then(|node| read(&node, name)).map(Some).map_err(|error| {
            Error::new(format!(
                "`{name}` in the target's reply cannot be read ({}): {}",
                error.message(),
                excerpt(&text)
            ))
        })
    }
}

fn id(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or_else(|| value.as_number().map(ToString::to_string))
}

fn passage(value: &Value) -> Option<Passage> {
    let mut passage = Passage::new(Passage::TEXT_KEYS.iter().find_map(|key| value.get(key)).unwrap_or(value).as_str()?);
    if let Some(id) = value.get("id").and_then(id) {
        passage = passage.with_id(id);
    }
    match value.get("score").filter(|score| !score.is_null()) {
        Some(score) => Some(passage.with_score(score.as_f64()?)),
        None => Some(passage),
    }
}

/// Silence would pass `excludes` and `false`, so it is an error.
pub(super) fn validate(response: &Response) -> Result<()> {
    let has_calls = response.tool_calls.as_ref().is_some_and(|calls| !calls.is_empty());
    if let Some(cost) = response.usage.cost.filter(|cost| !(0.0..f64::INFINITY).contains(cost)) {
        return Err(Error::new(format!("the target's `cost` must be a number, 0 or more, but is {cost}")));
    }
    if response.answer.trim().is_empty() && response.refused != Some(true) && !has_calls {
        return Err(Error::new("the target's reply has no answer in it")
            .with_help("reply with text, with `tool_calls`, or with `refused: true`"));
    }
    match response.confidence.filter(|confidence| !(0.0..=1.0).contains(confidence)) {
        Some(confidence) => {
            Err(Error::new(format!("the target's `confidence` must be from 0 to 1, but is {confidence}")))
        }
        None => Ok(()),
    }
}
