//! Checks each quantity, date and time of a claim against the value that the context gives the same thing.

use super::{Alignment, Conflict, Dispute, Found, alignment::Matches, conflicts::same_place};
use crate::text::{Agreement, Kind, Term, Value};

/// How strongly a word ties a value to a thing, by where the word stands.
const SAME_PHRASE: f32 = 1.0;
const SAME_CLAUSE: f32 = 0.6;
const IN_HEADING: f32 = 0.6;
const SAME_SENTENCE: f32 = 0.35;
/// A value that is stated in more places than this is not checked for which thing it belongs to.
const MOST_MENTIONS: usize = 64;

/// A value in the context: its unit, and its index among that unit's terms.
#[derive(Clone, Copy)]
struct Mention {
    unit: usize,
    at: usize,
}

pub(super) fn conflicts(alignment: &Alignment) -> Vec<Conflict> {
    let values = alignment.claim.terms.iter().enumerate().filter_map(|(at, term)| Some((at, term.value()?)));
    values.filter_map(|(at, value)| Question { alignment, at, value }.conflict()).collect()
}

/// One claimed value.
struct Question<'a> {
    alignment: &'a Alignment<'a>,
    at: usize,
    value: &'a Value,
}

impl<'a> Question<'a> {
    fn conflict(&self) -> Option<Conflict> {
        let units = self.alignment.matches[self.at].units.iter().take(MOST_MENTIONS).map(|&id| id as usize);
        let agreeing: Vec<Mention> =
            self.mentions(units).filter(|&mention| self.agreement(mention) >= Agreement::OtherBound).collect();
        let anchors = self.anchors();
        let strength = |mention: &Mention| self.ties(*mention, &anchors).sum::<f32>();
        let strongest =
            |mentions: &mut dyn Iterator<Item = Mention>| mentions.max_by(|a, b| strength(a).total_cmp(&strength(b)));
        let clause = self.alignment.clause_of(self.at);
        let mut nearby: Vec<usize> =
            clause.peers.iter().copied().chain(self.alignment.best).chain(self.units_of(&anchors)).collect();
        nearby.sort_unstable();
        nearby.dedup();
        let rival = strongest(&mut self.mentions(nearby.into_iter()).filter(|&mention| self.is_rival(mention)));
        let Some(own) = strongest(&mut agreeing.iter().copied()) else { return self.unstated(rival?) };
        if agreeing.iter().all(|&mention| self.agreement(mention) == Agreement::OtherBound) {
            let (span, against) = (self.term().span_with_bound(), self.stated(own).span_with_bound());
            let closeness = self.alignment.closeness(&[self.at], own.unit);
            return Some(Conflict::new(Dispute::Bound, span, own.unit, against, closeness).decisive_from(0.6));
        }
        self.misplaced(rival?, &agreeing, &anchors)
    }

    fn unstated(&self, rival: Mention) -> Option<Conflict> {
        let conflict = self.against(Dispute::Value, rival);
        let in_place = same_place(self.alignment, self.at, self.alignment.evidence.terms(rival.unit), rival.at);
        // A figure beside the one it was worked out from, such as a conversion, does not replace it.
        let also_claimed = self.alignment.mentions(self.stated(rival));
        let needed = match in_place {
            _ if self.value.is_casual() || (also_claimed && in_place < 2) => {
                if in_place == 2 {
                    0.99
                } else {
                    return None;
                }
            }
            2 => 0.0,
            _ if self.alignment.found[self.at] == Found::Asked => 0.9,
            1 => 0.5,
            _ => 0.7,
        };
        Some(conflict.decisive_from(needed))
    }

    /// The rival must be tied to the claim's words better than every mention of the claimed value is.
    fn misplaced(&self, rival: Mention, agreeing: &[Mention], anchors: &[Anchor]) -> Option<Conflict> {
        let mut margin = f32::INFINITY;
        for &own in agreeing {
            let (mut gain, mut loss) = (0.0, 0.0);
            for (theirs, ours) in self.ties(rival, anchors).zip(self.ties(own, anchors)) {
                gain += f32::max(theirs - ours, 0.0);
                loss += f32::max(ours - theirs, 0.0);
            }
            margin = margin.min(gain - 2.0 * loss);
        }
        let conflict = self.against(Dispute::MisplacedValue, rival);
        (margin >= 0.3 && !self.value.is_casual()).then(|| conflict.decisive_from(0.85))
    }

