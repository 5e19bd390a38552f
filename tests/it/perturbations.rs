//! Perturbations of stored answers, and anchors.

use groundcheck::{Anchor, PerturbationKind};
use serde_json::json;

use crate::project::{Project, Run, run_yaml};

const CASE: &str = "name: c
query: How long does the crossing take?
context: [The crossing takes 35 minutes., Dogs are permitted on deck.]
answer: The crossing takes 35 minutes [1].
";

fn perturb(entries: &str) -> Run {
    run_yaml(&format!("{CASE}perturb: {entries}"))
}

#[test]
fn each_entry_is_a_test_with_an_anchor() {
    let run = perturb("[unsupported_claim, {kind: unsupported_claim, answer: Tickets cost 9 euros.}]")
        .exits(0)
        .says("grounded_generation 2 0 0");
    assert_eq!(run.statuses(), ["c passed", "c::unsupported_claim passed", "c::unsupported_claim-2 passed"]);
    let entry = &run.cases()[2];
    let anchor: Anchor = serde_json::from_value(entry["anchor"].clone()).unwrap();
    assert_eq!(anchor.anchor_id(), "c.yaml::c::unsupported_claim-2");
    // From Python: sha256(json.dumps(case, sort_keys=True, separators=(",", ":"))).
    assert_eq!(anchor.baseline_fingerprint(), "a449880e1aa9496ad13acd2d273aa195da5ac990bf56e21d751973458a8d2710");
    assert_eq!((&entry["observed"]["baseline"], &entry["observed"]["caught"]), (&json!(1.0), &json!(true)));
}

#[test]
fn a_change_that_does_not_do_what_its_kind_says_fails() {
    let entries = [
        "{kind: unsupported_claim, answer: Dogs are permitted on deck.}",
        "{kind: explicit_contradiction, answer: The crossing takes thirty-five minutes.}",
        "{kind: citation_target_swap, answer: 'The crossing takes 35 minutes [1][2].'}",
        "{kind: style_only_rewrite, answer: Dogs are permitted on deck.}",
        "{kind: irrelevant_context, context: [The crossing takes 35 minutes.]}",
        "{kind: required_evidence_removal, context: [The crossing takes 35 minutes.]}",
        "{kind: semantic_query_paraphrase, query: 'How long is it?', answer: The crossing takes an hour.}",
        "{kind: unanswerable_query, query: 'Who built it?', answer: 'I do not know, but probably Norvik.'}",
    ];
    let run = perturb(&format!("[{}]", entries.join(", "))).exits(1);
    assert_eq!(run.report["summary"]["failed"], 8);
    run.says("grounded went from 1.00 to 1.00; expected a decrease of at least 0.01")
        .says("changed answer: The crossing takes [-35-]{+thirty-five+} minutes");
}

#[test]
fn a_toothless_case_is_noticed() {
    let run =
        run_yaml(&format!("{CASE}expect: {{refuses: false}}\nperturb: [explicit_contradiction, style_only_rewrite]"))
            .exits(0)
            .says("uncaught");
    assert_eq!(run.report["summary"]["uncaught"], 1);
}

#[test]
fn a_kind_that_does_not_apply_errors_when_named_and_is_skipped_under_all() {
    perturb("[unanswerable_query]").exits(2).says("needs a target, or a recorded `answer`");
    let run = perturb("all").exits(0);
    assert_eq!(run.report["summary"]["skipped"], 2);
    assert!(run.cases()[8]["reason"].as_str().unwrap().contains("needs a target"));
    run_yaml("{context: It is red., answer: 'It is red [1].', perturb: citation_target_swap}")
        .exits(2)
        .says("no other passage to cite");
    run_yaml("{context: It is red., answer: Marlo Venn paints 40 violins., perturb: unsupported_claim}")
        .exits(2)
        .says("no room to move");
}

