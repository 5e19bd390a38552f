mod structure;

use super::{
    Check, CheckResult, Excerpt, Finding, FindingKind, Method, Needs, Spec, built_in, counted,
    exceptions::{Exceptions, claim_options},
    review::{Review, Standing, collected, without_accepted},
    spec, trigram,
    verifier::{Fault, Sources, Verdict, Verifier},
    wording::Wording,
};
use crate::{
    backends::Backends,
    metrics::support::{Claim, Conflict, Evidence, Scorer},
    text::{Document, Query, without_reasoning},
    types::{Result, Sample, Span},
};

/// The answer keeps the facts of the original.
///
/// Each finding is [`Dropped`](FindingKind::Dropped), [`Added`](FindingKind::Added) or [`Changed`](FindingKind::Changed).
///
/// ```
/// use groundcheck::{Check, FindingKind, Preserved, Sample};
///
/// let sample = Sample::new("Keys rotate weekly.").with_original("Keys rotate weekly. Logs are kept for 90 days.");
///
/// assert_eq!(Preserved::new().check(&sample)?.findings()[0].kind, FindingKind::Dropped);
/// assert!(Preserved::new().allow_omissions(true).check(&sample)?.passed());
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Preserved {
    min_score: Option<f64>,
    method: Option<Method>,
    allow_additions: bool,
    allow_omissions: bool,
    exceptions: Exceptions,
}

pub(super) const SPEC: Spec = spec!(Preserved, "preserved", "The answer keeps the facts of the original.", {
    min_score: Fraction = "The score to reach: 0.5, or 0.7 for `trigram`.",
    method: Method(Method::NAMES) = "How to compare: `claims`, unless this or `--method` is set.",
    allow_additions: Flag = "Accept facts that the original lacks.",
    allow_omissions: Flag = "Accept that facts are left out, as in a summary.",
    allow: Texts = "Words of either text whose addition or loss a person has checked.",
    synonyms: Synonyms = "Groups of words that mean the same in your domain.",
});

impl Preserved {
    claim_options!();

    /// The score to reach, from 0 to 1. The default depends on the [`Method`].
    pub fn min_score(self, min_score: f64) -> Self {
        Self { min_score: Some(min_score), ..self }
    }

    /// Accepts facts that the original lacks.
    pub fn allow_additions(self, allow_additions: bool) -> Self {
        Self { allow_additions, ..self }
    }

    /// Accepts that facts are left out, as in a summary.
    pub fn allow_omissions(self, allow_omissions: bool) -> Self {
        Self { allow_omissions, ..self }
    }

    /// Verifies each text against the other.
    fn compare(
        &self,
        sample: &Sample,
        verifier: &dyn Verifier,
        threshold: f64,
        backends: &Backends,
    ) -> Result<CheckResult> {
        let (original, answer, no_query) = (sample.original()?, sample.answer()?, Query::default());
        let (before, after) = (Document::answer(original, &[]), Document::answer(answer, &[]));
        let [old, new] = [&before, &after].map(|document| Evidence::new([(0, document)], &self.exceptions.synonyms));
        let (mut written, mut expected) = (Claim::sentences(&after, &no_query), Claim::sentences(&before, &no_query));
        let warnings = self.exceptions.excuse(written.iter_mut().chain(&mut expected), backends);
        let (old_text, new_text) = (without_reasoning(original), without_reasoning(answer));
        let sources =
            |evidence, text| Sources { evidence, texts: vec![text], query: sample.query.as_deref(), is_rewrite: true };
        let (old_sources, new_sources) = (sources(&old, &old_text), sources(&new, &new_text));
        let written = verifier.verify(written, &old_sources)?;
        let expected = if self.allow_omissions { Vec::new() } else { verifier.verify(expected, &new_sources)? };
        let doubt = |verdict: &Verdict| if self.allow_additions { verdict.doubt_of_change } else { verdict.doubt };
        let doubts: Vec<f32> = written.iter().map(doubt).chain(expected.iter().map(|verdict| verdict.doubt)).collect();
        let (mut review, mut standings) = (Review::new(SPEC.name, answer, backends), Vec::new());
        let (mut findings, mut accepted) = (Vec::new(), Vec::new());
        for (verdict, is_culprit) in written.iter().chain(&expected).zip(Scorer::culprits(&doubts, threshold)) {
            let is_written = standings.len() < written.len();
            let explain = |findings: &mut Vec<Finding>| {
                let (source, label) = ("the original", &|_| "original".to_owned());
                if is_written {
                    findings.extend(self.introduced(&Wording {
                        verdict,
                        evidence: &old,
                        source,
                        label,
                        names_likely: true,
                    }));
                } else {
                    add_losses(verdict, &new, answer, findings);
                }
            };
            let sources = if is_written { &old_sources } else { &new_sources };
            let standing = review.standing(verdict, sources, is_culprit, || collected(explain));
            match standing {
                Standing::Flagged => explain(&mut findings),
                Standing::Accepted => explain(&mut accepted),
                Standing::Supported => {}
            }
            standings.push(standing);
        }
        let mut doubts = without_accepted(&doubts, &standings);
        let is_allowed = |finding: &Finding| self.exceptions.allow.iter().any(|entry| entry.contains(&finding.text));
        let mut changes = structure::changed_code(&before, &after);
        changes.retain(|change| !accepted.iter().any(|finding| finding.span().overlaps(change.span())));
        changes.extend(structure::reordered_steps(&written, &old));
        changes.retain(|change| {
            !is_allowed(change) && !findings.iter().any(|finding| finding.span().overlaps(change.span()))
        });
        doubts.push(Scorer::decisive_doubt(changes.len()));
        findings.extend(changes);
        findings.sort_by_key(Finding::span);
        let count = |kind| findings.iter().filter(|finding| finding.kind == kind).count();
        let counts = [
            ("dropped", count(FindingKind::Dropped)),
            ("added", count(FindingKind::Added)),
            ("changed", count(FindingKind::Changed)),
        ];
        let listed: Vec<_> = counts
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|&(what, count)| format!("{} {what}", counted(count, "fact")))
            .collect();
        let message = if listed.is_empty() { "the facts are kept".to_owned() } else { listed.join(", ") };
        let result = review.finish(CheckResult::scored(SPEC.name, Scorer::score(doubts), threshold, message));
        Ok(counts
            .into_iter()
            .fold(result, |result, (name, count)| result.with_count(name, count))
            .with_findings(findings)
            .with_warnings(warnings))
    }

    /// What a sentence of the answer adds or changes.
    fn introduced(&self, wording: &Wording) -> Vec<Finding> {
        let mut findings = wording.findings(FindingKind::Added);
        let is_rearranged = wording.verdict.reason.is_none() && !wording.verdict.fault.lacks_words();
        for finding in &mut findings {
            let replaces = finding.excerpt.as_ref().is_some_and(|excerpt| excerpt.disputed.is_some());
            let (kind, verb) = if replaces || is_rearranged || finding.kind == FindingKind::Contradicted {
                (FindingKind::Changed, "changed")
            } else {
                (FindingKind::Added, "added")
            };
            (finding.kind, finding.message) = (kind, format!("{verb}: {}", finding.message));
        }
        findings.retain(|finding| finding.kind == FindingKind::Changed || !self.allow_additions);
        findings
    }
}

