//! How answers use each word: how often a faithful one brings it in, and how often a fault does.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::text::{Key, lists};

/// Counts of the source documents under which an answer had the word and the context did not.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub faithful: f32,
    pub faulty: f32,
}

static TABLE: OnceLock<FxHashMap<Key, Usage>> = OnceLock::new();

/// Each line is the two counts, and then the stems that have them.
fn parse(table: &'static str) -> FxHashMap<Key, Usage> {
    let entries = lists::entries(table).flat_map(|(_, line)| {
        let mut words = line.split(' ');
        let mut count = || words.next().and_then(|count| count.parse().ok()).unwrap_or_default();
        let usage = Usage { faithful: count(), faulty: count() };
        words.map(move |stem| (Key::of(stem), usage))
    });
    entries.collect()
}

impl Usage {
    pub fn of(stem: Key) -> Self {
        TABLE.get_or_init(|| parse(include_str!("fitted/usage.txt"))).get(&stem).copied().unwrap_or_default()
    }

    /// For the fitter, which measures each row with a table that was counted without it.
    pub fn replace_table(table: String) {
        TABLE.get_or_init(|| parse(table.leak()));
    }

    /// From 0 for a word that faithful answers often bring in, to 1 for one that only faults do.
    pub fn suspicion(self) -> f32 {
        (self.faulty + 0.6) / (self.faithful + self.faulty + 1.0)
    }
}
