//! A failed check or an error, laid out like a compiler's.

use super::{
    Commands,
    diff::diff,
    page::{Page, Role, Style},
    snippet,
};
use crate::{
    checks::{Change, CheckResult, FindingKind},
    engine::{Checked, Outcome, Perturbed, Repeats},
    regression::Standing,
    types::{Error, Position},
};

/// Under this likeness a word diff is noise, and the other text is shown plainly.
const WORTH_DIFFING: f32 = 0.3;

/// What a check looked at, and where that is written.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub place: Option<(&'a str, Position)>,
    pub answer: &'a str,
}

/// Everything that went wrong in a test.
pub(crate) fn outcome_failure(page: &mut Page, outcome: &Outcome, standing: Option<&Standing>, commands: &Commands) {
    let file = &*outcome.file;
    if let Some(fault) = outcome.error.as_ref().filter(|_| outcome.turns.is_empty()) {
        let is_placed = fault.position().is_some() || !outcome.is_whole_file;
        error(page, "error", fault, is_placed.then_some((file, outcome.at)));
    }
    if let Some(reason) = outcome.reason.as_ref().filter(|_| outcome.passed_unexpectedly()) {
        let fault = Error::new(format!("passed unexpectedly, although it is marked to fail: {reason}"));
        error(page, "xfail", &fault.with_help("if it is mended, remove `xfail`"), Some((file, outcome.at)));
    }
    let failed: Vec<&Checked> = outcome.failed_checks().collect();
    for (index, checks) in failed.chunk_by(|a, b| a.turn == b.turn).enumerate() {
        if index > 0 {
            page.line(&[]);
        }
        turn_failure(page, outcome, checks);
    }
    if let Some(fault) = outcome.error.as_ref().filter(|_| !outcome.turns.is_empty()) {
        if !failed.is_empty() {
            page.line(&[]);
        }
        turn_heading(page, outcome, outcome.turns.len());
        error(page, "error", fault, Some((file, outcome.at)));
    }
    if let Some(Perturbed { change, .. }) = outcome.perturbed.as_deref() {
        page.note(&format!("changed {}", change.part), diff(&change.before, &change.after).text);
    }
    if let Some(Repeats { runs, passes, min_passes }) = outcome.repeats {
        let cause = if outcome.is_inapplicable { "; the change does not apply to one of the answers" } else { "" };
        page.plain_note("repeats", &format!("{passes} of {runs} passed, needs {min_passes}{cause}"));
    }
    if let Some(Standing::Worsened(how)) = standing {
        page.plain_note("baseline", &format!("this test is known to fail, but {how}"));
    }
    if outcome.awaits_review() {
        commands.note_review(page, &outcome.id);
    }
    if !outcome.is_whole_file {
        commands.rerun.note(page, &outcome.id);
    }
}

/// The failed `checks` of one answer.
fn turn_failure(page: &mut Page, outcome: &Outcome, checks: &[&Checked]) {
    let (answer, answer_at) = match checks[0].turn {
        Some(number) => {
            turn_heading(page, outcome, number);
            (&outcome.turns[number - 1].answer, outcome.turns[number - 1].answer_at)
        }
        None => (&outcome.answer, outcome.answer_at),
    };
    let mut diffed = None;
    for (index, check) in checks.iter().enumerate() {
        if index > 0 {
            page.line(&[]);
        }
        let is_about_answer = check.result.as_ref().is_ok_and(|result| result.display.lines.is_empty());
        let place = Some((&*outcome.file, answer_at.filter(|_| is_about_answer).unwrap_or(check.at)));
        match &check.result {
            Ok(result) => check_failure_after(
                page,
                result,
                Subject { place, answer: answer.as_deref().unwrap_or_default() },
                &mut diffed,
            ),
            Err(fault) => error(page, &format!("error in {}", check.name), fault, place),
        }
    }
}

fn turn_heading(page: &mut Page, outcome: &Outcome, number: usize) {
    let query = super::diff::elided(outcome.turns[number - 1].query.trim(), 30, 10);
    page.paragraph("", "", &[(Role::Frame, format!("turn {number}: ")), (Role::Plain, query)]);
}

/// A result that has passed displays as one line.
impl std::fmt::Display for CheckResult {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut page = Page::new(Style::PLAIN);
        if self.passed() {
            let negated = if self.is_negated() { "failed as expected: " } else { "" };
            page.line(&[(Role::Plain, &format!("{}: {negated}{}", self.name(), self.message()))]);
        } else {
            check_failure(
                &mut page,
                self,
                Subject { place: None, answer: self.display.answer.0.as_deref().unwrap_or_default() },
            );
        }
        f.write_str(page.finish().trim_end())
    }
}

