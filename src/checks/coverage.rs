use std::sync::Arc;

use super::{
    Check, CheckResult, Finding, FindingKind, Spec, Surroundings, Type, built_in, counted, fraction, reading::Reading,
    required,
};
use crate::{
    backends::Backends,
    metrics::support::{Assessment, Claim, Synonyms},
    types::{Options, Result, Sample},
};

/// The context holds what a good answer needs. The score is the share of the reference's claims that it supports.
///
/// With several references the best covered one counts, and with none the answer stands in.
#[derive(Clone, Debug)]
#[must_use]
pub struct Coverage {
    min_score: f64,
}

pub(super) const SPEC: Spec = Spec {
    name: "coverage",
    about: "The context supports enough of the claims of the reference, or else of the answer.",
    options: &[("min_score", Type::Fraction, "The share of claims that it must support.")],
    build,
};

fn build(options: &Options, _: &Surroundings) -> Result<Arc<dyn Check>> {
    Ok(Arc::new(Coverage::new(required(&SPEC, options.fraction("min_score")?)?)))
}

impl Coverage {
    /// `min_score` is from 0 to 1.
    pub fn new(min_score: f64) -> Self {
        Self { min_score }
    }

    fn of(&self, sample: &Sample, text: &str) -> Result<CheckResult> {
        let (reading, synonyms) = (Reading::with_answer(sample, text)?, Synonyms::default());
        let evidence = reading.all_evidence(&synonyms);
        let mut claims = Claim::all(&reading.statements_against(&evidence), &reading.query);
        claims.retain(|claim| !claim.is_heading());
        let count = claims.len();
        if count == 0 {
            return Ok(
                CheckResult::inconclusive(SPEC.name, "there is no claim to cover").with_threshold(self.min_score)
            );
        }
        let assessments = claims.into_iter().map(|claim| Assessment::new(claim, &evidence, false));
        let lacking = assessments.filter(|assessment| evidence.units.is_empty() || assessment.doubt() > 0.0);
        let findings: Vec<_> = lacking
            .map(|assessment| {
                Finding::about(
                    FindingKind::Uncovered,
                    "the context does not support",
                    assessment.alignment.claim.span.of(text),
                )
            })
            .collect();
        let covered = count - findings.len();
        let message = format!("the context supports {covered} of {}", counted(count, "claim"));
        Ok(CheckResult::scored(SPEC.name, covered as f64 / count as f64, self.min_score, message)
            .explained_by(findings))
    }
}

impl Check for Coverage {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        fraction("min_score", self.min_score)?;
        let Some((first, others)) = sample.references.split_first() else { return self.of(sample, sample.answer()?) };
        others.iter().try_fold(self.of(sample, first)?, |best, reference| {
            let result = self.of(sample, reference)?;
            Ok(if result.score() > best.score() || best.is_inconclusive() { result } else { best })
        })
    }
}
