//! The examples, built and run as their docs say.

use std::process::Command;

use crate::project::{Project, Run};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The path of the built example.
fn build(example: &str) -> String {
    let built = Run::of(
        Command::new(env!("CARGO")).args(["build", "--message-format=json", "--example", example]).current_dir(ROOT),
    )
    .exits(0);
    let messages = built.stdout.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
    messages
        .filter(|message| message["target"]["name"] == example)
        .find_map(|message| message["executable"].as_str().map(String::from))
        .unwrap()
}

#[test]
fn the_rag_suite_passes_and_catches_the_broken_system() {
    let rag = build("rag");
    let run = |settings: &str| {
        Project::new()
            .with("groundcheck.yaml", settings.replace("target/debug/examples/rag", &format!("'{rag}'")))
            .run(&[&format!("{ROOT}/examples/rag/cases.yaml")])
    };
    run(include_str!("../../examples/rag/working.yaml")).exits(0).says("10 passed");
    let broken = run(include_str!("../../examples/rag/broken.yaml")).exits(1);
    broken
        .says("citation-backed answer with 3 citations and confidence 0.44")
        .says("the gate refuses (low_confidence: intent integration");
}

#[test]
fn the_fixture_is_built_once_and_only_if_needed() {
    let suite = build("chatbot");
    let run = |filter: &str| Run::of(Project::new().command(&suite).current_dir(ROOT).arg(filter)).exits(0);
    assert_eq!(run("cases").says("3 passed").output.matches("building the index").count(), 1);
    run("stored").says("1 passed").never_says("building the index");
}

#[test]
fn the_basic_example_explains_a_failure() {
    Run::of(&mut Command::new(build("basic"))).exits(0).says("60 days: the context says 30 days");
}

#[test]
fn the_gate_example_fails_only_when_something_gets_worse() {
    let mut suite = Project::new().command(&build("regression_gate"));
    Run::of(suite.current_dir(ROOT)).exits(0).says("baseline::gate ... ok");
    Run::of(suite.env("WORSE", "1")).exits(101).says("the context says 10:00");
}

#[test]
fn the_agent_is_caught_when_it_claims_a_refund_that_failed() {
    let mut suite = Project::new().command(&build("agent"));
    Run::of(suite.current_dir(ROOT)).exits(0).says("3 passed");
    Run::of(suite.env("BROKEN", "1"))
        .exits(101)
        .says("turn 2: Please refund it.")
        .says("evidence [issue_refund]")
        .says("2 passed");
}
