//! What `tools/fit.py` needs from inside the crate: the features of each word, and the stems of words.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::{
    backends::LocalModels,
    checks::Reading,
    config::Settings,
    files,
    metrics::support::{
        Assessed, Assessment, Claim, Evidence, Features, SHARPNESS, Synonyms, Usage, entailment::INPUTS,
    },
    text::{Document, Kind, Query, Word, fold},
    types::{Result, Sample},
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

    /// Add the premise and the hypothesis of each claim
    #[arg(long)]
    pairs: bool,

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
        with_pairs: arguments.pairs,
        models: arguments.model.then_some(&engine.backends.models()?.local),
    };
    for test in loaded.tests {
        super::print(&format!("{}\n", json!({"claims": dump.case(&test.case?.last.sample)?})))?;
    }
    files::write(&arguments.features, |out| out.write_all(&dump.rows))?;
    super::print(&format!("{}\n", json!({"features": dump.features.names, "sharpness": SHARPNESS, "inputs": INPUTS})))
        .map(|()| 0)
}

struct Dump<'m> {
    models: Option<&'m LocalModels>,
    with_pairs: bool,
    features: Features,
    rows: Vec<u8>,
}

impl Dump<'_> {
    fn case(&mut self, sample: &Sample) -> Result<Vec<Value>> {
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
        let mut assess = |claim| {
            let keep =
                |features: &Features| self.rows.extend(features.values.iter().flat_map(|value| value.to_le_bytes()));
            Assessment::observed(claim, evidence, is_rewrite, &mut self.features, keep)
        };
        let assessed: Vec<Assessed> = claims.into_iter().map(|claim| Assessed::new(claim, &mut assess)).collect();
        assessed.iter().map(|assessed| self.describe(assessed)).collect()
    }

    fn describe(&self, assessed: &Assessed) -> Result<Value> {
        let span = assessed.claim.alignment.claim.span;
        let mut described = json!({"span": [span.start, span.end], "words": assessed.parts().flat_map(words).collect::<Vec<_>>(), "fitted_doubt": assessed.fitted_doubt()});
        described["is_always_asked"] = assessed.is_always_asked().into();
        if self.with_pairs && assessed.can_be_asked() {
            described["pair"] = json!(assessed.pair());
            described["lead"] = json!(assessed.claim.alignment.claim.text_in_context().0);
        }
        if let Some(models) = self.models.filter(|_| assessed.can_be_asked()) {
            let heard = models.entail(&[assessed.pair()])?;
            described["inputs"] = json!(assessed.inputs(&heard[0]));
        }
        Ok(described)
    }
}

/// The place of each word that has features, with its stem if it is an ordinary word.
fn words(assessment: &Assessment) -> Vec<Value> {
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
    words.collect()
}
