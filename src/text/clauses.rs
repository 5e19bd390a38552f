//! Divides a sentence's terms into clauses and phrases, and works out what each negator denies.

use super::{Class, Kind, Term, Word};

pub(super) fn mark(terms: &mut [Term]) {
    let (mut clause, mut phrase, mut clause_start) = (0, 0, 0);
    for at in 0..terms.len() {
        let term = &terms[at];
        let in_range = terms[..at].iter().rev().take(3).any(|word| word.is(Class::Symmetric))
            && terms.get(at + 1).is_some_and(|next| next.kind == Kind::Value);
        let joins =
            term.kind == Kind::Pause || (term.kind == Kind::Function && term.is(Class::Coordinator) && !in_range);
        let opens = term.kind == Kind::Break
            || (term.is(Class::ClauseOpener) && !term.name)
            || (joins && has_own_verb(&terms[at + 1..]) && is_complete(&terms[clause_start..at]));
        if opens && at > clause_start {
            negate(&mut terms[clause_start..at]);
            (clause, clause_start) = (clause + 1, at);
        }
        phrase += u16::from(joins || opens);
        (terms[at].clause, terms[at].phrase) = (clause, phrase);
    }
    negate(&mut terms[clause_start..]);
}

/// Whether the phrase that starts `rest` reads as a clause, and not as the next item of a list.
fn has_own_verb(rest: &[Term]) -> bool {
    let rest = &rest[rest.iter().take_while(|term| term.is(Class::Coordinator)).count()..];
    let ends = |term: &Term| term.kind == Kind::Pause || term.is(Class::Coordinator) || term.is(Class::ClauseOpener);
    let mut phrase = rest.iter().take_while(|term| !ends(term)).take(6);
    // A verb and then its object: "and includes a tour".
    // Or a subject and its verb: "and the red tank holds 300 litres".
    let restarts = rest.first().is_some_and(|term| term.is(Class::Article))
        && phrase.clone().filter(|term| term.is_fact_word()).count() >= 4;
    let acts = restarts
        || matches!(rest, [verb, object, ..] if !verb.name && verb.kind != Kind::Function && verb.kind != Kind::Value && (object.is(Class::Article) || object.kind == Kind::Value));
    acts || rest.first().is_some_and(|term| term.is(Class::Subject))
        || phrase.any(|term| term.kind == Kind::Negator || (term.kind == Kind::Function && term.is(Class::Auxiliary)))
}

/// "Cats" in "Cats and dogs are welcome" is no clause yet.
fn is_complete(clause: &[Term]) -> bool {
    let verbal = |term: &Term| term.kind == Kind::Negator || term.is(Class::Auxiliary);
    clause.iter().any(verbal) || clause.iter().filter(|term| term.is_fact_word()).count() >= 3
}

fn negate(clause: &mut [Term]) {
    for at in 0..clause.len() {
        if clause[at].kind != Kind::Negator {
            continue;
        }
        // "must not exceed 30" sets a bound and denies nothing.
        if clause[at + 1..].iter_mut().find(|term| term.kind == Kind::Value).is_some_and(Term::negate_bound) {
            clause[at].kind = Kind::Function;
            // "cannot be under 12" is "must be at least 12".
            clause[..at]
                .iter_mut()
                .filter(|term| term.is(Class::Qualifier) && term.is(Class::Auxiliary))
                .for_each(|modal| modal.word = Word::of("must"));
            continue;
        }
        clause[at..].iter_mut().for_each(|term| term.negated = true);
        // Japanese and German can put the negator last.
        let looks_back = clause[at].is(Class::NegatorUnspaced) && clause[at].span.end - clause[at].span.start > 3;
        let before = clause[..at].iter().rposition(Term::is_meaningful);
        let after = |from: usize| clause[from..].iter().position(Term::is_meaningful).map(|offset| from + offset);
        let first = after(at).filter(|_| !looks_back).or(before);
        // In "no parking is offered" and "does not offer parking", what is denied is the parking.
        let is_passive = clause[..at].iter().any(|term| term.is(Class::Copula));
        let carried = first
            .filter(|&light| clause[light].is(Class::Light))
            .and_then(|light| if is_passive { before } else { after(light + 1) });
        for focus in first.into_iter().chain(carried) {
            (clause[focus].focus, clause[focus].negated) = (true, true);
        }
    }
    for term in clause.iter_mut().filter(|term| term.word.denied) {
        term.negated = !term.negated;
        term.focus = term.negated;
    }
}
