//! How much of a claim each sentence of the evidence covers.

use std::ops::Range;

use super::{
    Alignment, Evidence,
    alignment::{Matches, TOO_COMMON},
};
use crate::text::{Kind, Term};

const SYNONYM_SHARE: f32 = 0.7;
const TOPIC_SHARE: f32 = 0.4;
/// The sentences of a word that is in more than so many are tried only if one of them could still be the best.
const COMMON: usize = 64;

/// Each word with its pull. Rare words count for more, and so do words that few units have.
pub(super) struct Coverage<'a> {
    evidence: &'a Evidence<'a>,
    claimed: Vec<(f32, &'a Matches<'a>)>,
    topic: Vec<(f32, &'a Matches<'a>)>,
}

fn pull(term: &Term, matches: &Matches) -> f32 {
    // The value is what is in question, so the words around it should choose the sentence.
    let weight = if term.kind == Kind::Value { 0.5 * term.weight() } else { 0.3 + term.weight() };
    weight * (0.5 + 0.5 / matches.units.len().max(1) as f32)
}

fn holders(matches: &Matches) -> impl Iterator<Item = u32> {
    matches.units.iter().take(TOO_COMMON).chain(matches.reworded.iter().take(TOO_COMMON)).copied()
}

impl<'a> Coverage<'a> {
    pub fn of(alignment: &'a Alignment, terms: Range<usize>, with_topic: bool) -> Self {
        let claim = &alignment.claim;
        let claimed =
            claim.terms[terms.clone()].iter().zip(&alignment.matches[terms]).filter(|(term, _)| term.is_fact_word());
        let topic = claim.topic.iter().zip(&alignment.topic_matches).filter(|_| with_topic);
        Self {
            evidence: alignment.evidence,
            claimed: claimed.map(|(term, matches)| (pull(term, matches), matches)).collect(),
            topic: topic.map(|(term, matches)| (pull(term, matches) * TOPIC_SHARE, matches)).collect(),
        }
    }

    /// The units that have a word of the claim, each with its score.
    pub fn scores(&self) -> Vec<(usize, f32)> {
        let count = |matches: &Matches| matches.units.len() + matches.reworded.len();
        let (mut common, rare): (Vec<_>, Vec<_>) =
            self.claimed.iter().partition(|(_, matches)| count(matches) > COMMON);
        let mut scores = Vec::new();
        self.add(rare.iter().flat_map(|&&(_, matches)| holders(matches)).collect(), &mut scores);
        common.sort_by_key(|(_, matches)| count(matches));
        for (index, (_, matches)) in common.iter().enumerate() {
            // A unit that has not been tried has none of the rarer words.
            let most: f32 = common[index..].iter().copied().chain(&self.topic).map(|(pull, _)| pull).sum();
            if scores.iter().any(|&(_, score)| score >= most) {
                break;
            }
            self.add(holders(matches).collect(), &mut scores);
        }
        scores
    }

    /// `scores` is sorted by unit, and stays so.
    fn add(&self, mut units: Vec<u32>, scores: &mut Vec<(usize, f32)>) {
        units.sort_unstable();
        units.dedup();
        units.retain(|&id| scores.binary_search_by_key(&(id as usize), |&(id, _)| id).is_err());
        scores.extend(units.into_iter().map(|id| (id as usize, self.score(id as usize))));
        scores.sort_by_key(|&(id, _)| id);
    }

    pub fn score(&self, id: usize) -> f32 {
        let unit = self.evidence.units[id];
        let in_topics = |matches: &Matches| unit.topics().any(|topic| matches.is_in(topic));
        let (mut own, mut above) = (0.0, 0.0);
        for &(pull, matches) in &self.claimed {
            if matches.is_in(id) {
                own += pull;
                continue;
            }
            own += if matches.is_reworded_in(id) { pull * SYNONYM_SHARE } else { 0.0 };
            above += if in_topics(matches) { pull * SYNONYM_SHARE } else { 0.0 };
        }
        let topic: f32 = self
            .topic
            .iter()
            .filter(|(_, matches)| matches.is_in(id) || in_topics(matches))
            .map(|(pull, _)| pull)
            .sum();
        // Of two sentences that cover the claim alike, the shorter is more about it.
        (own + above + topic) * (1.0 - 0.0005 * unit.sentence.terms.len().min(100) as f32)
    }
}
