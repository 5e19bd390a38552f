//! The answer gate, and the checks of retrieval quality.

use groundcheck::{AnswerGate, Check, Coverage, GateReason::*, Gated, Passage, Relevance, Response, Sample};

use crate::project::run_yaml;

const SLACK: &str = "Connect Slack under Settings.";

#[test]
fn each_reason_at_its_edge() {
    let table = [
        ("How do I get a refund?", SLACK, 0.40, Some(NoRelevantPassage)),
        ("How do I get a refund?", SLACK, 0.41, Some(LowConfidence)),
        ("How do I get a refund?", "Refunds take a week.", 0.40, Some(LowConfidence)),
        ("How do I get a refund?", "Refunds take a week.", 0.45, None),
        ("How do I connect Slack?", SLACK, 0.49, Some(StrictLowConfidence)),
        ("How do I connect Slack?", SLACK, 0.50, None),
        ("how do i connect shopify?", SLACK, 0.90, Some(NoDirectMatch)),
        // "api" is not a word of "rapid".
        ("Is delivery rapid?", SLACK, 0.47, None),
    ];
    for (query, text, score, refusal) in table {
        let context = vec![Passage::new(text).with_score(score); 3];
        assert_eq!(AnswerGate::new().decide(query, context).unwrap().refusal, refusal, "{query} {score}");
    }
}

#[test]
fn the_draft_is_verified_and_the_lists_can_be_changed() {
    let found = Passage::new("Refunds take 30 days.").with_score(0.47);
    assert_eq!(
        AnswerGate::new().review("Refunds?", &found, "Refunds take 60 days.").unwrap().refusal,
        Some(VerifierFailed)
    );
    let gate = AnswerGate::new().intent("money", ["money back"]).strict_intents(["money"]);
    assert_eq!(gate.decide("Can I get my money back?", &found).unwrap().refusal, Some(StrictLowConfidence));
    assert!(AnswerGate::new().strict_intents(["mony"]).decide("a", &found).is_err());
    assert!(AnswerGate::new().decide("a", "No score.").is_err());
}

#[test]
fn the_gate_takes_its_figures() {
    let found = Passage::new("Bread is baked daily.").with_score(0.42);
    let refusal = |gate: AnswerGate| gate.decide("What colour is the ferry?", &found).unwrap().refusal;
    assert_eq!(refusal(AnswerGate::new()), Some(LowConfidence));
    assert_eq!(refusal(AnswerGate::new().min_relevance(0.5)), Some(NoRelevantPassage));
    assert_eq!(refusal(AnswerGate::new().min_confidence(0.3)), None);
}

#[test]
fn gated_fails_in_both_directions() {
    let passes = |answer: &str, confidence| {
        let sample = Sample::new(Response::new(answer).with_confidence(confidence))
            .with_query("How do I connect Slack?")
            .with_context(SLACK);
        Gated::default().check(&sample).unwrap().passed()
    };
    assert!(passes(SLACK, 0.9) && passes("I don't know.", 0.2));
    assert!(!passes(SLACK, 0.2) && !passes("I don't know.", 0.9) && !passes("Connect Slack by fax to Lisbon.", 0.9));
}

#[test]
fn relevance_and_coverage_are_shares_with_no_default() {
    let sample = Sample::default()
        .with_query("How long is the crossing?")
        .with_context(["The crossing takes 35 minutes.", "Dogs are welcome."]);
    assert_eq!(Relevance::new(1.0).check(&sample).unwrap().score(), 0.5);
    let sample = sample
        .with_reference("The crossing takes 35 minutes. Dogs are welcome. Tickets cost 9 euros. Bicycles are banned.");
    assert_eq!(Coverage::new(1.0).check(&sample).unwrap().score(), 0.5);
    run_yaml("{query: a, context: a, expect: {relevance: true}}").exits(2).says("no default threshold");
}
