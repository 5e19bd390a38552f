//! The bundled trees give the doubts that the fitter gave.

use serde_json::Value;

use crate::project::Project;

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
