//! A run as its JSON report holds it. The gate and the other reports read this, so merged shards serve as well as a run.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    backends::Usage,
    engine::{Counted, Identity, Observed, Repeats, Status, Summary},
    files,
    types::{Consumption, Error, Result},
};

/// What a run covered.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Scope {
    #[serde(default)]
    pub scoring_version: u32,
    /// What `--method` named, unless that is the default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    /// Which of the settings' `targets` answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The tests that exist, and that a filter left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<ShardRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judge: Option<Usage>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ShardRecord {
    pub index: usize,
    pub count: usize,
    /// A digest of the ids and case files of all the shards, which tells shards of different runs apart.
    pub suite: String,
    /// The tests of the other shards.
    #[serde(skip)]
    pub elsewhere: Vec<String>,
}

pub(crate) struct Record {
    pub scope: Scope,
    pub cases: Vec<CaseRecord>,
    /// The same cases with every key.
    pub entries: Vec<Value>,
    /// The text of each passage, by its digest.
    pub passages: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct CaseRecord {
    pub id: String,
    pub name: String,
    pub file: String,
    pub line: u32,
    pub status: Status,
    pub reason: Option<String>,
    pub error: Option<Value>,
    pub query: Option<String>,
    pub answer: Option<String>,
    #[serde(default)]
    pub live: bool,
    #[serde(default)]
    pub turns: Vec<TurnRecord>,
    pub identity: Option<Identity>,
    pub expectations: Option<String>,
    pub observed: Option<Observed>,
    pub repeats: Option<Repeats>,
    #[serde(default)]
    pub other_repeats: Vec<CaseRecord>,
    #[serde(default)]
    pub accepted: usize,
    pub latency_ms: Option<f64>,
    #[serde(default)]
    pub usage: Consumption,
    pub checks: Vec<CheckRecord>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct TurnRecord {
    pub query: Option<String>,
    pub answer: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct CheckRecord {
    pub check: String,
    pub turn: Option<usize>,
    pub status: Status,
    #[serde(default)]
    pub negated: bool,
    pub score: Option<f64>,
    pub threshold: Option<f64>,
    #[serde(default)]
    pub values: BTreeMap<String, Value>,
    pub message: String,
    pub findings: Vec<FindingRecord>,
    #[serde(default, rename = "checks")]
    pub parts: Vec<CheckRecord>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct FindingRecord {
    pub kind: String,
    pub start: usize,
    pub end: usize,
    pub text: String,
    pub evidence: Option<String>,
    pub message: String,
    pub excerpt: Option<ExcerptRecord>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ExcerptRecord {
    pub text: String,
    pub disputed: Option<std::ops::Range<usize>>,
}

impl Scope {
    pub fn is_partial(&self) -> bool {
        !self.left_out.is_empty() || self.shard.is_some()
    }

    /// What shows that the two are not of one run, if anything does.
    fn difference(&self, other: &Self) -> Option<&'static str> {
        let (ours, theirs) = (self.shard.as_ref(), other.shard.as_ref());
        let differences = [
            ("the scoring version", self.scoring_version != other.scoring_version),
            ("the method", self.method != other.method),
            ("the target", self.target != other.target),
            ("the number of shards", ours.map(|shard| shard.count) != theirs.map(|shard| shard.count)),
            ("their cases", ours.map(|shard| &shard.suite) != theirs.map(|shard| &shard.suite)),
        ];
        differences.into_iter().find_map(|(what, differs)| differs.then_some(what))
    }
}

impl Record {
    pub const FORMAT_VERSION: u64 = 1;

    pub fn new(scope: Scope, entries: Vec<Value>, passages: BTreeMap<String, String>) -> Result<Self> {
        let cases = entries.iter().map(CaseRecord::read).collect::<Result<_>>()?;
        Ok(Self { scope, cases, entries, passages })
    }

    pub fn read(path: &Path) -> Result<Self> {
        let mut passages = BTreeMap::new();
        let (scope, entries) = read_parts(path, &mut passages)?;
        Self::new(scope, entries, passages).map_err(|error| Error::new(format!("{}: {error}", files::label(path))))
    }

    /// Joins reports. Shards must all be there, once each, and come back in the order of a whole run.
    pub fn merge(paths: &[PathBuf]) -> Result<Self> {
        let mut passages = BTreeMap::new();
        let parts = paths.iter().map(|path| read_parts(path, &mut passages)).collect::<Result<Vec<_>>>()?;
        let first = parts.first().map(|(scope, _)| scope.clone()).unwrap_or_default();
        for (path, (scope, _)) in paths.iter().zip(&parts) {
            if let Some(what) = scope.difference(&first) {
                let (one, other) = (files::label(&paths[0]), files::label(path));
                return Err(Error::new(format!("{one} and {other} are not shards of one run: they differ in {what}"))
                    .with_help("run every shard on the same cases, with the same release, method and target"));
            }
        }
        for index in first.shard.iter().flat_map(|shard| 1..=shard.count.min(parts.len() + 1)) {
            match parts
                .iter()
                .filter(|(scope, _)| scope.shard.as_ref().is_some_and(|shard| shard.index == index))
                .count()
            {
                0 => return Err(Error::new(format!("shard {index} is missing"))),
                1 => {}
                _ => return Err(Error::new(format!("shard {index} is repeated"))),
            }
        }
        let left_out =
            parts.iter().flat_map(|(scope, _)| scope.left_out.clone()).collect::<std::collections::BTreeSet<_>>();
        let judge = parts.iter().filter_map(|(scope, _)| scope.judge).reduce(std::ops::Add::add);
        let mut placed: Vec<_> = parts
            .into_iter()
            .enumerate()
            .flat_map(|(part, (scope, entries))| {
                let shard = scope.shard.map(|shard| shard.index);
                entries
                    .into_iter()
                    .enumerate()
                    .map(move |(turn, entry)| (shard.map_or((part, turn), |index| (turn, index)), entry))
            })
            .collect();
        placed.sort_by_key(|(place, _)| *place);
        let scope = Scope { left_out: left_out.into_iter().collect(), shard: None, judge, ..first };
        let record = Self::new(scope, placed.into_iter().map(|(_, entry)| entry).collect(), passages)?;
        let mut seen = std::collections::HashSet::new();
        match record.cases.iter().find(|case| !seen.insert(&case.id)) {
            Some(case) => Err(Error::new(format!("{} is repeated in these reports", case.id))),
            None if record.cases.is_empty() => Err(Error::new("no cases found in these reports")),
            None => Ok(record),
        }
    }

    pub fn summary(&self) -> Summary {
        Summary::count(self.cases.iter().map(|case| Counted {
            status: case.status,
            observed: case.observed.as_ref(),
            usage: case.usage,
            accepted: case.accepted,
        }))
    }

    /// The scores of each check, apart from those of perturbations and of checks that must fail.
    #[cfg(feature = "history")]
    pub fn scores(&self) -> BTreeMap<&str, Vec<f64>> {
        let mut scores: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
        for check in self
            .cases
            .iter()
            .filter(|case| case.observed.is_none())
            .flat_map(|case| &case.checks)
            .filter(|check| !check.negated)
        {
            if let Some(score) = check.score {
                scores.entry(&check.check).or_default().push(score);
            }
        }
        scores
    }
}

/// A report's scope and entries. Its passages are added to `passages`.
fn read_parts(path: &Path, passages: &mut BTreeMap<String, String>) -> Result<(Scope, Vec<Value>)> {
    if crate::outputs::is_baseline(path) {
        return Err(Error::new(format!("{} is a baseline, and no JSON report", files::label(path))));
    }
    let mut report = files::read_versioned(path, "report", Record::FORMAT_VERSION)?;
    let mut take = |key| report.get_mut(key).map(Value::take);
    let (entries, own) = (take("cases"), take("passages").map_or(Ok(BTreeMap::new()), BTreeMap::deserialize));
    let (Ok(scope), Some(Value::Array(entries)), Ok(mut own)) = (Scope::deserialize(&report), entries, own) else {
        return Err(Error::new(format!("{} is not a JSON report of a run", files::label(path)))
            .with_help("write one with `groundcheck run --json FILE`"));
    };
    passages.append(&mut own);
    Ok((scope, entries))
}

impl CaseRecord {
    pub fn read(entry: &Value) -> Result<Self> {
        Self::deserialize(entry).map_err(|cause| Error::new(format!("a report's case is damaged: {cause}")))
    }

    /// The query and the answer of each turn, with its number if the test is a conversation.
    pub fn exchanges(&self) -> Vec<(Option<usize>, &str, &str)> {
        fn text(text: &Option<String>) -> &str {
            text.as_deref().unwrap_or_default()
        }
        if self.turns.is_empty() {
            return vec![(None, text(&self.query), text(&self.answer))];
        }
        self.turns.iter().zip(1..).map(|(turn, number)| (Some(number), text(&turn.query), text(&turn.answer))).collect()
    }

    /// What went wrong, a line for each thing.
    pub fn faults(&self) -> Vec<String> {
        let text = |value: &Value, key: &str| value[key].as_str().unwrap_or_default().to_owned();
        let failed = self.checks.iter().filter(|check| check.status == Status::Failed).flat_map(|check| {
            let findings = check.findings.iter().take(5).map(|finding| {
                let words = Some(&finding.text).filter(|words| !words.is_empty()).or(finding.evidence.as_ref());
                format!("\"{}\": {}", words.map_or("", String::as_str), finding.message)
            });
            let turn = check.turn.map(|turn| format!("turn {turn}: ")).unwrap_or_default();
            [format!(
                "{turn}{}: {}{}",
                check.check,
                if check.negated { "expected to fail, but " } else { "" },
                check.message
            )]
            .into_iter()
            .chain(findings)
        });
        let mut faults: Vec<String> = self.error.iter().map(|error| text(error, "message")).chain(failed).collect();
        faults.extend(
            self.reason
                .iter()
                .filter(|_| self.status == Status::Failed)
                .map(|reason| format!("passed unexpectedly: {reason}")),
        );
        faults
    }
}
