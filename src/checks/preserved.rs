use std::sync::Arc;

use super::{
    Check, CheckResult, Excerpt, Finding, FindingKind, Method, Spec, Type,
    claims::{Exceptions, Wording},
    counted,
    opinion::{Basis, Examiner, Opinion},
    trigram,
};
use crate::{
    metrics::support::{Assessment, Claim, Conflict, Evidence, Weights},
    model::{Options, Result, Sample, Span},
    text::{Document, without_reasoning},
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
    method: Method,
    allow_additions: bool,
    allow_omissions: bool,
    exceptions: Exceptions,
}

pub(super) const SPEC: Spec = Spec {
    name: "preserved",
    about: "The answer keeps the facts of the original.",
    options: &[
        ("min_score", Type::Fraction, "The score to reach: 0.5, or 0.7 for `trigram`."),
        ("method", Type::Choice(Method::NAMES), "How to compare: `claims` unless set."),
        ("allow_additions", Type::Flag, "Accept facts that the original lacks."),
        ("allow_omissions", Type::Flag, "Accept that facts are left out, as in a summary."),
        ("allow", Type::Texts, "Words of either text whose addition or loss a person has checked."),
        ("synonyms", Type::Synonyms, "Groups of words that mean the same in your domain."),
    ],
    build,
};

fn build(options: &Options) -> Result<Arc<dyn Check>> {
    Ok(Arc::new(Preserved {
        min_score: options.fraction("min_score")?,
        method: options.read("method", Method::read)?.unwrap_or_default(),
        allow_additions: options.flag("allow_additions")?.unwrap_or_default(),
        allow_omissions: options.flag("allow_omissions")?.unwrap_or_default(),
        exceptions: Exceptions::read(options)?,
    }))
}

impl Preserved {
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

    /// Accepts facts that the original lacks.
    pub fn allow_additions(self, allow_additions: bool) -> Self {
        Self { allow_additions, ..self }
    }

    /// Accepts that facts are left out, as in a summary.
    pub fn allow_omissions(self, allow_omissions: bool) -> Self {
        Self { allow_omissions, ..self }
    }

    /// Accepts words of either text whose addition or loss a person has checked.
    pub fn allow(mut self, claims: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.exceptions.allow(claims);
        self
    }

    /// Adds groups of words that mean the same in your domain.
    pub fn synonyms(mut self, groups: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>) -> Self {
        self.exceptions.add_synonyms(groups);
        self
    }

    /// Reads each text against the other, and hands both readings to `judge`.
    pub(crate) fn assess<T>(
        &self,
        original: &str,
        answer: &str,
        judge: impl FnOnce(&[Assessment], &[Assessment], Vec<String>) -> T,
    ) -> T {
        let (before, after) = (Document::answer(original, &[]), Document::answer(answer, &[]));
        let (old, new) = (
            Evidence::new([(0, &before)], &self.exceptions.synonyms),
            Evidence::new([(0, &after)], &self.exceptions.synonyms),
        );
        let (mut written, mut expected) = (Claim::sentences(&after), Claim::sentences(&before));
        let warnings = self.exceptions.excuse(written.iter_mut().chain(&mut expected));
        let written: Vec<_> = written.into_iter().map(|claim| Assessment::of_rewrite(claim, &old)).collect();
        let expected: Vec<_> = expected.into_iter().map(|claim| Assessment::of_rewrite(claim, &new)).collect();
        judge(&written, &expected, warnings)
    }

    fn verdict(
        &self,
        sample: &Sample,
        written: &[Assessment],
        expected: &[Assessment],
        threshold: f64,
    ) -> Result<CheckResult> {
        let (original, answer, weights) = (sample.original()?, sample.answer()?, Weights::preserved());
        let examiner = Examiner { method: self.method, weights, sample, exceptions: &self.exceptions };
        let expected = if self.allow_omissions { &[] } else { expected };
        let mut opinions = examiner.opinions(written, [&*without_reasoning(original)])?;
        if self.allow_additions {
            opinions.iter_mut().zip(written).for_each(|(opinion, assessment)| forgive_additions(opinion, assessment));
        }
        opinions.extend(examiner.opinions(expected, [&*without_reasoning(answer)])?);
        let doubts: Vec<f32> = opinions.iter().map(|opinion| opinion.doubt).collect();
        let culprits = weights.culprits(&doubts, threshold);
        let mut findings = Vec::new();
        for (index, assessment) in written.iter().chain(expected).enumerate().filter(|&(index, _)| culprits[index]) {
            let is_written = index < written.len();
            let source = if is_written { "the original" } else { "the answer" };
            let wording = Wording { assessment, opinion: &opinions[index], source, label: &|_| "original".to_owned() };
            if is_written {
                findings.extend(self.introduced(&wording));
            } else {
                add_losses(&wording, answer, &mut findings);
            }
        }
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
        let result = CheckResult::scored(SPEC.name, weights.score(doubts), threshold, message);
        Ok(counts
            .into_iter()
            .fold(result, |result, (name, count)| result.with_count(name, count))
            .with_findings(findings))
    }

