//! Names, code and other words that stand where the evidence has something else.

use std::ops::Range;

use super::{Alignment, Conflict, Dispute, same_place, span_of};
use crate::{
    metrics::support::Presence,
    text::{Class, Kind, Term, Thesaurus, Value, Word},
};

const LONGEST_SUBSTITUTE: usize = 3;

fn is_name(term: &Term) -> bool {
    term.name || term.kind == Kind::Literal
}

/// The runs of neighbouring positions that `keep` accepts, split where a name meets a word that is none.
fn runs(terms: &[Term], keep: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let kept: Vec<usize> =
        (0..terms.len()).filter(|&at| matches!(terms[at].kind, Kind::Content | Kind::Literal) && keep(at)).collect();
    kept.chunk_by(|&a, &b| a + 1 == b && is_name(&terms[a]) == is_name(&terms[b]))
        .map(|run| run[0]..run[run.len() - 1] + 1)
        .collect()
}

pub(super) fn substitutions(alignment: &Alignment) -> Vec<Conflict> {
    let ours = &alignment.claim.terms;
    // A name may be in the context and still be the wrong one, so every name is tried.
    let names = runs(ours, |at| is_name(&ours[at]) && !alignment.claim.is_implied(at));
    let words = runs(ours, |at| !is_name(&ours[at]) && alignment.found[at] < Presence::Reworded);
    names.into_iter().chain(words).filter_map(|run| substitution(alignment, run)).collect()
}

fn substitution(alignment: &Alignment, run: Range<usize>) -> Option<Conflict> {
    let ours = &alignment.claim.terms;
    let (unit, closeness) = alignment.witness(run.clone())?;
    let mut absent = run.clone().filter(|&at| !alignment.covers(at, unit));
    let first = absent.next()?;
    let run = first..absent.next_back().unwrap_or(first) + 1;
    let theirs = alignment.evidence.terms(unit);
    let is_unused = |other: usize| {
        !theirs[other].label
            && !(0..ours.len()).any(|at| {
                alignment.corresponds(at, &theirs[other]) || ours[at].word.family == theirs[other].word.family
            })
    };
    let rivals = runs(theirs, is_unused).into_iter().map(|rival| {
        (
            is_name(&ours[first]) && is_name(&theirs[rival.start]),
            same_place(alignment, run.clone(), theirs, rival.clone()),
            rival,
        )
    });
    let best = rivals
        .max_by_key(|&(both_names, sides, _)| (both_names, sides))
        .filter(|&(both_names, sides, _)| both_names || sides == 2);
    let Some((both_names, sides, rival)) = best else { return listed_name(alignment, run, unit, closeness) };
    let conflict =
        |dispute| Conflict::new(dispute, span_of(ours, &run), Some((unit, span_of(theirs, &rival))), closeness);
    let returned = alignment.returned(unit, rival.clone());
    if !both_names {
        return (run.len().max(rival.len()) <= LONGEST_SUBSTITUTE).then(|| conflict(Dispute::Word));
    }
    let is_unknown = run.clone().all(|at| alignment.found[at] <= Presence::Asked);
    // A name that the context puts beside one of the claim's other words is likely a detail from there.
    let neighbours = [
        ours[..run.start].iter().rfind(|term| term.is_fact_word()),
        ours[run.end..].iter().find(|term| term.is_fact_word()),
    ];
    let is_attested = neighbours
        .into_iter()
        .flatten()
        .any(|beside| run.clone().any(|at| alignment.evidence.has_pair(beside.key(), ours[at].key())));
    let is_plain = match sides {
        _ if closeness >= 0.95 && returned >= 0.9 => true,
        2 => closeness >= 0.8 && (is_unknown || (!is_attested && returned >= 0.6)),
        1 => closeness >= 0.8 && is_unknown && returned >= 0.5,
        _ => false,
    };
    let dispute = if ours[first].kind == Kind::Literal { Dispute::Literal } else { Dispute::Name };
    (is_plain || is_unknown || sides > 0).then(|| conflict(dispute).plain_if(is_plain))
}

/// An unknown name slipped into a list that is otherwise copied.
fn listed_name(alignment: &Alignment, run: Range<usize>, unit: usize, closeness: f32) -> Option<Conflict> {
    let ours = &alignment.claim.terms;
    let joins = |term: &&Term| {
        term.is(Class::Coordinator) || (term.kind == Kind::Pause && alignment.claim.document.quote(term.span) == ",")
    };
    let (before, after) = (&ours[..run.start], &ours[run.end..]);
    let follows_item =
        before.last().is_some_and(|term| joins(&term)) && before.iter().rfind(|term| !joins(term)).is_some_and(is_name);
    let is_listed = follows_item
        && (before.iter().rev().take(2).chain(after.iter().take(2)).any(|term| term.is(Class::Coordinator)));
    let is_unknown = run.clone().all(|at| is_name(&ours[at]) && alignment.found[at] <= Presence::Asked);
    let has_list = alignment.evidence.terms(unit).iter().any(is_name);
    (is_listed && is_unknown && has_list)
        .then(|| Conflict::new(Dispute::Name, span_of(ours, &run), None, closeness).plain_if(closeness >= 0.95))
}

