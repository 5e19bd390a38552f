//! Reads lists of chat messages: a case's `history`, and the logs of OpenAI, Anthropic, Ragas and DeepEval.

use crate::types::{Entry, Error, Node, Position, Result, Role, Shape};

/// A message. Each of its calls holds the result that a later message gives.
pub(super) struct LoggedMessage {
    pub role: Role,
    pub text: String,
    /// As a case writes them.
    pub calls: Vec<Node>,
    /// The passages that DeepEval notes on a turn.
    pub context: Option<Node>,
    pub at: Position,
}

const HOW: &str = "write `{role: user, content: …}`";

pub(super) fn read(list: &Node, key: &str) -> Result<Vec<LoggedMessage>> {
    let mut log: Vec<LoggedMessage> = Vec::new();
    for node in list.list(key)? {
        let (role, content) = (role(node)?, node.get("content"));
        if role == Role::Tool {
            let text = content.map(result_text).ok_or_else(|| no_content(node))?;
            add_result(&mut log, node.text_of("tool_call_id"), text, node.at);
            continue;
        }
        let blocks = |kind| {
            content.into_iter().flat_map(Node::one_or_many).filter(move |block| block.text_of("type") == Some(kind))
        };
        for block in blocks("tool_result") {
            let text = block.get("content").map(result_text).unwrap_or_default();
            let has_failed = block.get("is_error").and_then(Node::as_bool) == Some(true);
            add_result(
                &mut log,
                block.text_of("tool_use_id"),
                if has_failed { format!("Error: {text}") } else { text },
                block.at,
            );
        }
        let listed =
            ["tool_calls", "tools_called", "toolsCalled", "function_call"].iter().find_map(|key| node.get(key));
        let calls: Vec<Node> =
            listed.into_iter().flat_map(Node::one_or_many).chain(blocks("tool_use")).cloned().collect();
        let text = match content.or(node.get("refusal")) {
            Some(content) => text(content)?,
            None if calls.is_empty() => return Err(no_content(node)),
            None => String::new(),
        };
        // Anthropic sends results in the user's name.
        if !text.is_empty() || blocks("tool_result").next().is_none() {
            let context = node.get("retrieval_context").or(node.get("retrievalContext")).cloned();
            log.push(LoggedMessage { role, text, calls, context, at: node.at });
        }
    }
    Ok(log)
}

fn role(message: &Node) -> Result<Role> {
    message.map("a message").map_err(|error| error.with_help(HOW))?;
    let missing = || Error::new("this message has no `role`").with_help(HOW).at(message.at);
    let node = message.get("role").or(message.get("type")).ok_or_else(missing)?;
    let name = node.text("role")?;
    Role::named(&name).ok_or_else(|| Error::unknown("role", &name, Role::NAMES).at(node.at))
}

fn no_content(message: &Node) -> Error {
    Error::new("this message has no `content`").with_help(HOW).at(message.at)
}

/// Text, or the text among a list of blocks.
fn text(content: &Node) -> Result<String> {
    let Shape::List(blocks) = &content.shape else { return Ok(content.text("content")?.to_string()) };
    let texts = blocks.iter().filter_map(|block| block.text_of("text").or(block.as_text().map(|text| &**text)));
    Ok(texts.collect::<Vec<_>>().join("\n\n"))
}

fn result_text(content: &Node) -> String {
    let is_text = content.one_or_many().iter().any(|block| block.text_of("type") == Some("text"));
    text(content).ok().filter(|_| is_text).unwrap_or_else(|| content.text_or_json())
}

/// With no id, a result answers the first call of the last message that is still waiting.
fn add_result(log: &mut Vec<LoggedMessage>, id: Option<&str>, text: String, at: Position) {
    let waits = |call: &Node| {
        call.get("result").is_none() && id.is_none_or(|id| call.text_of("id").is_none_or(|own| own == id))
    };
    let caller = log.iter_mut().rfind(|message| message.role != Role::Tool);
    let call = caller.and_then(|caller| caller.calls.iter_mut().find(|call| waits(call)));
    if let Some(Node { shape: Shape::Map(entries), .. }) = call {
        entries.retain(|entry| &*entry.key != "result");
        entries.push(Entry::new("result", Node::of_text(&text, at)));
    }
    log.push(LoggedMessage { role: Role::Tool, text, calls: Vec::new(), context: None, at });
}
