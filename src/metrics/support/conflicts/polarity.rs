//! Negation and opposites.

use super::{Alignment, Conflict, Dispute, same_place};
use crate::{
    metrics::support::alignment::Clause,
    text::{Class, Form, Kind, Term, Thesaurus, Truth},
    types::Span,
};

pub(super) fn conflicts(alignment: &Alignment) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for clause in &alignment.clauses {
        let opposites: Vec<_> = clause.terms.clone().filter_map(|at| opposite(alignment, at)).collect();
        // "not allowed" against "forbidden" differs twice, and so agrees.
        if opposites.is_empty() {
            let found = clause.peers.iter().find_map(|&unit| negation(alignment, clause.terms.clone(), unit));
            conflicts.extend(found.or_else(|| denied_elsewhere(alignment, clause)));
        }
        conflicts.extend(opposites.into_iter().flatten());
    }
    conflicts
}

/// A short sentence denies what the claim adds to its best evidence: "and water damage" against "Water damage is not covered."
fn denied_elsewhere(alignment: &Alignment, clause: &Clause) -> Option<Conflict> {
    let (ours, best) = (&alignment.claim.terms, clause.unit?);
    clause.candidates.iter().filter(|&&unit| unit != best && !has_denial(ours, clause.terms.start)).find_map(|&unit| {
        let theirs = alignment.evidence.terms(unit);
        let focus = theirs.iter().position(|term| term.focus)?;
        let claimed = |term: &Term| clause.terms.clone().find(|&at| alignment.equals(at, term));
        let words: Vec<usize> = theirs
            .iter()
            .filter(|term| term.is_fact_word() && term.clause == theirs[focus].clause)
            .map(claimed)
            .collect::<Option<_>>()?;
        let added = words
            .iter()
            .filter(|&&at| !alignment.covers(at, best) && alignment.matches[at].units.len() == 1)
            .map(|&at| ours[at].span)
            .reduce(Span::join)?;
        Some(
            Conflict::new(Dispute::Negation, added, Some((unit, with_negator(theirs, focus))), 1.0)
                .plain_if(words.len() > 1),
        )
    })
}

/// Whether the clause of `terms[at]` denies anything, in whatever words.
pub(super) fn has_denial(terms: &[Term], at: usize) -> bool {
    let mut clause = terms.iter().filter(|term| term.clause == terms[at].clause);
    clause.any(denies)
}

pub(super) fn denies(term: &Term) -> bool {
    term.negated || term.is(Class::Denying) || term.kind == Kind::Negator
}

/// Whether the clause of `terms[at]` supposes something and does not state it.
fn is_supposed(terms: &[Term], at: usize) -> bool {
    terms.iter().filter(|term| term.clause == terms[at].clause).take(2).any(|term| term.is(Class::Condition))
}

/// The negator of `terms[at]` and the term, as in "not available".
fn with_negator(terms: &[Term], at: usize) -> Span {
    let negators = terms.iter().filter(|term| term.kind == Kind::Negator && term.clause == terms[at].clause);
    let nearest = negators.min_by_key(|negator| negator.span.start.abs_diff(terms[at].span.start));
    nearest.filter(|_| terms[at].negated).map_or(terms[at].span, |negator| negator.span.join(terms[at].span))
}

fn negation(alignment: &Alignment, clause: std::ops::Range<usize>, unit: usize) -> Option<Conflict> {
    let (ours, theirs) = (&alignment.claim.terms, alignment.evidence.terms(unit));
    let form = alignment.evidence.units[unit].sentence.form;
    let is_open_question = form == Form::Question && !theirs.iter().any(|term| term.negated);
    // "You can't unless…" and "only… can" say the same.
    let exception = |terms: &[Term]| terms.iter().find(|term| term.is(Class::Exception)).map(Term::key);
    if is_open_question || form == Form::Flag(Truth::No) || exception(ours) != exception(theirs) {
        return None;
    }
    let shared_with = |other: usize| {
        let in_clause = |at: &usize| {
            theirs.iter().any(|term| term.clause == theirs[other].clause && alignment.corresponds(*at, term))
        };
        clause.clone().filter(|&at| ours[at].is_fact_word()).filter(in_clause).count()
    };
    let conflicts = clause.clone().filter(|&at| ours[at].is_meaningful()).filter_map(|at| {
        let counterparts = (0..theirs.len()).filter(|&other| alignment.corresponds(at, &theirs[other]));
        // Where the word recurs, the clause most like ours counts, and agreement wins a tie.
        let other =
            counterparts.max_by_key(|&other| (shared_with(other), theirs[other].negated == ours[at].negated))?;
        let added = ours[at].focus && !has_denial(theirs, other);
        let dropped = theirs[other].focus && !has_denial(ours, at);
        // "Fish that live here and fish that do not" has the word both ways.
        let has_both =
            (0..ours.len()).any(|twin| ours[twin].key() == ours[at].key() && has_denial(ours, twin) != added);
        if !(added || dropped) || has_both || is_supposed(ours, at) != is_supposed(theirs, other) {
            return None;
        }
        let closeness = alignment.closeness(at..at + 1, unit);
        let returned = alignment.returned(unit, other..other + 1);
        let sides = same_place(alignment, at..at + 1, theirs, other..other + 1);
        // "can view" answers "cannot view" better than "view" does.
        let is_fused =
            added && ours.iter().any(|term| term.is(Class::Auxiliary) && term.span.overlaps(with_negator(ours, at)));
        let auxiliary = theirs[..other].last().filter(|before| is_fused && before.is(Class::Auxiliary));
        let against =
            Some((unit, auxiliary.map_or(with_negator(theirs, other), |verb| verb.span.join(theirs[other].span))));
        // In a long context the same word is often affirmed of one thing and denied of another.
        let agrees = |&id: &usize| {
            let terms = alignment.evidence.terms(id);
            let is_twin = |twin: usize| {
                alignment.equals(at, &terms[twin])
                    && has_denial(terms, twin) == added
                    && same_place(alignment, at..at + 1, terms, twin..twin + 1) >= sides.max(1)
            };
            (0..terms.len()).any(is_twin) && alignment.closeness(at..at + 1, id) >= 0.8 * closeness
        };
        let agrees_at_all = |id: usize| {
            let terms = alignment.evidence.terms(id);
            (0..terms.len()).any(|twin| alignment.corresponds(at, &terms[twin]) && has_denial(terms, twin) == added)
        };
        let is_only_mention = alignment.matches[at].units.len() == 1 && closeness >= 0.99 && returned >= 0.3;
        let is_alike = sides == 2
            || is_only_mention
            || (returned >= 0.7 && (sides == 1 || closeness >= 0.95))
            || (sides == 1 && returned >= 0.5);
        if alignment.clause_of(at).candidates.iter().any(agrees) {
            return None;
        }
        let is_rivalled = alignment.clause_of(at).peers.iter().any(|&peer| peer != unit && agrees_at_all(peer));
        let is_plain = is_alike && !is_rivalled && closeness >= if sides == 2 { 0.7 } else { 0.8 };
        Some(Conflict::new(Dispute::Negation, with_negator(ours, at), against, closeness).plain_if(is_plain))
    });
    conflicts.min_by_key(|conflict| (!conflict.is_plain, conflict.span.end - conflict.span.start))
}

