mod words;

use words::ReferenceVerifier;

use super::{
    Check, CheckResult, Excerpt, Finding, FindingKind, Method, Needs, Refuses, Spec, built_in, counted,
    exceptions::{Exceptions, claim_options},
    reading::Reading,
    review::{Review, Standing, collected, without_accepted},
    spec, trigram,
    verifier::{Fault, Sources, Verdict, Verifier},
    wording::Wording,
};
use crate::{
    backends::Backends,
    metrics::support::{Claim, Evidence, Scorer},
    text::{Document, Query, Statements, without_reasoning},
    types::{Error, Result, Sample, Span},
};

/// The answer states the facts of a reference, and contradicts none. Further facts are fine.
///
/// With several references, any one will do. A short one, such as "7 days" or "Yes", is read with the query.
///
/// ```
/// use groundcheck::{Check, Correct, Sample};
///
/// let check = |answer| Correct::new().check(&Sample::new(answer).with_query("How long does a link last?").with_reference("7 days"));
///
/// assert!(check("A link lasts one week, and then it expires.")?.passed());
/// assert!(!check("A link lasts 30 days.")?.passed());
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Correct {
    min_score: Option<f64>,
    method: Option<Method>,
    allow_abstention: bool,
    exceptions: Exceptions,
}

pub(super) const SPEC: Spec = spec!(Correct, "correct", "The answer states the facts of a reference, and contradicts none.", {
    min_score: Fraction = "The score to reach: 0.5, or 0.7 for `trigram`.",
    method: Method(Method::NAMES) = "How to compare: `claims`, unless this or `--method` is set.",
    allow_abstention: Flag = "Pass an answer that only declines.",
    allow: Texts = "Words of either text that a person has checked.",
    synonyms: Synonyms = "Groups of words that mean the same in your domain.",
});

/// An answer, analysed once for all the references.
struct Answer<'a> {
    statements: Statements<'a>,
    evidence: Evidence<'a>,
    document: &'a Document,
    query: &'a Query,
    sample: &'a Sample,
    backends: &'a Backends,
}

impl Correct {
    claim_options!();

    /// The score to reach, from 0 to 1. The default depends on the [`Method`].
    pub fn min_score(self, min_score: f64) -> Self {
        Self { min_score: Some(min_score), ..self }
    }

    /// Passes an answer that only declines, which otherwise fails unless the reference declines too.
    pub fn allow_abstention(self, allow_abstention: bool) -> Self {
        Self { allow_abstention, ..self }
    }