pub(crate) fn check_failure(page: &mut Page, result: &CheckResult, subject: Subject) {
    check_failure_after(page, result, subject, &mut None);
}

/// `diffed` is the text of the last diff that was shown for this answer, which need not be shown again.
fn check_failure_after<'r>(
    page: &mut Page,
    result: &'r CheckResult,
    subject: Subject,
    diffed: &mut Option<&'r String>,
) {
    let (message, score) = (result.message(), result.score());
    let headline = match (
        result.is_inconclusive(),
        result.is_negated(),
        result.threshold().filter(|_| !result.display.hides_score),
    ) {
        (true, ..) => format!("inconclusive: {message}"),
        (_, true, _) => format!("expected to fail, but {message} (score {score:.2})"),
        (_, _, Some(threshold)) => format!("{message} ({})", shortfall(score, threshold)),
        (_, _, None) => message.to_owned(),
    };
    page.paragraph("", "", &[(Role::Bad, format!("{}: ", result.name())), (Role::Strong, headline)]);
    subject.place.into_iter().for_each(|(file, at)| location(page, file, at));
    if !result.parts().is_empty() {
        for part in result.parts().iter().filter(|part| !part.passed()) {
            page.line(&[]);
            check_failure_after(page, part, subject, diffed);
        }
        return;
    }
    if !result.display.lines.is_empty() {
        return line_diff(page, result);
    }
    let subject = Subject { answer: result.display.subject.as_deref().unwrap_or(subject.answer), ..subject };
    let compared_with = result.display.diff_with.as_ref();
    if compared_with.is_none()
        && result.findings().iter().all(|finding| finding.text.is_empty() && finding.kind != FindingKind::Dropped)
    {
        snippet::preview(page, subject.answer);
    }
    snippet::render(page, subject.answer, result.findings());
    if let Some(other) = compared_with.filter(|&other| diffed.replace(other) != Some(other)) {
        match diff(other, subject.answer) {
            diff if diff.likeness >= WORTH_DIFFING || subject.answer.is_empty() => page.note("diff", diff.text),
            _ => page.note("diff", super::diff::outright(other, subject.answer)),
        }
    }
}

/// The findings follow the lines, unless the headline has said it all.
fn line_diff(page: &mut Page, result: &CheckResult) {
    const MOST_LINES: usize = 40;
    let lines = &result.display.lines;
    let is_shown = |(change, _): &&(Change, String)| lines.len() <= MOST_LINES || *change != Change::Kept;
    page.gutter();
    for (change, text) in lines.iter().filter(is_shown).take(MOST_LINES) {
        let (role, sign) = match change {
            Change::Kept => (Role::Plain, "   |   "),
            Change::Lacking => (Role::Removed, "   | - "),
            Change::Unwanted => (Role::Inserted, "   | + "),
        };
        page.paragraph(sign, "   |     ", &[(role, super::diff::elided(text, 60, 20))]);
    }
    page.gutter();
    if lines.iter().any(|(change, _)| *change == Change::Lacking) {
        page.plain_note("note", "- is expected and + was made");
    }
    let findings = result.findings().iter().filter(|finding| finding.message != result.message());
    findings.take(MOST_LINES).for_each(|finding| page.plain_note("note", &finding.message));
}

/// With as many digits as it takes to tell the two apart.
fn shortfall(score: f64, threshold: f64) -> String {
    let digits = (2..6).find(|&digits| format!("{score:.digits$}") != format!("{threshold:.digits$}")).unwrap_or(2);
    format!("score {score:.digits$}, needs {threshold:.digits$}")
}

/// `place` is the file, and the position to use if the error has none of its own.
pub(crate) fn error(page: &mut Page, label: &str, error: &Error, place: Option<(&str, Position)>) {
    let code = error.code().filter(|_| !error.is_missing_input()).map(|code| format!("[{code}]")).unwrap_or_default();
    page.paragraph("", "", &[(Role::Bad, format!("{label}{code}: ")), (Role::Strong, error.message().to_owned())]);
    if let Some((file, at)) = place {
        location(page, file, error.position().unwrap_or(at));
    }
    if let Some(help) = error.help() {
        page.plain_note("help", help);
    }
}

pub(crate) fn warning(page: &mut Page, message: &str) {
    page.paragraph("", "", &[(Role::Caution, "warning: "), (Role::Plain, message)]);
}

fn location(page: &mut Page, file: &str, at: Position) {
    page.line(&[(Role::Frame, "  --> "), (Role::Plain, &format!("{file}:{}:{}", at.line, at.column))]);
}

/// The source code of a macro's argument.
pub(crate) fn argument(page: &mut Page, name: &str, source: &str) {
    page.plain_note(name, &format!("`{}`", super::diff::elided(source, 30, 0)));
}
