//! The statuses, scores and findings of a run, kept in git. It holds no source text.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::Path,
};

use serde::Deserialize;

use super::{CLAIM_CHECKS, CaseRecord, Record, Scope, entry::Entry, faults::Fault};
use crate::{
    engine::{Identity, Status},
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
    /// Of the tests whose names are only their positions, the ids by the digest of their inputs.
    #[serde(skip)]
    by_inputs: HashMap<String, Vec<String>>,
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
        for (id, entry) in &mut baseline.cases {
            if baseline.version == 1 {
                entry.reduce_to_version_1();
            }
            if let Some(identity) = &entry.identity {
                baseline.by_inputs.entry(identity.inputs.clone()).or_default().push(id.clone());
            }
        }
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

    /// It depends on no other test of the run, so one process of nextest and the whole gate agree.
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
        match now.status {
            _ if !added.is_empty() => Standing::Worsened(added.join("; ")),
            _ if now.abstentions > before.abstentions => Standing::NewAbstention,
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
            let kinds = Vec::from_iter(Fault::gained(&old.faults, &new.faults));
            let is_comparable = self.is_on_same_scale() || !new.is_on_claims();
            (is_comparable && !kinds.is_empty()).then(|| format!("{name} has a new finding: {}", kinds.join(", ")))
        });
        added.collect()
    }

    /// A test with a name of its own is known by that. One that is only numbered is known by what it holds.
    fn same_test(&self, id: &str, now: &Entry) -> Option<&Entry> {
        let Some(Identity { inputs, reply }) = now.identity.as_ref().filter(|_| self.version > 1) else {
            return self.cases.get(id);
        };
        let is_whole = |entry: &&Entry| entry.identity == now.identity && entry.expectations == now.expectations;
        if let Some(unmoved) = self.cases.get(id).filter(|entry| is_whole(entry) || entry.identity.is_none()) {
            return Some(unmoved);
        }
        let alike: Vec<&Entry> = self.by_inputs.get(inputs)?.iter().map(|id| &self.cases[id]).collect();
        let has_reply = |entry: &&Entry| entry.identity.as_ref().is_some_and(|own| own.reply == *reply);
        let same_checks: Vec<_> =
            alike.iter().copied().filter(|entry| entry.expectations == now.expectations).collect();
        // With its reply changed, it can be told only if no other test asks the same.
        let only = |entries: &[_]| if let [only] = *entries { Some(only) } else { None };
        let mut alike_in_order = alike.iter().copied();
        (alike_in_order.clone().find(is_whole))
            .or_else(|| only(&same_checks))
            .or_else(|| alike_in_order.find(has_reply))
            .or_else(|| only(&alike))
    }

    /// The tests that no test of the run stands for. Each stands for one: the same, or else the one that had its name.
    pub(super) fn vanished(&self, record: &Record) -> Vec<String> {
        type Key = fn(&str, Option<&Identity>) -> Option<String>;
        let keys: [Key; 4] = [
            |id, identity| Some(format!("{id} {identity:?}")),
            |_, identity| identity.map(|identity| format!("{identity:?}")),
            |_, identity| identity.map(|identity| identity.inputs.clone()),
            |id, _| Some(id.to_owned()),
        ];
        let (mut missing, mut present) = (Vec::from_iter(&self.cases), Vec::from_iter(&record.cases));
        for key in keys {
            let mut by_key: HashMap<Option<String>, Vec<&CaseRecord>> = HashMap::new();
            present
                .into_iter()
                .for_each(|case| by_key.entry(key(&case.id, case.identity.as_ref())).or_default().push(case));
            missing.retain(|(id, entry)| {
                key(id, entry.identity.as_ref()).and_then(|key| by_key.get_mut(&Some(key))?.pop()).is_none()
            });
            present = by_key.into_values().flatten().collect();
            present.sort_by_key(|case| &case.id);
        }
        let elsewhere = record.scope.shard.iter().flat_map(|shard| &shard.elsewhere);
        let ids: HashSet<&String> =
            record.cases.iter().map(|case| &case.id).chain(&record.scope.left_out).chain(elsewhere).collect();
        let named = missing.into_iter().filter_map(|(id, _)| match ids.contains(id) {
            false => Some(id.clone()),
            // In part of a run it may have moved to a test that was left out.
            true => (!record.scope.is_partial()).then(|| format!("{id}, as it was numbered then")),
        });
        named.collect()
    }

    /// Sorted, and one case to a line.
    pub fn save(record: &Record, path: &Path) -> Result<()> {
        let summary = record.summary();
        if summary.errored > 0 {
            return Err(Error::new("the baseline was not saved, because the run has errors"));
        }
        summary.ensure_checked()?;
        // What is there may be a later release's baseline, or no baseline at all.
        if path.metadata().is_ok_and(|existing| existing.is_file() && existing.len() > 0) {
            Self::read(path, &record.scope).map_err(|error| error.with_help("to replace it, remove it first"))?;
        }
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
