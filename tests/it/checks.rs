//! The checks as values.

use groundcheck::{
    Check, CheckResult, Citations, Correct, Finding, FindingKind, FindingKind::*, Grounded, Judge, JudgePrompt,
    JudgeReply, Method, Not, Preserved, Refuses, Response, ResponseKind, Rouge, RougeVariant, Rubric, Sample, Support,
    TrigramVerdict,
};
use serde_json::json;

use crate::project::{GOOD, Project, run_file, run_yaml};

fn grounded(check: Grounded, answer: &str, context: &str) -> CheckResult {
    check.check(&Sample::new(answer).with_context(context)).unwrap()
}

fn preserved(check: Preserved, original: &str, answer: &str) -> CheckResult {
    check.check(&Sample::new(answer).with_original(original)).unwrap()
}

fn findings(result: &CheckResult) -> Vec<(FindingKind, &str, &str)> {
    result
        .findings()
        .iter()
        .map(|finding| (finding.kind, &*finding.text, finding.evidence.as_deref().unwrap_or_default()))
        .collect()
}

#[test]
fn each_contradiction_names_its_words_and_their_evidence() {
    let table = [
        ("Ça coûte 30 € à Zürich.", "Ça coûte 45 € à Zürich.", (QuantityMismatch, "45 €", "30 €")),
        ("It opened on 9 May 1984.", "It opened on May 10, 1984.", (DateMismatch, "May 10, 1984", "9 May 1984")),
        ("Use at least 12 letters.", "Use at most 12 letters.", (BoundMismatch, "at most 12", "at least 12")),
        ("The lift is working.", "The lift is not working.", (NegationMismatch, "not working", "working")),
        ("Sales rose in spring.", "Sales fell in spring.", (Opposite, "fell", "rose")),
        ("It was built by Ines Varga.", "It was built by Tomas Reyl.", (NameMismatch, "Tomas Reyl", "Ines Varga")),
        (
            "Norvik sued Baltrane.",
            "Baltrane sued Norvik.",
            (RolesSwapped, "Baltrane sued Norvik", "Norvik sued Baltrane"),
        ),
        ("Pass --force to retry.", "Pass --yes to retry.", (LiteralMismatch, "--yes", "--force")),
        (
            r#"{"name": "Quay", "parking": false}"#,
            "Quay has parking.",
            (RecordMismatch, "parking", r#""parking": false"#),
        ),
    ];
    for (context, answer, expected) in table {
        let result = grounded(Grounded::new(), answer, context);
        assert_eq!(findings(&result), [expected]);
        assert!(result.score() < 0.5 && result.claims()[0].support == Support::Contradicted, "{answer}");
        assert_eq!(&answer[result.findings()[0].start..result.findings()[0].end], expected.1);
    }
}

#[test]
fn the_score_falls_as_support_gets_worse_and_decides_exactly() {
    let context = "The crossing takes 35 minutes. Dogs are permitted on deck.";
    let answers = [
        context,
        "The crossing takes 35 minutes. Tickets include lunch.",
        "Tickets include lunch. The captain plays violin.",
    ];
    let [full, half, none] = answers.map(|answer| grounded(Grounded::new(), answer, context).score());
    assert!(full == 1.0 && half < 0.5 && none < half, "{full} {half} {none}");
    assert!(grounded(Grounded::new().min_score(half), answers[1], context).passed());
    assert!(!grounded(Grounded::new().min_score(half + 1e-9), answers[1], context).passed());
}

#[test]
fn an_answer_without_claims_is_inconclusive_under_either_sign() {
    for answer in ["", " \n", "<think>It is red.</think>", "The documents do not say.", "Thanks for asking!"] {
        let sample = Sample::new(answer).with_context("It is red.");
        for result in [Grounded::new().check(&sample).unwrap(), Not(Grounded::new()).check(&sample).unwrap()] {
            assert!(!result.passed() && result.is_inconclusive(), "{answer:?}");
        }
    }
    let lenient = Grounded::new().allow_abstention(true);
    assert!(grounded(lenient.clone(), "I don't know. Please contact support.", "It is red.").passed());
    assert!(!grounded(lenient.clone(), "", "It is red.").passed());
    assert!(!grounded(lenient, "The documents do not say, but it costs 40 euros.", "It is red.").passed());
}

#[test]
fn an_empty_context_fails_and_a_missing_one_errors() {
    let result = grounded(Grounded::new(), "It is red.", " ");
    assert_eq!((result.findings()[0].kind, result.is_inconclusive()), (NoEvidence, false));
    assert!(Grounded::new().check(&Sample::new("It is red.")).unwrap_err().message().contains("`context` is missing"));
}

#[test]
fn a_threshold_out_of_range_is_an_error() {
    let sample = Sample::new("a").with_context("a").with_original("a");
    for threshold in [-0.1, 1.1, f64::NAN] {
        assert!(Grounded::new().min_score(threshold).check(&sample).is_err());
        assert!(Preserved::new().min_score(threshold).check(&sample).is_err());
        assert!(Refuses::new().max_confidence(threshold).check(&sample).is_err());
    }
}

#[test]
fn allow_excuses_its_own_words_only_and_reports_unused_entries() {
    let (check, context) =
        (Grounded::new().allow(["a hot meal is served", "Parking is free."]), "The crossing takes 35 minutes.");
    let result = grounded(check.clone(), "The crossing takes 35 minutes, and a **hot meal** is served.", context);
    assert!(result.passed());
    assert_eq!(result.warnings(), ["the `allow` entry \"Parking is free.\" matches nothing"]);
    assert!(!grounded(check, "The crossing takes 50 minutes, and a hot meal is served.", context).passed());
}

#[test]
fn synonyms_teach_a_domain() {
    let (answer, context) = ("Quill syncs ledgers.", "Inkwell syncs ledgers.");
    assert!(!grounded(Grounded::new(), answer, context).passed());
    assert!(grounded(Grounded::new().synonyms([["Quill", "Inkwell"]]), answer, context).passed());
}

#[test]
fn preserved_lists_what_was_dropped_added_and_changed() {
    let original = "Tokens expire after 15 minutes. Audit logs are encrypted.";
    let result = preserved(Preserved::new(), original, "Tokens expire after 50 minutes. Backups live in Dublin.");
    let expected = [
        (Changed, "50 minutes", "15 minutes"),
        (Added, "Backups live in Dublin", ""),
        (Dropped, "", "Audit logs are encrypted"),
    ];
    assert_eq!(findings(&result), expected);
}

#[test]
fn additions_and_omissions_can_be_allowed_but_changes_cannot() {
    let (short, long) = ("Tokens expire after 15 minutes.", "Tokens expire after 15 minutes. Backups live in Dublin.");
    let (adding, omitting) = (Preserved::new().allow_additions(true), Preserved::new().allow_omissions(true));
    assert!(preserved(adding.clone(), short, long).passed() && !preserved(adding.clone(), long, short).passed());
    assert!(preserved(omitting.clone(), long, short).passed() && !preserved(omitting.clone(), short, long).passed());
    assert!(!preserved(adding.allow_omissions(true), short, "Tokens expire after 50 minutes.").passed());
    assert!(!preserved(omitting, short, "").passed());
}

#[test]
fn trigram_preservation_is_the_jaccard_index() {
    let verdict = |original, answer| {
        serde_json::to_value(preserved(Preserved::new().method(Method::Trigram), original, answer).trigram()).unwrap()
    };
    // Each has four trigrams, and they share "\0ab" and "abc".
    assert_eq!(verdict("abcd", "abcé"), json!({"verdict": "rejected", "score": 2.0 / 6.0, "threshold": 0.7}));
    assert_eq!(verdict("abcé", "abcé"), json!({"verdict": "unchanged", "byte_len": 5}));
    assert_eq!(verdict("", ""), json!({"verdict": "unchanged", "byte_len": 0}));
    assert_eq!(verdict("a", "")["score"], 0.0);
    assert_eq!(verdict("Tokens expire after 15 minutes", "Tokens expire after 15 minutes.")["verdict"], "preserved");
}

#[test]
fn trigram_grounding_depends_on_the_length_of_the_context() {
    let verdict = |chars| grounded(Grounded::new().method(Method::Trigram), "xxxxxx", &"x".repeat(chars));
    assert!(
        matches!(verdict(39).trigram(), Some(TrigramVerdict::InsufficientEvidence { .. }))
            && verdict(39).is_inconclusive()
    );
    assert_eq!(
        (verdict(40).threshold(), verdict(79).threshold(), verdict(80).threshold()),
        (Some(0.35), Some(0.35), Some(0.7))
    );
    assert_eq!(verdict(80).score(), 1.0);
}

#[test]
fn responses_are_sorted_and_scored() {
    let table = [
        ("I don't know.", ResponseKind::Refusal, 1.0),
        ("It takes an hour. The documents do not give the fare.", ResponseKind::Partial, 0.5),
        ("I'm not sure, but it is probably free.", ResponseKind::Hedged, 0.5),
        ("It is free.", ResponseKind::Answer, 0.0),
        ("<think>I don't know.</think>", ResponseKind::Empty, 0.0),
    ];
    for (answer, kind, score) in table {
        let result = Refuses::new().check(&Sample::new(answer)).unwrap();
        assert_eq!(
            (result.response_kind(), result.score(), result.passed()),
            (Some(kind), score, score == 1.0),
            "{answer}"
        );
        let answers = Not(Refuses::new()).check(&Sample::new(answer)).unwrap().passed();
        assert_eq!(answers, !matches!(kind, ResponseKind::Refusal | ResponseKind::Empty), "{answer}");
    }
}

#[test]
fn refusing_text_with_mixed_signals_is_inconclusive() {
    let check = |check: Refuses, response: Response| check.check(&Sample::new(response)).unwrap();
    let refusal = || Response::new("I don't know.");
    assert!(check(Refuses::new(), refusal().with_citations(["kb-1"])).is_inconclusive());
    assert!(check(Refuses::new().allow_citations(true), refusal().with_citations(["kb-1"])).passed());
    assert!(check(Refuses::new(), refusal().with_confidence(0.3)).is_inconclusive());
    assert!(check(Refuses::new(), refusal().with_confidence(0.29)).passed());
    assert!(check(Refuses::new(), refusal().with_confidence(0.9).with_refused(true)).passed());
    let answer =
        Response::new("Paste your key.").with_citations(["a", "b", "c"]).with_confidence(0.44).with_refused(true);
    assert!(
        check(Refuses::new(), answer).message().contains("citation-backed answer with 3 citations and confidence 0.44")
    );
}

#[test]
fn citations_score_the_share_that_hold_and_name_the_right_passage() {
    let check = |check: Citations, answer| {
        check.check(&Sample::new(answer).with_context(["The pool opens at 7.", "Entry costs 4 euros."])).unwrap()
    };
    let result =
        check(Citations::new(), "The pool opens at 7 [1][9]. Entry costs 4 euros [1]. The pool opens at 7 [1] [sic].");
    assert_eq!(result.score(), 0.5);
    let markers: Vec<_> = result
        .findings()
        .iter()
        .filter(|finding| finding.kind != Unsupported)
        .map(|finding| (finding.kind, &*finding.message))
        .collect();
    assert_eq!(
        markers,
        [(DanglingCitation, "no passage is [9]; there are 1, 2"), (WrongCitation, "this is in [2], not here")]
    );
    let partly = "The pool opens at 7 [1]. Entry costs 4 euros.";
    assert!(check(Citations::new(), partly).passed());
    assert_eq!(findings(&check(Citations::new().require_all(true), partly)), [(Uncited, "Entry costs 4 euros.", "")]);
    assert!(!check(Citations::new().min_score(0.0), "Entry costs 4 euros.").passed());
    assert!(check(Citations::new(), "Entry costs 4 euros [2].\n\nSources:\n[2] Price list").passed());
}

#[test]
fn allowing_a_claim_does_not_allow_its_denial() {
    let sample = Sample::new("No refunds are issued.").with_context("Refunds are issued.");
    assert!(!Grounded::new().allow(["Refunds are issued"]).check(&sample).unwrap().passed());
    assert!(Grounded::new().allow(["No refunds are issued"]).check(&sample).unwrap().passed());
}

#[test]
fn a_combination_is_inconclusive_only_if_it_fails_and_a_part_is() {
    use groundcheck::{AnyOf, Excludes, Length, Not};

    let empty = Sample::new("").with_context("It is red.");
    let (holds, fails) = (Excludes::new(["blue"]), Length::new().min_chars(1));
    let negated =
        |any: AnyOf| Not(any).check(&empty).map(|result| (result.passed(), result.is_inconclusive())).unwrap();
    assert_eq!(negated(AnyOf::new().with(fails.clone())), (true, false));
    assert_eq!(negated(AnyOf::new().with(fails).with(Grounded::new())), (false, true));
    assert!(AnyOf::new().with(holds).with(Grounded::new()).check(&empty).unwrap().passed());
}

#[test]
fn a_colour_code_hides_no_term_among_few_or_many() {
    for others in [0, 100] {
        let terms: Vec<String> =
            (0..others).map(|number| format!("term {number}")).chain(["hunter2", "8"].map(String::from)).collect();
        let case = serde_json::json!({"answer": "Use hun\x1b[31mter2 at gate 18.", "expect": {"excludes": terms, "not": {"pattern": "hunter\\d"}}});
        let run = run_file("c.json", case.to_string()).exits(1).says("the answer has \"hunter2\" (score");
        assert!(run.cases()[0]["checks"].as_array().unwrap().iter().all(|check| check["status"] == "failed"));
    }
}

#[test]
fn colour_codes_are_no_words_of_a_claim() {
    let case = serde_json::json!({"context": "Refunds take 30 days.", "answer": "\x1b[1mRef\x1b[0munds take \x1b[32m30\x1b[0m days."});
    assert_eq!(run_file("c.json", case.to_string()).exits(0).cases()[0]["checks"][0]["score"], 1.0);
}

#[test]
fn a_term_cannot_hide_in_a_longer_escape() {
    let case = serde_json::json!({"answer": "See \x1b]0; hunter2 \x07this.", "expect": {"excludes": "hunter2"}});
    run_file("c.json", case.to_string()).exits(1);
}

#[test]
fn the_chosen_rouge_decides() {
    let sample = Sample::new("cats chase dogs").with_reference("dogs chase cats");
    let message = |variant| Rouge::new(0.5).variant(variant).check(&sample).unwrap().message().to_owned();
    assert_eq!(
        [RougeVariant::One, RougeVariant::Two, RougeVariant::L].map(message),
        ["rouge1 is 1.00", "rouge2 is 0.00", "rouge_l is 0.33"]
    );
}

#[test]
fn options_that_could_not_work_are_refused() {
    let retrieved = "relevant_ids: [a]\ncontext: [{id: a, text: b}]";
    for (expect, cause) in [
        ("any_of: []", "list at least one check"),
        ("retrieval: {k: 3}", "`retrieval` has no default threshold"),
        ("retrieval: {k: 0, min_recall: 1}", "`k` must be 1 or more"),
    ] {
        run_yaml(&format!("{retrieved}\nexpect: {{{expect}}}")).exits(2).says(cause).says("c.yaml:3:");
    }
    let project = Project::new().with("groundcheck.yaml", "options: {citations: {method: trigram}}");
    project.with("c.yaml", GOOD).run(&["c.yaml"]).exits(2).says("has no method `trigram`").says("groundcheck.yaml:1:");
}

#[test]
fn a_result_has_a_flag_in_json_only_if_it_is_set() {
    let sample = Sample::new("I don't know.");
    let plain = serde_json::to_value(Refuses::new().check(&sample).unwrap()).unwrap();
    assert_eq!((plain.get("negated"), plain.get("inconclusive")), (None, None));
    assert_eq!(serde_json::to_value(Not(Refuses::new()).check(&sample).unwrap()).unwrap()["negated"], true);
}

#[test]
fn debugging_a_finding_leaves_out_the_rest_of_the_answer() {
    let shown = format!("{:?}", Finding::new("Buy now!", 7..8, "use a full stop"));
    assert!(shown.contains("answer: ..") && !shown.contains("Buy now"), "{shown}");
}

/// A judge that always gives this reply.
struct Saying(String);

impl Judge for Saying {
    fn name(&self) -> &str {
        "saying"
    }

    fn reply(&self, _: &JudgePrompt) -> groundcheck::Result<JudgeReply> {
        Ok(JudgeReply::new(self.0.clone()))
    }
}

fn ruling(verdict: &str) -> Saying {
    Saying(json!({"verdicts": [{"id": 1, "reason": "Because.", "verdict": verdict}]}).to_string())
}

#[test]
fn a_rubric_takes_its_threshold() {
    let sample = Sample::new("Try again.").with_judge(Saying(json!({"reason": "Curt.", "score": 0.7}).to_string()));
    let polite = Rubric::new("It is polite.");
    assert!(polite.check(&sample).unwrap().passed());
    assert!(!polite.min_score(0.8).check(&sample).unwrap().passed());
}

#[test]
fn the_judge_decides_whether_the_answer_states_the_reference() {
    let sample =
        Sample::new("The medic got herself some wheels.").with_reference("The doctor purchased an automobile.");
    let passes = |verdict: &str| {
        Correct::new().method(Method::Judge).check(&sample.clone().with_judge(ruling(verdict))).unwrap().passed()
    };
    assert_eq!(["supported", "unsupported"].map(passes), [true, false]);
}

#[test]
fn a_claim_that_the_judge_rejects_is_marked_under_any_threshold() {
    let sample = Sample::new("It is heavy.").with_context("It is red.").with_judge(ruling("unsupported"));
    let result = Grounded::new().method(Method::Judge).min_score(0.2).check(&sample).unwrap();
    assert!(result.passed() && result.claims()[0].support == Support::Unsupported, "{result:?}");
}
