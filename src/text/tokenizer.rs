use std::{borrow::Cow, fmt, sync::Arc};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::tokens::is_unspaced;
use crate::types::Span;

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
        self.split(text).into_iter().map(Cow::into_owned).collect()
    }

    /// As `tokenize`, but a token that is already plain is not copied.
    pub(crate) fn split<'t>(&self, text: &'t str) -> Vec<Cow<'t, str>> {
        let plain = |word: &'t str| match word.is_ascii() {
            true => super::fold(word),
            false => word.to_lowercase().nfc().collect(),
        };
        match &self.0 {
            Some(split) => split(text).into_iter().map(Cow::Owned).collect(),
            None => words(text).into_iter().map(plain).collect(),
        }
    }
}

impl fmt::Debug for Tokenizer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "Tokenizer(custom)" } else { "Tokenizer(default)" })
    }
}

/// Where the default tokens are.
pub(crate) fn word_spans(text: &str) -> Vec<Span> {
    words(text).into_iter().filter_map(|word| Span::locate(word, text)).collect()
}

fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::with_capacity(text.len() / 5);
    if text.is_ascii() {
        let mut start = 0;
        for (at, byte) in text.bytes().chain([b' ']).enumerate() {
            if !byte.is_ascii_alphanumeric() {
                words.extend((start < at).then(|| &text[start..at]));
                start = at + 1;
            }
        }
        return words;
    }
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
    words.retain(|word| !word.is_empty());
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debug_tells_a_custom_tokenizer_from_the_default() {
        assert_eq!(format!("{:?}", Tokenizer::default()), "Tokenizer(default)");
        assert_eq!(format!("{:?}", Tokenizer::new(|text| vec![text.to_owned()])), "Tokenizer(custom)");
    }
}
