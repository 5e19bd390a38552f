//! Cuts a run of tokens into sentences.

use std::ops::Range;

use super::{
    Class,
    tokens::{Lexeme, Token},
};

const STOPS: &str = ".!?。।॥؟...";
const CLOSERS: &str = "\"')]»」』_";

/// Text without punctuation is cut here, so that the work on one sentence stays bounded.
const LONGEST: usize = 200;

pub(super) struct Cut {
    /// Without its list marker.
    pub tokens: Range<usize>,
    pub listed: bool,
    /// It has a line to itself.
    pub alone: bool,
}

pub(super) fn split(tokens: &[Token]) -> Vec<Cut> {
    let mut cuts = Vec::new();
    let (mut start, mut runs_on) = (0, false);
    while start < tokens.len() {
        if tokens[start].lexeme == Lexeme::Newline {
            start += 1;
            continue;
        }
        let opens_line = start == 0 || tokens[start - 1].lexeme == Lexeme::Newline;
        let marker = marker_length(&tokens[start..]);
        let body = start + marker;
        let limit = tokens.len().min(body + LONGEST);
        let stop = (body..limit).find_map(|at| end_at(tokens, at));
        // Chinese joins whole sentences with commas. Cut at each, a long run parts alike in an answer and in its source.
        let is_comma =
            |&at: &usize| tokens[at].is(",") && tokens.get(at + 1).is_some_and(|next| next.lexeme == Lexeme::Ideograph);
        runs_on |= stop.is_none() && limit < tokens.len();
        let comma = (body + 1..stop.unwrap_or(limit)).take_while(|_| runs_on).find(is_comma);
        let end = comma.map(|at| at + 1).or(stop).unwrap_or(limit);
        runs_on &= comma.is_some();
        // A list that was cut off leaves a number with no item.
        let is_stray = !cuts.is_empty()
            && matches!(&tokens[body..end], [number, dot] if number.text.len() <= 2 && number.lexeme == Lexeme::Digits && dot.is("."));
        if !is_stray && tokens[body..end].iter().any(|token| token.is_wordlike() || token.word.is(Class::Numeral)) {
            let alone = opens_line && tokens.get(end).is_none_or(|next| next.lexeme == Lexeme::Newline);
            cuts.push(Cut { tokens: body..end, listed: marker > 0, alone });
        }
        start = end.max(start + 1);
    }
    cuts
}

/// How many tokens a bullet or an item's number takes. "42." alone is an answer, not a marker.
fn marker_length(tokens: &[Token]) -> usize {
    let counts = |token: &Token| match token.lexeme {
        Lexeme::Digits => token.text.len() <= 2,
        _ => token.lexeme == Lexeme::Word && token.text.len() == 1 && !token.capitalised,
    };
    let in_line = |token: &Token| token.lexeme != Lexeme::Newline;
    match tokens {
        [bullet, next, ..] if bullet.is_one_of("-+•·◦▪>#") && (!next.attached || next.lexeme != Lexeme::Digits) => {
            1
        }
        [number, dot, next, ..]
            if counts(number)
                && dot.is_one_of(".)")
                && dot.attached
                && in_line(next)
                && next.number("month").is_none() =>
        {
            2
        }
        [open, number, close, next, ..] if open.is("(") && counts(number) && close.is(")") && in_line(next) => 3,
        _ => 0,
    }
}

