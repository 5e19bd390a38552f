//! Whether a passage has to do with a query.

use rustc_hash::FxHashSet;

use crate::text::{Document, Key, Term, Thesaurus};

/// A passage bears on a query if it has this share of the query's words, by weight.
const SHARE: f32 = 0.25;

pub(crate) fn bears_on(passage: &Document, query: &Document) -> bool {
    let found: FxHashSet<Key> = passage
        .terms()
        .filter(|term| term.is_meaningful())
        .flat_map(|term| [term.key(), term.word.family].into_iter().chain(term.word.compound))
        .collect();
    let credit = |term: &Term| {
        if found.contains(&term.key()) || found.contains(&term.word.family) {
            1.0
        } else if Thesaurus::synonyms(term.key()).iter().any(|key| found.contains(key)) {
            0.6
        } else {
            0.0
        }
    };
    let (shared, all) = query
        .terms()
        .fold((0.0, 0.0), |(shared, all), term| (shared + credit(term) * term.weight(), all + term.weight()));
    shared > 0.0 && shared >= SHARE * all
}
