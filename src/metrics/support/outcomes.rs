//! What a tool's result says became of an action.

use crate::{
    text::{Class, Document, Form, Kind, Sentence, Term, Truth, Word, fold},
    types::Span,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Done,
    Pending,
    Failed,
}

#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    pub unit: usize,
    pub state: State,
    /// The words that say so.
    pub span: Span,
    /// The field is about the call as a whole, as `success` is and `refunded` need not be.
    pub is_general: bool,
}

/// A value of more terms than this is a description, and no status.
const LONGEST_STATUS: usize = 6;

impl Outcome {
    pub fn of(unit: usize, sentence: &Sentence, document: &Document) -> Option<Self> {
        let (state, is_general) = match sentence.column {
            Some(_) => of_field(sentence, document)?,
            None => (of_log_line(&sentence.terms)?, true),
        };
        Some(Self { unit, state, span: sentence.shown, is_general })
    }
}

fn of_field(sentence: &Sentence, document: &Document) -> Option<(State, bool)> {
    let (keys, value) = sentence.terms.split_at(sentence.terms.iter().take_while(|term| term.label).count());
    let is_key = |class| keys.last().is_some_and(|key| key.is(class));
    // `on_error` is a setting.
    let is_setting = keys.windows(2).any(|pair| pair[0].key() == Word::of("on").key && pair[1].is(Class::ErrorField));
    let names_error = !is_setting && keys.iter().any(|key| key.is(Class::ErrorField));
    // Under `result`, a total of 450 is no status. A cell's header and a list's key stand outside what is shown.
    let has_own_key = keys.iter().any(|key| sentence.shown.contains(key.span));
    let is_status =
        keys.iter().any(|key| key.is(Class::StatusField) && (!has_own_key || sentence.shown.contains(key.span)));
    match sentence.form {
        Form::Flag(Truth::Unknown) => None,
        Form::Flag(truth) if is_key(Class::ErrorField) => (truth == Truth::Yes).then_some((State::Failed, true)),
        Form::Flag(truth) if is_key(Class::Success) || is_participle(keys.last()?, document) => {
            Some((if truth == Truth::Yes { State::Done } else { State::Failed }, is_key(Class::Success)))
        }
        Form::Flag(_) => None,
        _ if is_status || is_key(Class::CodeField) => {
            Some((of_status(value, document).or(names_error.then_some(State::Failed))?, true))
        }
        _ if names_error => value.iter().any(|term| term.kind != Kind::Value).then_some((State::Failed, true)),
        _ if is_key(Class::MessageField) => {
            value.iter().any(|term| term.is(Class::Failure) && !term.negated).then_some((State::Failed, true))
        }
        _ => of_status(value, document)
            .filter(|_| matches!(value, [only] if is_unfinished(only)))
            .map(|state| (state, false)),
    }
}

fn of_status(value: &[Term], document: &Document) -> Option<State> {
    let written = value.iter().map(|term| term.span).reduce(Span::join).filter(|_| value.len() <= LONGEST_STATUS)?;
    let written = fold(document.quote(written));
    // A status is often one identifier, such as PENDING_REVIEW.
    let has = |class| written.split(|c: char| !c.is_alphanumeric()).any(|word| Word::listed(word, class));
    match written.parse::<u16>() {
        Ok(200 | 201 | 204) => Some(State::Done),
        Ok(202) => Some(State::Pending),
        Ok(400..=431 | 500..=511) => Some(State::Failed),
        _ if has(Class::NegatorEn) && (has(Class::ErrorField) || has(Class::Problem)) => None,
        _ if has(Class::Failure) || has(Class::NegatorEn) => Some(State::Failed),
        _ if has(Class::Pending) => Some(State::Pending),
        _ => (has(Class::Success) || is_participle(value.last()?, document)).then_some(State::Done),
    }
}

/// "Error: no such order".
fn of_log_line(terms: &[Term]) -> Option<State> {
    matches!(terms, [first, colon, ..] if first.is(Class::ErrorField) && colon.is_punctuation())
        .then_some(State::Failed)
}

pub(super) fn is_unfinished(term: &Term) -> bool {
    term.is(Class::Failure) || term.is(Class::Pending)
}

pub(super) fn is_participle(term: &Term, document: &Document) -> bool {
    let written = document.quote(term.span);
    term.is(Class::Participle) || (written.len() > 4 && (written.ends_with("ed") || written.ends_with("ED")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn states(result: &str) -> Vec<State> {
        let document = Document::source(result);
        document.sentences.iter().filter_map(|sentence| Some(Outcome::of(0, sentence, &document)?.state)).collect()
    }

    #[test]
    fn a_failure_is_read_however_a_tool_reports_it() {
        for result in [
            r#"{"success": false}"#,
            r#"{"cancelled": false}"#,
            r#"{"status": "NOT_FOUND"}"#,
            r#"{"statusCode": 403}"#,
            r#"{"error": {"type": "no_seats"}}"#,
            r#"{"payment": "declined"}"#,
            r#"{"result": {"error": "already_shipped", "total": 450}}"#,
            r#"{"message": "We were unable to move it."}"#,
            "Error: no such order",
        ] {
            assert_eq!(states(result), [State::Failed], "{result}");
        }
        assert_eq!(states(r#"{"state": "pending_review"}"#), [State::Pending]);
    }

    #[test]
    fn an_empty_error_and_an_unrelated_flag_are_no_failure() {
        let result = r#"{"status": "refunded", "error": null, "errors": [], "error_count": 0, "premium": false, "on_error": "retry", "state": "no issues found", "code": 450}"#;
        assert_eq!(states(result), [State::Done]);
    }
}
