//! `grounded_arguments`.

use serde_json::Value;

use super::{Fault, shown};
use crate::{
    checks::{Finding, FindingKind, mentions::Mentions},
    types::{Error, Result, Role, Sample, ToolCall},
};

/// With `all`, it covers whatever holds a digit, an address or a link. It covers every word under one of the `names`.
pub(super) fn invented(sample: &Sample, made: &[ToolCall], all: bool, names: &[String]) -> Vec<Fault> {
    let (mut mentions, mut faults) =
        (Mentions::before_calls(sample, &[Role::System, Role::User, Role::Assistant, Role::Tool]), Vec::new());
    for (at, call) in made.iter().enumerate() {
        let arguments = Value::Object(call.parsed_arguments().unwrap_or_default());
        for (keys, value) in leaves(&arguments, Vec::new()) {
            let path = keys.join(".");
            let is_named = names.iter().any(|name| keys.contains(&&**name) || *name == path);
            let matters =
                |word: &str| if is_named { word.contains(char::is_alphanumeric) } else { all && is_exact(word) };
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            let is_given_in_major_units = || {
                path.to_lowercase().contains("cents")
                    && value.as_f64().is_some_and(|cents| mentions.has_amount(cents / 100.0))
            };
            if let Some(word) = mentions.lacking(&text, matters).filter(|_| !is_given_in_major_units()) {
                let message =
                    format!("`{}` was called with {word} in `{path}`, which the agent was never given", call.name());
                faults.push(Fault {
                    call: Some(at),
                    finding: Finding::about(FindingKind::InventedArgument, message, &shown(call)),
                });
            }
        }
        call.result().into_iter().for_each(|result| mentions.add(result));
    }
    faults
}

/// Fails on a name that no call has, but that is a slip away from one that a call does have.
pub(super) fn none_misspelt(names: &[String], made: &[ToolCall]) -> Result<()> {
    let arguments: Vec<Value> = made.iter().map(|call| call.parsed_arguments().unwrap_or_default().into()).collect();
    let keys: Vec<&str> = arguments.iter().flat_map(|own| leaves(own, Vec::new())).flat_map(|(keys, _)| keys).collect();
    let is_slip = |name: &&String| {
        name.len() > 3
            && !keys.contains(&name.as_str())
            && keys.iter().any(|key| {
                strsim::osa_distance(&name.to_lowercase(), &key.to_lowercase()) <= 1
                    && !names.iter().any(|name| name == key)
            })
    };
    names.iter().find(is_slip).map_or(Ok(()), |name| Err(Error::unknown("argument", name, &keys)))
}

/// Each number and text, with the keys that lead to it.
fn leaves<'a>(value: &'a Value, keys: Vec<&'a str>) -> Vec<(Vec<&'a str>, &'a Value)> {
    match value {
        Value::Object(members) => {
            members.iter().flat_map(|(key, member)| leaves(member, [&keys[..], &[key]].concat())).collect()
        }
        Value::Array(items) => items.iter().flat_map(|item| leaves(item, keys.clone())).collect(),
        Value::String(_) | Value::Number(_) => vec![(keys, value)],
        Value::Bool(_) | Value::Null => Vec::new(),
    }
}

/// Whether it is a figure, an address or a link, which an agent cannot put in its own words.
fn is_exact(word: &str) -> bool {
    word.contains(|c: char| c.is_numeric() || c == '@') || word.contains("://") || word.starts_with("www.")
}
