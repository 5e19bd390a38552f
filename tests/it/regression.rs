//! The baseline gate and shards.

use serde_json::json;

use crate::{
    downstream::Downstream,
    project::{BAD, GOOD, Project, Run},
};

fn cases(bodies: &[(&str, &str)]) -> String {
    bodies.iter().map(|(name, body)| format!("---\nname: {name}\n{body}")).collect()
}

fn with_baseline() -> Project {
    let project = Project::new().with("c.yaml", cases(&[("a", GOOD), ("b", GOOD), ("known", BAD)]));
    project.run(&["c.yaml", "--save-baseline", "base.json"]).exits(1).says("saved the baseline");
    project
}

fn gate(project: &Project, flags: &[&str]) -> Run {
    project.run(&[&["c.yaml", "--baseline", "base.json"], flags].concat())
}

#[test]
fn known_failures_pass_and_a_filter_loses_nothing() {
    let project = with_baseline();
    gate(&project, &[]).exits(0).says("no regression");
    gate(&project, &["--filter", "known"]).exits(0);
    assert!(!project.read("base.json").contains("Refunds"));
}

#[test]
fn a_damaged_deleted_or_skipped_case_is_named() {
    let project = with_baseline();
    let skipped = format!("skip: later\n{GOOD}");
    for (changed, verdict) in
        [(vec![("b", BAD)], "1 newly failing"), (vec![], "1 vanished"), (vec![("b", &*skipped)], "1 newly skipped")]
    {
        project.write("c.yaml", cases(&[("a", GOOD), ("known", BAD)]) + &cases(&changed));
        gate(&project, &[]).exits(1).says(verdict).says("c.yaml::b");
    }
}

#[test]
fn both_limits_must_hold() {
    let project = with_baseline().with("c.yaml", cases(&[("a", GOOD), ("b", BAD), ("known", BAD)]));
    gate(&project, &["--max-new-failures", "1"]).exits(1).says("the mean score of grounded got worse");
    gate(&project, &["--max-new-failures", "1", "--tolerance", "1"]).exits(0);
}

#[test]
fn loosening_and_a_new_scoring_version_are_told() {
    let loose = format!("{GOOD}expect: {{grounded: {{min_score: 0.1}}}}\n");
    let project = with_baseline().with("c.yaml", cases(&[("a", GOOD), ("b", &loose), ("known", BAD)]));
    project.write("base.json", project.read("base.json").replace("\"scoring_version\": ", "\"scoring_version\": 9"));
    gate(&project, &[]).says("loosened from 0.5 to 0.1").says("the baseline has scoring version 9");
}

#[test]
fn scores_of_another_scoring_version_fail_nothing_but_new_failures_do() {
    let project = with_baseline().with("c.yaml", cases(&[("a", GOOD), ("b", BAD), ("known", BAD)]));
    project.write("base.json", project.read("base.json").replace("\"scoring_version\": ", "\"scoring_version\": 9"));
    gate(&project, &["--max-new-failures", "1"]).exits(0).says("are not compared until it is saved again");
    gate(&project, &[]).exits(1).says("1 newly failing");
}

/// The gate's run of one case that was saved as `before` and is now `after`.
pub fn changed(before: &str, after: &str, flags: &[&str]) -> Run {
    let project = Project::new().with("c.yaml", before);
    project.run(&["c.yaml", "--save-baseline", "base.json"]).says("saved the baseline");
    gate(&project.with("c.yaml", after), flags)
}

#[test]
fn the_notes_of_the_gate_wrap() {
    let project = Project::new().with("c.yaml", "{context: It is red., answer: It is red.}");
    project.run(&["c.yaml", "--save-baseline", "base.json"]).exits(0);
    let flags = ["run", "c.yaml", "--baseline", "base.json", "--method", "trigram"];
    let run = Run::of(project.groundcheck().args(flags).env("COLUMNS", "60")).says("until it is saved again");
    assert!(run.stdout.lines().all(|line| line.len() <= 60), "{}", run.stdout);
}

