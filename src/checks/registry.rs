//! Turns the `expect` of a case into checks.

use std::sync::Arc;

use super::{
    AllOf, AnyOf, Check, Not, Spec, Weighted, citations, coverage, gate, grounded, no_leak, preserved, refuses,
    relevance, retrieval, rubric,
    text::{exact, limits, overlap, semantic, terms},
};
use crate::types::{Entry, Error, Node, Options, Position, Result, Shape};

pub(crate) const BUILT_IN: &[&Spec] = &[
    &grounded::SPEC,
    &preserved::SPEC,
    &refuses::SPEC,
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
];

/// The keys of `expect` that combine checks.
const COMBINATORS: &[&str] = &["not", "all_of", "any_of", "weighted"];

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
    /// Options by check, from the settings file, that lie under those of every case.
    pub suite_options: Vec<Entry>,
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
        BUILT_IN
            .iter()
            .find(|spec| spec.option_names().contains(&option) && spec.bare_option().is_none())
            .map(|spec| spec.name)
    }

    /// Whether the built-in check `name` is written with text in place of options, as `contains` is.
    pub fn takes_text(name: &str) -> bool {
        BUILT_IN.iter().any(|spec| spec.name == name && spec.bare_option().is_some() && spec.options.len() == 1)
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
                name if COMBINATORS.contains(&name) => {
                    let check = self.combined(name, &entry.value, misplaced).map_err(|error| error.at(entry.at))?;
                    expectations.push(Expectation { check, at: entry.at, negated: false });
                }
                _ => expectations.push(self.read_one(entry, misplaced).map_err(|error| error.at(entry.at))?),
            }
        }
        Ok(expectations)
    }

    /// Fails unless `options` would do for the built-in check `name`, but for a threshold that cases may still give.
    pub fn validate_options(entry: &Entry) -> Result<()> {
        let names: Vec<&str> = BUILT_IN.iter().map(|spec| spec.name).collect();
        let spec = BUILT_IN
            .iter()
            .find(|spec| *spec.name == *entry.key)
            .ok_or_else(|| Error::unknown("check", &entry.key, &names).at(entry.at))?;
        Self::default().known_options(spec, entry.value.map(spec.name)?, &|_| None)?;
        (spec.build)(&Options::new(&entry.value)).err().filter(|error| error.position().is_some()).map_or(Ok(()), Err)
    }

    /// The case's own options win, and lists add up.
    fn with_suite_options(&self, name: &str, own: &[Entry]) -> Vec<Entry> {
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

    fn combined(&self, name: &str, value: &Node, misplaced: &dyn Fn(&str) -> Option<String>) -> Result<Arc<dyn Check>> {
        let one = |expect: &Node| -> Result<Arc<dyn Check>> {
            Ok(match &self.read(expect, name, misplaced)?[..] {
                [only] => Arc::clone(&only.check),
                several => {
                    Arc::new(several.iter().fold(AllOf::new(), |all, expected| all.with(Arc::clone(&expected.check))))
                }
            })
        };
        if name != "weighted" {
            let parts = value.list(name)?.iter().map(one).collect::<Result<Vec<_>>>()?;
            return match name {
                _ if parts.is_empty() => Err(Error::new(format!("`{name}` is empty, so there is nothing to check"))
                    .with_help("list at least one check")),
                "all_of" => Ok(Arc::new(parts.into_iter().fold(AllOf::new(), AllOf::with))),
                _ => Ok(Arc::new(parts.into_iter().fold(AnyOf::new(), AnyOf::with))),
            };
        }
        Entry::all_known(value.map(name)?, "`weighted` option", &["min_score", "checks"])?;
        let options = Options::new(value);
        let mut weighted = Weighted::new(
            options
                .fraction("min_score")?
                .ok_or_else(|| Error::new("`weighted` has no default threshold").with_help("give it `min_score`"))?,
        );
        for part in options.read("checks", Node::list)?.unwrap_or_default() {
            let checks = part.map("checks")?.iter().filter(|entry| &*entry.key != "weight").cloned().collect();
            weighted = weighted.with(
                Options::new(part).number("weight")?.unwrap_or(1.0),
                one(&Node::new(Shape::Map(checks), part.at))?,
            );
        }
        Ok(Arc::new(weighted.validated()?))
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
        let (wanted, given) = match (&value.shape, spec.and_then(|spec| spec.bare_option())) {
            (Shape::Map(given), _) => (true, given.clone()),
            (_, Some(_)) if value.as_bool().is_some() || value.is_null() => {
                return Err(value
                    .expected(name, "the text to look for")
                    .with_help("put `true` or `false` in quotes if that is the text, and use `not` to negate"));
            }
            (_, Some(option)) => (true, vec![Entry { key: option.into(), at: entry.at, value: value.clone() }]),
            _ => (
                value.flag(name).map_err(|_| value.expected(name, "`true`, `false` or a mapping of options"))?,
                Vec::new(),
            ),
        };
        if let Some(spec) = spec {
            self.known_options(spec, &given, misplaced)?;
        }
        let merged = Node::new(Shape::Map(self.with_suite_options(name, &given)), value.at);
        let options = Options::new(&merged);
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
        Err(error.with_better_help(is_check.or_else(|| misplaced(&entry.key))))
    }

    fn unknown(&self, name: &str, misplaced: &dyn Fn(&str) -> Option<String>) -> Error {
        let is_option = Self::owner_of(name)
            .map(|check| format!("`{name}` is an option; put it under its check, as in `{check}: {{{name}: …}}`"));
        Error::unknown("check", name, &self.names()).with_better_help(is_option.or_else(|| misplaced(name)))
    }
}

impl Expectation {
    fn negated(self) -> Self {
        Self { check: Arc::new(Not(self.check)), negated: !self.negated, ..self }
    }
}
