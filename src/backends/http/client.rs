//! POSTs JSON, with a timeout and bounded retries.

use std::time::Duration;

use serde_json::Value;
use ureq::{
    Agent,
    tls::{RootCerts, TlsConfig},
};

use super::{
    retry::{self, Refusal},
    secrets::Secrets,
    stream,
};
use crate::{
    backends::{
        proxy,
        reply::{self, excerpt},
    },
    config::{CallLimits, url_fault},
    types::{Error, Result, limits::LONGEST_TEXT},
};

pub(super) struct Client {
    /// "the target" or "the judge".
    who: &'static str,
    agent: Agent,
    url: String,
    headers: Vec<(String, String)>,
    timeout: Duration,
    retries: usize,
    secrets: Secrets,
}

pub(super) struct Answer {
    /// It is made of server-sent events.
    pub is_stream: bool,
    /// Its length or its chunks showed it to be whole, and it did not merely end with the connection.
    pub is_framed: bool,
    pub body: String,
}

/// Why an attempt brought no answer.
struct Failure {
    what: String,
    /// The start of the body, if one came.
    said: String,
    is_transient: bool,
    asked_pause: Option<Duration>,
}

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A server that asks for more than this will not be back within the run.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// Without the second, a server is free to compress its reply.
const USUAL_HEADERS: [(&str, &str); 2] = [("content-type", "application/json"), ("accept-encoding", "identity")];

impl Failure {
    fn lasting(what: String, said: String) -> Self {
        Self { what, said, is_transient: false, asked_pause: None }
    }
}

impl Client {
    pub fn new(
        who: &'static str,
        written_url: &str,
        headers: &[(String, String)],
        CallLimits { timeout, retries }: CallLimits,
    ) -> Result<Self> {
        let mut secrets = Secrets::default();
        let url = secrets.expand(written_url)?;
        if let Some(fault) = url_fault(&url) {
            return Err(Error::new(format!("{who}'s `url`, {written_url}, {fault}")));
        }
        let mut headers = headers
            .iter()
            .map(|(name, value)| Ok((name.clone(), secrets.expand(value)?)))
            .collect::<Result<Vec<_>>>()?;
        for (name, value) in USUAL_HEADERS {
            if !headers.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
                headers.push((name.to_owned(), value.to_owned()));
            }
        }
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
        // A redirect would carry the headers to a host that the user did not name.
        let config = Agent::config_builder()
            .timeout_global(Some(timeout))
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(proxy::for_url(&url)?)
            .tls_config(tls);
        Ok(Self { who, agent: config.build().into(), url, headers, timeout, retries, secrets })
    }

    /// Makes the URL's path end in `ending`, unless it does.
    pub fn with_path_ending(self, ending: &str) -> Self {
        let (path, query) = self.url.split_at(self.url.find('?').unwrap_or(self.url.len()));
        let url = format!("{}{ending}{query}", path.trim_end_matches('/').trim_end_matches(ending));
        Self { url, ..self }
    }

    /// A successful reply, with no secret in it.
    pub fn post(&self, body: &Value) -> Result<Answer> {
        let (body, mut attempts, mut earlier) = (body.to_string(), 1, None);
        loop {
            let Failure { what, said, is_transient, asked_pause } = match self.attempt(&body) {
                Ok(answer) => return Ok(answer),
                Err(failure) => failure,
            };
            // Workers that were refused together must not all come back together.
            let doubled = (FIRST_PAUSE * (1 << (attempts - 1))).min(LONGEST_PAUSE);
            let pause = asked_pause.unwrap_or(doubled.mul_f64(1.0 - fastrand::f64() / 4.0));
            let note = if !is_transient {
                earlier.map(|earlier| format!(", after {earlier}")).unwrap_or_default()
            } else if pause > LONGEST_PAUSE {
                format!(" and asks to wait {} s", pause.as_secs())
            } else if attempts > self.retries {
                format!(" on attempt {attempts}")
            } else {
                std::thread::sleep(pause);
                (attempts, earlier) = (attempts + 1, Some(what));
                continue;
            };
            return Err(Error::new(format!("{what}{note}: {said}").trim_end_matches(": ")));
        }
    }

    pub fn redact(&self, text: String) -> String {
        self.secrets.redact(text)
    }

    fn attempt(&self, body: &str) -> Result<Answer, Failure> {
        let who = self.who;
        let request =
            self.headers.iter().fold(self.agent.post(&self.url), |request, (name, value)| request.header(name, value));
        let mut response = request.send(body).map_err(|cause| self.failure(cause, false))?;
        let bytes = response.body_mut().with_config().limit(LONGEST_TEXT as u64).read_to_vec();
        let (bytes, status) = (bytes.map_err(|cause| self.failure(cause, true))?, response.status());
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
        let body = match reply::text(bytes, who) {
            Ok(body) => self.redact(body),
            Err(error) if status.is_success() => {
                let declared =
                    ["content-encoding", "content-type"].map(|name| Some(format!("{name} {}", header(name)?)));
                return Err(Failure::lasting(
                    error.message().to_owned(),
                    Vec::from_iter(declared.into_iter().flatten()).join(", "),
                ));
            }
            Err(_) => String::new(),
        };
        if let Some(Refusal { status, is_transient, asked_pause }) = Refusal::of(status, response.headers(), &body) {
            return Err(Failure {
                what: format!("{who} returned {status}"),
                said: excerpt(&body),
                is_transient,
                asked_pause,
            });
        }
        let start = body.trim_start().chars().take(9).collect::<String>().to_ascii_lowercase();
        if start == "<!doctype" || start.starts_with("<html") {
            return Err(Failure::lasting(
                format!("{who} returned {status} with a web page and no answer"),
                excerpt(&body),
            ));
        }
        let is_stream =
            header("content-type").is_some_and(|kind| kind.to_ascii_lowercase().starts_with("text/event-stream"));
        Ok(Answer {
            is_stream: is_stream || stream::looks_like_events(&body),
            is_framed: header("content-length").or(header("transfer-encoding")).is_some(),
            body,
        })
    }

    fn failure(&self, cause: ureq::Error, has_begun: bool) -> Failure {
        let (who, is_transient) = (self.who, retry::is_dropped_connection(&cause));
        let (what, said) = match cause {
            ureq::Error::Timeout(_) => (format!("{who} timed out after {:?}", self.timeout), String::new()),
            ureq::Error::BodyExceedsLimit(_) => {
                (format!("{who} sent more than {} MiB", LONGEST_TEXT >> 20), String::new())
            }
            ureq::Error::Io(cause) if has_begun => (format!("{who}'s reply was cut off"), cause.to_string()),
            cause if is_transient => (format!("{who} dropped the connection"), cause.to_string()),
            cause => {
                let url = self.redact(self.url.clone());
                let proxy = self.agent.config().proxy().map(|proxy| format!(" through the proxy {}", proxy.host()));
                (
                    format!(
                        "cannot reach {who} at {}{}",
                        url.split('?').next().unwrap_or_default(),
                        proxy.unwrap_or_default()
                    ),
                    cause.to_string(),
                )
            }
        };
        Failure { what, said: self.redact(said), is_transient, asked_pause: None }
    }
}
