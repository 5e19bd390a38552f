//! A suite with a known failure, which stays green until something gets worse.
//!
//! ```sh
//! cargo run --example regression_gate             # passes: the baseline knows of `parking`
//! WORSE=1 cargo run --example regression_gate     # fails: `breakfast` is newly wrong
//! ```
//!
//! To accept a change, set `GROUNDCHECK_SAVE_BASELINE` to the baseline's path for one run.

use groundcheck::Suite;

fn receptionist(question: &str) -> &'static str {
    match question {
        _ if question.contains("parking") => "Parking costs 8 euros a night.",
        _ if std::env::var_os("WORSE").is_some() => "Breakfast is served until 11:00.",
        _ => "Breakfast is served until 10:00.",
    }
}

fn main() -> std::process::ExitCode {
    Suite::new("examples/regression_gate/cases.yaml")
        .target(|request| Ok(receptionist(&request.query)))
        .baseline("examples/regression_gate/baseline.json")
        .run()
}
