//! Text in, numbers out. No thresholds and no I/O.

pub(crate) mod relevance;
pub(crate) mod support;
pub(crate) mod trigram;
