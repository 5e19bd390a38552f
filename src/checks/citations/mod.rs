mod attachment;

use std::sync::Arc;

use attachment::{Cited, attach};

use super::{
    Check, CheckResult, Finding, FindingKind, Method, Spec, Type,
    claims::{Exceptions, Wording},
    counted, fraction,
    opinion::Examiner,
    reading::Reading,
};
use crate::{
    metrics::support::{Assessment, Claim, Weights},
    model::{Error, Options, Passage, Result, Sample, Span},
};

/// The answer cites, each citation resolves, and the cited passages support what they are attached to.
///
/// ```
/// use groundcheck::{Check, Citations, Sample};
///
/// let context = ["The pool opens at 7.", "Entry costs 4 euros."];
/// let check = |answer| Citations::new().check(&Sample::new(answer).with_context(context));
///
/// assert!(check("Entry costs 4 euros [2].")?.passed());
/// assert!(!check("Entry costs 4 euros [1].")?.passed());
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Citations {
    min_score: Option<f64>,
    method: Method,
    require_all: bool,
    exceptions: Exceptions,
}

pub(super) const SPEC: Spec = Spec {
    name: "citations",
    about: "Each citation resolves, and the cited passages support the claim that it is attached to.",
    options: &[
        ("min_score", Type::Fraction, "The share of citations that must hold: 1."),
        ("method", Type::Choice(&["claims", "model", "judge"]), "How to compare: `claims` unless set."),
        ("require_all", Type::Flag, "Require a citation on every claim."),
        ("allow", Type::Texts, "Claims, or words of a claim, that a person has checked."),
        ("synonyms", Type::Synonyms, "Groups of words that mean the same in your domain."),
    ],
    build,
};

/// What `grounded` asks of a claim by default.
const SUPPORTED: f64 = 0.5;

fn build(options: &Options) -> Result<Arc<dyn Check>> {
    Ok(Arc::new(Citations {
        min_score: options.fraction("min_score")?,
        method: options.read("method", |node, key| usable(Method::read(node, key)?))?.unwrap_or_default(),
        require_all: options.flag("require_all")?.unwrap_or_default(),
        exceptions: Exceptions::read(options)?,
    }))
}

fn usable(method: Method) -> Result<Method> {
    let error = || Error::new("`citations` has no method `trigram`").with_help("use `claims`, `model` or `judge`");
    Some(method).filter(|&method| method != Method::Trigram).ok_or_else(error)
}

impl Citations {
    /// The check with its defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The share of citations that must hold. The default is 1.
    pub fn min_score(self, min_score: f64) -> Self {
        Self { min_score: Some(min_score), ..self }
    }

