//! A generated crate that depends on groundcheck, built and tested by the real cargo.

use std::{
    process::Command,
    sync::{Mutex, MutexGuard},
};

use crate::project::{BAD, GOOD, Project, Run};

const MACROS: &str = r#"
#[test]
fn holds() {
    groundcheck::assert_grounded!("It takes 30 days.", "It takes 30 days.");
    groundcheck::assert_preserved!("It takes 30 days.", "It takes thirty days.");
    groundcheck::assert_refuses!("I don't know.");
}

#[test]
fn breaks() {
    groundcheck::assert_grounded!("It takes 60 days.", "It takes 30 days.");
}
"#;

const GOLDEN: &str = r#"
use groundcheck::{Check, CheckResult, Result, Sample, Suite};

struct Brief(usize);

impl Check for Brief {
    fn name(&self) -> &str {
        "brief"
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        assert!(self.0 > 0, "no room");
        Ok(if sample.answer()?.len() <= self.0 { CheckResult::pass("brief", "short") } else { CheckResult::fail("brief", "too long") })
    }
}

fn main() -> std::process::ExitCode {
    Suite::new("cases").check(Brief(5)).check_with("at_most", |options| Ok(Brief(options.count("bytes")?.unwrap_or(5)))).run()
}
"#;

/// The crates share our build folder, so that little is compiled again, and take turns in it.
static TURN: Mutex<()> = Mutex::new(());

pub struct Downstream {
    pub project: Project,
    _turn: MutexGuard<'static, ()>,
}

impl Downstream {
    /// `dependency` is the name under which the crate knows groundcheck.
    pub fn bare(package: &str, dependency: &str, targets: &str) -> Self {
        let root = env!("CARGO_MANIFEST_DIR");
        let manifest = format!(
            "[package]\nname = '{package}'\nedition = '2021'\n[workspace]\n[profile.dev]\ndebug = false\n\
             [dev-dependencies]\n{dependency} = {{ package = 'groundcheck', path = '{root}' }}\n{targets}"
        );
        let project = Project::new()
            .with("Cargo.toml", manifest)
            .with("src/lib.rs", "")
            .with("Cargo.lock", include_str!("../../Cargo.lock"));
        Self { project, _turn: TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner()) }
    }

    pub fn new(package: &str, dependency: &str) -> Self {
        let downstream = Self::bare(package, dependency, "[[test]]\nname = 'golden-cases'\nharness = false\n");
        downstream.project.write("tests/macros.rs", MACROS.replace("groundcheck", dependency));
        downstream.project.write("tests/golden-cases.rs", GOLDEN.replace("groundcheck", dependency));
        downstream.project.write(
            "cases/a.yaml",
            format!("name: good\ntags: [x]\n{GOOD}---\nname: bad one\n{BAD}---\nname: later\nskip: not yet\n{BAD}"),
        );
        downstream
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = self.project.command(env!("CARGO"));
        command
            .args(arguments)
            .env("CARGO_TARGET_DIR", std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
            .env("CARGO_NET_OFFLINE", "true");
        command
    }

    pub fn golden(&self, arguments: &[&str]) -> Command {
        self.cargo(&[&["test", "--test", "golden-cases", "--"], arguments].concat())
    }
}

fn passes_and_fails_as_it_should(downstream: &Downstream) {
    let macros = Run::of(&mut downstream.cargo(&["test", "--test", "macros"])).exits(101);
    macros.says("test holds ... ok").says("panicked at tests/macros.rs:11:5").says("the context says 30 days");
    let run = Run::of(&mut downstream.golden(&[]))
        .exits(101)
        .says("1 passed; 1 failed; 1 ignored")
        .says("--> cases/a.yaml:8:9");
    let run = run.says("the context says 30 days").says("failures by check: grounded 1 cases/a.yaml::bad one");
    let rerun = shlex::split(run.stdout.lines().find_map(|line| line.split_once("rerun: cargo ")).unwrap().1).unwrap();
    Run::of(&mut downstream.cargo(&rerun.iter().map(String::as_str).collect::<Vec<_>>()))
        .exits(101)
        .says("0 passed; 1 failed; 0 ignored; 0 measured; 2 filtered out");
    Run::of(&mut downstream.golden(&["--exact", "cases/a.yaml::good"])).exits(0).says("1 passed");
}

#[test]
fn under_its_own_name() {
    passes_and_fails_as_it_should(&Downstream::new("plain", "groundcheck"));
}

#[test]
fn renamed() {
    passes_and_fails_as_it_should(&Downstream::new("renamed", "gc"));
}

