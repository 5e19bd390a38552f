//! The entailment model's recorded verdicts, and the method of a whole run. None of this needs the model or its feature.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    downstream::Downstream,
    project::{Project, Run},
};

/// Made with `--record` and the small model. Every release must replay it.
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/recorded_model");

fn copy_fixture(project: &Project) {
    for path in glob::glob(&format!("{FIXTURE}/**/*.*")).unwrap().flatten() {
        project.write(path.strip_prefix(FIXTURE).unwrap().to_str().unwrap(), fs::read(&path).unwrap());
    }
}

fn recorded() -> Project {
    let project = Project::new();
    copy_fixture(&project);
    project
}

/// On a machine that has no model and can get none.
fn replay(project: &Project, arguments: &[&str]) -> Run {
    let mut command = project.groundcheck();
    command.env("HF_HOME", project.path("home")).env("HF_HUB_CACHE", project.path("home")).env("HF_HUB_OFFLINE", "1");
    let run = Run::of(command.args(["run", "cases", "--replay", "--json", "report.json"]).args(arguments));
    Run { report: project.read("report.json").parse().unwrap(), ..run }
}

#[test]
fn verdicts_replay_without_the_model() {
    let run = replay(&recorded(), &["--method", "model"]).exits(1).says("the model finds");
    assert_eq!(
        run.statuses(),
        ["paraphrase passed", "cited passed", "meaning failed", "rewrite failed", "words failed"]
    );
}

#[test]
fn a_run_compares_words_unless_it_is_told_otherwise() {
    assert_eq!(replay(&recorded(), &[]).never_says("the model finds").statuses()[0], "paraphrase failed");
}

#[test]
fn a_changed_answer_or_model_needs_a_new_recording() {
    for (file, before, after) in
        [("cases/a.yaml", "spacious", "roomy"), ("groundcheck.yaml", "entailment: cross", "entailment: ./cross")]
    {
        let project = recorded();
        project.write(file, project.read(file).replace(before, after));
        replay(&project, &["--method", "model"])
            .exits(2)
            .says("no recording of this request to the model")
            .says("--record");
    }
}

#[test]
fn a_damaged_recording_is_an_error() {
    for reply in [r#"[]"#, r#""yes""#, r#"[{"doubt": 1, "contradiction": 0, "blamed": [[3, 9000]]}]"#] {
        let project = recorded();
        for path in glob::glob(project.path("recordings/*.json").to_str().unwrap()).unwrap().flatten() {
            let mut recording: Value = fs::read_to_string(&path).unwrap().parse().unwrap();
            recording["reply"] = reply.parse().unwrap();
            fs::write(path, recording.to_string()).unwrap();
        }
        replay(&project, &["--method", "model"]).exits(2).says("the recording is damaged");
    }
}

#[test]
fn an_unknown_method_is_refused() {
    let project = recorded();
    project.call(&["run", "cases", "--method", "modle"]).exits(2).says("model");
    Run::of(project.groundcheck().args(["run", "cases"]).env("GROUNDCHECK_METHOD", "modle")).exits(2).says("modle");
}

#[test]
fn the_variable_sets_the_method_of_macros() {
    let test = r#"
        fn main() {
            let context = "The doctor purchased a large automobile for 900 dollars.";
            groundcheck::assert_grounded!("The medic acquired a spacious vehicle.", context);
        }"#;
    let downstream = Downstream::new("method", "groundcheck");
    copy_fixture(&downstream.project);
    downstream.project.write("tests/golden-cases.rs", test);
    let with =
        |method| Run::of(downstream.golden(&[]).env("GROUNDCHECK_METHOD", method).env("GROUNDCHECK_REPLAY", "1"));
    with("model").exits(0);
    with("claims").exits(101).says("medic");
    with("modle").exits(101).says("GROUNDCHECK_METHOD is wrong");
}

#[test]
fn only_a_run_with_the_same_method_prunes() {
    replay(&recorded(), &["--prune"]).says("pruned 0");
}

#[test]
fn trigrams_do_not_blunt_a_perturbation() {
    let case = "{context: Refunds are issued within 30 days of the purchase., answer: Refunds are issued within 30 days., perturb: explicit_contradiction}";
    Project::new().with("c.yaml", case).run(&["c.yaml", "--method", "trigram"]).exits(0).says("2 passed");
}

const MODEL: &str = "owner/name@0123456789012345678901234567890123456789";
const PURCHASE: &str = "The doctor purchased a large automobile for 900 dollars.";

