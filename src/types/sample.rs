use std::{fmt, sync::Arc, time::Duration};

use serde_json::Value;

use super::{
    Consumption, Error, Judge, Message, Passage, Response, Result, Role, ToContext, ToResponse, ToolCall,
    limits::text_fits, member_text,
};

/// The inputs of a check. A field is needed only if a check reads it.
///
/// The getters for fields that checks depend on return an error that names the missing field, so a check can use `?`.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub(crate) query: Option<String>,
    pub(crate) context: Option<Vec<Passage>>,
    pub(crate) response: Option<Response>,
    pub(crate) original: Option<String>,
    pub(crate) references: Vec<String>,
    pub(crate) relevant_ids: Option<Vec<String>>,
    /// `None` unless the case has any of it. Most have none, and a suite holds every sample at once.
    pub(crate) agent: Option<Box<AgentInputs>>,
    pub(crate) meta: Option<Arc<Value>>,
    pub(crate) judge: Option<OwnJudge>,
}

/// What only conversations, tools and live calls bring.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct AgentInputs {
    pub history: Vec<Message>,
    /// The passages and the calls of earlier turns, which are still evidence.
    pub earlier_passages: Vec<Passage>,
    pub earlier_calls: Vec<ToolCall>,
    pub vars: Option<Value>,
    pub tool_calls: Option<Vec<ToolCall>>,
    pub usage: Consumption,
    pub latency: Option<Duration>,
    /// A target gave the answer, so if it names no calls it made none.
    pub is_live: bool,
}

/// Samples are equal if their inputs are, whoever judges them.
impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        let Self { query, context, response, original, references, relevant_ids, agent: _, meta, judge: _ } = self;
        (query, context, response, original, references, relevant_ids, meta)
            == (
                &other.query,
                &other.context,
                &other.response,
                &other.original,
                &other.references,
                &other.relevant_ids,
                &other.meta,
            )
            && self.agent() == other.agent()
    }
}

/// Only the judge's name is shown.
#[derive(Clone)]
pub(crate) struct OwnJudge(pub Arc<dyn Judge>);

impl fmt::Debug for OwnJudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

impl Sample {
    /// A sample with an answer: text or a [`Response`].
    pub fn new(answer: impl ToResponse) -> Self {
        Self::default().answered_with(answer.to_response())
    }

    /// The passages, the calls and the usage of the response replace the sample's own.
    pub(crate) fn answered_with(mut self, mut response: Response) -> Self {
        self.context = response.context.take().or(self.context);
        if self.agent.is_some() || response.tool_calls.is_some() || !response.usage.is_unknown() {
            let agent = self.agent_mut();
            (agent.tool_calls, agent.usage) = (response.tool_calls.clone(), response.usage);
        }
        Self { response: Some(response), ..self }
    }

