//! `all_of`, `any_of` and `weighted`. Every part always runs, and an error in one is an error of the whole.

use std::sync::Arc;

use super::{Check, CheckResult, Needs, built_in, check_alone, fraction};
use crate::{
    backends::Backends,
    types::{Error, Result, Sample},
};

#[derive(Clone, Default)]
struct Parts(Vec<(f64, Arc<dyn Check>)>);

impl Parts {
    fn with(mut self, weight: f64, check: impl Check + 'static) -> Self {
        self.0.push((weight, Arc::new(check)));
        self
    }

    fn validate(&self, name: &str) -> Result<f64> {
        let total: f64 = self.0.iter().map(|(weight, _)| weight).sum();
        if self.0.is_empty() {
            Err(Error::new(format!("`{name}` is empty, so there is nothing to check")))
        } else if self.0.iter().any(|(weight, _)| *weight < 0.0) || !total.is_finite() {
            Err(Error::new("a `weight` must be a number, 0 or more"))
        } else if total == 0.0 {
            Err(Error::new("the weights sum to zero").with_help("give at least one check a weight over 0"))
        } else {
            Ok(total)
        }
    }

    fn needs(&self, sample: &Sample, backends: &Backends) -> Needs {
        let questions = self.0.iter().flat_map(|(_, check)| check.needs(sample, backends).questions);
        Needs { questions: questions.collect(), ..Needs::default() }
    }

    /// The score is the weighted share that pass, unless `any` will do.
    fn judge(
        &self,
        name: &str,
        sample: &Sample,
        backends: &Backends,
        threshold: f64,
        any: bool,
    ) -> Result<CheckResult> {
        let total = self.validate(name)?;
        let results =
            self.0.iter().map(|(_, check)| check.check_using(sample, backends)).collect::<Result<Vec<_>>>()?;
        let passing =
            || self.0.iter().zip(&results).filter(|(_, result)| result.passed()).map(|((weight, _), _)| weight);
        // Rounded, so that weights of 0.1 and 0.7 reach 0.8.
        let share = (passing().fold(0.0, |sum, weight| sum + weight) / total * 1e9).round() / 1e9;
        let result = CheckResult::scored(
            name,
            if any { share.ceil() } else { share },
            threshold,
            format!("{} of {} checks passed", passing().count(), results.len()),
        );
        let is_open = !result.passed() && results.iter().any(CheckResult::is_inconclusive);
        Ok(if is_open { result.into_inconclusive() } else { result }.with_parts(results))
    }
}

/// Every check passes. The score is the share that do.
#[derive(Clone, Default)]
#[must_use]
pub struct AllOf(Parts);

/// At least one check passes.
#[derive(Clone, Default)]
#[must_use]
pub struct AnyOf(Parts);

macro_rules! unweighted {
    ($check:ident, $name:literal, any: $any:literal) => {
        impl $check {
            /// With no check yet.
            pub fn new() -> Self {
                Self::default()
            }

            /// Adds a check.
            pub fn with(self, check: impl Check + 'static) -> Self {
                Self(self.0.with(1.0, check))
            }
        }

        impl Check for $check {
            fn name(&self) -> &str {
                $name
            }

            fn check(&self, sample: &Sample) -> Result<CheckResult> {
                check_alone(self, sample)
            }

            fn needs(&self, sample: &Sample, backends: &Backends) -> Needs {
                self.0.needs(sample, backends)
            }

            fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
                self.0.judge($name, sample, backends, 1.0, $any)
            }
        }
    };
}

unweighted!(AllOf, "all_of", any: false);
unweighted!(AnyOf, "any_of", any: true);

/// The weighted share of checks that pass is high enough.
#[derive(Clone)]
#[must_use]
pub struct Weighted {
    min_score: f64,
    parts: Parts,
}

impl Weighted {
    /// `min_score` is from 0 to 1.
    pub fn new(min_score: f64) -> Self {
        Self { min_score, parts: Parts::default() }
    }

    /// Adds a check with its weight.
    pub fn with(self, weight: f64, check: impl Check + 'static) -> Self {
        Self { parts: self.parts.with(weight, check), ..self }
    }

    pub(super) fn validated(self) -> Result<Self> {
        self.parts.validate(self.name()).map(|_| self)
    }
}

impl Check for Weighted {
    built_in!("weighted");

    fn needs(&self, sample: &Sample, backends: &Backends) -> Needs {
        self.parts.needs(sample, backends)
    }

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        self.parts.judge(self.name(), sample, backends, fraction("min_score", self.min_score)?, false)
    }
}
