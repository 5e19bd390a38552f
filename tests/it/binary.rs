//! The commands and flags of the binary.

use serde_json::{Value, json};

use crate::project::{BAD, GOOD, Project, Run};

fn suite() -> Project {
    Project::new()
        .with("c.yaml", format!("name: a\ntags: [x]\n{GOOD}---\nname: b\ntags: [y]\n{BAD}---\nname: ab\n{GOOD}"))
}

#[test]
fn the_report_has_the_documented_shape() {
    let run = suite().run(&["c.yaml"]).exits(1);
    assert_eq!(run.report["version"], 1);
    assert_eq!(run.report["summary"], json!({"passed": 2, "failed": 1, "errored": 0, "skipped": 0, "xfailed": 0}));
    let case = &run.cases()[1];
    assert_eq!([&case["id"], &case["file"], &case["line"]], [&json!("c.yaml::b"), &json!("c.yaml"), &json!(6)]);
    let check = &case["checks"][0];
    assert_eq!(
        [&check["check"], &check["status"], &check["threshold"]],
        [&json!("grounded"), &json!("failed"), &json!(0.5)]
    );
    assert_eq!(check["message"], "1 of 1 claims is contradicted");
    let finding = ["kind", "start", "end", "text", "evidence"].map(|key| check["findings"][0][key].clone());
    assert_eq!(Value::from(finding), json!(["quantity_mismatch", 13, 20, "60 days", "30 days"]));
}

#[test]
fn selection() {
    let project = suite();
    assert_eq!(project.run(&["c.yaml", "--filter", "::a"]).exits(0).statuses(), ["a passed", "ab passed"]);
    assert_eq!(project.run(&["c.yaml", "--tag", "x", "--tag", "y"]).statuses(), ["a passed", "b failed"]);
    assert_eq!(project.run(&["c.yaml", "--tag", "x,y", "--filter", "::a"]).statuses(), ["a passed"]);
    assert_eq!(project.run(&["c.yaml::a"]).statuses(), ["a passed"]);
    Run::of(project.groundcheck().args(["run", "c.yaml"]).env("GROUNDCHECK_TAG", "x").env("GROUNDCHECK_JOBS", ""))
        .exits(0)
        .says("1 passed");
}

#[test]
fn fail_fast_stops_at_the_first_failure_in_file_order() {
    let run = suite().run(&["c.yaml", "--fail-fast", "--jobs", "3"]).exits(1);
    assert_eq!(run.statuses(), ["a passed", "b failed", "ab skipped"]);
}

#[test]
fn an_error_outranks_a_failure() {
    suite()
        .with("d.yaml", "answer: a")
        .run(&["."])
        .exits(2)
        .says("failures by check: errors 1 d.yaml::case-1 grounded 1 c.yaml::b");
}

#[test]
fn reports_do_not_depend_on_the_number_of_threads() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/acceptance");
    let project = Project::new();
    assert_eq!(project.run(&[cases, "--jobs", "1"]).report, project.run(&[cases, "--jobs", "7"]).report);
}

#[test]
fn colour() {
    let project = suite();
    project.call(&["run", "c.yaml"]).never_says("\x1b");
    Run::of(project.groundcheck().args(["run", "c.yaml", "--color", "always"]).env("NO_COLOR", "1")).says("\x1b[");
}

