//! Runs one perturbation: changes the case, and sees whether the measure moves and the system holds up.

use serde::{Deserialize, Serialize};

use super::{Checked, Engine, Outcome, conversation::Conversation, run_checks};
use crate::{
    backends::{Backends, Caller, Dialogue},
    case::{Case, Perturbation, Test},
    checks::CheckResult,
    perturb::{Anchor, Measures, fingerprint, generate},
    types::{Error, Part, Passage, PerturbationKind as Kind, Response, Result, Sample},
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
enum NoVerdict {
    DoesNotApply(String),
    Failed(Error),
}

impl From<Error> for NoVerdict {
    fn from(error: Error) -> Self {
        if error.is_missing_input() { Self::DoesNotApply(error.message().to_owned()) } else { Self::Failed(error) }
    }
}

impl Engine {
    pub(super) fn run_perturbation(
        &self,
        test: &Test,
        case: &Case,
        perturbation: &Perturbation,
        backends: &Backends,
    ) -> Outcome {
        match (Trial { engine: self, test, case, perturbation, backends }).run() {
            Ok(outcome) => outcome,
            Err(NoVerdict::DoesNotApply(reason)) if perturbation.optional => {
                Outcome { is_inapplicable: true, ..Outcome::skipped(test, &format!("does not apply: {reason}")) }
            }
            Err(NoVerdict::DoesNotApply(reason)) => {
                let error = Error::new(format!("`{}` does not apply: {reason}", perturbation.kind.name()));
                Outcome::errored(test, error.with_help("mend the case, write the change by hand, or remove this kind"))
            }
            Err(NoVerdict::Failed(error)) => Outcome::errored(test, error),
        }
    }

    /// Whether the perturbation is known not to apply to a stored answer, without a model or the judge.
    pub(super) fn cannot_apply(&self, test: &Test, case: &Case, perturbation: &Perturbation) -> bool {
        let trial = Trial { engine: self, test, case, perturbation, backends: &self.backends };
        let measures = trial.measures();
        if measures.method_of(&*measures.check()).uses_backends() {
            return trial.lacks_target();
        }
        matches!(trial.prepare(), Err(NoVerdict::DoesNotApply(_)))
    }
}

struct Trial<'a> {
    engine: &'a Engine,
    test: &'a Test,
    case: &'a Case,
    perturbation: &'a Perturbation,
    backends: &'a Backends,
}

/// A perturbation that applies, before the changed case is judged.
struct Prepared {
    baseline: Sample,
    /// Of a conversation, a second one up to its last turn.
    dialogue: Option<Dialogue>,
    before: CheckResult,
    changed: Sample,
    anchor: Anchor,
}

