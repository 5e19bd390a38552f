//! What people have decided against the checks: claims that they reviewed, and `allow` entries that many cases share.

mod file;
mod shared_allow;

use std::collections::HashMap;

pub(crate) use file::{ReviewFile, Ruling};
use serde::Serialize;
pub(crate) use shared_allow::{SharedAllow, SharedEntry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Decision {
    /// A false alarm.
    Accepted,
    /// A real fault.
    Rejected,
}

/// What a decision is about. It names no test, so a decision outlives a change of name or place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct ClaimKey {
    pub claim: String,
    pub check: String,
    /// Of the evidence that the claim was read against.
    pub digest: String,
}

/// Why checks are being run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// An accepted claim passes.
    #[default]
    Test,
    /// As `Test`, and results also hold what a person needs to decide on each flagged claim.
    Review,
    /// The check itself is being measured, so decisions are reported and change nothing.
    Measure,
}

#[derive(Default)]
pub(crate) struct Overrules {
    /// By the claim's words, which are cheaper to work out than the rest of its key.
    decisions: HashMap<String, Vec<(ClaimKey, Decision)>>,
    pub shared_allow: SharedAllow,
}

impl Overrules {
    pub fn new(rulings: Vec<Ruling>, shared_allow: SharedAllow) -> Self {
        let mut decisions: HashMap<_, Vec<_>> = HashMap::new();
        for Ruling { key, decision, .. } in rulings {
            decisions.entry(key.claim.clone()).or_default().push((key, decision));
        }
        Self { decisions, shared_allow }
    }

    pub fn has_decisions(&self) -> bool {
        !self.decisions.is_empty()
    }

    pub fn has_decision_on(&self, words: &str) -> bool {
        self.decisions.contains_key(words)
    }

    /// Where a merge has left both, the rejection wins.
    pub fn decision(&self, key: &ClaimKey) -> Option<Decision> {
        let own = self.decisions.get(&key.claim)?.iter().filter(|(known, _)| known == key);
        own.map(|&(_, decision)| decision).max()
    }
}
