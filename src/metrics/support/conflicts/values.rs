//! Checks each quantity, date and time of a claim against the value that the context gives the same thing.

use super::{Alignment, Conflict, Dispute, same_place};
use crate::{
    metrics::support::{Presence, alignment::Matches},
    text::{Agreement, Class, Key, Kind, Quantity, Term, Value},
};

/// How strongly a word ties a value to a thing, by where the word stands.
const SAME_PHRASE: f32 = 1.0;
const SAME_CLAUSE: f32 = 0.6;
const IN_HEADING: f32 = 0.6;
const SAME_SENTENCE: f32 = 0.35;
const AS_SYNONYM: f32 = 0.7;
/// Only this many of the places that state a value are asked which thing it belongs to.
const MOST_MENTIONS: usize = 32;

/// A value in the context: its unit, and its index among that unit's terms.
#[derive(Clone, Copy)]
struct Mention {
    unit: usize,
    at: usize,
}

/// A word of the claim that says what the value is of.
struct Anchor<'a> {
    term: &'a Term,
    matches: &'a Matches<'a>,
    weight: f32,
    /// It comes from the claim itself, and not from a heading or the query.
    is_claimed: bool,
}

pub(super) fn conflicts(alignment: &Alignment) -> Vec<Conflict> {
    let values = alignment.claim.terms.iter().enumerate().filter(|&(at, _)| !alignment.claim.is_implied(at));
    values.filter_map(|(at, term)| Question::new(alignment, at, term.value()?).conflict()).collect()
}

/// One claimed value.
struct Question<'a> {
    alignment: &'a Alignment<'a>,
    at: usize,
    value: &'a Value,
    anchors: Vec<Anchor<'a>>,
}

