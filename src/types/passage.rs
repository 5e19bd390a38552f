use std::sync::Arc;

/// One retrieved text that an answer may draw on.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    id: Option<String>,
    text: Arc<str>,
    score: Option<f64>,
}

impl Passage {
    /// Where an object keeps the text: as we write it, and as LangChain does in Python and in JavaScript.
    pub(crate) const TEXT_KEYS: &[&str] = &["text", "page_content", "pageContent"];

    /// A passage with no id and no score.
    pub fn new(text: impl AsRef<str>) -> Self {
        Self::shared(text.as_ref().into())
    }

    pub(crate) fn shared(text: Arc<str>) -> Self {
        Self { id: None, text, score: None }
    }

    /// Names the passage for citations and failure messages.
    #[must_use]
    pub fn with_id(mut self, id: impl Into<String>) -> Self {
        self.id = Some(id.into());
        self
    }

    /// Attaches the retriever's score.
    #[must_use]
    pub fn with_score(mut self, score: f64) -> Self {
        self.score = Some(score);
        self
    }

    /// The id, if it has one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The retriever's score, if it has one.
    pub fn score(&self) -> Option<f64> {
        self.score
    }

    pub(crate) fn with_text(&self, text: &str) -> Self {
        Self { text: text.into(), ..self.clone() }
    }

    /// The index of the passage that a citation names: by id, or else by position from 1.
    pub(crate) fn resolve(context: &[Self], target: &str) -> Option<usize> {
        let by_id = |same: fn(&str, &str) -> bool| {
            context.iter().position(|passage| passage.id().is_some_and(|id| same(id, target)))
        };
        let by_position = || target.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < context.len());
        by_id(|a, b| a == b).or_else(by_position).or_else(|| by_id(str::eq_ignore_ascii_case))
    }

    /// What a reader calls the passage at `index`: its id, or else its position from 1.
    pub(crate) fn label(&self, index: usize) -> String {
        self.id.clone().unwrap_or_else(|| (index + 1).to_string())
    }
}

/// As in a case file: text alone, or an object if it has an id or a score.
impl serde::Serialize for Passage {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        if self.id.is_none() && self.score.is_none() {
            return serializer.serialize_str(&self.text);
        }
        let mut object = serializer.serialize_map(None)?;
        if let Some(id) = &self.id {
            object.serialize_entry("id", id)?;
        }
        if let Some(score) = self.score {
            object.serialize_entry("score", &score)?;
        }
        object.serialize_entry("text", self.text())?;
        object.end()
    }
}

/// One passage or many: text, a [`Passage`], or a slice, array or `Vec` of those.
///
/// Implement it for your retriever's own type to pass that to the macros.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be used as a context",
    note = "pass text, a `Passage`, or a slice, array or `Vec` of those"
)]
pub trait ToContext {
    /// The passages, in rank order.
    fn to_context(&self) -> Vec<Passage>;
}

impl ToContext for Passage {
    fn to_context(&self) -> Vec<Passage> {
        vec![self.clone()]
    }
}

impl ToContext for str {
    fn to_context(&self) -> Vec<Passage> {
        vec![Passage::new(self)]
    }
}

impl<T: ToContext> ToContext for [T] {
    fn to_context(&self) -> Vec<Passage> {
        self.iter().flat_map(T::to_context).collect()
    }
}

impl<T: ToContext, const N: usize> ToContext for [T; N] {
    fn to_context(&self) -> Vec<Passage> {
        self.as_slice().to_context()
    }
}

impl<T: ToContext> ToContext for Vec<T> {
    fn to_context(&self) -> Vec<Passage> {
        self.as_slice().to_context()
    }
}
