//! Reads what a target replied.

use serde_json::Value;

use crate::types::{Error, Passage, Response, Result};

/// The start of a text, for an error message.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    let end = text.floor_char_boundary(400);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

/// Plain text, or a JSON object. `pointers` says where the fields are that are not under their own names.
pub(super) fn parse(text: &str, pointers: &[(String, String)]) -> Result<Response> {
    let text = text.trim_start_matches('\u{feff}').trim();
    match serde_json::from_str::<Value>(text) {
        Ok(Value::String(answer)) if pointers.is_empty() => Ok(Response::new(answer)),
        Ok(reply @ (Value::Object(_) | Value::Array(_) | Value::Null | Value::String(_))) => {
            from_json(&reply, pointers)
        }
        Err(cause)
            if text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '\'']))
                || !pointers.is_empty() =>
        {
            Err(Error::new(format!("the target's reply is not valid JSON ({cause}): {}", excerpt(text))))
        }
        Err(_)
            if text.lines().last().is_some_and(|last| {
                serde_json::from_str::<Value>(last).is_ok_and(|last| last.get("answer").or(last.get("error")).is_some())
            }) =>
        {
            Err(Error::new(format!("the target wrote other text before its JSON reply: {}", excerpt(text)))
                .with_help("log to standard error"))
        }
        _ => Ok(Response::new(text)),
    }
}

pub(super) fn from_json(reply: &Value, pointers: &[(String, String)]) -> Result<Response> {
    let pointer = |name: &str| {
        pointers.iter().find(|(field, _)| field == name).map_or(format!("/{name}"), |(_, pointer)| pointer.clone())
    };
    let read = Fields { reply, pointer: &pointer };
    let list = |value: &Value| value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
    let refused = read.field("refused", "true or false", Value::as_bool)?;
    let answer = read.field("answer", "text", |value| value.as_str().map(String::from))?;
    let answer = answer.or((refused == Some(true)).then(String::new)).ok_or_else(|| {
        Error::new(format!(
            "the target's reply has no answer at `{}`: {}",
            pointer("answer"),
            excerpt(&reply.to_string())
        ))
    })?;
    Ok(Response {
        answer,
        refused,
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
    pointer: &'a dyn Fn(&str) -> String,
}

impl Fields<'_> {
    fn field<T>(&self, name: &str, wanted: &str, convert: impl FnOnce(&Value) -> Option<T>) -> Result<Option<T>> {
        let value = self.reply.pointer(&(self.pointer)(name)).filter(|value| !value.is_null());
        let wrong = |value: &Value| {
            Error::new(format!(
                "`{name}` in the target's reply must be {wanted}, but is {}",
                excerpt(&value.to_string())
            ))
        };
        value.map(|value| convert(value).ok_or_else(|| wrong(value))).transpose()
    }
}

fn id(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or_else(|| value.as_number().map(ToString::to_string))
}

fn passage(value: &Value) -> Option<Passage> {
    let mut passage = Passage::new(value.get("text").unwrap_or(value).as_str()?);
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
    if response.answer.trim().is_empty() && response.refused != Some(true) {
        return Err(
            Error::new("the target's reply has no answer in it").with_help("reply with text, or with `refused: true`")
        );
    }
    match response.confidence.filter(|confidence| !(0.0..=1.0).contains(confidence)) {
        Some(confidence) => {
            Err(Error::new(format!("the target's `confidence` must be from 0 to 1, but is {confidence}")))
        }
        None => Ok(()),
    }
}
