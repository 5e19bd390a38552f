//! Runs one perturbation: changes the case, and sees whether the measure moves and the system holds up.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Answered, Checked, Engine, Outcome, guarded, run_checks};
use crate::{
    backends::Caller,
    case::{Case, Perturbation, Test},
    checks::{Check, CheckResult, Citations, Coverage, Grounded, Preserved, Refuses, Relevance, ResponseKind},
    model::{Direction, Error, Part, Passage, PerturbationKind as Kind, Response, Result, Sample},
    perturb::{Anchor, fingerprint, generate},
};

#[derive(Clone, Debug)]
pub(crate) struct Perturbed {
    pub anchor: Anchor,
    pub observed: Observed,
    pub change: Change,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Observed {
    pub measure: String,
    pub baseline: f64,
    pub perturbed: f64,
    /// Whether the case's own `expect` fails on a damaged answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caught: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Change {
    pub part: String,
    pub before: String,
    pub after: String,
}

/// Why a perturbation gave no verdict.
enum Halt {
    DoesNotApply(String),
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        if error.is_missing_input() { Self::DoesNotApply(error.message().to_owned()) } else { Self::Failed(error) }
    }
}

/// Near 0 a score flattens out, and further damage no longer shows.
const GROUNDED_FLOOR: f64 = 0.1;
/// Scores are decimals, so 0.3 may come out as 0.29999.
const SLACK: f64 = 1e-9;

impl Engine {
    pub(super) fn run_perturbation(
        &self,
        test: &Test,
        case: &Case,
        perturbation: &Perturbation,
        repeat: usize,
    ) -> Outcome {
        match (Trial { engine: self, test, case, perturbation, repeat }).run() {
            Ok(outcome) => outcome,
            Err(Halt::DoesNotApply(reason)) if perturbation.optional => {
                Outcome { is_inapplicable: true, ..Outcome::skipped(test, &format!("does not apply: {reason}")) }
            }
            Err(Halt::DoesNotApply(reason)) => {
                let error = Error::new(format!("`{}` does not apply: {reason}", perturbation.kind.name()));
                Outcome::errored(test, error.with_help("mend the case, write the change by hand, or remove this kind"))
            }
            Err(Halt::Failed(error)) => Outcome::errored(test, error),
        }
    }
}

struct Trial<'a> {
    engine: &'a Engine,
    test: &'a Test,
    case: &'a Case,
    perturbation: &'a Perturbation,
    repeat: usize,
}

