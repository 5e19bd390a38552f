//! `groundcheck benchmark`.

use std::path::PathBuf;

use crate::{config::Settings, types::Result};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    action: Action,

    /// The SQLite file
    #[arg(long, global = true, value_name = "FILE", env = "GROUNDCHECK_DB", default_value = ".groundcheck/history.db")]
    db: PathBuf,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Score cases, or texts against references, and record the means
    Run {
        name: String,
        /// Folders, files or globs of cases
        #[arg(value_name = "PATH", required_unless_present = "inputs", conflicts_with = "inputs")]
        paths: Vec<PathBuf>,
        /// A folder of texts to score with ROUGE-L and BLEU-4
        #[arg(long, value_name = "DIR", requires = "references")]
        inputs: Option<PathBuf>,
        /// A folder with a file of the same name for each input
        #[arg(long, value_name = "DIR", requires = "inputs")]
        references: Option<PathBuf>,
        /// Also record the mean cosine of the inputs with their references (feature `models`)
        #[arg(long, requires = "inputs")]
        semantic: bool,
        /// Anything to keep with the run
        #[arg(long, value_name = "KEY=VALUE", value_parser = |text: &str| text.split_once('=').map(|(key, value)| (key.to_owned(), value.to_owned())).ok_or("expected KEY=VALUE"))]
        meta: Vec<(String, String)>,
        #[command(flatten)]
        settings: Settings,
    },
    /// Print the last runs, with a sparkline for each metric
    Show {
        name: String,
        /// How many runs
        #[arg(long, value_name = "N", default_value = "20")]
        last: usize,
        /// Plot them
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
    },
    /// Compare the latest run with the mean of those before it
    Check {
        name: String,
        /// How much worse a metric may get
        #[arg(long, default_value = "0.05")]
        tolerance: f64,
        /// How many earlier runs to average
        #[arg(long, value_name = "N", default_value = "10")]
        window: usize,
    },
}

#[cfg(not(feature = "history"))]
pub(super) fn run(_: &Arguments) -> Result<u8> {
    Err(crate::types::Error::lacks_feature("`benchmark`", "history"))
}

#[cfg(feature = "history")]
pub(super) use with_history::run;

#[cfg(feature = "history")]
mod with_history {
    use std::{collections::BTreeSet, fs, path::Path, process::Command};

    use super::{Action, Arguments, PathBuf, Result, Settings};
    use crate::{
        cli,
        config::Color,
        engine::Batch,
        files,
        metrics::Metric,
        regression::{
            Scope,
            history::{BenchmarkRun, History},
        },
        report::{self, row},
        session,
        text::counted,
        types::Error,
    };

    pub fn run(Arguments { action, db }: &Arguments) -> Result<u8> {
        let (history, mut page, mut regressed) = (History::new(db), cli::page(Color::Auto), false);
        match action {
            Action::Run { name, paths, inputs, references, semantic, meta, settings } => {
                let mut run = match inputs.as_ref().zip(references.as_ref()) {
                    Some((inputs, references)) => of_pairs(name, &pairs(inputs, references)?, *semantic, settings)?,
                    None => of_cases(name, paths, settings)?,
                };
                run.metadata.extend(
                    commit().map(|commit| ("commit".to_owned(), commit)).into_iter().chain(meta.iter().cloned()),
                );
                run.id = history.record(&run)?;
                let rows = run.metrics.iter().map(|(metric, value)| row![metric, format!("{value:.3}")]);
                report::table(
                    &mut page,
                    &[row![format!("run {}", run.id), counted(run.samples, "sample")]]
                        .into_iter()
                        .chain(rows)
                        .collect::<Vec<_>>(),
                );
            }
            Action::Show { name, last, html } => {
                crate::outputs::ensure_safe(html.as_deref().as_slice())?;
                let runs = history.runs(name, *last)?;
                report::history_table(&mut page, &runs);
                if let Some(path) = html {
                    files::write(path, |out| report::history_plot(out, name, &runs))?;
                }
            }
            Action::Check { name, tolerance, window } => {
                let trends = history.check_regression(name, *tolerance, *window)?;
                if let [previous, latest] = &history.runs(name, 2)?[..]
                    && previous.samples != latest.samples
                {
                    report::warning(
                        &mut page,
                        &format!(
                            "the latest run has {} samples, and the one before it {}",
                            latest.samples, previous.samples
                        ),
                    );
                }
                regressed = trends.iter().any(|trend| trend.regressed);
                let rows = trends.iter().map(|trend| {
                    row![
                        trend.metric,
                        format!("{:.3}", trend.before),
                        format!("{:.3}", trend.latest),
                        if trend.regressed { "REGRESSION" } else { "ok" }
                    ]
                });
                report::table(
                    &mut page,
                    &[row!["metric", "before", "latest", ""]].into_iter().chain(rows).collect::<Vec<_>>(),
                );
            }
        }
        cli::print(&page.finish()).map(|()| u8::from(regressed))
    }

