use std::sync::Arc;

use serde::Serialize;

use crate::{
    case::Test,
    checks::CheckResult,
    model::{Error, Position, Result},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Passed,
    Failed,
    Errored,
    Skipped,
    /// Failed, as its `xfail` said it would.
    Xfailed,
}

/// What became of one test.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub id: String,
    pub name: String,
    pub file: Arc<str>,
    pub at: Position,
    pub status: Status,
    /// It stands for a file or path that could not be read.
    pub is_whole_file: bool,
    pub checks: Vec<Checked>,
    /// Why no check could run.
    pub error: Option<Error>,
    /// Why it was skipped or expected to fail.
    pub reason: Option<String>,
    pub answer: Option<String>,
    pub answer_at: Option<Position>,
    pub tags: Vec<String>,
    pub meta: Option<serde_json::Value>,
}

#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub name: String,
    pub at: Position,
    pub result: Result<CheckResult>,
}

impl Status {
    pub fn is_bad(self) -> bool {
        matches!(self, Self::Failed | Self::Errored)
    }
}

impl Outcome {
    pub(super) fn new(test: &Test, status: Status) -> Self {
        let case = test.case.as_ref().ok();
        Self {
            id: test.id.clone(),
            name: test.name.clone(),
            file: Arc::clone(&test.file),
            at: test.at,
            status,
            is_whole_file: test.is_whole_file(),
            checks: Vec::new(),
            error: None,
            reason: None,
            answer: None,
            answer_at: case.and_then(|case| case.answer_at),
            tags: case.map(|case| case.tags.clone()).unwrap_or_default(),
            meta: case.and_then(|case| case.meta.clone()),
        }
    }

    pub fn skipped(test: &Test, reason: &str) -> Self {
        Self { reason: Some(reason.to_owned()), ..Self::new(test, Status::Skipped) }
    }

    /// Skipped because an earlier test ended the run. What is known to be broken stays an error.
    pub fn cut_short(test: &Test) -> Self {
        if test.case.is_err() { super::run(test) } else { Self::skipped(test, "not run: --fail-fast") }
    }

    pub fn failed_checks(&self) -> impl Iterator<Item = &Checked> {
        self.checks.iter().filter(|check| !check.result.as_ref().is_ok_and(CheckResult::passed))
    }

    /// It has `xfail`, and every check passed.
    pub fn passed_unexpectedly(&self) -> bool {
        self.status == Status::Failed && self.reason.is_some()
    }

    /// The first error, of the case or of a check, with its position.
    pub fn first_error(&self) -> Option<Error> {
        let of_check = |check: &Checked| check.result.as_ref().err().map(|error| error.clone().at(check.at));
        self.error.clone().or_else(|| self.checks.iter().find_map(of_check))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub errored: usize,
    pub skipped: usize,
    pub xfailed: usize,
}

impl Summary {
    pub fn of(outcomes: &[Outcome]) -> Self {
        let count = |status| outcomes.iter().filter(|outcome| outcome.status == status).count();
        Self {
            passed: count(Status::Passed),
            failed: count(Status::Failed),
            errored: count(Status::Errored),
            skipped: count(Status::Skipped),
            xfailed: count(Status::Xfailed),
        }
    }

    /// 0 if all held, 1 if a check failed, and 2 if something could not be checked.
    pub fn exit_code(self) -> u8 {
        if self.errored > 0 { 2 } else { u8::from(self.failed > 0) }
    }
}