#[test]
fn a_score_is_worse_in_the_direction_that_its_case_wants() {
    let case = |answer: &str, expect: &str| format!("{{answer: {answer}, reference: a b c d, expect: {expect}}}");
    let (high, low) = ("{lexical: {min_score: 0.1}}", "{not: {lexical: {min_score: 0.9}}}");
    changed(&case("a b", high), &case("a", high), &[])
        .exits(1)
        .says("of lexical got worse by 0.250")
        .says("lexical 0.50 to 0.25");
    changed(&case("a b", high), &case("a", high), &["--tolerance", "0.25"]).exits(0);
    changed(&case("a", high), &case("a b", high), &[]).exits(0).says("most moved");
    changed(&case("a", low), &case("a b", low), &[]).exits(1).says("of not lexical got worse");
    changed(&case("a b", low), &case("a", low), &[]).exits(0);
    changed(&case("a", low), &case("a", low), &[]).exits(0).never_says("most moved").never_says("loosened");
}

#[test]
fn each_change_of_status_or_expectation_is_told_rightly() {
    let (skipped, excused) = (format!("skip: later\n{GOOD}"), format!("xfail: known\n{BAD}"));
    changed(BAD, GOOD, &[]).exits(0).says("fixed");
    changed(BAD, BAD, &[]).exits(0).says("known failures");
    let beside_another = format!("{skipped}---\n{GOOD}");
    changed(&beside_another, &beside_another, &[]).exits(0);
    changed(BAD, &excused, &[]).says("now marked xfail");
    changed(&excused, &excused, &[]).exits(0).never_says("now marked xfail");
    changed(GOOD, "answer: a", &[]).exits(2).says("not judged: 1 errored");
    let with = |expect: &str| format!("{GOOD}reference: a\nexpect: {expect}");
    let (at, not_at) = (
        |score| with(&format!("{{grounded: {{min_score: {score}}}}}")),
        |score| with(&format!("{{not: {{lexical: {{min_score: {score}}}}}}}")),
    );
    changed(&at(0.5), &at(0.9), &[]).says("`expect` changed").never_says("was loosened");
    changed(&not_at(0.5), &not_at(0.9), &[]).says("loosened from 0.5 to 0.9");
    changed(&at(0.5), &not_at(0.5), &[]).says("grounded was removed or reversed");
}

#[test]
fn a_bad_baseline_is_an_error_and_is_left_alone() {
    let project = with_baseline();
    let whole = project.read("base.json");
    project.run(&["c.yaml", "--baseline", "absent.json"]).exits(2).says("absent.json");
    for bad in [&whole[..whole.len() / 2], &whole.replacen("\"version\": 2", "\"version\": 99", 1)] {
        project.write("base.json", bad);
        gate(&project, &[]).exits(2).says("base.json");
        project.run(&["c.yaml", "--save-baseline", "base.json"]).exits(2);
        assert_eq!(project.read("base.json"), bad);
    }
}

#[test]
fn a_run_with_errors_is_not_saved() {
    let project = with_baseline().with("c.yaml", "answer: [");
    let before = project.read("base.json");
    project.run(&["c.yaml", "--save-baseline", "base.json"]).exits(2).says("was not saved");
    assert_eq!(project.read("base.json"), before);
}

#[test]
fn neither_a_report_nor_part_of_a_run_replaces_the_baseline() {
    let project = with_baseline();
    let before = project.read("base.json");
    gate(&project, &["--filter", "known", "--save-baseline", "base.json"]).exits(2).says("leaves tests out");
    gate(&project, &["--markdown", "./base.json"]).exits(2).says("would overwrite base.json");
    assert_eq!(project.read("base.json"), before);
}

#[test]
fn naming_a_test_does_not_hide_a_deleted_file() {
    let project = with_baseline().with("d.yaml", GOOD);
    let named = || project.run(&["d.yaml::case-1", "--baseline", "base.json"]);
    named().exits(0);
    std::fs::remove_file(project.path("c.yaml")).unwrap();
    named().exits(1).says("3 vanished");
}

#[test]
fn a_run_with_errors_is_not_judged() {
    let project = with_baseline().with("c.yaml", cases(&[("a", GOOD), ("b", "answer: It is.\n"), ("known", BAD)]));
    gate(&project, &[]).exits(2).says("not judged: 1 errored");
}

