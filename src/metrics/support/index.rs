//! What is worked out once from the sentences of a context. It borrows nothing, so the next case can use it again.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{
    amounts::Amounts,
    evidence::{Unit, acronyms},
    outcomes::Outcome,
    vectors::Vector,
};
use crate::text::{Class, Form, Key, Kind, Truth, Word};

/// A term of the context.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub unit: u32,
    pub at: u32,
}

#[derive(Default)]
pub(crate) struct Index {
    pub(super) values: Vec<Place>,
    /// The ids of the fields that say "false" or "null".
    pub denials: Vec<usize>,
    pub outcomes: Vec<Outcome>,
    /// The words that say what became of an order.
    pub(super) statuses: Vec<Place>,
    /// The ids of the fields that name a tool that was called.
    pub(super) tools: Vec<usize>,
    /// The ids of the fields and the list items.
    pub(super) listed: Vec<usize>,
    /// How many terms carry a fact.
    pub size: usize,
    pub(super) fields: usize,
    /// The words and numbers that links and identifiers are made of.
    pub(super) parts: FxHashSet<Key>,
    pub(super) vectors: OnceCell<Vec<Vector>>,
    pub(super) amounts: OnceCell<Amounts>,
    /// Most words are in few units, so most lists need no allocation.
    pub(super) units_by_key: FxHashMap<Key, SmallVec<[u32; 4]>>,
    pub(super) families: FxHashSet<Key>,
    /// Neighbouring terms, in either order.
    pub(super) pairs: FxHashSet<(Key, Key)>,
}

/// A copied sentence is found by its fingerprint, so the words are indexed only once a claim needs them.
pub(super) struct LazyIndex {
    pub units_by_fingerprint: FxHashMap<Key, usize>,
    words: OnceCell<Index>,
}

/// An index of fewer sentences is made again sooner than it is looked for.
const WORTH_KEEPING: usize = 200;
const MOST_KEPT: usize = 16;

/// An index with the texts that it is of. They are the analysed ones, which cases share, so their addresses tell them.
struct Kept(Vec<Rc<str>>, Rc<LazyIndex>);

thread_local! {
    static KEPT: RefCell<Vec<Kept>> = RefCell::default();
}

impl Place {
    fn new(unit: usize, at: usize) -> Self {
        Self { unit: unit as u32, at: at as u32 }
    }
}

pub(super) fn ordered(a: Key, b: Key) -> (Key, Key) {
    (a.min(b), a.max(b))
}

impl LazyIndex {
    /// `texts` are those of the units' documents, in order.
    pub(super) fn of(units: &[Unit], texts: impl Iterator<Item = Rc<str>>) -> Rc<Self> {
        if units.len() < WORTH_KEEPING {
            return Rc::new(Self::new(units));
        }
        let texts: Vec<Rc<str>> = texts.collect();
        KEPT.with_borrow_mut(|kept| {
            let is_same = |Kept(own, _): &Kept| own.iter().map(Rc::as_ptr).eq(texts.iter().map(Rc::as_ptr));
            let known = kept.iter().position(is_same).map(|at| kept.remove(at).1);
            kept.truncate(MOST_KEPT - 1);
            let index = known.unwrap_or_else(|| Rc::new(Self::new(units)));
            kept.insert(0, Kept(texts, Rc::clone(&index)));
            index
        })
    }

    fn new(units: &[Unit]) -> Self {
        // Of sentences that are the same, the first is inserted last.
        let units = units.iter().enumerate().rev();
        let units_by_fingerprint = units.map(|(id, unit)| (unit.document.fingerprint(unit.sentence), id)).collect();
        Self { units_by_fingerprint, words: OnceCell::new() }
    }

    pub fn words(&self, units: &[Unit]) -> &Index {
        self.words.get_or_init(|| Index::new(units))
    }
}

impl Index {
    fn new(units: &[Unit]) -> Self {
        let room = units.iter().map(|unit| unit.sentence.terms.len()).sum::<usize>().min(4096);
        let mut index = Self::default();
        index.units_by_key.reserve(room / 2);
        index.families.reserve(room / 2);
        index.pairs.reserve(room);
        units.iter().enumerate().for_each(|(id, &unit)| index.add(id, unit));
        index
    }

    fn add(&mut self, id: usize, unit: Unit) {
        let sentence = unit.sentence;
        if sentence.column.is_some() || sentence.form == Form::Item {
            self.listed.push(id);
        }
        self.fields += usize::from(matches!(sentence.form, Form::Field | Form::Flag(_)));
        if matches!(sentence.form, Form::Flag(Truth::No | Truth::Unknown)) {
            self.denials.push(id);
        }
        if sentence.form == Form::Flag(Truth::Unknown) {
            return;
        }
        if sentence.column.is_some()
            && sentence.terms.iter().any(|term| term.label && term.key() == Word::of("tool").key)
        {
            self.tools.push(id);
            // `cancel_order` is where "I have cancelled the order" is said.
            super::identifiers::parts(unit.document.quote(sentence.span)).for_each(|part| self.index(part.key, id));
        }
        self.outcomes.extend(Outcome::of(id, sentence, unit.document));
        if sentence.terms.iter().any(|term| term.is(Class::StatusField)) {
            let statuses = sentence.terms.iter().enumerate().filter(|(_, term)| !term.label && term.is(Class::Status));
            self.statuses.extend(statuses.map(|(at, _)| Place::new(id, at)));
        }
        let mut previous = None;
        for (at, term) in sentence.terms.iter().enumerate().filter(|(_, term)| !term.is_punctuation()) {
            if term.kind == Kind::Value {
                self.values.push(Place::new(id, at));
            }
            // A function word is found in a sentence that something else has picked, so it needs no index.
            let own = (term.kind != Kind::Function).then_some(term.key());
            let host = (term.kind == Kind::Literal).then_some(term.word.family);
            own.into_iter().chain(host).chain(term.word.compound).for_each(|key| self.index(key, id));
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
}
