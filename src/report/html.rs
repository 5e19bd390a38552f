//! The HTML report: one page, with its data inside it.

use std::io::{self, Write};

use serde_json::json;

use super::gate::drift_rows;
use crate::regression::{Comparison, Record};

pub(super) fn write(out: &mut dyn Write, record: &Record, comparison: Option<&Comparison>) -> io::Result<()> {
    let gate = comparison.map(|gate| json!({"verdict": gate.verdict(), "passed": gate.passes(), "drift": drift_rows(gate), "lists": gate.lists().collect::<Vec<_>>()}));
    let data = json!({"summary": record.summary(), "scores": record.scores(), "gate": gate, "cases": record.entries});
    // With no "<" in it, the data cannot close its script. The page sets it only as text.
    let data = data.to_string().replace('<', "\\u003c");
    let (before, after) = include_str!("report.html").split_once("__DATA__").unwrap_or_default();
    write!(out, "{before}{data}{after}")
}
