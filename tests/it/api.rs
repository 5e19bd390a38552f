//! What lets users test their own targets and checks, and handle our errors.

use std::error::Error as _;

use groundcheck::{AllOf, Check, CheckResult, Contains, Error, Not, Options, Passage, Pattern, Request, Sample, Suite};

use crate::{
    macros::panic_message,
    own_judge::Counting,
    project::{BAD, GOOD, Project},
};

#[test]
fn a_request_can_be_made_by_hand() {
    assert_eq!(Request::new("Why?").context, None);
    let request = Request::new("Why?").with_context(["a", "b"]);
    assert_eq!((&*request.query, request.context), ("Why?", Some(vec![Passage::new("a"), Passage::new("b")])));
}

#[test]
fn options_made_by_hand_place_their_errors() {
    let options = Options::from_yaml("most: 2\nleast: many").unwrap();
    assert_eq!((options.count("most"), options.count("other")), (Ok(Some(2)), Ok(None)));
    let error = options.count("least").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(8)));
    assert!(Options::from_yaml("[1]").unwrap_err().message().contains("must be a mapping"));
    assert_eq!(Error::new("anywhere").line(), None);
}

#[test]
fn boxes_and_references_are_checks() {
    let (check, sample) = (Contains::new(["a"]), Sample::new("a"));
    assert!(!Not(&check).check(&sample).unwrap().passed());
    let boxed: Box<dyn Check> = Box::new(check);
    assert!(AllOf::new().with(boxed).check(&sample).unwrap().passed());
}

#[test]
fn an_error_keeps_its_source() {
    let error = Pattern::new("(").check(&Sample::new("a")).unwrap_err();
    assert!(error.source().unwrap().to_string().contains("unclosed group"));
    let error = Error::new("cannot ask").with_source(std::io::Error::from(std::io::ErrorKind::TimedOut));
    assert_eq!(error.source().unwrap().downcast_ref::<std::io::Error>().unwrap().kind(), std::io::ErrorKind::TimedOut);
    assert!(Error::new("alone").source().is_none());
}

/// Writing a report is what would install the handlers.
#[cfg(target_os = "linux")]
#[test]
fn a_suite_inside_a_test_leaves_signals_alone() {
    use crate::project::Run;

    if std::env::var_os("GROUNDCHECK_JSON").is_none() {
        let project = Project::new().with("c.yaml", GOOD);
        let mut child = project.command(std::env::current_exe().unwrap().to_str().unwrap());
        child.args(["--exact", "api::a_suite_inside_a_test_leaves_signals_alone"]).env("GROUNDCHECK_JSON", "r.json");
        Run::of(&mut child).exits(0).says("1 passed");
        return assert!(project.path("r.json").exists());
    }
    Suite::new("c.yaml").assert();
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap().trim();
    let (interrupt, terminate) = (1 << 1, 1 << 14);
    assert_eq!(u64::from_str_radix(caught, 16).unwrap() & (interrupt | terminate), 0);
}

/// A user's check that gives this score against this threshold.
struct Fixed(f64, f64);

impl Check for Fixed {
    fn name(&self) -> &str {
        "fixed"
    }

    fn check(&self, _: &Sample) -> groundcheck::Result<CheckResult> {
        Ok(CheckResult::scored("fixed", self.0, self.1, "as always"))
    }
}

#[test]
fn a_score_or_threshold_that_is_not_finite_is_an_error() {
    let project = Project::new().with("c.yaml", "{answer: Hello., expect: {fixed: true}}");
    let path = project.path("c.yaml");
    for check in [Fixed(f64::NAN, 0.5), Fixed(f64::INFINITY, 0.5), Fixed(1.0, f64::NEG_INFINITY)] {
        let failure = panic_message(|| Suite::new(&path).check(check).assert());
        assert!(failure.contains("finite"), "{failure}");
    }
}

#[test]
fn two_checks_cannot_share_a_name() {
    let project = Project::new().with("c.yaml", GOOD);
    let path = project.path("c.yaml");
    let failure = panic_message(|| Suite::new(&path).check(Fixed(1.0, 0.5)).check(Fixed(0.0, 0.5)).assert());
    assert!(failure.contains("there is already a check named `fixed`"), "{failure}");
}

#[test]
fn a_users_check_named_tools_is_not_given_the_expected_tools_of_an_export() {
    let row = r#"{"input": "Hi", "actual_output": "It is red.", "retrieval_context": ["It is red."], "expected_tools": ["search"]}"#;
    let project = Project::new().with("c.jsonl", row);
    let path = project.path("c.jsonl");
    let built_in = panic_message(|| Suite::new(&path).assert());
    assert!(built_in.contains("search"), "{built_in}");
    let own = || Suite::new(&path).check_with("tools", |_| Ok(Fixed(0.0, 0.5)));
    own().assert();
    let twice = panic_message(|| own().check_with("tools", |_| Ok(Fixed(1.0, 0.5))).assert());
    assert!(twice.contains("there is already a check named `tools`"), "{twice}");
}

#[test]
fn a_suite_suggests_the_binary_for_review_only_if_it_brings_no_code_of_its_own() {
    let project = Project::new().with("c.yaml", BAD);
    let path = project.path("c.yaml");
    let plain = panic_message(|| Suite::new(&path).assert());
    assert!(plain.contains("contradicted"), "{plain}");
    assert!(plain.contains("false alarm") && plain.contains("groundcheck review"), "{plain}");
    for extended in [
        panic_message(|| Suite::new(&path).check(Fixed(1.0, 0.5)).assert()),
        panic_message(|| Suite::new(&path).judge(Counting::default()).assert()),
        panic_message(|| Suite::new(&path).target(|_| Ok("Soon.")).assert()),
    ] {
        assert!(extended.contains("contradicted") && extended.contains("60 days"), "{extended}");
        assert!(!extended.contains("false alarm") && !extended.contains("groundcheck review"), "{extended}");
    }
}

#[cfg(feature = "schema")]
#[test]
fn broken_settings_do_not_expose_the_files_of_a_case_with_a_users_check() {
    if std::env::var_os("GROUNDCHECK_JSON").is_some() {
        return Suite::new("c.yaml").check_with("has_plan", |_| Ok(Contains::new(["plan"]))).assert();
    }
    let project = Project::new()
        .with("groundcheck.yaml", "tagret: {}")
        .with("c.yaml", "{answer: '{}', expect: {has_plan: true, json: {schema: {file: plan.json}}}}")
        .with("plan.json", "{}");
    let mut child = project.command(std::env::current_exe().unwrap().to_str().unwrap());
    child.args(["--exact", "api::broken_settings_do_not_expose_the_files_of_a_case_with_a_users_check"]);
    crate::project::Run::of(child.env("GROUNDCHECK_JSON", "plan.json")).exits(101).says("would overwrite");
    assert_eq!(project.read("plan.json"), "{}");
}
