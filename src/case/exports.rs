//! Rows that other tools wrote, which have keys that we do not know.

use std::sync::Arc;

use super::fields::{field_names, unknown_field};
use crate::{
    checks::Registry,
    model::{Entry, Node, Result, Shape},
};

/// Moves unknown keys under `meta` and returns them. A key that looks like a slip for one of ours is an error.
pub(super) fn adapt(row: &mut Node, registry: &Registry) -> Result<Vec<Arc<str>>> {
    let Shape::Map(entries) = &mut row.shape else { return Ok(Vec::new()) };
    let ours = field_names();
    let foreign: Vec<Entry> = entries.extract_if(.., |entry| !ours.contains(&&*entry.key)).collect();
    let is_slip = |entry: &&Entry| {
        let is_verdict = entry.value.as_bool().is_some() || entry.value.as_map().is_some();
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
