//! For each word of a claim, the place in the evidence that its neighbours point to, and what stands there.
//!
//! A fault of one word leaves a hole: the words around it are found together, and another word stands between them.

use std::cell::OnceCell;

use super::{Alignment, alignment::Matches, vectors::Vector};
use crate::text::{Class, Kind, Term, Thesaurus};

/// How many fact words on each side count as a word's neighbours.
const REACH: usize = 6;
const MOST_UNITS: usize = 20;
const MOST_CONTESTED: usize = 6;
/// From this cosine on, one word could have been written for another.
const ALIKE: f32 = 0.4;
/// Only so many of the units that hold a word are looked at.
const MOST_MENTIONS: usize = 48;

/// How far a word counts as present in a unit, by where it stands.
const IN_UNIT: f32 = 1.0;
const AS_SYNONYM: f32 = 0.8;
const IN_HEADING_OR_RECORD: f32 = 0.7;
const NEARBY: f32 = 0.35;

pub(super) struct Surroundings<'a> {
    alignment: &'a Alignment<'a>,
    /// The positions of the claim's written fact words.
    pub facts: Vec<usize>,
    /// The units that the claim may draw on.
    units: Vec<Candidate>,
    /// For each term of the claim and then of its topic, how far each unit has it.
    cover: Vec<[f32; MOST_UNITS]>,
    weights: Vec<f32>,
}

struct Candidate {
    id: usize,
    /// For each of its terms, the claim's term that it stands for.
    links: OnceCell<Vec<Option<usize>>>,
    qualities: OnceCell<Vec<Qualities>>,
    vectors: OnceCell<Vec<Option<Vector>>>,
    of_query: f32,
}

/// What the evidence has around one word.
#[derive(Default)]
pub(super) struct Place<'a> {
    /// The share of its neighbours that the best unit has, and that the best unit with the word itself has.
    pub best_share: f32,
    pub own_share: f32,
    /// The share in the best unit that lacks the word.
    pub other_share: f32,
    /// The unit that its neighbours point to.
    pub unit: Option<usize>,
    pub terms: &'a [Term],
    pub links: &'a [Option<usize>],
    pub qualities: &'a [Qualities],
    /// The word itself among `terms`.
    pub counterpart: Option<usize>,
    /// A word that the claim lacks, in the place that its neighbours leave, and on how many sides it fits.
    pub rival: Option<(usize, usize)>,
    /// Where the fact words on its left and right are among `terms`.
    pub beside: [Option<usize>; 2],
}

/// How closely the claim's other words stand around a word's best mention, and around the best word of its sort.
#[derive(Default)]
pub(super) struct Contest {
    pub own: Option<Fit>,
    pub rival: Option<Fit>,
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub closeness: f32,
    /// The share of the query's words that its unit has.
    pub of_query: f32,
    pub likeness: f32,
}

/// The ways in which a word qualifies its clause, one to a bit: the lines of qualifiers.txt, and then these.
#[derive(Clone, Copy, Default)]
pub(super) struct Qualities(u16);

impl Qualities {
    pub const NAMES: [&'static str; 15] = [
        "must",
        "should",
        "may",
        "all",
        "most",
        "some",
        "only",
        "before",
        "after",
        "if",
        "unless",
        "hedge",
        "denying",
        "negator",
        "alternative",
    ];

    pub fn of(term: &Term) -> Self {
        let others = [
            term.is(Class::Hedge),
            term.is(Class::Denying),
            term.kind == Kind::Negator || term.word.denied,
            term.is(Class::Alternative),
        ];
        let first = Self::NAMES.len() - others.len();
        let own = others.into_iter().enumerate().map(|(bit, holds)| u16::from(holds) << (first + bit)).sum::<u16>();
        Self(if term.is_excused { 0 } else { own | Thesaurus::qualifier(term.key()).map_or(0, |line| 1 << line) })
    }

    pub fn all(qualities: impl Iterator<Item = Self>) -> Self {
        Self(qualities.fold(0, |all, next| all | next.0))
    }

    pub fn has(self, bit: usize) -> bool {
        self.0 >> bit & 1 == 1
    }

    /// Whether it sets a condition.
    pub fn restricts(self) -> bool {
        Self::NAMES.iter().enumerate().any(|(bit, name)| self.has(bit) && ["only", "if", "unless"].contains(name))
    }

    /// The first of its bits, from 1.
    pub fn rank(self) -> u32 {
        if self.0 == 0 { 0 } else { self.0.trailing_zeros() + 1 }
    }
}

