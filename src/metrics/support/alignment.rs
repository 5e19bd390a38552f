//! Finds the sentences that a claim draws on, and how each of its terms is found there.

use std::ops::Range;

use super::{
    Claim,
    coverage::Coverage,
    derivation::{self, Derivation},
    evidence::{Evidence, acronyms},
    identifiers::{self, Identifier},
    unit_set::UnitSet,
};
use crate::text::{Agreement, Key, Kind, Standing, Term, Thesaurus, Word, fold};

/// How a term of the claim is found in the context, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Presence {
    Nowhere,
    /// Only in the query.
    Asked,
    /// A synonym or a word of the same family is somewhere in the context.
    Related,
    /// The user stated it of their own situation.
    Told,
    /// A count, sum or difference of what the context has.
    Derived,
    /// In the context, but away from the sentences that the claim draws on.
    Elsewhere,
    /// A synonym is in the sentences that the claim draws on.
    Reworded,
    /// In or beside the sentences that the claim draws on.
    Here,
}

/// What the context has for one term.
#[derive(Default)]
pub(super) struct Matches<'a> {
    /// Keys that mean the same.
    pub same: Vec<Key>,
    pub synonyms: &'static [Key],
    /// Units that hold the term or a value that agrees with it.
    pub units: UnitSet<'a>,
    /// Units that hold a synonym.
    pub reworded: UnitSet<'a>,
    /// How a value that the context lacks can be worked out from it.
    pub derivation: Option<Derivation>,
    pub standing: Option<Standing>,
}

/// A clause of the claim and the unit that covers it best.
pub(super) struct Clause {
    pub terms: Range<usize>,
    pub unit: Option<usize>,
    /// Every unit that covers it as well, or nearly so.
    pub peers: Vec<usize>,
    /// The few units that cover it most, best first.
    pub candidates: Vec<usize>,
}

pub(crate) struct Alignment<'a> {
    pub claim: Claim<'a>,
    pub evidence: &'a Evidence<'a>,
    /// The context has this very sentence.
    pub verbatim: bool,
    /// The unit that covers most of the claim.
    pub best: Option<usize>,
    /// One for each term.
    pub found: Vec<Presence>,
    pub(super) matches: Vec<Matches<'a>>,
    pub(super) topic_matches: Vec<Matches<'a>>,
    pub(super) clauses: Vec<Clause>,
    /// One for each term.
    pub(super) identifiers: Vec<Option<Identifier>>,
}

const CANDIDATES: usize = 8;
const PEER_SHARE: f32 = 0.85;
/// A word that is in more sentences than this does not help to choose one.
pub(super) const TOO_COMMON: usize = 2000;

impl<'a> Alignment<'a> {
    pub fn of(claim: Claim<'a>, evidence: &'a Evidence<'a>) -> Self {
        let best = claim.fingerprint.and_then(|fingerprint| evidence.unit_with_fingerprint(fingerprint));
        let found = vec![Presence::Here; claim.terms.len()];
        let (matches, topic_matches, clauses) = (Vec::new(), Vec::new(), Vec::new());
        let mut alignment = Self {
            claim,
            evidence,
            verbatim: best.is_some(),
            best,
            found,
            matches,
            topic_matches,
            clauses,
            identifiers: Vec::new(),
        };
        if !alignment.verbatim {
            alignment.align();
        }
        alignment
    }

