//! The system under test: a closure, a command or a service, live or from recordings.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{
    Dialogue, Memo, Recordings, command,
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
    /// `None` from a recording that has no time.
    pub latency: Option<Duration>,
}

/// Whose call it is.
pub(crate) struct Caller<'a> {
    pub repeat: usize,
    /// Calls with the same request under this name get one reply, as a case and its perturbations must.
    pub shared_as: Option<&'a str>,
    pub dialogue: Option<&'a mut Dialogue>,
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

    /// `request` has no conversation id yet, since that is no part of a recording's key.
    pub fn ask(&self, request: &Request, Caller { repeat, shared_as, mut dialogue }: Caller) -> Result<Reply> {
        let key = digest(json!({"target": self.identity, "request": request, "repeat": repeat}));
        let mut call = || self.call(request, dialogue.as_deref_mut());
        let reply = match (self.mode, shared_as) {
            (Mode::Replay, _) => self.recordings.replay(Callee::Target, &key, Reply::recorded),
            (Mode::Live, None) => call(),
            (Mode::Live, Some(name)) => self.replies.get(format!("{name}\n{key}"), call),
            // One key holds one reply, so every case with this request must be judged on that reply.
            (Mode::Record, _) => self.replies.get(key.clone(), || {
                let label =
                    Label { callee: Callee::Target, owner: &self.name, key: &key, request: json!(request), repeat };
                self.recordings.record(label, Reply::recorded, || {
                    let reply = call()?.steadied(self.recordings.replay(Callee::Target, &key, Reply::recorded).ok());
                    Ok((reply.recording(), reply))
                })
            }),
        }?;
        dialogue.into_iter().for_each(|dialogue| dialogue.add(request));
        Ok(reply)
    }

    pub fn prune(&self) -> Result<usize> {
        self.recordings.prune(Callee::Target, &self.name)
    }

    fn call(&self, request: &Request, dialogue: Option<&mut Dialogue>) -> Result<Reply> {
        let target = self.target.as_ref().map_err(Error::clone)?;
        let send = |request: &Request| {
            let response = catch_unwind(AssertUnwindSafe(|| target.answer(request)))
                .map_err(|panic| Error::from_panic("the target", &*panic))??;
            reply::validate(&response).map(|()| response)
        };
        let in_dialogue = dialogue.map(|dialogue| dialogue.lead_up_to(request, send)).transpose()?;
        let started = Instant::now();
        let response = send(in_dialogue.as_ref().unwrap_or(request))?;
        Ok(Reply { response, latency: Some(Duration::from_micros(started.elapsed().as_micros() as u64)) })
    }
}

impl Reply {
    fn recording(&self) -> Value {
        let mut recording = json!(self.response);
        recording["latency_ms"] = json!(self.latency.map(|latency| latency.as_micros() as f64 / 1e3));
        recording
    }

    fn recorded(recording: &Value) -> Result<Self> {
        let mut response = reply::from_json(recording, &[])?;
        response.tool_calls_fault = recording["tool_calls_fault"].as_str().map(String::from);
        let latency = recording["latency_ms"].as_f64().map(|time| Duration::from_micros((time * 1e3).round() as u64));
        reply::validate(&response).map(|()| Self { response, latency })
    }

    /// Keeps the time of an `earlier` recording that is nearly the same, so that recording again changes no file.
    fn steadied(self, earlier: Option<Self>) -> Self {
        const JITTER: Duration = Duration::from_millis(50);
        let is_near = |(old, new): (Duration, Duration)| old.abs_diff(new) <= JITTER.max(old / 5);
        let is_same = |earlier: &Self| {
            earlier.response == self.response && earlier.latency.zip(self.latency).is_some_and(is_near)
        };
        earlier.filter(is_same).unwrap_or(self)
    }
}
