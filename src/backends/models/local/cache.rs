//! What a model has worked out, kept on disk: one file for each result, so that processes share it without locks.

use std::{fs, path::PathBuf};

use super::hub_settings;
use crate::{files, hash::sha256, types::Result};

/// In the path. Raise it when the same model and text would give other numbers.
const FORMAT_VERSION: &str = "v1";
const CHECKSUM_BYTES: usize = 16;

fn path(key: &str) -> Option<PathBuf> {
    Some(hub_settings::home().ok()?.join("groundcheck").join(FORMAT_VERSION).join(&key[..2]).join(&key[2..]))
}

fn checksum(key: &str, numbers: &[u8]) -> String {
    sha256(&[key.as_bytes(), numbers].concat())[..CHECKSUM_BYTES].to_owned()
}

/// A cache that is damaged or cannot be written only costs time.
pub(super) fn read(key: &str) -> Option<Vec<f32>> {
    let stored = fs::read(path(key)?).ok()?;
    let (sum, numbers) = stored.split_at_checked(CHECKSUM_BYTES)?;
    let is_whole = sum == checksum(key, numbers).as_bytes();
    is_whole.then(|| numbers.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
}

pub(super) fn write(key: &str, numbers: &[f32]) {
    let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    if let Some(path) = path(key) {
        let _ = files::write(&path, |out| out.write_all(&[checksum(key, &bytes).as_bytes(), &bytes].concat()));
    }
}

/// The numbers under `key`, or else those that `compute` gives.
pub(super) fn cached(key: &str, compute: impl FnOnce() -> Result<Vec<f32>>) -> Result<Vec<f32>> {
    read(key).map_or_else(|| compute().inspect(|numbers| write(key, numbers)), Ok)
}
