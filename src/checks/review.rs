//! Applies people's decisions to the claims that a check flags.

use std::collections::BTreeMap;

use serde_json::json;

use super::{
    CheckResult, Excerpt, Finding,
    verifier::{Sources, Verdict},
};
use crate::{
    backends::Backends,
    hash,
    metrics::support::Claim,
    overrules::{ClaimKey, Decision, Purpose},
    text::{Kind, fold, on_one_line},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Supported,
    Flagged,
    Accepted,
}

/// What a result keeps for `review` and `calibrate`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reviewed {
    /// Each claim that has a decision, flagged or not.
    pub decided: Vec<(ClaimKey, Decision)>,
    /// Whether a flagged claim has none.
    pub has_undecided: bool,
    /// Those claims, during a review.
    pub waiting: Vec<Waiting>,
    pub accepted: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Waiting {
    pub key: ClaimKey,
    /// The text that the findings point into.
    pub answer: String,
    pub findings: Vec<Finding>,
    pub passages: Vec<String>,
}

impl Waiting {
    /// The sentence of the evidence that bears on it most.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        let excerpts = || self.findings.iter().flat_map(|finding| &finding.excerpt);
        excerpts().find(|excerpt| excerpt.disputed.is_some()).or_else(|| excerpts().next())
    }
}

impl Reviewed {
    pub(super) fn add(&mut self, other: &Self) {
        self.decided.extend_from_slice(&other.decided);
        self.waiting.extend_from_slice(&other.waiting);
        self.has_undecided |= other.has_undecided;
        self.accepted += other.accepted;
    }
}

/// For one call of a check.
pub(super) struct Review<'a> {
    check: &'static str,
    answer: &'a str,
    backends: &'a Backends,
    reviewed: Reviewed,
}

impl<'a> Review<'a> {
    pub fn new(check: &'static str, answer: &'a str, backends: &'a Backends) -> Self {
        Self { check, answer, backends, reviewed: Reviewed::default() }
    }

    /// Which claims are flagged must not depend on the decisions, or accepting one could hide another.
    pub fn standing(
        &mut self,
        verdict: &Verdict,
        sources: &Sources,
        is_flagged: bool,
        findings: impl FnOnce() -> Vec<Finding>,
    ) -> Standing {
        let (overrules, purpose) = (&self.backends.overrules, self.backends.purpose);
        let may_wait = is_flagged && purpose == Purpose::Review;
        let words = (may_wait || overrules.has_decisions()).then(|| verdict.claim.words());
        let mut decision = None;
        if let Some(claim) = words.filter(|words| may_wait || overrules.has_decision_on(words)) {
            let passages = bearing_passages(verdict, sources);
            let digest = hash::short(
                &json!([passages, subject(&verdict.claim), on_one_line(&verdict.claim.query.text)]).to_string(),
            );
            let key = ClaimKey { claim, check: self.check.to_owned(), digest };
            decision = overrules.decision(&key);
            if let Some(decision) = decision {
                self.reviewed.decided.push((key, decision));
            } else if may_wait {
                let answer = self.answer.to_owned();
                self.reviewed.waiting.push(Waiting { key, answer, findings: findings(), passages });
            }
        }
        if !is_flagged {
            return Standing::Supported;
        }
        if decision == Some(Decision::Accepted) && purpose != Purpose::Measure {
            self.reviewed.accepted += 1;
            return Standing::Accepted;
        }
        self.reviewed.has_undecided |= decision.is_none();
        Standing::Flagged
    }

    pub fn finish(self, result: CheckResult) -> CheckResult {
        result.with_reviewed(self.reviewed)
    }
}

/// Leaves out the accepted claims that are worse than every flagged one. What is left then fails if any claim is still flagged.
pub(super) fn without_accepted(doubts: &[f32], standings: &[Standing]) -> Vec<f32> {
    let claims = || doubts.iter().copied().zip(standings.iter().copied());
    let flagged = claims().filter(|&(_, standing)| standing == Standing::Flagged);
    let worst = flagged.map(|(doubt, _)| doubt).fold(f32::NEG_INFINITY, f32::max);
    claims()
        .filter(|&(doubt, standing)| standing != Standing::Accepted || doubt <= worst)
        .map(|(doubt, _)| doubt)
        .collect()
}

/// The findings of one claim alone, from a function that adds them to those of others.
pub(super) fn collected(add: impl FnOnce(&mut Vec<Finding>)) -> Vec<Finding> {
    let mut findings = Vec::new();
    add(&mut findings);
    findings
}

/// Those with a word of the claim or of the question, or with any figure if the claim has one. If there is none, any may bear on it.
fn bearing_passages(verdict: &Verdict, sources: &Sources) -> Vec<String> {
    let (evidence, terms) = (sources.evidence, &verdict.claim.terms);
    let asked = verdict.claim.query.question.iter();
    let words = terms.iter().chain(&verdict.claim.topic).chain(asked).filter(|term| term.is_fact_word());
    let mut units: Vec<usize> = words.flat_map(|term| evidence.units_with(term.key())).map(|&id| id as usize).collect();
    if terms.iter().any(|term| term.kind == Kind::Value) {
        units.extend(evidence.values().map(|(id, _)| id));
    }
    if units.is_empty() {
        units.extend(0..evidence.units.len());
    }
    let units = units.into_iter().chain(verdict.nearest).map(|id| evidence.units[id]);
    let by_position: BTreeMap<usize, &str> = units.map(|unit| (unit.passage, &*unit.document.text)).collect();
    let mut passages: Vec<String> = by_position.into_values().map(on_one_line).collect();
    passages.sort_unstable();
    passages.dedup();
    passages
}

/// The words that say what a claim is about without being in it: its heading, or what its pronoun refers to.
fn subject(claim: &Claim) -> Vec<String> {
    claim
        .topic
        .iter()
        .map(|term| claim.document.text.get(term.span.start..term.span.end).map(fold).unwrap_or_default().into_owned())
        .collect()
}
