//! A case in, an outcome out. It knows nothing of libtest or of how outcomes are shown.

mod batch;
mod conversation;
mod inputs;
mod outcome;
mod perturbation;

use std::{collections::HashSet, sync::Arc, time::Duration};

pub(crate) use batch::Batch;
pub(crate) use inputs::{Identity, Inputs};
pub(crate) use outcome::{Checked, Counted, Exchange, Outcome, Repeats, Status, Summary, is_zero};
pub(crate) use perturbation::{Change, Observed, Perturbed};
use serde_json::{Value, json};

use crate::{
    backends::{Backends, Caller, Recordings, TargetClient},
    case::{Case, Test, Turn},
    checks::{Expectation, run_guarded},
    config::{ConfigFile, Mode, Settings},
    files,
    types::{Error, Judge, Request, Result, Sample, Target},
};

#[derive(Default)]
pub(crate) struct Engine {
    pub target: Option<TargetClient>,
    /// Its name among the settings' `targets`.
    pub target_name: Option<String>,
    pub backends: Backends,
    /// Whether outcomes hold what each test was given, which only reports and baselines read.
    pub keeps_inputs: bool,
}

/// What a suite brings in place of the target and the judge of the settings file.
#[derive(Default)]
pub(crate) struct Provided {
    /// Tells this suite's recordings from another's.
    pub name: String,
    pub target: Option<Box<dyn Target>>,
    pub judge: Option<Arc<dyn Judge>>,
}

impl Provided {
    /// Whether the binary could not do what the suite does.
    pub fn has_any(&self) -> bool {
        self.target.is_some() || self.judge.is_some()
    }
}

impl Engine {
    /// A target that the run names wins over the suite's own.
    pub fn new(settings: &Settings, config: &ConfigFile, Provided { name, target, judge }: Provided) -> Result<Self> {
        let (recordings, file) = (Recordings::new(config.recordings()), files::label(settings.config_path()));
        let configured = match &settings.target {
            Some(name) => Ok(Some((Some(&**name), config.target_named(name)?))),
            None if target.is_some() => Ok(None),
            None => config.default_target(),
        };
        let target_name = configured.as_ref().ok().and_then(|chosen| chosen.as_ref()?.0).map(String::from);
        // What was recorded for one target is stale only to a run of that target.
        let owner = |base: &str| target_name.as_ref().map_or(base.to_owned(), |name| format!("{base} --target {name}"));
        let backends = Backends::new(settings, config, owner(if name.is_empty() { &file } else { &name }), judge);
        let target = match configured {
            Ok(Some((_, target))) => Some(TargetClient::configured(target, owner(&file), settings.mode(), recordings)),
            Ok(None) => target
                .map(|own| TargetClient::new(Ok(own), json!({"closure": name}), name, settings.mode(), recordings)),
            // Stored answers run without a choice.
            Err(error) => Some(TargetClient::new(Err(error), Value::Null, String::new(), Mode::Live, recordings)),
        };
        Ok(Self { target, target_name, backends, keeps_inputs: false })
    }

    /// Sends the judge, in batches, the questions that the checks know they will ask.
    pub fn ask_judge_ahead(&self, tests: &[Test]) {
        let cases = tests.iter().filter(|test| test.perturbation.is_none()).filter_map(|test| test.case.as_ref().ok());
        let turns = cases.filter(|case| case.skip.is_none()).flat_map(|case| case.turns());
        let questions = turns.flat_map(|turn| {
            turn.expectations.iter().flat_map(|expected| expected.check.needs(&turn.sample, &self.backends).questions)
        });
        self.backends.ask_judge_ahead(questions.collect());
    }

    /// Runs a test unless it is skipped.
    pub fn run(&self, test: &Test) -> Outcome {
        match test.case.as_ref().ok().and_then(|case| case.skip.as_ref()) {
            Some(reason) => Outcome { identity: self.identity(test), ..Outcome::skipped(test, reason) },
            None => self.run_regardless(test),
        }
    }

    /// Whether the test will be skipped, as far as that is known without a target, a judge or a model.
    pub fn will_skip(&self, test: &Test) -> bool {
        let Ok(case) = &test.case else { return false };
        let is_inapplicable = |perturbation| self.cannot_apply(test, case, perturbation);
        let optional = test.perturbation.as_deref().filter(|perturbation| perturbation.optional);
        case.skip.is_some() || (!self.calls_target(test, case) && optional.is_some_and(is_inapplicable))
    }

    pub fn run_regardless(&self, test: &Test) -> Outcome {
        let case = match &test.case {
            Ok(case) => case,
            Err(error) => return Outcome::errored(test, error.clone()),
        };
        let attempt = |backends: &Backends| match &test.perturbation {
            Some(perturbation) => self.run_perturbation(test, case, perturbation, backends),
            None if case.earlier.is_some() => self.run_conversation(test, case, backends),
            None => self.run_case(test, case, backends),
        };
        let backends = self.backends.for_repeat(0);
        let mut outcome = attempt(&backends);
        // A stored answer does not vary, but a judge's verdict on it may.
        if case.repeat > 1 && (self.calls_target(test, case) || backends.has_asked_judge()) {
            let others = (1..case.repeat).map(|repeat| attempt(&self.backends.for_repeat(repeat)));
            outcome = repeated(case, std::iter::once(outcome).chain(others));
        }
        if let Some(reason) = case.xfail.as_ref().filter(|_| test.perturbation.is_none()) {
            outcome.expect_failure(reason);
        }
        Outcome { identity: self.identity(test), ..outcome }
    }

