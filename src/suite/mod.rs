//! Case files as tests under `cargo test` and cargo-nextest.

mod harness;
mod invocation;

use std::{
    io::IsTerminal,
    mem::take,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use invocation::Invocation;

use crate::{
    case::{self, Loaded, Setup, Test},
    checks::{Check, Registry},
    config::RunSettings,
    engine::{Batch, Engine, Provided},
    files, nextest,
    regression::Baseline,
    report::{self, Commands, Page, Rerun, Style},
    review, session,
    types::{Error, Judge, Options, Request, Response, Result, Target, ToResponse},
};

/// The cases under a folder, file or glob, each run as a test.
///
/// Put this in `tests/golden.rs`:
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     groundcheck::Suite::new("cases").run()
/// }
/// ```
///
/// and this in `Cargo.toml`:
///
/// ```toml
/// [[test]]
/// name = "golden"
/// harness = false
/// ```
#[must_use = "a suite does nothing until it is run"]
pub struct Suite {
    paths: Vec<PathBuf>,
    registry: Registry,
    provided: Provided,
    /// The first mistake in setting it up, which fails the run.
    fault: Option<Error>,
    baseline: Option<PathBuf>,
}

/// A suite that is ready to run.
#[derive(Default)]
struct Started {
    settings: RunSettings,
    engine: Engine,
    loaded: Loaded,
    baseline: Option<Baseline>,
    /// It has a target, a judge or a check that the binary lacks.
    has_own_code: bool,
}

impl Suite {
    /// The cases under `path`, which starts from the package's folder.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self {
            paths: vec![path.as_ref().to_owned()],
            registry: Registry::default(),
            provided: Provided::default(),
            fault: None,
            baseline: None,
        }
    }

    /// Adds the cases under another folder, file or glob.
    pub fn path(mut self, path: impl AsRef<Path>) -> Self {
        self.paths.push(path.as_ref().to_owned());
        self
    }

    /// Lets cases name a check of your own under `expect`, with `true` or `false`.
    pub fn check(self, check: impl Check + 'static) -> Self {
        let check = Arc::new(check);
        let name = check.name().to_owned();
        self.check_with(&name, move |_| Ok(Arc::clone(&check)))
    }

    /// Lets cases name a check of your own that takes options. `build` is called for each case that names it.
    ///
    /// ```no_run
    /// use groundcheck::{Grounded, Suite};
    ///
    /// let suite = Suite::new("cases").check_with("strictly_grounded", |options| {
    ///     Ok(Grounded::new().min_score(options.fraction("at_least")?.unwrap_or(0.9)))
    /// });
    /// ```
    pub fn check_with<C: Check + 'static>(
        mut self,
        name: &str,
        build: impl Fn(&Options) -> Result<C> + Send + Sync + 'static,
    ) -> Self {
        let added = self.registry.add(name, Box::new(move |options| Ok(Arc::new(build(options)?))));
        self.fault = self.fault.or(added.err());
        self
    }

    /// Answers the cases that have no `answer`, in place of any target in `groundcheck.yaml`.
    ///
    /// The closure returns text or a [`Response`]. It is called from several threads, and only for the cases that
    /// are selected and need it. An error or a panic makes that case an error.
    ///
    /// ```no_run
    /// # fn ask(_: &str) -> std::io::Result<String> { Ok(String::new()) }
    /// fn main() -> std::process::ExitCode {
    ///     groundcheck::Suite::new("cases").target(|request| Ok(ask(&request.query)?)).run()
    /// }
    /// ```
    pub fn target<R: ToResponse>(
        mut self,
        target: impl Fn(&Request) -> Result<R, Box<dyn std::error::Error>> + Send + Sync + 'static,
    ) -> Self {
        let answer = move |request: &Request| match target(request) {
            Ok(reply) => Ok(reply.to_response()),
            Err(error) => {
                let causes: Vec<_> =
                    std::iter::successors(Some(&*error), |error| error.source()).map(ToString::to_string).collect();
                Err(Error::new(format!("the target failed: {}", causes.join(": "))))
            }
        };
        self.provided.target = Some(Box::new(Closure(answer)));
        self
    }

    /// Judges for every case, in place of any judge in `groundcheck.yaml`.
    pub fn judge(mut self, judge: impl Judge + 'static) -> Self {
        self.provided.judge = Some(Arc::new(judge));
        self
    }

    /// Gates on a baseline, as `GROUNDCHECK_BASELINE` does: its known failures pass, and the test `baseline::gate`
    /// fails on a regression. It is set aside while `GROUNDCHECK_SAVE_BASELINE` is set.
    pub fn baseline(self, path: impl AsRef<Path>) -> Self {
        Self { baseline: Some(path.as_ref().to_owned()), ..self }
    }

    /// Runs as the `main` of a test target that has `harness = false`.
    ///
    /// It reads the arguments of a Rust test, and takes its own options from `GROUNDCHECK_*` variables.
    /// With the argument `--review` it does what `groundcheck review` does, with the suite's own target, judge and checks.
    #[must_use = "return this from `main`, or failures will not fail the test run"]
    pub fn run(self) -> ExitCode {
        crate::interrupt::handle_signals();
        let invocation = Invocation::from_arguments();
        let paths = self.paths.clone();
        let mut started = self.start(invocation.exact_ids());
        let Some(flags) = invocation.review else { return harness::run(invocation, started) };
        let Loaded { tests, left_out, .. } = &mut started.loaded;
        left_out.extend(tests.extract_if(.., |test| !invocation.selects(test)).map(|test| test.id));
        let (settings, is_terminal) = (&started.settings.common, std::io::stdout().is_terminal());
        let mut page = Page::new(Style::new(settings.color.is_on(is_terminal), is_terminal));
        let code = review::run(&mut page, started.engine, started.loaded, &paths, settings, flags)
            .inspect_err(|error| report::error(&mut page, "error", error, None));
        print!("{}", page.finish());
        ExitCode::from(code.unwrap_or(2))
    }

    /// Runs every case inside one ordinary `#[test]`.
    ///
    /// It leaves the signal handlers of the test binary alone, so Ctrl-C does not end a target's command.
    ///
    /// # Panics
    ///
    /// If any case fails or cannot be checked.
    #[track_caller]
    pub fn assert(self) {
        let Started { settings, engine, mut loaded, baseline, has_own_code } = self.start(&[]);
        let outcomes = Batch { engine: &engine, jobs: settings.common.jobs, fail_fast: settings.fail_fast }
            .run(loaded.tests, || ());
        let mut page = Page::new(crate::assert::style());
        let scope = session::scope(&settings.common, loaded.left_out);
        loaded.warnings.extend(session::unused_allow(&engine, &outcomes, &scope));
        let commands =
            Commands { rerun: Rerun::Filter, review: (!has_own_code).then(|| settings.common.command("review")) };
        report::run(&mut page, &outcomes, &loaded.warnings, &commands, baseline.as_ref());
        let code = session::close(&mut page, &settings, &engine, &outcomes, scope, baseline.as_ref())
            .inspect_err(|error| report::error(&mut page, "error", error, None));
        assert!(code == Ok(0), "{}", page.finish());
        print!("{}", page.finish());
    }

    fn start(mut self, exact_ids: &[String]) -> Started {
        let has_own_code = self.provided.has_any() || self.registry.has_custom();
        // The paths tell this suite's recordings from another's.
        let name = self.paths.iter().map(|path| files::label(path)).collect::<Vec<_>>().join(" ");
        let (provided, registry) = (Provided { name, ..take(&mut self.provided) }, take(&mut self.registry));
        let started = self.fault.take().map_or_else(RunSettings::from_environment, Err).and_then(|mut settings| {
            settings.gate.baseline =
                settings.gate.baseline.or(self.baseline.take().filter(|_| settings.gate.save_baseline.is_none()));
            let baseline = session::baseline(&settings)?;
            let (mut engine, loaded) =
                session::start(&settings.common, &settings.reports.paths(), provided, registry, |setup| {
                    Ok(self.load(setup, &settings, exact_ids))
                })?;
            engine.keeps_inputs = settings.has_readers();
            Ok(Started { settings, engine, loaded, baseline, has_own_code })
        });
        started.unwrap_or_else(|error| Started {
            loaded: Loaded { tests: vec![Test::broken("suite", error)], ..Loaded::default() },
            ..Started::default()
        })
    }

    /// With `exact_ids`, opens only their files: nextest starts a process for each test.
    fn load(&self, setup: &Setup, settings: &RunSettings, exact_ids: &[String]) -> Loaded {
        let mut found = case::discover(&self.paths);
        let is_named =
            |label: &str| exact_ids.iter().any(|id| id.strip_prefix(label).is_some_and(|rest| rest.starts_with("::")));
        let narrowed = found.iter().any(|file| is_named(&file.label));
        found.retain(|file| !narrowed || is_named(&file.label));
        let alone = match (&found[..], exact_ids) {
            ([file], [id]) if narrowed && nextest::is_running() => {
                case::load_one(file, &id[file.label.len() + 2..], setup)
            }
            _ => None,
        };
        let mut loaded = alone.unwrap_or_else(|| case::load(&found, setup));
        case::Selection::of(&settings.common).apply(&mut loaded);
        loaded
    }
}

struct Closure<F>(F);

impl<F: Fn(&Request) -> Result<Response> + Send + Sync> Target for Closure<F> {
    fn answer(&self, request: &Request) -> Result<Response> {
        (self.0)(request)
    }
}
