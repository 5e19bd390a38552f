//! Claims of what a record gives as false or null, and the flags of an answer that is a record.

use super::{Alignment, Conflict, Dispute, polarity::has_denial};
use crate::{
    metrics::support::Presence,
    text::{Class, Form, Kind, Term, Truth},
};

pub(super) fn conflicts<'s>(alignment: &'s Alignment) -> impl Iterator<Item = Conflict> + 's {
    alignment
        .evidence
        .denials
        .iter()
        .filter_map(|&unit| conflict(alignment, unit))
        .chain(flag(alignment))
        .chain(measure(alignment))
}

/// A flag has no words for the trees to weigh, so the sentences that have its whole key decide.
fn flag(alignment: &Alignment) -> Option<Conflict> {
    let (claim, evidence) = (&alignment.claim, alignment.evidence);
    let Form::Flag(truth @ (Truth::Yes | Truth::No)) = claim.form else { return None };
    let key: Vec<usize> = (0..claim.stated)
        .filter(|&at| claim.terms[at].is_fact_word() && !claim.terms[at].is(Class::FlagWord))
        .collect();
    // "not_found" turns the flag round, and so may "free_shipping" where it is false.
    let is_turned =
        claim.terms.iter().any(|term| term.kind == Kind::Negator || (truth == Truth::No && term.is(Class::Denying)));
    let &last = key.last().filter(|_| claim.is_field_of_record() && !is_turned)?;
    let units = alignment.matches[last].units.iter().map(|&id| id as usize);
    let mentions = units.filter(|&id| key.iter().all(|&at| alignment.matches[at].is_in(id))).filter_map(|id| {
        let terms = evidence.terms(id);
        terms.iter().position(|term| alignment.equals(last, term)).map(|at| (id, terms, at))
    });
    let mentions: Vec<_> = mentions.collect();
    let &(unit, ..) = mentions.first()?;
    let denies_key = |&(_, terms, at): &(usize, &[Term], usize)| {
        let mut clause = terms.iter().filter(|term| term.clause == terms[at].clause);
        // "has no fees" is what "no_fees" says.
        let is_ours = |term: &Term| term.kind == Kind::Negator && claim.terms.iter().any(|own| own.key() == term.key());
        !clause.clone().any(is_ours)
            && clause.any(|term| term.focus && key.iter().any(|&at| alignment.equals(at, term)))
    };
    // That a sentence does not deny it is no proof that it holds.
    let (disagrees, against) = match truth {
        Truth::Yes => (mentions.iter().all(denies_key), Some((unit, evidence.units[unit].sentence.shown))),
        _ => (!mentions.iter().any(|&(_, terms, at)| has_denial(terms, at)), None),
    };
    let conflict =
        Conflict::new(Dispute::Negation, claim.terms[key[0]].span.join(claim.span), against, 1.0).plain_if(true);
    disagrees.then_some(Conflict { is_decisive: true, ..conflict })
}

/// `"trial_days": 10`, where the evidence has nothing of the key and only some other 10.
fn measure(alignment: &Alignment) -> Option<Conflict> {
    let claim = Some(&alignment.claim).filter(|claim| claim.is_field_of_record())?;
    let (value, key) = claim.terms[..claim.stated].split_last()?;
    let mut words = (0..key.len()).filter(|&at| key[at].is_fact_word()).peekable();
    let is_unknown =
        words.peek().is_some() && words.all(|at| key[at].label && alignment.found[at] == Presence::Nowhere);
    let conflict = Conflict::new(Dispute::Unit, key.first()?.span.join(value.span), None, 1.0).plain_if(true);
    (is_unknown && !value.value()?.is_bare()).then_some(Conflict { is_decisive: true, ..conflict })
}

