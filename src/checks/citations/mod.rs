mod attachment;
mod sources;

use attachment::{Cited, attach};

use super::{
    Check, CheckResult, Finding, FindingKind, Method, Needs, Spec, built_in, counted,
    exceptions::{Exceptions, claim_options},
    fraction,
    reading::Reading,
    review::{Review, Standing},
    spec,
    verifier::{Sources, Verifier, WordVerifier},
    wording::Wording,
};
use crate::{
    backends::Backends,
    metrics::support::{Claim, Scorer},
    types::{Passage, Result, Sample, Span},
};

/// The answer cites, each citation resolves, and the cited passages support what they are attached to.
///
/// [`Method::Trigram`] is an error here.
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
    method: Option<Method>,
    require_all: bool,
    exceptions: Exceptions,
}

pub(super) const SPEC: Spec = spec!(Citations, "citations", "Each citation resolves, and the cited passages support the claim that it is attached to.", {
    min_score: Fraction = "The share of citations that must hold: 1.",
    method: Method(Method::BY_CLAIM) = "How to compare: `claims`, unless this or `--method` is set.",
    require_all: Flag = "Require a citation on every claim.",
    allow: Texts = "Claims, or words of a claim, that a person has checked.",
    synonyms: Synonyms = "Groups of words that mean the same in your domain.",
});

/// What `grounded` asks of a claim by default.
const SUPPORTED: f64 = 0.5;

impl Citations {
    claim_options!();

    /// The share of citations that must hold. The default is 1.
    pub fn min_score(self, min_score: f64) -> Self {
        Self { min_score: Some(min_score), ..self }
    }

    /// Requires a citation on every claim. Each claim without one counts as a citation that does not hold.
    pub fn require_all(self, require_all: bool) -> Self {
        Self { require_all, ..self }
    }

