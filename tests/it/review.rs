//! `groundcheck review`, and what its decisions do to a run.

use serde_json::{Value, json};

use crate::{
    downstream::Downstream,
    project::{BAD, GOOD, Project, Run},
};

const CASE: &str = "name: uploads
context: [Uploads are limited to 100 MB., Guests can view boards.]
answer: Uploads are limited to 500 MB. Guests can view boards.
";

fn accepted(case: &str) -> Project {
    let project = Project::new().with("c.yaml", case);
    project.run(&["c.yaml"]).exits(1).says("groundcheck review c.yaml::");
    project.call(&["review", "c.yaml", "--accept-all"]).exits(0).says("0 still waiting");
    project
}

#[test]
fn an_accepted_claim_passes_and_is_counted() {
    let project = accepted(CASE);
    let written = project.read("reviewed.yaml");
    insta::assert_snapshot!(written);
    let run = project.run(&[".", "--markdown", ".out.md"]).exits(0).says("1 claim accepted").says("1 passed, 0 failed");
    assert_eq!(
        (&run.report["summary"]["accepted"], &run.cases()[0]["checks"][0]["claims"][0]["accepted"]),
        (&json!(1), &json!(true))
    );
    assert!(project.read(".out.md").contains("1 claim accepted in review"));
    project.call(&["review", "c.yaml"]).exits(0).says("no claim is waiting");
    assert_eq!(project.read("reviewed.yaml"), written);
}

#[test]
fn it_passes_only_while_it_and_its_evidence_stay_the_same() {
    let project = accepted(CASE);
    for (before, after, code) in [
        ("500 MB", "50 GB", 1),
        ("100 MB", "200 MB", 1),
        ("MB. Guests can", "MB. Guests cannot", 1),
        ("name: uploads", "name: renamed", 0),
        ("MB. Guests can view boards.", "MB.", 0),
        ("boards.]", "boards., Admins can invite people.]", 0),
    ] {
        project.write("c.yaml", CASE.replace(before, after));
        assert_eq!(project.run(&["c.yaml"]).code, code, "{after}");
    }
}

#[test]
fn every_check_on_claims_can_be_reviewed() {
    for case in [
        "{original: Refunds take 30 days. Fees are kept., answer: Refunds take 60 days., expect: {preserved: true}}",
        "{reference: Refunds take 30 days., answer: Refunds take 60 days., expect: {correct: true}}",
        "{context: Refunds take 30 days., answer: 'Refunds take 60 days [1].', expect: {citations: true}}",
        "{context: Refunds take 30 days., answer: Refunds take 60 days., expect: {all_of: [{grounded: true}]}}",
        "{context: Refunds take 30 days., turns: [{query: When, answer: Refunds take 60 days., expect: {grounded: true}}]}",
    ] {
        let project = accepted(case);
        project.run(&["c.yaml"]).exits(0);
        project.with("c.yaml", case.replace("60", "90")).run(&["c.yaml"]).exits(1);
    }
}

#[cfg(unix)]
#[test]
fn the_claims_of_every_repeat_are_reviewed_and_kept() {
    let target = "target: {command: [sh, -c, 'echo >> calls; echo Refunds take $((40 + $(wc -l < calls))) days.']}";
    let project = Project::new().with("groundcheck.yaml", target);
    project.write("c.yaml", "{query: When, context: Refunds take 30 days., repeat: 3}");
    project.call(&["run", "c.yaml", "--record"]).exits(1);
    project.call(&["review", "c.yaml", "--replay", "--accept-all"]).exits(0).says("3 accepted");
    project.call(&["review", "c.yaml", "--replay", "--prune"]).exits(0).says("pruned 0");
    project.run(&["c.yaml", "--replay"]).exits(0);
}

#[test]
fn other_faults_and_rejected_claims_go_on_failing() {
    let project = accepted(&format!("{CASE}expect: {{grounded: true, excludes: Guests}}"));
    project.run(&["c.yaml"]).exits(1).says("excludes").never_says("groundcheck review");
    let project = accepted(CASE);
    project.write("reviewed.yaml", project.read("reviewed.yaml").replace("decision: accepted", "decision: rejected"));
    project.call(&["review", "c.yaml", "--accept-all"]).exits(0).says("cannot settle 1 failing test");
    project.run(&["c.yaml"]).exits(1).never_says("groundcheck review");
}

