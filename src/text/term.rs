//! The terms of a sentence, made from its tokens.

use std::rc::Rc;

use super::{
    Class, Key, Value, Word, fold,
    lexicon::Language,
    quantities::{self, ValueMatch},
    tokens::{Lexeme, Token},
};
use crate::types::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// A word that carries a fact.
    Content,
    /// A word about the answer or its sources, or the unit of a value.
    Framing,
    Function,
    Negator,
    /// A URL, identifier or flag.
    Literal,
    Value,
    /// A comma, bracket or dash.
    Pause,
    /// A semicolon.
    Break,
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub span: Span,
    pub kind: Kind,
    pub word: Rc<Word>,
    pub stated: Option<Box<Stated>>,
    /// Capitalised where that marks a name.
    pub name: bool,
    pub code: bool,
    /// From a record's key or a table's header.
    pub label: bool,
    /// Within the reach of a negator.
    pub negated: bool,
    /// What a negator is about: "available" in "not available on Starter".
    pub focus: bool,
    /// It is courtesy or signposting, and is not checked.
    pub is_excused: bool,
    pub clause: u16,
    /// Finer than a clause: commas and "and" end one too.
    pub phrase: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct Stated {
    value: Value,
    with_bound: Span,
    with_rate: Span,
}

impl Term {
    pub fn new(span: Span, kind: Kind, word: impl Into<Rc<Word>>) -> Self {
        let (name, code, label, negated, focus) = (false, false, false, false, false);
        Self {
            span,
            kind,
            word: word.into(),
            stated: None,
            name,
            code,
            label,
            negated,
            focus,
            is_excused: false,
            clause: 0,
            phrase: 0,
        }
    }

    /// The same term, as if it had been written at `span`.
    pub fn placed_at(&self, span: Span) -> Self {
        let stated = self.value().map(|&value| Box::new(Stated { value, with_bound: span, with_rate: span }));
        Self { span, stated, ..self.clone() }
    }

    pub fn value(&self) -> Option<&Value> {
        self.stated.as_ref().map(|stated| &stated.value)
    }

    /// "at most 12", where `span` is "12".
    pub fn span_with_bound(&self) -> Span {
        self.stated.as_ref().map_or(self.span, |stated| stated.with_bound)
    }

    /// "$29 a month", where `span` is "$29".
    pub fn span_with_rate(&self) -> Span {
        self.stated.as_ref().map_or(self.span, |stated| stated.with_rate)
    }

    /// Makes it a word that claims nothing.
    pub(super) fn excuse(&mut self) {
        if self.is_fact_word() {
            self.kind = Kind::Framing;
        } else if self.kind == Kind::Negator {
            self.kind = Kind::Function;
        }
        (self.stated, self.name, self.negated, self.focus, self.is_excused) = (None, false, false, false, true);
    }

    /// Changes its value.
    pub(super) fn restate(&mut self, value: Value) {
        Rc::make_mut(&mut self.word).key = value.key();
        self.stated = Some(Box::new(Stated { value, with_bound: self.span_with_bound(), with_rate: self.span }));
    }

    /// Turns "more than" into "at most", and says whether there was such a bound.
    pub(super) fn negate_bound(&mut self) -> bool {
        let Some(Stated { value: Value::Quantity(quantity), .. }) = self.stated.as_deref_mut() else { return false };
        let before = quantity.bound;
        quantity.bound = before.negated();
        quantity.bound != before
    }

    pub fn key(&self) -> Key {
        self.word.key
    }

    /// What [`key`](Self::key) stands for, spelt the same on every machine, so that it can be stored.
    pub fn canonical(&self, text: &str) -> String {
        let written = fold(self.span.of(text));
        match self.value() {
            Some(value) => {
                value.canonical().unwrap_or_else(|| written.to_string()) + if self.negated { " not" } else { "" }
            }
            None => Word::stem(&written).into_owned(),
        }
    }

    pub fn is(&self, class: Class) -> bool {
        self.word.is(class)
    }

    /// Whether the two are one phone number under the codes of two countries.
    pub fn is_other_country(&self, other: &Self) -> bool {
        let country =
            |term: &Self| Some(term.word.family).filter(|&family| term.kind == Kind::Literal && family != term.key());
        self.key() == other.key() && country(self).zip(country(other)).is_some_and(|(ours, theirs)| ours != theirs)
    }

