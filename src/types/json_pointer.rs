//! JSON pointers, as RFC 6901 has them.

use serde_json::Value;

use super::{Error, Node, Result};

#[derive(Clone, Debug)]
pub(crate) struct JsonPointer(String);

impl JsonPointer {
    pub fn new(text: &str) -> Result<Self> {
        let is_escaped = text.split('~').skip(1).all(|rest| rest.starts_with(['0', '1']));
        let help = match text.chars().next() {
            None | Some('/') if is_escaped => return Ok(Self(text.to_owned())),
            Some('/') => "in a key, write `~0` for `~` and `~1` for `/`",
            _ => "start each step with a slash, as in `/choices/0/text`",
        };
        Err(Error::new(format!("`{text}` is not a JSON pointer")).with_help(help))
    }

    pub fn read(node: &Node, key: &str) -> Result<Self> {
        let text = node.as_text().ok_or_else(|| node.expected(key, "a JSON pointer"))?;
        Self::new(text).map_err(|error| error.at(node.at))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn steps(&self) -> Vec<String> {
        self.0.split('/').skip(1).map(|step| step.replace("~1", "/").replace("~0", "~")).collect()
    }
}

/// What a key or a pointer names in `value`: text as it is, and anything else as JSON.
pub(crate) fn member_text(value: &Value, name: &str) -> Option<String> {
    let member = if name.is_empty() || name.starts_with('/') { value.pointer(name) } else { value.get(name) };
    member.map(|member| member.as_str().map_or_else(|| member.to_string(), String::from))
}
