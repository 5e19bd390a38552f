//! Joins a reply that came as server-sent events.

use serde_json::{Map, Value, json};

use crate::{
    backends::{
        non_answers::reports_error,
        reply::{answer_text, excerpt, find},
    },
    types::{Error, FIELDS, Result},
};

/// The names or types of an event that ends a stream.
const ENDS: &[&str] = &["done", "end", "complete", "finish", "message_stop", "message_end", "response.completed"];
/// Those of an event that starts a stream which always has such an end.
const STARTS: &[&str] = &["message_start", "response.created"];
/// The names of an event whose data may be plain text of the answer.
const TOKENS: &[&str] = &["", "message", "token", "delta", "chunk", "text", "content", "answer"];
const ERRORS: &[&str] = &["error", "response.failed", "response.incomplete"];

struct Event {
    name: String,
    data: String,
    /// The data, if it is JSON.
    json: Value,
}

impl Event {
    fn is(&self, kinds: &[&str]) -> bool {
        [Some(&*self.name), self.json["type"].as_str(), self.json["event"].as_str()]
            .into_iter()
            .flatten()
            .any(|kind| kinds.contains(&kind))
    }

    fn is_error(&self) -> bool {
        self.is(ERRORS) || reports_error(&self.json)
    }

    fn is_end(&self) -> bool {
        self.is(ENDS)
            || self.data.trim() == "[DONE]"
            || self.json["done"] == true
            || self.json["choices"][0]["finish_reason"].as_str().is_some_and(|reason| !reason.is_empty())
    }
}

/// Some frameworks send events as plain text unless they are told otherwise.
pub(super) fn looks_like_events(body: &str) -> bool {
    let is_field = |line: &str| ["data:", "event:", "id:", "retry:", ":"].iter().any(|field| line.starts_with(field));
    let has_whole_event = body.lines().any(|line| line.starts_with("data:")) && body.lines().any(str::is_empty);
    body.trim_start().starts_with("data: {")
        || (has_whole_event && body.lines().all(|line| line.is_empty() || is_field(line)))
}

/// The whole reply, with each field under its own name. `is_framed` says that HTTP itself showed the body to be whole.
pub(super) fn join(body: &str, pointers: &[(String, String)], is_framed: bool) -> Result<Value> {
    let (events, ends_within_event) = events(body);
    if let Some(event) = events.iter().find(|event| event.is_error()) {
        return Err(Error::new(format!("the target's stream has an error event: {}", excerpt(&event.data))));
    }
    let needs_end = !is_framed || events.iter().any(|event| event.is(STARTS) || event.json["choices"].is_array());
    if !events.iter().any(Event::is_end) && (needs_end || ends_within_event) {
        let last = events.last().map_or(String::new(), |last| format!(", after: {}", excerpt(&last.data)));
        return Err(Error::new(format!("the target's stream was cut off{last}"))
            .with_help("a whole stream ends with an event such as `data: [DONE]`"));
    }
    let mut reply = Map::new();
    let is_plain = pointers.is_empty() && !events.iter().any(|event| event.json.is_object() && event.name.is_empty());
    let is_token = |event: &&Event| TOKENS.contains(&&*event.name) && !event.json.is_object() && !event.is_end();
    let are_quoted = events.iter().filter(is_token).all(|event| event.json.is_string());
    for event in &events {
        if !is_token(&event) || (!is_plain && event.json.is_array()) {
            add_event(&mut reply, event, pointers)?;
        } else if is_plain {
            add(&mut reply, "answer", &json!(event.json.as_str().filter(|_| are_quoted).unwrap_or(&event.data)));
        } else if !event.data.trim().is_empty() {
            return Err(Error::new(format!(
                "an event of the target's stream is not valid JSON, as the others are: {}",
                excerpt(&event.data)
            )));
        }
    }
    if !["answer", "tool_calls", "refused"].iter().any(|field| reply.contains_key(*field)) {
        return Err(Error::new(format!("no event of the target's stream has an answer: {}", excerpt(body)))
            .with_help("point `reply: {answer: …}` at the text of one event"));
    }
    Ok(reply.into())
}

/// As the HTML standard reads them. It drops a last event that has no blank line after it, but some servers end so.
fn events(body: &str) -> (Vec<Event>, bool) {
    let text = body.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (mut events, mut name, mut data) = (Vec::new(), "", Vec::new());
    let mut ends_within_event = !text.is_empty() && !text.ends_with('\n');
    for (line, is_real) in text.lines().map(|line| (line, true)).chain([("", false)]) {
        let (field, value) = line.split_once(':').unwrap_or((line, ""));
        match field {
            "event" => name = value.trim(),
            "data" => data.push(value.strip_prefix(' ').unwrap_or(value)),
            _ if line.is_empty() && (!data.is_empty() || !name.is_empty()) => {
                ends_within_event |= !is_real;
                let data = std::mem::take(&mut data).join("\n");
                events.push(Event {
                    name: std::mem::take(&mut name).to_owned(),
                    json: data.parse().unwrap_or_default(),
                    data,
                });
            }
            _ => {}
        }
    }
    (events, ends_within_event)
}

