//! A scratch folder in which to run the real binary.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

pub const GOOD: &str = "context: Refunds take 30 days.\nanswer: Refunds take 30 days.\n";
pub const BAD: &str = "context: Refunds take 30 days.\nanswer: Refunds take 60 days.\n";

pub struct Project(TempDir);

pub struct Run {
    pub code: i32,
    pub stdout: String,
    /// Both streams.
    pub output: String,
    pub report: Value,
}

impl Project {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.write(name, content);
        self
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A command in this folder, with none of the variables that change our output.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.root());
        for (name, _) in std::env::vars() {
            if ["GROUNDCHECK", "NEXTEST", "NO_COLOR", "COLUMNS", "GITHUB_", "RUST_BACKTRACE"]
                .iter()
                .any(|prefix| name.starts_with(prefix))
            {
                command.env_remove(name);
            }
        }
        command
    }

    pub fn groundcheck(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_groundcheck"))
    }

    pub fn call(&self, arguments: &[&str]) -> Run {
        Run::of(self.groundcheck().args(arguments))
    }

    /// `groundcheck run`, with the JSON report read back.
    pub fn run(&self, arguments: &[&str]) -> Run {
        let _ = fs::remove_file(self.path(".report.json"));
        let run = Run::of(self.groundcheck().args(["run", "--json", ".report.json"]).args(arguments));
        let report =
            fs::read(self.path(".report.json")).map_or(Value::Null, |json| serde_json::from_slice(&json).unwrap());
        Run { report, ..run }
    }
}

pub fn run_file(name: &str, content: impl AsRef<[u8]>) -> Run {
    Project::new().with(name, content).run(&[name])
}

pub fn run_yaml(content: &str) -> Run {
    run_file("c.yaml", content)
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let done = command.output().unwrap();
        let stdout = String::from_utf8_lossy(&done.stdout).into_owned();
        let output = format!("{stdout}{}", String::from_utf8_lossy(&done.stderr));
        Self { code: done.status.code().unwrap_or(-1), stdout, output, report: Value::Null }
    }

    pub fn cases(&self) -> &[Value] {
        self.report["cases"].as_array().unwrap_or_else(|| panic!("no report:\n{}", self.output))
    }

    /// `name status` for each test.
    pub fn statuses(&self) -> Vec<String> {
        self.cases()
            .iter()
            .map(|case| format!("{} {}", case["name"].as_str().unwrap(), case["status"].as_str().unwrap()))
            .collect()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}", self.output);
        self
    }

    /// Wrapping does not matter.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(unwrapped(&self.output).contains(&unwrapped(text)), "expected {text:?} in:\n{}", self.output);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!unwrapped(&self.output).contains(text), "did not expect {text:?} in:\n{}", self.output);
        self
    }
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
