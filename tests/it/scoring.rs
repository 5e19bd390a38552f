//! Baselines compare scores from one release to the next, so a score or a finding may change only on purpose.
//!
//! These snapshots say nothing of whether a verdict is right. To see what moved, give `groundcheck compare` the JSON
//! reports of two builds. Before accepting a change to a released score, raise `SCORING_VERSION`.

use std::{fs, path::Path};

use regex::Regex;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::project::{Project, Run};

/// Totals of a run's checks, and a digest of all that they say besides their scores.
fn summary(run: Run) -> String {
    let checks: Vec<&Value> = run.cases().iter().flat_map(|case| case["checks"].as_array().unwrap()).collect();
    let passed = checks.iter().filter(|check| check["status"] == "passed").count();
    let findings: usize = checks.iter().filter_map(|check| check["findings"].as_array()).map(Vec::len).sum();
    let scores: f64 = checks.iter().filter_map(|check| check["score"].as_f64()).sum();
    let said = checks.iter().map(|check| json!([check["message"], check["findings"], check["claims"]]));
    let digest = Sha256::digest(Value::from_iter(said).to_string());
    format!(
        "scoring version {}: {passed} of {} passed, {findings} findings, scores {scores:.2}, digest {:02x?}",
        run.report["scoring_version"],
        checks.len(),
        &digest[..4]
    )
}

fn of_cases(path: &str) -> String {
    summary(Project::new().run(&[Path::new(env!("CARGO_MANIFEST_DIR")).join(path).to_str().unwrap()]))
}

/// The answers in these files of `tools/pairs`, by turns faithful and with all their faults.
pub fn rows_of_pairs(names: &[&str]) -> String {
    let mark = Regex::new(r"(?s)<<(.*?)\|\|\|(.*?)\|\|\|\w+>>").unwrap();
    let mut rows = String::new();
    for name in names {
        let text = fs::read_to_string(format!("{}/tools/pairs/{name}.yaml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for document in serde_yaml::from_str::<Vec<Value>>(&text).unwrap() {
            for (turn, side) in document["answers"].as_array().unwrap().iter().zip(["$1", "$2"].into_iter().cycle()) {
                let answer = mark.replace_all(turn["answer"].as_str().unwrap(), side);
                rows +=
                    &format!("{}\n", json!({"query": turn["query"], "context": document["context"], "answer": answer}));
            }
        }
    }
    rows
}

fn of_pairs(names: &[&str]) -> String {
    summary(Project::new().with("c.jsonl", rows_of_pairs(names)).run(&["c.jsonl"]))
}

#[test]
fn acceptance_cases() {
    insta::assert_snapshot!(of_cases("tests/acceptance"));
}

#[test]
fn probes() {
    insta::assert_snapshot!(of_cases("tools/cases/probes.jsonl"));
}

#[test]
fn short_answers() {
    insta::assert_snapshot!(of_cases("tools/cases/grounded.jsonl"));
}

#[test]
fn rewrites() {
    insta::assert_snapshot!(of_cases("tools/cases/preserved.jsonl"));
}

#[test]
fn references() {
    insta::assert_snapshot!(of_cases("tools/cases/correct.jsonl"));
}

#[test]
fn answers_from_documents() {
    insta::assert_snapshot!(of_pairs(&["developer-1", "helpcentre-1", "prices-1", "tables-1"]));
}

#[test]
fn answers_from_tools() {
    insta::assert_snapshot!(of_pairs(&["tools-actions-1", "tools-commerce-1", "tools-mixed-1", "tools-work-1"]));
}
