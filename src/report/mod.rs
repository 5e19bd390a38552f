//! Outcomes in; terminal text and report files out.

mod diff;
mod failure;
mod json;
mod page;
mod snippet;
mod summary;
mod wrap;

pub(crate) use failure::{Rerun, Subject, argument, check_failure, error, outcome_failure, warning};
pub(crate) use page::{Page, Role, Style};
pub(crate) use summary::{by_check, run, warnings};

use crate::{config::Settings, engine::Outcome, files, model::Result};

/// Writes every report that `settings` asks for.
pub(crate) fn write_files(settings: &Settings, outcomes: &[Outcome]) -> Result<()> {
    settings.json.as_ref().map_or(Ok(()), |path| files::write(path, |out| json::write(out, outcomes)))
}
