//! How scores moved between two runs of the same tests.

use std::collections::BTreeMap;

use serde::Serialize;

use super::entry::Score;
use crate::metrics::percentile;

const RESAMPLES: usize = 1000;

/// How one check's scores moved over the tests that both runs have.
#[derive(Debug, Serialize)]
pub(crate) struct Drift {
    pub check: String,
    pub pairs: usize,
    pub mean_difference: f64,
    /// A seeded bootstrap's 95% interval.
    pub interval: [f64; 2],
    /// 1 if a rise is for the better, and otherwise -1.
    #[serde(skip)]
    pub direction: f64,
}

/// By the name of a check, its direction and the differences so far.
#[derive(Default)]
pub(super) struct Differences(BTreeMap<String, (f64, Vec<f64>)>);

impl Differences {
    pub fn add(&mut self, old: &Score, new: &Score) {
        self.0.entry(old.name()).or_insert((old.direction(), Vec::new())).1.push(new.score - old.score);
    }

    pub fn drifts(self) -> Vec<Drift> {
        self.0.into_iter().map(|(check, (direction, differences))| Drift::of(check, direction, &differences)).collect()
    }
}

impl Drift {
    /// `differences` must not be empty.
    pub(super) fn of(check: String, direction: f64, differences: &[f64]) -> Self {
        let mean_difference = differences.iter().sum::<f64>() / differences.len() as f64;
        Self { check, pairs: differences.len(), mean_difference, interval: interval(differences), direction }
    }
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
