use super::{Check, CheckResult, Needs, check_alone};
use crate::backends::Backends;
use crate::types::{Result, Sample};

/// Requires the opposite verdict of a check. An error stays an error, and an inconclusive result stays failed.
#[derive(Clone, Debug)]
pub struct Not<C>(pub C);

impl<C: Check> Check for Not<C> {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        check_alone(self, sample)
    }

    fn needs(&self, sample: &Sample, backends: &Backends) -> Needs {
        self.0.needs(sample, backends)
    }

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        self.0.check_using(sample, backends).map(CheckResult::into_negated)
    }
}
