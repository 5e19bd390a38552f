//! Places where a claim and its evidence say different things.

use super::{
    Alignment, Found,
    alignment::{Clause, Closeness},
    roles, values,
};
use crate::{
    model::Span,
    text::{Class, Form, Kind, Term, Thesaurus, Truth},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dispute {
    /// The context has another value here, and nowhere has the claimed one.
    Value,
    /// The context has the claimed value, but for something else.
    MisplacedValue,
    Bound,
    Negation,
    Opposite,
    Name,
    Roles,
    /// A link, identifier or piece of code that the context does not have.
    Literal,
    /// A record says "false" for what is claimed.
    Denied,
    /// A record says "null" for what is claimed.
    Unrecorded,
    /// The same sentence with one other word in it.
    Word,
}

#[derive(Clone, Debug)]
pub(crate) struct Conflict {
    pub dispute: Dispute,
    /// The words at fault, in the claim's document.
    pub span: Span,
    /// The unit that disagrees, and its words.
    pub against: Option<(usize, Span)>,
    /// The claim and the evidence are otherwise so alike that this is no accident of wording.
    pub decisive: bool,
    pub closeness: Closeness,
}

impl Conflict {
    pub(super) fn new(dispute: Dispute, span: Span, unit: usize, against: Span, closeness: Closeness) -> Self {
        Self { dispute, span, against: Some((unit, against)), decisive: false, closeness }
    }

    /// Whether the evidence says otherwise, and does not merely lack the words.
    pub fn contradicts(&self) -> bool {
        self.against.is_some() && self.dispute != Dispute::Unrecorded
    }

    pub(super) fn decisive_if(self, decisive: bool) -> Self {
        Self { decisive, ..self }
    }

    /// Decisive if the evidence has at least `share` of the rest of the clause.
    pub(super) fn decisive_from(self, share: f32) -> Self {
        let decisive = self.closeness.share >= share;
        self.decisive_if(decisive)
    }
}

pub(super) fn find(alignment: &Alignment) -> Vec<Conflict> {
    let mut conflicts = values::conflicts(alignment);
    conflicts.extend(denied_fields(alignment));
    for clause in &alignment.clauses {
        let Some(unit) = clause.unit else { continue };
        let opposites: Vec<_> = clause.terms.clone().filter_map(|at| opposite(alignment, at, unit)).collect();
        // "not allowed" against "forbidden" differs twice, and so agrees.
        if opposites.is_empty() {
            conflicts.extend(negation(alignment, clause));
        }
        conflicts.extend(opposites.into_iter().flatten());
    }
    conflicts.extend(roles::swap(alignment));
    conflicts.extend(substitutions(alignment));
    conflicts.extend(literals(alignment));
    // Two rules can see one fault. The surer, and then the earlier, rule names it.
    conflicts.sort_by_key(|conflict| !conflict.decisive);
    let mut distinct: Vec<Conflict> = Vec::new();
    for conflict in conflicts {
        if !distinct.iter().any(|kept| kept.span.overlaps(conflict.span)) {
            distinct.push(conflict);
        }
    }
    distinct.sort_by_key(|conflict| conflict.span);
    distinct
}

/// Whether the clause of `terms[at]` denies anything, in whatever words.
fn has_denial(terms: &[Term], at: usize) -> bool {
    let mut clause = terms.iter().filter(|term| term.clause == terms[at].clause);
    clause.any(|term| term.negated || term.is(Class::Denying) || term.kind == Kind::Negator)
}

/// The negator of `terms[at]` and the term, as in "not available".
fn with_negator(terms: &[Term], at: usize) -> Span {
    let negators = terms.iter().filter(|term| term.kind == Kind::Negator && term.clause == terms[at].clause);
    let nearest = negators.min_by_key(|negator| negator.span.start.abs_diff(terms[at].span.start));
    nearest.filter(|_| terms[at].negated).map_or(terms[at].span, |negator| negator.span.join(terms[at].span))
}

fn negation(alignment: &Alignment, clause: &Clause) -> Option<Conflict> {
    let conflict = negation_against(alignment, clause, clause.unit?)?;
    // A context may say both, of different things.
    clause.peers.iter().all(|&peer| negation_against(alignment, clause, peer).is_some()).then_some(conflict)
}

fn negation_against(alignment: &Alignment, clause: &Clause, unit: usize) -> Option<Conflict> {
    let (ours, theirs) = (&alignment.claim.terms, alignment.evidence.terms(unit));
    if matches!(alignment.evidence.units[unit].sentence.form, Form::Question | Form::Flag(Truth::No)) {
        return None;
    }
    let shared_with = |other: usize| {
        let in_clause = |at: &usize| {
            theirs.iter().any(|term| term.clause == theirs[other].clause && alignment.corresponds(*at, term))
        };
        clause.terms.clone().filter(|&at| ours[at].tells()).filter(in_clause).count()
    };
    let bearing = clause.terms.clone().filter(|&at| ours[at].tells() || ours[at].kind == Kind::Framing);
    bearing.into_iter().find_map(|at| {
        let counterparts = (0..theirs.len()).filter(|&other| alignment.corresponds(at, &theirs[other]));
        // Where the word recurs, the clause most like ours counts, and agreement wins a tie.
        let other =
            counterparts.max_by_key(|&other| (shared_with(other), theirs[other].negated == ours[at].negated))?;
        let added = ours[at].focus && !has_denial(theirs, other);
        let dropped = theirs[other].focus && !has_denial(ours, at);
        if !(added || dropped) || Alignment::is_supposed(ours, at) != Alignment::is_supposed(theirs, other) {
            return None;
        }
        let closeness = alignment.closeness(&[at], unit);
        let conflict =
            Conflict::new(Dispute::Negation, with_negator(ours, at), unit, with_negator(theirs, other), closeness);
        Some(conflict.decisive_from(0.8))
    })
}

/// `Some(None)` where the evidence has the opposite word under the opposite polarity.
fn opposite(alignment: &Alignment, at: usize, unit: usize) -> Option<Option<Conflict>> {
    let (ours, theirs) = (&alignment.claim.terms, alignment.evidence.terms(unit));
    let term = &ours[at];
    let opposites = Thesaurus::opposites(term.key());
    if opposites.is_empty() || term.is(Class::Numeral) && term.kind == Kind::Framing {
        return None;
    }
    let (other, opposite) = (0..theirs.len()).find_map(|other| {
        let opposite = opposites.iter().find(|opposite| opposite.key == theirs[other].key())?;
        let in_place = same_place(alignment, at, theirs, other);
        // With both words on both sides, only their places tell "A rose and B fell" from its reverse.
        let crossed = (0..theirs.len()).all(|twin| {
            !alignment.corresponds(at, &theirs[twin]) || same_place(alignment, at, theirs, twin) < in_place
        });
        let plain = !alignment.mentions(&theirs[other]) && !theirs.iter().any(|twin| alignment.corresponds(at, twin));
        let needs = if term.kind == Kind::Content { 0 } else { 2 };
        ((plain && in_place >= needs)
            || (crossed && in_place == 2 && term.kind == Kind::Content && !alignment.mentions_in_place(theirs, other)))
        .then_some((other, opposite))
    })?;
    if term.negated != theirs[other].negated && term.kind == Kind::Content {
        return Some(None);
    }
    let stated_by_peer =
        alignment.clause_of(at).peers.iter().any(|&peer| peer != unit && alignment.matches[at].is_in(peer));
    if stated_by_peer || (term.negated && !opposite.binary) {
        return None;
    }
    let conflict =
        Conflict::new(Dispute::Opposite, term.span, unit, theirs[other].span, alignment.closeness(&[at], unit));
    Some(Some(conflict.decisive_from(if same_place(alignment, at, theirs, other) > 0 { 0.8 } else { 0.99 })))
}

/// The nearest term before or after `range` that is more than grammar.
fn beside(terms: &[Term], range: std::ops::Range<usize>) -> [Option<usize>; 2] {
    let counts = |term: &Term| term.tells() || (term.kind == Kind::Framing && !term.is(Class::Numeral));
    [
        terms[..range.start].iter().rposition(counts),
        terms[range.end..].iter().position(counts).map(|offset| range.end + offset),
    ]
}

/// On how many sides, of two, the claim's term and the evidence's have the same neighbour.
pub(super) fn same_place(alignment: &Alignment, at: usize, theirs: &[Term], other: usize) -> usize {
    let sides = beside(&alignment.claim.terms, at..at + 1).into_iter().zip(beside(theirs, other..other + 1));
    sides.filter(|&(ours, their)| same_neighbour(alignment, ours, theirs, their)).count()
}

fn same_neighbour(alignment: &Alignment, ours: Option<usize>, theirs: &[Term], their: Option<usize>) -> bool {
    match (ours, their) {
        (Some(ours), Some(their)) => alignment.corresponds(ours, &theirs[their]),
        (ours, their) => ours.is_none() && their.is_none(),
    }
}

impl Alignment<'_> {
    /// Whether the claim has the evidence's term at `other` between the same neighbours.
    fn mentions_in_place(&self, theirs: &[Term], other: usize) -> bool {
        (0..self.claim.terms.len()).any(|at| {
            self.corresponds(at, &theirs[other]) && same_place(self, at, theirs, other) > 0 && at.abs_diff(other) <= 1
        })
    }
}