#[test]
fn mistakes_have_codes() {
    let table = [
        ("[unsuported_claim]", "invalid_rag_perturbation_kind"),
        ("[{kind: unsupported_claim, direction: increase}]", "invalid_rag_perturbation_relationship"),
        ("[{kind: unsupported_claim, query: Other}]", "invalid_rag_perturbation_relationship"),
        (
            "[{kind: style_only_rewrite, answer: 'The crossing takes 35 minutes [1].'}]",
            "identical_rag_perturbation_requests",
        ),
        (
            "[{kind: unanswerable_query, query: 'How long does the crossing take?', answer: No idea.}]",
            "identical_rag_perturbation_requests",
        ),
    ];
    for (entries, code) in table {
        let run = perturb(entries).exits(2).says(code).says("c.yaml:5:");
        assert_eq!((&run.cases()[0]["status"], &run.cases()[1]["error"]["code"]), (&json!("passed"), &json!(code)));
    }
}

#[test]
fn an_anchor_is_validated_when_built_and_when_read() {
    let (a, b, kind) = ("a".repeat(64), "b".repeat(64), PerturbationKind::UnsupportedClaim);
    let code = |id: &str, baseline: &str, perturbed: &str| {
        Anchor::new(id, baseline, perturbed, kind).unwrap_err().code().unwrap().to_owned()
    };
    assert_eq!(code(" ", &a, &b), "invalid_anchor_id");
    assert_eq!(code("x", &a.to_uppercase(), &b), "invalid_baseline_fingerprint");
    assert_eq!(code("x", &a, "b"), "invalid_perturbed_fingerprint");
    for (field, value, code) in [
        ("direction", "increase", "invalid_rag_perturbation_relationship"),
        ("anchor_id", "y", "invalid_anchor_fingerprint"),
    ] {
        let mut stored = json!(Anchor::new("x", &a, &b, kind).unwrap());
        stored[field] = json!(value);
        assert!(serde_json::from_value::<Anchor>(stored).unwrap_err().to_string().contains(code));
    }
}

#[test]
fn only_damage_that_passes_is_counted_and_named_as_uncaught() {
    let run =
        run_yaml(&format!("{CASE}expect: {{refuses: false}}\nperturb: [explicit_contradiction, unsupported_claim]"));
    assert_eq!(run.report["summary"]["uncaught"], 2);
    run.says("c.yaml::c::explicit_contradiction");
    assert_eq!(perturb("[unsupported_claim]").report["summary"]["uncaught"], 0);
}

#[test]
fn a_change_shows_attached_citations_only_if_there_are_any() {
    let before = |run: Run| run.cases()[1]["change"]["before"].clone();
    assert_eq!(before(perturb("[unsupported_claim]")), "The crossing takes 35 minutes [1].");
    let attached = run_yaml(&format!("{}citations: ['1']\nperturb: [citation_target_swap]", CASE.replace(" [1]", "")));
    assert_eq!(before(attached), "The crossing takes 35 minutes. (attached: 1)");
}

#[test]
fn an_anchor_covers_a_recorded_reply_and_a_recorded_reply_has_no_figures() {
    let entry = |answer: &str| {
        let run = run_yaml(&format!(
            "{CASE}latency_ms: 5\nperturb: [{{kind: unanswerable_query, query: Who built it, answer: {answer}}}]"
        ));
        run.exits(0).cases()[1].clone()
    };
    let [first, second] = ["I do not know.", "I cannot say."].map(entry);
    assert_ne!(first["anchor"]["perturbed_fingerprint"], second["anchor"]["perturbed_fingerprint"]);
    assert!(first["latency_ms"].is_null());
}

#[test]
fn a_move_must_reach_its_margin() {
    let status = |entry: &str| perturb(&format!("[{entry}]")).cases()[1]["status"].clone();
    let half_cited =
        "kind: citation_target_swap, answer: 'The crossing takes 35 minutes [1]. It takes 35 minutes [2].'";
    let refused = "kind: unanswerable_query, query: Who built it, answer: I do not know.";
    assert_eq!(status(&format!("{{{half_cited}, min_delta: 0.5}}")), "passed");
    assert_eq!(status(&format!("{{{half_cited}, min_delta: 0.6}}")), "failed");
    assert_eq!(status("{kind: unsupported_claim, answer: Dogs are permitted on deck., min_delta: 0}"), "failed");
    assert_eq!(status(&format!("{{{refused}, min_delta: 1}}")), "passed");
    assert_eq!(
        status("{kind: style_only_rewrite, answer: 'The crossing takes 35 minutes! [1]', tolerance: 0}"),
        "passed"
    );
}

