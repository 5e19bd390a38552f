//! The sentences of a context, and the ways to look into them.

use std::{ops::Deref, rc::Rc};

use rustc_hash::FxHashSet;

use super::{
    amounts::Amounts,
    index::{Index, LazyIndex, Place, ordered},
    vectors::Vector,
};
use crate::text::{Agreement, Document, Key, Kind, Sentence, Term, Value, Word, fold};

/// A sentence of the context.
#[derive(Clone, Copy)]
pub(crate) struct Unit<'a> {
    /// The passage's position in the context.
    pub passage: usize,
    pub document: &'a Document,
    pub sentence: &'a Sentence,
    /// The id of the document's first unit.
    first: usize,
}

impl Unit<'_> {
    /// Equal for the sentences of one paragraph, list, row or record.
    pub fn group(&self) -> (usize, usize) {
        (self.first, self.sentence.group)
    }

    /// The ids of the sentences that say what this one is about.
    pub fn topics(&self) -> impl Iterator<Item = usize> + use<> {
        let first = self.first;
        self.sentence.heading.into_iter().chain(self.sentence.antecedent).map(move |index| first + index)
    }
}

pub(crate) struct Evidence<'a> {
    pub units: Vec<Unit<'a>>,
    pub synonyms: &'a Synonyms,
    index: Rc<LazyIndex>,
}

impl Deref for Evidence<'_> {
    type Target = Index;

    fn deref(&self) -> &Index {
        self.index.words(&self.units)
    }
}

impl<'a> Evidence<'a> {
    /// Each document comes with its passage's position.
    pub fn new(documents: impl IntoIterator<Item = (usize, &'a Document)>, synonyms: &'a Synonyms) -> Self {
        let mut documents: Vec<_> = documents.into_iter().collect();
        // Ties between sentences go to the first, so the order must not be the retriever's.
        documents.sort_by_key(|(_, document)| &*document.text);
        let mut units = Vec::with_capacity(documents.iter().map(|(_, document)| document.sentences.len()).sum());
        for &(passage, document) in &documents {
            let first = units.len();
            units.extend(document.sentences.iter().map(|sentence| Unit { passage, document, sentence, first }));
        }
        let index = LazyIndex::of(&units, documents.iter().map(|(_, document)| Rc::clone(&document.text)));
        Self { units, synonyms, index }
    }

    fn term(&self, place: Place) -> (usize, &'a Term) {
        (place.unit as usize, &self.terms(place.unit as usize)[place.at as usize])
    }

    /// Every value, with the id of its unit.
    pub fn values(&self) -> impl ExactSizeIterator<Item = (usize, &'a Term)> {
        self.values.iter().map(|&place| self.term(place))
    }

    /// The words that say what became of an order, each with the id of its unit.
    pub fn statuses(&self) -> impl ExactSizeIterator<Item = (usize, &'a Term)> {
        self.statuses.iter().map(|&place| self.term(place))
    }

    /// The ids of the units with a value that agrees with `claimed`, if only under another bound, in order.
    pub fn units_agreeing(&self, claimed: &Value) -> Vec<u32> {
        /// Up to so many values, trying each is quicker than sorting them.
        const FEW: usize = 64;
        let agrees = |place: &&Place| {
            self.term(**place).1.value().is_some_and(|stated| claimed.agreement(stated) >= Agreement::OtherBound)
        };
        let near = (self.values.len() > FEW).then(|| {
            let values = self.values.iter().filter_map(|&place| Some((place, self.term(place).1.value()?)));
            self.amounts.get_or_init(|| Amounts::of(values)).near(claimed)
        });
        let mut units: Vec<u32> =
            near.as_ref().unwrap_or(&self.values).iter().filter(agrees).map(|place| place.unit).collect();
        units.sort_unstable();
        units.dedup();
        units
    }

    /// The ids of the units that hold `key`, in order.
    pub fn units_with(&self, key: Key) -> &[u32] {
        self.units_by_key.get(&key).map_or(&[], |units| units)
    }

    /// The share of the units that are fields of records.
    pub fn record_share(&self) -> f32 {
        self.fields as f32 / self.units.len().max(1) as f32
    }

    /// The vectors of its words, or of the first `MOST_VECTORS` of them.
    pub fn vectors(&self) -> &[Vector] {
        const MOST_VECTORS: usize = 1000;
        self.vectors.get_or_init(|| {
            let mut seen = FxHashSet::default();
            let words =
                self.units.iter().flat_map(|unit| &unit.sentence.terms).filter(|term| term.kind == Kind::Content);
            words
                .filter(|term| seen.insert(term.key()))
                .filter_map(|term| Vector::of(term.key()))
                .take(MOST_VECTORS)
                .collect()
        })
    }

    pub fn has_part(&self, key: Key) -> bool {
        self.parts.contains(&key) || self.units_by_key.contains_key(&key)
    }

    pub fn has_family(&self, word: &Word) -> bool {
        self.families.contains(&word.family)
    }

    pub fn has_pair(&self, a: Key, b: Key) -> bool {
        self.pairs.contains(&ordered(a, b))
    }

    pub fn unit_with_fingerprint(&self, fingerprint: Key) -> Option<usize> {
        self.index.units_by_fingerprint.get(&fingerprint).copied()
    }

    pub fn terms(&self, id: usize) -> &'a [Term] {
        &self.units[id].sentence.terms
    }

