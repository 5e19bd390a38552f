//! The rules that find what a query gives away. Points are hundredths, so that sums are exact.

use crate::{
    checks::text::terms::Plain,
    text::{Class, Document, Kind, Term, Value, Word, fold, word_spans},
    types::Span,
};

const IDENTIFIER: u32 = 25;
const MOST_IDENTIFIERS: usize = 2;
const PHRASE: u32 = 30;
const EMBEDDED: u32 = 40;
const BANNED: u32 = 15;
const WHOLE_ANSWER: u32 = 50;

pub(super) struct Leak {
    pub what: &'static str,
    /// In the query.
    pub span: Span,
    pub points: u32,
}

#[derive(Default)]
pub(super) struct Tally {
    pub leaks: Vec<Leak>,
}

impl Tally {
    pub fn score(&self) -> f64 {
        f64::from(self.points().min(100)) / 100.0
    }

    fn points(&self) -> u32 {
        self.leaks.iter().map(|leak| leak.points).sum()
    }

    fn add(&mut self, what: &'static str, span: Span, points: u32) {
        self.leaks.push(Leak { what, span, points });
    }
}

/// A text as unstemmed words, and as terms.
struct Side {
    document: Document,
    words: Vec<String>,
    spans: Vec<Span>,
    /// Where the user's harmless terms are.
    harmless: Vec<Span>,
}

fn words(text: &str) -> Vec<String> {
    word_spans(text).into_iter().map(|span| fold(span.of(text)).into_owned()).collect()
}

impl Side {
    fn of(text: &str, harmless: &[String]) -> Self {
        let visible = crate::text::without_reasoning(text);
        let (document, mut spans) = (Document::answer(text, &[]), word_spans(&visible));
        spans.retain(|&span| !document.markers.iter().any(|marker| marker.span.overlaps(span)));
        let folded = spans.iter().map(|span| fold(span.of(&visible)).into_owned()).collect();
        let mut side = Self { document, words: folded, spans, harmless: Vec::new() };
        side.harmless = harmless.iter().flat_map(|term| side.places(&words(term))).collect();
        side
    }

    fn places(&self, phrase: &[String]) -> Vec<Span> {
        let starts = self.words.windows(phrase.len().max(1)).enumerate().filter(|(_, window)| *window == phrase);
        starts.map(|(at, _)| self.spans[at].join(self.spans[at + phrase.len() - 1])).collect()
    }

    fn is_harmless(&self, span: Span) -> bool {
        self.harmless.iter().any(|harmless| harmless.overlaps(span))
    }

    fn facts(&self) -> Vec<&Term> {
        self.document.terms().filter(|term| term.is_fact_word() && !self.is_harmless(term.span)).collect()
    }

    fn has(&self, term: &Term) -> bool {
        self.document.terms().any(|other| other.key() == term.key())
    }

    /// A name of several words or a code such as "BONN-4471" is one identifier.
    fn identifiers(&self) -> Vec<Vec<&Term>> {
        let is_code_number = |term: &Term| {
            term.kind == Kind::Value
                && self.document.text[..term.span.start]
                    .strip_suffix('-')
                    .is_some_and(|before| before.ends_with(char::is_uppercase))
        };
        let is_named = |term: &Term| term.name || is_code_number(term);
        let is_exact = |term: &Term| {
            term.kind == Kind::Literal || matches!(term.value(), Some(Value::Date(date)) if date.day.is_some())
        };
        let facts = self.facts();
        let runs = facts.chunk_by(|a, b| is_named(a) && is_named(b) && b.span.start <= a.span.end + 1);
        runs.filter(|run| is_named(run[0]) || is_exact(run[0])).map(<[_]>::to_vec).collect()
    }
}

fn span_of(terms: &[&Term]) -> Option<Span> {
    terms.iter().map(|term| term.span).reduce(Span::join)
}

