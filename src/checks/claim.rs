//! A claim of an answer, as results report it.

use serde::Serialize;

use super::Excerpt;

/// One statement of an answer, and how the context bears on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Claim {
    /// Where it starts, in UTF-8 bytes into the answer.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// The verdict.
    pub support: Support,
    /// The sentence of the context that bears on it most.
    pub evidence: Option<Excerpt>,
    /// Why, in the words of a judge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The check flagged it, and a person accepted it with `groundcheck review`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub accepted: bool,
}

/// How a context bears on a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Support {
    /// The context says so.
    Supported,
    /// The context does not say so.
    Unsupported,
    /// The context says otherwise.
    Contradicted,
}
