//! The trait for a language model that judges, and what passes to and from it.

use super::Result;

/// A language model that serves [`Method::Judge`](crate::Method::Judge), [`Rubric`](crate::Rubric) and
/// `--validate-leakage`, in place of the endpoint that `groundcheck.yaml` names.
///
/// It only carries text. groundcheck writes the prompt, checks the reply, asks again after a bad one, and records it.
///
/// ```
/// use groundcheck::{Check, Judge, JudgePrompt, JudgeReply, Result, Rubric, Sample};
///
/// struct Lenient;
///
/// impl Judge for Lenient {
///     fn name(&self) -> &str {
///         "lenient-1"
///     }
///
///     fn reply(&self, _prompt: &JudgePrompt) -> Result<JudgeReply> {
///         // A real one sends the prompt's `system`, `user` and `schema` to a model.
///         Ok(JudgeReply::new(r#"{"reason": "It says please.", "score": 1}"#))
///     }
/// }
///
/// let sample = Sample::new("Please try again.").with_judge(Lenient);
/// assert!(Rubric::new("The answer is polite.").check(&sample)?.passed());
/// # Ok::<(), groundcheck::Error>(())
/// ```
pub trait Judge: Send + Sync {
    /// Keys its recordings, so change it with the model or its settings.
    fn name(&self) -> &str;

    /// Sends the prompt to the model. It is called from several threads.
    ///
    /// # Errors
    ///
    /// If the model cannot be asked. That is an error of the check, and is not retried.
    fn reply(&self, prompt: &JudgePrompt) -> Result<JudgeReply>;
}

impl<J: Judge + ?Sized> Judge for std::sync::Arc<J> {
    fn name(&self) -> &str {
        (**self).name()
    }

    fn reply(&self, prompt: &JudgePrompt) -> Result<JudgeReply> {
        (**self).reply(prompt)
    }
}

/// What a [`Judge`] is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JudgePrompt {
    /// The instructions, for the system message.
    pub system: String,
    /// The texts under test as one JSON object, for the user message.
    pub user: String,
    /// The JSON Schema of the reply, for a model that takes one.
    pub schema: String,
}

impl JudgePrompt {
    /// For testing a [`Judge`] by itself.
    pub fn new(system: impl Into<String>, user: impl Into<String>, schema: impl Into<String>) -> Self {
        Self { system: system.into(), user: user.into(), schema: schema.into() }
    }
}

/// What a [`Judge`] said.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct JudgeReply {
    /// An error is a reply that holds no text to read, and that is worth asking for again.
    pub(crate) text: Result<String, String>,
    /// Those that it took beyond the first. The tokens are of all the calls.
    pub(crate) further_calls: u64,
    pub(crate) prompt_tokens: u64,
    pub(crate) completion_tokens: u64,
}

impl JudgeReply {
    /// The model's text, as it came.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: Ok(text.into()), further_calls: 0, prompt_tokens: 0, completion_tokens: 0 }
    }

    /// The model's text.
    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    /// Adds what the call used, for the report.
    pub fn with_tokens(self, prompt_tokens: u64, completion_tokens: u64) -> Self {
        Self { prompt_tokens, completion_tokens, ..self }
    }
}
