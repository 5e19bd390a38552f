//! Reads a case's `perturb`.

use super::parser::CaseParser;
use crate::{
    checks::Expectation,
    types::{Direction, Entry, Error, Node, Options, Part, Passage, PerturbationKind, Position, Result},
};

const RELATIONSHIP: &str = "invalid_rag_perturbation_relationship";
const KEYS: &[&str] = &["kind", "query", "context", "answer", "min_delta", "tolerance", "expect"];

#[derive(Clone)]
pub(crate) struct Perturbation {
    pub kind: PerturbationKind,
    /// It comes from `perturb: all`, so it is skipped where it does not apply.
    pub optional: bool,
    pub query: Option<String>,
    pub context: Option<Vec<Passage>>,
    /// The changed answer, or the recorded answer to a changed query or context.
    pub answer: Option<String>,
    /// The least move for a direction, or the greatest for an invariant.
    pub margin: f64,
    pub expectations: Vec<Expectation>,
}

impl Perturbation {
    fn generated(kind: PerturbationKind, optional: bool) -> Self {
        let margin = if kind.direction() == Direction::Invariant { 0.05 } else { 0.01 };
        Self { kind, optional, query: None, context: None, answer: None, margin, expectations: Vec::new() }
    }
}

/// Each entry with the end of its test's name and its position. One that is broken errors alone.
pub(super) fn read(perturb: &Node, parser: &CaseParser) -> Vec<(String, Position, Result<Perturbation>)> {
    let mut read: Vec<(String, Position, Result<Perturbation>)> = Vec::new();
    for node in perturb.one_or_many() {
        let name = node.get("kind").unwrap_or(node).as_text().map_or("perturb", |name| name);
        if node.as_text().is_some() && name == "all" {
            read.extend(
                PerturbationKind::ALL
                    .map(|kind| (kind.name().to_owned(), node.at, Ok(Perturbation::generated(kind, true)))),
            );
        } else {
            read.push((name.to_owned(), node.at, entry(node, parser).map_err(|error| error.at(node.at))));
        }
    }
    let mut seen = std::collections::HashMap::new();
    for (name, ..) in &mut read {
        let count = *seen.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 {
            *name = format!("{name}-{count}");
        }
    }
    read
}

fn entry(node: &Node, parser: &CaseParser) -> Result<Perturbation> {
    let Some(entries) = node.as_map() else {
        return Ok(Perturbation::generated(node.text("perturb")?.parse()?, false));
    };
    let refuse = |entry: &Entry, message: String, help: &str| {
        Err(Error::new(message).with_help(help).with_code(RELATIONSHIP).at(entry.at))
    };
    if let Some(entry) =
        entries.iter().find(|entry| ["direction", "expected_direction", "construct"].contains(&&*entry.key))
    {
        return refuse(entry, format!("`{}` follows from the kind, and cannot be set", entry.key), "remove it");
    }
    Entry::all_known(entries, "perturbation key", KEYS)?;
    let options = Options::new(node);
    let no_kind = || Error::new("this perturbation has no `kind`").with_code("invalid_rag_perturbation_kind");
    let kind: PerturbationKind = options.read("kind", |node, key| node.text(key)?.parse())?.ok_or_else(no_kind)?;
    let (owned, is_invariant) = (kind.changes(), kind.direction() == Direction::Invariant);
    let (margin, other_margin) = if is_invariant { ("tolerance", "min_delta") } else { ("min_delta", "tolerance") };
    for entry in entries {
        let key = &*entry.key;
        if [Part::Query, Part::Context].iter().any(|&part| part != owned && part.name() == key) {
            return refuse(
                entry,
                format!("`{}` changes the {}, and may not change the {key}", kind.name(), owned.name()),
                "use a kind that does",
            );
        }
        if key == other_margin {
            return refuse(entry, format!("`{}` has no `{key}`", kind.name()), &format!("use `{margin}`"));
        }
    }
    let generated = Perturbation::generated(kind, false);
    Ok(Perturbation {
        query: options.text("query")?,
        context: options.read("context", |context, _| parser.context(context))?,
        answer: options.text("answer")?,
        margin: options.fraction(margin)?.unwrap_or(generated.margin),
        expectations: options.read("expect", |expect, _| parser.checks(expect, &|_| None))?.unwrap_or_default(),
        ..generated
    })
}