#[test]
fn a_report_that_cannot_be_written_is_an_error() {
    let project = suite().with("d.json", r#"{"context": "a", "answer": "a"}"#);
    project.call(&["run", "c.yaml", "--json", "c.yaml/report.json"]).exits(2).says("cannot write");
    project.call(&["run", "d.json", "--json", "d.json"]).exits(2).says("would overwrite");
    assert!(project.read("d.json").contains("context"));
    // Its own report is no case file, and can be written again.
    (0..2).for_each(|_| drop(project.call(&["run", ".", "--json", "report.json"]).exits(1)));
}

#[test]
fn init_scaffolds_a_passing_suite_and_overwrites_nothing() {
    let project = Project::new();
    project.call(&["init"]).exits(0).says("created cases/first.yaml");
    project.run(&["cases"]).exits(0).says("3 passed");
    project.write("cases/first.yaml", "mine");
    project.call(&["init"]).exits(0).says("kept cases/first.yaml");
    assert_eq!(project.read("cases/first.yaml"), "mine");
}

#[test]
#[ignore = "needs Python's jsonschema"]
fn the_schema_accepts_our_cases_and_rejects_mistakes() {
    const VALIDATE: &str = "import json, jsonschema; schema = jsonschema.Draft7Validator(json.load(open('schema.json'))); \
                            print(json.dumps([schema.is_valid(file) for file in json.load(open('files.json'))]))";
    let paths =
        ["cases/*.yaml", "tests/acceptance/*.yaml"].iter().flat_map(|pattern| glob::glob(pattern).unwrap().flatten());
    let ours: Vec<Value> =
        paths.map(|path| serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()).collect();
    assert!(ours.len() >= 6);
    let mistakes = [
        json!({"answr": "a"}),
        json!({"expect": {"gronded": true}}),
        json!([{"expect": {"grounded": {"min_score": 2}}}]),
    ];
    let project = Project::new().with("files.json", json!([&ours[..], &mistakes].concat()).to_string());
    project.write("schema.json", project.call(&["schema"]).exits(0).stdout);
    let verdicts: Value = Run::of(project.command("python3").args(["-c", VALIDATE])).exits(0).stdout.parse().unwrap();
    assert_eq!(verdicts, json!([vec![true; ours.len()], vec![false; mistakes.len()]].concat()));
}

#[test]
fn a_named_test_brings_its_rows_and_perturbations_and_an_unknown_one_is_an_error() {
    let cases = format!("name: a\n{GOOD}params: [{{x: 1}}]\n---\nname: b\n{GOOD}perturb: unsupported_claim\n");
    let project =
        Project::new().with("c.yaml", cases.replacen("name: a", "name: a\nquery: 'Q {{x}}'", 1)).with("d.yaml", "[");
    assert_eq!(
        project.run(&["c.yaml::a", "c.yaml::b"]).statuses(),
        ["a[1] passed", "b passed", "b::unsupported_claim passed"]
    );
    project.run(&["c.yaml::z", "d.yaml"]).exits(2).says("unknown test `z`");
}

#[test]
fn a_shard_with_no_test_is_ok() {
    let project = Project::new().with("c.yaml", GOOD);
    for shard in ["1/2", "2/2"] {
        project.run(&["c.yaml", "--shard", shard]).exits(0).says("result: ok");
    }
}

#[test]
fn a_failure_beside_a_skip_counts_as_checked() {
    let project = Project::new().with("c.yaml", format!("skip: later\n{GOOD}---\n{BAD}"));
    project.run(&["c.yaml"]).exits(1).never_says("every test was skipped");
}

#[test]
fn a_run_that_fails_fast_calls_no_allow_entry_unused() {
    let needs_entry = "context: Refunds take 30 days.\nanswer: Refunds take 30 days by Zorblat.\n";
    let project = Project::new()
        .with("groundcheck.yaml", "options: {grounded: {allow: [by Zorblat]}}")
        .with("c.yaml", format!("{BAD}---\n{needs_entry}"));
    project.run(&["c.yaml", "--fail-fast", "--jobs", "1"]).exits(1).says("1 skipped").never_says("matches nothing");
}

#[test]
fn calibrate_counts_the_cases_that_have_no_label() {
    let labelled = format!("{GOOD}expect: {{grounded: true}}\n---\n{BAD}expect: {{grounded: false}}\n---\n").repeat(5);
    let project = Project::new().with("c.yaml", format!("{labelled}{GOOD}---\n{BAD}"));
    project.call(&["calibrate", "c.yaml"]).exits(0).says("left out 2 with no `expect`");
}

#[test]
#[cfg(not(feature = "history"))]
fn benchmark_names_the_feature_that_it_lacks() {
    suite().call(&["benchmark", "run", "b", "c.yaml"]).exits(2).says("--features history");
}

#[test]
#[cfg(feature = "history")]
fn a_benchmark_run_keeps_the_commit() {
    let commit = "0123456789abcdef0123456789abcdef01234567";
    // The least that git takes for a repository.
    let project =
        suite().with(".git/HEAD", format!("{commit}\n")).with(".git/objects/.keep", "").with(".git/refs/.keep", "");
    Run::of(project.groundcheck().args(["benchmark", "run", "b", "c.yaml", "--db", "h.db"]).env_remove("GIT_DIR"))
        .exits(0);
    let runs = groundcheck::History::new(project.path("h.db")).runs("b", 1).unwrap();
    assert_eq!(runs[0].metadata["commit"], commit);
}
