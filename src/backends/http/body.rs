//! Fills in the `body` of an HTTP target. It works on the tree and not on text, so nothing needs escaping.

use serde_json::{Value, json};

use crate::{
    backends::dialogue,
    syntax::placeholder,
    types::{Error, Passage, Request, Result},
};

const PLACEHOLDERS: &[&str] = &["query", "context", "messages", "history", "conversation_id", "vars", "vars.NAME"];

pub(super) fn fill(template: &Value, request: &Request) -> Result<Value> {
    // A case that is one question is a conversation of its own.
    let id = request.conversation_id.clone().unwrap_or_else(dialogue::new_id);
    Filler { request, id }.fill(template)
}

struct Filler<'a> {
    request: &'a Request,
    id: String,
}

/// The key of a placeholder that is the whole text.
fn sole_key(template: &Value) -> Option<&str> {
    placeholder(template.as_str()?)
        .filter(|(before, _, after)| before.is_empty() && after.is_empty())
        .map(|(_, key, _)| key)
}

impl Filler<'_> {
    fn fill(&self, template: &Value) -> Result<Value> {
        Ok(match template {
            // With spaces in its braces, `context` has always been the joined texts.
            _ if let Some(key) = sole_key(template).filter(|&key| key != "context" || template == "{{context}}") => {
                self.value(key)?
            }
            Value::String(text) => self.fill_text(text)?.into(),
            Value::Array(items) => {
                let mut filled = Vec::new();
                for item in items {
                    match (self.fill(item)?, sole_key(item)) {
                        // So a system prompt can stand before them in the list.
                        (Value::Array(messages), Some("messages" | "history")) => filled.extend(messages),
                        (value, _) => filled.push(value),
                    }
                }
                filled.into()
            }
            Value::Object(members) => Value::Object(
                members.iter().map(|(key, value)| Ok((key.clone(), self.fill(value)?))).collect::<Result<_>>()?,
            ),
            other => other.clone(),
        })
    }

    fn fill_text(&self, mut text: &str) -> Result<String> {
        let mut filled = String::new();
        while let Some((before, key, after)) = placeholder(text) {
            filled += before;
            filled += &match self.value(key)? {
                _ if key == "context" => {
                    self.request.context.iter().flatten().map(Passage::text).collect::<Vec<_>>().join("\n\n")
                }
                Value::String(text) => text,
                other => other.to_string(),
            };
            text = after;
        }
        Ok(filled + text)
    }

    fn value(&self, key: &str) -> Result<Value> {
        let Request { query, context, history, vars, .. } = self.request;
        Ok(match key {
            "query" => json!(query),
            "context" => json!(context.as_deref().unwrap_or_default()),
            "messages" => json!(self.request.messages()),
            "history" => json!(history),
            "conversation_id" => json!(self.id),
            "vars" => vars.clone().unwrap_or_else(|| json!({})),
            _ if let Some(name) = key.strip_prefix("vars.") => {
                let nested =
                    |vars: &'_ Value| vars.get(name).or(vars.pointer(&format!("/{}", name.replace('.', "/")))).cloned();
                vars.as_ref().and_then(nested).ok_or_else(|| {
                    Error::new(format!(
                        "the target's `body` has `{{{{{key}}}}}`, and this case has no `{name}` under `vars`"
                    ))
                    .with_help("add it to the case, or to the file's `defaults`")
                })?
            }
            other => return Err(Error::unknown("placeholder in `body`", other, PLACEHOLDERS)),
        })
    }
}
