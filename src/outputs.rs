//! Refuses, before anything runs, an output that would destroy a file.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use crate::{
    case::{Format, format_of},
    files,
    types::{Error, Result},
};

/// The same for every way to spell a path, whether or not the file exists yet. `None` for a device or a pipe.
fn resolved(path: &Path) -> Option<PathBuf> {
    if path.starts_with("/dev") && !path.starts_with("/dev/shm")
        || path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
    {
        return None;
    }
    files::real_path(path)
}

fn refusal(what: &str, path: &Path) -> Error {
    Error::new(format!("the report would overwrite {what}{}", files::label(path))).with_help("give it another name")
}

/// Fails if one of the `outputs` is a file that must be `kept`. `what` goes before that file's name in the error.
pub(crate) fn keep_apart<'a>(outputs: &[&Path], what: &str, kept: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let outputs: Vec<_> = outputs.iter().filter_map(|path| resolved(path)).collect();
    if outputs.is_empty() {
        return Ok(());
    }
    let overwritten = kept.into_iter().find(|path| resolved(path).is_some_and(|path| outputs.contains(&path)));
    overwritten.map_or(Ok(()), |path| Err(refusal(what, path)))
}

/// Fails if two `reports` are one file, or one is a file that no command should replace with a report.
pub(crate) fn ensure_safe(reports: &[&Path]) -> Result<()> {
    for (index, &path) in reports.iter().enumerate() {
        keep_apart(&reports[..index], "another report, ", [path])?;
        let start = start_of(path);
        if starts_a_baseline(&start) {
            return Err(refusal("the baseline ", path));
        }
        if start.starts_with("SQLiteformat3") {
            return Err(refusal("the database ", path));
        }
        if may_hold_cases(path, &start) {
            return Err(refusal("", path));
        }
    }
    keep_settings(reports)
}

/// Fails if one of the `outputs` has the name of a file that a later run reads, whether or not it exists yet.
pub(crate) fn keep_settings(outputs: &[&Path]) -> Result<()> {
    keep_apart(outputs, "", ["groundcheck.yaml", "reviewed.yaml"].map(Path::new))
}

/// `--junit cases/*.yaml`, with the report's name forgotten, takes the first case file for it.
/// A `.json` file is left out, since another tool's report may have had that name.
fn may_hold_cases(path: &Path, start: &str) -> bool {
    format_of(path).is_some_and(|format| format != Format::Json)
        && !start.is_empty()
        && !start.starts_with(r#"{"version":"#)
}

/// A baseline may have any name, and is known by how it starts.
pub(crate) fn is_baseline(path: &Path) -> bool {
    starts_a_baseline(&start_of(path))
}

fn starts_a_baseline(start: &str) -> bool {
    start.starts_with('{') && start.contains(r#""baseline":{"#) && !start.contains(r#""summary":"#)
}

/// Without its spaces. It is empty if the file cannot be read.
fn start_of(path: &Path) -> String {
    let mut start = Vec::new();
    let _ = resolved(path).map(|path| fs::File::open(path)?.take(200).read_to_end(&mut start));
    String::from_utf8_lossy(&start).split(|c: char| c.is_whitespace() || c == '\u{feff}').collect()
}