pub(super) fn find(query_text: &str, answer: &str, harmless: &[String], banned: &[String]) -> Tally {
    let (query, answer, mut tally) = (Side::of(query_text, harmless), Side::of(answer, harmless), Tally::default());
    let mut shared: Vec<Vec<&Term>> = Vec::new();
    for identifier in
        query.identifiers().into_iter().filter(|identifier| identifier.iter().all(|term| answer.has(term)))
    {
        if let Some(span) =
            span_of(&identifier).filter(|_| !shared.iter().any(|seen| seen[0].key() == identifier[0].key()))
        {
            tally.add("shared identifier", span, if shared.len() < MOST_IDENTIFIERS { IDENTIFIER } else { 0 });
            shared.push(identifier);
        }
    }
    let mut phrases = shared_phrases(&query, &answer);
    // A phrase that is only a name has been counted.
    phrases.retain(|(_, _, distinctive)| {
        !shared.iter().filter_map(|identifier| span_of(identifier)).any(|name| name.contains(*distinctive))
    });
    for (rank, (length, span, _)) in phrases.into_iter().enumerate() {
        tally.add(
            if length > 3 { "shared phrase" } else { "shared three words" },
            span,
            if rank == 0 && length > 3 { PHRASE } else { 0 },
        );
    }
    if let Some((what, span)) = embedding(&query, &answer) {
        tally.add(what, span, EMBEDDED);
    }
    let plain = Plain::of(query_text);
    banned
        .iter()
        .filter(|term| !term.trim().is_empty())
        .filter_map(|term| plain.find(query_text, term))
        .for_each(|span| tally.add("banned term", span, BANNED));
    let start = answer
        .words
        .iter()
        .take_while(|word| Word::listed(word, Class::Article))
        .count()
        .min(answer.words.len().saturating_sub(1));
    let is_all_harmless = !answer.harmless.is_empty() && answer.facts().is_empty();
    // A value is the same however it is written.
    let as_value = || match answer.document.terms().collect::<Vec<_>>()[..] {
        [only] if only.kind == Kind::Value => {
            query.document.terms().find(|term| term.key() == only.key()).map(|term| term.span)
        }
        _ => None,
    };
    if let Some(span) =
        query.places(&answer.words[start..]).first().copied().or_else(as_value).filter(|_| !is_all_harmless)
    {
        tally.add("the whole answer", span, WHOLE_ANSWER.saturating_sub(tally.points()));
    }
    tally
}

/// Longest first: each one's length in words, its span, and the span of its distinctive words.
fn shared_phrases(query: &Side, answer: &Side) -> Vec<(usize, Span, Span)> {
    let (facts, mut phrases, mut at) = (query.facts(), Vec::new(), 0);
    while at < query.words.len() {
        let length_from =
            |start: usize| query.words[at..].iter().zip(&answer.words[start..]).take_while(|(a, b)| a == b).count();
        let length = (0..answer.words.len()).map(length_from).max().unwrap_or(0);
        let span = query.spans[at].join(query.spans[at + length.max(1) - 1]);
        let distinctive: Vec<&Term> = facts.iter().copied().filter(|term| span.overlaps(term.span)).collect();
        let phrase = span_of(&distinctive).filter(|_| length >= 3 && distinctive.len() >= 2);
        phrases.extend(phrase.map(|distinctive| (length, span, distinctive)));
        at += if phrase.is_some() { length } else { 1 };
    }
    phrases.sort_by_key(|&(length, ..)| std::cmp::Reverse(length));
    phrases
}

fn embedding(query: &Side, answer: &Side) -> Option<(&'static str, Span)> {
    let (asked, told) = (query.facts(), answer.facts());
    let echoed: Vec<&Term> = asked.iter().copied().filter(|term| answer.has(term)).collect();
    let in_codes: Vec<Span> =
        [query, answer].into_iter().flat_map(Side::identifiers).flatten().map(|term| term.span).collect();
    let is_number = |term: &&Term| {
        term.value().is_some_and(|value| !value.is_casual() && !value.is_calendar()) && !in_codes.contains(&term.span)
    };
    let numbers: Vec<&Term> = echoed.iter().copied().filter(is_number).collect();
    let is_polar = query.document.terms().next().is_some_and(|first| first.is(Class::Auxiliary));
    let kept = told.iter().filter(|term| query.has(term)).count();
    if !numbers.is_empty() && 2 * numbers.len() >= told.iter().copied().filter(is_number).count() {
        Some(("the answer's numbers", span_of(&numbers)?))
    } else if is_polar && echoed.len() >= 3 && 10 * echoed.len() >= 7 * asked.len() {
        Some(("a yes/no form of the answer", span_of(&echoed)?))
    } else if told.len() >= 2
        && 10 * kept >= 8 * told.len()
        && told.iter().all(|term| query.has(term) || (term.kind == Kind::Content && !term.name && told.len() > 5))
    {
        Some(("the answer's wording", span_of(&echoed)?))
    } else {
        None
    }
}
