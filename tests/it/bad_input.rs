//! Each kind of bad input names its file, its line and the mend, and exits 2.

use crate::project::{GOOD, Project, run_file, run_yaml};

/// `case` is the second of three, and starts on line 3.
#[track_caller]
fn is_refused(case: &str, line: u32, mend: &str) {
    let good = "- {context: It is red., answer: It is red.}";
    let run = run_yaml(&format!("cases:\n{good}\n- {}\n{good}\n", case.replace('\n', "\n  ")));
    let run = run.exits(2).says(&format!("--> c.yaml:{line}:")).says(mend).never_says("panicked");
    assert_eq!(run.report["summary"]["passed"], 2, "the other cases still run");
    assert_eq!(run.report["summary"]["errored"], 1);
}

#[test]
fn misspelt_keys_get_a_suggestion() {
    is_refused("context: a\nanswer: a\nexpcet: {grounded: true}", 5, "did you mean `expect`?");
    is_refused("context: a\nanswer: a\nexpect:\n  gronded: true", 6, "did you mean `grounded`?");
    is_refused("context: a\nanswer: a\nexpect:\n  grounded:\n    min_scor: 1", 7, "did you mean `min_score`?");
    is_refused("context: [{txet: a}]\nanswer: a", 3, "did you mean `text`?");
    is_refused("context: a\nanswer: a\nexpect: {grounded: {method: trigrams}}", 5, "did you mean `trigram`?");
    run_yaml("case:\n- answer: a\n").exits(2).says("did you mean `cases`");
    run_yaml(&format!("defualts: {{}}\ncases: [{{{}}}]", GOOD.trim().replace('\n', ", ")))
        .exits(2)
        .says("did you mean `defaults`?");
}

#[test]
fn misplaced_keys_are_told_where_to_go() {
    is_refused("context: a\nanswer: a\ngrounded: false", 5, "put it under `expect`");
    is_refused("context: a\nanswer: a\nexpect:\n  grounded: true\n  min_score: 1", 7, "put it under its check");
    is_refused("context: a\nexpect:\n  grounded: true\n  answer: a", 6, "is a field of the case");
    is_refused("context: a\nanswer: a\nexpect:\n  grounded:\n    refuses: true", 7, "`refuses` is a check");
}

