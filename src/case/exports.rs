//! Rows that other tools wrote, which have keys that we do not know.

use std::sync::Arc;

use super::keys::{our_name, unknown_field};
use crate::{
    checks::Registry,
    types::{Entry, Field, Node, Result, Shape},
};

/// The key under which Ragas lists the ids of the passages.
pub(super) const RAGAS_IDS: &str = "retrieved_context_ids";

pub(super) fn snake_case(key: &str) -> String {
    let humps = key.chars().zip([' '].into_iter().chain(key.chars()));
    humps
        .flat_map(|(c, before)| {
            (c.is_uppercase() && before.is_lowercase()).then_some('_').into_iter().chain(c.to_lowercase())
        })
        .collect()
}

/// Gives the fields of Ragas, DeepEval and RAGChecker our names.
pub(super) fn rename(row: &mut Node) -> Result<()> {
    let Shape::Map(entries) = &mut row.shape else { return Ok(()) };
    let is_ours = |entry: &Entry| {
        Field::named(&entry.key).is_some()
            && !entry.value.is_null()
            && (&*entry.key != "context" || entry.value.one_or_many().iter().all(|passage| passage.as_map().is_none()))
    };
    if entries.iter().all(is_ours) {
        return Ok(());
    }
    let names: Vec<Option<&str>> =
        entries.iter().map(|entry| our_name(&entry.key).or_else(|| our_name(&snake_case(&entry.key)))).collect();
    let is_set = |key: &str| entries.iter().any(|entry| snake_case(&entry.key) == key && !entry.value.is_null());
    // DeepEval's own `context` is the ideal one, and stands in only where nothing was retrieved.
    let outranked = [
        ("context", is_set("retrieval_context")),
        ("ground_truths", is_set("ground_truth") || is_set("reference")),
        ("ground_truth", is_set("reference")),
    ];
    let ids = entries.iter().find(|entry| &*entry.key == RAGAS_IDS).map(|entry| entry.value.clone());
    let is_deepeval = is_set("input") || is_set("actual_output");
    let mut renamed = Vec::new();
    for (mut entry, name) in std::mem::take(entries).into_iter().zip(names).filter(|(entry, _)| !entry.value.is_null())
    {
        if outranked.contains(&(&*entry.key, true)) {
            entry.key = format!("ideal_{}", entry.key).into();
        } else if let Some(name) = name {
            entry.key = name.into();
        }
        if let Some(joined) =
            entry.value.as_text().filter(|joined| is_deepeval && &*entry.key == "context" && splits_plainly(joined))
        {
            let passage = |text: &str| Node::new(Shape::Scalar { text: text.into(), typed: false }, entry.value.at);
            entry.value.shape = Shape::List(joined.split('|').map(passage).collect());
        }
        if let ("context", Shape::List(passages)) = (&*entry.key, &mut entry.value.shape) {
            name_passages(passages, ids.as_ref().map_or(&[], Node::one_or_many));
        }
        renamed.push(entry);
    }
    *entries = renamed;
    Entry::all_distinct(entries).map_err(|error| error.with_help("two keys of this row mean the same field; keep one"))
}

/// DeepEval joins passages with a bare `|`. In a table or a title, a pipe has a space, a dash or a line's end beside it.
fn splits_plainly(cell: &str) -> bool {
    let pieces: Vec<&str> = cell.split('|').collect();
    let is_clean =
        |piece: &&str| !piece.is_empty() && piece.trim() == *piece && !piece.chars().all(|c| "-:".contains(c));
    pieces.iter().all(is_clean) && !cell.contains("-|-")
}

/// RAGChecker names a passage by `doc_id`, and Ragas in a list of its own.
fn name_passages(passages: &mut [Node], ids: &[Node]) {
    let count = passages.len();
    for (index, passage) in passages.iter_mut().enumerate() {
        let entry = |key: &str, value: &Node| Entry { key: key.into(), at: value.at, value: value.clone() };
        match &mut passage.shape {
            Shape::Map(entries) => {
                entries.iter_mut().filter(|entry| &*entry.key == "doc_id").for_each(|entry| entry.key = "id".into())
            }
            _ if ids.len() == count => {
                passage.shape = Shape::Map(vec![entry("id", &ids[index]), entry("text", passage)])
            }
            _ => {}
        }
    }
}

/// Moves unknown keys under `meta` and returns them. A key that looks like a slip for one of ours is an error.
pub(super) fn adapt(row: &mut Node, registry: &Registry) -> Result<Vec<Arc<str>>> {
    let Shape::Map(entries) = &mut row.shape else { return Ok(Vec::new()) };
    let ours = Field::names();
    let foreign: Vec<Entry> = entries.extract_if(.., |entry| !ours.contains(&&*entry.key)).collect();
    let is_slip = |entry: &&Entry| {
        let is_verdict =
            entry.value.as_bool().is_some() || entry.value.as_map().is_some() || Registry::takes_text(&entry.key);
        let misplaced = (is_verdict && registry.names().contains(&&*entry.key))
            || Registry::owner_of(&entry.key).is_some_and(|_| entry.key.contains('_'));
        let holds_checks = entry.value.as_map().is_some_and(|checks| {
            checks.iter().any(|check| registry.names().contains(&&*check.key) && check.value.as_bool().is_some())
        });
        misplaced || holds_checks || ours.iter().any(|name| strsim::osa_distance(&entry.key.to_lowercase(), name) <= 1)
    };
    if let Some(entry) = foreign.iter().find(is_slip) {
        return Err(unknown_field(entry, registry));
    }
    let keys = foreign.iter().map(|entry| Arc::clone(&entry.key)).collect();
    if !foreign.is_empty() {
        let own = entries.extract_if(.., |entry| &*entry.key == "meta").next();
        let mut meta =
            own.map_or_else(Vec::new, |own| own.value.as_map().map_or_else(|| vec![own.clone()], <[Entry]>::to_vec));
        meta.extend(foreign);
        entries.push(Entry { key: "meta".into(), at: row.at, value: Node::new(Shape::Map(meta), row.at) });
    }
    Ok(keys)
}