/// `Some(None)` where the evidence has the opposite word under the opposite polarity.
fn opposite(alignment: &Alignment, at: usize) -> Option<Option<Conflict>> {
    let term = &alignment.claim.terms[at];
    let opposites = Thesaurus::opposites(term.key());
    if opposites.is_empty() || (term.kind == Kind::Framing && !term.is_meaningful()) || alignment.claim.is_implied(at) {
        return None;
    }
    let has_opposite = |unit: &usize| {
        alignment.evidence.terms(*unit).iter().any(|other| opposites.iter().any(|opposite| opposite.key == other.key()))
    };
    if !alignment.clause_of(at).candidates.iter().any(has_opposite) {
        return None;
    }
    let (unit, closeness) = alignment.witness(at..at + 1)?;
    let theirs = alignment.evidence.terms(unit);
    let sides = |other: usize| same_place(alignment, at..at + 1, theirs, other..other + 1);
    let twins = (0..theirs.len()).filter(|&twin| alignment.corresponds(at, &theirs[twin]));
    let own_sides = twins.clone().map(sides).max();
    // How many of the claim's other words stand in the same phrase.
    let company = |of: usize| {
        let ours = alignment
            .clause_of(at)
            .terms
            .clone()
            .filter(|&word| word != at && alignment.claim.terms[word].is_fact_word());
        ours.filter(|&word| {
            theirs.iter().any(|other| other.phrase == theirs[of].phrase && alignment.equals(word, other))
        })
        .count()
    };
    let rivals = (0..theirs.len())
        .filter_map(|other| Some((other, opposites.iter().find(|opposite| opposite.key == theirs[other].key())?)));
    let rivals = rivals.filter(|&(other, _)| match own_sides {
        None => !alignment.mentions(&theirs[other]) || (sides(other) == 2 && closeness >= 0.95),
        // With both words in the evidence, only their places tell "A rose and B fell" from its reverse.
        Some(own) => {
            sides(other) == 2
                && own < 2
                && twins.clone().all(|twin| company(twin) < company(other))
                && !is_listed_with(theirs, other, |twin| alignment.corresponds(at, twin))
        }
    });
    let (other, opposite) = rivals
        .filter(|&(other, _)| term.kind == Kind::Content || sides(other) > 0)
        .max_by_key(|&(other, _)| sides(other))?;
    if term.negated != theirs[other].negated {
        return (term.kind == Kind::Content).then_some(None);
    }
    if term.negated && !opposite.binary {
        return None;
    }
    // "Monday to Friday" holds Wednesday too.
    if !opposite.binary
        && theirs.iter().filter(|word| opposites.iter().any(|opposite| opposite.key == word.key())).count() > 1
        && theirs.iter().any(|word| word.is(Class::Direction))
    {
        return Some(None);
    }
    let returned = alignment.returned(unit, other..other + 1);
    let is_plain = match sides(other) {
        2 => closeness >= 0.75,
        1 => closeness >= 0.8 && returned >= if term.kind == Kind::Content { 0.6 } else { 0.8 },
        _ => closeness >= 0.95 && returned >= 0.7,
    };
    Some(Some(
        Conflict::new(Dispute::Opposite, term.span, Some((unit, theirs[other].span)), closeness).plain_if(is_plain),
    ))
}

/// Whether only commas, "and" and other items stand between `terms[at]` and a term that `is_twin`.
fn is_listed_with(terms: &[Term], at: usize, is_twin: impl Fn(&Term) -> bool) -> bool {
    let is_item = |term: &&Term| {
        term.kind == Kind::Pause
            || term.is(Class::Coordinator)
            || Thesaurus::opposites(terms[at].key()).iter().any(|opposite| opposite.key == term.key())
    };
    terms[at + 1..].iter().take_while(is_item).chain(terms[..at].iter().rev().take_while(is_item)).any(is_twin)
}
