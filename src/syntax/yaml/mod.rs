//! Reads YAML. This folder is the only place that knows serde_yaml.
//!
//! serde_yaml gives either the shape of a value or the spelling of a scalar, never both. [`spelling`] asks for the
//! shape, and takes the spelling of a number from the source. Where it cannot be sure of that, the file is read
//! twice: [`outline`] learns its shape, and [`spelling`] then asks for each scalar as text.

mod abridged;
mod outline;
mod prose;
mod spelling;

use std::cell::Cell;

use serde::de::DeserializeSeed;

use self::{abridged::Abridged, outline::Outline};
use super::lines::Lines;
use crate::types::{
    Error, Node, Position,
    limits::{self, too_deep},
};

/// The parser takes quadratic time on open brackets, so a run that no real file has is refused before it starts.
const OPEN_BRACKETS: usize = 2000;

/// A node for each document. One that cannot be parsed is damaged, and is the last.
pub(crate) fn read(text: &str) -> Vec<Node> {
    let lines = Lines::new(text, 1);
    if let Some(offset) = runaway_brackets(text) {
        return vec![Node::damaged(too_deep(), lines.position(offset))];
    }
    let budget = || Cell::new(limits::GROWTH + text.len() * limits::GROWTH_FACTOR);
    let documents = read_once(text, &lines, budget());
    #[cfg(fuzzing)]
    if let Some(documents) = &documents {
        assert_eq!(format!("{documents:?}"), format!("{:?}", read_twice(text, &lines, budget())));
    }
    documents.unwrap_or_else(|| read_twice(text, &lines, budget()))
}

pub(crate) fn written(value: &impl serde::Serialize) -> Result<String, Error> {
    serde_yaml::to_string(value).map_err(|cause| Error::new(format!("cannot write YAML: {cause}")))
}

fn read_once(text: &str, lines: &Lines, budget: Cell<usize>) -> Option<Vec<Node>> {
    let abridged = Abridged::of(text);
    let source = spelling::Source::new(text, lines, budget, Some(&abridged));
    let documents = serde_yaml::Deserializer::from_str(&abridged.text);
    let nodes: Option<_> =
        documents.map(|document| source.seed(&Outline::Unknown).deserialize(document).ok()).collect();
    nodes.filter(|_| abridged.is_restored())
}

fn read_twice(text: &str, lines: &Lines, budget: Cell<usize>) -> Vec<Node> {
    let source = spelling::Source::new(text, lines, Cell::new(usize::MAX), None);
    let mut documents = Vec::new();
    for (first, second) in serde_yaml::Deserializer::from_str(text).zip(serde_yaml::Deserializer::from_str(text)) {
        let outline = outline::OutlineSeed { budget: &budget }.deserialize(first);
        match outline.and_then(|outline| source.seed(&outline).deserialize(second)) {
            Ok(node) => documents.push(node),
            Err(cause) => {
                let at = lines.position(cause.location().map_or(0, |location| location.index()));
                documents.push(Node::damaged(syntax_error(&cause.to_string(), text, at), at));
                break;
            }
        }
    }
    documents
}

/// Where too many brackets are open. Those in quotes, in comments or in the middle of prose do not count.
fn runaway_brackets(text: &str) -> Option<usize> {
    let (bytes, mut depth, mut at, mut last) = (text.as_bytes(), 0_usize, 0, b'\n');
    while let Some(&mark) = bytes.get(at) {
        let starts_value = matches!(last, b':' | b'-' | b'[' | b'{' | b',' | b'?' | b'\n');
        match mark {
            b'[' | b'{' if depth == OPEN_BRACKETS => return Some(at),
            b'[' | b'{' if starts_value || depth > 0 || bytes.get(at + 1) == Some(&mark) => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'"' | b'\'' if starts_value => {
                at += closing_quote(&text[at + 1..], char::from(mark)).map_or(0, |end| end + 1)
            }
            b'#' if at > 0 && bytes[at - 1] == b' ' => at += text[at..].find('\n').map_or(text.len(), |end| end - 1),
            // A block list cannot be inside brackets, so any still open were in text.
            b'\n' if depth > 0 && text[at + 1..].trim_start_matches(' ').starts_with("- ") => depth = 0,
            _ => {}
        }
        (at, last) = (at + 1, if mark == b' ' { last } else { mark });
    }
    None
}

/// The first `quote` on the line that has no backslash before it.
fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let end = text.match_indices(quote).map(|(at, _)| at).find(|&at| quote == '\'' || !text[..at].ends_with('\\'))?;
    (!text[..end].contains('\n')).then_some(end)
}

fn syntax_error(message: &str, text: &str, at: Position) -> Error {
    if message.contains("recursion limit") {
        return too_deep();
    }
    if message.contains("repetition limit") || message.contains(outline::OVER_BUDGET) {
        return Error::new(outline::OVER_BUDGET).with_help("put shared passages under `defaults`, or in a `file`");
    }
    let what = message.split(" at line ").next().unwrap_or(message);
    let line = text.lines().nth(at.line as usize - 1).unwrap_or_default();
    let help = if line.trim_start_matches(' ').starts_with('\t') {
        "indent with spaces, not tabs"
    } else if let Some(help) = line.trim_start_matches([' ', '-']).chars().next().and_then(super::typographic) {
        help
    } else if line.contains(":\u{a0}") || line.contains(": “") {
        "after a colon, write a plain space and straight quotes"
    } else if message.contains("quoted scalar") {
        "close the quotes; in double quotes write `\\\\` for a backslash, or put the text under `|`"
    } else if what.contains("unknown anchor") {
        "no `&anchor` above has this name; if it is text that starts with `*`, put it in quotes or under `|`"
    } else if what.contains("control characters") {
        "remove the character, or write it as an escape in double quotes"
    } else {
        "check the indentation; text that holds `: ` or starts with `[`, `{`, `*`, `\"` or `@` must be in quotes or under `|`"
    };
    Error::new(format!("invalid YAML: {what}")).with_help(help)
}
