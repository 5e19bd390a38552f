//! Files that other tools wrote.

use serde_json::Value;

use crate::project::{Run, run_file};

fn checks(run: &Run) -> Vec<&Value> {
    run.cases().iter().map(|case| &case["checks"]).collect()
}

fn fixture(name: &str) -> Run {
    run_file(name, std::fs::read(format!("tests/fixtures/exports/{name}")).unwrap())
}

#[test]
fn ragas_and_deepeval_give_the_same_results_as_our_own_format() {
    let fixture = |name| fixture(name).exits(1);
    let ours = fixture("ours.jsonl");
    assert_eq!(ours.statuses(), ["case-1 passed", "case-2 failed", "case-3 passed"]);
    for name in ["ragas.csv", "ragas.jsonl", "deepeval.csv", "deepeval.json", "deepeval.jsonl"] {
        assert_eq!(checks(&fixture(name)), checks(&ours), "{name}");
    }
}

#[test]
fn a_wrong_tool_fails_in_every_export() {
    let deepeval = [
        "dataset.csv",
        "dataset.json",
        "dataset.jsonl",
        "conversations.json",
        "conversations.jsonl",
        "test_run.json",
        "latest_test_run.json",
    ];
    let ragas = ["ragas_multi_turn.csv", "ragas_multi_turn.jsonl"].map(String::from);
    for name in deepeval.map(|name| format!("deepeval_{name}")).into_iter().chain(ragas) {
        let run = fixture(&name).exits(1).says("| - get_order(order_id: \"A-48213\")").says("cancel_order");
        let failed: Vec<bool> = run.cases().iter().map(|case| case["status"] == "failed").collect();
        assert!(failed[..2] == [false, true] && !failed[2..].contains(&true), "{name}");
    }
}

#[test]
fn deepeval_brings_its_turns_and_its_figures() {
    let run = fixture("deepeval_test_run.json").says("usage: 52 input tokens, 7 output tokens, cost 0.0004");
    assert_eq!(run.cases()[2]["latency_ms"], 1250.0);
    assert_eq!(run.cases()[3]["turns"][1]["query"], "Where is order A-48213?");
    assert_eq!(fixture("deepeval_conversations.csv").exits(0).cases()[0]["checks"][1]["turn"], 2);
}

#[test]
fn the_last_answer_of_a_chat_log_is_checked_against_the_results() {
    let openai = fixture("openai_chat.jsonl").says("evidence [get_order]");
    assert_eq!(openai.statuses(), ["case-1 passed", "case-2 passed", "case-3 failed"]);
    assert_eq!(fixture("anthropic_chat.jsonl").statuses(), ["case-1 passed", "case-2 failed", "case-3 passed"]);
}

#[test]
fn passages_keep_their_ids() {
    for (name, id) in [
        ("langchain_documents.json", "doc-1"),
        ("deepeval_sources.csv", "refunds.md"),
        ("deepeval_sources.json", "refunds.md"),
        ("ragas_ids.csv", "1"),
    ] {
        let evidence = checks(&fixture(name))[0][0]["claims"][0]["evidence"].clone();
        assert_eq!([&evidence["source"], &evidence["text"]], [id, "Refunds take 30 days."], "{name}");
    }
    assert_eq!(checks(&fixture("ragas_ids.csv"))[1][0]["claims"][0]["evidence"]["source"], "b");
    let joined = r"deepeval_source=a.md,deepeval_context=It is red.\n|deepeval_source=b.md,deepeval_context=It is big.";
    let row = format!(r#"{{"input": "Q", "actual_output": "It is big.", "retrieval_context": "{joined}"}}"#);
    let evidence = checks(&run_file("c.json", row))[0][0]["claims"][0]["evidence"].clone();
    assert_eq!([&evidence["source"], &evidence["text"]], ["b.md", "It is big."]);
}

#[test]
fn other_spellings() {
    let rows = [
        (
            "c.json",
            r#"{"question": "q", "contexts": ["It is red."], "answer": "It is blue.", "ground_truths": ["Red."]}"#,
        ),
        (
            "c.json",
            r#"{"input": "q", "retrievalContext": ["It is red."], "context": ["It is blue."], "actualOutput": "It is blue."}"#,
        ),
        (
            "c.json",
            r#"{"results": [{"query_id": "1", "query": "q", "retrieved_context": [{"doc_id": "d", "text": "It is red."}], "response": "It is blue.", "gt_answer": "Red."}]}"#,
        ),
        ("c.csv", "Our export\n\nAnswer;Context\n;\nIt is blue.;It is red.\n"),
    ];
    for (name, row) in rows {
        run_file(name, row).exits(1).says("grounded: 1 of 1 claims is");
    }
}

#[test]
fn a_ragged_row_or_a_field_given_twice_is_an_error() {
    let run = run_file("c.csv", "answer,context\n\"It is\nred.\",It is red.\na,b,c\n")
        .exits(2)
        .says("c.csv:4:1")
        .says("3 cells");
    assert_eq!(run.statuses(), ["case-1 passed", "case-2 errored"]);
    run_file("c.json", r#"{"context": "a", "answer": "a", "response": "b"}"#).exits(2).says("mean the same field");
}

#[test]
fn a_csv_quote_left_open_is_an_error() {
    let csv = "answer,context\nIt is 12.,\"It is 12.\nIt is 99.,It is 12.\n";
    crate::project::run_file("a.csv", csv).exits(2).says("never closed").says("a.csv:2");
}

#[test]
fn csv_cells_that_hold_json() {
    let run = |csv: &str| crate::project::run_file("a.csv", csv);
    run("answer,context,rouge\nIt is 12.,It is 12.,\"{\"\"min_score\"\":0.9}\"\n").exits(2).says("expect");
    run("answer,reference,expect\nRome,\"['Paris','Rome']\",\"{\"\"lexical\"\":{\"\"min_score\"\":1}}\"\n").exits(0);
}

#[test]
fn calls_of_another_shape_are_not_no_calls() {
    run_file("c.jsonl", r#"{"input": "a", "actual_output": "b", "expected_tools": [], "tools_called": [3]}"#)
        .exits(2)
        .says("`tool_calls` is missing");
}
