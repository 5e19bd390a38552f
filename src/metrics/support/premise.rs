//! Picks the few sentences of a context that a model should read a claim against.

use super::{Alignment, Evidence};

/// Bytes for the sentences that cover the claim, and the size up to which others are added. The model's time grows
/// with the length.
const MOST: usize = 1000;
const ENOUGH: usize = 450;
const MOST_COVERING: usize = 4;
/// Only so many of the sentences that hold a word are weighed, and so many stand in where none does.
const FIRST: usize = 32;

/// The evidence for a claim, in the order it was written.
pub(super) fn premise(alignment: &Alignment) -> String {
    let (evidence, covering) = (alignment.evidence, covering(alignment));
    let needed = covering.iter().map(|&id| (id, MOST));
    let (mut chosen, mut spent) = (Vec::new(), 0);
    for (id, budget) in needed.chain(helpful(alignment, &covering).into_iter().map(|id| (id, ENOUGH))) {
        let length = evidence.units[id].sentence.shown.len();
        if !chosen.contains(&id) && (chosen.is_empty() || spent + length <= budget) {
            chosen.push(id);
            spent += length;
        }
    }
    chosen.sort_unstable();
    let units = chosen.into_iter().map(|id| evidence.units[id]);
    let mut sentences: Vec<_> =
        units.map(|unit| unit.document.spelt(&unit.sentence.terms, unit.sentence.span, &[])).collect();
    sentences.dedup();
    sentences.join(" ")
}

/// Enough sentences to hold every word of the claim that the context has, up to a few.
fn covering(alignment: &Alignment) -> Vec<usize> {
    let mut covering: Vec<usize> = alignment.best.into_iter().collect();
    while let Some(id) = covers_most_of_the_rest(alignment, &covering).filter(|_| covering.len() < MOST_COVERING) {
        covering.push(id);
    }
    covering
}

/// What those refer to, the next best, and their neighbours.
fn helpful(alignment: &Alignment, covering: &[usize]) -> Vec<usize> {
    let evidence = alignment.evidence;
    let topics = covering.iter().flat_map(|&id| evidence.units[id].topics());
    let ranked = |rank: usize| alignment.clauses.iter().filter_map(move |clause| clause.candidates.get(rank).copied());
    let around = covering.iter().flat_map(|&id| neighbours(evidence, id));
    let rest = (2..8).flat_map(ranked).chain(0..evidence.units.len().min(FIRST));
    topics.chain((0..2).flat_map(ranked)).chain(around).chain(rest).collect()
}

fn covers_most_of_the_rest(alignment: &Alignment, chosen: &[usize]) -> Option<usize> {
    let terms = &alignment.claim.terms;
    let lacking: Vec<usize> = (0..alignment.matches.len())
        .filter(|&at| terms[at].is_fact_word() && !chosen.iter().any(|&id| alignment.covers(at, id)))
        .collect();
    let gain = |id: usize| -> f32 {
        lacking.iter().filter(|&&at| alignment.covers(at, id)).map(|&at| terms[at].weight()).sum()
    };
    let matches = lacking.iter().map(|&at| &alignment.matches[at]);
    let holders = matches.flat_map(|matches| matches.units.iter().chain(&matches.reworded).take(FIRST));
    holders.map(|&id| id as usize).max_by(|&a, &b| gain(a).total_cmp(&gain(b)).then(b.cmp(&a)))
}

fn neighbours<'e>(evidence: &'e Evidence, id: usize) -> impl Iterator<Item = usize> + 'e {
    let around = id.checked_sub(1).into_iter().chain([id + 1]);
    around.filter(move |&other| other < evidence.units.len() && evidence.is_near(id, other))
}
