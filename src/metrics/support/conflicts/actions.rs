//! Claims of what became of an order or an action, against the outcome that a record gives it.

use super::{Alignment, Conflict, Dispute, polarity::denies};
use crate::{
    metrics::support::{
        Presence,
        evidence::Unit,
        identifiers,
        outcomes::{Outcome, State, is_participle, is_unfinished},
    },
    text::{Class, Kind, Term, Word, fold},
};

pub(super) fn conflicts(alignment: &Alignment) -> Vec<Conflict> {
    let evidence = alignment.evidence;
    if evidence.outcomes.is_empty() && evidence.statuses.is_empty() && evidence.tools.is_empty() {
        return Vec::new();
    }
    let terms = &alignment.claim.terms;
    let reported = (0..alignment.claim.stated).filter(|&at| is_reported(alignment, at));
    let conflict = |at| {
        undone(alignment, at)
            .or_else(|| not_failed(alignment, at))
            .or_else(|| other_status(alignment, at, &terms[at]))
            .or_else(|| never_done(alignment, at))
    };
    reported.filter_map(conflict).collect()
}

/// The few terms before a word in its clause, nearest first.
fn before(terms: &[Term], at: usize) -> impl Iterator<Item = &Term> {
    terms[..at].iter().rev().take_while(move |other| other.clause == terms[at].clause)
}

/// Whether the word says that something has happened or is so, as "refunded" does in "I've refunded it".
fn is_reported(alignment: &Alignment, at: usize) -> bool {
    let (terms, term) = (&alignment.claim.terms, &alignment.claim.terms[at]);
    let is_verb = is_participle(term, alignment.claim.document) || term.is(Class::Status) || term.is(Class::Success);
    // "The requested change" reports nothing.
    let mut doers = before(terms, at)
        .take_while(|other| other.kind == Kind::Function && !other.is(Class::Article) || other.is(Class::Adverb));
    let has_doer = doers
        .any(|other| other.is(Class::Copula) || other.is(Class::FirstPerson) || other.is(Class::Auxiliary))
        || (term.is(Class::Failure) && at > 0);
    let is_supposed = before(terms, at)
        .any(|other| other.is(Class::Condition) || (other.is(Class::Prospect) && other.key() != Word::of("to").key))
        || before(terms, at).take(2).any(|other| other.is(Class::Prospect));
    term.kind == Kind::Content && is_verb && has_doer && !is_supposed && !term.negated
}

/// "I have issued the refund", where the call failed or is pending.
fn undone(alignment: &Alignment, at: usize) -> Option<Conflict> {
    let (terms, outcomes) = (&alignment.claim.terms, &alignment.evidence.outcomes);
    if before(terms, at).any(denies)
        || terms.iter().any(is_unfinished)
        || terms[at].is(Class::Attempt)
        || denies_object(terms, at)
    {
        return None;
    }
    let relevance = |outcome: &Outcome| relevance(alignment, at, outcome);
    let most_relevant = |is_done: bool| {
        let alike = outcomes.iter().filter(|outcome| (outcome.state == State::Done) == is_done);
        alike.max_by(|a, b| relevance(a).total_cmp(&relevance(b)))
    };
    let undone = most_relevant(false)?;
    // That one order was cancelled says nothing of the other.
    let is_about_another = |done: &&Outcome| {
        let named = alignment
            .clause_of(at)
            .terms
            .clone()
            .filter(|&word| matches!(terms[word].kind, Kind::Value | Kind::Literal));
        let mut only_undone = named.filter(|&word| is_in_record(alignment, word, undone));
        relevance(undone) >= NAMED
            && only_undone.any(|word| {
                !outcomes.iter().any(|other| other.state == done.state && is_in_record(alignment, word, other))
            })
    };
    let done = most_relevant(true).filter(|done| !is_about_another(done));
    let is_stated =
        alignment.matches[at].units.iter().flat_map(|&id| alignment.evidence.terms(id as usize)).any(|other| {
            alignment.equals(at, other)
                && !other.negated
                && !other.label
                && alignment.claim.document.quote(terms[at].span).len() == other.span.len()
        });
    let is_own_deed = before(terms, at).take(3).any(|other| other.is(Class::FirstPerson) && !other.is(Class::Article));
    let is_deed = is_participle(&terms[at], alignment.claim.document);
    let is_the_action = (is_deed && relevance(undone) >= NAMED)
        || (undone.is_general
            && ((is_deed && alignment.matches[at].standing.is_some()) || terms[at].is(Class::Success) || is_own_deed));
    let closeness = match done {
        Some(done) if relevance(done) >= relevance(undone) => return None,
        _ if is_stated && relevance(undone) < NAMED => 0.2,
        Some(done)
            if relevance(done) < NAMED && relevance(undone) >= NAMED && undone.state == State::Failed && is_deed =>
        {
            1.0
        }
        Some(_) => 0.4 + 0.3 * f32::from(is_the_action),
        None if is_the_action => 0.8 + 0.2 * f32::from(undone.state == State::Failed || !is_own_deed),
        None => 0.3 + 0.3 * f32::from(undone.is_general),
    };
    let against = Some((undone.unit, undone.span));
    let conflict = Conflict::new(Dispute::Status, terms[at].span, against, closeness).plain_if(closeness == 1.0);
    Some(Conflict { is_decisive: conflict.is_plain, ..conflict })
}

