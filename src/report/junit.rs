//! The JUnit report.

use std::{
    collections::{HashMap, HashSet},
    io::{self, Write},
};

use super::{page::without_bracket_commands, wrap::visible};
use crate::{
    engine::Status,
    files::Repository,
    regression::{CaseRecord, Comparison, Record},
};

/// XML cannot hold control characters even when escaped, so they are spelt out.
pub(crate) fn escaped(text: &str) -> String {
    let text = visible(text).replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}");
    without_bracket_commands(&quick_xml::escape::escape(text), "&#91;").into_owned()
}

/// Jenkins cuts a class's name at its last dot, into a package and a class. So `cases/billing.yaml` is `cases.billing`.
fn class_name(file: &str) -> String {
    let steps = file.strip_suffix(".yaml").unwrap_or(file).split('/').filter(|step| !["", ".", ".."].contains(step));
    steps.map(|step| step.replace('.', "_")).collect::<Vec<_>>().join(".")
}

/// Under a baseline, known failures count as skipped, and the gate is a test of its own.
pub(super) fn write(out: &mut dyn Write, record: &Record, comparison: Option<&Comparison>) -> io::Result<()> {
    let known: HashSet<_> = comparison.iter().flat_map(|comparison| &comparison.known).collect();
    let seconds = |case: &CaseRecord| case.latency_ms.unwrap_or(0.0) / 1000.0;
    let (repository, mut paths) = (Repository::around_here(), HashMap::new());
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
        let file = paths.entry(&case.file).or_insert_with(|| repository.path_of(&case.file));
        let (name, class, file, seconds) =
            (escaped(&case.name), escaped(&class_name(file)), escaped(file), seconds(case));
        let answer = case.answer.iter().filter(|_| case.status.is_bad()).map(|answer| format!("answer: {answer}"));
        (
            format!(r#"name="{name}" classname="{class}" file="{file}" line="{}" time="{seconds:.3}""#, case.line),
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
    let (count, time) = (tests.len(), record.cases.iter().map(seconds).fold(0.0, |sum, time| sum + time));
    let totals =
        format!(r#"name="groundcheck" tests="{count}" failures="{failures}" errors="{errors}" time="{time:.3}""#);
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
