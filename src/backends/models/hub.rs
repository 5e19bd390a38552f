//! Downloads from the Hugging Face hub, into the cache that its other clients use.

use std::{fmt, path::PathBuf, thread};

use hf_hub::{
    HFClient, HFResult,
    progress::{DownloadEvent, Progress, ProgressEvent, ProgressHandler},
};
use indicatif::{ProgressBar, ProgressStyle};

use crate::types::{Error, Result};

#[derive(Clone)]
pub(super) struct Repository {
    name: String,
    revision: String,
}

pub(super) fn home() -> PathBuf {
    hf_hub::hf_home()
}

impl Repository {
    pub fn new(name: &str, revision: &str) -> Self {
        Self { name: name.to_owned(), revision: revision.to_owned() }
    }

    /// From the cache, and only failing that from the hub.
    pub fn file(&self, file: &str) -> Result<PathBuf> {
        let folder = format!("models--{}", self.name.replace('/', "--"));
        let cached = hf_hub::resolve_cache_dir().join(folder).join("snapshots").join(&self.revision).join(file);
        if cached.is_file() { Ok(cached) } else { self.download(file, false) }
    }

    pub fn download(&self, file: &str, replace: bool) -> Result<PathBuf> {
        let failure = |why: &dyn fmt::Display| {
            Error::new(format!("cannot download {file} of {self}: {why}")).with_help(
                "run `groundcheck fetch` with a network and keep HF_HOME, or name a folder under `models` in groundcheck.yaml",
            )
        };
        if std::env::var("HF_HUB_OFFLINE")
            .is_ok_and(|value| ["1", "true", "yes", "on"].contains(&&*value.to_lowercase()))
        {
            return Err(failure(&"HF_HUB_OFFLINE is set"));
        }
        // This draws nothing unless standard error is a terminal.
        let bar = ProgressBar::no_length().with_message(format!("{} {file}", self.name));
        if let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes}") {
            bar.set_style(style);
        }
        let fetch = || -> HFResult<PathBuf> {
            let (owner, name) = hf_hub::split_id(&self.name);
            let repository = HFClient::builder().build_sync()?.model(owner, name);
            let request = repository.download_file().filename(file).revision(&self.revision).force_download(replace);
            request.progress(Progress::new(Bar(bar.clone()))).send()
        };
        // The client runs a runtime of its own, which cannot start on a thread of the caller's async test.
        let fetched = thread::scope(|scope| scope.spawn(fetch).join());
        bar.finish_and_clear();
        fetched.map_err(|panic| Error::from_panic("the download", &*panic))?.map_err(|cause| failure(&cause))
    }
}

impl fmt::Display for Repository {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.name, self.revision)
    }
}

struct Bar(ProgressBar);

impl ProgressHandler for Bar {
    fn on_progress(&self, event: &ProgressEvent) {
        let (done, total) = match event {
            ProgressEvent::Download(DownloadEvent::Progress { files }) if !files.is_empty() => {
                (files[0].bytes_completed, files[0].total_bytes)
            }
            ProgressEvent::Download(DownloadEvent::AggregateProgress { bytes_completed, total_bytes, .. }) => {
                (*bytes_completed, *total_bytes)
            }
            _ => return,
        };
        self.0.set_length(total);
        self.0.set_position(done);
    }
}
