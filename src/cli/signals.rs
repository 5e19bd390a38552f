//! What `tools/fit.py` needs from inside the crate: the features of each word, and the stems of words.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::{
    backends::Models,
    case::Case,
    checks::Reading,
    config::Settings,
    files,
    metrics::support::{
        Assessment, Claim, Evidence, Features, SHARPNESS, Synonyms, Usage,
        entailment::{EntailmentOdds, INPUTS},
    },
    text::{Document, Kind, Query, Word, fold},
    types::Result,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Cases with `original` or `context`, or with --stems a list of words
    path: PathBuf,

    /// Where to write the features, as rows of 32-bit floats
    #[arg(long, default_value = "/dev/null")]
    features: PathBuf,

    /// A table to use in place of the bundled usage.txt
    #[arg(long)]
    usage: Option<PathBuf>,

    /// Add the entailment model's inputs
    #[arg(long)]
    model: bool,

    /// Print the stem of each word
    #[arg(long)]
    stems: bool,
}

/// Prints one JSON object for each case, and then one with the names of the features.
pub(super) fn run(arguments: &Arguments) -> Result<u8> {
    if arguments.stems {
        let words = files::read_text(&arguments.path)?;
        return super::print(&words.lines().map(|word| format!("{}\n", Word::stem(word))).collect::<String>())
            .map(|()| 0);
    }
    if let Some(table) = &arguments.usage {
        Usage::replace_table(files::read_text(table)?);
    }
    let (engine, loaded) = super::run::start(std::slice::from_ref(&arguments.path), &Settings::default(), &[])?;
    let mut dump = Dump {
        features: Features { names: Some(Vec::new()), ..Features::default() },
        rows: Vec::new(),
        models: arguments.model.then_some(engine.backends.models()?),
    };
    for test in loaded.tests {
        super::print(&format!("{}\n", json!({"claims": dump.case(&*test.case?)?})))?;
    }
    files::write(&arguments.features, |out| out.write_all(&dump.rows))?;
    super::print(&format!("{}\n", json!({"features": dump.features.names, "sharpness": SHARPNESS, "inputs": INPUTS})))
        .map(|()| 0)
}

struct Dump<'m> {
    models: Option<&'m Models>,
    features: Features,
    rows: Vec<u8>,
}

impl Dump<'_> {
    fn case(&mut self, Case { sample, .. }: &Case) -> Result<Vec<Value>> {
        let (synonyms, no_query) = (Synonyms::default(), Query::default());
        let Some(original) = &sample.original else {
            let reading = Reading::of(sample)?;
            let evidence = reading.all_evidence(&synonyms);
            return self.claims(Claim::all(&reading.statements_against(&evidence), &reading.query), &evidence, false);
        };
        let (before, after) = (Document::answer(original, &[]), Document::answer(sample.answer()?, &[]));
        let sides = [(&after, &before), (&before, &after)];
        let [written, expected] = sides.map(|(ours, theirs)| {
            self.claims(Claim::sentences(ours, &no_query), &Evidence::new([(0, theirs)], &synonyms), true)
        });
        Ok([written?, expected?].concat())
    }

    fn claims<'a>(
        &mut self,
        claims: Vec<Claim<'a>>,
        evidence: &'a Evidence<'a>,
        is_rewrite: bool,
    ) -> Result<Vec<Value>> {
        let claims = claims
            .into_iter()
            .flat_map(|mut claim| claim.opening.take().map(|opening| *opening).into_iter().chain([claim]));
        let described = claims.map(|claim| {
            let keep =
                |features: &Features| self.rows.extend(features.values.iter().flat_map(|value| value.to_le_bytes()));
            describe(&Assessment::observed(claim, evidence, is_rewrite, &mut self.features, keep), self.models)
        });
        described.collect()
    }
}

fn describe(assessment: &Assessment, models: Option<&Models>) -> Result<Value> {
    let claim = &assessment.alignment.claim;
    let words = assessment.words.iter().map(|&(at, _)| {
        let term = &claim.terms[at];
        let written = fold(claim.document.quote(term.span));
        let is_word = term.kind != Kind::Value
            && !term.name
            && claim.reply.is_none()
            && !term.word.denied
            && written.bytes().all(|byte| byte.is_ascii_lowercase());
        json!([term.span.start, term.span.end, is_word.then(|| Word::stem(&written).into_owned())])
    });
    let logits =
        models.zip(EntailmentOdds::pair(assessment)).map(|(models, pair)| models.entail(&[pair])).transpose()?;
    Ok(json!({
        "span": [claim.span.start, claim.span.end],
        "words": words.collect::<Vec<_>>(),
        "fitted_doubt": assessment.fitted_doubt(),
        "doubt": assessment.doubt(),
        "inputs": logits.map(|logits| EntailmentOdds::of(assessment, logits[0]).inputs),
    }))
}
