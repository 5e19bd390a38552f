use crate::model::{Error, Node, Result, Sample};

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
    pub(super) const NAMES: &[&str] = &["claims", "trigram", "model", "judge"];

    pub(super) fn read(node: &Node, key: &str) -> Result<Self> {
        match &*node.text(key)? {
            "claims" => Ok(Self::Claims),
            "trigram" => Ok(Self::Trigram),
            "model" => Ok(Self::Model),
            "judge" => Ok(Self::Judge),
            other => Err(Error::unknown("method", other, Self::NAMES)),
        }
    }

    pub(super) fn threshold(self, min_score: Option<f64>) -> Result<f64> {
        super::fraction("min_score", min_score.unwrap_or(if self == Self::Trigram { 0.7 } else { 0.5 }))
    }

    /// Fails if its model or judge is lacking, even for a sample that would have been settled without.
    pub(super) fn ensure_available(self, sample: &Sample) -> Result<()> {
        match self {
            Self::Claims | Self::Trigram => Ok(()),
            Self::Model => sample.consultant.experts()?.ensure_entailment(),
            Self::Judge => sample.consultant.experts()?.ensure_judge(&sample.consultant),
        }
    }
}
