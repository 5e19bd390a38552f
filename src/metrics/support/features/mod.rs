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
    for (at, term) in terms.iter().enumerate().take(alignment.claim.stated) {
        let qualifies =
            term.kind == Kind::Negator || term.is(Class::Qualifier) || Thesaurus::qualifier(term.key()).is_some();
        let is_disputed = || !term.is_punctuation() && conflicts.iter().any(|conflict| conflict.span == term.span);
        if term.is_fact_word() || (qualifies && !term.is_excused) || is_disputed() {
            features.values.truncate(shared);
            word::add(features, &measured, at);
            each(at, features);
        }
    }
}
