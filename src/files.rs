//! Reading text as people save it, and writing files whole or not at all.

use std::{
    fs,
    io::{self, BufRead, BufReader, BufWriter, Read, Write},
    path::{Component, Path, PathBuf},
};

use encoding_rs::UTF_8;

use crate::{
    interrupt::Guard,
    types::{Error, Position, Result, limits::LONGEST_FILE},
};

const BUFFER_BYTES: usize = 64 << 10;

fn unreadable(path: &Path, cause: io::Error) -> Error {
    Error::new(format!("cannot read {}: {cause}", label(path))).with_source(cause)
}

fn too_large(what: &str) -> Error {
    Error::new(format!("{what} is larger than {} MiB", LONGEST_FILE >> 20))
        .with_help("split it, or write one case on each line of a .jsonl file, which may be of any size")
}

/// A byte order mark decides the encoding, and a file without one must be UTF-8.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let file = fs::File::open(path).map_err(|cause| unreadable(path, cause))?;
    let size = file.metadata().map_or(0, |file| file.len());
    let mut bytes = Vec::new();
    if size <= LONGEST_FILE as u64 {
        bytes.reserve_exact(size as usize);
        // A pipe or a device has no size.
        file.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(|cause| unreadable(path, cause))?;
    }
    if size.max(bytes.len() as u64) > LONGEST_FILE as u64 {
        return Err(too_large(&label(path)));
    }
    let (text, encoding, is_malformed) = UTF_8.decode(&bytes);
    if is_malformed && encoding == UTF_8 {
        return utf8(&bytes, 1).map(String::from);
    }
    if is_malformed {
        return Err(Error::new(format!("the file is damaged {}", encoding.name())).with_help("save it as UTF-8"));
    }
    if text.bytes().take(4).any(|byte| byte == 0) {
        let error = Error::new("the file has NUL bytes, as UTF-32 and UTF-16 with no byte order mark do");
        return Err(error.with_help("save it as UTF-8"));
    }
    // Some spreadsheets still end lines with a carriage return alone.
    Ok(if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") })
}

/// The file's content as [`read_text`] gives it, but read as it is needed if it is plain UTF-8.
pub(crate) fn stream(path: &Path) -> Result<Box<dyn BufRead>> {
    let file = fs::File::open(path).map_err(|cause| unreadable(path, cause))?;
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, file);
    let start = reader.fill_buf().map_err(|cause| unreadable(path, cause))?;

    if !start.contains(&0) && (start.contains(&b'\n') || !start.contains(&b'\r')) {
        let mark = encoding_rs::Encoding::for_bom(start).map_or(0, |(_, length)| length);
        reader.consume(mark);
        return Ok(Box::new(reader));
    }
    Ok(Box::new(io::Cursor::new(read_text(path)?)))
}

/// The next line with its ending, which is empty at the end of the file.
pub(crate) fn next_line<'a>(reader: &mut dyn BufRead, line: &'a mut Vec<u8>) -> Result<&'a [u8]> {
    line.clear();
    let read = reader.take(LONGEST_FILE as u64).read_until(b'\n', line);
    match read.map_err(|cause| Error::new(format!("cannot read this line: {cause}")))? {
        LONGEST_FILE => Err(too_large("this line")),
        _ => Ok(line),
    }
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

/// A JSON file that we wrote, of a format version that we know.
pub(crate) fn read_versioned(path: &Path, what: &str, version: u64) -> Result<serde_json::Value> {
    let refuse = |why: String| Error::new(format!("the {what} {} {why}", label(path)));
    let reader = stream(path)
        .map_err(|error| if path.is_file() { refuse(format!("is damaged: {}", error.message())) } else { error })?;
    let document: serde_json::Value =
        serde_json::from_reader(reader).map_err(|cause| refuse(format!("is damaged: {cause}")))?;
    match document.get("version").and_then(serde_json::Value::as_u64) {
        Some(found) if (1..=version).contains(&found) => Ok(document),
        Some(found) => Err(refuse(format!("has format version {found}, and this release reads up to {version}"))
            .with_help("upgrade groundcheck")),
        None => Err(refuse("has no format version".to_owned())),
    }
}

/// Replaces `path` only once all of `content` is on disk.
pub(crate) fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, content)
        .map_err(|cause| Error::new(format!("cannot write {}: {cause}", label(path))).with_source(cause))
}

fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &mut dyn Write| {
        let mut buffered = BufWriter::with_capacity(BUFFER_BYTES, file);
        content(&mut buffered).and_then(|()| buffered.flush())
    };
    if path == Path::new("-") {
        return Err(io::Error::other("name a file, or /dev/stdout"));
    }
    let existing = fs::metadata(path).ok();
    // Standard output may be a file that is being appended to, and a pipe or a device cannot be replaced.
    let is_output = ["/dev/stdout", "/dev/fd/1"].map(Path::new).contains(&path);
    if is_output || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        let written = match is_output {
            true => fill(&mut io::stdout().lock()),
            false => fill(&mut fs::OpenOptions::new().write(true).open(path)?),
        };
        return written.or_else(|cause| if cause.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(cause) });
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let create =
        || tempfile::Builder::new().prefix(".groundcheck").make_in(folder, |draft| fs::File::create_new(draft));
    let (draft, _guard) = Guard::around(create, |draft| {
        let path = draft.path().to_owned();
        move || drop(fs::remove_file(&path))
    })?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    fill(&mut draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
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

/// The absolute path without links or `..`, whether or not the file exists.
pub(crate) fn real_path(path: &Path) -> Option<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).ok()?.components() {
        if part == Component::ParentDir {
            _ = real.pop()
        } else {
            real.push(part)
        }
        real = real.canonicalize().unwrap_or(real);
    }
    Some(real)
}

/// Spells paths as a CI service knows them: from the repository's root, which need not be the working directory.
pub(crate) struct Repository {
    root: Option<PathBuf>,
}

impl Repository {
    pub fn around_here() -> Self {
        let here = std::env::current_dir().and_then(fs::canonicalize).ok();
        let workspace = std::env::var_os("GITHUB_WORKSPACE").and_then(|root| fs::canonicalize(root).ok());
        let is_root = |folder: &&Path| folder.join(".git").exists() || Some(*folder) == workspace.as_deref();
        Self { root: here.and_then(|here| here.ancestors().find(is_root).map(Path::to_owned)) }
    }

    /// `file` starts from the working directory, and stays as it is if it lies outside the repository.
    pub fn path_of(&self, file: &str) -> String {
        let inside = self.root.as_ref().and_then(|root| real_path(Path::new(file))?.strip_prefix(root).ok().map(label));
        inside.unwrap_or_else(|| file.to_owned())
    }
}
