//! Spots unquoted prose that YAML has silently changed.

use std::{cell::OnceCell, collections::HashSet};

use crate::types::{Error, Span};

const QUOTE_IT: &str = "put the text in quotes, or under `|`";

/// What surrounds a scalar.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// Inside `[…]` or `{…}`, where a comma ends it.
    pub bracketed: bool,
    pub holds: Holds,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Holds {
    /// A setting, unless the value is plainly text.
    #[default]
    Anything,
    Sentences,
    Terms,
    Ids,
}

impl Place {
    pub fn under(self, key: &str) -> Self {
        let holds = match key {
            "context" | "reference" | "answer" | "query" | "original" | "text" | "allow" | "phrases" | "rubric"
            | "criterion" => Holds::Sentences,
            "contains" | "excludes" | "equals" | "pattern" => Holds::Terms,
            "citations" | "relevant_ids" | "tags" | "meta" => Holds::Ids,
            _ => Holds::Anything,
        };
        Self { holds, ..self }
    }
}

/// The names that the file uses as aliases, found when first asked for.
#[derive(Default)]
pub(super) struct Aliases(OnceCell<HashSet<String>>);

pub(super) fn tagged(tag: &str) -> Error {
    Error::new(format!("YAML reads `!{tag}` as a tag, and drops it from the text")).with_help(QUOTE_IT)
}

/// For a blank value. `after_key` starts at the colon.
pub(super) fn lost_whole(after_key: &str) -> Option<Error> {
    let line = after_key.strip_prefix(':')?.lines().next()?;
    cut_at_hash(line).or_else(|| line.trim_start().starts_with('&').then(|| anchored(line.trim())))
}

/// For the unquoted scalar at `span`.
pub(super) fn altered(text: &str, span: Span, place: Place, aliases: &Aliases) -> Option<Error> {
    let (before, value, after) = (&text[..span.start], span.of(text), &text[span.end..]);
    let is_setting = place.holds == Holds::Anything && (value.parse::<bool>().is_ok() || value.parse::<f64>().is_ok());
    let cut = cut_at_hash(after).filter(|_| !is_setting);
    let is_curly = place.holds == Holds::Terms
        && value.starts_with(['“', '‘'])
        && value.ends_with(['”', '’'])
        && value.chars().count() > 2;
    let curly = || {
        Error::new(format!("YAML keeps the curly quotes of {value} as part of the text"))
            .with_help("put straight quotes in their place, or around them")
    };
    cut.or_else(|| is_curly.then(curly))
        .or_else(|| lost_word(text, before, aliases))
        .or_else(|| place.bracketed.then(|| split_at_comma(value, after, place))?)
}

/// ` #123` is a cut, while ` # note` is a comment.
fn cut_at_hash(after: &str) -> Option<Error> {
    let comment = after.trim_start_matches([' ', '\t']).strip_prefix('#')?;
    let word = comment.split(char::is_whitespace).next().filter(|word| !word.is_empty() && !word.starts_with('#'))?;
    let error = Error::new(format!("YAML cuts this text at ` #{word}`, and reads the rest of the line as a comment"));
    Some(error.with_help(format!("{QUOTE_IT}; if it is a comment, put a space after the `#`")))
}

fn anchored(anchor: &str) -> Error {
    Error::new(format!("YAML reads `{anchor}` as an anchor, and drops it from the text")).with_help(QUOTE_IT)
}

/// A tag that is not YAML's own, or an anchor that nothing refers to, was meant as text.
fn lost_word(text: &str, before: &str, aliases: &Aliases) -> Option<Error> {
    let before = before.strip_suffix(' ')?.trim_end_matches(' ');
    let word = before.rsplit([' ', '\n', '[', '{', ',']).next()?;
    if word.starts_with('!') && !["!!str", "!!int", "!!float", "!!bool", "!!null"].contains(&word) {
        return Some(tagged(&word[1..]));
    }
    let name = word.strip_prefix('&')?;
    let in_name = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    let used = aliases.0.get_or_init(|| {
        let starts_value = |at: usize| text[..at].trim_end_matches(' ').ends_with([':', '-', '[', ',', '\n']);
        let names = text.match_indices('*').filter(|&(at, _)| starts_value(at)).map(|(at, _)| &text[at + 1..]);
        let names = names.map(|after| after.split_at(after.find(|c| !in_name(c)).unwrap_or(after.len())));
        names.filter(|(_, rest)| !rest.starts_with('*')).map(|(name, _)| name.to_owned()).collect()
    });
    (!used.contains(name)).then(|| anchored(word))
}

fn split_at_comma(value: &str, after: &str, place: Place) -> Option<Error> {
    let next = after.strip_prefix(',')?;
    let digits = next.bytes().take_while(u8::is_ascii_digit).count();
    let in_number = value.ends_with(|c: char| c.is_ascii_digit())
        && (digits == 3 || (digits > 0 && value.contains(' ')))
        && place.holds != Holds::Ids;
    let starts_sentence =
        (value.starts_with(char::is_uppercase) || value.matches(' ').count() >= 3) && !value.ends_with(['.', '!', '?']);
    let goes_on = next.trim_start_matches(' ').split([',', ']', '}', '\n']).next().is_some_and(|item| {
        item.starts_with(char::is_lowercase) && item.split_once(' ').is_some_and(|(word, _)| !word.ends_with(':'))
    });
    (in_number || (place.holds == Holds::Sentences && starts_sentence && goes_on)).then(|| {
        Error::new(format!("inside brackets, YAML splits this text at the comma after `{value}`"))
            .with_help("put each text in quotes")
    })
}
