//! Whether a request is worth another attempt, and when. The statuses and headers are those that OpenAI's own client heeds.

use std::{
    io::ErrorKind,
    time::{Duration, SystemTime},
};

use serde_json::Value;
use ureq::http::{HeaderMap, StatusCode};

/// What a reply that is no success says of another attempt.
pub(super) struct Refusal {
    /// That of HTTP, or else the one in the body.
    pub status: StatusCode,
    pub is_transient: bool,
    pub asked_pause: Option<Duration>,
}

impl Refusal {
    /// `None` for a success.
    pub fn of(status: StatusCode, headers: &HeaderMap, body: &str) -> Option<Self> {
        let error = error_in(body);
        // OpenRouter has sent its 200 by the time that a provider refuses.
        let inner = error["code"].as_u64().and_then(|code| StatusCode::from_u16(code.try_into().ok()?).ok());
        let status = match inner.filter(|inner| inner.is_client_error() || inner.is_server_error()) {
            _ if !status.is_success() => status,
            inner => inner?,
        };
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).map(str::trim);
        let is_out_of_credit = error["code"] == "insufficient_quota" || error["type"] == "insufficient_quota";
        let by_status = [408, 409, 429].contains(&status.as_u16()) || status.is_server_error();
        let until =
            |date| Some(httpdate::parse_http_date(date).ok()?.duration_since(SystemTime::now()).unwrap_or_default());
        // Gemini's place.
        let delay = || error["details"].as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str());
        Some(Self {
            status,
            is_transient: header("x-should-retry")
                .and_then(|told| told.parse().ok())
                .unwrap_or(by_status && !is_out_of_credit),
            asked_pause: (header("retry-after-ms").and_then(seconds).map(|pause| pause / 1000))
                .or_else(|| header("retry-after").and_then(|value| seconds(value).or_else(|| until(value))))
                .or_else(|| seconds(delay()?.strip_suffix('s')?)),
        })
    }
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

/// The error object of a body, or of a stream's first event. Gemini puts its body in a list.
fn error_in(body: &str) -> Value {
    let first_event = || body.lines().find_map(|line| line.strip_prefix("data:"))?.parse().ok();
    let reply: Value = body.parse().ok().or_else(first_event).unwrap_or_default();
    let error = ["/error", "/0/error", "/choices/0/error"].iter().find_map(|at| reply.pointer(at));
    // The error of a reply that is marked as refused is the reason for that.
    error.filter(|_| reply["refused"] != true).cloned().unwrap_or_default()
}

/// A server that refuses the connection is not there, and one that times out would only do so again.
pub(super) fn is_dropped_connection(cause: &ureq::Error) -> bool {
    let kinds =
        [ErrorKind::ConnectionReset, ErrorKind::ConnectionAborted, ErrorKind::BrokenPipe, ErrorKind::UnexpectedEof];
    matches!(cause, ureq::Error::Io(cause) if kinds.contains(&cause.kind()))
}
