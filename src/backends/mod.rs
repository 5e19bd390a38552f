//! Whatever is outside the process or too heavy for every build: targets, the judge and local models.

mod command;
mod dialogue;
#[cfg(feature = "http")]
mod http;
mod judge;
mod memo;
mod models;
mod non_answers;
mod process;
#[cfg(any(feature = "http", feature = "models"))]
mod proxy;
mod recordings;
mod reply;
mod target;

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock, OnceLock},
};

pub(crate) use dialogue::Dialogue;
use judge::JudgeClient;
pub(crate) use judge::{Question, Scale, Task, Usage};
use memo::Memo;
pub(crate) use models::{LocalModels, Models};
pub(crate) use recordings::Recordings;
use serde_json::Value;
pub(crate) use target::{Caller, Recorded, TargetClient};

use crate::{
    config::{ConfigFile, RunSettings, Settings},
    overrules::{Overrules, Purpose},
    types::{Error, Judge, Method, Result, Sample},
};

/// The local models, the judge and people's decisions, as one call of a check reaches them.
#[derive(Clone, Default)]
pub struct Backends {
    /// Those of the run. Outside a run, the settings file is read when a check first needs it.
    run: Option<Arc<Clients>>,
    /// Takes the place of the judge in the settings file.
    own_judge: Option<Arc<dyn Judge>>,
    /// Which of a case's repeats this is.
    repeat: usize,
    has_asked_judge: Arc<OnceLock<()>>,
    pub(crate) overrules: Arc<Overrules>,
    pub(crate) purpose: Purpose,
}

struct Clients {
    models: Models,
    method: Option<Method>,
    judge: JudgeClient,
    validates_leakage: bool,
}

thread_local! {
    /// Set while a user's check runs, so that the built-in checks that it calls reach the run's back ends.
    static ENCLOSING: RefCell<Option<Backends>> = const { RefCell::new(None) };
}

impl Backends {
    /// For a run. `owner` may prune the recordings of the judge and the model.
    pub(crate) fn new(
        settings: &Settings,
        config: &ConfigFile,
        owner: String,
        own_judge: Option<Arc<dyn Judge>>,
    ) -> Self {
        Self { run: Some(Arc::new(Clients::new(settings, config, owner))), own_judge, ..Self::default() }
    }

    /// For a check that is called through [`Check::check`](crate::Check::check).
    pub(crate) fn of(sample: &Sample) -> Self {
        let backends = ENCLOSING.with_borrow(Clone::clone).unwrap_or_default();
        Self { own_judge: sample.judge.clone().map(|judge| judge.0).or(backends.own_judge), ..backends }
    }

    /// Makes these the back ends of every check that `call` calls on this thread.
    pub(crate) fn enclose<T>(&self, call: impl FnOnce() -> T) -> T {
        struct Restore(Option<Backends>);
        impl Drop for Restore {
            fn drop(&mut self) {
                ENCLOSING.set(self.0.take());
            }
        }
        let _restore = Restore(ENCLOSING.replace(Some(self.clone())));
        call()
    }

    /// For one attempt at a case.
    pub(crate) fn for_repeat(&self, repeat: usize) -> Self {
        Self { repeat, has_asked_judge: Arc::default(), ..self.clone() }
    }

    pub(crate) fn for_purpose(&self, purpose: Purpose) -> Self {
        Self { purpose, ..self.clone() }
    }

    pub(crate) fn repeat(&self) -> usize {
        self.repeat
    }

    pub(crate) fn models(&self) -> Result<&Models> {
        Ok(&self.clients()?.models)
    }

    /// The method of a check that names none.
    pub(crate) fn method(&self) -> Result<Method> {
        // Outside a run, a check that needs no back end must not read the settings file.
        static OUTSIDE_RUN: LazyLock<Result<Option<Method>>> = LazyLock::new(Settings::method_from_environment);
        self.run.as_ref().map_or_else(|| OUTSIDE_RUN.clone(), |run| Ok(run.method)).map(Option::unwrap_or_default)
    }

    /// The judge's verdict on each item of the question, in order.
    pub(crate) fn ask_judge(&self, question: &Question) -> Result<Vec<Value>> {
        self.has_asked_judge.get_or_init(|| ());
        self.clients()?.judge.ask(question, self)
    }

    /// Sends the questions in batches, and keeps each verdict for the check that will ask for it.
    pub(crate) fn ask_judge_ahead(&self, questions: Vec<Question>) {
        if let Some(run) = &self.run {
            run.judge.ask_ahead(questions, self);
        }
    }

    /// Fails if asking the judge could only fail.
    pub(crate) fn ensure_judge(&self) -> Result<()> {
        self.clients()?.judge.ensure(self)
    }

    /// Whether a judge or a model may have left recordings.
    pub(crate) fn may_have_recorded(&self) -> bool {
        self.own_judge.is_some()
            || self.run.as_ref().is_some_and(|run| run.judge.is_configured() || run.models.has_recordings())
    }

    pub(crate) fn has_asked_judge(&self) -> bool {
        self.has_asked_judge.get().is_some()
    }

    /// Whether the run has `--validate-leakage`.
    pub(crate) fn validates_leakage(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.validates_leakage)
    }

    /// `None` if the run never needed the judge.
    pub(crate) fn judge_usage(&self) -> Option<Usage> {
        Some(*self.run.as_ref()?.judge.usage()).filter(|usage| *usage != Usage::default())
    }

    /// Removes the recordings of the judge and the model that the run did not use, and returns how many.
    pub(crate) fn prune(&self) -> Result<usize> {
        let clients = self.clients()?;
        Ok(clients.judge.prune(self.validates_leakage())? + clients.models.prune()?)
    }

    fn clients(&self) -> Result<&Clients> {
        static OUTSIDE_RUN: LazyLock<Result<Clients>> = LazyLock::new(|| {
            let settings = RunSettings::from_environment()?.common;
            settings.validate()?;
            Ok(Clients::new(&settings, &ConfigFile::open(settings.config.as_deref())?, "macros".to_owned()))
        });
        self.run.as_deref().map_or_else(|| OUTSIDE_RUN.as_ref().map_err(Error::clone), Ok)
    }
}

impl Clients {
    fn new(settings: &Settings, config: &ConfigFile, owner: String) -> Self {
        // What was recorded under `--method` is stale only to a run with the same flag.
        let asking = settings.method.filter(|method| method.uses_backends());
        let owner = asking.map_or(owner.clone(), |method| format!("{owner} --method {}", method.name()));
        Self {
            models: Models::new(&config.models, owner.clone(), settings, Recordings::new(config.recordings())),
            method: settings.method,
            judge: JudgeClient::new(config.judge.clone(), owner, settings.mode(), Recordings::new(config.recordings())),
            validates_leakage: settings.validate_leakage,
        }
    }
}

/// For the fuzzer.
pub(crate) fn read_in_every_way(text: &str) {
    let _ = reply::parse(text, &[]);
    #[cfg(feature = "http")]
    http::read_in_every_way(text);
}
