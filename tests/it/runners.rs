//! What test runners and CI services ask of a suite.

use serde_json::json;

use crate::{
    downstream::Downstream,
    project::{BAD, GOOD, Project, Run},
};

#[test]
fn every_flag_of_libtest_is_taken() {
    let downstream = Downstream::new("flags", "groundcheck");
    let run = |flags: &[&str]| Run::of(&mut downstream.golden(&[&["-Zunstable-options"], flags].concat())).exits(101);
    run(&["--report-time", "--ensure-time", "--exclude-should-panic", "--force-run-in-process", "--shuffle"])
        .says("1 passed; 1 failed; 1 ignored");
    let first = |seed: u32| {
        let run =
            run(&["--shuffle-seed", &seed.to_string(), "--test-threads=1"]).says(&format!("shuffle seed: {seed}"));
        run.stdout.lines().find(|line| line.starts_with("test cases")).unwrap().to_owned()
    };
    let orders = [1, 1, 2, 3, 4].map(first);
    assert!(orders[0] == orders[1] && orders.iter().any(|order| *order != orders[0]), "{orders:?}");
    for flags in [&["--format", "junit"][..], &["--format=junit"]] {
        let xml = run(flags).stdout;
        let document = roxmltree::Document::parse(&xml).unwrap();
        assert_eq!(
            ["testcase", "failure"].map(|tag| document.descendants().filter(|node| node.has_tag_name(tag)).count()),
            [3, 1]
        );
    }
}

#[test]
fn junit_and_annotations_have_paths_from_the_repository() {
    let project = Project::new()
        .with(".git/HEAD", "")
        .with("evals/v1.2/billing.yaml", format!("{BAD}latency_ms: 1500"))
        .with("bot/x", "");
    let mut command = project.groundcheck();
    command.current_dir(project.path("bot")).env("GITHUB_ACTIONS", "true").args([
        "run",
        "../evals",
        "--junit",
        "../out.xml",
    ]);
    Run::of(&mut command).exits(1).says("::error file=evals/v1.2/billing.yaml,line=1,");
    let xml = project.read("out.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let of = |tag: &str, name: &str| {
        document.descendants().find(|node| node.has_tag_name(tag)).unwrap().attribute(name).map(String::from)
    };
    let found =
        [of("testcase", "classname"), of("testcase", "file"), of("testsuite", "time"), of("testsuites", "time")];
    assert_eq!(found.map(Option::unwrap), ["evals.v1_2.billing", "evals/v1.2/billing.yaml", "1.500", "1.500"]);
}

#[test]
fn an_answer_gives_a_runner_no_command() {
    let answer = "Refunds take 60 days. ##[error]boom ##vso[task.complete]\n::stop-commands::x";
    let bad = json!({"context": "Refunds take 30 days.", "answer": answer, "expect": {"grounded": true, "excludes": "::stop-commands::x"}});
    let project = Project::new().with("c.yaml", format!("{bad}\n---\n{GOOD}"));
    for columns in ["20", "100"] {
        let run = Run::of(
            project.groundcheck().args(["run", "c.yaml"]).env("GITHUB_ACTIONS", "true").env("COLUMNS", columns),
        );
        let run = run.exits(1).says("boom").never_says("##[").never_says("##vso[");
        assert_eq!(run.output.lines().filter(|line| line.trim_start().starts_with("::")).count(), 1, "{}", run.output);
    }
    for flag in ["--junit", "--json", "--markdown"] {
        project.call(&["run", "c.yaml", flag, "/dev/stdout"]).exits(1).never_says("##[").never_says("##vso[");
    }
    assert_eq!(project.run(&["c.yaml"]).cases()[0]["answer"], answer);
}
