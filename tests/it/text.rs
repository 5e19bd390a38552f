//! Metrics, text checks, combinators and `groundcheck validate`.

use groundcheck::{
    Check, Contains, NoLeak, Passage, ReadabilityScore, Retrieval, Rouge, Sample, Statistics, TextComparison,
    Tokenizer, assert_text,
};
use serde_json::Value;

use crate::{
    macros::panic_message,
    project::{Project, run_yaml},
};

#[track_caller]
fn close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[test]
fn metrics_worked_by_hand() {
    let comparison = TextComparison::new("The cat sat, the cat ran", ["the cat sat on the red mat"]).unwrap();
    let (bleu, rouge, penalty) = (comparison.bleu(), comparison.rouge(), (1.0 - 7.0 / 6.0_f64).exp());
    close(bleu.bleu2, penalty * (4.0 / 6.0 * 2.0 / 5.0_f64).sqrt());
    close(bleu.bleu4, 0.0);
    close(rouge.rouge2.recall, 2.0 / 6.0);
    close(rouge.rouge_l.f, 8.0 / 13.0);
    close(comparison.lexical().jaccard, 3.0 / 7.0);
    let numbers = |step| (0..300).step_by(step).map(|n| format!("{n} ")).collect::<String>();
    close(TextComparison::new(&numbers(2), [numbers(3)]).unwrap().rouge().rouge_l.recall, 0.5);
    // Six words of one syllable, then five words with nine.
    close(ReadabilityScore::of("The cat sat on the mat.").unwrap().ease, 206.835 - 1.015 * 6.0 - 84.6);
    close(
        ReadabilityScore::of("Little tables baked. Nobody came.").unwrap().grade,
        0.39 * 2.5 + 11.8 * 9.0 / 5.0 - 15.59,
    );
    let statistics = Statistics::of([4.0, 1.0, 3.0, 2.0]).unwrap();
    assert_eq!((statistics.p25, statistics.p50, statistics.std), (1.75, 2.5, 1.25_f64.sqrt()));
}

#[test]
fn identical_text_scores_one_in_every_script_and_empty_text_is_no_nan() {
    for text in ["पुस्तकालय सुबह नौ बजे खुलता है", "ห้องสมุดเปิดเก้าโมง", "图书馆九点开门"]
    {
        let comparison = TextComparison::new(text, [text]).unwrap();
        assert_eq!([comparison.bleu().bleu4, comparison.rouge().rouge2.f, comparison.lexical().jaccard], [1.0; 3]);
    }
    let empty = TextComparison::new("", [""]).unwrap();
    assert_eq!([empty.bleu().bleu1, empty.rouge().rouge_l.f, empty.lexical().overlap], [0.0; 3]);
    let by_letter = Rouge::new(0.7).tokenizer(Tokenizer::new(|text| text.chars().map(String::from).collect()));
    assert!(by_letter.check(&Sample::new("cats").with_reference("cat")).unwrap().passed());
}

#[test]
fn terms_match_whole_words_through_emphasis() {
    let has = |answer: &str, term: &str| Contains::new([term]).check(&Sample::new(answer)).unwrap().passed();
    assert!(has("It takes **30**\n_Days_.", "30 days") && has("18, or 8.", "8") && has("图书馆九点开门", "九点"));
    assert!(!has("18", "8") && !has("8.5", "8") && !has("1,800", "800") && !has("<think>refund</think>No.", "refund"));
}

#[test]
fn retrieval_counts_a_duplicate_once() {
    let context = ["x", "x", "a", "y", "b"].map(|id| Passage::new("text").with_id(id));
    let result = Retrieval::new()
        .k(3)
        .min_recall(0.6)
        .check(&Sample::default().with_context(context).with_relevant_ids(["a", "b"]))
        .unwrap();
    let gain = 1.0 / 3.0_f64.log2();
    for (name, expected) in [("recall", 0.5), ("precision", 1.0 / 3.0), ("mrr", 0.5), ("ndcg", gain / (1.0 + gain))] {
        close(result.value(name).unwrap(), expected);
    }
    assert_eq!((result.passed(), result.findings()[0].evidence.as_deref()), (false, Some("b")));
}

#[test]
fn leaks_are_itemised_and_word_lists_can_be_set_once() {
    let (query, reference) = ("Was it Varga or Reyl, in that memo?", "Varga hired Reyl.");
    let result = NoLeak::new()
        .banned_terms(["memo"])
        .check(&Sample::default().with_query(query).with_reference(reference))
        .unwrap();
    assert!(
        result.message().ends_with("shared identifier 0.25 + shared identifier 0.25 + banned term 0.15")
            && result.score() == 0.65
    );
    let project = Project::new().with(
        "c.yaml",
        format!("- {{query: '{query}', reference: {reference}, expect: {{no_leak: true}}}}\n").repeat(3),
    );
    project.run(&["c.yaml"]).exits(1).says("^^^^^ shared identifier");
    project
        .write("groundcheck.yaml", project.call(&["vocabulary", "c.yaml"]).exits(0).says("\"varga\" # 3 cases").stdout);
    project.run(&["c.yaml"]).exits(0);
}

