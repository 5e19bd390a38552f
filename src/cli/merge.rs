//! `groundcheck merge`.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use crate::{
    config::{Color, Gate, Reports},
    outputs,
    regression::{Baseline, Record},
    report, session,
    types::Result,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The JSON reports of every shard of a run
    #[arg(value_name = "REPORT", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    gate: Gate,

    #[command(flatten)]
    reports: Reports,

    /// When to use colour. `auto` honours NO_COLOR
    #[arg(long, value_name = "WHEN", env = "GROUNDCHECK_COLOR", default_value = "auto")]
    color: Color,
}

pub(super) fn run(Arguments { paths, gate, reports, color }: &Arguments) -> Result<u8> {
    let record = Record::merge(paths)?;
    let case_files: BTreeSet<_> = record.cases.iter().map(|case| Path::new(&case.file)).collect();
    outputs::ensure_safe(&reports.paths())?;
    // The merged report may take the place of a part.
    let parts = paths.iter().filter(|&path| Some(path) != reports.json.as_ref()).map(PathBuf::as_path);
    outputs::keep_apart(&reports.paths(), "", gate.paths().chain(case_files).chain(parts))?;
    if let Some(path) = &reports.json {
        report::write_merged(path, &record)?;
    }
    let mut page = super::page(*color);
    report::totals(&mut page, record.summary(), gate.baseline.is_some());
    let baseline = gate.baseline.as_deref().map(|path| Baseline::read(path, &record.scope)).transpose();
    let code = baseline.and_then(|baseline| session::conclude(&mut page, gate, reports, &record, baseline.as_ref()));
    super::print(&page.finish()).and(record.summary().ensure_checked()).and(code)
}
