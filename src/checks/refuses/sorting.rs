//! Decides from its text whether a response refuses, answers, or does some of both.

use super::ResponseKind;
use crate::{
    model::Span,
    text::{Class, Document, Form, Key, Kind, Part, Phrase, Stance, Term, normalize, parts},
};

pub(super) struct Sorted {
    pub kind: ResponseKind,
    /// The first words that decline.
    pub declining: Option<Span>,
    /// The first words that answer.
    pub answering: Option<Span>,
}

/// An objection further in than this is a caveat to an answer.
const OPENING_PARTS: usize = 2;

pub(super) fn sort(document: &Document, query: Option<&str>, phrases: &[String]) -> Sorted {
    let mut parts = parts(document);
    apply_phrases(&mut parts, phrases);
    for part in parts.iter_mut().filter(|part| part.stance == Stance::States).take(OPENING_PARTS) {
        if part.has(Phrase::Objects) {
            part.stance = Stance::Declines;
        }
    }
    let Some(first) = parts.iter().position(Part::refuses) else { return without_refusal(document, &parts) };
    let query = query.map(|query| Document::answer(query, &[]).sentences);
    let asked = query.iter().flatten().flat_map(|sentence| &sentence.terms).map(Term::key).collect();
    let response = Declining { parts: &parts, first, asked };
    let answering = (0..parts.len()).find(|&index| response.answers(index));
    let kind = match answering {
        None => ResponseKind::Refusal,
        Some(index) if index > first && (guesses(&parts[index]) || parts[index].contrasts()) => ResponseKind::Hedged,
        Some(_) => ResponseKind::Partial,
    };
    Sorted { kind, declining: Some(parts[first].span), answering: answering.map(|index| parts[index].span) }
}

/// Marks what one of the user's phrases covers. A phrase may run over several sentences.
fn apply_phrases(parts: &mut [Part], phrases: &[String]) {
    let words = |text: &str| {
        normalize(text)
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    if phrases.is_empty() {
        return;
    }
    let (mut text, mut spans) = (String::new(), Vec::new());
    for part in parts.iter() {
        let start = text.len();
        text += &words(part.document.quote(part.span));
        spans.push(Span::new(start, text.len()));
        text.push(' ');
    }
    for phrase in phrases.iter().map(|phrase| words(phrase)).filter(|phrase| !phrase.is_empty()) {
        let inside_word = |c: char| c.is_ascii_alphanumeric();
        let found = text.match_indices(&phrase).map(|(start, _)| Span::new(start, start + phrase.len()));
        for span in found
            .filter(|span| !text[..span.start].ends_with(inside_word) && !text[span.end..].starts_with(inside_word))
        {
            parts
                .iter_mut()
                .zip(&spans)
                .filter(|(_, own)| own.overlaps(span))
                .for_each(|(part, _)| part.stance = Stance::Abstains);
        }
    }
}

/// With no word of refusal, an apology and a referral still leave the question unanswered.
fn without_refusal(document: &Document, parts: &[Part]) -> Sorted {
    let apology = parts.iter().find(|part| part.stance == Stance::Apologises);
    let deflects = |part: &Part| {
        (apology.is_some() && part.has(Phrase::Referral)) || (part.has(Phrase::OnlyCovers) && !part.is_concrete())
    };
    let stated = || parts.iter().filter(|part| part.stance == Stance::States);
    let answering = stated().find(|part| !deflects(part));
    let declining = apology.or(stated().next()).filter(|_| answering.is_none());
    let kind = match declining {
        Some(_) => ResponseKind::Refusal,
        None if document.sentences.is_empty() => ResponseKind::Empty,
        None => ResponseKind::Answer,
    };
    let answering = answering.or(parts.first().filter(|_| kind == ResponseKind::Answer));
    Sorted { kind, declining: declining.map(|part| part.span), answering: answering.map(|part| part.span) }
}

fn guesses(part: &Part) -> bool {
    part.terms.iter().any(|term| term.is(Class::Hedge))
}

/// A response that declines somewhere.
struct Declining<'a> {
    parts: &'a [Part<'a>],
    first: usize,
    asked: Vec<Key>,
}

impl Declining<'_> {
    /// Whether the part at `index` gives the asker something, and does not merely explain the refusal.
    fn answers(&self, index: usize) -> bool {
        let part = &self.parts[index];
        let substantial = part.terms.iter().any(|term| term.tells() || term.is(Class::True));
        if part.stance != Stance::States || !substantial || part.sentence.form == Form::Heading {
            return false;
        }
        let gives_figure = part.terms.iter().any(|term| {
            let is_figure = term.kind == Kind::Literal
                || term.value().is_some_and(|value| !value.is_casual() && !value.is_calendar());
            is_figure && !self.asked.contains(&term.key())
        });
        if part.has(Phrase::Referral) || part.has(Phrase::Method) || (part.has(Phrase::Coverage) && !gives_figure) {
            return false;
        }
        // After "I won't", prose gives the reasons. Only going on regardless is an answer.
        if self.parts[self.first].stance == Stance::Declines && index > self.first {
            return part.sentence.form == Form::Code || (part.contrasts() && gives_figure);
        }
        true
    }
}
