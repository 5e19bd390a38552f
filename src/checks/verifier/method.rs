//! What each method means to the checks on claims.

use super::{Verifier, judge::JudgeVerifier, model::ModelVerifier, words::WordVerifier};
use crate::{
    backends::Backends,
    checks::fraction,
    types::{Error, Method, Node, Result},
};

impl Method {
    /// The names of those that have a verifier.
    pub(in crate::checks) const BY_CLAIM: &[&str] = &["claims", "model", "judge"];

    pub(in crate::checks) fn read(node: &Node, key: &str, allowed: &[&str]) -> Result<Self> {
        match Self::named(&node.text(key)?)? {
            Self::Trigram if !allowed.contains(&"trigram") => Err(Self::needs_claims()),
            method => Ok(method),
        }
    }

    /// A check's `own` method, or else the run's.
    pub(in crate::checks) fn chosen(own: Option<Self>, backends: &Backends) -> Result<Self> {
        own.map_or_else(|| backends.method(), Ok)
    }

    pub(in crate::checks) fn needs_claims() -> Error {
        Error::new("`citations` has no method `trigram`").with_help("use `claims`, `model` or `judge`")
    }

    pub(in crate::checks) fn threshold(self, min_score: Option<f64>) -> Result<f64> {
        fraction("min_score", min_score.unwrap_or(if self == Self::Trigram { 0.7 } else { 0.5 }))
    }

    /// `None` for trigrams, which compare whole texts and know no claims.
    ///
    /// It fails if the model or the judge is lacking, even for a sample that would have been settled without.
    pub(in crate::checks) fn verifier(self, backends: &Backends) -> Result<Option<Box<dyn Verifier + '_>>> {
        Ok(match self {
            Self::Trigram => None,
            Self::Claims => Some(Box::new(WordVerifier)),
            Self::Model => Some(Box::new(ModelVerifier::new(backends)?)),
            Self::Judge => Some(Box::new(JudgeVerifier::new(backends)?)),
        })
    }
}
