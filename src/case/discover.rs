//! Finds the case files under a folder, file or glob.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use glob::{MatchOptions, Pattern};

use crate::{
    files,
    types::{Error, Result},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Yaml,
    Json,
    JsonLines,
    Csv,
}

const EXTENSIONS: &[(&str, Format)] = &[
    ("yaml", Format::Yaml),
    ("yml", Format::Yaml),
    ("json", Format::Json),
    ("jsonl", Format::JsonLines),
    ("ndjson", Format::JsonLines),
    ("csv", Format::Csv),
    ("tsv", Format::Csv),
];

const OUR_OWN: &[&str] = &["groundcheck.yaml", "groundcheck.schema.json"];

/// A case file, or a path that should have led to some.
pub(crate) struct CaseFile {
    pub path: PathBuf,
    pub label: String,
    pub format: Result<Format>,
    /// It was asked for by name, and not come upon in a folder.
    pub is_named: bool,
}

impl CaseFile {
    fn new(path: &Path, format: Result<Format>) -> Self {
        Self { path: path.to_owned(), label: files::label(path), format, is_named: false }
    }
}

/// Each file once, in the order of `paths` and by name within a folder.
pub(crate) fn discover(paths: &[PathBuf]) -> Vec<CaseFile> {
    let mut seen = HashSet::new();
    let mut found: Vec<CaseFile> = paths.iter().flat_map(|path| under(path)).collect();
    found.retain(|found| seen.insert(fs::canonicalize(&found.path).unwrap_or_else(|_| found.path.clone())));
    found
}

pub(crate) fn format_of(path: &Path) -> Option<Format> {
    let extension = path.extension()?;
    EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|&(_, format)| format)
}

fn endings() -> String {
    let endings: Vec<_> = EXTENSIONS.iter().map(|(extension, _)| format!(".{extension}")).collect();
    format!("case files end in {}", endings.join(", "))
}

fn under(path: &Path) -> Vec<CaseFile> {
    let label = files::label(path);
    let mut walk = Walk::default();
    if path.is_dir() {
        walk.folder(path, usize::MAX);
    } else if path.exists() {
        let format =
            format_of(path).ok_or_else(|| Error::new(format!("{label} is not a case file")).with_help(endings()));
        return vec![CaseFile { is_named: true, ..CaseFile::new(path, format) }];
    } else if let Err(error) = walk.glob(path) {
        return vec![CaseFile::new(path, Err(error))];
    }
    if walk.found.is_empty() {
        let error = Error::new(format!("no cases found in {label}"));
        return vec![CaseFile::new(
            path,
            Err(error.with_help(format!("{}; `groundcheck init` writes a first one", endings()))),
        )];
    }
    walk.found
}

#[derive(Default)]
struct Walk {
    found: Vec<CaseFile>,
    /// Guards against loops of symbolic links.
    visited: HashSet<PathBuf>,
}

impl Walk {
    fn folder(&mut self, folder: &Path, depth: usize) {
        if depth == 0 || !self.visited.insert(fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())) {
            return;
        }
        let entries = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>());
        let mut paths = entries.unwrap_or_else(|cause| {
            self.found
                .push(CaseFile::new(folder, Err(Error::new(format!("cannot read {}: {cause}", files::label(folder))))));
            Vec::new()
        });
        paths.sort();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // Cargo and other tools tag the folders that they generate.
            let generated = name == "node_modules" || path.join("CACHEDIR.TAG").exists();
            if name.starts_with('.') || OUR_OWN.contains(&&*name) || generated {
                continue;
            }
            if path.is_dir() {
                self.folder(&path, depth - 1);
            } else if let Some(format) = format_of(&path) {
                self.found.push(CaseFile::new(&path, Ok(format)));
            }
        }
    }

    /// Walks the longest leading part that is a real folder, so that one named `p[1]` is not read as a pattern.
    fn glob(&mut self, glob: &Path) -> Result<()> {
        let root = glob.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(""));
        let rest = glob.strip_prefix(root).unwrap_or(glob);
        let (text, label) = (rest.to_string_lossy(), files::label(glob));
        if !text.contains(['*', '?', '[']) {
            let error = Error::new(format!("no cases found: {label} does not exist"));
            return Err(error.with_help(
                "paths start from the working directory, which under `cargo test` is the package's folder",
            ));
        }
        let pattern =
            Pattern::new(&text).map_err(|cause| Error::new(format!("{label} is not a valid glob: {}", cause.msg)))?;
        let root = if root.as_os_str().is_empty() { Path::new(".") } else { root };
        self.folder(root, if text.contains("**") { usize::MAX } else { rest.components().count() });
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        self.found.retain(|found| {
            found.path.strip_prefix(root).is_ok_and(|relative| pattern.matches_path_with(relative, options))
        });
        Ok(())
    }
}
