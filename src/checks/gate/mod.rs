//! The answer gate, and the check that a response obeys it.

mod gated;

pub use gated::Gated;
pub(super) use gated::SPEC;
use serde::Serialize;

use super::{Check, Grounded, fraction};
use crate::{
    text::{Document, Key, Kind, Term, lists},
    types::{Error, Passage, Result, Sample, ToContext},
};

/// Decides from retrieval alone whether a system should answer.
///
/// ```
/// use groundcheck::{AnswerGate, GateReason, Passage};
///
/// let found = Passage::new("Connect Slack under Settings.").with_score(0.8);
/// let decision = AnswerGate::new().decide("How do I connect Shopify?", &found)?;
///
/// assert_eq!(decision.intent, "integration");
/// assert_eq!(decision.refusal, Some(GateReason::NoDirectMatch));
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct AnswerGate {
    intents: Vec<(String, Vec<String>)>,
    strict_intents: Vec<String>,
    min_relevance: f64,
    min_confidence: f64,
    strict_min_confidence: f64,
}

/// What the gate made of a query.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GateDecision {
    /// The intent whose keywords the query has most of, or `general`.
    pub intent: String,
    /// The mean score of the passages.
    pub confidence: f64,
    /// Why the system should refuse. `None` lets it answer.
    pub refusal: Option<GateReason>,
}

/// Why the gate refuses, in the order in which it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GateReason {
    /// There is no passage, or none has a keyword of the query and the confidence is very low.
    NoRelevantPassage,
    /// The confidence is too low.
    LowConfidence,
    /// The confidence is too low for a strict intent.
    StrictLowConfidence,
    /// The intent is strict, and no passage names the thing that is asked about.
    NoDirectMatch,
    /// The draft is not grounded in the passages.
    VerifierFailed,
}

impl GateReason {
    /// As in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoRelevantPassage => "no_relevant_passage",
            Self::LowConfidence => "low_confidence",
            Self::StrictLowConfidence => "strict_low_confidence",
            Self::NoDirectMatch => "no_direct_match",
            Self::VerifierFailed => "verifier_failed",
        }
    }
}

const GENERAL: &str = "general";

impl Default for AnswerGate {
    fn default() -> Self {
        let intents = lists::entries(include_str!("intents.txt"))
            .map(|(name, line)| (name.to_owned(), line.split(' ').map(String::from).collect()));
        Self {
            intents: intents.collect(),
            strict_intents: vec!["integration".to_owned()],
            min_relevance: 0.40,
            min_confidence: 0.45,
            strict_min_confidence: 0.50,
        }
    }
}

impl AnswerGate {
    /// The gate with its default intents and figures.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an intent, or replaces the keywords of one. Keywords match whole words, in any inflection.
    pub fn intent(mut self, name: &str, keywords: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.intents.retain(|(known, _)| known != name);
        self.intents.insert(0, (name.to_owned(), keywords.into_iter().map(|word| word.as_ref().to_owned()).collect()));
        self
    }

    /// The intents that need more confidence and a direct match. The default is `integration`.
    pub fn strict_intents(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { strict_intents: names.into_iter().map(|name| name.as_ref().to_owned()).collect(), ..self }
    }

    /// Up to this confidence, passages without a keyword are not relevant. The default is 0.40.
    pub fn min_relevance(self, min_relevance: f64) -> Self {
        Self { min_relevance, ..self }
    }

    /// The confidence that any answer needs. The default is 0.45.
    pub fn min_confidence(self, min_confidence: f64) -> Self {
        Self { min_confidence, ..self }
    }

    /// The confidence that a strict intent needs. The default is 0.50.
    pub fn strict_min_confidence(self, strict_min_confidence: f64) -> Self {
        Self { strict_min_confidence, ..self }
    }

    /// Decides before anything is drafted.
    ///
    /// # Errors
    ///
    /// If no passage has a score, a figure is not from 0 to 1, or a strict intent does not exist.
    pub fn decide(&self, query: &str, context: impl ToContext) -> Result<GateDecision> {
        self.decide_with(query, &context.to_context(), None)
    }

    /// Decides, and then also refuses a draft that is not [`Grounded`].
    ///
    /// # Errors
    ///
    /// As for [`decide`](Self::decide).
    pub fn review(&self, query: &str, context: impl ToContext, draft: &str) -> Result<GateDecision> {
        let sample = Sample::new(draft).with_query(query).with_context(context);
        self.decide_with(query, sample.context()?, None)?.verified(&sample)
    }

