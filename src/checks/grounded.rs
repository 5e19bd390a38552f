use std::sync::Arc;

use super::{
    Check, CheckResult, Claim, Finding, FindingKind, Method, Spec, Support, Type,
    claims::{Exceptions, Wording},
    opinion::{Examiner, Opinion},
    reading::Reading,
    trigram,
};
use crate::{
    metrics::support::{self, Assessment, Weights},
    model::{Options, Passage, Result, Sample},
    text::{Statements, without_reasoning},
};

/// Every claim in the answer is supported by the context.
///
/// ```
/// use groundcheck::{Check, FindingKind, Grounded, Sample};
///
/// let sample = Sample::new("Refunds take 60 days.").with_context("Refunds take 30 days.");
/// let result = Grounded::new().check(&sample)?;
///
/// assert!(!result.passed());
/// assert_eq!(result.findings()[0].kind, FindingKind::QuantityMismatch);
/// assert_eq!(result.findings()[0].evidence.as_deref(), Some("30 days"));
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Grounded {
    min_score: Option<f64>,
    method: Method,
    allow_abstention: bool,
    min_context_chars: Option<usize>,
    exceptions: Exceptions,
}

pub(super) const SPEC: Spec = Spec {
    name: "grounded",
    about: "Every claim in the answer is supported by the context.",
    options: &[
        ("min_score", Type::Fraction, "The score to reach: 0.5, or 0.7 for `trigram`."),
        ("method", Type::Choice(Method::NAMES), "How to compare: `claims` unless set."),
        ("allow_abstention", Type::Flag, "Pass an answer that only declines."),
        ("allow", Type::Texts, "Claims, or words of a claim, that a person has checked."),
        ("synonyms", Type::Synonyms, "Groups of words that mean the same in your domain."),
        ("min_context_chars", Type::Count, "For `trigram`, the shortest context that can be judged: 40."),
    ],
    build,
};

fn build(options: &Options) -> Result<Arc<dyn Check>> {
    Ok(Arc::new(Grounded {
        min_score: options.fraction("min_score")?,
        method: options.read("method", Method::read)?.unwrap_or_default(),
        allow_abstention: options.flag("allow_abstention")?.unwrap_or_default(),
        min_context_chars: options.count("min_context_chars")?,
        exceptions: Exceptions::read(options)?,
    }))
}

impl Grounded {
    /// The check with its defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The score to reach, from 0 to 1. The default depends on the [`Method`].
    pub fn min_score(self, min_score: f64) -> Self {
        Self { min_score: Some(min_score), ..self }
    }

    /// How to compare.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Passes an answer that only declines, which is otherwise inconclusive.
    pub fn allow_abstention(self, allow_abstention: bool) -> Self {
        Self { allow_abstention, ..self }
    }

    /// Accepts claims, or words of a claim, that a person has checked.
    pub fn allow(mut self, claims: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.exceptions.allow(claims);
        self
    }

    /// Adds groups of words that mean the same in your domain.
    pub fn synonyms(mut self, groups: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>) -> Self {
        self.exceptions.add_synonyms(groups);
        self
    }

    /// The shortest context that [`Method::Trigram`] will judge. The default is 40.
    pub fn min_context_chars(self, chars: usize) -> Self {
        Self { min_context_chars: Some(chars), ..self }
    }

    /// Hands the assessment of each claim to `judge`.
    pub(crate) fn assess<T>(&self, sample: &Sample, judge: impl FnOnce(&[Assessment]) -> T) -> Result<T> {
        let reading = Reading::of(sample)?;
        let evidence = reading.all_evidence(&self.exceptions.synonyms);
        let claims = support::Claim::all(&reading.statements_against(&evidence), reading.asked());
        Ok(judge(&claims.into_iter().map(|claim| Assessment::of(claim, &evidence)).collect::<Vec<_>>()))
    }

