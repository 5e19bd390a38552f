//! Rows of JSON Lines that are not cases: the candidates and references of `groundcheck validate`.

use std::path::Path;

use crate::{
    files,
    syntax::json,
    types::{Error, Node, Result},
};

pub(crate) fn read_rows(path: &Path) -> Result<Vec<Node>> {
    let rows: Vec<Node> = json::read_lines(files::stream(path)?, |_| true).collect();
    if rows.is_empty() { Err(Error::new(format!("{} has no rows", files::label(path)))) } else { Ok(rows) }
}
