use super::{Verifier, judge::JudgeVerifier, model::ModelVerifier, words::WordVerifier};
use crate::{
    backends::Backends,
    checks::fraction,
    types::{Error, Node, Result},
};

/// How [`Grounded`](crate::Grounded), [`Preserved`](crate::Preserved) and [`Citations`](crate::Citations) compare texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Claim by claim, with values, names, negation and roles compared. The default threshold is 0.5.
    #[default]
    Claims,
    /// Overlap of character trigrams. It cannot tell "60 days" from "30 days". The default threshold is 0.7.
    Trigram,
    /// As `Claims`, with a local entailment model's opinion of the claims in doubt. It needs the feature `models`.
    Model,
    /// The verdict of a language model on each claim. It needs a [`Judge`](crate::Judge).
    Judge,
}

impl Method {
    pub(in crate::checks) const NAMES: &[&str] = &["claims", "trigram", "model", "judge"];
    /// The names of those that have a verifier.
    pub(in crate::checks) const BY_CLAIM: &[&str] = &["claims", "model", "judge"];

    pub(in crate::checks) fn read(node: &Node, key: &str, allowed: &[&str]) -> Result<Self> {
        match &*node.text(key)? {
            "claims" => Ok(Self::Claims),
            "trigram" if allowed.contains(&"trigram") => Ok(Self::Trigram),
            "trigram" => Err(Self::needs_claims()),
            "model" => Ok(Self::Model),
            "judge" => Ok(Self::Judge),
            other => Err(Error::unknown("method", other, Self::NAMES)),
        }
    }

    pub(in crate::checks) fn needs_claims() -> Error {
        Error::new("`citations` has no method `trigram`").with_help("use `claims`, `model` or `judge`")
    }

    pub(in crate::checks) fn threshold(self, min_score: Option<f64>) -> Result<f64> {
        fraction("min_score", min_score.unwrap_or(if self == Self::Trigram { 0.7 } else { 0.5 }))
    }

    pub(crate) fn uses_backends(self) -> bool {
        matches!(self, Self::Model | Self::Judge)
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
