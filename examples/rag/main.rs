//! A small RAG system: BM25 retrieval, an extractive answerer and the answer gate.
//!
//! It is a command target: it reads one request as JSON and writes its reply. With `--broken` it skips the gate.

use std::collections::HashSet;

use bm25::{DefaultTokenizer, Language, SearchEngineBuilder, Tokenizer};
use groundcheck::{AnswerGate, Passage, Response};
use serde::Deserialize;

#[derive(Deserialize)]
struct Request {
    query: String,
    context: Option<Vec<Given>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Given {
    Text(String),
    Named { id: Option<String>, text: String },
}

const RETRIEVED: usize = 3;
/// The BM25 score that counts as a confidence of one half.
const EVEN_SCORE: f64 = 2.0;
/// Passages under this share of the best one's score are left out.
const CUT_OFF: f32 = 0.5;
/// The share of the question's words that the answering sentence must have.
const LEAST_OVERLAP: f64 = 0.5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let request: Request = serde_json::from_reader(std::io::stdin())?;
    let is_broken = std::env::args().any(|argument| argument == "--broken");
    let passages = retrieve(&request.query, request.context);
    println!("{}", serde_json::to_string(&respond(&request.query, &passages, is_broken)?)?);
    Ok(())
}

/// Searches the passages that came with the request, or else the help centre.
fn retrieve(query: &str, given: Option<Vec<Given>>) -> Vec<Passage> {
    let articles = include_str!("help_centre.txt").lines().filter_map(|line| line.split_once(" | "));
    let mut corpus: Vec<Passage> = articles.map(|(id, text)| Passage::new(text).with_id(id)).collect();
    // The help centre stays in the index either way, so that scores mean the same.
    let first = if given.is_some() { corpus.len() } else { 0 };
    corpus.extend(given.into_iter().flatten().zip(1..).map(|(given, position)| match given {
        Given::Named { id: Some(id), text } => Passage::new(text).with_id(id),
        Given::Text(text) | Given::Named { text, .. } => Passage::new(text).with_id(format!("p{position}")),
    }));
    let index = SearchEngineBuilder::<u32>::with_corpus(Language::English, corpus.iter().map(Passage::text)).build();
    let mut hits = index.search(query, None);
    hits.retain(|hit| hit.document.id as usize >= first);
    hits.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.document.id.cmp(&b.document.id)));
    let good = hits.iter().take(RETRIEVED).filter(|hit| hit.score >= CUT_OFF * hits[0].score);
    let confidence = |score: f64| (100.0 * score / (score + EVEN_SCORE)).round() / 100.0;
    good.map(|hit| corpus[hit.document.id as usize].clone().with_score(confidence(hit.score.into()))).collect()
}

fn respond(query: &str, passages: &[Passage], is_broken: bool) -> groundcheck::Result<Response> {
    let (draft, overlap) = extract(query, passages);
    let decision = AnswerGate::new().review(query, passages, draft)?;
    let refusal =
        decision.refusal.map(|reason| reason.name()).or((overlap < LEAST_OVERLAP).then_some("no_answering_sentence"));
    let response = match refusal.filter(|_| !is_broken || draft.is_empty()) {
        Some(reason) => Response::new("Sorry, I couldn't find that in the help centre.")
            .with_refused(true)
            .with_refusal_reason(reason),
        None => Response::new(draft).with_refused(false).with_citations(passages.iter().filter_map(Passage::id)),
    };
    Ok(response.with_confidence(decision.confidence).with_context(passages))
}

/// The first sentence with the most of the question's words, and the share of them that it has.
fn extract<'a>(query: &str, passages: &'a [Passage]) -> (&'a str, f64) {
    let tokenizer = DefaultTokenizer::new(Language::English);
    let words = |text: &str| tokenizer.tokenize(text).into_iter().collect::<HashSet<_>>();
    let asked = words(query);
    let sentences = passages.iter().flat_map(|passage| passage.text().split_inclusive(". ")).map(str::trim);
    let scored = sentences
        .map(|sentence| (sentence, words(sentence).intersection(&asked).count() as f64 / asked.len().max(1) as f64));
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).unwrap_or_default()
}