    /// Whether it carries a fact.
    pub fn is_fact_word(&self) -> bool {
        matches!(self.kind, Kind::Content | Kind::Literal | Kind::Value)
    }

    pub fn is_punctuation(&self) -> bool {
        matches!(self.kind, Kind::Pause | Kind::Break)
    }

    /// Whether it is more than grammar or a unit.
    pub fn is_meaningful(&self) -> bool {
        self.is_fact_word() || (self.kind == Kind::Framing && !self.is_excused && !self.is(Class::Numeral))
    }

    pub fn weight(&self) -> f32 {
        match self.kind {
            Kind::Content | Kind::Literal | Kind::Value => self.word.weight,
            _ => 0.0,
        }
    }
}

const IDEOGRAPH_WEIGHT: f32 = 0.5;
const CASUAL_NUMBER_WEIGHT: f32 = 0.2;

/// What is needed to read tokens besides the tokens themselves.
#[derive(Clone, Copy)]
pub(super) struct TermBuilder<'a> {
    pub text: &'a str,
    pub language: Language,
    /// Sorted.
    pub code: &'a [Span],
}

impl TermBuilder<'_> {
    pub fn terms(&self, tokens: &[Token]) -> Vec<Term> {
        // A line may be wrapped in the middle of a value, such as between "30" and "days".
        let is_break = |token: &Token| token.lexeme == Lexeme::Newline;
        if tokens.iter().any(is_break) {
            return self.terms(&tokens.iter().filter(|token| !is_break(token)).cloned().collect::<Vec<_>>());
        }
        let mut terms = Vec::with_capacity(tokens.len());
        let values = quantities::find(tokens, self.language);
        // `next_if` moves its item out and back for every token, and a value is large.
        let mut values = values.iter().peekable();
        let titled = self.language == Language::GERMAN || is_title_case(tokens);
        let mut at = 0;
        while at < tokens.len() {
            if let Some((term, length)) = phone_number(&tokens[at..]) {
                terms.push(term);
                at += length;
                while values.next_if(|found| found.whole.start < at).is_some() {}
                continue;
            }
            let Some(found) = values.next_if(|found| found.whole.start == at) else {
                if let Some(term) = self.term(tokens, at, titled) {
                    terms.push(term);
                }
                at += 1;
                continue;
            };
            if !points_into_prompt(tokens, found) {
                terms.push(self.value(tokens, found));
                // "days" in "30 days" still answers for the word "day".
                let unit = tokens[found.core.clone()]
                    .iter()
                    .skip(1)
                    .rfind(|token| token.lexeme == Lexeme::Word && token.word.is(Class::Numeral));
                terms.extend(unit.map(|token| Term::new(token.span, Kind::Framing, Rc::clone(&token.word))));
            }
            at = found.whole.end;
        }
        terms
    }

    /// The words of a key such as `outdoorSeating` or `review_stars`.
    pub fn key_terms(&self, key: Span) -> Vec<Term> {
        let text = key.of(self.text);
        let humps =
            text.char_indices().zip(text.chars().skip(1)).filter(|((_, a), b)| a.is_lowercase() && b.is_uppercase());
        let mut cuts: Vec<usize> = humps.map(|((at, c), _)| key.start + at + c.len_utf8()).collect();
        cuts.push(key.end);
        let (mut tokens, mut start) = (Vec::new(), key.start);
        for end in cuts {
            tokens.extend(super::tokens::tokenize(self.text, Span::new(start, end)));
            start = end;
        }
        let mut terms = self.terms(&tokens);
        for term in &mut terms {
            (term.label, term.name, term.code) = (true, false, false);
        }
        terms
    }

    fn value(&self, tokens: &[Token], found: &ValueMatch) -> Term {
        let span = tokens[found.whole.start].span.join(tokens[found.whole.end - 1].span);
        let mut word = Word::exact(found.value.key());
        if found.value.is_casual() {
            word.weight = CASUAL_NUMBER_WEIGHT;
        }
        let figure = tokens[found.core.start].span.join(tokens[found.core.end - 1].span);
        Term {
            stated: Some(Box::new(Stated {
                value: found.value,
                with_bound: span,
                with_rate: figure.join(tokens[found.rate_end - 1].span),
            })),
            code: self.in_code(span),
            ..Term::new(figure, Kind::Value, word)
        }
    }

    fn term(&self, tokens: &[Token], at: usize, titled: bool) -> Option<Term> {
        let token = &tokens[at];
        let previous = at.checked_sub(1).map(|index| &tokens[index]);
        let next = tokens.get(at + 1);
        let kind = match token.lexeme {
            Lexeme::Newline => return None,
            Lexeme::Word if token.is("non") && next.is_some_and(|next| next.is("-")) => return None,
            Lexeme::Mark if token.is(";") => Kind::Break,
            Lexeme::Mark if token.is("&") => return Some(Term::new(token.span, Kind::Function, Word::of("and"))),
            Lexeme::Mark
                if token.is_one_of(",:()—|•")
                    || (token.is("-") && !token.attached && next.is_some_and(|next| !next.attached)) =>
            {
                Kind::Pause
            }
            Lexeme::Mark => return None,
            Lexeme::Literal => Kind::Literal,
            Lexeme::Digits => return Some(Term::new(token.span, Kind::Literal, Word::exact(Key::of(&*token.text)))),
            Lexeme::Word | Lexeme::Ideograph => self.word_kind(token, previous, next),
        };
        let mut term = Term::new(token.span, kind, Rc::clone(&token.word));
        if token.lexeme == Lexeme::Ideograph {
            Rc::make_mut(&mut term.word).weight = IDEOGRAPH_WEIGHT;
        }
        term.code = self.in_code(token.span);
        if term.code && kind == Kind::Framing {
            term.kind = Kind::Content;
        }
        if token.lexeme == Lexeme::Word {
            let opens = previous.is_none_or(|previous| previous.is_one_of(":\"'#•"));
            let is_rare = token.word.weight >= 1.0 && !token.text.ends_with("ly") && !token.text.ends_with("ing");
            let before_name = next.is_some_and(|next| next.capitalised && next.lexeme == Lexeme::Word)
                && !titled
                && token.word.weight > 0.6;
            let is_proper = !(opens || titled) || ((is_rare || before_name) && self.language != Language::GERMAN);
            term.name = term.kind == Kind::Content && token.capitalised && is_proper;
            if matches!(&tokens[..at], [.., non, hyphen] if non.is("non") && hyphen.is("-")) {
                Rc::make_mut(&mut term.word).denied = true;
                term.span = term.span.join(tokens[at - 2].span);
            } else if let Some(compound) = compound(&tokens[..=at]) {
                Rc::make_mut(&mut term.word).compound = Some(compound);
            }
        }
        Some(term)
    }

    fn word_kind(&self, token: &Token, previous: Option<&Token>, next: Option<&Token>) -> Kind {
        let word = &token.word;
        if word.is(self.language.negator) || word.is(Class::NegatorUnspaced) {
            let harmless = |a: Option<&Token>, b: Option<&Token>| {
                a.zip(b).is_some_and(|(a, b)| Word::listed(&format!("{}_{}", a.text, b.text), Class::HarmlessPair))
            };
            // "No, it is free" answers a question, and "No. 4" is a number.
            let particle =
                token.is("no") && next.is_none_or(|next| next.lexeme == Lexeme::Mark && !next.is_one_of("\"'$"));
            let denies = !particle && !harmless(Some(token), next) && !harmless(previous, Some(token));
            return if denies { Kind::Negator } else { Kind::Function };
        }
        let written = token.span.of(self.text);
        // "US" and "WHO" are no pronouns, and the letter in "vitamin A" or "A-17" is no article.
        let is_label = (previous.is_some_and(Token::is_wordlike)
            || next.is_some_and(|next| next.is("-") && next.attached))
            && token.capitalised
            && !token.is("i")
            && match written.len() {
                1 => true,
                2..=4 => {
                    !written.contains(char::is_lowercase)
                        && !word.is(Class::Coordinator)
                        && previous.is_some_and(|p| !p.capitalised)
                }
                _ => false,
            };
        if is_label {
            Kind::Content
        } else if word.is(self.language.function) || word.is(Class::FunctionUnspaced) {
            Kind::Function
        } else if word.is(Class::Pointer)
            || (word.is(Class::Framing) && !(token.capitalised && previous.is_some_and(Token::is_wordlike)))
        {
            Kind::Framing
        } else {
            Kind::Content
        }
    }

    fn in_code(&self, span: Span) -> bool {
        self.code.get(self.code.partition_point(|code| code.end <= span.start)).is_some_and(|code| code.contains(span))
    }
}

