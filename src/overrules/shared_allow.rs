//! An `allow` entry of the settings or of `defaults` is meant for a few cases, so only the whole run can call it stale.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::types::{Node, Shape};

pub(crate) struct SharedEntry {
    text: String,
    /// Its file and line.
    place: String,
}

impl SharedEntry {
    /// The entries of every `allow` under `checks`.
    pub fn all(checks: &Node, file: &str) -> Vec<Self> {
        let entry =
            |item: &Node| Some(Self { text: item.as_text()?.to_string(), place: format!("{file}:{}", item.at.line) });
        match &checks.shape {
            Shape::List(items) => items.iter().flat_map(|item| Self::all(item, file)).collect(),
            Shape::Map(options) => options
                .iter()
                .flat_map(|option| match &*option.key {
                    "allow" => option.value.one_or_many().iter().filter_map(entry).collect(),
                    _ => Self::all(&option.value, file),
                })
                .collect(),
            _ => Vec::new(),
        }
    }
}

/// By its text, the first place of each entry, and whether it has matched.
#[derive(Default)]
pub(crate) struct SharedAllow(BTreeMap<String, (String, AtomicBool)>);

impl SharedAllow {
    pub fn new(entries: impl DoubleEndedIterator<Item = SharedEntry>) -> Self {
        Self(entries.rev().map(|entry| (entry.text, (entry.place, AtomicBool::new(false)))).collect())
    }

    /// Notes what came of trying `entry`, and returns whether it is a shared one.
    pub fn note(&self, entry: &str, has_matched: bool) -> bool {
        self.0.get(entry).inspect(|(_, matched)| _ = matched.fetch_or(has_matched, Relaxed)).is_some()
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let unused = self.0.iter().filter(|(_, (_, matched))| !matched.load(Relaxed));
        unused.map(|(text, (place, _))| format!("{place}: the `allow` entry \"{text}\" matches nothing in this run"))
    }
}
