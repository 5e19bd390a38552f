//! An entailment model's opinion of a claim, combined with what the words show.

use std::sync::LazyLock;

use super::{Assessment, premise::premise};
use crate::{text::lists, types::Entailment};

/// Beyond these odds the model's certainty says nothing more.
const SUREST: f32 = 8.0;

/// What the fitted weights combine, as in `entailment.txt`: the doubt of the words, and two log-odds of the model.
pub(crate) const INPUTS: [&str; 3] = ["words", "not_entailed", "contradicted"];

/// What the model made of a claim.
pub(crate) struct EntailmentOdds {
    pub inputs: [f32; INPUTS.len()],
    /// The model's probability that the evidence says otherwise.
    pub contradicted: f32,
    /// Its probability that the evidence does not say so.
    pub not_entailed: f32,
}

impl EntailmentOdds {
    /// The premise and the hypothesis. `None` where the words leave no doubt either way, or are no sentence alone.
    pub fn pair(assessment: &Assessment) -> Option<(String, String)> {
        let (alignment, is_copied) = (&assessment.alignment, assessment.words.is_empty());
        let is_readable = alignment.claim.stands_alone() && !alignment.claim.is_excused();
        if is_copied || assessment.sure().next().is_some() || !is_readable || alignment.evidence.units.is_empty() {
            return None;
        }
        Some((premise(alignment), alignment.claim.text()))
    }

    pub fn of(assessment: &Assessment, logits: Entailment) -> Self {
        let Entailment { entailed, neutral, contradicted } = logits;
        let odds = [
            (neutral - entailed).exp() + (contradicted - entailed).exp(),
            1.0 / ((entailed - contradicted).exp() + (neutral - contradicted).exp()),
        ];
        let [not_entailed, contradicted] = odds.map(|odds| 1.0 - 1.0 / (1.0 + odds));
        let log_odds = odds.map(|odds| odds.ln().clamp(-SUREST, SUREST) / SUREST);
        let inputs = [assessment.fitted_doubt(), log_odds[0], log_odds[1]];
        Self { inputs, contradicted, not_entailed }
    }

    /// The log-odds that the claim is unsupported, by the weights under `section`.
    pub fn doubt(&self, section: &str) -> f32 {
        static WEIGHTS: LazyLock<Vec<(&str, f64, &str)>> =
            LazyLock::new(|| lists::numbered(include_str!("entailment.txt")).collect());
        let input = |name| match name {
            "bias" => 1.0,
            _ => self.inputs[INPUTS.iter().position(|known| *known == name).expect("a known input")],
        };
        WEIGHTS.iter().filter(|entry| entry.0 == section).map(|&(_, weight, name)| weight as f32 * input(name)).sum()
    }
}
