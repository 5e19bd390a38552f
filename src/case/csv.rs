//! Reads CSV as spreadsheets, Ragas and DeepEval write it.

use std::cmp::Reverse;

use ::csv::{ReaderBuilder, StringRecord};

use super::{exports::RAGAS_IDS, keys::our_name};
use crate::syntax::{json, lines::Lines};
use crate::types::{Entry, Error, Field, Holds, Node, Position, Result, Shape};

/// A title may stand above the header, but not this many.
const HEADER_SEARCH: usize = 5;

/// A node for each row. A ragged row is a damaged node.
pub(super) fn read(text: &str) -> Result<Vec<Node>> {
    let known = |record: &StringRecord| record.iter().filter(|cell| our_name(&key_of(cell)).is_some()).count();
    let headers = [b'\t', b';', b','].into_iter().filter_map(|delimiter| {
        // A title may be a field's name too, so the first row that has most of them is the header.
        let first_rows = records(text, delimiter).enumerate().filter(|(_, record)| is_filled(record));
        let (index, header) = first_rows
            .take(HEADER_SEARCH)
            .filter(|(_, record)| known(record) > 0)
            .min_by_key(|(_, record)| Reverse(known(record)))?;
        Some((known(&header), delimiter, index, header))
    });
    let Some((_, delimiter, index, header)) = headers.max_by_key(|header| header.0) else {
        return Err(Error::new("no header row names a field")
            .with_help("the first row should have names such as `query`, `context` and `answer`")
            .at(Position::START));
    };
    let keys: Vec<String> = header.iter().map(key_of).collect();
    let lines = Lines::new(text, 1);
    let rows = records(text, delimiter).skip(index + 1).filter(is_filled);
    let place = |record: &StringRecord| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        lines.position(text.len() - text[start..].trim_start_matches(['\r', '\n']).len())
    };
    // The parser ends an open quote at the end of the file. If one is open, it swallows an added row too.
    if let Some(open) = records(&format!("{text}\nend"), delimiter).last().filter(|last| *last != ["end"][..]) {
        return Err(Error::new("a quote in this row is never closed")
            .with_help("write a quote inside a cell as two")
            .at(place(&open)));
    }
    let row = |record: StringRecord| {
        let at = place(&record);
        if record.len() != keys.len() {
            let error = Error::new(format!("this row has {} cells, and the header has {}", record.len(), keys.len()));
            return Node::damaged(
                error.with_help(
                    "put a cell that holds a separator or a line break in double quotes, with no space before them",
                ),
                at,
            );
        }
        // An empty answer is an answer, while any other empty cell is a field that the row does not have.
        let cells = keys
            .iter()
            .zip(&record)
            .filter(|(key, cell)| !key.is_empty() && (!cell.trim().is_empty() || our_name(key) == Some("answer")));
        Node::new(
            Shape::Map(
                cells.map(|(key, cell)| Entry { key: key.as_str().into(), at, value: value(key, cell, at) }).collect(),
            ),
            at,
        )
    };
    Ok(rows.map(row).collect())
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
}

fn is_filled(record: &StringRecord) -> bool {
    record.iter().any(|cell| !cell.trim().is_empty())
}

fn key_of(header: &str) -> String {
    super::exports::snake_case(header.trim()).replace(' ', "_").replace("__", "_")
}

fn value(key: &str, cell: &str, at: Position) -> Node {
    let text = |text: &str| Node::new(Shape::Scalar { text: text.into(), typed: false }, at);
    let list = |items: Vec<String>| Node::new(Shape::List(items.iter().map(|item| text(item)).collect()), at);
    let holds = our_name(key).and_then(Field::named).map(|field| field.holds);
    let holds_list = matches!(holds, Some(Holds::Texts | Holds::Passages | Holds::Perturbations)) || key == RAGAS_IDS;
    match cell.trim() {
        json if matches!(holds, Some(Holds::Checks | Holds::Rows | Holds::Anything)) => json::read(json)
            .map_or_else(|error| Node::damaged(Error::new(error.to_string()), at), |node| moved(node, at)),
        // Read as a mapping, a check's options in a column of their own are refused as they are in JSON.
        json if our_name(key).is_none() && json.starts_with('{') => {
            json::read(json).map_or_else(|_| text(cell), |node| moved(node, at))
        }
        literal if holds_list && literal.starts_with('[') => match python_list(literal) {
            Some(items) => list(items),
            None => json::read(literal).map_or_else(|_| text(cell), |node| moved(node, at)),
        },
        _ => text(cell),
    }
}

/// A cell's own positions mean nothing in the file.
fn moved(node: Node, at: Position) -> Node {
    let shape = match node.shape {
        Shape::List(items) => Shape::List(items.into_iter().map(|item| moved(item, at)).collect()),
        Shape::Map(entries) => Shape::Map(
            entries.into_iter().map(|entry| Entry { key: entry.key, at, value: moved(entry.value, at) }).collect(),
        ),
        other => other,
    };
    Node::new(shape, at)
}

/// `['a', "b's"]`, as Python prints a list of strings.
fn python_list(literal: &str) -> Option<Vec<String>> {
    let mut chars = literal.strip_prefix('[')?.strip_suffix(']')?.chars();
    let mut items = Vec::new();
    while let Some(quote) = chars.find(|&c| !c.is_whitespace() && c != ',') {
        let mut item = matches!(quote, '\'' | '"').then(String::new)?;
        loop {
            item.push(match chars.next()? {
                c if c == quote => break,
                '\\' => escaped(&mut chars)?,
                c => c,
            });
        }
        items.push(item);
    }
    Some(items)
}

fn escaped(chars: &mut std::str::Chars) -> Option<char> {
    let digits = match chars.next()? {
        'n' => return Some('\n'),
        'r' => return Some('\r'),
        't' => return Some('\t'),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        other => return Some(other),
    };
    char::from_u32(u32::from_str_radix(&chars.take(digits).collect::<String>(), 16).ok()?)
}
