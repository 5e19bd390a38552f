//! What a system under test is asked, and the trait that back ends implement to ask it.

use serde::Serialize;

use super::{Message, Passage, Response, Result, Role, ToContext, member_text};

/// What the system under test is asked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Request {
    /// The question.
    pub query: String,
    /// The passages to answer from. `None` leaves retrieval to the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Vec<Passage>>,
    /// What was said before the query.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<Message>,
    /// The same for each turn of a case with `turns`, and new for each run and repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conversation_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) vars: Option<serde_json::Value>,
}

impl Request {
    /// A request that leaves retrieval to the system, for testing a target by itself.
    pub fn new(query: impl Into<String>) -> Self {
        Self { query: query.into(), context: None, history: Vec::new(), conversation_id: None, vars: None }
    }

    /// Sets [`context`](Self::context).
    #[must_use]
    pub fn with_context(self, context: impl ToContext) -> Self {
        Self { context: Some(context.to_context()), ..self }
    }

    /// Sets [`history`](Self::history).
    #[must_use]
    pub fn with_history(self, history: impl IntoIterator<Item = Message>) -> Self {
        Self { history: history.into_iter().collect(), ..self }
    }

    /// The history and then the query, as a chat model takes them.
    pub fn messages(&self) -> Vec<Message> {
        self.history.iter().cloned().chain([Message::new(Role::User, &self.query)]).collect()
    }

    /// One of the case's `vars`, by its name or by a JSON pointer. Text comes as it is, and anything else as JSON.
    pub fn var(&self, name: &str) -> Option<String> {
        member_text(self.vars.as_ref()?, name)
    }
}

pub(crate) trait Target: Send + Sync {
    fn answer(&self, request: &Request) -> Result<Response>;
}
