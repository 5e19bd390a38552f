//! How well a set of passages supports a claim, and which words are to blame where it does not.
//!
//! A claim is [aligned](alignment) with its evidence. [`conflicts`] looks for outright disagreement, and [`signals`]
//! measures everything softer, which the fitted [`weights`] turn into a doubt. [`entailment`] adds a model's opinion.

mod alignment;
mod claim;
mod conflicts;
pub(crate) mod entailment;
mod evidence;
mod premise;
mod signals;
mod tiling;
mod weights;

pub(crate) use alignment::{Alignment, Presence};
pub(crate) use claim::Claim;
pub(crate) use conflicts::{Conflict, Dispute};
pub(crate) use evidence::{Evidence, Synonyms};
pub(crate) use signals::{Signal, Signals};
pub(crate) use weights::Weights;

use crate::types::Span;

/// Everything that is known about one claim.
pub(crate) struct Assessment<'a> {
    pub alignment: Alignment<'a>,
    pub conflicts: Vec<Conflict>,
    pub signals: Signals,
}

impl<'a> Assessment<'a> {
    pub fn of(claim: Claim<'a>, evidence: &'a Evidence<'a>) -> Self {
        Self::new(claim, evidence, false)
    }

    /// For a sentence of a rewrite against the original, or the other way round.
    pub fn of_rewrite(claim: Claim<'a>, evidence: &'a Evidence<'a>) -> Self {
        Self::new(claim, evidence, true)
    }

    pub fn new(claim: Claim<'a>, evidence: &'a Evidence<'a>, is_rewrite: bool) -> Self {
        let alignment = Alignment::of(claim, evidence);
        if alignment.verbatim {
            return Self { alignment, conflicts: Vec::new(), signals: Signals::default() };
        }
        let conflicts = conflicts::find(&alignment, is_rewrite);
        let signals = Signals::of(&alignment, &conflicts);
        Self { alignment, conflicts, signals }
    }

    /// Whether the fault is words that are missing, and not their order.
    pub fn lacks_words(&self) -> bool {
        self.alignment.found.iter().any(|&found| found <= Presence::Related)
    }

    /// The conflicts that are worth naming once the claim has failed for the sum of its signals.
    pub fn likely(&self) -> impl Iterator<Item = &Conflict> {
        self.conflicts.iter().filter(|conflict| !conflict.decisive && conflict.closeness >= 0.7)
    }

    /// Every word is where it should be, and nothing disagrees.
    pub fn is_flawless(&self) -> bool {
        self.alignment.verbatim
            || (self.conflicts.is_empty()
                && !self.signals.is_disordered()
                && self.alignment.found.iter().all(|&found| found == Presence::Here))
    }

    /// The words to blame where the claim is unsupported: those that are found worst, with neighbours run together.
    pub fn weakest_words(&self) -> Vec<Span> {
        let (claim, found) = (&self.alignment.claim, &self.alignment.found);
        let worst = found.iter().copied().min().unwrap_or(Presence::Here).max(Presence::Asked);
        let telling: Vec<_> =
            claim.terms.iter().zip(found).take(claim.stated).filter(|(term, _)| term.is_fact_word()).collect();
        let is_weak = |index: usize| *telling[index].1 <= worst && worst < Presence::Here;
        let mut weak: Vec<usize> = (0..telling.len()).filter(|&index| is_weak(index)).collect();
        // Where most of a claim is missing, the few words that are found are there by chance.
        let is_invented = weak.len() * 2 > telling.len();
        let heaviest = weak.iter().map(|&index| telling[index].0.weight()).fold(0.0, f32::max);
        weak.retain(|&index| is_invented || telling[index].0.weight() >= 0.4 * heaviest);
        let reach = if is_invented { telling.len() } else { 2 };
        let runs = weak.chunk_by(|&a, &b| b - a <= reach && telling[a].0.label == telling[b].0.label);
        let mut spans: Vec<Span> =
            runs.map(|run| telling[run[0]].0.span.join(telling[run[run.len() - 1]].0.span)).collect();
        spans.dedup();
        spans
    }

    /// The conflicts that settle the verdict whatever else is measured.
    pub fn decisive(&self) -> impl Iterator<Item = &Conflict> {
        self.conflicts.iter().filter(|conflict| conflict.decisive)
    }
}
