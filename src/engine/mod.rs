//! A case in, an outcome out. It knows neither libtest nor terminals.

mod batch;
mod outcome;
mod perturbation;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    time::Duration,
};

pub(crate) use batch::Batch;
pub(crate) use outcome::{Checked, Outcome, Repeats, Status, Summary};
pub(crate) use perturbation::{Change, Observed, Perturbed};

use crate::{
    backends::{Caller, Panel, Recordings, Rehearsal, System},
    case::{Case, Test},
    checks::{Check, CheckResult, Expectation},
    config::{ConfigFile, Settings},
    files,
    model::{Consultant, Error, Experts, Judge, Request, Result, Sample, Target},
};

pub(crate) struct Engine {
    pub system: Option<System>,
    pub panel: Arc<Panel>,
    judge: Option<Arc<dyn Judge>>,
}

/// What a suite brings in place of the target and the judge of the settings file.
#[derive(Default)]
pub(crate) struct Provided {
    /// Tells this suite's recordings from another's.
    pub name: String,
    pub target: Option<Box<dyn Target>>,
    pub judge: Option<Arc<dyn Judge>>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(&Settings::default(), &ConfigFile::default(), Provided::default())
    }
}

/// A case with its answer in place.
struct Answered {
    sample: Sample,
    latency: Option<Duration>,
}

impl Engine {
    pub fn new(settings: &Settings, config: &ConfigFile, Provided { name, target, judge }: Provided) -> Self {
        let (recordings, file) = (Recordings::new(config.recordings()), files::label(settings.config_path()));
        let panel = Arc::new(Panel::new(settings, config, if name.is_empty() { file.clone() } else { name.clone() }));
        let system = match target {
            Some(target) => {
                Some(System::new(Ok(target), serde_json::json!({"closure": name}), name, settings.mode(), recordings))
            }
            None => config.target.as_ref().map(|target| System::configured(target, file, settings.mode(), recordings)),
        };
        Self { system, panel, judge }
    }

    /// For the samples of this run.
    pub fn consultant(&self) -> Consultant {
        Consultant { experts: Some(Arc::clone(&self.panel) as _), judge: self.judge.clone(), repeat: 0 }
    }

    pub fn has_judge(&self) -> bool {
        self.judge.is_some() || self.panel.has_judge()
    }

    /// Has the judge rule in batches on the queries that `no_leak` will ask it about.
    pub fn validate_leakage_ahead(&self, tests: &[Test]) {
        if !self.panel.validates_leakage() {
            return;
        }
        let rehearsal = Arc::new(Rehearsal::default());
        let cases = tests.iter().filter(|test| test.perturbation.is_none()).flat_map(|test| &test.case);
        for case in cases
            .filter(|case| case.skip.is_none() && case.expect.as_ref().is_some_and(|expect| expect.contains("no_leak")))
        {
            let mut case = rehearsed(case, &rehearsal);
            // A user's own check may cost something to run.
            case.expectations
                .retain(|expected| ["no_leak", "all_of", "any_of", "weighted"].contains(&expected.check.name()));
            run_checks(&case.expectations, &case.sample);
        }
        self.panel.ask_ahead(&rehearsal, &self.consultant());
    }

    /// Runs a test unless it is skipped.
    pub fn run(&self, test: &Test) -> Outcome {
        match test.case.as_ref().ok().and_then(|case| case.skip.as_ref()) {
            Some(reason) => Outcome::skipped(test, reason),
            None => self.run_regardless(test),
        }
    }

    /// Whether the test will be skipped, as far as that is known without a target, a judge or a model.
    pub fn will_skip(&self, test: &Test) -> bool {
        let Ok(case) = &test.case else { return false };
        let is_inapplicable = |perturbation| {
            self.run_perturbation(test, &rehearsed(case, &Arc::default()), perturbation, 0).status == Status::Skipped
        };
        let optional = test.perturbation.as_deref().filter(|perturbation| perturbation.optional);
        case.skip.is_some() || (!self.calls_target(test, case) && optional.is_some_and(is_inapplicable))
    }

    pub fn run_regardless(&self, test: &Test) -> Outcome {
        let case = match &test.case {
            Ok(case) => case,
            Err(error) => return Outcome::errored(test, error.clone()),
        };
        let attempt = |repeat| {
            let mut case = std::borrow::Cow::Borrowed(&**case);
            if repeat > 0 {
                case.to_mut().sample.consultant.repeat = repeat;
            }
            match &test.perturbation {
                Some(perturbation) => self.run_perturbation(test, &case, perturbation, repeat),
                None => self.run_case(test, &case, repeat),
            }
        };
        // A stored answer does not vary, but a judge's verdict on it may.
        let varies = self.calls_target(test, case) || self.has_judge();
        let mut outcome = if case.repeat > 1 && varies { repeated(case, attempt) } else { attempt(0) };
        if let Some(reason) = case.xfail.as_ref().filter(|_| test.perturbation.is_none()) {
            outcome.expect_failure(reason);
        }
        outcome
    }

