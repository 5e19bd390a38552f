//! Reads YAML. This folder is the only place that knows serde_yaml.
//!
//! serde_yaml gives either the shape of a value or the spelling of a scalar, never both. So a document is read
//! twice: [`outline`] learns its shape, and [`spelling`] then asks for each scalar as text.

mod outline;
mod prose;
mod spelling;

use std::cell::Cell;

use serde::de::DeserializeSeed;

use super::lines::Lines;
use crate::model::{Error, Node, Position};

/// Aliases may grow a file to this many bytes, or to a multiple of its size if that is more.
const EXPANDED_BYTES: usize = 128 << 20;
const EXPANSION_FACTOR: usize = 32;
/// The parser takes quadratic time on open brackets, so a run that no real file has is refused before it starts.
const OPEN_BRACKETS: usize = 2000;

/// A node for each document. One that cannot be parsed is damaged, and is the last.
pub(super) fn read(text: &str) -> Vec<Node> {
    let lines = Lines::new(text, 1);
    if let Some(offset) = runaway_brackets(text) {
        return vec![Node::damaged(too_deep(), lines.position(offset))];
    }
    let budget = Cell::new(EXPANDED_BYTES.max(text.len() * EXPANSION_FACTOR));
    let source = spelling::Source::new(text, &lines);
    let mut documents = Vec::new();
    for (first, second) in serde_yaml::Deserializer::from_str(text).zip(serde_yaml::Deserializer::from_str(text)) {
        let outline = outline::Reader { budget: &budget }.deserialize(first);
        match outline.and_then(|outline| source.reader(&outline).deserialize(second)) {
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

fn too_deep() -> Error {
    Error::new(format!("values are nested more than {} deep", super::DEEPEST))
}

fn runaway_brackets(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.match_indices(['[', '{', ']', '}', '\n']).find_map(|(offset, mark)| {
        depth = match mark {
            "[" | "{" => depth + 1,
            // A block list cannot be inside brackets, so any still open were in text.
            "\n" if text[offset + 1..].trim_start_matches(' ').starts_with("- ") => 0,
            "\n" => depth,
            _ => depth.saturating_sub(1),
        };
        (depth > OPEN_BRACKETS).then_some(offset)
    })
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
