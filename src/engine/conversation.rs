//! Runs the turns of a conversation in order, each with the ones before it as its history.

use super::{Checked, Engine, Exchange, Outcome, Status, run_checks};
use crate::{
    backends::{Backends, Caller, Dialogue},
    case::{Case, Test, Turn},
    types::{Result, Sample},
};

pub(super) struct Conversation<'a> {
    engine: &'a Engine,
    test: &'a Test,
    case: &'a Case,
    repeat: usize,
    pub dialogue: Dialogue,
    /// The last turn that was taken, with its answer.
    latest: Option<Sample>,
}

impl<'a> Conversation<'a> {
    pub fn new(engine: &'a Engine, test: &'a Test, case: &'a Case, repeat: usize) -> Self {
        Self { engine, test, case, repeat, dialogue: Dialogue::new(), latest: None }
    }

    /// The next turn, answered by the target unless it is stored.
    pub fn take(&mut self, turn: &Turn) -> Result<&Sample> {
        let mut sample = match &self.latest {
            Some(latest) => turn.sample.clone().after(latest),
            None => turn.sample.clone(),
        };
        if self.engine.target.is_some() && !turn.is_stored() {
            let shared_as = self.case.shared_as.as_deref();
            sample = self.engine.ask(
                sample,
                Caller { test: &self.test.id, repeat: self.repeat, shared_as, dialogue: Some(&mut self.dialogue) },
            )?;
        }
        Ok(self.latest.insert(sample))
    }
}

impl Engine {
    /// A turn that fails is noted and the next is taken. An error ends the conversation.
    pub(super) fn run_conversation(&self, test: &Test, case: &Case, backends: &Backends) -> Outcome {
        let mut conversation = Conversation::new(self, test, case, backends.repeat());
        let (mut checks, mut turns, mut latencies, mut usage) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut error = None;
        for (turn, number) in case.turns().zip(1..) {
            let taken = conversation.take(turn);
            let answered = taken.as_ref().ok().copied();
            let mut inputs = self.inputs(answered.unwrap_or(&turn.sample));
            // The exchange has the query, and the turns before it are there already.
            if let Some(inputs) = &mut inputs {
                inputs.query = None;
                inputs.history.retain(|_| number == 1);
            }
            turns.push(Exchange::of(turn, answered, inputs));
            let sample = match taken {
                Ok(sample) => sample,
                Err(cause) => {
                    error = Some(cause.at(turn.at));
                    break;
                }
            };
            latencies.extend(sample.agent().latency);
            usage.push(sample.agent().usage);
            let own = run_checks(&turn.expectations, sample, backends);
            let has_error = own.iter().any(|check| check.result.is_err());
            checks.extend(own.into_iter().map(|check| Checked { turn: Some(number), ..check }));
            if has_error {
                break;
            }
        }
        let judged = Outcome::judged(test, checks, &Sample::default());
        Outcome {
            status: if error.is_some() { Status::Errored } else { judged.status },
            error,
            answer: turns.last().and_then(|turn| turn.answer.clone()),
            turns,
            is_live: self.calls_target(test, case),
            latency: super::mean(latencies),
            usage: usage.into_iter().sum(),
            ..judged
        }
    }
}
