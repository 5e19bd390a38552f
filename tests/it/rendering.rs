//! What failures look like.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::project::{Project, Run};

fn render(yaml: &str, columns: usize) -> String {
    let project = Project::new().with("cases/billing.yaml", yaml);
    Run::of(project.groundcheck().args(["run", "cases"]).env("COLUMNS", columns.to_string())).exits(1).stdout
}

const REFUND: &str = "name: refund-window
context:
  - {id: refunds, text: Refunds are issued within 30 days of purchase.}
  - Fees are never refunded.
answer: Refunds are issued within 60 days. Fees are never refunded.
";

#[test]
fn a_contradiction() {
    insta::assert_snapshot!(render(REFUND, 100));
}

#[test]
fn a_narrow_terminal() {
    let output = render(REFUND, 32);
    let copyable = |line: &str| line.contains("billing.yaml");
    assert!(output.lines().all(|line| line.width() <= 32 || copyable(line)), "{output}");
    insta::assert_snapshot!(output);
}

#[test]
fn every_failed_check_of_a_case() {
    let yaml = "context: Tokens expire after 15 minutes.
original: Tokens expire after 15 minutes. Audit logs are kept for 90 days.
answer: Tokens expire after 50 minutes. Backups are stored in Dublin.
expect: {grounded: true, preserved: true, refuses: true}";
    insta::assert_snapshot!(render(yaml, 100));
}

#[test]
fn wide_characters() {
    insta::assert_snapshot!(render(
        "context: 返金は購入後30日以内に受け付けます。\nanswer: 🙂 返金は購入後60日以内に受け付けます。",
        100
    ));
}

#[test]
fn a_long_answer_shows_only_what_is_wrong() {
    let sentences: Vec<String> =
        (1..=200).map(|n| format!("Locker {n} is checked by the porter every single evening.")).collect();
    let mut answer = sentences.clone();
    answer[60] = "Locker 61 is not checked by the porter every single evening.".to_owned();
    answer[150] = "Guests receive complimentary champagne and fresh oysters.".to_owned();
    insta::assert_snapshot!(render(
        &json!({"context": sentences.join(" "), "answer": answer.join(" ")}).to_string(),
        100
    ));
}

#[test]
fn control_characters_stay_text() {
    let output =
        render(r#"{name: "a\nb\e[2J", context: It takes 30 days., answer: "\e]0;x\u202e It takes 60 days."}"#, 100);
    assert!(!output.contains(['\x1b', '\u{202e}']));
    insta::assert_snapshot!(output);
}

#[test]
fn the_readme_shows_a_real_failure() {
    let tutorial =
        include_str!("../../cases/01-billing.yaml").replacen("within 30 days. Fees", "within 60 days. Fees", 1);
    let project = Project::new()
        .with("cases/01-billing.yaml", tutorial)
        .with("cases/docs/plans.md", include_str!("../../cases/docs/plans.md"));
    let output = project.call(&["run", "cases"]).exits(1).stdout;
    let failure: Vec<&str> = output.lines().skip(1).take_while(|line| !line.contains("rerun")).collect();
    assert!(failure.iter().any(|line| line.contains("the context says 30 days")), "{output}");
    assert!(include_str!("../../README.md").contains(&failure.join("\n")), "{output}");
}