    /// Whether two units are the same, neighbours in a passage, or `b` says what `a` is about.
    pub fn is_near(&self, a: usize, b: usize) -> bool {
        (a.abs_diff(b) <= 1 && self.units[a].first == self.units[b].first) || self.units[a].topics().any(|id| id == b)
    }
}

/// For each name of several words, the terms that it covers and the word that its initials spell.
pub(super) fn acronyms<'t>(
    terms: &'t [Term],
    document: &'t Document,
) -> impl Iterator<Item = (std::ops::Range<usize>, Key)> + 't {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + terms[at..].iter().position(|term| term.name)?;
            let continues = |index: &usize| {
                terms[*index].name
                    || (terms[*index].kind == Kind::Function
                        && terms.get(index + 1).is_some_and(|next| next.name)
                        && terms[*index].span.end - terms[*index].span.start <= 3)
            };
            at = (start..terms.len()).take_while(continues).last().unwrap_or(start) + 1;
            if at - start > 1 {
                let names = terms[start..at].iter().filter(|term| term.name);
                let initials: String = names.filter_map(|term| document.quote(term.span).chars().next()).collect();
                return Some((start..at, Word::of(&fold(&initials)).key));
            }
        }
    })
}

/// The user's synonyms, on top of the bundled ones. An entry may have several words.
#[derive(Clone, Debug, Default)]
pub(crate) struct Synonyms {
    groups: Vec<Vec<Vec<Key>>>,
    written: Vec<Vec<String>>,
}

impl Synonyms {
    pub fn add(&mut self, group: impl IntoIterator<Item = impl AsRef<str>>) {
        let keys = |entry: &str| {
            let document = Document::answer(entry, &[]);
            let terms = document.sentences.iter().flat_map(|sentence| &sentence.terms);
            terms.filter(|term| term.is_fact_word() || term.kind == Kind::Framing).map(Term::key).collect::<Vec<_>>()
        };
        let written: Vec<String> = group.into_iter().map(|entry| entry.as_ref().to_owned()).collect();
        self.groups.push(written.iter().map(|entry| keys(entry)).collect());
        self.written.push(written);
    }

    pub fn written(&self) -> &[Vec<String>] {
        &self.written
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// The words that the user lets stand for `key`, given the other terms of its claim.
    pub(super) fn declared<'s>(&'s self, key: Key, claim: &'s [Term]) -> impl Iterator<Item = Key> + 's {
        let in_claim = move |entry: &Vec<Key>| {
            entry.contains(&key) && entry.iter().all(|&word| claim.iter().any(|term| term.key() == word))
        };
        self.groups.iter().filter(move |group| group.iter().any(in_claim)).flatten().flatten().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn synonyms_are_kept_as_written_for_the_judge_and_for_recordings() {
        let mut synonyms = Synonyms::default();
        synonyms.add(["VAT number", "tax ID"]);
        assert_eq!(synonyms.written(), [["VAT number", "tax ID"]]);
    }
}
