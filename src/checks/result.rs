use std::{borrow::Cow, sync::Arc};

use serde::Serialize;

use super::{Claim, Finding, ResponseKind, Reviewed, TrigramVerdict, counted};

/// A check's verdict on one sample, with what led to it. It displays as the failure that a case would print.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[must_use = "a failed check does nothing unless its result is read"]
pub struct CheckResult {
    check: String,
    status: Status,
    #[serde(skip_serializing_if = "is_false")]
    inconclusive: bool,
    #[serde(skip_serializing_if = "is_false")]
    negated: bool,
    score: f64,
    threshold: Option<f64>,
    /// By name. A map would take a kilobyte for each result.
    #[serde(serialize_with = "as_map")]
    values: Vec<(Cow<'static, str>, Measure)>,
    message: String,
    findings: Vec<Finding>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    claims: Vec<Claim>,
    #[serde(rename = "checks", skip_serializing_if = "Vec::is_empty")]
    parts: Vec<CheckResult>,
    #[serde(skip)]
    findings_if_negated: Vec<Finding>,
    #[serde(skip)]
    classification: Option<Classification>,
    #[serde(skip)]
    reviewed: Option<Box<Reviewed>>,
    #[serde(skip)]
    pub(crate) display: Display,
}

/// A check's own name for what it saw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Classification {
    Trigram(TrigramVerdict),
    Response(ResponseKind),
}

/// How a failure is shown in a terminal.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Display {
    /// A text to show the answer's word diff against.
    pub diff_with: Option<String>,
    /// The text that the findings point into, if it is not the answer.
    pub subject: Option<String>,
    /// The message already sets the figure against its limit, which is not a least score.
    pub hides_score: bool,
    /// A diff by lines, which is shown in place of the answer.
    pub lines: Vec<(Change, String)>,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Kept,
    Lacking,
    Unwanted,
}

/// The answer that findings point into, for a result that is displayed by itself. It plays no part in equality.
#[derive(Clone, Default)]
pub(crate) struct Answer(pub Option<Arc<str>>);

