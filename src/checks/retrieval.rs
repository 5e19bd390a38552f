use std::collections::HashSet;

use super::{Check, CheckResult, Finding, FindingKind, Spec, built_in, fraction, required, spec};
use crate::{
    backends::Backends,
    types::{Error, Result, Sample},
};

/// The context's ids match `relevant_ids` well enough. It needs at least one threshold.
///
/// A duplicate counts once. The score is the first of recall, precision, MRR and nDCG that has a threshold.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Retrieval {
    k: Option<usize>,
    /// In the order of `MEASURES`.
    thresholds: [Option<f64>; 4],
}

pub(crate) const MEASURES: [&str; 4] = ["recall", "precision", "mrr", "ndcg"];

pub(super) const SPEC: Spec = spec!(Retrieval, "retrieval", "The context's ids match `relevant_ids` well enough.", {
    k: Count = "How many of the first passages count: all.",
    min_recall: Fraction = "The share of relevant ids that were found.",
    min_precision: Fraction = "The share of the passages that are relevant.",
    min_mrr: Fraction = "One over the rank of the first relevant passage.",
    min_ndcg: Fraction = "Normalised discounted cumulative gain.",
}, then: Retrieval::validate);

impl Retrieval {
    /// With no threshold yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts only the first `k` distinct passages.
    pub fn k(self, k: usize) -> Self {
        Self { k: Some(k), ..self }
    }

    /// The share of relevant ids that must be found.
    pub fn min_recall(self, min: f64) -> Self {
        self.with_threshold(0, min)
    }

    /// The share of the passages that must be relevant.
    pub fn min_precision(self, min: f64) -> Self {
        self.with_threshold(1, min)
    }

    /// The least reciprocal rank of the first relevant passage.
    pub fn min_mrr(self, min: f64) -> Self {
        self.with_threshold(2, min)
    }

    /// The least nDCG, with every relevant passage worth the same.
    pub fn min_ndcg(self, min: f64) -> Self {
        self.with_threshold(3, min)
    }

    fn with_threshold(mut self, measure: usize, min: f64) -> Self {
        self.thresholds[measure] = Some(min);
        self
    }

    fn validate(&self) -> Result<()> {
        required(&SPEC, self.thresholds.into_iter().flatten().next())?;
        self.thresholds
            .into_iter()
            .zip(MEASURES)
            .try_for_each(|(min, name)| fraction(&format!("min_{name}"), min.unwrap_or(0.0)).map(drop))?;
        if self.k == Some(0) { Err(Error::new("`k` must be 1 or more")) } else { Ok(()) }
    }
}

impl Check for Retrieval {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        self.validate()?;
        let relevant: HashSet<&str> = sample.relevant_ids()?.iter().map(String::as_str).collect();
        if relevant.is_empty() {
            return Err(Error::new("`relevant_ids` is empty, so there is nothing to find"));
        }
        let ids = sample
            .context()?
            .iter()
            .map(|passage| passage.id().ok_or_else(|| Error::new("`retrieval` needs an `id` on every passage")));
        let (mut ranked, mut seen) = (ids.collect::<Result<Vec<_>>>()?, HashSet::new());
        ranked.retain(|id| seen.insert(*id));
        ranked.truncate(self.k.unwrap_or(usize::MAX));
        let hits: Vec<usize> = (0..ranked.len()).filter(|&rank| relevant.contains(ranked[rank])).collect();
        let gain = |rank: usize| 1.0 / (rank as f64 + 2.0).log2();
        let ideal: f64 = (0..relevant.len().min(self.k.unwrap_or(usize::MAX))).map(gain).sum();
        let mrr = hits.first().map_or(0.0, |&rank| 1.0 / (rank + 1) as f64);
        let ndcg = hits.iter().fold(0.0, |sum, &rank| sum + gain(rank)) / ideal;
        let values =
            [hits.len() as f64 / relevant.len() as f64, hits.len() as f64 / ranked.len().max(1) as f64, mrr, ndcg];
        let judged: Vec<(&str, f64, f64)> =
            (0..4).filter_map(|at| Some((MEASURES[at], values[at], self.thresholds[at]?))).collect();
        let told: Vec<String> = judged
            .iter()
            .map(|(name, value, min)| {
                format!(
                    "{name} is {value:.2}{}",
                    if value < min { format!(" and needs {min:.2}") } else { String::new() }
                )
            })
            .collect();
        let result = CheckResult::new(
            SPEC.name,
            judged.iter().all(|(_, value, min)| value >= min),
            judged[0].1,
            format!("{}, for [{}]", told.join(", "), ranked.join(", ")),
        );
        let missing = sample
            .relevant_ids()?
            .iter()
            .filter(|id| !ranked.contains(&id.as_str()))
            .map(|id| Finding::about(FindingKind::Missing, "not retrieved", id));
        Ok(result
            .with_threshold(judged[0].2)
            .hiding_score()
            .with_values(MEASURES.into_iter().zip(values).collect())
            .explained_by(missing.collect()))
    }
}
