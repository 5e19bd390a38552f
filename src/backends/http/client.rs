//! POSTs JSON, with a timeout and bounded retries.

use std::time::{Duration, SystemTime};

use serde_json::Value;
use ureq::{
    Agent,
    http::StatusCode,
    tls::{RootCerts, TlsConfig},
};

use super::secrets::Secrets;
use crate::{
    backends::reply::excerpt,
    config::CallLimits,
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
    status: StatusCode,
    retry_after: Option<Duration>,
    is_page: bool,
    /// It is made of server-sent events.
    pub is_stream: bool,
    /// Its length or its chunks showed it to be whole, and it did not merely end with the connection.
    pub is_framed: bool,
    pub body: String,
}

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A server that asks for more than this will not be back within the run.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

impl Client {
    pub fn new(
        who: &'static str,
        url: &str,
        headers: &[(String, String)],
        CallLimits { timeout, retries }: CallLimits,
    ) -> Result<Self> {
        let mut secrets = Secrets::default();
        let url = secrets.expand(url)?;
        let mut headers = headers
            .iter()
            .map(|(name, value)| Ok((name.clone(), secrets.expand(value)?)))
            .collect::<Result<Vec<_>>>()?;
        if !headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("content-type")) {
            headers.push(("content-type".to_owned(), "application/json".to_owned()));
        }
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
        // A redirect would carry the headers to a host that the user did not name.
        let config = Agent::config_builder()
            .timeout_global(Some(timeout))
            .http_status_as_error(false)
            .max_redirects(0)
            .tls_config(tls);
        Ok(Self { who, agent: config.build().into(), url, headers, timeout, retries, secrets })
    }

    /// A successful reply, with no secret in it.
    pub fn post(&self, body: &Value) -> Result<Answer> {
        let (body, mut attempts) = (body.to_string(), 1);
        loop {
            let answer = self.attempt(&body)?;
            let is_transient = answer.status == StatusCode::TOO_MANY_REQUESTS || answer.status.is_server_error();
            let pause = answer.retry_after.unwrap_or((FIRST_PAUSE * (1 << (attempts - 1))).min(LONGEST_PAUSE));
            let note = if answer.status.is_success() && !answer.is_page {
                return Ok(answer);
            } else if answer.status.is_success() {
                " with a web page and no answer".to_owned()
            } else if !is_transient {
                String::new()
            } else if pause > LONGEST_PAUSE {
                format!(" and asks to wait {} s", pause.as_secs())
            } else if attempts > self.retries {
                format!(" on attempt {attempts}")
            } else {
                std::thread::sleep(pause);
                attempts += 1;
                continue;
            };
            let message = format!("{} returned {}{note}: {}", self.who, answer.status, excerpt(&answer.body));
            return Err(Error::new(message.trim_end_matches(": ")));
        }
    }

    pub fn redact(&self, text: String) -> String {
        self.secrets.redact(text)
    }

    fn attempt(&self, body: &str) -> Result<Answer> {
        let request =
            self.headers.iter().fold(self.agent.post(&self.url), |request, (name, value)| request.header(name, value));
        let mut response = request.send(body).map_err(|cause| self.failure(cause))?;
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
        let until =
            |date| Some(httpdate::parse_http_date(date).ok()?.duration_since(SystemTime::now()).unwrap_or_default());
        let retry_after = header("retry-after").and_then(|value| {
            value
                .trim()
                .parse()
                .ok()
                .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
                .or_else(|| until(value))
        });
        let is_stream =
            header("content-type").is_some_and(|kind| kind.to_ascii_lowercase().starts_with("text/event-stream"));
        let is_framed = header("content-length").or(header("transfer-encoding")).is_some();
        let bytes =
            response.body_mut().with_config().limit(LONGEST_TEXT as u64).read_to_vec().map_err(
                |cause| match cause {
                    ureq::Error::Io(cause) => Error::new(format!("{}'s reply was cut off: {cause}", self.who)),
                    other => self.failure(other),
                },
            )?;
        let body = self.secrets.redact(String::from_utf8_lossy(&bytes).into_owned());
        let start = body.trim_start().chars().take(9).collect::<String>().to_ascii_lowercase();
        Ok(Answer {
            status: response.status(),
            retry_after,
            // Some frameworks send events as plain text unless they are told otherwise.
            is_stream: is_stream || start.starts_with("data: {"),
            is_framed,
            is_page: start == "<!doctype" || start.starts_with("<html"),
            body,
        })
    }

    fn failure(&self, cause: ureq::Error) -> Error {
        Error::new(self.secrets.redact(match cause {
            ureq::Error::Timeout(_) => format!("{} timed out after {:?}", self.who, self.timeout),
            ureq::Error::BodyExceedsLimit(_) => format!("{} sent more than {} MiB", self.who, LONGEST_TEXT >> 20),
            cause => {
                format!("cannot reach {} at {}: {cause}", self.who, self.url.split('?').next().unwrap_or_default())
            }
        }))
    }
}
