//! A copy of a file for the parser, without the long quoted texts that need no parsing.
//!
//! The parser spends some 200 instructions on each byte, and most bytes of a suite are such text. Without this, the
//! benchmark's `cases.yaml` takes a quarter longer, and falls under 70 times promptfoo.

use std::cell::Cell;

use crate::types::Span;

const SHORTEST: usize = 40;
/// What is kept of each text.
const STUB: &str = "_";

pub(super) struct Abridged<'a> {
    whole: &'a str,
    pub text: String,
    /// For each stub in order: where it is in `text`, what it stands for in `whole`, and whether it was read as a value.
    cuts: Vec<(usize, Span, Cell<bool>)>,
}

impl<'a> Abridged<'a> {
    pub fn of(whole: &'a str) -> Self {
        let (mut text, mut cuts, mut copied) = (String::new(), Vec::new(), 0);
        for span in whole.lines().filter_map(literal_text).filter_map(|literal| Span::locate(literal, whole)) {
            text += &whole[copied..span.start];
            cuts.push((text.len(), span, Cell::new(false)));
            text += STUB;
            copied = span.end;
        }
        Self { whole, text: text + &whole[copied..], cuts }
    }

    /// For a slice of `text`, the slice of the whole file that it stands for. Any other value is returned as it is.
    pub fn restore<'v>(&self, value: &'v str) -> &'v str
    where
        'a: 'v,
    {
        let Some(span) = Span::locate(value, &self.text) else { return value };
        let before = self.cuts.partition_point(|&(at, ..)| at < span.start);
        match self.cuts.get(before).filter(|(at, ..)| *at < span.end) {
            Some((_, literal, is_read)) if value == STUB => {
                is_read.set(true);
                literal.of(self.whole)
            }
            Some(_) => value,
            None => {
                let shift =
                    before.checked_sub(1).map_or(0, |last| self.cuts[last].1.end - self.cuts[last].0 - STUB.len());
                &self.whole[span.start + shift..span.end + shift]
            }
        }
    }

    /// False if a line only looked like a value, and was part of a longer text.
    pub fn is_restored(&self) -> bool {
        self.cuts.iter().all(|(.., is_read)| is_read.get())
    }
}

/// The text of a line `key: "text"` or `- "text"`, if it is long and means just what it says.
fn literal_text(line: &str) -> Option<&str> {
    let (lead, text) = line.strip_suffix('"')?.split_once('"')?;
    let key = lead.strip_suffix(' ')?.trim_start_matches([' ', '-']);
    let is_value = key.strip_suffix(':').map_or(key.is_empty() && lead.contains('-'), |key| {
        key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    });
    // With no early exit, the comparisons vectorise.
    let is_plain = || match text.is_ascii() {
        true => text.bytes().fold(true, |so_far, byte| so_far & (byte >= b' ') & (byte != 0x7f)),
        false => !text.contains(|c: char| {
            c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
        }),
    };
    (is_value && text.len() >= SHORTEST && !text.contains('"') && !text.contains('\\') && is_plain()).then_some(text)
}
