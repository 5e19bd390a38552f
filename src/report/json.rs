//! The JSON report.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    checks::CheckResult,
    engine::{Change, Checked, Observed, Outcome, Repeats, Status, Summary},
    model::Error,
    perturb::Anchor,
};

const FORMAT_VERSION: u32 = 1;

#[derive(Serialize)]
struct Entry<'a> {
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
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
    checks: Vec<CheckEntry<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    anchor: Option<&'a Anchor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    observed: Option<&'a Observed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<&'a Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<Repeats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    latency_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<&'a Value>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum CheckEntry<'a> {
    Judged(&'a CheckResult),
    Errored(Value),
}

/// One case to a line, so that the file streams out and diffs well.
pub(super) fn write(out: &mut dyn Write, outcomes: &[Outcome]) -> io::Result<()> {
    write!(out, "{{\"version\":{FORMAT_VERSION},\n\"summary\":")?;
    serde_json::to_writer(&mut *out, &Summary::of(outcomes))?;
    write!(out, ",\n\"cases\":[")?;
    for (index, outcome) in outcomes.iter().enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &entry(outcome))?;
    }
    writeln!(out, "\n]}}")
}

fn entry(outcome: &Outcome) -> Entry<'_> {
    Entry {
        id: &outcome.id,
        name: &outcome.name,
        file: &outcome.file,
        line: outcome.at.line,
        status: outcome.status,
        reason: outcome.reason.as_deref(),
        error: outcome.first_error().as_ref().map(error),
        tags: &outcome.tags,
        answer: outcome.answer.as_deref(),
        checks: outcome.checks.iter().map(check).collect(),
        anchor: outcome.perturbed.as_ref().map(|perturbed| &perturbed.anchor),
        observed: outcome.perturbed.as_ref().map(|perturbed| &perturbed.observed),
        change: outcome.perturbed.as_ref().map(|perturbed| &perturbed.change),
        repeats: outcome.repeats,
        latency_ms: outcome.latency.map(|latency| latency.as_micros() as f64 / 1000.0),
        meta: outcome.meta.as_ref(),
    }
}

fn error(error: &Error) -> Value {
    let at = error.position();
    json!({"message": error.message(), "code": error.code(), "help": error.help(), "line": at.map(|at| at.line), "column": at.map(|at| at.column)})
}

fn check(checked: &Checked) -> CheckEntry<'_> {
    match &checked.result {
        Ok(result) => CheckEntry::Judged(result),
        Err(error) => CheckEntry::Errored(json!({
            "check": checked.name, "status": Status::Errored, "score": null, "threshold": null,
            "values": {}, "message": error.to_string(), "findings": [],
        })),
    }
}
