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
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Started,
    invocation::{self, Invocation},
};
use crate::{
    case::{Loaded, Test},
    config::{Color, Reports, RunSettings},
    engine::{Engine, Outcome, Status},
    hash, nextest,
    regression::{Baseline, Record, Standing},
    report::{self, Commands, Page, Style},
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
    has_own_code: bool,
    commands: OnceLock<Commands>,
    has_failed: AtomicBool,
}

/// What libtest is told of a test.
#[derive(Serialize, Deserialize)]
enum Verdict {
    Passed,
    Ignored(Option<String>),
    Failed(String),
}

pub(super) fn run(
    invocation: Invocation,
    Started { mut settings, engine, loaded, baseline, has_own_code }: Started,
) -> ExitCode {
    let mut arguments = invocation.arguments.clone();
    // Standard output then holds nothing but the document that was asked for.
    let is_for_machines = arguments.format == Some(FormatSetting::Json) || invocation.prints_junit;
    settings.fail_fast |= invocation.fail_fast && settings.gate.paths().next().is_none();
    let color = match arguments.color {
        _ if is_for_machines => Color::Never,
        Some(ColorSetting::Always) => Color::Always,
        Some(ColorSetting::Never) => Color::Never,
        _ => settings.common.color,
    };
    let is_terminal = std::io::stdout().is_terminal();
    let style = Style::new(color.is_on(is_terminal), is_terminal);
    arguments.color = Some(if style.color { ColorSetting::Always } else { ColorSetting::Never });
    arguments.test_threads = arguments.test_threads.or(settings.common.jobs.map(Into::into));
    (arguments.skip, arguments.exact) = (vec![FILTERED_OUT.to_owned()], true);

    let Loaded { tests, mut warnings, left_out, .. } = loaded;
    if nextest::is_running() && !arguments.list && !settings.reports.paths().is_empty() {
        settings.reports = Reports::default();
        let why = "no report is written under nextest, which runs each test in a process of its own; use `cargo test` or `groundcheck run` for one";
        warnings.extend(nextest::is_first_to("warn-of-reports").then(|| why.to_owned()));
    }
    if invocation.prints_junit && !arguments.list {
        settings.reports.prints_junit = true;
        arguments.logfile.get_or_insert(if cfg!(windows) { "NUL" } else { "/dev/null" }.to_owned());
    }
    let is_chosen = |test: &Test| invocation.selects(test) && (!arguments.ignored || engine.will_skip(test));
    let chosen: Vec<usize> = (0..tests.len()).filter(|&index| is_chosen(&tests[index])).collect();
    let is_gated = baseline.is_some() && invocation.selects_name(GATE) && !arguments.ignored;
    if baseline.is_some() && !is_gated && !nextest::is_running() {
        warnings.push(format!("the filter leaves out the test {GATE}"));
    }
    let outcomes = tests.iter().map(|_| OnceLock::new()).collect();
    let run = Arc::new(Run {
        engine,
        settings,
        baseline,
        tests,
        left_out,
        outcomes,
        style,
        has_own_code,
        commands: OnceLock::new(),
        has_failed: AtomicBool::new(false),
    });
    let mut order = chosen.clone();
    if let Some(seed) = invocation.shuffle_seed.filter(|_| !arguments.list) {
        eprintln!("shuffle seed: {seed}");
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
    }
    let trials = order.iter().map(|&index| {
        let (test, shared) = (&run.tests[index], Arc::clone(&run));
        // nextest shows a test that is ignored at run time as a pass, so skips are decided here.
        Trial::ignorable_test(&test.id, move || shared.trial(index)).with_ignored_flag(run.engine.will_skip(test))
    });
    let gate = is_gated.then(|| Arc::clone(&run)).map(|run| Trial::test(GATE, move || run.gate()));
    let stand_ins = (chosen.len()..run.tests.len()).map(|_| Trial::test(FILTERED_OUT, || Err("filtered out".into())));
    let conclusion = libtest_mimic::run(&arguments, trials.chain(gate).chain(stand_ins).collect());
    let is_whole = is_gated || (chosen.len() == run.tests.len() && invocation.exact_ids().is_empty());
    let closed =
        arguments.list || arguments.bench || run.close((!is_whole).then_some(&chosen), warnings, is_for_machines);
    if closed { conclusion.exit_code() } else { ExitCode::from(101) }
}

impl Run {
    fn trial(&self, index: usize) -> Result<Completion, Failed> {
        let verdict = match &self.baseline {
            Some(_) if nextest::is_running() => self.shared(index, "test")?.1,
            _ => self.verdict(self.outcome(index)),
        };
        match verdict {
            Verdict::Passed => Ok(Completion::Completed),
            Verdict::Ignored(reason) => Ok(Completion::Ignored { reason }),
            Verdict::Failed(failure) => {
                self.has_failed.store(true, Relaxed);
                Err(failure.into())
            }
        }
    }

