//! Picks the few sentences of a context that a model should read a claim against.

use rustc_hash::FxHashMap;

use super::{Alignment, Presence, alignment::matches, coverage::Coverage};
use crate::text::{Form, Term};

/// How many bytes of evidence a premise may have. The model's time grows with them.
struct Budget {
    /// For the sentences that hold the claim's words.
    covering: usize,
    /// Up to this, the next most relevant are added.
    filled: usize,
}

impl Budget {
    /// A long claim tends to sum up many sentences, and looks unsupported beside a few of them.
    fn for_claim(bytes: usize) -> Self {
        let filled = (5 * bytes).saturating_sub(200).clamp(400, 1100);
        Self { covering: filled + 300, filled }
    }
}

const MOST_COVERING: usize = 7;
/// Only so many of the sentences that hold a word are weighed, and so many stand in where none does.
const FIRST: usize = 48;
/// What a word of the query, and being beside a covering sentence or in its record, add to a sentence's relevance.
const QUERY_SHARE: f32 = 0.3;
const NEIGHBOUR_BONUS: f32 = 0.9;
const GROUP_BONUS: f32 = 0.4;

/// The evidence for a claim, in the order it was written.
pub(super) fn premise(alignment: &Alignment) -> String {
    let (evidence, claim, covering) = (alignment.evidence, &alignment.claim, covering(alignment));
    let budget = Budget::for_claim(claim.span.len());
    let with_addresses = claim.terms.iter().any(|term| term.is_long_address(claim.document));
    let text = |id: usize, before: Option<usize>| {
        let unit = evidence.units[id];
        let before = before.map(|before| evidence.units[before]).filter(|before| before.group() == unit.group());
        unit.document.plain_evidence(unit.sentence, before.map(|before| before.sentence), with_addresses)
    };
    let needed = covering.iter().flat_map(|&id| [id].into_iter().chain(evidence.units[id].topics()));
    let needed = needed.map(|id| (id, budget.covering));
    let others = by_relevance(alignment, &covering).into_iter();
    let helpful = others.filter(|&id| !evidence.units[id].sentence.is_heading()).map(|id| (id, budget.filled));
    let (mut chosen, mut spent): (Vec<usize>, usize) = (Vec::new(), 0);
    for (id, most) in needed.chain(helpful) {
        if chosen.contains(&id) || spent >= most {
            continue;
        }
        // A field or a list item means little without the name of its record, or its lead-in.
        let sentence = evidence.units[id].sentence;
        let name = evidence.units[id].topics().filter(|_| sentence.column.is_some() || sentence.form == Form::Item);
        let added: Vec<usize> = [id].into_iter().chain(name.filter(|name| !chosen.contains(name))).collect();
        let length: usize = added.iter().map(|&id| text(id, None).len()).sum();
        if chosen.is_empty() || spent + length / 2 <= most {
            chosen.extend(added);
            spent += length;
        }
    }
    chosen.sort_unstable();
    let mut sentences: Vec<String> = Vec::new();
    for (place, &id) in chosen.iter().enumerate() {
        let unit = evidence.units[id];
        let goes_on = chosen.get(place + 1).is_some_and(|&next| evidence.units[next].group() == unit.group());
        let words = text(id, place.checked_sub(1).map(|before| chosen[before]));
        let end = match words.ends_with(char::is_alphanumeric) || words.ends_with(')') {
            true if unit.sentence.is_heading() => ":",
            true if goes_on => ";",
            true => ".",
            false => "",
        };
        sentences.push(words + end);
    }
    sentences.dedup();
    sentences.extend(worked_out(alignment));
    sentences.join(" ")
}

/// A model cannot do sums, so it is told which figures of the claim follow from the evidence.
fn worked_out(alignment: &Alignment) -> Option<String> {
    let claim = &alignment.claim;
    let derived = claim.terms.iter().zip(&alignment.found).filter(|(_, found)| **found == Presence::Derived);
    let figures: Vec<&str> = derived.map(|(term, _)| claim.document.quote(term.span)).collect();
    (!figures.is_empty()).then(|| format!("That comes to {}.", figures.join(" and ")))
}

/// Enough sentences to hold every word of the claim that the context has, up to a few.
fn covering(alignment: &Alignment) -> Vec<usize> {
    let mut covering: Vec<usize> = alignment.best.into_iter().collect();
    while let Some(id) = covers_most_of_the_rest(alignment, &covering).filter(|_| covering.len() < MOST_COVERING) {
        covering.push(id);
    }
    covering
}

fn covers_most_of_the_rest(alignment: &Alignment, chosen: &[usize]) -> Option<usize> {
    let terms = &alignment.claim.terms;
    let lacking: Vec<usize> = (0..alignment.matches.len())
        .filter(|&at| terms[at].is_fact_word() && !chosen.iter().any(|&id| alignment.covers(at, id)))
        .collect();
    let gain = |id: usize| -> f32 {
        let covered = (0..alignment.matches.len()).filter(|&at| alignment.covers(at, id));
        // Of sentences that add the same, the one that has more of the claim's other words is meant.
        covered.map(|at| terms[at].weight() * if lacking.contains(&at) { 1.0 } else { 0.2 }).sum()
    };
    let matches = lacking.iter().map(|&at| &alignment.matches[at]);
    let holders = matches.flat_map(|matches| matches.units.iter().chain(&matches.reworded).take(FIRST));
    holders.map(|&id| id as usize).max_by(|&a, &b| gain(a).total_cmp(&gain(b)).then(b.cmp(&a)))
}

/// The sentences that may bear on the claim, most relevant first.
fn by_relevance(alignment: &Alignment, covering: &[usize]) -> Vec<usize> {
    let (evidence, claim) = (alignment.evidence, &alignment.claim);
    let mut scores: FxHashMap<usize, f32> = (0..evidence.units.len().min(FIRST)).map(|id| (id, 0.0)).collect();
    let mut add = |id: usize, score: f32| *scores.entry(id).or_default() += score;
    Coverage::of(alignment, 0..alignment.matches.len(), true)
        .scores()
        .into_iter()
        .for_each(|(id, score)| add(id, score));
    let asked: Vec<&Term> = claim.query.terms.iter().map(|(term, _)| term).filter(|term| term.is_fact_word()).collect();
    for term in &asked[asked.len().saturating_sub(FIRST)..] {
        let units = matches(term, &[], evidence).units;
        let share = QUERY_SHARE * (0.3 + term.weight()) * (0.5 + 0.5 / units.len().max(1) as f32);
        units.iter().take(FIRST).for_each(|&id| add(id as usize, share));
    }
    for (rank, &id) in covering.iter().enumerate() {
        let around = id.saturating_sub(FIRST / 4)..evidence.units.len().min(id + FIRST / 4);
        for other in around.filter(|&other| evidence.units[other].passage == evidence.units[id].passage) {
            let is_grouped = evidence.units[other].group() == evidence.units[id].group();
            let bonus = NEIGHBOUR_BONUS / other.abs_diff(id).max(1) as f32 + GROUP_BONUS * f32::from(is_grouped);
            add(other, bonus / (1 + rank) as f32);
        }
    }
    // What became of an action bears on a claim to have done it, in whatever words.
    for id in evidence.outcomes.iter().map(|outcome| outcome.unit).chain(evidence.denials.iter().copied()).take(FIRST) {
        add(id, GROUP_BONUS);
    }
    let mut ranked: Vec<(usize, f32)> = scores.into_iter().collect();
    ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    ranked.into_iter().map(|(id, _)| id).take(2 * FIRST).collect()
}
