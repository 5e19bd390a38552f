//! Ways in for the fuzzer, to the readers that the API does not reach.

use std::path::{Path, PathBuf};

use crate::{
    backends,
    case::{self, Setup},
    config::ConfigFile,
    overrules::ReviewFile,
    regression::{Baseline, Comparison, Limits, Record, TwoSystems},
    types::Result,
};

/// Reads a case file without running it.
pub fn count_tests(path: PathBuf, settings: &Path) -> usize {
    let columns = ConfigFile::load(Some(settings)).map(|config| config.columns).unwrap_or_default();
    case::load(&case::discover(&[path]), &Setup { columns, ..Setup::default() }).tests.len()
}

/// Reads a target's reply, whole and as a stream.
pub fn read_reply(text: &str) {
    backends::read_in_every_way(text);
}

/// Reads the `reviewed.yaml` beside `settings`.
pub fn read_decisions(settings: &Path) -> Result<usize> {
    ReviewFile::beside(settings).read().map(|rulings| rulings.len())
}

/// Compares a report with itself, and with a baseline.
pub fn compare_report(report: &Path, baseline: &Path) -> Result<bool> {
    let record = Record::read(report)?;
    TwoSystems::of([("a", &record), ("b", &record)])?;
    let limits = Limits { max_new_failures: 0, tolerance: 0.0 };
    Ok(Comparison::of(&record, &Baseline::read(baseline, &record.scope)?, limits).passes())
}
