//! A case in, an outcome out. It knows neither libtest nor terminals.

mod batch;
mod outcome;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use batch::Batch;
pub(crate) use outcome::{Checked, Outcome, Status, Summary};

use crate::{
    case::{Case, Test},
    checks::{Check, CheckResult},
    model::{Error, Result, Sample},
};

/// Runs a test unless it is skipped.
pub(crate) fn run(test: &Test) -> Outcome {
    match test.case.as_ref().ok().and_then(|case| case.skip.as_ref()) {
        Some(reason) => Outcome::skipped(test, reason),
        None => run_regardless(test),
    }
}

pub(crate) fn run_regardless(test: &Test) -> Outcome {
    match &test.case {
        Ok(case) => run_case(test, case),
        Err(error) => Outcome { error: Some(error.clone()), ..Outcome::new(test, Status::Errored) },
    }
}

fn run_case(test: &Test, case: &Case) -> Outcome {
    let checked = case.expectations.iter().map(|expected| Checked {
        name: expected.check.name().to_owned(),
        at: expected.at,
        result: guarded(&*expected.check, &case.sample),
    });
    let checks: Vec<Checked> = checked.collect();
    let passed = checks.iter().all(|check| check.result.as_ref().is_ok_and(CheckResult::passed));
    let status = match (passed, &case.xfail) {
        _ if checks.iter().any(|check| check.result.is_err()) => Status::Errored,
        (true, None) => Status::Passed,
        (false, Some(_)) => Status::Xfailed,
        _ => Status::Failed,
    };
    let answer = case.sample.answer().ok().map(str::to_owned);
    Outcome { checks, answer, reason: case.xfail.clone(), ..Outcome::new(test, status) }
}

/// A check that panics or gives no usable score errors in its own case, and the others still run.
fn guarded(check: &dyn Check, sample: &Sample) -> Result<CheckResult> {
    let result = catch_unwind(AssertUnwindSafe(|| check.check(sample))).map_err(|panic| {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
        Error::new(format!("the check panicked: {}", message.unwrap_or("no message")))
    })??;
    if !result.score().is_finite() || result.threshold().is_some_and(|threshold| !threshold.is_finite()) {
        return Err(Error::new("the check gave a score or threshold that is not a finite number"));
    }
    Ok(result)
}
