//! Did this change make it worse?

use std::collections::HashMap;

use super::{
    Baseline, Drift, Record, Standing,
    baseline::Paired,
    drift::Differences,
    entry::{Entry, Score},
};
use crate::engine::Status;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub max_new_failures: usize,
    pub tolerance: f64,
}

#[derive(Debug, Default)]
pub(crate) struct Comparison {
    /// How many tests could not be compared.
    errored: usize,
    /// What got worse by more than its limit.
    pub regressions: Vec<String>,
    newly_failing: Vec<String>,
    worsened: Vec<String>,
    newly_abstaining: Vec<String>,
    newly_xfailed: Vec<String>,
    pub known: Vec<String>,
    fixed: Vec<String>,
    vanished: Vec<String>,
    newly_skipped: Vec<String>,
    most_moved: Vec<String>,
    loosened: Vec<String>,
    pub checks: Vec<Drift>,
    notes: Vec<String>,
}

const MOST_MOVED: usize = 5;
const SLACK: f64 = 1e-9;

impl Comparison {
    pub fn of(record: &Record, baseline: &Baseline, limits: Limits) -> Self {
        let (errored, vanished) = (record.summary().errored, baseline.vanished(record));
        let mut comparison = Self { errored, vanished, notes: baseline.notes(), ..Self::default() };
        let (mut differences, mut moves) = (Differences::default(), Vec::new());
        let mut known_left = HashMap::new();
        for case in &record.cases {
            let Paired { now, before, mut standing } = baseline.pair(case);
            // A test that has come to hold what a known failure does is a further failure.
            if let Some((key, count)) =
                before.filter(|_| standing == Standing::KnownFailure).and_then(|before| baseline.failures_like(before))
            {
                let left = known_left.entry(key).or_insert(count);
                left.checked_sub(1).map_or_else(|| standing = Standing::NewFailure, |less| *left = less);
            }
            comparison.sort(&case.id, standing);
            let Some(before) = before.filter(|_| !matches!(case.status, Status::Skipped | Status::Errored)) else {
                continue;
            };
            comparison.loosened.extend(loosening(before, &now).map(|how| format!("{}: {how}", case.id)));
            // A perturbation's scores are meant to be bad.
            for (old, new) in before.paired_with(&now).into_iter().filter(|_| case.observed.is_none()) {
                let Some(new) = new.filter(|new| is_comparable(old, new, baseline)) else { continue };
                differences.add(old, new);
                let distance = (new.score - old.score).abs();
                if distance > 0.005 {
                    moves.push((distance, format!("{}: {} {:.2} to {:.2}", case.id, old.name(), old.score, new.score)));
                }
            }
        }
        moves.sort_by(|a, b| b.0.total_cmp(&a.0));
        comparison.most_moved = moves.into_iter().take(MOST_MOVED).map(|(_, what)| what).collect();
        comparison.checks = differences.drifts();
        comparison.regressions = comparison.beyond(limits);
        comparison
    }

    fn sort(&mut self, id: &str, standing: Standing) {
        let list = match standing {
            Standing::Unchanged => return,
            Standing::Worsened(how) => return self.worsened.push(format!("{id}: {how}")),
            Standing::KnownFailure => &mut self.known,
            Standing::NewFailure => &mut self.newly_failing,
            Standing::NewAbstention => &mut self.newly_abstaining,
            Standing::NewXfail => &mut self.newly_xfailed,
            Standing::NewlySkipped => &mut self.newly_skipped,
            Standing::Fixed => &mut self.fixed,
        };
        list.push(id.to_owned());
    }

    /// These count together against `--max-new-failures`.
    fn new_faults(&self) -> [(&'static str, &[String]); 4] {
        [
            ("newly failing", &self.newly_failing),
            ("failing in a new way", &self.worsened),
            ("newly abstaining", &self.newly_abstaining),
            ("newly failing under xfail", &self.newly_xfailed),
        ]
    }

    fn unchecked(&self) -> [(&'static str, &[String]); 2] {
        [("vanished", &self.vanished), ("newly skipped", &self.newly_skipped)]
    }

    fn beyond(&self, Limits { max_new_failures, tolerance }: Limits) -> Vec<String> {
        let are_too_many = self.new_faults().iter().map(|(_, list)| list.len()).sum::<usize>() > max_new_failures;
        let lists = self.new_faults().into_iter().filter(|_| are_too_many).chain(self.unchecked());
        let counts = lists.filter(|(_, list)| !list.is_empty()).map(|(what, list)| format!("{} {what}", list.len()));
        let fallen = self.checks.iter().filter(|drift| -drift.direction * drift.mean_difference > tolerance + SLACK);
        let falls = fallen.map(|Drift { check, mean_difference, .. }| {
            format!(
                "the mean score of {check} got worse by {:.3}, over the tolerance of {tolerance}",
                mean_difference.abs()
            )
        });
        counts.chain(falls).collect()
    }

    /// Each list that has anything in it, with its title.
    pub fn lists(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        let others: [(_, &[String]); 5] = [
            ("fixed", &self.fixed),
            ("most moved", &self.most_moved),
            ("expectations loosened or changed", &self.loosened),
            ("known failures", &self.known),
            ("notes", &self.notes),
        ];
        self.new_faults().into_iter().chain(self.unchecked()).chain(others).filter(|(_, list)| !list.is_empty())
    }

    pub fn passes(&self) -> bool {
        self.regressions.is_empty() && self.errored == 0
    }

    pub fn verdict(&self) -> String {
        if self.passes() {
            "no regression".to_owned()
        } else if self.regressions.is_empty() {
            format!("not judged: {} errored", self.errored)
        } else {
            format!("REGRESSION: {}", self.regressions.join("; "))
        }
    }
}

/// How far a known false claim fails depends on its wording, so there its findings guard it and its score does not.
fn is_comparable(old: &Score, new: &Score, baseline: &Baseline) -> bool {
    !old.is_on_claims() || (baseline.is_on_same_scale() && (old.faults.is_empty() || !new.failed))
}

fn loosening(before: &Entry, now: &Entry) -> Option<String> {
    let checks = before.paired_with(now).into_iter().filter(|(old, _)| old.check != "repeats");
    let loosened = checks.filter_map(|(old, new)| match new.map(|new| old.threshold.zip(new.threshold)) {
        None => Some(format!("{} was removed or reversed", old.check)),
        Some(Some((was, is))) if (was - is) * old.direction() > 0.0 && was.max(is) <= 1.0 => {
            Some(format!("the threshold of {} was loosened from {was} to {is}", old.check))
        }
        _ => None,
    });
    let excused = (now.status == Status::Xfailed && before.status != Status::Xfailed)
        .then(|| "it is now marked xfail".to_owned());
    let changed = (before.expectations != now.expectations).then(|| "its `expect` changed".to_owned());
    loosened.chain(excused).chain(changed).next()
}
