//! What a pull request shows: a Markdown summary, and annotations under GitHub Actions.

use std::io::{self, Write};

use super::{diff::elided, gate::drift_rows, page::without_commands, wrap::visible};
use crate::{
    checks::counted,
    files::Repository,
    regression::{CaseRecord, Comparison, Record},
};

/// A comment on GitHub may hold 65,536 characters.
pub(super) const MOST_LISTED: usize = 20;

/// A code span, in which users' text can neither format, link nor mention.
pub(super) fn code(text: &str) -> String {
    let text = without_commands(&visible(&elided(text, 40, 0)));
    let fence = "`".repeat(1 + text.split(|c| c != '`').map(str::len).max().unwrap_or(0));
    format!("{fence} {text} {fence}")
}

/// The first row is the header.
pub(super) fn table(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    for (index, row) in rows.iter().enumerate() {
        // A full stop between letters could make a link.
        let is_plain = |cell: &str| {
            cell.chars().all(|c| c.is_ascii_alphanumeric() || " +-.%".contains(c))
                && cell.split('.').skip(1).all(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let cell = |cell: &String| if is_plain(cell) { cell.clone() } else { code(cell).replace('|', "\\|") };
        writeln!(out, "| {} |", row.iter().map(cell).collect::<Vec<_>>().join(" | "))?;
        if index == 0 {
            writeln!(out, "|{}", "---|".repeat(row.len()))?;
        }
    }
    Ok(())
}

/// The cases that need attention: under a baseline, not the known failures.
fn faulty<'a>(record: &'a Record, comparison: Option<&Comparison>) -> Vec<&'a CaseRecord> {
    let known: std::collections::HashSet<_> = comparison.iter().flat_map(|comparison| &comparison.known).collect();
    record.cases.iter().filter(|case| case.status.is_bad() && !known.contains(&case.id)).collect()
}

pub(super) fn markdown(out: &mut dyn Write, record: &Record, comparison: Option<&Comparison>) -> io::Result<()> {
    let summary = record.summary();
    writeln!(
        out,
        "## groundcheck\n\n| Passed | Failed | Errored | Skipped | Expected to fail |\n|---|---|---|---|---|"
    )?;
    writeln!(
        out,
        "| {} | {} | {} | {} | {} |",
        summary.passed, summary.failed, summary.errored, summary.skipped, summary.xfailed
    )?;
    if summary.accepted > 0 {
        writeln!(out, "\n{} accepted in review.", counted(summary.accepted, "claim"))?;
    }
    if let Some(comparison) = comparison {
        writeln!(out, "\n### Against the baseline\n\n{}\n", code(&comparison.verdict()))?;
        table(out, &drift_rows(&comparison.checks))?;
        for (title, list) in comparison.lists() {
            writeln!(out, "\n**{title} ({})**\n", list.len())?;
            list.iter().take(MOST_LISTED).try_for_each(|item| writeln!(out, "- {}", code(item)))?;
        }
    }
    let faulty = faulty(record, comparison);
    if !faulty.is_empty() {
        writeln!(out, "\n### Failures ({} of {})\n", faulty.len().min(MOST_LISTED), faulty.len())?;
    }
    for case in faulty.into_iter().take(MOST_LISTED) {
        writeln!(out, "- {}, line {}", code(&case.id), case.line)?;
        case.faults().iter().take(6).try_for_each(|fault| writeln!(out, "  - {}", code(fault)))?;
    }
    Ok(())
}

/// Workflow commands, one to a line.
pub(crate) fn annotations(record: &Record, comparison: Option<&Comparison>) -> Vec<String> {
    let data = |text: &str| without_commands(&visible(text)).replace('%', "%25");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let repository = Repository::around_here();
    let annotate = |case: &CaseRecord| {
        let line = case.error.as_ref().and_then(|error| error["line"].as_u64()).unwrap_or(case.line.into());
        let message: Vec<String> = case.faults().iter().map(|fault| data(fault)).collect();
        format!(
            "::error file={},line={line},title={}::{}",
            property(&repository.path_of(&case.file)),
            property(&case.name),
            message.join("%0A")
        )
    };
    faulty(record, comparison).into_iter().map(annotate).collect()
}
