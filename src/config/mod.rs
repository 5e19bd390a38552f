//! The options of a run: flags on the binary, `GROUNDCHECK_*` variables under `cargo test`.

mod backends;
mod call_limits;
mod columns;
mod file;
mod http;

pub(crate) use backends::{JudgeConfig, ModelSource, ModelsConfig};
pub(crate) use call_limits::CallLimits;
pub(crate) use columns::Columns;
#[cfg(feature = "http")]
pub(crate) use file::HttpConfig;
pub(crate) use file::{ConfigFile, TargetConfig, Transport};
#[cfg(feature = "http")]
pub(crate) use http::url_fault;
use std::{num::NonZeroUsize, path::PathBuf};

use clap::{
    Args, Command, FromArgMatches, ValueEnum,
    builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser},
};

use crate::types::{Error, Method, Result};

/// Everything that a test run can be told.
#[derive(Args, Clone, Debug, Default)]
pub(crate) struct RunSettings {
    #[command(flatten)]
    pub common: Settings,

    /// Stop at the first test that fails or errors
    #[arg(long, env = "GROUNDCHECK_FAIL_FAST", value_parser = BoolishValueParser::new())]
    pub fail_fast: bool,

    /// Remove the recordings that this run did not use. Run the whole suite with it
    #[arg(long, env = "GROUNDCHECK_PRUNE", value_parser = BoolishValueParser::new())]
    pub prune: bool,

    #[command(flatten)]
    pub reports: Reports,

    #[command(flatten)]
    pub gate: Gate,
}

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Reports {
    /// Write a JSON report
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_JSON")]
    pub json: Option<PathBuf>,

    /// Write a JUnit report
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_JUNIT")]
    pub junit: Option<PathBuf>,

    /// Write a summary for a job or a pull request
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_MARKDOWN")]
    pub markdown: Option<PathBuf>,

    /// Write a self-contained page
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_HTML")]
    pub html: Option<PathBuf>,

    /// For libtest's `--format junit`.
    #[arg(skip)]
    pub prints_junit: bool,
}

impl Reports {
    pub fn paths(&self) -> Vec<&std::path::Path> {
        [&self.json, &self.junit, &self.markdown, &self.html].into_iter().flatten().map(PathBuf::as_path).collect()
    }
}

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Gate {
    /// Fail only on what is worse than in this baseline
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_BASELINE")]
    pub baseline: Option<PathBuf>,

    /// Write the statuses, scores and findings of this run as a baseline
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_SAVE_BASELINE")]
    pub save_baseline: Option<PathBuf>,

    /// How many tests may newly fail, fail in a new way or abstain
    #[arg(long, value_name = "N", env = "GROUNDCHECK_MAX_NEW_FAILURES", default_value = "0")]
    pub max_new_failures: usize,

    /// How much worse a check's mean score may get
    #[arg(long, env = "GROUNDCHECK_TOLERANCE", default_value = "0.05", value_parser = share)]
    pub tolerance: f64,
}

/// What a review does in place of asking.
#[derive(Args, Clone, Copy, Debug, Default)]
pub(crate) struct ReviewFlags {
    /// Accept every flagged claim of the selected tests, without asking
    #[arg(long)]
    pub accept_all: bool,

    /// Drop the decisions whose claim or evidence has changed, without asking
    #[arg(long)]
    pub prune: bool,
}

impl Gate {
    pub fn paths(&self) -> impl Iterator<Item = &std::path::Path> {
        [&self.baseline, &self.save_baseline].into_iter().flatten().map(PathBuf::as_path)
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("expected a number from 0 to 1")
}

const METHOD_VARIABLE: &str = "GROUNDCHECK_METHOD";

/// What every command that runs cases can be told.
#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Settings {
    /// Run only the tests whose name holds TEXT. Repeat it to select more
    #[arg(long = "filter", value_name = "TEXT", env = "GROUNDCHECK_FILTER")]
    pub filters: Vec<String>,

    /// Run only the cases with this tag. Repeat it, or separate tags with commas, to select more
    #[arg(long = "tag", value_name = "NAME", env = "GROUNDCHECK_TAG", value_delimiter = ',')]
    pub tags: Vec<String>,

    /// How many tests to run at once [default: one for each core]
    #[arg(long, short, value_name = "N", env = "GROUNDCHECK_JOBS", value_parser = |text: &str| text.parse::<NonZeroUsize>().or(Err("expected a whole number, 1 or more")))]
    pub jobs: Option<NonZeroUsize>,

    /// The settings file [default: groundcheck.yaml]
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_CONFIG")]
    pub config: Option<PathBuf>,

    /// Which of the settings' `targets` answers
    #[arg(long, value_name = "NAME", env = "GROUNDCHECK_TARGET")]
    pub target: Option<String>,

    /// How `grounded`, `preserved`, `correct` and `citations` compare, where a case does not say [default: claims]
    #[arg(long, env = METHOD_VARIABLE, value_parser = PossibleValuesParser::new(Method::NAMES).try_map(|name| Method::named(&name)))]
    pub method: Option<Method>,