    /// `verifiers` are for the claims of the reference and for those of the answer.
    fn compare(
        &self,
        answer: &Answer,
        reference: &str,
        verifiers: [&dyn Verifier; 2],
        threshold: f64,
    ) -> Result<CheckResult> {
        let (document, no_query) = (Document::answer(reference, &[]), Query::default());
        let statements = Statements::of(&document, answer.query, |_| false);
        if let Some(result) = self.if_either_declines(answer, &statements, threshold) {
            return Ok(result);
        }
        let mut expected = match Claim::all(&statements, answer.query) {
            claims if claims.is_empty() => Claim::sentences(&document, &no_query),
            claims => claims,
        };
        if expected.is_empty() {
            return Ok(CheckResult::inconclusive(SPEC.name, "the reference states no fact").with_threshold(threshold));
        }
        let mut written = Claim::all(&answer.statements, answer.query);
        let warnings = self.exceptions.excuse(expected.iter_mut().chain(&mut written), answer.backends);
        let (mut doubts, mut findings) = (Vec::new(), Vec::new());
        if let Some((ours, theirs)) = opening_reply(&written).zip(opening_reply(&expected)) {
            if ours.0 != theirs.0 {
                let excerpt = Excerpt::new("reference", reference, expected[0].span, Some(theirs.1));
                let message = format!("the reference says {}", theirs.1.of(reference));
                findings.push(
                    Finding::at(FindingKind::NegationMismatch, &answer.document.text, ours.1, message)
                        .quoting(Some(excerpt)),
                );
                doubts.push(Scorer::decisive_doubt(1));
            }
            for claims in [&mut expected, &mut written] {
                claims.retain(|claim| claim.reply.is_none());
                claims.iter_mut().for_each(|claim| claim.opening = None);
            }
        }
        let (text, query) = (without_reasoning(&answer.document.text), answer.sample.query.as_deref());
        let known = Evidence::new([(0, &document)], &self.exceptions.synonyms);
        // A few words say nothing that another sentence could contradict.
        if expected.iter().all(words::is_short) {
            written.clear();
        }
        let mut review = Review::new(SPEC.name, &answer.document.text, answer.backends);
        let sources = Sources { evidence: &known, texts: vec![reference], query, is_rewrite: false };
        for verdict in &verifiers[1].verify(written, &sources)? {
            let label = &|_| "reference".to_owned();
            let wording = Wording { verdict, evidence: &known, source: "the reference", label, names_likely: false };
            let is_contradiction = |finding: &Finding| finding.kind != FindingKind::Unsupported;
            let explain = || wording.findings(FindingKind::Unsupported).into_iter().filter(is_contradiction).collect();
            if review.standing(verdict, &sources, verdict.is_contradicted, explain) == Standing::Flagged {
                findings.extend(explain());
                doubts.push(verdict.doubt_of_change);
            }
        }
        let sources = Sources { evidence: &answer.evidence, texts: vec![&text], query, is_rewrite: false };
        let expected = verifiers[0].verify(expected, &sources)?;
        let (own, mut standings): (Vec<f32>, _) = (expected.iter().map(|verdict| verdict.doubt).collect(), Vec::new());
        for (verdict, is_culprit) in expected.iter().zip(Scorer::culprits(&own, threshold)) {
            let explain = |findings: &mut Vec<Finding>| add_lack(verdict, answer, findings);
            standings.push(review.standing(verdict, &sources, is_culprit, || collected(explain)));
            if standings.last() == Some(&Standing::Flagged) {
                explain(&mut findings);
            }
        }
        findings.sort_by_key(Finding::span);
        let score = Scorer::score([Scorer::pool(doubts).max(Scorer::pool(without_accepted(&own, &standings)))]);
        let result = review.finish(CheckResult::scored(SPEC.name, score, threshold, summary(&findings)));
        Ok(result.with_findings(findings).with_warnings(warnings))
    }

    fn if_either_declines(&self, answer: &Answer, reference: &Statements, threshold: f64) -> Option<CheckResult> {
        let declining = |statements: &Statements| statements.abstention.filter(|_| statements.parts.is_empty());
        let (text, passed) = (&answer.document.text, |message| CheckResult::scored(SPEC.name, 1.0, threshold, message));
        let failed = |message, finding| CheckResult::scored(SPEC.name, 0.0, threshold, message).with_finding(finding);
        Some(match (declining(&answer.statements), declining(reference)) {
            (Some(_), Some(_)) => passed("the answer declines, as the reference does"),
            (Some(_), None) if self.allow_abstention => passed("the answer abstains, which is allowed"),
            (Some(span), None) => failed(
                "the answer declines",
                Finding::at(FindingKind::Refusal, text, span, "the reference has an answer"),
            ),
            (None, Some(_)) if Refuses::new().check(answer.sample).is_ok_and(|refusal| refusal.passed()) => {
                passed("the answer declines, as the reference does")
            }
            (None, Some(_)) => {
                failed("the reference declines", Finding::whole(FindingKind::Answered, text, "this answers"))
            }
            // "Yes" is the question affirmed, and a refusal may well repeat the question.
            (None, None)
                if let Some(span) = answer
                    .statements
                    .abstention
                    .filter(|_| is_bare_reply(reference) && !has_reply(&answer.statements)) =>
            {
                failed(
                    "the answer declines",
                    Finding::at(FindingKind::Refusal, text, span, "the reference has an answer"),
                )
            }
            (None, None) => return None,
        })
    }
}

fn is_bare_reply(statements: &Statements) -> bool {
    matches!(&statements.parts[..], [only] if only.polar_answer().is_some())
}

fn has_reply(statements: &Statements) -> bool {
    statements.parts.first().is_some_and(|first| first.opening_reply().is_some())
}

/// Whether a text opens with "yes" or with "no", and where.
fn opening_reply(claims: &[Claim]) -> Option<(bool, Span)> {
    let claim = claims.first().map(|first| first.opening.as_deref().unwrap_or(first))?;
    Some((claim.reply?.is_yes, claim.span))
}

