use super::{
    Check, CheckResult, Claim, Finding, FindingKind, Method, Needs, Spec, Support, built_in,
    exceptions::{Exceptions, claim_options},
    reading::Reading,
    review::{Review, Standing, without_accepted},
    spec, trigram,
    verifier::{Sources, Verdict},
    wording::Wording,
};
use crate::{
    backends::Backends,
    metrics::support::{self, Scorer},
    text::{Statements, without_reasoning},
    types::{Passage, Result, Sample, Span},
};

/// Every claim in the answer is supported by the context, or by the result of a [tool](crate::ToolCall).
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
    method: Option<Method>,
    allow_abstention: bool,
    min_context_chars: Option<usize>,
    exceptions: Exceptions,
}

pub(super) const SPEC: Spec = spec!(Grounded, "grounded", "Every claim in the answer is supported by the context.", {
    min_score: Fraction = "The score to reach: 0.5, or 0.7 for `trigram`.",
    method: Method(Method::NAMES) = "How to compare: `claims`, unless this or `--method` is set.",
    allow_abstention: Flag = "Pass an answer that only declines.",
    allow: Texts = "Claims, or words of a claim, that a person has checked.",
    synonyms: Synonyms = "Groups of words that mean the same in your domain.",
    min_context_chars: Count = "For `trigram`, the shortest context that can be judged: 40.",
});

impl Grounded {
    claim_options!();

    /// The score to reach, from 0 to 1. The default depends on the [`Method`].
    pub fn min_score(self, min_score: f64) -> Self {
        Self { min_score: Some(min_score), ..self }
    }

    /// Passes an answer that only declines, which is otherwise inconclusive.
    pub fn allow_abstention(self, allow_abstention: bool) -> Self {
        Self { allow_abstention, ..self }
    }

    /// The shortest context that [`Method::Trigram`] will judge. The default is 40.
    pub fn min_context_chars(self, chars: usize) -> Self {
        Self { min_context_chars: Some(chars), ..self }
    }

    /// The result for an answer that claims nothing.
    fn without_claims(&self, answer: &str, statements: &Statements, threshold: f64) -> CheckResult {
        let (message, finding) = match statements.abstention {
            Some(_) if self.allow_abstention => {
                let result = CheckResult::scored(SPEC.name, 1.0, threshold, "the answer abstains, which is allowed");
                return result.with_count("abstained", 1);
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
    built_in!(SPEC.name);

    fn needs(&self, _: &Sample, backends: &Backends) -> Needs {
        Needs::method(Method::chosen(self.method, backends))
    }

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        let method = Method::chosen(self.method, backends)?;
        let threshold = method.threshold(self.min_score)?;
        let (answer, reading) = (sample.answer()?, Reading::of(sample)?);
        let (context, verifier) = (&reading.sources, method.verifier(backends)?);
        let evidence = reading.all_evidence(&self.exceptions.synonyms);
        let statements = reading.statements_against(&evidence);
        let declines = statements.abstention.is_some() || without_reasoning(answer).trim().is_empty();
        if statements.parts.is_empty() && (declines || verifier.is_some()) {
            return Ok(self
                .without_claims(answer, &statements, threshold)
                .with_warnings(self.exceptions.excuse([], backends)));
        }
        let Some(verifier) = verifier else {
            return Ok(trigram::grounding(answer, context, threshold, self.min_context_chars)
                .with_warnings(trigram::unread(!self.exceptions.is_empty(), "`allow` and `synonyms`")));
        };
        if evidence.units.is_empty() {
            let has_calls = sample.tool_calls().is_ok_and(|calls| !calls.is_empty());
            let why = if has_calls {
                "no passage to support this, and no tool call has a `result`"
            } else {
                "no passage to support this"
            };
            let finding = Finding::whole(FindingKind::NoEvidence, answer, why);
            return Ok(CheckResult::fail(SPEC.name, "the context is empty (no_evidence)")
                .with_threshold(threshold)
                .with_finding(finding));
        }
        let mut claims = support::Claim::all(&statements, &reading.query);
        let warnings = self.exceptions.excuse(&mut claims, backends);
        let texts = context.iter().map(Passage::text).collect();
        let sources = Sources { evidence: &evidence, texts, query: sample.query.as_deref(), is_rewrite: false };
        let review = Review::new(SPEC.name, answer, backends);
        Ok(result(&verifier.verify(claims, &sources)?, &sources, context, threshold, review).with_warnings(warnings))
    }
}

fn result(
    verdicts: &[Verdict],
    sources: &Sources,
    context: &[Passage],
    threshold: f64,
    mut review: Review,
) -> CheckResult {
    let doubts: Vec<f32> = verdicts.iter().map(|verdict| verdict.doubt).collect();
    let label = |position: usize| context[position].label(position);
    let (mut claims, mut standings, mut findings) = (Vec::with_capacity(verdicts.len()), Vec::new(), Vec::new());
    for (verdict, is_culprit) in verdicts.iter().zip(Scorer::culprits(&doubts, threshold)) {
        let wording =
            Wording { verdict, evidence: sources.evidence, source: "the context", label: &label, names_likely: false };
        let is_flagged = is_culprit || verdict.is_certain || verdict.is_contradicted;
        let standing = review.standing(verdict, sources, is_flagged, || wording.findings(FindingKind::Unsupported));
        let (support, own) = match standing {
            Standing::Supported | Standing::Accepted => (Support::Supported, Vec::new()),
            Standing::Flagged => (
                if verdict.is_contradicted { Support::Contradicted } else { Support::Unsupported },
                wording.findings(FindingKind::Unsupported),
            ),
        };
        let disputed = own.iter().flat_map(|finding| &finding.excerpt).find(|excerpt| excerpt.disputed.is_some());
        let (evidence, Span { start, end }) = (disputed.cloned().or_else(|| wording.nearest()), verdict.claim.span);
        let (reason, accepted) = (verdict.reason.clone(), standing == Standing::Accepted);
        claims.push(Claim { start, end, support, evidence, reason, accepted });
        standings.push(standing);
        findings.extend(own);
    }
    let score = Scorer::score(without_accepted(&doubts, &standings));
    let result = CheckResult::scored(SPEC.name, score, threshold, summary(&claims));
    review.finish(result.with_findings(findings).with_claims(claims))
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
