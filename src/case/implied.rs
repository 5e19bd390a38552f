//! The checks of a case that has no `expect`.

use crate::types::{Node, ToolCall};

/// Each is named with no options.
pub(super) fn checks(case: &Node) -> Vec<(&'static str, Node)> {
    let has_result = |calls: &Node| {
        ToolCall::read_all(calls, "tool_calls").is_ok_and(|calls| calls.iter().any(|call| call.result().is_some()))
    };
    let is_result = |message: &Node| message.text_of("role") == Some("tool");
    let has_results = || {
        case.get("tool_calls").is_some_and(has_result)
            || case.get("history").is_some_and(|history| history.one_or_many().iter().any(is_result))
    };
    let has_answer = case.text_of("answer").is_some_and(|answer| !answer.is_empty());
    let implied = [
        ("grounded", case.get("context").is_some() || (has_answer && case.get("original").is_none() && has_results())),
        ("preserved", case.get("original").is_some()),
    ];
    implied
        .into_iter()
        .filter(|&(_, applies)| applies)
        .map(|(check, _)| (check, Node::of_fields([], case.at)))
        .collect()
}
