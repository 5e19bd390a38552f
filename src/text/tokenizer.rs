use std::{fmt, sync::Arc};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::tokens::is_unspaced;
use crate::model::Span;

type Split = dyn Fn(&str) -> Vec<String> + Send + Sync;

/// Splits text for the n-gram metrics.
///
/// The default lower-cases, splits at anything but letters, marks and digits, does not stem, and splits scripts
/// without spaces by grapheme.
#[derive(Clone, Default)]
pub struct Tokenizer(Option<Arc<Split>>);

impl Tokenizer {
    /// One of your own.
    pub fn new(split: impl Fn(&str) -> Vec<String> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(split)))
    }

    /// The tokens of `text`.
    pub fn tokenize(&self, text: &str) -> Vec<String> {
        let plain =
            |word: &str| if word.is_ascii() { word.to_ascii_lowercase() } else { word.to_lowercase().nfc().collect() };
        self.0.as_ref().map_or_else(
            || word_spans(text).into_iter().map(|span| plain(span.of(text))).collect(),
            |split| split(text),
        )
    }
}

impl fmt::Debug for Tokenizer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "Tokenizer(custom)" } else { "Tokenizer(default)" })
    }
}

/// Where the default tokens are.
pub(crate) fn word_spans(text: &str) -> Vec<Span> {
    let mut words: Vec<&str> = Vec::new();
    for run in text
        .split(|c: char| !c.is_alphanumeric() && (c.is_ascii() || !is_combining_mark(c)))
        .filter(|run| !run.is_empty())
    {
        if run.is_ascii() || !run.contains(is_unspaced) {
            words.push(run);
            continue;
        }
        let mut start = 0;
        for (at, grapheme) in run.grapheme_indices(true).filter(|(_, grapheme)| grapheme.starts_with(is_unspaced)) {
            words.extend([&run[start..at], grapheme]);
            start = at + grapheme.len();
        }
        words.push(&run[start..]);
    }
    words.into_iter().filter(|word| !word.is_empty()).filter_map(|word| Span::locate(word, text)).collect()
}