/// Runs of words that the evidence lacks, where it has other words in the same place.
fn substitutions(alignment: &Alignment) -> Vec<Conflict> {
    let ours = &alignment.claim.terms;
    let is_new = |at: usize| {
        let in_unit = |unit| alignment.matches[at].is_in(unit) || alignment.matches[at].is_reworded_in(unit);
        let topical = |unit: usize| alignment.evidence.units[unit].topics().any(in_unit);
        matches!(ours[at].kind, Kind::Content | Kind::Literal)
            && !alignment.clause_of(at).peers.iter().any(|&unit| in_unit(unit) || topical(unit))
    };
    let new: Vec<usize> = (0..ours.len()).filter(|&at| is_new(at)).collect();
    new.chunk_by(|a, b| a + 1 == *b).filter_map(|run| substitution(alignment, run)).collect()
}

fn substitution(alignment: &Alignment, run: &[usize]) -> Option<Conflict> {
    let ours = &alignment.claim.terms;
    let (first, last) = (run[0], run[run.len() - 1]);
    let unit = alignment.clause_of(first).unit?;
    let theirs = alignment.evidence.terms(unit);
    let unused = (0..theirs.len()).filter(|&other| {
        matches!(theirs[other].kind, Kind::Content | Kind::Literal)
            && !(0..ours.len()).any(|at| alignment.corresponds(at, &theirs[other]))
    });
    let unused: Vec<usize> = unused.collect();
    let is_name =
        |terms: &[Term], run: &[usize]| run.iter().all(|&at| terms[at].name || terms[at].kind == Kind::Literal);
    let named = is_name(ours, run);
    let candidates =
        unused.chunk_by(|&a, &b| a + 1 == b && (!named || theirs[a].name == theirs[b].name)).map(|rival| {
            let sides =
                beside(ours, first..last + 1).into_iter().zip(beside(theirs, rival[0]..rival[rival.len() - 1] + 1));
            let same: Vec<_> = sides.filter(|&(our, their)| same_neighbour(alignment, our, theirs, their)).collect();
            let anchored = same.iter().any(|(our, _)| our.is_some());
            (named && is_name(theirs, rival), if anchored { same.len() } else { 0 }, rival)
        });
    let (both_names, sides, rival) = candidates.max_by_key(|&(both_names, sides, _)| (both_names, sides))?;
    let span = ours[first].span.join(ours[last].span);
    let against = theirs[rival[0]].span.join(theirs[rival[rival.len() - 1]].span);
    let closeness = alignment.closeness(run, unit);
    if both_names {
        let unknown = run.iter().all(|&at| alignment.found[at] <= Found::Asked);
        let dispute = if ours[first].kind == Kind::Literal { Dispute::Literal } else { Dispute::Name };
        let needed = if sides == 2 || (sides == 1 && unknown) {
            0.8
        } else if unknown || sides == 1 {
            0.99
        } else {
            2.0
        };
        return Some(Conflict::new(dispute, span, unit, against, closeness).decisive_from(needed));
    }
    (sides == 2 && run.len() <= 3 && rival.len() <= 3)
        .then(|| Conflict::new(Dispute::Word, span, unit, against, closeness))
}