fn add_event(reply: &mut Map<String, Value>, event: &Event, pointers: &[(String, String)]) -> Result<()> {
    for field in FIELDS.iter().filter(|field| field.in_reply) {
        match find(&event.json, field.name, pointers) {
            Some(piece) if field.name == "answer" => {
                let why =
                    || format!("`answer` in the target's stream must be text, but is {}", excerpt(&piece.to_string()));
                add(reply, "answer", &answer_text(piece).ok_or_else(|| Error::new(why()))?.into());
            }
            Some(piece) => add(reply, field.name, piece),
            None => {}
        }
    }
    // Anthropic sends the arguments of a call apart from its name.
    if let Some(piece) = event.json["delta"].get("partial_json").filter(|_| reply.contains_key("tool_calls")) {
        add(reply, "tool_calls", &json!({"arguments": piece}));
    }
    Ok(())
}

fn add(reply: &mut Map<String, Value>, field: &str, piece: &Value) {
    let items = piece.as_array().map_or(std::slice::from_ref(piece), Vec::as_slice);
    let start = match field {
        "answer" => json!(""),
        "tool_calls" | "context" | "citations" => json!([]),
        _ => piece.clone(),
    };
    match (reply.entry(field).or_insert(start), piece) {
        (Value::String(text), Value::String(piece)) if field == "answer" => *text += piece,
        (Value::Array(calls), _) if field == "tool_calls" => items.iter().for_each(|piece| add_to_call(calls, piece)),
        // Some servers repeat their sources in every event.
        (Value::Array(known), _) => {
            known.extend(items.iter().filter(|item| !known.contains(item)).cloned().collect::<Vec<_>>())
        }
        (Value::Object(known), Value::Object(more)) => {
            known.extend(more.clone().into_iter().filter(|(_, value)| !value.is_null()))
        }
        (known, _) => known.clone_from(piece),
    }
}

/// A call comes in pieces that share an `index`. A piece with a name and no index, or with a new id, is a new call.
fn add_to_call(calls: &mut Vec<Value>, piece: &Value) {
    let Some(members) = piece.get("function").unwrap_or(piece).as_object() else { return calls.push(piece.clone()) };
    let is_set = |value: &&Value| !value.is_null() && **value != "";
    let (index, id) = (piece.get("index").filter(is_set), piece.get("id").filter(is_set));
    let is_named = members.get("name").filter(is_set).is_some();
    let is_same = |call: &Value| match (index, id.zip(call.get("id"))) {
        (_, Some((ours, theirs))) if ours != theirs && is_named => false,
        (Some(index), _) => call["index"] == *index,
        (None, ids) => ids.map_or(!is_named && piece["type"].is_null(), |(ours, theirs)| ours == theirs),
    };
    let at = calls.iter().rposition(|call| call.is_object() && is_same(call)).unwrap_or_else(|| {
        calls.push(id.map_or_else(|| json!({"index": index}), |id| json!({"index": index, "id": id})));
        calls.len() - 1
    });
    for (key, value) in members.iter().filter(|(_, value)| is_set(value)) {
        match (&mut calls[at][key], value) {
            (Value::String(text), Value::String(piece)) if key == "arguments" => *text += piece,
            (known, _) => known.clone_from(value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(events: &[Value]) -> Value {
        join(&events.iter().map(|event| format!("data: {event}\n\n")).collect::<String>(), &[], true).unwrap()
    }

    /// The name and the arguments of each call that the pieces make.
    fn calls(pieces: &[Value]) -> Value {
        let reply = joined(&pieces.iter().map(|piece| json!({"tool_calls": [piece]})).collect::<Vec<_>>());
        reply["tool_calls"].as_array().unwrap().iter().map(|call| json!([call["name"], call["arguments"]])).collect()
    }

    #[test]
    fn pieces_of_a_call_are_joined_by_index_by_id_or_in_turn() {
        let piece = |index: Option<u8>, id: &str, name: &str, arguments: &str| json!({"index": index, "id": id, "name": name, "arguments": arguments});
        let (one, two) = (json!([["a", "12"]]), json!([["a", "1"], ["b", "2"]]));
        assert_eq!(calls(&[piece(Some(0), "x", "a", "1"), piece(Some(0), "", "", "2")]), one);
        assert_eq!(calls(&[piece(Some(0), "x", "a", "1"), piece(Some(0), "x", "a", "2")]), one);
        assert_eq!(calls(&[piece(Some(0), "x", "a", "1"), piece(Some(0), "y", "", "2")]), one);
        assert_eq!(calls(&[piece(None, "x", "a", "1"), piece(None, "x", "", "2")]), one);
        assert_eq!(calls(&[piece(Some(0), "x", "a", "1"), piece(Some(0), "y", "b", "2")]), two);
        assert_eq!(calls(&[piece(None, "", "a", "1"), piece(None, "", "b", "2")]), two);
    }

    #[test]
    fn sources_are_kept_once_and_only_the_answer_grows() {
        let event = |text: &str, sources: Value| json!({"answer": text, "citations": sources, "refusal_reason": text});
        let reply = joined(&[event("It is ", json!(["a"])), event("red.", json!(["a", "b"]))]);
        assert_eq!(reply, json!({"answer": "It is red.", "citations": ["a", "b"], "refusal_reason": "red."}));
        assert_eq!(joined(&[json!({"answer": 4}), json!({"answer": 2})])["answer"], "42");
    }

    #[test]
    fn text_is_no_stream_without_a_whole_event_and_no_stream_ends_inside_a_line() {
        assert!(!looks_like_events("data: 5 GB") && !looks_like_events("id: 7\n\nid: 8"));
        assert!(join("data: It is\n\n: pi", &[], true).is_err());
    }
}