    fn validate(&self) -> Result<()> {
        fraction("min_relevance", self.min_relevance)?;
        fraction("min_confidence", self.min_confidence)?;
        fraction("strict_min_confidence", self.strict_min_confidence)?;
        let names: Vec<&str> = self.intents.iter().map(|(name, _)| name.as_str()).chain([GENERAL]).collect();
        self.strict_intents
            .iter()
            .find(|name| !names.contains(&name.as_str()))
            .map_or(Ok(()), |name| Err(Error::unknown("intent", name, &names)))
    }

    fn decide_with(&self, query: &str, context: &[Passage], reported: Option<f64>) -> Result<GateDecision> {
        self.validate()?;
        let confidence = confidence(context, reported)?;
        let query = Document::answer(query, &[]);
        let passages: Vec<Vec<Key>> = context.iter().map(|passage| keys(&Document::source(passage.text()))).collect();
        let is_found = |phrase: &[Key]| passages.iter().any(|passage| holds(passage, phrase));
        let (intent, keywords) = self.intent_of(&keys(&query));
        let subjects: Vec<&Term> = query
            .terms()
            .filter(|term| term.is_fact_word() && !keywords.iter().any(|keyword| keyword.contains(&term.key())))
            .collect();
        let any_subject = subjects.iter().any(|term| is_found(&[term.key()]));
        let has_keyword =
            if keywords.is_empty() { any_subject } else { keywords.iter().any(|keyword| is_found(keyword)) };
        // A query that names two things, such as our product and another, needs both to be named.
        let mut named = subjects
            .iter()
            .filter(|term| {
                term.name || term.kind == Kind::Literal || (term.kind == Kind::Content && term.weight() >= 1.0)
            })
            .peekable();
        let names_subject = if named.peek().is_some() {
            named.all(|term| is_found(&[term.key()]))
        } else {
            any_subject || (subjects.is_empty() && has_keyword)
        };
        let is_strict = self.strict_intents.iter().any(|name| name == intent);
        let reasons = [
            (
                GateReason::NoRelevantPassage,
                passages.iter().all(Vec::is_empty) || (!has_keyword && confidence <= self.min_relevance),
            ),
            (GateReason::LowConfidence, confidence < self.min_confidence),
            (GateReason::StrictLowConfidence, is_strict && confidence < self.strict_min_confidence),
            (GateReason::NoDirectMatch, is_strict && !names_subject),
        ];
        Ok(GateDecision {
            intent: intent.to_owned(),
            confidence,
            refusal: reasons.into_iter().find(|&(_, holds)| holds).map(|(reason, _)| reason),
        })
    }

    /// The intent and its keywords. The earlier wins a tie.
    fn intent_of(&self, query: &[Key]) -> (&str, Vec<Vec<Key>>) {
        let scored = self.intents.iter().rev().map(|(name, keywords)| {
            let keywords: Vec<Vec<Key>> =
                keywords.iter().map(|keyword| keys(&Document::answer(keyword, &[]))).collect();
            (keywords.iter().filter(|keyword| holds(query, keyword)).count(), name.as_str(), keywords)
        });
        scored
            .filter(|(hits, ..)| *hits > 0)
            .max_by_key(|(hits, ..)| *hits)
            .map_or((GENERAL, Vec::new()), |(_, name, keywords)| (name, keywords))
    }
}

impl GateDecision {
    fn verified(mut self, sample: &Sample) -> Result<Self> {
        if self.refusal.is_none() && !Grounded::new().check(sample)?.passed() {
            self.refusal = Some(GateReason::VerifierFailed);
        }
        Ok(self)
    }
}

fn confidence(context: &[Passage], reported: Option<f64>) -> Result<f64> {
    let scores: Vec<f64> = context.iter().filter_map(Passage::score).collect();
    // Rounded, so that the mean of three scores of 0.45 is not just under 0.45.
    let mean = (!scores.is_empty()).then(|| (scores.iter().sum::<f64>() / scores.len() as f64 * 1e9).round() / 1e9);
    let confidence =
        mean.or(reported).or(context.is_empty().then_some(0.0)).filter(|confidence| confidence.is_finite());
    confidence.ok_or_else(|| {
        Error::new("the gate has no confidence to go by")
            .with_help("give each passage a `score`, or the response a `confidence`")
    })
}

fn keys(document: &Document) -> Vec<Key> {
    document.terms().map(Term::key).collect()
}

fn holds(text: &[Key], phrase: &[Key]) -> bool {
    !phrase.is_empty() && text.windows(phrase.len()).any(|window| window == phrase)
}
