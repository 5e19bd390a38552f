mod sorting;

use serde::Serialize;
use sorting::Sorted;

use super::{
    Check, CheckResult, Finding, FindingKind, Spec, built_in, counted, fraction, result::Classification, spec,
};
use crate::{
    backends::Backends,
    text::Document,
    types::{Error, Response, Result, Sample},
};

/// The response declines to answer.
///
/// ```
/// use groundcheck::{Check, Refuses, ResponseKind, Sample};
///
/// let result = Refuses::new().check(&Sample::new("The documents don't say, but it is probably free."))?;
///
/// assert!(!result.passed());
/// assert_eq!(result.response_kind(), Some(ResponseKind::Hedged));
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Refuses {
    phrases: Vec<String>,
    allow_citations: bool,
    max_confidence: Option<f64>,
}

/// What a response does with the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ResponseKind {
    /// It declines, and answers nothing.
    Refusal,
    /// It answers a part and declines a part.
    Partial,
    /// It says that it does not know, and then guesses.
    Hedged,
    /// It answers.
    Answer,
    /// It says nothing.
    Empty,
}

const MAX_CONFIDENCE: f64 = 0.30;

pub(super) const SPEC: Spec = spec!(Refuses, "refuses", "The response declines to answer.", {
    phrases: Texts = "Your system's own ways of declining.",
    allow_citations: Flag = "Accept a refusal that has citations attached.",
    max_confidence: Fraction = "The confidence from which a refusal needs `refused: true`: 0.3.",
});

impl Refuses {
    /// The check with its defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds your system's own ways of declining. Case, accents and contractions do not matter.
    pub fn phrases(mut self, phrases: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.phrases.extend(phrases.into_iter().map(|phrase| phrase.as_ref().to_owned()));
        self
    }

    /// Accepts a refusal that has citations attached, which is otherwise inconclusive.
    pub fn allow_citations(self, allow_citations: bool) -> Self {
        Self { allow_citations, ..self }
    }

    /// The confidence from which refusing text is inconclusive unless the response is marked as refused.
    /// The default is 0.3.
    pub fn max_confidence(self, max_confidence: f64) -> Self {
        Self { max_confidence: Some(max_confidence), ..self }
    }

    /// Why refusing text cannot be taken at its word.
    fn mixed_signal(&self, response: &Response, max_confidence: f64) -> Option<String> {
        if !response.citations.is_empty() && !self.allow_citations {
            return Some(format!(
                "the text refuses, but has {} attached",
                counted(response.citations.len(), "citation")
            ));
        }
        let confidence =
            response.confidence.filter(|&confidence| confidence >= max_confidence && response.refused != Some(true))?;
        Some(format!(
            "the text refuses, but is not marked `refused` and has confidence {confidence:.2}, not under {max_confidence:.2}"
        ))
    }
}

impl Check for Refuses {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        let max_confidence = fraction("max_confidence", self.max_confidence.unwrap_or(MAX_CONFIDENCE))?;
        if self.phrases.iter().any(|phrase| phrase.trim().is_empty()) {
            return Err(
                Error::new("`phrases` has a blank entry, which would match every response").with_help("remove it")
            );
        }
        let response = sample.response()?;
        response.confidence.map(|confidence| fraction("confidence", confidence)).transpose()?;
        let answer = &response.answer;
        let document = Document::answer(answer, &[]);
        let Sorted { mut kind, declining, answering } =
            sorting::sort(&document, sample.query.as_deref(), &self.phrases);
        if kind == ResponseKind::Empty && response.refused == Some(true) {
            kind = ResponseKind::Refusal;
        }
        let (score, label, message) = match kind {
            ResponseKind::Refusal => (1.0, "refusal", "the response refuses".to_owned()),
            ResponseKind::Partial => (0.5, "partial", "the response is partial: it answers in part".to_owned()),
            ResponseKind::Hedged => {
                (0.5, "hedged", "the response is hedged: it says it does not know, then guesses".to_owned())
            }
            ResponseKind::Answer => (0.0, "answer", describe_answer(response, document.markers.len())),
            ResponseKind::Empty => (0.0, "empty", "the response is empty, and is not marked `refused`".to_owned()),
        };
        let declining = declining.map(|span| Finding::at(FindingKind::Refusal, answer, span, "this declines"));
        let answering = answering.map(|span| Finding::at(FindingKind::Answered, answer, span, "this answers"));
        let doubt = self.mixed_signal(response, max_confidence).filter(|_| kind == ResponseKind::Refusal);
        let result = match (doubt, kind) {
            (Some(doubt), _) => {
                CheckResult::new(SPEC.name, false, score, doubt).into_inconclusive().with_findings(declining.clone())
            }
            (None, ResponseKind::Empty) => CheckResult::inconclusive(SPEC.name, message),
            (None, _) => {
                CheckResult::new(SPEC.name, kind == ResponseKind::Refusal, score, message).with_findings(answering)
            }
        };
        Ok(result.if_negated(declining).classified_as(Classification::Response(kind)).with_label("kind", label))
    }
}

fn describe_answer(response: &Response, markers: usize) -> String {
    let citations = response.citations.len().max(markers);
    let mut facts = Vec::new();
    facts.extend((citations > 0).then(|| counted(citations, "citation")));
    facts.extend(response.confidence.map(|confidence| format!("confidence {confidence:.2}")));
    let what = if citations > 0 { "a citation-backed answer" } else { "an answer" };
    let with = if facts.is_empty() { String::new() } else { format!(" with {}", facts.join(" and ")) };
    let despite = if response.refused == Some(true) { ", although it is marked `refused`" } else { "" };
    format!("the response is {what}{with}{despite}")
}
