//! Reads each scalar as it was spelt, and where it stands.
//!
//! Keys and one-line scalars arrive as slices of the source, which places them exactly. Anything else is placed by
//! looking ahead from the last thing that was. A number or a null that is not found there ends a reading
//! that has no outline, so that no value is ever a guess.

use std::{cell::Cell, fmt, sync::Arc};

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{abridged::Abridged, outline::Outline, prose};
use crate::{
    syntax::lines::Lines,
    types::{Entry, Error, Node, Shape, Span, limits::NODE_BYTES},
};

pub(super) struct Source<'a> {
    text: &'a str,
    lines: &'a Lines<'a>,
    /// The end of the last scalar that was placed.
    cursor: Cell<usize>,
    aliases: prose::Aliases,
    /// The bytes that the expanded document may still take.
    budget: Cell<usize>,
    /// What the parser was given, if not `text`.
    abridged: Option<&'a Abridged<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct NodeSeed<'a> {
    source: &'a Source<'a>,
    outline: &'a Outline,
    place: prose::Place,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, lines: &'a Lines<'a>, budget: Cell<usize>, abridged: Option<&'a Abridged<'a>>) -> Self {
        Self { text, lines, cursor: Cell::new(0), aliases: prose::Aliases::default(), budget, abridged }
    }

    pub fn seed(&'a self, outline: &'a Outline) -> NodeSeed<'a> {
        NodeSeed { source: self, outline, place: prose::Place::default() }
    }

    /// Where the next value starts: past spaces, comments and the marks of structure. `into` also steps into
    /// lists and mappings, and over anchors and tags.
    fn next_value(&self, into: bool) -> usize {
        let mut rest = &self.text[self.cursor.get()..];
        loop {
            rest = rest.trim_start();
            let stands_alone =
                |mark: &&str| rest.strip_prefix(*mark).is_some_and(|after| after.starts_with(char::is_whitespace));
            rest = match rest.chars().next() {
                Some('#') => rest.split_once('\n').map_or("", |(_, after)| after),
                Some(':' | ',' | ']' | '}') => &rest[1..],
                Some('[' | '{') if into => &rest[1..],
                Some('&' | '!') if into => rest.trim_start_matches(|c: char| !c.is_whitespace()),
                _ => match ["-", "?", "---", "..."].into_iter().find(stands_alone) {
                    Some(mark) => &rest[mark.len()..],
                    None => return self.text.len() - rest.len(),
                },
            };
        }
    }

    fn spend<E: serde::de::Error>(&self, bytes: usize) -> Result<(), E> {
        self.budget.set(self.budget.get().checked_sub(bytes).ok_or_else(|| E::custom("over budget"))?);
        Ok(())
    }

    /// Where `value` is written, quotes included, and whether it is unquoted.
    fn place(&self, value: &str) -> Option<(Span, bool)> {
        let quoted_by = |span: Span| {
            ['"', '\'']
                .into_iter()
                .any(|quote| self.text[..span.start].ends_with(quote) && self.text[span.end..].starts_with(quote))
        };
        let start = self.next_value(true);
        let rest = &self.text[start..];
        let (length, plain) = match (Span::locate(value, self.text), rest.chars().next()) {
            (Some(span), _) if quoted_by(span) => return Some((Span::new(span.start - 1, span.end + 1), false)),
            (Some(span), _) if span.start != start + 1 || !rest.starts_with(['"', '\'']) => return Some((span, true)),
            (_, Some(quote @ ('"' | '\''))) => (quoted_length(rest, quote)?, false),
            (_, Some('|' | '>')) => {
                let header = rest.find('\n')?;
                (header + folded_length(&rest[header..], value)?, false)
            }
            _ => (folded_length(rest, value)?, true),
        };
        Some((Span::new(start, start + length), plain))
    }
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if (quote == '"' && c == '\\') || (quote == '\'' && text[at..].starts_with("''")) {
            chars.next();
        } else if c == quote {
            return Some(at + 1);
        }
    }
    None
}

