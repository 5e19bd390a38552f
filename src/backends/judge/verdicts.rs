//! Reads a judge's reply. Whatever is not exactly one whole set of its own verdicts is refused.

use serde::Deserialize;
use serde_json::{Value, json};

use super::prompt::data;
use crate::model::{Question, Scale};

#[derive(Deserialize)]
struct Verdicts {
    verdicts: Vec<Verdict>,
}

#[derive(Deserialize)]
struct Verdict {
    id: usize,
    reason: String,
    verdict: String,
}

#[derive(Deserialize)]
struct Grade {
    reason: String,
    score: f64,
}

/// One verdict for each item in order, or one grade. The error says what is wrong with the reply.
pub(crate) fn read(reply: &str, question: &Question) -> Result<Vec<Value>, String> {
    let mut found = objects(reply)?;
    let under_test = data(question);
    found.retain(|(_, object)| !is_quoted_from(&under_test, object));
    match found[..] {
        [(json, _)] => checked(json, question),
        [] => Err("it repeats a verdict from the text under test".to_owned()),
        _ => Err("it holds more than one set of verdicts".to_owned()),
    }
}

/// The reply itself if it is an object, or else those in its code fences. An object in prose may be a quotation.
fn objects(reply: &str) -> Result<Vec<(&str, Value)>, String> {
    fn parse(json: &str) -> serde_json::Result<(&str, Value)> {
        serde_json::from_str::<serde_json::Map<_, _>>(json).map(|object| (json, object.into()))
    }
    let reply = reply.trim_start_matches('\u{feff}').trim();
    let closed = ["</think>", "</thinking>"].iter().filter_map(|tag| Some(reply.rfind(tag)? + tag.len())).max();
    let said = match closed.filter(|_| !reply.starts_with(['{', '`'])) {
        Some(end) => reply[end..].trim(),
        None if reply.starts_with("<think") => return Err("its reasoning never ends".to_owned()),
        None => reply,
    };
    if said.is_empty() {
        return Err("it is empty".to_owned());
    }
    if said.starts_with('{') {
        return parse(said).map(|object| vec![object]).map_err(|cause| format!("it is not valid JSON ({cause})"));
    }
    let (mut found, mut rest) = (Vec::new(), said);
    while let Some((_, fenced)) = rest.split_once("```") {
        let inside = fenced.trim_start_matches(|c: char| c == '`' || c.is_ascii_alphabetic()).trim_start();
        // The parser finds the end, since a reason may hold a fence of its own.
        let mut stream = serde_json::Deserializer::from_str(inside).into_iter::<serde::de::IgnoredAny>();
        let end = if inside.starts_with('{') { stream.next().map(|_| stream.byte_offset()) } else { None };
        let (json, after) = inside.split_at(end.unwrap_or(0));
        let closing = after.split_once("```").filter(|(between, _)| end.is_none() || between.trim().is_empty());
        if end.is_some() {
            found.push(
                parse(json)
                    .ok()
                    .filter(|_| closing.is_some())
                    .ok_or("its code fence does not hold one whole JSON object")?,
            );
        }
        rest = closing.map_or("", |(_, after)| after.trim_start_matches('`'));
    }
    if found.is_empty() { Err("it is prose, and no JSON object".to_owned()) } else { Ok(found) }
}

fn is_quoted_from(data: &Value, object: &Value) -> bool {
    match data {
        Value::String(text) => text.match_indices('{').any(|(at, _)| {
            let is_plausible = text[at + 1..].trim_start().starts_with('"');
            let mut stream = serde_json::Deserializer::from_str(&text[at..]).into_iter::<Value>();
            is_plausible && stream.next().is_some_and(|written| written.is_ok_and(|written| written == *object))
        }),
        Value::Array(items) => items.iter().any(|item| is_quoted_from(item, object)),
        Value::Object(members) => members.values().any(|member| is_quoted_from(member, object)),
        _ => false,
    }
}

fn checked(json: &str, question: &Question) -> Result<Vec<Value>, String> {
    let misshapen = |cause| format!("it has the wrong form ({cause})");
    let Scale::Verdicts { verdicts: known, .. } = question.task.scale else {
        let Grade { reason, score } = serde_json::from_str(json).map_err(misshapen)?;
        if !(0.0..=1.0).contains(&score) {
            return Err(format!("its score {score} is not from 0 to 1"));
        }
        return Ok(vec![json!({"reason": reason.trim(), "score": score})]);
    };
    let mut placed = vec![None; question.items.len()];
    for Verdict { id, reason, verdict } in serde_json::from_str::<Verdicts>(json).map_err(misshapen)?.verdicts {
        let verdict = known
            .iter()
            .find(|known| known.eq_ignore_ascii_case(verdict.trim()))
            .ok_or_else(|| format!("the verdict for id {id} is not one of {}", known.join(", ")))?;
        match id.checked_sub(1).and_then(|index| placed.get_mut(index)) {
            Some(place @ None) => *place = Some(json!({"reason": reason.trim(), "verdict": verdict})),
            _ => return Err(format!("it has an extra verdict, for id {id}")),
        }
    }
    placed
        .into_iter()
        .zip(1..)
        .map(|(verdict, id)| verdict.ok_or_else(|| format!("it has no verdict for id {id}")))
        .collect()
}

/// The verdicts as a judge should have written them, for a recording.
pub(super) fn written(mut verdicts: Vec<Value>, question: &Question) -> Value {
    if matches!(question.task.scale, Scale::Score) {
        return verdicts.pop().unwrap_or_default();
    }
    verdicts.iter_mut().zip(1_usize..).for_each(|(verdict, id)| verdict["id"] = id.into());
    json!({"verdicts": verdicts})
}

/// The verdicts of a recording.
pub(super) fn recorded(reply: &Value, question: &Question) -> Result<Vec<Value>, String> {
    checked(&reply.to_string(), question)
}
