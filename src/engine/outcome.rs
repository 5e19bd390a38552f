use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Identity, Inputs, Observed, Perturbed};
use crate::{
    case::{Test, Turn},
    checks::{CheckResult, Reviewed},
    types::{Consumption, Error, Position, Result, Sample},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Passed,
    Failed,
    Errored,
    Skipped,
    /// Failed, as its `xfail` said it would.
    Xfailed,
}

const CUT_SHORT: &str = "not run: --fail-fast";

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
    /// It is a perturbation that was skipped because it does not apply.
    pub is_inapplicable: bool,
    pub checks: Vec<Checked>,
    /// Why no check could run.
    pub error: Option<Error>,
    /// Why it was skipped or expected to fail.
    pub reason: Option<String>,
    pub answer: Option<String>,
    pub answer_at: Option<Position>,
    /// A target gave an answer.
    pub is_live: bool,
    pub inputs: Option<Box<Inputs>>,
    pub identity: Option<Identity>,
    /// Of a conversation, the turns that were taken.
    pub turns: Vec<Exchange>,
    pub perturbed: Option<Box<Perturbed>>,
    pub repeats: Option<Repeats>,
    /// One for each further answer that the repeats gave.
    pub other_repeats: Vec<Outcome>,
    /// How long the target took, on average over the turns and the repeats.
    pub latency: Option<Duration>,
    /// Of all the turns and repeats together.
    pub usage: Consumption,
    /// The case's `expect`, as written.
    pub expect: Option<Arc<str>>,
    pub tags: Vec<String>,
    pub meta: Option<Arc<serde_json::Value>>,
}

/// One turn of a conversation, as it went.
#[derive(Clone, Debug)]
pub(crate) struct Exchange {
    pub query: String,
    pub answer: Option<String>,
    pub answer_at: Option<Position>,
    pub inputs: Option<Box<Inputs>>,
}

impl Exchange {
    pub(super) fn of(turn: &Turn, answered: Option<&Sample>, inputs: Option<Box<Inputs>>) -> Self {
        let answer = answered.and_then(|sample| sample.answer().ok()).map(String::from);
        Self { query: turn.sample.query.clone().unwrap_or_default(), answer, answer_at: turn.answer_at, inputs }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub name: String,
    pub at: Position,
    /// From 1, in a conversation.
    pub turn: Option<usize>,
    pub result: Result<CheckResult>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Repeats {
    pub runs: usize,
    pub passes: usize,
    pub min_passes: usize,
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
            is_inapplicable: false,
            expect: case.and_then(|case| case.expect.clone()).filter(|_| test.perturbation.is_none()),
            checks: Vec::new(),
            error: None,
            reason: None,
            answer: None,
            is_live: false,
            inputs: None,
            identity: None,
            perturbed: None,
            repeats: None,
            other_repeats: Vec::new(),
            latency: None,
            usage: Consumption::default(),
            turns: Vec::new(),
            answer_at: case.and_then(|case| case.last.answer_at).filter(|_| test.perturbation.is_none()),
            tags: case.map(|case| case.tags.clone()).unwrap_or_default(),
            meta: case.and_then(|case| case.last.sample.meta.clone()),
        }
    }

    pub(super) fn errored(test: &Test, error: Error) -> Self {
        Self { error: Some(error), ..Self::new(test, Status::Errored) }
    }

    pub(super) fn judged(test: &Test, checks: Vec<Checked>, sample: &Sample) -> Self {
        let status = if checks.iter().any(|check| check.result.is_err()) {
            Status::Errored
        } else if checks.iter().all(|check| check.result.as_ref().is_ok_and(CheckResult::passed)) {
            Status::Passed
        } else {
            Status::Failed
        };
        Self {
            checks,
            answer: sample.answer().ok().map(str::to_owned),
            is_live: sample.agent().is_live,
            ..Self::new(test, status)
        }
    }

    pub(super) fn with_figures_of(self, sample: &Sample) -> Self {
        Self { latency: sample.agent().latency, usage: sample.agent().usage, ..self }
    }

    pub(super) fn expect_failure(&mut self, reason: &str) {
        self.reason = Some(reason.to_owned());
        self.status = match self.status {
            Status::Passed => Status::Failed,
            Status::Failed => Status::Xfailed,
            other => other,
        };
    }

    pub fn skipped(test: &Test, reason: &str) -> Self {
        Self { reason: Some(reason.to_owned()), ..Self::new(test, Status::Skipped) }
    }

