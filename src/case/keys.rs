//! Recognises the keys of a case, and explains one that is wrong.

use crate::{
    checks::Registry,
    text::lists,
    types::{Entry, Error, Field, Result, closest},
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