#[test]
fn with_no_terminal_it_lists_what_is_waiting() {
    let project = Project::new().with("c.yaml", CASE);
    project.call(&["review", "c.yaml"]).exits(2).says("c.yaml::uploads").says("limited to 500 MB").says("--accept-all");
    project.run(&["c.yaml"]).exits(1);
    assert!(!project.path("reviewed.yaml").exists());
}

#[test]
fn a_damaged_or_newer_file_is_an_error_and_is_left_alone() {
    let project = accepted(CASE).with("d.yaml", BAD);
    let whole = project.read("reviewed.yaml");
    for (bad, why) in [
        (whole.replace("version: 1", "version: 2"), "needs a later groundcheck"),
        (whole.replace("decision: accepted", "decision: maybe"), "`accepted` or `rejected`"),
        (whole[..whole.find("  digest").unwrap()].to_owned(), "has no `digest`"),
        (whole.replace("decisions:", "<<<<<<< HEAD\ndecisions:"), "a merge has left a conflict"),
    ] {
        project.write("reviewed.yaml", &bad);
        for command in [&["run", "c.yaml"][..], &["review", "d.yaml", "--accept-all"], &["review", "d.yaml", "--prune"]]
        {
            project.call(command).exits(2).says("reviewed.yaml:").says(why);
        }
        assert_eq!(project.read("reviewed.yaml"), bad);
    }
}

#[test]
fn pruning_drops_only_what_the_run_shows_to_have_lapsed() {
    let project = Project::new()
        .with("c.yaml", format!("{CASE}---\nname: refunds\n{BAD}"))
        .with("d.yaml", BAD.replace("60", "90"));
    project.call(&["review", ".", "--accept-all"]).says("3 accepted");
    let prune = |paths: &[&str]| project.call(&[&["review", "--prune"], paths].concat());
    prune(&["."]).exits(0).says("pruned 0");
    project.write("c.yaml", format!("{}---\nname: refunds\nskip: later\n{BAD}", CASE.replace("500", "100")));
    prune(&["d.yaml"]).exits(0).says("pruned 0");
    prune(&["c.yaml", "absent.yaml"]).exits(2).says("nothing was pruned");
    prune(&["c.yaml"]).exits(0).says("pruned 1");
    std::fs::remove_file(project.path("d.yaml")).unwrap();
    prune(&["c.yaml"]).exits(0).says("pruned 0");
    prune(&[".", "--method", "trigram"]).exits(2).says("reads no claims");
    prune(&["."]).exits(0).says("pruned 1");
    assert_eq!(project.read("reviewed.yaml").matches("- test: c.yaml::refunds").count(), 1);
}

#[test]
fn calibrate_takes_decisions_as_labels() {
    let rows = (41..=52).map(|days| {
        format!("{}\n", json!({"context": "Refunds take 30 days.", "answer": format!("Refunds take {days} days.")}))
    });
    let project = Project::new().with("c.jsonl", rows.collect::<String>()).with("d.yaml", GOOD);
    project.call(&["review", "c.jsonl", "--accept-all"]).exits(0);
    project
        .write("reviewed.yaml", project.read("reviewed.yaml").replacen("decision: accepted", "decision: rejected", 7));
    project.call(&["calibrate", ".", "--json", ".out.json"]).exits(0).says("left out 1");
    let calibration = &project.read(".out.json").parse::<Value>().unwrap()["checks"][0];
    let counts =
        ["bad_flagged", "bad_passed", "good_flagged", "good_passed"].map(|key| calibration["current"][key].as_u64());
    assert_eq!(counts, [7, 0, 5, 0].map(Some), "{calibration}");
}

