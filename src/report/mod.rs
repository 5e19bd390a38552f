//! Outcomes in; terminal text and report files out.

mod calibration;
mod diff;
mod failure;
mod gate;
#[cfg(feature = "history")]
mod history;
mod html;
mod json;
mod junit;
mod page;
mod pull_request;
mod snippet;
mod summary;
mod table;
mod wrap;

pub(crate) use calibration::calibration;
pub(crate) use failure::{Rerun, Subject, argument, check_failure, error, outcome_failure, warning};
pub(crate) use page::{Page, Role, Style};
pub(crate) use summary::{by_check, by_construct, judge_usage, run, totals, warnings};
pub(crate) use table::{row, table};

pub(crate) use gate::gate;
#[cfg(feature = "history")]
pub(crate) use history::{history_plot, history_table};
pub(crate) use pull_request::annotations;

use std::path::Path;

use crate::{
    config::Reports,
    engine::{Outcome, Summary},
    files,
    regression::{Comparison, Record, Scope},
    types::Result,
};

pub(crate) fn write_json(path: &Path, outcomes: &[Outcome], scope: &Scope) -> Result<()> {
    files::write(path, |out| json::write(out, scope, Summary::of(outcomes), outcomes.iter().map(json::entry)))
}

pub(crate) fn write_merged(path: &Path, record: &Record) -> Result<()> {
    files::write(path, |out| json::write(out, &record.scope, record.summary(), record.entries.iter()))
}

pub(crate) fn record(outcomes: &[Outcome], scope: Scope) -> Result<Record> {
    Record::new(scope, outcomes.iter().map(|outcome| serde_json::json!(json::entry(outcome))).collect())
}

/// The reports that are made from a record.
pub(crate) fn write_pages(reports: &Reports, record: &Record, comparison: Option<&Comparison>) -> Result<()> {
    if let Some(path) = &reports.junit {
        files::write(path, |out| junit::write(out, record, comparison))?;
    }
    if let Some(path) = &reports.markdown {
        files::write(path, |out| pull_request::markdown(out, record, comparison))?;
    }
    if let Some(path) = &reports.html {
        files::write(path, |out| html::write(out, record, comparison))?;
    }
    Ok(())
}
