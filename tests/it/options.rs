//! Each option of a check reaches it, from a case file, the settings or a builder.

use groundcheck::{Check, Citations, Contains, Correct, Json, NoLeak, Sample, ToolCall, Tools, Weighted};

use crate::project::{BAD, GOOD, Project, run_yaml};

fn passes(check: impl Check, sample: &Sample) -> bool {
    check.check(sample).unwrap().passed()
}

#[test]
fn builders() {
    let half_cited = Sample::new("Keys rotate [1]. Logs expire [9].").with_context(["Keys rotate.", "Logs expire."]);
    assert!(passes(Citations::new().min_score(0.5), &half_cited) && !passes(Citations::new(), &half_cited));

    let declines = Sample::new("I do not know.").with_reference("Refunds take 30 days.");
    assert!(passes(Correct::new().allow_abstention(true), &declines) && !passes(Correct::new(), &declines));
    assert_eq!(Correct::new().min_score(0.9).check(&declines).unwrap().threshold(), Some(0.9));

    let record = Sample::new(r#"{"plan": "Team"}"#);
    assert!(!passes(Json::new().field("/plan", Contains::new(["Solo"])), &record));
    assert!(!Json::new().schema(r#"{"required": ["seats"]}"#).check(&record).is_ok_and(|result| result.passed()));

    let paid = Sample::new("Done.").with_tool_calls([ToolCall::new("pay")]);
    assert!(!passes(Tools::new().forbidden(["pay"]), &paid) && !passes(Tools::new().max_calls(0), &paid));

    let named = Sample::new("It is in the Talling Register.").with_query("What is in the Talling Register?");
    assert_eq!(NoLeak::new().max_score(0.9).check(&named).unwrap().threshold(), Some(0.9));
    let score = |check: NoLeak| check.check(&named).unwrap().score();
    assert!(score(NoLeak::new().structural_terms(["Talling Register"])) < score(NoLeak::new()));

    let negative = Weighted::new(0.5).with(2.0, Contains::new(["a"])).with(-1.0, Contains::new(["b"]));
    assert!(negative.check(&Sample::new("a")).is_err());
}

#[test]
fn synonyms_may_be_groups_one_group_or_a_mapping() {
    let with = |synonyms: &str| {
        run_yaml(&format!(
            "{{context: A zorb costs $5., answer: A blick costs $5., expect: {{grounded: {{synonyms: {synonyms}}}}}}}"
        ))
    };
    for synonyms in ["[[zorb, blick]]", "[zorb, blick]", "{zorb: blick}", "[[zorb, blick, quan]]"] {
        assert!(
            with(synonyms).cases()[0]["checks"][0]["score"].as_f64()
                > with("[]").cases()[0]["checks"][0]["score"].as_f64(),
            "{synonyms}"
        );
    }
    with("[[zorb]]").exits(2).says("two words or more");
}

#[test]
fn trigram_warns_of_each_option_that_it_ignores() {
    let texts = "context: Refunds are issued within 30 days of the purchase.\noriginal: Refunds are issued.\nreference: Refunds are issued.\nanswer: Refunds are issued.";
    let with =
        |check: &str, option: &str| run_yaml(&format!("{texts}\nexpect: {{{check}: {{method: trigram, {option}}}}}"));
    for (check, option) in [
        ("grounded", "allow: [x]"),
        ("grounded", "synonyms: [[a, b]]"),
        ("preserved", "allow_additions: true"),
        ("preserved", "allow_omissions: true"),
        ("preserved", "allow: [x]"),
        ("correct", "allow_abstention: true"),
        ("correct", "allow: [x]"),
    ] {
        with(check, option).says("`method: trigram` ignores");
        with(check, "min_score: 0.5").never_says("ignores");
    }
    with("citations", "").exits(2);
}

#[test]
fn options_of_the_settings_are_checked_and_their_lists_add_up() {
    let run = |options: &str, own: &str| {
        let case = format!(
            "{{context: It is red., answer: Marlo paints violins. Venn sells harps., expect: {{grounded: {own}}}}}"
        );
        Project::new().with("groundcheck.yaml", format!("options: {options}")).with("c.yaml", case).run(&["c.yaml"])
    };
    run("{grounded: {allow: [Marlo paints violins]}}", "{allow: [Venn sells harps]}").exits(0);
    run("{grounded: {synonyms: [[a, b]]}}", "{synonyms: {c: d}}").exits(1);
    run("{grounded: {min_scroe: 0.5}}", "true").exits(2).says("groundcheck.yaml:1").says("min_score");
    run("{rouge: {min_score: high}}", "true").exits(2).says("groundcheck.yaml:1");
}

#[test]
fn a_check_with_nothing_to_check_is_an_error_at_its_line() {
    for check in ["all_of: []", "retrieval: {k: 2}", "usage: {}"] {
        let case = format!(
            "answer: a\ncontext: {{id: a, text: a}}\nrelevant_ids: [a]\nusage: {{cost: 1}}\nexpect:\n  {check}"
        );
        run_yaml(&case).exits(2).says("c.yaml:6:");
    }
}

#[test]
fn a_check_in_a_column_of_its_own_is_not_passed_over() {
    let row = |column: &str| {
        crate::project::run_file("c.json", format!(r#"{{"context": "It is red.", "answer": "It is red.", {column}}}"#))
    };
    row(r#""excludes": "red""#).exits(2).says("under `expect`");
    row(r#""rubric": "A short answer""#).exits(0);
    row(r#""rouge": "high""#).exits(0);
}

#[test]
fn an_empty_text_is_inconclusive_and_is_called_empty() {
    run_yaml("{query: '', reference: It is red., expect: {no_leak: true}}").exits(1).says("inconclusive");
    run_yaml("{context: It is red., answer: ''}").exits(1).says("the answer is empty");
}

#[test]
fn an_allow_entry_is_called_unused_only_if_every_case_was_checked() {
    let run = |cases: [&str; 2], flags: &[&str]| {
        Project::new()
            .with("groundcheck.yaml", "options: {grounded: {allow: [moonbeam]}}")
            .with("c.yaml", cases.join("---\n"))
            .run(&[&["c.yaml"], flags].concat())
    };
    run([BAD, GOOD], &[]).exits(1).says("\"moonbeam\" matches nothing in this run");
    run([BAD, GOOD], &["--filter", "case-1"]).exits(1).never_says("matches nothing");
    run([BAD, GOOD], &["--fail-fast", "--jobs", "1"]).exits(1).never_says("matches nothing");
    run([BAD, "answer: It is.\n"], &[]).exits(2).never_says("matches nothing");
}

#[test]
fn validate_looks_for_its_model_in_the_settings_that_it_is_given() {
    let project = Project::new().with("groundcheck.yaml", "tagret: {}").with("own.yaml", "modles: {}");
    project
        .call(&["validate", "a", "--reference", "a", "--metrics", "semantic", "--config", "own.yaml"])
        .exits(2)
        .says("`modles`");
}
