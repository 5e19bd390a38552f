//! Reads a model's files, and checks that they are whole.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{cache::cached, hub::HubFile};
use crate::{
    backends::models::location::Location,
    files,
    hash::sha256,
    types::{Error, Result},
};

/// In the order of the digests in `known.txt`.
const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];
const WEIGHTS: usize = 2;

pub(super) struct Files {
    pub folder: PathBuf,
    pub config: Vec<u8>,
    pub tokenizer: Vec<u8>,
    pub weights: Vec<u8>,
}

impl Location {
    /// Changes when the model does, and needs neither a download nor a read of the weights.
    pub(super) fn identity(&self) -> Result<String> {
        match self {
            Self::Hub { repository, .. } => Ok(repository.to_string()),
            Self::Folder(folder) => FILES.into_iter().map(|name| stamp(&folder.join(name))).collect(),
        }
    }

    /// Whether its weights have this SHA-256. It needs no download.
    pub(super) fn has_weights(&self, digest: &str) -> Result<bool> {
        match self {
            Self::Hub { digests, .. } => Ok(digests.get(WEIGHTS) == Some(&digest)),
            Self::Folder(folder) => Ok(digest_of(&folder.join(FILES[WEIGHTS]))? == digest),
        }
    }

    /// Downloads what is lacking. To `repair` is to download a damaged file again.
    pub(super) fn read(&self, repair: bool) -> Result<Files> {
        let paths = (0..FILES.len()).map(|index| self.path(index, repair)).collect::<Result<Vec<_>>>()?;
        let folder = paths[0].parent().unwrap_or(&paths[0]).to_owned();
        Ok(Files { folder, config: read(&paths[0])?, tokenizer: read(&paths[1])?, weights: read(&paths[WEIGHTS])? })
    }

    fn path(&self, index: usize, repair: bool) -> Result<PathBuf> {
        let (repository, digest) = match self {
            Self::Folder(folder) => return Ok(folder.join(FILES[index])),
            Self::Hub { repository, digests } => (repository, digests.get(index).copied()),
        };
        let is_whole = |path: &Path| digest.map_or(Ok(true), |digest| Result::Ok(digest_of(path)? == digest));
        let file = HubFile { repository, name: FILES[index], digest };
        let path = file.get(|path| !repair || is_whole(path).unwrap_or(false))?;
        if is_whole(&path)? {
            return Ok(path);
        }
        Err(Error::new(format!("{} is damaged: its SHA-256 is not that of {repository}", path.display()))
            .with_help("run `groundcheck fetch`, which downloads it again"))
    }
}

/// Hashing takes seconds, so a file's digest is kept until the file changes.
fn digest_of(path: &Path) -> Result<String> {
    let key = sha256(format!("digest {}", stamp(path)?).as_bytes());
    let digits = cached(&key, || Ok(sha256(&read(path)?).bytes().map(f32::from).collect()))?;
    Ok(digits.into_iter().map(|digit| char::from(digit as u8)).collect())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|cause| unreadable(path, &cause))
}

fn stamp(path: &Path) -> Result<String> {
    let file = fs::metadata(path).map_err(|cause| unreadable(path, &cause))?;
    Ok(format!("{:?} {} {:?}\n", path.canonicalize().ok(), file.len(), file.modified().ok()))
}

fn unreadable(path: &Path, cause: &std::io::Error) -> Error {
    Error::new(format!("cannot read the model's {}: {cause}", files::label(path)))
        .with_help(format!("a model's folder holds {}", FILES.join(", ")))
}