    fn against(&self, dispute: Dispute, rival: Mention) -> Conflict {
        let ours = &self.alignment.claim.terms;
        let values: Vec<usize> =
            [self.at].into_iter().chain((0..ours.len()).filter(|&at| ours[at].kind == Kind::Value)).collect();
        Conflict::new(
            dispute,
            self.term().span,
            rival.unit,
            self.stated(rival).span,
            self.alignment.closeness(&values, rival.unit),
        )
    }

    fn is_rival(&self, mention: Mention) -> bool {
        let Some(stated) = self.stated(mention).value() else { return false };
        let in_place = || same_place(self.alignment, self.at, self.alignment.evidence.terms(mention.unit), mention.at);
        let comparable = self.value.rivals(stated)
            || in_place() == 2
            || (self.value.is_bare() && stated.is_bare() && in_place() == 1);
        comparable
            && self.agreement(mention) == Agreement::Differs
            && (self.value.is_casual() || !stated.is_casual() || in_place() == 2)
    }

    /// The claim's words that say what the value is of.
    fn anchors(&self) -> Vec<Anchor<'a>> {
        let (alignment, ours) = (self.alignment, &self.alignment.claim.terms);
        let own = &ours[self.at];
        let competes =
            |term: &&Term| term.phrase != own.phrase && term.value().is_some_and(|other| other.rivals(self.value));
        // A word belongs to the value nearest to it.
        let is_ours = |term: &Term| ours.iter().filter(competes).all(|other| tie(term, own) > tie(term, other));
        let names_a_thing = |term: &Term| {
            term.tells() && term.value().is_none_or(|other| other.is_calendar() && !self.value.is_calendar())
        };
        let claimed = ours.iter().zip(&alignment.matches).filter(|(term, _)| names_a_thing(term) && is_ours(term));
        let claimed =
            claimed.map(|(term, matches)| Anchor { term, matches, weight: tie(term, own) * (0.5 + term.weight()) });
        let topic = alignment.claim.topic.iter().zip(&alignment.topic_matches);
        claimed
            .chain(topic.map(|(term, matches)| Anchor { term, matches, weight: IN_HEADING * (0.5 + term.weight()) }))
            .collect()
    }

    /// The units of the most specific anchor, where a sentence about the right thing is sure to be.
    fn units_of(&self, anchors: &[Anchor]) -> Vec<usize> {
        let found = anchors.iter().map(|anchor| &anchor.matches.units).filter(|units| !units.is_empty());
        found.min_by_key(|units| units.len()).into_iter().flatten().take(8).map(|&id| id as usize).collect()
    }

    /// For each anchor, how strongly it is tied to the mention.
    fn ties<'s>(&'s self, mention: Mention, anchors: &'s [Anchor]) -> impl Iterator<Item = f32> + 's {
        let evidence = self.alignment.evidence;
        anchors.iter().map(move |anchor| {
            let matches = anchor.matches;
            let terms = if matches.is_in(mention.unit) || matches.is_reworded_in(mention.unit) {
                evidence.terms(mention.unit)
            } else {
                &[]
            };
            let here = terms
                .iter()
                .filter(|other| matches.corresponds(anchor.term, other))
                .map(|other| tie(other, self.stated(mention)));
            let above = evidence.units[mention.unit].topics().any(|id| matches.is_in(id));
            anchor.weight * here.fold(if above { IN_HEADING } else { 0.0 }, f32::max)
        })
    }

    fn mentions(&self, units: impl Iterator<Item = usize>) -> impl Iterator<Item = Mention> {
        let evidence = self.alignment.evidence;
        units.flat_map(move |unit| {
            let values = evidence.terms(unit).iter().enumerate().filter(|(_, term)| term.kind == Kind::Value);
            values.map(move |(at, _)| Mention { unit, at })
        })
    }

    fn agreement(&self, mention: Mention) -> Agreement {
        self.stated(mention).value().map_or(Agreement::Differs, |stated| self.value.agreement(stated))
    }

    fn term(&self) -> &'a Term {
        &self.alignment.claim.terms[self.at]
    }

    fn stated(&self, mention: Mention) -> &'a Term {
        &self.alignment.evidence.terms(mention.unit)[mention.at]
    }
}

struct Anchor<'a> {
    term: &'a Term,
    matches: &'a Matches,
    weight: f32,
}

fn tie(word: &Term, value: &Term) -> f32 {
    match () {
        () if word.phrase == value.phrase || word.label => SAME_PHRASE,
        () if word.clause == value.clause => SAME_CLAUSE,
        () => SAME_SENTENCE,
    }
}
