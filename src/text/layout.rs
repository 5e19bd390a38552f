//! Divides a text into prose, headings, code and the fields of records.

use std::borrow::Cow;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{
    block::{Block, Role},
    json,
    tables::{self, Table},
};
use crate::types::Span;

pub(super) struct Layout<'a> {
    /// The text at the same offsets, with what is not to be read blanked out and escapes decoded.
    pub text: Cow<'a, str>,
    pub blocks: Vec<Block>,
    /// Inline and fenced code, in order.
    pub code: Vec<Span>,
    /// JSON, in order.
    pub records: Vec<Span>,
    /// Everything that is not prose.
    structured: Vec<Span>,
}

impl<'a> Layout<'a> {
    pub fn of(text: Cow<'a, str>) -> Self {
        let mut layout =
            Self { text, blocks: Vec::new(), code: Vec::new(), records: Vec::new(), structured: Vec::new() };
        if let Cow::Owned(plain) = super::with_colours_blanked(&layout.text) {
            layout.text = plain.into();
        }
        let records = json::find(&layout.text);
        let mut markdown = layout.text.clone();
        for record in &records {
            blank(&mut markdown, record.span);
        }
        // Plain prose is the common case, and needs no parser.
        if super::has_any(&markdown, &['`', '|', '#', '<', '~']) {
            layout.read_markdown(&markdown);
        }
        // JSON inside a line of code, a cell or a heading is read as part of that.
        let mut enclosing = std::mem::take(&mut layout.blocks).into_iter().peekable();
        for record in records {
            layout.blocks.extend(std::iter::from_fn(|| enclosing.next_if(|block| block.body.end <= record.span.start)));
            let around = enclosing.peek().filter(|block| block.body.overlaps(record.span));
            if around.is_some_and(|block| !block.body.of(&markdown).trim().is_empty()) {
                continue;
            }
            while enclosing.next_if(|block| block.body.overlaps(record.span)).is_some() {}
            json::decode_escapes(&mut layout.text, record.span);
            layout.records.push(record.span);
            layout.blocks.extend(record.blocks);
        }
        layout.blocks.extend(enclosing);
        layout.structured.extend(&layout.records);
        for prose in layout.prose() {
            for (table, blocks) in tables::delimited(&layout.text, prose) {
                layout.structured.push(table);
                layout.blocks.extend(blocks);
            }
        }
        let prose = layout.prose().into_iter().map(|body| Block { body, role: Role::Prose });
        layout.blocks.extend(prose);
        layout.blocks.sort_by_key(|block| block.body);
        layout
    }

    fn read_markdown(&mut self, markdown: &str) {
        let mut table = Table::default();
        let mut fenced = false;
        for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            let span = Span::from(range);
            match event {
                Event::Start(Tag::Heading { .. }) if span.of(markdown).starts_with('#') => {
                    self.structured.push(span);
                    self.blocks.push(Block { body: span, role: Role::Heading });
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => {
                    fenced = true;
                    self.structured.push(span);
                    self.code.push(span);
                }
                Event::End(TagEnd::CodeBlock) => fenced = false,
                Event::Text(_) if fenced => self.blocks.push(Block { body: span, role: Role::Code }),
                // Typesetters quote ``like this''.
                Event::Code(code) if !code.contains("''") => self.code.push(span),
                Event::InlineHtml(_) | Event::Html(_) => blank_tags(&mut self.text, span),
                Event::Start(Tag::Table(_)) => {
                    self.structured.push(span);
                    table = Table::default();
                }
                Event::Start(Tag::TableCell) => table.cells.push(span.trimmed(markdown)),
                Event::End(TagEnd::TableHead) => table.headers = std::mem::take(&mut table.cells),
                Event::End(TagEnd::TableRow) => table.end_row(span.trimmed(markdown), &mut self.blocks),
                _ => {}
            }
        }
    }

    /// What lies between the structured parts.
    fn prose(&mut self) -> Vec<Span> {
        self.structured.sort();
        let (mut prose, mut start) = (Vec::new(), 0);
        for taken in self.structured.iter().chain([&Span::new(self.text.len(), self.text.len())]) {
            if start < taken.start {
                prose.push(Span::new(start, taken.start));
            }
            start = start.max(taken.end);
        }
        prose
    }
}

/// Overwrites `span` with spaces, so that every other offset holds.
pub(super) fn blank(text: &mut Cow<str>, span: Span) {
    text.to_mut().replace_range(span.start..span.end, &" ".repeat(span.end - span.start));
}

fn blank_tags(text: &mut Cow<str>, within: Span) {
    let mut at = within.start;
    while let Some(open) = text[at..within.end].find('<').map(|open| at + open) {
        let Some(close) = text[open..within.end].find('>').map(|close| open + close + 1) else { return };
        // Where a link leads is as much a claim as its text.
        let address = text[open..close].find("href=").map(|key| open + key + "href=".len());
        if let Some(address) = address {
            let end = text[address..close - 1].find(' ').map_or(close - 1, |end| address + end);
            blank(text, Span::new(open, address));
            blank(text, Span::new(end, close));
        } else if text[open + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c)) {
            blank(text, Span::new(open, close));
        }
        at = close;
    }
}

/// `text` with its `<think>` blocks blanked out. Offsets hold.
///
/// A block that was cut off runs to the end. A lone closing tag ends a block whose opening tag was in the prompt.
pub(crate) fn without_reasoning(text: &str) -> Cow<'_, str> {
    let mut visible = Cow::Borrowed(text);
    if !text.contains('<') {
        return visible;
    }
    let lower = text.to_ascii_lowercase();
    let tag_at = |at: usize, tags: [&str; 2]| tags.into_iter().find(|tag| lower[at..].starts_with(tag)).map(str::len);
    let (mut open, mut first) = (None, true);
    for (at, _) in lower.match_indices('<').filter(|&(at, _)| !lower[..at].ends_with('`')) {
        if tag_at(at, ["<think>", "<thinking>"]).is_some() {
            open = open.or(Some(at));
        } else if let Some(length) = tag_at(at, ["</think>", "</thinking>"]) {
            let ends_line =
                text[at + length..].trim_start_matches([' ', '\r']).starts_with('\n') || !text[..at].ends_with(' ');
            let start = open.take().unwrap_or(if first && ends_line { 0 } else { at });
            blank(&mut visible, Span::new(start, at + length));
            first = false;
        }
    }
    // Inside a line, a tag that never closes is only being talked about.
    if let Some(start) =
        open.filter(|&start| text[..start].rsplit('\n').next().is_none_or(|line| line.trim().is_empty()))
    {
        blank(&mut visible, Span::new(start, text.len()));
    }
    visible
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reasoning_is_blanked_and_offsets_hold() {
        for text in ["<think>é</think>\nYes.", "draft</think>\nYes.", "Yes.\n<think>cut off"] {
            let visible = without_reasoning(text);
            assert_eq!((visible.trim(), visible.len()), ("Yes.", text.len()), "{text}");
        }
        assert_eq!(without_reasoning("Use a <think> tag."), "Use a <think> tag.");
    }
}
