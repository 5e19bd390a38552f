//! The HTML pages. Each is one file, with its data inside it.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::gate::drift_rows;
use crate::regression::{Comparison, Record};

/// `script` builds the page from `data`.
pub(super) fn page(out: &mut dyn Write, title: &'static str, script: &'static str, data: &Value) -> io::Result<()> {
    write!(
        out,
        include_str!("pages/page.html"),
        title = title,
        style = include_str!("pages/style.css"),
        // With no "<" in it, the data cannot close its script. The page sets it only as text.
        data = data.to_string().replace('<', "\\u003c"),
        common = include_str!("pages/common.js"),
        script = script,
    )
}

pub(super) fn report(out: &mut dyn Write, record: &Record, comparison: Option<&Comparison>) -> io::Result<()> {
    let gate = comparison.map(|gate| {
        let (drift, lists) = (drift_rows(&gate.checks), gate.lists().collect::<Vec<_>>());
        json!({"verdict": gate.verdict(), "passed": gate.passes(), "drift": drift, "lists": lists})
    });
    let Record { scope, entries, passages, .. } = record;
    let data = json!({
        "summary": record.summary(), "target": scope.target, "method": scope.method, "gate": gate,
        "cases": entries, "passages": passages,
    });
    let script =
        concat!(include_str!("pages/overview.js"), include_str!("pages/test.js"), include_str!("pages/report.js"));
    page(out, "groundcheck report", script, &data)
}
