//! A file gives the same verdicts however it was saved.

use serde_json::{Value, json};

use crate::project::{Run, run_file, run_yaml};

const CONTEXT: &str = "The café doesn't open until 9. Entry costs 4 euros.";
const ANSWERS: [&str; 2] = ["The café doesn't open until 9.", "Entry costs 5 euros."];

fn clean_files() -> [(&'static str, String); 4] {
    let expect = json!({"grounded": true, "contains": "doesn't"});
    let rows = ANSWERS.map(|answer| json!({"context": CONTEXT, "answer": answer, "expect": expect}));
    let yaml = ANSWERS.map(|answer| format!("- context: |\n    {CONTEXT}\n  answer: {answer}\n  expect: {expect}\n"));
    let csv = ANSWERS.map(|answer| format!("{CONTEXT},{answer},\"{}\"\n", expect.to_string().replace('"', "\"\"")));
    [
        ("yaml", yaml.concat()),
        ("json", format!("{:#}\n", json!(rows))),
        ("jsonl", format!("{}\n{}\n", rows[0], rows[1])),
        ("csv", format!("context,answer,expect\n{}", csv.concat())),
    ]
}

#[track_caller]
fn has_the_clean_verdicts(run: Run, form: &str) {
    let scores: Vec<Vec<&Value>> = run
        .cases()
        .iter()
        .map(|case| case["checks"].as_array().unwrap().iter().map(|check| &check["score"]).collect())
        .collect();
    assert_eq!(json!(scores), json!([[1.0, 1.0], [0.0, 0.1192]]), "{form}\n{}", run.output);
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_format_in_every_form() {
    for (extension, clean) in clean_files() {
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let forms: [(&str, Vec<u8>); 10] = [
            ("clean", clean.clone().into()),
            ("BOM and CRLF", windows.clone().into()),
            ("CR", clean.replace('\n', "\r").into()),
            ("UTF-16 LE", utf16(&windows, u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&windows, u16::to_be_bytes)),
            ("blank lines", format!("\n{}", clean.replace('\n', "\n\n")).into()),
            ("no final newline", clean.trim_end().into()),
            ("a decomposed accent", clean.replacen('é', "e\u{301}", 1).into()),
            ("curly quotes", clean.replace("n't open", "n’t open").into()),
            ("no-break spaces", clean.replace(" euros", "\u{a0}euros").replacen("until ", "until\u{a0}", 1).into()),
        ];
        for (form, content) in forms {
            has_the_clean_verdicts(run_file(&format!("c.{extension}"), content), &format!("{extension}, {form}"));
        }
        has_the_clean_verdicts(run_file(&format!("my cases [1]/C.{}", extension.to_uppercase()), clean), extension);
    }
    has_the_clean_verdicts(run_file("c.yml", &clean_files()[0].1), "yml");
}

#[test]
fn csv_as_spreadsheets_save_it() {
    let [.., (_, clean)] = clean_files();
    let separated = |mark: &str| clean.replace(".,", &format!(".{mark}")).replacen(',', mark, 2);
    for (form, content) in [
        ("semicolons", separated(";")),
        ("tabs", separated("\t")),
        ("headers in another case", clean.replace("context,answer", "CONTEXT, Answer")),
        ("empty rows", clean.replace('\n', "\n,,\n")),
        ("a title", format!("Support answers,,\n,,\n{clean}")),
        ("a title that is a field's name", format!("Answer,,\n{clean}")),
    ] {
        has_the_clean_verdicts(run_file("c.csv", content), form);
    }
}

#[test]
fn exact_checks_ignore_how_a_text_was_typed() {
    let expect = json!({"equals": "It's a café\nat 9", "pattern": "It's a café\nat 9$", "length": {"min_chars": 16, "max_chars": 16}});
    let cases = ["It's a café\nat 9", "It’s a cafe\u{301}\r\nat\u{a0}9"]
        .map(|answer| json!({"answer": answer, "expect": expect}));
    run_file("c.json", json!(cases).to_string()).exits(0);
    run_yaml("{answer: It's here, expect: {not: {pattern: ’, equals: it's here}}}").exits(0);
}

#[test]
fn typography_in_the_syntax_is_named() {
    run_yaml("{answer: It is bad., expect: {excludes: [“bad”]}}").exits(2).says("curly quotes");
    run_file("c.json", "{“answer”: “a”}").exits(2).says("curly quote");
    run_file("c.jsonl", "{\"answer\":\u{a0}\"a\"}").exits(2).says("no-break space");
    run_yaml("- context: a\n\u{a0}\u{a0}answer: a\n").exits(2).says("no-break space");
    run_yaml("context: a\nanswer: a\nexpect:\n\u{a0}\u{a0}grounded: true\n").exits(2).says("no-break space");
}

#[test]
fn text_in_no_known_encoding_is_refused_with_its_cause() {
    let row = r#"{"context": "a", "answer": "a"}"#;
    for name in ["c.yaml", "c.json", "c.jsonl", "c.csv"] {
        run_file(name, utf16(row, u16::to_le_bytes)).exits(2).says("UTF-16 with no byte order mark");
        run_file(name, utf16(row, u16::to_be_bytes)).exits(2).says("UTF-16 with no byte order mark");
        run_file(name, b"\xff\xfe\0\0a\0\0\0").exits(2).says("UTF-32");
        run_file(name, b"\xff\xfea\0\0\xd8").exits(2).says("damaged UTF-16");
        run_file(name, b"caf\xe9").exits(2).says("invalid UTF-8: byte 0xe9");
    }
}

#[test]
fn csv_may_have_a_decimal_comma_spaces_after_commas_and_letters_for_flags() {
    let run = |content: &str| crate::project::run_file("c.csv", content);
    let refusal =
        "answer;confidence;expect;xfail;skip\nI don't know.;CONFIDENCE;\"{\"\"refuses\"\": true}\";N;FALSCH\n";
    run(&refusal.replace("CONFIDENCE", "0,8")).exits(1).says("confidence 0.80");
    assert_eq!(run(&refusal.replace("CONFIDENCE", "0,1")).exits(0).statuses(), ["case-1 passed"]);
    let spaced =
        run("name, context, answer, confidence\na, \"It is red, and \"\"big\"\".\", It is red., 0.9\n").exits(0);
    assert_eq!(spaced.cases()[0]["answer"], "It is red.");
    assert_eq!(run("context,answer\nHe said hi.,He said \"hi\".\n").exits(0).cases()[0]["answer"], "He said \"hi\".");
}

#[test]
fn a_csv_cell_may_name_one_passage_file_and_any_other_record_is_text() {
    let run = |passage: &str| {
        let row = format!("context,answer\n\"{}\",Refunds take 30 days.\n", passage.replace('"', "\"\""));
        crate::project::Project::new().with("p.md", "Refunds take 30 days.").with("c.csv", row).run(&["c.csv"])
    };
    run(r#"{"id": "policy", "file": "p.md"}"#).exits(0);
    run(r#"{"file": "lost.md"}"#).exits(2).says("cannot read lost.md");
    run(r#"{"file": "lost.md", "note": "Refunds take 30 days."}"#).exits(0);
    run(r#"{"id": "Refunds take 30 days."}"#).exits(0);
}

#[test]
fn a_csv_cell_that_is_not_json_is_named_by_its_field() {
    crate::project::run_file("c.csv", "answer,expect\nYes.,grounded\n").exits(2).says("under `expect`: ");
}

#[test]
fn a_comment_or_a_trailing_comma_in_json_is_named() {
    for (content, cause) in [
        ("[\n  // refunds\n  {\"answer\": \"a\"}\n]", "a comment --> c.json:2:3"),
        ("{\"answer\": \"a\" /* why */}", "a comment"),
        ("[{\"answer\": \"a\"},\n]", "a trailing comma --> c.json:2:1"),
        ("{\"answer\": \"a\", \"context\": [\"b\",]}", "a trailing comma"),
        ("{\"answer\": \"a\",}", "a trailing comma"),
    ] {
        crate::project::run_file("c.json", content).exits(2).says(cause);
    }
}

#[test]
fn checks_that_slip_under_meta_are_an_error() {
    let run = |rest: &str| crate::project::run_yaml(&format!("{}{rest}", crate::project::GOOD));
    run("meta:\n  team: billing\n  expect: {excludes: Refunds}")
        .exits(2)
        .says("`expect` is under `meta`")
        .says("c.yaml:5:3");
    run("vars:\n  perturb: all").exits(2).says("`perturb` is under `vars`");
    run("tool_calls:\n  - name: a\n    arguments: {}\n    expect: {excludes: Refunds}")
        .exits(2)
        .says("under `tool_calls`");
    crate::project::run_yaml("answer: Hi.\ncontext:\n  - text: Hi.\n    expect: {excludes: Hi}")
        .exits(2)
        .says("under `context`");
    crate::project::run_file(
        "c.jsonl",
        r#"{"context": "Hi there.", "answer": "Hi there.", "meta": {"perturb": "all"}}"#,
    )
    .exits(0)
    .says("c.jsonl:1: `perturb` is under `meta`");
    for holder in [r#""meta": {"perturb": "all"}"#, r#""defaults": {"meta": {"perturb": "all"}}"#] {
        let file = format!(r#"{{{holder}, "cases": [{{"context": "Hi there.", "answer": "Hi there."}}]}}"#);
        crate::project::run_file("c.json", file).exits(0).says("`perturb` is under `meta`");
    }
    run("meta: {expect: a short reply}").exits(0);
    run("expect: {grounded: true}\nmeta: {expect: {grounded: false}}").exits(0);
}

#[test]
fn a_spreadsheets_words_for_yes_no_and_nothing_hold_in_every_column_of_flags() {
    let rows = "name;refused;skip\na;N;n/a\nb;WAHR;-\nc;n/a;x\n".replace("name", "answer;expect;name");
    let rows = rows.trim_end().replace('\n', "\n;\"{\"\"refuses\"\": true}\";");
    assert_eq!(crate::project::run_file("c.csv", rows).statuses(), ["a failed", "b passed", "c skipped"]);
    assert_eq!(crate::project::run_yaml(&format!("{}skip: N/A", crate::project::GOOD)).statuses(), ["case-1 skipped"]);
}

#[test]
fn a_colour_code_hides_no_term_of_a_stored_answer() {
    for answer in [r"api_k\e[0mey", r"api\e[0m_key", r"api_\e[1;31mkey"] {
        crate::project::run_yaml(&format!("{{answer: \"{answer}\", expect: {{excludes: api_key}}}}")).exits(1);
    }
}