fn literals<'s>(alignment: &'s Alignment) -> impl Iterator<Item = Conflict> + 's {
    let terms = alignment.claim.terms.iter().zip(&alignment.found);
    let lost = terms
        .filter(|&(term, &found)| found <= Found::Asked && (term.kind == Kind::Literal || (term.code && term.tells())));
    lost.map(|(term, &found)| Conflict {
        dispute: Dispute::Literal,
        span: term.span,
        against: None,
        decisive: found == Found::Nowhere,
        closeness: Closeness::default(),
    })
}

/// Claims of what a record gives as false or null.
fn denied_fields<'s>(alignment: &'s Alignment) -> impl Iterator<Item = Conflict> + 's {
    let (ours, evidence) = (&alignment.claim.terms, alignment.evidence);
    evidence.denials.iter().filter_map(move |&unit| {
        let sentence = evidence.units[unit].sentence;
        let theirs = &sentence.terms;
        let claimed = |other: usize| {
            (0..ours.len()).find(|&at| {
                alignment.corresponds(at, &theirs[other])
                    || theirs.get(other + 1).is_some_and(|next| {
                        next.compound.is_some() && alignment.equals(at, next) && next.key() != ours[at].key()
                    })
            })
        };
        let mut hits = Vec::new();
        for other in (0..theirs.len()).filter(|&other| theirs[other].tells()) {
            match claimed(other) {
                Some(at) => hits.push(at),
                // A word that starts many keys, as in "RestaurantsTakeOut", need not be said.
                None if other == 0
                    && theirs.len() > 1
                    && theirs[1].compound.is_some()
                    && evidence.units_with(theirs[0].key()).len() > 1 => {}
                None => return None,
            }
        }
        let &at = hits.last()?;
        let stated_elsewhere = |id: &u32| {
            let states = |term: &Term| alignment.equals(at, term) && !term.negated;
            let covers = hits.iter().all(|&hit| alignment.matches[hit].is_in(*id as usize));
            *id as usize != unit && covers && evidence.terms(*id as usize).iter().any(states)
        };
        let is_false = sentence.form == Form::Flag(Truth::No);
        if (is_false
            && has_denial(ours, at)
            && !ours[at].is(Class::Denying)
            && ours[..=at].iter().any(|term| term.negated))
            || alignment.matches[at].units.iter().any(stated_elsewhere)
        {
            return None;
        }
        let near = hits.iter().filter(|hit| hit.abs_diff(at) <= 2);
        let span = near.fold(ours[at].span, |span, &hit| span.join(ours[hit].span));
        let dispute = if is_false { Dispute::Denied } else { Dispute::Unrecorded };
        let exact = theirs.iter().any(|other| alignment.equals(at, other));
        Some(
            Conflict::new(dispute, span, unit, sentence.shown, Closeness { share: 1.0, terms: hits.len() })
                .decisive_if(exact),
        )
    })
}
