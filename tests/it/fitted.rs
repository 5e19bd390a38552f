//! The bundled trees and the tuned models get the inputs that they were fitted on, and the trees give the fitter's doubts.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{project::Project, scoring::rows_of_pairs};

/// This also fails when a feature is measured differently, which calls for `tools/fit.py --write`.
#[test]
fn the_binary_and_the_fitter_agree() {
    let cases = include_str!("../fixtures/fitted.jsonl");
    let run = Project::new().with("c.jsonl", cases).call(&["signals", "c.jsonl"]).exits(0);
    let parsed = |lines: &str| lines.lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>();
    let (cases, mut measured) = (parsed(cases), parsed(&run.stdout));
    let sharpness = measured.pop().unwrap()["sharpness"].as_f64().unwrap();
    assert!(cases.len() >= 80 && cases.len() == measured.len());
    for (case, measured) in cases.iter().zip(measured) {
        let doubts = measured["claims"].as_array().unwrap().iter().filter_map(|claim| claim["fitted_doubt"].as_f64());
        let doubt = doubts.map(|doubt| (doubt * sharpness).exp()).sum::<f64>().ln() / sharpness;
        // The trees are stored with three decimals in each leaf.
        assert!((doubt - case["meta"]["doubt"].as_f64().unwrap()).abs() < 0.03, "{doubt} for {case}");
    }
}

/// Each feature's total over the words of these cases, and a digest of what a model would be asked about them.
///
/// A total that moves far calls for a new fit. The questions key the model's recordings, so a new digest makes users record again.
fn inputs_of(project: &Project, cases: &str) -> String {
    let run = project.call(&["signals", cases, "--pairs", "--features", "features"]).exits(0);
    let mut lines: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let names: Vec<String> = serde_json::from_value(lines.pop().unwrap()["features"].take()).unwrap();
    let mut totals = vec![0.0; names.len()];
    for (index, bytes) in std::fs::read(project.path("features")).unwrap().as_chunks().0.iter().enumerate() {
        totals[index % names.len()] += f64::from(f32::from_le_bytes(*bytes));
    }
    let claims = lines.iter().flat_map(|case| case["claims"].as_array().unwrap());
    let asked = Value::from_iter(claims.flat_map(|claim| ["pair", "is_always_asked"].map(|key| claim[key].clone())));
    let totals: String = names.iter().zip(totals).map(|(name, total)| format!("{name} {total:.1}\n")).collect();
    format!("{totals}questions {:02x?}", &Sha256::digest(asked.to_string())[..4])
}

fn inputs_of_rows(rows: &str) -> String {
    inputs_of(&Project::new().with("c.jsonl", rows), "c.jsonl")
}

#[test]
fn inputs_from_edge_cases() {
    insta::assert_snapshot!(inputs_of(&Project::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/acceptance/edges")));
}

#[test]
fn inputs_from_answers() {
    let names = ["guidance-1", "policies-1", "prices-2", "software-1", "tools-actions-2", "tools-commerce-2"];
    insta::assert_snapshot!(inputs_of_rows(&rows_of_pairs(&names)));
}

#[test]
fn inputs_from_probes_and_rewrites() {
    let read = |name| std::fs::read_to_string(format!("{}/tools/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR")));
    let rows = read("probes").unwrap() + &read("preserved").unwrap();
    let has_source = |row: &&str| row.contains(r#""context":"#) || row.contains(r#""original":"#);
    insta::assert_snapshot!(inputs_of_rows(&rows.split_inclusive('\n').filter(has_source).collect::<String>()));
}

#[test]
fn the_fitter_can_replace_the_table_of_usage() {
    let case = r#"{"context": "Dogs bark.", "answer": "Zebras bark."}"#;
    let project = Project::new().with("c.jsonl", case).with("usage.txt", "7 3 zebra\n");
    let run = project.call(&["signals", "c.jsonl", "--usage", "usage.txt", "--features", "features"]).exits(0);
    let mut last: Value = run.stdout.lines().last().unwrap().parse().unwrap();
    let names: Vec<String> = serde_json::from_value(last["features"].take()).unwrap();
    let rows = std::fs::read(project.path("features")).unwrap();
    let of_first_word =
        |name: &str| f32::from_le_bytes(rows.as_chunks().0[names.iter().position(|known| known == name).unwrap()]);
    assert_eq!(["faithful_uses", "faulty_uses"].map(of_first_word), [7.0, 3.0]);
}
