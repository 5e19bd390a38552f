//! `groundcheck calibrate`.

use serde_json::{Value, json};

use crate::project::{Project, Run};

/// Cases with a person's verdict. `RIGHT` scores 1, `WRONG` under 0.5, and `WILD` less still.
fn labelled(counts: &[(&str, bool, usize)]) -> Project {
    let row = |&(answer, good, count): &(&str, bool, usize)| {
        format!("{}\n", json!({"context": "Refunds take 30 days.", "answer": answer, "expect": {"grounded": good}}))
            .repeat(count)
    };
    Project::new().with("c.jsonl", counts.iter().map(row).collect::<String>())
}

const RIGHT: &str = "Refunds take 30 days.";
const WRONG: &str = "Refunds take 60 days.";
const WILD: &str = "Marlo Venn paints 40 violins in Lisbon.";

fn calibrate(project: &Project, flags: &[&str]) -> (Run, Value) {
    let run = project.call(&[&["calibrate", "c.jsonl", "--json", "out.json"], flags].concat());
    (run, serde_json::from_str::<Value>(&project.read("out.json")).unwrap()["checks"][0].clone())
}

#[test]
fn figures_match_a_table_worked_by_hand() {
    let (run, figures) =
        calibrate(&labelled(&[(RIGHT, true, 8), (WRONG, true, 2), (RIGHT, false, 1), (WILD, false, 9)]), &[]);
    run.exits(0)
        .says("balanced accuracy 85.0%, 90.0% caught, 20.0% false alarms")
        .says("labelled true 8 2")
        .says("worst misses: 1.00 c.jsonl::case-11");
    // Good beats bad in 8×9 + 2×9 of 100 pairs, and ties in 8.
    assert_eq!(figures["auc"], 0.94);
    let [low, high] = [0, 1].map(|end| figures["interval"][end].as_f64().unwrap());
    assert!((low - 0.630).abs() < 0.001 && (high - 0.953).abs() < 0.001, "{low} {high}");
    // A threshold between the two sorts of failure lets the two good cases through.
    assert!(figures["recommendation"]["min_score"].as_f64().unwrap() < 0.12);
    assert_eq!(figures["recommendation"]["cross_validated"]["balanced_accuracy"], 0.95);
    assert_eq!(figures["sweep"].as_array().unwrap().len(), 9);
}

#[test]
fn false_alarms_can_be_capped() {
    let project = labelled(&[(RIGHT, true, 8), (WRONG, true, 2), (WRONG, false, 5), (WILD, false, 5)]);
    let threshold = |flags: &[&str]| calibrate(&project, flags).1["recommendation"]["min_score"].as_f64().unwrap();
    assert!(threshold(&[]) > 0.12 && threshold(&["--max-false-alarms", "10"]) < 0.12);
    project.call(&["calibrate", "c.jsonl", "--max-false-alarms", "101"]).exits(2).says("from 0 to 100");
    calibrate(&labelled(&[("", true, 5), (WILD, false, 5)]), &["--max-false-alarms", "5"])
        .0
        .exits(2)
        .says("the fewest is 100.0%");
}

#[test]
fn one_class_too_few_cases_or_a_broken_one() {
    calibrate(&labelled(&[(RIGHT, true, 20)]), &[]).0.exits(2).says("only one class");
    calibrate(&labelled(&[(RIGHT, true, 20), (WRONG, false, 4)]), &[]).0.exits(2).says("too few cases");
    let project = labelled(&[(RIGHT, true, 5), (WRONG, false, 5)]);
    project.write("c.jsonl", project.read("c.jsonl") + "{");
    calibrate(&project, &[]).0.exits(2).says("c.jsonl:11:").says("balanced accuracy 100.0%");
}

#[test]
fn the_worst_mistakes_come_first_and_the_sweep_is_in_tenths() {
    let project = labelled(&[(WRONG, true, 1), (WILD, true, 1), (RIGHT, true, 3), (WILD, false, 3)]);
    let near = json!({"context": RIGHT, "answer": "A refund takes about 30 days.", "expect": {"grounded": false}});
    let same = json!({"context": RIGHT, "answer": RIGHT, "expect": {"grounded": false}});
    project.write("c.jsonl", format!("{}{near}\n{same}\n", project.read("c.jsonl")));
    let figures = calibrate(&project, &[]).1;
    let all = |list: &str, key: &str| {
        Value::from_iter(figures[list].as_array().unwrap().iter().map(|item| item[key].clone()))
    };
    assert_eq!([all("false_alarms", "line"), all("misses", "line")], [json!([2, 1]), json!([10, 9])]);
    assert_eq!(all("sweep", "min_score"), json!([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]));
}

#[test]
fn a_check_whose_high_scores_are_bad_is_read_that_way() {
    let fact = "The Talling footbridge opened on October 9, 1984.";
    let row = |query: &str, good: bool| {
        format!("{}\n", json!({"query": query, "reference": fact, "expect": {"no_leak": good}}))
    };
    let project =
        Project::new().with("c.jsonl", row("When did it open?", true).repeat(5) + &row(fact, false).repeat(5));
    let (run, figures) = calibrate(&project, &[]);
    run.exits(0).says("`no_leak` has no min_score");
    assert_eq!(figures["auc"], 1.0);
}

#[test]
fn a_fold_that_cannot_keep_the_cap_takes_the_lowest_threshold() {
    // The empty answer is a fifth of the good cases, but a quarter of those that a fold is chosen by.
    let project = labelled(&[("", true, 1), (WRONG, true, 4), (WILD, false, 5)]);
    let (run, figures) = calibrate(&project, &["--max-false-alarms", "20"]);
    run.exits(0);
    assert_eq!(figures["recommendation"]["cross_validated"]["good_flagged"], 1);
}

#[test]
fn a_case_that_can_have_no_label_is_not_run() {
    let project = labelled(&[(RIGHT, true, 5), (WRONG, false, 5)]);
    let unanswered = json!({"query": "How long?", "context": RIGHT});
    project.write("c.jsonl", format!("{}{unanswered}\n", project.read("c.jsonl")));
    calibrate(&project, &[]).0.exits(0).says("left out 1");
}
