//! The statuses, scores and findings of a run, kept in git. It holds no source text.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use serde::Deserialize;

use super::{
    CLAIM_CHECKS, CaseRecord, Record, Scope,
    entry::Entry,
    faults::Fault,
    positional::{self, Positional},
};
use crate::{
    engine::Status,
    files,
    types::{Error, Result},
};

const FORMAT_VERSION: u64 = 2;

#[derive(Deserialize)]
pub(crate) struct Baseline {
    version: u64,
    scoring_version: u32,
    method: Option<String>,
    #[serde(rename = "baseline")]
    cases: BTreeMap<String, Entry>,
    #[serde(skip)]
    positional: Positional,
    /// Why the checks on claims cannot be compared with this run's, if they cannot.
    #[serde(skip)]
    other_scale: Option<String>,
}

/// What the baseline makes of one test.
#[derive(Debug, PartialEq)]
pub(crate) enum Standing {
    /// It failed before, and in no other way.
    KnownFailure,
    NewFailure,
    /// It failed before, and now has these faults too.
    Worsened(String),
    NewAbstention,
    /// It passed, and now fails under `xfail`.
    NewXfail,
    NewlySkipped,
    Fixed,
    Unchanged,
}

/// A test as it is now, and as the baseline has it.
pub(super) struct Paired<'a> {
    pub now: Entry,
    pub before: Option<&'a Entry>,
    pub standing: Standing,
}

impl Baseline {
    /// `run` is the run that will be compared with it.
    pub fn read(path: &Path, run: &Scope) -> Result<Self> {
        let document = files::read_versioned(path, "baseline", FORMAT_VERSION)?;
        let mut baseline = Self::deserialize(&document).map_err(|cause| {
            Error::new(format!("{} is not a baseline: {cause}", files::label(path)))
                .with_help("write one with --save-baseline")
        })?;
        if baseline.version == 1 {
            baseline.cases.values_mut().for_each(Entry::reduce_to_version_1);
        }
        baseline.positional = Positional::of(&baseline.cases);
        let name = |method: &Option<String>| format!("`{}`", method.as_deref().unwrap_or("claims"));
        if baseline.scoring_version != run.scoring_version {
            baseline.other_scale =
                Some(format!("scoring version {} and this run {}", baseline.scoring_version, run.scoring_version));
        } else if baseline.version > 1 && baseline.method != run.method {
            baseline.other_scale =
                Some(format!("the method {} and this run {}", name(&baseline.method), name(&run.method)));
        }
        Ok(baseline)
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.cases.keys()
    }

    /// It depends on no other test of the run, so that one process of nextest can tell it.
    pub fn standing(&self, case: &CaseRecord) -> Standing {
        self.pair(case).standing
    }

    pub(super) fn is_on_same_scale(&self) -> bool {
        self.other_scale.is_none()
    }

    /// What it cannot guard until it is saved again.
    pub(super) fn notes(&self) -> Vec<String> {
        let scale = self.other_scale.iter().map(|difference| {
            let checks = CLAIM_CHECKS.join(", ");
            format!("the baseline has {difference}, so the scores and findings of {checks} are not compared until it is saved again")
        });
        let format = "the baseline has format version 1: saving it again would guard more, such as the findings of known failures";
        scale.chain((self.version == 1).then(|| format.to_owned())).collect()
    }

