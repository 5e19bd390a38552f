//! Turns text into sentences of terms: words, names, quantities, dates and code, each with its place in the text.

mod clauses;
mod dates;
mod document;
mod json;
mod layout;
mod lexicon;
pub(crate) mod lists;
mod markers;
mod numerals;
mod phrasebook;
mod quantities;
mod sentences;
mod stance;
mod statements;
mod term;
mod thesaurus;
mod tokenizer;
mod tokens;
mod value;

pub(crate) use document::{Document, Form, Sentence};
pub(crate) use layout::{Truth, without_reasoning};
pub(crate) use lexicon::{Class, Key, Word};
pub(crate) use markers::Marker;
pub(crate) use phrasebook::{Phrase, normalize};
pub(crate) use stance::{Part, Stance, clauses, parts};
pub(crate) use statements::Statements;
pub(crate) use term::{Kind, Term};
pub(crate) use thesaurus::Thesaurus;
pub use tokenizer::Tokenizer;
pub(crate) use tokenizer::word_spans;
pub(crate) use tokens::{fold, is_unspaced, plain_case};
pub(crate) use value::{Agreement, Value};
