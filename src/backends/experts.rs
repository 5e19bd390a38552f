//! The local models and the judge, as checks see them.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

use super::{Models, Recordings, Usage, judge::Bench};
use crate::{
    checks::LEAKAGE,
    config::{ConfigFile, Settings},
    model::{Consultant, Entailment, Error, Experts, Question, Result},
};

/// How many queries go to the judge in one call.
const LEAKAGE_BATCH: usize = 25;

pub(crate) struct Panel {
    models: Models,
    bench: Bench,
    validates_leakage: bool,
}

impl Panel {
    /// `owner` may prune the judge's recordings.
    pub fn new(settings: &Settings, config: &ConfigFile, owner: String) -> Self {
        Self {
            models: Models::new(&config.models),
            bench: Bench::new(config.judge.clone(), owner, settings.mode(), Recordings::new(config.recordings())),
            validates_leakage: settings.validate_leakage,
        }
    }

    pub fn has_judge(&self) -> bool {
        self.bench.is_configured()
    }

    /// `None` if the judge was never needed.
    pub fn usage(&self) -> Option<Usage> {
        Some(*self.bench.usage()).filter(|usage| *usage != Usage::default())
    }

    pub fn prune(&self) -> Result<usize> {
        self.bench.prune(self.validates_leakage)
    }

    /// Asks in batches what the rehearsal heard asked one by one.
    pub fn ask_ahead(&self, rehearsal: &Rehearsal, asker: &Consultant) {
        let mut queries = std::mem::take(&mut *rehearsal.queries.lock().unwrap_or_else(PoisonError::into_inner));
        let mut seen = std::collections::HashSet::new();
        queries.retain(|query| seen.insert(query.to_string()));
        for items in queries.chunks(LEAKAGE_BATCH) {
            self.bench
                .ask_together(&Question { task: &LEAKAGE, given: serde_json::json!({}), items: items.to_vec() }, asker);
        }
    }
}

impl Experts for Panel {
    fn embed(&self, text: &str) -> Result<Arc<[f32]>> {
        self.models.embed(text)
    }

    fn entail(&self, premise: &str, hypothesis: &str) -> Result<Entailment> {
        self.models.entail(premise, hypothesis)
    }

    fn ask(&self, question: &Question, asker: &Consultant) -> Result<Vec<Value>> {
        self.bench.ask(question, asker)
    }

    fn ensure_entailment(&self) -> Result<()> {
        self.models.ensure_entailment()
    }

    fn ensure_judge(&self, asker: &Consultant) -> Result<()> {
        self.bench.ensure(asker)
    }

    fn validates_leakage(&self) -> bool {
        self.validates_leakage
    }
}

/// Stands in for the experts where a case is only being tried out. It answers nothing, and notes the queries on leaks.
#[derive(Default)]
pub(crate) struct Rehearsal {
    queries: Mutex<Vec<Value>>,
}

fn absent<T>() -> Result<T> {
    Err(Error::new("nothing is consulted in a rehearsal"))
}

impl Experts for Rehearsal {
    fn embed(&self, _: &str) -> Result<Arc<[f32]>> {
        absent()
    }

    fn entail(&self, _: &str, _: &str) -> Result<Entailment> {
        absent()
    }

    fn ask(&self, question: &Question, _: &Consultant) -> Result<Vec<Value>> {
        if question.task.name == LEAKAGE.name {
            self.queries.lock().unwrap_or_else(PoisonError::into_inner).extend_from_slice(&question.items);
        }
        absent()
    }

    fn ensure_entailment(&self) -> Result<()> {
        absent()
    }

    fn ensure_judge(&self, _: &Consultant) -> Result<()> {
        absent()
    }

    fn validates_leakage(&self) -> bool {
        true
    }
}
