//! The forms that a case file can take.

use serde_json::{Value, json};

use crate::project::{BAD, GOOD, Project, run_file, run_yaml};

#[test]
fn every_layout_holds_the_same_cases() {
    let (good, bad) = (
        json!({"context": "It is red.", "answer": "It is red."}),
        json!({"context": "It is red.", "answer": "It is blue."}),
    );
    let layouts = [
        ("c.yaml", format!("cases:\n- {good}\n- {bad}")),
        ("c.yml", format!("- {good}\n- {bad}")),
        ("c.YAML", format!("---\n{GOOD}---\n{BAD}---\n")),
        ("c.json", format!("{:#}", json!({"cases": [good, bad]}))),
        ("c.json", json!([good, bad]).to_string()),
        ("c.jsonl", format!("\u{feff}{good}\r\n\r\n{bad}")),
    ];
    for (name, content) in layouts {
        assert_eq!(run_file(name, &content).exits(1).statuses(), ["case-1 passed", "case-2 failed"], "{content}");
    }
}

#[test]
fn utf16_from_windows() {
    let bytes: Vec<u8> =
        format!("\u{feff}{}", BAD.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    run_file("c.yaml", bytes).exits(1).says("c.yaml:2:9").says("the context says 30 days");
}

#[test]
fn text_keeps_its_spelling() {
    for text in
        ["No", "1.10", "0042", "True", "1e3", "0x1F", "Null", "12345678901234567890123456789012345678901234567890"]
    {
        let run = run_yaml(&format!("name: {text}\nanswer: {text} # a comment\nexpect: {{refuses: false}}")).exits(0);
        assert_eq!((&run.cases()[0]["name"], &run.cases()[0]["answer"]), (&json!(text), &json!(text)));
    }
    assert_eq!(run_file("c.json", r#"{"answer": 1.10, "context": "a"}"#).cases()[0]["answer"], "1.10");
}

#[test]
fn anchors_and_merge_keys() {
    let run = run_yaml(
        "- &base\n  name: a\n  context: &text It is red.\n  answer: *text\n- <<: *base\n  name: b\n  answer: It is blue.\n- {<<: [*base], name: c}",
    );
    assert_eq!(run.says("c.yaml:7:11").statuses(), ["a passed", "b failed", "c passed"]);
}

#[test]
fn lines_are_right_after_values_that_span_several() {
    let yaml = "- answer: |\n    One # not a comment\n    two\n  context:\n  - >\n    Three\n  - \"four\\n\n    five\"\n- context: 'it''s red'\n  answer:\n    \"It's\\tblue\"\n";
    let run = run_yaml(yaml).exits(1).says("c.yaml:1:11").says("c.yaml:11:5");
    assert_eq!(run.cases()[1]["line"], 9);
}

#[test]
fn defaults_merge_under_each_case() {
    let run = run_yaml(
        "defaults:
  tags: [a]
  context: It is red.
  expect: {grounded: {min_score: 0.9}}
cases:
- {answer: It is red., tags: [b], expect: {refuses: false}}
- {answer: I do not know., expect: {grounded: {allow_abstention: true}}}
- {answer: I do not know., expect: {grounded: null, refuses: true}}
- {answer: It is blue., expect: {not: {grounded: true}}}",
    );
    let run = run.exits(0);
    let checks: Vec<usize> = run.cases().iter().map(|case| case["checks"].as_array().unwrap().len()).collect();
    assert_eq!(checks, [2, 1, 1, 1]);
    assert_eq!(run.cases()[0]["tags"], json!(["a", "b"]));
    assert_eq!(run.cases()[1]["checks"][0]["threshold"], 0.9);
}

#[test]
fn params_fill_once_and_only_where_given() {
    let run = run_yaml(
        "- name: price
  context: It costs $9.
  answer: It costs {{ price }}.
  expect: {grounded: '{{right}}'}
  params:
  - {price: $9, right: true}
  - {price: $19, right: false}
  - {price: '{{right}}', right: true}
- {context: 'Use {{name}}.', answer: 'Use {{name}}.'}",
    );
    assert_eq!(run.statuses()[..2], ["price[1] passed", "price[2] passed"]);
    assert_eq!(run.cases()[1]["line"], 7);
    assert_eq!(run.cases()[2]["answer"], "It costs {{right}}.");
    assert_eq!(run.cases()[3]["answer"], "Use {{name}}.");
}

#[test]
fn skip_and_xfail() {
    let run = run_yaml(&format!("skip: later\n{BAD}---\nxfail: known\n{BAD}")).exits(0);
    assert_eq!(run.statuses(), ["case-1 skipped", "case-2 xfailed"]);
    assert_eq!(run.cases()[0]["reason"], "later");
    run_yaml(&format!("skip: no\nxfail: No\n{BAD}")).exits(1);
    run_yaml(&format!("xfail: known\n{GOOD}")).exits(1).says("passed unexpectedly").says("remove `xfail`");
}

#[test]
fn json_keeps_foreign_keys_under_meta_with_one_warning() {
    let row = r#"{"context": "It is red.", "answer": "It is red.", "latency": 3, "meta": {"run": "a"}}"#;
    let run = run_file("c.jsonl", format!("{row}\n{row}")).exits(0);
    assert_eq!(run.output.matches("warning").count(), 1);
    assert_eq!(run.cases()[1]["meta"], json!({"run": "a", "latency": 3}));
    run_file("c.json", r#"{"context": "a", "answer": "a", "grounded": false}"#).exits(2).says("put it under `expect`");
}

#[test]
fn a_passage_file_may_lie_among_the_cases() {
    let project = Project::new().with("c/shop.json", r#"{"name": "Quay Books", "floors": 3}"#);
    let project = project.with("c/a.yaml", "context: {file: shop.json}\nanswer: Quay Books has 3 floors.");
    assert_eq!(project.run(&["c"]).statuses(), ["case-1 passed"]);
}

#[test]
fn discovery_is_sorted_and_finds_each_file_once() {
    let project = Project::new().with("p[1]/b.yaml", GOOD).with("p[1]/a b/c.yaml", GOOD).with("p[1]/._b.yaml", "\0");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", project.path("p[1]/a b/loop")).unwrap();
    let ids =
        |paths: &[&str]| project.run(paths).exits(0).cases().iter().map(|case| case["id"].clone()).collect::<Value>();
    let both = json!(["p[1]/a b/c.yaml::case-1", "p[1]/b.yaml::case-1"]);
    assert_eq!(ids(&["./p[1]/", "p[1]/b.yaml"]), both);
    assert_eq!(ids(&["p[1]/**/*.yaml"]), both);
    assert_eq!(ids(&[project.path("p[1]/*.yaml").to_str().unwrap()]), json!(["p[1]/b.yaml::case-1"]));
}

#[test]
fn long_quoted_text_is_read_whole_and_placed() {
    let long = "It is red, and it has been red for as long as anyone knows.";
    let inside = format!("says: \"{long}\"\n");
    let plain = format!(
        "- context: \"{long}\"\n  answer: &a \"{long}\"\n- context:\n  - \"{long}\"\n  answer: *a\n  expcet: 1\n"
    );
    assert_eq!(run_yaml(&plain).says("c.yaml:6:3").cases()[0]["answer"], long);
    let in_block = format!("context: \"{long}\"\nanswer: |\n  {inside}");
    assert_eq!(run_yaml(&in_block).cases()[0]["answer"], inside);
}
