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
        let mentions = Mentions::before_calls(sample);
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

/// A result in JSON says little without what it is the result of. An argument that the agent made up is left out, and so is
/// free text, since neither is evidence.
fn record(call: &ToolCall, mentions: &Mentions) -> Option<String> {
    let result = call.result()?;
    if serde_json::from_str::<&serde_json::value::RawValue>(result).is_err() {
        return Some(result.to_owned());
    }
    let is_given = |(_, value): &(String, Value)| match value {
        Value::String(text) => !text.contains(' ') && mentions.has_exactly(text),
        Value::Number(number) => mentions.has_exactly(&number.to_string()),
        _ => false,
    };
    let arguments = call.parsed_arguments().unwrap_or_default().into_iter();
    let arguments = arguments.filter(|(key, _)| !["tool", "result"].contains(&&**key)).filter(is_given);
    let arguments: String = arguments.map(|(key, value)| format!("{}: {value}, ", Value::from(key))).collect();
    let members = result.trim().strip_prefix('{').filter(|members| members.trim_start() != "}");
    let rest = members.map_or_else(|| format!(r#""result": {result}}}"#), String::from);
    Some(format!(r#"{{"tool": {}, {arguments}{rest}"#, Value::from(call.name())))
}
