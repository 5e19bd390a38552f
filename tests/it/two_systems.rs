//! Several targets, and `groundcheck compare`.

use serde_json::{Value, json};

use crate::project::{BAD, GOOD, Project, Run};

/// `old` is wrong about refunds, and `new` about uploads and seats. Both know of guests.
pub fn with_two_targets() -> Project {
    let script = |[refunds, uploads, seats, tokens]: [u32; 4]| {
        format!(
            r#"case "$(cat)" in *Refunds*) a="Refunds take {refunds} days.";; *Uploads*) a="Uploads stop at {uploads} MB.";;
               *Teams*) a="Teams have {seats} seats.";; *) a="Guests can view boards.";; esac
               echo "{{\"answer\": \"$a\", \"usage\": {{\"input_tokens\": {tokens}, \"output_tokens\": 5}}}}""#
        )
    };
    let contexts =
        ["Refunds take 30 days.", "Uploads stop at 100 MB.", "Teams have 12 seats.", "Guests can view boards."];
    let case = |context: &str| {
        format!("---\nname: {}\nquery: Tell me.\ncontext: {context}\n", context.split(' ').next().unwrap())
    };
    let project = Project::new()
        .with("groundcheck.yaml", "targets:\n  old: {command: [sh, old.sh]}\n  new: {command: [sh, new.sh]}")
        .with("old.sh", script([60, 100, 12, 10]))
        .with("new.sh", script([30, 500, 40, 25]))
        .with("c.yaml", contexts.map(case).concat());
    for name in ["old", "new"] {
        let rerun = format!("groundcheck run --target {name} c.yaml::");
        project.call(&["run", "c.yaml", "--target", name, "--json", &format!("{name}.json")]).exits(1).says(&rerun);
    }
    project
}

#[test]
fn a_target_must_be_chosen_among_several() {
    let project = with_two_targets().with("stored.yaml", GOOD);
    project.run(&["c.yaml"]).exits(2).says("several targets").says("`old`, `new`");
    project.run(&["c.yaml", "--target", "nwe"]).exits(2).says("`new`");
    project.run(&["stored.yaml"]).exits(0);
}

#[test]
fn two_reports_are_paired() {
    let project = with_two_targets();
    let run = project.call(&["compare", "old.json", "new.json", "--json", "out.json", "--markdown", "out.md"]).exits(0);
    run.says("A: old (old.json)")
        .says("B against A: 1 win, 2 losses, 1 tie")
        .says("input tokens 40 100")
        .says("mean latency")
        .says("pass rate 4 -0.250")
        .says("wins: only B passes (1) c.yaml::Refunds")
        .says("A: Refunds take 60 days. = B: Refunds take 30 days.");
    let figures: Value = project.read("out.json").parse().unwrap();
    assert_eq!(json!([figures["version"], figures["wins"], figures["losses"], figures["ties"]]), json!([1, 1, 2, 1]));
    let grounded = &figures["checks"][1];
    let [low, mean, high] =
        [&grounded["interval"][0], &grounded["mean_difference"], &grounded["interval"][1]].map(|x| x.as_f64().unwrap());
    assert!(grounded["check"] == "grounded" && low < mean && mean < 0.0 && 0.0 < high, "{grounded}");
    assert!(project.read("out.md").contains("**B against A: 1 win, 2 losses, 1 tie**"));
    project
        .call(&["compare", "new.json", "new.json"])
        .exits(0)
        .says("0 wins, 0 losses, 4 ties")
        .never_says("differ most");
}

#[test]
fn only_shared_tests_are_compared() {
    let project = with_two_targets().with("other.yaml", GOOD);
    project.call(&["run", "c.yaml::Guests", "--target", "new", "--json", "part.json"]);
    project.call(&["compare", "old.json", "part.json"]).exits(0).says("left out 3 tests that only old.json ran");
    project.call(&["run", "other.yaml", "--json", "other.json"]);
    project.call(&["compare", "old.json", "other.json"]).exits(2).says("share no test");
    project.call(&["compare", "old.json", "c.yaml"]).exits(2).says("c.yaml is damaged");
    project.call(&["compare", "old.json", "new.json", "--html", "new.json"]).exits(2).says("would overwrite new.json");
    let released = std::path::absolute("tests/fixtures/v1/report.json").unwrap().display().to_string();
    project.call(&["compare", &released, &released]).exits(0).says("2 ties");
}

#[test]
fn recording_says_which_replies_changed_and_spares_another_target() {
    let project = with_two_targets();
    let record = |target| project.call(&["run", "c.yaml", "--record", "--prune", "--target", target]);
    record("old").says("replies recorded: 4 new, 0 changed, 0 the same");
    record("new").says("pruned 0");
    project.write("old.sh", project.read("old.sh").replace("60 days", "30 days"));
    record("old")
        .exits(0)
        .says("0 new, 1 changed, 3 the same changed c.yaml::Refunds = diff: Refunds take [-60-]{+30+} days.");
    project.call(&["run", "c.yaml", "--replay", "--target", "new"]).exits(1).says("2 passed, 2 failed");
}

