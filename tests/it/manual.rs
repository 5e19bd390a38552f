//! Keeps the pages on the checks in step with the code.

use serde_json::Value;

use crate::project::{Project, run_yaml};

const PAGES: &str = concat!(
    include_str!("../../docs/checks.md"),
    include_str!("../../docs/checks-retrieval.md"),
    include_str!("../../docs/checks-text.md")
);

#[test]
fn every_check_has_a_section_with_exactly_its_options() {
    let schema: Value = Project::new().call(&["schema"]).stdout.parse().unwrap();
    let checks = schema["definitions"]["expect"]["properties"].as_object().unwrap();
    for (name, check) in
        checks.iter().filter(|(name, _)| !["not", "all_of", "any_of", "weighted"].contains(&name.as_str()))
    {
        let section = PAGES
            .split("\n## ")
            .find(|section| section.starts_with(&format!("`{name}`\n")))
            .unwrap_or_else(|| panic!("no section for {name}"));
        let table = section
            .lines()
            .skip_while(|line| !line.starts_with("| Option"))
            .skip(2)
            .take_while(|line| line.starts_with('|'));
        let mut documented: Vec<&str> = table.map(|row| row.split('`').nth(1).unwrap()).collect();
        documented.sort_unstable();
        let options = check["anyOf"][1]["properties"].as_object().unwrap();
        let is_only_a_bare_value = check["anyOf"][0]["anyOf"][0]["type"] != "boolean" && options.len() == 1;
        let mut options: Vec<_> = options.keys().filter(|_| !is_only_a_bare_value).collect();
        options.sort_unstable();
        assert_eq!(documented, options, "{name}");
        assert!(section.contains(&format!("\n  {name}:")), "no example for {name}");
    }
}

#[test]
fn every_example_passes() {
    let examples: Vec<&str> = PAGES.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let needs_more = |example: &&str| example.contains("  semantic:") || example.contains("  rubric:");
    let examples: Vec<&str> = examples.into_iter().filter(|example| !needs_more(example)).collect();
    assert!(run_yaml(&examples.join("---\n")).exits(0).cases().len() > 18);
}
