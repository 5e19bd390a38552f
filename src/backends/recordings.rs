//! Replies kept for replay: one small JSON file for each, so that processes never share a file and git never merges one.

use std::{
    collections::HashSet,
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use serde_json::{Value, json};

use crate::{
    files, nextest,
    types::{Error, Result},
};

const FORMAT_VERSION: u64 = 1;
const NAME_LENGTH: usize = 24;

pub(crate) struct Recordings {
    folder: PathBuf,
    used: Mutex<HashSet<PathBuf>>,
}

#[derive(Clone, Copy)]
pub(super) enum Callee {
    Target,
    Judge,
    Model,
}

impl Callee {
    fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Judge => "judge",
            Self::Model => "model",
        }
    }
}

/// What a recording says of itself.
pub(super) struct Label<'a> {
    pub callee: Callee,
    /// The settings file or suite that may prune it.
    pub owner: &'a str,
    pub key: &'a str,
    pub request: Value,
    pub repeat: usize,
}

impl Recordings {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, used: Mutex::default() }
    }

    fn path(&self, key: &str) -> PathBuf {
        let path = self.folder.join(format!("{}.json", &key[..NAME_LENGTH]));
        self.used.lock().unwrap_or_else(PoisonError::into_inner).insert(path.clone());
        path
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.path(key).exists()
    }

    pub(super) fn has_any(&self, callee: Callee) -> bool {
        self.all().any(|(_, recording)| recording.get(callee.name()).is_some())
    }

    /// Every recording that can be read, with the start of its key.
    pub(super) fn all(&self) -> impl Iterator<Item = (String, Value)> {
        self.files().filter_map(|path| Some((path.file_stem()?.to_str()?.to_owned(), read(&path).ok()?)))
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    /// `parse` checks the stored reply as a live one would be.
    pub(super) fn replay<T>(&self, callee: Callee, key: &str, parse: impl FnOnce(&Value) -> Result<T>) -> Result<T> {
        let (path, callee) = (self.path(key), callee.name());
        if !path.exists() {
            let error =
                Error::new(format!("no recording of this request to the {callee} in {}", files::label(&self.folder)));
            return Err(error.with_help(format!(
                "it is new, or the case or the {callee}'s settings changed; run with --record, or GROUNDCHECK_RECORD=1"
            )));
        }
        read(&path).and_then(|recording| parse(&recording["reply"])).map_err(|error| {
            Error::new(format!("{}: {error}", files::label(&path))).with_help("record it again with --record")
        })
    }

    /// Stores the first of the two things that `call` gives, and returns the second. An error is not stored.
    pub(super) fn record<T>(
        &self,
        Label { callee, owner, key, request, repeat }: Label,
        parse: impl FnOnce(&Value) -> Result<T>,
        call: impl FnOnce() -> Result<(Value, T)>,
    ) -> Result<T> {
        // Under nextest, a case and its perturbations are separate processes that need the same reply. The first to
        // take this lock records it, and the others read it.
        let mut turn =
            nextest::locked_file(key).map_err(|cause| Error::new(format!("cannot lock a recording: {cause}")))?;
        if turn.as_ref().is_some_and(|turn| turn.metadata().is_ok_and(|lock| lock.len() > 0)) && self.path(key).exists()
        {
            return self.replay(callee, key, parse);
        }
        let (path, (stored, reply)) = (self.path(key), call()?);
        let mut recording = json!({"version": FORMAT_VERSION, callee.name(): owner, "request": request, "repeat": repeat, "reply": stored});
        recording.sort_all_objects();
        files::write(&path, |out| writeln!(out, "{recording:#}"))?;
        // If this fails, another process merely asks again.
        let _ = turn.as_mut().map(|turn| turn.write_all(b"recorded"));
        Ok(reply)
    }

    /// Removes the recordings of `owner` that this run did not use. Returns how many.
    pub(super) fn prune(&self, callee: Callee, owner: &str) -> Result<usize> {
        let used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        let is_stale = |path: &PathBuf| {
            !used.contains(path) && read(path).is_ok_and(|recording| recording[callee.name()] == owner)
        };
        let stale: Vec<PathBuf> = self.files().filter(is_stale).collect();
        stale.iter().try_for_each(|path| {
            fs::remove_file(path).map_err(|cause| Error::new(format!("cannot remove {}: {cause}", files::label(path))))
        })?;
        Ok(stale.len())
    }
}

fn read(path: &Path) -> Result<Value> {
    files::read_versioned(path, "recording", FORMAT_VERSION)
}
