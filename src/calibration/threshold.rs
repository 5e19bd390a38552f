//! Confusion tables, and the choice of a threshold.

use std::collections::HashMap;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{Labelled, Recommendation};
use crate::types::{Error, Result};

pub(super) const FOLDS: usize = 5;
/// Thresholds are tried in steps that a person can type.
const STEPS: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Confusion {
    pub good_passed: usize,
    pub good_flagged: usize,
    pub bad_passed: usize,
    pub bad_flagged: usize,
}

impl Confusion {
    /// From pairs of whether a case is good and whether it passed.
    pub(super) fn of(verdicts: impl Iterator<Item = (bool, bool)>) -> Self {
        verdicts.fold(Self::default(), |mut table, verdict| {
            *match verdict {
                (true, true) => &mut table.good_passed,
                (true, false) => &mut table.good_flagged,
                (false, true) => &mut table.bad_passed,
                (false, false) => &mut table.bad_flagged,
            } += 1;
            table
        })
    }

    pub fn caught(self) -> f64 {
        self.bad_flagged as f64 / (self.bad_flagged + self.bad_passed).max(1) as f64
    }

    pub fn false_alarms(self) -> f64 {
        self.good_flagged as f64 / (self.good_flagged + self.good_passed).max(1) as f64
    }

    pub fn balanced_accuracy(self) -> f64 {
        (self.caught() + 1.0 - self.false_alarms()) / 2.0
    }

    /// Agresti and Caffo's interval: one more case in each cell keeps it honest for small or perfect samples.
    pub(super) fn interval(self) -> [f64; 2] {
        let rate = |right: usize, wrong: usize| {
            let (share, cases) = ((right + 1) as f64 / (right + wrong + 2) as f64, (right + wrong + 2) as f64);
            (share, share * (1.0 - share) / cases)
        };
        let (good, bad) = (rate(self.good_passed, self.good_flagged), rate(self.bad_flagged, self.bad_passed));
        let (centre, reach) = ((good.0 + bad.0) / 2.0, 1.96 * (good.1 + bad.1).sqrt() / 2.0);
        [(centre - reach).max(0.0), (centre + reach).min(1.0)]
    }
}

impl Serialize for Confusion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut table = serializer.serialize_struct("Confusion", 7)?;
        table.serialize_field("good_passed", &self.good_passed)?;
        table.serialize_field("good_flagged", &self.good_flagged)?;
        table.serialize_field("bad_passed", &self.bad_passed)?;
        table.serialize_field("bad_flagged", &self.bad_flagged)?;
        table.serialize_field("caught", &self.caught())?;
        table.serialize_field("false_alarms", &self.false_alarms())?;
        table.serialize_field("balanced_accuracy", &self.balanced_accuracy())?;
        table.end()
    }
}

fn verdict(case: &Labelled, min_score: f64) -> (bool, bool) {
    (case.good, case.score >= min_score && !case.inconclusive)
}

pub(super) fn confusion<'a>(cases: impl IntoIterator<Item = &'a Labelled>, min_score: f64) -> Confusion {
    Confusion::of(cases.into_iter().map(|case| verdict(case, min_score)))
}

/// The middle of the thresholds that do best within the limit on false alarms.
/// A threshold of 0 would pass everything, so it is never chosen.
fn best(cases: &[&Labelled], max_false_alarms: f64) -> Option<f64> {
    let tried = (1..=STEPS)
        .map(|step| f64::from(step) / f64::from(STEPS))
        .map(|min_score| (min_score, confusion(cases.iter().copied(), min_score)));
    let allowed: Vec<_> = tried.filter(|(_, table)| table.false_alarms() <= max_false_alarms).collect();
    let top = allowed.iter().map(|(_, table)| table.balanced_accuracy()).reduce(f64::max)?;
    let tied: Vec<f64> =
        allowed.iter().filter(|(_, table)| table.balanced_accuracy() == top).map(|&(min_score, _)| min_score).collect();
    Some(tied[tied.len() / 2])
}

