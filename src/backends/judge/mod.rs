//! Asks the judge: once for each question, again after a bad reply, and live or from recordings.

mod earlier;
mod prompt;
mod question;
mod verdicts;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use earlier::Earlier;
pub(crate) use question::{Question, Scale, Task};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Backends, Memo, Recordings,
    recordings::{Callee, Label},
    reply::excerpt,
};
use crate::{
    config::{CallLimits, JudgeConfig, Mode},
    hash::digest,
    types::{Error, Judge, Result, limits::LONGEST_TEXT},
};

/// A model that has answered badly this often after its first try will go on doing so.
const MOST_RETRIES: usize = 2;

/// How many items go in one call when questions are asked ahead.
const BATCH: usize = 25;

/// What a run asked of the judge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub calls: u64,
    pub prompt_tokens: u64,
    pub completion_tokens: u64,
    /// Questions that recordings answered.
    pub replayed: u64,
}

impl std::ops::Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            calls: self.calls.saturating_add(other.calls),
            prompt_tokens: self.prompt_tokens.saturating_add(other.prompt_tokens),
            completion_tokens: self.completion_tokens.saturating_add(other.completion_tokens),
            replayed: self.replayed.saturating_add(other.replayed),
        }
    }
}

pub(super) struct JudgeClient {
    config: Option<JudgeConfig>,
    /// Made at the first call, so that a replay needs no key and no feature.
    endpoint: OnceLock<Result<Arc<dyn Judge>>>,
    mode: Mode,
    /// Whose recordings these are.
    owner: String,
    recordings: Recordings,
    verdicts: Memo<Vec<Value>>,
    /// Read only once a replay misses.
    earlier: Memo<Arc<Earlier>>,
    usage: Mutex<Usage>,
}

impl JudgeClient {
    pub fn new(config: Option<JudgeConfig>, owner: String, mode: Mode, recordings: Recordings) -> Self {
        Self {
            config,
            endpoint: OnceLock::new(),
            mode,
            owner,
            recordings,
            verdicts: Memo::default(),
            earlier: Memo::default(),
            usage: Mutex::default(),
        }
    }

    pub fn is_configured(&self) -> bool {
        self.config.is_some()
    }

    /// Fails if `ask` could only fail.
    pub fn ensure(&self, backends: &Backends) -> Result<()> {
        if self.mode == Mode::Replay { self.identity(backends).map(drop) } else { self.judge(backends).map(drop) }
    }

    pub fn ask(&self, question: &Question, backends: &Backends) -> Result<Vec<Value>> {
        // Outside a run, two tests may well bring different judges of one name.
        if self.mode == Mode::Live && backends.run.is_none() && backends.own_judge.is_some() {
            return self.call(question, backends);
        }
        self.recall_or_call(question, backends, || self.call(question, backends))
    }

    /// Asks questions of one item each in batches, and keeps each verdict as if it had been asked for alone.
    pub fn ask_ahead(&self, mut questions: Vec<Question>, backends: &Backends) {
        let mut seen = std::collections::HashSet::new();
        questions.retain(|question| self.mode != Mode::Replay && seen.insert(prompt::data(question).to_string()));
        let alike = questions.chunk_by(|a, b| a.task.name == b.task.name && a.given == b.given);
        for batch in alike.flat_map(|questions| questions.chunks(BATCH)) {
            let items = batch.iter().flat_map(|question| question.items.clone()).collect();
            let verdicts = self.call(&Question { items, ..batch[0].clone() }, backends);
            for (index, question) in batch.iter().enumerate() {
                // An error is kept too, for the case that asks.
                let _ = self.recall_or_call(question, backends, || Ok(vec![verdicts.clone()?.swap_remove(index)]));
            }
        }
    }

    pub fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Verdicts on leaks are stale only to a run that asked for them.
    pub fn prune(&self, with_leakage: bool) -> Result<usize> {
        let owners = [self.owner.clone()].into_iter().chain(with_leakage.then(|| self.opt_in_owner()));
        owners.map(|owner| self.recordings.prune(Callee::Judge, &owner)).sum()
    }

    fn opt_in_owner(&self) -> String {
        format!("{} --validate-leakage", self.owner)
    }

