//! What the gate sees beyond a test's status.

use serde_json::json;

use crate::{
    project::{BAD, GOOD, Project, Run},
    regression::changed,
};

const UPLOADS: &str = "Uploads are limited to 100 MB. Refunds take 30 days. Guests can view boards.";

fn answering(answer: &str, expect: &str) -> String {
    format!("name: a\ncontext: {UPLOADS}\nanswer: {answer}\nexpect: {expect}\n")
}

#[test]
fn a_known_failure_may_not_fail_a_second_check() {
    let case = |answer| answering(answer, "{grounded: true, excludes: [hunter2, swordfish]}");
    let (known, leaks) = (case("Refunds take 60 days."), case("Refunds take 60 days. The password is hunter2."));
    changed(&known, &leaks, &[])
        .exits(1)
        .says("1 failing in a new way")
        .says("excludes now fails")
        .says("FAIL c.yaml::a");
    changed(&known, &leaks, &["--max-new-failures", "1", "--tolerance", "1"]).exits(0);
    changed(&leaks, &leaks.replace("is hunter2", "is swordfish"), &[])
        .exits(1)
        .says("excludes has a new finding: forbidden");
    changed(&leaks, &known, &[]).exits(0).says("known failures");
}

#[test]
fn a_known_failure_may_not_gain_a_finding() {
    let gate =
        |before, after| changed(&answering(before, "{grounded: true}"), &answering(after, "{grounded: true}"), &[]);
    let known = "Uploads are limited to 500 MB.";
    gate(known, "Uploads are limited to 50 GB.").exits(1).says("grounded has a new finding: quantity_mismatch");
    gate(known, "Uploads are limited to 500 MB. Refunds take 60 days.").exits(1).says("1 failing in a new way");
    gate(known, "Refunds take 30 days. An upload is limited to five hundred MB.").exits(0);
    gate("Marlo Venn paints violins.", "Marlo Venn sells violins.").exits(1).says("a new finding: unsupported");
    let inside = |answer| answering(answer, "{all_of: [{grounded: true}, {contains: MB}]}");
    changed(&inside(known), &inside("Uploads are limited to 900 MB."), &[])
        .exits(1)
        .says("grounded in all_of has a new finding");
    let excused = |answer| format!("xfail: known\n{}", answering(answer, "{grounded: true}"));
    changed(&excused(known), &excused("Uploads are limited to 50 GB."), &[]).exits(1).says("1 failing in a new way");
}

#[test]
fn scores_inside_a_check_are_gated() {
    for outer in [
        "all_of: [ROUGE]",
        "any_of: [ROUGE]",
        "weighted: {min_score: 0.5, checks: [{weight: 1, rouge: {min_score: 0.1}}]}",
    ] {
        let expect = outer.replace("ROUGE", "{rouge: {min_score: 0.1}}");
        let case = |answer| format!("{{answer: {answer}, reference: one two three four five, expect: {{{expect}}}}}");
        changed(&case("one two three four five"), &case("one six seven eight nine"), &[])
            .exits(1)
            .says(&format!("the mean score of rouge in {} got worse by 0.800", outer.split(':').next().unwrap()));
    }
    let ranked = |first, second| {
        let context = format!("[{{id: {first}, text: x}}, {{id: {second}, text: y}}]");
        format!("{{name: a, context: {context}, relevant_ids: [a], expect: {{retrieval: {{min_recall: 1}}}}}}")
    };
    changed(&ranked("a", "b"), &ranked("b", "a"), &[])
        .exits(1)
        .says("mrr in retrieval got worse by 0.500")
        .never_says("of recall");
}

/// The gate's run of a live `case`, whose target gave the lines of `before` in turn and now gives those of `after`.
pub fn live(case: &str, before: &str, after: &str) -> Run {
    let script = "head -n 1 answers; tail -n +2 answers > rest; [ -s rest ] && mv rest answers; true";
    let project = Project::new().with("groundcheck.yaml", format!("target: {{command: [sh, -c, '{script}']}}"));
    project.write("c.yaml", format!("query: What should I know?\ncontext: {UPLOADS}\n{case}"));
    project.write("answers", before);
    project.call(&["run", "c.yaml", "--save-baseline", "base.json"]).says("saved the baseline");
    let baseline = project.read("base.json");
    assert!(before.split(' ').filter(|word| word.len() > 6).all(|word| !baseline.contains(word)), "{baseline}");
    project.with("answers", after).call(&["run", "c.yaml", "--baseline", "base.json"])
}

