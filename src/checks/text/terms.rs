//! `contains` and `excludes`.

use std::sync::Arc;

use aho_corasick::AhoCorasick;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    backends::Backends,
    checks::{Check, CheckResult, Finding, FindingKind, Spec, Type, built_in},
    text::{FILLER, is_unspaced, plain_case, with_colours_blanked, without_reasoning},
    types::{Error, Options, Result, Sample, Span},
};

const TERMS: &[(&str, Type, &str)] = &[("terms", Type::Bare(&Type::Texts), "A term or a list of them.")];

pub(in crate::checks) const CONTAINS: Spec = Spec {
    name: "contains",
    about: "The answer has every term.",
    options: TERMS,
    build: |options, _| Ok(Arc::new(Contains(read("contains", options)?))),
};

pub(in crate::checks) const EXCLUDES: Spec = Spec {
    name: "excludes",
    about: "The answer has none of the terms.",
    options: TERMS,
    build: |options, _| Ok(Arc::new(Excludes(read("excludes", options)?))),
};

fn read(check: &str, options: &Options) -> Result<Vec<String>> {
    let terms = options.texts("terms")?.unwrap_or_default();
    validate(check, &terms).map(|()| terms)
}

fn validate(check: &str, terms: &[String]) -> Result<()> {
    if terms.is_empty() || terms.iter().any(|term| term.trim().is_empty()) {
        return Err(Error::new(format!("`{check}` is empty or has a blank term, so it could not fail"))
            .with_help(format!("write `{check}: [30 days]`")));
    }
    Ok(())
}

/// The answer has every term, whatever its case or Markdown emphasis. The score is the share that it has.
///
/// A term does not match inside a longer word or number: `8` is not in `18` or `8.5`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Contains(Vec<String>);

/// The answer has none of the terms, not even in a `<think>` block. Terms match as for [`Contains`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Excludes(Vec<String>);

impl Contains {
    /// There must be at least one term.
    pub fn new(terms: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(terms.into_iter().map(|term| term.as_ref().to_owned()).collect())
    }
}

impl Excludes {
    /// There must be at least one term.
    pub fn new(terms: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(Contains::new(terms).0)
    }
}

/// A text without case, emphasis or repeated spaces, and for each of its bytes the place that it came from.
pub(in crate::checks) struct Plain {
    text: String,
    origins: Vec<Span>,
}

impl Plain {
    pub fn of(source: &str) -> Self {
        let mut plain = Self { text: String::with_capacity(source.len()), origins: Vec::with_capacity(source.len()) };
        let is_word = |c: char| c.is_alphanumeric();
        let source = &*with_colours_blanked(source);
        // Segmenting is slow, and in ASCII each byte stands alone.
        let (ascii, other) = if source.is_ascii() { (source, "") } else { ("", source) };
        for (at, grapheme) in (0..ascii.len()).map(|at| (at, &ascii[at..=at])).chain(other.grapheme_indices(true)) {
            let end = at + grapheme.len();
            let inside_word = || {
                source[..at].trim_end_matches(FILLER).ends_with(is_word)
                    && source[end..].trim_start_matches(FILLER).starts_with(is_word)
            };
            match grapheme {
                _ if let &[byte @ (b'a'..=b'z' | b'0'..=b'9')] = grapheme.as_bytes() => {
                    plain.text.push(char::from(byte))
                }
                "*" | "`" => {}
                _ if grapheme.starts_with(FILLER) => {}
                "_" if !inside_word() => {}
                _ if grapheme.trim().is_empty() => plain.text.extend((!plain.text.ends_with(' ')).then_some(' ')),
                _ => plain.text += &plain_case(grapheme),
            }
            plain.origins.resize(plain.text.len(), Span::new(at, end));
        }
        plain
    }

    /// Where `term` first is in `source`, which this was made from.
    pub fn find(&self, source: &str, term: &str) -> Option<Span> {
        let wanted = Self::of(term).text;
        let wanted = wanted.trim();
        // A term of nothing but emphasis marks is asking about those marks.
        if wanted.is_empty() {
            return source.find(term).map(|start| Span::new(start, start + term.len()));
        }
        let after = |at: usize| self.text.ceil_char_boundary(at + 1);
        let next = |from: usize| self.text[from..].find(wanted).map(|at| from + at);
        std::iter::successors(next(0), |&at| next(after(at))).find_map(|at| self.whole_term(at, wanted))
    }

