//! nextest runs each test in a process of its own. The processes of one run meet in a temporary folder.

use std::{
    env, fs,
    io::{self, Read, Seek, Write},
    path::PathBuf,
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};

const FOLDER_PREFIX: &str = "groundcheck-nextest-";
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) fn is_running() -> bool {
    env::var_os("NEXTEST").is_some()
}

fn folder() -> Option<PathBuf> {
    let run = env::var("NEXTEST_RUN_ID").ok().filter(|run| !run.contains(['/', '\\']))?;
    Some(env::temp_dir().join(format!("{FOLDER_PREFIX}{run}")))
}

/// No process knows that it is the last of its run, so a later run clears up.
fn remove_old_folders() {
    let is_old = |entry: &fs::DirEntry| {
        let age = entry.metadata().and_then(|folder| folder.modified()).ok().and_then(|time| time.elapsed().ok());
        entry.file_name().to_string_lossy().starts_with(FOLDER_PREFIX) && age.is_some_and(|age| age > KEPT_FOR)
    };
    // Another user's folder cannot be removed, and need not be.
    fs::read_dir(env::temp_dir())
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_old)
        .for_each(|old| drop(fs::remove_dir_all(old.path())));
}

/// The file `name` of this run, once no other process holds it. `None` outside nextest.
pub(crate) fn locked_file(name: &str) -> io::Result<Option<fs::File>> {
    let Some(folder) = folder() else { return Ok(None) };
    if !folder.exists() {
        remove_old_folders();
    }
    let mut builder = fs::DirBuilder::new();
    // The files may hold answers.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&folder)?;
    let file = fs::OpenOptions::new().create(true).truncate(false).read(true).write(true).open(folder.join(name))?;
    file.lock()?;
    Ok(Some(file))
}

/// True in only one process of the run.
pub(crate) fn is_first_to(name: &str) -> bool {
    let file = locked_file(name).ok().flatten();
    file.is_some_and(|file| file.metadata().is_ok_and(|file| file.len() == 0) && file.set_len(1).is_ok())
}

/// Work that the processes of two roles both need. The first to come does it, and leaves the result for the other.
///
/// A process that is retried finds its own result or none, and so does the work again.
pub(crate) fn shared<T: Serialize + DeserializeOwned>(
    name: &str,
    role: &str,
    work: impl FnOnce() -> T,
) -> io::Result<T> {
    let (Some(folder), Some(mut file)) = (folder(), locked_file(name)?) else { return Ok(work()) };
    let mut left = Vec::new();
    file.read_to_end(&mut left)?;
    if let Ok((writer, result)) = serde_json::from_slice::<(String, T)>(&left)
        && writer != role
    {
        return fs::remove_file(folder.join(name)).map(|()| result);
    }
    let result = work();
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(&serde_json::to_vec(&(role, &result))?)?;
    Ok(result)
}