    fn recall_or_call(
        &self,
        question: &Question,
        backends: &Backends,
        call: impl FnOnce() -> Result<Vec<Value>>,
    ) -> Result<Vec<Value>> {
        let (identity, repeat) = (self.identity(backends)?, backends.repeat);
        let key_of = |question: &Question| {
            let asked = prompt::prompt(question);
            digest(json!({"judge": identity, "prompt": [asked.system, asked.user], "repeat": repeat}))
        };
        let key = key_of(question);
        let recorded = |reply: &Value| {
            self.usage().replayed += 1;
            verdicts::recorded(reply, question).map_err(|why| Error::new(format!("the recording is damaged: {why}")))
        };
        self.verdicts.get(key.clone(), || match self.mode {
            Mode::Live => call(),
            Mode::Replay if let Some(verdicts) = self.replay_by_claim(&key, question, key_of) => verdicts,
            Mode::Replay => self.recordings.replay(Callee::Judge, &key, recorded),
            Mode::Record => {
                let owner = if question.task.is_opt_in { &self.opt_in_owner() } else { &self.owner };
                let request = json!({question.task.name: prompt::data(question)});
                let label = Label { callee: Callee::Judge, owner, key: &key, request, repeat };
                self.recordings
                    .record(label, recorded, || call().map(|all| (verdicts::written(all.clone(), question), all)))
            }
        })
    }

    fn replay_by_claim(
        &self,
        key: &str,
        question: &Question,
        key_of: impl Fn(&Question) -> String,
    ) -> Option<Result<Vec<Value>>> {
        if self.recordings.has(key) || question.task.is_opt_in {
            return None;
        }
        let earlier = self
            .earlier
            .get(question.task.name.to_owned(), || Ok(Arc::new(Earlier::read(&self.recordings, question.task))))
            .ok()?;
        // Asking for a recording by its key also keeps it from being pruned.
        let is_its_own = |name: &str, asked: &Question| {
            Some(key_of(asked)).is_some_and(|key| key.starts_with(name) && self.recordings.has(&key))
        };
        earlier.verdicts(question, is_its_own).inspect(|_| self.usage().replayed += 1)
    }

    fn call(&self, question: &Question, backends: &Backends) -> Result<Vec<Value>> {
        let judge = self.judge(backends)?;
        let retries =
            self.config.as_ref().map_or_else(CallLimits::default, |config| config.limits).retries.min(MOST_RETRIES);
        let (mut prompt, mut fault) = (prompt::prompt(question), String::new());
        for _ in 0..=retries {
            self.usage().calls += 1;
            let reply = catch_unwind(AssertUnwindSafe(|| judge.reply(&prompt)))
                .map_err(|panic| Error::from_panic("the judge", &*panic))??;
            let mut usage = self.usage();
            *usage = *usage
                + Usage {
                    calls: reply.further_calls,
                    prompt_tokens: reply.prompt_tokens,
                    completion_tokens: reply.completion_tokens,
                    replayed: 0,
                };
            drop(usage);
            let read = reply.text.and_then(|text| match text.len() {
                0..=LONGEST_TEXT => verdicts::read(&text, question).map_err(|why| format!("{why}: {}", excerpt(&text))),
                _ => Err(format!("it is longer than {} MiB", LONGEST_TEXT >> 20)),
            });
            match read {
                Ok(verdicts) => return Ok(verdicts),
                Err(why) => fault = why,
            }
            // At temperature 0 the same prompt would get the same reply.
            prompt.system += "\nYour last reply could not be read. Keep exactly to this form.";
        }
        let attempts = crate::text::counted(retries + 1, "attempt");
        Err(Error::new(format!("the judge gave no usable reply in {attempts}; {}", fault.trim_end_matches(": ")))
            .with_help(
                "if it was cut off, raise `max_completion_tokens` under `parameters`, which some servers call `max_tokens`; if it is misshapen, use a stronger model",
            ))
    }

    fn identity(&self, backends: &Backends) -> Result<Value> {
        backends.own_judge.as_ref().map_or_else(|| Ok(json!(self.configured()?)), |judge| Ok(json!(judge.name())))
    }

    fn judge(&self, backends: &Backends) -> Result<Arc<dyn Judge>> {
        backends
            .own_judge
            .clone()
            .map_or_else(|| self.endpoint.get_or_init(|| endpoint(self.configured()?)).clone(), Ok)
    }

    fn configured(&self) -> Result<&JudgeConfig> {
        self.config.as_ref().ok_or_else(|| {
            Error::new("no judge is configured").with_help(
                "add `judge: {url: …, model: …, api_key_env: …}` to groundcheck.yaml, which needs the feature `http`",
            )
        })
    }
}

#[cfg(feature = "http")]
fn endpoint(config: &JudgeConfig) -> Result<Arc<dyn Judge>> {
    Ok(Arc::new(super::http::Chat::new(config)?))
}

#[cfg(not(feature = "http"))]
fn endpoint(_: &JudgeConfig) -> Result<Arc<dyn Judge>> {
    Err(Error::lacks_feature("the judge", "http"))
}