/// "+1 415 555 0134" or "(415) 555-0134", as one term that is known by its national number, and its length.
fn phone_number(tokens: &[Token]) -> Option<(Term, usize)> {
    let is_group = |token: &Token| {
        token.lexeme == Lexeme::Digits && token.text.len() <= 6 && token.text.bytes().all(|byte| byte.is_ascii_digit())
    };
    tokens.first().filter(|first| is_group(first) || first.is_one_of("+("))?;
    let run = tokens.iter().take(12).enumerate().take_while(|(at, token)| {
        is_group(token) || token.is_one_of("()") || (token.is("-") && token.attached) || (*at == 0 && token.is("+"))
    });
    // The 7 of "555-0134 7 days a week" is no part of it.
    let has_hyphen = run.clone().any(|(_, token)| token.is("-"));
    let belongs = |token: &Token| is_group(token) && (!has_hyphen || token.attached || token.text.len() >= 3);
    let length = run.filter(|(_, token)| belongs(token)).last()?.0 + 1;
    let groups: Vec<&str> = tokens[..length].iter().filter(|token| is_group(token)).map(|token| &*token.text).collect();
    // A date has shorter groups, and a row of years or figures is neither dialled nor joined.
    let is_dialled =
        tokens[0].is_one_of("+(") || groups[0].starts_with('0') || tokens[1..length].iter().any(|token| token.is("-"));
    let is_phone = is_dialled
        && groups.len() >= 3
        && (10..=14).contains(&groups.concat().len())
        && groups[groups.len() - 2..].iter().all(|group| group.len() >= 3);
    if !is_phone {
        return None;
    }
    let has_country = tokens[0].is("+") || groups[0] == "1";
    let key = Key::of(groups[usize::from(has_country)..].concat().trim_start_matches('0'));
    let word = if has_country { Word::exact(key).in_family(groups[0]) } else { Word::exact(key) };
    Some((Term::new(tokens[0].span.join(tokens[length - 1].span), Kind::Literal, word), length))
}

