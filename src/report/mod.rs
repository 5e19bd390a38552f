//! Outcomes in; terminal text and report files out.

mod calibration;
mod commands;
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
mod review;
mod snippet;
mod summary;
mod table;
pub(crate) mod two_systems;
mod wrap;

pub(crate) use calibration::calibration;
pub(crate) use commands::{Commands, Rerun};
pub(crate) use failure::{Subject, argument, check_failure, error, outcome_failure, warning};
pub(crate) use page::{Page, Role, Style};
pub(crate) use review::{flagged_claim, flagged_claim_in_brief};
pub(crate) use summary::{by_check, by_construct, judge_usage, recorded, run, totals, warnings};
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
    regression::{Baseline, CaseRecord, Comparison, Record, Scope, Standing},
    types::Result,
};

pub(crate) fn write_json(path: &Path, outcomes: &[Outcome], scope: &Scope) -> Result<()> {
    let (entries, passages) = (outcomes.iter().map(json::entry), json::passages(outcomes));
    files::write(path, |out| json::write(out, scope, Summary::of(outcomes), entries, &passages))
}

pub(crate) fn write_merged(path: &Path, record: &Record) -> Result<()> {
    files::write(path, |out| json::write(out, &record.scope, record.summary(), record.entries.iter(), &record.passages))
}

/// A test as the JSON report holds it.
pub(crate) fn entry(outcome: &Outcome) -> serde_json::Value {
    serde_json::json!(json::entry(outcome))
}

pub(crate) fn record(outcomes: &[Outcome], scope: Scope) -> Result<Record> {
    let passages = json::passages(outcomes).into_iter().map(|(digest, text)| (digest.to_owned(), text.to_owned()));
    Record::new(scope, outcomes.iter().map(entry).collect(), passages.collect())
}

/// What a baseline makes of a test, if there is one.
pub(crate) fn standing(outcome: &Outcome, baseline: Option<&Baseline>) -> Option<Standing> {
    let baseline = baseline?;
    CaseRecord::read(&entry(outcome)).ok().map(|case| baseline.standing(&case))
}

/// The reports that are made from a record.
pub(crate) fn write_pages(reports: &Reports, record: &Record, comparison: Option<&Comparison>) -> Result<()> {
    for path in reports.junit.as_deref().into_iter().chain(reports.prints_junit.then_some(Path::new("/dev/stdout"))) {
        files::write(path, |out| junit::write(out, record, comparison))?;
    }
    if let Some(path) = &reports.markdown {
        files::write(path, |out| pull_request::markdown(out, record, comparison))?;
    }
    if let Some(path) = &reports.html {
        files::write(path, |out| html::report(out, record, comparison))?;
    }
    Ok(())
}
