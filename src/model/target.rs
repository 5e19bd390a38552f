//! What a system under test is asked, and the trait that back ends implement to ask it.

use serde::Serialize;

use super::{Passage, Response, Result};

/// What the system under test is asked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Request {
    /// The question.
    pub query: String,
    /// The passages to answer from. `None` leaves retrieval to the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Vec<Passage>>,
}

pub(crate) trait Target: Send + Sync {
    fn answer(&self, request: &Request) -> Result<Response>;
}
