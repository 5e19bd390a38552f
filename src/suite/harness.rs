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
    regression::Baseline,
    report::{self, Page, Rerun, Style},
    session,
    types::Error,
};

/// Stands in for each test that a filter left out, so that libtest-mimic counts it.
const FILTERED_OUT: &str = "(filtered out)";

/// The test that holds the whole suite to its baseline.
const GATE: &str = "baseline::gate";

struct Run {
    engine: Engine,
    settings: RunSettings,
    baseline: Option<Baseline>,
    /// Those that libtest's filters left out too, since the gate needs them.
    tests: Vec<Test>,
    left_out: Vec<String>,
    outcomes: Vec<OnceLock<Outcome>>,
    style: Style,
    rerun: OnceLock<Rerun>,
    has_failed: AtomicBool,
}

pub(super) fn run(
    invocation: Invocation,
    settings: &RunSettings,
    engine: Engine,
    loaded: Loaded,
    baseline: Option<Baseline>,
) -> ExitCode {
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

    let Loaded { tests, mut warnings, left_out } = loaded;
    let is_chosen = |test: &Test| invocation.selects(test) && (!arguments.ignored || engine.will_skip(test));
    let chosen: Vec<usize> = (0..tests.len()).filter(|&index| is_chosen(&tests[index])).collect();
    let is_gated = baseline.is_some() && invocation.selects_name(GATE) && !arguments.ignored;
    if baseline.is_some() && !is_gated {
        warnings.push(format!("the filter leaves out the test {GATE}"));
    }
    let (outcomes, settings) = (tests.iter().map(|_| OnceLock::new()).collect(), settings.clone());
    let run = Arc::new(Run {
        engine,
        settings,
        baseline,
        tests,
        left_out,
        outcomes,
        style,
        rerun: OnceLock::new(),
        has_failed: AtomicBool::new(false),
    });
    let trials = chosen.iter().map(|&index| {
        let (test, shared) = (&run.tests[index], Arc::clone(&run));
        // nextest shows a test that is ignored at run time as a pass, so skips are decided here.
        Trial::ignorable_test(&test.id, move || shared.trial(index)).with_ignored_flag(run.engine.will_skip(test))
    });
    let gate = is_gated.then(|| Arc::clone(&run)).map(|run| Trial::test(GATE, move || run.gate()));
    let stand_ins = (chosen.len()..run.tests.len()).map(|_| Trial::test(FILTERED_OUT, || Err("filtered out".into())));
    let conclusion = libtest_mimic::run(&arguments, trials.chain(gate).chain(stand_ins).collect());
    let is_whole = is_gated || (chosen.len() == run.tests.len() && invocation.exact_ids().is_empty());
    let closed = arguments.list || arguments.bench || run.close((!is_whole).then_some(&chosen), &warnings, is_json);
    if closed { conclusion.exit_code() } else { ExitCode::from(101) }
}

impl Run {
    fn trial(&self, index: usize) -> Result<Completion, Failed> {
        let test = &self.tests[index];
        let stopped = self.settings.fail_fast && self.has_failed.load(Relaxed);
        let outcome = self.outcomes[index]
            .get_or_init(|| if stopped { Outcome::cut_short(test) } else { self.engine.run_regardless(test) });
        match outcome.status {
            Status::Passed | Status::Xfailed => Ok(Completion::Completed),
            // Whether a new failure is one too many is for the gate to say.
            Status::Failed
                if self.baseline.as_ref().is_some_and(|baseline| {
                    baseline.has_failure(&test.id) || self.settings.gate.max_new_failures > 0
                }) =>
            {
                Ok(Completion::Completed)
            }
            Status::Skipped => Ok(Completion::Ignored { reason: outcome.reason.clone() }),
            Status::Failed | Status::Errored => {
                self.has_failed.store(true, Relaxed);
                let mut page = Page::new(self.style);
                report::outcome_failure(&mut page, outcome, self.rerun.get_or_init(invocation::rerun));
                Err(page.finish().trim_end().into())
            }
        }
    }

    fn outcomes(&self, indices: impl Iterator<Item = usize>) -> Vec<Outcome> {
        indices.map(|index| self.outcomes[index].get_or_init(|| self.engine.run(&self.tests[index])).clone()).collect()
    }

    /// Under nextest this runs the whole suite, as no other process can tell it the results.
    fn gate(&self) -> Result<(), Failed> {
        let record = report::record(&self.outcomes(0..self.tests.len()), session::scope(self.left_out.clone()))?;
        let comparison =
            session::compare(&self.settings.gate, &record, self.baseline.as_ref().ok_or("there is no baseline")?);
        let mut page = Page::new(self.style);
        report::totals(&mut page, record.summary(), true);
        report::gate(&mut page, &comparison);
        if comparison.passes() { Ok(()) } else { Err(page.finish().trim_end().into()) }
    }

    /// Whether the reports were written. `part` holds the tests that ran, if they were not the whole suite.
    fn close(&self, part: Option<&Vec<usize>>, warnings: &[String], is_json: bool) -> bool {
        let (settings, mut scope) = (&self.settings, session::scope(self.left_out.clone()));
        let baseline = self.baseline.as_ref().filter(|_| part.is_none());
        let outcomes =
            part.map_or_else(|| self.outcomes(0..self.tests.len()), |part| self.outcomes(part.iter().copied()));
        if let Some(part) = part {
            scope.left_out.extend(
                (0..self.tests.len())
                    .filter(|index| part.binary_search(index).is_err())
                    .map(|index| self.tests[index].id.clone()),
            );
        }
        let is_nextest = invocation::is_nextest();
        let mut page = Page::new(self.style);
        report::warnings(&mut page, &outcomes, warnings);
        if !is_nextest {
            report::by_construct(&mut page, &outcomes);
            report::by_check(&mut page, &outcomes);
        }
        let needs_whole = settings.gate.save_baseline.is_some() || settings.prune;
        let written = if is_nextest && (needs_whole || !settings.reports.paths().is_empty()) {
            Err(Error::new(
                "nextest runs each test in a process of its own, so there is no one run to report, save or prune by",
            )
            .with_help("use `cargo test` or `groundcheck run` for that"))
        } else if part.is_some() && needs_whole {
            Err(Error::new("saving a baseline or pruning needs the whole suite").with_help("run it without a filter"))
        } else {
            session::close(&mut page, settings, &self.engine, &outcomes, scope, baseline)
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
