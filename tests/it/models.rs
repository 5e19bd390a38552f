//! The real embedding and entailment models.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use serde_json::{Value, json};

use crate::project::{Project, Run};

const SMALL: &str = "models: {entailment: cross-encoder/nli-deberta-v3-xsmall}";

/// The folders of the embedding model and the entailment model, downloaded if need be.
static FOLDERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let fetched = Project::new().with("groundcheck.yaml", SMALL).call(&["fetch"]).exits(0);
    fetched.stdout.lines().map(|line| line.split_once(" is in ").unwrap().1.into()).collect()
});

/// It has a cache of results of its own, and can download nothing.
struct Offline(Project);

impl Offline {
    fn new() -> Self {
        let models = json!({"models": {"embedding": FOLDERS[0], "entailment": FOLDERS[1]}});
        Self(Project::new().with("groundcheck.yaml", models.to_string()))
    }

    /// Its entailment model is the small one under another digest, which has no tuning.
    fn untuned() -> Self {
        let project = Project::new().with("groundcheck.yaml", "models: {entailment: ./model}");
        for name in ["config.json", "tokenizer.json", "model.safetensors"] {
            let mut content = fs::read(FOLDERS[1].join(name)).unwrap();
            if let Some(at) = content[..200].windows(13).position(|text| text == br#""format":"pt""#) {
                content[at + 10] = b'q';
            }
            project.write(&format!("model/{name}"), content);
        }
        Self(project)
    }

    fn call(&self, arguments: &[&str]) -> Run {
        let mut command = self.0.groundcheck();
        command
            .env("HF_HOME", self.0.path("home"))
            .env("HF_HUB_CACHE", self.0.path("home/hub"))
            .env("HF_HUB_OFFLINE", "1");
        Run::of(command.args(arguments))
    }

    fn run(&self, cases: &str) -> Run {
        self.0.write("c.yaml", cases);
        let run = self.call(&["run", "c.yaml", "--json", "report.json"]);
        Run { report: self.0.read("report.json").parse().unwrap(), ..run }
    }

    fn cache(&self) -> Vec<PathBuf> {
        glob::glob(self.0.path("home/groundcheck/v1/*/*").to_str().unwrap()).unwrap().flatten().collect()
    }

    /// Each row has a premise, a hypothesis and the numbers that the entailment model must give.
    fn computes(&self, rows: &str) {
        let rows = reference(rows);
        let case = |row: &Value| json!({"context": row["premise"], "answer": row["hypothesis"], "expect": {"grounded": {"method": "model"}}});
        self.run(&rows.iter().map(case).collect::<Value>().to_string());
        rows.iter().for_each(|row| assert!(self.distance_to(&row["logits"]) < 1e-3, "{}", row["hypothesis"]));
    }

    /// The least distance, in the worst of its numbers, from `expected` to a cached result.
    fn distance_to(&self, expected: &Value) -> f64 {
        let distance = |path: &PathBuf| {
            let bytes = fs::read(path).unwrap();
            let ours = bytes[16..].as_chunks().0.iter().map(|&bytes| f64::from(f32::from_le_bytes(bytes)));
            if ours.len() != expected.as_array().unwrap().len() {
                return f64::INFINITY;
            }
            ours.zip(0..).map(|(ours, at)| (ours - expected[at].as_f64().unwrap()).abs()).fold(0.0, f64::max)
        };
        self.cache().iter().map(distance).fold(f64::INFINITY, f64::min)
    }
}

