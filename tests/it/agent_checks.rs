//! `tools`, `correct`, `json`, `latency` and `usage`.

use groundcheck::{
    CallOrder, Check, CheckResult, Correct, Finding, Grounded, Json, Latency, Length, Message, Response, Role, Sample,
    ToolCall, Tools, Usage, assert_check,
};
use proptest::prelude::*;

use crate::project::run_yaml;

const ACCEPTANCE: &str = include_str!("../fixtures/agents.yaml");

fn failure(yaml: &str) -> String {
    run_yaml(yaml).exits(1).stdout.split("\n   = rerun").next().unwrap().to_owned()
}

#[test]
#[cfg(feature = "schema")]
fn the_acceptance_cases_pass() {
    run_yaml(ACCEPTANCE).exits(0).says("16 passed");
}

#[test]
#[cfg(not(feature = "schema"))]
fn only_a_schema_needs_its_feature() {
    run_yaml(ACCEPTANCE).exits(2).says("14 passed, 0 failed, 2 errored").says("needs the feature `schema`");
}

#[test]
fn a_failure_of_tools() {
    insta::assert_snapshot!(failure(
        "query: Where is order A-48231?
tool_calls:
  - {name: find_customer}
  - {name: get_order, arguments: {order_id: A-48213}}
  - {name: issue_refund, arguments: '{\"order_id\": '}
expect:
  tools:
    calls: [find_customer, {name: get_order, arguments: {order_id: A-48231}}, send_email]
    forbidden: issue_refund
    grounded_arguments: true"
    ));
}

#[test]
fn a_failure_of_grounded_names_the_tool() {
    insta::assert_snapshot!(failure(
        "query: Refund order A-48213.
tool_calls: [{name: issue_refund, arguments: {order_id: A-48213}, result: {success: false, error: too late}}]
answer: I have refunded order A-48213."
    ));
}

#[test]
fn a_failure_of_correct() {
    insta::assert_snapshot!(failure(
        "query: How long does a link last?
reference: A link lasts 7 days by default. Only admins can extend it.
answer: A link lasts 30 days by default.
expect: {correct: true}"
    ));
}

#[test]
fn a_failure_of_json() {
    insta::assert_snapshot!(failure(
        r#"context: The Team plan has 10 seats.
answer: |
  ```json
  {"plan": "Solo", "note": "The Team plan has 12 seats."}
  ```
expect: {json: {fields: {/plan: {equals: Team}, /note: {grounded: true}, /seats: {equals: 10}}}}"#
    ));
    insta::assert_snapshot!(failure("{answer: '{\"plan\": Team}', expect: {json: true}}"));
}

#[test]
#[cfg(feature = "schema")]
fn a_failure_of_a_schema() {
    insta::assert_snapshot!(failure(
        r#"answer: '{"seats": [1, "ten"]}'
expect: {json: {schema: {required: [plan], properties: {seats: {items: {type: integer}}}}}}"#
    ));
}

#[test]
fn failures_of_latency_and_usage() {
    insta::assert_snapshot!(failure(
        "latency_ms: 2350.2
usage: {prompt_tokens: 900, completion_tokens: 200, cost: 0.004}
expect: {latency: {max_ms: 2000}, usage: {max_tokens: 1000, max_cost: 0.01}}"
    ));
}

