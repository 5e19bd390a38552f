//! The codes that colour text in a terminal or move its cursor.
//!
//! Longer escapes, such as titles and links, hold text of their own. They are left to be read, so that nothing hides in one.

use std::{borrow::Cow, sync::LazyLock};

use regex::{Captures, Regex};

use super::tokens::FILLER;

static CODE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\x1b(\[[0-9;:?]*[A-Za-z]|\(B)").expect("it compiles"));

pub(crate) fn without_colours(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') { CODE.replace_all(text, "") } else { text.into() }
}

/// At the same offsets. A code may stand inside a word, so it is not made a space.
pub(crate) fn with_colours_blanked(text: &str) -> Cow<'_, str> {
    let blank = |code: &Captures| String::from(FILLER).repeat(code[0].len());
    if text.contains('\x1b') { CODE.replace_all(text, blank) } else { text.into() }
}