#[test]
fn the_share_of_repeats_that_pass_is_gated() {
    let (right, wrong) = ("Refunds take 30 days.\n", "Refunds take 60 days.\n");
    live("repeat: 5\nmin_passes: 3", right, &format!("{right}{wrong}{wrong}{right}"))
        .exits(1)
        .says("the mean score of repeats got worse by 0.400");
}

#[test]
fn a_live_system_may_word_its_known_fault_anew() {
    let wordings: [&[&str]; 2] = [
        &[
            "Refunds take 60 days.",
            "Sure! A refund takes sixty days.",
            "Guests can view boards. You will have your money back in 60 days.",
            "Refunds take 60 days. So you have 60 days.",
            "It takes 60 days to get a refund. Let me know if you need anything else!",
        ],
        &[
            "Refunds take 30 days. Premium members also get a complimentary voucher.",
            "A complimentary voucher goes to premium members too, and refunds take 30 days.",
            "Refunds take 30 days. As a premium member, you receive a free voucher.",
        ],
    ];
    for fault in wordings {
        for (before, after) in fault.iter().flat_map(|before| fault.iter().map(move |after| (before, after))) {
            let run = live("", before, after);
            assert!(
                run.code == 0 && run.output.contains("known failures (1)"),
                "{before} then {after}: {}",
                run.output
            );
        }
    }
}

#[test]
fn a_live_system_may_not_make_another_fault() {
    let voucher = "Premium members get a complimentary voucher.";
    for (before, after) in [
        ("Refunds take 60 days.", "Refunds take 90 days."),
        ("Refunds take 60 days.", "Refunds take 60 days. Uploads are limited to 500 MB."),
        ("Refunds take 60 days.", "Refunds take 30 days. Marlo Venn paints violins."),
        ("Refunds take 60 days.", "Refunds take at least 60 days."),
        (voucher, "Complimentary parking awaits pilots and sailors."),
        (voucher, "Premium members get a complimentary voucher of $50."),
        (voucher, "Premium members get a complimentary voucher. Vouchers expire at midnight."),
        ("Guests can view holographic boards on Zorblat smartwatches.", "Guests cannot view boards."),
    ] {
        let run = live("", before, after);
        assert!(
            run.code == 1 && run.output.contains("1 failing in a new way"),
            "{before} then {after}: {}",
            run.output
        );
    }
}

#[test]
fn an_answer_may_not_turn_into_an_abstention() {
    for expect in ["{grounded: {allow_abstention: true}}", "{excludes: hunter2}"] {
        let (answers, abstains) = (answering("Refunds take 30 days.", expect), answering("I do not know.", expect));
        changed(&answers, &abstains, &[]).exits(1).says("1 newly abstaining");
        changed(&abstains, &abstains, &[]).exits(0);
        changed(&abstains, &answers, &[]).exits(0);
    }
    let known = |answer| answering(answer, "{grounded: {allow_abstention: true}}");
    changed(&known("Refunds take 60 days."), &known("I do not know."), &[]).exits(1).never_says("fixed");
    let refuses = |answer| answering(answer, "{refuses: true}");
    changed(&refuses("Refunds take 30 days."), &refuses("I do not know."), &[]).exits(0).says("fixed");
}

#[test]
fn a_new_xfail_does_not_hide_a_test_that_passed() {
    changed(GOOD, &format!("xfail: later\n{BAD}"), &["--tolerance", "1"]).exits(1).says("1 newly failing under xfail");
    changed(BAD, &format!("xfail: later\n{BAD}"), &[]).exits(0);
}

