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

pub(super) type Numbers = Vec<(&'static str, f64)>;

struct Numerals {
    numbers: FxHashMap<&'static str, Numbers>,
    units: FxHashMap<&'static str, Unit>,
    unit_openers: FxHashSet<&'static str>,
    bounds: Vec<BoundPhrase>,
    /// The places in `bounds` of the phrases that have a word right beside their number.
    beside_number: FxHashMap<&'static str, Vec<usize>>,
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
    let mut beside_number = FxHashMap::<_, Vec<_>>::default();
    for (at, phrase) in bounds.iter().enumerate() {
        if let Some(&word) = phrase.before.last().or(phrase.after.first()) {
            beside_number.entry(word).or_default().push(at);
        }
    }
    let unit_words = units.keys().flat_map(|spelling| spelling.split('_').next());
    let words = numbers.keys().copied().chain(unit_words).chain(beside_number.keys().copied()).collect();
    let unit_openers = units.keys().filter_map(|spelling| Some(spelling.split_once('_')?.0)).collect();
    Numerals { numbers, units, unit_openers, bounds, beside_number, words }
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

/// The sections of `words/numbers.txt` that `word` is in, each with its value there.
pub(super) fn numbers(word: &str) -> Option<&'static Numbers> {
    NUMERALS.numbers.get(word)
}

/// Whether a unit is spelt with `word` and further tokens, as "km/h" is with "km".
pub(super) fn opens_unit(word: &str) -> bool {
    NUMERALS.unit_openers.contains(word)
}

pub(super) fn unit(word: &str) -> Option<Unit> {
    NUMERALS.units.get(word).copied()
}

/// The longest bound that `fits`, of those with one of `words` right beside their number.
pub(super) fn bound_beside<'w>(
    words: impl IntoIterator<Item = &'w str>,
    fits: impl Fn(&BoundPhrase) -> bool,
) -> Option<&'static BoundPhrase> {
    let Numerals { bounds, beside_number, .. } = &*NUMERALS;
    let longest = |word| beside_number.get(word)?.iter().find(|&&at| fits(&bounds[at]));
    words.into_iter().filter_map(longest).min().map(|&at| &bounds[at])
}
