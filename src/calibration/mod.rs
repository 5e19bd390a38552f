//! Compares a check's verdicts with people's, and finds the threshold that agrees with them best.

mod threshold;

use std::collections::BTreeMap;

use serde::Serialize;
pub(crate) use threshold::Confusion;

use crate::{
    checks::{BUILT_IN, CheckResult},
    engine::Outcome,
    overrules::Decision,
    regression::direction,
    types::{Error, Result},
};

/// Fewer of either label than there are folds cannot be cross-validated.
const FEWEST: usize = threshold::FOLDS;
const MISTAKES_SHOWN: usize = 5;

/// One verdict of a check beside the person's.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Labelled {
    pub id: String,
    pub file: String,
    pub line: u32,
    /// The person's verdict.
    pub good: bool,
    pub score: f64,
    pub message: String,
    #[serde(skip)]
    passed: bool,
    /// It fails at any threshold.
    #[serde(skip)]
    inconclusive: bool,
    /// Cases about one source stay in one fold.
    #[serde(skip)]
    group: Option<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Calibration {
    pub check: String,
    /// At the thresholds that the cases have now.
    pub current: Confusion,
    /// The 95% interval of the balanced accuracy.
    pub interval: [f64; 2],
    pub auc: f64,
    /// Empty for a check without `min_score`.
    pub sweep: Vec<Step>,
    pub recommendation: Option<Recommendation>,
    /// The worst first.
    pub misses: Vec<Labelled>,
    pub false_alarms: Vec<Labelled>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Step {
    pub min_score: f64,
    #[serde(flatten)]
    pub confusion: Confusion,
}

#[derive(Debug, Serialize)]
pub(crate) struct Recommendation {
    pub min_score: f64,
    /// Each case judged at a threshold that was chosen without it.
    pub cross_validated: Confusion,
}

/// One calibration for each check, by name. `max_false_alarms` is a share.
pub(crate) fn calibrate(outcomes: &[Outcome], max_false_alarms: f64) -> Vec<Result<Calibration>> {
    let mut by_check: BTreeMap<&str, Vec<Labelled>> = BTreeMap::new();
    for (outcome, checked) in
        outcomes.iter().flat_map(|outcome| outcome.checks.iter().map(move |checked| (outcome, checked)))
    {
        let Ok(result) = &checked.result else { continue };
        let Some(good) = label(outcome, result) else { continue };
        by_check.entry(&checked.name).or_default().push(Labelled {
            id: outcome.id.clone(),
            file: outcome.file.to_string(),
            line: outcome.at.line,
            good,
            score: result.score(),
            message: result.message().to_owned(),
            passed: result.passed() != result.is_negated() && !result.is_inconclusive(),
            inconclusive: result.is_inconclusive(),
            group: outcome.meta.as_ref().and_then(|meta| meta.get("group")).map(ToString::to_string),
        });
    }
    by_check.into_iter().map(|(check, labelled)| calibrate_one(check, &labelled, max_false_alarms)).collect()
}

pub(crate) fn has_label(outcome: &Outcome) -> bool {
    outcome.expect.is_some()
        || outcome.checks.iter().flat_map(|check| &check.result).any(|result| label(outcome, result).is_some())
}

/// Whether people hold the answer to be good. One rejected claim makes it bad, but an accepted one speaks only for itself.
fn label(outcome: &Outcome, result: &CheckResult) -> Option<bool> {
    let reviews = result.reviews();
    let has = |wanted| reviews.iter().flat_map(|reviewed| &reviewed.decided).any(|&(_, decision)| decision == wanted);
    if has(Decision::Rejected) {
        return Some(false);
    }
    let is_cleared = has(Decision::Accepted) && reviews.iter().all(|reviewed| !reviewed.has_undecided);
    (is_cleared || outcome.expect.is_some()).then(|| !result.is_negated())
}

fn calibrate_one(check: &str, labelled: &[Labelled], max_false_alarms: f64) -> Result<Calibration> {
    let good = labelled.iter().filter(|case| case.good).count();
    let bad = labelled.len() - good;
    if good.min(bad) < FEWEST {
        let cause = if good.min(bad) == 0 { "only one class" } else { "too few cases" };
        let error =
            Error::new(format!("cannot calibrate `{check}`: {cause}, with {good} labelled `true` and {bad} `false`"));
        return Err(
            error.with_help(format!("label at least {FEWEST} cases each way; 50 of each give a useful interval"))
        );
    }
    let spec = BUILT_IN.iter().find(|spec| spec.name == check);
    let has_option = |option| spec.is_some_and(|spec| spec.option_names().contains(&option));
    let direction = direction(check);
    let worst = |good: bool| {
        let mut wrong: Vec<_> = labelled.iter().filter(|case| case.good == good && case.passed != good).collect();
        // The worst false alarm is the one that looks least good, and the worst miss the one that looks best.
        let rank = |case: &Labelled| case.score * if good { direction } else { -direction };
        wrong.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        wrong.into_iter().take(MISTAKES_SHOWN).cloned().collect()
    };
    let current = Confusion::of(labelled.iter().map(|case| (case.good, case.passed)));
    let steps = (1..10).filter(|_| has_option("min_score")).map(|tenths| f64::from(tenths) / 10.0);
    Ok(Calibration {
        check: check.to_owned(),
        current,
        interval: current.interval(),
        auc: area_under_curve(labelled, direction),
        sweep: steps
            .map(|min_score| Step { min_score, confusion: threshold::confusion(labelled, min_score) })
            .collect(),
        recommendation: has_option("min_score")
            .then(|| threshold::recommend(check, labelled, max_false_alarms))
            .transpose()?,
        misses: worst(false),
        false_alarms: worst(true),
    })
}

/// The chance that a good case outscores a bad one, with ties as a half.
fn area_under_curve(labelled: &[Labelled], direction: f64) -> f64 {
    let scores = |good: bool| {
        labelled
            .iter()
            .filter(move |case| case.good == good)
            .map(|case| if case.inconclusive { f64::NEG_INFINITY } else { case.score * direction })
    };
    let mut bad: Vec<f64> = scores(false).collect();
    bad.sort_by(f64::total_cmp);
    let doubled_wins: usize =
        scores(true).map(|good| bad.partition_point(|&bad| bad < good) + bad.partition_point(|&bad| bad <= good)).sum();
    doubled_wins as f64 / (2 * bad.len() * (labelled.len() - bad.len())) as f64
}
