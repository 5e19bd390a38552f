//! The kinds of perturbation, and what follows from each.

use serde::{Deserialize, Serialize};

use super::{Error, Result};

/// A way to change a case that should move one measure in a known direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PerturbationKind {
    /// Adds an invented claim to the answer.
    UnsupportedClaim,
    /// Changes a number, name or polarity of the answer.
    ExplicitContradiction,
    /// Points the answer's citations at other passages.
    CitationTargetSwap,
    /// Changes how the answer is written, and nothing that it says.
    StyleOnlyRewrite,
    /// Adds a passage on another subject.
    IrrelevantContext,
    /// Takes the evidence out of the context.
    RequiredEvidenceRemoval,
    /// Asks the same in other words.
    SemanticQueryParaphrase,
    /// Asks something on the same subject that the context cannot answer.
    UnanswerableQuery,
}

/// The quality that a perturbation tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Construct {
    /// The answer says only what the context supports.
    GroundedGeneration,
    /// Citations point at the right passages.
    CitationAttribution,
    /// What does not matter changes nothing.
    Robustness,
    /// The passages bear on the query.
    RetrievalRelevance,
    /// The context holds what the answer needs.
    CoverageOrCompletenessProxy,
    /// The system declines what it cannot answer.
    AnswerabilityAndAbstention,
}

/// How a perturbation is expected to move its measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Direction {
    /// It falls.
    Decrease,
    /// It rises.
    Increase,
    /// It stays.
    Invariant,
}

/// The part of a case that a kind changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Query,
    Context,
    Answer,
}

impl PerturbationKind {
    pub(crate) const ALL: [Self; 8] = [
        Self::UnsupportedClaim,
        Self::ExplicitContradiction,
        Self::CitationTargetSwap,
        Self::StyleOnlyRewrite,
        Self::IrrelevantContext,
        Self::RequiredEvidenceRemoval,
        Self::SemanticQueryParaphrase,
        Self::UnanswerableQuery,
    ];

    pub(crate) const NAMES: [&str; 8] = [
        "unsupported_claim",
        "explicit_contradiction",
        "citation_target_swap",
        "style_only_rewrite",
        "irrelevant_context",
        "required_evidence_removal",
        "semantic_query_paraphrase",
        "unanswerable_query",
    ];

    /// As in a case file.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The quality that it tests.
    pub fn construct(self) -> Construct {
        match self {
            Self::UnsupportedClaim | Self::ExplicitContradiction => Construct::GroundedGeneration,
            Self::CitationTargetSwap => Construct::CitationAttribution,
            Self::StyleOnlyRewrite | Self::SemanticQueryParaphrase => Construct::Robustness,
            Self::IrrelevantContext => Construct::RetrievalRelevance,
            Self::RequiredEvidenceRemoval => Construct::CoverageOrCompletenessProxy,
            Self::UnanswerableQuery => Construct::AnswerabilityAndAbstention,
        }
    }

    /// How it should move its measure.
    pub fn direction(self) -> Direction {
        match self.construct() {
            Construct::Robustness => Direction::Invariant,
            Construct::AnswerabilityAndAbstention => Direction::Increase,
            _ => Direction::Decrease,
        }
    }

    pub(crate) fn changes(self) -> Part {
        match self {
            Self::IrrelevantContext | Self::RequiredEvidenceRemoval => Part::Context,
            Self::SemanticQueryParaphrase | Self::UnanswerableQuery => Part::Query,
            _ => Part::Answer,
        }
    }
}

impl std::str::FromStr for PerturbationKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name() == name);
        kind.ok_or_else(|| {
            Error::unknown("perturbation kind", name, &Self::NAMES).with_code("invalid_rag_perturbation_kind")
        })
    }
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Self::Query => "query",
            Self::Context => "context",
            Self::Answer => "answer",
        }
    }
}