fn conflict(alignment: &Alignment, unit: usize) -> Option<Conflict> {
    let (ours, evidence) = (&alignment.claim.terms, alignment.evidence);
    let sentence = evidence.units[unit].sentence;
    let hits = claimed_key(alignment, &sentence.terms)?;
    let &at = hits.last()?;
    // Another record, or prose, may affirm it. Of two records, the one that the claim names counts.
    let names = |id: usize| {
        evidence.units[id].topics().any(|topic| {
            alignment
                .matches
                .iter()
                .chain(&alignment.topic_matches)
                .any(|matches| matches.is_in(topic) && !matches.is_in(id))
        })
    };
    let affirms = |id: usize| {
        let states = evidence.terms(id).iter().any(|term| alignment.equals(at, term) && !term.negated);
        let is_other_record = evidence.units[id].sentence.heading != sentence.heading && names(unit) && !names(id);
        id != unit && states && hits.iter().all(|&hit| alignment.matches[hit].is_in(id)) && !is_other_record
    };
    let is_denied = is_denied(ours, at);
    let is_false = sentence.form == Form::Flag(Truth::No);
    if (is_false && is_denied) || alignment.matches[at].units.iter().any(|&id| affirms(id as usize)) {
        return None;
    }
    let near = hits.iter().filter(|hit| hit.abs_diff(at) <= 2);
    let span = near.fold(ours[at].span, |span, &hit| span.join(ours[hit].span));
    let dispute = if is_false { Dispute::Denied } else { Dispute::Unrecorded };
    let is_exact = sentence.terms.iter().any(|other| alignment.equals(at, other));
    Some(Conflict::new(dispute, span, Some((unit, sentence.shown)), 1.0).plain_if(is_exact && !is_denied))
}

/// The claim's terms that spell out the field's key, if it has all of them.
fn claimed_key(alignment: &Alignment, key: &[Term]) -> Option<Vec<usize>> {
    let ours = &alignment.claim.terms;
    let mut hits = Vec::new();
    for (other, word) in key.iter().enumerate().filter(|(_, word)| word.is_fact_word()) {
        let compound = key.get(other + 1).and_then(|next| next.word.compound);
        match (0..ours.len()).find(|&at| alignment.corresponds(at, word) || Some(ours[at].key()) == compound) {
            Some(at) => hits.push(at),
            // A word that starts several keys, as in `userEmail` and `userPhone`, need not be said.
            None if hits.is_empty() && compound.is_some() && alignment.evidence.units_with(word.key()).len() > 1 => {}
            None => return None,
        }
    }
    Some(hits)
}

/// Lists of features run over commas and can come before their verb, so the whole stretch between contrasts counts.
fn is_denied(terms: &[Term], at: usize) -> bool {
    let turns = |term: &Term| term.kind == Kind::Break || term.is(Class::Contrast);
    let before = terms[..=at].iter().rev().take_while(|term| !turns(term));
    let mut clause = terms[at..].iter().take_while(|term| term.clause == terms[at].clause);
    before.into_iter().any(|term| term.negated || (term.is(Class::Denying) && !term.is(Class::Light)))
        || clause.any(|term| term.negated)
}

#[cfg(test)]
mod tests {
    use crate::{
        metrics::support::{Assessment, Claim, Dispute, Evidence, Synonyms},
        text::{Document, Query},
    };

    fn decisive_disputes(context: &str, answer: &str) -> Vec<Dispute> {
        let (context, answer) = (Document::source(context), Document::answer(answer, &[]));
        let (synonyms, no_query) = (Synonyms::default(), Query::default());
        let evidence = Evidence::new([(0, &*context)], &synonyms);
        let claims = Claim::sentences(&answer, &no_query);
        let conflicts = claims.into_iter().flat_map(|claim| Assessment::new(claim, &evidence, false).conflicts);
        conflicts.filter(|conflict| conflict.is_decisive).map(|conflict| conflict.dispute).collect()
    }

    #[test]
    fn a_wrong_flag_and_a_measure_under_an_unknown_key_need_no_second_opinion() {
        assert_eq!(decisive_disputes("The ticket is refundable.", r#"{"refundable": false}"#), [Dispute::Negation]);
        assert_eq!(decisive_disputes("The plan has 10 seats.", r#"{"trial_days": 10}"#), [Dispute::Unit]);
    }

    #[test]
    fn a_key_may_hold_the_denial() {
        assert_eq!(decisive_disputes("The account has no fees.", r#"{"no_fees": true}"#), []);
    }
}
