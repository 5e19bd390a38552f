//! `columns`.

use crate::project::{Project, Run, run_file};

const SETTINGS: &str = "columns:
  - files: logs/*.jsonl
    name: /id
    query: /turns/0/prompt
    answer: /turns/0/output
    context: /turns/0/sources/*/text";
const ROW: &str = r#"{"id": "r1", "region": "eu", "turns": [{"prompt": "Which colour?", "output": "It is blue.", "sources": [{"text": "It is big."}, {"text": "It is red."}]}]}"#;

fn run(settings: &str, name: &str, content: &str) -> Run {
    Project::new().with("groundcheck.yaml", settings).with(name, content).run(&[name])
}

#[test]
fn pointers_find_the_fields_and_a_star_each_item() {
    let run = run(SETTINGS, "logs/a.jsonl", ROW).exits(1).says("not in the context").says("logs/a.jsonl:1:78");
    assert_eq!([&run.cases()[0]["name"], &run.cases()[0]["meta"]["region"]], ["r1", "eu"]);
}

#[test]
fn csv_has_its_own_headers_and_json_in_its_cells() {
    let settings =
        "columns: {files: '*.csv', answer: /Model Output, context: /Trace/docs/*, expect: {grounded: false}}";
    run(settings, "a.csv", "Model Output;Trace\nIt takes 6 days.;\"{\"\"docs\"\": [\"\"It takes 5 days.\"\"]}\"\n")
        .exits(0);
}

#[test]
fn a_document_may_list_its_rows_anywhere() {
    let settings = "columns: [{files: a.json, rows: /data/items, answer: /out, context: /in, history: null}]";
    let document = r#"{"data": {"items": [{"in": "It is red.", "out": "It is red.", "history": []}, {"in": {"seats": 4}, "out": "It has 5 seats."}]}}"#;
    assert_eq!(run(settings, "a.json", document).statuses(), ["case-1 passed", "case-2 failed"]);
}

#[test]
fn a_pointer_that_finds_nothing_says_what_is_there() {
    run(&SETTINGS.replace("/sources/", "/source/"), "logs/a.jsonl", ROW)
        .exits(2)
        .says("nothing at `/turns/0/source/*/text`")
        .says("`/turns/0` has `prompt`, `output`, `sources`");
}

#[test]
fn a_row_with_nothing_to_check_names_its_keys() {
    run(SETTINGS, "other/a.jsonl", ROW).exits(2).says("it has `id`, `region`, `turns`").says("`columns`");
    run_file("a.csv", "Prompt,Reply\na,b\n").exits(2).says("Prompt,Reply").says("`columns`");
}

#[test]
fn broken_settings_are_an_error_with_their_line() {
    for (entry, cause) in [
        ("{answer: /a}", "no `files`"),
        ("{files: a, anser: /a}", "did you mean `answer`?"),
        ("{files: a, answer: a.b}", "not a JSON pointer"),
        ("{files: '[', answer: /a}", "no pattern"),
        ("{files: a, expect: {groundd: true}}", "did you mean `grounded`?"),
    ] {
        run(&format!("columns:\n  - {entry}"), "a.jsonl", ROW).exits(2).says(cause).says("groundcheck.yaml:2:");
    }
}

#[test]
fn a_pointer_that_no_row_has_is_a_slip() {
    run(&format!("{SETTINGS}\n    tool_calls: /toolcals"), "logs/a.jsonl", ROW)
        .exits(2)
        .says("no row has anything at `/toolcals`");
}

#[test]
fn a_mapped_field_of_another_shape_is_an_error() {
    run(&format!("{SETTINGS}\n    usage: /region"), "logs/a.jsonl", ROW).exits(2).says("`usage` must be a mapping");
}

#[test]
fn an_entry_with_no_pointers_gives_checks_to_another_tools_rows() {
    let ragas =
        r#"{"user_input": "How long?", "response": "Refunds take 30 days.", "reference": "Refunds take 90 days."}"#;
    let deepeval =
        r#"{"testCases": [{"input": "How long?", "actualOutput": "30 days.", "expectedOutput": "30 days"}]}"#;
    let project = Project::new().with("groundcheck.yaml", "columns: {files: '*.json', expect: {correct: true}}");
    let run = project.with("a.json", ragas).with("b.json", deepeval).run(&["a.json", "b.json"]);
    assert_eq!(run.statuses(), ["case-1 failed", "case-1 passed"]);
}
