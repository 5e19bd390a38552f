//! The analysed texts of a sample, for the checks that compare an answer with its context.

use std::rc::Rc;

use crate::{
    metrics::support::{Evidence, Synonyms},
    text::{Document, Query, Sentence, Statements},
    types::{Passage, Result, Role, Sample},
};

pub(crate) struct Reading {
    pub answer: Document,
    /// All the evidence, of which the context is the start.
    pub sources: Vec<Passage>,
    passages: Vec<Rc<Document>>,
    pub query: Query,
}

impl Reading {
    pub fn of(sample: &Sample) -> Result<Self> {
        Self::with_answer(sample, sample.answer()?)
    }

    /// Reads `answer` in place of the sample's own.
    pub fn with_answer(sample: &Sample, answer: &str) -> Result<Self> {
        let context = super::evidence(sample)?;
        let ids: Vec<&str> = context.iter().filter_map(Passage::id).collect();

        Ok(Self {
            answer: Document::answer(answer, &ids),
            passages: context.iter().map(|passage| Document::source(passage.text())).collect(),
            query: Self::query(sample),
            sources: context.into_owned(),
        })
    }

    /// The query, after what the user said earlier.
    pub fn query(sample: &Sample) -> Query {
        let said = sample.history().iter().filter(|message| message.role == Role::User);
        Query::after(said.map(|message| &*message.content), sample.query.as_deref().unwrap_or_default())
    }

    /// An index of the passages at `positions`.
    pub fn evidence<'a>(&'a self, synonyms: &'a Synonyms, positions: impl Iterator<Item = usize>) -> Evidence<'a> {
        Evidence::new(positions.map(|position| (position, &*self.passages[position])), synonyms)
    }

    pub fn all_evidence<'a>(&'a self, synonyms: &'a Synonyms) -> Evidence<'a> {
        self.evidence(synonyms, 0..self.passages.len())
    }

    pub fn statements(&self, is_quoted: impl Fn(&Sentence) -> bool) -> Statements<'_> {
        Statements::of(&self.answer, &self.query, is_quoted)
    }

    /// What the context itself says is a statement, even if it reads like a greeting.
    pub fn statements_against(&self, evidence: &Evidence) -> Statements<'_> {
        self.statements(|sentence| evidence.unit_with_fingerprint(self.answer.fingerprint(sentence)).is_some())
    }
}
