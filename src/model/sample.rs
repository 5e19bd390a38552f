use super::{Consultant, Error, Judge, Passage, Response, Result, ToContext, ToResponse, limits::text_fits};

/// The inputs of a check. A field is needed only if a check reads it.
///
/// The getters for fields that checks depend on return an error that names the missing field, so a check can use `?`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub(crate) query: Option<String>,
    pub(crate) context: Option<Vec<Passage>>,
    pub(crate) response: Option<Response>,
    pub(crate) original: Option<String>,
    pub(crate) references: Vec<String>,
    pub(crate) relevant_ids: Option<Vec<String>>,
    pub(crate) consultant: Consultant,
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
        self.consultant.judge = Some(std::sync::Arc::new(judge));
        self
    }

    /// The question that was asked.
    pub fn query(&self) -> Result<&str> {
        bounded("query", self.query.as_deref(), "the question that was asked")
    }

    /// The passages that the answer may draw on.
    pub fn context(&self) -> Result<&[Passage]> {
        self.context.iter().flatten().try_for_each(|passage| text_fits("context", passage.text().len()))?;
        self.context.as_deref().ok_or_else(|| Error::missing("context", "the passages that the answer may draw on"))
    }

    /// The whole response.
    pub fn response(&self) -> Result<&Response> {
        self.response.iter().try_for_each(|response| text_fits("answer", response.answer.len()))?;
        self.response
            .as_ref()
            .ok_or_else(|| Error::missing("answer", "the text to check, or configure a target to produce it"))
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
        references.ok_or_else(|| Error::missing("reference", "an answer that is known to be good"))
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
