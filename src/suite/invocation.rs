//! The arguments that libtest accepts, some of which libtest-mimic does not.

use std::{env, num::NonZeroUsize, path::Path};

use libtest_mimic::Arguments;

use crate::{case::Test, report::Rerun};

pub(super) struct Invocation {
    /// Without filters, which are applied here because there may be several.
    pub arguments: Arguments,
    filters: Vec<String>,
    skips: Vec<String>,
}

const TAKES_VALUE: &[&str] = &["--test-threads", "--logfile", "--skip", "--color", "--format", "-Z"];

impl Invocation {
    pub fn from_arguments() -> Self {
        let mut given = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
        let (mut flags, mut filters): (Vec<String>, Vec<String>) = (given.next().into_iter().collect(), Vec::new());
        let mut quiet = false;
        while let Some(argument) = given.next() {
            match argument.as_str() {
                "--" => filters.extend(given.by_ref()),
                "-q" | "--quiet" => quiet = true,
                "--nocapture" | "--no-capture" => {}
                flag if TAKES_VALUE.contains(&flag) => flags.extend([argument].into_iter().chain(given.next())),
                flag if flag.starts_with('-') => flags.push(argument),
                _ => filters.push(argument),
            }
        }
        let mut arguments = Arguments::from_iter(flags);
        arguments.quiet = quiet && arguments.format.is_none();
        let from_variable = || env::var("RUST_TEST_THREADS").ok()?.parse().ok();
        // With no threads libtest-mimic would wait for ever.
        arguments.test_threads =
            arguments.test_threads.or_else(from_variable).and_then(NonZeroUsize::new).map(NonZeroUsize::get);
        Self { skips: std::mem::take(&mut arguments.skip), arguments, filters }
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
            test.is_whole_file() && (!self.arguments.exact || filter.starts_with(&*test.file)) && !is_nextest()
        };
        (self.filters.is_empty() || self.filters.iter().any(|filter| matches(filter) || may_hold(filter)))
            && !self.skips.iter().any(matches)
    }
}

pub(super) fn is_nextest() -> bool {
    env::var_os("NEXTEST").is_some()
}

/// `cargo test --test golden -- --exact`, for whichever test target this is.
pub(super) fn rerun() -> Rerun {
    let mut words = vec!["cargo".to_owned(), "test".to_owned()];
    // A member of a workspace has no lock file of its own, and from the root it must be named.
    let is_member = Path::new("Cargo.toml").exists() && !Path::new("Cargo.lock").exists();
    words.extend(
        env::var("CARGO_PKG_NAME")
            .ok()
            .filter(|_| is_member)
            .into_iter()
            .flat_map(|package| ["-p".to_owned(), package]),
    );
    words.extend(target_name().into_iter().flat_map(|name| ["--test".to_owned(), name]));
    Rerun::Command(words.into_iter().chain(["--", "--exact"].map(String::from)).collect())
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