    /// How to compare. [`Method::Trigram`] is an error.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Requires a citation on every claim. Each claim without one counts as a citation that does not hold.
    pub fn require_all(self, require_all: bool) -> Self {
        Self { require_all, ..self }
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

    /// Judges one group of citations, which support their claims jointly.
    fn judge(&self, cited: &Cited, reading: &Reading, sample: &Sample, tally: &mut Tally) -> Result<()> {
        let (answer, context) = (&reading.answer.text, sample.context()?);
        let mut positions = Vec::new();
        for target in &cited.targets {
            match Passage::resolve(context, target) {
                Some(position) => positions.push(position),
                None => tally.findings.push(dangling(answer, cited.marker, target, context)),
            }
        }
        tally.citations += cited.targets.len();
        let resolved = positions.len();
        positions.sort_unstable();
        positions.dedup();
        let faults = if resolved == 0 {
            Vec::new()
        } else {
            self.faults(self.method, &cited.claims, &positions, reading, sample)?
        };
        tally.holding += if faults.is_empty() { resolved } else { 0 };
        if let Some(marker) = cited.marker.filter(|_| !faults.is_empty()) {
            // A suggestion is not worth a call to a model for every passage.
            let supports = |position: &usize| {
                self.faults(Method::Claims, &cited.claims, &[*position], reading, sample)
                    .is_ok_and(|faults| faults.is_empty())
            };
            let mut uncited = (0..context.len().min(MOST_SUGGESTED)).filter(|position| positions != [*position]);
            let message = match uncited.find(supports) {
                Some(right) => format!("this is in [{}], not here", context[right].label(right)),
                None => "does not support the claim".to_owned(),
            };
            tally.findings.push(Finding::at(FindingKind::WrongCitation, answer, marker, message));
        }
        tally.findings.extend(faults);
        Ok(())
    }

    fn faults(
        &self,
        method: Method,
        claims: &[Claim],
        positions: &[usize],
        reading: &Reading,
        sample: &Sample,
    ) -> Result<Vec<Finding>> {
        let (context, weights) = (sample.context()?, Weights::grounded());
        let evidence = reading.evidence(&self.exceptions.synonyms, positions.iter().copied());
        let assessments: Vec<_> = claims.iter().map(|claim| Assessment::of(claim.clone(), &evidence)).collect();
        let examiner = Examiner { method, weights, sample, exceptions: &self.exceptions };
        let opinions = examiner.opinions(&assessments, positions.iter().map(|&position| context[position].text()))?;
        let doubts: Vec<f32> = opinions.iter().map(|opinion| opinion.doubt).collect();
        let blamed =
            assessments.iter().zip(&opinions).zip(weights.culprits(&doubts, SUPPORTED)).filter(|&(_, blamed)| blamed);
        let label = |position: usize| context[position].label(position);
        let wordings = blamed.map(|((assessment, opinion), _)| Wording {
            assessment,
            opinion,
            source: "the cited text",
            label: &label,
        });
        Ok(wordings.flat_map(|wording| wording.findings(FindingKind::Unsupported)).collect())
    }
}

/// Only so many passages are tried for the one that should have been cited.
const MOST_SUGGESTED: usize = 50;

#[derive(Default)]
struct Tally {
    citations: usize,
    holding: usize,
    findings: Vec<Finding>,
}

fn dangling(answer: &str, marker: Option<Span>, target: &str, context: &[Passage]) -> Finding {
    let labels: Vec<String> =
        context.iter().enumerate().take(10).map(|(index, passage)| passage.label(index)).collect();
    let known =
        if labels.is_empty() { "the context is empty".to_owned() } else { format!("there are {}", labels.join(", ")) };
    Finding::at(
        FindingKind::DanglingCitation,
        answer,
        marker.unwrap_or_default(),
        format!("no passage is [{target}]; {known}"),
    )
}

impl Check for Citations {
    fn name(&self) -> &str {
        SPEC.name
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        let threshold = fraction("min_score", self.min_score.unwrap_or(1.0))?;
        let (response, context) = (sample.response()?, sample.context()?);
        usable(self.method)?.ensure_available(sample)?;
        let (answer, reading) = (&response.answer, Reading::of(sample)?);
        let statements = reading.statements(|_| false);
        let mut claims = Claim::all(&statements, reading.asked());
        if claims.is_empty() {
            let finding = Finding::whole(FindingKind::NoClaim, answer, "nothing here needs a citation");
            return Ok(CheckResult::inconclusive(SPEC.name, "the answer makes no claim")
                .with_threshold(threshold)
                .with_finding(finding));
        }
        let warnings = self.exceptions.excuse(&mut claims);
        let (groups, uncited) = attach(&reading.answer, claims, &response.citations, context);
        let mut tally = Tally::default();
        groups.iter().try_for_each(|cited| self.judge(cited, &reading, sample, &mut tally))?;
        let lacking = if self.require_all || tally.citations == 0 { &uncited[..] } else { &[] };
        tally
            .findings
            .extend(lacking.iter().map(|&span| Finding::at(FindingKind::Uncited, answer, span, "no citation")));
        if tally.citations == 0 && tally.findings.is_empty() {
            tally.findings.push(Finding::whole(FindingKind::Uncited, answer, "no citation"));
        }
        tally.findings.sort_by_key(Finding::span);
        let score = tally.holding as f64 / (tally.citations + lacking.len()).max(1) as f64;
        let message = match (tally.citations, lacking.len()) {
            (0, _) => "the answer has no citation".to_owned(),
            (citations, 0) => format!("{} of {} hold", tally.holding, counted(citations, "citation")),
            (citations, lacking) => format!(
                "{} of {} hold, and there is none on {}",
                tally.holding,
                counted(citations, "citation"),
                counted(lacking, "claim")
            ),
        };
        let result = CheckResult::new(SPEC.name, tally.citations > 0 && score >= threshold, score, message)
            .with_threshold(threshold);
        Ok(result.with_count("citations", tally.citations).with_findings(tally.findings).with_warnings(warnings))
    }
}
