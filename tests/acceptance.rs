//! Runs the verdicts that the checks must get right.

fn main() -> std::process::ExitCode {
    groundcheck::Suite::new("tests/acceptance").run()
}
