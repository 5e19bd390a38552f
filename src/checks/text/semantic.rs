use std::sync::Arc;

use crate::{
    backends::Backends,
    checks::{Check, CheckResult, Spec, Type, built_in, fraction, required},
    metrics::semantic::best_cosine,
    text::without_reasoning,
    types::{Result, Sample},
};

/// The answer is near enough in meaning to the best reference, by a local embedding model.
///
/// It needs the feature `models`. It measures likeness of subject: a wrong figure or a denial barely lowers it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Semantic {
    min_score: f64,
}

pub(in crate::checks) const SPEC: Spec = Spec {
    name: "semantic",
    about: "The cosine of the answer's embedding and the best reference's is high enough.",
    options: &[("min_score", Type::Fraction, "The cosine to reach.")],
    build: |options, _| Ok(Arc::new(Semantic::new(required(&SPEC, options.fraction("min_score")?)?))),
};

impl Semantic {
    /// `min_score` is from 0 to 1.
    pub fn new(min_score: f64) -> Self {
        Self { min_score }
    }
}

impl Check for Semantic {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        let (threshold, references) = (fraction("min_score", self.min_score)?, sample.references()?);
        let (cosine, best) = best_cosine(&backends.models()?.local, &without_reasoning(sample.answer()?), references)?;
        let result =
            CheckResult::scored(SPEC.name, cosine.clamp(0.0, 1.0), threshold, format!("cosine is {cosine:.2}"));
        Ok(result.diffed_with(&references[best]).with_value("cosine", cosine))
    }
}
