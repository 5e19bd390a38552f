//! The case model, discovery, and the reading of cases from files.

mod columns;
mod csv;
mod defaults;
mod discover;
mod exports;
mod flags;
mod focus;
mod implied;
mod keys;
mod load;
mod messages;
mod params;
mod parser;
mod passage_files;
mod perturbations;
mod rows;
mod schema;
mod selection;
mod turns;

use std::sync::Arc;

pub(crate) use discover::{Format, discover, format_of};
pub(crate) use load::{Loaded, Setup, load, load_one};
pub(crate) use perturbations::Perturbation;
pub(crate) use rows::read_rows;
pub(crate) use schema::schema;
pub(crate) use selection::Selection;

use crate::{
    checks::Expectation,
    types::{Error, Position, Result, Sample},
};

/// One entry of a run: a case, or something that should have been one.
#[derive(Clone)]
pub(crate) struct Test {
    /// `<file>::<name>`, on one line.
    pub id: String,
    pub name: String,
    /// The name without its number, if that number is only its place in the file or among `params`.
    pub unnumbered: Option<Box<str>>,
    pub file: Arc<str>,
    pub at: Position,
    pub case: Result<Arc<Case>>,
    /// The change to the case that this test tries, if it is not the case itself.
    pub perturbation: Option<Box<Perturbation>>,
}

#[derive(Clone)]
pub(crate) struct Case {
    /// The only turn, or the last of a conversation.
    pub last: Turn,
    /// The turns before it. `None` unless the case has `turns`.
    pub earlier: Option<Vec<Turn>>,
    /// As written, in JSON with sorted keys. `None` if it relies on the implied checks.
    pub expect: Option<Arc<str>>,
    pub tags: Vec<String>,
    pub skip: Option<String>,
    pub xfail: Option<String>,
    pub repeat: usize,
    pub min_passes: usize,
    /// Set if it has perturbations, which must start from the same reply as the case does.
    pub shared_as: Option<String>,
}

/// One question, with what its answer is checked for.
#[derive(Clone)]
pub(crate) struct Turn {
    pub sample: Sample,
    pub expectations: Vec<Expectation>,
    pub at: Position,
    pub answer_at: Option<Position>,
}

impl Case {
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.earlier.iter().flatten().chain([&self.last])
    }
}

impl Turn {
    /// Whether the file has its reply. A reply with calls needs no text.
    pub fn is_stored(&self) -> bool {
        self.sample.response.is_some() || self.sample.agent().tool_calls.is_some()
    }
}

/// The name of the test that stands for a fault of a whole file or path.
const WHOLE_FILE: &str = "(file)";

impl Test {
    fn new(file: &Arc<str>, name: String, at: Position, case: Result<Arc<Case>>) -> Self {
        let escaped = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
        let mut id = format!("{file}::{name}");
        if id.contains(char::is_control) {
            id = id.chars().map(escaped).collect();
        }
        Self { id, name, unnumbered: None, file: Arc::clone(file), at, case, perturbation: None }
    }

    /// Stands for a file or path that could not be read.
    pub fn broken(file: &str, error: Error) -> Self {
        Self::new(&file.into(), WHOLE_FILE.to_owned(), error.position().unwrap_or(Position::START), Err(error))
    }

    pub fn is_whole_file(&self) -> bool {
        self.case.is_err() && self.name.starts_with(WHOLE_FILE)
    }
}