    /// What a sentence of the answer adds or changes.
    fn introduced(&self, wording: &Wording) -> Vec<Finding> {
        let mut findings = wording.findings(FindingKind::Added);
        let is_rearranged = !wording.assessment.lacks_words() && wording.opinion.reason().is_none();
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

/// Leaves only the doubt that the sentence changes a fact.
fn forgive_additions(opinion: &mut Opinion, assessment: &Assessment) {
    if !opinion.contradicts(assessment) {
        opinion.doubt = f32::NEG_INFINITY;
    } else if matches!(opinion.basis, Basis::Words) {
        opinion.doubt =
            Weights::decisive_doubt(assessment.decisive().filter(|conflict| conflict.contradicts()).count());
    }
}

/// Adds what the answer lacks of a sentence of the original, unless that is already reported as a change.
fn add_losses(wording: &Wording, answer: &str, findings: &mut Vec<Finding>) {
    let assessment = wording.assessment;
    let (claim, evidence) = (&assessment.alignment.claim, assessment.alignment.evidence);
    let quote = |words| Some(Excerpt::new("original", &claim.document.text, claim.span, Some(words)));
    let counterpart = assessment.alignment.best.map(|unit| evidence.units[unit].sentence.span);
    let place = counterpart.map_or(answer.trim_end().len(), |sentence| sentence.end);
    if let Some(objection) = wording.objection() {
        let finding = match counterpart.filter(|_| wording.opinion.contradicts(assessment)) {
            Some(span) if findings.iter().any(|finding| finding.span().overlaps(span)) => return,
            Some(span) => Finding::at(FindingKind::Changed, answer, span, format!("changed: {objection}")),
            None => Finding::at(FindingKind::Dropped, answer, Span::new(place, place), format!("dropped: {objection}")),
        };
        return findings.push(finding.quoting(quote(claim.span)));
    }
    let conflicts: Vec<&Conflict> =
        assessment.decisive().chain(assessment.likely()).filter(|conflict| conflict.against.is_some()).collect();
    for (conflict, (_, span)) in conflicts.iter().filter_map(|conflict| Some((conflict, conflict.against?))) {
        findings.retain(|finding| finding.kind != FindingKind::Added || !span.contains(finding.span()));
        if !findings.iter().any(|finding| finding.span().overlaps(span)) {
            let message = format!("changed: the original says {}", claim.document.quote(conflict.span));
            findings.push(Finding::at(FindingKind::Changed, answer, span, message).quoting(quote(conflict.span)));
        }
    }
    if !assessment.lacks_words() {
        let unexplained = |span: &Span| !findings.iter().any(|finding| finding.span().overlaps(*span));
        let rearranged = counterpart.filter(unexplained).map(|span| {
            Finding::at(FindingKind::Changed, answer, span, "changed: the original puts these words together otherwise")
        });
        return findings.extend(rearranged.map(|finding| finding.quoting(quote(claim.span))));
    }
    for words in assessment
        .weakest_words()
        .into_iter()
        .filter(|words| !conflicts.iter().any(|conflict| conflict.span.contains(*words)))
    {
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
    fn name(&self) -> &str {
        SPEC.name
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        let threshold = self.method.threshold(self.min_score)?;
        let (original, answer) = (sample.original()?, sample.answer()?);
        self.method.ensure_available(sample)?;
        let mut result = match self.method {
            Method::Trigram => {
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
            _ => self.assess(original, answer, |written, expected, warnings| {
                self.verdict(sample, written, expected, threshold).map(|result| result.with_warnings(warnings))
            })?,
        };
        result.extras.compared_with = (!result.passed()).then(|| original.to_owned());
        Ok(result)
    }
}
