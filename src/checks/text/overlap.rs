//! `bleu`, `rouge` and `lexical`.

use std::sync::Arc;

use crate::{
    backends::Backends,
    checks::{Check, CheckResult, Spec, Type, built_in, fraction, required},
    metrics::{TextComparison, Values},
    text::{Tokenizer, without_reasoning},
    types::{Node, Options, Result, Sample},
};

const MIN_SCORE: (&str, Type, &str) = ("min_score", Type::Fraction, "The score to reach.");
const BLEU_VARIANTS: &[&str] = &["1", "2", "3", "4"];
const ROUGE_VARIANTS: &[&str] = &["1", "2", "l"];

pub(in crate::checks) const BLEU: Spec = Spec {
    name: "bleu",
    about: "The answer's BLEU against the references is high enough.",
    options: &[MIN_SCORE, ("variant", Type::Choice(BLEU_VARIANTS), "The longest n-gram: 4.")],
    build: |options, _| {
        let check = Bleu::new(required(&BLEU, options.fraction("min_score")?)?);
        Ok(Arc::new(check.variant(variant(options, BLEU_VARIANTS)?.map_or(4, |index| index + 1))))
    },
};

pub(in crate::checks) const ROUGE: Spec = Spec {
    name: "rouge",
    about: "The answer's ROUGE F against the best reference is high enough.",
    options: &[
        MIN_SCORE,
        ("variant", Type::Choice(ROUGE_VARIANTS), "Words, pairs of words, or the longest common subsequence: l."),
    ],
    build: |options, _| {
        let check = Rouge::new(required(&ROUGE, options.fraction("min_score")?)?);
        Ok(Arc::new(check.variant(
            [RougeVariant::One, RougeVariant::Two, RougeVariant::L][variant(options, ROUGE_VARIANTS)?.unwrap_or(2)],
        )))
    },
};

pub(in crate::checks) const LEXICAL: Spec = Spec {
    name: "lexical",
    about: "The Jaccard index of the answer's words and a reference's is high enough.",
    options: &[MIN_SCORE],
    build: |options, _| Ok(Arc::new(Lexical::new(required(&LEXICAL, options.fraction("min_score")?)?))),
};

fn variant(options: &Options, names: &[&str]) -> Result<Option<usize>> {
    options.read("variant", |node: &Node, key| {
        let name = node.text(key)?;
        names
            .iter()
            .position(|known| known.eq_ignore_ascii_case(&name))
            .ok_or_else(|| node.expected(key, &format!("one of {}", names.join(", "))))
    })
}

/// The answer's BLEU against the references is high enough.
#[derive(Clone, Debug)]
#[must_use]
pub struct Bleu {
    threshold: Threshold,
    variant: usize,
}

/// The answer's ROUGE F against the best reference is high enough.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rouge {
    threshold: Threshold,
    variant: RougeVariant,
}

/// Which ROUGE decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RougeVariant {
    /// Single words.
    One,
    /// Pairs of words.
    Two,
    /// The longest common subsequence.
    #[default]
    L,
}

/// The Jaccard index of the answer's words and a reference's is high enough.
#[derive(Clone, Debug)]
#[must_use]
pub struct Lexical {
    threshold: Threshold,
}

#[derive(Clone, Debug)]
struct Threshold {
    min_score: f64,
    tokenizer: Tokenizer,
}

impl Threshold {
    fn new(min_score: f64) -> Self {
        Self { min_score, tokenizer: Tokenizer::default() }
    }

    /// Decides on the value named `decisive`.
    fn judge(
        &self,
        check: &str,
        decisive: &str,
        sample: &Sample,
        measure: fn(&TextComparison) -> Values,
    ) -> Result<CheckResult> {
        let (threshold, references) = (fraction("min_score", self.min_score)?, sample.references()?);
        let comparison =
            TextComparison::with_tokenizer(&self.tokenizer, &without_reasoning(sample.answer()?), references)?;
        let values = measure(&comparison);
        let score = values.iter().find(|(name, _)| *name == decisive).map_or(0.0, |&(_, score)| score);
        let result =
            CheckResult::scored(check, score, threshold, format!("{decisive} is {score:.2}")).with_values(values);
        // Finding the closest reference takes time, and only a failure shows it.
        Ok(if result.passed() { result } else { result.diffed_with(&references[comparison.closest()]) })
    }
}

impl Bleu {
    /// BLEU-4, with `min_score` from 0 to 1.
    pub fn new(min_score: f64) -> Self {
        Self { threshold: Threshold::new(min_score), variant: 4 }
    }

    /// The longest n-gram, from 1 to 4.
    pub fn variant(self, variant: usize) -> Self {
        Self { variant, ..self }
    }
}

impl Rouge {
    /// ROUGE-L, with `min_score` from 0 to 1.
    pub fn new(min_score: f64) -> Self {
        Self { threshold: Threshold::new(min_score), variant: RougeVariant::L }
    }

    /// Which ROUGE decides.
    pub fn variant(self, variant: RougeVariant) -> Self {
        Self { variant, ..self }
    }
}

impl Lexical {
    /// `min_score` is from 0 to 1.
    pub fn new(min_score: f64) -> Self {
        Self { threshold: Threshold::new(min_score) }
    }
}

macro_rules! with_tokenizer {
    ($($check:ty),*) => {$(
        impl $check {
            /// Splits text your way.
            pub fn tokenizer(mut self, tokenizer: Tokenizer) -> Self {
                self.threshold.tokenizer = tokenizer;
                self
            }
        }
    )*};
}

with_tokenizer!(Bleu, Rouge, Lexical);

impl Check for Bleu {
    built_in!(BLEU.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        if !(1..=4).contains(&self.variant) {
            return Err(crate::types::Error::new(format!("`variant` must be from 1 to 4, but is {}", self.variant)));
        }
        self.threshold
            .judge(BLEU.name, &format!("bleu{}", self.variant), sample, |comparison| comparison.bleu().values())
    }
}

impl Check for Rouge {
    built_in!(ROUGE.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        self.threshold.judge(ROUGE.name, ["rouge1", "rouge2", "rouge_l"][self.variant as usize], sample, |comparison| {
            comparison.rouge().values()
        })
    }
}

impl Check for Lexical {
    built_in!(LEXICAL.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        self.threshold.judge(LEXICAL.name, "jaccard", sample, |comparison| comparison.lexical().values())
    }
}
