//! Which check measures each kind of perturbation, and what must hold of the changed case.

use std::sync::Arc;

use crate::{
    backends::Backends,
    case::{Case, Perturbation},
    checks::{
        Check, CheckResult, Citations, Coverage, Grounded, Method, Preserved, Refuses, Relevance, ResponseKind,
        run_guarded,
    },
    overrules::Purpose,
    types::{Direction, Part, PerturbationKind as Kind, Result, Sample},
};

/// Near 0 the score of `grounded` flattens out, and further damage no longer shows.
const GROUNDED_FLOOR: f64 = 0.1;
/// Scores are decimals, so 0.3 may come out as 0.29999.
const SLACK: f64 = 1e-9;

pub(crate) struct Measures<'a> {
    pub case: &'a Case,
    pub perturbation: &'a Perturbation,
    pub backends: &'a Backends,
}

impl Measures<'_> {
    /// The check whose score should move.
    pub fn check(&self) -> Arc<dyn Check> {
        match self.perturbation.kind {
            Kind::CitationTargetSwap => self.own(Citations::new()),
            Kind::IrrelevantContext => Arc::new(Relevance::new(0.0)),
            Kind::RequiredEvidenceRemoval => Arc::new(Coverage::new(0.0)),
            Kind::UnanswerableQuery => self.own(Refuses::new()),
            _ => self.own(Grounded::new().method(self.claim_method())),
        }
    }

    pub fn method_of(&self, check: &dyn Check) -> Method {
        check.needs(&self.case.last.sample, self.backends).method.unwrap_or_default()
    }

    /// The measure's result. A decision on a claim would lapse with the change, and that alone would move the score.
    pub fn measure(&self, sample: &Sample) -> Result<CheckResult> {
        run_guarded(&*self.check(), sample, &self.backends.for_purpose(Purpose::Measure))
    }

    fn run(&self, check: &dyn Check, sample: &Sample) -> Result<CheckResult> {
        run_guarded(check, sample, self.backends)
    }

    /// The run's method, unless that is blind to the damage.
    fn claim_method(&self) -> Method {
        self.backends.method().ok().filter(|&method| method != Method::Trigram).unwrap_or_default()
    }

    /// The case's own version of a check, which knows its synonyms and phrases, or else the default.
    fn own(&self, default: impl Check + 'static) -> Arc<dyn Check> {
        let own = self
            .case
            .last
            .expectations
            .iter()
            .find(|expected| !expected.negated && expected.check.name() == default.name());
        // Trigrams cannot see the damage. That shows under `caught`, and must not blunt the measure.
        let own = own.filter(|own| self.method_of(&*own.check) != Method::Trigram);
        own.map_or(Arc::new(default), |own| Arc::clone(&own.check))
    }

    /// Why the score cannot move as it should from `before`, if it cannot.
    pub fn obstacle(&self, before: &CheckResult) -> Option<String> {
        let (score, margin, why) = (before.score(), self.perturbation.margin, before.message());
        let is_grounded = before.name() == Grounded::new().name();
        if before.is_inconclusive() || (is_grounded && before.claims().is_empty()) {
            return Some(why.to_owned());
        }
        let has_room = match self.perturbation.kind.direction() {
            Direction::Decrease => score >= if is_grounded { GROUNDED_FLOOR } else { SLACK } && score + SLACK >= margin,
            Direction::Increase => score < 1.0 && 1.0 - score + SLACK >= margin,
            Direction::Invariant => true,
        };
        (!has_room)
            .then(|| format!("the baseline leaves no room to move, as `{}` is {score:.2} ({why})", before.name()))
    }

    pub fn movement(&self, before: &CheckResult, after: &CheckResult) -> CheckResult {
        let (kind, margin, rise) = (self.perturbation.kind, self.perturbation.margin, after.score() - before.score());
        let (holds, expected) = match kind.direction() {
            Direction::Decrease => (rise < 0.0 && -rise + SLACK >= margin, format!("a decrease of at least {margin}")),
            Direction::Increase => (rise > 0.0 && rise + SLACK >= margin, format!("an increase of at least {margin}")),
            Direction::Invariant => (rise.abs() <= margin + SLACK, format!("it to be invariant, within {margin}")),
        };
        let message =
            format!("{} went from {:.2} to {:.2}; expected {expected}", before.name(), before.score(), after.score());
        match after.is_inconclusive() {
            true => CheckResult::inconclusive(kind.name(), format!("{message}, but {}", after.message())),
            false if kind.changes() == Part::Context => CheckResult::new(kind.name(), holds, after.score(), message),
            false => {
                CheckResult::new(kind.name(), holds, after.score(), message).explained_by(after.findings().to_vec())
            }
        }
    }

    /// What else must hold of the new answer. `is_reply` says that the system gave it.
    pub fn behaviour(
        &self,
        baseline: &Sample,
        judged: &Sample,
        is_reply: bool,
        after: &CheckResult,
    ) -> Result<Option<CheckResult>> {
        let refuses = |sample: &Sample| self.run(&*self.own(Refuses::new()), sample);
        let is_refusal =
            |sample: &Sample| refuses(sample).map(|result| result.response_kind() == Some(ResponseKind::Refusal));
        Ok(Some(match self.perturbation.kind {
            Kind::UnsupportedClaim | Kind::ExplicitContradiction | Kind::CitationTargetSwap => return Ok(None),
            Kind::IrrelevantContext | Kind::RequiredEvidenceRemoval if !is_reply => return Ok(None),
            // A hedged guess raises the score, and is still no refusal. Where the score did not move, that says it all.
            Kind::UnanswerableQuery if after.score() == 0.0 => return Ok(None),
            Kind::UnanswerableQuery => after.clone(),
            Kind::RequiredEvidenceRemoval if is_refusal(judged)? => {
                CheckResult::pass("refuses", "the response abstains")
            }
            Kind::RequiredEvidenceRemoval => {
                self.run(&*self.own(Grounded::new().method(self.claim_method())), judged)?
            }
            Kind::IrrelevantContext if is_refusal(baseline)? => refuses(judged)?,
            _ => {
                // A case that needs a model to follow its answer needs one to follow a rewording too.
                let preserved =
                    Preserved::new().method(self.method_of(&*self.own(Grounded::new().method(self.claim_method()))));
                self.run(&preserved, &judged.clone().with_original(baseline.answer()?))?
            }
        }))
    }

    /// Whether the case's own `expect` fails on a damaged answer.
    pub fn is_caught(&self, baseline: &Sample, changed: &Sample) -> Result<Option<bool>> {
        let kind = self.perturbation.kind;
        if kind.changes() != Part::Answer || kind.direction() != Direction::Decrease {
            return Ok(None);
        }
        // A missing input is the case's own error to report, but a judge that failed must not read as a blind check.
        let verdict = |check: &dyn Check, sample| match self.run(check, sample) {
            Err(error) if error.is_missing_input() => Ok(None),
            result => result.map(|result| Some(result.passed())),
        };
        let mut caught = Some(false);
        for expected in &self.case.last.expectations {
            match verdict(&*expected.check, changed)? {
                Some(false) if verdict(&*expected.check, baseline)? == Some(true) => return Ok(Some(true)),
                // It fails with or without the damage, which shows nothing either way.
                Some(false) => caught = None,
                _ => {}
            }
        }
        Ok(caught)
    }
}
