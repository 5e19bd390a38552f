//! The digests that key recordings, caches and anchors.

use serde_json::Value;
use sha2::{Digest, Sha256};

/// Lower-case hex SHA-256 of compact JSON with sorted keys.
pub(crate) fn digest(mut value: Value) -> String {
    // A user's build may turn on serde_json's `preserve_order`.
    value.sort_all_objects();
    sha256(value.to_string().as_bytes())
}

pub(crate) const SHORT_LENGTH: usize = 16;

/// The start of [`sha256`], for a file that people read.
pub(crate) fn short(text: &str) -> String {
    sha256(text.as_bytes())[..SHORT_LENGTH].to_owned()
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    let digits = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digest_is_the_sha256_of_sorted_compact_json() {
        assert_eq!(sha256(b"abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        assert_eq!(digest(serde_json::json!({"b": 1, "a": [2]})), sha256(br#"{"a":[2],"b":1}"#));
    }
}
