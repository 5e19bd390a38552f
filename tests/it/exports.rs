//! Files that other tools wrote.

use serde_json::Value;

use crate::project::{Run, run_file};

fn checks(run: &Run) -> Vec<&Value> {
    run.cases().iter().map(|case| &case["checks"]).collect()
}

#[test]
fn ragas_and_deepeval_give_the_same_results_as_our_own_format() {
    let fixture =
        |name: &str| run_file(name, std::fs::read(format!("tests/fixtures/exports/{name}")).unwrap()).exits(1);
    let ours = fixture("ours.jsonl");
    assert_eq!(ours.statuses(), ["case-1 passed", "case-2 failed", "case-3 passed"]);
    for name in ["ragas.csv", "ragas.jsonl", "deepeval.csv", "deepeval.json", "deepeval.jsonl"] {
        assert_eq!(checks(&fixture(name)), checks(&ours), "{name}");
    }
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
