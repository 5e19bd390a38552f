//! The entailment model's recorded verdicts, and the method of a whole run. None of this needs the model or its feature.

use std::fs;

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
            let mut recording: serde_json::Value = fs::read_to_string(&path).unwrap().parse().unwrap();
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
