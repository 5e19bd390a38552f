//! Hands tests to libtest-mimic, and closes the run with our summary and reports.

use std::{
    io::{IsTerminal, Write},
    process::ExitCode,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use libtest_mimic::{ColorSetting, Completion, Failed, FormatSetting, Trial};

use super::invocation::{self, Invocation};
use crate::{
    case::{Loaded, Test},
    config::{Color, RunSettings},
    engine::{Engine, Outcome, Status},
    model::Error,
    report::{self, Page, Rerun, Style},
    session,
};

/// Stands in for each test that a filter left out, so that libtest-mimic counts it.
const FILTERED_OUT: &str = "(filtered out)";

struct Run {
    engine: Engine,
    /// A filter left tests out.
    is_partial: bool,
    tests: Vec<Test>,
    outcomes: Vec<OnceLock<Outcome>>,
    style: Style,
    rerun: OnceLock<Rerun>,
    fail_fast: bool,
    has_failed: AtomicBool,
}

pub(super) fn run(invocation: Invocation, settings: &RunSettings, engine: Engine, loaded: Loaded) -> ExitCode {
    let mut arguments = invocation.arguments.clone();
    let is_json = arguments.format == Some(FormatSetting::Json);
    let color = match arguments.color {
        _ if is_json => Color::Never,
        Some(ColorSetting::Always) => Color::Always,
        Some(ColorSetting::Never) => Color::Never,
        _ => settings.common.color,
    };
    let is_terminal = std::io::stdout().is_terminal();
    let style = Style::new(color.is_on(is_terminal), is_terminal);
    arguments.color = Some(if style.color { ColorSetting::Always } else { ColorSetting::Never });
    arguments.test_threads = arguments.test_threads.or(settings.common.jobs.map(Into::into));
    (arguments.skip, arguments.exact) = (vec![FILTERED_OUT.to_owned()], true);

    let (tests, left_out): (Vec<_>, Vec<_>) = loaded
        .tests
        .into_iter()
        .partition(|test| invocation.selects(test) && (!arguments.ignored || engine.will_skip(test)));
    let outcomes = tests.iter().map(|_| OnceLock::new()).collect();
    let run = Arc::new(Run {
        engine,
        is_partial: !left_out.is_empty() || !invocation.exact_ids().is_empty(),
        tests,
        outcomes,
        style,
        rerun: OnceLock::new(),
        fail_fast: settings.fail_fast,
        has_failed: AtomicBool::new(false),
    });
    let trials = run.tests.iter().enumerate().map(|(index, test)| {
        let (is_skipped, run) = (run.engine.will_skip(test), Arc::clone(&run));
        // nextest shows a test that is ignored at run time as a pass, so skips are decided here.
        Trial::ignorable_test(&test.id, move || run.trial(index)).with_ignored_flag(is_skipped)
    });
    let stand_ins = left_out.iter().map(|_| Trial::test(FILTERED_OUT, || Err("filtered out".into())));
    let conclusion = libtest_mimic::run(&arguments, trials.chain(stand_ins).collect());
    if arguments.list || arguments.bench || run.close(settings, &loaded.warnings, is_json) {
        conclusion.exit_code()
    } else {
        ExitCode::from(101)
    }
}

impl Run {
    fn trial(&self, index: usize) -> Result<Completion, Failed> {
        let test = &self.tests[index];
        let stopped = self.fail_fast && self.has_failed.load(Relaxed);
        let outcome = self.outcomes[index]
            .get_or_init(|| if stopped { Outcome::cut_short(test) } else { self.engine.run_regardless(test) });
        match outcome.status {
            Status::Passed | Status::Xfailed => Ok(Completion::Completed),
            Status::Skipped => Ok(Completion::Ignored { reason: outcome.reason.clone() }),
            Status::Failed | Status::Errored => {
                self.has_failed.store(true, Relaxed);
                let mut page = Page::new(self.style);
                report::outcome_failure(&mut page, outcome, self.rerun.get_or_init(invocation::rerun));
                Err(page.finish().trim_end().into())
            }
        }
    }

    /// Whether the reports were written.
    fn close(&self, settings: &RunSettings, warnings: &[String], is_json: bool) -> bool {
        let outcomes = self
            .outcomes
            .iter()
            .zip(&self.tests)
            .map(|(outcome, test)| outcome.get().cloned().unwrap_or_else(|| self.engine.run(test)));
        let outcomes: Vec<Outcome> = outcomes.collect();
        let is_nextest = std::env::var_os("NEXTEST").is_some();
        let mut page = Page::new(self.style);
        report::warnings(&mut page, &outcomes, warnings);
        if !is_nextest {
            report::by_construct(&mut page, &outcomes);
            report::by_check(&mut page, &outcomes);
        }
        let written = match settings.reports.json {
            Some(_) if is_nextest => {
                Err(Error::new("nextest runs each test in a process of its own, so there is no one run to report")
                    .with_help("unset GROUNDCHECK_JSON, or use `cargo test` or `groundcheck run`"))
            }
            _ => session::close(&mut page, settings, &self.engine, &outcomes, self.is_partial),
        };
        if let Err(error) = &written {
            report::error(&mut page, "error", error, None);
        }
        let out: &mut dyn Write = if is_json { &mut std::io::stderr() } else { &mut std::io::stdout() };
        // A closed pipe does not change the verdict.
        let _ = out.write_all(page.finish().as_bytes());
        written.is_ok()
    }
}
