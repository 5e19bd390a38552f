//! `groundcheck review`.

use std::path::PathBuf;

use crate::{
    config::{ReviewFlags, Settings},
    review,
    types::Result,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A folder, a file, a glob, or one test as FILE::NAME
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    flags: ReviewFlags,

    #[command(flatten)]
    settings: Settings,
}

pub(super) fn run(Arguments { paths, flags, settings }: &Arguments) -> Result<u8> {
    let (engine, loaded) = super::run::start(paths, settings, &[])?;
    let mut page = super::page(settings.color);
    let code = review::run(&mut page, engine, loaded, paths, settings, *flags);
    super::print(&page.finish()).and(code)
}
