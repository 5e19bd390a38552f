//! Gets one large file over HTTP, and goes on from where an earlier attempt stopped.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use ureq::{
    Agent, RequestBuilder,
    config::RedirectAuthHeaders,
    http::StatusCode,
    tls::{RootCerts, TlsConfig},
    typestate::WithoutBody,
};

/// So many attempts in a row may end no further than an earlier one did.
const FRUITLESS_ATTEMPTS: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(250);

pub(super) struct Download {
    agent: Agent,
    url: String,
    token: Option<String>,
}

struct Failure {
    why: String,
    is_transient: bool,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(cause: E) -> Self {
        Self { why: cause.to_string(), is_transient: true }
    }
}

impl Download {
    /// No step of an attempt takes longer than `timeout`. A body that needs longer comes in several attempts.
    pub fn new(url: String, token: Option<String>, timeout: Duration) -> Self {
        let config = Agent::config_builder()
            .timeout_resolve(Some(timeout))
            .timeout_connect(Some(timeout))
            .timeout_send_request(Some(timeout))
            .timeout_recv_response(Some(timeout))
            .timeout_recv_body(Some(timeout))
            .http_status_as_error(false)
            // Large files are on other hosts, which must not see the token.
            .redirect_auth_headers(RedirectAuthHeaders::SameHost)
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build());
        Self { agent: config.build().into(), url, token }
    }

    fn authorised(&self, request: RequestBuilder<WithoutBody>) -> RequestBuilder<WithoutBody> {
        self.token.iter().fold(request, |request, token| request.header("authorization", format!("Bearer {token}")))
    }

    /// The SHA-256 that the hub gives for a large file.
    pub fn announced_digest(&self) -> Option<String> {
        let response = self.authorised(self.agent.head(&self.url)).config().max_redirects(0).build().call().ok()?;
        let tag = response.headers().get("x-linked-etag")?.to_str().ok()?.trim_matches('"');
        (tag.len() == 64 && tag.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| tag.to_ascii_lowercase())
    }

    /// Adds what `file` lacks. `title` is for the progress bar, which is drawn only on a terminal.
    pub fn complete(&self, file: &mut File, title: String) -> Result<(), String> {
        let bar = ProgressBar::no_length().with_message(title).with_finish(indicatif::ProgressFinish::AndClear);
        if let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes}") {
            bar.set_style(style);
        }
        let length = |file: &File| file.metadata().map_or(0, |file| file.len());
        let (mut furthest, mut fruitless) = (length(file), 0);
        loop {
            let Err(Failure { why, is_transient }) = self.attempt(file, &bar) else { return Ok(()) };
            fruitless = if length(file) > furthest { 0 } else { fruitless + 1 };
            furthest = furthest.max(length(file));
            if !is_transient || fruitless == FRUITLESS_ATTEMPTS {
                return Err(why);
            }
            thread::sleep(FIRST_PAUSE * fruitless * fruitless);
        }
    }

    fn attempt(&self, file: &mut File, bar: &ProgressBar) -> Result<(), Failure> {
        let kept = file.seek(SeekFrom::End(0))?;
        let request = self.authorised(self.agent.get(&self.url));
        let mut response = if kept > 0 { request.header("range", format!("bytes={kept}-")) } else { request }.call()?;
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let status = response.status();
        let start = match status {
            StatusCode::OK if header("content-type").starts_with("text/html") => {
                return Err(Failure { why: "the server sent a web page".to_owned(), is_transient: false });
            }
            StatusCode::OK => 0,
            StatusCode::PARTIAL_CONTENT if header("content-range").starts_with(&format!("bytes {kept}-")) => kept,
            StatusCode::PARTIAL_CONTENT | StatusCode::RANGE_NOT_SATISFIABLE => {
                file.set_len(0)?;
                return Err(Failure { why: "the server cannot send the rest of it".to_owned(), is_transient: true });
            }
            _ => {
                let is_transient = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
                return Err(Failure { why: format!("the server returned {status}"), is_transient });
            }
        };
        file.set_len(start)?;
        file.seek(SeekFrom::Start(start))?;
        bar.set_length(start.saturating_add(response.body().content_length().unwrap_or_default()));
        bar.set_position(start);
        io::copy(&mut bar.wrap_read(response.body_mut().as_reader()), file)?;
        Ok(file.sync_all()?)
    }
}
