//! Splits text into words, numbers, literals and marks.

use std::{borrow::Cow, rc::Rc};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Class, Key, Word, numerals};
use crate::types::Span;

/// Pads a decoded escape to the length it had, so that offsets hold. It is read as nothing.
pub(crate) const FILLER: char = '\u{7f}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lexeme {
    Word,
    /// One character of a script that has no spaces.
    Ideograph,
    /// Digits and the separators between them.
    Digits,
    /// A URL, an address, a flag or an identifier: it matches only itself.
    Literal,
    Mark,
    Newline,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub span: Span,
    pub lexeme: Lexeme,
    /// Folded.
    pub text: Cow<'a, str>,
    pub written: &'a str,
    pub word: Rc<Word>,
    pub capitalised: bool,
    /// No space separates it from the token before.
    pub attached: bool,
    /// It is written against a word or number before it, as a hyphen is.
    pub joins_words: bool,
}

impl Token<'_> {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub fn is_one_of(&self, marks: &str) -> bool {
        self.lexeme == Lexeme::Mark && marks.contains(&*self.text)
    }

    pub fn is_wordlike(&self) -> bool {
        !matches!(self.lexeme, Lexeme::Mark | Lexeme::Newline)
    }

    /// Its value in a section of `words/numbers.txt`.
    pub fn number(&self, section: &str) -> Option<f64> {
        self.word.numbers?.iter().rfind(|(known, _)| *known == section).map(|&(_, number)| number)
    }
}

/// Lower-cases, and removes differences of accent, width and typography.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte < FILLER as u8 && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    if text.bytes().all(|byte| byte < FILLER as u8) {
        return text.to_ascii_lowercase().into();
    }
    let kept = text.nfkd().filter(|&c| !is_invisible(c) && !('\u{300}'..='\u{36f}').contains(&c));
    kept.flat_map(char::to_lowercase).map(plain).nfc().collect::<String>().into()
}

fn plain(c: char) -> char {
    match c {
        '’' | '‘' | 'ʼ' => '\'',
        '“' | '”' | '„' => '"',
        '−' | '–' | '‐' | '‑' => '-',
        '、' => ',',
        'ς' => 'σ',
        // The digits of Arabic, Persian and Devanagari.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from(b'0' + (c as u32 % 16) as u8),
        '\u{966}'..='\u{96f}' => char::from(b'0' + (c as u32 - 0x966) as u8),
        _ => c,
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, FILLER | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}')
}

pub(super) fn is_hiragana(c: char) -> bool {
    ('\u{3041}'..='\u{309f}').contains(&c)
}

fn is_katakana(c: char) -> bool {
    matches!(c, '\u{30a1}'..='\u{30fa}' | '\u{30fc}' | '\u{ff66}'..='\u{ff9f}')
}

/// Han, Thai, Lao, Myanmar and Khmer.
fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3005}'..='\u{3007}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}'
        | '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

/// Of a script that is written without spaces.
pub(crate) fn is_unspaced(c: char) -> bool {
    is_ideograph(c) || is_hiragana(c) || is_katakana(c)
}

/// Like [`fold`], but keeps accents.
pub(crate) fn plain_case(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        fold(text)
    } else {
        text.nfc().filter(|&c| !is_invisible(c)).flat_map(char::to_lowercase).map(plain).collect()
    }
}

/// Removes the differences that come from how a text was typed or saved, and keeps its case.
pub(crate) fn as_typed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(['\r', '\x1b']) {
        return text.into();
    }
    let straight = |c| match c {
        '’' | '‘' | '“' | '”' => plain(c),
        '\u{a0}' | '\u{202f}' => ' ',
        _ => c,
    };
    super::without_colours(text).replace("\r\n", "\n").nfc().map(straight).collect()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || (!c.is_ascii() && (plain(c).is_ascii_digit() || ('０'..='９').contains(&c)))
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || (!c.is_ascii() && c.is_alphabetic() && !is_ideograph(c) && !is_hiragana(c) && !is_katakana(c) && c != 'º')
}

