//! `groundcheck validate`: scores without a case file.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::{
    backends::Backends,
    case,
    config::Color,
    files,
    metrics::{Metric, Statistics, Values},
    report::{row, table},
    types::{Error, Node, Result},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The text to score
    #[arg(required_unless_present = "file", conflicts_with_all = ["file", "reference_file"])]
    text: Option<String>,

    /// A text to compare it with. Repeat it for several
    #[arg(long = "reference", value_name = "TEXT", conflicts_with = "file")]
    references: Vec<String>,

    /// JSON Lines, with `candidate` and `reference` on each line
    #[arg(long)]
    file: Option<PathBuf>,

    /// JSON Lines, with the `reference` for the same line of --file
    #[arg(long, value_name = "FILE")]
    reference_file: Option<PathBuf>,

    /// What to measure
    #[arg(long, value_delimiter = ',', default_value = "bleu,rouge,lexical")]
    metrics: Vec<Metric>,

    /// Write the scores as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,

    /// The settings file that names the model for `semantic` [default: groundcheck.yaml]
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_CONFIG")]
    config: Option<PathBuf>,
}

const FORMAT_VERSION: u32 = 1;

pub(super) fn run(arguments: &Arguments) -> Result<u8> {
    let inputs = [&arguments.file, &arguments.reference_file].into_iter().flatten().map(PathBuf::as_path);
    crate::outputs::keep_apart(arguments.json.as_deref().as_slice(), "its input ", inputs)?;
    crate::outputs::ensure_safe(arguments.json.as_deref().as_slice())?;
    let backends = match arguments.metrics.contains(&Metric::Semantic) {
        true => crate::session::backends(arguments.config.as_deref())?,
        false => Backends::default(),
    };
    let scored = match &arguments.file {
        Some(file) => score_file(file, arguments, &backends)?,
        None => {
            vec![score(arguments, arguments.text.as_deref().unwrap_or_default(), &arguments.references, &backends)?]
        }
    };
    let columns = scored[0]
        .iter()
        .enumerate()
        .filter_map(|(column, &(name, _))| Some((name, Statistics::of(scored.iter().map(|values| values[column].1))?)));
    let statistics: Vec<(&str, Statistics)> = columns.collect();
    let mut rows = vec![if arguments.file.is_some() {
        row!["metric", "count", "mean", "std", "min", "p25", "p50", "p75", "p95", "max"]
    } else {
        row!["metric", "score"]
    }];
    for &(name, Statistics { count, mean, std, min, max, p25, p50, p75, p95 }) in &statistics {
        let figures = [mean, std, min, p25, p50, p75, p95, max].map(|figure| format!("{figure:.4}"));
        rows.push(if arguments.file.is_some() {
            [row![name, count], figures.to_vec()].concat()
        } else {
            row![name, figures[0]]
        });
    }
    let mut page = super::page(Color::Auto);
    table(&mut page, &rows);
    if arguments.metrics.contains(&Metric::Readability) {
        crate::report::warning(&mut page, "grade and ease are formulas for English");
    }
    if let Some(path) = &arguments.json {
        let samples: Vec<Map<String, Value>> = scored
            .iter()
            .map(|values| values.iter().map(|&(name, value)| (name.to_owned(), json!(value))).collect())
            .collect();
        let summary: Map<String, Value> =
            statistics.iter().map(|&(name, statistics)| (name.to_owned(), json!(statistics))).collect();
        files::write(path, |out| {
            writeln!(out, "{:#}", json!({"version": FORMAT_VERSION, "summary": summary, "samples": samples}))
        })?;
    }
    super::print(&page.finish()).map(|()| 0)
}

fn score(arguments: &Arguments, candidate: &str, references: &[String], backends: &Backends) -> Result<Values> {
    let references: &[String] = if references.iter().all(|text| text.trim().is_empty()) { &[] } else { references };
    let values = arguments
        .metrics
        .iter()
        .map(|metric| metric.values(candidate, references, backends))
        .collect::<Result<Vec<_>>>();
    values.map(|values| values.concat()).map_err(|error| {
        if error.is_missing_input() {
            error.with_help("give a reference, or ask only for `--metrics readability`")
        } else {
            error
        }
    })
}

fn score_file(file: &Path, arguments: &Arguments, backends: &Backends) -> Result<Vec<Values>> {
    let (candidates, reference_file) = (case::read_rows(file)?, arguments.reference_file.as_deref());
    let separate = reference_file.map(case::read_rows).transpose()?;
    let (references, reference_file) = (separate.as_ref().unwrap_or(&candidates), reference_file.unwrap_or(file));
    if references.len() != candidates.len() {
        let (ours, theirs) = (files::label(file), files::label(reference_file));
        return Err(Error::new(format!("{ours} has {} rows, but {theirs} has {}", candidates.len(), references.len()))
            .with_help("the files must be of equal length"));
    }
    let in_row = |path: &Path, row: &Node, error: Error| error.within(&files::label(path), row.at);
    let scored = candidates.iter().zip(references).map(|(candidate, reference)| {
        let text = candidate.intact().and_then(|()| {
            candidate
                .get("candidate")
                .ok_or_else(|| Error::missing("candidate", "the text to score"))?
                .text("candidate")
        });
        let text = text.map_err(|error| in_row(file, candidate, error))?;
        let texts = reference
            .get("reference")
            .or(reference.get("references"))
            .or(reference.as_map().is_none().then_some(reference));
        let texts = texts.map_or(Ok(Vec::new()), |texts| texts.texts("reference"));
        texts
            .and_then(|texts| score(arguments, &text, &texts, backends))
            .map_err(|error| in_row(reference_file, reference, error))
    });
    scored.collect()
}
