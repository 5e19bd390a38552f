use serde::Serialize;
use serde_json::{Map, Value};

use super::{Entry, Error, Node, Result, Shape};

/// One call that an agent made to a tool, or should make.
///
/// Arguments and results are text, so a `serde_json::Value` of any version can be given for either.
///
/// ```
/// use groundcheck::ToolCall;
///
/// let call = ToolCall::new("get_order").with_arguments(r#"{"id": 48213}"#).with_result(r#"{"status": "shipped"}"#);
/// assert_eq!(call.name(), "get_order");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ToolCall {
    name: String,
    arguments: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
}

const RESULT_KEYS: &[&str] = &["result", "output"];
/// These may hold a mapping that is not the arguments.
const OTHER_KEYS: &[&str] = &["result", "output", "meta", "metadata", "error"];

impl ToolCall {
    /// Ours first, and then those of Anthropic, of Ragas and LangChain, of DeepEval, and of other agents.
    pub(crate) const ARGUMENT_KEYS: &[&str] =
        &["arguments", "input", "args", "input_parameters", "inputParameters", "parameters", "params", "tool_input"];

    /// A call with no arguments and no result.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), arguments: "{}".to_owned(), result: None }
    }

    /// Sets the arguments, as the text of a JSON object. Any other text fails [`Tools`](crate::Tools).
    #[must_use]
    pub fn with_arguments(self, arguments: impl ToString) -> Self {
        Self { arguments: arguments.to_string(), ..self }
    }

    /// Sets what the tool returned, as plain text or JSON. It is evidence for [`Grounded`](crate::Grounded).
    #[must_use]
    pub fn with_result(self, result: impl ToString) -> Self {
        Self { result: Some(result.to_string()), ..self }
    }

    /// The tool's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The arguments, as they were written.
    pub fn arguments(&self) -> &str {
        &self.arguments
    }

    /// What the tool returned, if that is known.
    pub fn result(&self) -> Option<&str> {
        self.result.as_deref()
    }

    /// Models write nothing at all for a tool that takes no arguments.
    pub(crate) fn parsed_arguments(&self) -> serde_json::Result<Map<String, Value>> {
        if self.arguments.trim().is_empty() { Ok(Map::new()) } else { serde_json::from_str(&self.arguments) }
    }

    /// Reads a list of calls. The text that Anthropic lists among them is passed over.
    pub(crate) fn read_all(node: &Node, key: &str) -> Result<Vec<Self>> {
        let is_text =
            |item: &Node| item.text_of("type").is_some_and(|kind| kind == "text" || kind.ends_with("thinking"));
        node.list(key)?.iter().filter(|item| !is_text(item)).map(Self::read).collect()
    }

    pub(crate) fn read(node: &Node) -> Result<Self> {
        let how = "write `{name: get_order, arguments: {id: 7}, result: …}`";
        let call = node.get("function").filter(|function| function.as_map().is_some()).unwrap_or(node);
        let entries = call.map("a tool call").map_err(|error| error.with_help(how))?;
        // Other tools add keys of their own, so only a slip for one of ours is refused.
        Entry::none_misspelt(entries, "key of a tool call", &["name", "arguments", "result"])?;
        let name = ["name", "tool", "tool_name"]
            .iter()
            .find_map(|key| call.text_of(key))
            .filter(|name| !name.trim().is_empty());
        let mut read =
            Self::new(name.ok_or_else(|| Error::new("this tool call has no `name`").with_help(how).at(node.at))?);
        if let Some(arguments) = Self::ARGUMENT_KEYS.iter().find_map(|key| call.get(key)) {
            if matches!(arguments.shape, Shape::List(_) | Shape::Scalar { typed: true, .. }) {
                return Err(arguments.expected("arguments", "a mapping or JSON text"));
            }
            read.arguments = arguments.text_or_json();
        } else if let Some(entry) =
            entries.iter().find(|entry| entry.value.as_map().is_some() && !OTHER_KEYS.contains(&&*entry.key))
        {
            // Arguments that went unread would pass every check on them.
            return Err(Error::new(format!("this tool call has `{}`, and no `arguments`", entry.key))
                .with_help(how)
                .at(entry.at));
        }
        read.result = RESULT_KEYS.iter().find_map(|key| node.get(key)).map(Node::text_or_json);
        Ok(read)
    }
}

impl From<&str> for ToolCall {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl From<String> for ToolCall {
    fn from(name: String) -> Self {
        Self::new(name)
    }
}
