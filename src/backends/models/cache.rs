//! What a model has worked out, kept on disk: one file for each result, so that processes share it without locks.

use std::{fs, path::PathBuf};

use crate::{files, hash::sha256, types::Result};

/// In the path. Raise it when the same model and text would give other numbers.
const FORMAT_VERSION: &str = "v1";
const CHECKSUM_BYTES: usize = 16;

/// The numbers under `key`, or else those that `compute` gives. A cache that is damaged or cannot be written only costs time.
pub(super) fn cached(key: &str, compute: impl FnOnce() -> Result<Vec<f32>>) -> Result<Vec<f32>> {
    let path: PathBuf =
        [super::hub::home(), ["groundcheck", FORMAT_VERSION, &key[..2], &key[2..]].iter().collect()].iter().collect();
    let checksum = |numbers: &[u8]| sha256(&[key.as_bytes(), numbers].concat())[..CHECKSUM_BYTES].to_owned();
    let stored = fs::read(&path).unwrap_or_default();
    if let Some((_, numbers)) =
        stored.split_at_checked(CHECKSUM_BYTES).filter(|(sum, numbers)| *sum == checksum(numbers).as_bytes())
    {
        return Ok(numbers.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect());
    }
    let numbers = compute()?;
    let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    let _ = files::write(&path, |out| out.write_all(&[checksum(&bytes).as_bytes(), &bytes].concat()));
    Ok(numbers)
}