/// "I have emailed it", where every call only looked something up.
fn never_done(alignment: &Alignment, at: usize) -> Option<Conflict> {
    let (terms, evidence) = (&alignment.claim.terms, alignment.evidence);
    let only_looks = |&id: &usize| {
        let unit = evidence.units[id];
        let name: Vec<_> = identifiers::parts(unit.document.quote(unit.sentence.span)).collect();
        // Only the leading verb counts, since `add_to_list` looks nothing up.
        let verb = name.iter().find(|part| part.key != Word::of("tool").key);
        verb.is_some_and(|verb| verb.is(Class::Lookup)) && !name.iter().any(|part| part.is(Class::Coordinator))
    };
    // "We" may be the company, of whose past deeds a record tells.
    let is_by_agent = before(terms, at).take(3).any(|other| other.key() == Word::of("i").key);
    let is_denied = before(terms, at).any(denies) || denies_object(terms, at);
    // "I have updated my answer" takes no tool.
    let is_own_work = terms.get(at + 1).is_some_and(|object| object.key() == Word::of("my").key);
    let is_unfounded = terms[at].is(Class::Deed)
        && is_by_agent
        && !is_denied
        && !is_own_work
        && alignment.matches[at].units.is_empty();
    (is_unfounded && !evidence.tools.is_empty() && evidence.tools.iter().all(only_looks)).then(|| Conflict {
        is_decisive: true,
        ..Conflict::new(Dispute::Status, terms[at].span, None, 1.0).plain_if(true)
    })
}

/// "I have cancelled nothing" and "I have booked no room", but not "I have booked it with no fee".
fn denies_object(terms: &[Term], at: usize) -> bool {
    terms.get(at + 1).is_some_and(denies)
}

fn is_in_record(alignment: &Alignment, word: usize, outcome: &Outcome) -> bool {
    let units = &alignment.evidence.units;
    alignment.matches[word].units.iter().take(32).any(|&id| units[id as usize].group() == units[outcome.unit].group())
}

/// The relevance of an outcome that has the claim's verb, as its key or as the name of its tool.
const NAMED: f32 = 2.0;
/// How far from an outcome the name of its tool is looked for.
const FIELDS_AROUND: usize = 32;

/// How much of the clause at `at` the outcome's record has.
fn relevance(alignment: &Alignment, at: usize, outcome: &Outcome) -> f32 {
    let (terms, evidence) = (&alignment.claim.terms, alignment.evidence);
    let in_record = |word: usize| {
        let units = alignment.matches[word].units.iter().chain(&alignment.matches[word].reworded).take(32);
        units.map(|&id| id as usize).filter(|&id| evidence.units[id].group() == evidence.units[outcome.unit].group())
    };
    // A tool's name is one identifier, such as `cancel_order`, so the verb is looked for inside it.
    let verb = Word::stem(&fold(alignment.claim.document.quote(terms[at].span))).into_owned();
    let names_action = |unit: &Unit| {
        unit.group() == evidence.units[outcome.unit].group()
            && unit.sentence.terms.iter().any(|term| term.label && term.is(Class::ActionField))
            && fold(unit.document.quote(unit.sentence.span)).contains(&verb)
    };
    let around = &evidence.units
        [outcome.unit.saturating_sub(FIELDS_AROUND)..evidence.units.len().min(outcome.unit + FIELDS_AROUND)];
    let is_named =
        in_record(at).any(|id| id == outcome.unit) || (outcome.is_general && around.iter().any(names_action));
    let words = || alignment.clause_of(at).terms.clone().filter(|&word| terms[word].is_fact_word());
    let shared = words().filter(|&word| in_record(word).next().is_some()).count() as f32 / words().count() as f32;
    NAMED * f32::from(is_named) + 0.9 * shared + 0.1 * f32::from(outcome.is_general)
}

/// "The booking failed", where every outcome is a success.
fn not_failed(alignment: &Alignment, at: usize) -> Option<Conflict> {
    let (term, outcomes) = (&alignment.claim.terms[at], &alignment.evidence.outcomes);
    let done = outcomes.iter().find(|outcome| outcome.is_general).or(outcomes.first())?;
    let is_unfounded = is_unfinished(term) && outcomes.iter().all(|outcome| outcome.state == State::Done);
    (is_unfounded && alignment.found[at] < Presence::Elsewhere)
        .then(|| Conflict::new(Dispute::Status, term.span, Some((done.unit, done.span)), 0.9))
}

/// "has been delivered", where the status is "shipped".
fn other_status(alignment: &Alignment, at: usize, term: &Term) -> Option<Conflict> {
    let (statuses, outcomes) = (&alignment.evidence.statuses, &alignment.evidence.outcomes);
    let (unit, stated) = alignment.evidence.statuses().next()?;
    let is_other = term.is(Class::Status) && alignment.found[at] <= Presence::Told;
    // "Succeeded" and "failed" each cover many ways of saying so.
    let agrees = |state| outcomes.iter().any(|outcome| outcome.state == state);
    let is_alike = alignment.found[at] == Presence::Related
        || ((term.is(Class::Success) || stated.is(Class::Success)) && agrees(State::Done) && !is_unfinished(term))
        || (term.is(Class::Failure) && agrees(State::Failed))
        || (term.is(Class::Pending) && agrees(State::Pending));
    let closeness = if is_alike { 0.1 } else { 0.85 };
    is_other.then(|| {
        Conflict::new(Dispute::Status, term.span, Some((unit, stated.span)), closeness)
            .plain_if(statuses.len() == 1 && !is_alike)
    })
}
