//! Turns the `expect` of a case into checks.

use std::sync::Arc;

use super::{
    AllOf, AnyOf, Check, Expectation, Registry, Spec, Weighted,
    registry::{BUILT_IN, COMBINATORS},
};
use crate::types::{Entry, Error, Node, Options, Result, Shape};

/// What reading a check needs besides its own options.
pub(crate) struct Surroundings<'a> {
    pub registry: &'a Registry,
    /// Explains a key that belongs somewhere else.
    pub misplaced: &'a dyn Fn(&str) -> Option<String>,
    /// The text of a file that an option names.
    pub file: &'a dyn Fn(&str) -> Result<Arc<str>>,
}

impl Surroundings<'_> {
    /// Reads a mapping of checks.
    pub fn checks(&self, expect: &Node, key: &str) -> Result<Vec<Expectation>> {
        let entries =
            expect.map(key).map_err(|error| error.with_help("write each check as a key, such as `grounded: true`"))?;
        if entries.is_empty() {
            let error = Error::new(format!("`{key}` is empty, so there is nothing to check"));
            return Err(error.with_help("name a check, such as `grounded: true`").at(expect.at));
        }
        let mut expectations = Vec::new();
        for entry in entries {
            match &*entry.key {
                "not" => expectations.extend(self.checks(&entry.value, "not")?.into_iter().map(Expectation::negated)),
                name if COMBINATORS.contains(&name) => {
                    let check = self.combined(name, &entry.value).map_err(|error| error.at(entry.at))?;
                    expectations.push(Expectation { check, at: entry.at, negated: false });
                }
                _ => expectations.push(self.read_one(entry).map_err(|error| error.at(entry.at))?),
            }
        }
        Ok(expectations)
    }

    fn combined(&self, name: &str, value: &Node) -> Result<Arc<dyn Check>> {
        let one = |expect: &Node| -> Result<Arc<dyn Check>> {
            Ok(match &self.checks(expect, name)?[..] {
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

    fn read_one(&self, entry: &Entry) -> Result<Expectation> {
        let (name, value) = (&*entry.key, &entry.value);
        let custom = self.registry.custom(name);
        let spec = BUILT_IN.iter().find(|spec| spec.name == name && custom.is_none());
        let build: &dyn Fn(&Options) -> _ = match (spec, custom) {
            (Some(spec), _) => &|options| (spec.build)(options, self),
            (None, Some(build)) => build,
            (None, None) => return Err(self.unknown(name)),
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
            self.known_options(spec, &given)?;
        }
        let merged = Node::new(Shape::Map(self.registry.with_suite_options(name, &given)), value.at);
        let options = Options::new(&merged);
        let expectation = Expectation { check: build(&options)?, at: entry.at, negated: false };
        options.reject_unasked(name)?;
        Ok(if wanted { expectation } else { expectation.negated() })
    }

    pub(super) fn known_options(&self, spec: &Spec, given: &[Entry]) -> Result<()> {
        let known = spec.option_names();
        let Some(entry) = given.iter().find(|entry| !known.contains(&&*entry.key)) else { return Ok(()) };
        let error = Error::unknown(&format!("`{}` option", spec.name), &entry.key, &known).at(entry.at);
        let is_check = self
            .registry
            .names()
            .contains(&&*entry.key)
            .then(|| format!("`{}` is a check; indent it as far as `{}`", entry.key, spec.name));
        Err(error.with_better_help(is_check.or_else(|| (self.misplaced)(&entry.key))))
    }

    fn unknown(&self, name: &str) -> Error {
        let is_option = Registry::owner_of(name)
            .map(|check| format!("`{name}` is an option; put it under its check, as in `{check}: {{{name}: …}}`"));
        Error::unknown("check", name, &self.registry.names())
            .with_better_help(is_option.or_else(|| (self.misplaced)(name)))
    }
}
