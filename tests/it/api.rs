//! What lets users test their own targets and checks, and handle our errors.

use std::error::Error as _;

use groundcheck::{AllOf, Check, Contains, Error, Not, Options, Passage, Pattern, Request, Sample};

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
    use crate::project::{GOOD, Project, Run};

    if std::env::var_os("GROUNDCHECK_JSON").is_none() {
        let project = Project::new().with("c.yaml", GOOD);
        let mut child = project.command(std::env::current_exe().unwrap().to_str().unwrap());
        child.args(["--exact", "api::a_suite_inside_a_test_leaves_signals_alone"]).env("GROUNDCHECK_JSON", "r.json");
        Run::of(&mut child).exits(0).says("1 passed");
        return assert!(project.path("r.json").exists());
    }
    groundcheck::Suite::new("c.yaml").assert();
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap().trim();
    let (interrupt, terminate) = (1 << 1, 1 << 14);
    assert_eq!(u64::from_str_radix(caught, 16).unwrap() & (interrupt | terminate), 0);
}