    pub(super) fn pair(&self, case: &CaseRecord) -> Paired<'_> {
        let mut now = Entry::of(case);
        if self.version == 1 {
            now.reduce_to_version_1();
        }
        let (same, namesake) = (self.same_test(&case.id, &now), self.cases.get(&case.id));
        let before = same.or(namesake);
        let standing = match (before.map(|before| before.status), now.status) {
            (_, Status::Errored) | (None | Some(Status::Skipped), Status::Skipped) => Standing::Unchanged,
            (_, Status::Skipped) => Standing::NewlySkipped,
            (Some(Status::Passed), Status::Xfailed) => Standing::NewXfail,
            (_, Status::Failed) if same.is_none_or(|before| before.status != Status::Failed) => Standing::NewFailure,
            (None | Some(Status::Skipped), _) => Standing::Unchanged,
            _ => before.map_or(Standing::Unchanged, |before| self.change(before, &now)),
        };
        Paired { now, before, standing }
    }

    fn change(&self, before: &Entry, now: &Entry) -> Standing {
        let added = self.added_faults(before, now);
        let has_failed_check = |entry: &Entry| self.version > 1 && entry.checks.iter().any(|score| score.failed);
        match now.status {
            _ if !added.is_empty() => Standing::Worsened(added.join("; ")),
            _ if now.abstentions > before.abstentions => Standing::NewAbstention,
            // It fails only by passing under `xfail`.
            Status::Failed if !has_failed_check(now) && has_failed_check(before) => Standing::NewFailure,
            Status::Failed => Standing::KnownFailure,
            Status::Passed if before.has_failed() => Standing::Fixed,
            _ => Standing::Unchanged,
        }
    }

    fn added_faults(&self, before: &Entry, now: &Entry) -> Vec<String> {
        let failing = now.paired_with(before).into_iter().filter(|(new, _)| new.failed && now.has_failed());
        let added = failing.filter_map(|(new, old)| {
            let name = new.turn.map_or_else(|| new.name(), |turn| format!("{} of turn {turn}", new.name()));
            let Some(old) = old.filter(|old| old.failed) else { return Some(format!("{name} now fails")) };
            let known: Vec<&Fault> = old.faults.iter().flatten().collect();
            let kinds = Vec::from_iter(
                new.faults.iter().flat_map(|faults| Fault::gained(&known, faults)).collect::<BTreeSet<_>>(),
            );
            let is_comparable = self.is_on_same_scale() || !new.is_on_claims();
            (is_comparable && !kinds.is_empty()).then(|| format!("{name} has a new finding: {}", kinds.join(", ")))
        });
        added.collect()
    }

    /// A test with a name of its own is known by that. One that is only numbered is known by what it holds.
    fn same_test(&self, id: &str, now: &Entry) -> Option<&Entry> {
        let is_unmoved = |entry: &&Entry| {
            now.identity.is_none()
                || entry.identity.is_none()
                || (&entry.identity, &entry.expectations) == (&now.identity, &now.expectations)
        };
        self.cases.get(id).filter(is_unmoved).or_else(|| self.cases.get(self.positional.find(now)?))
    }

    /// How many tests may be known failures on account of `entry`: it, and those that hold just the same.
    pub(super) fn failures_like(&self, entry: &Entry) -> Option<(String, usize)> {
        self.positional.failures_like(entry)
    }

    pub(super) fn vanished(&self, record: &Record) -> Vec<String> {
        positional::vanished(&self.cases, record)
    }

    /// What is at `path` may be a later release's baseline, or no baseline at all.
    pub fn ensure_replaceable(path: &Path) -> Result<()> {
        if path.metadata().is_ok_and(|existing| existing.is_file() && existing.len() > 0) {
            Self::read(path, &Scope::default()).map_err(|error| error.with_help("to replace it, remove it first"))?;
        }
        Ok(())
    }

    /// Sorted, and one case to a line.
    pub fn save(record: &Record, path: &Path) -> Result<()> {
        let summary = record.summary();
        if summary.errored > 0 {
            return Err(Error::new("the baseline was not saved, because the run has errors"));
        }
        summary.ensure_checked()?;
        Self::ensure_replaceable(path)?;
        let cases: BTreeMap<&str, Entry> = record.cases.iter().map(|case| (&*case.id, Entry::of(case))).collect();
        files::write(path, |out| {
            write!(out, "{{\"version\": {FORMAT_VERSION}, \"scoring_version\": {}, ", record.scope.scoring_version)?;
            if let Some(method) = &record.scope.method {
                write!(out, "\"method\": {}, ", serde_json::to_string(method)?)?;
            }
            write!(out, "\"baseline\": {{")?;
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