#[test]
fn a_shared_allow_entry_warns_once_and_only_if_the_whole_run_has_no_use_for_it() {
    let cases =
        format!("{GOOD}---\n{GOOD}---\ncontext: Refunds take 30 days.\nanswer: Refunds take 30 days by Zorblat.\n");
    let allow = "{grounded: {allow: [by Zorblat, moonbeam]}}";
    for project in [
        Project::new().with("groundcheck.yaml", format!("options: {allow}")).with("c.yaml", &cases),
        Project::new().with("c.yaml", format!("defaults: {{expect: {allow}}}\n---\n{cases}")),
    ] {
        let run = project.run(&["c.yaml"]).exits(0).says("\"moonbeam\" matches nothing in this run");
        assert_eq!(run.output.matches("warning").count(), 1, "{}", run.output);
        project.run(&["c.yaml", "--filter", "case-1"]).exits(0).never_says("warning");
    }
}

#[test]
fn a_suite_with_its_own_target_is_reviewed_through_cargo() {
    let downstream = Downstream::bare("reviewed", "groundcheck", "[[test]]\nname = 'golden'\nharness = false\n");
    let suite = r#"groundcheck::Suite::new("c.yaml").target(|_| Ok("Refunds take 60 days.")).run()"#;
    downstream.project.write("tests/golden.rs", format!("fn main() -> std::process::ExitCode {{ {suite} }}"));
    downstream.project.write("c.yaml", "{name: a, query: When, context: Refunds take 30 days.}");
    let test = |flags: &[&str]| Run::of(&mut downstream.cargo(&[&["test", "--test", "golden", "--"], flags].concat()));
    test(&[]).exits(101).says("cargo test --test golden -- --review --exact c.yaml::a");
    test(&["--review", "--exact", "c.yaml::a", "--accept-all"]).exits(0).says("1 accepted");
    test(&[]).exits(0).says("1 passed");
}

#[test]
fn it_lapses_when_the_claim_comes_to_be_about_something_else() {
    let context = "context: Pro allows 1 GB. Free allows 100 MB.\n";
    for rest in [
        "answer: \"## Pro plan\\n\\nYou can attach 7 GB in one go.\"",
        "answer: Pro is our plan. It takes files of 7 GB.",
        "query: What can I attach on Pro?\nanswer: You can attach files of 7 GB in one go.",
    ] {
        let project = accepted(&format!("{context}{rest}"));
        project.run(&["c.yaml"]).exits(0);
        project
            .with("c.yaml", format!("{context}{}", rest.replace("Pro", "Free")))
            .run(&["c.yaml"])
            .exits(1)
            .says("7 GB");
    }
}

#[test]
fn an_accepted_step_may_not_change_places() {
    let steps = |first: &str, second: &str| json!(format!("1. {first}\n2. {second}\n3. Restart the server."));
    let (save, delete) = ("Back up the database.", "Delete the old tables in Postgres.");
    let case = |answer| format!("original: {}\nanswer: {answer}", steps(save, "Delete the old tables."));
    let project = accepted(&case(steps(save, delete)));
    project.run(&["c.yaml"]).exits(0);
    project.with("c.yaml", case(steps(delete, save))).run(&["c.yaml"]).exits(1).says("after the next step");
}

#[test]
fn a_decision_that_two_files_share_outlives_either_and_keeps_its_note() {
    let project = Project::new().with("c.yaml", BAD).with("d.yaml", BAD).with("reviewed.yaml", "# None yet.\n");
    project.call(&["review", "c.yaml", "d.yaml", "--accept-all"]).exits(0).says("1 accepted");
    project.write("reviewed.yaml", project.read("reviewed.yaml") + "  note: the policy changes in May\n");
    project.write("c.yaml", GOOD);
    project.call(&["review", "c.yaml", "--prune"]).exits(0).says("pruned 1");
    project.run(&["d.yaml"]).exits(0);
    assert!(project.read("reviewed.yaml").contains("note: the policy changes in May"));
}