/// "on all plans" where the evidence says "only on Enterprise".
pub(super) fn widenings<'s>(alignment: &'s Alignment) -> impl Iterator<Item = Conflict> + 's {
    let (ours, sense) = (&alignment.claim.terms, |word| Thesaurus::qualifier(Word::of(word).key));
    let is_sense = move |term: &Term, word| {
        term.is(Class::Qualifier) && !term.negated && Thesaurus::qualifier(term.key()) == sense(word)
    };
    (0..ours.len()).filter(move |&at| is_sense(&ours[at], "all")).filter_map(move |at| {
        let (unit, closeness) = alignment.witness(at..at + 1)?;
        let theirs = alignment.evidence.terms(unit);
        let only = theirs
            .iter()
            .find(|term| is_sense(term, "only") && !alignment.mentions(term))
            .filter(|_| !theirs.iter().any(|term| is_sense(term, "all")))?;
        Some(
            Conflict::new(Dispute::Opposite, ours[at].span, Some((unit, only.span)), closeness)
                .plain_if(closeness >= 0.9),
        )
    })
}

/// A link, flag or identifier that neither the evidence nor the query has.
pub(super) fn literals<'s>(alignment: &'s Alignment) -> impl Iterator<Item = Conflict> + 's {
    let claim = &alignment.claim;
    (0..claim.stated).filter_map(move |at| {
        let (term, is_lost) = (&claim.terms[at], alignment.found[at] <= Presence::Asked);
        let Some(identifier) = alignment.identifiers[at] else {
            return (is_lost && term.code && term.is_fact_word())
                .then(|| Conflict::new(Dispute::Literal, term.span, None, 0.3));
        };
        let written = claim.document.quote(identifier.span);
        // "H2O" may be another name for a word of the context, and a version in an example is free.
        let is_exact = written.contains(['.', '-', '@', '/', '_']) && written.contains(char::is_alphabetic);
        let is_adapted = term.code && identifier.in_query > 0.0;
        let is_wrong = !identifier.is_known && (is_lost || term.kind != Kind::Literal);
        is_wrong.then(|| {
            Conflict::new(Dispute::Literal, identifier.span, None, if is_adapted { 0.5 } else { 1.0 })
                .plain_if(is_exact && is_lost && !is_adapted)
        })
    })
}

pub(super) fn qualifiers<'s>(alignment: &'s Alignment) -> impl Iterator<Item = Conflict> + 's {
    let ours = &alignment.claim.terms;
    (0..ours.len()).filter_map(move |at| {
        let sense = Thesaurus::qualifier(ours[at].key()).filter(|_| ours[at].is(Class::Qualifier) && !ours[at].name)?;
        let (unit, closeness) = alignment.witness(at..at + 1)?;
        let nearby = alignment.best.into_iter().chain([unit]).flat_map(|unit| alignment.evidence.terms(unit));
        let is_kept = nearby.clone().any(|other| {
            Thesaurus::qualifier(other.key()) == Some(sense) || other.value().is_some_and(|value| value.is_bounded())
        });
        let theirs = alignment.evidence.terms(unit);
        let rival = theirs.iter().find(|other| other.is(Class::Qualifier) && !alignment.mentions(other));
        let conflict =
            Conflict::new(Dispute::Qualifier, ours[at].span, rival.map(|rival| (unit, rival.span)), closeness);
        let is_reworded = (0..theirs.len()).any(|other| {
            theirs[other].is_fact_word() && !(0..ours.len()).any(|at| alignment.corresponds(at, &theirs[other]))
        });
        (!is_kept).then(|| conflict.plain_if(closeness >= 0.95 && (rival.is_some() || !is_reworded)))
    })
}

/// "the warmest" where the evidence says "the second warmest".
pub(super) fn ranks<'s>(alignment: &'s Alignment) -> impl Iterator<Item = Conflict> + 's {
    let (ours, document) = (&alignment.claim.terms, alignment.claim.document);
    let is_rank =
        |term: &Term| term.value().and_then(Value::quantity).is_some_and(|rank| rank.ordinal && rank.amount > 1.0);
    let is_superlative =
        move |at: &usize| document.quote(ours[*at].span).ends_with("st") && !ours[..*at].last().is_some_and(is_rank);
    (0..alignment.claim.stated).filter(is_superlative).filter_map(move |at| {
        let unit = alignment.clause_of(at).unit?;
        let theirs = alignment.evidence.terms(unit);
        let other = theirs.iter().position(|other| alignment.corresponds(at, other))?;
        let rank = theirs[..other].last().filter(|term| is_rank(term))?;
        let closeness = alignment.closeness(at..at + 1, unit);
        Some(
            Conflict::new(Dispute::Rank, ours[at].span, Some((unit, rank.span.join(theirs[other].span))), closeness)
                .plain_if(closeness >= 0.7),
        )
    })
}
