//! `columns`: where the fields of a case are in the rows of somebody else's file.

use glob::{MatchOptions, Pattern};

use crate::types::{Entry, Error, Field, JsonPointer, Node, Result};

#[derive(Clone, Debug)]
pub(crate) struct Columns {
    files: Vec<Pattern>,
    /// Where a JSON document lists its rows.
    pub rows: Option<JsonPointer>,
    /// With no pointer, the row's own key of that name is not the field.
    pub fields: Vec<(String, Option<JsonPointer>)>,
    /// The checks, if they are written here and not pointed to.
    pub expect: Option<Node>,
}

impl Columns {
    pub(super) fn read_all(node: &Node, _key: &str) -> Result<Vec<Self>> {
        node.one_or_many().iter().map(Self::read).collect()
    }

    fn read(node: &Node) -> Result<Self> {
        let entries = node.map("columns")?;
        let known = [&["files", "rows", "messages", "expected_tools"][..], &Field::names()].concat();
        Entry::all_known(entries, "`columns` key", &known)?;
        let no_files = || {
            Error::new("this entry of `columns` has no `files`")
                .with_help("add a pattern such as `files: logs/*.jsonl`")
        };
        let files = node.get("files").ok_or_else(|| no_files().at(node.at))?;
        let pattern = |text: String| {
            Pattern::new(text.trim_start_matches("./").trim_end_matches('/'))
                .map_err(|cause| Error::new(format!("`{text}` is no pattern of files: {}", cause.msg)).at(files.at))
        };
        let expect = node.get("expect").filter(|expect| expect.as_map().is_some());
        let is_field = |entry: &&Entry| match &*entry.key {
            "files" | "rows" => false,
            key => key != "expect" || expect.is_none(),
        };
        let field = |Entry { key, value, .. }: &Entry| {
            let is_unmapped = matches!(value.shape, crate::types::Shape::Null { blank: false });
            Ok((key.to_string(), (!is_unmapped).then(|| JsonPointer::read(value, key)).transpose()?))
        };
        Ok(Self {
            files: files.texts("files")?.into_iter().map(pattern).collect::<Result<_>>()?,
            rows: node.get("rows").map(|rows| JsonPointer::read(rows, "rows")).transpose()?,
            fields: entries.iter().filter(is_field).map(field).collect::<Result<_>>()?,
            expect: expect.cloned(),
        })
    }

    /// The fields that have a pointer.
    pub fn pointers(&self) -> impl Iterator<Item = (&str, &JsonPointer)> {
        self.fields.iter().filter_map(|(key, pointer)| Some((key.as_str(), pointer.as_ref()?)))
    }

    /// Whether it leaves the rows to be read as they would be without it, and only gives them checks.
    pub fn maps_nothing(&self) -> bool {
        self.fields.is_empty() && self.rows.is_none()
    }

    /// Whether it says what `field` is, or what it is not.
    pub fn names(&self, field: &str) -> bool {
        self.fields.iter().any(|(key, _)| key == field)
    }

    /// A pattern matches the end of a file's path, so that it holds from whichever folder the file is named.
    pub fn covers(&self, label: &str) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let mut endings = [label].into_iter().chain(label.match_indices('/').map(|(at, _)| &label[at + 1..]));
        endings.any(|ending| self.files.iter().any(|pattern| pattern.matches_with(ending, options)))
    }
}
