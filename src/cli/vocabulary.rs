//! `groundcheck vocabulary`: suggests `domain_vocabulary` for `no_leak`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use crate::{
    config::Settings,
    text::{Document, Kind},
    types::{Error, Result, Sample},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A folder, a file or a glob of cases
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// How many cases must use a term [default: a tenth of them, and at least 3]
    #[arg(long, value_name = "N")]
    min_cases: Option<usize>,

    #[command(flatten)]
    settings: Settings,
}

/// Lighter words are common in any text.
const LEAST_WEIGHT: f32 = 0.4;

pub(super) fn run(Arguments { paths, min_cases, settings }: &Arguments) -> Result<u8> {
    let (_, loaded) = super::run::start(paths, settings, &[])?;
    let tests: Vec<_> = loaded.tests.iter().filter(|test| test.perturbation.is_none()).collect();
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for test in &tests {
        let case = test.case.as_ref().map_err(|error| error.clone().within(&test.file, test.at))?;
        case.turns().flat_map(|turn| terms(&turn.sample)).for_each(|term| *counts.entry(term).or_default() += 1);
    }
    let least = min_cases.unwrap_or((tests.len() / 10).max(3));
    let mut recurring: Vec<_> = counts.into_iter().filter(|&(_, count)| count >= least).collect();
    if recurring.is_empty() {
        return Err(
            Error::new(format!("no term is in {least} of the {} cases", tests.len())).with_help("lower --min-cases")
        );
    }
    recurring.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let lines: String = recurring
        .iter()
        .map(|(term, count)| format!("      - {} # {count} cases\n", serde_json::json!(term)))
        .collect();
    super::print(&format!("# For groundcheck.yaml. Remove any term that does give an answer away.\noptions:\n  no_leak:\n    domain_vocabulary:\n{lines}")).map(|()| 0)
}

/// The uncommon words of a case's query and answers, alone and in pairs.
fn terms(sample: &Sample) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for text in sample.query().into_iter().chain(sample.answer()).chain(sample.references.iter().map(String::as_str)) {
        for sentence in Document::answer(text, &[]).sentences {
            let runs = sentence.terms.windows(1).chain(sentence.terms.windows(2));
            let telling = runs.filter(|run| {
                run.iter().all(|term| term.kind == Kind::Content)
                    && run.iter().any(|term| term.weight() >= LEAST_WEIGHT)
            });
            found.extend(telling.map(|run| run[0].span.join(run[run.len() - 1].span).of(text).to_lowercase()));
        }
    }
    found
}
