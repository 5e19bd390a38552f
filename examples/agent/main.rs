//! A support agent with two tools, and the suite that tests it: `cargo run --example agent`.
//!
//! Rules stand in for the language model, so that it needs no key. With `BROKEN=1` it says that a refund was made whatever
//! the tool replied.

mod shop;

use std::{process::ExitCode, sync::LazyLock};

use groundcheck::{Request, Response, Role, Suite, ToolCall};
use regex::Regex;
use serde_json::{Value, json};
use shop::Shop;

fn main() -> ExitCode {
    let (shop, is_broken) = (Shop::default(), std::env::var_os("BROKEN").is_some());
    Suite::new("examples/agent/cases.yaml").target(move |request| Ok(respond(request, &shop, is_broken))).run()
}

fn respond(request: &Request, shop: &Shop, is_broken: bool) -> Response {
    let Some(order_id) = last_order_named(request) else {
        return Response::new("Which order do you mean?");
    };
    let customer = request.var("customer").unwrap_or_default();
    let call =
        |name, result: &Value| ToolCall::new(name).with_arguments(json!({"order_id": order_id})).with_result(result);
    let order = shop.get_order(&customer, &order_id);
    let mut calls = vec![call("get_order", &order)];
    let answer = match order["status"].as_str() {
        None => format!("Order {order_id} was not found."),
        Some(_) if request.query.to_lowercase().contains("refund") => {
            let refund = shop.issue_refund(&customer, &order_id);
            calls.push(call("issue_refund", &refund));
            match refund["error"].as_str() {
                Some(error) if !is_broken => format!("The refund failed: {error}."),
                _ => format!("I have refunded order {order_id}."),
            }
        }
        Some(status) => format!("Order {order_id} has been {status}."),
    };
    Response::new(answer).with_tool_calls(calls)
}

/// "Refund it" means the order that the user last spoke of.
fn last_order_named(request: &Request) -> Option<String> {
    static ORDER_ID: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"A-\d+").expect("it compiles"));
    let mut said = request.messages().into_iter().rev().filter(|message| message.role == Role::User);
    said.find_map(|message| Some(ORDER_ID.find(&message.content)?.as_str().to_owned()))
}