    /// As [`find`](Self::find) for each of `terms`. Many are found in one pass, and a few are not worth setting that up.
    fn find_each(&self, source: &str, terms: &[String]) -> Vec<Option<Span>> {
        const MANY: usize = 32;
        if terms.len() < MANY {
            return terms.iter().map(|term| self.find(source, term)).collect();
        }
        let wanted: Vec<String> = terms.iter().map(|term| Self::of(term).text.trim().to_owned()).collect();
        let (searched, marks): (Vec<usize>, Vec<usize>) =
            (0..terms.len()).partition(|&index| !wanted[index].is_empty());
        let searcher =
            AhoCorasick::new(searched.iter().map(|&index| &wanted[index])).expect("the terms are within its limits");
        let mut places = vec![None; terms.len()];
        marks.into_iter().for_each(|index| places[index] = self.find(source, &terms[index]));
        for found in searcher.find_overlapping_iter(&self.text) {
            let index = searched[found.pattern().as_usize()];
            places[index] = places[index].or_else(|| self.whole_term(found.start(), &wanted[index]));
        }
        places
    }

    /// Where `wanted`, which stands at `at`, is in the source, unless it is part of a longer word or number.
    fn whole_term(&self, at: usize, wanted: &str) -> Option<Span> {
        // Korean writes its particles onto the word or number before them.
        let glues = |c: char| c.is_alphanumeric() && !is_unspaced(c) && !('가'..='힣').contains(&c);
        let runs_on = |edge: Option<char>, mut beyond: &mut dyn Iterator<Item = char>| match (
            edge,
            Iterator::next(&mut beyond),
        ) {
            (Some(edge), Some('.' | ',')) if edge.is_numeric() => beyond.next().is_some_and(char::is_numeric),
            (Some(edge), Some(next)) => glues(edge) && glues(next),
            _ => false,
        };
        let is_part = runs_on(wanted.chars().next(), &mut self.text[..at].chars().rev())
            || runs_on(wanted.chars().next_back(), &mut self.text[at + wanted.len()..].chars());
        (!is_part).then(|| self.origins[at].join(self.origins[at + wanted.len() - 1]))
    }
}

fn quoted<'a>(terms: impl Iterator<Item = &'a String>) -> String {
    terms.map(|term| format!("\"{term}\"")).collect::<Vec<_>>().join(", ")
}

impl Check for Contains {
    built_in!(CONTAINS.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        validate(CONTAINS.name, &self.0)?;
        let (answer, visible) = (sample.answer()?, without_reasoning(sample.answer()?));
        let plain = Plain::of(&visible);
        let places: Vec<_> = self.0.iter().zip(plain.find_each(&visible, &self.0)).collect();
        let missing = || places.iter().filter(|(_, place)| place.is_none()).map(|&(term, _)| term);
        let message = if missing().count() == 0 {
            format!("the answer has {}", quoted(self.0.iter()))
        } else {
            format!("the answer lacks {}", quoted(missing()))
        };
        let result =
            CheckResult::scored(CONTAINS.name, 1.0 - missing().count() as f64 / self.0.len() as f64, 1.0, message);
        let result = result.if_negated(
            places
                .iter()
                .filter_map(|&(_, place)| Some(Finding::at(FindingKind::Forbidden, answer, place?, "found here"))),
        );
        Ok(result.with_findings(missing().map(|term| Finding::about(FindingKind::Missing, "missing", term))))
    }
}

impl Check for Excludes {
    built_in!(EXCLUDES.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        validate(EXCLUDES.name, &self.0)?;
        let answer = sample.answer()?;
        let plain = Plain::of(answer);
        let found: Vec<_> = self
            .0
            .iter()
            .zip(plain.find_each(answer, &self.0))
            .filter_map(|(term, place)| Some((term, place?)))
            .collect();
        let message = if found.is_empty() {
            format!("the answer has none of {}", quoted(self.0.iter()))
        } else {
            format!("the answer has {}", quoted(found.iter().map(|&(term, _)| term)))
        };
        let result = CheckResult::scored(EXCLUDES.name, 1.0 - found.len() as f64 / self.0.len() as f64, 1.0, message);
        Ok(result.with_findings(
            found.iter().map(|&(_, span)| Finding::at(FindingKind::Forbidden, answer, span, "must not be here")),
        ))
    }
}