fn clings(c: char) -> bool {
    c >= FILLER && (is_invisible(c) || is_combining_mark(c))
}

/// The tokens of `text[within]`, with spans into `text`.
pub(super) fn tokenize(text: &str, within: Span) -> Vec<Token<'_>> {
    let tokens = Vec::with_capacity(within.len() / 4);
    let mut lexer = Lexer { text: &text[..within.end], at: within.start, attached: false, tokens };
    while let Some(c) = lexer.rest().chars().next() {
        lexer.step(c);
    }
    lexer.tokens
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    attached: bool,
    tokens: Vec<Token<'a>>,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn step(&mut self, c: char) {
        let rest = self.rest();
        if c == '\n' {
            self.push(Lexeme::Newline, 1);
            self.attached = false;
        } else if c.is_whitespace() {
            self.at += c.len_utf8();
            self.attached = false;
        } else if rest.starts_with("* ") && !self.attached {
            self.push_text(Lexeme::Mark, 1, "•".into());
        } else if let Some(mark) = check_box(rest).filter(|_| !self.attached) {
            self.push_text(Lexeme::Mark, 3, mark.into());
        } else if c == '*' || c == '`' || clings(c) {
            self.at += c.len_utf8();
        } else if let Some(length) = (!self.follows_word()).then(|| literal_length(rest, self.attached)).flatten() {
            self.push_literal(length);
        } else if is_digit(c) {
            self.digits();
        } else if is_letter(c) {
            self.word();
        } else if is_hiragana(c) {
            self.push(Lexeme::Word, run_length(rest, |c| is_hiragana(c) || clings(c)));
        } else if is_katakana(c) {
            self.push(Lexeme::Word, run_length(rest, |c| is_katakana(c) || clings(c)));
        } else if is_ideograph(c) {
            self.push(Lexeme::Ideograph, c.len_utf8() + run_length(&rest[c.len_utf8()..], clings));
        } else {
            // Folding would spell "½" and "℃" out as several characters.
            let mark = &rest[..c.len_utf8()];
            let text = if numerals::knows(mark) {
                mark.into()
            } else if c == 'º' {
                "°".into()
            } else {
                fold(mark)
            };
            self.push_text(Lexeme::Mark, mark.len(), text);
        }
    }

    /// A literal starts where a word could. Looking no further also keeps a long unbroken run linear.
    fn follows_word(&self) -> bool {
        let glues = |token: &Token| {
            token.lexeme != Lexeme::Ideograph && !token.is_one_of("([])<>\"':=,。") && token.text.is_ascii()
        };
        self.attached && self.tokens.last().is_some_and(glues)
    }

    /// Digits that run into letters are an identifier, as in "4o", unless the letters are a unit or an ending.
    fn digits(&mut self) {
        let rest = self.rest();
        let length = digits_length(rest);
        let after = &rest[length..];
        let letters = &after[..run_length(after, |c| c.is_ascii_alphabetic())];
        // The "T" of a timestamp only parts the date from the time.
        if letters == "T" && after.as_bytes().get(3) == Some(&b':') {
            self.push(Lexeme::Digits, length);
            (self.at, self.attached) = (self.at + 1, false);
        } else if letters.is_empty() || rest[..length].contains([':', '.', ',']) || numerals::knows(&fold(letters)) {
            self.push(Lexeme::Digits, length);
        } else {
            self.push(Lexeme::Literal, length + run_length(after, |c| c.is_ascii_alphanumeric()));
        }
    }

    fn word(&mut self) {
        let rest = self.rest();
        let in_word = |c| is_letter(c) || clings(c);
        let letters = run_length(rest, in_word);
        let after = &rest[letters..];
        // The "h" of "3h20m" is a unit.
        let follows_number = self.attached && self.tokens.last().is_some_and(|last| last.lexeme == Lexeme::Digits);
        if after.starts_with(is_digit) && !follows_number {
            return self.identifier(letters);
        }
        if let Some(length) = (letters == 1).then(|| dotted_length(rest)).flatten() {
            return self.push_text(Lexeme::Word, length, fold(&rest[..length]).replace('.', "").into());
        }
        // An apostrophe that was an escape in JSON is padded.
        let tail = after.strip_prefix(['\'', '’']).map(|tail| tail.trim_start_matches(FILLER));
        let Some(tail) = tail.filter(|tail| tail.starts_with(is_letter)) else {
            return if rest[..letters].eq_ignore_ascii_case("cannot") {
                self.push_negated("can", letters);
            } else if let Some(initials) = rest[..letters].strip_suffix('s').filter(|initials| is_initials(initials)) {
                self.push_text(Lexeme::Word, letters, fold(initials));
            } else {
                self.push(Lexeme::Word, letters);
            };
        };
        let ending = &tail[..run_length(tail, in_word)];
        let length = rest.len() - tail.len() + ending.len();
        let (head, ending) = (fold(&rest[..letters]), fold(ending));
        match head.strip_suffix('n').filter(|_| ending == "t") {
            Some("ca") => self.push_negated("can", length),
            Some("wo") => self.push_negated("will", length),
            Some(verb) => self.push_negated(verb, length),
            None if Word::listed(&ending, Class::Clitic) => self.push_text(Lexeme::Word, length, head),
            None if Word::listed(&head, Class::Elided) => self.push_text(Lexeme::Word, rest.len() - tail.len(), head),
            None => self.push_text(Lexeme::Word, length, format!("{head}{ending}").into()),
        }
    }

    /// Letters and then digits: "A102" is one thing, while "FY2022" and "v1.2" are a word and a number.
    fn identifier(&mut self, letters: usize) {
        let rest = self.rest();
        let length = run_length(rest, |c| is_letter(c) || is_digit(c) || clings(c));
        let is_year =
            letters > 1 && length - letters == 4 && ["19", "20"].iter().any(|c| rest[letters..].starts_with(c));
        if matches!(rest.as_bytes()[..length], [b'Q', b'1'..=b'4']) {
            self.push_text(Lexeme::Word, 1, "quarter".into());
        } else if is_year || Word::listed(&fold(&rest[..letters]), Class::Version) {
            self.push(Lexeme::Word, letters);
        } else {
            self.push(Lexeme::Literal, length);
        }
    }

    /// "isn't" becomes "is" and "not", which share its span.
    fn push_negated(&mut self, verb: &str, length: usize) {
        if !verb.is_empty() {
            self.push_text(Lexeme::Word, length, verb.to_owned().into());
            self.at -= length;
        }
        self.push_text(Lexeme::Word, length, "not".into());
    }

    fn push_literal(&mut self, length: usize) {
        let folded = fold(&self.rest()[..length]);
        let address = folded.split_once("://").map_or(&*folded, |(_, address)| address);
        let text = address.trim_start_matches("www.").trim_end_matches('/').to_owned();
        self.push_text(Lexeme::Literal, length, text.into());
    }

    fn push(&mut self, lexeme: Lexeme, length: usize) {
        self.push_text(lexeme, length, fold(&self.rest()[..length]));
    }

    fn push_text(&mut self, lexeme: Lexeme, length: usize, text: Cow<'a, str>) {
        let word = match lexeme {
            Lexeme::Word | Lexeme::Ideograph | Lexeme::Mark => Word::of(&text),
            Lexeme::Digits | Lexeme::Newline => Word::blank(),
            // A link's family is its host, so that naming the site agrees with linking into it.
            Lexeme::Literal => Word::exact(Key::of(&*text)).in_family(text.split('/').next().unwrap_or(&text)).into(),
        };
        let capitalised = self.rest().starts_with(char::is_uppercase);
        let span = Span::new(self.at, self.at + length);
        let attached = self.attached;
        let joins_words = attached
            && self
                .tokens
                .last()
                .is_some_and(|last| last.text.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '-'));
        self.tokens.push(Token {
            span,
            lexeme,
            text,
            written: span.of(self.text),
            word,
            capitalised,
            attached,
            joins_words,
        });
        self.at = span.end;
        self.attached = true;
    }
}

