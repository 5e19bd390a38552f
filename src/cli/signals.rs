//! What `tools/fit.py` needs from inside the crate: each case's stems and signals.

use std::{collections::BTreeSet, path::PathBuf};

use serde_json::{Value, json};

use crate::{
    backends::Models,
    checks::{Grounded, Preserved},
    config::Settings,
    metrics::support::{
        Assessment, Signal, Weights,
        entailment::{EntailmentOdds, INPUTS},
    },
    text::Word,
    types::{Passage, Result},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    path: PathBuf,

    /// Add the entailment model's inputs
    #[arg(long)]
    model: bool,
}

/// The names of the signals, and then one JSON object for each case that has `grounded` or `preserved` to check.
pub(super) fn run(Arguments { path, model }: &Arguments) -> Result<u8> {
    let (engine, loaded) = super::run::start(std::slice::from_ref(path), &Settings::default(), &[])?;
    let models = model.then_some(engine.backends.models()?);
    super::print(&format!("{}\n", json!({"signals": Signal::NAMES, "inputs": INPUTS})))?;
    for test in loaded.tests {
        let case = test.case?;
        let (sample, check) = (&case.sample, &case.expectations[0].check);
        let claims = match check.name() {
            "grounded" => {
                Grounded::new().assess(sample, |claims| describe(claims, true, Weights::grounded(), models))??
            }
            "preserved" => Preserved::new()
                .assess(sample.original()?, sample.answer()?, |written, expected, _| {
                    let sides = [(written, true), (expected, false)].into_iter();
                    sides
                        .map(|(claims, in_answer)| describe(claims, in_answer, Weights::preserved(), models))
                        .collect::<Result<Vec<_>>>()
                })?
                .concat(),
            _ => continue,
        };
        let sources = sample.context().unwrap_or_default().iter().map(Passage::text).chain(sample.original());
        let row = json!({
            "name": test.name, "good": !case.expectations[0].negated, "meta": case.meta, "claims": claims,
            "source_stems": stems(sources), "answer_stems": stems(sample.answer().into_iter()),
        });
        super::print(&format!("{row}\n"))?;
    }
    Ok(0)
}

fn describe(
    assessments: &[Assessment],
    in_answer: bool,
    weights: &Weights,
    models: Option<&Models>,
) -> Result<Vec<Value>> {
    let mut described = Vec::new();
    for assessment in assessments {
        let logits =
            models.zip(EntailmentOdds::pair(assessment)).map(|(models, pair)| models.entail(&[pair])).transpose()?;
        let odds = logits.map(|logits| EntailmentOdds::of(assessment, weights, logits[0]));
        if odds.is_none() && assessment.is_flawless() {
            continue;
        }
        let claim = &assessment.alignment.claim;
        let chars = |offset: usize| claim.document.text[..offset].chars().count();
        described.push(json!({
            "span": in_answer.then(|| [chars(claim.span.start), chars(claim.span.end)]),
            "signals": assessment.signals.0.as_slice(),
            "decisive": assessment.decisive().count(),
            "doubt": weights.doubt(assessment),
            "inputs": odds.map(|odds| odds.inputs),
        }));
    }
    Ok(described)
}

/// The stems of the words that are written in lower case somewhere, which leaves out names.
fn stems<'a>(texts: impl Iterator<Item = &'a str>) -> BTreeSet<String> {
    let words = texts.flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    words
        .filter(|word| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
        .map(|word| Word::stem(word).into_owned())
        .collect()
}
