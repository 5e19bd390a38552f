//! Outcomes in; terminal text and report files out.

mod calibration;
mod diff;
mod failure;
mod json;
mod page;
mod snippet;
mod summary;
mod table;
mod wrap;

pub(crate) use calibration::calibration;
pub(crate) use failure::{Rerun, Subject, argument, check_failure, error, outcome_failure, warning};
pub(crate) use page::{Page, Role, Style};
pub(crate) use summary::{by_check, by_construct, run, warnings};
pub(crate) use table::{row, table};

use crate::{config::Reports, engine::Outcome, files, model::Result};

/// Writes every report that is asked for.
pub(crate) fn write_files(reports: &Reports, outcomes: &[Outcome]) -> Result<()> {
    reports.json.as_ref().map_or(Ok(()), |path| files::write(path, |out| json::write(out, outcomes)))
}
