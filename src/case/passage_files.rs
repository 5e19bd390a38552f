//! The files that passages name. Each is read once, and only from inside the project.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    files,
    types::{Error, Result, limits},
};

#[derive(Default)]
pub(super) struct PassageFiles(HashMap<PathBuf, Arc<str>>);

impl PassageFiles {
    /// `name` starts from `folder`, which holds the case file. It may lead into that, the working directory or `allowed`.
    pub fn read(&mut self, folder: &Path, name: &str, allowed: &[PathBuf]) -> Result<Arc<str>> {
        let (folder, written) = (Path::new(".").join(folder), folder.join(name));
        let path = written.canonicalize().map_err(|cause| {
            Error::new(format!("cannot read {}: {cause}", files::label(&written)))
                .with_help("a passage's `file` is looked for from the folder of the case file")
        })?;
        // A case from someone else's pull request must not copy a key into a report, or send it to a judge.
        let inside = |root: &Path| Some(path.strip_prefix(root.canonicalize().ok()?).ok()?.to_owned());
        let is_visible = |path: &PathBuf| path.iter().all(|part| !part.as_encoded_bytes().starts_with(b"."));
        let own: Vec<PathBuf> = [Path::new("."), &folder].into_iter().filter_map(inside).collect();
        if !own.iter().any(is_visible) && !allowed.iter().any(|root| inside(root).is_some()) {
            let place = if own.is_empty() { "outside the project" } else { "hidden" };
            return Err(Error::new(format!("the passage file {name} is {place}"))
                .with_help("move it, or list its folder under `passage_folders` in the settings file"));
        }
        if let Some(text) = self.0.get(&path) {
            return Ok(Arc::clone(text));
        }
        let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file);
        let size = file.ok_or_else(|| Error::new(format!("cannot read {name}: it is not a file")))?.len();
        limits::text_fits(name, usize::try_from(size).unwrap_or(usize::MAX))?;
        let text = files::read_text(&path).map_err(|error| match error.position() {
            Some(at) => Error::new(format!("{name}:{}: {}", at.line, error.message())).with_help("save it as UTF-8"),
            None => error,
        })?;
        // Git may have changed the line endings, and recordings are keyed on the text.
        Ok(Arc::clone(self.0.entry(path).or_insert(text.replace("\r\n", "\n").into())))
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        self.0.into_keys().collect()
    }

    pub fn holds(&self, path: &Path) -> bool {
        !self.0.is_empty() && path.canonicalize().is_ok_and(|path| self.0.contains_key(&path))
    }
}
