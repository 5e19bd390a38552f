//! Places where a claim and its evidence say different things.
//!
//! Each rule asks which sentence best covers the rest of the clause, and what that sentence has in place of the
//! words in question. The more alike the two are otherwise, the surer the conflict. A conflict is an input of the
//! fitted model.

mod actions;
mod polarity;
mod records;
mod roles;
mod values;
mod words;

use std::ops::Range;

use super::{Alignment, tiling::Tiling};
use crate::{text::Term, types::Span};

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
    /// The same sentence with another word in it.
    Word,
    /// A rewrite gains a word such as "only", "may" or "all".
    Qualifier,
    /// A record gives another status, or says that the action failed.
    Status,
    /// The same figure of something else: "12 cores" for "12 credits".
    Unit,
    /// "the warmest" for "the second warmest".
    Rank,
}

#[derive(Clone, Debug)]
pub(crate) struct Conflict {
    pub dispute: Dispute,
    /// The words at fault, in the claim's document.
    pub span: Span,
    /// The unit that disagrees, and its words.
    pub against: Option<(usize, Span)>,
    /// The claim and the evidence are otherwise so alike that this is no accident of wording.
    pub is_plain: bool,
    /// Its rule is so seldom wrong that it needs no second opinion from the fitted model.
    pub is_decisive: bool,
    /// The share of the rest of the clause that the unit has.
    pub closeness: f32,
}

impl Conflict {
    fn new(dispute: Dispute, span: Span, against: Option<(usize, Span)>, closeness: f32) -> Self {
        Self { dispute, span, against, is_plain: false, is_decisive: false, closeness }
    }

    fn plain_if(self, is_plain: bool) -> Self {
        Self { is_plain, ..self }
    }

    /// Whether the evidence says otherwise, and does not merely lack the words.
    pub fn contradicts(&self) -> bool {
        self.against.is_some() && self.dispute != Dispute::Unrecorded
    }
}

/// A rewrite is held to more: it may not gain a qualifier that an answer would be free to use.
pub(super) fn find(alignment: &Alignment, tiling: Option<&Tiling>, is_rewrite: bool) -> Vec<Conflict> {
    let mut conflicts = values::conflicts(alignment);
    conflicts.extend(records::conflicts(alignment));
    conflicts.extend(polarity::conflicts(alignment));
    conflicts.extend(tiling.and_then(|tiling| roles::conflict(alignment, tiling)));
    conflicts.extend(actions::conflicts(alignment));
    conflicts.extend(words::ranks(alignment));
    conflicts.extend(words::substitutions(alignment));
    conflicts.extend(words::literals(alignment));
    conflicts.extend(words::widenings(alignment));
    if is_rewrite {
        conflicts.extend(words::qualifiers(alignment));
    }
    // Two rules can see one fault. The surer, and then the earlier, rule names it.
    conflicts.sort_by_key(|conflict| !conflict.is_plain);
    let mut distinct: Vec<Conflict> = Vec::new();
    for conflict in conflicts {
        if !distinct.iter().any(|kept| kept.span.overlaps(conflict.span)) {
            distinct.push(conflict);
        }
    }
    distinct.sort_by_key(|conflict| conflict.span);
    distinct
}

fn span_of(terms: &[Term], range: &Range<usize>) -> Span {
    terms[range.start].span.join(terms[range.end - 1].span)
}

/// On how many sides, of two, the claim's terms and the evidence's have the same neighbour.
/// The edge of a sentence counts as one, but not on both sides.
fn same_place(alignment: &Alignment, ours: Range<usize>, theirs: &[Term], their: Range<usize>) -> usize {
    let beside = |terms: &[Term], range: Range<usize>| {
        let after = terms[range.end..].iter().position(Term::is_meaningful).map(|offset| range.end + offset);
        [terms[..range.start].iter().rposition(Term::is_meaningful), after]
    };
    let (mut words, mut edges) = (0, 0);
    for sides in beside(&alignment.claim.terms, ours).into_iter().zip(beside(theirs, their)) {
        match sides {
            (Some(at), Some(other)) => words += usize::from(alignment.corresponds(at, &theirs[other])),
            (None, None) => edges += 1,
            _ => {}
        }
    }
    if words == 0 { 0 } else { words + edges }
}
