//! Turns text into sentences of terms: words, names, quantities, dates and code, each with its place in the text.

mod block;
mod builder;
mod clauses;
mod colours;
mod dates;
mod document;
mod json;
mod layout;
mod lexicon;
pub(crate) mod lists;
mod markers;
mod numerals;
mod passage_cache;
mod phrasebook;
mod plain;
mod quantities;
mod query;
mod ranges;
mod sentences;
mod small_talk;
mod stance;
mod statements;
mod tables;
mod term;
mod thesaurus;
mod tokenizer;
mod tokens;
mod units;
mod value;

pub(crate) use block::Truth;
pub(crate) use colours::{with_colours_blanked, without_colours};
pub(crate) use document::{Document, Form, Sentence};
pub(crate) use layout::without_reasoning;
pub(crate) use lexicon::{Class, Key, Word};
pub(crate) use markers::{Marker, is_file};
pub(crate) use phrasebook::{Phrase, normalize};
pub(crate) use query::{Query, Standing};
pub(crate) use stance::{Part, Stance, clauses, parts};
pub(crate) use statements::Statements;
pub(crate) use term::{Kind, Term};
pub(crate) use thesaurus::Thesaurus;
pub use tokenizer::Tokenizer;
pub(crate) use tokenizer::word_spans;
pub(crate) use tokens::{FILLER, as_typed, fold, is_unspaced, plain_case};
pub(crate) use value::{Agreement, Bound, Quantity, Value};

/// A search for one character is so much faster than one for several that it pays to make one for each.
fn has_any(text: &str, marks: &[char]) -> bool {
    marks.iter().any(|&mark| text.contains(mark))
}

pub(crate) fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// "1 claim", "2 claims".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
