//! `pattern` and `equals`, which see the whole answer, with its case and any reasoning.

use std::sync::Arc;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::{
    backends::Backends,
    checks::{Check, CheckResult, Finding, FindingKind, Spec, Type, built_in},
    text::as_typed,
    types::{Error, Result, Sample},
};

pub(in crate::checks) const PATTERN: Spec = Spec {
    name: "pattern",
    about: "A regular expression matches somewhere in the answer.",
    options: &[("regex", Type::Bare(&Type::Text), "The expression, in the syntax of Rust's regex crate.")],
    build: |options, _| {
        let pattern = Pattern::new(&options.text("regex")?.unwrap_or_default());
        pattern.0.clone().map(|_| Arc::new(pattern) as _)
    },
};

pub(in crate::checks) const EQUALS: Spec = Spec {
    name: "equals",
    about: "The answer is this text, apart from white space at its ends.",
    options: &[("text", Type::Bare(&Type::Text), "The text.")],
    build: |options, _| Ok(Arc::new(Equals(options.text("text")?.ok_or_else(|| Error::new("`equals` needs a text"))?))),
};

/// A regular expression matches somewhere in the answer.
#[derive(Clone, Debug)]
#[must_use]
pub struct Pattern(Result<Regex>);

impl Pattern {
    /// In the syntax of the `regex` crate. One that is empty or invalid is an error of the check.
    pub fn new(regex: &str) -> Self {
        let invalid = |cause: regex::Error| {
            let explanation = cause.to_string();
            let why = explanation.lines().last().unwrap_or_default().trim_start_matches("error: ");
            Error::new(format!("invalid regex `{regex}`: {why}")).with_source(cause)
        };
        Self(if regex.is_empty() {
            Err(Error::new("`pattern` is empty, so it could not fail"))
        } else {
            Regex::new(regex).map_err(invalid)
        })
    }
}

/// The expression's own curly quotes stay, since it may be there to forbid them.
fn is_match_as_typed(regex: &Regex, answer: &str) -> bool {
    let composed: String = regex.as_str().nfc().collect();
    let recompiled = (composed != regex.as_str()).then(|| Regex::new(&composed).ok()).flatten();
    recompiled.as_ref().unwrap_or(regex).is_match(&as_typed(answer))
}

impl Check for Pattern {
    built_in!(PATTERN.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        let (regex, answer) = (self.0.as_ref().map_err(Error::clone)?, sample.answer()?);
        let finding = match regex.find(answer) {
            Some(found) => Finding::at(FindingKind::Forbidden, answer, found.range().into(), "matches here"),
            None if is_match_as_typed(regex, answer) => Finding::whole(FindingKind::Forbidden, answer, "matches here"),
            None => return Ok(CheckResult::fail(PATTERN.name, format!("nothing in the answer matches `{regex}`"))),
        };
        Ok(CheckResult::pass(PATTERN.name, format!("the answer matches `{regex}`")).if_negated([finding]))
    }
}

/// The answer is this text, apart from white space at its ends.
#[derive(Clone, Debug)]
#[must_use]
pub struct Equals(String);

impl Equals {
    /// The text to expect.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }
}

impl Check for Equals {
    built_in!(EQUALS.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        let (answer, expected) = (sample.answer()?.trim(), self.0.trim());
        if as_typed(answer) == as_typed(expected) {
            return Ok(CheckResult::pass(EQUALS.name, "the answer is the expected text"));
        }
        let how =
            if answer.split_whitespace().eq(expected.split_whitespace()) { ", in its white space only" } else { "" };
        Ok(CheckResult::fail(EQUALS.name, format!("the answer differs from the expected text{how}"))
            .diffed_with(expected))
    }
}
