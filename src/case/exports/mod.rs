//! Rows that other tools wrote, which have keys that we do not know.

mod agents;
mod conversations;

use std::sync::Arc;

pub(super) use agents::{EXPECTED_TOOLS, is_agent_key};

use super::keys::{our_name, unknown_field};
use crate::{
    checks::Registry,
    config::Columns,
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

/// The rows of a document that lists them under a key of its own: RAGChecker's results, or a test run of DeepEval.
pub(super) fn rows(document: &Node) -> Option<Vec<Node>> {
    let run = document.get("testRunData").unwrap_or(document);
    let listed = |node: &Node, key| node.get(key)?.list(key).ok().map(<[Node]>::to_vec);
    let lists = [listed(run, "testCases"), listed(run, "conversationalTestCases")];
    if document.get("answer").is_some() {
        return None;
    } else if lists.iter().all(Option::is_none) {
        return listed(document, "results");
    }
    let mut rows: Vec<Node> = lists.into_iter().flatten().flatten().collect();
    // DeepEval names a case after the Python function that made it, and one function may make several.
    let mut counts = std::collections::HashMap::new();
    for row in &mut rows {
        let Some(name) = row.text_of("name").map(String::from) else { continue };
        let count = *counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 {
            set(row, "name", Node::of_text(&format!("{name} ({count})"), row.at));
        }
    }
    Some(rows)
}

fn set(row: &mut Node, key: &str, value: Node) {
    if let Shape::Map(entries) = &mut row.shape {
        entries.retain(|entry| &*entry.key != key);
        entries.push(Entry::new(key, value));
    }
}

fn remove(row: &mut Node, key: &str) -> Option<Node> {
    let Shape::Map(entries) = &mut row.shape else { return None };
    entries.extract_if(.., |entry| &*entry.key == key).next().map(|entry| entry.value).filter(|value| !value.is_null())
}

/// Puts a row of another tool in our terms.
pub(super) fn translate(row: &mut Node) -> Result<()> {
    rename(row)?;
    agents::rename(row);
    conversations::translate(row)
}

/// Gives the fields of Ragas, DeepEval and RAGChecker our names.
fn rename(row: &mut Node) -> Result<()> {
    let Shape::Map(entries) = &mut row.shape else { return Ok(()) };
    let is_plain = |passage: &Node| passage.as_text().is_some_and(|text| deepeval_source(text).is_none());
    let is_ours = |entry: &Entry| {
        Field::named(&entry.key).is_some()
            && !entry.value.is_null()
            && (&*entry.key != "context" || entry.value.one_or_many().iter().all(is_plain))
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
        if let Some(joined) = entry.value.as_text().filter(|_| &*entry.key == "context")
            && let Some(passages) = split_passages(joined, is_deepeval)
        {
            entry.value.shape = Shape::List(passages.iter().map(|text| Node::of_text(text, entry.value.at)).collect());
        }
        if let ("context", Shape::List(passages)) = (&*entry.key, &mut entry.value.shape) {
            name_passages(passages, ids.as_ref().map_or(&[], Node::one_or_many));
        }
        renamed.push(entry);
    }
    *entries = renamed;
    Entry::all_distinct(entries).map_err(|error| error.with_help("two keys of this row mean the same field; keep one"))
}

/// DeepEval joins passages with a bare `|`. `None` if the text is one plain passage.
fn split_passages(joined: &str, is_deepeval: bool) -> Option<Vec<String>> {
    if is_deepeval && splits_plainly(joined) {
        return Some(joined.split('|').map(String::from).collect());
    }
    deepeval_source(joined)?;
    let sourced = joined.strip_prefix("deepeval_source=")?.split("|deepeval_source=");
    Some(sourced.map(|rest| format!("deepeval_source={rest}")).collect())
}

/// In a table or a title, a pipe has a space, a dash or a line's end beside it.
fn splits_plainly(cell: &str) -> bool {
    let pieces: Vec<&str> = cell.split('|').collect();
    let is_clean =
        |piece: &&str| !piece.is_empty() && piece.trim() == *piece && !piece.chars().all(|c| "-:".contains(c));
    pieces.iter().all(is_clean) && !cell.contains("-|-")
}

fn deepeval_source(passage: &str) -> Option<(&str, &str)> {
    passage.strip_prefix("deepeval_source=")?.split_once(",deepeval_context=")
}

/// RAGChecker names a passage by `doc_id`, Ragas in a list of its own, and DeepEval at the start of its text.
fn name_passages(passages: &mut [Node], ids: &[Node]) {
    let count = passages.len();
    for (index, passage) in passages.iter_mut().enumerate() {
        if let Some((source, text)) = passage.as_text().and_then(|text| deepeval_source(text)) {
            *passage = Node::of_fields(
                [("id", source), ("text", text)].map(|(key, text)| (key, Node::of_text(text, passage.at))),
                passage.at,
            );
        }
        match &mut passage.shape {
            Shape::Map(entries) => {
                entries.iter_mut().filter(|entry| &*entry.key == "doc_id").for_each(|entry| entry.key = "id".into())
            }
            _ if ids.len() == count => {
                *passage = Node::of_fields([("id", ids[index].clone()), ("text", passage.clone())], passage.at)
            }
            _ => {}
        }
    }
}

/// Moves unknown keys under `meta` and returns them. A key that looks like a slip for one of ours is an error.
///
/// A field that `columns` points to is ours whatever its shape, so a wrong shape is reported.
pub(super) fn adapt(row: &mut Node, registry: &Registry, columns: Option<&Columns>) -> Result<Vec<Arc<str>>> {
    let mut misfits = agents::misfits(row);
    misfits.retain(|misfit| !columns.is_some_and(|columns| columns.names(misfit)));
    let Shape::Map(entries) = &mut row.shape else { return Ok(Vec::new()) };
    let is_foreign = |entry: &mut Entry| Field::named(&entry.key).is_none() || misfits.contains(&&*entry.key);
    let mut foreign: Vec<Entry> = entries.extract_if(.., is_foreign).collect();
    // Figures have always reached the report under `meta`, where a user's scripts may read them.
    let figures: Vec<Entry> =
        entries.iter().filter(|entry| ["usage", "latency_ms"].contains(&&*entry.key)).cloned().collect();
    if let Some(entry) = foreign.iter().find(|entry| is_slip(entry, registry)) {
        return Err(unknown_field(entry, registry));
    }
    // A user's own check of that name may want other options.
    if row.get("expect").is_none() && !registry.is_custom("tools") {
        agents::expect_tools(row, &mut foreign);
    }
    let keys = foreign.iter().map(|entry| Arc::clone(&entry.key)).collect();
    foreign.extend(figures);
    if !foreign.is_empty() {
        let own = remove(row, "meta")
            .map(|own| own.as_map().map_or_else(|| vec![Entry::new("meta", own.clone())], <[Entry]>::to_vec));
        set(row, "meta", Node::new(Shape::Map([own.unwrap_or_default(), foreign].concat()), row.at));
    }
    Ok(keys)
}

fn is_slip(Entry { key, value, .. }: &Entry, registry: &Registry) -> bool {
    let is_verdict = value.as_bool().is_some() || value.as_map().is_some() || Registry::takes_text(key);
    let is_option = key.contains('_') && Registry::owner_of(key).is_some_and(|check| registry.is_guarded(check));
    let is_check = |entry: &Entry| registry.is_guarded(&entry.key) && entry.value.as_bool().is_some();
    (is_verdict && registry.is_guarded(key))
        || is_option
        || value.as_map().is_some_and(|entries| entries.iter().any(is_check))
        || Field::guarded_names().any(|name| strsim::osa_distance(&key.to_lowercase(), name) <= 1)
}