    fn align(&mut self) {
        let (terms, topic) = (&self.claim.terms, &self.claim.topic);
        self.matches = terms.iter().map(|term| matches(term, terms, self.evidence)).collect();
        self.topic_matches = topic.iter().map(|term| matches(term, topic, self.evidence)).collect();
        self.match_spellings();
        self.match_rates();
        for (term, matches) in self.claim.terms.iter().zip(&mut self.matches).filter(|(term, _)| term.is_fact_word()) {
            matches.standing = self.claim.query.standing(term).filter(|_| self.claim.reply.is_none());
        }
        let overall = Coverage::of(self, 0..self.claim.terms.len(), true);
        let best = ranked(overall.scores()).first().map(|&(id, _)| id);
        let mut clauses = Vec::new();
        let mut start = 0;
        for clause in self.claim.terms.chunk_by(|a, b| a.clause == b.clause) {
            let terms = start..start + clause.len();
            start = terms.end;
            let mut scores = Coverage::of(self, terms.clone(), false).scores();
            // The rest of the sentence says which of two like clauses is meant.
            scores.iter_mut().for_each(|(id, score)| *score += 0.2 * overall.score(*id));
            let ranked = ranked(scores);
            let peers = ranked
                .iter()
                .take(CANDIDATES)
                .take_while(|(_, score)| *score >= PEER_SHARE * ranked[0].1)
                .map(|&(id, _)| id)
                .collect();
            clauses.push(Clause {
                terms,
                unit: ranked.first().map(|&(id, _)| id),
                peers,
                candidates: ranked.iter().take(CANDIDATES).map(|&(id, _)| id).collect(),
            });
        }
        (self.best, self.clauses) = (best, clauses);
        for at in 0..self.claim.stated {
            let clause = self.clause_of(at);
            if self.claim.terms[at].kind == Kind::Value && !clause.unit.is_some_and(|unit| self.matches[at].is_in(unit))
            {
                let drawn_on = &clause.candidates[..clause.candidates.len().min(3)];
                self.matches[at].derivation = derivation::find(at, &self.claim, self.evidence, drawn_on);
            }
        }
        self.found = (0..self.claim.terms.len()).map(|at| self.locate(at)).collect();
        self.identifiers = (0..self.claim.terms.len()).map(|at| identifiers::of(self, at)).collect();
    }

    /// Matches "Wi-Fi" with "WiFi", "take out" with "takeout" and a name with its initials.
    fn match_spellings(&mut self) {
        let (terms, document) = (&self.claim.terms, self.claim.document);
        let is_lost = |at: usize| terms[at].kind == Kind::Content && self.matches[at].units.is_empty();
        let text = |at: usize| fold(document.quote(terms[at].span));
        let pairs =
            (1..terms.len()).filter(|&at| (is_lost(at - 1) || is_lost(at)) && terms[at - 1].span != terms[at].span);
        let joined = pairs.map(|at| (at - 1..at + 1, Word::of(&format!("{}{}", text(at - 1), text(at))).key));
        let spellings: Vec<_> = joined.chain(acronyms(terms, document)).collect();
        for (covered, key) in spellings.into_iter().filter(|&(_, key)| !self.evidence.units_with(key).is_empty()) {
            for matches in &mut self.matches[covered] {
                matches.same.push(key);
                matches.units.add(self.evidence.units_with(key));
            }
        }
    }

    /// Matches the "year" of "$348 a year" with the "month" of "$29 a month".
    fn match_rates(&mut self) {
        let terms = &self.claim.terms;
        let quantity = |term: &Term| term.value()?.quantity().copied();
        let period_word = |terms: &[Term], rate: &Term| {
            terms.iter().rposition(|word| word.kind == Kind::Content && rate.span_with_rate().contains(word.span))
        };
        for (at, rate) in terms.iter().enumerate() {
            let Some(total) = quantity(rate).filter(|total| total.period.is_some()) else { continue };
            let Some(ours) = period_word(terms, rate) else { continue };
            let is_part =
                |other: &&Term| self.equals(at, other) && quantity(other).is_some_and(|part| total.adds_up(&part));
            let same_rates = self.matches[at].units.iter().take(CANDIDATES).filter_map(|&unit| {
                let theirs = self.evidence.terms(unit as usize);
                Some((unit, theirs[period_word(theirs, theirs.iter().find(is_part)?)?].key()))
            });
            for (unit, key) in same_rates.collect::<Vec<_>>() {
                self.matches[ours].same.push(key);
                self.matches[ours].units.add(vec![unit]);
            }
        }
    }