    /// Judges one group of citations, which support their claims jointly.
    fn judge(
        &self,
        verifier: &dyn Verifier,
        cited: &Cited,
        reading: &Reading,
        sample: &Sample,
        tally: &mut Tally,
    ) -> Result<()> {
        let (answer, context) = (&reading.answer.text, sample.context()?);
        let (mut positions, mut resolved) = (Vec::new(), 0);
        for target in &cited.targets {
            let named = sources::resolve(context, target);
            if named.is_empty() {
                tally.findings.push(dangling(answer, cited.marker, target, context));
            }
            resolved += usize::from(!named.is_empty());
            positions.extend(named);
        }
        tally.citations += cited.targets.len();
        positions.sort_unstable();
        positions.dedup();
        let faults = if resolved == 0 {
            Vec::new()
        } else {
            self.faults(verifier, &cited.claims, &positions, reading, sample, Some(&mut tally.review))?
        };
        tally.holding += if faults.is_empty() { resolved } else { 0 };
        if let Some(marker) = cited.marker.filter(|_| !faults.is_empty()) {
            // A suggestion is not worth a call to a model for every passage.
            let supports = |position: &usize| {
                self.faults(&WordVerifier, &cited.claims, &[*position], reading, sample, None)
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

    /// A run that asks for trigrams leaves this check as it is, since it has no such method.
    fn chosen_method(&self, backends: &Backends) -> Result<Method> {
        let of_run = || backends.method().map(|method| if method == Method::Trigram { Method::Claims } else { method });
        self.method.map_or_else(of_run, Ok)
    }

    fn faults(
        &self,
        verifier: &dyn Verifier,
        claims: &[Claim],
        positions: &[usize],
        reading: &Reading,
        sample: &Sample,
        mut review: Option<&mut Review>,
    ) -> Result<Vec<Finding>> {
        let context = sample.context()?;
        let evidence = &reading.evidence(&self.exceptions.synonyms, positions.iter().copied());
        let texts = positions.iter().map(|&position| context[position].text()).collect();
        let sources = Sources { evidence, texts, query: sample.query.as_deref(), is_rewrite: false };
        let verdicts = verifier.verify(claims.to_vec(), &sources)?;
        let doubts: Vec<f32> = verdicts.iter().map(|verdict| verdict.doubt).collect();
        let (label, mut findings) = (|position: usize| context[position].label(position), Vec::new());
        for (verdict, is_culprit) in verdicts.iter().zip(Scorer::culprits(&doubts, SUPPORTED)) {
            let wording = Wording { verdict, evidence, source: "the cited text", label: &label, names_likely: false };
            let explain = || wording.findings(FindingKind::Unsupported);
            let standing = review.as_mut().map(|review| review.standing(verdict, &sources, is_culprit, explain));
            if is_culprit && standing != Some(Standing::Accepted) {
                findings.extend(explain());
            }
        }
        Ok(findings)
    }
}

/// Only so many passages are tried for the one that should have been cited.
const MOST_SUGGESTED: usize = 50;

struct Tally<'a> {
    review: Review<'a>,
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
    built_in!(SPEC.name);

    fn needs(&self, _: &Sample, backends: &Backends) -> Needs {
        Needs::method(self.chosen_method(backends))
    }

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        let threshold = fraction("min_score", self.min_score.unwrap_or(1.0))?;
        sample.response()?;
        let sample = &Sample { context: Some(sources::labelled(sample.context()?)), ..sample.clone() };
        let (response, context) = (sample.response()?, sample.context()?);
        let verifier = self.chosen_method(backends)?.verifier(backends)?.ok_or_else(Method::needs_claims)?;
        let (answer, reading) = (&response.answer, Reading::of(sample)?);
        let statements = reading.statements(|_| false);
        let mut claims = Claim::all(&statements, &reading.query);
        // "Yes" rests on the statement after it, which is the one that cites.
        if claims.len() > 1 {
            claims.retain(|claim| claim.reply.is_none());
        }
        if claims.is_empty() {
            let finding = Finding::whole(FindingKind::NoClaim, answer, "nothing here needs a citation");
            return Ok(CheckResult::inconclusive(SPEC.name, "the answer makes no claim")
                .with_threshold(threshold)
                .with_finding(finding));
        }
        let warnings = self.exceptions.excuse(&mut claims, backends);
        let (groups, uncited) = attach(&reading.answer, claims, &response.citations, context);
        let mut tally =
            Tally { review: Review::new(SPEC.name, answer, backends), citations: 0, holding: 0, findings: Vec::new() };
        groups.iter().try_for_each(|cited| self.judge(&*verifier, cited, &reading, sample, &mut tally))?;
        let lacking = if self.require_all || tally.citations == 0 { &uncited[..] } else { &[] };
        tally
            .findings
            .extend(lacking.iter().map(|&span| Finding::at(FindingKind::Uncited, answer, span, "no citation")));
        if tally.citations == 0 && tally.findings.is_empty() {
            tally.findings.push(Finding::whole(FindingKind::Uncited, answer, "no citation"));
        }
        tally.findings.sort_by_key(Finding::span);
        let score = tally.holding as f64 / (tally.citations + lacking.len()).max(1) as f64;
        let verb = if tally.citations == 1 { "holds" } else { "hold" };
        let held = format!("{} of {} {verb}", tally.holding, counted(tally.citations, "citation"));
        let message = match (tally.citations, lacking.len()) {
            (0, _) => "the answer has no citation".to_owned(),
            (_, 0) => held,
            (_, lacking) => format!("{held}, and there is none on {}", counted(lacking, "claim")),
        };
        let result = CheckResult::new(SPEC.name, tally.citations > 0 && score >= threshold, score, message)
            .with_threshold(threshold);
        Ok(tally
            .review
            .finish(result)
            .with_count("citations", tally.citations)
            .with_findings(tally.findings)
            .with_warnings(warnings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_told_the_method() {
        let sample = Sample::default();
        let needs = Citations::new().method(Method::Judge).needs(&sample, &Backends::of(&sample));
        assert_eq!(needs.method, Some(Method::Judge));
    }
}
