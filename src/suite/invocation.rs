//! The arguments that libtest accepts, some of which libtest-mimic does not.

use std::{env, num::NonZeroUsize, path::Path};

use libtest_mimic::Arguments;

use crate::{
    case::Test,
    config::{ReviewFlags, Settings},
    nextest,
    report::{Commands, Rerun},
};

pub(super) struct Invocation {
    /// Without filters, which are applied here because there may be several.
    pub arguments: Arguments,
    /// From `--review`, which holds a review in place of a test run.
    pub review: Option<ReviewFlags>,
    /// From `--shuffle` or `--shuffle-seed`.
    pub shuffle_seed: Option<u64>,
    /// From `--format junit`.
    pub prints_junit: bool,
    pub fail_fast: bool,
    filters: Vec<String>,
    skips: Vec<String>,
}

const TAKES_VALUE: &[&str] = &["--test-threads", "--logfile", "--skip", "--color", "--format", "--shuffle-seed", "-Z"];
/// These change nothing here: no test is captured, timed, isolated or meant to panic.
const IGNORED: &[&str] = &[
    "--nocapture",
    "--no-capture",
    "--report-time",
    "--ensure-time",
    "--exclude-should-panic",
    "--force-run-in-process",
];

impl Invocation {
    pub fn from_arguments() -> Self {
        let mut given = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
        let (mut flags, mut filters): (Vec<String>, Vec<String>) = (given.next().into_iter().collect(), Vec::new());
        let (mut quiet, mut prints_junit, mut fail_fast) = (false, false, false);
        let (mut review, mut shuffle_seed) = (None::<ReviewFlags>, None);
        while let Some(argument) = given.next() {
            let (flag, value) = match argument.split_once('=').filter(|_| argument.starts_with("--")) {
                Some((flag, value)) => (flag, Some(value.to_owned())),
                None => (&*argument, TAKES_VALUE.contains(&&*argument).then(|| given.next()).flatten()),
            };
            match (flag, value.as_deref()) {
                ("--", _) => filters.extend(given.by_ref()),
                ("-q" | "--quiet", _) => quiet = true,
                ("--fail-fast", _) => fail_fast = true,
                ("--format", Some("junit")) => prints_junit = true,
                ("--shuffle", _) => _ = shuffle_seed.get_or_insert_with(|| fastrand::u64(..)),
                ("--shuffle-seed", Some(seed)) if let Ok(seed) = seed.parse() => shuffle_seed = Some(seed),
                ("--review", _) => _ = review.get_or_insert_default(),
                ("--accept-all", _) if let Some(review) = &mut review => review.accept_all = true,
                ("--prune", _) if let Some(review) = &mut review => review.prune = true,
                _ if IGNORED.contains(&flag) => {}
                (_, Some(value)) => flags.push(format!("{flag}={value}")),
                _ if flag.starts_with('-') => flags.push(argument),
                _ => filters.push(argument),
            }
        }
        let mut arguments = Arguments::from_iter(flags);
        arguments.quiet = quiet && arguments.format.is_none();
        let from_variable = || env::var("RUST_TEST_THREADS").ok()?.parse().ok();
        // With no threads libtest-mimic would wait for ever.
        arguments.test_threads =
            arguments.test_threads.or_else(from_variable).and_then(NonZeroUsize::new).map(NonZeroUsize::get);
        Self {
            skips: std::mem::take(&mut arguments.skip),
            arguments,
            review,
            shuffle_seed,
            prints_junit,
            fail_fast,
            filters,
        }
    }

    pub fn exact_ids(&self) -> &[String] {
        if self.arguments.exact { &self.filters } else { &[] }
    }

    pub fn selects_name(&self, name: &str) -> bool {
        let matches = |filter: &String| if self.arguments.exact { name == filter } else { name.contains(filter) };
        (self.filters.is_empty() || self.filters.iter().any(matches)) && !self.skips.iter().any(matches)
    }

    pub fn selects(&self, test: &Test) -> bool {
        let matches =
            |filter: &String| if self.arguments.exact { test.id == *filter } else { test.id.contains(filter) };
        // The test that was asked for may be in a file that cannot be read.
        let may_hold = |filter: &String| {
            test.is_whole_file() && (!self.arguments.exact || filter.starts_with(&*test.file)) && !nextest::is_running()
        };
        (self.filters.is_empty() || self.filters.iter().any(|filter| matches(filter) || may_hold(filter)))
            && !self.skips.iter().any(matches)
    }
}

/// A member of a workspace has no lock file of its own, and from the root it must be named.
fn is_workspace_member() -> bool {
    Path::new("Cargo.toml").exists() && !Path::new("Cargo.lock").exists()
}

/// `has_own_code` is whether the suite has a target, a judge or a check that the binary lacks.
pub(super) fn commands(settings: &Settings, has_own_code: bool) -> Commands {
    let with = |flags: &[&str]| cargo_test().into_iter().chain(flags.iter().map(|&flag| flag.to_owned())).collect();
    let review =
        if has_own_code || is_workspace_member() { with(&["--review", "--exact"]) } else { settings.command("review") };
    Commands { rerun: Rerun::Command(with(&["--exact"])), review: Some(review) }
}

/// `cargo test --test golden --`, for whichever test target this is.
fn cargo_test() -> Vec<String> {
    let mut words = vec!["cargo".to_owned(), "test".to_owned()];
    words.extend(
        env::var("CARGO_PKG_NAME")
            .ok()
            .filter(|_| is_workspace_member())
            .into_iter()
            .flat_map(|package| ["-p".to_owned(), package]),
    );
    words.extend(target_name().into_iter().flat_map(|name| ["--test".to_owned(), name]));
    words.push("--".to_owned());
    words
}

/// Cargo names the executable `<target>-<hash>`, with underscores for the target's hyphens.
fn target_name() -> Option<String> {
    let executable = env::current_exe().ok()?;
    let (name, _hash) = executable.file_stem()?.to_str()?.rsplit_once('-')?;
    let manifest = std::fs::read_to_string("Cargo.toml").unwrap_or_default();
    let declared = manifest
        .split("[[test]]")
        .skip(1)
        .flat_map(|table| table.split(['"', '\'']))
        .find(|word| word.replace('-', "_") == name);
    Some(declared.unwrap_or(name).to_owned())
}