fn reference(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

#[test]
#[ignore = "downloads models"]
fn embeddings_match_sentence_transformers_and_are_made_once() {
    let (project, rows) = (Offline::new(), reference(include_str!("../fixtures/sentence_transformers.json")));
    let texts: Vec<_> = rows.iter().map(|row| &row["text"]).collect();
    let case = json!({"answer": texts[0], "reference": texts.iter().rev().collect::<Vec<_>>(), "expect": {"semantic": {"min_score": 1}}});
    assert_eq!(project.run(&json!([case, case]).to_string()).exits(0).cases()[0]["checks"][0]["values"]["cosine"], 1.0);
    assert_eq!(project.cache().len(), rows.len());
    rows.iter().for_each(|row| assert!(project.distance_to(&row["embedding"]) < 1e-4, "{}", row["text"]));
}

#[test]
#[ignore = "downloads models"]
fn a_model_with_no_tuning_matches_transformers() {
    Offline::untuned().computes(include_str!("../fixtures/transformers.json"));
}

#[test]
#[ignore = "downloads models"]
fn the_tuned_models_match_the_training_script() {
    Offline::new().computes(include_str!("../fixtures/tuned_small.json"));
    let fetched = Project::new().call(&["fetch", "entailment"]).exits(0);
    let models = json!({"models": {"entailment": fetched.stdout.trim().split_once(" is in ").unwrap().1}});
    Offline(Project::new().with("groundcheck.yaml", models.to_string()))
        .computes(include_str!("../fixtures/tuned_base.json"));
}

#[test]
#[ignore = "downloads models"]
fn a_claim_gets_the_same_numbers_alone_and_beside_others() {
    let cached = |answers: &[&str]| {
        let (project, context) = (Offline::new(), "The doctor purchased a large automobile.");
        let case = |answer| json!({"context": context, "answer": answer, "expect": {"grounded": {"method": "model"}}});
        project.run(&answers.iter().map(case).collect::<Value>().to_string());
        project
            .cache()
            .iter()
            .map(|path| fs::read(path).unwrap())
            .filter(|result| result.len() < 200)
            .collect::<Vec<_>>()
    };
    let claims = ["The medic acquired a spacious vehicle.", "Bicycles are cheaper."];
    let together = cached(&[&claims.join(" ")]);
    assert_eq!((together.len(), cached(&claims)), (2, together));
}

#[test]
#[ignore = "downloads models"]
fn verdicts_are_recorded_and_pruned() {
    let project = Offline::new();
    let case = |answer| format!("{{context: The doctor purchased a large automobile., answer: {answer}}}");
    let count = || fs::read_dir(project.0.path("recordings")).unwrap().count();
    project.0.write("c.yaml", case("The medic acquired a spacious vehicle."));
    project.call(&["run", "c.yaml", "--method", "model", "--record"]).exits(0);
    project.0.write("c.yaml", case("The doctor purchased a bicycle."));
    project.call(&["run", "c.yaml", "--method", "model", "--replay"]).exits(2).says("no recording");
    project.call(&["run", "c.yaml", "--method", "model", "--record", "--prune"]).exits(1);
    assert_eq!(count(), 1);
    fs::remove_dir_all(project.0.path("home")).unwrap();
    project.call(&["run", "c.yaml", "--method", "model", "--replay"]).exits(1).says("bicycle");
    assert!(project.cache().is_empty());
}

#[test]
#[ignore = "downloads models"]
fn the_model_reads_records_tables_lists_and_short_answers() {
    let cases = r#"
defaults: {expect: {grounded: {method: model}}}
cases:
- {name: record, context: '{"parcel": "P-7", "status": "held_at_customs"}', answer: Customs are holding your parcel.}
- {name: wrong record, context: '{"parcel": "P-7", "status": "held_at_customs"}', answer: Your parcel has cleared customs.}
- {name: row, context: Pets stay free. Parking costs extra., answer: "| Service | Price |\n|---|---|\n| Pets | No charge |"}
- {name: wrong row, context: Pets stay free. Parking costs extra., answer: "| Service | Price |\n|---|---|\n| Parking | No charge |"}
- {name: wrong item, context: Bring a towel. Phones are banned., answer: "You may take these along:\n- a towel\n- your phone"}
- {name: wrong reply, query: Can I take my dog in?, context: Animals are banned from the building., answer: "Yes."}"#;
    let run = Offline::new().run(cases);
    for status in run.statuses() {
        assert_eq!(status.starts_with("wrong"), status.ends_with("failed"), "{}", run.output);
    }
    assert_eq!(run.output.matches("is not optimised").count(), usize::from(cfg!(unoptimised)));
}

#[test]
#[ignore = "downloads models"]
fn the_end_of_a_long_text_counts() {
    let start = "The valve is opened. ".repeat(60);
    let texts = [start.clone(), start + &"Penguins eat krill. ".repeat(60)];
    let project = Offline::new();
    project
        .call(&["validate", &texts[0], "--reference", &texts[1], "--metrics", "semantic", "--json", "s.json"])
        .exits(0);
    let cosine = project.0.read("s.json").parse::<Value>().unwrap()["samples"][0]["cosine"].as_f64().unwrap();
    assert!((0.3..0.9).contains(&cosine), "{cosine}");
}

#[test]
#[ignore = "downloads models"]
fn the_model_sees_what_words_cannot_and_exact_findings_still_count() {
    let cases = "
defaults: {context: The doctor purchased a large automobile for 900 dollars., original: The team lost the match on Sunday.}
cases:
- {name: words, answer: The medic acquired a spacious vehicle., expect: {grounded: true}}
- {name: paraphrase, answer: The medic acquired a spacious vehicle., expect: {grounded: {method: model}}}
- {name: cited, answer: 'The medic acquired a spacious vehicle [1].', expect: {citations: {method: model}}}
- {name: figure, answer: The doctor purchased a large automobile for 800 dollars., expect: {grounded: {method: model}}}
- {name: meaning, answer: The doctor purchased a bicycle., expect: {grounded: {method: model}}}
- {name: rewrite, answer: The team triumphed in the match on Sunday., expect: {preserved: {method: model}}}";
    let project = Offline::new();
    let run =
        project.run(cases).says("the context says 900 dollars").says("the model finds that the context says otherwise");
    assert_eq!(
        run.statuses(),
        ["words failed", "paraphrase passed", "cited passed", "figure failed", "meaning failed", "rewrite failed"]
    );
    project.cache().iter().for_each(|path| fs::write(path, "sixteen bytes...and twelve..").unwrap());
    assert_eq!(project.run(cases).report, run.report);
}

#[test]
#[ignore = "downloads models"]
fn the_macro_and_the_benchmark_have_semantic() {
    LazyLock::force(&FOLDERS);
    groundcheck::assert_text!(
        "A kitten is asleep.",
        reference = ["Tax is due.", "A young cat sleeps."],
        min_semantic = 0.6
    );
    assert!(
        std::panic::catch_unwind(|| groundcheck::assert_text!(
            "A kitten is asleep.",
            reference = "Tax is due.",
            min_semantic = 0.6
        ))
        .is_err()
    );
    if cfg!(feature = "history") {
        let project = Offline(
            Offline::new()
                .0
                .with("in/a", "It is red.")
                .with("ref/a", "It is red.")
                .with("in/b", "It is blue.")
                .with("ref/b", "It is blue."),
        );
        project
            .call(&["benchmark", "run", "b", "--inputs", "in", "--references", "ref", "--semantic"])
            .exits(0)
            .says("cosine 1.000");
    }
}

#[test]
#[ignore = "downloads models"]
fn a_damaged_or_wrong_model_says_what_to_do() {
    let (project, case) = (Offline::new(), "{answer: a, reference: b, expect: {semantic: {min_score: 0}}}");
    let snapshot = Path::new("home/hub").join(FOLDERS[0].strip_prefix(FOLDERS[0].ancestors().nth(3).unwrap()).unwrap());
    for name in ["config.json", "tokenizer.json", "model.safetensors"] {
        let content = fs::read(FOLDERS[0].join(name)).unwrap();
        project.0.write(snapshot.join(name).to_str().unwrap(), &content[..content.len().min(1 << 20)]);
    }
    for (models, cause) in [
        (json!({}), "run `groundcheck fetch`, which downloads it again"),
        (json!({"embedding": snapshot}), "model.safetensors"),
        (json!({"embedding": FOLDERS[1]}), "must be bert"),
    ] {
        project.0.write("groundcheck.yaml", json!({"models": models}).to_string());
        project.run(case).exits(2).says(cause);
    }
}

#[test]
fn a_missing_model_says_what_to_do() {
    let case = "{context: It is red., answer: It is a nice colour., expect: {not: {grounded: {method: model}}}}";
    for (settings, cause) in [
        ("", "HF_HUB_OFFLINE is set"),
        ("models: {entailment: ./gone}", "a model's folder holds config.json"),
        ("models: {entailment: owner/name}", "has no revision"),
    ] {
        Offline(Project::new().with("groundcheck.yaml", settings)).run(case).exits(2).says(cause);
    }
}