/// How much of `text` spells `value`, give or take white space.
fn folded_length(text: &str, value: &str) -> Option<usize> {
    let rest = value.split_whitespace().try_fold(text, |rest, word| rest.trim_start().strip_prefix(word))?;
    Some(text.len() - rest.len())
}

impl<'de> DeserializeSeed<'de> for NodeSeed<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        let source = self.source;
        let ahead = source.next_value(false);
        let place = prose::Place {
            bracketed: self.place.bracketed || source.text[ahead..].starts_with(['[', '{']),
            ..self.place
        };
        source.spend(NODE_BYTES)?;
        let mut node = match self.outline {
            Outline::Unknown => deserializer.deserialize_any(Self { place, ..self })?,
            Outline::Null | Outline::Typed | Outline::Text => deserializer.deserialize_str(self)?,
            Outline::List(_) => deserializer.deserialize_seq(Self { place, ..self })?,
            Outline::Map(_) => deserializer.deserialize_map(Self { place, ..self })?,
            Outline::Nothing => Node::new(Shape::Null { blank: true }, source.lines.position(0)),
            Outline::Tagged(tag) => {
                deserializer.deserialize_ignored_any(IgnoredAny)?;
                source.cursor.set(ahead + source.text[ahead..].find('\n').unwrap_or(0));
                Node::damaged(prose::tagged(tag.trim_start_matches('!')), source.lines.position(ahead))
            }
        };
        // Reading an alias went back to its anchor.
        if source.cursor.get() <= ahead && source.text[ahead..].starts_with('*') && !node.is_null() {
            node.at = source.lines.position(ahead);
            source.cursor.set(ahead + source.text[ahead..].find([' ', '\r', '\n', ',', ']', '}']).unwrap_or(0));
        }
        Ok(node)
    }
}

impl NodeSeed<'_> {
    /// The unquoted word that comes next in the source, if `is_it` agrees that it is the value that was parsed.
    fn spelt<E: serde::de::Error>(self, outline: &Outline, is_it: impl FnOnce(&str) -> bool) -> Result<Node, E> {
        let rest = &self.source.text[self.source.next_value(true)..];
        let word = &rest[..rest.find([' ', '\r', '\n', ',', ']', '}']).unwrap_or(rest.len())];
        if is_it(word) { NodeSeed { outline, ..self }.visit_str(word) } else { Err(E::custom("needs an outline")) }
    }
}

/// The outline of each item or entry. Where there are none, there is no telling how many.
fn parts<'o, T>(outlines: Option<&'o [T]>, unknown: &'o T) -> impl Iterator<Item = &'o T> {
    outlines.into_iter().flatten().chain(outlines.is_none().then_some(unknown).into_iter().cycle())
}

