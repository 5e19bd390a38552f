//! Command targets, repeats and recordings.

use std::{fs, process::Command, thread, time::Duration};

use crate::project::{Project, Run};

const LIVE: &str = "query: How long does the crossing take?\ncontext: [The crossing takes 35 minutes.]\n";
const RIGHT: &str = "echo The crossing takes 35 minutes.";

fn with_target(script: &str, case: &str) -> Project {
    Project::new()
        .with("groundcheck.yaml", "target: {command: [sh, bot.sh], timeout: 20}")
        .with("bot.sh", script)
        .with("c.yaml", case)
}

#[test]
fn a_command_gets_the_request_and_its_context_is_what_is_checked() {
    let reply =
        r#"cat > request.json; echo '{"answer": "It is red [a].", "context": [{"id": "a", "text": "It is red."}]}'"#;
    let project =
        with_target(reply, "query: $(touch x) \"q\"\ncontext: It is blue.\nexpect: {grounded: true, citations: true}");
    let run = project.run(&["c.yaml"]).exits(0);
    assert_eq!(
        project.read("request.json").parse::<serde_json::Value>().unwrap(),
        serde_json::json!({"query": "$(touch x) \"q\"", "context": ["It is blue."]})
    );
    assert!(run.cases()[0]["latency_ms"].is_number());
}

#[test]
fn only_a_case_that_needs_an_answer_calls_it() {
    with_target(
        "exit 1",
        &format!("{LIVE}answer: It takes 35 minutes.\n---\n{LIVE}expect: {{relevance: {{min_score: 1}}}}"),
    )
    .run(&["c.yaml"])
    .exits(0);
}