/// The mark that a Markdown check box at the start of `text` stands for.
fn check_box(text: &str) -> Option<&'static str> {
    match text.as_bytes() {
        [b'[', b' ', b']', ..] => Some("☐"),
        [b'[', b'x' | b'X', b']', ..] => Some("☑"),
        _ => None,
    }
}

fn is_initials(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

fn run_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn digits_length(text: &str) -> usize {
    let mut length = run_length(text, is_digit);
    while let Some(separator) = text[length..].chars().next() {
        let after = &text[length + separator.len_utf8()..];
        let digits = run_length(after, is_digit);
        let joins = match separator {
            '.' | ',' | ':' => digits > 0,
            ' ' => digits == 3 && length <= 3 && (after.starts_with('0') || has_decimal_comma(&after[3..])),
            '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' => digits == 3,
            _ => false,
        };
        if !joins {
            break;
        }
        length += separator.len_utf8() + digits;
    }
    length
}

fn has_decimal_comma(text: &str) -> bool {
    text.strip_prefix(',').is_some_and(|rest| run_length(rest, is_digit) == 2)
}

/// The length of "U.S" in "U.S. law". The last dot stays, as it may end the sentence.
fn dotted_length(text: &str) -> Option<usize> {
    let mut length = 1;
    while let [b'.', letter, after @ ..] = &text.as_bytes()[length..] {
        if !letter.is_ascii_alphabetic() || after.first().is_some_and(u8::is_ascii_alphanumeric) {
            break;
        }
        length += 2;
    }
    (length > 1).then_some(length)
}

/// The length of a URL, mail address, host name or command-line flag at the start of `text`.
fn literal_length(text: &str, attached: bool) -> Option<usize> {
    const LONGEST: usize = 2048;
    let bytes = &text.as_bytes()[..text.len().min(LONGEST)];
    let length_while = |belongs: fn(u8) -> bool| bytes.iter().take_while(|&&byte| belongs(byte)).count();
    let head = length_while(|byte| byte.is_ascii_alphanumeric() || b"-_.+".contains(&byte));
    // Most words end at a space, and are settled here.
    if bytes.get(head) == Some(&b' ') && bytes[0] != b'-' && !bytes[..head.saturating_sub(1)].contains(&b'.') {
        return None;
    }
    let name = text[..head].trim_end_matches('.');
    if name.strip_prefix("--").is_some_and(|flag| flag.starts_with(is_letter)) && !attached {
        return Some(name.len());
    }
    let is_host =
        || name.rsplit_once('.').is_some_and(|(host, end)| !host.is_empty() && Word::listed(end, Class::Domain));
    let is_mail = || text[head..].strip_prefix('@').is_some_and(|host| host.starts_with(is_letter));
    if !name.starts_with(|c: char| c.is_ascii_alphanumeric())
        || !(text[head..].starts_with("://") || is_mail() || is_host())
    {
        return None;
    }
    let length = length_while(|byte| byte.is_ascii_graphic() && !b"<>\"'`()[]|*,".contains(&byte));
    Some(text[..length].trim_end_matches(['.', ';', ':', '!', '?']).len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_drops_the_padding_of_an_escape() {
        for (text, folded) in [("isn'\u{7f}t", "isn't"), ("Isn'\u{7f}t", "isn't"), ("\u{7f}\u{7f}", "")] {
            assert_eq!(fold(text), folded, "{text:?}");
        }
    }
}
