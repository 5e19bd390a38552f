//! A judge written in Rust, and what every build says when a judge or a model is lacking.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use groundcheck::{
    Check, CheckResult, Error, Grounded, Judge, JudgePrompt, JudgeReply, Length, Method, Result, Rubric, Sample, Suite,
};

use crate::{
    downstream::Downstream,
    project::{GOOD, Project, Run, run_yaml},
};

struct Scripted(&'static str, fn(&JudgePrompt) -> Result<JudgeReply>);

impl Judge for Scripted {
    fn name(&self) -> &str {
        self.0
    }

    fn reply(&self, prompt: &JudgePrompt) -> Result<JudgeReply> {
        (self.1)(prompt)
    }
}

#[test]
fn a_sample_can_carry_its_judge() {
    let check = |judge| {
        Grounded::new()
            .method(Method::Judge)
            .check(&Sample::new("It is red.").with_context("It is red.").with_judge(judge))
    };
    let stern = Scripted("stern", |_| {
        Ok(JudgeReply::new(r#"{"verdicts": [{"id": 1, "reason": "No.", "verdict": "unsupported"}]}"#))
    });
    assert_eq!(check(stern).unwrap().findings()[0].message, "the judge says: No.");
    assert_eq!(check(Scripted("down", |_| Err(Error::new("no route")))).unwrap_err().message(), "no route");
    assert_eq!(check(Scripted("broken", |_| panic!("oops"))).unwrap_err().message(), "the judge panicked: oops");
    assert!(check(Scripted("chatty", |_| Ok(JudgeReply::new("Fine!")))).unwrap_err().message().contains("prose"));
}

#[test]
fn a_suite_records_its_own_judge_and_lists_without_it() {
    let golden = r##"
        use groundcheck::{Judge, JudgePrompt, JudgeReply, Result, Suite};
        struct Mine;
        impl Judge for Mine {
            fn name(&self) -> &str { "mine" }
            fn reply(&self, _: &JudgePrompt) -> Result<JudgeReply> {
                eprintln!("asked");
                Ok(JudgeReply::new(r#"{"reason": "Fine.", "score": 1}"#).with_tokens(5, 2))
            }
        }
        fn main() -> std::process::ExitCode { Suite::new("cases").judge(Mine).run() }"##;
    let downstream = Downstream::new("judged", "groundcheck");
    downstream.project.write("tests/golden-cases.rs", golden);
    downstream.project.write("cases/a.yaml", format!("{GOOD}expect: {{rubric: It is clear.}}\nperturb: all"));
    Run::of(&mut downstream.golden(&["--list"])).exits(0).never_says("asked");
    let with = |variable| Run::of(downstream.golden(&["--exact", "cases/a.yaml::case-1"]).env(variable, "1")).exits(0);
    with("GROUNDCHECK_RECORD").says("asked").says("judge: 1 call, 5 prompt and 2 completion tokens");
    with("GROUNDCHECK_REPLAY").never_says("asked").says("1 replayed");
}

#[test]
fn a_missing_judge_is_an_error_even_where_none_would_be_asked() {
    run_yaml("{context: [], answer: Hello., expect: {not: {grounded: {method: judge}}}}")
        .exits(2)
        .says("no judge is configured");
    run_yaml("{answer: Hello., expect: {rubric: ' '}}").exits(2).says("has no criterion");
    Project::new()
        .with("c.yaml", GOOD)
        .call(&["run", "c.yaml", "--validate-leakage"])
        .exits(2)
        .says("no judge is configured");
}

#[test]
fn mistakes_in_the_settings_name_their_line() {
    for (settings, cause) in [
        ("judge: {model: m}", "needs a `url`"),
        ("judge: {url: 'localhost:1/v1', model: m}", "must start with `http://`"),
        ("judge: {url: 'http://localhost/v1', model: m, api_key_env: sk-secret}", "name of an environment variable"),
        ("judge: {url: 'http://localhost/v1', model: m, parameters: {stream: true}}", "`stream` cannot be set"),
        ("models: {entailment: owner/name@main}", "all 40 digits"),
        ("models: {embeding: ./m}", "did you mean `embedding`?"),
    ] {
        let project = Project::new().with("groundcheck.yaml", settings).with("c.yaml", GOOD);
        project.run(&["c.yaml"]).exits(2).says(cause).says("groundcheck.yaml:1:").never_says("sk-secret");
    }
}

#[test]
#[cfg(not(any(feature = "http", feature = "models")))]
fn a_missing_feature_is_named() {
    for expect in [
        "grounded: {method: model}",
        "preserved: {method: model}",
        "citations: {method: model}",
        "semantic: {min_score: 0}",
    ] {
        run_yaml(&format!("{GOOD}original: Refunds take 30 days.\nreference: a\nexpect: {{{expect}}}"))
            .exits(2)
            .says("--features models");
    }
    let project = Project::new().with("groundcheck.yaml", "judge: {url: 'http://localhost/v1', model: m}");
    project.call(&["fetch"]).exits(2).says("--features models");
    project.with("c.yaml", "{answer: a, expect: {rubric: b}}").run(&["c.yaml"]).exits(2).says("--features http");
}

#[test]
fn verdicts_of_format_1_from_a_real_server_replay_in_any_build() {
    let mut command = Project::new().groundcheck();
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/judge"));
    let report = Project::new();
    command.args(["run", "cases.yaml", "--replay", "--validate-leakage", "--json"]).arg(report.path("r.json"));
    let run = Run::of(&mut command).exits(0).says("3 replayed");
    let run = Run { report: report.read("r.json").parse().unwrap(), ..run };
    assert_eq!(run.statuses(), ["g2 passed", "r passed", "l passed"]);
    let reasons: Vec<_> =
        run.cases()[0]["checks"][0]["claims"].as_array().unwrap().iter().map(|claim| &claim["reason"]).collect();
    assert!(reasons.len() == 2 && reasons.iter().all(|reason| reason.is_string()), "{reasons:?}");
}

/// Counts its calls, and approves of everything.
#[derive(Default)]
pub struct Counting(AtomicUsize);

impl Judge for Counting {
    fn name(&self) -> &str {
        "counting"
    }

    fn reply(&self, _: &JudgePrompt) -> Result<JudgeReply> {
        self.0.fetch_add(1, Relaxed);
        Ok(JudgeReply::new(r#"{"reason": "Fine.", "score": 1}"#))
    }
}

/// A user's check that counts its calls and leaves the verdict to another.
struct Wrapping<C>(&'static str, Arc<AtomicUsize>, C);

impl<C: Check> Check for Wrapping<C> {
    fn name(&self) -> &str {
        self.0
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        self.1.fetch_add(1, Relaxed);
        self.2.check(sample)
    }
}

#[test]
fn only_a_case_that_asks_the_judge_is_repeated_for_it_even_through_a_check_of_the_users() {
    let cases =
        "- {answer: Please., repeat: 3, expect: {polite: true}}\n- {answer: Please., repeat: 3, expect: {brief: true}}";
    let project = Project::new().with("c.yaml", cases);
    let (judge, polite, brief) = (Arc::<Counting>::default(), Arc::default(), Arc::default());
    Suite::new(project.path("c.yaml"))
        .judge(Arc::clone(&judge))
        .check(Wrapping("polite", Arc::clone(&polite), Rubric::new("It is polite.")))
        .check(Wrapping("brief", Arc::clone(&brief), Length::new().max_words(3)))
        .assert();
    assert_eq!([&judge.0, &polite, &brief].map(|calls| calls.load(Relaxed)), [3, 3, 1]);
}

#[test]
fn two_judges_of_one_name_each_give_their_own_verdict() {
    let passes =
        |judge: Scripted| Rubric::new("It is polite.").check(&Sample::new("Go.").with_judge(judge)).unwrap().passed();
    assert!(passes(Scripted("twin", |_| Ok(JudgeReply::new(r#"{"reason": "Fine.", "score": 1}"#)))));
    assert!(!passes(Scripted("twin", |_| Ok(JudgeReply::new(r#"{"reason": "Curt.", "score": 0}"#)))));
}

#[test]
fn a_suite_asks_its_own_judge_each_question_once() {
    let project = Project::new().with("c.yaml", "- {answer: Please., expect: {rubric: It is polite.}}\n".repeat(2));
    let judge = Arc::<Counting>::default();
    Suite::new(project.path("c.yaml")).judge(Arc::clone(&judge)).assert();
    assert_eq!(judge.0.load(Relaxed), 1);
}
