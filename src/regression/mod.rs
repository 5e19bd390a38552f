//! Baselines, the comparison with one, the comparison of two systems, and history.

mod baseline;
mod comparison;
mod drift;
mod entry;
mod faults;
#[cfg(feature = "history")]
pub(crate) mod history;
mod positional;
mod record;
mod two_systems;

pub(crate) use baseline::{Baseline, Standing};
pub(crate) use comparison::{Comparison, Limits};
pub(crate) use drift::Drift;
pub(crate) use record::{CaseRecord, CheckRecord, Record, Scope, ShardRecord};
pub(crate) use two_systems::{PairedTest, Side, TwoSystems, Winner};

/// Goes up when a release changes what a check scores.
pub(crate) const SCORING_VERSION: u32 = 4;
/// The checks whose scores and findings change with the scoring version and with the method.
const CLAIM_CHECKS: [&str; 4] = ["citations", "correct", "grounded", "preserved"];

/// 1 if a higher score is better, and otherwise -1.
pub(crate) fn direction(check: &str) -> f64 {
    let has_ceiling =
        crate::checks::BUILT_IN.iter().any(|spec| spec.name == check && spec.option_names().contains(&"max_score"));
    if has_ceiling { -1.0 } else { 1.0 }
}
