//! Finds the tests whose names are only their positions, after cases have been moved, added or removed.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{CaseRecord, Record, entry::Entry};
use crate::engine::{Identity, Status};

/// The entries of a baseline by what they hold.
#[derive(Default)]
pub(super) struct Positional(HashMap<String, Group>);

struct Group {
    /// The id of the first.
    id: String,
    size: usize,
    failures: usize,
}

/// From the most telling to the least, each with whether it holds the reply.
fn keys(entry: &Entry) -> Option<[(String, bool); 4]> {
    let (Identity { inputs, reply }, expect) =
        (entry.identity.as_ref()?, entry.expectations.as_deref().unwrap_or_default());
    Some([
        (format!("{inputs} expect {expect} reply {reply}"), true),
        (format!("{inputs} expect {expect}"), false),
        (format!("{inputs} reply {reply}"), true),
        (inputs.clone(), false),
    ])
}

impl Positional {
    pub fn of(entries: &BTreeMap<String, Entry>) -> Self {
        let mut groups = HashMap::new();
        for (id, entry) in entries {
            for (key, _) in keys(entry).into_iter().flatten() {
                let group = groups.entry(key).or_insert_with(|| Group { id: id.clone(), size: 0, failures: 0 });
                group.size += 1;
                group.failures += usize::from(entry.status == Status::Failed);
            }
        }
        Self(groups)
    }

    /// The id that the test had. With its reply changed, it can be told only if no other test asks the same.
    pub fn find(&self, now: &Entry) -> Option<&String> {
        let group = |(key, has_reply): (String, bool)| self.0.get(&key).filter(|group| has_reply || group.size == 1);
        keys(now)?.into_iter().find_map(group).map(|group| &group.id)
    }

    /// A key for the entries that hold just what `entry` does, and how many of them failed.
    pub fn failures_like(&self, entry: &Entry) -> Option<(String, usize)> {
        let [(whole, _), ..] = keys(entry)?;
        self.0.get(&whole).map(|group| (whole, group.failures))
    }
}

/// The entries that no test of the run stands for. Each stands for one: the same, or else one that it has replaced.
pub(super) fn vanished(entries: &BTreeMap<String, Entry>, record: &Record) -> Vec<String> {
    type Key = fn(&str, Option<&Identity>) -> Option<String>;
    let keys: [Key; 5] = [
        |id, identity| Some(format!("{id} {identity:?}")),
        |_, identity| identity.map(|identity| format!("{identity:?}")),
        |_, identity| identity.map(|identity| identity.inputs.clone()),
        |id, _| Some(id.to_owned()),
        |id, identity| identity.and(id.split_once("::")).map(|(file, _)| file.to_owned()),
    ];
    let (mut missing, mut present) = (Vec::from_iter(entries), Vec::from_iter(&record.cases));
    for key in keys {
        let mut by_key: BTreeMap<Option<String>, Vec<&CaseRecord>> = BTreeMap::new();
        present
            .into_iter()
            .for_each(|case| by_key.entry(key(&case.id, case.identity.as_ref())).or_default().push(case));
        missing.retain(|(id, entry)| {
            key(id, entry.identity.as_ref()).and_then(|key| by_key.get_mut(&Some(key))?.pop()).is_none()
        });
        present = by_key.into_values().flatten().collect();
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
