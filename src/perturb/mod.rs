//! Anchors, the generators that change a case, and the checks that measure the change.

mod anchor;
mod generate;
mod measures;

pub use anchor::Anchor;
pub(crate) use anchor::fingerprint;
pub(crate) use generate::generate;
pub(crate) use measures::Measures;
