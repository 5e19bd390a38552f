//! Tells the parts of a response that state something from those that decline or are only polite.

use std::{cell::OnceCell, ops::Range};

use super::{
    Class, Document, Form, Kind, Sentence, Term,
    phrasebook::{self, Phrase},
};
use crate::types::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stance {
    States,
    /// "The documents do not say."
    Abstains,
    /// "I won't help with that."
    Declines,
    Apologises,
    /// A greeting, thanks, an offer or a question back.
    Chats,
}

/// A sentence, or the clauses of one that share a stance.
pub(crate) struct Part<'a> {
    pub document: &'a Document,
    pub sentence: &'a Sentence,
    pub terms: &'a [Term],
    pub span: Span,
    pub stance: Stance,
    normalized: OnceCell<String>,
}

impl<'a> Part<'a> {
    /// The whole sentence, taken as a statement.
    pub fn whole(document: &'a Document, sentence: &'a Sentence) -> Self {
        let (terms, span) = (&sentence.terms[..], sentence.span);
        Self { document, sentence, terms, span, stance: Stance::States, normalized: OnceCell::new() }
    }

    fn cut(&self, terms: Range<usize>) -> Self {
        let all = &self.sentence.terms;
        let start = if terms.start == 0 { self.sentence.span.start } else { all[terms.start].span_with_bound().start };
        let end =
            if terms.end == all.len() { self.sentence.span.end } else { all[terms.end - 1].span_with_bound().end };
        let opener = all[terms.clone()]
            .iter()
            .find(|term| !matches!(term.kind, Kind::Pause | Kind::Break))
            .filter(|_| terms.start > 0);
        let span = Span::new(opener.map_or(start, |term| term.span_with_bound().start).min(end), end);
        Self { terms: &all[terms], span, ..Self::whole(self.document, self.sentence) }
    }

    pub fn refuses(&self) -> bool {
        matches!(self.stance, Stance::Abstains | Stance::Declines)
    }

    pub fn has(&self, phrase: Phrase) -> bool {
        phrase.is_in(self.normalized())
    }

    /// Whether it gives a figure, a link or code.
    pub fn is_concrete(&self) -> bool {
        self.terms.iter().any(|term| term.kind == Kind::Literal || term.value().is_some_and(|value| !value.is_casual()))
    }

    /// Whether it opens with "but" or "however".
    pub fn contrasts(&self) -> bool {
        self.terms.iter().take(2).any(|term| term.is(Class::Contrast))
    }

    fn normalized(&self) -> &str {
        self.normalized.get_or_init(|| {
            let joins = |term: &&Term| matches!(term.kind, Kind::Pause | Kind::Break) || term.is(Class::Contrast);
            let start = self.terms.iter().take_while(joins).last().map_or(self.span.start, |term| term.span.end);
            let text = self.document.quote(Span::new(start.clamp(self.span.start, self.span.end), self.span.end));
            phrasebook::without_quotations(&phrasebook::normalize(text))
        })
    }

    fn classified(mut self) -> Self {
        let refusing = [(Phrase::Declines, Stance::Declines), (Phrase::Gap, Stance::Abstains)];
        let polite = [(Phrase::Apology, Stance::Apologises), (Phrase::Courtesy, Stance::Chats)];
        let first = |choices: [(Phrase, Stance); 2]| choices.into_iter().find(|&(phrase, _)| self.has(phrase));
        let found = first(refusing)
            .filter(|_| !self.has(Phrase::Idiom))
            .or_else(|| first(polite).filter(|_| !self.is_concrete() || self.sentence.form == Form::Heading));
        self.stance = found.map_or(Stance::States, |(_, stance)| stance);
        self
    }
}

/// Every sentence of `document`, divided where its stance changes.
pub(crate) fn parts(document: &Document) -> Vec<Part<'_>> {
    split(document, false)
}

/// As [`parts`], but also divided wherever the stance could change.
pub(crate) fn clauses(document: &Document) -> Vec<Part<'_>> {
    split(document, true)
}

