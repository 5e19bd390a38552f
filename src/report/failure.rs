//! A failed check or an error, laid out like a compiler's.

use super::{
    diff::diff,
    page::{Page, Role},
    snippet,
};
use crate::{
    checks::{CheckResult, FindingKind},
    engine::{Outcome, Perturbed, Repeats},
    types::{Error, Position},
};

/// Under this likeness a word diff is noise, and the other text is shown plainly.
const WORTH_DIFFING: f32 = 0.3;

/// How to run one test again.
#[derive(Clone, Debug)]
pub(crate) enum Rerun {
    /// The words of a command, up to the test's id.
    Command(Vec<String>),
    /// The suite is inside one `#[test]`, so only a variable can pick a case.
    Filter,
}

impl Rerun {
    pub fn note(&self, page: &mut Page, id: &str) {
        let quoted = |word: &str| shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into);
        let command: Vec<String> = match self {
            Self::Command(words) => words.iter().map(String::as_str).chain([id]).map(quoted).collect(),
            Self::Filter => vec![format!("GROUNDCHECK_FILTER={} cargo test", quoted(id))],
        };
        page.line(&[(Role::Frame, "   = "), (Role::Strong, "rerun: "), (Role::Plain, &command.join(" "))]);
    }
}

/// What a check looked at, and where that is written.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub file: &'a str,
    pub at: Position,
    pub answer: &'a str,
}

/// Everything that went wrong in a test.
pub(crate) fn outcome_failure(page: &mut Page, outcome: &Outcome, rerun: &Rerun) {
    let file = &*outcome.file;
    if let Some(fault) = &outcome.error {
        let is_placed = fault.position().is_some() || !outcome.is_whole_file;
        error(page, "error", fault, is_placed.then_some((file, outcome.at)));
    }
    if let Some(reason) = outcome.reason.as_ref().filter(|_| outcome.passed_unexpectedly()) {
        let fault = Error::new(format!("passed unexpectedly, although it is marked to fail: {reason}"));
        error(page, "xfail", &fault.with_help("if it is mended, remove `xfail`"), Some((file, outcome.at)));
    }
    let mut diffed = None;
    for (index, check) in outcome.failed_checks().enumerate() {
        if index > 0 {
            page.line(&[]);
        }
        let subject = Subject {
            file,
            at: outcome.answer_at.unwrap_or(check.at),
            answer: outcome.answer.as_deref().unwrap_or_default(),
        };
        match &check.result {
            Ok(result) => check_failure_after(page, result, subject, &mut diffed),
            Err(fault) => error(page, &format!("error in {}", check.name), fault, Some((file, check.at))),
        }
    }
    if let Some(Perturbed { change, .. }) = outcome.perturbed.as_deref() {
        page.note(&format!("changed {}", change.part), diff(&change.before, &change.after).text);
    }
    if let Some(Repeats { runs, passes, min_passes }) = outcome.repeats {
        page.plain_note("repeats", &format!("{passes} of {runs} passed, needs {min_passes}"));
    }
    if !outcome.is_whole_file {
        rerun.note(page, &outcome.id);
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
    location(page, subject.file, subject.at);
    if !result.parts().is_empty() {
        for part in result.parts().iter().filter(|part| !part.passed()) {
            page.line(&[]);
            check_failure_after(page, part, subject, diffed);
        }
        return;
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