#[test]
fn in_a_workspace_the_commands_name_the_member() {
    let downstream = Downstream::bare("member", "groundcheck", "[[test]]\nname = 'golden'\nharness = false\n");
    let project = &downstream.project;
    let shared = "[profile.dev]\ndebug = false\n";
    project.write("bot/Cargo.toml", project.read("Cargo.toml").replace("[workspace]\n", "").replace(shared, ""));
    project.write("Cargo.toml", format!("[workspace]\nmembers = ['bot']\nresolver = '2'\n{shared}"));
    project.write("bot/src/lib.rs", "");
    project.write(
        "bot/tests/golden.rs",
        r#"fn main() -> std::process::ExitCode { groundcheck::Suite::new("c.yaml").run() }"#,
    );
    project.write("bot/c.yaml", BAD);
    Run::of(&mut downstream.cargo(&["test", "--test", "golden"]))
        .exits(101)
        .says("rerun: cargo test -p member --test golden -- --exact c.yaml::case-1")
        .says("cargo test -p member --test golden -- --review --exact c.yaml::case-1");
}

#[test]
fn arguments_and_variables() {
    let downstream = Downstream::new("arguments", "groundcheck");
    let golden = |arguments: &[&str]| Run::of(&mut downstream.golden(arguments));
    assert_eq!(golden(&["--list", "--ignored", "-q", "--format", "terse"]).stdout, "cases/a.yaml::later: test\n");
    golden(&["good", "later", "--no-capture", "--test-threads=0"]).exits(0).says("1 passed; 0 failed; 1 ignored");
    golden(&["--skip", "bad"]).exits(0);
    golden(&["--ignored"]).exits(101).says("0 passed; 1 failed");
    golden(&["--color", "always"]).says("\x1b[31;1mgrounded");
    let with = |name: &str, value: &str| Run::of(downstream.golden(&["--test-threads", "1"]).env(name, value));
    with("GROUNDCHECK_TAG", "x").exits(0).says("1 passed");
    with("GROUNDCHECK_TAG", "y").exits(101).says("no cases match the tag `y`");
    with("GROUNDCHECK_TAGS", "x").exits(101).says("did you mean `GROUNDCHECK_TAG`?");
    with("GROUNDCHECK_JSON", "report.json").exits(101);
    assert!(downstream.project.read("report.json").contains(r#""passed":1,"failed":1,"errored":0,"skipped":1"#));
    downstream.project.write("cases/b.yaml", GOOD);
    with("GROUNDCHECK_FAIL_FAST", "1").exits(101).says("1 passed; 1 failed; 2 ignored");
}

#[test]
fn custom_checks_and_bad_input() {
    let downstream = Downstream::new("custom", "groundcheck");
    let run = |yaml: &str, arguments: &[&str]| {
        downstream.project.write("cases/a.yaml", yaml);
        Run::of(&mut downstream.golden(arguments))
    };
    run("{answer: Too long., expect: {brief: false, at_most: {bytes: 20}}}", &[]).exits(0).says("1 passed");
    run("{answer: Too long., expect: {brief: true}}", &[]).exits(101).says("brief: too long");
    run("{answer: a, expect: {at_most: {byte: 20}}}", &[]).exits(101).says("did you mean `bytes`?");
    run("{answer: a, xfail: known, expect: {at_most: {bytes: 0}}}", &[]).exits(101).says("the check panicked: no room");
    run("answer: [", &["--exact", "cases/a.yaml::good"]).exits(101).says("invalid YAML");
    std::fs::remove_file(downstream.project.path("cases/a.yaml")).unwrap();
    Run::of(&mut downstream.golden(&[])).exits(101).says("no cases found in cases");
}

#[test]
fn a_users_check_wins_over_an_added_one_and_reads_the_conversation() {
    let golden = r#"
        use groundcheck::{Check, CheckResult, Result, Sample, Suite};
        struct Own;
        impl Check for Own {
            fn name(&self) -> &str { "json" }
            fn check(&self, sample: &Sample) -> Result<CheckResult> {
                let (said, tool) = (&sample.history()[0].content, sample.tool_calls()?[0].name());
                Ok(CheckResult::fail("json", format!("{said} {tool} {:?} {:?}", sample.meta("/team/0"), sample.var("user"))))
            }
        }
        fn main() -> std::process::ExitCode { Suite::new("cases").check(Own).run() }"#;
    let downstream = Downstream::new("shadowing", "groundcheck");
    downstream.project.write("tests/golden-cases.rs", golden);
    downstream.project.write(
        "cases/a.yaml",
        "{history: [{role: user, content: Hi}], tool_calls: [{name: get}], meta: {team: [web]}, vars: {user: 7}, expect: {json: true}}",
    );
    Run::of(&mut downstream.golden(&[])).exits(101).says(r#"json: Hi get Some("web") Some("7")"#);
}

#[test]
fn the_scaffold_runs_before_the_manifest_is_edited() {
    let downstream = Downstream::bare("scaffold", "groundcheck", "");
    downstream.project.call(&["init"]).exits(0).says("harness = false");
    Run::of(&mut downstream.cargo(&["test", "--test", "golden"]))
        .exits(0)
        .says("test cases ... ok")
        .never_says("warning");
    downstream.project.write("cases/bad.yaml", BAD);
    Run::of(&mut downstream.cargo(&["test", "--test", "golden"])).exits(101).says("the context says 30 days");
    downstream
        .project
        .write("Cargo.toml", downstream.project.read("Cargo.toml") + "[[test]]\nname = 'golden'\nharness = false\n");
    Run::of(&mut downstream.cargo(&["test", "--test", "golden"])).exits(101).says("3 passed; 1 failed");
}

#[test]
#[ignore = "needs cargo-nextest"]
fn nextest_records_from_many_processes_and_replays() {
    let downstream = Downstream::bare("recording", "groundcheck", "[[test]]\nname = 'golden'\nharness = false\n");
    // No two processes give the same answer, so a replay holds only if they all used the one that was kept.
    let target = r#"|_| if std::env::var_os("GONE").is_some() { Err("gone".into()) } else { Ok(format!("Locker {} is open.", std::process::id())) }"#;
    downstream.project.write(
        "tests/golden.rs",
        format!("fn main() -> std::process::ExitCode {{ groundcheck::Suite::new(\"cases\").target({target}).run() }}"),
    );
    downstream.project.write("cases/a.yaml", "{query: Which locker is open, context: Lockers are open., expect: {refuses: false}, perturb: [style_only_rewrite, style_only_rewrite]}\n---\n{context: It is red., answer: It is red., perturb: all}\n---\n{turns: [{query: Which locker is open}, {query: Are you sure, expect: {refuses: false}}]}");
    let nextest = |variables: &[&str]| {
        Run::of(
            downstream
                .cargo(&["nextest", "run", "-j4", "--no-fail-fast"])
                .envs(variables.iter().map(|name| (name, "1"))),
        )
    };
    nextest(&["GROUNDCHECK_RECORD"]).exits(0).says("12 passed, 1 skipped");
    assert_eq!(std::fs::read_dir(downstream.project.path("recordings")).unwrap().count(), 3);
    nextest(&["GROUNDCHECK_REPLAY", "GONE"]).exits(0).says("12 passed");
    nextest(&["GONE"]).exits(100).says("the target failed: gone");
}

#[test]
#[ignore = "needs cargo-nextest"]
fn under_nextest() {
    let downstream = Downstream::new("next", "gc");
    let nextest = |arguments: &[&str]| {
        Run::of(&mut downstream.cargo(&[&["nextest", "run", "--no-fail-fast"], arguments].concat()))
    };
    nextest(&[])
        .exits(100)
        .says("4 tests run: 2 passed, 2 failed, 1 skipped")
        .says("--> cases/a.yaml:8:9")
        .says("--> tests/macros.rs:11:5");
    nextest(&["--", "--exact", "cases/a.yaml::good"]).exits(0).says("1 test run: 1 passed");
}

#[test]
#[ignore = "needs cargo-nextest"]
fn nextest_builds_only_the_case_that_it_runs() {
    let golden = r#"fn main() -> std::process::ExitCode {
        let counted = |_: &groundcheck::Options| { eprintln!("built"); Ok(groundcheck::Grounded::new()) };
        groundcheck::Suite::new("cases").check_with("counted", counted).run()
    }"#;
    let downstream = Downstream::bare("focused", "groundcheck", "[[test]]\nname = 'golden'\nharness = false\n");
    let case = |answer: &str| {
        format!(r#"{{"context": "It is 3 m.", "answer": "It is {answer} m.", "expect": {{"counted": true}}}}"#)
    };
    let (good, bad) = (case("3"), case("4"));
    downstream.project.write("tests/golden.rs", golden);
    downstream.project.write(
        "cases/a.yaml",
        format!("cases:\n  - {good}\n  # note\n  - {good}\n\n  - {bad}\n  - name: \"odd\\x21\"\n    <<: {good}\n"),
    );
    downstream.project.write("cases/b.jsonl", format!("{good}\n\n{bad}\n{good}\n"));
    let nextest = |arguments: &[&str]| {
        Run::of(&mut downstream.cargo(&[&["nextest", "run", "--no-fail-fast"], arguments].concat()))
    };
    let run =
        nextest(&[]).says("7 tests run: 5 passed, 2 failed").says("--> cases/a.yaml:6:").says("--> cases/b.jsonl:3:");
    assert_eq!(run.output.lines().filter(|line| line.trim() == "built").count(), 2, "{}", run.output);
}
