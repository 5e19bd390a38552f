//! The statuses and scores of a run, kept in git. It holds no source text.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};

use super::{CaseRecord, CheckRecord, Record};
use crate::{
    engine::Status,
    files,
    types::{Error, Result},
};

const FORMAT_VERSION: u64 = 1;

#[derive(Deserialize)]
pub(crate) struct Baseline {
    pub scoring_version: u32,
    #[serde(rename = "baseline")]
    pub cases: BTreeMap<String, Entry>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub status: Status,
    /// A digest of the case's `expect`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expectations: Option<String>,
    pub checks: Vec<Score>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Score {
    pub check: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub negated: bool,
    pub score: f64,
    pub threshold: Option<f64>,
}

impl Entry {
    pub fn of(case: &CaseRecord) -> Self {
        let score = |check: &CheckRecord| {
            Some(Score {
                check: check.check.clone(),
                negated: check.negated,
                score: check.score?,
                threshold: check.threshold,
            })
        };
        Self {
            status: case.status,
            expectations: case.expectations.clone(),
            checks: case.checks.iter().filter_map(score).collect(),
        }
    }
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        let document = files::read_versioned(path, "baseline", FORMAT_VERSION)?;
        Self::deserialize(&document).map_err(|cause| {
            Error::new(format!("{} is not a baseline: {cause}", files::label(path)))
                .with_help("write one with --save-baseline")
        })
    }

    pub fn has_failure(&self, id: &str) -> bool {
        self.cases.get(id).is_some_and(|entry| entry.status == Status::Failed)
    }

    /// Sorted, and one case to a line.
    pub fn save(record: &Record, path: &Path) -> Result<()> {
        if record.summary().errored > 0 {
            return Err(Error::new("the baseline was not saved, because the run has errors"));
        }
        // What is there may be a later release's baseline, or no baseline at all.
        if path.metadata().is_ok_and(|existing| existing.is_file() && existing.len() > 0) {
            Self::read(path).map_err(|error| error.with_help("to replace it, remove it first"))?;
        }
        let cases: BTreeMap<&str, Entry> = record.cases.iter().map(|case| (&*case.id, Entry::of(case))).collect();
        files::write(path, |out| {
            write!(
                out,
                "{{\"version\": {FORMAT_VERSION}, \"scoring_version\": {}, \"baseline\": {{",
                record.scope.scoring_version
            )?;
            for (index, (id, entry)) in cases.iter().enumerate() {
                write!(
                    out,
                    "{}\n{}: {}",
                    if index == 0 { "" } else { "," },
                    serde_json::to_string(id)?,
                    serde_json::to_string(entry)?
                )?;
            }
            writeln!(out, "\n}}}}")
        })
    }
}
