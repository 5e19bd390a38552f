use std::sync::Arc;

use super::{
    Check, CheckResult, Excerpt, Finding, FindingKind, Method, Spec, Type,
    claims::{Exceptions, Wording},
    counted, trigram,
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

    fn verdict(&self, answer: &str, written: &[Assessment], expected: &[Assessment], threshold: f64) -> CheckResult {
        let weights = Weights::preserved();
        let changes = |assessment: &Assessment| assessment.decisive().filter(|conflict| conflict.contradicts()).count();
        let doubts = written.iter().map(|assessment| match (self.allow_additions, changes(assessment)) {
            (false, _) => weights.doubt(assessment),
            (true, 0) => f32::NEG_INFINITY,
            (true, changes) => Weights::decisive_doubt(changes),
        });
        let lost = expected.iter().filter(|_| !self.allow_omissions).map(|assessment| weights.doubt(assessment));
        let doubts: Vec<f32> = doubts.chain(lost).collect();
        let culprits = weights.culprits(&doubts, threshold);
        let (added, dropped) = culprits.split_at(written.len());
        let mut findings: Vec<Finding> = written
            .iter()
            .zip(added)
            .filter(|(_, blamed)| **blamed)
            .flat_map(|(assessment, _)| self.introduced(assessment))
            .collect();
        for (assessment, _) in expected.iter().zip(dropped).filter(|(_, blamed)| **blamed) {
            add_losses(assessment, answer, &mut findings);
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
        counts.into_iter().fold(result, |result, (name, count)| result.with_count(name, count)).with_findings(findings)
    }

    /// What a sentence of the answer adds or changes.
    fn introduced(&self, assessment: &Assessment) -> Vec<Finding> {
        let wording = Wording { assessment, source: "the original", label: &|_| "original".to_owned() };
        let mut findings = wording.findings(FindingKind::Added);
        for finding in &mut findings {
            let replaces = finding.excerpt.as_ref().is_some_and(|excerpt| excerpt.disputed.is_some());
            let (kind, verb) = if replaces || !assessment.lacks_words() {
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
fn add_losses(assessment: &Assessment, answer: &str, findings: &mut Vec<Finding>) {
    let (claim, evidence) = (&assessment.alignment.claim, assessment.alignment.evidence);
    let quote = |words| Some(Excerpt::new("original", &claim.document.text, claim.span, Some(words)));
    let conflicts: Vec<&Conflict> =
        assessment.decisive().chain(assessment.likely()).filter(|conflict| conflict.against.is_some()).collect();
    for (conflict, (_, span)) in conflicts.iter().filter_map(|conflict| Some((conflict, conflict.against?))) {
        findings.retain(|finding| finding.kind != FindingKind::Added || !span.contains(finding.span()));
        if !findings.iter().any(|finding| finding.span().overlaps(span)) {
            let message = format!("changed: the original says {}", claim.document.quote(conflict.span));
            findings.push(Finding::at(FindingKind::Changed, answer, span, message).quoting(quote(conflict.span)));
        }
    }
    let counterpart = assessment.alignment.best.map(|unit| evidence.units[unit].sentence.span);
    if !assessment.lacks_words() {
        let unexplained = |span: &Span| !findings.iter().any(|finding| finding.span().overlaps(*span));
        let rearranged = counterpart.filter(unexplained).map(|span| {
            Finding::at(FindingKind::Changed, answer, span, "changed: the original puts these words together otherwise")
        });
        return findings.extend(rearranged.map(|finding| finding.quoting(quote(claim.span))));
    }
    let place = counterpart.map_or(answer.trim_end().len(), |sentence| sentence.end);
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
        let mut result = match self.method {
            Method::Trigram => {
                let is_set = self.allow_additions || self.allow_omissions || !self.exceptions.is_empty();
                trigram::preservation(original, answer, threshold)
                    .with_warnings(trigram::unread(is_set, "every option but `min_score`"))
            }
            Method::Claims if self.allow_omissions && is_blank(answer) && !is_blank(original) => {
                let finding = Finding::whole(FindingKind::NoClaim, answer, "nothing to check");
                CheckResult::inconclusive(SPEC.name, "the answer is empty")
                    .with_threshold(threshold)
                    .with_finding(finding)
            }
            Method::Claims => self.assess(original, answer, |written, expected, warnings| {
                self.verdict(answer, written, expected, threshold).with_warnings(warnings)
            }),
        };
        result.extras.compared_with = (!result.passed()).then(|| original.to_owned());
        Ok(result)
    }
}