impl Trial<'_> {
    fn measures(&self) -> Measures<'_> {
        Measures { case: self.case, perturbation: self.perturbation, backends: self.backends }
    }

    fn lacks_target(&self) -> bool {
        self.perturbation.kind.changes() == Part::Query
            && self.perturbation.answer.is_none()
            && self.engine.target.is_none()
    }

    fn prepare(&self) -> Result<Prepared, NoVerdict> {
        if self.lacks_target() {
            return Err(NoVerdict::DoesNotApply("a changed query needs a target, or a recorded `answer`".to_owned()));
        }
        let (measures, (baseline, dialogue)) = (self.measures(), self.baseline()?);
        let before = measures.measure(&baseline)?;
        let changed = self.changed(&baseline)?;
        let anchor = self.anchor(&baseline, &changed)?;
        match measures.obstacle(&before) {
            Some(why) => Err(NoVerdict::DoesNotApply(why)),
            None => Ok(Prepared { baseline, dialogue, before, changed, anchor }),
        }
    }

    /// The last turn, with its answer.
    fn baseline(&self) -> Result<(Sample, Option<Dialogue>)> {
        let Some(earlier) = &self.case.earlier else {
            return Ok((self.engine.answered(self.test, self.case, self.backends.repeat())?, None));
        };
        let mut conversation = Conversation::new(self.engine, self.test, self.case, self.backends.repeat());
        earlier.iter().try_for_each(|turn| conversation.take(turn).map(drop))?;
        let dialogue = conversation.dialogue.restarted();
        Ok((conversation.take(&self.case.last)?.clone(), Some(dialogue)))
    }

    fn run(&self) -> Result<Outcome, NoVerdict> {
        let Prepared { baseline, dialogue, before, changed, anchor } = self.prepare()?;
        let (kind, measures) = (self.perturbation.kind, self.measures());
        let measure = measures.check();
        let reply = self.reply(&baseline, &changed, dialogue)?;
        let judged = reply.as_ref().unwrap_or(&changed);
        // A changed context is measured as it was sent, against the answer that the baseline needed.
        let after = measures.measure(if kind.changes() == Part::Context { &changed } else { judged })?;
        let mut results = vec![measures.movement(&before, &after)];
        results.extend(measures.behaviour(&baseline, judged, reply.is_some(), &after)?);
        let mut checks: Vec<Checked> = results
            .into_iter()
            .map(|result| Checked { name: result.name().to_owned(), at: self.test.at, turn: None, result: Ok(result) })
            .collect();
        checks.extend(run_checks(&self.perturbation.expectations, judged, self.backends));
        let mut outcome = self.engine.judged(self.test, checks, judged);
        if reply.is_some() && self.perturbation.answer.is_none() {
            outcome = outcome.with_figures_of(judged);
        }
        let observed = Observed {
            measure: measure.name().to_owned(),
            baseline: before.score(),
            perturbed: after.score(),
            caught: measures.is_caught(&baseline, &changed)?,
        };
        let change = Change {
            part: kind.changes().name().to_owned(),
            before: shown(&baseline, kind.changes()),
            after: shown(&changed, kind.changes()),
        };
        Ok(Outcome { perturbed: Some(Box::new(Perturbed { anchor, observed, change })), ..outcome })
    }

    /// The baseline with the kind's part changed, by hand or by its generator.
    fn changed(&self, baseline: &Sample) -> Result<Sample, NoVerdict> {
        let (perturbation, mut changed) = (self.perturbation, baseline.clone());
        match (perturbation.kind.changes(), &perturbation.query, &perturbation.context, &perturbation.answer) {
            (Part::Query, Some(query), ..) => changed.query = Some(query.clone()),
            (Part::Context, _, Some(context), _) => changed.context = Some(context.clone()),
            (Part::Answer, .., Some(answer)) => changed.response.get_or_insert_default().answer.clone_from(answer),
            _ => {
                return generate(perturbation.kind, baseline)
                    .map_err(|error| NoVerdict::DoesNotApply(error.message().to_owned()));
            }
        }
        Ok(changed)
    }

    fn anchor(&self, baseline: &Sample, changed: &Sample) -> Result<Anchor> {
        let mut fixed = changed.clone();
        if changed != baseline && self.perturbation.kind.changes() != Part::Answer {
            // A live reply is left out, so that the anchor is the same on every run.
            let recorded = self.perturbation.answer.as_ref().map(Response::new);
            fixed.response = if recorded.is_some() || self.engine.target.is_some() { recorded } else { fixed.response };
        }
        Anchor::new(&self.test.id, fingerprint(baseline), fingerprint(&fixed), self.perturbation.kind)
    }

    /// What the system says to a changed query or context, if there is a system or a record of one.
    fn reply(
        &self,
        baseline: &Sample,
        changed: &Sample,
        mut dialogue: Option<Dialogue>,
    ) -> Result<Option<Sample>, NoVerdict> {
        let (part, mut sample) = (self.perturbation.kind.changes(), changed.clone());
        if part == Part::Answer || (self.perturbation.answer.is_none() && self.engine.target.is_none()) {
            return Ok(None);
        }
        if let Some(recorded) = &self.perturbation.answer {
            sample.response = Some(Response::new(recorded));
            return Ok(Some(sample));
        }
        if part == Part::Query {
            // A system that retrieved for itself must do so again.
            sample.context.clone_from(&self.case.last.sample.context);
        }
        let mut reply = self.engine.ask(
            sample,
            Caller {
                test: &self.test.id,
                repeat: self.backends.repeat(),
                shared_as: None,
                dialogue: dialogue.as_mut(),
            },
        )?;
        reply.context = reply.context.or_else(|| baseline.context.clone());
        let has = |sample: &Sample, passage: &Passage| {
            sample.context.iter().flatten().any(|other| other.text().contains(passage.text()))
        };
        let came_back = baseline.context.iter().flatten().any(|passage| !has(changed, passage) && has(&reply, passage));
        if self.perturbation.kind == Kind::RequiredEvidenceRemoval && came_back {
            return Err(NoVerdict::DoesNotApply(
                "the target retrieves for itself, and does not keep to the context that it is sent".to_owned(),
            ));
        }
        Ok(Some(reply))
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
