//! Did this change make it worse?

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::{
    Baseline, FITTED_CHECKS, Record,
    baseline::{Entry, Score},
    direction,
};
use crate::{engine::Status, metrics::percentile};

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub max_new_failures: usize,
    pub tolerance: f64,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Comparison {
    /// How many tests could not be compared.
    pub errored: usize,
    /// What got worse by more than its limit.
    pub regressions: Vec<String>,
    pub newly_failing: Vec<String>,
    pub known: Vec<String>,
    pub fixed: Vec<String>,
    pub vanished: Vec<String>,
    pub newly_skipped: Vec<String>,
    pub most_moved: Vec<String>,
    pub loosened: Vec<String>,
    pub checks: Vec<Drift>,
    pub notes: Vec<String>,
}

/// How one check's scores moved over the cases that both runs have.
#[derive(Debug, Serialize)]
pub(crate) struct Drift {
    pub check: String,
    pub pairs: usize,
    pub mean_difference: f64,
    /// A seeded bootstrap's 95% interval.
    pub interval: [f64; 2],
}

const MOST_MOVED: usize = 5;
const RESAMPLES: usize = 1000;
const SLACK: f64 = 1e-9;

impl Comparison {
    pub fn of(record: &Record, baseline: &Baseline, limits: Limits) -> Self {
        let mut comparison = Self { errored: record.summary().errored, ..Self::default() };
        let (mut differences, mut moves) = (BTreeMap::<(String, bool), Vec<f64>>::new(), Vec::new());
        for case in &record.cases {
            let (before, now) = (baseline.cases.get(&case.id), Entry::of(case));
            comparison.sort(&case.id, before.map(|before| before.status), case.status);
            let Some(before) = before.filter(|_| !matches!(case.status, Status::Skipped | Status::Errored)) else {
                continue;
            };
            comparison.loosened.extend(loosening(before, &now).map(|how| format!("{}: {how}", case.id)));
            // A perturbation's scores are meant to be bad.
            for (old, new) in paired(before, &now)
                .into_iter()
                .filter_map(|(old, new)| Some((old, new?)))
                .filter(|_| case.observed.is_none())
            {
                differences.entry((old.check.clone(), old.negated)).or_default().push(new.score - old.score);
                moves.extend(((new.score - old.score).abs() > 0.005).then(|| {
                    (
                        (new.score - old.score).abs(),
                        format!("{}: {} {:.2} to {:.2}", case.id, old.check, old.score, new.score),
                    )
                }));
            }
        }
        let elsewhere = record.scope.shard.iter().flat_map(|shard| &shard.elsewhere);
        let exists: HashSet<&String> =
            record.cases.iter().map(|case| &case.id).chain(&record.scope.left_out).chain(elsewhere).collect();
        comparison.vanished = baseline.cases.keys().filter(|id| !exists.contains(id)).cloned().collect();
        moves.sort_by(|a, b| b.0.total_cmp(&a.0));
        comparison.most_moved = moves.into_iter().take(MOST_MOVED).map(|(_, what)| what).collect();
        if baseline.scoring_version != record.scope.scoring_version {
            comparison.notes.push(format!(
                "the baseline has scoring version {} and this run {}, so the mean scores of {} are not compared until it is saved again",
                baseline.scoring_version, record.scope.scoring_version, FITTED_CHECKS.join(", ")
            ));
            differences.retain(|(check, _), _| !FITTED_CHECKS.contains(&check.as_str()));
        }
        comparison.judge(differences, limits);
        comparison
    }

    fn sort(&mut self, id: &str, before: Option<Status>, now: Status) {
        let list = match (before, now) {
            (Some(Status::Failed), Status::Failed) => &mut self.known,
            (_, Status::Failed) => &mut self.newly_failing,
            (Some(Status::Failed | Status::Xfailed), Status::Passed) => &mut self.fixed,
            (Some(before), Status::Skipped) if before != Status::Skipped => &mut self.newly_skipped,
            _ => return,
        };
        list.push(id.to_owned());
    }

    fn judge(&mut self, differences: BTreeMap<(String, bool), Vec<f64>>, limits: Limits) {
        let counts = [
            (self.newly_failing.len(), limits.max_new_failures, "newly failing"),
            (self.vanished.len(), 0, "vanished"),
            (self.newly_skipped.len(), 0, "newly skipped"),
        ];
        self.regressions.extend(
            counts
                .into_iter()
                .filter(|(count, most, _)| count > most)
                .map(|(count, _, what)| format!("{count} {what}")),
        );
        for ((name, negated), differences) in differences {
            let (check, sign) =
                if negated { (format!("not {name}"), -direction(&name)) } else { (name.clone(), direction(&name)) };
            let mean_difference = differences.iter().sum::<f64>() / differences.len() as f64;
            if -sign * mean_difference > limits.tolerance + SLACK {
                self.regressions.push(format!(
                    "the mean score of {check} got worse by {:.3}, over the tolerance of {}",
                    mean_difference.abs(),
                    limits.tolerance
                ));
            }
            self.checks.push(Drift {
                check,
                pairs: differences.len(),
                mean_difference,
                interval: interval(&differences),
            });
        }
    }

    /// Each list that has anything in it, with its title.
    pub fn lists(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        let lists = [
            ("newly failing", &self.newly_failing),
            ("vanished", &self.vanished),
            ("newly skipped", &self.newly_skipped),
            ("fixed", &self.fixed),
            ("most moved", &self.most_moved),
            ("expectations loosened or changed", &self.loosened),
            ("known failures", &self.known),
            ("notes", &self.notes),
        ];
        lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(title, list)| (title, &list[..]))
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

/// Each check of `before` with its counterpart, if it still has one.
fn paired<'a>(before: &'a Entry, now: &'a Entry) -> Vec<(&'a Score, Option<&'a Score>)> {
    let mut unused: Vec<&Score> = now.checks.iter().collect();
    let mut take = |old: &Score| {
        unused.iter().position(|new| (&new.check, new.negated) == (&old.check, old.negated)).map(|at| unused.remove(at))
    };
    before.checks.iter().map(|old| (old, take(old))).collect()
}

fn loosening(before: &Entry, now: &Entry) -> Option<String> {
    let loosened =
        paired(before, now).into_iter().find_map(|(old, new)| match new.map(|new| old.threshold.zip(new.threshold)) {
            None => Some(format!("{} was removed or reversed", old.check)),
            Some(Some((was, is)))
                if (was - is) * direction(&old.check) * if old.negated { -1.0 } else { 1.0 } > 0.0
                    && was.max(is) <= 1.0 =>
            {
                Some(format!("the threshold of {} was loosened from {was} to {is}", old.check))
            }
            _ => None,
        });
    let excused = (now.status == Status::Xfailed && before.status != Status::Xfailed)
        .then(|| "it is now marked xfail".to_owned());
    loosened
        .or(excused)
        .or_else(|| (before.expectations != now.expectations).then(|| "its `expect` changed".to_owned()))
}

fn interval(differences: &[f64]) -> [f64; 2] {
    if differences.iter().all(|&difference| difference == differences[0]) {
        return [differences[0]; 2];
    }
    let mut random = fastrand::Rng::with_seed(1);
    let mut resample = || {
        differences.iter().map(|_| differences[random.u32(..differences.len() as u32) as usize]).sum::<f64>()
            / differences.len() as f64
    };
    let mut means: Vec<f64> = (0..RESAMPLES).map(|_| resample()).collect();
    means.sort_by(f64::total_cmp);
    [0.025, 0.975].map(|share| percentile(&means, share))
}
