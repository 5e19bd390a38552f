use serde::Serialize;

/// A summary of a batch of scores. Percentiles are interpolated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    /// How many there are.
    pub count: usize,
    /// The mean.
    pub mean: f64,
    /// The population standard deviation.
    pub std: f64,
    /// The least.
    pub min: f64,
    /// The greatest.
    pub max: f64,
    /// The lower quartile.
    pub p25: f64,
    /// The median.
    pub p50: f64,
    /// The upper quartile.
    pub p75: f64,
    /// The 95th percentile.
    pub p95: f64,
}

impl Statistics {
    /// `None` if there is no score, or one is not a finite number.
    pub fn of(scores: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut sorted: Vec<f64> =
            scores.into_iter().map(|score| score.is_finite().then_some(score)).collect::<Option<_>>()?;
        sorted.sort_by(f64::total_cmp);
        let (&min, &max, count) = (sorted.first()?, sorted.last()?, sorted.len());
        let mean = sorted.iter().sum::<f64>() / count as f64;
        let std = (sorted.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count as f64).sqrt();
        let [p25, p50, p75, p95] = [0.25, 0.5, 0.75, 0.95].map(|share| percentile(&sorted, share));
        Some(Self { count, mean, std, min, max, p25, p50, p75, p95 })
    }
}

/// `sorted` must not be empty.
pub(crate) fn percentile(sorted: &[f64], share: f64) -> f64 {
    let rank = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[rank.floor() as usize], sorted[rank.ceil() as usize]);
    below + (above - below) * rank.fract()
}