    fn of_pairs(name: &str, pairs: &[(String, String)], semantic: bool, settings: &Settings) -> Result<BenchmarkRun> {
        let mut run = BenchmarkRun::evaluate(name, pairs.iter().map(|(input, reference)| (input, reference)))?;
        if semantic {
            let backends = session::backends(settings.config.as_deref())?;
            let cosine = |(input, reference): &(String, String)| {
                Ok(Metric::Semantic.values(input, std::slice::from_ref(reference), &backends)?[0].1)
            };
            run.metrics
                .insert("cosine".to_owned(), pairs.iter().map(cosine).sum::<Result<f64>>()? / pairs.len() as f64);
        }
        Ok(run)
    }

    fn of_cases(name: &str, paths: &[PathBuf], settings: &Settings) -> Result<BenchmarkRun> {
        let (engine, loaded) = cli::run::start(paths, settings, &[])?;
        let outcomes = Batch { engine: &engine, jobs: settings.jobs, fail_fast: false }.run_with_progress(loaded.tests);
        if let Some(error) =
            outcomes.iter().find_map(|outcome| Some(outcome.first_error()?.within(&outcome.file, outcome.at)))
        {
            return Err(error);
        }
        let record = report::record(&outcomes, Scope::default())?;
        let (summary, scores) = (record.summary(), record.scores());
        let samples = outcomes.len() - summary.skipped;
        let means = scores.iter().map(|(&check, scores)| (check, scores.iter().sum::<f64>() / scores.len() as f64));
        Ok(BenchmarkRun::new(name, samples, means.chain([("pass_rate", summary.passed as f64 / samples as f64)])))
    }

    fn pairs(inputs: &Path, references: &Path) -> Result<Vec<(String, String)>> {
        let names = |folder: &Path| -> Result<BTreeSet<_>> {
            let entries = fs::read_dir(folder)
                .map_err(|cause| Error::new(format!("cannot read {}: {cause}", files::label(folder))))?;
            Ok(entries
                .flatten()
                .map(|entry| entry.file_name())
                .filter(|name| !name.as_encoded_bytes().starts_with(b"."))
                .collect())
        };
        let (ours, theirs) = (names(inputs)?, names(references)?);
        let lone: Vec<_> = ours
            .difference(&theirs)
            .map(|name| inputs.join(name))
            .chain(theirs.difference(&ours).map(|name| references.join(name)))
            .map(|path| files::label(&path))
            .collect();
        if !lone.is_empty() {
            return Err(Error::new(format!("no partner of the same name for {}", lone.join(", "))));
        }
        let text = |path: PathBuf| {
            files::read_text(&path).map_err(|error| error.within(&files::label(&path), crate::types::Position::START))
        };
        ours.iter().map(|name| Ok((text(inputs.join(name))?, text(references.join(name))?))).collect()
    }

    fn commit() -> Option<String> {
        let output =
            Command::new("git").args(["rev-parse", "HEAD"]).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
    }
}
