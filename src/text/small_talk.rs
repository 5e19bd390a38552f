//! Recognises the words of courtesy, empathy, signposting and advice to consult someone, which claim nothing.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Key, Term, lists, tokens::tokenize};
use crate::types::Span;

/// A section of `words/small_talk.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Talk {
    Company,
    Advice,
    Signpost,
    Courtesy,
}

struct Phrase {
    words: Vec<Key>,
    talk: Talk,
}

/// A phrase's first word, and its second if it has one. A great many phrases start with "can" or "the".
type Opening = (Key, Option<Key>);

static PHRASES: LazyLock<FxHashMap<Opening, Vec<Phrase>>> = LazyLock::new(|| {
    let mut phrases: FxHashMap<Opening, Vec<Phrase>> = FxHashMap::default();
    for (section, line) in lists::entries(include_str!("words/small_talk.txt")) {
        let talk = match section {
            "courtesy" => Talk::Courtesy,
            "signpost" => Talk::Signpost,
            "advice" => Talk::Advice,
            _ => Talk::Company,
        };
        for entry in line.split(',') {
            let tokens = tokenize(entry, Span::new(0, entry.len()));
            let words: Vec<Key> =
                tokens.iter().filter(|token| token.is_wordlike()).map(|token| token.word.key).collect();
            phrases.entry((words[0], words.get(1).copied())).or_default().push(Phrase { words, talk });
        }
    }
    phrases
});

/// For each term, the strongest sort of phrase that it is in.
pub(super) fn find(terms: &[Term]) -> Vec<Option<Talk>> {
    let mut found = vec![None; terms.len()];
    let mut spoken: Vec<usize> = (0..terms.len()).collect();
    spoken.retain(|&at| !terms[at].is_punctuation() && !terms[at].code);
    for start in 0..spoken.len() {
        let (first, second) = (terms[spoken[start]].key(), spoken.get(start + 1).map(|&at| terms[at].key()));
        for phrase in [None, second].into_iter().filter_map(|second| PHRASES.get(&(first, second))).flatten() {
            let run = spoken.get(start..start + phrase.words.len());
            if let Some(run) = run.filter(|run| run.iter().map(|&at| terms[at].key()).eq(phrase.words.iter().copied()))
            {
                run.iter().for_each(|&at| found[at] = found[at].max(Some(phrase.talk)));
            }
        }
    }
    found
}

/// Whether the terms are a greeting or the like, and so have no subject that a pronoun could refer to.
pub(super) fn is_only_courtesy(terms: &[Term]) -> bool {
    let talk = find(terms);
    talk.contains(&Some(Talk::Courtesy))
        && terms.iter().zip(talk).all(|(term, talk)| !term.is_fact_word() || talk.is_some())
}