fn split(document: &Document, finely: bool) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for sentence in &document.sentences {
        let mut whole = Part::whole(document, sentence);
        let is_prose = matches!(sentence.form, Form::Statement | Form::Item | Form::Heading);
        let cued = sentence.terms.iter().any(|term| term.kind == Kind::Negator || term.is(Class::Cue));
        if sentence.form == Form::Question {
            whole.stance = Stance::Chats;
        }
        if is_prose && (cued || finely) { divide(whole, finely, &mut parts) } else { parts.push(whole) }
    }
    parts
}

fn divide<'a>(whole: Part<'a>, finely: bool, parts: &mut Vec<Part<'a>>) {
    let terms = whole.terms;
    let mut pieces: Vec<(Range<usize>, Stance)> = Vec::new();
    let mut start = 0;
    for end in 1..=terms.len() {
        let turn = turn(&terms[start..end], &terms[end..]);
        // ", wann sie gebaut wurde" finishes the clause before it.
        if turn == Turn::None
            || terms.get(end + 1).is_some_and(|term| term.is(Class::Embedding) && terms[end].kind == Kind::Pause)
        {
            continue;
        }
        let stance = whole.cut(start..end).classified().stance;
        // A plain lead such as "Based on the documents," belongs with what follows it.
        let is_lead = turn == Turn::Lead
            || (turn == Turn::Soft
                && stance == Stance::States
                && !whole.cut(start..end).is_concrete()
                && !terms[start..end].iter().any(|term| term.is(Class::Auxiliary)));
        if is_lead && !matches!(stance, Stance::Apologises | Stance::Chats) {
            continue;
        }
        match pieces.last_mut() {
            Some((last, Stance::States)) if stance == Stance::States && !finely => last.end = end,
            _ => pieces.push((start..end, stance)),
        }
        start = end;
    }
    parts.extend(pieces.into_iter().map(|(terms, stance)| Part { stance, ..whole.cut(terms) }));
}

#[derive(PartialEq)]
enum Turn {
    None,
    /// A short opening that may be a pleasantry: "Thanks for asking,".
    Lead,
    /// A comma or "and" before what reads as a new clause.
    Soft,
    Sharp,
}

/// Whether the stance may change between `before` and `next`.
fn turn(before: &[Term], after: &[Term]) -> Turn {
    let Some(next) = after.first() else { return Turn::Sharp };
    let spoken = before
        .iter()
        .filter(|term| !matches!(term.kind, Kind::Pause | Kind::Break) && !term.is(Class::Contrast))
        .count();
    let new_clause = before.last().is_some_and(|last| last.clause != next.clause);
    // What follows "whether" or "if" is still part of what is not known.
    let embeds = before.iter().any(|term| term.is(Class::Condition));
    match next.kind {
        _ if spoken == 0 => Turn::None,
        Kind::Break => Turn::Sharp,
        // "I can't help but notice" is one clause.
        _ if next.is(Class::Contrast)
            && before.last().is_some_and(|last| last.is(Class::Cue) && last.negated && last.kind == Kind::Content) =>
        {
            Turn::None
        }
        _ if next.is(Class::Contrast) => Turn::Sharp,
        _ if new_clause && !embeds && next.is(Class::Consequence) => Turn::Sharp,
        // After a negator, "or" goes on with what is denied.
        _ if new_clause
            && !embeds
            && (next.kind == Kind::Pause || next.is(Class::Coordinator))
            && !after.iter().take(2).any(|term| term.is(Class::Alternative)) =>
        {
            Turn::Soft
        }
        // Chinese and Japanese join whole clauses with a comma.
        Kind::Pause
            if next.span.end - next.span.start > 1 && before.iter().any(|term| term.is(Class::NegatorUnspaced)) =>
        {
            Turn::Sharp
        }
        Kind::Pause if spoken <= 8 && !embeds => Turn::Lead,
        _ => Turn::None,
    }
}
