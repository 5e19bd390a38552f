//! The system under test: a closure, a command or a service, live or from recordings.

mod command;
#[cfg(feature = "http")]
mod http;
mod process;
mod recordings;
mod reply;

use std::{
    collections::HashMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, OnceLock, PoisonError},
    time::{Duration, Instant},
};

pub(crate) use recordings::Recordings;
use serde_json::{Value, json};

use crate::{
    config::{Mode, TargetConfig, Transport},
    model::{Error, Request, Response, Result, Target},
    perturb::digest,
};

/// The most that a target may reply.
const LONGEST_REPLY: usize = 16 << 20;

#[derive(Clone)]
pub(crate) struct Reply {
    pub response: Response,
    /// `None` from a recording.
    pub latency: Option<Duration>,
}

/// Whose call it is.
#[derive(Clone, Copy)]
pub(crate) struct Caller<'a> {
    pub repeat: usize,
    /// Calls with the same request under this name get one reply, as a case and its perturbations must.
    pub shared_as: Option<&'a str>,
}

pub(crate) struct System {
    /// An error is kept until a case needs the target, so that a replay needs no key and no feature.
    target: Result<Box<dyn Target>>,
    /// What tells this target's recordings from another's.
    identity: Value,
    mode: Mode,
    /// Whose recordings these are, even after the target's settings change: the settings file or the suite.
    name: String,
    recordings: Recordings,
    replies: Mutex<HashMap<String, Arc<OnceLock<Result<Reply>>>>>,
}

impl System {
    pub fn new(
        target: Result<Box<dyn Target>>,
        identity: Value,
        name: String,
        mode: Mode,
        recordings: Recordings,
    ) -> Self {
        Self { target, identity, name, mode, recordings, replies: Mutex::default() }
    }

    pub fn configured(config: &TargetConfig, name: String, mode: Mode, recordings: Recordings) -> Self {
        let target: Result<Box<dyn Target>> = match &config.transport {
            Transport::Command(argv) => Ok(Box::new(command::Command { argv: argv.clone(), timeout: config.timeout })),
            #[cfg(feature = "http")]
            Transport::Http(service) => http::Service::new(service, config).map(|service| Box::new(service) as _),
            #[cfg(not(feature = "http"))]
            Transport::Http(_) => Err(Error::new("an `http` target needs the feature `http`, which this build lacks")
                .with_help("build groundcheck with `--features http`")),
        };
        Self::new(target, json!(config.transport), name, mode, recordings)
    }

    pub fn ask(&self, request: &Request, caller: Caller) -> Result<Reply> {
        let key = digest(json!({"target": self.identity, "request": request, "repeat": caller.repeat}));
        let name = match (self.mode, caller.shared_as) {
            (Mode::Replay, _) => return Ok(Reply { response: self.recordings.replay(&key)?, latency: None }),
            (Mode::Live, None) => return self.call(request),
            (Mode::Live, Some(name)) => format!("{name}\n{key}"),
            // One key holds one reply, so every case with this request must be judged on that reply.
            (Mode::Record, _) => key.clone(),
        };
        let slot = Arc::clone(self.replies.lock().unwrap_or_else(PoisonError::into_inner).entry(name).or_default());
        let reply = slot.get_or_init(|| match self.mode {
            Mode::Record => self.recordings.record(&key, &self.name, request, caller.repeat, || self.call(request)),
            _ => self.call(request),
        });
        reply.clone()
    }

    pub fn prune(&self) -> Result<usize> {
        self.recordings.prune(&self.name)
    }

    fn call(&self, request: &Request) -> Result<Reply> {
        let (target, started) = (self.target.as_ref().map_err(Error::clone)?, Instant::now());
        let response = catch_unwind(AssertUnwindSafe(|| target.answer(request)))
            .map_err(|panic| Error::from_panic("the target", &*panic))??;
        reply::validate(&response)?;
        Ok(Reply { response, latency: Some(started.elapsed()) })
    }
}
