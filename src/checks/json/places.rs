//! Where the JSON of an answer is, and where each of its values.

use std::collections::HashMap;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde_json::{Value, value::RawValue};

use crate::types::{JsonPointer, Span};

/// The whole text or its one fenced block, with its value. Or else the words at fault, and why.
pub(super) fn document(text: &str) -> Result<(Span, Value), (Span, String)> {
    let whole = Span::new(0, text.len()).trimmed(text);
    parsed(text, whole).or_else(|fault| match fenced_blocks(text)[..] {
        [] => Err(fault),
        [only] => parsed(text, only.trimmed(text)),
        [_, second, ..] => Err((second.trimmed(text), "a second fenced block; there must be only one".to_owned())),
    })
}

fn parsed(text: &str, span: Span) -> Result<(Span, Value), (Span, String)> {
    let json = span.of(text);
    serde_json::from_str(json).map(|value| (span, value)).map_err(|cause| {
        let before: usize = json.split_inclusive('\n').take(cause.line().saturating_sub(1)).map(str::len).sum();
        let at = json.floor_char_boundary((before + cause.column()).min(json.len()).saturating_sub(1));
        let word = json[at..].split(|c: char| !c.is_alphanumeric()).next().map_or(0, str::len);
        let message = cause.to_string();
        let why = message.rsplit_once(" at line ").map_or(&*message, |(why, _)| why);
        match json.chars().next() {
            Some('{' | '[' | '"') => {
                (Span::new(span.start + at, span.start + json.ceil_char_boundary(at + word.max(1))), why.to_owned())
            }
            _ => (span, "expected JSON, or one fenced block of it".to_owned()),
        }
    })
}

/// What stands between the fences of each.
fn fenced_blocks(text: &str) -> Vec<Span> {
    let (mut blocks, mut is_inside) = (Vec::<Span>::new(), false);
    for (event, range) in Parser::new(text).into_offset_iter() {
        match (event, blocks.last_mut()) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))), _) => {
                blocks.push(Span::new(range.start, range.start));
                is_inside = true;
            }
            (Event::Text(_), Some(block)) if is_inside => {
                *block = Span::new(if block.is_empty() { range.start } else { block.start }, range.end);
            }
            _ => is_inside = false,
        }
    }
    blocks
}

/// Raw values are slices of the text, which gives their places.
pub(super) fn value(text: &str, document: Span, pointer: &JsonPointer) -> Option<Span> {
    let member = |json, step: String| match serde_json::from_str::<HashMap<String, &RawValue>>(json) {
        Ok(mut members) => members.remove(&step),
        Err(_) => serde_json::from_str::<Vec<&RawValue>>(json).ok()?.get(step.parse::<usize>().ok()?).copied(),
    };
    Span::locate(
        pointer.steps().into_iter().try_fold(document.of(text), |json, step| member(json, step).map(RawValue::get))?,
        text,
    )
}
