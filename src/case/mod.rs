//! The case model, discovery, and one reader for each format.

mod defaults;
mod discover;
mod exports;
mod fields;
mod json;
mod lines;
mod load;
mod params;
mod schema;
mod selection;
mod yaml;

use std::sync::Arc;

pub(crate) use discover::discover;
pub(crate) use load::{Loaded, load};
pub(crate) use schema::schema;
pub(crate) use selection::Selection;

use crate::{
    checks::Expectation,
    model::{Error, Position, Result, Sample},
};

/// How deep lists and mappings may nest in a file.
const DEEPEST: usize = 128;

/// One entry of a run: a case, or something that should have been one.
#[derive(Clone)]
pub(crate) struct Test {
    /// `<file>::<name>`, on one line.
    pub id: String,
    pub name: String,
    pub file: Arc<str>,
    pub at: Position,
    pub case: Result<Case>,
}

#[derive(Clone)]
pub(crate) struct Case {
    pub sample: Sample,
    pub expectations: Vec<Expectation>,
    pub answer_at: Option<Position>,
    pub tags: Vec<String>,
    pub skip: Option<String>,
    pub xfail: Option<String>,
    pub meta: Option<serde_json::Value>,
}

/// The name of the test that stands for a fault of a whole file or path.
const WHOLE_FILE: &str = "(file)";

impl Test {
    fn new(file: &Arc<str>, name: String, at: Position, case: Result<Case>) -> Self {
        let escaped = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
        let mut id = format!("{file}::{name}");
        if id.contains(char::is_control) {
            id = id.chars().map(escaped).collect();
        }
        Self { id, name, file: Arc::clone(file), at, case }
    }

    /// Stands for a file or path that could not be read.
    pub fn broken(file: &str, error: Error) -> Self {
        Self::new(&file.into(), WHOLE_FILE.to_owned(), error.position().unwrap_or(Position::START), Err(error))
    }

    pub fn is_whole_file(&self) -> bool {
        self.case.is_err() && self.name.starts_with(WHOLE_FILE)
    }
}
