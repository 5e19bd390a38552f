//! Recognises the keys of a case, and explains one that is wrong.

use crate::{
    checks::Registry,
    text::lists,
    types::{Entry, Error, Field, Node, PerturbationKind, Result, closest},
};

/// Our field for a key in snake case, be it our name or another tool's. An added field is known by its shape too, and is not found here.
pub(super) fn our_name(key: &str) -> Option<&'static str> {
    let exported = || {
        lists::entries(include_str!("export_keys.txt"))
            .find(|(_, line)| line.split(' ').any(|name| name == key))?
            .1
            .split(' ')
            .next()
    };
    Field::named(key).filter(|field| !field.is_added).map(|field| field.name).or_else(exported)
}

pub(super) fn known_fields(entries: &[Entry], registry: &Registry) -> Result<()> {
    match entries.iter().find(|entry| Field::named(&entry.key).is_none()) {
        Some(entry) => Err(unknown_field(entry, registry)),
        None => Ok(()),
    }
}

pub(super) fn unknown_field(entry: &Entry, registry: &Registry) -> Error {
    let key = &*entry.key;
    let error = Error::unknown("key", key, &Field::names()).at(entry.at);
    let help = if registry.names().contains(&key) {
        format!("`{key}` is a check; put it under `expect`")
    } else if let Some(check) = Registry::owner_of(key) {
        format!("`{key}` is an option; put it under its check, as in `expect: {{{check}: {{{key}: …}}}}`")
    } else if ["target", "judge", "command", "url"].contains(&key) {
        "only groundcheck.yaml may name commands and URLs".to_owned()
    } else if let Some(ours) = our_name(key) {
        format!("did you mean `{ours}`?")
    } else if let Some(top) = closest(key, ["cases", "defaults"]) {
        format!("did you mean `{top}`, at the top of the file?")
    } else {
        return error;
    };
    error.with_help(help)
}

/// These fields let unknown keys pass, so checks that slip under them would go unrun.
const OPEN_FIELDS: [&str; 6] = ["meta", "vars", "context", "tool_calls", "history", "usage"];

pub(super) fn none_indented_too_far(case: &Node, registry: &Registry) -> Result<()> {
    for key in OPEN_FIELDS {
        let mut holders = case.get(key).into_iter().flat_map(Node::one_or_many);
        holders.try_for_each(|holder| none_under(holder, key, &|key| case.get(key).is_some(), registry))?;
    }
    case.get("turns").into_iter().flat_map(Node::one_or_many).try_for_each(|turn| none_indented_too_far(turn, registry))
}

/// A key that `is_also_outside` is there on purpose.
pub(super) fn none_under(
    holder: &Node,
    name: &str,
    is_also_outside: &dyn Fn(&str) -> bool,
    registry: &Registry,
) -> Result<()> {
    let names_check = |expect: &Node| {
        expect.as_map().is_some_and(|checks| checks.iter().any(|check| registry.names().contains(&&*check.key)))
    };
    let is_kind =
        |kind: &Node| kind.as_text().is_some_and(|kind| PerturbationKind::NAMES.contains(&&**kind) || &**kind == "all");
    let is_ours = |entry: &&Entry| match &*entry.key {
        "expect" => names_check(&entry.value),
        "defaults" => entry.value.get("expect").is_some_and(names_check),
        "perturb" => entry.value.one_or_many().iter().any(is_kind),
        _ => false,
    };
    let mut entries = holder.as_map().unwrap_or_default().iter().filter(is_ours);
    entries.find(|entry| !is_also_outside(&entry.key)).map_or(Ok(()), |Entry { key, at, .. }| {
        let error = Error::new(format!("`{key}` is under `{name}`, where it would be ignored"));
        Err(error.with_help(format!("indent it as far as `{name}`, or give it another name")).at(*at))
    })
}

/// The first keys of a mapping, for a message.
pub(super) fn listed<'k>(all: impl ExactSizeIterator<Item = &'k str>) -> String {
    const MOST: usize = 20;
    let count = all.len();
    let keys: Vec<String> = all.take(MOST).map(|key| format!("`{key}`")).collect();
    match count {
        0 => "no keys".to_owned(),
        count => keys.join(", ") + if count > MOST { " and more" } else { "" },
    }
}
