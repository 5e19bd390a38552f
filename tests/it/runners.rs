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

#[test]
fn the_flags_of_libtest_reach_the_suite() {
    let downstream = Downstream::new("flags-at-work", "groundcheck");
    downstream.project.write("cases/a.yaml", format!("name: bad\n{BAD}---\nname: asks about --force\n{GOOD}"));
    let golden = |flags: &[&str]| Run::of(&mut downstream.golden(flags));
    golden(&["--fail-fast", "--test-threads=1"]).exits(101).says("0 passed; 1 failed; 1 ignored");
    golden(&["--", "--force"]).exits(0).says("1 passed; 0 failed; 0 ignored; 0 measured; 1 filtered out");
    let coloured = |flags: &[&str]| Run::of(downstream.golden(flags).env("GROUNDCHECK_COLOR", "always")).stdout;
    assert!(coloured(&[]).contains('\x1b') && !coloured(&["--color", "never"]).contains('\x1b'));
}

#[test]
fn a_filter_does_not_hide_a_file_that_cannot_be_read() {
    let downstream = Downstream::new("unreadable", "groundcheck");
    downstream.project.write("cases/b.yaml", b"name: good too\nanswer: \xff\0");
    Run::of(&mut downstream.golden(&["good"])).exits(101).says("1 passed; 1 failed").says("cases/b.yaml");
}

#[test]
fn under_cargo_an_unused_allow_entry_is_a_warning() {
    let downstream = Downstream::new("unused-allow", "groundcheck");
    downstream.project.write("groundcheck.yaml", "options: {grounded: {allow: [moonbeam]}}");
    Run::of(&mut downstream.golden(&[])).says("\"moonbeam\" matches nothing in this run");
    Run::of(&mut downstream.golden(&["good"])).exits(0).never_says("matches nothing");
}

/// Its baseline has a test that passes, one that is known to fail and one that is skipped.
fn with_baseline(package: &str) -> Downstream {
    let downstream = Downstream::new(package, "groundcheck");
    downstream.project.call(&["run", "cases", "--save-baseline", "base.json"]).exits(1);
    downstream
}

#[test]
fn only_a_run_with_the_gate_is_compared_with_the_baseline() {
    let downstream = with_baseline("filtered-gate");
    let golden = |flags: &[&str]| Run::of(downstream.golden(flags).env("GROUNDCHECK_BASELINE", "base.json")).exits(0);
    golden(&[]).says("no regression").never_says("leaves out");
    golden(&["good"]).says("the filter leaves out the test baseline::gate").never_says("regression");
}

#[test]
fn the_gate_alone_says_whether_new_failures_are_too_many() {
    let downstream = with_baseline("lenient-gate");
    let with_new_failures = |count: usize| {
        downstream.project.write("cases/b.yaml", vec![BAD; count].join("---\n"));
        let variables = [("GROUNDCHECK_BASELINE", "base.json"), ("GROUNDCHECK_MAX_NEW_FAILURES", "1")];
        Run::of(downstream.golden(&[]).envs(variables))
    };
    with_new_failures(1).exits(0).says("4 passed; 0 failed");
    with_new_failures(2).exits(101).says("4 passed; 1 failed").says("---- baseline::gate ----");
}

#[test]
#[ignore = "needs cargo-nextest"]
fn under_nextest_the_gate_runs_no_skipped_case_and_no_test_warns_of_a_filter() {
    let downstream = with_baseline("nextest-gate");
    let mut command = downstream.cargo(&["nextest", "run", "--test", "golden-cases", "--success-output=final"]);
    command.env("GROUNDCHECK_BASELINE", "base.json").env("TMPDIR", downstream.project.root());
    Run::of(&mut command).exits(0).says("3 passed, 1 skipped").never_says("leaves out").never_says("regression");
}

#[cfg(unix)]
#[test]
fn a_new_nextest_run_removes_our_folders_that_are_over_a_day_old() {
    use std::time::{Duration, SystemTime};

    let project = Project::new()
        .with("groundcheck.yaml", "target: {command: [echo, It is red.]}")
        .with("c.yaml", "{query: What colour is it, context: It is red.}");
    let leave = |folder: &str, hours: u64| {
        project.write(&format!("tmp/{folder}/result"), "");
        let path = project.path("tmp").join(folder);
        std::fs::File::open(&path).unwrap().set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
        path
    };
    let run = || {
        let mut command = project.groundcheck();
        command.args(["run", "c.yaml", "--record"]).env("NEXTEST_RUN_ID", "new").env("TMPDIR", project.path("tmp"));
        Run::of(&mut command).exits(0);
    };
    let folders = [leave("groundcheck-nextest-old", 25), leave("groundcheck-nextest-recent", 23), leave("other", 25)];
    run();
    assert_eq!(folders.map(|folder| folder.exists()), [false, true, true]);
    let later = leave("groundcheck-nextest-old", 25);
    run();
    assert!(later.exists(), "only the first process of a run clears up");
}
