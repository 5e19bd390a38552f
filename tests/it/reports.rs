//! JUnit, Markdown and annotations, with text that tries to be markup.

use serde_json::json;

use crate::project::{BAD, GOOD, Project, Run};

pub const MARKUP: &str = "</script><img src=x onerror=alert(1)> \0 \x1b \u{ffff} ]]> 🦀";

fn reported(flag: &str, file: &str) -> Project {
    let bad = json!({"name": format!("bad {MARKUP}"), "context": "Refunds take 30 days.", "answer": format!("Refunds take 60 days. {MARKUP}")});
    let project = Project::new().with("cases/bad.jsonl", bad.to_string()).with("cases/good.yaml", GOOD);
    project.call(&["run", "cases", flag, file]).exits(1);
    project
}

#[test]
fn junit_is_well_formed() {
    let xml = reported("--junit", "out.xml").read("out.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let named = |name: &'static str| document.descendants().filter(move |node| node.has_tag_name(name));
    assert_eq!((named("testcase").count(), named("failure").count()), (2, 1));
    assert!(named("testcase").any(|case| case.attribute("name").unwrap().contains("]]> 🦀")));
}

#[test]
fn markdown_keeps_markup_inside_code_spans() {
    let markdown = reported("--markdown", "out.md").read("out.md");
    assert!(
        markdown.contains("- ` cases/bad.jsonl::bad </script><img") && markdown.contains("🦀 `, line 1"),
        "{markdown}"
    );
    assert!(!markdown.contains('\x1b'));
}

#[test]
fn annotations_name_the_line() {
    let project = Project::new().with("c.yaml", format!("{GOOD}---\n{BAD}"));
    Run::of(project.groundcheck().args(["run", "c.yaml"]).env("GITHUB_ACTIONS", "true"))
        .says("::error file=c.yaml,line=4,");
    project.call(&["run", "c.yaml"]).never_says("::error");
}

#[test]
fn junit_says_what_went_wrong_and_nothing_of_what_held() {
    let failing = format!("{BAD}expect: {{grounded: true, contains: Refunds, all_of: [{{contains: voucher}}]}}\n");
    let project = Project::new().with("c.yaml", format!("{failing}---\nxfail: soon\n{GOOD}"));
    project.call(&["run", "c.yaml", "--junit", "out.xml"]).exits(1);
    let xml = project.read("out.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let failures: Vec<&str> =
        document.descendants().filter(|node| node.has_tag_name("failure")).filter_map(|node| node.text()).collect();
    assert!(
        failures[0]
            .starts_with("grounded: 1 of 1 claims is contradicted\n\"60 days\": the context says 30 days\nall_of:"),
        "{xml}"
    );
    assert!(failures[1].starts_with("passed unexpectedly: soon"), "{xml}");
}

#[test]
fn a_report_names_the_target_that_was_chosen() {
    let targets = "targets: {old: {command: [old-bot]}, new: {command: [new-bot]}}";
    let project = Project::new().with("groundcheck.yaml", targets).with("c.yaml", GOOD);
    assert_eq!(project.run(&["c.yaml", "--target", "new"]).exits(0).report["target"], "new");
}