    fn identity(&self, test: &Test) -> Option<Identity> {
        self.keeps_inputs.then(|| Identity::of(test)).flatten()
    }

    fn inputs(&self, sample: &Sample) -> Option<Box<Inputs>> {
        self.keeps_inputs.then(|| Box::new(Inputs::of(sample)))
    }

    fn judged(&self, test: &Test, checks: Vec<Checked>, sample: &Sample) -> Outcome {
        Outcome { inputs: self.inputs(sample), ..Outcome::judged(test, checks, sample) }
    }

    fn calls_target(&self, test: &Test, case: &Case) -> bool {
        let sends_change = test
            .perturbation
            .as_ref()
            .is_some_and(|change| change.answer.is_none() && change.kind.changes() != crate::types::Part::Answer);
        self.target.is_some() && (case.turns().any(|turn| turn.sample.response.is_none()) || sends_change)
    }

    fn run_case(&self, test: &Test, case: &Case, backends: &Backends) -> Outcome {
        let Turn { sample, expectations, .. } = &case.last;
        let checks = run_checks(expectations, sample, backends);
        // The checks say whether they need the target: one that reads only the query does not.
        let lacks_input = checks.iter().any(|check| check.result.as_ref().is_err_and(Error::is_missing_input));
        if !lacks_input || !self.calls_target(test, case) {
            return self.judged(test, checks, sample).with_figures_of(sample);
        }
        match self.answered(test, case, backends.repeat()) {
            Ok(sample) => {
                self.judged(test, run_checks(expectations, &sample, backends), &sample).with_figures_of(&sample)
            }
            Err(error) => Outcome { inputs: self.inputs(sample), ..Outcome::errored(test, error) },
        }
    }

    /// The sample of a case that is no conversation, answered by the target if it has no answer and there is one.
    fn answered(&self, test: &Test, case: &Case, repeat: usize) -> Result<Sample> {
        let sample = case.last.sample.clone();
        match sample.response {
            None if self.target.is_some() => self
                .ask(sample, Caller { test: &test.id, repeat, shared_as: case.shared_as.as_deref(), dialogue: None }),
            _ => Ok(sample),
        }
    }

    fn ask(&self, sample: Sample, caller: Caller) -> Result<Sample> {
        let target = self.target.as_ref().ok_or_else(|| Error::new("there is no target to ask"))?;
        let request = Request {
            context: sample.context.clone(),
            history: sample.history().to_vec(),
            vars: sample.agent().vars.clone(),
            ..Request::new(sample.query()?)
        };
        let reply = target.ask(&request, caller)?;
        let mut sample = sample.answered_with(reply.response);
        let agent = sample.agent_mut();
        (agent.latency, agent.is_live) = (reply.latency, true);
        Ok(sample)
    }
}

fn mean(times: Vec<Duration>) -> Option<Duration> {
    times.iter().sum::<Duration>().checked_div(times.len() as u32)
}

/// One outcome for all the repeats: the first that has the overall verdict.
///
/// One error is an error of them all, and a skip is no pass.
fn repeated(case: &Case, outcomes: impl Iterator<Item = Outcome>) -> Outcome {
    let mut attempts = Vec::new();
    for outcome in outcomes {
        if outcome.status == Status::Errored {
            return outcome;
        }
        attempts.push(outcome);
    }
    if attempts.iter().all(|attempt| attempt.status == Status::Skipped) {
        return attempts.swap_remove(0);
    }
    let passes = attempts.iter().filter(|attempt| attempt.status == Status::Passed).count();
    let status = if passes >= case.min_passes { Status::Passed } else { Status::Failed };
    let latency = attempts.iter().map(|attempt| attempt.latency).collect::<Option<_>>().and_then(mean);
    let usage = attempts.iter().map(|attempt| attempt.usage).sum();
    let shown = attempts.swap_remove(attempts.iter().position(|attempt| attempt.status == status).unwrap_or(0));
    let said = |attempt: &Outcome| {
        let turns: Vec<_> = attempt.turns.iter().map(|turn| turn.answer.clone()).collect();
        let messages: Vec<_> =
            attempt.checks.iter().flat_map(|check| &check.result).map(|result| result.message().to_owned()).collect();
        (attempt.answer.clone(), turns, messages)
    };
    let mut seen = HashSet::from([said(&shown)]);
    attempts.retain(|attempt| seen.insert(said(attempt)));
    Outcome {
        other_repeats: attempts,
        status,
        reason: None,
        latency,
        usage,
        repeats: Some(Repeats { runs: case.repeat, passes, min_passes: case.min_passes }),
        ..shown
    }
}

fn run_checks(expectations: &[Expectation], sample: &Sample, backends: &Backends) -> Vec<Checked> {
    let run = |expected: &Expectation| Checked {
        name: expected.check.name().to_owned(),
        at: expected.at,
        turn: None,
        result: run_guarded(&*expected.check, sample, backends),
    };
    expectations.iter().map(run).collect()
}
