//! Reads JSON and JSON Lines. Raw values are slices of the source, which gives positions and keeps spellings.

use std::{fmt, io::BufRead};

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::lines::Lines;
use crate::{
    files,
    types::{Entry, Error, Node, Position, Result, Shape, Span, limits},
};

pub(crate) fn read(text: &str) -> Result<Node> {
    read_from(text, None)
}

fn read_from(text: &str, row: Option<u32>) -> Result<Node> {
    let reader = JsonParser { text, lines: Lines::new(text, row.unwrap_or(1)), is_row: row.is_some() };
    let json = text.trim_ascii();
    // Reading an object's members checks all of it, so it needs no pass of its own.
    let json = if json.starts_with('{') { json } else { reader.parse::<&RawValue>(text)?.get() };
    Ok(Node::new(reader.shape(json, 0)?, reader.position(json, 0)))
}

/// A node for each line that is not blank. A broken line is a damaged node, and one that is not `wanted` is a null.
pub(crate) fn read_lines(mut reader: Box<dyn BufRead>, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Node> {
    let (mut buffer, mut line, mut has_failed) = (Vec::new(), 0, false);
    std::iter::from_fn(move || {
        while !has_failed {
            line += 1;
            let at = Position { line, column: 1 };
            let node = match files::next_line(&mut reader, &mut buffer).inspect_err(|_| has_failed = true) {
                Ok([]) => break,
                Ok(row) if row.trim_ascii().is_empty() => continue,
                row => row
                    .and_then(|row| files::utf8(row.trim_ascii_end(), line))
                    .map(|row| row.trim_start_matches('\u{feff}'))
                    .and_then(|row| match wanted(row) {
                        true => read_from(row, Some(line)),
                        false => Ok(Node::new(Shape::Null { blank: true }, at)),
                    }),
            };
            return Some(node.unwrap_or_else(|error| Node::damaged(error, at)));
        }
        None
    })
}

struct JsonParser<'a> {
    text: &'a str,
    lines: Lines<'a>,
    is_row: bool,
}

impl<'a> JsonParser<'a> {
    fn node(&self, json: &'a str, depth: usize) -> Node {
        let at = self.position(json, 0);
        self.shape(json, depth).map_or_else(|error| Node::damaged(error, at), |shape| Node::new(shape, at))
    }

    fn shape(&self, json: &'a str, depth: usize) -> Result<Shape> {
        if depth > limits::DEEPEST {
            return Err(limits::too_deep());
        }
        let entry = |(key, value): (&'a RawValue, &'a RawValue)| {
            Ok(Entry {
                key: self.string(key.get())?,
                at: self.position(key.get(), 0),
                value: self.node(value.get(), depth + 1),
            })
        };
        Ok(match json.as_bytes().first() {
            Some(b'{') => Shape::Map(self.parse::<Members>(json)?.0.into_iter().map(entry).collect::<Result<_>>()?),
            Some(b'[') => Shape::List(
                self.parse::<Vec<&RawValue>>(json)?.into_iter().map(|item| self.node(item.get(), depth + 1)).collect(),
            ),
            Some(b'"') => Shape::Scalar { text: self.string(json)?, typed: false },
            Some(b'n') => Shape::Null { blank: false },
            _ => Shape::Scalar { text: json.into(), typed: true },
        })
    }

    fn string(&self, json: &'a str) -> Result<std::sync::Arc<str>> {
        Ok(if json.contains('\\') { self.parse::<String>(json)?.into() } else { json[1..json.len() - 1].into() })
    }

    fn parse<T: Deserialize<'a>>(&self, json: &'a str) -> Result<T> {
        serde_json::from_str(json).map_err(|cause| {
            let before: usize = json.split_inclusive('\n').take(cause.line().saturating_sub(1)).map(str::len).sum();
            let message = cause.to_string();
            let what = message.rsplit_once(" at line ").map_or(&*message, |(what, _)| what);
            let rest = &json[json.floor_char_boundary(before + cause.column().saturating_sub(1))..];
            let (what, help) = match what {
                _ if rest.starts_with(['/', '#']) => {
                    ("a comment", "JSON has none; remove it, or write the file as YAML")
                }
                _ if rest.starts_with([']', '}']) && json[..json.len() - rest.len()].trim_end().ends_with(',') => {
                    ("a trailing comma", "the last item takes no comma")
                }
                _ => (what, self.mend(what, rest)),
            };
            Error::new(format!("invalid JSON: {what}")).with_help(help).at(self.position(json, json.len() - rest.len()))
        })
    }

    /// `rest` starts where the parser gave up.
    fn mend(&self, what: &str, rest: &str) -> &'static str {
        match what {
            _ if let Some(help) = rest.chars().next().and_then(super::typographic) => help,
            "trailing characters" if !self.is_row => "for one object on each line, name the file `.jsonl`",
            "key must be a string" => "keys need double quotes",
            _ if rest.starts_with(['N', 'I']) => "JSON has no NaN, Infinity or None; write null",
            _ if self.is_row => "each line of a JSON Lines file must be one whole JSON object",
            _ => "mend the JSON at this place",
        }
    }

    fn position(&self, json: &str, offset: usize) -> Position {
        self.lines.position(Span::locate(json, self.text).map_or(0, |span| span.start) + offset)
    }
}

/// An object's members in order, repeats included.
struct Members<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

/// The tree as JSON, for reports.
pub(crate) fn to_value(node: &Node) -> serde_json::Value {
    match &node.shape {
        Shape::Null { .. } | Shape::Damaged(_) => serde_json::Value::Null,
        Shape::Scalar { text, typed } => {
            let value = typed.then(|| serde_json::from_str::<serde_json::Value>(text).ok()).flatten();
            value.unwrap_or_else(|| (**text).into())
        }
        Shape::List(items) => items.iter().map(to_value).collect(),
        Shape::Map(entries) => entries.iter().map(|entry| (entry.key.to_string(), to_value(&entry.value))).collect(),
    }
}
