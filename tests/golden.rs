//! Runs the tutorial suite in `cases/`.

fn main() -> std::process::ExitCode {
    groundcheck::Suite::new("cases").run()
}
