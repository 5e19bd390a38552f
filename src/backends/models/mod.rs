//! The local models, and the recordings that stand in for the entailment model.

#[cfg(feature = "models")]
mod local;
#[cfg(not(feature = "models"))]
#[path = "absent.rs"]
mod local;
mod location;

use std::sync::OnceLock;

pub(crate) use local::LocalModels;
use location::Location;
use serde_json::{Value, json};

use super::{
    Memo, Recordings,
    recordings::{Callee, Label},
};
use crate::{
    config::{Mode, ModelsConfig, Settings},
    hash::digest,
    types::{Error, Method, Result},
};

const EMBEDDING: &str = "embedding";
const ENTAILMENT: &str = "entailment";

pub(crate) struct Models {
    pub local: LocalModels,
    /// The entailment model's name, which keys its recordings.
    name: Result<String>,
    mode: Mode,
    is_runs_method: bool,
    /// Whose recordings these are.
    owner: String,
    recordings: Recordings,
    recorded: Memo<Value>,
    has_recordings: OnceLock<bool>,
}

impl Models {
    pub(super) fn new(config: &ModelsConfig, owner: String, settings: &Settings, recordings: Recordings) -> Self {
        let entailment = Location::of(ENTAILMENT, config.entailment.as_ref());
        Self {
            name: entailment.clone().map(|location| location.name()),
            local: LocalModels::new(Location::of(EMBEDDING, config.embedding.as_ref()), entailment),
            mode: settings.mode(),
            is_runs_method: settings.method == Some(Method::Model),
            owner,
            recordings,
            recorded: Memo::default(),
            has_recordings: OnceLock::new(),
        }
    }

    /// Fails if `verdicts` could only fail.
    pub fn ensure_entailment(&self) -> Result<()> {
        if self.mode == Mode::Replay { self.name.clone().map(drop) } else { self.local.tuning().map(drop) }
    }

    /// The verdicts on `request`, from a recording or from `work_out`. `parse` checks them either way.
    pub fn verdicts<T>(
        &self,
        request: impl FnOnce() -> Value,
        parse: impl Fn(&Value) -> Result<T>,
        work_out: impl FnOnce() -> Result<Value>,
    ) -> Result<T> {
        if self.mode == Mode::Live {
            return parse(&work_out()?);
        }
        let (name, request) = (self.name.as_ref().map_err(Error::clone)?, request());
        let key = digest(json!({"model": name, "request": request}));
        if self.mode == Mode::Record {
            let label = Label { callee: Callee::Model, owner: &self.owner, key: &key, request, repeat: 0 };
            let call = || work_out().map(|reply| (reply.clone(), reply));
            return parse(
                &self.recorded.get(key.clone(), || self.recordings.record(label, |reply| Ok(reply.clone()), call))?,
            );
        }
        // A suite that has recorded only its target and its judge runs the model itself.
        if cfg!(feature = "models") && !self.is_runs_method && !self.recordings.has(&key) && !self.has_recordings() {
            return parse(&work_out()?);
        }
        self.recordings.replay(Callee::Model, &key, parse)
    }

    pub(super) fn has_recordings(&self) -> bool {
        *self.has_recordings.get_or_init(|| self.recordings.has_any(Callee::Model))
    }

    pub(super) fn prune(&self) -> Result<usize> {
        self.recordings.prune(Callee::Model, &self.owner)
    }
}
