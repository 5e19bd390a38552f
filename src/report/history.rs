//! The runs of a benchmark, as a table and as a plot.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use super::{
    junit::escaped,
    page::Page,
    table::{row, table},
};
use crate::regression::history::BenchmarkRun;

fn metrics(runs: &[BenchmarkRun]) -> BTreeSet<&String> {
    runs.iter().flat_map(|run| run.metrics.keys()).collect()
}

pub(crate) fn history_table(page: &mut Page, runs: &[BenchmarkRun]) {
    let header = row!["run", "time", "commit", "samples"]
        .into_iter()
        .chain(metrics(runs).into_iter().cloned())
        .chain(row!["meta"])
        .collect();
    let rows = runs.iter().map(|run| {
        let commit: String = run.metadata.get("commit").map_or("-", String::as_str).chars().take(8).collect();
        let values = metrics(runs)
            .into_iter()
            .map(|metric| run.metrics.get(metric).map_or("-".to_owned(), |value| format!("{value:.3}")));
        let meta: Vec<_> = run
            .metadata
            .iter()
            .filter(|(key, _)| *key != "commit")
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        row![run.id, run.time, commit, run.samples].into_iter().chain(values).chain([meta.join(" ")]).collect()
    });
    table(page, &[header].into_iter().chain(rows).collect::<Vec<_>>());
    page.line(&[]);
    let trends = metrics(runs).into_iter().map(|metric| row![metric, sparkline(runs, metric)]);
    table(page, &[row!["metric", "trend"]].into_iter().chain(trends).collect::<Vec<_>>());
}

fn sparkline(runs: &[BenchmarkRun], metric: &str) -> String {
    let values = || runs.iter().map(|run| run.metrics.get(metric).copied());
    let (low, high) =
        values().flatten().fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    let bar = |value: f64| {
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
            [if high > low { ((value - low) / (high - low) * 7.0).round() as usize } else { 3 }]
    };
    values().map(|value| value.map_or(' ', bar)).collect()
}

pub(crate) fn history_plot(out: &mut dyn Write, benchmark: &str, runs: &[BenchmarkRun]) -> io::Result<()> {
    let name = escaped(benchmark);
    writeln!(
        out,
        "<!doctype html><meta charset=\"utf-8\"><title>{name}</title><body style=\"font-family: system-ui\"><h1>{name}</h1>"
    )?;
    for metric in metrics(runs) {
        writeln!(out, "<h2>{}</h2><svg width=\"680\" height=\"190\" font-size=\"12\">", escaped(metric))?;
        writeln!(
            out,
            "<path d=\"M30 10V170H670\" fill=\"none\" stroke=\"grey\"/><text x=\"14\" y=\"14\">1</text><text x=\"14\" y=\"174\">0</text>"
        )?;
        let mut points = String::new();
        for (index, run, value) in
            runs.iter().enumerate().filter_map(|(index, run)| Some((index, run, run.metrics.get(metric)?)))
        {
            let (x, y) =
                (40 + 620 * index / runs.len().saturating_sub(1).max(1), 170.0 - 160.0 * value.clamp(0.0, 1.0));
            writeln!(
                out,
                "<circle cx=\"{x}\" cy=\"{y:.1}\" r=\"4\" fill=\"#4c7fd9\"><title>run {}, {}: {value:.3}</title></circle>",
                run.id,
                escaped(&run.time)
            )?;
            points += &format!("{x},{y:.1} ");
        }
        writeln!(out, "<polyline points=\"{points}\" fill=\"none\" stroke=\"#4c7fd9\"/></svg>")?;
    }
    Ok(())
}
