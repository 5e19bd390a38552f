//! Values from the environment, which must reach no report, recording or message.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::types::{Error, Result};

#[derive(Default)]
pub(super) struct Secrets(Vec<String>);

/// Shorter values, such as a port or a version, would match all over an answer.
const SHORTEST: usize = 6;

impl Secrets {
    /// Fills in each `${NAME}`, and remembers the value.
    pub fn expand(&mut self, mut text: &str) -> Result<String> {
        let mut expanded = String::new();
        while let Some((before, (name, after))) =
            text.split_once("${").and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
        {
            let value = std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty());
            let value = value.ok_or_else(|| {
                Error::new(format!("the environment variable {name} is not set, or is empty"))
                    .with_help("set it, or use --replay")
            })?;
            expanded.extend([before, &value]);
            // A server may echo a value escaped as JSON, or the token without its "Bearer".
            let escaped = serde_json::Value::from(&*value).to_string().trim_matches('"').to_owned();
            let token = value.rsplit(' ').next().unwrap_or_default().to_owned();
            self.0.extend(
                [escaped.replace('/', "\\/"), escaped, value, token].into_iter().filter(|form| form.len() >= SHORTEST),
            );
            text = after;
        }
        Ok(expanded + text)
    }

    pub fn redact(&self, text: String) -> String {
        static ESCAPE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\\+u00([2-7][0-9a-fA-F])").expect("it compiles"));
        let removed = |text: String| self.0.iter().fold(text, |text, secret| text.replace(secret, "<redacted>"));
        let text = removed(text);
        // Some encoders write the `=` or `+` of a key as an escape.
        let unescaped = ESCAPE.replace_all(&text, |escape: &Captures| match u8::from_str_radix(&escape[1], 16) {
            Ok(byte) if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
            _ => escape[0].to_owned(),
        });
        if self.0.iter().any(|secret| unescaped.contains(secret)) { removed(unescaped.into_owned()) } else { text }
    }
}
