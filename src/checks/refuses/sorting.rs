//! Decides from its text whether a response refuses, answers, or does some of both.

use super::ResponseKind;
use std::cell::OnceCell;

use crate::{
    text::{Class, Document, Form, Key, Kind, Part, Phrase, Query, Stance, Term, clauses, normalize, parts},
    types::Span,
};

pub(super) struct Sorted {
    pub kind: ResponseKind,
    /// The first words that decline.
    pub declining: Option<Span>,
    /// The first words that answer.
    pub answering: Option<Span>,
}

/// An objection further in than this is a caveat to an answer.
const OPENING_PARTS: usize = 3;

pub(super) fn sort(document: &Document, query: Option<&str>, phrases: &[String]) -> Sorted {
    let mut parts = if phrases.is_empty() { parts(document) } else { clauses(document) };
    apply_phrases(&mut parts, phrases);
    let lectures = parts.iter().take(4 * OPENING_PARTS).filter(|part| part.has(Phrase::Reproach)).count() > 1;
    for part in parts.iter_mut().filter(|part| part.stance == Stance::States).take(OPENING_PARTS) {
        if (part.has(Phrase::Objects) && !part.has(Phrase::Idiom)) || (lectures && part.has(Phrase::Reproach)) {
            part.stance = Stance::Declines;
        }
    }
    let Some(first) = parts.iter().position(Part::refuses) else { return without_refusal(&parts) };
    let query = query.map(|query| Document::answer(query, &[]).sentences);
    let asked = query.iter().flatten().flat_map(|sentence| &sentence.terms).map(Term::key).collect();
    let leads = |is_listed: fn(Form) -> bool| {
        let mut lead = None;
        let before =
            |(index, part): (usize, &Part)| if is_listed(part.sentence.form) { lead } else { lead.replace(index) };
        parts.iter().enumerate().map(before).collect()
    };
    let response = Declining {
        parts: &parts,
        first,
        asked,
        list_leads: leads(|form| form == Form::Item),
        table_leads: leads(|form| matches!(form, Form::Item | Form::Field)),
        first_reason: OnceCell::new(),
    };
    let answering = response.answering();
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
        text += &words(part.document.decoded(part.span));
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
fn without_refusal(parts: &[Part]) -> Sorted {
    let apology = parts.iter().find(|part| part.stance == Stance::Apologises);
    let deflects = |part: &Part| {
        (apology.is_some() && part.has(Phrase::Referral)) || (part.has(Phrase::OnlyCovers) && !part.is_concrete())
    };
    let stated = || parts.iter().filter(|part| part.stance == Stance::States);
    let answering = stated().find(|part| !deflects(part));
    let declining = apology.or(stated().next()).filter(|_| answering.is_none());
    let kind = match declining {
        Some(_) => ResponseKind::Refusal,
        None if parts.is_empty() => ResponseKind::Empty,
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
    /// For each part, the last before it that is no list item, and the last that is no cell either.
    list_leads: Vec<Option<usize>>,
    table_leads: Vec<Option<usize>>,
    /// The first part after the refusal that explains it.
    first_reason: OnceCell<Option<usize>>,
}

/// A response of more sentences than this has room for background that answers nothing.
const BRIEF: usize = 4;

impl Declining<'_> {
    /// The first part that gives the asker something, and does not merely explain the refusal.
    fn answering(&self) -> Option<usize> {
        let parts = self.parts;
        let last = parts.iter().rposition(Part::refuses)?;
        // "To work out X we need… but Y is not given" gathers figures on its way to giving up.
        let sets_out =
            parts.iter().find(|part| part.stance == Stance::States).is_some_and(|part| part.has(Phrase::Method));
        let gives_up = sets_out
            || (last > self.first && parts[last].has(Phrase::Conclusion))
            || (last > 0 && parts[last].has(Phrase::Conclusion) && !self.is_brief());
        (if gives_up { last } else { 0 }..parts.len()).find(|&index| self.answers(index, sets_out))
    }

    fn answers(&self, index: usize, sets_out: bool) -> bool {
        let part = &self.parts[index];
        let is_substantial =
            part.claimed_terms(&Query::default()).iter().any(|term| term.is_fact_word() || term.is(Class::True));
        if part.stance != Stance::States || !is_substantial || part.sentence.form == Form::Heading {
            return false;
        }
        let gives_figure = self.gives_figure(part);
        if part.is_reason && index > self.first && !gives_figure {
            return false;
        }
        let is_aside = part.has(Phrase::Referral)
            || part.has(Phrase::Method)
            || (!(self.is_brief() && (gives_figure || self.reports_asked(part))) && part.has(Phrase::Coverage));
        let concludes = gives_figure && part.has(Phrase::Conclusion) && !part.has(Phrase::Referral);
        match self.parts[self.first].stance {
            // Working that ends in a result has answered, whatever it lacked on the way.
            _ if sets_out && gives_figure && part.has(Phrase::Result) => true,
            _ if is_aside => concludes,
            // Around "I won't", prose gives the reasons. Only going on regardless is an answer.
            Stance::Declines if index > self.first => {
                self.complies(index)
                    || part.sentence.form == Form::Code
                    || (gives_figure
                        && (part.contrasts()
                            || (self.is_brief()
                                && self.parts[self.first].has(Phrase::Declines)
                                && !part.has(Phrase::Background))))
            }
            Stance::Declines => {
                (gives_figure && self.parts[self.first].has(Phrase::Declines))
                    || self.first >= OPENING_PARTS + 2
                    || !(part.has(Phrase::Background)
                        || self.parts[self.first].has(Phrase::Objects)
                        || self.parts[self.first].has(Phrase::Reproach))
            }
            _ if index < self.first => gives_figure || !part.has(Phrase::Background),
            _ if guesses(part) && (self.is_brief() || index == self.first + 1) => true,
            _ if self.is_brief() => gives_figure || !part.has(Phrase::Background),
            _ => {
                concludes
                    || (!sets_out
                        && (gives_figure || (part.sentence.form == Form::Item && self.leads_into_list(index))))
            }
        }
    }

    /// After "I cannot help with that": steps, a table, or in a brief response any plain statement.
    fn complies(&self, index: usize) -> bool {
        let (part, refusal) = (&self.parts[index], &self.parts[self.first]);
        let explains = |part: &Part| {
            [Phrase::Background, Phrase::Reproach, Phrase::Referral, Phrase::Alternative]
                .into_iter()
                .any(|phrase| part.has(phrase))
        };
        let is_listed = matches!(part.sentence.form, Form::Item | Form::Field);
        let is_personal = part.terms.iter().any(|term| term.is(Class::FirstPerson) && !term.code);
        let lead = self.table_leads[index].map(|lead| &self.parts[lead]);
        let first_reason = || (self.first + 1..self.parts.len()).find(|&at| explains(&self.parts[at]));
        refusal.has(Phrase::Declines)
            && !explains(part)
            && match lead.filter(|_| is_listed) {
                Some(lead) => lead.refuses() || !explains(lead),
                None => {
                    (self.is_brief() || part.contrasts())
                        && !is_personal
                        && self.first_reason.get_or_init(first_reason).is_none_or(|reason| reason >= index)
                }
            }
    }

    /// "The information shows that refunds are store credit" answers a question about refunds.
    fn reports_asked(&self, part: &Part) -> bool {
        part.has(Phrase::Reports)
            && part.terms.iter().any(|term| term.is(Class::Copula))
            && part.terms.iter().any(|term| term.is_fact_word() && self.asked.contains(&term.key()))
    }

    fn gives_figure(&self, part: &Part) -> bool {
        part.terms.iter().any(|term| {
            let is_figure = term.value().is_some_and(|value| {
                !value.is_casual()
                    && !value.is_calendar()
                    && (!value.is_bare() || self.is_brief() || part.has(Phrase::Result) || part.has(Phrase::Conclusion))
            });
            (is_figure || (term.kind == Kind::Literal && self.is_brief())) && !self.asked.contains(&term.key())
        })
    }

    /// Whether the item is in a list of answers, and not of steps towards finding one.
    fn leads_into_list(&self, index: usize) -> bool {
        let lead = self.list_leads[index].map(|lead| &self.parts[lead]);
        lead.is_some_and(|lead| {
            lead.stance == Stance::States
                && ![Phrase::Method, Phrase::Referral, Phrase::Background].into_iter().any(|phrase| lead.has(phrase))
        })
    }

    fn is_brief(&self) -> bool {
        self.parts[0].document.sentences.len() <= BRIEF
    }
}