#[test]
fn bad_input_is_an_error_with_its_line() {
    for (case, cause) in [
        ("tool_calls: []\nexpect: {tools: true}", "`tools` has no option"),
        ("tool_calls: []\nexpect: {tools: {grounded_arguments: false}}", "`tools` has no option"),
        ("tool_calls: []\nexpect: {tools: {calls: []}}", "add `order: exact`"),
        ("tool_calls: []\nexpect: {tools: {order: exact, max_calls: 1}}", "`order` needs `calls`"),
        ("tool_calls: []\nexpect: {tools: {calls: a, order: inorder}}", "did you mean `in_order`?"),
        ("tool_calls: []\nexpect: {tools: {calls: [{name: a, arguments: '{x'}]}}", "not a JSON object"),
        (
            "tool_calls: []\nexpect: {tools: {calls: [{name: a, order_id: 7}]}}",
            "unknown key of an expected call `order_id`",
        ),
        ("answer: a\nexpect: {not: {tools: {max_calls: 1}}}", "`[]` for none"),
        ("answer: a\ntool_calls: [{name: a, argument: {}}]", "did you mean `arguments`?"),
        ("answer: a\ntool_calls: [{arguments: {}}]", "no `name`"),
        ("answer: a\ntool_calls: [{name: a, arguments: [1]}]", "a mapping or JSON text"),
        ("answer: '{}'\nexpect: {json: {fields: {plan: {equals: a}}}}", "`plan` is not a JSON pointer"),
        ("answer: '{}'\nexpect: {json: {fields: {/plan: {eqals: a}}}}", "did you mean `equals`?"),
        ("answer: '{\"a\": \"b\"}'\nexpect: {not: {json: {fields: {/a: {grounded: true}}}}}", "`context` is missing"),
        ("answer: a\nexpect: {not: {latency: {max_ms: 5}}}", "`latency_ms` is missing"),
        ("answer: a\ntool_calls: [{function: {name: a, argument: '{}'}}]", "did you mean `arguments`?"),
        (
            "tool_calls: [{name: a, parameters: {order_id: 1}}]\nexpect: {tools: {grounded_arguments: [orderid]}}",
            "did you mean `order_id`?",
        ),
        ("answer: '{}'\nexpect: {json: {schema: {fiel: a.json}}}", "did you mean `file`?"),
        ("answer: a\ntool_calls: [{name: a, with: {id: 1}}]", "has `with`, and no `arguments`"),
        ("answer: a\nexpect: {latency: true}", "give it `max_ms`"),
        ("usage: {input_tokens: 5}\nexpect: {usage: {max_tokens: 9}}", "`input_tokens` and `output_tokens`"),
        ("usage: {total_tokens: 5}\nexpect: {usage: {max_tokens: 9, max_cost: 1}}", "with `cost`"),
        ("answer: a\nusage: {cost: -1}", "0 or more"),
        ("answer: a\nexpect: {correct: false}", "`reference` is missing"),
    ] {
        run_yaml(case).exits(2).says(cause).says("c.yaml:2:");
    }
}

