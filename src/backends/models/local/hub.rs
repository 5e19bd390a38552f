//! Gets files from the Hugging Face hub, into the cache that its other clients use.

use std::{
    fmt,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{download::Download, hub_settings};
use crate::{
    backends::models::location::Repository,
    hash::sha256,
    types::{Error, Result},
};

/// A file of a repository.
pub(super) struct HubFile<'a> {
    pub repository: &'a Repository,
    pub name: &'a str,
    /// Its SHA-256, if it is a known model's.
    pub digest: Option<&'a str>,
}

impl HubFile<'_> {
    fn folder_name(&self) -> String {
        format!("models--{}", self.repository.name.replace('/', "--"))
    }

    fn path(&self, cache: &Path) -> PathBuf {
        cache.join(self.folder_name()).join("snapshots").join(&self.repository.revision).join(self.name)
    }

    /// From the cache if it is there and `is_usable`, and else from the hub.
    pub fn get(&self, is_usable: impl Fn(&Path) -> bool) -> Result<PathBuf> {
        let cache = hub_settings::cache()?;
        let path = self.path(&cache);
        let is_there = || path.is_file() && is_usable(&path);
        if is_there() {
            return Ok(path);
        }
        if hub_settings::is_offline() {
            return Err(self.failure(&"HF_HUB_OFFLINE is set"));
        }
        // Under nextest many processes get here at once. They wait for the first, however long it takes.
        let lock = cache.join(".locks").join(self.folder_name()).join(format!("{}.lock", self.draft_name()));
        let lock =
            open(&lock).and_then(|file| file.lock().map(|()| file)).map_err(|cause| self.unwritable(&cache, &cause))?;
        if !is_there() {
            self.download(&cache)?;
        }
        drop(lock);
        Ok(path)
    }

    fn draft_name(&self) -> String {
        format!("{}-{}", self.repository.revision, self.name)
    }

    fn download(&self, cache: &Path) -> Result<()> {
        let Repository { name, revision } = self.repository;
        let url = format!("{}/{name}/resolve/{revision}/{}", hub_settings::endpoint(), self.name);
        let proxy = crate::backends::proxy::for_url(&url)?;
        let download = Download::new(url, hub_settings::token(), hub_settings::timeout()?, proxy);
        let expected = match self.digest {
            Some(known) => Some(known.to_owned()),
            None => download.announced_digest().map_err(|why| self.failure(&why))?,
        };
        let draft = cache.join(self.folder_name()).join("blobs").join(format!("{}.incomplete", self.draft_name()));
        let unwritable = |cause| self.unwritable(cache, &cause);
        loop {
            let is_resumed = draft.metadata().is_ok_and(|draft| draft.len() > 0);
            let mut file = open(&draft).map_err(unwritable)?;
            download.complete(&mut file, format!("{name} {}", self.name)).map_err(|why| self.failure(&why))?;
            drop(file);
            let digest = sha256(&fs::read(&draft).map_err(unwritable)?);
            if expected.as_ref().is_none_or(|expected| *expected == digest) {
                return place(&draft, &digest, &self.path(cache)).map_err(unwritable);
            }
            fs::remove_file(&draft).map_err(unwritable)?;
            // The fault may lie in the part that an earlier run left.
            if !is_resumed {
                return Err(self.failure(&"what the server sent has another SHA-256"));
            }
        }
    }

    fn failure(&self, why: &dyn fmt::Display) -> Error {
        Error::new(format!("cannot download {} of {}: {why}", self.name, self.repository)).with_help(
            "run `groundcheck fetch` with a network and keep HF_HOME, or name a folder under `models` in groundcheck.yaml",
        )
    }

    fn unwritable(&self, cache: &Path, cause: &io::Error) -> Error {
        Error::new(format!("cannot store {} of {} in {}: {cause}", self.name, self.repository, cache.display()))
            .with_help("set HF_HOME to a folder that can be written")
    }
}

fn open(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    File::options().create(true).write(true).truncate(false).open(path)
}

/// The hub's clients keep a file under its digest, and link to it from each revision that has it.
#[cfg(unix)]
fn place(draft: &Path, digest: &str, path: &Path) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let (blob, link) = (draft.with_file_name(digest), path.with_added_extension("link"));
    fs::rename(draft, &blob)?;
    // The link is made under another name and then moved, so that a reader never finds the path missing.
    let _ = fs::remove_file(&link);
    match std::os::unix::fs::symlink(Path::new("../../blobs").join(digest), &link) {
        Ok(()) => fs::rename(link, path),
        // Some mounted folders have no links.
        Err(_) => fs::rename(blob, path),
    }
}

/// Where links need special rights, the hub's clients keep the file itself in the revision's folder.
#[cfg(not(unix))]
fn place(draft: &Path, _digest: &str, path: &Path) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::rename(draft, path)
}
