//! Anchors, and the generators that change a case.

mod anchor;
mod generate;

pub use anchor::Anchor;
pub(crate) use anchor::{digest, fingerprint, sha256};
pub(crate) use generate::generate;
