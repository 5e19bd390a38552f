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
        for flag in ["--json", "--html"]
            .into_iter()
            .chain((before.is_some() && file != "old.json").then_some("--save-baseline"))
        {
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