impl Trial<'_> {
    fn run(&self) -> Result<Outcome, Halt> {
        let kind = self.perturbation.kind;
        if kind.changes() == Part::Query && self.perturbation.answer.is_none() && self.engine.system.is_none() {
            return Err(Halt::DoesNotApply("a changed query needs a target, or a recorded `answer`".to_owned()));
        }
        let baseline = self.engine.answered(self.case, self.repeat)?.sample;
        let measure = self.measure(&baseline);
        let before = guarded(&*measure, &baseline)?;
        let changed = self.changed(&baseline)?;
        let anchor = self.anchor(&baseline, &changed)?;
        self.has_room(&before)?;
        let reply = self.reply(&baseline, &changed)?;
        let judged = reply.as_ref().map_or(&changed, |reply| &reply.sample);
        // A changed context is measured as it was sent, against the answer that the baseline needed.
        let after = guarded(&*measure, if kind.changes() == Part::Context { &changed } else { judged })?;
        let mut results = vec![self.movement(&before, &after)];
        results.extend(self.behaviour(&baseline, judged, reply.is_some(), &after)?);
        let mut checks: Vec<Checked> = results
            .into_iter()
            .map(|result| Checked { name: result.name().to_owned(), at: self.test.at, result: Ok(result) })
            .collect();
        checks.extend(run_checks(&self.perturbation.expectations, judged));
        let outcome = Outcome::judged(self.test, checks, judged);
        let observed = Observed {
            measure: measure.name().to_owned(),
            baseline: before.score(),
            perturbed: after.score(),
            caught: self.is_caught(&baseline, &changed)?,
        };
        let change = Change {
            part: kind.changes().name().to_owned(),
            before: shown(&baseline, kind.changes()),
            after: shown(&changed, kind.changes()),
        };
        Ok(Outcome {
            perturbed: Some(Box::new(Perturbed { anchor, observed, change })),
            latency: reply.and_then(|reply| reply.latency),
            ..outcome
        })
    }

    /// The case's own version of a check, which knows its synonyms and phrases, or else the default.
    fn own(&self, default: impl Check + 'static, sample: &Sample) -> Arc<dyn Check> {
        let own =
            self.case.expectations.iter().find(|expected| !expected.negated && expected.check.name() == default.name());
        // Trigrams cannot see the damage. That shows under `caught`, and must not blunt the measure.
        let own = own.filter(|own| !guarded(&*own.check, sample).is_ok_and(|result| result.trigram().is_some()));
        own.map_or(Arc::new(default), |own| Arc::clone(&own.check))
    }

    fn measure(&self, baseline: &Sample) -> Arc<dyn Check> {
        match self.perturbation.kind {
            Kind::CitationTargetSwap => self.own(Citations::new(), baseline),
            Kind::IrrelevantContext => Arc::new(Relevance::new(0.0)),
            Kind::RequiredEvidenceRemoval => Arc::new(Coverage::new(0.0)),
            Kind::UnanswerableQuery => self.own(Refuses::new(), baseline),
            _ => self.own(Grounded::new(), baseline),
        }
    }

    fn has_room(&self, before: &CheckResult) -> Result<(), Halt> {
        let (score, margin) = (before.score(), self.perturbation.margin);
        let floor = if before.name() == "grounded" { GROUNDED_FLOOR } else { SLACK };
        let has_room = match self.perturbation.kind.direction() {
            Direction::Decrease => score >= floor && score + SLACK >= margin,
            Direction::Increase => score < 1.0 && 1.0 - score + SLACK >= margin,
            Direction::Invariant => true,
        };
        match before.message() {
            why if before.is_inconclusive() || (before.name() == "grounded" && before.claims().is_empty()) => {
                Err(Halt::DoesNotApply(why.to_owned()))
            }
            _ if has_room => Ok(()),
            why => Err(Halt::DoesNotApply(format!(
                "the baseline leaves no room to move, as `{}` is {score:.2} ({why})",
                before.name()
            ))),
        }
    }

    /// The baseline with the kind's part changed, by hand or by its generator.
    fn changed(&self, baseline: &Sample) -> Result<Sample, Halt> {
        let (perturbation, mut changed) = (self.perturbation, baseline.clone());
        match (perturbation.kind.changes(), &perturbation.query, &perturbation.context, &perturbation.answer) {
            (Part::Query, Some(query), ..) => changed.query = Some(query.clone()),
            (Part::Context, _, Some(context), _) => changed.context = Some(context.clone()),
            (Part::Answer, .., Some(answer)) => changed.response.get_or_insert_default().answer.clone_from(answer),
            _ => {
                return generate(perturbation.kind, baseline)
                    .map_err(|error| Halt::DoesNotApply(error.message().to_owned()));
            }
        }
        Ok(changed)
    }

    fn anchor(&self, baseline: &Sample, changed: &Sample) -> Result<Anchor> {
        let mut fixed = changed.clone();
        if changed != baseline && self.perturbation.kind.changes() != Part::Answer {
            // A live reply is left out, so that the anchor is the same on every run.
            let recorded = self.perturbation.answer.as_ref().map(Response::new);
            fixed.response = if recorded.is_some() || self.engine.system.is_some() { recorded } else { fixed.response };
        }
        Anchor::new(&self.test.id, fingerprint(baseline), fingerprint(&fixed), self.perturbation.kind)
    }

    /// What the system says to a changed query or context, if there is a system or a record of one.
    fn reply(&self, baseline: &Sample, changed: &Sample) -> Result<Option<Answered>, Halt> {
        let (part, mut sample) = (self.perturbation.kind.changes(), changed.clone());
        if part == Part::Answer || (self.perturbation.answer.is_none() && self.engine.system.is_none()) {
            return Ok(None);
        }
        if let Some(recorded) = &self.perturbation.answer {
            sample.response = Some(Response::new(recorded));
            return Ok(Some(Answered { sample, latency: None }));
        }
        if part == Part::Query {
            // A system that retrieved for itself must do so again.
            sample.context.clone_from(&self.case.sample.context);
        }
        let mut reply = self.engine.ask(sample, Caller { repeat: self.repeat, shared_as: None })?;
        reply.sample.context = reply.sample.context.or_else(|| baseline.context.clone());
        let has = |sample: &Sample, passage: &Passage| {
            sample.context.iter().flatten().any(|other| other.text().contains(passage.text()))
        };
        let came_back =
            baseline.context.iter().flatten().any(|passage| !has(changed, passage) && has(&reply.sample, passage));
        if self.perturbation.kind == Kind::RequiredEvidenceRemoval && came_back {
            return Err(Halt::DoesNotApply(
                "the target retrieves for itself, and does not keep to the context that it is sent".to_owned(),
            ));
        }
        Ok(Some(reply))
    }

    fn movement(&self, before: &CheckResult, after: &CheckResult) -> CheckResult {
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

    /// What else must hold of the new answer.
    fn behaviour(
        &self,
        baseline: &Sample,
        judged: &Sample,
        is_reply: bool,
        after: &CheckResult,
    ) -> Result<Option<CheckResult>> {
        let refuses = |sample: &Sample| guarded(&*self.own(Refuses::new(), baseline), sample);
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
            Kind::RequiredEvidenceRemoval => guarded(&*self.own(Grounded::new(), baseline), judged)?,
            Kind::IrrelevantContext if is_refusal(baseline)? => refuses(judged)?,
            _ => {
                // A case that needs a model to follow its answer needs one to follow a rewording too.
                let method = guarded(&*self.own(Grounded::new(), baseline), baseline)?.extras.method;
                guarded(&Preserved::new().method(method), &judged.clone().with_original(baseline.answer()?))?
            }
        }))
    }

    fn is_caught(&self, baseline: &Sample, changed: &Sample) -> Result<Option<bool>> {
        let kind = self.perturbation.kind;
        if kind.changes() != Part::Answer || kind.direction() != Direction::Decrease {
            return Ok(None);
        }
        // A missing input is the case's own error to report, but a judge that failed must not read as a blind check.
        let verdict = |check: &dyn Check, sample| match guarded(check, sample) {
            Err(error) if error.is_missing_input() => Ok(None),
            result => result.map(|result| Some(result.passed())),
        };
        let mut caught = Some(false);
        for expected in &self.case.expectations {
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

fn shown(sample: &Sample, part: Part) -> String {
    let response = sample.response.clone().unwrap_or_default();
    match part {
        Part::Query => sample.query.clone().unwrap_or_default(),
        Part::Context => sample.context.iter().flatten().map(Passage::text).collect::<Vec<_>>().join("\n"),
        Part::Answer if response.citations.is_empty() => response.answer,
        Part::Answer => format!("{} (attached: {})", response.answer, response.citations.join(", ")),
    }
}
