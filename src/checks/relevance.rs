use std::sync::Arc;

use super::{
    Check, CheckResult, Finding, FindingKind, Spec, Surroundings, Type, built_in, counted, fraction, required,
};
use crate::{
    backends::Backends,
    metrics::relevance::bears_on,
    text::Document,
    types::{Options, Result, Sample},
};

/// Enough of the passages bear on the query. The score is the share that do.
#[derive(Clone, Debug)]
#[must_use]
pub struct Relevance {
    min_score: f64,
}

pub(super) const SPEC: Spec = Spec {
    name: "relevance",
    about: "Enough of the passages bear on the query.",
    options: &[("min_score", Type::Fraction, "The share of passages that must.")],
    build,
};

fn build(options: &Options, _: &Surroundings) -> Result<Arc<dyn Check>> {
    Ok(Arc::new(Relevance::new(required(&SPEC, options.fraction("min_score")?)?)))
}

impl Relevance {
    /// `min_score` is from 0 to 1.
    pub fn new(min_score: f64) -> Self {
        Self { min_score }
    }
}

impl Check for Relevance {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        let threshold = fraction("min_score", self.min_score)?;
        let (query, context) = (Document::answer(sample.query()?, &[]), sample.context()?);
        if !query.terms().any(|term| term.is_fact_word()) {
            return Ok(
                CheckResult::inconclusive(SPEC.name, "the query has no word to look for").with_threshold(threshold)
            );
        }
        let others =
            context.iter().enumerate().filter(|(_, passage)| !bears_on(&Document::source(passage.text()), &query));
        let findings: Vec<_> = others
            .map(|(index, passage)| {
                Finding::about(
                    FindingKind::IrrelevantPassage,
                    format!("[{}] does not bear on the query", passage.label(index)),
                    passage.text(),
                )
            })
            .collect();
        let relevant = context.len() - findings.len();
        let message = format!("{relevant} of {} bear on the query", counted(context.len(), "passage"));
        Ok(CheckResult::scored(SPEC.name, relevant as f64 / context.len().max(1) as f64, threshold, message)
            .explained_by(findings))
    }
}
