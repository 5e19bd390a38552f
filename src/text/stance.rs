//! Tells the parts of a response that state something from those that decline or are only polite.

use std::{cell::OnceCell, ops::Range};

use super::{
    Class, Document, Form, Kind, Sentence, Term, Word,
    lexicon::Language,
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
    /// A greeting, thanks or a wish.
    Chats,
    /// A question back, or an offer of more help.
    Offers,
}

/// A sentence, or the clauses of one that share a stance.
pub(crate) struct Part<'a> {
    pub document: &'a Document,
    pub sentence: &'a Sentence,
    pub terms: &'a [Term],
    pub span: Span,
    pub stance: Stance,
    /// It gives the reason for the part before it.
    pub is_reason: bool,
    normalized: OnceCell<String>,
}

impl<'a> Part<'a> {
    /// The whole sentence, taken as a statement.
    pub fn whole(document: &'a Document, sentence: &'a Sentence) -> Self {
        let (terms, span) = (&sentence.terms[..], sentence.span);
        Self { document, sentence, terms, span, stance: Stance::States, is_reason: false, normalized: OnceCell::new() }
    }

    fn cut(&self, terms: Range<usize>) -> Self {
        let all = &self.sentence.terms;
        let start = if terms.start == 0 { self.sentence.span.start } else { all[terms.start].span_with_bound().start };
        let end =
            if terms.end == all.len() { self.sentence.span.end } else { all[terms.end - 1].span_with_bound().end };
        let opener = all[terms.clone()].iter().find(|term| !term.is_punctuation()).filter(|_| terms.start > 0);
        let span = Span::new(opener.map_or(start, |term| term.span_with_bound().start).min(end), end);
        Self { terms: &all[terms], span, ..Self::whole(self.document, self.sentence) }
    }

    /// In a text that is being rewritten, a question or an offer says as much as a statement does.
    pub fn into_statement(self) -> Self {
        let stance = match self.stance {
            Stance::Offers if self.sentence.form == Form::Question && self.document.language != Language::ENGLISH => {
                Stance::States
            }
            Stance::Offers => Stance::Chats,
            other => other,
        };
        Self { stance, ..self }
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
            let joins = |term: &&Term| term.is_punctuation() || term.is(Class::Contrast);
            let start = self.terms.iter().take_while(joins).last().map_or(self.span.start, |term| term.span.end);
            let text = self.document.decoded(Span::new(start.clamp(self.span.start, self.span.end), self.span.end));
            phrasebook::without_quotations(&phrasebook::normalize(text))
        })
    }

    /// In a sentence with a question mark, whether these words are the question and not a statement before a tag.
    fn asks(&self) -> bool {
        let mut words = self.terms.iter().filter(|term| !term.is_punctuation());
        let opens = words.find(|term| {
            !term.is(Class::Contrast)
                && !term.is(Class::Consequence)
                && (!term.is(Class::Coordinator) || term.is(Class::Alternative))
        });
        let is_whole = self.terms.len() == self.sentence.terms.len();
        is_whole
            || opens.is_none_or(|first| first.is(Class::Auxiliary) || first.is(Class::Interrogative))
            || !has_verb(self.terms)
    }

    fn classified(mut self) -> Self {
        if self.sentence.form == Form::Question && self.asks() {
            return Self { stance: Stance::Offers, ..self };
        }
        let refusing = [(Phrase::Declines, Stance::Declines), (Phrase::Gap, Stance::Abstains)];
        let polite =
            [(Phrase::Apology, Stance::Apologises), (Phrase::Offer, Stance::Offers), (Phrase::Courtesy, Stance::Chats)];
        let first = |choices: &[(Phrase, Stance)]| choices.iter().copied().find(|&(phrase, _)| self.has(phrase));
        let found = first(&refusing).filter(|_| !self.has(Phrase::Idiom)).or_else(|| first(&polite));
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
        let whole = Part::whole(document, sentence);
        let cued = sentence
            .terms
            .iter()
            .any(|term| term.kind == Kind::Negator || term.is(Class::Cue) || term.is(Class::Reason));
        match sentence.form {
            Form::Question => divide(whole, finely, &mut parts),
            Form::Statement | Form::Item | Form::Heading if cued || finely => divide(whole, finely, &mut parts),
            // A reply in JSON declines inside a field, and a table's cell does not.
            Form::Field if cued && document.text.trim_start().starts_with(['{', '`']) => {
                divide(whole, finely, &mut parts)
            }
            _ => parts.push(whole),
        }
    }
    parts
}

