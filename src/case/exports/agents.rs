//! The tool calls, the expected tools and the figures of other tools' rows.
//!
//! Rows with these keys ran before they meant anything, so each counts only if it has the right shape.

use super::{remove, set, snake_case};
use crate::{
    case::{implied, parser},
    types::{Consumption, Entry, FIELDS, Holds, Node, Sample, Shape, ToolCall},
};

/// DeepEval's key, which `columns` takes too.
pub(in crate::case) const EXPECTED_TOOLS: &str = "expected_tools";
const RAGAS_EXPECTED_TOOLS: &str = "reference_tool_calls";
const DEEPEVAL_CALLS: &str = "tools_called";
const DEEPEVAL_USAGE: [(&str, &str); 3] =
    [("input_token_count", "input_tokens"), ("output_token_count", "output_tokens"), ("token_cost", "cost")];

/// Whether a key in snake case may hold messages, calls or other data that is more than text.
pub(in crate::case) fn is_agent_key(key: &str) -> bool {
    [EXPECTED_TOOLS, RAGAS_EXPECTED_TOOLS, DEEPEVAL_CALLS, "messages"].contains(&key)
        || FIELDS.iter().any(|field| field.is_added && field.name == key)
}

fn find<'a>(row: &'a Node, key: &str) -> Option<&'a Entry> {
    let is_spelt =
        |entry: &&Entry| entry.key.as_bytes().first() == key.as_bytes().first() && snake_case(&entry.key) == key;
    row.as_map()?.iter().find(is_spelt).filter(|entry| !entry.value.is_null())
}

pub(super) fn rename(row: &mut Node) {
    let calls = find(row, DEEPEVAL_CALLS).or(find(row, "tool_calls")).filter(|_| row.get("tool_calls").is_none());
    if let Some(key) = calls.filter(|entry| fits(Holds::ToolCalls, &entry.value)).map(|entry| entry.key.clone())
        && let Some(calls) = remove(row, &key)
    {
        set(row, "tool_calls", calls);
    }
    let usage = DEEPEVAL_USAGE.iter().filter_map(|&(theirs, ours)| Some((ours, find(row, theirs)?.value.clone())));
    let seconds = find(row, "completion_time").and_then(|entry| entry.value.amount("completion_time").ok());
    let figures = [
        ("usage", Some(Node::of_fields(usage, row.at)).filter(|usage| fits(Holds::Usage, usage))),
        (
            "latency_ms",
            seconds.map(|seconds| {
                Node::new(Shape::Scalar { text: (seconds * 1e3).to_string().into(), typed: true }, row.at)
            }),
        ),
    ];
    for (key, figure) in figures {
        if let Some(figure) = figure.filter(|_| row.get(key).is_none()) {
            set(row, key, figure);
        }
    }
}

fn fits(holds: Holds, value: &Node) -> bool {
    match holds {
        Holds::Messages => parser::add_history(&mut Sample::default(), value).is_ok(),
        Holds::ToolCalls => ToolCall::read_all(value, "").is_ok(),
        Holds::Usage => Consumption::read(value, "").is_ok(),
        Holds::Amount => parser::milliseconds(value, "").is_ok(),
        Holds::Turns => value.list("").is_ok_and(|turns| turns.iter().any(|turn| turn.get("query").is_some())),
        _ => value.as_map().is_some(),
    }
}

/// The added fields whose names the row uses for something else.
pub(super) fn misfits(row: &Node) -> Vec<&'static str> {
    let is_single = row.get("query").or(row.get("answer")).is_some();
    let is_misfit = |holds, value| !fits(holds, value) || (holds == Holds::Turns && is_single);
    let added = FIELDS.iter().filter(|field| field.is_added);
    added
        .filter(|field| row.get(field.name).is_some_and(|value| is_misfit(field.holds, value)))
        .map(|field| field.name)
        .collect()
}

pub(super) fn has_expected_tools(row: &Node) -> bool {
    find(row, EXPECTED_TOOLS).or(find(row, RAGAS_EXPECTED_TOOLS)).is_some()
}

/// Takes the expected tools out of `foreign`, and adds `tools` to the checks that the row implies.
pub(super) fn expect_tools(row: &mut Node, foreign: &mut Vec<Entry>) {
    let is_call = |call: &Node| call.as_text().is_some() || ToolCall::read(call).is_ok();
    let is_expected = |entry: &Entry| {
        [EXPECTED_TOOLS, RAGAS_EXPECTED_TOOLS].contains(&&*snake_case(&entry.key))
            && entry.value.list("").is_ok_and(|calls| calls.iter().all(is_call))
    };
    let Some(expected) = foreign.iter().position(is_expected).map(|at| foreign.remove(at)) else { return };
    let mut calls = expected.value.one_or_many().to_vec();
    // Ragas compares the whole sequence. DeepEval takes any order, but allows no call where it expects none.
    let is_exact = calls.is_empty() || snake_case(&expected.key) == RAGAS_EXPECTED_TOOLS;
    // Calls of another shape are not no calls.
    let has_other_calls =
        foreign.iter().any(|entry| [DEEPEVAL_CALLS, "tool_calls"].contains(&&*snake_case(&entry.key)));
    let expect = |turn: &mut Node, calls: Vec<Node>| {
        if turn.get("expect").is_some() || (calls.is_empty() && !is_exact) {
            return;
        }
        let order = Node::of_text(if is_exact { "exact" } else { "any" }, expected.at);
        let tools = Node::of_fields([("calls", Node::of_list(calls, expected.at)), ("order", order)], expected.at);
        // These tools leave the key out where no call was made.
        if turn.get("answer").is_some() && turn.get("tool_calls").is_none() && !has_other_calls {
            set(turn, "tool_calls", Node::of_list(Vec::new(), turn.at));
        }
        set(turn, "expect", Node::of_fields(implied::checks(turn).into_iter().chain([("tools", tools)]), turn.at));
    };
    let Some(Node { shape: Shape::List(mut turns), at }) = remove(row, "turns") else { return expect(row, calls) };
    // A conversation expects its calls as a whole. Each is expected of a turn that made one like it, or else of the last.
    let count = turns.len();
    for (turn, number) in turns.iter_mut().zip(1..) {
        let made = turn.get("tool_calls").and_then(|made| ToolCall::read_all(made, "").ok()).unwrap_or_default();
        let mut own = Vec::new();
        for made in made.iter().map(|made| Some(made.name())) {
            let like =
                calls.iter().position(|call| call.text_of("name").or(call.as_text().map(|name| &**name)) == made);
            own.extend(like.map(|at| calls.remove(at)));
        }
        if number == count {
            own.append(&mut calls);
        }
        expect(turn, own);
    }
    set(row, "turns", Node::of_list(turns, at));
}
