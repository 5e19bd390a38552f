//! `length` and `readability`.

use unicode_normalization::char::compose;

use crate::{
    backends::Backends,
    checks::{Check, CheckResult, Finding, FindingKind, Spec, built_in, required, spec},
    metrics::ReadabilityScore,
    text::{Document, is_unspaced, word_spans},
    types::{Error, Result, Sample, Span},
};

pub(in crate::checks) const LENGTH: Spec = spec!(Length, "length", "The answer is neither too short nor too long.", {
    min_chars: Count = "The fewest characters.",
    max_chars: Count = "The most characters.",
    min_words: Count = "The fewest words.",
    max_words: Count = "The most words.",
}, then: Length::validate);

pub(in crate::checks) const READABILITY: Spec = spec!(Readability, "readability", "The answer is easy enough to read. For English only.", {
    max_grade: Number = "The highest Flesch-Kincaid grade.",
    min_ease: Number = "The lowest Flesch reading ease.",
}, then: |check: &Readability| required(&READABILITY, check.max_grade.or(check.min_ease)));

/// The answer is neither too short nor too long. It needs at least one limit.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Length {
    /// The least and the most.
    chars: [Option<usize>; 2],
    words: [Option<usize>; 2],
}

impl Length {
    /// With no limit yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The fewest Unicode scalars.
    pub fn min_chars(self, min: usize) -> Self {
        Self { chars: [Some(min), self.chars[1]], ..self }
    }

    /// The most Unicode scalars.
    pub fn max_chars(self, max: usize) -> Self {
        Self { chars: [self.chars[0], Some(max)], ..self }
    }

    /// The fewest words.
    pub fn min_words(self, min: usize) -> Self {
        Self { words: [Some(min), self.words[1]], ..self }
    }

    /// The most words.
    pub fn max_words(self, max: usize) -> Self {
        Self { words: [self.words[0], Some(max)], ..self }
    }

    fn validate(&self) -> Result<()> {
        required(&LENGTH, self.chars.into_iter().chain(self.words).flatten().next())?;
        for (unit, limits) in [("chars", self.chars), ("words", self.words)] {
            if let [Some(min), Some(max)] = limits
                && min > max
            {
                return Err(Error::new(format!("`min_{unit}` ({min}) is above `max_{unit}` ({max})"))
                    .with_help("no answer could pass; swap them"));
            }
        }
        Ok(())
    }
}

/// Where each word starts. Words are what spaces separate, or each character of a script without them.
fn word_starts(text: &str) -> Vec<usize> {
    let words = text
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphanumeric))
        .filter_map(|word| Span::locate(word, text));
    words
        .flat_map(|word| {
            if word.of(text).contains(is_unspaced) {
                word_spans(word.of(text)).iter().map(|part| word.start + part.start).collect()
            } else {
                vec![word.start]
            }
        })
        .collect()
}

/// A letter with its accent counts once, however it was saved, and so does a line's ending.
fn char_starts(text: &str) -> Vec<usize> {
    let (mut starts, mut last) = (Vec::new(), None);
    for (at, c) in text.char_indices() {
        let joined = last.and_then(|last| if (last, c) == ('\r', '\n') { Some(c) } else { compose(last, c) });
        starts.extend(joined.is_none().then_some(at));
        last = joined.or(Some(c));
    }
    starts
}

impl Check for Length {
    built_in!(LENGTH.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        self.validate()?;
        let answer = sample.answer()?;
        let (chars, words) = (char_starts(answer), word_starts(answer));
        let mut faults = [("characters", &chars, self.chars), ("words", &words, self.words)].into_iter().filter_map(
            |(unit, starts, [min, max])| {
                let (count, fail) = (starts.len(), |message: String, limit: usize| {
                    CheckResult::fail(LENGTH.name, message).with_threshold(limit as f64).hiding_score()
                });
                let excess = |max: usize| {
                    Finding::at(FindingKind::TooLong, answer, Span::new(starts[max], answer.len()), "over the limit")
                };
                let short = min
                    .filter(|&min| count < min)
                    .map(|min| fail(format!("the answer has {count} {unit}, and needs at least {min}"), min));
                short.or_else(|| {
                    max.filter(|&max| count > max).map(|max| {
                        fail(format!("the answer has {count} {unit}, and may have at most {max}"), max)
                            .with_finding(excess(max))
                    })
                })
            },
        );
        let result = faults.next().unwrap_or_else(|| {
            CheckResult::pass(
                LENGTH.name,
                format!("the answer has {} characters and {} words", chars.len(), words.len()),
            )
        });
        Ok(result.with_count("chars", chars.len()).with_count("words", words.len()))
    }
}

/// The answer is easy enough to read, by formulas for English. It needs at least one limit.
///
/// Its score is the reading ease over 100, kept within 0 to 1.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Readability {
    max_grade: Option<f64>,
    min_ease: Option<f64>,
}

impl Readability {
    /// With no limit yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The highest Flesch-Kincaid grade.
    pub fn max_grade(self, max_grade: f64) -> Self {
        Self { max_grade: Some(max_grade), ..self }
    }

    /// The lowest Flesch reading ease.
    pub fn min_ease(self, min_ease: f64) -> Self {
        Self { min_ease: Some(min_ease), ..self }
    }
}

impl Check for Readability {
    built_in!(READABILITY.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        required(&READABILITY, self.max_grade.or(self.min_ease))?;
        if self.max_grade.into_iter().chain(self.min_ease).any(|limit| !limit.is_finite()) {
            return Err(Error::new("`max_grade` and `min_ease` must be finite numbers"));
        }
        let answer = sample.answer()?;
        let Some(score @ ReadabilityScore { grade, ease }) = ReadabilityScore::of(answer) else {
            return Ok(CheckResult::inconclusive(READABILITY.name, "the answer has no words to read"));
        };
        let too_high = self
            .max_grade
            .filter(|&max| grade > max)
            .map(|max| (format!("the grade is {grade:.1}, and may be at most {max}"), max));
        let fault = too_high.or_else(|| {
            self.min_ease
                .filter(|&min| ease < min)
                .map(|min| (format!("the reading ease is {ease:.1}, and needs to be at least {min}"), min))
        });
        let message = fault.as_ref().map_or_else(
            || format!("the grade is {grade:.1} and the reading ease {ease:.1}"),
            |(message, _)| message.clone(),
        );
        let result = CheckResult::new(
            READABILITY.name,
            fault.is_none(),
            (ease / 100.0).clamp(0.0, 1.0),
            message + " (by formulas for English)",
        );
        let sentences = Document::answer(answer, &[])
            .sentences
            .into_iter()
            .map(|sentence| (word_starts(sentence.span.of(answer)).len(), sentence.span));
        let longest = sentences.max().map(|(words, span)| {
            Finding::at(FindingKind::TooLong, answer, span, format!("the longest sentence, with {words} words"))
        });
        let result = match fault {
            Some((_, limit)) => result.with_threshold(limit),
            None => result,
        };
        Ok(result.hiding_score().with_values(score.values()).explained_by(longest.into_iter().collect()))
    }
}
