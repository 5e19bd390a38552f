//! Input that would exhaust the machine, and a machine that fails under us.

use groundcheck::{Check, Grounded, Sample};
use serde_json::json;

use crate::project::{BAD, GOOD, Project, Run};

const MIB: usize = 1 << 20;

/// Runs `script` in a shell that has 1 GiB of memory, with the binary as `$0`.
fn shell(project: &Project, script: &str) -> Run {
    let capped = format!("ulimit -d {} 2>/dev/null; {script}", MIB);
    Run::of(project.command("sh").args(["-c", &capped, env!("CARGO_BIN_EXE_groundcheck")]))
}

fn capped(name: &str, content: impl AsRef<[u8]>) -> Run {
    shell(&Project::new().with(name, content), &format!("\"$0\" run {name}"))
}

fn files_in(project: &Project) -> Vec<String> {
    let mut names: Vec<_> = std::fs::read_dir(project.root())
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_text_of_more_than_16_mib() {
    let (long, limit) = ("a".repeat(16 * MIB + 1), "the limit for a text is 16 MiB");
    let rows = format!(
        "{{\"context\": \"a\", \"answer\": \"{long}\"}}\n{}",
        json!({"context": "It is red.", "answer": "It is red."})
    );
    capped("c.jsonl", rows).exits(2).says(limit).says("c.jsonl:1:").says("1 passed");
    Project::new()
        .with("p.txt", &long)
        .with("c.yaml", "{context: {file: p.txt}, answer: a}")
        .run(&["c.yaml"])
        .exits(2)
        .says(limit);
    for sample in [Sample::new(&long).with_context("a"), Sample::new("a").with_context(&long)] {
        assert!(Grounded::new().check(&sample).unwrap_err().message().contains(limit));
    }
}

#[test]
fn a_file_of_more_than_256_mib() {
    let project = Project::new();
    std::fs::File::create(project.path("c.yaml")).unwrap().set_len(2048 * MIB as u64).unwrap();
    shell(&project, "\"$0\" run c.yaml").exits(2).says("c.yaml is larger than 256 MiB");
}

#[test]
fn nesting() {
    let nested = |depth: usize| {
        format!(
            "{{\"context\": \"It is red.\", \"answer\": \"It is red.\", \"meta\": {}{}}}",
            "[".repeat(depth),
            "]".repeat(depth)
        )
    };
    for name in ["c.yaml", "c.json", "c.jsonl"] {
        capped(name, nested(120)).exits(0);
        capped(name, nested(130)).exits(2).says("nested more than 128 deep");
        capped(name, nested(40_000)).exits(2).says("nested more than 128 deep");
    }
}

#[test]
fn brackets_in_text_are_not_nesting() {
    capped("c.yaml", format!("answer: It is red.\ncontext: |\n  It is red.\n{}", "  in [0, 1)\n".repeat(2100)))
        .exits(0);
    capped("c.yaml", format!("meta: {}", "[\"]\",".repeat(40_000))).exits(2).says("nested more than 128 deep");
}

#[test]
fn a_report_on_standard_output_is_appended() {
    let project = Project::new().with("c.yaml", GOOD).with("log", "before\n");
    shell(&project, "\"$0\" run c.yaml --json /dev/stdout >>log").exits(0);
    assert!(project.read("log").starts_with("before\n{") && project.read("log").contains("result: ok"));
}

#[test]
fn aliases_params_and_defaults_have_a_budget() {
    let long = "x".repeat(MIB);
    capped("c.yaml", format!("meta:\n  a: &a {long}\n  b: [{}]\n", "*a, ".repeat(15_000)))
        .exits(2)
        .says("aliases make this file too large");
    let rows = vec![json!({"n": 1}); 2000];
    for case in [json!({"query": long, "answer": "{{n}}"}), json!({"answer": format!("{long}{{{{n}}}}")})] {
        let file = json!({"defaults": {"context": "a", "params": rows}, "cases": [case]});
        capped("c.json", file.to_string()).exits(2).says("grow this file by more than 128 MiB");
    }
    let file = json!({"defaults": {"meta": {"context": long}, "context": "a", "skip": true}, "cases": vec![json!({"answer": "a"}); 2000]});
    capped("c.json", file.to_string()).exits(2).says("grow this file by more than 128 MiB");
}

#[test]
fn a_context_of_2_mb_just_works() {
    let context: String =
        (0..42_000).map(|n| format!("Crate C{n} was checked and holds {} bolts or so. ", n % 97 + 3)).collect();
    assert!(context.len() > 2_000_000);
    let case = |count| json!({"answer": format!("Crate C41999 holds {count} bolts.")});
    let file = json!({"defaults": {"context": context}, "cases": [case(41_999 % 97 + 3), case(500)]});
    capped("c.json", file.to_string()).exits(1).says("1 passed, 1 failed").says("FAIL c.json::case-2");
}

#[test]
fn a_passage_file_must_be_in_the_project_or_allowed() {
    let outer = Project::new().with("secret.txt", "The code is 4471.").with("app/docs/a.txt", "The code is 4471.");
    let run = |file: &str| {
        outer.write("app/cases/c.yaml", format!("{{context: {{file: '{file}'}}, answer: The code is 1234.}}"));
        Run::of(outer.groundcheck().current_dir(outer.path("app")).args(["run", "cases"]))
    };
    run("../docs/a.txt").exits(1);
    outer.write("app/.env", "The code is 4471.");
    run("../.env").exits(2).says("is hidden");
    run("../docs").exits(2).says("not a file");
    let mut escapes = vec!["../../secret.txt".to_owned(), outer.path("secret.txt").display().to_string()];
    escapes.extend(
        std::os::unix::fs::symlink("../../secret.txt", outer.path("app/cases/link.txt"))
            .map(|()| "link.txt".to_owned()),
    );
    escapes.iter().for_each(|file| drop(run(file).exits(2).says("outside the project").never_says("says 4471")));
    outer.write("app/groundcheck.yaml", "passage_folders: [..]");
    escapes.iter().for_each(|file| drop(run(file).exits(1).says("says 4471")));
}

#[test]
fn a_link_to_itself() {
    let project = Project::new().with("c/a.yaml", GOOD);
    std::os::unix::fs::symlink("b.yaml", project.path("c/b.yaml")).unwrap();
    project.run(&["c"]).exits(2).says("cannot read c/b.yaml").says("1 passed");
}

#[test]
fn a_closed_pipe_keeps_the_exit_code_and_the_report() {
    let project = Project::new().with("c.yaml", vec![BAD; 500].join("---\n"));
    let run = shell(&project, "{ \"$0\" run c.yaml --json r.json; echo exit $? >&2; } | true");
    assert_eq!(run.output, "exit 1\n");
    assert!(project.read("r.json").parse::<serde_json::Value>().is_ok());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_old_report() {
    let project = Project::new().with("c.yaml", vec![BAD; 50].join("---\n")).with("r.json", "old");
    shell(&project, "ulimit -f 4; \"$0\" run c.yaml --json r.json").exits(2).says("cannot write r.json");
    assert_eq!(
        (project.read("r.json"), files_in(&project)),
        ("old".to_owned(), vec!["c.yaml".to_owned(), "r.json".to_owned()])
    );
    shell(&project, "\"$0\" run c.yaml --json /dev/full").exits(2).says("No space left");
    shell(&project, "\"$0\" run c.yaml >/dev/full").exits(2).says("cannot write the output");
}

#[test]
fn ctrl_c_during_a_write_leaves_no_draft() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    let file = json!({"defaults": {"answer": "a", "skip": true, "context": "a", "meta": "\"".repeat(50_000)}, "cases": vec![json!({}); 1000]});
    let project = Project::new().with("c.json", file.to_string()).with("r.json", "old");
    let mut child = project.groundcheck().args(["run", "c.json", "--json", "r.json"]).spawn().unwrap();
    while files_in(&project).len() == 2 {
        assert!(child.try_wait().unwrap().is_none(), "it ended before a draft was seen");
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!(files_in(&project), ["c.json", "r.json"]);
    assert!(project.read("r.json") == "old" || project.read("r.json").parse::<serde_json::Value>().is_ok());
}

#[test]
fn reports_may_share_standard_output_or_a_device_under_any_name() {
    let project = Project::new().with("c.yaml", GOOD);
    shell(&project, "\"$0\" run c.yaml --json /dev/stdout --junit /dev/stdout >log").exits(0);
    assert!(project.read("log").contains("\"summary\"") && project.read("log").contains("<testsuites"));
    std::os::unix::fs::symlink("/dev/null", project.path("discarded")).unwrap();
    project.call(&["run", "c.yaml", "--json", "discarded", "--junit", "discarded"]).exits(0);
}
