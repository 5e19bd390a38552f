//! The parts that a text is divided into before it is cut into sentences.

use super::{Class, Word};
use crate::types::Span;

/// What a field that holds only "true", "no" or "null" says about its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Truth {
    Yes,
    No,
    Unknown,
}

impl Truth {
    pub(super) fn of(value: &str) -> Option<Self> {
        let value = (value.len() < 16).then(|| super::fold(value.trim_matches([' ', '*', '\'', '"'])))?;
        if ["[]", "{}"].contains(&&*value) {
            return Some(Self::No);
        }
        let truths = [(Class::True, Self::Yes), (Class::False, Self::No), (Class::Unknown, Self::Unknown)];
        truths.into_iter().find_map(|(class, truth)| Word::listed(&value, class).then_some(truth))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Block {
    pub body: Span,
    pub role: Role,
}

#[derive(Clone, Debug)]
pub(super) enum Role {
    Prose,
    Heading,
    Code,
    Field(Field),
}

/// A table cell or a JSON value.
#[derive(Clone, Debug)]
pub(super) struct Field {
    /// Enclosing keys, outermost first.
    pub path: Vec<Span>,
    /// Its own key, or its row and column headers.
    pub labels: Vec<Span>,
    /// The value that names its record.
    pub subject: Option<Span>,
    /// Where its object or row starts.
    pub record: usize,
    /// What to quote as evidence.
    pub shown: Span,
}