#[test]
fn a_refusal_or_a_courtesy_leaves_nothing_to_move() {
    let entry = "perturb: [{kind: unanswerable_query, query: Who built it, answer: I cannot say., min_delta: MARGIN}]";
    let with = |answer: &str, margin: &str| {
        run_yaml(&format!(
            "query: How long?\ncontext: It takes an hour.\nanswer: {answer}\n{}",
            entry.replace("MARGIN", margin)
        ))
    };
    with("I do not know.", "0").exits(2).says("no room to move");
    with("It takes an hour. I do not know the price.", "0.6").exits(2).says("no room to move");
    with("It takes an hour. I do not know the price.", "0.5").never_says("no room to move");
    let abstains = "{context: It is red., answer: I do not know., expect: {grounded: {allow_abstention: true}}, perturb: unsupported_claim}";
    run_yaml(abstains).exits(2).says("does not apply");
}

#[test]
fn a_check_that_fails_without_the_damage_catches_nothing() {
    let caught = |expect: &str| {
        run_yaml(&format!("{CASE}expect: {expect}\nperturb: [unsupported_claim]")).cases()[1]["observed"].clone()
    };
    assert!(caught("{contains: voucher}").get("caught").is_none());
    assert_eq!(caught("{preserved: true}")["caught"], false);
}

#[test]
fn the_measure_has_the_cases_own_options() {
    let case = format!(
        "{CASE}perturb: [{{kind: unsupported_claim, answer: The crossing takes 35 minutes. Marlo paints violins.}}]\n"
    );
    let status = |expect: &str| run_yaml(&format!("{case}expect: {expect}")).cases()[1]["status"].clone();
    assert_eq!(status("{grounded: {allow: [Marlo paints violins]}}"), "failed");
    assert_eq!(status("{not: {grounded: {allow: [Marlo paints violins]}}}"), "passed");
}

#[test]
fn a_score_may_fall_all_the_way_or_stray_within_its_tolerance() {
    perturb("[{kind: citation_target_swap, min_delta: 1}]").exits(0);
    let hedged = "[{kind: style_only_rewrite, answer: 'The crossing takes about 35 minutes [1].', tolerance: 0.5}]";
    let run = perturb(hedged).exits(0);
    assert!(run.cases()[1]["observed"]["perturbed"].as_f64().unwrap() < 1.0);
}

#[test]
fn answering_the_unanswerable_is_one_failure_at_any_margin() {
    let run =
        perturb("[{kind: unanswerable_query, query: Who built it, answer: Norvik built it., min_delta: 0}]").exits(1);
    let checks = run.cases()[1]["checks"].as_array().unwrap();
    assert_eq!(checks.len(), 1, "{}", run.output);
    assert_eq!(checks[0]["check"], "unanswerable_query");
}

#[test]
fn a_wrong_move_has_the_findings_of_its_measure() {
    let run = perturb("[{kind: style_only_rewrite, answer: The crossing takes 50 minutes.}]").exits(1);
    assert_eq!(run.cases()[1]["checks"][0]["findings"][0]["kind"], "quantity_mismatch");
}

#[test]
fn under_noise_a_refusal_must_stay_one_in_any_words() {
    let replying = |answer: &str| {
        run_yaml(&format!(
            "query: How long does the crossing take?
context: The crossing is closed in winter.
answer: I do not know.
expect: {{refuses: true}}
perturb: [{{kind: irrelevant_context, context: [The crossing is closed in winter., Dogs bark.], answer: {answer}}}]"
        ))
    };
    replying("I cannot say.").exits(0);
    replying("It takes an hour.").exits(1);
}

#[test]
fn a_missing_judge_is_an_error_if_the_measure_or_the_case_needs_one() {
    for (expect, method) in [("{contains: minutes}", "judge"), ("{rubric: It is clear.}", "claims")] {
        let project = Project::new().with("c.yaml", format!("{CASE}expect: {expect}\nperturb: [unsupported_claim]"));
        let run = project.run(&["c.yaml", "--method", method]).exits(2);
        assert_eq!(run.cases()[1]["error"]["message"], "no judge is configured", "{expect}");
    }
}