    /// Skipped because an earlier test ended the run. What is known to be broken stays an error.
    pub fn cut_short(test: &Test) -> Self {
        test.case.as_ref().map_or_else(|error| Self::errored(test, error.clone()), |_| Self::skipped(test, CUT_SHORT))
    }

    pub fn is_cut_short(&self) -> bool {
        self.reason.as_deref() == Some(CUT_SHORT)
    }

    pub fn failed_checks(&self) -> impl Iterator<Item = &Checked> {
        self.checks.iter().filter(|check| !check.result.as_ref().is_ok_and(CheckResult::passed))
    }

    /// Of every repeat.
    fn results(&self) -> impl Iterator<Item = (&Checked, &CheckResult)> {
        let checks = self.checks.iter().chain(self.other_repeats.iter().flat_map(|other| &other.checks));
        checks.filter_map(|check| Some((check, check.result.as_ref().ok()?)))
    }

    pub fn reviews(&self) -> impl Iterator<Item = &Reviewed> {
        self.results().flat_map(|(_, result)| result.reviews())
    }

    /// Those in which accepting a claim could make the test pass, each with its check.
    pub fn reviews_of_failures(&self) -> impl Iterator<Item = (&Checked, &Reviewed)> {
        let results = self.results().filter(|_| self.status == Status::Failed);
        results.flat_map(|(check, result)| result.reviews_of_failures().into_iter().map(move |review| (check, review)))
    }

    pub fn accepted_claims(&self) -> usize {
        let results = self.checks.iter().flat_map(|check| &check.result);
        results.flat_map(CheckResult::reviews).map(|reviewed| reviewed.accepted).sum()
    }

    /// Whether `review` has anything to ask about it.
    pub fn awaits_review(&self) -> bool {
        self.reviews_of_failures().any(|(_, reviewed)| reviewed.has_undecided)
    }

    /// Its own, or those of each of its turns.
    pub fn all_inputs(&self) -> impl Iterator<Item = &Inputs> {
        self.inputs.iter().chain(self.turns.iter().flat_map(|turn| &turn.inputs)).map(|inputs| &**inputs)
    }

    pub fn is_uncaught(&self) -> bool {
        self.perturbed.as_ref().is_some_and(|perturbed| perturbed.observed.caught == Some(false))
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub errored: usize,
    pub skipped: usize,
    pub xfailed: usize,
    /// Flagged claims that pass because a person accepted them.
    #[serde(skip_serializing_if = "is_zero")]
    pub accepted: usize,
    /// Damaged answers that their case's own `expect` let through. Only in a run with perturbations.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uncaught: Option<usize>,
    #[serde(skip_serializing_if = "Consumption::is_unknown")]
    pub usage: Consumption,
}

pub(crate) fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// What one test adds to a summary.
pub(crate) struct Counted<'a> {
    pub status: Status,
    pub observed: Option<&'a Observed>,
    pub usage: Consumption,
    pub accepted: usize,
}

impl Summary {
    pub fn of(outcomes: &[Outcome]) -> Self {
        Self::count(outcomes.iter().map(|outcome| Counted {
            status: outcome.status,
            observed: outcome.perturbed.as_ref().map(|perturbed| &perturbed.observed),
            usage: outcome.usage,
            accepted: outcome.accepted_claims(),
        }))
    }

    pub fn count<'a>(tests: impl Iterator<Item = Counted<'a>>) -> Self {
        tests.fold(Self::default(), |mut summary, Counted { status, observed, usage, accepted }| {
            summary.usage = summary.usage + usage;
            summary.accepted = summary.accepted.saturating_add(accepted);
            *match status {
                Status::Passed => &mut summary.passed,
                Status::Failed => &mut summary.failed,
                Status::Errored => &mut summary.errored,
                Status::Skipped => &mut summary.skipped,
                Status::Xfailed => &mut summary.xfailed,
            } += 1;
            if let Some(observed) = observed {
                *summary.uncaught.get_or_insert(0) += usize::from(observed.caught == Some(false));
            }
            summary
        })
    }

    /// Fails if there were tests and none ran.
    pub fn ensure_checked(self) -> Result<()> {
        if self.skipped > 0 && self.passed + self.failed + self.errored + self.xfailed == 0 {
            return Err(Error::new("every test was skipped, so nothing was checked")
                .with_help("remove a `skip`, or select more tests"));
        }
        Ok(())
    }

    /// 0 if all held, 1 if a check failed, and 2 if something could not be checked.
    pub fn exit_code(self) -> u8 {
        if self.errored > 0 { 2 } else { u8::from(self.failed > 0) }
    }
}
