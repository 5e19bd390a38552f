//! `groundcheck compare`.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{
    config::Color,
    files,
    regression::{Record, TwoSystems},
    report::two_systems,
    types::Result,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The JSON report of the system to compare with
    a: PathBuf,

    /// The JSON report of the new system, whose wins and losses are counted
    b: PathBuf,

    /// Write a self-contained page with both answers to each test
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Write a summary for a job or a pull request
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,

    /// Write the figures as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,

    /// When to use colour. `auto` honours NO_COLOR
    #[arg(long, value_name = "WHEN", env = "GROUNDCHECK_COLOR", default_value = "auto")]
    color: Color,
}

pub(super) fn run(Arguments { a, b, html, markdown, json, color }: &Arguments) -> Result<u8> {
    type Writer = fn(&mut dyn Write, &TwoSystems) -> io::Result<()>;
    let outputs: [(_, Writer); 3] =
        [(html, two_systems::page), (markdown, two_systems::markdown), (json, two_systems::json)];
    let records = [Record::read(a)?, Record::read(b)?];
    let case_files: BTreeSet<_> =
        records.iter().flat_map(|record| &record.cases).map(|case| Path::new(&case.file)).collect();
    let paths: Vec<&Path> = outputs.iter().filter_map(|(path, _)| path.as_deref()).collect();
    crate::outputs::ensure_safe(&paths)?;
    crate::outputs::keep_apart(&paths, "", case_files.into_iter().chain([&**a, &**b]))?;
    let systems = TwoSystems::of([(&files::label(a), &records[0]), (&files::label(b), &records[1])])?;
    for (path, write) in outputs {
        path.iter().try_for_each(|path| files::write(path, |out| write(out, &systems)))?;
    }
    let mut page = super::page(*color);
    two_systems::terminal(&mut page, &systems);
    super::print(&page.finish()).map(|()| 0)
}