impl PartialEq for Answer {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Passed,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Measure {
    Count(usize),
    Number(f64),
    Label(&'static str),
}

fn as_map<S: serde::Serializer>(values: &[(Cow<str>, Measure)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(name, measure)| (name, measure)))
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl CheckResult {
    /// A pass, with score 1.
    pub fn pass(check: impl Into<String>, message: impl Into<String>) -> Self {
        Self::new(check, true, 1.0, message)
    }

    /// A failure, with score 0.
    pub fn fail(check: impl Into<String>, message: impl Into<String>) -> Self {
        Self::new(check, false, 0.0, message)
    }

    /// Passes exactly when `score` reaches `threshold`.
    pub fn scored(check: impl Into<String>, score: f64, threshold: f64, message: impl Into<String>) -> Self {
        Self::new(check, score >= threshold, score, message).with_threshold(threshold)
    }

    /// Neither a pass nor a failure could be shown. It is reported as failed, negated or not.
    pub fn inconclusive(check: impl Into<String>, message: impl Into<String>) -> Self {
        Self::fail(check, message).into_inconclusive()
    }

    pub(crate) fn new(check: impl Into<String>, passed: bool, score: f64, message: impl Into<String>) -> Self {
        Self {
            check: check.into(),
            status: if passed { Status::Passed } else { Status::Failed },
            inconclusive: false,
            negated: false,
            score,
            threshold: None,
            values: Vec::new(),
            message: message.into(),
            findings: Vec::new(),
            warnings: Vec::new(),
            claims: Vec::new(),
            parts: Vec::new(),
            findings_if_negated: Vec::new(),
            classification: None,
            reviewed: None,
            display: Display::default(),
        }
    }

    /// Points at words of the answer.
    pub fn with_finding(mut self, mut finding: Finding) -> Self {
        self.display.answer.0 = self.display.answer.0.or(finding.answer.0.take());
        self.with_findings([finding])
    }

    /// Adds a named measurement to the report.
    pub fn with_value(self, name: impl Into<String>, value: f64) -> Self {
        self.with_measure(name.into(), Measure::Number(value))
    }

    /// The name of the check.
    pub fn name(&self) -> &str {
        &self.check
    }

    /// Whether it passed, after any negation.
    pub fn passed(&self) -> bool {
        self.status == Status::Passed
    }

    /// Whether it failed because neither verdict could be shown.
    pub fn is_inconclusive(&self) -> bool {
        self.inconclusive
    }

    /// The score, before any negation.
    pub fn score(&self) -> f64 {
        self.score
    }

    /// What the score was compared with.
    pub fn threshold(&self) -> Option<f64> {
        self.threshold
    }

    /// The verdict in a sentence.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The words at fault.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Things to mend that do not change the verdict, such as an `allow` entry that matches nothing.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A named measurement.
    pub fn value(&self, name: &str) -> Option<f64> {
        match self.values.iter().find(|(known, _)| known == name)?.1 {
            Measure::Count(count) => Some(count as f64),
            Measure::Number(number) => Some(number),
            Measure::Label(_) => None,
        }
    }

    /// Each claim of the answer with its verdict, from [`Grounded`](crate::Grounded).
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// The verdict of [`Method::Trigram`](crate::Method::Trigram).
    pub fn trigram(&self) -> Option<TrigramVerdict> {
        let Some(Classification::Trigram(verdict)) = self.classification else { return None };
        Some(verdict)
    }

    /// How [`Refuses`](crate::Refuses) sorted the response.
    pub fn response_kind(&self) -> Option<ResponseKind> {
        let Some(Classification::Response(kind)) = self.classification else { return None };
        Some(kind)
    }

    /// The results of the checks that [`AllOf`](crate::AllOf), [`AnyOf`](crate::AnyOf) or [`Weighted`](crate::Weighted) combined.
    pub fn parts(&self) -> &[CheckResult] {
        &self.parts
    }

    pub(crate) fn with_parts(mut self, parts: Vec<Self>) -> Self {
        self.warnings.extend(parts.iter().flat_map(|part| part.warnings.clone()));
        Self { parts, ..self }
    }

    pub(super) fn with_reviewed(mut self, reviewed: Reviewed) -> Self {
        if reviewed.accepted > 0 {
            self.message = format!("{} ({} accepted in review)", self.message, counted(reviewed.accepted, "claim"));
            self = self.with_count("accepted", reviewed.accepted);
        }
        Self { reviewed: (reviewed != Reviewed::default()).then(|| Box::new(reviewed)), ..self }
    }

    /// Its own, and those of its parts.
    pub(crate) fn reviews(&self) -> Vec<&Reviewed> {
        self.reviewed.as_deref().into_iter().chain(self.parts.iter().flat_map(Self::reviews)).collect()
    }

    /// Those in which accepting a claim could turn a failure into a pass.
    pub(crate) fn reviews_of_failures(&self) -> Vec<&Reviewed> {
        if self.passed() || self.negated {
            return Vec::new();
        }
        self.reviewed.as_deref().into_iter().chain(self.parts.iter().flat_map(Self::reviews_of_failures)).collect()
    }

    pub(crate) fn hiding_score(mut self) -> Self {
        self.display.hides_score = true;
        self
    }

    /// Shows a failure with a word diff of the answer against `other`.
    pub(super) fn diffed_with(mut self, other: &str) -> Self {
        self.display.diff_with = (!self.passed()).then(|| other.to_owned());
        self
    }

    /// Adds what to point at if the check passed and was required not to.
    pub(super) fn if_negated(mut self, findings: impl IntoIterator<Item = Finding>) -> Self {
        self.findings_if_negated.extend(findings);
        self
    }

    pub(super) fn classified_as(self, classification: Classification) -> Self {
        Self { classification: Some(classification), ..self }
    }

    pub(crate) fn with_values(mut self, values: crate::metrics::Values) -> Self {
        self.values.reserve_exact(values.len());
        values.into_iter().fold(self, |result, (name, value)| result.with_measure(name, Measure::Number(value)))
    }

    pub(crate) fn is_negated(&self) -> bool {
        self.negated
    }

    pub(crate) fn into_inconclusive(self) -> Self {
        Self { status: Status::Failed, inconclusive: true, ..self }
    }

    /// Requires the opposite verdict.
    pub(crate) fn into_negated(mut self) -> Self {
        self.negated = !self.negated;
        if self.passed() {
            self.findings.append(&mut self.findings_if_negated);
            self.status = Status::Failed;
        } else if !self.inconclusive {
            self.status = Status::Passed;
        }
        self
    }

    /// Reports what the score was compared with. It does not change the verdict.
    pub fn with_threshold(self, threshold: f64) -> Self {
        Self { threshold: Some(threshold), ..self }
    }

    pub(crate) fn with_findings(mut self, findings: impl IntoIterator<Item = Finding>) -> Self {
        self.findings.extend(findings);
        self.findings.shrink_to_fit();
        self
    }

    /// Attaches findings that matter only if the check failed.
    pub(crate) fn explained_by(self, findings: Vec<Finding>) -> Self {
        if self.passed() { self } else { self.with_findings(findings) }
    }

    pub(crate) fn with_claims(self, claims: Vec<Claim>) -> Self {
        Self { claims, ..self }
    }

    pub(crate) fn with_warnings(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        for warning in warnings {
            self.message = format!("{}; {warning}", self.message);
            self.warnings.push(warning);
        }
        self
    }

    pub(crate) fn with_count(self, name: &'static str, count: usize) -> Self {
        self.with_measure(name, Measure::Count(count))
    }

    pub(crate) fn with_label(self, name: &'static str, label: &'static str) -> Self {
        self.with_measure(name, Measure::Label(label))
    }

    fn with_measure(mut self, name: impl Into<Cow<'static, str>>, measure: Measure) -> Self {
        let name = name.into();
        match self.values.binary_search_by(|(known, _)| known.cmp(&name)) {
            Ok(at) => self.values[at].1 = measure,
            Err(at) => self.values.insert(at, (name, measure)),
        }
        self
    }
}
