//! The fitted weights that turn signals into a score.
//!
//! A claim's doubt is the log-odds that it is unsupported: a weighted sum of its signals. The doubts of a text
//! are pooled by a soft maximum, so the worst claim counts most, and another bad claim always makes it worse.

use std::sync::LazyLock;

use super::{Assessment, Signal};
use crate::text::lists;

pub(crate) struct Weights {
    /// Their section in the files of weights.
    pub section: &'static str,
    bias: f32,
    sharpness: f32,
    signals: [f32; Signal::NAMES.len()],
}

/// The least doubt of a claim with a decisive conflict. It scores 0.12.
const DECISIVE_DOUBT: f32 = 2.0;

impl Weights {
    /// For a claim against a context.
    pub fn grounded() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::load("grounded"));
        &WEIGHTS
    }

    /// For a sentence of a rewrite against the original, or the other way round.
    pub fn preserved() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::load("preserved"));
        &WEIGHTS
    }

    fn load(section: &'static str) -> Self {
        let mut weights = Self { section, bias: 0.0, sharpness: 1.0, signals: [0.0; Signal::NAMES.len()] };
        for (_, weight, name) in lists::numbered(include_str!("weights.txt")).filter(|entry| entry.0 == section) {
            *match name {
                "bias" => &mut weights.bias,
                "sharpness" => &mut weights.sharpness,
                _ => {
                    &mut weights.signals[Signal::NAMES.iter().position(|known| *known == name).expect("a known signal")]
                }
            } = weight as f32;
        }
        weights
    }

    /// Minus infinity for a claim with nothing wrong, so that any number of those scores 1.
    pub fn doubt(&self, assessment: &Assessment) -> f32 {
        let fitted = self.fitted(assessment);
        match assessment.decisive().count() {
            0 if assessment.is_flawless() => f32::NEG_INFINITY,
            0 => fitted,
            conflicts => fitted.max(Self::decisive_doubt(conflicts)),
        }
    }

    pub(super) fn fitted(&self, assessment: &Assessment) -> f32 {
        self.bias + self.signals.iter().zip(assessment.signals.0).map(|(weight, signal)| weight * signal).sum::<f32>()
    }

    pub fn decisive_doubt(conflicts: usize) -> f32 {
        DECISIVE_DOUBT + (conflicts as f32).ln()
    }

    /// From 0 to 1, rounded so that the figure shown is the figure compared.
    pub fn score(&self, doubts: impl IntoIterator<Item = f32>) -> f64 {
        self.score_of_odds(doubts.into_iter().map(|doubt| self.odds(doubt)).sum())
    }

    /// The fewest claims, worst first, without which the rest would reach `threshold`.
    pub fn culprits(&self, doubts: &[f32], threshold: f64) -> Vec<bool> {
        let mut order: Vec<usize> = (0..doubts.len()).collect();
        order.sort_by(|&a, &b| doubts[a].total_cmp(&doubts[b]));
        let (mut culprits, mut odds) = (vec![false; doubts.len()], 0.0);
        for index in order {
            odds += self.odds(doubts[index]);
            culprits[index] = self.score_of_odds(odds) < threshold;
        }
        culprits
    }

    fn odds(&self, doubt: f32) -> f64 {
        f64::from(doubt * self.sharpness).exp()
    }

    fn score_of_odds(&self, odds: f64) -> f64 {
        (1e4 / (1.0 + odds.powf(1.0 / f64::from(self.sharpness)))).round() / 1e4
    }
}