impl<'a> Surroundings<'a> {
    pub fn of(alignment: &'a Alignment<'a>) -> Self {
        let claim = &alignment.claim;
        let ranked = |rank| alignment.clauses.iter().filter_map(move |clause| clause.candidates.get(rank).copied());
        let rare =
            alignment.matches.iter().filter(|matches| matches.units.len() <= 2).flat_map(|matches| &matches.units);
        let mut units: Vec<Candidate> = Vec::new();
        for id in alignment
            .best
            .into_iter()
            .chain((0..3).flat_map(ranked))
            .chain(rare.map(|&id| id as usize))
            .chain((3..8).flat_map(ranked))
        {
            if units.len() < MOST_UNITS && units.iter().all(|unit| unit.id != id) {
                units.push(Candidate {
                    id,
                    links: OnceCell::new(),
                    qualities: OnceCell::new(),
                    vectors: OnceCell::new(),
                    of_query: 0.0,
                });
            }
        }
        let asked: Vec<_> = claim
            .query
            .terms
            .iter()
            .map(|(term, _)| term)
            .filter(|term| term.kind == Kind::Content)
            .take(MOST_UNITS)
            .collect();
        for term in &asked {
            let holders = alignment.evidence.units_with(term.key());
            for unit in &mut units {
                let has = [unit.id]
                    .into_iter()
                    .chain(alignment.evidence.units[unit.id].topics())
                    .any(|id| holders.binary_search(&(id as u32)).is_ok());
                unit.of_query += f32::from(has) / asked.len() as f32;
            }
        }
        let all =
            || claim.terms.iter().chain(&claim.topic).zip(alignment.matches.iter().chain(&alignment.topic_matches));
        let weight = |(term, matches): (&Term, &Matches)| {
            f32::from(term.is_fact_word()) * (0.3 + term.weight()) * (0.5 + 0.5 / matches.units.len().max(1) as f32)
        };
        Self {
            alignment,
            facts: (0..claim.stated).filter(|&at| claim.terms[at].is_fact_word()).collect(),
            cover: all().map(|(_, matches)| cover(alignment, &units, matches)).collect(),
            weights: all().map(weight).collect(),
            units,
        }
    }

    /// The share of the whole claim that each of the two best units has, and that all of them have.
    pub fn shares(&self) -> [f32; 3] {
        let total: f32 = self.facts.iter().map(|&at| self.weights[at]).sum::<f32>().max(0.01);
        let share = |has: &dyn Fn(&[f32]) -> f32| {
            self.facts.iter().map(|&at| self.weights[at] * has(&self.cover[at])).sum::<f32>() / total
        };
        let with_best = |unit: usize| share(&|cover| cover[0].max(cover[unit]));
        [
            with_best(0),
            (0..self.units.len()).map(with_best).fold(0.0, f32::max),
            share(&|cover| cover.iter().copied().fold(0.0, f32::max)),
        ]
    }

    /// The share of the implied words and the topic that the unit has, and the most that any unit has.
    pub fn setting_shares(&self, unit: Option<usize>) -> Option<[f32; 2]> {
        let setting = self.alignment.claim.stated..self.cover.len();
        let total: f32 = self.weights[setting.clone()].iter().sum();
        let share =
            |index: usize| setting.clone().map(|at| self.weights[at] * self.cover[at][index]).sum::<f32>() / total;
        let own = self.units.iter().position(|candidate| Some(candidate.id) == unit).map_or(0.0, share);
        (total > 0.0).then(|| [own, (0..self.units.len()).map(share).fold(0.0, f32::max)])
    }

    pub fn place(&self, at: usize) -> (Place<'_>, Contest) {
        let pulls = self.pulls(at);
        let shares = self.neighbour_shares(&pulls);
        let has = |index: usize| self.cover[at][index] >= IN_HEADING_OR_RECORD;
        let most = |keep: &dyn Fn(usize) -> bool| {
            (0..self.units.len()).filter(|&index| keep(index)).map(|index| shares[index]).fold(0.0, f32::max)
        };
        let mut place = Place {
            best_share: most(&|_| true),
            own_share: most(&has),
            other_share: most(&|index| !has(index)),
            ..Place::default()
        };
        // A unit that has the word wins unless another fits its neighbours clearly better.
        let fit = |index: usize| shares[index] + 0.2 * self.cover[at][index];
        let Some(index) = (0..self.units.len()).rev().max_by(|&a, &b| fit(a).total_cmp(&fit(b))) else {
            return (place, Contest::default());
        };
        let candidate = &self.units[index];
        (place.unit, place.terms) = (Some(candidate.id), self.alignment.evidence.terms(candidate.id));
        place.links = self.links(candidate);
        place.qualities = candidate.qualities.get_or_init(|| place.terms.iter().map(Qualities::of).collect());
        self.locate(at, &mut place);
        // Only the units that come close to the best are read word by word.
        let is_close = |index: &usize| {
            shares[*index] >= 0.7 * if has(*index) { place.own_share } else { place.best_share } && shares[*index] > 0.0
        };
        let contest = self.contest(at, &pulls, (0..self.units.len()).filter(is_close).take(MOST_CONTESTED));
        (place, contest)
    }

