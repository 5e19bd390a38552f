//! Baselines, the comparison with one, and history.

mod baseline;
mod comparison;
#[cfg(feature = "history")]
pub(crate) mod history;
mod record;

pub(crate) use baseline::Baseline;
pub(crate) use comparison::{Comparison, Limits};
pub(crate) use record::{CaseRecord, CheckRecord, Record, Scope, ShardRecord};

/// Goes up when a release changes what a check scores.
pub(crate) const SCORING_VERSION: u32 = 3;
/// The checks whose scores are on another scale in each scoring version.
const FITTED_CHECKS: [&str; 3] = ["correct", "grounded", "preserved"];

/// 1 if a higher score is better, and otherwise -1.
pub(crate) fn direction(check: &str) -> f64 {
    let has_ceiling =
        crate::checks::BUILT_IN.iter().any(|spec| spec.name == check && spec.option_names().contains(&"max_score"));
    if has_ceiling { -1.0 } else { 1.0 }
}