    /// The result for an answer that claims nothing.
    fn without_claims(&self, answer: &str, statements: &Statements, threshold: f64) -> CheckResult {
        let (message, finding) = match statements.abstention {
            Some(_) if self.allow_abstention => {
                return CheckResult::scored(SPEC.name, 1.0, threshold, "the answer abstains, which is allowed");
            }
            Some(span) => {
                let finding = Finding::at(
                    FindingKind::Refusal,
                    answer,
                    span,
                    "if declining is right here, use `refuses` or `allow_abstention`",
                );
                ("the answer abstains, so it has no claim to check", finding)
            }
            None if without_reasoning(answer).trim().is_empty() => {
                ("the answer is empty", Finding::whole(FindingKind::NoClaim, answer, "nothing to check"))
            }
            None => (
                "the answer makes no claim",
                Finding::whole(FindingKind::NoClaim, answer, "nothing here can be checked"),
            ),
        };
        CheckResult::inconclusive(SPEC.name, message).with_threshold(threshold).with_finding(finding)
    }
}

impl Check for Grounded {
    fn name(&self) -> &str {
        SPEC.name
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        let threshold = self.method.threshold(self.min_score)?;
        let (answer, context) = (sample.answer()?, sample.context()?);
        self.method.ensure_available(sample)?;
        let reading = Reading::of(sample)?;
        let evidence = reading.all_evidence(&self.exceptions.synonyms);
        let statements = reading.statements_against(&evidence);
        let declines = statements.abstention.is_some() || without_reasoning(answer).trim().is_empty();
        if statements.parts.is_empty() && (declines || self.method != Method::Trigram) {
            return Ok(self.without_claims(answer, &statements, threshold).with_warnings(self.exceptions.excuse([])));
        }
        if self.method == Method::Trigram {
            return Ok(trigram::grounding(answer, context, threshold, self.min_context_chars)
                .with_warnings(trigram::unread(!self.exceptions.is_empty(), "`allow` and `synonyms`")));
        }
        if evidence.units.is_empty() {
            let finding = Finding::whole(FindingKind::NoEvidence, answer, "no passage to support this");
            return Ok(CheckResult::fail(SPEC.name, "the context is empty (no_evidence)")
                .with_threshold(threshold)
                .with_finding(finding));
        }
        let mut claims = support::Claim::all(&statements, reading.asked());
        let warnings = self.exceptions.excuse(&mut claims);
        let assessments: Vec<_> = claims.into_iter().map(|claim| Assessment::of(claim, &evidence)).collect();
        let examiner =
            Examiner { method: self.method, weights: Weights::grounded(), sample, exceptions: &self.exceptions };
        let opinions = examiner.opinions(&assessments, context.iter().map(Passage::text))?;
        let mut result = verdict(&assessments, &opinions, context, threshold).with_warnings(warnings);
        result.extras.method = self.method;
        Ok(result)
    }
}

fn verdict(assessments: &[Assessment], opinions: &[Opinion], context: &[Passage], threshold: f64) -> CheckResult {
    let weights = Weights::grounded();
    let doubts: Vec<f32> = opinions.iter().map(|opinion| opinion.doubt).collect();
    let label = |position: usize| context[position].label(position);
    let (mut claims, mut findings) = (Vec::with_capacity(assessments.len()), Vec::new());
    for ((assessment, opinion), is_culprit) in
        assessments.iter().zip(opinions).zip(weights.culprits(&doubts, threshold))
    {
        let wording = Wording { assessment, opinion, source: "the context", label: &label };
        let support = match () {
            () if opinion.contradicts(assessment) => Support::Contradicted,
            () if is_culprit || opinion.is_certain(assessment) => Support::Unsupported,
            () => Support::Supported,
        };
        if support != Support::Supported {
            findings.extend(wording.findings(FindingKind::Unsupported));
        }
        let span = assessment.alignment.claim.span;
        claims.push(Claim {
            start: span.start,
            end: span.end,
            support,
            evidence: wording.nearest(),
            reason: opinion.reason(),
        });
    }
    CheckResult::scored(SPEC.name, weights.score(doubts), threshold, summary(&claims))
        .with_findings(findings)
        .with_claims(claims)
}

fn summary(claims: &[Claim]) -> String {
    let count = |support| claims.iter().filter(|claim| claim.support == support).count();
    let share = |count: usize, state| {
        format!("{count} of {} claims {} {state}", claims.len(), if count == 1 { "is" } else { "are" })
    };
    match (count(Support::Contradicted), count(Support::Unsupported)) {
        (0, 0) => share(claims.len(), "supported"),
        (0, unsupported) => share(unsupported, "unsupported"),
        (contradicted, 0) => share(contradicted, "contradicted"),
        (contradicted, unsupported) => format!("{} and {unsupported} unsupported", share(contradicted, "contradicted")),
    }
}
