//! `history`, `turns` and `vars`, stored and with a command.

use serde_json::{Value, json};

use crate::project::{Project, run_file, run_yaml};

/// Logs each request, and says how many messages came before it.
const BOT: &str = r#"request=$(cat); echo "$request" >> log.jsonl
case "$request" in *'"query":"Crash'*) exit 3;; esac
count=$(echo "$request" | grep -o '"role"' | wc -l | tr -d ' ')
echo "{\"answer\": \"Heard $count.\", \"usage\": {\"input_tokens\": 10, \"output_tokens\": 2, \"cost\": 0.1}}""#;

const TURNS: &str = "vars: {user: 77}
history: [{role: system, content: Be brief.}]
turns:
  - {query: One, expect: {equals: Heard 1.}}
  - {query: Two, answer: Stored.}
  - {query: Three, expect: {equals: Heard 5., latency: {max_ms: 60000}, tools: {max_calls: 0}}}
";

fn with_bot(cases: &str) -> Project {
    Project::new().with("groundcheck.yaml", "target: {command: [sh, bot.sh]}").with("bot.sh", BOT).with("c.yaml", cases)
}

fn requests(project: &Project) -> Vec<Value> {
    project.read("log.jsonl").lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn each_reply_joins_the_history_of_the_next() {
    let project = with_bot(TURNS);
    let run = project.run(&["c.yaml"]).exits(0).says("usage: 20 input tokens, 4 output tokens, cost 0.2");
    let turns: Vec<&Value> = run.cases()[0]["checks"].as_array().unwrap().iter().map(|check| &check["turn"]).collect();
    assert_eq!(json!([turns, run.report["summary"]["usage"]["input_tokens"]]), json!([[1, 3, 3, 3], 20]));
    let sent = requests(&project);
    let said = [
        ("system", "Be brief."),
        ("user", "One"),
        ("assistant", "Heard 1."),
        ("user", "Two"),
        ("assistant", "Stored."),
    ];
    let history = said.map(|(role, content)| json!({"role": role, "content": content}));
    let id = sent[0]["conversation_id"].as_str().unwrap();
    assert_eq!(sent[1], json!({"query": "Three", "history": history, "vars": {"user": 77}, "conversation_id": id}));
}

#[test]
fn each_repeat_is_a_conversation_of_its_own_and_replays() {
    let project = with_bot(&format!("{TURNS}repeat: 2"));
    let recorded = project.run(&["c.yaml", "--record"]).exits(0);
    let ids: Vec<String> = requests(&project).iter().map(|request| request["conversation_id"].to_string()).collect();
    assert!(ids.len() == 4 && ids[0] == ids[1] && ids[2] == ids[3] && ids[0] != ids[2], "{ids:?}");
    project.write("bot.sh", "exit 1");
    assert_eq!(project.run(&["c.yaml", "--replay"]).exits(0).report, recorded.report);
}

#[test]
fn a_target_hears_every_turn_under_the_id_that_it_is_asked_with() {
    let conversation = |last| format!("{{turns: [{{query: One}}, {{query: {last}, expect: {{equals: Heard 2.}}}}]}}");
    let project = with_bot(&format!("[{}, {}]", conversation("Two"), conversation("Three")));
    project.run(&["c.yaml", "--record", "--jobs", "1"]).exits(0);
    let sent = requests(&project);
    assert_eq!(sent.iter().map(|request| &request["query"]).collect::<Vec<_>>(), ["One", "Two", "One", "Three"]);
    assert!(
        sent[2]["conversation_id"] == sent[3]["conversation_id"]
            && sent[0]["conversation_id"] != sent[2]["conversation_id"]
    );
}

#[test]
fn a_perturbation_changes_the_last_turn() {
    let project = with_bot(
        "turns: [{query: One}, {query: How many did you hear, context: Heard 2., expect: {grounded: true}}]
perturb: [unsupported_claim, {kind: semantic_query_paraphrase, query: How many have you heard}]",
    );
    project.run(&["c.yaml", "--jobs", "1"]).exits(0).says("3 passed");
    let last = requests(&project).pop().unwrap();
    assert_eq!([&last["query"], &last["history"][0]["content"]], ["How many have you heard", "One"]);
}

#[test]
fn every_failed_turn_is_shown_and_an_error_ends_it() {
    let project = with_bot(
        "expect: {equals: Heard 2.}
turns:
  - {query: One}
  - {query: Two}
  - {query: Three, context: Refunds take 30 days., answer: Refunds take 45 days., expect: {equals: null, grounded: true}}
  - {query: Crash}
  - {query: Five}",
    );
    insta::assert_snapshot!(project.run(&["c.yaml"]).exits(2).stdout);
    assert_eq!(requests(&project).len(), 3);
}

#[test]
fn earlier_results_and_what_the_user_stated_are_evidence() {
    let conversation = |first: &str, answer: &str| {
        run_yaml(&format!("turns: [{first}, {{query: And now, context: Returns take 30 days., answer: {answer}}}]"))
    };
    let looked_up = "{query: Hello, expect: {tools: {max_calls: 1}}, tool_calls: [{name: get_order, result: {carrier: UPS, parcels: 3}}]}";
    conversation(looked_up, "UPS is the carrier of the 3 parcels.").exits(0);
    conversation(looked_up, "UPS is the carrier of the 14 parcels.").exits(1).says("[get_order]");
    conversation("{query: I bought it 12 days ago., answer: Thanks.}", "You bought it 12 days ago.").exits(0);
    conversation("{query: 'Returns take 12 days, right?', answer: Returns take 12 days.}", "Returns take 12 days.")
        .exits(1);
}

#[test]
fn bad_input_is_an_error_with_its_line() {
    for (case, cause) in [
        ("{context: a, answer: a,\nhistory: [{role: usr, content: a}]}", "did you mean `user`?"),
        ("{context: a, answer: a,\nhistory: [{role: user, contnet: a}]}", "no `content`"),
        ("{context: a, answer: a,\nhistory: [Hello]}", "`{role: user, content: …}`"),
        ("turns: [{query: a, context: a}]\nanswer: a", "`answer` cannot stand beside `turns`"),
        ("name: a\nturns: []", "nothing to check"),
        ("name: a\nturns: [{query: a, answer: b}]", "nothing to check"),
        ("context: a\nturns: [{answer: b}]", "no `query`"),
        ("context: a\nturns: [{query: a, repeat: 2}]", "put it beside `turns`"),
        ("context: a\nturns: [{role: user, content: a}]", "go under `history`"),
        ("context: a\nturns:", "`turns` has no value"),
    ] {
        run_yaml(case).exits(2).says(cause).says("c.yaml:2:");
    }
}

#[test]
fn a_column_that_only_resembles_a_new_field_goes_to_meta() {
    let columns = json!({
        "history": "none", "turns": 3, "turn": 1, "var": 2, "vars": [1], "tool_calls": ["search"], "usage": {"tier": "high"},
        "correct": true, "json": {"a": 1}, "tools": {"search": true}, "latency": 3, "latency_ms": "slow", "max_tokens": 500,
        "messages": 4, "expected_tools": "search", "scores": {"correct": true},
    });
    let mut row = columns.clone();
    (row["context"], row["answer"]) = (json!("It is red."), json!("It is red."));
    assert_eq!(run_file("c.jsonl", row.to_string()).exits(0).cases()[0]["meta"], columns);
}

#[test]
fn a_reply_with_calls_needs_no_text_and_unreadable_calls_fail_only_tools() {
    let run = |reply: &str, expect: &str| {
        with_bot(&format!("{{query: a, expect: {expect}}}")).with("bot.sh", format!("echo '{reply}'")).run(&["c.yaml"])
    };
    run(
        r#"{"tool_calls": [{"type": "tool_use", "name": "get", "input": {"id": 1}}]}"#,
        "{tools: {calls: [{name: get, arguments: {id: 1}}]}}",
    )
    .exits(0);
    run(r#"{"tool_calls": [{"function": {"name": "get", "arguments": "{\"id"}}]}"#, "{tools: {calls: get}}")
        .exits(1)
        .says("not a JSON object");
    run(r#"{"tool_calls": []}"#, "{tools: {max_calls: 1}}").exits(2).says("no answer");
    let odd = r#"{"answer": "a", "tool_calls": 3, "usage": "high"}"#;
    run(odd, "{equals: a}").exits(0);
    run(odd, "{tools: {forbidden: get}}").exits(2).says("`tool_calls` in the target's reply cannot be read");
    run(odd, "{usage: {max_tokens: 5}}").exits(2).says("`usage` is missing");
}

#[test]
fn a_report_has_the_last_answer_the_mean_latency_and_each_input_once() {
    let case = "history: [{role: system, content: Be brief.}]
turns:
  - {query: Which colour, context: It is red., answer: It is red., latency_ms: 100}
  - {query: Which size, context: It is big., answer: It is big., latency_ms: 300}";
    let run = run_yaml(case).exits(0);
    let (case, turns) = (&run.cases()[0], &run.cases()[0]["turns"]);
    assert_eq!(json!([case["answer"], case["latency_ms"], case["live"]]), json!(["It is big.", 200.0, null]));
    assert_eq!(turns[0]["history"], json!([{"role": "system", "content": "Be brief."}]));
    assert_eq!(turns[1]["history"], Value::Null);
    assert_eq!(run.report["passages"][turns[0]["sources"][0]["passage"].as_str().unwrap()], "It is red.");
}

#[test]
fn a_conversation_with_a_target_is_live() {
    assert_eq!(with_bot(TURNS).run(&["c.yaml"]).exits(0).cases()[0]["live"], true);
}
