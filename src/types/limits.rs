//! The bounds on input, far above real use, that keep a mistake from exhausting the machine.

use super::{Error, Result};

/// One text, or one reply of a target or a judge.
pub(crate) const LONGEST_TEXT: usize = 16 << 20;
/// What is read into memory at once: a line of JSON Lines, or a whole file of any other format.
pub(crate) const LONGEST_FILE: usize = 256 << 20;
/// How deep lists and mappings may nest.
pub(crate) const DEEPEST: usize = 128;
/// How far aliases may grow a file, and again `defaults` and `params`, beyond `GROWTH_FACTOR` times what is written.
pub(crate) const GROWTH: usize = 128 << 20;
pub(crate) const GROWTH_FACTOR: usize = 8;
/// About what a value costs in memory besides its text.
pub(crate) const NODE_BYTES: usize = 96;

/// Fails for a text of more than `LONGEST_TEXT` bytes.
pub(crate) fn text_fits(what: &str, bytes: usize) -> Result<()> {
    if bytes <= LONGEST_TEXT {
        return Ok(());
    }
    Err(Error::new(format!("`{what}` has {bytes} bytes, and the limit for a text is {} MiB", LONGEST_TEXT >> 20))
        .with_help("keep only the part that the case is about"))
}

pub(crate) fn too_deep() -> Error {
    Error::new(format!("values are nested more than {DEEPEST} deep"))
}
