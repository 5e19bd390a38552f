//! Reads the JSON records inside a text as labelled fields.

use std::{borrow::Cow, collections::BTreeMap};

use serde_json::value::RawValue;

use super::{
    Class, Word,
    block::{Block, Field, Role},
    tokens::FILLER,
};
use crate::types::Span;

pub(super) struct Record {
    pub span: Span,
    pub blocks: Vec<Block>,
}

/// Each failed attempt can scan to the end of the text, so their number is bounded.
const ATTEMPTS: usize = 32;
const DEEPEST: usize = 16;

pub(super) fn find(text: &str) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    if !text.contains('{') {
        return records;
    }
    let mut failures = 0;
    for (start, opener) in text.match_indices(['{', '[']) {
        let inside = text[start + 1..].trim_start();
        let plausible = inside.starts_with(if opener == "{" { '"' } else { '{' });
        if !plausible || records.last().is_some_and(|last| last.span.end > start) {
            continue;
        }
        match serde_json::Deserializer::from_str(&text[start..]).into_iter::<&RawValue>().next() {
            Some(Ok(value)) => {
                let span = Span::new(start, start + value.get().len());
                let mut parser = RecordParser { text, blocks: Vec::new(), keys: Vec::new(), record: start };
                parser.read(span, None, 0);
                records.push(Record { span, blocks: parser.blocks });
            }
            _ if failures == ATTEMPTS => break,
            _ => failures += 1,
        }
    }
    records
}

struct RecordParser<'a> {
    text: &'a str,
    blocks: Vec<Block>,
    keys: Vec<Span>,
    /// Where the object that is being read starts. One that is no item of a list belongs to the object around it.
    record: usize,
}

impl RecordParser<'_> {
    fn read(&mut self, value: Span, subject: Option<Span>, depth: usize) {
        let json = value.of(self.text);
        let place = |part: &str| Span::locate(part, self.text);
        if json.starts_with('[') && depth < DEEPEST {
            let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            let items: Vec<Span> = items.into_iter().filter_map(|item| place(item.get())).collect();
            if items.is_empty() {
                return self.field(value, subject);
            }
            let outer = self.record;
            for item in items {
                self.record = if item.of(self.text).starts_with('{') { item.start } else { outer };
                self.read(item, subject, depth + 1);
            }
            self.record = outer;
            return;
        }
        let object = (json.starts_with('{') && depth < DEEPEST)
            .then(|| serde_json::from_str::<BTreeMap<Cow<str>, &RawValue>>(json).ok());
        let Some(object) = object.flatten() else { return self.field(value, subject) };
        let members: Vec<(Span, Span)> = object
            .values()
            .filter_map(|value| place(value.get()))
            .map(|value| (self.key_before(value), value))
            .collect();
        let names = |&&(key, value): &&(Span, Span)| {
            value.of(self.text).starts_with('"') && Word::listed(&key.of(self.text).to_lowercase(), Class::NamingField)
        };
        // Failing a name, a record is about its first short text, or about the number that opens it in a list.
        let is_item = depth > 0 && self.record == value.start;
        let first = members.iter().min().filter(|(_, value)| {
            let value = value.of(self.text);
            members.len() > 1
                && if value.starts_with('"') { value.len() <= 40 } else { is_item && value.parse::<u64>().is_ok() }
        });
        let subject = members
            .iter()
            .filter(names)
            .min()
            .or(first.filter(|_| subject.is_none()))
            .map(|&(_, value)| self.unquoted(value))
            .or(subject);
        for (key, value) in members {
            self.keys.push(key);
            self.read(value, subject, depth + 1);
            self.keys.pop();
        }
    }

    fn key_before(&self, value: Span) -> Span {
        let end = self.text[..value.start].rfind('"').unwrap_or(0);
        Span::new(self.text[..end].rfind('"').map_or(0, |quote| quote + 1), end)
    }

    fn unquoted(&self, value: Span) -> Span {
        if value.of(self.text).starts_with('"') { Span::new(value.start + 1, value.end - 1) } else { value }
    }

    fn field(&mut self, value: Span, subject: Option<Span>) {
        let (path, labels) = self.keys.split_at(self.keys.len().saturating_sub(1));
        let own_key =
            labels.first().filter(|key| self.text[key.end..value.start].trim_start_matches(['"', ':', ' ']).is_empty());
        let shown = own_key.map_or(value, |key| Span::new(key.start - 1, value.end));
        let field = Field { path: path.to_vec(), labels: labels.to_vec(), subject, record: self.record, shown };
        self.blocks.push(Block { body: self.unquoted(value), role: Role::Field(field) });
    }
}

/// Replaces each escape in the JSON at `span` with its character, padded to the same length.
pub(super) fn decode_escapes(text: &mut Cow<str>, span: Span) {
    let mut at = span.start;
    while let Some(start) = text[at..span.end].find('\\').map(|offset| at + offset) {
        let length = if text[start..].starts_with("\\u") { 6 } else { 2 };
        let decoded = serde_json::from_str::<char>(&format!("\"{}\"", &text[start..start + length])).unwrap_or(' ');
        let padded: String =
            [decoded].into_iter().chain(std::iter::repeat_n(FILLER, length - decoded.len_utf8())).collect();
        text.to_mut().replace_range(start..start + length, &padded);
        at = start + length;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_ends_after_too_many_broken_records() {
        for (broken, found) in [(ATTEMPTS, 1), (ATTEMPTS + 1, 0)] {
            let text = r#"{"a" "#.repeat(broken) + r#"{"a":1}"#;
            assert_eq!(find(&text).len(), found, "{broken}");
        }
    }

    #[test]
    fn what_is_nested_too_deep_is_one_field() {
        for (open, close, depth, field) in [
            ("[", "]", DEEPEST - 1, "1"),
            ("[", "]", DEEPEST, "[1]"),
            (r#"{"a":"#, "}", DEEPEST - 1, "1"),
            (r#"{"a":"#, "}", DEEPEST, r#"{"a":1}"#),
        ] {
            let text = format!(r#"{{"a":{}1{}}}"#, open.repeat(depth), close.repeat(depth));
            assert_eq!(find(&text)[0].blocks[0].body.of(&text), field, "{text}");
        }
    }

    #[test]
    fn a_short_text_names_its_record_only_beside_other_members() {
        for (text, subject) in [(r#"{"a":"pool"}"#, None), (r#"{"a":"pool","b":1}"#, Some("pool"))] {
            let records = find(text);
            let Role::Field(field) = &records[0].blocks[0].role else { panic!("{text} has no field") };
            assert_eq!(field.subject.map(|span| span.of(text)), subject, "{text}");
        }
    }

    #[test]
    fn a_decoded_backslash_starts_no_escape() {
        let json = r#"{"a":"C:\\temp"}"#;
        let mut text = Cow::Borrowed(json);
        decode_escapes(&mut text, Span::new(0, json.len()));
        assert_eq!(text, format!(r#"{{"a":"C:\{FILLER}temp"}}"#));
    }
}
