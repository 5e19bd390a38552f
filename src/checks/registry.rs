//! The checks that a case can name.

use std::sync::Arc;

use super::{
    Check, Not, Spec, Surroundings, citations, correct, coverage, gate, grounded, json, latency, no_leak, preserved,
    refuses, relevance, retrieval, rubric,
    text::{exact, limits, overlap, semantic, terms},
    tools, usage,
};
use crate::types::{Entry, Error, Node, Options, Position, Result, Shape};

pub(crate) const BUILT_IN: &[&Spec] = &[
    &grounded::SPEC,
    &preserved::SPEC,
    &refuses::SPEC,
    &correct::SPEC,
    &citations::SPEC,
    &gate::SPEC,
    &relevance::SPEC,
    &coverage::SPEC,
    &retrieval::SPEC,
    &no_leak::SPEC,
    &overlap::BLEU,
    &overlap::ROUGE,
    &overlap::LEXICAL,
    &semantic::SPEC,
    &rubric::SPEC,
    &limits::READABILITY,
    &limits::LENGTH,
    &terms::CONTAINS,
    &terms::EXCLUDES,
    &exact::PATTERN,
    &exact::EQUALS,
    &tools::SPEC,
    &json::SPEC,
    &latency::SPEC,
    &usage::SPEC,
];

/// Users had checks and columns of these names before we had such checks. Theirs still win.
const ADDED: &[&str] = &["correct", "tools", "json", "latency", "usage"];

/// The keys of `expect` that combine checks.
pub(super) const COMBINATORS: &[&str] = &["not", "all_of", "any_of", "weighted"];

pub(super) type Builder = Box<dyn Fn(&Options) -> Result<Arc<dyn Check>> + Send + Sync>;

/// A check, and where the case asks for it.
#[derive(Clone)]
pub(crate) struct Expectation {
    pub check: Arc<dyn Check>,
    pub at: Position,
    /// The case requires the check to fail.
    pub negated: bool,
}

/// The built-in checks and the user's own.
#[derive(Default)]
pub(crate) struct Registry {
    custom: Vec<(String, Builder)>,
    /// Options by check, from the settings file, that lie under those of every case.
    pub suite_options: Vec<Entry>,
}

impl Registry {
    pub fn add(&mut self, name: &str, build: Builder) -> Result<()> {
        if self.is_guarded(name) {
            return Err(
                Error::new(format!("there is already a check named `{name}`")).with_help("give yours another name")
            );
        }
        self.custom.push((name.to_owned(), build));
        Ok(())
    }

    pub fn names(&self) -> Vec<&str> {
        let built_in = BUILT_IN.iter().map(|spec| spec.name).chain(COMBINATORS.iter().copied());
        built_in.chain(self.custom.iter().map(|(name, _)| name.as_str())).collect()
    }

    /// Whether `name` means a check, so that it can be nothing else.
    pub fn is_guarded(&self, name: &str) -> bool {
        self.is_custom(name) || (self.names().contains(&name) && !ADDED.contains(&name))
    }

    pub fn has_custom(&self) -> bool {
        !self.custom.is_empty()
    }

    pub fn is_custom(&self, name: &str) -> bool {
        self.custom(name).is_some()
    }

    pub(super) fn custom(&self, name: &str) -> Option<&Builder> {
        self.custom.iter().find(|(known, _)| known == name).map(|(_, build)| build)
    }

    /// The built-in check that takes `option`.
    pub fn owner_of(option: &str) -> Option<&'static str> {
        BUILT_IN
            .iter()
            .find(|spec| spec.option_names().contains(&option) && spec.bare_option().is_none())
            .map(|spec| spec.name)
    }

    /// Whether the built-in check `name` is written with text in place of options, as `contains` is.
    pub fn takes_text(name: &str) -> bool {
        BUILT_IN.iter().any(|spec| spec.name == name && spec.bare_option().is_some() && spec.options.len() == 1)
    }

    /// Fails unless `options` would do for the built-in check `name`, but for a threshold that cases may still give.
    pub fn validate_options(&self, entry: &Entry) -> Result<()> {
        let names: Vec<&str> = BUILT_IN.iter().map(|spec| spec.name).collect();
        let spec = BUILT_IN
            .iter()
            .find(|spec| *spec.name == *entry.key)
            .ok_or_else(|| Error::unknown("check", &entry.key, &names).at(entry.at))?;
        self.in_settings().known_options(spec, entry.value.map(spec.name)?)?;
        let built = (spec.build)(&Options::new(&entry.value), &self.in_settings());
        built.err().filter(|error| error.position().is_some()).map_or(Ok(()), Err)
    }

    /// Fails unless `expect`, from the settings file, would do for a case.
    pub fn validate(&self, expect: &Node) -> Result<()> {
        self.in_settings().checks(expect, "expect").map(drop)
    }

    /// A file is looked for from each case's folder, so here it stands as an empty mapping.
    fn in_settings(&self) -> Surroundings<'_> {
        Surroundings { registry: self, misplaced: &|_| None, file: &|_| Ok("{}".into()) }
    }

    /// The case's own options win, and lists add up.
    pub(super) fn with_suite_options(&self, name: &str, own: &[Entry]) -> Vec<Entry> {
        let mut merged = own.to_vec();
        for shared in self
            .suite_options
            .iter()
            .filter(|entry| &*entry.key == name)
            .flat_map(|entry| entry.value.as_map().unwrap_or_default())
        {
            match (merged.iter_mut().find(|entry| entry.key == shared.key), &shared.value.shape) {
                (None, _) => merged.push(shared.clone()),
                (Some(entry), Shape::List(items)) if entry.value.as_map().is_none() => {
                    entry.value.shape = Shape::List([entry.value.one_or_many(), items].concat())
                }
                _ => {}
            }
        }
        merged
    }
}

impl Expectation {
    pub(super) fn negated(self) -> Self {
        Self { check: Arc::new(Not(self.check)), negated: !self.negated, ..self }
    }
}