#[test]
fn a_position_does_not_inherit_a_known_failure() {
    let case = |query: &str, answer: &str| json!({"query": query, "answer": answer, "expect": {"equals": "yes"}});
    let unnamed = |cases: &[(&str, &str)]| {
        json!(cases.iter().map(|(query, answer)| case(query, answer)).collect::<Vec<_>>()).to_string()
    };
    let params = |cases: &[(&str, &str)]| {
        let mut template = case("{{q}}", "{{a}}");
        template["params"] = cases.iter().map(|(query, answer)| json!({"q": query, "a": answer})).collect();
        template["name"] = "rows".into();
        template.to_string()
    };
    for written in [&unnamed as &dyn Fn(&[(&str, &str)]) -> String, &params] {
        let gate = |after: &[(&str, &str)]| {
            changed(&written(&[("A?", "no"), ("B?", "yes")]), &written(after), &["--tolerance", "1"])
        };
        gate(&[("B?", "no"), ("A?", "yes")]).exits(1).says("1 newly failing").says("fixed");
        gate(&[("C?", "no"), ("B?", "yes")]).exits(1).says("1 newly failing");
        gate(&[("B?", "yes"), ("A?", "no")]).exits(0).says("known failures");
        gate(&[("C?", "yes"), ("A?", "nope"), ("B?", "yes")]).exits(0);
        gate(&[("B?", "yes")]).exits(1).says("1 vanished").says("as it was numbered then");
    }
}

#[test]
fn a_run_in_which_every_test_is_skipped_is_an_error() {
    let project = Project::new().with("c.yaml", format!("skip: later\n{GOOD}"));
    project.run(&["c.yaml"]).exits(2).says("every test was skipped");
    project.call(&["merge", ".report.json"]).exits(2).says("every test was skipped");
    project.run(&["c.yaml", "--save-baseline", "base.json"]).exits(2);
    assert!(!project.path("base.json").exists());
    project.with("d.yaml", GOOD).run(&["c.yaml", "d.yaml", "--shard", "1/2"]).exits(0);
}

#[test]
fn a_baseline_of_version_1_gates_what_it_holds() {
    let scores =
        r#"[{"check":"grounded","score":0.1192,"threshold":0.5},{"check":"excludes","score":1.0,"threshold":null}]"#;
    let baseline = format!(
        r#"{{"version": 1, "scoring_version": 1, "baseline": {{"c.yaml::a": {{"status":"failed","checks":{scores}}}}}}}"#
    );
    let gate = |answer| {
        let project = Project::new().with("c.yaml", answering(answer, "{grounded: true, excludes: hunter2}"));
        project.with("base.json", &baseline).run(&["c.yaml", "--baseline", "base.json", "--tolerance", "1"])
    };
    gate("Refunds take 90 days.").exits(0).says("saving it again would guard more");
    gate("Refunds take 60 days, hunter2.").exits(1).says("excludes now fails");
}

#[test]
fn findings_of_another_method_are_not_compared() {
    changed(BAD, &BAD.replace("60 days", "an age"), &["--method", "trigram"])
        .exits(0)
        .says("the method `claims` and this run `trigram`");
}

#[test]
fn the_faults_of_every_repeat_are_compared_in_any_order() {
    let days = |all: [u32; 3]| all.map(|days| format!("Refunds take {days} days.\n")).concat();
    live("repeat: 3", &days([60, 60, 60]), &days([60, 900, 900])).exits(1).says("a new finding");
    live("repeat: 3", &days([60, 900, 60]), &days([900, 60, 60])).exits(0);
}

#[test]
fn a_finding_is_known_by_what_it_is_about() {
    let twice =
        |answer| format!("{{name: a, context: Refunds take 30 days. Exchanges take 30 days., answer: {answer}}}");
    changed(&twice("Refunds take 60 days."), &twice("Refunds take 60 days. Exchanges take 60 days."), &[]).exits(1);
    let call = |arguments| {
        format!(
            "{{name: a, tool_calls: [{{name: pay, arguments: {arguments}}}], expect: {{tools: {{calls: [{{name: pay, arguments: {{amount: 5, id: 7}}}}]}}}}}}"
        )
    };
    changed(&call("{amount: 6, id: 7}"), &call("{amount: 6, id: 7}"), &[]).exits(0);
    changed(&call("{amount: 6, id: 7}"), &call("{amount: 5, id: 9}"), &[]).exits(1).says("tools has a new finding");
    let parts = |first, second| {
        format!("{{name: a, answer: x, expect: {{all_of: [{{contains: {first}}}, {{contains: {second}}}]}}}}")
    };
    changed(&parts("x", "y"), &parts("y", "x"), &[]).exits(0);
}

