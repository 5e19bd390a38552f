//! What a system under test is asked, and the trait that back ends implement to ask it.

use serde::Serialize;

use super::{Passage, Response, Result, ToContext};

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

impl Request {
    /// A request that leaves retrieval to the system, for testing a target by itself.
    pub fn new(query: impl Into<String>) -> Self {
        Self { query: query.into(), context: None }
    }

    /// Sets [`context`](Self::context).
    #[must_use]
    pub fn with_context(self, context: impl ToContext) -> Self {
        Self { context: Some(context.to_context()), ..self }
    }
}

pub(crate) trait Target: Send + Sync {
    fn answer(&self, request: &Request) -> Result<Response>;
}
