//! Reads CSV as spreadsheets, Ragas and DeepEval write it.

use std::cmp::Reverse;

use ::csv::{ReaderBuilder, StringRecord};

use super::{
    exports::{RAGAS_IDS, is_agent_key},
    flags,
    keys::our_name,
};
use crate::syntax::{json, lines::Lines, read_embedded};
use crate::types::{Error, Field, Holds, Node, Position, Result, Shape};

/// A title may stand above the header, but not this many.
const HEADER_SEARCH: usize = 5;

/// A node for each row. A ragged row is a damaged node. The `mapped` columns keep their names and their text.
pub(super) fn read(text: &str, mapped: &[String], has_target: bool) -> Result<Vec<Node>> {
    let is_mapped = |header: &str| mapped.iter().any(|name| name == header.trim());
    let is_known = |cell: &&str| {
        is_mapped(cell) || our_name(&key_of(cell)).is_some() || ["messages", "turns"].contains(&&*key_of(cell))
    };
    let known = |record: &StringRecord| record.iter().filter(is_known).count();
    let headers = [b'\t', b';', b','].into_iter().filter_map(|delimiter| {
        let text = without_spaces_before_quotes(text, delimiter.into());
        // A title may be a field's name too, so the first row that has most of them is the header.
        let first_rows = records(&text, delimiter).enumerate().filter(|(_, record)| is_filled(record));
        let (index, header) = first_rows
            .take(HEADER_SEARCH)
            .filter(|(_, record)| known(record) > 0)
            .min_by_key(|(_, record)| Reverse(known(record)))?;
        Some((known(&header), delimiter, index, header, text))
    });
    let Some((_, delimiter, index, header, text)) = headers.max_by_key(|header| header.0) else {
        let first = text.trim_start().lines().next().unwrap_or_default();
        return Err(Error::new(format!(
            "no header row names a field; the first row is: {}",
            &first[..first.floor_char_boundary(200)]
        ))
        .with_help(
            "name the columns `query`, `context`, `answer` and so on, or map them under `columns` in groundcheck.yaml",
        )
        .at(Position::START));
    };
    let keys: Vec<String> =
        header.iter().map(|cell| if is_mapped(cell) { cell.trim().to_owned() } else { key_of(cell) }).collect();
    let (text, is_spaced) = (&*text, header.iter().skip(1).all(|cell| cell.starts_with(' ')));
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
                error.with_help("put a cell that holds a separator or a line break in double quotes"),
                at,
            );
        }
        let cells = record.iter().map(|cell| cell.strip_prefix(' ').filter(|_| is_spaced).unwrap_or(cell));
        // An empty cell is a field that the row lacks, as a null is in JSON. With no target to ask, ours is an empty answer.
        let cells = keys.iter().zip(cells).filter(|(key, cell)| {
            !key.is_empty() && (!cell.trim().is_empty() || (*key == "answer" && !has_target) || is_mapped(key))
        });
        let value = |key, cell: &str| match is_mapped(key) {
            true if has_target && cell.trim().is_empty() => Node::new(Shape::Null { blank: false }, at),
            true => Node::of_text(cell, at),
            false => passage_file(key, cell, at).unwrap_or_else(|| value(key, cell, at)),
        };
        Node::of_fields(cells.map(|(key, cell)| (key.as_str(), value(key, cell))), at)
    };
    Ok(rows.map(row).collect())
}

/// People type a space after a comma, and the parser takes a quote only at the very start of a cell.
fn without_spaces_before_quotes(text: &str, delimiter: char) -> String {
    // The length of a quoted text at the start of `cell`, in which two quotes are one.
    let quoted = |cell: &str| {
        let mut quotes = cell.strip_prefix('"')?.match_indices('"').map(|(at, _)| at + 2).peekable();
        std::iter::from_fn(|| quotes.next().map(|end| (end, quotes.next_if_eq(&(end + 1)))))
            .find(|(_, doubled)| doubled.is_none())
            .map(|(end, _)| end)
    };
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text);
    while !rest.is_empty() {
        let bare = rest.trim_start_matches(' ');
        if quoted(bare)
            .is_some_and(|end| bare[end..].chars().next().is_none_or(|next| [delimiter, '\r', '\n'].contains(&next)))
        {
            rest = bare;
        }
        let start = quoted(rest).unwrap_or(0);
        let (cell, after) =
            rest.split_at(rest[start..].find([delimiter, '\n']).map_or(rest.len(), |at| start + at + 1));
        kept += cell;
        rest = after;
    }
    kept
}

/// "0,8" as 0.8. "1,200" may mean either of two numbers, so it stays as it is, and is refused.
fn with_decimal_point(number: &str) -> String {
    let is_ambiguous = number.split_once(',').is_some_and(|(whole, part)| whole != "0" && part.len() == 3);
    if is_ambiguous { number.to_owned() } else { number.replacen(',', ".", 1) }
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

/// A cell that names a passage's file. Any other object is a record that serves as the passage's text.
fn passage_file(key: &str, cell: &str, at: Position) -> Option<Node> {
    our_name(key).and_then(Field::named).filter(|field| field.holds == Holds::Passages)?;
    let passage = read_embedded(cell, at).filter(|passage| passage.get("file").is_some())?;
    passage.as_map()?.iter().all(|entry| ["file", "id", "score"].contains(&&*entry.key)).then_some(passage)
}

/// A cell as the field `key` reads it.
pub(super) fn value(key: &str, cell: &str, at: Position) -> Node {
    let holds = our_name(key).and_then(Field::named).map(|field| field.holds);
    let holds_list = matches!(holds, Some(Holds::Texts | Holds::Passages | Holds::Perturbations)) || key == RAGAS_IDS;
    let is_flag = holds == Some(Holds::Flag) || ["skip", "xfail"].contains(&key);
    let is_message = |item: &Node| item.get("type").is_some() && item.get("content").is_some();
    let structured = match cell.trim() {
        number if matches!(holds, Some(Holds::Fraction)) || key == "latency_ms" => {
            Some(Node::of_text(&with_decimal_point(number), at))
        }
        word if is_flag && flags::is_blank(word) => Some(Node::new(Shape::Null { blank: false }, at)),
        word if is_flag && let Some(flag) = flags::read(word) => Some(Node::of_text(&flag.to_string(), at)),
        word if matches!(holds, Some(Holds::Count)) => Some(Node::of_text(word, at)),
        json if matches!(holds, Some(Holds::Checks | Holds::Rows | Holds::Anything)) => {
            Some(json::read(json).map_or_else(
                |error| Node::damaged(Error::new(format!("under `{key}`: {error}")), at),
                |node| node.placed_at(at),
            ))
        }
        list if (holds_list && list.starts_with('[')) || is_agent_key(key) => read_embedded(list, at),
        // Read as a mapping, a check's options in a column of their own are refused as they are in JSON.
        json if holds.is_none() && json.starts_with('{') => json::read(json).ok().map(|node| node.placed_at(at)),
        // Ragas has a conversation in place of the query.
        list if key == "user_input" && list.starts_with("[{") => {
            read_embedded(list, at).filter(|list| list.one_or_many().iter().all(is_message))
        }
        _ => None,
    };
    structured.unwrap_or_else(|| Node::of_text(cell, at))
}
