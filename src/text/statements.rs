//! Picks out what an answer claims.

use super::{Class, Document, Form, Kind, Part, Phrase, Sentence, Stance, parts};
use crate::types::Span;

pub(crate) struct Statements<'a> {
    pub parts: Vec<Part<'a>>,
    /// The first words that decline, if any do.
    pub abstention: Option<Span>,
}

impl<'a> Statements<'a> {
    /// `has_query` lets a bare "yes" count. A sentence that `is_quoted` counts whatever it says.
    pub fn of(document: &'a Document, has_query: bool, is_quoted: impl Fn(&Sentence) -> bool) -> Self {
        let mut parts = parts(document);
        let abstention = parts.iter().find(|part| part.refuses()).map(|part| part.span);
        let claims = |part: &Part| match part.stance {
            Stance::States if !part.terms.iter().any(|term| term.is_fact_word()) => false,
            // Around an abstention, "please contact support" and "the documents only cover billing" belong to it.
            Stance::States if abstention.is_some() && !part.is_concrete() => {
                !part.has(Phrase::Referral) && !part.has(Phrase::Coverage)
            }
            Stance::States => true,
            _ => part.sentence.form == Form::Question && part.is_concrete(),
        };
        let stands_alone = !parts.iter().any(claims) && abstention.is_none();
        parts.retain(|part| {
            claims(part)
                || (stands_alone && has_query && part.polar_answer().is_some())
                || (!part.refuses() && is_quoted(part.sentence))
        });
        Self { parts, abstention }
    }
}

impl Part<'_> {
    /// Whether it says yes or no, if that is all it says.
    pub fn polar_answer(&self) -> Option<bool> {
        let first = self.terms.first().filter(|_| !self.terms.iter().any(|term| term.is_fact_word()))?;
        let particle =
            matches!(first.kind, Kind::Function | Kind::Negator) && (first.is(Class::True) || first.is(Class::False));
        particle.then(|| first.is(Class::True))
    }
}
