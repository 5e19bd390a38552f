//! What the fitted model is told about each word of a claim.
//!
//! Every feature is added by name and in a fixed order, so the code here is their only list.

mod claim;
mod word;

use super::{
    Alignment, Conflict, Presence,
    surroundings::{Qualities, Surroundings},
    tiling::Tiling,
    usage::Usage,
    vectors::Vector,
};
use crate::text::{Class, Kind, Thesaurus};

/// The value of a feature that does not apply.
const ABSENT: f32 = -1.0;

#[derive(Default)]
pub(crate) struct Features {
    pub values: Vec<f32>,
    /// Kept only if it starts as `Some`.
    pub names: Option<Vec<&'static str>>,
}

impl Features {
    fn add(&mut self, name: &'static str, value: f32) {
        if let Some(names) = self.names.as_mut().filter(|names| names.len() == self.values.len()) {
            names.push(name);
        }
        self.values.push(value);
    }

    fn flag(&mut self, name: &'static str, holds: bool) {
        self.add(name, f32::from(holds));
    }

    fn count(&mut self, name: &'static str, count: usize) {
        self.add(name, count as f32);
    }

    fn maybe(&mut self, name: &'static str, value: Option<f32>) {
        self.add(name, value.unwrap_or(ABSENT));
    }
}

/// What the features of a claim's words are read from.
struct Measured<'a> {
    alignment: &'a Alignment<'a>,
    conflicts: &'a [Conflict],
    surroundings: Surroundings<'a>,
    /// For each term, how much its absence from the context tells. It is 0 for one that is there.
    novelty: Vec<f32>,
    /// For each term that the context lacks, the likeness of the nearest word that it has.
    nearest: Vec<Option<f32>>,
    displaced: Vec<bool>,
    qualities: Vec<Qualities>,
}

/// Calls `each` with the position and the features of every word that could be at fault.
pub(super) fn of_words(
    alignment: &Alignment,
    conflicts: &[Conflict],
    tiling: Option<&Tiling>,
    is_rewrite: bool,
    features: &mut Features,
    mut each: impl FnMut(usize, &Features),
) {
    let terms = &alignment.claim.terms;
    let is_lacking = |at: usize| alignment.found[at] <= Presence::Related;
    let nearest = (0..terms.len()).map(|at| {
        let vector = Vector::of(terms[at].key()).filter(|_| is_lacking(at))?;
        alignment.evidence.vectors().iter().map(|&other| vector.likeness(other)).reduce(f32::max)
    });
    let novelty = (0..terms.len()).map(|at| match alignment.found[at] {
        Presence::Nowhere if terms[at].kind == Kind::Content => Usage::of(terms[at].key()).suspicion(),
        Presence::Nowhere => terms[at].weight(),
        Presence::Asked | Presence::Related => 0.3 * Usage::of(terms[at].key()).suspicion(),
        _ => 0.0,
    });
    let measured = Measured {
        alignment,
        conflicts,
        surroundings: Surroundings::of(alignment),
        novelty: novelty.collect(),
        nearest: nearest.collect(),
        qualities: terms.iter().map(Qualities::of).collect(),
        displaced: tiling.map_or_else(|| vec![false; terms.len()], Tiling::displaced),
    };
    features.values.clear();
    claim::add(features, &measured, tiling);
    let shared = features.values.len();
    let is_disputed = |at: usize| conflicts.iter().any(|conflict| conflict.span.overlaps(terms[at].span));
    let could_be_wrong = |&at: &usize| {
        let term = &terms[at];
        let qualifies =
            term.kind == Kind::Negator || term.is(Class::Qualifier) || Thesaurus::qualifier(term.key()).is_some();
        let is_named = || !term.is_punctuation() && conflicts.iter().any(|conflict| conflict.span == term.span);
        term.is_fact_word() || (qualifies && !term.is_excused) || is_named()
    };
    // The first word always answers for what the whole claim shows. In a rewrite, any word may have been moved.
    for (rank, at) in (0..alignment.claim.stated).filter(could_be_wrong).enumerate() {
        if rank == 0 || is_rewrite || is_disputed(at) || !measured.is_copied(at) {
            features.values.truncate(shared);
            word::add(features, &measured, at);
            each(at, features);
        }
    }
}

impl Measured<'_> {
    /// Whether the evidence has the word in this place, in the same sense and beside the same word. A third of the words
    /// of an answer are so, and scoring them would find nothing.
    fn is_copied(&self, at: usize) -> bool {
        let (alignment, facts) = (self.alignment, &self.surroundings.facts);
        let (terms, rank) = (&alignment.claim.terms, facts.partition_point(|&fact| fact < at));
        let mut neighbours = rank.checked_sub(1).into_iter().chain([rank + 1]).filter_map(|rank| facts.get(rank));
        terms[at].kind == Kind::Content
            && alignment.found[at] == Presence::Here
            && !self.displaced[at]
            && neighbours.any(|&other| alignment.evidence.has_pair(terms[other].key(), terms[at].key()))
            && alignment.mentions_of(at).all(|other| other.negated == terms[at].negated)
    }
}
