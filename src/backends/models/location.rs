//! Where a model's files are, and whether they are whole.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{cache::cached, hub::Repository};
use crate::{
    config::ModelSource,
    files,
    hash::sha256,
    text::lists,
    types::{Error, Result},
};

/// In the order of the digests in `known.txt`.
const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];

#[derive(Clone)]
pub(super) enum Location {
    Folder(PathBuf),
    Hub { repository: Repository, digests: Vec<&'static str> },
}

pub(super) struct Files {
    pub folder: PathBuf,
    pub config: Vec<u8>,
    pub tokenizer: Vec<u8>,
    pub weights: Vec<u8>,
}

impl Location {
    /// `role` is the model's key in the settings.
    pub fn of(role: &str, source: Option<&ModelSource>) -> Result<Self> {
        let (name, revision) = match source {
            Some(ModelSource::Folder(folder)) => return Ok(Self::Folder(folder.clone())),
            Some(ModelSource::Hub { name, revision }) => (Some(name.as_str()), revision.as_deref()),
            None => (None, None),
        };
        let known: Vec<Vec<&str>> = lists::entries(include_str!("known.txt"))
            .filter(|(section, _)| *section == role)
            .map(|(_, line)| line.split(' ').collect())
            .collect();
        let is_wanted =
            |row: &&Vec<&str>| name.is_none_or(|name| name == row[0]) && revision.is_none_or(|commit| commit == row[1]);
        match (known.iter().find(is_wanted), name.zip(revision)) {
            (Some(row), _) => Ok(Self::Hub { repository: Repository::new(row[0], row[1]), digests: row[2..].to_vec() }),
            (None, Some((name, revision))) => {
                Ok(Self::Hub { repository: Repository::new(name, revision), digests: Vec::new() })
            }
            (None, None) => {
                let names: Vec<&str> = known.iter().map(|row| row[0]).collect();
                Err(Error::new(format!(
                    "the {role} model `{}` is no folder and no known {role} model, and has no revision",
                    name.unwrap_or_default()
                ))
                .with_help(format!("write `./folder`, `owner/name@commit`, or one of {}", names.join(", "))))
            }
        }
    }

    /// Changes when the model does, and needs neither a download nor a read of the weights.
    pub fn identity(&self) -> Result<String> {
        match self {
            Self::Hub { repository, .. } => Ok(repository.to_string()),
            Self::Folder(folder) => FILES.into_iter().map(|name| stamp(&folder.join(name))).collect(),
        }
    }

    /// Downloads what is lacking. To `repair` is to download a damaged file again.
    pub fn read(&self, repair: bool) -> Result<Files> {
        let (folder, config) = self.file(0, repair)?;
        Ok(Files { folder, config, tokenizer: self.file(1, repair)?.1, weights: self.file(2, repair)?.1 })
    }

    /// The folder that a file is in, and its content.
    fn file(&self, index: usize, repair: bool) -> Result<(PathBuf, Vec<u8>)> {
        let read = |path: &Path| fs::read(path).map_err(|cause| unreadable(path, &cause));
        let (repository, digests) = match self {
            Self::Folder(folder) => return Ok((folder.clone(), read(&folder.join(FILES[index]))?)),
            Self::Hub { repository, digests } => (repository, digests),
        };
        let path = repository.file(FILES[index])?;
        let mut content = read(&path)?;
        let Some(&digest) = digests.get(index) else { return Ok((path.parent().unwrap_or(&path).to_owned(), content)) };
        if repair && sha256(&content) != digest {
            content = read(&repository.download(FILES[index], true)?)?;
        }
        // Hashing takes seconds, so a file that was found whole is trusted until it changes.
        cached(&sha256((stamp(&path)? + digest).as_bytes()), || {
            if sha256(&content) == digest {
                return Ok(Vec::new());
            }
            Err(Error::new(format!("{} is damaged: its SHA-256 is not that of {repository}", path.display()))
                .with_help("run `groundcheck fetch`, which downloads it again"))
        })?;
        Ok((path.parent().unwrap_or(&path).to_owned(), content))
    }
}

fn stamp(path: &Path) -> Result<String> {
    let file = fs::metadata(path).map_err(|cause| unreadable(path, &cause))?;
    Ok(format!("{:?} {} {:?}\n", path.canonicalize().ok(), file.len(), file.modified().ok()))
}

fn unreadable(path: &Path, cause: &std::io::Error) -> Error {
    Error::new(format!("cannot read the model's {}: {cause}", files::label(path)))
        .with_help(format!("a model's folder holds {}", FILES.join(", ")))
}
