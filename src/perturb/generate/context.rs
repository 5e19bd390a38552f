//! Changes to the context.

use super::{Source, Words, overlap, words};
use crate::{
    text::{Document, Query, Statements},
    types::{Error, Passage, Result, Span},
};

/// Last, so that citations by position still hold.
pub(super) fn with_noise(source: &Source) -> Result<Vec<Passage>> {
    let mut context = source.sample.context()?.to_vec();
    let mut noise = Passage::new(source.template("noise"));
    if context.iter().any(|passage| passage.id().is_some()) {
        noise = noise.with_id("unrelated");
    }
    if let Some(lowest) = context.iter().filter_map(Passage::score).reduce(f64::min) {
        noise = noise.with_score(lowest);
    }
    context.push(noise);
    Ok(context)
}

/// A sentence carries a claim if it has this share of its words, or is the best there is for it.
const CARRIES: f32 = 0.3;

pub(super) fn without_evidence(source: &Source) -> Result<Vec<Passage>> {
    let context = source.sample.context()?;
    let reference = source.sample.references.first().map(|reference| Document::answer(reference, &[]));
    if reference.is_none() {
        source.sample.answer()?;
    }
    let statements =
        Statements::of(reference.as_ref().unwrap_or(&source.answer), &Query::of(&source.query.text), |_| false);
    let claimed = |part: &crate::text::Part| {
        if part.polar_answer().is_some() { words(source.query.terms()) } else { words(part.terms) }
    };
    let claims: Vec<Words> = statements.parts.iter().filter(|part| !part.sentence.is_heading()).map(claimed).collect();
    let sentences: Vec<Vec<Words>> = source
        .passages
        .iter()
        .map(|passage| passage.sentences.iter().map(|sentence| words(&sentence.terms)).collect())
        .collect();
    let needed = |claim: &Words| {
        sentences.iter().flatten().map(|sentence| overlap(claim, sentence)).fold(f32::EPSILON, f32::max).min(CARRIES)
    };
    let needed: Vec<f32> = claims.iter().map(needed).collect();
    let carries =
        |sentence: &Words| claims.iter().zip(&needed).any(|(claim, &needed)| overlap(claim, sentence) >= needed);
    if !sentences.iter().flatten().any(carries) {
        return Err(Error::new("no sentence of the context carries the answer"));
    }
    let remains = context.iter().zip(&source.passages).zip(&sentences).filter_map(|((passage, document), words)| {
        let removed: Vec<Span> = document
            .sentences
            .iter()
            .zip(words)
            .filter(|(_, words)| carries(words))
            .map(|(sentence, _)| sentence.shown)
            .collect();
        let text = without(passage.text(), &removed);
        (removed.len() < words.len() && text.contains(char::is_alphanumeric)).then(|| passage.with_text(text.trim()))
    });
    Ok(remains.collect())
}

/// `spans` are in order, and may repeat.
fn without(text: &str, spans: &[Span]) -> String {
    let (mut kept, mut done) = (String::new(), 0);
    for span in spans {
        kept += &text[done..span.start.max(done)];
        let after = &text[span.end.max(done)..];
        // A row's line break and a member's comma go with it, so that the table or record stays whole.
        let is_line = kept.is_empty() || kept.ends_with('\n');
        done = text.len() - after.trim_start_matches([' ', ',']).trim_start_matches(|c| is_line && c == '\n').len();
        if text[done..].trim_start().starts_with(['}', ']']) {
            kept.truncate(kept.trim_end_matches([' ', ',', '\n']).len());
        }
    }
    kept + &text[done..]
}
