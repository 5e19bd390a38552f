//! Merges a file's `defaults` under a case.

use crate::types::{Entry, Node, Shape};

/// The case wins. Tags add up, and mappings such as `expect` merge key by key.
pub(super) fn apply(case: &mut Node, defaults: &Node) {
    let (Shape::Map(own), Some(defaults)) = (&mut case.shape, defaults.as_map()) else { return };
    for default in defaults {
        match own.iter_mut().find(|entry| entry.key == default.key) {
            None => own.push(default.clone()),
            Some(entry) if entry.value.is_null() || default.value.is_null() => {}
            Some(entry) => match &*entry.key {
                "tags" => {
                    entry.value.shape = Shape::List([default.value.one_or_many(), entry.value.one_or_many()].concat())
                }
                "expect" => merge_expectations(&mut entry.value, &default.value),
                "meta" => merge(&mut entry.value, &default.value),
                _ => {}
            },
        }
    }
}

/// A case that names a check overrides the default for it, negated or not, and `null` removes the default.
fn merge_expectations(own: &mut Node, defaults: &Node) {
    let Some(mut inherited) = defaults.as_map().map(<[Entry]>::to_vec) else { return };
    inherited.retain(|entry| own.get("not").is_none_or(|negated| negated.get(&entry.key).is_none()));
    for negated in inherited.iter_mut().filter(|entry| &*entry.key == "not") {
        if let Shape::Map(checks) = &mut negated.value.shape {
            checks.retain(|check| own.get(&check.key).is_none());
        }
    }
    inherited.retain(|entry| &*entry.key != "not" || entry.value.as_map().is_none_or(|checks| !checks.is_empty()));
    let inherited = Node::new(Shape::Map(inherited), defaults.at);
    merge(own, &inherited);
    if let Shape::Map(entries) = &mut own.shape {
        entries.retain(|entry| {
            !matches!(entry.value.shape, Shape::Null { blank: false }) || inherited.get(&entry.key).is_none()
        });
    }
}

fn merge(own: &mut Node, defaults: &Node) {
    // `grounded: true` asks for the check, and says nothing against the default's options.
    if own.as_bool() == Some(true) && defaults.as_map().is_some() {
        own.shape = defaults.shape.clone();
    }
    let (Shape::Map(own), Some(defaults)) = (&mut own.shape, defaults.as_map()) else { return };
    for default in defaults {
        match own.iter_mut().find(|entry| entry.key == default.key) {
            Some(entry) => merge(&mut entry.value, &default.value),
            None => own.push(default.clone()),
        }
    }
}
