//! Gets one large file over HTTP, and goes on from where an earlier attempt stopped.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use ureq::{
    Agent, Proxy, RequestBuilder,
    config::RedirectAuthHeaders,
    http::{Response, StatusCode},
    tls::{RootCerts, TlsConfig},
    typestate::WithoutBody,
};

/// So many attempts in a row may end no further than an earlier one did.
const FRUITLESS_ATTEMPTS: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub(super) struct Download {
    agent: Agent,
    url: String,
    token: Option<String>,
    timeout: Duration,
}

struct Failure {
    why: String,
    /// The least pause before the next attempt. `None` if another would be of no use.
    pause: Option<Duration>,
}

impl Failure {
    fn transient(why: impl Into<String>) -> Self {
        Self { why: why.into(), pause: Some(Duration::ZERO) }
    }

    fn of_status<Body>(response: &Response<Body>) -> Self {
        let status = response.status();
        let asked = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
        let pause = Duration::from_secs(asked.unwrap_or_default()).min(LONGEST_PAUSE);
        let is_transient = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
        Self { why: format!("the server returned {status}"), pause: is_transient.then_some(pause) }
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(cause: E) -> Self {
        Self::transient(cause.to_string())
    }
}

impl Download {
    /// No step of an attempt takes longer than `timeout`. A body that needs longer comes in several attempts.
    pub fn new(url: String, token: Option<String>, timeout: Duration, proxy: Option<Proxy>) -> Self {
        let config = Agent::config_builder()
            .proxy(proxy)
            .timeout_resolve(Some(timeout))
            .timeout_connect(Some(timeout))
            .timeout_send_request(Some(timeout))
            .timeout_recv_response(Some(timeout))
            .http_status_as_error(false)
            // Large files are on other hosts, which must not see the token.
            .redirect_auth_headers(RedirectAuthHeaders::SameHost)
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build());
        Self { agent: config.build().into(), url, token, timeout }
    }

    fn authorised(&self, request: RequestBuilder<WithoutBody>) -> RequestBuilder<WithoutBody> {
        self.token.iter().fold(request, |request, token| request.header("authorization", format!("Bearer {token}")))
    }

    /// The SHA-256 that the hub gives for a large file. A server that is merely busy must not pass for one that gives none.
    pub fn announced_digest(&self) -> Result<Option<String>, String> {
        let attempt = || {
            let response = self.authorised(self.agent.head(&self.url)).config().max_redirects(0).build().call()?;
            Some(Failure::of_status(&response)).filter(|failure| failure.pause.is_some()).map_or(Ok(()), Err)?;
            let tag = response
                .headers()
                .get("x-linked-etag")
                .and_then(|tag| tag.to_str().ok())
                .unwrap_or_default()
                .trim_matches('"');
            Ok((tag.len() == 64 && tag.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| tag.to_ascii_lowercase()))
        };
        with_retries(|| (attempt(), false))
    }

    /// Adds what `file` lacks. `title` is for the progress bar, which is drawn only on a terminal.
    pub fn complete(&self, file: &mut File, title: String) -> Result<(), String> {
        let bar = ProgressBar::no_length().with_message(title).with_finish(indicatif::ProgressFinish::AndClear);
        if let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes}") {
            bar.set_style(style);
        }
        let length = |file: &File| file.metadata().map_or(0, |file| file.len());
        let (mut furthest, mut patience) = (length(file), self.timeout);
        with_retries(|| {
            let result = self.attempt(file, &bar, patience);
            let is_further = length(file) > furthest;
            furthest = furthest.max(length(file));
            // A server that sends no ranges must send the whole file in one attempt.
            if !is_further && length(file) > 0 {
                patience = patience.saturating_mul(4);
            }
            (result, is_further)
        })
    }

    fn attempt(&self, file: &mut File, bar: &ProgressBar, patience: Duration) -> Result<(), Failure> {
        let kept = file.seek(SeekFrom::End(0))?;
        let request = self.authorised(self.agent.get(&self.url)).config().timeout_recv_body(Some(patience)).build();
        let mut response = if kept > 0 { request.header("range", format!("bytes={kept}-")) } else { request }.call()?;
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let status = response.status();
        let start = match status {
            StatusCode::OK if header("content-type").starts_with("text/html") => {
                return Err(Failure { why: "the server sent a web page".to_owned(), pause: None });
            }
            StatusCode::OK => 0,
            StatusCode::PARTIAL_CONTENT if header("content-range").starts_with(&format!("bytes {kept}-")) => kept,
            StatusCode::PARTIAL_CONTENT | StatusCode::RANGE_NOT_SATISFIABLE => {
                file.set_len(0)?;
                return Err(Failure::transient("the server cannot send the rest of it"));
            }
            _ => return Err(Failure::of_status(&response)),
        };
        let whole = header("content-range").rsplit('/').next().and_then(|length| length.parse::<u64>().ok());
        file.set_len(start)?;
        file.seek(SeekFrom::Start(start))?;
        bar.set_length(start.saturating_add(response.body().content_length().unwrap_or_default()));
        bar.set_position(start);
        io::copy(&mut bar.wrap_read(response.body_mut().as_reader()), file)?;
        file.sync_all()?;
        match whole {
            Some(whole) if file.stream_position()? < whole => {
                Err(Failure::transient("the server sent only a part of it"))
            }
            _ => Ok(()),
        }
    }
}

/// `attempt` also says whether it got further than any before it.
fn with_retries<T>(mut attempt: impl FnMut() -> (Result<T, Failure>, bool)) -> Result<T, String> {
    let mut fruitless = 0;
    loop {
        let (Failure { why, pause }, is_further) = match attempt() {
            (Ok(done), _) => return Ok(done),
            (Err(failure), is_further) => (failure, is_further),
        };
        fruitless = if is_further { 0 } else { fruitless + 1 };
        let pause = pause.filter(|_| fruitless < FRUITLESS_ATTEMPTS).ok_or(why)?;
        thread::sleep(pause.max(FIRST_PAUSE * fruitless * fruitless));
    }
}
