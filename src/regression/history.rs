//! Benchmark runs over time, in SQLite.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, OpenFlags, TransactionBehavior, params};
use serde::Serialize;

use super::direction;
use crate::{
    checks::counted,
    files,
    metrics::TextComparison,
    types::{Error, Result},
};

const FORMAT_VERSION: i64 = 1;
const SCHEMA: &str = "
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY, benchmark TEXT NOT NULL, time TEXT NOT NULL, version TEXT NOT NULL,
        samples INTEGER NOT NULL, metadata TEXT NOT NULL, metrics TEXT NOT NULL
    );
    CREATE INDEX runs_by_benchmark ON runs (benchmark, id);
    PRAGMA user_version = 1;";

/// The runs of benchmarks, in one SQLite file. Many processes may write it at once.
///
/// ```
/// use groundcheck::{BenchmarkRun, History};
///
/// # let folder = tempfile::tempdir().unwrap();
/// let history = History::new(folder.path().join("history.db"));
/// for _ in 0..2 {
///     history.record(&BenchmarkRun::evaluate("support", [("A refund takes 30 days.", "A refund takes 30 days.")])?)?;
/// }
/// history.assert_no_regression("support", 0.05, 10);
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct History {
    path: PathBuf,
}

/// One run of a benchmark.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BenchmarkRun {
    /// Given when it is recorded.
    pub id: i64,
    /// The benchmark's name.
    pub benchmark: String,
    /// When it was recorded, in UTC.
    pub time: String,
    /// The version of groundcheck that recorded it.
    pub version: String,
    /// How many samples the metrics are over.
    pub samples: usize,
    /// Anything else worth keeping, such as the commit.
    pub metadata: BTreeMap<String, String>,
    /// The mean of each metric. Higher is better, except for `no_leak`.
    pub metrics: BTreeMap<String, f64>,
}

/// A metric of the latest run beside its mean over the window before it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trend {
    /// The metric's name.
    pub metric: String,
    /// Its mean over the window.
    pub before: f64,
    /// Its latest value.
    pub latest: f64,
    /// Whether it got worse by more than the tolerance.
    pub regressed: bool,
}

impl BenchmarkRun {
    /// A run with metrics of your own.
    pub fn new(benchmark: &str, samples: usize, metrics: impl IntoIterator<Item = (impl Into<String>, f64)>) -> Self {
        Self {
            benchmark: benchmark.to_owned(),
            samples,
            metrics: metrics.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            ..Self::default()
        }
    }

    /// The mean ROUGE-L and BLEU-4 of pairs of a candidate and its reference.
    ///
    /// # Errors
    ///
    /// If there is no pair.
    pub fn evaluate(
        benchmark: &str,
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self> {
        let compared = pairs
            .into_iter()
            .map(|(candidate, reference)| TextComparison::new(candidate.as_ref(), [reference]))
            .collect::<Result<Vec<_>>>()?;
        if compared.is_empty() {
            return Err(Error::new("the benchmark has no samples"));
        }
        let mean = |score: fn(&TextComparison) -> f64| compared.iter().map(score).sum::<f64>() / compared.len() as f64;
        Ok(Self::new(
            benchmark,
            compared.len(),
            [("rouge_l", mean(|pair| pair.rouge().rouge_l.f)), ("bleu4", mean(|pair| pair.bleu().bleu4))],
        ))
    }
}

impl History {
    /// The file is made by the first [`record`](Self::record).
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self { path: path.as_ref().to_owned() }
    }

    /// Adds a run, and returns its id.
    ///
    /// # Errors
    ///
    /// If a metric is not finite, or the file is damaged or not a history that this release knows.
    pub fn record(&self, run: &BenchmarkRun) -> Result<i64> {
        if run.metrics.is_empty() || run.metrics.values().any(|value| !value.is_finite()) {
            return Err(Error::new("a run needs metrics, and each must be a finite number"));
        }
        // If this fails, so does opening, which says why.
        let _ = self.path.parent().map(std::fs::create_dir_all);
        self.with_database(true, |database| {
            let insert = "INSERT INTO runs (benchmark, time, version, samples, metadata, metrics) VALUES (?1, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), ?2, ?3, ?4, ?5)";
            let (metadata, metrics) = (serde_json::to_string(&run.metadata)?, serde_json::to_string(&run.metrics)?);
            database.execute(insert, params![run.benchmark, env!("CARGO_PKG_VERSION"), run.samples as i64, metadata, metrics])?;
            Ok(database.last_insert_rowid())
        })
    }

