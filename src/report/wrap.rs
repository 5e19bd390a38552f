//! Measures text as a terminal shows it, and breaks it into lines.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::types::Span;

/// Spells out what would move the cursor, reorder the line or hide text.
pub(super) fn visible(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200b}' | '\u{feff}')
    };
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let spelt = text.chars().map(|c| match c {
        '\t' | '\n' | '\r' => " ".to_owned(),
        c if is_unsafe(c) => c.escape_unicode().to_string(),
        c => c.to_string(),
    });
    spelt.collect::<String>().into()
}

pub(super) fn width(text: &str) -> usize {
    if let [b' '..=b'~'] = text.as_bytes() { 1 } else { visible(text).width() }
}

/// The lines of `text` at `columns` wide. They break at spaces, or inside a word that is wider than a line.
pub(super) fn lines(text: &str, columns: usize) -> Vec<Span> {
    let mut lines = Vec::new();
    for line in text.lines().filter_map(|line| Span::locate(line, text)) {
        let (mut start, mut used, mut gap) = (line.start, 0, None);
        for (offset, grapheme) in line.of(text).grapheme_indices(true) {
            let (at, cells) = (line.start + offset, width(grapheme));
            if grapheme == " " {
                gap = Some(Span::new(at, at + 1)).filter(|_| at > start);
            } else if cells > 1 && grapheme.width() > 1 && at > start {
                // Scripts with wide characters can break anywhere.
                gap = Some(Span::new(at, at));
            }
            used += cells;
            if used > columns && at > start {
                let gap = gap.take().unwrap_or(Span::new(at, at));
                lines.push(Span::new(start, gap.start));
                start = gap.end;
                used = width(&text[start..at + grapheme.len()]);
            }
        }
        if start < line.end || line.is_empty() {
            lines.push(Span::new(start, line.end));
        }
    }
    lines
}
