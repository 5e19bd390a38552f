//! A target that is a web service, and the judge that is a chat endpoint.

mod body;
mod chat;
mod client;
mod retry;
mod secrets;
mod stream;

pub(super) use chat::Chat;
use client::Client;
use serde_json::json;
use ureq::http::{HeaderValue, StatusCode, header::RETRY_AFTER};

use super::reply;
use crate::{
    config::{CallLimits, HttpConfig, url_fault},
    types::{Request, Response, Result, Target},
};

pub(super) struct Service {
    client: Client,
    config: HttpConfig,
}

impl Service {
    pub fn new(config: &HttpConfig, limits: CallLimits) -> Result<Self> {
        Ok(Self { client: Client::new("the target", &config.url, &config.headers, limits)?, config: config.clone() })
    }
}

impl Target for Service {
    fn answer(&self, request: &Request) -> Result<Response> {
        let body =
            self.config.body.as_ref().map_or_else(|| Ok(json!(request)), |template| body::fill(template, request))?;
        let answer = self.client.post(&body)?;
        if !answer.is_stream {
            return reply::parse(&answer.body, &self.config.reply);
        }
        let joined = stream::join(&answer.body, &self.config.reply, answer.is_framed)?;
        // A secret may have come in several pieces.
        reply::parse(&self.client.redact(joined.to_string()), &[])
    }
}

/// For the fuzzer.
pub(super) fn read_in_every_way(text: &str) {
    let _ = (stream::looks_like_events(text), stream::join(text, &[], true), url_fault(text));
    let pause = HeaderValue::from_str(text).ok().map(|pause| (RETRY_AFTER, pause));
    let _ = retry::Refusal::of(StatusCode::TOO_MANY_REQUESTS, &pause.into_iter().collect(), text);
}
