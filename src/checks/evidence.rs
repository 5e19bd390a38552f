//! Everything that an answer may draw on.

use std::{borrow::Cow, collections::HashSet};

use serde_json::Value;

use super::mentions::Mentions;
use crate::types::{Passage, Result, Role, Sample, ToolCall, limits::text_fits};

/// The sample's own passages in their places, and then the results of tools and the passages of earlier turns.
pub(crate) fn evidence(sample: &Sample) -> Result<Cow<'_, [Passage]>> {
    let agent = sample.agent();
    let calls = || agent.tool_calls.iter().flatten().chain(&agent.earlier_calls);
    let mut further = Vec::new();
    if calls().any(|call| call.result().is_some()) {
        let mentions = Mentions::before_calls(sample, &[Role::User, Role::Tool]);
        further.extend(calls().filter_map(|call| Some(Passage::new(record(call, &mentions)?).with_id(call.name()))));
    }
    let has_no_call = |text: &&str| !calls().any(|call| call.result() == Some(text));
    let results = agent.history.iter().filter(|message| message.role == Role::Tool).map(|message| &*message.content);
    further.extend(results.filter(has_no_call).map(|text| Passage::new(text).with_id("tool")));
    further.extend(
        agent.earlier_passages.iter().map(|passage| passage.clone().with_id(passage.id().unwrap_or("earlier turn"))),
    );
    if further.is_empty() && (sample.context.is_some() || agent.tool_calls.is_none()) {
        return sample.context().map(Cow::Borrowed);
    }
    further.iter().try_for_each(|passage| text_fits("result", passage.text().len()))?;
    let own = if sample.context.is_some() { sample.context()? } else { &[] };
    let mut known: HashSet<&str> = own.iter().map(Passage::text).collect();
    Ok(own.iter().chain(further.iter().filter(|passage| known.insert(passage.text()))).cloned().collect())
}

/// A result in JSON says little without what it is the result of, so it gains the tool's name and the arguments that name a
/// thing. One that the agent made up is no evidence, and neither is a figure that it merely asked about.
fn record(call: &ToolCall, mentions: &Mentions) -> Option<String> {
    let result = call.result()?;
    let rest = match serde_json::from_str(result) {
        Ok(Value::Bool(succeeded)) => format!(r#""success": {succeeded}}}"#),
        Ok(Value::Object(members)) if !members.is_empty() => result.trim()[1..].to_owned(),
        Err(_) | Ok(Value::Null | Value::Object(_)) => return Some(result.to_owned()),
        Ok(_) => format!(r#""result": {result}}}"#),
    };
    let is_given = |(key, value): &(String, Value)| {
        let text = value.as_str().map(String::from).or(value.as_number().map(ToString::to_string));
        let is_id = ["id", "number"].iter().any(|ending| key.to_lowercase().ends_with(ending));
        text.is_some_and(|text| {
            !text.contains(' ') && (is_id || text.starts_with(char::is_alphabetic)) && mentions.has_exactly(&text)
        })
    };
    let arguments = call.parsed_arguments().unwrap_or_default().into_iter();
    let arguments = arguments.filter(|(key, _)| !["tool", "result"].contains(&&**key)).filter(is_given);
    let arguments: String = arguments.map(|(key, value)| format!("{}: {value}, ", Value::from(key))).collect();
    Some(format!(r#"{{"tool": {}, {arguments}{rest}"#, Value::from(call.name())))
}