#[test]
fn merged_shards_equal_one_run() {
    let project = Project::new().with("c.yaml", [GOOD, BAD].repeat(10).join("---\n"));
    let whole = project.run(&["c.yaml", "--save-baseline", "base.json"]).exits(1);
    for shard in ["1", "2", "3"] {
        project.call(&["run", "c.yaml", "--shard", &format!("{shard}/3"), "--json", shard]);
    }
    project.call(&["merge", "3", "1", "2", "--json", "all.json"]).exits(1);
    let merged: serde_json::Value = project.read("all.json").parse().unwrap();
    assert_eq!((&merged["cases"], &merged["summary"]), (&whole.report["cases"], &whole.report["summary"]));
    project.call(&["merge", "1", "2", "3", "--baseline", "base.json"]).exits(0);
    project.call(&["merge", "1", "3"]).exits(2).says("shard 2 is missing");
    project.call(&["merge", "1", "2", "2", "3"]).exits(2).says("shard 2 is repeated");
    project.write("c.yaml", project.read("c.yaml").replace("60", "90"));
    project.call(&["run", "c.yaml", "--shard", "2/3", "--json", "2"]);
    project
        .call(&["merge", "1", "2", "3"])
        .exits(2)
        .says("1 and 2 are not shards of one run: they differ in their cases");
    project.call(&["run", "c.yaml", "--shard", "2/2", "--json", "2"]);
    project.call(&["merge", "1", "2"]).exits(2).says("they differ in the number of shards");
    project.call(&["run", "c.yaml", "--shard", "1/2", "--method", "trigram", "--json", "1"]);
    project.call(&["merge", "1", "2"]).exits(2).says("they differ in the method");
}

#[test]
fn files_of_format_version_1_open() {
    let in_fixtures =
        |arguments: &[&str]| Run::of(Project::new().groundcheck().current_dir("tests/fixtures/v1").args(arguments));
    in_fixtures(&["run", "cases.yaml", "--replay", "--baseline", "baseline.json"])
        .exits(0)
        .says("no regression")
        .says("saving it again would guard more");
    in_fixtures(&["merge", "report.json", "--baseline", "baseline.json"]).exits(0).says("1 passed").says("1 failed");
    if cfg!(feature = "history") {
        in_fixtures(&["benchmark", "check", "support", "--db", "history.db"]).exits(0).says("pass_rate 0.500 0.500");
    }
}

fn gated_crate(name: &str) -> Downstream {
    let downstream = Downstream::bare(name, "groundcheck", "[[test]]\nname = 'golden'\nharness = false\n");
    let main =
        r#"fn main() -> std::process::ExitCode { groundcheck::Suite::new("c.yaml").baseline("base.json").run() }"#;
    downstream.project.write("tests/golden.rs", main);
    downstream.project.write("c.yaml", cases(&[("a", GOOD), ("b", GOOD), ("known", BAD)]));
    downstream.project.call(&["run", "c.yaml", "--save-baseline", "base.json"]).exits(1);
    downstream
}

#[test]
fn the_gate_is_a_test_under_cargo() {
    let downstream = gated_crate("gated");
    let test = || Run::of(&mut downstream.cargo(&["test", "--test", "golden"]));
    test().exits(0).says("baseline::gate").says("4 passed");
    downstream.project.write("c.yaml", cases(&[("a", GOOD), ("known", BAD)]));
    test().exits(101).says("1 vanished").says("c.yaml::b");
    downstream.project.write("c.yaml", cases(&[("a", GOOD), ("b", GOOD), ("known", &BAD.replace("60", "90"))]));
    test().exits(101).says("2 failed").says("this test is known to fail, but grounded has a new finding");
    std::fs::remove_file(downstream.project.path("base.json")).unwrap();
    test().exits(101).says("base.json");
}

