//! `groundcheck calibrate`.

use std::path::PathBuf;

use serde_json::json;

use crate::{
    calibration,
    config::Settings,
    engine::{Batch, Status},
    files,
    overrules::Purpose,
    report,
    types::{Error, Result},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Cases with people's verdicts: `true` or `false` under `expect`, or decisions from `review`
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Recommend only a threshold that flags at most this share of the good cases
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = percent)]
    max_false_alarms: f64,

    /// Write the figures as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,

    #[command(flatten)]
    settings: Settings,
}

const FORMAT_VERSION: u32 = 1;

fn percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse::<f64>().ok().filter(|percent| (0.0..=100.0).contains(percent));
    percent.map(|percent| percent / 100.0).ok_or("expected a percentage from 0 to 100")
}

pub(super) fn run(Arguments { paths, max_false_alarms, json, settings }: &Arguments) -> Result<u8> {
    let (mut engine, mut loaded) = super::run::start(paths, settings, json.as_deref().as_slice())?;
    engine.backends.purpose = Purpose::Measure;
    loaded.tests.retain(|test| test.perturbation.is_none());
    let count = loaded.tests.len();
    if !engine.backends.overrules.has_decisions() {
        loaded.tests.retain(|test| !test.case.as_ref().is_ok_and(|case| case.expect.is_none()));
    }
    let mut outcomes = Batch { engine: &engine, jobs: settings.jobs, fail_fast: false }.run_with_progress(loaded.tests);
    outcomes.retain(|outcome| outcome.status == Status::Errored || calibration::has_label(outcome));
    if let unlabelled @ 1.. = count - outcomes.len() {
        loaded.warnings.push(format!("left out {unlabelled} with no `expect` and no decision, and so no label"));
    }
    let mut page = super::page(settings.color);
    let mut errors = Vec::new();
    for outcome in outcomes.iter().filter(|outcome| outcome.status == Status::Errored) {
        let Some(error) = outcome.first_error() else { continue };
        report::error(&mut page, "error", &error, Some((&outcome.file, outcome.at)));
        errors.push(format!("{}: {error}", outcome.id));
    }
    let mut results = calibration::calibrate(&outcomes, *max_false_alarms);
    if results.is_empty() {
        results.push(Err(Error::new("too few cases: none has a verdict to compare")));
    }
    for result in &results {
        match result {
            Ok(calibration) => report::calibration(&mut page, calibration),
            Err(error) => report::error(&mut page, "error", error, None),
        }
    }
    errors.extend(results.iter().filter_map(|result| result.as_ref().err().map(Error::to_string)));
    report::warnings(&mut page, &[], &loaded.warnings);
    if let Some(usage) = engine.backends.judge_usage() {
        report::judge_usage(&mut page, &usage);
    }
    super::print(&page.finish())?;
    if let Some(path) = json {
        let checks: Vec<_> = results.iter().flatten().collect();
        files::write(path, |out| {
            writeln!(out, "{:#}", json!({"version": FORMAT_VERSION, "checks": checks, "errors": errors}))
        })?;
    }
    Ok(if errors.is_empty() { 0 } else { 2 })
}