    fn calls_target(&self, test: &Test, case: &Case) -> bool {
        let sends_change = test
            .perturbation
            .as_ref()
            .is_some_and(|change| change.answer.is_none() && change.kind.changes() != crate::model::Part::Answer);
        self.system.is_some() && (case.sample.response.is_none() || sends_change)
    }

    fn run_case(&self, test: &Test, case: &Case, repeat: usize) -> Outcome {
        let checks = run_checks(&case.expectations, &case.sample);
        // The checks say whether they need the target: one that reads only the query does not.
        let lacks_input = checks.iter().any(|check| check.result.as_ref().is_err_and(Error::is_missing_input));
        if !lacks_input || !self.calls_target(test, case) {
            return Outcome::judged(test, checks, &case.sample);
        }
        match self.answered(case, repeat) {
            Ok(Answered { sample, latency }) => {
                Outcome { latency, ..Outcome::judged(test, run_checks(&case.expectations, &sample), &sample) }
            }
            Err(error) => Outcome::errored(test, error),
        }
    }

    /// The case's own sample, answered by the target if it has no answer and there is one.
    fn answered(&self, case: &Case, repeat: usize) -> Result<Answered> {
        match case.sample.response {
            None if self.system.is_some() => {
                self.ask(case.sample.clone(), Caller { repeat, shared_as: case.shared_as.as_deref() })
            }
            _ => Ok(Answered { sample: case.sample.clone(), latency: None }),
        }
    }

    fn ask(&self, mut sample: Sample, caller: Caller) -> Result<Answered> {
        let system = self.system.as_ref().ok_or_else(|| Error::new("there is no target to ask"))?;
        let mut reply =
            system.ask(&Request { query: sample.query()?.to_owned(), context: sample.context.clone() }, caller)?;
        sample.context = reply.response.context.take().or(sample.context);
        sample.response = Some(reply.response);
        Ok(Answered { sample, latency: reply.latency })
    }
}

fn rehearsed(case: &Case, rehearsal: &Arc<Rehearsal>) -> Case {
    let mut case = case.clone();
    case.sample.consultant.experts = Some(Arc::clone(rehearsal) as _);
    case
}

/// Stands for all the attempts by the first that shows the overall verdict. One error is an error of them all, and a skip is no pass.
fn repeated(case: &Case, attempt: impl Fn(usize) -> Outcome) -> Outcome {
    let mut attempts = Vec::new();
    for repeat in 0..case.repeat {
        match attempt(repeat) {
            outcome if outcome.status == Status::Errored => return outcome,
            outcome => attempts.push(outcome),
        }
    }
    if attempts.iter().all(|attempt| attempt.status == Status::Skipped) {
        return attempts.swap_remove(0);
    }
    let passes = attempts.iter().filter(|attempt| attempt.status == Status::Passed).count();
    let status = if passes >= case.min_passes { Status::Passed } else { Status::Failed };
    let latency = attempts
        .iter()
        .map(|attempt| attempt.latency)
        .sum::<Option<Duration>>()
        .map(|total| total / case.repeat as u32);
    let shown = attempts.swap_remove(attempts.iter().position(|attempt| attempt.status == status).unwrap_or(0));
    Outcome {
        status,
        reason: None,
        latency,
        repeats: Some(Repeats { runs: case.repeat, passes, min_passes: case.min_passes }),
        ..shown
    }
}

fn run_checks(expectations: &[Expectation], sample: &Sample) -> Vec<Checked> {
    let run = |expected: &Expectation| Checked {
        name: expected.check.name().to_owned(),
        at: expected.at,
        result: guarded(&*expected.check, sample),
    };
    expectations.iter().map(run).collect()
}

/// A check that panics or gives no usable score errors in its own case, and the others still run.
fn guarded(check: &dyn Check, sample: &Sample) -> Result<CheckResult> {
    let result = catch_unwind(AssertUnwindSafe(|| check.check(sample)))
        .map_err(|panic| Error::from_panic("the check", &*panic))??;
    if !result.score().is_finite() || result.threshold().is_some_and(|threshold| !threshold.is_finite()) {
        return Err(Error::new("the check gave a score or threshold that is not a finite number"));
    }
    Ok(result)
}
