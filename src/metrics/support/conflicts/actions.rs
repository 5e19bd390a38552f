//! Claims of what became of an order or an action, against the status that a record gives it.

use super::{Alignment, Conflict, Dispute, polarity::has_denial};
use crate::{
    metrics::support::Presence,
    text::{Class, Kind, Term, Word, fold},
};

pub(super) fn conflicts(alignment: &Alignment) -> Vec<Conflict> {
    if alignment.evidence.statuses.is_empty() {
        return Vec::new();
    }
    let terms = &alignment.claim.terms;
    let reported = (0..alignment.claim.stated).filter(|&at| is_reported(alignment, at));
    reported.filter_map(|at| undone(alignment, at).or_else(|| other_status(alignment, at, &terms[at]))).collect()
}

/// Whether the word says that something has happened or is so, as "refunded" does in "I've refunded it".
fn is_reported(alignment: &Alignment, at: usize) -> bool {
    let (terms, term) = (&alignment.claim.terms, &alignment.claim.terms[at]);
    let written = fold(alignment.claim.document.quote(term.span));
    let is_participle = written.ends_with("ed") || Word::listed(&written, Class::Participle);
    let before = || terms[..at].iter().rev().take_while(|other| other.clause == term.clause);
    let has_doer = before()
        .take(3)
        .any(|other| other.is(Class::Copula) || other.is(Class::FirstPerson) || other.is(Class::Auxiliary));
    let is_supposed = before().any(|other| other.is(Class::Condition) || other.is(Class::Prospect));
    term.kind == Kind::Content && (is_participle || term.is(Class::Status)) && has_doer && !is_supposed && !term.negated
}

/// "I have issued the refund", where the call failed or is pending.
fn undone(alignment: &Alignment, at: usize) -> Option<Conflict> {
    let (terms, evidence) = (&alignment.claim.terms, alignment.evidence);
    if has_denial(terms, at) || terms.iter().any(|term| term.is(Class::Unfinished)) {
        return None;
    }
    let unfinished = evidence.statuses.iter().filter(|(_, word)| word.is(Class::Unfinished) || word.is(Class::Success));
    let is_action = |word: usize, failure: usize| {
        let units = alignment.matches[word].units.iter().chain(&alignment.matches[word].reworded);
        units.map(|&id| evidence.units[id as usize]).any(|unit| {
            unit.group() == evidence.units[failure].group()
                && unit.sentence.terms.iter().any(|term| term.label && term.is(Class::ActionField))
        })
    };
    let scored = unfinished.map(|&(unit, word)| {
        let clause = alignment.clause_of(at).terms.clone();
        let closeness = if is_action(at, unit) {
            1.0
        } else if alignment.matches[at].standing.is_some()
            || clause.filter(|&word| terms[word].is_fact_word()).any(|word| is_action(word, unit))
        {
            0.7
        } else {
            0.3
        };
        Conflict::new(Dispute::Status, terms[at].span, Some((unit, shown(alignment, unit, word))), closeness)
            .plain_if(closeness == 1.0)
    });
    scored
        .max_by(|a, b| a.closeness.total_cmp(&b.closeness))
        .filter(|conflict| conflict.closeness > 0.5 || alignment.found[at] < Presence::Elsewhere)
}

/// "has been delivered", where the status is "shipped".
fn other_status(alignment: &Alignment, at: usize, term: &Term) -> Option<Conflict> {
    let statuses = &alignment.evidence.statuses;
    let (unit, stated) = statuses.iter().find(|(_, word)| word.is(Class::Status))?;
    let is_other = term.is(Class::Status) && alignment.found[at] <= Presence::Told;
    let is_alike =
        alignment.found[at] == Presence::Related || (term.is(Class::Success) && !stated.is(Class::Unfinished));
    let closeness = if is_alike { 0.4 } else { 1.0 };
    is_other.then(|| {
        Conflict::new(Dispute::Status, term.span, Some((*unit, stated.span)), closeness)
            .plain_if(statuses.len() == 1 && !is_alike)
    })
}

/// A key alone says nothing, so it is quoted with its value.
fn shown(alignment: &Alignment, unit: usize, word: &Term) -> crate::types::Span {
    if word.label { alignment.evidence.units[unit].sentence.shown } else { word.span }
}