/// The word that the last token makes with the one before it, across a hyphen or a change of case.
fn compound(tokens: &[Token]) -> Option<Key> {
    let (first, second) = match tokens {
        [.., first, hyphen, second] if hyphen.is("-") && hyphen.attached && second.attached => (first, second),
        [.., first, second] if first.span.end == second.span.start && first.lexeme == Lexeme::Word => (first, second),
        _ => return None,
    };
    Some(Word::of(&fold(&format!("{}{}", first.text, second.text))).key)
}

fn is_title_case(tokens: &[Token]) -> bool {
    let mut words = tokens.iter().filter(|token| token.lexeme == Lexeme::Word && !token.word.is(Class::FunctionEn));
    words.clone().count() > 1 && words.all(|token| token.capitalised) && !tokens.last().is_some_and(|last| last.is("."))
}

/// The numbers in "passages 1 and 3" or "step 2".
fn points_into_prompt(tokens: &[Token], found: &ValueMatch) -> bool {
    let (before, next) = (&tokens[..found.whole.start], tokens.get(found.whole.end));
    let Value::Quantity(number) = found.value else { return false };
    let in_list = |token: &&Token| {
        (token.lexeme == Lexeme::Digits && token.text.len() <= 2)
            || token.is_one_of(",&#-")
            || token.word.is(Class::Coordinator)
    };
    let pointer = before.iter().rev().find(|token| !in_list(token)).is_some_and(|token| token.word.is(Class::Pointer));
    let follows_comma = matches!(before, [.., word, comma] if comma.is(",") && word.word.is(Class::Pointer));
    // "The survey documents 25 species" has a plural before a lone number, which counts.
    let counts = next.is_some_and(|next| number.noun == Some(next.word.key))
        && before.last().is_some_and(|word| word.text.ends_with('s'));
    pointer && !follows_comma && !counts && number.unit.is_none() && number.amount < 30.0
}
