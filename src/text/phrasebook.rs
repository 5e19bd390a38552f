//! The patterns in `phrases/`, each section compiled when it is first needed.

use std::sync::OnceLock;

use regex::bytes::{Regex, RegexBuilder};

use super::{fold, lists};

/// A section of the files in `phrases/`, where each is described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    Gap,
    Declines,
    Objects,
    Reproach,
    Idiom,
    Courtesy,
    Offer,
    Reports,
    Alternative,
    Apology,
    Referral,
    Coverage,
    OnlyCovers,
    Method,
    Conclusion,
    Result,
    Background,
}

const SECTIONS: [&str; 17] = [
    "gap",
    "declines",
    "objects",
    "reproach",
    "idiom",
    "courtesy",
    "offer",
    "reports",
    "alternative",
    "apology",
    "referral",
    "coverage",
    "only_covers",
    "method",
    "conclusion",
    "result",
    "background",
];

const LANGUAGES: [&str; 7] = [
    include_str!("phrases/en.txt"),
    include_str!("phrases/de.txt"),
    include_str!("phrases/es.txt"),
    include_str!("phrases/fr.txt"),
    include_str!("phrases/pt.txt"),
    include_str!("phrases/zh.txt"),
    include_str!("phrases/ja.txt"),
];

static COMPILED: [OnceLock<Regex>; SECTIONS.len()] = [const { OnceLock::new() }; SECTIONS.len()];

impl Phrase {
    /// `clause` must have been through [`normalize`].
    pub(super) fn is_in(self, clause: &str) -> bool {
        COMPILED[self as usize].get_or_init(|| compile(SECTIONS[self as usize])).is_match(clause.as_bytes())
    }
}

fn alternatives(files: &[&'static str], section: &str) -> String {
    let lines = files.iter().flat_map(|file| lists::entries(file)).filter(|(name, _)| *name == section);
    let joined = lines.map(|(_, line)| line).collect::<Vec<_>>().join("|");
    let mut pieces = joined.split('<');
    let mut pattern = format!("(?:{}", pieces.next().unwrap_or_default());
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('>')) {
        pattern += &alternatives(&[include_str!("phrases/definitions.txt")], name);
        pattern += rest;
    }
    pattern + ")"
}

fn compile(section: &str) -> Regex {
    // The text is folded already, and Unicode classes would multiply the time to compile.
    let mut builder = RegexBuilder::new(&alternatives(&LANGUAGES, section));
    // With the default room, the automaton forgets its states and works them out again.
    builder.unicode(false).dfa_size_limit(16 << 20).build().expect("the bundled patterns compile")
}

const CONTRACTIONS: [(&str, &str); 13] = [
    ("cannot", "can not"),
    ("can't", "can not"),
    ("won't", "will not"),
    ("n't", " not"),
    ("i'm", "i am"),
    ("'re ", " are "),
    ("'ve ", " have "),
    ("'ll ", " will "),
    ("i'd ", "i would "),
    ("it's", "it is"),
    ("that's", "that is"),
    ("there's", "there is"),
    ("here's", "here is"),
];

/// Puts text in the form that the patterns are written for.
pub(crate) fn normalize(text: &str) -> String {
    let folded = fold(text).replace(['*', '_'], "").replace(['「', '」', '«', '»'], "\"");
    let mut text = folded.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.contains('\'') || text.contains("cannot") {
        text = CONTRACTIONS.iter().fold(text, |text, (short, long)| text.replace(short, long));
    }
    text
}

/// Removes quoted speech, unless the quotation is all there is.
pub(super) fn without_quotations(clause: &str) -> String {
    let outside: Vec<&str> = clause.split(['"', '`']).step_by(2).collect();
    if outside.iter().any(|part| part.contains(char::is_alphabetic)) {
        outside.join("q")
    } else {
        clause.replace(['"', '`'], "")
    }
}
