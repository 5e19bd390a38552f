//! The system under test: a closure, a command or a service, live or from recordings.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Mutex, PoisonError},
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
    /// Under `--record`, what the recording held before.
    replaces: Option<Box<Response>>,
}

/// What `--record` did, by test.
#[derive(Clone, Default)]
pub(crate) struct Recorded {
    pub new: usize,
    pub same: usize,
    pub changed: Vec<Changed>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Changed {
    pub test: String,
    pub before: String,
    pub after: String,
}

/// Whose call it is.
pub(crate) struct Caller<'a> {
    pub test: &'a str,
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
    recorded: Mutex<Recorded>,
}

impl TargetClient {
    pub fn new(
        target: Result<Box<dyn Target>>,
        identity: Value,
        name: String,
        mode: Mode,
        recordings: Recordings,
    ) -> Self {
        Self { target, identity, name, mode, recordings, replies: Memo::default(), recorded: Mutex::default() }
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
    pub fn ask(&self, request: &Request, Caller { test, repeat, shared_as, mut dialogue }: Caller) -> Result<Reply> {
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
        if let Some(dialogue) = dialogue {
            dialogue.add(request);
        }
        if self.mode == Mode::Record {
            self.note(test, &reply);
        }
        Ok(reply)
    }

    fn note(&self, test: &str, reply: &Reply) {
        let mut recorded = self.recorded.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(before) = reply.replaces.as_deref() else { return recorded.new += 1 };
        let after = &reply.response;
        // Where the text is the same, the rest is compared. Figures such as tokens are no change of what was said.
        let rest =
            |reply: &Response| json!([reply.tool_calls, reply.context, reply.citations, reply.refused]).to_string();
        let sides = [(before.answer.clone(), after.answer.clone()), (rest(before), rest(after))];
        match sides.into_iter().find(|(before, after)| before != after) {
            Some((before, after)) => recorded.changed.push(Changed { test: test.to_owned(), before, after }),
            None => recorded.same += 1,
        }
    }

    /// `None` unless the run records.
    pub fn recorded(&self) -> Option<Recorded> {
        let mut recorded = self.recorded.lock().unwrap_or_else(PoisonError::into_inner).clone();
        recorded.changed.sort();
        (self.mode == Mode::Record).then_some(recorded)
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
        let latency = Some(Duration::from_micros(started.elapsed().as_micros() as u64));
        Ok(Reply { response, latency, replaces: None })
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
        reply::validate(&response).map(|()| Self { response, latency, replaces: None })
    }

    /// Keeps the time of an `earlier` recording that is nearly the same, so that recording again changes no file.
    fn steadied(self, earlier: Option<Self>) -> Self {
        const JITTER: Duration = Duration::from_millis(50);
        let is_near = |(old, new): (Duration, Duration)| old.abs_diff(new) <= JITTER.max(old / 5);
        let is_same = |earlier: &Self| {
            earlier.response == self.response && earlier.latency.zip(self.latency).is_some_and(is_near)
        };
        let replaces = earlier.as_ref().map(|earlier| Box::new(earlier.response.clone()));
        Self { replaces, ..earlier.filter(is_same).unwrap_or(self) }
    }
}
