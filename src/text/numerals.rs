//! The vocabulary of quantities: number words, months, units and bounds.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    lists,
    value::{Bound, Unit},
};

/// The words before and after a number that qualify it.
pub(super) struct BoundPhrase {
    pub bound: Bound,
    pub before: Vec<&'static str>,
    pub after: Vec<&'static str>,
}

struct Numerals {
    /// For each word, the sections that it is in.
    numbers: FxHashMap<&'static str, Vec<(&'static str, f64)>>,
    units: FxHashMap<&'static str, Unit>,
    bounds: Vec<BoundPhrase>,
    words: FxHashSet<&'static str>,
}

static NUMERALS: LazyLock<Numerals> = LazyLock::new(|| {
    let mut numbers: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for (section, number, word) in lists::numbered(include_str!("words/numbers.txt")) {
        numbers.entry(word).or_default().push((section, number));
    }
    let units: FxHashMap<_, _> = lists::numbered(include_str!("words/units.txt"))
        .map(|(dimension, size, word)| (word, Unit { dimension, size }))
        .collect();
    let mut bounds: Vec<_> = lists::entries(include_str!("words/bounds.txt")).map(bound_phrase).collect();
    // "no more than" must win over "more than".
    bounds.sort_by_key(|phrase| std::cmp::Reverse(phrase.before.len() + phrase.after.len()));
    let beside_number = bounds.iter().filter_map(|phrase| phrase.before.last().or(phrase.after.first()).copied());
    let unit_words = units.keys().flat_map(|spelling| spelling.split('_').next());
    let words = numbers.keys().copied().chain(unit_words).chain(beside_number).collect();
    Numerals { numbers, units, bounds, words }
});

fn bound_phrase((section, line): (&str, &'static str)) -> BoundPhrase {
    let bound = match section {
        "about" => Bound::About,
        "at_least" => Bound::AtLeast,
        "at_most" => Bound::AtMost,
        "after" => Bound::After,
        "above" => Bound::Above,
        _ => Bound::Below,
    };
    let (before, after) = line.split_once('_').unwrap_or_default();
    BoundPhrase { bound, before: before.split_whitespace().collect(), after: after.split_whitespace().collect() }
}

/// Whether any lookup here can succeed for `word`.
pub(super) fn knows(word: &str) -> bool {
    NUMERALS.words.contains(word)
}

pub(super) fn is_number(word: &str) -> bool {
    NUMERALS.numbers.contains_key(word)
}

/// The value of `word` in a section of `words/numbers.txt`.
pub(super) fn number(section: &str, word: &str) -> Option<f64> {
    NUMERALS.numbers.get(word)?.iter().rfind(|(known, _)| *known == section).map(|&(_, number)| number)
}

pub(super) fn unit(word: &str) -> Option<Unit> {
    NUMERALS.units.get(word).copied()
}

/// Longest first.
pub(super) fn bounds() -> &'static [BoundPhrase] {
    &NUMERALS.bounds
}
