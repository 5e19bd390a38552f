use std::ops::Range;

use serde::Serialize;

use super::Answer;
use crate::types::Span;

/// Words that a check objects to, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What sort of fault it is.
    pub kind: FindingKind,
    /// Where the words start, in UTF-8 bytes into the answer.
    pub start: usize,
    /// Where they end. Equal to `start` for something that the answer lacks.
    pub end: usize,
    /// The words.
    pub text: String,
    /// What the source says in their place.
    pub evidence: Option<String>,
    /// The fault, in a few words.
    pub message: String,
    /// The sentence of the source that bears on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<Excerpt>,
    #[serde(skip)]
    pub(super) answer: Answer,
}

/// A sentence quoted from a passage or from the original.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Excerpt {
    /// The passage's id or its position from 1, or `original`.
    pub source: String,
    /// The sentence.
    pub text: String,
    /// Where the finding's `evidence` stands in `text`, in UTF-8 bytes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disputed: Option<Range<usize>>,
}

/// The sorts of fault. Reports spell them in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FindingKind {
    /// A number, unit or currency differs, or belongs to something else.
    QuantityMismatch,
    /// A date, year or time of day differs.
    DateMismatch,
    /// The figure is right and its bound is not: "at most" for "at least".
    BoundMismatch,
    /// A negation was added or dropped.
    NegationMismatch,
    /// The source has the opposite word.
    Opposite,
    /// The source has another name here.
    NameMismatch,
    /// Two things have changed places.
    RolesSwapped,
    /// A link, identifier or piece of code is not in the source.
    LiteralMismatch,
    /// A record gives this as false or null.
    RecordMismatch,
    /// A model or the judge finds that the context says otherwise.
    Contradicted,
    /// Nothing in the context says this.
    Unsupported,
    /// The context is empty.
    NoEvidence,
    /// The answer is empty, or states nothing.
    NoClaim,
    /// The answer declines.
    Refusal,
    /// The response answers.
    Answered,
    /// A fact of the original is missing.
    Dropped,
    /// A fact is not in the original.
    Added,
    /// A fact of the original was altered.
    Changed,
    /// A citation names no passage.
    DanglingCitation,
    /// The cited passages do not support the claim.
    WrongCitation,
    /// A claim has no citation.
    Uncited,
    /// A passage does not bear on the query.
    IrrelevantPassage,
    /// The context does not support a claim of the reference.
    Uncovered,
    /// A required term, passage, call, field or fact is absent. It is in `evidence`.
    Missing,
    /// These words must not be here.
    Forbidden,
    /// These words are over a limit, or are the longest sentence of a text that is too hard.
    TooLong,
    /// These words of the query give the answer away. The offsets are into the query.
    Leak,
    /// The judge finds that the answer does not meet a rubric.
    Unmet,
    /// Made by a check of your own.
    Custom,
    /// A call to a tool is forbidden, out of order or one too many. It is in `evidence`.
    UnexpectedCall,
    /// Nothing that the agent was given has this argument of a call.
    InventedArgument,
    /// The answer, or the arguments of a call, cannot be read as JSON.
    InvalidJson,
    /// This value does not meet the JSON Schema.
    SchemaMismatch,
    /// A check on this field of a JSON answer fails.
    FieldMismatch,
}

impl Finding {
    /// A finding for a check of your own, at a byte range of `answer`.
    ///
    /// A range that is out of bounds or splits a character is moved to the nearest one that is valid.
    pub fn new(answer: &str, range: Range<usize>, message: impl Into<String>) -> Self {
        let start = answer.floor_char_boundary(range.start);
        let end = answer.ceil_char_boundary(range.end).max(start);
        Self {
            answer: Answer(Some(answer.into())),
            ..Self::at(FindingKind::Custom, answer, Span::new(start, end), message)
        }
    }

    pub(crate) fn at(kind: FindingKind, answer: &str, span: Span, message: impl Into<String>) -> Self {
        let (text, message) = (span.of(answer).to_owned(), message.into());
        Self {
            kind,
            start: span.start,
            end: span.end,
            text,
            evidence: None,
            message,
            excerpt: None,
            answer: Answer::default(),
        }
    }

    /// A finding about the whole of `answer`.
    pub(crate) fn whole(kind: FindingKind, answer: &str, message: impl Into<String>) -> Self {
        Self::at(kind, answer, Span::new(0, answer.len()).trimmed(answer), message)
    }

    /// A finding about some other text than the answer.
    pub(crate) fn about(kind: FindingKind, message: impl Into<String>, text: &str) -> Self {
        Self::at(kind, "", Span::default(), message).with_evidence(text)
    }

    /// Adds what the source says in place of the words.
    #[must_use]
    pub fn with_evidence(mut self, evidence: impl Into<String>) -> Self {
        self.evidence = Some(evidence.into());
        self
    }

    /// Quotes the source. The evidence is the disputed words, or else the whole excerpt.
    pub(crate) fn quoting(mut self, excerpt: Option<Excerpt>) -> Self {
        if let Some(Excerpt { text, disputed, .. }) = &excerpt {
            self.evidence = Some(disputed.clone().map_or(&**text, |range| &text[range]).to_owned());
        }
        Self { excerpt, ..self }
    }

    pub(crate) fn span(&self) -> Span {
        Span::new(self.start, self.end)
    }
}

impl Excerpt {
    pub(crate) fn new(source: impl Into<String>, text: &str, sentence: Span, disputed: Option<Span>) -> Self {
        // A table's header can be disputed, and is not in the row.
        let shown =
            disputed.map_or(sentence, |words| if sentence.overlaps(words) { sentence.join(words) } else { words });
        let disputed = disputed.map(|words| words.start - shown.start..words.end - shown.start);
        Self { source: source.into(), text: shown.of(text).to_owned(), disputed }
    }
}
