//! The variables that Hugging Face's own clients read.

use std::{env, path::PathBuf, time::Duration};

use crate::types::{Error, Result};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn user_folder() -> Result<PathBuf> {
    env::home_dir().ok_or_else(|| Error::new("there is no home folder to keep models in").with_help("set HF_HOME"))
}

/// CI systems and `.env` files leave a leading `~` as it is.
fn path(name: &str) -> Option<Result<PathBuf>> {
    let path = PathBuf::from(env::var_os(name).filter(|value| !value.is_empty())?);
    Some(path.strip_prefix("~").map_or_else(|_| Ok(path.clone()), |rest| Ok(user_folder()?.join(rest))))
}

pub(super) fn home() -> Result<PathBuf> {
    let caches = || path("XDG_CACHE_HOME").unwrap_or_else(|| Ok(user_folder()?.join(".cache")));
    path("HF_HOME").unwrap_or_else(|| Ok(caches()?.join("huggingface")))
}

pub(super) fn cache() -> Result<PathBuf> {
    path("HF_HUB_CACHE").or_else(|| path("HUGGINGFACE_HUB_CACHE")).unwrap_or_else(|| Ok(home()?.join("hub")))
}

pub(super) fn endpoint() -> String {
    variable("HF_ENDPOINT").as_deref().unwrap_or("https://huggingface.co").trim_end_matches('/').to_owned()
}

pub(super) fn token() -> Option<String> {
    let stored = || {
        let file = path("HF_TOKEN_PATH").unwrap_or_else(|| Ok(home()?.join("token"))).ok()?;
        Some(std::fs::read_to_string(file).ok()?.trim().to_owned()).filter(|token| !token.is_empty())
    };
    variable("HF_TOKEN").or_else(stored).filter(|_| !is_on("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
}

pub(super) fn is_offline() -> bool {
    is_on("HF_HUB_OFFLINE")
}

fn is_on(name: &str) -> bool {
    variable(name).is_some_and(|value| ["1", "true", "yes", "on"].contains(&&*value.to_lowercase()))
}

pub(super) fn timeout() -> Result<Duration> {
    let Some(seconds) = variable("HF_HUB_DOWNLOAD_TIMEOUT") else { return Ok(DEFAULT_TIMEOUT) };
    let seconds = seconds.parse::<u32>().ok().filter(|&seconds| seconds > 0);
    seconds
        .map(|seconds| Duration::from_secs(seconds.into()))
        .ok_or_else(|| Error::new("HF_HUB_DOWNLOAD_TIMEOUT must be a whole number of seconds, 1 or more"))
}
