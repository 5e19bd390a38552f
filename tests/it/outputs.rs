//! No output may destroy a file.

use crate::project::{GOOD, Project};

#[cfg(unix)]
#[test]
fn an_output_that_would_destroy_a_file_is_refused_before_anything_runs() {
    let project = Project::new().with("old.yaml", GOOD).with("own.yaml", "target: {command: [sh, bot.sh]}");
    project.call(&["run", "old.yaml", "--save-baseline", "old.json"]).exits(0);
    project.write("c.yaml", "{query: Q, context: [{file: plans.md}]}");
    project.write("plans.md", "It is red.");
    project.write("bot.sh", "touch called; echo It is red.");
    project.write("history.db", include_bytes!("../fixtures/v1/history.db"));
    let content = |file: &str| std::fs::read(project.path(file)).ok();
    for file in ["plans.md", "own.yaml", "bot.sh", "history.db", "old.json", "c.yaml", "reviewed.yaml"] {
        let before = content(file);
        for flag in ["--json", "--html"].into_iter().chain((file != "old.json").then_some("--save-baseline")) {
            project.call(&["run", "c.yaml", "--config", "own.yaml", flag, &format!("./{file}")]).exits(2).says(file);
        }
        assert_eq!(content(file), before);
    }
    project
        .call(&["run", "c.yaml", "--config", "own.yaml", "--json", "out/r", "--junit", "./out/r"])
        .exits(2)
        .says("another report");
    assert!(!project.path("called").exists());
    project.call(&["run", "c.yaml", "--config", "own.yaml", "--json", "/dev/null", "--junit", "/dev/null"]).exits(0);
}

#[test]
fn every_command_keeps_a_baseline_and_a_report_may_be_written_again() {
    let project = Project::new().with("c.yaml", GOOD);
    for _ in 0..2 {
        project.call(&["run", "c.yaml", "--json", "r.json", "--save-baseline", "base.json"]).exits(0);
    }
    for command in [
        &["merge", "r.json"][..],
        &["compare", "r.json", "r.json"],
        &["calibrate", "c.yaml"],
        &["validate", "a", "--reference", "a"],
    ] {
        project.call(&[command, &["--json", "base.json"]].concat()).exits(2).says("would overwrite the baseline");
    }
    project.call(&["merge", "r.json", "--html", "r.json"]).exits(2).says("would overwrite r.json");
}

#[test]
fn a_file_is_kept_though_the_run_cannot_read_it_or_does_not_name_it() {
    let case = "{answer: It is red., context: [{file: plans.md}]}";
    let project = Project::new().with("c.json", r#"{"answer": "A", "context": [{"file": "plans.md"}], "repeat": 0}"#);
    let project = project.with("a.yaml", case).with("b.yaml", case).with("plans.md", "It is red.");
    project.call(&["run", "b.yaml", "--save-baseline", "base.json"]).exits(0);
    project.write("a.NDJSON", r#"{"answer": "A", "context": "A"}"#);
    for file in ["a.yaml", "a.NDJSON"] {
        project.call(&["run", "--junit", file, "b.yaml"]).exits(2).says(&format!("would overwrite {file}"));
    }
    project.write("other.json", "{}");
    project.write("empty.jsonl", "");
    project.call(&["run", "b.yaml", "--json", "other.json", "--junit", "empty.jsonl"]).exits(0);
    project.call(&["run", "b.yaml", "--json", "out/../base.json"]).exits(2).says("would overwrite the baseline");
    project.call(&["run", "c.json", "--html", "plans.md"]).exits(2).says("would overwrite the passage file");
    for _ in 0..2 {
        project.call(&["run", "b.yaml", "--json", "report.jsonl"]).exits(0);
    }
    project.write("groundcheck.yaml", "tagret: {}");
    project.call(&["run", "c.json", "--json", "c.json"]).exits(2).says("would overwrite the cases in");
    assert_eq!([project.read("a.yaml"), project.read("plans.md")], [case, "It is red."]);
}

#[test]
fn a_file_that_a_broken_case_names_anywhere_is_kept() {
    for case in [
        "turns: [{qeury: A, answer: It is red.}, {query: B, answer: It is red., context: [{file: kept.md}]}]",
        "{answer: '{}', expect: {has_plan: true, json: {schema: {file: kept.md}}}}",
    ] {
        let project = Project::new().with("c.yaml", case).with("kept.md", "{}");
        project.call(&["run", "c.yaml", "--markdown", "kept.md"]).exits(2).says("would overwrite");
        assert_eq!(project.read("kept.md"), "{}");
    }
}
