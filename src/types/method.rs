use super::{Error, Result};

/// How [`Grounded`](crate::Grounded), [`Preserved`](crate::Preserved) and [`Citations`](crate::Citations) compare texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Claim by claim, with values, names, negation and roles compared. The default threshold is 0.5.
    #[default]
    Claims,
    /// Overlap of character trigrams. It cannot tell "60 days" from "30 days". The default threshold is 0.7.
    Trigram,
    /// As `Claims`, with a local entailment model's opinion of each claim. It needs the feature `models`, or recordings.
    Model,
    /// The verdict of a language model on each claim. It needs a [`Judge`](crate::Judge).
    Judge,
}

impl Method {
    /// In the order of the variants.
    pub(crate) const NAMES: &[&str] = &["claims", "trigram", "model", "judge"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn uses_backends(self) -> bool {
        matches!(self, Self::Model | Self::Judge)
    }

    pub(crate) fn named(name: &str) -> Result<Self> {
        match name {
            "claims" => Ok(Self::Claims),
            "trigram" => Ok(Self::Trigram),
            "model" => Ok(Self::Model),
            "judge" => Ok(Self::Judge),
            other => Err(Error::unknown("method", other, Self::NAMES)),
        }
    }
}