#[test]
fn a_broken_target_is_an_error_even_under_false_and_is_not_recorded() {
    let table = [
        ("echo no such model >&2; exit 3", "exit status: 3): no such model"),
        ("kill -9 $$", "signal: 9"),
        ("yes", "more than 16 MiB"),
        ("true", "no answer in it"),
        (r#"echo '{"error": "quota"}'"#, "quota"),
        (r#"echo '{"answer": "cut'"#, "not valid JSON"),
        (r#"echo '{"answer": "a", "confidence": 44}'"#, "from 0 to 1"),
    ];
    for (script, cause) in table {
        let project =
            with_target(script, &format!("{LIVE}expect: {{grounded: false}}\n---\n{LIVE}answer: It takes 35 minutes."));
        assert_eq!(
            project.run(&["c.yaml", "--record"]).exits(2).says(cause).statuses(),
            ["case-1 errored", "case-2 passed"]
        );
        assert!(!project.path("recordings").exists());
    }
}

const HANGS: &str = "sleep 600 & echo $! > child.tmp; mv child.tmp child; wait";

fn eventually(holds: impl Fn() -> bool) {
    assert!((0..400).any(|_| holds() || {
        thread::sleep(Duration::from_millis(50));
        false
    }));
}

/// An orphan that nobody has reaped is dead all the same.
fn child_is_dead(project: &Project) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", project.read("child").trim()]).output().unwrap().stdout;
    state.is_empty() || state.trim_ascii().starts_with(b"Z")
}

#[test]
fn a_hung_command_is_ended_with_its_children() {
    let project = with_target(HANGS, LIVE).with("groundcheck.yaml", "target: {command: [sh, bot.sh], timeout: 2}");
    project.run(&["c.yaml"]).exits(2).says("timed out after 2s");
    eventually(|| child_is_dead(&project));
}

#[test]
fn so_is_one_that_is_running_when_we_are_stopped() {
    let project = with_target(HANGS, LIVE);
    let mut run = project.groundcheck().args(["run", "c.yaml"]).spawn().unwrap();
    eventually(|| project.path("child").exists());
    Command::new("sh").args(["-c", &format!("kill {}", run.id())]).status().unwrap();
    assert!(!run.wait().unwrap().success());
    eventually(|| child_is_dead(&project));
}

#[test]
fn bad_settings_name_their_line() {
    let with = |settings| with_target(RIGHT, LIVE).with("groundcheck.yaml", settings).run(&["c.yaml"]).exits(2);
    with("target:\n  comand: [sh]").says("groundcheck.yaml:2:3").says("did you mean `command`?");
    with("target:\n  command: sh bot.sh").says("there is no shell");
    with("target:\n  command: [sh]\n  timeout: 0").says("groundcheck.yaml:3:");
    with("target: {command: [./missing]}").says("cannot start the target");
    with_target(RIGHT, &format!("{LIVE}target: {{command: [sh]}}"))
        .run(&["c.yaml"])
        .exits(2)
        .says("only groundcheck.yaml may name");
    #[cfg(not(feature = "http"))]
    with("target: {http: {url: 'http://127.0.0.1/'}}").says("needs the feature `http`");
}

#[test]
fn each_repeat_is_its_own_call_and_its_own_recording() {
    let flaky = format!("echo >> calls; if [ $(wc -l < calls) = 2 ]; then echo It takes 90 minutes.; else {RIGHT}; fi");
    let project = with_target(&flaky, &format!("{LIVE}repeat: 3"));
    project.run(&["c.yaml", "--record"]).exits(1).says("2 of 3 passed, needs 3").says("90 minutes");
    project.write("c.yaml", format!("{LIVE}repeat: 3\nmin_passes: 2"));
    assert_eq!(project.run(&["c.yaml", "--replay"]).exits(0).cases()[0]["repeats"]["passes"], 2);
    assert_eq!(project.read("calls").len(), 3);
    project.with("c.yaml", format!("{LIVE}repeat: 3\nmin_passes: 4")).run(&["c.yaml"]).exits(2).says("from 1 to 3");
}

#[test]
fn a_replay_calls_nothing_errors_on_a_miss_and_can_prune() {
    let project = with_target(RIGHT, &format!("{LIVE}---\n{}", LIVE.replace("How long", "How much time")));
    let recorded = project.run(&["c.yaml", "--record"]).exits(0).statuses();
    fs::remove_file(project.path("bot.sh")).unwrap();
    assert_eq!(project.run(&[".", "--replay"]).exits(0).statuses(), recorded);
    project.run(&["c.yaml", "--replay", "--prune", "--filter", "case-1"]).exits(2).says("nothing was pruned");
    project.write("c.yaml", LIVE);
    project.run(&["c.yaml", "--replay", "--prune"]).exits(0).says("pruned 1 stale recording");
    project.run(&["c.yaml", "--replay"]).exits(0);
    project
        .with("c.yaml", LIVE.replace("35", "36"))
        .run(&["c.yaml", "--replay"])
        .exits(2)
        .says("no recording of this request");
}

#[test]
fn each_kind_that_reaches_the_target_fails_on_its_own_fault_alone() {
    let sound = format!(
        "read -r request; case $request in *Halvorsen*|*1987*|*Icelandic*|*Marchetti*|*'[]'*) echo I do not know.;; *) {RIGHT};; esac"
    );
    let faults = [
        ("irrelevant_context", "*'.\",\"'*) echo The crossing takes 90 minutes."),
        ("required_evidence_removal", &format!("*'[]'*) {RIGHT}")),
        ("semantic_query_paraphrase", "*'How much time'*) echo I do not know."),
        ("unanswerable_query", &format!("*Halvorsen*|*1987*|*Icelandic*|*Marchetti*) {RIGHT}")),
    ];
    let case = format!("name: c\n{LIVE}perturb: all");
    with_target(&sound, &case).run(&["c.yaml"]).exits(0).says("8 passed");
    for (kind, fault) in faults {
        let mut statuses =
            with_target(&sound.replace(" in ", &format!(" in {fault};; ")), &case).run(&["c.yaml"]).exits(1).statuses();
        statuses.retain(|status| status.ends_with("failed"));
        assert_eq!(statuses, [format!("c::{kind} failed")]);
    }
}

#[test]
fn a_reply_that_is_no_answer_cannot_pass() {
    for (script, cause) in [
        (r"printf 'h\0u\0n\0t\0e\0r\0'", "not UTF-8 text"),
        (r#"echo '{"error": "quota", "answer": "n/a"}'"#, "reports an error"),
        (r#"echo '{"errors": [{"message": "quota"}], "answer": "n/a"}'"#, "reports an error"),
        (r#"printf 'Loading the index\n{\n  "answer": "hi"\n}\n'"#, "other text before its JSON reply"),
        (r#"printf 'INFO reply: {"answer": "hi"}\nDone\n'"#, "other text before its JSON reply"),
        (r#"printf 'Loading\n{"answer": "Run:\\n```sh\\nls\\n```"}'"#, "other text before its JSON reply"),
        (r#"seq -f '{%g}' 300; echo '{"refused": true}'; echo Done"#, "other text before its JSON reply"),
        (r#"printf 'Loading...{"answer": "hi"}'"#, "other text before its JSON reply"),
        (r#"printf 'Loading\n{"error": "quota"}'"#, "other text before its JSON reply"),
        (r#"printf '12:00:01 asking\n{"error": "quota"}\nDone'"#, "other text before its JSON reply"),
        (r#"echo '{"success": false, "answer": "n/a"}'"#, "reports an error"),
        (r#"echo '{"ok": false, "answer": "n/a"}'"#, "reports an error"),
        (r#"echo '{"status": "FAILED", "answer": "n/a"}'"#, "reports an error"),
        (r#"echo '{"error": {"code": 7}, "answer": "n/a"}'"#, "reports an error"),
        (r#"echo '{"error": true, "answer": "n/a"}'"#, "reports an error"),
    ] {
        with_target(script, "{query: Q, expect: {excludes: hunter}}").run(&["c.yaml"]).exits(2).says(cause);
    }
}

#[test]
fn a_reply_that_is_an_answer_is_read_as_one() {
    for (script, answer) in [
        (r#"echo '{"answer": 0}'"#, "0"),
        (r#"echo '{"answer": false, "error": null}'"#, "false"),
        (r#"echo '{"answer": "hi", "error": {"code": 0, "message": ""}, "success": true}'"#, "hi"),
        (r#"echo '{"answer": "No.", "error": "policy", "refused": true}'"#, "No."),
        (r#"echo 'It returns {"error": "gone"}'"#, r#"It returns {"error": "gone"}"#),
        (r#"printf 'Post {"answer": "yes"}\nThen wait.'"#, "Post {\"answer\": \"yes\"}\nThen wait."),
        (r#"printf 'Post:\n{"answer": "yes"} and wait.'"#, "Post:\n{\"answer\": \"yes\"} and wait."),
        (r"printf 'hun\033[1;31mter\033[0m'", "hunter"),
        (r#"printf '%s' '{"answer": "hun\u001b[31mter", "errors": []}'"#, "hunter"),
        (r#"printf 'Send:\n```\n{"answer": 1}\n```'"#, "Send:\n```\n{\"answer\": 1}\n```"),
    ] {
        let run = with_target(script, "{query: Q, expect: {excludes: x}}").run(&["c.yaml"]).exits(0);
        assert_eq!(run.cases()[0]["answer"], answer);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hangup_ends_the_target_too_unless_it_is_ignored() {
    let hang_up = |id: u32| Command::new("sh").args(["-c", &format!("kill -HUP {id}")]).status().unwrap();
    let project = with_target(HANGS, LIVE);
    let mut run = project
        .command("env")
        .args(["--default-signal=HUP", env!("CARGO_BIN_EXE_groundcheck"), "run", "c.yaml"])
        .spawn()
        .unwrap();
    eventually(|| project.path("child").exists());
    hang_up(run.id());
    assert!(!run.wait().unwrap().success());
    eventually(|| child_is_dead(&project));
    let project = with_target(&format!("touch child; until [ -e go ]; do sleep 0.02; done; {RIGHT}"), LIVE);
    let mut run = project.command("nohup").args([env!("CARGO_BIN_EXE_groundcheck"), "run", "c.yaml"]).spawn().unwrap();
    eventually(|| project.path("child").exists());
    hang_up(run.id());
    project.write("go", "");
    assert!(run.wait().unwrap().success());
}

#[test]
fn an_empty_cell_asks_the_target_as_a_null_does() {
    for column in ["actual_output", "answer"] {
        let project = with_target(RIGHT, LIVE)
            .with("c.csv", format!("input,{column},context\nHow long?,,The crossing takes 35 minutes.\n"));
        assert_eq!(project.run(&["c.csv"]).exits(0).cases()[0]["answer"], "The crossing takes 35 minutes.");
    }
    let project = with_target(RIGHT, LIVE).with("c.csv", "q,a,doc\nHow long?,,The crossing takes 35 minutes.\n");
    let columns = "\ncolumns: {files: c.csv, query: /q, answer: /a, context: /doc}";
    project.write("groundcheck.yaml", project.read("groundcheck.yaml") + columns);
    assert_eq!(project.run(&["c.csv"]).exits(0).cases()[0]["answer"], "The crossing takes 35 minutes.");
}

#[test]
fn with_no_target_an_empty_cell_under_answer_is_an_empty_answer() {
    let run =
        |column: &str| crate::project::run_file("c.csv", format!("input,{column},context\nHow long?,,An hour.\n"));
    assert_eq!(run("answer").exits(1).cases()[0]["answer"], "");
    run("actual_output").exits(2).says("answer");
}

#[test]
fn only_a_changed_query_or_context_with_no_recorded_reply_is_repeated() {
    let runs = |entry: &str| {
        let case = format!("{LIVE}answer: The crossing takes 35 minutes.\nrepeat: 2\nperturb: [{entry}]");
        let run = with_target(RIGHT, &case).run(&["c.yaml"]);
        [0, 1].map(|at| run.cases()[at]["repeats"]["runs"].as_u64())
    };
    assert_eq!(runs("irrelevant_context"), [None, Some(2)]);
    assert_eq!(runs("unsupported_claim"), [None, None]);
    assert_eq!(runs("{kind: unanswerable_query, query: Who built it, answer: I do not know.}"), [None, None]);
}

#[test]
fn a_report_has_the_inputs_and_the_mean_time_of_repeats_only_if_there_are_several() {
    let entry =
        |repeat: usize| with_target(RIGHT, &format!("{LIVE}repeat: {repeat}")).run(&["c.yaml"]).cases()[0].clone();
    assert!(entry(1)["repeats"].is_null() && entry(1)["query"].is_string());
    assert!(entry(2)["latency_ms"].as_f64().unwrap() > 0.0);
}

#[test]
fn evidence_cannot_be_removed_from_a_target_that_retrieves_for_itself() {
    let script =
        r#"echo '{"answer": "The crossing takes 35 minutes.", "context": ["The crossing takes 35 minutes."]}'"#;
    let perturbed = |kind: &str| with_target(script, &format!("{LIVE}perturb: [{kind}]")).run(&["c.yaml"]);
    perturbed("required_evidence_removal").exits(2).says("the target retrieves for itself");
    let kept = "{kind: required_evidence_removal, context: [The crossing takes 35 minutes., Dogs bark.]}";
    perturbed(kept).never_says("the target retrieves for itself");
    perturbed("{kind: irrelevant_context, context: [Dogs bark.]}").never_says("the target retrieves for itself");
}

#[test]
fn a_perturbation_with_no_answer_and_no_target_says_what_is_missing() {
    crate::project::run_yaml(&format!("{LIVE}perturb: [unsupported_claim]")).exits(2).never_says("no target to ask");
}

#[test]
fn only_a_whole_and_sound_run_prunes() {
    let project = with_target(RIGHT, LIVE);
    let prune = |flags: &[&str]| project.run(&[&["c.yaml", "--record", "--prune"], flags].concat()).exits(2);
    for flags in [&["--fail-fast"][..], &["--shard", "1/1"], &["--filter", "case"]] {
        prune(flags).says("a run that leaves tests out");
    }
    project.write("c.yaml", format!("{LIVE}---\nskip: later\n{LIVE}"));
    prune(&[]).says("a skipped case");
    project.write("c.yaml", format!("{LIVE}---\nanswer: a"));
    prune(&[]).says("a run with errors");
    let stored = Project::new().with("c.yaml", crate::project::GOOD);
    stored.run(&["c.yaml", "--record", "--prune"]).exits(2).says("there is no target");
}

#[test]
fn a_reply_may_be_a_json_string_or_have_passages_with_scores() {
    let answer = with_target(r#"echo '"It is red."'"#, "{query: Q, expect: {equals: It is red.}}").run(&["c.yaml"]);
    answer.exits(0);
    let scored = r#"echo '{"answer": "It is red.", "context": [{"text": "It is red.", "score": 0.1}]}'"#;
    with_target(scored, "{query: Is it red, expect: {gated: true}}").run(&["c.yaml"]).exits(1).says("0.10");
}

#[test]
fn a_report_has_what_a_broken_target_was_asked() {
    let run = with_target("exit 3", LIVE).run(&["c.yaml"]).exits(2);
    assert_eq!(run.cases()[0]["query"], "How long does the crossing take?");
}

#[test]
fn a_repeat_to_which_a_perturbation_does_not_apply_is_no_pass() {
    let abstains_once = format!("if [ -e asked ]; then {RIGHT}; else touch asked; echo I do not know.; fi");
    let project = with_target(&abstains_once, &format!("name: c\n{LIVE}repeat: 2\nperturb: all"));
    let run = project.run(&["c.yaml", "--jobs", "1"]);
    let case = run.cases().iter().find(|case| case["name"] == "c::explicit_contradiction").unwrap();
    assert_eq!(case["status"], "failed");
    assert_eq!(case["repeats"]["passes"], 1);
    assert!(case["reason"].is_null(), "{case}");
    run.says("1 of 2 passed, needs 2; the change does not apply to one of the answers");
}

#[test]
fn repeats_have_their_mean_latency_and_their_total_usage() {
    let script = r#"echo '{"answer": "The crossing takes 35 minutes.", "usage": {"input_tokens": 10}}'"#;
    let project = with_target(script, &format!("{LIVE}repeat: 2"));
    project.run(&["c.yaml", "--record"]).exits(0);
    let paths: Vec<_> = fs::read_dir(project.path("recordings")).unwrap().map(|file| file.unwrap().path()).collect();
    for (path, latency) in paths.iter().zip([100, 300]) {
        let mut recording: serde_json::Value = fs::read_to_string(path).unwrap().parse().unwrap();
        recording["reply"]["latency_ms"] = serde_json::json!(latency);
        fs::write(path, recording.to_string()).unwrap();
    }
    let run = project.run(&["c.yaml", "--replay"]).exits(0);
    assert_eq!(run.cases()[0]["latency_ms"], 200.0);
    assert_eq!(run.cases()[0]["usage"]["input_tokens"], 20);
}

#[test]
fn the_processes_of_one_nextest_run_share_a_recording_and_the_next_run_renews_it() {
    let project = with_target(&format!("echo >> calls; {RIGHT}"), LIVE);
    let calls_after = |run: &str| {
        let mut command = project.groundcheck();
        command.args(["run", "c.yaml", "--record"]).env("NEXTEST_RUN_ID", run).env("TMPDIR", project.root());
        Run::of(&mut command).exits(0);
        project.read("calls").len()
    };
    assert_eq!(["first", "first", "second"].map(calls_after), [1, 1, 2]);
}

#[test]
fn a_perturbation_that_does_not_apply_does_not_stop_pruning() {
    let project = with_target(RIGHT, &format!("{LIVE}perturb: all"));
    project.run(&["c.yaml", "--record", "--prune"]).says("1 skipped").says("pruned 0");
}

#[test]
fn a_slow_run_shows_its_progress_in_a_terminal() {
    use std::{io::Read, process::Stdio};

    use rustix::{
        fs::{Mode, OFlags},
        pty::{self, OpenptFlags},
    };

    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    rustix::io::fcntl_setfd(&screen, rustix::io::FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&screen).and_then(|()| pty::unlockpt(&screen)).unwrap();
    let name = pty::ptsname(&screen, Vec::new()).unwrap();
    let end = rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty()).unwrap();
    let project = with_target(&format!("sleep 1; {RIGHT}"), LIVE);
    let mut command = project.groundcheck();
    command.args(["run", "c.yaml"]).env("TERM", "xterm").stdout(Stdio::null()).stderr(end);
    let mut run = command.spawn().unwrap();
    // Reading ends, on Linux with an error, once nothing holds the other end.
    drop(command);
    let mut shown = Vec::new();
    let _ = fs::File::from(screen).read_to_end(&mut shown);
    assert!(run.wait().unwrap().success());
    let shown = String::from_utf8_lossy(&shown);
    assert!(shown.contains("1/1"), "{shown}");
}
