//! What makes a finding the one that a baseline knows.

use serde_json::{Value, json};

use crate::{known_failures::live, project::Project, regression::changed};

/// Whether the gate takes the fault of `after` for that of `before`. Each is laid over `case`.
fn is_known(case: &Value, before: Value, after: Value) -> bool {
    let [before, after] = [before, after].map(|own| {
        let mut case = case.clone();
        case.as_object_mut().unwrap().extend(own.as_object().unwrap().clone());
        case["name"] = "a".into();
        case.to_string()
    });
    let run = changed(&before, &after, &["--tolerance", "1"]);
    assert!(run.output.contains(if run.code == 0 { "known failures (1)" } else { "a new finding" }), "{}", run.output);
    run.code == 0
}

#[test]
fn in_a_stored_answer() {
    let original =
        json!({"original": "Keys rotate on Mondays. Logs are archived in Oslo. Tokens expire after 15 minutes."});
    let fields = json!({"expect": {"json": {"fields": {"/a": {"equals": "1"}, "/b": {"equals": "1"}}}}});
    let cited = json!({"context": "Keys rotate. Logs expire.", "expect": {"citations": {"require_all": true}}});
    let table = [
        (json!({"context": "Refunds take 30 days."}), "Refunds take 60 days.", "A refund takes sixty days.", true),
        (json!({"context": "Each team has 12 seats."}), "Each team has 2 seats.", "Each team has 3 seats.", false),
        (
            original.clone(),
            "Keys rotate on Mondays. Logs are archived in Oslo.",
            "Logs are archived in Oslo. Keys rotate on Mondays.",
            true,
        ),
        (
            original,
            "Keys rotate on Mondays. Logs are archived in Oslo.",
            "Keys rotate on Mondays. Tokens expire after 15 minutes.",
            false,
        ),
        (json!({"expect": {"contains": ["red", "big"]}}), "It is red.", "It is red today.", true),
        (json!({"expect": {"contains": ["red", "big"]}}), "It is red.", "It is big.", false),
        (json!({"expect": {"length": {"max_words": 1}}}), "It is red.", "It is big too.", true),
        (json!({"expect": {"pattern": "^x"}}), "It is red.", "It is big.", true),
        (fields.clone(), r#"{"a": 2, "b": 1}"#, r#"{"b": 1, "a": 2}"#, true),
        (fields.clone(), r#"{"a": 2, "b": 1}"#, r#"{"a": 1, "b": 2}"#, false),
        (fields, r#"{"a": 20, "b": 1}"#, r#"{"a": 30, "b": 1}"#, false),
        (cited, "Keys rotate [1]. Logs expire.", "Keys rotate [1]. Logs expire. Keys rotate.", false),
    ];
    for (case, before, after, expected) in table {
        let known = is_known(&case, json!({"answer": before}), json!({"answer": after}));
        assert_eq!(known, expected, "{before} then {after}");
    }
}

#[cfg(feature = "schema")]
#[test]
fn a_breach_of_a_schema_is_known_by_its_rule() {
    let case = json!({"expect": {"json": {"schema": {"required": ["a", "b"]}}}});
    assert!(is_known(&case, json!({"answer": r#"{"a": 1}"#}), json!({"answer": r#"{"a": 2}"#})));
    assert!(!is_known(&case, json!({"answer": r#"{"a": 1}"#}), json!({"answer": r#"{"b": 1}"#})));
}

#[test]
fn a_wrong_argument_may_vary_only_if_it_is_live() {
    let expect = json!({"tools": {"calls": [{"name": "pay", "arguments": {"amount": 5}}]}});
    let [six, seven] = [6, 7].map(|amount| json!({"tool_calls": [{"name": "pay", "arguments": {"amount": amount}}]}));
    live(&format!("expect: {expect}"), &six.to_string(), &seven.to_string()).exits(0).says("known failures");
    assert!(!is_known(&json!({"expect": expect}), six, seven));
}

#[test]
fn a_live_system_may_spread_a_fault_of_citation_but_no_other() {
    let (cited, uncited) = ("Refunds take 30 days [1].", " Guests can view boards.");
    live(
        "expect: {citations: {require_all: true}}",
        &format!("{cited}{uncited}"),
        &format!("{cited}{uncited} Uploads are limited to 100 MB."),
    )
    .exits(0);
    let calls = |count: usize| json!({"tool_calls": vec![json!({"name": "pay"}); count]}).to_string();
    live("expect: {tools: {forbidden: [pay]}}", &calls(1), &calls(2)).exits(1).says("a new finding");
}

#[test]
fn a_live_system_may_not_turn_an_unsupported_claim_into_a_denial() {
    live("", "Guests can view holographic Zorblat boards.", "Guests cannot view boards.")
        .exits(1)
        .says("a new finding");
    live("", "Guests cannot view boards.", "Guests can't view the boards.").exits(0);
}

#[test]
fn a_wrong_value_is_known_in_any_sentence_and_another_contradiction_only_in_its_own() {
    let (rights, ports) = (
        "Guests can view boards. Admins can delete projects.",
        "Oslo and Bergen are the second largest ports of their regions.",
    );
    for (context, before, after, expected) in [
        ("Logs are archived in Oslo.", "Logs are archived in Bergen.", "The logs are archived in Bergen.", true),
        ("Each team has five seats.", "Each team has two seats.", "A team has two seats.", true),
        ("Pro costs $29 a month.", "Pro costs $19 a month.", "Pro costs $19 a year.", false),
        (rights, "Guests cannot view boards.", "Admins cannot delete projects.", false),
        (ports, "Oslo is the largest port of its region.", "Bergen is the largest port of its region.", false),
    ] {
        let known = is_known(&json!({"context": context}), json!({"answer": before}), json!({"answer": after}));
        assert_eq!(known, expected, "{before} then {after}");
    }
}

#[test]
fn a_forbidden_pattern_is_known_whatever_it_matches() {
    let case = json!({"expect": {"not": {"pattern": "[0-9]+"}}});
    assert!(is_known(&case, json!({"answer": "It is order 17."}), json!({"answer": "It is order 52."})));
}

#[test]
fn flagged_words_that_are_no_claim_are_known_whatever_evidence_a_report_gives() {
    let project = Project::new().with("c.yaml", "{name: a, answer: It is red., expect: {length: {max_words: 1}}}");
    let mut report = project.run(&["c.yaml"]).report;
    for (name, evidence) in [("old.json", "one rule"), ("new.json", "another")] {
        report["cases"][0]["checks"][0]["findings"][0]["evidence"] = evidence.into();
        project.write(name, report.to_string());
    }
    project.call(&["merge", "old.json", "--save-baseline", "base.json"]).exits(1);
    project.call(&["merge", "new.json", "--baseline", "base.json"]).exits(0).says("known failures");
}

#[test]
fn a_live_system_may_drop_less_of_a_sentence_but_no_other() {
    let case = "original: Keys rotate on Mondays. Tokens expire after 15 minutes and are stored in Oslo.
expect: {preserved: true}";
    let partly = "Keys rotate on Mondays. Tokens are stored in Oslo.";
    live(case, "Keys rotate on Mondays.", partly).exits(0).says("known failures");
    live(case, partly, "Tokens are stored in Oslo.").exits(1).says("a new finding: dropped");
}

#[test]
fn a_live_system_may_not_drop_a_further_figure_of_a_sentence() {
    let case = "original: Keys rotate on Mondays. Tokens expire after 15 minutes and are stored in Oslo for 90 days.
expect: {preserved: true}";
    let no_place = "Keys rotate on Mondays. Tokens expire after 15 minutes and are stored for 90 days.";
    let reworded = "On Mondays keys rotate. Tokens are stored for ninety days, and expire after 15 minutes.";
    let no_period = "Keys rotate on Mondays. Tokens expire after 15 minutes and are stored.";
    live(case, no_place, reworded).exits(0).says("known failures");
    live(case, no_place, no_period).exits(1).says("a new finding: dropped");
    live(case, no_period, no_place).exits(0).says("known failures");
    live(case, "Keys rotate on Mondays.", no_period).exits(0).says("known failures");
    let short = "original: Tokens are stored in Oslo for 2 days by Acme.\nexpect: {preserved: true}";
    live(short, "Tokens are stored for 2 days.", "Tokens are stored.").exits(1).says("a new finding: dropped");
    let plan = "original: The Pro plan costs $29 a month, includes 10 seats and is billed through Stripe.
expect: {preserved: true}";
    live(plan, "The Pro plan costs $29 a month.", "Pro: $29/month.").exits(0).says("known failures");
}

#[test]
fn a_live_system_may_add_common_words_to_an_invention_but_no_name_sentence_or_denial() {
    let voucher = "Premium members get a complimentary voucher.";
    live("", voucher, "You are meant to expect a voucher.").exits(0).says("known failures");
    for (before, after) in [
        (voucher, "Premium members get a complimentary voucher from Zorblat."),
        (voucher, "Premium members get a complimentary voucher. Premium members get a complimentary hamper."),
        ("Guests can view holographic boards on smartwatches.", "Guests cannot view boards."),
    ] {
        live("", before, after).exits(1).says("a new finding");
    }
}

#[test]
fn a_failed_test_has_the_worst_score_of_its_repeats() {
    live("repeat: 2\nreference: a b c d\nexpect: {lexical: {min_score: 1}}", "a b c", "a b c\na")
        .exits(1)
        .says("lexical 0.75 to 0.25");
}

#[test]
fn a_baseline_keeps_less_of_a_word_than_of_a_figure() {
    let project = Project::new()
        .with("groundcheck.yaml", "target: {command: [echo, Storage costs 19 euros.]}")
        .with("c.yaml", "{name: a, query: What does it cost, context: Refunds take 30 days.}");
    project.run(&["c.yaml", "--save-baseline", "base.json"]).exits(1);
    let saved: Value = project.read("base.json").parse().unwrap();
    let subject = &saved["baseline"]["c.yaml::a"]["checks"][0]["faults"][0][0]["subject"];
    assert_eq!((&subject["figures"], &subject["words"]), (&json!(["8ca126"]), &json!(["1f6", "8ca126", "9f8"])));
}