    /// Call the target, the judge and the entailment model, and keep their replies for --replay
    #[arg(long, env = "GROUNDCHECK_RECORD", value_parser = BoolishValueParser::new())]
    record: bool,

    /// Call nothing: use the recorded replies, and fail on a miss
    #[arg(long, env = "GROUNDCHECK_REPLAY", value_parser = BoolishValueParser::new())]
    replay: bool,

    /// Have the judge confirm what `no_leak` finds
    #[arg(long, env = "GROUNDCHECK_VALIDATE_LEAKAGE", value_parser = BoolishValueParser::new())]
    pub validate_leakage: bool,

    /// When to use colour. `auto` honours NO_COLOR
    #[arg(long, value_name = "WHEN", env = "GROUNDCHECK_COLOR", default_value = "auto")]
    pub color: Color,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

impl RunSettings {
    /// Whether anything reads more of a test than its verdict.
    pub fn has_readers(&self) -> bool {
        !self.reports.paths().is_empty() || self.gate.paths().next().is_some()
    }

    /// The variables alone, read by the same parser as the flags.
    pub fn from_environment() -> Result<Self> {
        let command = Self::augment_args(Command::new("groundcheck").no_binary_name(true));
        check_variable_names(&command)?;
        let matches = ignoring_empty_variables(command).try_get_matches_from::<_, &str>([]);
        matches.and_then(|matches| Self::from_arg_matches(&matches)).map_err(|cause| {
            let message = cause.to_string();
            let message = message.lines().next().unwrap_or_default().trim_start_matches("error: ");
            Error::new(format!("a GROUNDCHECK_* variable is wrong: {message}"))
                .with_help("each variable is named after its flag; see `groundcheck run --help`")
        })
    }
}

/// Where the replies of the target, the judge and the entailment model come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Live,
    Record,
    Replay,
}

impl Settings {
    pub fn method_from_environment() -> Result<Option<Method>> {
        let name = std::env::var_os(METHOD_VARIABLE).filter(|name| !name.is_empty());
        name.map(|name| Method::named(&name.to_string_lossy())).transpose().map_err(|error| {
            Error::new(format!("{METHOD_VARIABLE} is wrong: {}", error.message()))
                .with_better_help(error.help().map(String::from))
        })
    }

    /// The words of `subcommand`, with the flags that decide what a test is run against.
    pub fn command(&self, subcommand: &str) -> Vec<String> {
        let valued = [
            ("--config", self.config.as_deref().map(crate::files::label)),
            ("--target", self.target.clone()),
            ("--method", self.method.map(|method| method.name().to_owned())),
        ];
        let valued = valued.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten();
        let switches = [("--replay", self.replay), ("--validate-leakage", self.validate_leakage)];
        let switches = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| flag.to_owned());
        ["groundcheck", subcommand].map(String::from).into_iter().chain(valued).chain(switches).collect()
    }

    pub fn validate(&self) -> Result<()> {
        if self.record && self.replay {
            return Err(Error::new("--record and --replay cannot be used together"));
        }
        Ok(())
    }

    pub fn config_path(&self) -> &std::path::Path {
        self.config.as_deref().unwrap_or(file::DEFAULT_PATH.as_ref())
    }

    pub fn mode(&self) -> Mode {
        match (self.record, self.replay) {
            (_, true) => Mode::Replay,
            (true, _) => Mode::Record,
            _ => Mode::Live,
        }
    }
}

/// CI systems set a variable to nothing where they mean to leave it unset.
pub(crate) fn ignoring_empty_variables(command: Command) -> Command {
    let is_empty = |arg: &clap::Arg| arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    command.mut_args(|arg| if is_empty(&arg) { arg.env(None) } else { arg }).mut_subcommands(ignoring_empty_variables)
}

/// A misspelt variable would otherwise be ignored. Others with our prefix may be the user's own.
fn check_variable_names(command: &Command) -> Result<()> {
    let known: Vec<&str> = command.get_arguments().filter_map(|arg| arg.get_env()?.to_str()).collect();
    for name in std::env::vars_os()
        .filter_map(|(name, _)| name.into_string().ok())
        .filter(|name| !known.contains(&name.as_str()))
    {
        if let Some(near) =
            known.iter().find(|known| name.starts_with("GROUNDCHECK") && strsim::osa_distance(&name, known) == 1)
        {
            return Err(Error::new(format!("unknown variable `{name}`")).with_help(format!("did you mean `{near}`?")));
        }
    }
    Ok(())
}

impl Color {
    pub fn is_on(self, is_terminal: bool) -> bool {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        match self {
            Self::Auto => {
                is_terminal && variable("NO_COLOR").is_none() && variable("TERM").is_none_or(|term| term != "dumb")
            }
            choice => choice == Self::Always,
        }
    }
}