    /// The `last` runs of a benchmark, oldest first.
    ///
    /// # Errors
    ///
    /// If it has no run, or the file is missing, damaged or of a later release.
    pub fn runs(&self, benchmark: &str, last: usize) -> Result<Vec<BenchmarkRun>> {
        let runs = self.with_database(false, |database| {
            let mut select = database.prepare("SELECT id, time, version, samples, metadata, metrics FROM runs WHERE benchmark = ?1 ORDER BY id DESC LIMIT ?2")?;
            let (mut rows, mut runs) = (select.query(params![benchmark, i64::try_from(last).unwrap_or(-1)])?, Vec::new());
            while let Some(row) = rows.next()? {
                let (metadata, metrics) = (serde_json::from_str(&row.get::<_, String>(4)?)?, serde_json::from_str(&row.get::<_, String>(5)?)?);
                let samples = row.get::<_, i64>(3)? as usize;
                runs.push(BenchmarkRun { id: row.get(0)?, benchmark: benchmark.to_owned(), time: row.get(1)?, version: row.get(2)?, samples, metadata, metrics });
            }
            Ok(runs)
        })?;
        if runs.is_empty() {
            Err(Error::new(format!("no runs of `{benchmark}` in {}", files::label(&self.path))))
        } else {
            Ok(runs.into_iter().rev().collect())
        }
    }

    /// Compares the latest run with the mean of up to `window` runs before it.
    ///
    /// # Errors
    ///
    /// If there is nothing to compare against, or the latest run lacks a metric of those runs or over half their samples.
    pub fn check_regression(&self, benchmark: &str, tolerance: f64, window: usize) -> Result<Vec<Trend>> {
        if !(0.0..=1.0).contains(&tolerance) {
            return Err(Error::new(format!("`tolerance` must be a number from 0 to 1, but is {tolerance}")));
        }
        let runs = self.runs(benchmark, window.saturating_add(1))?;
        let [earlier @ .., latest] = &runs[..] else { return Ok(Vec::new()) };
        if earlier.is_empty() {
            return Err(Error::new(format!(
                "nothing to compare against: `{benchmark}` has no run before the latest in this window"
            )));
        }
        let usual = earlier.iter().map(|run| run.samples as f64).sum::<f64>() / earlier.len() as f64;
        if (latest.samples as f64) < usual / 2.0 {
            let (now, usual) = (counted(latest.samples, "sample"), usual.round());
            let error = Error::new(format!(
                "the latest run has {now} and those before it {usual}, so their means cannot be compared"
            ));
            return Err(error.with_help("run every case, or record the smaller set under another name"));
        }
        let trend = |metric: &String| {
            let &value = latest
                .metrics
                .get(metric)
                .ok_or_else(|| Error::new(format!("the metric `{metric}` is missing from the latest run")))?;
            let values: Vec<f64> = earlier.iter().filter_map(|run| run.metrics.get(metric)).copied().collect();
            let before = values.iter().sum::<f64>() / values.len() as f64;
            Ok(Trend {
                metric: metric.clone(),
                before,
                latest: value,
                regressed: (before - value) * direction(metric) > tolerance + 1e-9,
            })
        };
        earlier.iter().flat_map(|run| run.metrics.keys()).collect::<BTreeSet<_>>().into_iter().map(trend).collect()
    }

    /// [`check_regression`](Self::check_regression) as an assertion.
    ///
    /// # Panics
    ///
    /// If a metric regressed, or the comparison cannot be made.
    #[track_caller]
    pub fn assert_no_regression(&self, benchmark: &str, tolerance: f64, window: usize) {
        let faults: Vec<String> = match self.check_regression(benchmark, tolerance, window) {
            Ok(trends) => trends
                .iter()
                .filter(|trend| trend.regressed)
                .map(|trend| format!("{} regressed from {:.3} to {:.3}", trend.metric, trend.before, trend.latest))
                .collect(),
            Err(error) => vec![error.to_string()],
        };
        assert!(faults.is_empty(), "{benchmark}: {}", faults.join("; "));
    }

    /// Runs `work` in one transaction, so that a kill at any moment leaves the file whole.
    fn with_database<T>(
        &self,
        writes: bool,
        work: impl FnOnce(&Connection) -> Result<T, Box<dyn std::error::Error>>,
    ) -> Result<T> {
        let attempt = || -> Result<T, Box<dyn std::error::Error>> {
            // SQLite takes a file of one byte for a new database. An empty one is what the first of many writers leaves.
            if self.path.metadata().is_ok_and(|file| file.len() == 1) {
                return Err("it is truncated".into());
            }
            let create = if writes { OpenFlags::SQLITE_OPEN_CREATE } else { OpenFlags::empty() };
            let mut database = Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE | create)?;
            database.busy_timeout(Duration::from_secs(60))?;
            let transaction = database.transaction_with_behavior(if writes {
                TransactionBehavior::Immediate
            } else {
                TransactionBehavior::Deferred
            })?;
            let number = |query| transaction.query_row(query, [], |row| row.get::<_, i64>(0));
            match (number("PRAGMA user_version")?, number("SELECT count(*) FROM sqlite_schema")?) {
                (0, 0) if writes => transaction.execute_batch(SCHEMA)?,
                (FORMAT_VERSION, _) => {}
                (0, _) => return Err("it is not a groundcheck history".into()),
                (version, _) => {
                    return Err(format!("it has format version {version}, which needs a later groundcheck").into());
                }
            }
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        attempt().map_err(|cause| Error::new(format!("cannot use the history {}: {cause}", files::label(&self.path))))
    }
}
