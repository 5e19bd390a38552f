//! Turns the `expect` of a case into checks.

use std::sync::Arc;

use super::{Check, Not, Spec, citations, coverage, gate, grounded, preserved, refuses, relevance};
use crate::model::{Entry, Error, Node, Options, Position, Result, Shape};

pub(crate) const BUILT_IN: &[&Spec] = &[
    &grounded::SPEC,
    &preserved::SPEC,
    &refuses::SPEC,
    &citations::SPEC,
    &gate::SPEC,
    &relevance::SPEC,
    &coverage::SPEC,
];

/// The keys of `expect` that combine checks.
const COMBINATORS: &[&str] = &["not"];

type Builder = Box<dyn Fn(&Options) -> Result<Arc<dyn Check>> + Send + Sync>;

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
}

impl Registry {
    pub fn add(&mut self, name: &str, build: Builder) -> Result<()> {
        if self.names().contains(&name) {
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

    /// The built-in check that takes `option`.
    pub fn owner_of(option: &str) -> Option<&'static str> {
        BUILT_IN.iter().find(|spec| spec.option_names().contains(&option)).map(|spec| spec.name)
    }

    /// Reads a mapping of checks. `misplaced` explains a key that belongs somewhere else.
    pub fn read(
        &self,
        expect: &Node,
        key: &str,
        misplaced: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Vec<Expectation>> {
        let entries =
            expect.map(key).map_err(|error| error.with_help("write each check as a key, such as `grounded: true`"))?;
        if entries.is_empty() {
            let error = Error::new(format!("`{key}` is empty, so there is nothing to check"));
            return Err(error.with_help("name a check, such as `grounded: true`").at(expect.at));
        }
        let mut expectations = Vec::new();
        for entry in entries {
            match &*entry.key {
                "not" => expectations
                    .extend(self.read(&entry.value, "not", misplaced)?.into_iter().map(Expectation::negated)),
                _ => expectations.push(self.read_one(entry, misplaced).map_err(|error| error.at(entry.at))?),
            }
        }
        Ok(expectations)
    }

    fn read_one(&self, entry: &Entry, misplaced: &dyn Fn(&str) -> Option<String>) -> Result<Expectation> {
        let (name, value) = (&*entry.key, &entry.value);
        let spec = BUILT_IN.iter().find(|spec| spec.name == name);
        let custom = self.custom.iter().find(|(known, _)| known == name);
        let build: &dyn Fn(&Options) -> _ = match (spec, custom) {
            (Some(spec), _) => &spec.build,
            (None, Some((_, build))) => build,
            (None, None) => return Err(self.unknown(name, misplaced)),
        };
        let wanted = match &value.shape {
            Shape::Map(_) => true,
            _ => value.flag(name).map_err(|_| value.expected(name, "`true`, `false` or a mapping of options"))?,
        };
        if let Some((spec, given)) = spec.zip(value.as_map()) {
            self.known_options(spec, given, misplaced)?;
        }
        let options = Options::new(value);
        let expectation = Expectation { check: build(&options)?, at: entry.at, negated: false };
        options.reject_unasked(name)?;
        Ok(if wanted { expectation } else { expectation.negated() })
    }

    fn known_options(&self, spec: &Spec, given: &[Entry], misplaced: &dyn Fn(&str) -> Option<String>) -> Result<()> {
        let known = spec.option_names();
        let Some(entry) = given.iter().find(|entry| !known.contains(&&*entry.key)) else { return Ok(()) };
        let error = Error::unknown(&format!("`{}` option", spec.name), &entry.key, &known).at(entry.at);
        let is_check = self
            .names()
            .contains(&&*entry.key)
            .then(|| format!("`{}` is a check; indent it as far as `{}`", entry.key, spec.name));
        Err(is_check.or_else(|| misplaced(&entry.key)).into_iter().fold(error, Error::with_help))
    }

    fn unknown(&self, name: &str, misplaced: &dyn Fn(&str) -> Option<String>) -> Error {
        let is_option = Self::owner_of(name)
            .map(|check| format!("`{name}` is an option; put it under its check, as in `{check}: {{{name}: …}}`"));
        is_option
            .or_else(|| misplaced(name))
            .into_iter()
            .fold(Error::unknown("check", name, &self.names()), Error::with_help)
    }
}

impl Expectation {
    fn negated(self) -> Self {
        Self { check: Arc::new(Not(self.check)), negated: !self.negated, ..self }
    }
}