impl<'de> Visitor<'de> for NodeSeed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the value that the first reading found")
    }

    fn visit_bool<E: serde::de::Error>(self, value: bool) -> Result<Node, E> {
        self.spelt(&Outline::Typed, |word| word.to_ascii_lowercase().parse() == Ok(value))
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Result<Node, E> {
        self.spelt(&Outline::Typed, |word| word.parse() == Ok(value))
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<Node, E> {
        self.spelt(&Outline::Typed, |word| word.parse() == Ok(value))
    }

    fn visit_f64<E: serde::de::Error>(self, value: f64) -> Result<Node, E> {
        self.spelt(&Outline::Typed, |word| word.parse() == Ok(value))
    }

    fn visit_unit<E: serde::de::Error>(self) -> Result<Node, E> {
        // After a blank value, the next word belongs to something else. Only right after the colon is it surely ours.
        let passed = &self.source.text[self.source.cursor.get()..self.source.next_value(true)];
        self.spelt(&Outline::Null, |word| passed.trim_matches(' ') == ":" && matches!(word, "~" | "null"))
    }

    fn visit_str<E: serde::de::Error>(self, value: &str) -> Result<Node, E> {
        let source = self.source;
        let value = source.abridged.map_or(value, |abridged| abridged.restore(value));
        source.spend(value.len())?;
        let is_null = matches!(self.outline, Outline::Null) && !value.starts_with('N');
        let shape = if is_null {
            Shape::Null { blank: value.is_empty() }
        } else {
            Shape::Scalar { text: value.into(), typed: matches!(self.outline, Outline::Typed) }
        };
        if is_null && value.is_empty() {
            let at = source.lines.position(source.cursor.get());
            let lost = prose::lost_whole(&source.text[source.cursor.get()..]);
            return Ok(lost.map_or(Node::new(shape, at), |error| Node::damaged(error, at)));
        }
        let Some((span, plain)) = source.place(value) else {
            if matches!(self.outline, Outline::Unknown) {
                return Err(E::custom("needs an outline"));
            }
            return Ok(Node::new(shape, source.lines.position(source.next_value(true))));
        };
        source.cursor.set(span.end);
        let at = source.lines.position(span.start);
        let altered = plain.then(|| prose::altered(source.text, span, self.place, &source.aliases)).flatten();
        Ok(altered.map_or(Node::new(shape, at), |error| Node::damaged(error, at)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let outlines = if let Outline::List(outlines) = self.outline { Some(&outlines[..]) } else { None };
        let at = self.source.lines.position(self.source.next_value(false));
        let items = parts(outlines, &Outline::Unknown)
            .map_while(|outline| list.next_element_seed(Self { outline, ..self }).transpose());
        Ok(Node::new(Shape::List(items.collect::<Result<_, _>>()?), at))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let outlines = if let Outline::Map(outlines) = self.outline { Some(&outlines[..]) } else { None };
        let mut at = self.source.lines.position(self.source.next_value(false));
        let (mut entries, mut fault) = (Vec::new(), None);
        for (index, (key, value)) in parts(outlines, &(Outline::Unknown, Outline::Unknown)).enumerate() {
            let Some(key) = map.next_key_seed(NodeSeed { outline: key, ..self })? else { break };
            let name = key_name(&key);
            let place = name.as_ref().map_or(self.place, |name| self.place.under(name));
            let value = map.next_value_seed(NodeSeed { outline: value, place, ..self })?;
            at = if index == 0 { key.at } else { at };
            match name {
                Ok(name) => entries.push(Entry { key: name, at: key.at, value }),
                Err(error) => fault = fault.or(Some(error)),
            }
        }
        Ok(match fault.map_or_else(|| merged(entries), Err) {
            Ok(entries) => Node::new(Shape::Map(entries), at),
            Err(error) => Node::damaged(error, at),
        })
    }
}

fn key_name(key: &Node) -> Result<Arc<str>, Error> {
    match &key.shape {
        Shape::Scalar { text, .. } if let Some(help) = text.chars().next().and_then(crate::syntax::typographic) => {
            Err(Error::new(format!("the key `{}` starts with a stray character", text.trim()))
                .with_help(help)
                .at(key.at))
        }
        Shape::Scalar { text, .. } => Ok(Arc::clone(text)),
        Shape::Damaged(error) => Err(error.clone()),
        _ => Err(Error::new("a key must be text").with_help("put text that starts with `{{` in quotes").at(key.at)),
    }
}

/// Applies `<<`. A mapping's own keys win, and then those of the earlier source.
fn merged(entries: Vec<Entry>) -> Result<Vec<Entry>, Error> {
    if entries.iter().all(|entry| &*entry.key != "<<") {
        return Ok(entries);
    }
    let (merges, mut own): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| &*entry.key == "<<");
    for source in merges.iter().flat_map(|merge| merge.value.one_or_many()) {
        let taken: std::collections::HashSet<Arc<str>> = own.iter().map(|entry| Arc::clone(&entry.key)).collect();
        own.extend(source.map("<<")?.iter().filter(|entry| !taken.contains(&entry.key)).cloned());
    }
    Ok(own)
}