/// Deals each label out in turn, so that every fold has both. Groups stay together if there are enough of them.
fn folds(cases: &[Labelled]) -> Vec<usize> {
    let groups: std::collections::HashSet<_> = cases.iter().filter_map(|case| case.group.as_ref()).collect();
    let (mut dealt, mut of_group) = ([0; 2], HashMap::new());
    let mut deal = |good: bool| {
        dealt[usize::from(good)] += 1;
        dealt[usize::from(good)] % FOLDS
    };
    let fold = |case: &'_ Labelled| match case.group.clone().filter(|_| groups.len() >= FOLDS) {
        Some(group) => *of_group.entry(group).or_insert_with(|| deal(case.good)),
        None => deal(case.good),
    };
    cases.iter().map(fold).collect()
}

pub(super) fn recommend(check: &str, cases: &[Labelled], max_false_alarms: f64) -> Result<Recommendation> {
    let min_score = best(&cases.iter().collect::<Vec<_>>(), max_false_alarms).ok_or_else(|| {
        let fewest = 100.0 * confusion(cases, 1.0 / f64::from(STEPS)).false_alarms();
        Error::new(format!("no `min_score` keeps the false alarms of `{check}` that low: the fewest is {fewest:.1}%"))
            .with_help("raise --max-false-alarms, or give the flagged cases `allow` or `synonyms`")
    })?;
    let folds = folds(cases);
    let thresholds: Vec<f64> = (0..FOLDS)
        .map(|held_out| {
            let training: Vec<_> =
                cases.iter().zip(&folds).filter(|&(_, &fold)| fold != held_out).map(|(case, _)| case).collect();
            best(&training, max_false_alarms).unwrap_or(1.0 / f64::from(STEPS))
        })
        .collect();
    let cross_validated = Confusion::of(cases.iter().zip(folds).map(|(case, fold)| verdict(case, thresholds[fold])));
    Ok(Recommendation { min_score, cross_validated })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(good: bool, score: f64, group: Option<usize>) -> Labelled {
        let (id, file, message) = Default::default();
        let group = group.map(|group| group.to_string());
        Labelled { id, file, line: 1, good, score, message, passed: score >= 0.5, inconclusive: false, group }
    }

    #[test]
    fn the_threshold_lies_midway_between_the_labels() {
        let cases: Vec<_> = (0..10).map(|at| case(at < 5, if at < 5 { 0.8 } else { 0.2 }, None)).collect();
        assert!((recommend("c", &cases, 1.0).unwrap().min_score - 0.5).abs() < 0.02);
    }

    #[test]
    fn a_case_is_judged_at_a_threshold_that_was_chosen_without_it() {
        let scores = [0.9, 0.9, 0.9, 0.9, 0.3, 0.1, 0.1, 0.1, 0.1, 0.1];
        let cases: Vec<_> = scores.iter().zip(0..).map(|(&score, at)| case(at < 5, score, None)).collect();
        let Recommendation { min_score, cross_validated } = recommend("c", &cases, 1.0).unwrap();
        assert!(min_score < 0.3);
        assert_eq!((cross_validated.good_flagged, cross_validated.bad_passed), (1, 0));
    }

    #[test]
    fn groups_share_a_fold_if_there_is_one_for_each() {
        let dealt =
            |groups: usize| folds(&(0..10).map(|at| case(true, 1.0, Some(at * groups / 10))).collect::<Vec<_>>());
        assert_eq!(dealt(5), [1, 1, 2, 2, 3, 3, 4, 4, 0, 0]);
        assert_eq!(dealt(2), [1, 2, 3, 4, 0, 1, 2, 3, 4, 0]);
    }

    #[test]
    fn a_limit_that_cannot_be_kept_names_the_fewest_false_alarms() {
        let cases: Vec<_> = (0..10).map(|at| case(at < 5, if at == 0 { 0.0 } else { 0.5 }, None)).collect();
        assert!(recommend("c", &cases, 0.1).unwrap_err().message().ends_with("the fewest is 20.0%"));
    }
}
