use std::{fmt, sync::Arc};

use super::{Error, Judge, Passage, Response, Result, ToContext, ToResponse, limits::text_fits};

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
    pub(crate) judge: Option<OwnJudge>,
}

/// Samples are equal if their inputs are, whoever judges them.
impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        let Self { query, context, response, original, references, relevant_ids, judge: _ } = self;
        (query, context, response, original, references, relevant_ids)
            == (&other.query, &other.context, &other.response, &other.original, &other.references, &other.relevant_ids)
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
        let mut response = answer.to_response();
        Self { context: response.context.take(), response: Some(response), ..Self::default() }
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
}

fn bounded<'a>(field: &str, text: Option<&'a str>, meaning: &str) -> Result<&'a str> {
    let text = text.ok_or_else(|| Error::missing(field, meaning))?;
    text_fits(field, text.len()).map(|()| text)
}