    fn locate(&self, at: usize) -> Presence {
        let (term, matches) = (&self.claim.terms[at], &self.matches[at]);
        let drawn_on = self.best.into_iter().chain(self.clause_of(at).unit);
        let near = |ids: &UnitSet| {
            drawn_on.clone().any(|unit| {
                let around = (unit.saturating_sub(1)..=unit + 1).chain(self.evidence.units[unit].topics());
                around.into_iter().any(|id| ids.has(id) && self.evidence.is_near(unit, id))
            })
        };
        if !term.is_fact_word()
            || self.claim.is_implied(at)
            || near(&matches.units)
            || (term.code && matches.standing.is_some())
        {
            Presence::Here
        } else if near(&matches.reworded) {
            Presence::Reworded
        } else if !matches.units.is_empty() {
            Presence::Elsewhere
        } else if matches.derivation.is_some_and(Derivation::is_convincing) {
            Presence::Derived
        } else if matches.standing == Some(Standing::Stated) {
            Presence::Told
        } else if !matches.reworded.is_empty()
            || (term.kind == Kind::Content
                && ((!term.code && self.evidence.has_family(&term.word)) || self.evidence.has_part(term.key())))
        {
            Presence::Related
        } else if matches.standing.is_some() {
            Presence::Asked
        } else {
            Presence::Nowhere
        }
    }

    pub(super) fn clause_of(&self, at: usize) -> &Clause {
        &self.clauses[self.clauses.partition_point(|clause| clause.terms.end <= at)]
    }

    /// Whether the evidence's `other` is the claim's term at `at`, or a synonym of it.
    pub(super) fn corresponds(&self, at: usize, other: &Term) -> bool {
        self.matches[at].corresponds(&self.claim.terms[at], other)
    }

    pub(super) fn equals(&self, at: usize, other: &Term) -> bool {
        self.matches[at].equals(&self.claim.terms[at], other)
    }

    /// The first few places where the evidence has the term at `at`.
    pub(super) fn mentions_of(&self, at: usize) -> impl Iterator<Item = &Term> {
        let units = self.matches[at].units.iter().take(CANDIDATES);
        units.flat_map(|&id| self.evidence.terms(id as usize)).filter(move |other| self.equals(at, other))
    }

    /// Whether the claim has the evidence's `other` anywhere.
    pub(super) fn mentions(&self, other: &Term) -> bool {
        (0..self.claim.terms.len()).any(|at| self.equals(at, other))
    }

    /// Whether the unit, or what it is about, has the term at `at` in these or other words.
    pub(super) fn covers(&self, at: usize, unit: usize) -> bool {
        let matches = &self.matches[at];
        [unit]
            .into_iter()
            .chain(self.evidence.units[unit].topics())
            .any(|id| matches.is_in(id) || matches.is_reworded_in(id))
    }

    /// The share of the clause around `disputed` that the unit has, apart from those terms.
    pub(super) fn closeness(&self, disputed: Range<usize>, unit: usize) -> f32 {
        let terms = &self.claim.terms;
        let others = |range: Range<usize>| range.filter(|at| !disputed.contains(at) && terms[*at].is_fact_word());
        let clause = self.clause_of(disputed.start).terms.clone();
        // A clause such as "but not on Sundays" leans on the rest of its sentence.
        let range = if others(clause.clone()).count() < 2 { 0..terms.len() } else { clause };
        let is_alone = others(range.clone()).next().is_none();
        let fallback = f32::from(
            is_alone && self.evidence.terms(unit).iter().filter(|term| term.is_fact_word()).count() <= disputed.len(),
        );
        share(others(range).map(|at| (&terms[at], self.covers(at, unit)))).unwrap_or(fallback)
    }

    /// The other way round: the share of the unit's clause around `disputed` that the claim has.
    pub(super) fn returned(&self, unit: usize, disputed: Range<usize>) -> f32 {
        let theirs = self.evidence.terms(unit);
        // A value right after the words goes with them, as in "costs $15".
        let disputed = disputed.start
            ..disputed.end + usize::from(theirs.get(disputed.end).is_some_and(|next| next.kind == Kind::Value));
        let others = (0..theirs.len()).filter(|other| {
            !disputed.contains(other)
                && theirs[*other].is_fact_word()
                && theirs[*other].clause == theirs[disputed.start].clause
        });
        let is_claimed = |other: &Term| {
            let mut topic = self.claim.topic.iter().zip(&self.topic_matches);
            (0..self.claim.terms.len()).any(|at| self.corresponds(at, other))
                || topic.any(|(term, matches)| matches.equals(term, other))
        };
        share(others.map(|other| (&theirs[other], is_claimed(&theirs[other])))).unwrap_or(1.0)
    }

