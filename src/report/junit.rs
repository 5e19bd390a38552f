//! The JUnit report.

use std::io::{self, Write};

use super::wrap::visible;
use crate::{
    engine::Status,
    regression::{Comparison, Record},
};

/// XML cannot hold control characters even when escaped, so they are spelt out.
pub(crate) fn escaped(text: &str) -> String {
    quick_xml::escape::escape(visible(text).replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}"))
        .into_owned()
}

/// Under a baseline, known failures count as skipped, and the gate is a test of its own.
pub(super) fn write(out: &mut dyn Write, record: &Record, comparison: Option<&Comparison>) -> io::Result<()> {
    let known: std::collections::HashSet<_> = comparison.iter().flat_map(|comparison| &comparison.known).collect();
    let cases = record.cases.iter().map(|case| {
        let (tag, lines) = match case.status {
            Status::Passed => ("", Vec::new()),
            Status::Failed if known.contains(&case.id) => {
                ("skipped", [vec!["known failure".to_owned()], case.faults()].concat())
            }
            Status::Failed => ("failure", case.faults()),
            Status::Errored => ("error", case.faults()),
            Status::Skipped | Status::Xfailed => ("skipped", case.reason.iter().cloned().collect()),
        };
        let (name, file, seconds) = (escaped(&case.name), escaped(&case.file), case.latency_ms.unwrap_or(0.0) / 1000.0);
        let answer = case.answer.iter().filter(|_| case.status.is_bad()).map(|answer| format!("answer: {answer}"));
        (
            format!(r#"name="{name}" classname="{file}" file="{file}" line="{}" time="{seconds:.3}""#, case.line),
            tag,
            lines.into_iter().chain(answer).collect(),
        )
    });
    let gate = comparison.map(|gate| {
        (
            r#"name="gate" classname="baseline""#.to_owned(),
            if gate.passes() { "" } else { "failure" },
            vec![gate.verdict()],
        )
    });
    let tests: Vec<(String, &str, Vec<String>)> = cases.chain(gate).collect();
    let [failures, errors, skipped] =
        ["failure", "error", "skipped"].map(|wanted| tests.iter().filter(|(_, tag, _)| *tag == wanted).count());
    let totals = format!(r#"name="groundcheck" tests="{}" failures="{failures}" errors="{errors}""#, tests.len());
    writeln!(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {totals}>\n  <testsuite {totals} skipped=\"{skipped}\">"
    )?;
    for (attributes, tag, lines) in tests {
        let lines: Vec<String> = lines.iter().map(|line| escaped(line)).collect();
        match tag {
            "" => writeln!(out, "    <testcase {attributes}/>")?,
            _ => writeln!(
                out,
                "    <testcase {attributes}><{tag} message=\"{}\">{}</{tag}></testcase>",
                lines.first().map_or("", String::as_str),
                lines.join("\n")
            )?,
        }
    }
    writeln!(out, "  </testsuite>\n</testsuites>")
}
