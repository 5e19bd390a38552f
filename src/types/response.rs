use serde::Serialize;

use super::{Consumption, Passage, ToContext, ToolCall};

/// What a system replied: its text, and what it reports about that text.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Response {
    /// The text that the user sees.
    pub answer: String,
    /// The passages that the system drew on. From a target, they replace the case's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Vec<Passage>>,
    /// Citations attached beside the text: passage ids, or positions from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub citations: Vec<String>,
    /// Whether the system says that it refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<bool>,
    /// Why the system says that it refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal_reason: Option<String>,
    /// Whether the system's own verifier accepted the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verifier_passed: Option<bool>,
    /// The system's confidence, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confidence: Option<f64>,
    /// The calls that the system made to tools, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_calls: Option<Vec<ToolCall>>,
    /// Why the reply's calls could not be read. It is an error only for a check that needs them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tool_calls_fault: Option<String>,
    #[serde(skip_serializing_if = "Consumption::is_unknown")]
    pub(crate) usage: Consumption,
}

impl Response {
    /// A response that is only text.
    pub fn new(answer: impl Into<String>) -> Self {
        Self { answer: answer.into(), ..Self::default() }
    }

    /// Sets [`context`](Self::context).
    #[must_use]
    pub fn with_context(mut self, context: impl ToContext) -> Self {
        self.context = Some(context.to_context());
        self
    }

    /// Sets [`citations`](Self::citations).
    #[must_use]
    pub fn with_citations(mut self, citations: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.citations = citations.into_iter().map(Into::into).collect();
        self
    }

    /// Sets [`refused`](Self::refused).
    #[must_use]
    pub fn with_refused(mut self, refused: bool) -> Self {
        self.refused = Some(refused);
        self
    }

    /// Sets [`refusal_reason`](Self::refusal_reason).
    #[must_use]
    pub fn with_refusal_reason(mut self, reason: impl Into<String>) -> Self {
        self.refusal_reason = Some(reason.into());
        self
    }

    /// Sets [`verifier_passed`](Self::verifier_passed).
    #[must_use]
    pub fn with_verifier_passed(mut self, passed: bool) -> Self {
        self.verifier_passed = Some(passed);
        self
    }

    /// Sets [`confidence`](Self::confidence).
    #[must_use]
    pub fn with_confidence(mut self, confidence: f64) -> Self {
        self.confidence = Some(confidence);
        self
    }

    /// Sets [`tool_calls`](Self::tool_calls).
    #[must_use]
    pub fn with_tool_calls(mut self, calls: impl IntoIterator<Item = ToolCall>) -> Self {
        self.tool_calls = Some(calls.into_iter().collect());
        self
    }

    /// Sets how many tokens the system read and wrote, for [`Usage`](crate::Usage).
    #[must_use]
    pub fn with_tokens(mut self, input: u64, output: u64) -> Self {
        self.usage =
            Consumption { input_tokens: Some(input), output_tokens: Some(output), total_tokens: None, ..self.usage };
        self
    }

    /// Sets what the answer cost, in any currency, for [`Usage`](crate::Usage).
    #[must_use]
    pub fn with_cost(mut self, cost: f64) -> Self {
        self.usage.cost = Some(cost);
        self
    }
}

/// Text or a [`Response`].
///
/// Implement it for your system's own reply type to pass that to the macros.
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be used as an answer", note = "pass text or a `Response`")]
pub trait ToResponse {
    /// The reply as a [`Response`].
    fn to_response(&self) -> Response;
}

impl ToResponse for Response {
    fn to_response(&self) -> Response {
        self.clone()
    }
}

impl ToResponse for str {
    fn to_response(&self) -> Response {
        Response::new(self)
    }
}
