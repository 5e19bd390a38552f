//! Text in, numbers out. No thresholds and no I/O.

mod ngrams;
mod readability;
pub(crate) mod relevance;
pub(crate) mod semantic;
mod statistics;
pub(crate) mod support;
pub(crate) mod trigram;

pub(crate) use ngrams::Values;
pub use ngrams::{BleuScore, LexicalScore, RougeOverlap, RougeScore, TextComparison};
pub use readability::ReadabilityScore;
pub use statistics::Statistics;
pub(crate) use statistics::percentile;

use crate::{
    backends::Backends,
    text::without_reasoning,
    types::{Error, Result},
};

/// A metric, as the commands name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Metric {
    Bleu,
    Rouge,
    Lexical,
    /// Needs the feature `models`
    Semantic,
    /// For English only
    Readability,
}

impl Metric {
    pub fn values(self, candidate: &str, references: &[String], backends: &Backends) -> Result<Values> {
        let comparison = || TextComparison::new(&without_reasoning(candidate), references);
        Ok(match self {
            Self::Bleu => comparison()?.bleu().values(),
            Self::Rouge => comparison()?.rouge().values(),
            Self::Lexical => comparison()?.lexical().values(),
            Self::Semantic => {
                vec![(
                    "cosine",
                    semantic::best_cosine(&backends.models()?.local, &without_reasoning(candidate), references)?.0,
                )]
            }
            Self::Readability => {
                ReadabilityScore::of(candidate).ok_or_else(|| Error::new("the text has no words to read"))?.values()
            }
        })
    }
}