/// Where the sentence ends, if the token at `at` ends it.
fn end_at(tokens: &[Token], at: usize) -> Option<usize> {
    let token = &tokens[at];
    let previous = at.checked_sub(1).map(|index| &tokens[index]);
    if token.lexeme == Lexeme::Newline {
        return (!wraps(previous, &tokens[at + 1..])).then_some(at);
    }
    if token.is(":") && tokens.get(at + 1).is_some_and(|next| next.is("1")) && marker_length(&tokens[at + 1..]) > 0 {
        return Some(at + 1);
    }
    if !token.is_one_of(STOPS) {
        return None;
    }
    let trailing =
        tokens[at + 1..].iter().take_while(|next| next.attached && (next.is_one_of(STOPS) || next.is_one_of(CLOSERS)));
    let end = at + 1 + trailing.count();
    let (Some(previous), Some(next)) = (previous, tokens.get(end)) else { return Some(end) };
    let ends = if next.lexeme == Lexeme::Newline {
        true
    } else if !token.text.is_ascii() || token.span.end - token.span.start > 1 {
        !token.is("...")
    } else if next.attached {
        // Scraped text loses the space after a stop: "…the well.Look for…".
        next.capitalised && next.text.len() > 1 && !previous.capitalised && previous.lexeme == Lexeme::Word
    } else if token.is(".") && abbreviates(previous, next) {
        next.capitalised && next.text.len() > 1 && next.word.is(Class::FunctionEn)
    } else if end > at + 1 {
        // A quoted question inside a sentence, or a trailing ellipsis.
        next.lexeme != Lexeme::Word || next.capitalised
    } else {
        !next.is_one_of(",;")
    };
    ends.then_some(end)
}

fn abbreviates(word: &Token, next: &Token) -> bool {
    let dotted = word.span.len() + 1 == word.text.len() * 2;
    match word.lexeme {
        Lexeme::Word if word.is("no") => next.lexeme == Lexeme::Digits,
        Lexeme::Word if word.word.is(Class::Abbreviation) => true,
        Lexeme::Word if word.text.len() == 1 => word.capitalised && !word.attached || !next.capitalised,
        Lexeme::Word => {
            (dotted && word.text.is_ascii())
                || (!next.capitalised && (word.is("etc") || word.word.is(Class::Numeral) && word.text.len() <= 4))
        }
        // German writes "9. Oktober".
        Lexeme::Digits => word.text.len() <= 2 && next.number("month").is_some() && !next.is("may"),
        _ => false,
    }
}

/// Whether a line break only wraps a sentence that goes on in `rest`.
fn wraps(previous: Option<&Token>, rest: &[Token]) -> bool {
    let (Some(previous), Some(next)) = (previous, rest.first()) else { return false };
    if next.lexeme == Lexeme::Newline || previous.is(":") || marker_length(rest) > 0 {
        return false;
    }
    let dangles = previous.is(",")
        || [Class::Article, Class::Preposition, Class::Coordinator, Class::Auxiliary]
            .into_iter()
            .any(|class| previous.word.is(class));
    let labels_a_value = rest.iter().take(4).any(|token| token.is_one_of(":="));
    (dangles && !previous.capitalised)
        || (next.lexeme == Lexeme::Word && !next.capitalised && next.text.is_ascii() && !labels_a_value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{text::tokens::tokenize, types::Span};

    fn sentences(text: &str) -> Vec<&str> {
        let tokens = tokenize(text, Span::new(0, text.len()));
        split(&tokens)
            .iter()
            .map(|cut| tokens[cut.tokens.start].span.join(tokens[cut.tokens.end - 1].span).of(text))
            .collect()
    }

    #[test]
    fn abbreviations_initials_and_decimals_end_no_sentence() {
        assert_eq!(
            sentences("Dr. J. Smith paid 2.5 euros, e.g. by card. He left!"),
            ["Dr. J. Smith paid 2.5 euros, e.g. by card.", "He left!"]
        );
    }

    #[test]
    fn list_markers_are_left_out_but_a_number_alone_is_an_answer() {
        assert_eq!(sentences("Steps:\n1. Open it\n- Shut it"), ["Steps:", "Open it", "Shut it"]);
        assert_eq!(sentences("42."), ["42."]);
    }

    #[test]
    fn a_wrapped_line_goes_on() {
        assert_eq!(
            sentences("It opens at\nNoon today.\nTitle\nText here"),
            ["It opens at\nNoon today.", "Title", "Text here"]
        );
    }

    #[test]
    fn scripts_without_spaces_have_their_own_stops() {
        assert_eq!(sentences("今天下雨。明天晴。"), ["今天下雨。", "明天晴。"]);
    }
}
