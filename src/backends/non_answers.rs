//! Recognises a reply that has the form of an answer and is none.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::reply::find;

static LOG_LINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\[?([0-9]{4}[-/][0-9]{2}[-/][0-9]{2}|[0-9]{2}:[0-9]{2}:[0-9]{2}|TRACE|DEBUG|INFO|WARN|ERROR)")
        .expect("it compiles")
});

/// Whether a whole reply, or one event of a stream, carries an error. Whatever stands beside one is a placeholder.
pub(super) fn reports_error(reply: &Value) -> bool {
    let choice = &reply["choices"][0];
    [&reply["error"], &reply["errors"], &choice["error"]].into_iter().any(is_set)
        || has_status(reply, "error")
        || choice["finish_reason"] == "error"
}

/// Many services send `{"code": 0, "message": ""}` for no error.
fn is_set(error: &Value) -> bool {
    match error {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(code) => code.as_f64() != Some(0.0),
        Value::String(text) => !["", "0", "none"].iter().any(|nothing| text.trim().eq_ignore_ascii_case(nothing)),
        Value::Array(errors) => !errors.is_empty(),
        Value::Object(members) => members.values().any(is_set),
    }
}

fn has_status(reply: &Value, status: &str) -> bool {
    reply["status"].as_str().is_some_and(|stated| stated.eq_ignore_ascii_case(status))
}

/// Whether a whole reply says that it failed, at its top or beside its answer. In a stream, such words may be a tool's.
pub(super) fn is_failure(reply: &Value, pointers: &[(String, String)]) -> bool {
    let answer = pointers.iter().find(|(field, _)| field == "answer");
    let holder = answer.and_then(|(_, pointer)| reply.pointer(pointer.rsplit_once('/')?.0));
    [reply].into_iter().chain(holder).any(|object| {
        reports_error(object) || has_status(object, "failed") || object["success"] == false || object["ok"] == false
    })
}

/// Whether an object that is shaped like a reply ends a line of `text`, and is not an example that an answer gives.
pub(super) fn holds_json_reply(text: &str) -> bool {
    let (prose, mut read) = (outside_fences(text), 0);
    while let Some(start) = prose[read..].find('{').map(|at| read + at) {
        let mut stream = serde_json::Deserializer::from_str(&prose[start..]).into_iter::<Value>();
        let Some(Ok(object)) = stream.next() else {
            read = start + 1;
            continue;
        };
        read = start + stream.byte_offset();
        let rest = prose[read..].trim_start_matches([' ', '\t', '\r']);
        if !rest.is_empty() && !rest.starts_with('\n') {
            continue;
        }
        let (starts_line, is_last) = (prose[..start].trim_end_matches(' ').ends_with('\n'), rest.is_empty());
        let has_answer = ["answer", "tool_calls", "refused"].iter().any(|field| find(&object, field, &[]).is_some());
        // Answers about an API often quote its errors, so an error must stand out more.
        let stands_out = if has_answer { starts_line || is_last } else { starts_line && is_last };
        if (has_answer || reports_error(&object)) && (stands_out || LOG_LINE.is_match(text)) {
            return true;
        }
    }
    false
}

/// A fence starts a line, which no text inside JSON does.
fn outside_fences(text: &str) -> String {
    let mut is_fenced = false;
    let is_prose = |line: &&str| {
        let is_fence = line.trim_start().starts_with("```");
        is_fenced ^= is_fence;
        !is_fenced && !is_fence
    };
    text.split_inclusive('\n').filter(is_prose).collect()
}