    fn links<'s>(&self, candidate: &'s Candidate) -> &'s [Option<usize>] {
        candidate
            .links
            .get_or_init(|| self.alignment.evidence.terms(candidate.id).iter().map(|other| self.link(other)).collect())
    }

    fn contest(&self, at: usize, pulls: &[(usize, f32)], units: impl Iterator<Item = usize>) -> Contest {
        let (term, mut contest) = (&self.alignment.claim.terms[at], Contest::default());
        let vector = Vector::of(term.key()).filter(|_| term.kind == Kind::Content);
        for index in units.filter(|_| term.is_fact_word()) {
            let candidate = &self.units[index];
            let (terms, links) = (self.alignment.evidence.terms(candidate.id), self.links(candidate));
            let vectors = candidate.vectors.get_or_init(|| {
                terms.iter().map(|other| Vector::of(other.key()).filter(|_| other.kind == Kind::Content)).collect()
            });
            for (position, other) in terms.iter().enumerate().filter(|(_, other)| other.is_fact_word()) {
                let is_own = links[position].is_some_and(|link| self.alignment.claim.terms[link].key() == term.key());
                let likeness = vector.zip(vectors[position]).map_or(0.0, |(ours, theirs)| ours.likeness(theirs));
                let is_rival = match term.value().zip(other.value()) {
                    Some((ours, theirs)) => ours.rivals(theirs),
                    None => {
                        other.kind == term.kind
                            && links[position].is_none()
                            && ((term.name && other.name) || term.kind == Kind::Literal || likeness >= ALIKE)
                    }
                };
                if is_own || is_rival {
                    let fit = Fit {
                        closeness: self.closeness(at, pulls, index, position),
                        of_query: candidate.of_query,
                        likeness,
                    };
                    let best = if is_own { &mut contest.own } else { &mut contest.rival };
                    let rank = |fit: Fit| fit.closeness + 0.1 * fit.of_query;
                    *best = best.filter(|&best| rank(best) >= rank(fit)).or(Some(fit));
                }
            }
        }
        contest
    }

    /// How closely the words around our term at `at` stand around the term at `position` of a unit.
    fn closeness(&self, at: usize, pulls: &[(usize, f32)], index: usize, position: usize) -> f32 {
        let (terms, links) = (self.alignment.evidence.terms(self.units[index].id), self.links(&self.units[index]));
        let nearness = |word: usize| {
            let mentions = links.iter().enumerate().filter(|&(other, link)| *link == Some(word) && other != position);
            let each = mentions.map(|(other, _)| {
                let (phrases, words) = (terms[other].phrase.abs_diff(terms[position].phrase), other.abs_diff(position));
                let side = if (other < position) == (word < at) { 1.0 } else { 0.85 };
                if terms[other].label {
                    1.0
                } else {
                    side * (0.3 + 0.7 / (1.0 + 0.12 * (words - 1) as f32 + 0.5 * f32::from(phrases)))
                }
            });
            each.fold(self.cover[word][index].min(IN_HEADING_OR_RECORD) * 0.5, f32::max)
        };
        pulls.iter().filter(|(word, _)| self.cover[*word][index] > 0.0).map(|&(word, pull)| pull * nearness(word)).sum()
    }

    fn link(&self, other: &Term) -> Option<usize> {
        let terms = &self.alignment.claim.terms;
        (0..terms.len())
            .filter(|_| other.is_meaningful())
            .find(|&at| terms[at].is_meaningful() && self.alignment.corresponds(at, other))
    }

    /// The words around the term at `at`, each with its share in saying where that term belongs.
    fn pulls(&self, at: usize) -> Vec<(usize, f32)> {
        let terms = &self.alignment.claim.terms;
        let rank = self.facts.partition_point(|&fact| fact < at);
        let near = self.facts.iter().enumerate().take(rank + REACH + 1).skip(rank.saturating_sub(REACH));
        let near = near.filter(|&(_, &other)| other != at).map(|(other_rank, &other)| {
            let apart = if terms[other].clause == terms[at].clause { 1.0 } else { 0.5 };
            (other, apart / (1.0 + 0.4 * other_rank.abs_diff(rank).saturating_sub(1) as f32))
        });

        let implied = (self.alignment.claim.stated..terms.len()).map(|other| (other, 0.7));
        let all = near.chain(implied).chain((terms.len()..self.cover.len()).map(|other| (other, 0.25)));
        let mut pulls: Vec<(usize, f32)> =
            all.map(|(other, nearness)| (other, nearness * self.weights[other])).collect();
        let total = pulls.iter().map(|(_, pull)| pull).sum::<f32>().max(0.01);
        pulls.iter_mut().for_each(|(_, pull)| *pull /= total);
        pulls
    }

    fn neighbour_shares(&self, pulls: &[(usize, f32)]) -> [f32; MOST_UNITS] {
        let mut shares = [0.0; MOST_UNITS];
        for &(other, pull) in pulls {
            shares.iter_mut().zip(self.cover[other]).for_each(|(share, cover)| *share += pull * cover);
        }
        shares
    }

    /// Finds the word, its neighbours and its rival among the unit's terms.
    fn locate(&self, at: usize, place: &mut Place) {
        let ours = &self.alignment.claim.terms;
        let rank = self.facts.partition_point(|&fact| fact < at);
        let after = rank + usize::from(ours[at].is_fact_word());
        let (terms, links) = (place.terms, place.links);
        let mentions = move |word: usize| {
            (0..terms.len()).filter(move |&other| links[other].is_some_and(|link| ours[link].key() == ours[word].key()))
        };
        // Where a word recurs, the mention with most of the same words around it counts.
        let company = |word: usize, other: usize| {
            let around = &links[other.saturating_sub(4)..links.len().min(other + 5)];
            around.iter().flatten().filter(|link| link.abs_diff(word) <= 4).count()
        };
        let find = |word: usize| mentions(word).rev().max_by_key(|&other| company(word, other));
        place.counterpart = match ours[at].is_meaningful() {
            true => find(at),
            false => terms.iter().position(|other| self.alignment.corresponds(at, other)),
        };
        place.beside = [
            self.facts[..rank].iter().rev().take(2).find_map(|&word| find(word)),
            self.facts[after..].iter().take(2).find_map(|&word| find(word)),
        ];
        let is_like = |other: &usize| {
            terms[*other].is_fact_word() || (!ours[at].is_fact_word() && Qualities::of(&terms[*other]).rank() > 0)
        };
        let next = place.beside[0].and_then(|left| (left + 1..terms.len()).find(is_like));
        let previous = place.beside[1].and_then(|right| (0..right).rfind(is_like));
        let [next, previous] = [next, previous]
            .map(|rival| rival.filter(|&other| links[other].is_none() && Some(other) != place.counterpart));
        let is_same_kind = |other: &usize| terms[*other].kind == ours[at].kind && terms[*other].name == ours[at].name;
        place.rival = match (next, previous) {
            (Some(next), Some(previous)) if (next..next + 3).contains(&previous) => {
                Some((if is_same_kind(&next) { next } else { previous }, 2))
            }
            _ => next
                .filter(is_same_kind)
                .or(previous.filter(is_same_kind))
                .or(next)
                .or(previous)
                .map(|rival| (rival, 1)),
        };
    }
}

fn cover(alignment: &Alignment, units: &[Candidate], matches: &Matches) -> [f32; MOST_UNITS] {
    let (evidence, mut cover) = (alignment.evidence, [0.0_f32; MOST_UNITS]);
    for (candidate, cover) in units.iter().zip(&mut cover) {
        if matches.is_in(candidate.id) {
            *cover = IN_UNIT;
            continue;
        }
        let unit = &evidence.units[candidate.id];
        let nearness = |&id: &u32| {
            let id = id as usize;
            let holder = &evidence.units[id];
            let is_grouped = unit.group() == holder.group();
            if candidate.id == id {
                IN_UNIT
            } else if (is_grouped && unit.sentence.column.is_some()) || unit.topics().any(|topic| topic == id) {
                IN_HEADING_OR_RECORD
            } else if is_grouped || (id.abs_diff(candidate.id) == 1 && unit.passage == holder.passage) {
                NEARBY
            } else {
                0.0
            }
        };
        let nearest = |mentions: &[u32]| mentions.iter().take(MOST_MENTIONS).map(nearness).fold(0.0, f32::max);
        *cover = nearest(&matches.units).max(nearest(&matches.reworded) * AS_SYNONYM);
    }
    cover
}
