//! Reads the `turns` of a conversation.

use super::{Turn, defaults, parser::CaseParser};
use crate::types::{Entry, Error, FIELDS, Field, Node, Place, Result, Shape};

/// There is at least one, and at least one has a check.
pub(super) fn read(case: &Node, turns: &Node, parser: &CaseParser) -> Result<Vec<Turn>> {
    let place = |entry: &Entry| Field::named(&entry.key).map(|field| field.place);
    let entries = case
        .as_map()
        .unwrap_or_default()
        .iter()
        .filter(|entry| !matches!(entry.value.shape, Shape::Null { blank: false }));
    if let Some(entry) = entries.clone().find(|entry| place(entry) == Some(Place::Turn)) {
        let help = "put it in one of the turns, or use `history` for what was said before one answer";
        return Err(Error::new(format!("`{}` cannot stand beside `turns`", entry.key)).with_help(help).at(entry.at));
    }
    let inherited = entries.filter(|entry| place(entry) == Some(Place::Either)).cloned().collect();
    let inherited = Node::new(Shape::Map(inherited), case.at);
    let read = turns.list("turns")?.iter().map(|turn| read_one(turn.clone(), &inherited, parser));
    let read = read.collect::<Result<Vec<Turn>>>()?;
    if read.iter().all(|turn| turn.expectations.is_empty()) {
        let help = "give a turn an `expect`, or a `context` to check its answer against";
        return Err(Error::new("this conversation has nothing to check").with_help(help).at(turns.at));
    }
    Ok(read)
}

fn read_one(mut turn: Node, inherited: &Node, parser: &CaseParser) -> Result<Turn> {
    let entries = turn.map("a turn").map_err(|error| error.with_help("write `{query: …, expect: …}`"))?;
    let known: Vec<&str> = FIELDS.iter().filter(|field| field.place != Place::Case).map(|field| field.name).collect();
    let misplaced = entries.iter().find(|entry| !known.contains(&&*entry.key)).and_then(|entry| match &*entry.key {
        "role" | "content" => {
            Some("a turn has a `query` and its `answer`; messages with roles go under `history`".to_owned())
        }
        key if Field::named(key).is_some() => Some(format!("`{key}` belongs to the whole case; put it beside `turns`")),
        key if parser.setup.registry.names().contains(&key) => {
            Some(format!("`{key}` is a check; put it under `expect`"))
        }
        _ => None,
    });
    Entry::all_known(entries, "key of a turn", &known).map_err(|error| error.with_better_help(misplaced))?;
    if turn.get("query").is_none() {
        return Err(Error::new("this turn has no `query`").with_help("add what the user says").at(turn.at));
    }
    let has_checks = |turn: &Node| turn.get("expect").and_then(Node::as_map).map(|checks| !checks.is_empty());
    let had_checks = has_checks(&turn);
    defaults::apply(&mut turn, inherited);
    // A turn such as a greeting may remove every check that it inherits.
    if had_checks == Some(true) && has_checks(&turn) == Some(false) {
        return parser.unchecked_turn(&turn);
    }
    parser.turn(&turn)
}
