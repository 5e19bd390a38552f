//! OpenAI's chat completions protocol, which Ollama, vLLM and llama.cpp also speak.

use serde_json::{Value, json};

use super::client::Client;
use crate::{
    backends::reply::excerpt,
    config::JudgeConfig,
    types::{Error, Judge, JudgePrompt, JudgeReply, Result},
};

pub(in crate::backends) struct Chat {
    client: Client,
    config: JudgeConfig,
}

impl Chat {
    pub fn new(config: &JudgeConfig) -> Result<Self> {
        let key = config.api_key_env.as_ref().map(|name| ("authorization".to_owned(), format!("Bearer ${{{name}}}")));
        let has_own = config.headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("authorization"));
        let headers: Vec<_> = config.headers.iter().cloned().chain(key.filter(|_| !has_own)).collect();
        let client =
            Client::new("the judge", &config.url, &headers, config.limits)?.with_path_ending("/chat/completions");
        Ok(Self { client, config: config.clone() })
    }

    fn body(&self, prompt: &JudgePrompt) -> Result<Value> {
        let schema: Value = prompt.schema.parse().map_err(|cause| Error::new(format!("invalid schema: {cause}")))?;
        let mut parameters = serde_json::Map::from_iter([
            ("model".to_owned(), json!(self.config.model)),
            (
                "messages".to_owned(),
                json!([{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]),
            ),
            ("temperature".to_owned(), json!(0)),
            (
                "response_format".to_owned(),
                json!({"type": "json_schema", "json_schema": {"name": "verdict", "strict": true, "schema": schema}}),
            ),
        ]);
        parameters.extend(self.config.parameters.clone());
        parameters.retain(|_, value| !value.is_null());
        Ok(parameters.into())
    }

    /// Ollama cuts the start off a prompt that is over its context, and says nothing. Where the count of tokens suggests
    /// that, a longer prompt tells: the count of a cut one does not move. Returns its completion, if it was sent.
    fn ensure_read_whole(&self, prompt: &JudgePrompt, completion: &Value) -> Result<Option<Value>> {
        let (bytes, read) = ((prompt.system.len() + prompt.user.len()) as u64, tokens(completion, "prompt_tokens"));
        if !may_be_cut(bytes, read, completion["system_fingerprint"] == "fp_ollama") {
            return Ok(None);
        }
        let longer = JudgePrompt { system: format!("{}\n\nThat is all.", prompt.system), ..prompt.clone() };
        let again: Value = self.client.post(&self.body(&longer)?)?.body.parse().unwrap_or_default();
        if tokens(&again, "prompt_tokens") != read {
            return Ok(Some(again));
        }
        let whole = (bytes / 4).max(read.saturating_add(1));
        Err(Error::new(format!("the judge read only part of the prompt: {read} tokens of about {whole}")).with_help(
            "raise the server's context length, which for Ollama is OLLAMA_CONTEXT_LENGTH or the model's `num_ctx`",
        ))
    }
}

impl Judge for Chat {
    fn name(&self) -> &str {
        &self.config.model
    }

    fn reply(&self, prompt: &JudgePrompt) -> Result<JudgeReply> {
        let body = self.client.post(&self.body(prompt)?).map_err(with_mend)?.body;
        let completion: Value = body.parse().unwrap_or_default();
        let again = self.ensure_read_whole(prompt, &completion)?;
        let used =
            |kind| tokens(&completion, kind).saturating_add(again.as_ref().map_or(0, |again| tokens(again, kind)));
        Ok(JudgeReply {
            text: content(&completion).map_err(|why| {
                format!(
                    "{why}: {}",
                    excerpt(
                        completion["choices"][0]["message"]["content"]
                            .as_str()
                            .filter(|_| completion["error"].is_null())
                            .unwrap_or(&body)
                    )
                )
            }),
            further_calls: again.is_some().into(),
            prompt_tokens: used("prompt_tokens"),
            completion_tokens: used("completion_tokens"),
        })
    }
}

fn tokens(completion: &Value, kind: &str) -> u64 {
    completion["usage"][kind].as_u64().unwrap_or(0)
}

/// Whether a prompt of `bytes` came to too few tokens, or to just as many as an Ollama context might hold.
fn may_be_cut(bytes: u64, tokens: u64, is_ollama: bool) -> bool {
    // No context is this small, so a lower count is a placeholder.
    const SMALLEST_CONTEXT: u64 = 512;
    // A token has about four.
    const MOST_BYTES_IN_A_TOKEN: u64 = 6;
    let is_round = |count: u64| count.is_multiple_of(512) || count.is_multiple_of(500);
    let fills_a_context = (tokens.saturating_sub(2)..=tokens.saturating_add(1)).any(is_round);
    tokens >= SMALLEST_CONTEXT && (tokens < bytes / MOST_BYTES_IN_A_TOKEN || (is_ollama && fills_a_context))
}

fn content(completion: &Value) -> Result<String, &'static str> {
    let choice = &completion["choices"][0];
    let message = &choice["message"];
    match (choice["finish_reason"].as_str(), &message["content"]) {
        _ if !completion["error"].is_null() || !choice["error"].is_null() => Err("the server sent an error"),
        (Some("length"), _) => Err("it was cut off at the token limit"),
        (Some("content_filter" | "error"), _) => Err("the server ended it early"),
        _ if message["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty()) => Err("the model refused"),
        (_, Value::String(text)) => Ok(text.clone()),
        // Some servers give the text in parts, beside parts of reasoning.
        (_, Value::Array(parts)) => {
            Ok(parts.iter().filter(|part| part["type"] == "text").filter_map(|part| part["text"].as_str()).collect())
        }
        _ => Err("it holds no message"),
    }
}

fn with_mend(error: Error) -> Error {
    let has_status =
        |codes: &[&str]| codes.iter().any(|code| error.message().starts_with(&format!("the judge returned {code}")));
    let rejected = ["temperature", "response_format"].into_iter().find(|name| error.message().contains(name));
    match rejected {
        _ if has_status(&["401", "403"]) => error.with_help(
            "`api_key_env` under `judge` must name a variable that holds a valid key, or `headers` must send one",
        ),
        _ if error.message().contains("insufficient_quota") => error.with_help("the account has run out of credit"),
        _ if error.message().contains("'max_tokens' is not supported") => {
            error.with_help("write `max_completion_tokens` in its place under `parameters`")
        }
        _ if has_status(&["404"]) => {
            error.with_help("check `model`, and that `url` is the base URL, which ends in `/v1`")
        }
        Some(name) => error.with_help(format!("to leave it out, put `parameters: {{{name}: null}}` under `judge`")),
        None if error.message().starts_with("cannot reach") => {
            error.with_help("start the server, mend `url`, or use --replay")
        }
        None => error,
    }
}
