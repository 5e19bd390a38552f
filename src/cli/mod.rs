//! The `groundcheck` binary.

mod benchmark;
mod calibrate;
mod compare;
mod fetch;
mod init;
mod merge;
mod review;
mod run;
mod signals;
mod validate;
mod vocabulary;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::{
    case,
    config::{self, Color},
    report::{self, Page, Style},
    types::{Error, Result},
};

/// Test LLM and RAG answers, offline.
#[derive(Parser)]
#[command(
    name = "groundcheck",
    version,
    after_help = "Exit codes: 0 if all held, 1 if a check failed, 2 if something could not be checked."
)]
enum Command {
    /// Run the cases in folders, files or globs
    Run(run::Arguments),
    /// Accept or reject each claim that the checks flag
    Review(review::Arguments),
    /// Set the JSON reports of two systems side by side
    Compare(compare::Arguments),
    /// Measure the checks against people's verdicts, and find the best threshold
    Calibrate(calibrate::Arguments),
    /// Score a text or a file of texts against references, without a case file
    Validate(validate::Arguments),
    /// Suggest domain vocabulary for `no_leak` from the terms that recur in a suite
    Vocabulary(vocabulary::Arguments),
    /// Join the JSON reports of shards, and apply the gate
    Merge(merge::Arguments),
    /// Keep scores over time (feature `history`)
    Benchmark(benchmark::Arguments),
    /// Download the local models ahead of time (feature `models`)
    Fetch(fetch::Arguments),
    /// Write a first suite, without overwriting anything
    Init(init::Arguments),
    /// Print a JSON Schema of case files, for editors
    Schema,
    /// Print what tools/fit.py needs. This is not part of the API
    #[command(hide = true)]
    Signals(signals::Arguments),
}

/// Runs the binary.
pub fn main() -> ExitCode {
    crate::interrupt::handle_signals();
    let matches = config::ignoring_empty_variables(Command::command()).get_matches();
    let outcome = match Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()) {
        Command::Run(arguments) => run::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Compare(arguments) => compare::run(&arguments),
        Command::Calibrate(arguments) => calibrate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Vocabulary(arguments) => vocabulary::run(&arguments),
        Command::Merge(arguments) => merge::run(&arguments),
        Command::Benchmark(arguments) => benchmark::run(&arguments),
        Command::Fetch(arguments) => fetch::run(&arguments),
        Command::Signals(arguments) => signals::run(&arguments),
        Command::Init(arguments) => init::run(&arguments),
        Command::Schema => print(&format!("{:#}\n", case::schema())).map(|()| 0),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| {
        let is_terminal = io::stderr().is_terminal();
        let color = matches.subcommand().and_then(|(_, flags)| flags.try_get_one::<Color>("color").ok()?.copied());
        let mut page = Page::new(Style::new(color.unwrap_or_default().is_on(is_terminal), is_terminal));
        report::error(&mut page, "error", &error, None);
        // There is nowhere left to report a failure to write this.
        let _ = io::stderr().write_all(page.finish().as_bytes());
        2
    }))
}

/// A page for standard output.
fn page(color: Color) -> Page {
    let is_terminal = io::stdout().is_terminal();
    Page::new(Style::new(color.is_on(is_terminal), is_terminal))
}

/// A reader that has left, as `head` does, is no error.
fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the output: {cause}")))
        }
        _ => Ok(()),
    }
}