/// Adds what the answer has in place of a claim of the reference, or else what it lacks.
fn add_lack(verdict: &Verdict, answer: &Answer, findings: &mut Vec<Finding>) {
    let (claim, text) = (&verdict.claim, &*answer.document.text);
    let quote = |words| Some(Excerpt::new("reference", &claim.document.text, claim.span, Some(words)));
    let counterpart = verdict.nearest.map(|unit| answer.evidence.units[unit].sentence.span);
    let lacking =
        |words: Span, message: String| Finding::about(FindingKind::Missing, message, "").quoting(quote(words));
    let found: Vec<Finding> = match &verdict.fault {
        Fault::Objection { wording, .. } => vec![match counterpart.filter(|_| verdict.is_contradicted) {
            Some(span) => Finding::at(FindingKind::Contradicted, text, span, "the reference says otherwise")
                .quoting(quote(claim.span)),
            None => lacking(claim.span, wording("the answer")),
        }],
        Fault::Words { sure, weakest, .. } => {
            let disputes = sure.iter().filter_map(|conflict| {
                let message = match claim.reply {
                    Some(_) => "the reference says otherwise".to_owned(),
                    None => format!("the reference says {}", claim.document.quote(conflict.span)),
                };
                Some(
                    Finding::at(super::wording::kind(claim, conflict), text, conflict.against?.1, message)
                        .quoting(quote(conflict.span)),
                )
            });
            let disputes: Vec<Finding> = disputes.collect();
            let words = weakest.iter().map(|weak| weak.span).chain(weakest.is_empty().then_some(claim.span));
            let unstated = |words| lacking(words, "the answer does not state this of the reference".to_owned());
            if disputes.is_empty() { words.map(unstated).collect() } else { disputes }
        }
    };
    // The check of the answer's own claims may have shown the same fault.
    let is_shown = |new: &Finding, old: &Finding| {
        let in_reference = |finding: &Finding| finding.evidence.clone().unwrap_or_default();
        old.span().overlaps(new.span())
            || (!old.text.is_empty() && new.text.is_empty() && in_reference(new).contains(&in_reference(old)))
    };
    for new in found {
        if !findings.iter().any(|old| is_shown(&new, old)) {
            findings.push(new);
        }
    }
}

fn summary(findings: &[Finding]) -> String {
    let lacking = findings.iter().filter(|finding| finding.kind == FindingKind::Missing).count();
    match (findings.len() - lacking, lacking) {
        (0, 0) => "the answer states the facts of the reference".to_owned(),
        (0, lacking) => format!("the answer lacks {} of the reference", counted(lacking, "fact")),
        (wrong, 0) => format!("the answer differs from the reference in {}", counted(wrong, "place")),
        (wrong, lacking) => format!(
            "the answer differs from the reference in {}, and lacks {}",
            counted(wrong, "place"),
            counted(lacking, "fact")
        ),
    }
}

impl Check for Correct {
    built_in!(SPEC.name);

    fn needs(&self, _: &Sample, backends: &Backends) -> Needs {
        Needs::method(Method::chosen(self.method, backends))
    }

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        let method = Method::chosen(self.method, backends)?;
        let threshold = method.threshold(self.min_score)?;
        let (references, text, verifier) = (sample.references()?, sample.answer()?, method.verifier(backends)?);
        if without_reasoning(text).trim().is_empty() {
            return Ok(CheckResult::inconclusive(SPEC.name, "the answer is empty").with_threshold(threshold));
        }
        let (document, query) = (&Document::answer(text, &[]), &Reading::query(sample));
        let (statements, evidence) =
            (Statements::of(document, query, |_| false), Evidence::new([(0, document)], &self.exceptions.synonyms));
        let answer = Answer { statements, evidence, document, query, sample, backends };
        let mut best: Option<CheckResult> = None;
        for reference in references.iter().filter(|reference| !reference.trim().is_empty()) {
            let result = match verifier.as_deref() {
                None => trigram::correctness(reference, text, threshold).with_warnings(trigram::unread(
                    self.allow_abstention || !self.exceptions.is_empty(),
                    "every option but `min_score`",
                )),
                Some(verifier) if method == Method::Claims => {
                    self.compare(&answer, reference, [&ReferenceVerifier, verifier], threshold)?
                }
                Some(verifier) => self.compare(&answer, reference, [verifier; 2], threshold)?,
            };
            if result.passed() {
                return Ok(result);
            }
            best = best.filter(|best| best.score() >= result.score() && !best.is_inconclusive()).or(Some(result));
        }
        best.ok_or_else(Error::missing_reference)
    }
}