#[test]
fn pruning_accepts_what_is_waiting_only_if_it_is_told_to() {
    let project = Project::new().with("c.yaml", BAD);
    project.call(&["review", "c.yaml", "--prune"]).exits(0).says("pruned 0").never_says("waiting");
    project
        .call(&["review", "c.yaml", "--prune", "--accept-all"])
        .exits(0)
        .says("1 accepted")
        .says("the decisions are in reviewed.yaml; commit it")
        .never_says("cannot settle");
}

#[test]
fn it_does_not_speak_for_tests_that_could_not_run() {
    let project = Project::new().with("c.yaml", GOOD).with("d.yaml", "answer: It is.");
    project.call(&["review", "c.yaml"]).exits(0).says("no claim is waiting").never_says("could run");
    project.call(&["review", "c.yaml", "d.yaml"]).exits(2).says("waiting for a review in the tests that could run");
}

#[test]
fn a_conflict_is_shown_at_its_line() {
    let project = Project::new().with("c.yaml", GOOD).with("reviewed.yaml", "version: 1\ndecisions:\n<<<<<<< HEAD\n");
    project.run(&["c.yaml"]).exits(2).says("reviewed.yaml:3:1");
}

#[test]
fn cases_in_a_file_of_that_name_run_and_are_not_overwritten() {
    let project = Project::new().with("reviewed.yaml", BAD);
    project.run(&["reviewed.yaml"]).exits(1);
    project.call(&["review", "reviewed.yaml", "--accept-all"]).exits(2).says("reviewed.yaml holds cases");
    assert_eq!(project.read("reviewed.yaml"), BAD);
}

#[test]
fn an_allow_entry_in_a_part_of_a_check_is_shared_too() {
    let defaults = "defaults: {expect: {all_of: [{grounded: {allow: [moonbeam]}}]}}";
    let project = Project::new().with("c.yaml", format!("{defaults}\n---\n{GOOD}---\n{GOOD}"));
    let run = project.run(&["c.yaml"]).exits(0).says("\"moonbeam\" matches nothing in this run");
    assert_eq!(run.output.matches("warning").count(), 1, "{}", run.output);
}

#[test]
fn a_file_is_not_gone_for_being_away_from_the_settings() {
    let project = Project::new().with("c.yaml", BAD).with("settings/groundcheck.yaml", "version: 1");
    let review = |flag: &str| project.call(&["review", "c.yaml", "--config", "settings/groundcheck.yaml", flag]);
    review("--accept-all").exits(0).says("settings/reviewed.yaml");
    project.write("c.yaml", format!("skip: later\n{BAD}"));
    review("--prune").exits(0).says("pruned 0");
}

#[test]
fn a_review_leaves_out_the_claims_whose_acceptance_would_not_help() {
    let either = "any_of: [{grounded: true}, {contains: Refunds}]";
    for expect in [format!("{either}, excludes: days"), format!("not: {{{either}}}")] {
        let project = Project::new().with("c.yaml", format!("{BAD}expect: {{{expect}}}"));
        project.call(&["review", "c.yaml"]).exits(0).says("no claim is waiting").says("cannot settle 1 failing test");
    }
}

#[test]
fn a_review_quotes_the_original_or_the_reference() {
    for (source, check) in [("original", "preserved"), ("reference", "correct")] {
        let case = format!("{source}: Refunds take 30 days.\nanswer: Refunds take 60 days.\nexpect: {{{check}: true}}");
        let run = Project::new().with("c.yaml", case).call(&["review", "c.yaml"]);
        run.exits(2).says(&format!("evidence [{source}]: Refunds take 30 days."));
    }
}

#[test]
fn a_figure_elsewhere_bears_only_on_an_accepted_claim_that_has_one() {
    for (answer, code) in [("Uploads are limited to 500 MB.", 1), ("Uploads are encrypted.", 0)] {
        let case = format!("context: [Uploads are limited to 100 MB., Guests can view 3 boards.]\nanswer: {answer}");
        let project = Project::new().with("c.yaml", &case);
        project.call(&["review", "c.yaml", "--accept-all"]).exits(0).says("1 accepted");
        project.with("c.yaml", case.replace("3 boards", "4 boards")).run(&["c.yaml"]).exits(code);
    }
}
