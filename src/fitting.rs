//! What `tools/fit.py` needs from inside the crate: each case's stems and signals.

use std::{collections::BTreeSet, path::PathBuf};

use serde_json::{Value, json};

use crate::{
    case,
    checks::{Grounded, Preserved, Registry},
    metrics::support::{Assessment, Signal},
    model::{Passage, Result},
    text::Word,
};

/// One JSON object for each case that has `grounded` or `preserved` to check.
pub fn measurements(path: PathBuf) -> Result<Vec<String>> {
    let mut rows = vec![json!(Signal::NAMES).to_string()];
    for test in case::load(&case::discover(&[path]), &Registry::default()).tests {
        let case = test.case?;
        let (sample, check) = (&case.sample, &case.expectations[0].check);
        let claims = match check.name() {
            "grounded" => Grounded::new().assess(sample, |claims| describe(claims, true))?,
            "preserved" => Preserved::new().assess(sample.original()?, sample.answer()?, |written, expected, _| {
                [describe(written, true), describe(expected, false)].concat()
            }),
            _ => continue,
        };
        let good = !case.expectations[0].negated;
        rows.push(
            json!({"name": test.name, "good": good, "meta": case.meta, "claims": claims, "source_stems": stems(sample.context().unwrap_or_default().iter().map(Passage::text).chain(sample.original())), "answer_stems": stems(sample.answer().into_iter())})
                .to_string(),
        );
    }
    Ok(rows)
}

fn describe(assessments: &[Assessment], in_answer: bool) -> Vec<Value> {
    let described = assessments.iter().filter(|assessment| !assessment.is_flawless()).map(|assessment| {
        let claim = &assessment.alignment.claim;
        let chars = |offset: usize| claim.document.text[..offset].chars().count();
        json!({
            "span": in_answer.then(|| [chars(claim.span.start), chars(claim.span.end)]),
            "signals": assessment.signals.0.as_slice(),
            "decisive": assessment.decisive().count(),
        })
    });
    described.collect()
}

/// The stems of the words that are written in lower case somewhere, which leaves out names.
fn stems<'a>(texts: impl Iterator<Item = &'a str>) -> BTreeSet<String> {
    let words = texts.flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    words
        .filter(|word| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
        .map(|word| Word::stem(word).into_owned())
        .collect()
}