    /// The unit that best covers the clause apart from `disputed`, with its closeness.
    /// Where several do about as well, one that has the disputed terms too wins.
    pub(super) fn witness(&self, disputed: Range<usize>) -> Option<(usize, f32)> {
        let agrees = |unit: usize| {
            let has = |at: usize| {
                self.covers(at, unit)
                    || (!self.claim.terms[at].is_fact_word()
                        && self.evidence.terms(unit).iter().any(|other| self.corresponds(at, other)))
            };
            disputed.clone().all(has)
        };
        let candidates = self.clause_of(disputed.start).candidates.iter().rev();
        let scored = candidates
            .map(|&unit| (unit, self.closeness(disputed.clone(), unit), if agrees(unit) { 0.15 } else { 0.0 }));
        scored.max_by(|a, b| (a.1 + a.2).total_cmp(&(b.1 + b.2))).map(|(unit, closeness, _)| (unit, closeness))
    }
}

/// The share of the terms that are marked, by weight, if there are any.
fn share<'t>(terms: impl Iterator<Item = (&'t Term, bool)>) -> Option<f32> {
    let weighed = terms.map(|(term, marked)| (0.3 + term.weight(), marked));
    let (marked, all) = weighed
        .fold((0.0, 0.0), |(sum, all), (weight, marked)| (sum + if marked { weight } else { 0.0 }, all + weight));
    (all > 0.0).then(|| marked / all)
}

impl Matches<'_> {
    pub fn is_in(&self, unit: usize) -> bool {
        self.units.has(unit)
    }

    pub fn is_reworded_in(&self, unit: usize) -> bool {
        self.reworded.has(unit)
    }

    pub fn corresponds(&self, term: &Term, other: &Term) -> bool {
        self.equals(term, other) || (term.kind == other.kind && self.synonyms.contains(&other.key()))
    }

    pub fn equals(&self, term: &Term, other: &Term) -> bool {
        match term.value().zip(other.value()) {
            Some((claimed, stated)) => claimed.agreement(stated) >= Agreement::OtherBound,
            None => {
                term.key() == other.key()
                    || self.same.iter().any(|&key| key == other.key() || Some(key) == other.word.compound)
                    || Some(term.key()) == other.word.compound
            }
        }
    }
}

pub(super) fn matches<'a>(term: &Term, claim: &[Term], evidence: &'a Evidence) -> Matches<'a> {
    let mut matches =
        Matches { synonyms: if term.code { &[] } else { Thesaurus::synonyms(term.key()) }, ..Matches::default() };
    if let Some(claimed) = term.value() {
        matches.units.add(evidence.units_agreeing(claimed));
    } else if term.is_fact_word() || term.kind == Kind::Framing {
        matches.same = evidence.synonyms.declared(term.key(), claim).chain(term.word.compound).collect();
        for &key in [term.key()].iter().chain(&matches.same) {
            matches.units.add(evidence.units_with(key));
        }
        if term.kind == Kind::Literal {
            matches.units.retain(|&id| {
                let mut same = evidence.terms(id as usize).iter().filter(|other| other.key() == term.key()).peekable();
                same.peek().is_none() || !same.all(|other| term.is_other_country(other))
            });
        }
        if term.kind == Kind::Content {
            matches.synonyms.iter().for_each(|&key| matches.reworded.add(evidence.units_with(key)));
            // "not enabled" says "disabled".
            for opposite in Thesaurus::opposites(term.key()).iter().filter(|opposite| opposite.binary) {
                let reverses = |other: &Term| {
                    other.key() == opposite.key && other.negated != term.negated && (other.focus || term.focus)
                };
                let units = evidence
                    .units_with(opposite.key)
                    .iter()
                    .take(TOO_COMMON)
                    .filter(|&&id| evidence.terms(id as usize).iter().any(reverses));
                matches.reworded.add(units.copied().collect::<Vec<_>>());
            }
        }
    }
    matches
}

/// The best few in order, and the earlier unit on a tie.
fn ranked(mut ranked: Vec<(usize, f32)>) -> Vec<(usize, f32)> {
    let order = |a: &(usize, f32), b: &(usize, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
    if ranked.len() > CANDIDATES {
        ranked.select_nth_unstable_by(CANDIDATES, order);
        ranked.truncate(CANDIDATES);
    }
    ranked.sort_unstable_by(order);
    ranked
}
