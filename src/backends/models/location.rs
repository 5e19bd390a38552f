//! Which model the settings name.

use std::{fmt, path::PathBuf};

use crate::{
    config::ModelSource,
    files,
    text::lists,
    types::{Error, Result},
};

#[derive(Clone)]
#[cfg_attr(not(feature = "models"), expect(dead_code, reason = "recordings need only the name"))]
pub(super) enum Location {
    Folder(PathBuf),
    /// A known model has the digests of its files.
    Hub {
        repository: Repository,
        digests: Vec<&'static str>,
    },
}

#[derive(Clone)]
pub(super) struct Repository {
    pub name: String,
    pub revision: String,
}

impl Repository {
    fn new(name: &str, revision: &str) -> Self {
        Self { name: name.to_owned(), revision: revision.to_owned() }
    }
}

impl fmt::Display for Repository {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.name, self.revision)
    }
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

    /// The same on every machine, whether or not the model is there.
    pub fn name(&self) -> String {
        match self {
            Self::Folder(folder) => files::label(folder),
            Self::Hub { repository, .. } => repository.to_string(),
        }
    }
}