#[test]
fn unnamed_tests_are_paired_by_what_they_ask() {
    let project = Project::new();
    let rows = ["- {query: A, answer: x, expect: {equals: x}}\n", "- {query: B, answer: y, expect: {equals: x}}\n"];
    for (report, [first, second]) in [("a.json", rows), ("b.json", [rows[1], rows[0]])] {
        project.write("c.yaml", [first, second].concat());
        project.call(&["run", "c.yaml", "--json", report, "--save-baseline", "base.json"]).exits(1);
    }
    project.call(&["compare", "a.json", "b.json"]).exits(0).says("0 wins, 0 losses, 2 ties");
    project.call(&["compare", "a.json", "base.json"]).exits(2).says("base.json is a baseline");
}

/// `compare` of the runs of two case files, the second with `flags`, and its figures.
fn compared(a: &str, b: &str, flags: &[&str]) -> (Run, Value) {
    let project = Project::new();
    for (cases, report, flags) in [(a, "a.json", &[][..]), (b, "b.json", flags)] {
        project.write("c.yaml", cases);
        project.call(&[&["run", "c.yaml", "--json", report], flags].concat());
    }
    let run = project.call(&["compare", "a.json", "b.json", "--json", "out.json"]).exits(0);
    (run, project.read("out.json").parse().unwrap())
}

#[test]
fn scores_on_claims_are_not_compared_across_methods() {
    let case = format!("{GOOD}expect: {{grounded: true, contains: Refunds}}");
    let checks = |figures: Value| {
        Value::from_iter(figures["checks"].as_array().unwrap().iter().map(|drift| drift["check"].clone()))
    };
    let (run, figures) = compared(&case, &case, &["--method", "trigram"]);
    run.says("the runs differ in method").never_says("left out");
    assert_eq!(checks(figures), json!(["pass rate", "contains"]));
    compared(&case, &case, &[]).0.never_says("the runs differ");
}

#[test]
fn a_mark_of_xfail_wins_nothing_and_an_error_loses() {
    let a = format!("name: a\n{GOOD}---\nname: b\n{BAD}---\nname: c\n{GOOD}");
    let b = format!("name: a\nxfail: soon\n{GOOD}---\nname: b\nxfail: soon\n{BAD}---\nname: c\nanswer: Hi.");
    compared(&a, &b, &[]).0.says("0 wins, 1 loss, 2 ties").says("errored - 1");
}

#[test]
fn the_answers_that_differ_in_the_largest_share_of_words_come_first() {
    let cases = |long: &str, short: &str| {
        format!(
            "[{{name: long, answer: {long}, expect: {{excludes: z}}}}, {{name: short, answer: {short}, expect: {{excludes: z}}}}]"
        )
    };
    let output = compared(&cases("a b c d e f g h", "a b"), &cases("a b c d e f x y", "a x"), &[]).0.output;
    assert!(output.find("c.yaml::short").unwrap() < output.find("c.yaml::long").unwrap(), "{output}");
}

#[test]
fn the_interval_of_a_mean_difference_is_that_of_the_bootstrap() {
    let cases = |failing: usize| {
        (0..100).map(|at| format!("---\nname: n{at}\n{}", if at < failing { BAD } else { GOOD })).collect::<String>()
    };
    let interval = &compared(&cases(50), &cases(0), &[]).1["checks"][0]["interval"];
    // Half of a hundred tests gain 1, so the standard error is 0.05.
    assert!(
        [0.4, 0.6]
            .iter()
            .zip(interval.as_array().unwrap())
            .all(|(end, found)| (end - found.as_f64().unwrap()).abs() < 0.02),
        "{interval}"
    );
}

#[test]
fn a_difference_that_every_test_shares_is_its_own_interval() {
    let cases = |answer: &str| {
        let rest = "reference: a b c d e f g h i j, expect: {lexical: {min_score: 0.1}}";
        ["a", "b", "c"].map(|name| format!("---\n{{name: {name}, answer: {answer}, {rest}}}\n")).concat()
    };
    assert_eq!(compared(&cases("x"), &cases("a"), &[]).1["checks"][1]["interval"], json!([0.1, 0.1]));
}

#[test]
fn answers_that_differ_are_marked_as_b_sees_them() {
    let a = format!("name: a\n{BAD}---\nname: b\n{GOOD}---\nname: c\n{BAD}");
    let b = format!("name: a\n{GOOD}---\nname: b\n{BAD}---\nname: c\n{}", BAD.replace("60", "90"));
    compared(&a, &b, &[]).0.says("c.yaml::a (win)").says("c.yaml::b (loss)").says("c.yaml::c (tie)");
}
