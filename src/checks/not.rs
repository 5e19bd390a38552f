use super::{Check, CheckResult};
use crate::model::{Result, Sample};

/// Requires the opposite verdict of a check. An error stays an error, and an inconclusive result stays failed.
#[derive(Clone, Debug)]
pub struct Not<C>(pub C);

impl<C: Check> Check for Not<C> {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        self.0.check(sample).map(CheckResult::into_negated)
    }
}