#[test]
#[ignore = "needs cargo-nextest"]
fn nextest_partitions_an_archive() {
    let downstream = gated_crate("partitioned");
    Run::of(&mut downstream.cargo(&["nextest", "archive", "--archive-file", "t.tar.zst"])).exits(0);
    let part = |partition| {
        Run::of(&mut downstream.cargo(&[
            "nextest",
            "run",
            "--archive-file",
            "t.tar.zst",
            "--workspace-remap",
            ".",
            "--partition",
            partition,
        ]))
    };
    for partition in ["count:1/2", "count:2/2"] {
        part(partition).exits(0).says("2 passed");
    }
    downstream.project.write("c.yaml", cases(&[("a", GOOD), ("known", BAD)]));
    assert_eq!(
        ["count:1/2", "count:2/2"]
            .map(part)
            .iter()
            .filter(|run| run.code != 0 && run.output.contains("1 vanished"))
            .count(),
        1
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs cargo-nextest"]
fn under_nextest_a_target_is_called_once_and_a_report_is_one_warning() {
    let downstream = gated_crate("called-once");
    let project = &downstream.project;
    project.write("groundcheck.yaml", "target: {command: [sh, -c, 'echo >> calls; cat answer']}");
    project.write("answer", "Refunds take 30 days.");
    project.write(
        "c.yaml",
        (1..=6).map(|n| format!("---\nquery: Case {n}?\ncontext: Refunds take 30 days.\n")).collect::<String>(),
    );
    project.call(&["run", "c.yaml", "--save-baseline", "base.json"]).exits(0);
    let nextest = |flags: &[&str]| {
        project.write("calls", "");
        let mut command =
            downstream.cargo(&[&["nextest", "run", "--no-fail-fast", "--success-output=final"], flags].concat());
        (Run::of(command.env("GROUNDCHECK_HTML", "report.html")), project.read("calls").len())
    };
    for threads in ["-j1", "-j4"] {
        let (run, calls) = nextest(&[threads]);
        let run = run.exits(0).says("7 passed");
        assert_eq!((calls, run.output.matches("no report is written under nextest").count()), (6, 1));
    }
    project.write("answer", "Refunds take 60 days.");
    let (run, calls) = nextest(&["-j4"]);
    run.exits(100).says("7 failed").says("6 newly failing").says("the context says 30 days");
    assert_eq!(calls, 6);
    assert_eq!(nextest(&["--retries=1", "case-1"]).1, 2, "a retry asks again");
}

#[test]
fn an_empty_file_may_become_a_baseline() {
    Project::new().with("c.yaml", GOOD).with("base.json", "").run(&["c.yaml", "--save-baseline", "base.json"]).exits(0);
}

#[test]
fn a_merge_needs_its_last_shard_and_some_case() {
    let project = Project::new().with("c.yaml", [GOOD; 2].join("---\n"));
    project.call(&["run", "c.yaml", "--shard", "1/2", "--json", "1"]);
    project.call(&["merge", "1"]).exits(2).says("shard 2 is missing");
    let mut report = project.run(&["c.yaml"]).report;
    report["cases"] = json!([]);
    project
        .with("empty", report.to_string())
        .call(&["merge", "empty"])
        .exits(2)
        .says("no cases found in these reports");
}

#[test]
fn a_baseline_is_saved_only_from_a_whole_run_that_passes_the_gate() {
    let project = with_baseline().with("c.yaml", cases(&[("a", BAD), ("b", GOOD), ("known", BAD)]));
    let before = project.read("base.json");
    gate(&project, &["--save-baseline", "base.json"]).exits(1).says("because the gate failed");
    project
        .run(&["c.yaml", "--save-baseline", "base.json", "--shard", "1/2"])
        .exits(2)
        .says("one shard is no baseline");
    gate(&project, &["--fail-fast"]).exits(2).says("--fail-fast cannot be used");
    assert_eq!(project.read("base.json"), before);
}

#[test]
fn merged_shards_are_a_whole_run_with_the_judge_calls_of_all() {
    let project = with_baseline();
    for (shard, calls) in [("1", 2), ("2", 3)] {
        let mut report = project.run(&["c.yaml", "--shard", &format!("{shard}/2")]).report;
        report["judge"] = json!({"calls": calls, "prompt_tokens": 0, "completion_tokens": 0, "replayed": 0});
        project.write(shard, report.to_string());
    }
    project.call(&["merge", "1", "2", "--json", "all.json", "--save-baseline", "merged.json"]).exits(1);
    assert_eq!(project.read("merged.json"), project.read("base.json"));
    let merged: serde_json::Value = project.read("all.json").parse().unwrap();
    assert_eq!(merged["judge"]["calls"], 5);
}

#[test]
fn a_merge_knows_what_any_report_left_out() {
    let project = with_baseline().with("d.yaml", GOOD);
    project.call(&["run", "d.yaml", "--json", "1"]).exits(0);
    project.call(&["run", "c.yaml", "--filter", "known", "--json", "2"]).exits(1);
    project.call(&["merge", "1", "2", "--baseline", "base.json"]).exits(0);
    project.call(&["merge", "1", "2", "--save-baseline", "base.json"]).exits(2).says("leaves tests out");
}

#[test]
fn a_move_of_half_a_hundredth_is_too_small_to_list() {
    let reference = (0..200).map(|at| format!("w{at}")).collect::<Vec<_>>().join(" ");
    let case = |answer: &str| {
        format!("{{name: a, answer: {answer}, reference: {reference}, expect: {{lexical: {{min_score: 0}}}}}}")
    };
    changed(&case("x"), &case("w0"), &[]).exits(0).never_says("most moved");
    changed(&case("x"), &case("w0 w1"), &[]).exits(0).says("lexical 0.00 to 0.01");
}

/// The context of a case whose one relevant passage comes first or second.
fn ranked(is_first: bool) -> String {
    let [first, second] = if is_first { ["a", "b"] } else { ["b", "a"] };
    format!("context: [{{id: {first}, text: x}}, {{id: {second}, text: y}}], relevant_ids: [a]")
}

#[test]
fn each_turn_is_compared_with_the_same_turn() {
    let turns = |one: &str, two: &str| format!("{{name: a, turns: [{{query: One, {one}}}, {{query: Two, {two}}}]}}");
    let (right, wrong) = ("answer: x, expect: {equals: x}", "answer: z, expect: {equals: x}");
    changed(&turns(wrong, right), &turns(right, wrong), &[]).exits(1).says("equals of turn 2 now fails");
    let retrieves = |is_first| format!("answer: x, {}, expect: {{retrieval: {{min_recall: 1}}}}", ranked(is_first));
    let [first, second] = [true, false].map(retrieves);
    changed(&turns(right, &first), &turns(&first, &second), &[]).exits(1).says("mrr in retrieval got worse by 0.500");
}

#[test]
fn the_measures_of_a_retrieval_that_must_fail_must_not_rise() {
    let case =
        |is_first| format!("{{name: a, {}, expect: {{not: {{retrieval: {{min_precision: 1}}}}}}}}", ranked(is_first));
    changed(&case(false), &case(true), &[]).exits(1).says("not mrr in retrieval got worse by 0.500");
}

#[test]
fn a_baseline_of_version_1_is_not_held_to_what_it_does_not_record() {
    let gate_of = |case: &str, score: serde_json::Value, flags: &[&str]| {
        let project = Project::new().with("c.yaml", case);
        let scoring = project.run(&["c.yaml"]).exits(1).report["scoring_version"].clone();
        let tests = json!({"c.yaml::a": {"status": "failed", "checks": [score]}});
        project.write("base.json", json!({"version": 1, "scoring_version": scoring, "baseline": tests}).to_string());
        gate(&project, flags).exits(0).says("known failures")
    };
    // The score is the recall, which does not show that the check still fails on rank.
    let case = format!("{{name: a, {}, expect: {{retrieval: {{min_recall: 1, min_mrr: 1}}}}}}", ranked(false));
    gate_of(&case, json!({"check": "retrieval", "score": 0.0, "threshold": 1.0}), &[]);
    let score = json!({"check": "grounded", "score": 0.1192, "threshold": 0.5});
    gate_of(&format!("name: a\n{BAD}"), score, &["--method", "trigram"]).never_says("the method");
}