impl<'a> Question<'a> {
    fn new(alignment: &'a Alignment<'a>, at: usize, value: &'a Value) -> Self {
        let (claim, own) = (&alignment.claim, &alignment.claim.terms[at]);
        let competes =
            |term: &&Term| term.phrase != own.phrase && term.value().is_some_and(|other| other.rivals(value));
        // A word belongs to the value nearest to it.
        let is_ours = |term: &Term| claim.terms.iter().filter(competes).all(|other| tie(term, own) > tie(term, other));
        // In "Room 4 seats 12" and "In 2020 it cost $5", one value says what the other is of.
        let names_a_thing = |term: &Term| {
            term.is_fact_word()
                && term.value().is_none_or(|other| {
                    !other.rivals(value) && (other.is_calendar() || other.is_bare()) && term.span != own.span
                })
        };
        let anchor = |term: &'a Term, matches, tie: f32, is_claimed| Anchor {
            term,
            matches,
            weight: tie * (0.5 + term.weight()),
            is_claimed,
        };
        let claimed =
            claim.terms.iter().zip(&alignment.matches).filter(|(term, _)| names_a_thing(term) && is_ours(term));
        let claimed = claimed.map(|(term, matches)| anchor(term, matches, tie(term, own), true));
        let topic = claim
            .topic
            .iter()
            .zip(&alignment.topic_matches)
            .map(|(term, matches)| anchor(term, matches, IN_HEADING, false));
        Self { alignment, at, value, anchors: claimed.chain(topic).collect() }
    }

    fn conflict(&self) -> Option<Conflict> {
        let clause = self.alignment.clause_of(self.at);
        let specific =
            self.anchors.iter().map(|anchor| &anchor.matches.units).filter(|units| units.len() <= 8).flatten();
        let nearby =
            clause.candidates.iter().copied().chain(self.alignment.best).chain(specific.map(|&id| id as usize));
        let stating = self.alignment.matches[self.at].units.iter().take(MOST_MENTIONS).map(|&id| id as usize);
        let mut units: Vec<usize> = nearby.chain(stating).collect();
        units.sort_unstable();
        units.dedup();
        let (own, others): (Vec<_>, Vec<_>) =
            self.mentions(units).partition(|&mention| self.agreement(mention) >= Agreement::OtherBound);
        let rivals: Vec<Mention> = others.into_iter().filter(|&mention| self.is_rival(mention, &own)).collect();
        let Some(best) = self.strongest(&own) else { return self.unstated(self.strongest(&rivals)?) };
        let is_same_thing = |mention: &&Mention| self.strength(**mention) >= 0.7 * self.strength(best);
        if own.iter().filter(is_same_thing).all(|&mention| self.agreement(mention) == Agreement::OtherBound) {
            // "fewer than 10" may restate "not the full 10".
            if self.alignment.evidence.terms(best.unit).iter().any(|term| term.focus)
                != self.alignment.claim.terms.iter().any(|term| term.focus)
            {
                return None;
            }
            let against = Some((best.unit, self.stated(best).span_with_bound()));
            let closeness = self.closeness(best);
            return Some(
                Conflict::new(Dispute::Bound, self.term().span_with_bound(), against, closeness)
                    .plain_if(closeness >= 0.5),
            );
        }
        let misplaced = rivals.iter().filter_map(|&rival| Some((self.misplaced(rival, &own)?, self.strength(rival))));
        misplaced
            .max_by(|a, b| a.0.is_plain.cmp(&b.0.is_plain).then(a.1.total_cmp(&b.1)))
            .map(|(conflict, _)| conflict)
            .or_else(|| self.other_unit(&own))
    }

    fn unstated(&self, rival: Mention) -> Option<Conflict> {
        let (closeness, sides) = (self.closeness(rival), self.sides(rival));
        // A figure beside the one it was worked out from, such as a conversion, does not replace it.
        let is_derived = self.alignment.mentions(self.stated(rival)) && sides < 2;
        let found = self.alignment.found[self.at];
        if found == Presence::Here {
            return None;
        }
        let needed = match sides {
            // In a sentence that is otherwise the same, a figure replaces the stated one, however it might be worked out.
            2 if closeness >= 0.99 && found != Presence::Told => 0.0,
            _ if self.alignment.matches[self.at].derivation.is_some_and(|derivation| derivation.chance < 0.6)
                || (found == Presence::Told && self.is_about_the_user()) =>
            {
                1.1
            }
            2 if self.value.is_casual() => 0.95,
            _ if self.value.is_casual() || is_derived => return None,
            2 => 0.0,
            _ if found == Presence::Asked => 0.9,
            1 => 0.5,
            _ => 0.7,
        };
        Some(self.against(Dispute::Value, rival).plain_if(closeness >= needed))
    }

    fn is_about_the_user(&self) -> bool {
        self.alignment.claim.terms.iter().any(|term| term.is(Class::SecondPerson))
    }

    /// The figure is right, and what it counts or measures is a word that the context does not have there.
    fn other_unit(&self, own: &[Mention]) -> Option<Conflict> {
        let ours = self.value.quantity()?;
        let noun = self.at + 1;
        let counts = |quantity: &Quantity| quantity.unit.is_some() || quantity.noun.is_some();
        let differs = |mention: &Mention| {
            self.stated(*mention).value().and_then(Value::quantity).is_some_and(|theirs| {
                counts(theirs)
                    && (ours.unit.is_none() || theirs.unit.is_none())
                    && (ours.unit.is_some() != theirs.unit.is_some() || ours.noun != theirs.noun)
            })
        };
        let is_unknown =
            ours.unit.is_some() || self.alignment.found.get(noun).is_some_and(|&found| found <= Presence::Asked);
        let best = self.strongest(own).filter(|_| counts(ours) && is_unknown && own.iter().all(differs))?;
        let with_noun = |terms: &[Term], at: usize| match terms[at].value().and_then(Value::quantity) {
            Some(quantity) if quantity.unit.is_none() => {
                terms[at].span.join(terms.get(at + 1).unwrap_or(&terms[at]).span)
            }
            _ => terms[at].span,
        };
        let against = Some((best.unit, with_noun(self.alignment.evidence.terms(best.unit), best.at)));
        let span = with_noun(&self.alignment.claim.terms, self.at);
        let words = self.at..if ours.unit.is_some() { self.at + 1 } else { noun + 1 };
        let closeness = self.alignment.closeness(words, best.unit);
        Some(Conflict::new(Dispute::Unit, span, against, closeness).plain_if(closeness >= 0.99))
    }

    /// The rival must fit the claim better than every mention of the claimed value does.
    fn misplaced(&self, rival: Mention, own: &[Mention]) -> Option<Conflict> {
        let closeness = self.closeness(rival);
        let ours = &self.alignment.claim.terms;
        // The claim gives both, as the two ends of a range.
        if (0..ours.len())
            .any(|at| ours[at].phrase == self.term().phrase && self.alignment.equals(at, self.stated(rival)))
            && own.iter().any(|own| own.unit != rival.unit)
        {
            return None;
        }
        if ours.iter().chain(self.alignment.evidence.terms(rival.unit)).any(|term| term.is(Class::Pairing)) {
            return None;
        }
        let is_derived =
            self.alignment.matches[self.at].derivation.is_some_and(|derivation| derivation.is_convincing());
        let mut is_plain = closeness >= 0.85 && !is_derived;
        let returned = || self.alignment.returned(rival.unit, rival.at..rival.at + 1);
        for &own in own {
            let (mut gain, mut loss) = (0.0, 0.0);
            for (theirs, ours) in self.ties(rival).zip(self.ties(own)) {
                gain += f32::max(theirs - ours, 0.0);
                loss += f32::max(ours - theirs, 0.0);
            }
            let takes_its_place =
                self.sides(rival) == 2 && self.sides(own) < 2 && closeness >= 0.99 && returned() >= 0.99;
            let fits_better = match own.unit == rival.unit {
                true => {
                    (gain > 0.0 && self.fills_phrase(rival) && !self.fills_phrase(own))
                        || self.has_rivals_direction(own, rival)
                }
                false => gain - 2.0 * loss >= 0.25,
            };
            if !fits_better && !takes_its_place {
                return None;
            }
            let is_about_it = returned() >= 0.5 || self.fills_phrase(rival);
            is_plain &= takes_its_place
                || own.unit == rival.unit
                || (loss < 0.25 * gain && is_about_it && self.is_of_something_else(own));
        }
        (!self.value.is_casual()).then(|| self.against(Dispute::MisplacedValue, rival).plain_if(is_plain))
    }

    /// Whether the words that go with our value in the claim include all that go with the mention.
    fn fills_phrase(&self, mention: Mention) -> bool {
        let phrase = self.stated(mention).phrase;
        let mut words = self
            .alignment
            .evidence
            .terms(mention.unit)
            .iter()
            .filter(|term| term.phrase == phrase && term.kind == Kind::Content);
        words.all(|word| self.anchors.iter().any(|anchor| anchor.matches.corresponds(anchor.term, word)))
    }

    /// Whether the mention's sentence, or what that is about, has a word that the claim lacks.
    fn is_of_something_else(&self, mention: Mention) -> bool {
        let evidence = self.alignment.evidence;
        let units = [mention.unit].into_iter().chain(evidence.units[mention.unit].topics());
        let mut words = units
            .flat_map(|unit| evidence.terms(unit))
            .filter(|term| term.is_fact_word() && term.span != self.stated(mention).span);
        words.any(|word| !self.anchors.iter().any(|anchor| anchor.matches.corresponds(anchor.term, word)))
    }

    /// "grew to 28" where the evidence says "from 28 to 45".
    fn has_rivals_direction(&self, own: Mention, rival: Mention) -> bool {
        let direction =
            |terms: &[Term], at: usize| terms[..at].last().filter(|term| term.is(Class::Direction)).map(Term::key);
        let of =
            |mention: Mention| -> Option<Key> { direction(self.alignment.evidence.terms(mention.unit), mention.at) };
        let ours = direction(&self.alignment.claim.terms, self.at);
        ours.is_some() && ours == of(rival) && of(own).is_some() && of(own) != ours
    }

    fn against(&self, dispute: Dispute, rival: Mention) -> Conflict {
        let (ours, theirs) = (self.term(), self.stated(rival));
        // Where only the rate differs, the figures alone would look the same.
        let quantities = self.value.quantity().zip(theirs.value().and_then(Value::quantity));
        let is_other_rate = quantities.is_some_and(|(a, b)| a.amount == b.amount && a.unit == b.unit);
        let shown = |term: &Term| if is_other_rate { term.span_with_rate() } else { term.span };
        Conflict::new(dispute, shown(ours), Some((rival.unit, shown(theirs))), self.closeness(rival))
    }

    /// The share of the anchors that the mention's sentence has.
    fn closeness(&self, mention: Mention) -> f32 {
        let any_claimed = self.anchors.iter().any(|anchor| anchor.is_claimed);
        let counted =
            self.anchors.iter().zip(self.ties(mention)).filter(|(anchor, _)| anchor.is_claimed || !any_claimed);
        let (shared, all) = counted.fold((0.0, 0.0), |(shared, all), (anchor, tie)| {
            (shared + if tie > 0.0 { anchor.weight } else { 0.0 }, all + anchor.weight)
        });
        // A value on its own has nothing to tell it from another.
        if all > 0.0 { shared / all } else { f32::from(self.alignment.evidence.values.len() == 1) }
    }

    fn is_rival(&self, mention: Mention, own: &[Mention]) -> bool {
        let Some(stated) = self.stated(mention).value() else { return false };
        let like_ours = self.value.rivals(stated)
            || own.iter().filter_map(|&own| self.stated(own).value()).any(|ours| ours.rivals(stated));
        let is_short_answer = self.value.is_bare()
            && stated.is_bare()
            && self
                .alignment
                .claim
                .terms
                .iter()
                .enumerate()
                .all(|(at, term)| at == self.at || !term.is_fact_word() || self.alignment.claim.is_implied(at));
        let in_place = || {
            (self.sides(mention) == 2 && (own.is_empty() || self.value.is_bare() == stated.is_bare()))
                || (self.sides(mention) == 1 && self.value.is_bare() && stated.is_bare() && own.is_empty())
        };
        // "3 parcels" and `"parcels": 3` count the same.
        let noun =
            self.value.quantity().and_then(|ours| ours.noun).filter(|_| self.value.is_bare() && stated.is_bare());
        let counts_key =
            self.alignment.evidence.terms(mention.unit).iter().any(|key| key.label && Some(key.key()) == noun);
        (like_ours || is_short_answer || counts_key || in_place())
            && (self.value.is_casual() || !stated.is_casual() || self.sides(mention) == 2)
    }

    /// The earliest of the strongest.
    fn strongest(&self, mentions: &[Mention]) -> Option<Mention> {
        let amount = |value: &Value| value.quantity().map(|quantity| quantity.amount);
        let strengths = mentions.iter().rev().map(|&mention| {
            // "7 weeks" stands for the "7 days" of a range, and not for its other end.
            let is_same_figure =
                amount(self.value).is_some() && self.stated(mention).value().and_then(amount) == amount(self.value);
            (
                mention,
                self.strength(mention)
                    + 0.2 * self.sides(mention) as f32
                    + 0.35 * f32::from(is_same_figure && self.agreement(mention) == Agreement::Differs)
                    - if self.alignment.mentions(self.stated(mention)) { 0.1 } else { 0.0 },
            )
        });
        strengths.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(mention, _)| mention)
    }

    fn strength(&self, mention: Mention) -> f32 {
        self.ties(mention).sum()
    }

    /// For each anchor, how strongly it is tied to the mention.
    fn ties(&self, mention: Mention) -> impl Iterator<Item = f32> {
        let evidence = self.alignment.evidence;
        self.anchors.iter().map(move |Anchor { term, matches, weight, .. }| {
            let is_here = matches.is_in(mention.unit) || matches.is_reworded_in(mention.unit);
            let terms = if is_here { evidence.terms(mention.unit) } else { &[] };
            let here = terms.iter().filter(|other| matches.corresponds(term, other)).map(|other| {
                tie(other, self.stated(mention)) * if matches.equals(term, other) { 1.0 } else { AS_SYNONYM }
            });
            let above = evidence.units[mention.unit].topics().any(|id| matches.is_in(id));
            weight * here.fold(if above { IN_HEADING } else { 0.0 }, f32::max)
        })
    }

    fn mentions(&self, units: Vec<usize>) -> impl Iterator<Item = Mention> {
        let evidence = self.alignment.evidence;
        units.into_iter().flat_map(move |unit| {
            let values = evidence.terms(unit).iter().enumerate().filter(|(_, term)| term.kind == Kind::Value);
            values.map(move |(at, _)| Mention { unit, at })
        })
    }

    fn sides(&self, mention: Mention) -> usize {
        same_place(
            self.alignment,
            self.at..self.at + 1,
            self.alignment.evidence.terms(mention.unit),
            mention.at..mention.at + 1,
        )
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

fn tie(word: &Term, value: &Term) -> f32 {
    if word.phrase == value.phrase || word.label {
        SAME_PHRASE
    } else if word.clause == value.clause {
        SAME_CLAUSE
    } else {
        SAME_SENTENCE
    }
}
