//! Links, flags and identifiers, which work only as they are written, but which an example may put together anew.

use std::rc::Rc;

use super::{Alignment, Presence};
use crate::{
    text::{Kind, Term, Word, fold},
    types::Span,
};

/// What the evidence and the query have of the identifier that a term is, or is part of.
#[derive(Clone, Copy)]
pub(super) struct Identifier {
    pub span: Span,
    /// One of them has it letter for letter.
    pub is_known: bool,
    /// The shares of its parts that the evidence has, and that only the query has.
    pub in_evidence: f32,
    pub in_query: f32,
}

/// The runs of letters and digits in an identifier.
pub(super) fn parts(identifier: &str) -> impl Iterator<Item = Rc<Word>> {
    identifier.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).map(|part| Word::of(&fold(part)))
}

/// How far from a term its identifier may go on, in bytes.
const REACH: usize = 80;

/// `default-run` for the term `run`. `None` for a word that stands alone, and for words that prose joins with a hyphen.
fn around(term: &Term, text: &str) -> Option<Span> {
    let joins = |c: char| c.is_ascii_alphanumeric() || "_-.:/@".contains(c);
    let before = &text[text.ceil_char_boundary(term.span.start.saturating_sub(REACH))..term.span.start];
    let after = &text[term.span.end..text.floor_char_boundary(term.span.end + REACH)];
    let start = term.span.start - (before.len() - before.trim_end_matches(joins).len());
    let end = term.span.end + after.len() - after.trim_start_matches(joins).len();
    let whole = text[start..end].trim_matches(['.', ':', '/']);
    let is_code = term.code
        || whole.contains('_')
        || (whole.contains(char::is_alphabetic)
            && whole.contains(|c: char| c.is_ascii_digit())
            && whole.starts_with(char::is_uppercase));
    let is_joined = whole.len() > term.span.len() && is_code;
    (term.kind == Kind::Literal || is_joined).then(|| Span::locate(whole, text))?
}

pub(super) fn of(alignment: &Alignment, at: usize) -> Option<Identifier> {
    let (claim, evidence) = (&alignment.claim, alignment.evidence);
    let term =
        Some(&claim.terms[at]).filter(|term| term.is_fact_word() && !claim.is_implied(at) && claim.reply.is_none())?;
    // The key of an answer's field is the schema's, and no identifier that the evidence must have.
    let span = around(term, &claim.document.text).filter(|_| !(term.label && claim.is_field_of_record()))?;
    let written = claim.document.quote(span);
    let is_in = |text: &str| {
        text.match_indices(written).any(|(start, _)| !text[start + written.len()..].starts_with(char::is_alphanumeric))
    };
    let holders = alignment.matches[at].units.iter().take(16).map(|&id| evidence.units[id as usize]);
    let in_holder =
        |unit: super::evidence::Unit| is_in(unit.document.quote(unit.sentence.shown.join(unit.sentence.span)));
    let is_known = is_in(&claim.query.text)
        || holders.into_iter().any(in_holder)
        || (span == term.span && alignment.found[at] >= Presence::Elsewhere);
    let asked: Vec<_> = parts(&claim.query.text).collect();
    let (mut count, mut in_evidence, mut in_query) = (0.0, 0.0, 0.0);
    for part in parts(written) {
        count += 1.0;
        if evidence.has_part(part.key) {
            in_evidence += 1.0;
        } else if asked.iter().any(|word| word.key == part.key) {
            in_query += 1.0;
        }
    }
    Some(Identifier {
        span,
        is_known,
        in_evidence: in_evidence / f32::max(count, 1.0),
        in_query: in_query / f32::max(count, 1.0),
    })
}