#[test]
#[cfg(feature = "schema")]
fn a_schema_is_read_from_a_file_and_fetches_nothing() {
    let case = |schema: &str| format!("answer: '{{\"to\": \"nobody\"}}'\nexpect: {{json: {{schema: {schema}}}}}");
    let project = crate::project::Project::new()
        .with("cases/mail.json", r#"{"properties": {"to": {"format": "email"}}}"#)
        .with("cases/c.yaml", case("{file: mail.json}"));
    assert_eq!(project.run(&["cases"]).exits(1).says("/to: the value is not a \"email\"").cases().len(), 1);
    project.write("cases/mail.json", "{\n\"type\": }");
    project.run(&["cases/c.yaml"]).exits(2).says("mail.json:2: invalid JSON");
    for (schema, cause) in [
        ("{type: objekt}", "the schema is not valid"),
        ("{$ref: 'https://schemas.invalid/mail.json'}", "schemas.invalid"),
        ("{file: gone.json}", "cannot read"),
        ("mail.json", "`{file: PATH}`"),
    ] {
        run_yaml(&case(schema)).exits(2).says(cause).says("c.yaml:2:");
    }
}

#[test]
fn json_is_the_whole_answer_or_its_one_block() {
    for (answer, is_json) in [
        (" [1, 2]\n", true),
        ("<think>{a}</think>{}", true),
        ("{\"tag\": \"</think>\"}", true),
        ("Here it is:\n\n```json\n{\"a\": 1}\n```\nAnything else?", true),
        ("```\r\n{\r\n\"a\": 1}\r\n```", true),
        ("Here it is: {\"a\": 1}", false),
        ("```json\n{}\n```\n```json\n{}\n```", false),
        ("```json\n```", false),
        ("{\"a\": 1,}", false),
        ("{\"é\": \"é", false),
        ("", false),
    ] {
        assert_eq!(Json::new().check(&Sample::new(answer)).unwrap().passed(), is_json, "{answer}");
    }
}

#[test]
fn a_date_in_an_argument_may_be_the_end_of_a_range_but_an_hour_is_no_count() {
    for (value, code) in [("2027-10-22", 0), ("2027-10-23", 1), ("'14:00'", 1)] {
        run_yaml(&format!(
            "query: Book a room for October 2-22.
tool_calls: [{{name: book, arguments: {{until: {value}}}}}]
expect: {{tools: {{grounded_arguments: true}}}}"
        ))
        .exits(code);
    }
}

#[test]
fn an_argument_may_be_written_otherwise_but_not_invented() {
    let query = "I'm jo.ann@shop.example or mary-jo@shop.example, on +1 415 555 0134. Move order #A-48213 of $1,249.50 to 5 March, for ten people.";
    for (arguments, is_given) in [
        (
            r#"{"id": "a-48213", "n": 48213, "bare": "A48213", "people": 10, "amount": 1249.5, "amount_cents": 124950}"#,
            true,
        ),
        (r#"{"day": "2027-03-05", "mail": "Jo.Ann@shop.example", "phone": "+14155550134", "urgent": true}"#, true),
        (r#"{"search": "how to move order A-48213 to another day"}"#, true),
        (r#"{"id": "A-4821"}"#, false),
        (r#"{"id": "B-48213"}"#, false),
        (r#"{"n": 48200}"#, false),
        (r#"{"amount": 249.5}"#, false),
        (r#"{"day": "2027-03-06"}"#, false),
        (r#"{"mail": "ann@shop.example"}"#, false),
        (r#"{"mail": "jo@shop.example"}"#, false),
        (r#"{"items": [{"link": "https://shop.example/help"}]}"#, false),
    ] {
        let sample =
            Sample::default().with_query(query).with_tool_calls([ToolCall::new("move").with_arguments(arguments)]);
        assert_eq!(Tools::new().grounded_arguments(true).check(&sample).unwrap().passed(), is_given, "{arguments}");
    }
}

#[test]
fn an_argument_may_come_only_from_an_earlier_result() {
    let find = ToolCall::new("find").with_result(r#"{"ids":[7731,8842],"city":"Graz"}"#);
    let get = ToolCall::new("get").with_arguments(r#"{"id": 8842, "city": "Linz"}"#).with_result("Order 8842");
    let passes = |check: Tools, calls: [&ToolCall; 2]| {
        check.check(&Sample::default().with_tool_calls(calls.map(Clone::clone))).unwrap().passed()
    };
    assert!(passes(Tools::new().grounded_arguments(true), [&find, &get]));
    assert!(!passes(Tools::new().grounded_arguments(true), [&get, &find]));
    assert!(!passes(Tools::new().grounded_arguments_named(["city"]), [&find, &get]));
}

#[test]
fn an_invented_argument_is_no_evidence() {
    let call = ToolCall::new("book").with_arguments(r#"{"room": "B-771"}"#).with_result(r#"{"status": "booked"}"#);
    let sample = Sample::new("Room B-771 is booked.").with_query("Book a room.").with_tool_calls([call]);
    assert!(!Grounded::new().check(&sample).unwrap().passed());
}

#[test]
fn a_fuller_entry_gets_the_call_that_it_needs() {
    let call = |id: f64| ToolCall::new("get").with_arguments(format!(r#"{{"id": {id:?}}}"#));
    let expected = [ToolCall::new("get"), ToolCall::new("get").with_arguments(r#"{"id": 1}"#)];
    assert_check!(Tools::new().calls(expected), Sample::default().with_tool_calls([call(1.0), call(2.0)]));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(15), ..ProptestConfig::default() })]

    #[test]
    fn each_order_means_what_it_says(expected in "[abc]{1,4}", made in "[abc]{0,5}") {
        let calls = |names: &str| names.chars().map(ToolCall::new).collect::<Vec<_>>();
        let sample = Sample::default().with_tool_calls(calls(&made));
        let passes = |order| Tools::new().calls(calls(&expected)).order(order).check(&sample).unwrap().passed();
        let mut rest = made.chars();
        prop_assert_eq!(passes(CallOrder::Exact), expected == made);
        prop_assert_eq!(passes(CallOrder::InOrder), expected.chars().all(|name| rest.any(|other| other == name)));
        prop_assert_eq!(passes(CallOrder::Any), expected.chars().all(|name| expected.matches(name).count() <= made.matches(name).count()));
    }
}

#[test]
fn the_checks_are_values() {
    let reply = Response::new("It lasts one week.").with_tokens(40, 5).with_cost(0.01);
    let sample = Sample::new(reply)
        .with_history([Message::new(Role::Tool, "A link lasts 7 days.")])
        .with_query("How long does a link last?")
        .with_reference("7 days")
        .with_latency(std::time::Duration::from_millis(80));
    let checks: [&dyn Check; 4] =
        [&Grounded::new(), &Correct::new(), &Latency::new(80.0), &Usage::new().max_tokens(45).max_cost(0.01)];
    checks.iter().for_each(|check| assert_check!(check, &sample, "{}", check.name()));
    let panic = std::panic::catch_unwind(|| {
        assert_check!(Usage::new().max_tokens(44), Sample::new(Response::new("a").with_tokens(40, 5)), "ticket {}", 7)
    });
    let message = panic.unwrap_err().downcast::<String>().unwrap();
    assert!(
        message.starts_with("ticket 7\nusage: the call took 45 tokens") && message.contains("agent_checks.rs"),
        "{message}"
    );
}

#[test]
fn a_result_displays_as_its_failure() {
    let sample = Sample::new("Refunds take 60 days.").with_context("Refunds take 30 days.");
    let own = CheckResult::fail("calm", "it shouts").with_finding(Finding::new("Buy now!", 7..8, "use a full stop"));
    let results = [
        Grounded::new().check(&sample),
        Length::new().max_words(2).check(&sample),
        Length::new().max_words(9).check(&sample),
        Ok(own),
    ];
    insta::assert_snapshot!(results.map(|result| result.unwrap().to_string()).join("\n\n"));
}

#[test]
fn every_example_of_the_page_passes() {
    let examples =
        include_str!("../../docs/agents.md").split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    run_yaml(&examples.collect::<Vec<_>>().join("---\n")).exits(0).says("3 passed");
}

#[test]
fn debugging_json_names_its_fields_and_their_checks() {
    let check = Json::new().field("/note", Grounded::new());
    assert_eq!(format!("{check:?}"), r#"Json { has_schema: false, fields: [("/note", "grounded")] }"#);
}

#[test]
fn a_claim_accepted_in_a_field_is_counted() {
    let case = r#"context: Refunds take 30 days.
answer: '{"note": "Refunds take 60 days."}'
expect: {json: {fields: {/note: {grounded: true}}}}"#;
    let project = crate::project::Project::new().with("c.yaml", case);
    project.call(&["review", "c.yaml", "--accept-all"]).exits(0).says("1 accepted");
    let run = project.run(&["c.yaml"]).exits(0).says("1 claim accepted");
    let check = &run.cases()[0]["checks"][0];
    assert_eq!(check["message"], "the answer is JSON, as expected (1 claim accepted in review)");
    assert_eq!(check["values"]["accepted"], 1);
}
