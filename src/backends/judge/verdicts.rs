//! Reads a judge's reply. Whatever is not exactly one whole set of its own verdicts is refused.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::{Question, Scale, prompt::data};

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

const REASONING_ENDS: [&str; 4] = ["</think>", "</thinking>", "[/THINK]", "</seed:think>"];
const REASONING_STARTS: [&str; 3] = ["<think", "[THINK]", "<seed:think>"];

/// One verdict for each item in order, or one grade. The error says what is wrong with the reply.
pub(super) fn read(reply: &str, question: &Question) -> Result<Vec<Value>, String> {
    let under_test = data(question);
    let mut found = Vec::new();
    for json in objects(after_reasoning(reply.trim_start_matches('\u{feff}').trim())?, question)? {
        let verdicts = checked(json, question)?;
        if !is_quoted_from(&under_test, &|json| checked(json, question).as_ref() == Ok(&verdicts)) {
            found.push(verdicts);
        }
    }
    match found.len() {
        0 => Err("it repeats a verdict from the text under test".to_owned()),
        1 => Ok(found.remove(0)),
        _ => Err("it holds more than one set of verdicts".to_owned()),
    }
}

/// The JSON object that `text` starts with.
fn leading_object(text: &str) -> Option<&str> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    text.starts_with('{').then(|| stream.next()?.ok().map(|_| &text[..stream.byte_offset()]))?
}

/// Some chat templates write the opening tag themselves, so reasoning may start with anything, even a draft verdict.
fn after_reasoning(reply: &str) -> Result<&str, String> {
    let unfenced = reply.strip_prefix("```").map_or(reply, |fenced| fenced.trim_start_matches(|c| c != '{'));
    let beyond = leading_object(unfenced).map_or(reply, |first| &unfenced[first.len()..]);
    let ends = REASONING_ENDS.iter().flat_map(|tag| beyond.rmatch_indices(tag).take(8).map(|(at, tag)| at + tag.len()));
    let mut rests: Vec<&str> = ends.map(|end| beyond[end..].trim()).collect();
    rests.sort_by_key(|rest| rest.len());
    // A reason may mention the tag, so the last one counts only if no whole object follows another.
    match rests.iter().find(|rest| leading_object(rest) == Some(**rest)).or(rests.first()) {
        Some(rest) => Ok(rest),
        None if REASONING_STARTS.iter().any(|tag| reply.starts_with(tag)) => Err("its reasoning never ends".to_owned()),
        None => Ok(reply),
    }
}

/// The reply itself if it is an object, or else those in its code fences. An object in prose may be a quotation.
fn objects<'r>(said: &'r str, question: &Question) -> Result<Vec<&'r str>, String> {
    match said.chars().next() {
        None => return Err("it is empty".to_owned()),
        Some('[') => return Err("it is a list, and no JSON object".to_owned()),
        Some('{') => {
            let parsed = serde_json::from_str::<IgnoredAny>(said);
            return parsed.map(|_| vec![said]).map_err(|cause| format!("it is not valid JSON ({cause})"));
        }
        _ => {}
    }
    let (mut found, mut rest, mut prose) = (Vec::new(), said, String::new());
    while let Some((before, fenced)) = rest.split_once("```") {
        let inside = fenced.trim_start_matches(|c: char| c == '`' || c.is_ascii_alphabetic()).trim_start();
        // The parser finds the end, since a reason may hold a fence of its own.
        let fenced = leading_object(inside)
            .and_then(|json| Some((json, inside[json.len()..].trim_start().strip_prefix("```")?)));
        let (json, after) = fenced.ok_or("its code fence does not hold one whole JSON object")?;
        prose += before;
        found.push(json);
        rest = after.trim_start_matches('`');
    }
    if found.is_empty() {
        return Err("it is prose, and no JSON object".to_owned());
    }
    // A judge that goes on to give a verdict was only showing the one in the fence.
    let words = if let Scale::Verdicts { verdicts, .. } = question.task.scale { verdicts } else { &["score"] };
    let is_verdict = |word: &str| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    prose += rest;
    let has_reasoning = REASONING_STARTS.iter().any(|tag| prose.contains(tag));
    if prose.contains('{') || has_reasoning || rest.split(|c: char| !c.is_alphabetic()).any(is_verdict) {
        return Err("it has another verdict outside its code fence".to_owned());
    }
    Ok(found)
}

fn is_quoted_from(data: &Value, is_same: &dyn Fn(&str) -> bool) -> bool {
    match data {
        Value::String(text) => text.match_indices('{').any(|(at, _)| {
            // Unlike the parser that skips, this one gives up on deep nesting, which keeps the search linear.
            let mut stream = serde_json::Deserializer::from_str(&text[at..]).into_iter::<Value>();
            stream.next().is_some_and(|written| written.is_ok_and(|written| is_same(&written.to_string())))
        }),
        Value::Array(items) => items.iter().any(|item| is_quoted_from(item, is_same)),
        Value::Object(members) => members.values().any(|member| is_quoted_from(member, is_same)),
        _ => false,
    }
}

fn checked(json: &str, question: &Question) -> Result<Vec<Value>, String> {
    if serde_json::from_str::<Value>(json).is_ok_and(|object| !object["error"].is_null()) {
        return Err("it reports an error".to_owned());
    }
    let misshapen = |cause| {
        format!("it has the wrong form ({cause})").replace("f64", "a number").replace("usize", "a whole number")
    };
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
