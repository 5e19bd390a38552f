//! Turns other tools' lists of messages into our `turns`, or into a history, a query and an answer.

use super::{agents, name_passages, remove, set};
use crate::{
    case::messages::{self, LoggedMessage},
    types::{Node, Result, Role, Shape},
};

pub(super) fn translate(row: &mut Node) -> Result<()> {
    let is_message = |item: &Node| item.get("role").or(item.get("type")).is_some();
    let holds_messages =
        |key: &str| row.get(key).is_some_and(|list| list.list(key).is_ok_and(|items| items.iter().any(is_message)));
    let (has_query, has_answer) = (row.get("query").is_some(), row.get("answer").is_some());
    // Ragas has its messages in place of the query. A row that has a query or an answer besides is no conversation.
    let is_conversation = |&key: &&str| !has_answer && (key == "query" || !has_query) && holds_messages(key);
    let Some(key) = ["query", "messages", "turns"].into_iter().find(is_conversation) else { return Ok(()) };
    let Some(list) = remove(row, key) else { return Ok(()) };
    let log = messages::read(&list, key)?;
    if key == "turns" {
        set_turns(row, &log)
    } else {
        set_last_answer(row, &log)
    }
    Ok(())
}

/// Checks look at the last thing that the assistant said. Without one, the target is asked.
fn set_last_answer(row: &mut Node, log: &[LoggedMessage]) {
    let is_user = |message: &LoggedMessage| message.role == Role::User;
    let answered = log.iter().rposition(|message| message.role == Role::Assistant).unwrap_or(log.len());
    let asked = log[..answered].iter().rposition(is_user);
    // Tools are expected of the whole conversation.
    let first_call = if agents::has_expected_tools(row) { 0 } else { asked.unwrap_or(0) };
    let earlier = &log[..asked.unwrap_or(0)];
    let system = remove(row, "system").into_iter().map(|content| message("system", content, &[]));
    let history: Vec<Node> =
        system.chain(earlier.iter().enumerate().map(|(at, said)| earlier_message(said, at < first_call))).collect();
    if !history.is_empty() {
        set(row, "history", Node::of_list(history, row.at));
    }
    if let Some(asked) = asked {
        set(row, "query", Node::of_text(&log[asked].text, log[asked].at));
    }
    if let Some(answer) = log.get(answered) {
        set(row, "answer", Node::of_text(&answer.text, answer.at));
        if row.get("tool_calls").is_none() {
            set(row, "tool_calls", Node::of_list(calls(&log[first_call..]), answer.at));
        }
    }
}

/// Each message of the user makes a turn with what follows it.
fn set_turns(row: &mut Node, log: &[LoggedMessage]) {
    let (opening, log) = log.split_at(log.iter().position(|message| message.role == Role::User).unwrap_or(log.len()));
    let turns: Vec<Node> = log.chunk_by(|_, next| next.role != Role::User).map(turn).collect();
    // DeepEval's own `context` is the ideal one, and stands in only where nothing was retrieved.
    if turns.iter().any(|turn| turn.get("context").is_some())
        && let Some(ideal) = remove(row, "context")
    {
        set(row, "ideal_context", ideal);
    }
    if !opening.is_empty() {
        set(row, "history", Node::of_list(opening.iter().map(|said| earlier_message(said, true)).collect(), row.at));
    }
    set(row, "turns", Node::of_list(turns, row.at));
}

fn turn(exchange: &[LoggedMessage]) -> Node {
    let (at, answers) = (exchange[0].at, exchange.iter().filter(|message| message.role == Role::Assistant));
    let mut turn = Node::of_fields([("query", Node::of_text(&exchange[0].text, at))], at);
    if let Some(first) = answers.clone().next() {
        let text = answers.map(|message| &*message.text).collect::<Vec<_>>().join("\n\n");
        set(&mut turn, "answer", Node::of_text(text.trim(), first.at));
        set(&mut turn, "tool_calls", Node::of_list(calls(exchange), at));
        let mut passages: Vec<Node> =
            exchange.iter().flat_map(|message| &message.context).flat_map(Node::one_or_many).cloned().collect();
        name_passages(&mut passages, &[]);
        if !passages.is_empty() {
            set(&mut turn, "context", Node::new(Shape::List(passages), at));
        }
    }
    turn
}

fn calls(log: &[LoggedMessage]) -> Vec<Node> {
    log.iter().flat_map(|message| message.calls.clone()).collect()
}

fn earlier_message(said: &LoggedMessage, with_calls: bool) -> Node {
    message(said.role.name(), Node::of_text(&said.text, said.at), if with_calls { &said.calls } else { &[] })
}

fn message(role: &str, content: Node, calls: &[Node]) -> Node {
    let at = content.at;
    Node::of_fields(
        [("role", Node::of_text(role, at)), ("content", content), ("tool_calls", Node::of_list(calls.to_vec(), at))],
        at,
    )
}
