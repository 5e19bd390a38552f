//! An index of the sentences in a context.

use std::{cell::OnceCell, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{outcomes::Outcome, vectors::Vector};
use crate::text::{Class, Document, Form, Key, Kind, Sentence, Term, Truth, Word, fold};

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
    /// Every value, with the id of its unit.
    pub values: Vec<(usize, &'a Term)>,
    /// The ids of the fields that say "false" or "null".
    pub denials: Vec<usize>,
    pub outcomes: Vec<Outcome>,
    /// The words that say what became of an order, each with the id of its unit.
    pub statuses: Vec<(usize, &'a Term)>,
    /// How many terms carry a fact.
    pub size: usize,
    pub synonyms: &'a Synonyms,
    fields: usize,
    /// The words and numbers that links and identifiers are made of.
    parts: FxHashSet<Key>,
    vectors: OnceCell<Vec<Vector>>,
    units_by_key: FxHashMap<Key, Vec<u32>>,
    families: FxHashSet<Key>,
    /// Neighbouring terms, in either order.
    pairs: FxHashSet<(Key, Key)>,
    units_by_fingerprint: FxHashMap<Key, usize>,
}

impl<'a> Evidence<'a> {
    /// Each document comes with its passage's position.
    pub fn new(documents: impl IntoIterator<Item = (usize, &'a Document)>, synonyms: &'a Synonyms) -> Self {
        let mut documents: Vec<_> = documents.into_iter().collect();
        // Ties between sentences go to the first, so the order must not be the retriever's.
        documents.sort_by_key(|(_, document)| Rc::clone(&document.text));
        let terms =
            documents.iter().flat_map(|(_, document)| &document.sentences).map(|s| s.terms.len()).sum::<usize>();
        let mut evidence = Self {
            units: Vec::new(),
            values: Vec::new(),
            denials: Vec::new(),
            outcomes: Vec::new(),
            statuses: Vec::new(),
            parts: FxHashSet::default(),
            vectors: OnceCell::new(),
            size: 0,
            fields: 0,
            synonyms,
            units_by_key: FxHashMap::with_capacity_and_hasher(terms.min(4096) / 2, Default::default()),
            families: FxHashSet::default(),
            pairs: FxHashSet::with_capacity_and_hasher(terms.min(4096), Default::default()),
            units_by_fingerprint: FxHashMap::default(),
        };
        for (passage, document) in documents {
            let first = evidence.units.len();
            for sentence in &document.sentences {
                evidence.add(Unit { passage, document, sentence, first });
            }
        }
        evidence
    }

    fn add(&mut self, unit: Unit<'a>) {
        let (id, sentence) = (self.units.len(), unit.sentence);
        self.units.push(unit);
        self.fields += usize::from(matches!(sentence.form, Form::Field | Form::Flag(_)));
        self.units_by_fingerprint.entry(unit.document.fingerprint(sentence)).or_insert(id);
        if matches!(sentence.form, Form::Flag(Truth::No | Truth::Unknown)) {
            self.denials.push(id);
        }
        if sentence.form == Form::Flag(Truth::Unknown) {
            return;
        }
        self.outcomes.extend(Outcome::of(id, sentence, unit.document));
        if sentence.terms.iter().any(|term| term.is(Class::StatusField)) {
            let statuses = sentence.terms.iter().filter(|term| !term.label && term.is(Class::Status));
            self.statuses.extend(statuses.map(|term| (id, term)));
        }
        let mut previous = None;
        for term in sentence.terms.iter().filter(|term| !term.is_punctuation()) {
            if term.kind == Kind::Value {
                self.values.push((id, term));
            }
            // A function word is found in a sentence that something else has picked, so it needs no index.
            let own = (term.kind != Kind::Function).then_some(term.key());
            let host = (term.kind == Kind::Literal).then_some(term.word.family);
            own.into_iter().chain(host).chain(term.compound).for_each(|key| self.index(key, id));
            if term.kind == Kind::Literal || (term.kind == Kind::Value && term.code) {
                self.parts.extend(super::identifiers::parts(unit.document.quote(term.span)).map(|part| part.key));
            }
            if term.is_fact_word() {
                self.size += 1;
                self.families.insert(term.word.family);
                self.pairs.extend(previous.replace(term.key()).map(|before| ordered(before, term.key())));
            }
        }
        for (_, initials) in acronyms(&sentence.terms, unit.document) {
            self.index(initials, id);
        }
    }

    fn index(&mut self, key: Key, id: usize) {
        let ids = self.units_by_key.entry(key).or_default();
        if ids.last() != Some(&(id as u32)) {
            ids.push(id as u32);
        }
    }

    /// The ids of the units that hold `key`, in order.
    pub fn units_with(&self, key: Key) -> &[u32] {
        self.units_by_key.get(&key).map_or(&[], Vec::as_slice)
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

    pub fn has_family(&self, word: Word) -> bool {
        self.families.contains(&word.family)
    }

    pub fn has_pair(&self, a: Key, b: Key) -> bool {
        self.pairs.contains(&ordered(a, b))
    }

    pub fn unit_with_fingerprint(&self, fingerprint: Key) -> Option<usize> {
        self.units_by_fingerprint.get(&fingerprint).copied()
    }

    pub fn terms(&self, id: usize) -> &'a [Term] {
        &self.units[id].sentence.terms
    }

    /// Whether two units are the same, neighbours in a passage, or `b` says what `a` is about.
    pub fn is_near(&self, a: usize, b: usize) -> bool {
        (a.abs_diff(b) <= 1 && self.units[a].first == self.units[b].first) || self.units[a].topics().any(|id| id == b)
    }
}

fn ordered(a: Key, b: Key) -> (Key, Key) {
    (a.min(b), a.max(b))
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
