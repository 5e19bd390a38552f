//! Divides a text into prose, headings, code and the fields of records.

use std::borrow::Cow;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{
    block::{Block, Field, Role},
    json,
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
        layout.fill_with_prose();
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

    fn fill_with_prose(&mut self) {
        self.structured.sort();
        let mut start = 0;
        for taken in self.structured.iter().chain([&Span::new(self.text.len(), self.text.len())]) {
            if start < taken.start {
                self.blocks.push(Block { body: Span::new(start, taken.start), role: Role::Prose });
            }
            start = start.max(taken.end);
        }
        self.blocks.sort_by_key(|block| block.body);
    }
}

#[derive(Default)]
struct Table {
    headers: Vec<Span>,
    cells: Vec<Span>,
}

impl Table {
    /// Each cell after the first is a field, labelled by the first cell and by its column.
    fn end_row(&mut self, row: Span, blocks: &mut Vec<Block>) {
        let cells = std::mem::take(&mut self.cells);
        let Some(&first) = cells.first() else { return };
        let filled = cells.iter().zip(&self.headers).skip(1).filter(|(cell, _)| !cell.is_empty());
        let before = blocks.len();
        blocks.extend(filled.map(|(&body, &header)| {
            let field =
                Field { path: self.headers[..1].to_vec(), labels: vec![first, header], subject: None, shown: row };
            Block { body, role: Role::Field(field) }
        }));
        if blocks.len() == before {
            blocks.push(Block { body: first, role: Role::Prose });
        }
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
        if text[open + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c)) {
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