/// The model's doubt, its probability of a contradiction, and the words that it blames, if any.
type Opinion = (f64, f64, &'static str);

fn with_case(case: &Value) -> Project {
    let settings = format!("models: {{entailment: {MODEL}}}");
    Project::new().with("groundcheck.yaml", settings).with("cases/c.json", case.to_string())
}

/// Writes the recording of a made-up opinion of `text`, which is one claim.
fn record(project: &Project, check: &str, source: &str, text: &str, (doubt, contradiction, words): Opinion) {
    let claims = json!([{"claim": text}]);
    let request =
        json!({"check": check, "claims": claims, "passages": [source], "query": null, "synonyms": [], "text": text});
    let mut keyed = json!({"model": MODEL, "request": request});
    keyed.sort_all_objects();
    let name: String = Sha256::digest(keyed.to_string())[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let blamed = Vec::from_iter(text.find(words).filter(|_| !words.is_empty()).map(|at| [at, at + words.len()]));
    let reply = json!([{"doubt": doubt, "contradiction": contradiction, "blamed": blamed}]);
    let recording = json!({"version": 1, "model": "groundcheck.yaml", "repeat": 0, "request": request, "reply": reply});
    project.write(&format!("recordings/{name}.json"), recording.to_string());
}

fn grounded(answer: &str, opinion: Opinion) -> Run {
    let project = with_case(&json!({"context": PURCHASE, "answer": answer}));
    record(&project, "grounded", PURCHASE, answer, opinion);
    replay(&project, &["--method", "model"])
}

/// The kind, the words and the message of each.
fn findings(run: &Run) -> Vec<[&str; 3]> {
    let all = run.cases()[0]["checks"][0]["findings"].as_array().unwrap();
    all.iter().map(|finding| ["kind", "text", "message"].map(|key| finding[key].as_str().unwrap())).collect()
}

#[test]
fn a_rule_names_the_fault_unless_the_model_overrules_it() {
    let answer = PURCHASE.replace("900", "500");
    let run = grounded(&answer, (3.0, 0.99, "500")).exits(1).never_says("the model finds");
    assert!(findings(&run).contains(&["quantity_mismatch", "500 dollars", "the context says 900 dollars"]));
    for opinion in [(-2.0, 0.01, ""), (0.0, 0.99, "")] {
        let run = grounded(&answer, opinion).exits(0);
        assert!(findings(&run).is_empty(), "{opinion:?}: {:?}", findings(&run));
    }
}

#[test]
fn a_finding_follows_the_models_opinion() {
    let otherwise = "the model finds that the context says otherwise (probability 0.90)";
    for (opinion, expected) in [
        ((3.0, 0.9, "bicycle"), ["contradicted", "bicycle", otherwise]),
        ((3.0, 0.5, "a bicycle"), ["unsupported", "a bicycle", "not in the context"]),
        ((3.0, 0.5, "purchased"), ["unsupported", "purchased", "the model finds no support for this in the context"]),
        ((3.0, 0.5, ""), ["unsupported", "bicycle", "not in the context"]),
    ] {
        let run = grounded("The doctor purchased a bicycle.", opinion).exits(1);
        assert_eq!(findings(&run), [expected], "{opinion:?}");
    }
}

#[test]
fn a_recorded_probability_over_one_is_damage() {
    grounded("The doctor purchased a bicycle.", (3.0, 1.5, "")).exits(2).says("the recording is damaged");
}

#[test]
fn a_change_that_the_model_finds_in_either_direction_is_reported_once() {
    let (original, answer) = ("The team lost the match on Sunday.", "The team triumphed in the match on Sunday.");
    let (written, expected, agrees) = ((3.0, 0.99, "triumphed"), (3.0, 0.99, "lost"), (-3.0, 0.01, ""));
    for (options, of_answer, of_original, words) in [
        (json!(true), written, expected, "triumphed"),
        (json!(true), agrees, expected, answer),
        (json!({"allow_additions": true}), written, agrees, "triumphed"),
    ] {
        let project = with_case(&json!({"original": original, "answer": answer, "expect": {"preserved": options}}));
        record(&project, "preserved", original, answer, of_answer);
        record(&project, "preserved", answer, original, of_original);
        let run = replay(&project, &["--method", "model"]).exits(1);
        let found: Vec<_> = findings(&run).into_iter().map(|[kind, text, _]| (kind, text)).collect();
        assert_eq!(found, [("changed", words)], "{options}");
    }
}