    pub(crate) fn agent(&self) -> &AgentInputs {
        static NONE: std::sync::LazyLock<AgentInputs> = std::sync::LazyLock::new(AgentInputs::default);
        self.agent.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn agent_mut(&mut self) -> &mut AgentInputs {
        self.agent.get_or_insert_default()
    }

    /// The sample as the turn that follows `earlier`.
    pub(crate) fn after(mut self, earlier: &Self) -> Self {
        let (before, agent) = (earlier.agent(), self.agent_mut());
        let answer = earlier.response.as_ref().map(|response| &response.answer).filter(|answer| !answer.is_empty());
        let said = [(Role::User, earlier.query.as_ref()), (Role::Assistant, answer)];
        let said = said.into_iter().filter_map(|(role, text)| Some(Message::new(role, text?)));
        agent.history = before.history.iter().cloned().chain(said).collect();
        agent.earlier_calls = before.earlier_calls.iter().chain(before.tool_calls.iter().flatten()).cloned().collect();
        agent.earlier_passages.clone_from(&before.earlier_passages);
        let is_new = |passage: &&Passage| !before.earlier_passages.iter().any(|known| known.text() == passage.text());
        agent.earlier_passages.extend(earlier.context.iter().flatten().filter(is_new).cloned());
        self
    }

    /// Sets what was said before the query.
    #[must_use]
    pub fn with_history(mut self, history: impl IntoIterator<Item = Message>) -> Self {
        self.agent_mut().history = history.into_iter().collect();
        self
    }

    /// Sets the calls that the agent made, in order.
    #[must_use]
    pub fn with_tool_calls(mut self, calls: impl IntoIterator<Item = ToolCall>) -> Self {
        self.agent_mut().tool_calls = Some(calls.into_iter().collect());
        self
    }

    /// Sets how long the answer took.
    #[must_use]
    pub fn with_latency(mut self, latency: Duration) -> Self {
        self.agent_mut().latency = Some(latency);
        self
    }

    /// Sets the question that was asked.
    #[must_use]
    pub fn with_query(mut self, query: impl AsRef<str>) -> Self {
        self.query = Some(query.as_ref().to_owned());
        self
    }

    /// Sets the passages that the answer may draw on.
    #[must_use]
    pub fn with_context(mut self, context: impl ToContext) -> Self {
        self.context = Some(context.to_context());
        self
    }

    /// Sets the text that the answer rewrites.
    #[must_use]
    pub fn with_original(mut self, original: impl AsRef<str>) -> Self {
        self.original = Some(original.as_ref().to_owned());
        self
    }

    /// Adds an answer that is known to be good.
    #[must_use]
    pub fn with_reference(mut self, reference: impl AsRef<str>) -> Self {
        self.references.push(reference.as_ref().to_owned());
        self
    }

    /// Adds several answers that are known to be good.
    #[must_use]
    pub fn with_references(self, references: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        references.into_iter().fold(self, Self::with_reference)
    }

    /// Sets the ids of the passages that retrieval should have found.
    #[must_use]
    pub fn with_relevant_ids(mut self, ids: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.relevant_ids = Some(ids.into_iter().map(Into::into).collect());
        self
    }

    /// Sets the judge for this sample, in place of the suite's or the one in `groundcheck.yaml`.
    #[must_use]
    pub fn with_judge(mut self, judge: impl Judge + 'static) -> Self {
        self.judge = Some(OwnJudge(Arc::new(judge)));
        self
    }

    /// The question that was asked.
    pub fn query(&self) -> Result<&str> {
        bounded("query", self.query.as_deref(), "the question that was asked")
    }

    /// The passages that the answer may draw on.
    pub fn context(&self) -> Result<&[Passage]> {
        let missing = || Error::missing("context", "the passages that the answer may draw on");
        let context = self.context.as_deref().ok_or_else(missing)?;
        context.iter().try_for_each(|passage| text_fits("context", passage.text().len()))?;
        Ok(context)
    }

    /// The whole response.
    pub fn response(&self) -> Result<&Response> {
        let missing = || Error::missing("answer", "the text to check, or configure a target to produce it");
        let response = self.response.as_ref().ok_or_else(missing)?;
        text_fits("answer", response.answer.len())?;
        Ok(response)
    }

    /// The text of the response.
    pub fn answer(&self) -> Result<&str> {
        Ok(&self.response()?.answer)
    }

    /// The text that the answer rewrites.
    pub fn original(&self) -> Result<&str> {
        bounded("original", self.original.as_deref(), "the text that the answer rewrites")
    }

    /// The answers that are known to be good. There is at least one.
    pub fn references(&self) -> Result<&[String]> {
        self.references.iter().try_for_each(|reference| text_fits("reference", reference.len()))?;
        let references =
            Some(self.references.as_slice()).filter(|references| references.iter().any(|text| !text.trim().is_empty()));
        references.ok_or_else(Error::missing_reference)
    }

    /// The ids of the passages that retrieval should have found.
    pub fn relevant_ids(&self) -> Result<&[String]> {
        let ids = self.relevant_ids.as_deref();
        ids.ok_or_else(|| Error::missing("relevant_ids", "the ids of the passages that retrieval should find"))
    }

    /// What was said before the query.
    pub fn history(&self) -> &[Message] {
        &self.agent().history
    }

    /// The calls that the agent made, in order.
    pub fn tool_calls(&self) -> Result<&[ToolCall]> {
        if let Some(fault) = self.response.as_ref().and_then(|response| response.tool_calls_fault.as_ref()) {
            return Err(Error::new(fault));
        }
        let calls = self.agent().tool_calls.as_deref().or(self.agent().is_live.then_some(&[]));
        calls.ok_or_else(|| Error::missing("tool_calls", "the calls that the agent made, or `[]` for none"))
    }

    /// How long the answer took.
    pub fn latency(&self) -> Result<Duration> {
        let missing = || {
            let error = Error::missing("latency_ms", "how long the stored answer took, or configure a target");
            error.with_better_help(
                self.agent().is_live.then(|| "the recording has no time; record it again with --record".to_owned()),
            )
        };
        self.agent().latency.ok_or_else(missing)
    }

    /// A part of the case's `meta`, by its key or by a JSON pointer. Text comes as it is, and anything else as JSON.
    pub fn meta(&self, name: &str) -> Option<String> {
        member_text(self.meta.as_ref()?, name)
    }

    /// One of the case's `vars`, as [`meta`](Self::meta) gives a part of that.
    pub fn var(&self, name: &str) -> Option<String> {
        member_text(self.agent().vars.as_ref()?, name)
    }
}

fn bounded<'a>(field: &str, text: Option<&'a str>, meaning: &str) -> Result<&'a str> {
    let text = text.ok_or_else(|| Error::missing(field, meaning))?;
    text_fits(field, text.len()).map(|()| text)
}