    /// Of a test that libtest was asked to run, even if it is marked to be skipped.
    fn outcome(&self, index: usize) -> &Outcome {
        let (test, stopped) = (&self.tests[index], self.settings.fail_fast && self.has_failed.load(Relaxed));
        self.outcomes[index]
            .get_or_init(|| if stopped { Outcome::cut_short(test) } else { self.engine.run_regardless(test) })
    }

    fn outcome_unless_skipped(&self, index: usize) -> &Outcome {
        self.outcomes[index].get_or_init(|| self.engine.run(&self.tests[index]))
    }

    fn verdict(&self, outcome: &Outcome) -> Verdict {
        let standing = report::standing(outcome, self.baseline.as_ref().filter(|_| outcome.status == Status::Failed));
        // Whether a new failure is one too many is for the gate to say.
        let is_excused = standing
            .as_ref()
            .is_some_and(|standing| *standing == Standing::KnownFailure || self.settings.gate.max_new_failures > 0);
        match outcome.status {
            Status::Skipped => Verdict::Ignored(outcome.reason.clone()),
            status if is_excused || !status.is_bad() => Verdict::Passed,
            _ => {
                let commands =
                    self.commands.get_or_init(|| invocation::commands(&self.settings.common, self.has_own_code));
                let mut page = Page::new(self.style);
                report::outcome_failure(&mut page, outcome, standing.as_ref(), commands);
                Verdict::Failed(page.finish().trim_end().to_owned())
            }
        }
    }

    /// A test's entry in a report, and its verdict. Under nextest its own process and the gate's run it once between them.
    fn shared(&self, index: usize, role: &str) -> Result<(Value, Verdict), Failed> {
        let name = hash::short(&format!("{:?} {}", std::env::current_exe()?, self.tests[index].id));
        let run = || {
            let outcome = self.outcome(index);
            (report::entry(outcome), self.verdict(outcome))
        };
        nextest::shared(&name, role, run).map_err(|cause| format!("cannot share a result with {GATE}: {cause}").into())
    }

    fn gate(&self) -> Result<(), Failed> {
        let entry = |index: usize| match nextest::is_running() && !self.engine.will_skip(&self.tests[index]) {
            true => self.shared(index, "gate").map(|(entry, _)| entry),
            false => Ok(report::entry(self.outcome_unless_skipped(index))),
        };
        let entries = (0..self.tests.len()).map(entry).collect::<Result<_, _>>()?;
        let record =
            Record::new(session::scope(&self.settings.common, self.left_out.clone()), entries, Default::default())?;
        let comparison =
            session::compare(&self.settings.gate, &record, self.baseline.as_ref().ok_or("there is no baseline")?);
        let mut page = Page::new(self.style);
        report::totals(&mut page, record.summary(), true);
        report::gate(&mut page, &comparison);
        if comparison.passes() { Ok(()) } else { Err(page.finish().trim_end().into()) }
    }

    /// Whether the reports were written. `part` holds the tests that ran, if they were not the whole suite.
    fn close(&self, part: Option<&Vec<usize>>, mut warnings: Vec<String>, is_for_machines: bool) -> bool {
        let (settings, is_nextest) = (&self.settings, nextest::is_running());
        let mut scope = session::scope(&settings.common, self.left_out.clone());
        let mut outcomes = Vec::new();
        for (index, test) in self.tests.iter().enumerate() {
            match part {
                // The test's own process tells of it, or else the gate's failure does.
                _ if is_nextest && (part.is_none() || self.outcomes[index].get().is_none()) => {
                    scope.left_out.push(test.id.clone())
                }
                Some(part) if part.binary_search(&index).is_err() => scope.left_out.push(test.id.clone()),
                _ => outcomes.push(self.outcome_unless_skipped(index).clone()),
            }
        }
        let mut page = Page::new(self.style);
        if part.is_none() && !is_nextest {
            warnings.extend(session::unused_allow(&self.engine, &outcomes, &scope));
        }
        report::warnings(&mut page, &outcomes, &warnings);
        if !is_nextest {
            report::by_construct(&mut page, &outcomes);
            report::by_check(&mut page, &outcomes);
        }
        let needs_whole = settings.gate.save_baseline.is_some() || settings.prune;
        let written = if is_nextest && needs_whole {
            Err(Error::new(
                "nextest runs each test in a process of its own, so there is no one run to save or prune by",
            )
            .with_help("use `cargo test` or `groundcheck run` for that"))
        } else if part.is_some() && needs_whole {
            Err(Error::new("saving a baseline or pruning needs the whole suite").with_help("run it without a filter"))
        } else {
            let baseline = self.baseline.as_ref().filter(|_| part.is_none() && !is_nextest);
            session::close(&mut page, settings, &self.engine, &outcomes, scope, baseline)
        };
        if let Err(error) = &written {
            report::error(&mut page, "error", error, None);
        }
        let out: &mut dyn Write = if is_for_machines { &mut std::io::stderr() } else { &mut std::io::stdout() };
        // A closed pipe does not change the verdict.
        let _ = out.write_all(page.finish().as_bytes());
        written.is_ok()
    }
}
