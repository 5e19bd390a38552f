//! Reading text as people save it, and writing files whole or not at all.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Component, Path},
};

use crate::model::{Error, Position, Result};

/// The file's bytes without a byte order mark, converted to UTF-8 if they were UTF-16.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = fs::read(path).map_err(|cause| Error::new(format!("cannot read {}: {cause}", label(path))))?;
    match bytes[..] {
        [0xef, 0xbb, 0xbf, ..] => drop(bytes.drain(..3)),
        [0xff, 0xfe, ..] => bytes = from_utf16(&bytes[2..], u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => bytes = from_utf16(&bytes[2..], u16::from_be_bytes)?,
        [1..=0x7f, 0, _, 0, ..] => bytes = from_utf16(&bytes, u16::from_le_bytes)?,
        _ => {}
    }
    // Some spreadsheets still end lines with a carriage return alone.
    if !bytes.contains(&b'\n') {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    Ok(bytes)
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Vec<u8>> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let text = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<String, _>>();
    let text = text.ok().filter(|_| odd.is_empty());
    text.map(String::into_bytes).ok_or_else(|| Error::new("the file is damaged UTF-16").with_help("save it as UTF-8"))
}

/// `bytes` as text, or an error at the first byte that is not UTF-8. They start on `first_line` of their file.
pub(crate) fn utf8(bytes: &[u8], first_line: u32) -> Result<&str> {
    str::from_utf8(bytes).map_err(|cause| {
        let valid = String::from_utf8_lossy(&bytes[..cause.valid_up_to()]);
        let line = first_line + valid.matches('\n').count() as u32;
        let column = valid.rsplit('\n').next().map_or(0, |last| last.chars().count()) as u32 + 1;
        let error = Error::new(format!("invalid UTF-8: byte 0x{:02x}", bytes[cause.valid_up_to()]));
        error.with_help("save the file as UTF-8").at(Position { line, column })
    })
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(utf8(&read(path)?, 1)?.to_owned())
}

/// A JSON file that we wrote, of a format version that we know.
pub(crate) fn read_versioned(path: &Path, what: &str, version: u64) -> Result<serde_json::Value> {
    let refuse = |why: String| Error::new(format!("the {what} {} {why}", label(path)));
    let document: serde_json::Value =
        serde_json::from_slice(&read(path)?).map_err(|cause| refuse(format!("is damaged: {cause}")))?;
    match document.get("version").and_then(serde_json::Value::as_u64) {
        Some(found) if (1..=version).contains(&found) => Ok(document),
        Some(found) => Err(refuse(format!("has format version {found}, and this release reads up to {version}"))
            .with_help("upgrade groundcheck")),
        None => Err(refuse("has no format version".to_owned())),
    }
}

/// Replaces `path` only once all of `content` is on disk.
pub(crate) fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, content).map_err(|cause| Error::new(format!("cannot write {}: {cause}", label(path))))
}

fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &fs::File| {
        let mut buffered = BufWriter::new(file);
        content(&mut buffered).and_then(|()| buffered.flush())
    };
    if path == Path::new("-") {
        return Err(io::Error::other("name a file, or /dev/stdout"));
    }
    let existing = fs::metadata(path).ok();
    // A pipe or a device, such as /dev/stdout, cannot be replaced.
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fill(&fs::OpenOptions::new().write(true).open(path)?);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let draft = tempfile::Builder::new().prefix(".groundcheck").make_in(folder, |draft| fs::File::create_new(draft))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Fails if one of the `reports` is a file that must be `kept`. `what` goes before that file's name in the error.
pub(crate) fn keep_apart<'a>(reports: &[&Path], what: &str, kept: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let reports: Vec<_> = reports.iter().filter_map(|path| resolved(path)).collect();
    if reports.is_empty() {
        return Ok(());
    }
    match kept.into_iter().find(|path| resolved(path).is_some_and(|path| reports.contains(&path))) {
        Some(path) => {
            Err(Error::new(format!("the report would overwrite {what}{}", label(path)))
                .with_help("give it another name"))
        }
        None => Ok(()),
    }
}

/// The path from the working directory, with forward slashes, so that test names are the same on every machine.
pub(crate) fn label(path: &Path) -> String {
    let here = path.is_absolute().then(|| std::env::current_dir().ok()).flatten();
    let relative = here.and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path);
    let parts = relative.components().filter(|part| *part != Component::CurDir).map(|part| match part {
        Component::RootDir => "".into(),
        other => other.as_os_str().to_string_lossy(),
    });
    match parts.collect::<Vec<_>>().join("/") {
        label if label.is_empty() => path.to_string_lossy().into_owned(),
        // On a command line, a leading dash would read as a flag.
        label if label.starts_with('-') => format!("./{label}"),
        label => label,
    }
}