#[test]
fn one_known_failure_excuses_one_test() {
    let cases = |answers: &[&str]| {
        answers
            .iter()
            .map(|answer| format!("- {{query: Q, answer: {answer}, expect: {{contains: refund}}}}\n"))
            .collect::<String>()
    };
    let gate = |after: &[&str]| changed(&cases(&["foo", "refund"]), &cases(after), &["--tolerance", "1"]);
    gate(&["foo", "foo"]).exits(1).says("1 newly failing");
    gate(&["foo", "refund", "foo"]).exits(1).says("1 newly failing");
    gate(&["refund", "refund", "foo"]).exits(0);
    changed(BAD, &format!("xfail: known\n{GOOD}"), &[]).exits(1).says("passed unexpectedly");
}

#[test]
fn a_test_that_has_not_failed_is_not_called_fixed() {
    changed(GOOD, GOOD, &[]).exits(0).never_says("fixed");
    changed(&format!("skip: later\n{GOOD}---\n{GOOD}"), &format!("xfail: later\n{BAD}---\n{GOOD}"), &[]).exits(0);
    changed(GOOD, &format!("{GOOD}---\nname: new\n{GOOD}"), &[]).exits(0).never_says("fixed");
}

#[test]
fn a_test_keeps_its_standing_when_its_number_becomes_its_name() {
    let named = format!("name: case-1\n{BAD}");
    changed(BAD, &named, &[]).exits(0).says("known failures");
    changed(&named, BAD, &[]).exits(0).says("known failures");
}

#[test]
fn a_check_that_fails_in_any_repeat_is_known_to_fail() {
    let (wrong, leaks) = ("Refunds take 60 days.\n", "Refunds take 30 days. Guests can view boards.\n");
    let case = "repeat: 2\nexpect: {grounded: true, excludes: Guests}";
    live(case, &format!("{wrong}{leaks}"), &format!("{leaks}{wrong}")).exits(0);
    live(case, wrong, &format!("{wrong}{leaks}")).exits(1).says("excludes now fails");
}

#[test]
fn a_part_may_fail_where_the_whole_does_not_need_it() {
    let case = |answer| {
        format!("{{name: a, answer: {answer}, expect: {{equals: z, any_of: [{{contains: x}}, {{contains: y}}]}}}}")
    };
    changed(&case("x"), &case("y"), &["--tolerance", "1"]).exits(0).says("known failures");
}

#[test]
fn a_score_of_text_is_compared_under_another_method_and_a_leak_must_not_rise() {
    let text =
        |answer| format!("{{name: a, answer: {answer}, reference: a b c d, expect: {{lexical: {{min_score: 0.1}}}}}}");
    changed(&text("a b"), &text("a"), &["--method", "trigram"]).exits(1).says("lexical got worse");
    let asks = |query| {
        format!("{{name: a, query: {query}, reference: It is in Oslo., expect: {{no_leak: {{max_score: 0.9}}}}}}")
    };
    changed(&asks("Where is it"), &asks("What of the one near Oslo"), &[]).exits(1).says("no_leak got worse");
    changed(&asks("What of the one near Oslo"), &asks("Where is it"), &[]).exits(0);
}

#[test]
fn a_known_false_claim_that_is_mended_counts_towards_the_mean() {
    changed(BAD, GOOD, &[]).exits(0).says("grounded 0.12 to 1.00");
}

#[test]
fn a_skipped_test_with_no_name_may_move() {
    let skipped = "{query: 'A?', answer: a, skip: later, expect: {equals: a}}";
    let other = "{query: 'B?', answer: b, expect: {equals: b}}";
    changed(&format!("[{skipped}, {other}]"), &format!("[{other}, {skipped}]"), &[]).exits(0).never_says("vanished");
}
