//! A target that is a web service, and the judge that is a chat endpoint.

mod chat;
mod client;
mod secrets;

pub(super) use chat::Chat;
use client::Client;
use serde_json::{Value, json};

use super::reply;
use crate::{
    config::{CallLimits, HttpConfig},
    types::{Error, Passage, Request, Response, Result, Target},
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
        let body = self.config.body.as_ref().map_or_else(|| Ok(json!(request)), |template| fill(template, request))?;
        reply::parse(&self.client.post(&body)?, &self.config.reply)
    }
}

/// Fills the template as a tree and not as text, so that nothing needs escaping.
fn fill(template: &Value, request: &Request) -> Result<Value> {
    Ok(match template {
        Value::String(text) if text == "{{context}}" => json!(request.context.as_deref().unwrap_or_default()),
        Value::String(text) => fill_text(text, request)?.into(),
        Value::Array(items) => items.iter().map(|item| fill(item, request)).collect::<Result<_>>()?,
        Value::Object(members) => Value::Object(
            members.iter().map(|(key, value)| Ok((key.clone(), fill(value, request)?))).collect::<Result<_>>()?,
        ),
        other => other.clone(),
    })
}

fn fill_text(mut text: &str, request: &Request) -> Result<String> {
    let mut filled = String::new();
    while let Some((before, key, after)) = crate::syntax::placeholder(text) {
        filled += before;
        match key {
            "query" => filled += &request.query,
            "context" => {
                filled += &request.context.iter().flatten().map(Passage::text).collect::<Vec<_>>().join("\n\n")
            }
            other => return Err(Error::unknown("placeholder in `body`", other, &["query", "context"])),
        }
        text = after;
    }
    Ok(filled + text)
}
