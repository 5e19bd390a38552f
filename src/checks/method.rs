use crate::model::{Error, Node, Result};

/// How [`Grounded`](crate::Grounded) and [`Preserved`](crate::Preserved) compare texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Claim by claim, with values, names, negation and roles compared. The default threshold is 0.5.
    #[default]
    Claims,
    /// Overlap of character trigrams. It cannot tell "60 days" from "30 days". The default threshold is 0.7.
    Trigram,
}

impl Method {
    pub(super) const NAMES: &[&str] = &["claims", "trigram"];

    pub(super) fn read(node: &Node, key: &str) -> Result<Self> {
        match &*node.text(key)? {
            "claims" => Ok(Self::Claims),
            "trigram" => Ok(Self::Trigram),
            other => Err(Error::unknown("method", other, Self::NAMES)),
        }
    }

    pub(super) fn threshold(self, min_score: Option<f64>) -> Result<f64> {
        let default = match self {
            Self::Claims => 0.5,
            Self::Trigram => 0.7,
        };
        super::fraction("min_score", min_score.unwrap_or(default))
    }
}
