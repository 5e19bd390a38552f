//! The system under test: a closure, a command or a service, live or from recordings.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{
    Memo, Recordings, command,
    recordings::{Callee, Label},
    reply,
};
use crate::{
    config::{Mode, TargetConfig, Transport},
    hash::digest,
    types::{Error, Request, Response, Result, Target},
};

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

pub(crate) struct TargetClient {
    /// An error is kept until a case needs the target, so that a replay needs no key and no feature.
    target: Result<Box<dyn Target>>,
    /// What tells this target's recordings from another's.
    identity: Value,
    mode: Mode,
    /// Whose recordings these are, even after the target's settings change: the settings file or the suite.
    name: String,
    recordings: Recordings,
    replies: Memo<Reply>,
}

impl TargetClient {
    pub fn new(
        target: Result<Box<dyn Target>>,
        identity: Value,
        name: String,
        mode: Mode,
        recordings: Recordings,
    ) -> Self {
        Self { target, identity, name, mode, recordings, replies: Memo::default() }
    }

    pub fn configured(config: &TargetConfig, name: String, mode: Mode, recordings: Recordings) -> Self {
        let target: Result<Box<dyn Target>> = match &config.transport {
            Transport::Command(argv) => {
                Ok(Box::new(command::Command { argv: argv.clone(), timeout: config.limits.timeout }))
            }
            #[cfg(feature = "http")]
            Transport::Http(service) => {
                super::http::Service::new(service, config.limits).map(|service| Box::new(service) as _)
            }
            #[cfg(not(feature = "http"))]
            Transport::Http(_) => Err(Error::lacks_feature("an `http` target", "http")),
        };
        Self::new(target, json!(config.transport), name, mode, recordings)
    }

    pub fn ask(&self, request: &Request, caller: Caller) -> Result<Reply> {
        let key = digest(json!({"target": self.identity, "request": request, "repeat": caller.repeat}));
        let recorded = |reply: &Value| {
            let response = reply::from_json(reply, &[])?;
            reply::validate(&response).map(|()| Reply { response, latency: None })
        };
        match (self.mode, caller.shared_as) {
            (Mode::Replay, _) => self.recordings.replay(Callee::Target, &key, recorded),
            (Mode::Live, None) => self.call(request),
            (Mode::Live, Some(name)) => self.replies.get(format!("{name}\n{key}"), || self.call(request)),
            // One key holds one reply, so every case with this request must be judged on that reply.
            (Mode::Record, _) => self.replies.get(key.clone(), || {
                let label = Label {
                    callee: Callee::Target,
                    owner: &self.name,
                    key: &key,
                    request: json!(request),
                    repeat: caller.repeat,
                };
                self.recordings
                    .record(label, recorded, || self.call(request).map(|reply| (json!(reply.response), reply)))
            }),
        }
    }

    pub fn prune(&self) -> Result<usize> {
        self.recordings.prune(Callee::Target, &self.name)
    }

    fn call(&self, request: &Request) -> Result<Reply> {
        let (target, started) = (self.target.as_ref().map_err(Error::clone)?, Instant::now());
        let response = catch_unwind(AssertUnwindSafe(|| target.answer(request)))
            .map_err(|panic| Error::from_panic("the target", &*panic))??;
        reply::validate(&response)?;
        Ok(Reply { response, latency: Some(started.elapsed()) })
    }
}
