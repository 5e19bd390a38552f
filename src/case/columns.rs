//! Makes a case of a row, through the pointers of `columns`.

use std::borrow::Cow;

use super::{csv, exports::EXPECTED_TOOLS};
use crate::{
    config::Columns,
    syntax::read_embedded,
    types::{Entry, Error, Field, Holds, JsonPointer, Node, Position, Result, Shape},
};

/// A row that lacks one of these would be checked for less than was meant, or would go to the target.
const NEEDED: &[&str] = &["query", "context", "answer", "original", "messages", "turns", "expect"];

/// The keys of a row that the pointers start at.
pub(super) fn first_steps(columns: &Columns) -> Vec<String> {
    columns.pointers().filter_map(|(_, pointer)| pointer.steps().into_iter().next()).collect()
}

pub(super) fn finds(pointer: &JsonPointer, row: &Node) -> bool {
    follow(row, &pointer.steps()).is_some()
}

/// The pointers that a row may lack, though a file that lacks one in every row shows a slip.
pub(super) fn optional(columns: &Columns) -> Vec<(&str, &JsonPointer)> {
    columns.pointers().filter(|(key, _)| !NEEDED.contains(key)).collect()
}

/// The rows that a document lists under `rows`.
pub(super) fn rows(document: &Node, pointer: &JsonPointer) -> Result<Vec<Node>> {
    let found = follow(document, &pointer.steps()).ok_or_else(|| nothing_at("rows", pointer, document))?;
    Ok(found.iter().flat_map(Node::one_or_many).cloned().collect())
}

/// The row's other keys go under `meta`, apart from those that are named as our fields.
pub(super) fn apply(columns: &Columns, row: &Node) -> Result<Node> {
    let (entries, mut case) = (row.map("a row")?, Vec::new());
    for (key, pointer) in columns.pointers() {
        let steps = pointer.steps();
        match follow(row, &steps) {
            Some(found) => case.extend(
                value(key, found, steps.iter().any(|step| step == "*"), row.at).map(|value| Entry::new(key, value)),
            ),
            None if NEEDED.contains(&key) => return Err(nothing_at(key, pointer, row)),
            // Logs leave the calls out where none was made.
            None if key == "tool_calls" => case.push(Entry::new(key, Node::of_list(Vec::new(), row.at))),
            None => {}
        }
    }
    let used = first_steps(columns);
    let is_own =
        |entry: &&Entry| columns.maps_nothing() || (Field::named(&entry.key).is_some() && !columns.names(&entry.key));
    let (own, other): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().filter(|entry| !used.iter().any(|key| **key == *entry.key)).partition(is_own);
    case.extend(own.into_iter().cloned());
    let lacks = |case: &[Entry], key: &str| case.iter().all(|entry| &*entry.key != key || entry.value.is_null());
    let expect = columns.expect.clone().map(|expect| expect.placed_at(row.at));
    let meta = (!other.is_empty()).then(|| Node::new(Shape::Map(other.into_iter().cloned().collect()), row.at));
    for (key, value) in [("expect", expect), ("meta", meta)] {
        if let Some(value) = value.filter(|_| lacks(&case, key)) {
            case.retain(|entry| &*entry.key != key);
            case.push(Entry::new(key, value));
        }
    }
    Ok(Node::new(Shape::Map(case), row.at))
}

/// `None` if the path does not exist. An item that lacks the rest of it is passed over, unless they all do.
fn follow(node: &Node, steps: &[String]) -> Option<Vec<Node>> {
    let Some((step, rest)) = steps.split_first() else { return Some(vec![node.clone()]) };
    // Logs and CSV cells often hold JSON as text.
    let node = node.as_text().and_then(|text| read_embedded(text, node.at)).map_or(Cow::Borrowed(node), Cow::Owned);
    match &node.shape {
        Shape::List(items) if step == "*" => {
            let found: Vec<Vec<Node>> = items.iter().filter_map(|item| follow(item, rest)).collect();
            (items.is_empty() || !found.is_empty()).then(|| found.concat())
        }
        Shape::List(items) => follow(items.get(step.parse::<usize>().ok()?)?, rest),
        Shape::Map(entries) => follow(&entries.iter().find(|entry| *entry.key == **step)?.value, rest),
        _ => None,
    }
}

fn value(key: &str, mut found: Vec<Node>, is_many: bool, at: Position) -> Option<Node> {
    found.retain(|node| !node.is_null());
    let holds_text = Field::named(key).is_some_and(|field| field.holds == Holds::Text);
    let texts: Option<Vec<&str>> = found.iter().map(|node| node.as_text().map(|text| &**text)).collect();
    match (&found[..], texts.as_deref()) {
        ([first, ..], Some(texts)) if holds_text => Some(Node::of_text(&texts.join("\n\n"), first.at)),
        // A structured answer is checked as its JSON.
        ([only], _) if holds_text => Some(Node::of_text(&only.json(), only.at)),
        _ if is_many => Some(Node::of_list(found.iter().flat_map(Node::one_or_many).cloned().collect(), at)),
        (_, Some([text])) if text.trim().is_empty() => None,
        ([only], Some([text])) => Some(csv::value(key, text, only.at)),
        // A tool's record stands as a passage in its own words.
        ([only], _) if key == "context" && is_record(only) => Some(Node::of_text(&only.json(), only.at)),
        ([only], _) if key == EXPECTED_TOOLS => Some(Node::of_list(only.one_or_many().to_vec(), only.at)),
        _ => found.pop(),
    }
}

fn is_record(node: &Node) -> bool {
    node.as_map().is_some() && crate::types::Passage::TEXT_KEYS.iter().all(|key| node.get(key).is_none())
}

fn nothing_at(key: &str, pointer: &JsonPointer, row: &Node) -> Error {
    let steps = pointer.steps();
    let reached =
        (0..steps.len()).rev().find_map(|depth| Some((depth, follow(row, &steps[..depth])?.into_iter().next()?)));
    let help = reached.map(|(depth, node)| {
        let place = if depth == 0 { "the row".to_owned() } else { format!("`/{}`", steps[..depth].join("/")) };
        match &node.shape {
            Shape::Map(entries) => {
                format!("{place} has {}", super::keys::listed(entries.iter().map(|entry| &*entry.key)))
            }
            Shape::List(items) => format!("{place} is a list of {}", crate::text::counted(items.len(), "item")),
            _ => format!("{place} has no parts"),
        }
    });
    Error::new(format!("there is nothing at `{}`, where `columns` looks for `{key}`", pointer.as_str()))
        .with_better_help(help)
        .at(row.at)
}