#[test]
fn failures_show_the_value_the_limit_and_the_words() {
    let run = run_yaml(
        "answer: Refunds take 60 days.
reference: Refunds take 30 days.
expect:
  rouge: {min_score: 0.9}
  length: {max_words: 3}
  readability: {max_grade: -5}
  any_of: [{contains: 30 days}, {excludes: '60'}]",
    );
    let run =
        run.exits(1).says("(score 0.75, needs 0.90)").says("[-30-]{+60+}").says("has 4 words, and may have at most 3");
    run.says("the longest sentence").says("lacks \"30 days\"").says("^^ must not be here");
}

#[test]
fn bad_options_are_errors_and_never_scores() {
    let table = [
        ("bleu: {min_score: 0.5}", "`reference` is missing"),
        ("rouge: true", "no default threshold"),
        ("pattern: '(a'", "unclosed group"),
        ("contains: []", "is empty"),
        ("excludes: true", "use `not` to negate"),
        ("any_of: []", "is empty"),
        ("any_of: [{contains: a}, {grounded: true}]", "`context` is missing"),
        ("weighted: {min_score: 0.5, checks: [{weight: 0, contains: a}]}", "sum to zero"),
        ("length: {min_chars: 9, max_chars: 3}", "is above `max_chars`"),
    ];
    for (check, cause) in table {
        run_yaml(&format!("answer: a\nexpect:\n  {check}")).exits(2).says("c.yaml:3:").says(cause);
    }
    run_yaml("{answer: '', context: a, expect: {not: {any_of: [{grounded: true}]}}}").exits(1).says("inconclusive");
}

#[test]
fn assert_text_shows_every_failed_check() {
    assert_text!(
        "A refund takes a week.",
        reference = ["No.", "A refund takes a week."],
        min_bleu = 1,
        max_grade = 8,
        min_words = 2,
        max_chars = 30,
        excludes = "AI"
    );
    let message = panic_message(|| assert_text!("No.", reference = "Yes.", min_rouge = 0.4, contains = ["refund"]));
    assert!(message.contains("rouge_l is 0.00") && message.contains("lacks \"refund\""), "{message}");
}

#[test]
fn validate_scores_a_text_or_a_file() {
    let project = Project::new()
        .with("out.jsonl", "{\"candidate\": \"a b\"}\n{\"candidate\": \"a c\"}\n")
        .with("refs.jsonl", "{\"reference\": \"a b\"}\n".repeat(2));
    project.call(&["validate", "a b", "--reference", ""]).exits(2).says("`reference` is missing");
    project
        .call(&["validate", "a b", "--reference", "a c", "--metrics", "rouge"])
        .exits(0)
        .says("rouge1 0.5000")
        .never_says("bleu");
    project
        .call(&["validate", "--file", "out.jsonl", "--reference-file", "refs.jsonl", "--json", "s.json"])
        .exits(0)
        .says("bleu1 2 0.7500 0.2500");
    assert_eq!(project.read("s.json").parse::<Value>().unwrap()["samples"][1]["rouge1"], 0.5);
    project.call(&["validate", "--file", "out.jsonl"]).exits(2).says("out.jsonl:1: `reference` is missing");
    project
        .with("refs.jsonl", "\"a\"")
        .call(&["validate", "--file", "out.jsonl", "--reference-file", "refs.jsonl"])
        .exits(2)
        .says("equal length");
}

#[test]
fn a_term_is_found_before_a_korean_particle() {
    crate::project::run_yaml("{answer: 비밀번호는 1234입니다, expect: {contains: [비밀번호, '1234']}}").exits(0);
}

#[test]
fn a_blank_reference_gets_no_score() {
    crate::project::run_yaml("{answer: Paris, reference: '', expect: {not: {rouge: {min_score: 0.5}}}}")
        .exits(2)
        .says("`reference`");
}

#[test]
fn a_whole_answer_leaks_despite_a_marker_or_the_order_of_a_date() {
    for (query, answer) in
        [("Which city, Paris, is the capital?", "Paris [1]."), ("Did it open on 9 October 1984?", "October 9, 1984")]
    {
        crate::project::run_yaml(&format!("query: {query}\nanswer: {answer}\nexpect: {{no_leak: true}}"))
            .exits(1)
            .says("the whole answer");
    }
}
