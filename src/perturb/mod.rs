//! Anchors, and the generators that change a case.

mod anchor;
mod generate;

pub use anchor::Anchor;
#[cfg(feature = "models")]
pub(crate) use anchor::sha256;
pub(crate) use anchor::{digest, fingerprint};
pub(crate) use generate::generate;