/// Adds what the answer lacks of a sentence of the original, unless that is already reported as a change.
fn add_losses(verdict: &Verdict, evidence: &Evidence, answer: &str, findings: &mut Vec<Finding>) {
    let claim = &verdict.claim;
    let quote = |words| Some(Excerpt::new("original", &claim.document.text, claim.span, Some(words)));
    let counterpart = verdict.nearest.map(|unit| evidence.units[unit].sentence.span);
    let place = counterpart.map_or(answer.trim_end().len(), |sentence| sentence.end);
    let (conflicts, weakest) = match &verdict.fault {
        Fault::Words { sure, likely, weakest } => (sure.iter().chain(likely), weakest),
        Fault::Objection { wording, .. } => {
            let objection = wording("the answer");
            let finding = match counterpart.filter(|_| verdict.is_contradicted) {
                Some(span) if findings.iter().any(|finding| finding.span().overlaps(span)) => return,
                Some(span) => Finding::at(FindingKind::Changed, answer, span, format!("changed: {objection}")),
                None => {
                    Finding::at(FindingKind::Dropped, answer, Span::new(place, place), format!("dropped: {objection}"))
                }
            };
            return findings.push(finding.quoting(quote(claim.span)));
        }
    };
    let conflicts: Vec<&Conflict> = conflicts.filter(|conflict| conflict.against.is_some()).collect();
    for (conflict, (_, span)) in conflicts.iter().filter_map(|conflict| Some((conflict, conflict.against?))) {
        findings.retain(|finding| finding.kind != FindingKind::Added || !span.contains(finding.span()));
        if !findings.iter().any(|finding| finding.span().overlaps(span)) {
            let message = format!("changed: the original says {}", claim.document.quote(conflict.span));
            findings.push(Finding::at(FindingKind::Changed, answer, span, message).quoting(quote(conflict.span)));
        }
    }
    if !verdict.fault.lacks_words() && counterpart.is_some() {
        let unexplained = |span: &Span| !findings.iter().any(|finding| finding.span().overlaps(*span));
        let rearranged = counterpart.filter(unexplained).map(|span| {
            Finding::at(FindingKind::Changed, answer, span, "changed: the original puts these words together otherwise")
        });
        return findings.extend(rearranged.map(|finding| finding.quoting(quote(claim.span))));
    }
    // Where no word stands out, the whole sentence is lost.
    let lost = weakest.iter().map(|weak| weak.span).chain(weakest.is_empty().then_some(claim.span));
    for words in lost.filter(|words| !conflicts.iter().any(|conflict| conflict.span.overlaps(*words))) {
        findings.push(
            Finding::at(FindingKind::Dropped, answer, Span::new(place, place), "dropped: not in the answer")
                .quoting(quote(words)),
        );
    }
}

fn is_blank(text: &str) -> bool {
    !without_reasoning(text).contains(char::is_alphanumeric)
}

impl Check for Preserved {
    built_in!(SPEC.name);

    fn needs(&self, _: &Sample, backends: &Backends) -> Needs {
        Needs::method(Method::chosen(self.method, backends))
    }

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        let method = Method::chosen(self.method, backends)?;
        let threshold = method.threshold(self.min_score)?;
        let (original, answer) = (sample.original()?, sample.answer()?);
        let result = match method.verifier(backends)? {
            None => {
                let is_set = self.allow_additions || self.allow_omissions || !self.exceptions.is_empty();
                trigram::preservation(original, answer, threshold)
                    .with_warnings(trigram::unread(is_set, "every option but `min_score`"))
            }
            _ if self.allow_omissions && is_blank(answer) && !is_blank(original) => {
                let finding = Finding::whole(FindingKind::NoClaim, answer, "nothing to check");
                CheckResult::inconclusive(SPEC.name, "the answer is empty")
                    .with_threshold(threshold)
                    .with_finding(finding)
            }
            Some(verifier) => self.compare(sample, &*verifier, threshold, backends)?,
        };
        Ok(result.diffed_with(original))
    }
}
