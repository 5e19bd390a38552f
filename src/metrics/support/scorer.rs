//! The fitted models, and how doubts become a score.
//!
//! A word's doubt is the log-odds that it is at fault. Doubts are pooled by a soft maximum, over a claim and then over a
//! text, so the worst word counts most and another bad claim always makes it worse.

use std::sync::LazyLock;

use super::forest::Forest;

pub(crate) struct Scorer {
    pub name: &'static str,
    pub(super) forest: Forest,
}

/// How much more than a sum the pooling is a maximum.
pub(crate) const SHARPNESS: f32 = 2.0;
/// The least doubt of a claim that is contradicted. It scores 0.12.
const DECISIVE_DOUBT: f32 = 2.0;

impl Scorer {
    /// For a claim against a context.
    pub fn grounded() -> &'static Self {
        static SCORER: LazyLock<Scorer> =
            LazyLock::new(|| Scorer { name: "grounded", forest: Forest::parse(include_str!("fitted/grounded.txt")) });
        &SCORER
    }

    /// For a sentence of a rewrite against the original, or the other way round.
    pub fn preserved() -> &'static Self {
        static SCORER: LazyLock<Scorer> =
            LazyLock::new(|| Scorer { name: "preserved", forest: Forest::parse(include_str!("fitted/preserved.txt")) });
        &SCORER
    }

    /// The doubt of several words or claims together. It is minus infinity for none.
    pub fn pool(doubts: impl IntoIterator<Item = f32>) -> f32 {
        (doubts.into_iter().map(Self::odds).sum::<f64>().ln() / f64::from(SHARPNESS)) as f32
    }

    pub fn decisive_doubt(conflicts: usize) -> f32 {
        DECISIVE_DOUBT + (conflicts as f32).ln()
    }

    /// From 0 to 1, rounded so that the figure shown is the figure compared.
    pub fn score(doubts: impl IntoIterator<Item = f32>) -> f64 {
        Self::score_of_odds(doubts.into_iter().map(Self::odds).sum())
    }

    /// The fewest claims, worst first, without which the rest would reach `threshold`.
    pub fn culprits(doubts: &[f32], threshold: f64) -> Vec<bool> {
        let mut order: Vec<usize> = (0..doubts.len()).collect();
        order.sort_by(|&a, &b| doubts[a].total_cmp(&doubts[b]));
        let (mut culprits, mut odds) = (vec![false; doubts.len()], 0.0);
        for index in order {
            odds += Self::odds(doubts[index]);
            culprits[index] = Self::score_of_odds(odds) < threshold;
        }
        culprits
    }

    fn odds(doubt: f32) -> f64 {
        f64::from(doubt * SHARPNESS).exp()
    }

    fn score_of_odds(odds: f64) -> f64 {
        (1e4 / (1.0 + odds.powf(1.0 / f64::from(SHARPNESS)))).round() / 1e4
    }
}