fn divide<'a>(whole: Part<'a>, finely: bool, parts: &mut Vec<Part<'a>>) {
    let terms = whole.terms;
    let mut pieces: Vec<Part> = Vec::new();
    let (mut start, mut piece_start, mut is_embedded) = (0, 0, false);
    for end in 1..=terms.len() {
        let turn = turn(&terms[start..end], &terms[end..], whole.sentence.form);
        if turn == Turn::None {
            continue;
        }
        let before = whole.cut(start..end).classified();
        let is_statement = before.stance == Stance::States;
        let holds = match turn {
            Turn::Lead => {
                matches!(before.stance, Stance::Apologises | Stance::Chats | Stance::Offers)
                    || (before.refuses() && before.contrasts() && has_verb(&terms[end..]))
            }
            // A plain lead such as "Based on the documents," belongs with what follows it.
            Turn::Soft => {
                !is_statement || before.is_concrete() || before.terms.iter().any(|term| term.is(Class::Auxiliary))
            }
            Turn::Reason => !is_statement || before.has(Phrase::Referral),
            Turn::Tag => before.stance != Stance::Offers,
            Turn::Report => !is_statement && !before.refuses(),
            Turn::Remark => {
                is_statement && has_verb(before.terms) && whole.cut(end..terms.len()).classified().refuses()
            }
            Turn::Sharp | Turn::None => true,
        };
        if !holds {
            continue;
        }
        let is_reason = is_embedded && terms[start..end].iter().take(2).any(|term| term.is(Class::Reason));
        match pieces.last_mut() {
            Some(last) if last.stance == Stance::States && is_statement && !finely && !is_embedded => {
                *last = Part { is_reason: last.is_reason, ..whole.cut(piece_start..end) };
            }
            _ => {
                piece_start = start;
                pieces.push(Part { is_reason, ..before });
            }
        }
        (start, is_embedded) = (end, turn == Turn::Reason);
    }
    parts.extend(pieces);
}

/// Whether the words read as a clause.
fn has_verb(terms: &[Term]) -> bool {
    terms.iter().any(|term| term.is(Class::Auxiliary)) || terms.iter().filter(|term| term.is_fact_word()).count() >= 3
}

#[derive(PartialEq)]
enum Turn {
    None,
    /// A short opening that may be a pleasantry: "Thanks for asking,".
    Lead,
    /// A comma or "and" before what reads as a new clause.
    Soft,
    /// "because", a colon or "and" before a clause, which is stated whatever came before it.
    Reason,
    /// Between a statement and a question that is added to it: ", okay?".
    Tag,
    /// After "I'm afraid" or "Did you know".
    Report,
    /// ", which is not in the documents".
    Remark,
    Sharp,
}

/// Whether the stance may change between `before` and `next`.
fn turn(before: &[Term], after: &[Term], form: Form) -> Turn {
    let Some(next) = after.first() else { return Turn::Sharp };
    let spoken = before.iter().filter(|term| !term.is_punctuation() && !term.is(Class::Contrast)).count();
    let new_clause = before.last().is_some_and(|last| last.clause != next.clause);
    // What follows "whether" or "if" is still part of what is not known.
    let embeds = before.iter().any(|term| term.is(Class::Condition));
    match next.kind {
        _ if spoken == 0 => Turn::None,
        Kind::Break => Turn::Sharp,
        // ", wann sie gebaut wurde" finishes the clause before it.
        Kind::Pause if after.get(1).is_some_and(|term| term.is(Class::Embedding)) => Turn::Remark,
        Kind::Pause if form == Form::Question && !embeds => Turn::Tag,
        _ if next.is(Class::Reason)
            && has_verb(&after[1..])
            && (!next.is(Class::Interrogative) || states_cause(after)) =>
        {
            Turn::Reason
        }
        _ if before.last().is_some_and(|last| reports(last, after, form)) => Turn::Report,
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
            if next.span.end - next.span.start > 1
                && ["(", ")"].iter().all(|mark| next.key() != Word::of(mark).key)
                && before.iter().any(|term| term.is(Class::NegatorUnspaced)) =>
        {
            Turn::Sharp
        }
        Kind::Pause if [",", "(", ")"].iter().all(|mark| next.key() != Word::of(mark).key) && has_verb(after) => {
            Turn::Reason
        }
        Kind::Pause if spoken <= 8 && !embeds => Turn::Lead,
        _ if next.key() == Word::of("and").key
            && !embeds
            && after.iter().skip(2).take(4).any(|term| term.is(Class::Auxiliary)) =>
        {
            Turn::Lead
        }
        _ => Turn::None,
    }
}

/// "why support is in Berlin" presumes that it is, and "why" alone or "why that is" presumes nothing new.
fn states_cause(after: &[Term]) -> bool {
    after.iter().filter(|term| term.is_fact_word()).count() >= 3
}

/// Whether `after` is a clause that `last` only introduces.
fn reports(last: &Term, after: &[Term], form: Form) -> bool {
    let has_that = after[0].key() == Word::of("that").key;
    let opens_clause = !after[0].is_punctuation()
        && !after[0].is(Class::Preposition)
        && !after[0].is(Class::Interrogative)
        && !after[0].is(Class::Contrast);
    // "Let me know your order number" states nothing.
    let needs_that = last.key() == Word::of("know").key && form != Form::Question;
    let follows_object = has_that && last.is(Class::SecondPerson);
    (last.is(Class::Factive) || follows_object) && opens_clause && (has_that || !needs_that) && has_verb(after)
}