#[test]
fn duplicates_name_the_first_one() {
    is_refused("context: a\nanswer: a\nanswer: b", 5, "already set on line 4");
    is_refused("name: case-1\ncontext: a\nanswer: a", 3, "the case on line 2 has it too");
    run_file("c.jsonl", r#"{"context": "a", "answer": "a", "answer": "b"}"#).exits(2).says("duplicate key `answer`");
}

#[test]
fn values_of_the_wrong_kind() {
    for threshold in ["1.5", "-1", ".nan", "high", ""] {
        is_refused(
            &format!("context: a\nanswer: a\nexpect:\n  grounded:\n    min_score: {threshold}"),
            7,
            "from 0 to 1",
        );
    }
    is_refused("answer: a\nconfidence: 44\nexpect: {refuses: true}", 4, "from 0 to 1");
    is_refused("context: a\nanswer: a\nexpect:\n  grounded:", 6, "`true`, `false` or a mapping");
    is_refused("context: a\nanswer: a\nexpect:", 5, "write each check as a key");
}

#[test]
fn missing_fields() {
    is_refused("answer: a\nexpect: {grounded: true}", 4, "add `context`");
    is_refused("context:\noriginal: a\nanswer: a", 3, "`context` has no value");
    is_refused("context: a", 3, "add `answer`");
    is_refused("answer: a", 3, "nothing to check");
    is_refused("answer: a\nexpect: {}", 4, "nothing to check");
    is_refused("context: [{file: lost.md}]\nanswer: a", 3, "lost.md");
}

#[test]
fn an_error_survives_negation_and_xfail() {
    is_refused("answer: a\nexpect: {grounded: false}", 4, "`context` is missing");
    is_refused("answer: a\nexpect: {not: {preserved: true}}", 4, "`original` is missing");
    is_refused("answer: a\nxfail: known\nexpect: {grounded: true}", 5, "`context` is missing");
    is_refused("skip: later\nanswr: a", 4, "did you mean `answer`?");
}

#[test]
fn prose_that_yaml_would_alter() {
    is_refused("context: a\nanswer: Order #123 ships", 4, "cuts this text at ` #123`");
    is_refused("context: a\nanswer: #1 seller", 4, "in quotes");
    is_refused("context: a\nanswer: Your\n  order #123 ships", 4, "in quotes");
    is_refused("context:\n- a\n- Room #4 is free\nanswer: a", 5, "in quotes");
    is_refused("context: a\nanswer: !important Back up first", 4, "as a tag");
    is_refused("context: a\nanswer: !!Warning Back up first", 4, "as a tag");
    is_refused("context: a\nanswer: 3.5 #1 on the chart", 4, "in quotes");
    is_refused("context: a\nanswer: &more to come", 4, "as an anchor");
    is_refused("context: [It costs 1,200 dollars]\nanswer: a", 3, "splits this text at the comma");
    is_refused("context: [If it rains, the ferry waits]\nanswer: a", 3, "splits this text at the comma");
    is_refused("context: a\nanswer: [It costs money]", 4, "in quotes");
    is_refused("context:\n- Note: it is red\nanswer: a", 4, "in quotes");
}

#[test]
fn yaml_that_does_not_parse() {
    for answer in ["Note: x", "[1] says", "**Yes**"] {
        run_yaml(&format!("context: a\nanswer: {answer}\n")).exits(2).says("c.yaml:2:").says("in quotes or under `|`");
    }
    let run = run_yaml(&format!("{GOOD}---\nanswer: \"open\n")).exits(2).says("close the quotes");
    assert_eq!(run.statuses(), ["case-1 passed", "(file) errored"]);
}

#[test]
fn bad_params() {
    is_refused("context: a\nanswer: '{{prise}}'\nparams: [{price: 1}]", 4, "did you mean `price`?");
    is_refused("context: a\nanswer: a\nparams: []", 5, "no rows");
    is_refused("context: a\nanswer: a\nparams: [{answer: b}]", 5, "no `{{answer}}`");
    is_refused("context: a\nanswer: {{x}}\nparams: [{x: b}]", 4, "in quotes");
}

#[test]
fn a_broken_row_fails_alone() {
    let good: &[u8] = br#"{"context": "It is red.", "answer": "It is red."}"#;
    let rows =
        [good, b"{\"answer\": ", b"", b"{\"answer\": \"caf\xe9\"}", b"7", br#"{"answer": "a", "expcet": {}}"#, good];
    let run =
        run_file("c.jsonl", rows.join(&b'\n')).exits(2).says("c.jsonl:2:").says("invalid UTF-8").says("c.jsonl:4:16");
    let run = run.says("did you mean `expect`?");
    assert_eq!(
        run.statuses(),
        ["case-1 passed", "case-2 errored", "case-3 errored", "case-4 errored", "case-5 errored", "case-6 passed"]
    );
}

#[test]
fn a_broken_file_fails_alone() {
    let project = Project::new()
        .with("c/a.yaml", b"context: a\nanswer: caf\xe9\n")
        .with("c/b.json", "[{]")
        .with("c/c.yaml", GOOD)
        .with("c/d.yaml", "# empty\n");
    let run = project
        .run(&["c"])
        .exits(2)
        .says("c/a.yaml:2:12")
        .says("save the file as UTF-8")
        .says("c/b.json:1:3")
        .says("no cases found in c/d.yaml");
    assert_eq!(run.report["summary"]["passed"], 1);
}

#[test]
fn nothing_to_run() {
    let project = Project::new().with("c.yaml", format!("tags: [billing]\n{GOOD}")).with("empty/notes.txt", "");
    project.run(&["missing"]).exits(2).says("missing does not exist");
    project.run(&["empty"]).exits(2).says("no cases found in empty");
    project.run(&["*.json"]).exits(2).says("no cases found");
    project.run(&["empty/notes.txt"]).exits(2).says("not a case file");
    project.run(&["c.yaml", "--filter", "refund"]).exits(2).says("no cases match the filter `refund`");
    project.run(&["c.yaml", "--tag", "biling"]).exits(2).says("the tags in use are `billing`");
    project.run(&["c.yaml::case-2"]).exits(2).says("did you mean `case-1`?");
}

#[test]
fn a_later_format_version() {
    run_yaml("version: 2\ncases: []").exits(2).says("needs a later groundcheck");
}
