//! The JSON report.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use serde::Serialize;
use serde_json::{Value, json};

use super::page::without_bracket_commands;
use crate::{
    checks::CheckResult,
    engine::{Change, Checked, Identity, Inputs, Observed, Outcome, Repeats, Status, Summary, is_zero},
    hash::sha256,
    perturb::Anchor,
    regression::{Record, Scope},
    types::{Consumption, Error},
};

#[derive(Serialize)]
pub(super) struct Entry<'a> {
    id: &'a str,
    name: &'a str,
    file: &'a str,
    line: u32,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Value>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    tags: &'a [String],
    #[serde(flatten)]
    inputs: Option<&'a Inputs>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    live: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    turns: Vec<TurnEntry<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    identity: Option<&'a Identity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expectations: Option<String>,
    checks: Vec<CheckEntry<'a>>,
    #[serde(skip_serializing_if = "is_zero")]
    accepted: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    anchor: Option<&'a Anchor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    observed: Option<&'a Observed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<&'a Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<Repeats>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_repeats: Vec<Entry<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    latency_ms: Option<f64>,
    #[serde(skip_serializing_if = "Consumption::is_unknown")]
    usage: Consumption,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<&'a Value>,
}

#[derive(Serialize)]
struct TurnEntry<'a> {
    query: &'a str,
    #[serde(flatten)]
    inputs: Option<&'a Inputs>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
}

#[derive(Serialize)]
struct CheckEntry<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<usize>,
    #[serde(flatten)]
    verdict: Verdict<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict<'a> {
    Judged(&'a CheckResult),
    Errored(Value),
}

/// One case to a line, so that the file streams out and diffs well.
pub(super) fn write(
    out: &mut dyn Write,
    scope: &Scope,
    summary: Summary,
    entries: impl Iterator<Item = impl Serialize>,
    passages: &BTreeMap<impl Serialize, impl Serialize>,
) -> io::Result<()> {
    let (scope, summary) = (serde_json::to_string(scope)?, serde_json::to_string(&summary)?);
    write!(
        out,
        "{{\"version\":{},{},\n\"summary\":{summary},\n\"cases\":[",
        Record::FORMAT_VERSION,
        &scope[1..scope.len() - 1]
    )?;
    for (index, entry) in entries.enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        write_inert(out, &serde_json::to_string(&entry)?)?;
    }
    write!(out, "\n],\n\"passages\":{{")?;
    for (index, (digest, text)) in passages.iter().enumerate() {
        write!(out, "{}\n{}:", if index == 0 { "" } else { "," }, serde_json::to_string(digest)?)?;
        write_inert(out, &serde_json::to_string(text)?)?;
    }
    writeln!(out, "\n}}}}")
}

fn write_inert(out: &mut dyn Write, json: &str) -> io::Result<()> {
    out.write_all(without_bracket_commands(json, r"\u005b").as_bytes())
}

/// The text of each passage, by its digest.
pub(super) fn passages(outcomes: &[Outcome]) -> BTreeMap<&str, &str> {
    let repeats = outcomes.iter().flat_map(|outcome| &outcome.other_repeats);
    let sources = outcomes.iter().chain(repeats).flat_map(Outcome::all_inputs).flat_map(|inputs| &inputs.sources);
    sources.map(|source| (&*source.digest, source.passage.text())).collect()
}

pub(super) fn entry(outcome: &Outcome) -> Entry<'_> {
    Entry {
        id: &outcome.id,
        name: &outcome.name,
        file: &outcome.file,
        line: outcome.at.line,
        status: outcome.status,
        reason: outcome.reason.as_deref(),
        error: outcome.first_error().as_ref().map(error),
        expectations: outcome.expect.as_deref().map(|expect| sha256(expect.as_bytes())[..8].to_owned()),
        tags: &outcome.tags,
        answer: outcome.answer.as_deref(),
        checks: outcome.checks.iter().map(check).collect(),
        anchor: outcome.perturbed.as_ref().map(|perturbed| &perturbed.anchor),
        observed: outcome.perturbed.as_ref().map(|perturbed| &perturbed.observed),
        change: outcome.perturbed.as_ref().map(|perturbed| &perturbed.change),
        repeats: outcome.repeats,
        other_repeats: outcome.other_repeats.iter().map(entry).collect(),
        latency_ms: outcome.latency.map(|latency| latency.as_micros() as f64 / 1000.0),
        usage: outcome.usage,
        inputs: outcome.inputs.as_deref(),
        live: outcome.is_live,
        identity: outcome.identity.as_ref(),
        accepted: outcome.accepted_claims(),
        turns: (outcome.turns.iter())
            .map(|turn| TurnEntry {
                query: &turn.query,
                inputs: turn.inputs.as_deref(),
                answer: turn.answer.as_deref(),
            })
            .collect(),
        meta: outcome.meta.as_deref(),
    }
}

fn error(error: &Error) -> Value {
    let at = error.position();
    json!({"message": error.message(), "code": error.code(), "help": error.help(), "line": at.map(|at| at.line), "column": at.map(|at| at.column)})
}

fn check(checked: &Checked) -> CheckEntry<'_> {
    let verdict = match &checked.result {
        Ok(result) => Verdict::Judged(result),
        Err(error) => Verdict::Errored(json!({
            "check": checked.name, "status": Status::Errored, "score": null, "threshold": null,
            "values": {}, "message": error.to_string(), "findings": [],
        })),
    };
    CheckEntry { turn: checked.turn, verdict }
}
