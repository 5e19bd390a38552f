//! What a user accepts beyond what the evidence says.

use crate::{
    backends::Backends,
    metrics::support::{self, Synonyms},
    text::{Document, Key, Term},
    types::{Error, Node, Result, Shape},
};

/// The constructor and the options that every check on claims has. It needs the fields `method` and `exceptions`.
macro_rules! claim_options {
    () => {
        /// The check with its defaults.
        pub fn new() -> Self {
            Self::default()
        }

        /// How to compare. Unless set, it is the method that `GROUNDCHECK_METHOD` names, or else [`Method::Claims`].
        pub fn method(self, method: Method) -> Self {
            Self { method: Some(method), ..self }
        }

        /// Accepts claims, or words of a claim, that a person has checked.
        pub fn allow(mut self, claims: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
            self.exceptions.allow.extend(claims.into_iter().map(|claim| claim.as_ref().to_owned()));
            self
        }

        /// Adds groups of words that mean the same in your domain.
        pub fn synonyms(mut self, groups: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>) -> Self {
            groups.into_iter().for_each(|group| self.exceptions.synonyms.add(group));
            self
        }
    };
}

pub(super) use claim_options;

/// The options `allow` and `synonyms`.
#[derive(Clone, Debug, Default)]
pub(super) struct Exceptions {
    pub allow: Vec<String>,
    pub synonyms: Synonyms,
}

impl Exceptions {
    pub fn is_empty(&self) -> bool {
        self.allow.is_empty() && self.synonyms.is_empty()
    }

    /// Takes the words that a person has checked out of `claims`, and returns a warning for each unused entry of the case's own.
    ///
    /// An entry excuses only its own words, so a second fault in the same sentence is still found.
    pub fn excuse<'c, 'a: 'c>(
        &self,
        claims: impl IntoIterator<Item = &'c mut support::Claim<'a>>,
        backends: &Backends,
    ) -> Vec<String> {
        let mut claims: Vec<_> = claims.into_iter().collect();
        let originals: Vec<_> =
            claims.iter().filter(|_| !self.allow.is_empty()).map(|claim| spoken(&claim.terms)).collect();
        let mut excused = vec![Vec::new(); originals.len()];
        let mut warnings = Vec::new();
        for entry in &self.allow {
            let mut used = false;
            for wanted in Document::answer(entry, &[])
                .sentences
                .iter()
                .map(|sentence| spoken(&sentence.terms))
                .filter(|words| !words.is_empty())
            {
                for (words, excused) in originals.iter().zip(&mut excused) {
                    // To have checked "refunds are issued" is not to have checked "no refunds are issued".
                    let is_checked = |run: &&[Spoken]| {
                        run.iter()
                            .zip(&wanted)
                            .all(|(word, checked)| word.key == checked.key && (!word.is_denied || checked.is_denied))
                    };
                    for run in words.windows(wanted.len()).filter(is_checked) {
                        excused.extend(run.iter().map(|word| word.at));
                        used = true;
                    }
                }
            }
            if !backends.overrules.shared_allow.note(entry, used) && !used {
                warnings.push(format!("the `allow` entry \"{entry}\" matches nothing"));
            }
        }
        claims.iter_mut().zip(excused).for_each(|(claim, excused)| claim.excuse(&excused));
        warnings
    }
}

/// A term that is no punctuation, and its position in its claim.
struct Spoken {
    at: usize,
    key: Key,
    is_denied: bool,
}

fn spoken(terms: &[Term]) -> Vec<Spoken> {
    let words = terms.iter().enumerate().filter(|(_, term)| !term.is_punctuation());
    words.map(|(at, term)| Spoken { at, key: term.key(), is_denied: term.focus }).collect()
}

pub(super) fn read_synonyms(node: &Node, key: &str) -> Result<Vec<Vec<String>>> {
    let groups: Vec<Vec<String>> = match &node.shape {
        Shape::Map(entries) => entries
            .iter()
            .map(|entry| Ok([vec![entry.key.to_string()], entry.value.texts(key)?].concat()))
            .collect::<Result<_>>()?,
        Shape::List(items) if items.iter().all(|item| item.as_text().is_some()) && !items.is_empty() => {
            vec![node.texts(key)?]
        }
        _ => node.list(key)?.iter().map(|group| group.texts(key)).collect::<Result<_>>()?,
    };
    if groups.iter().any(|group| group.len() < 2) {
        return Err(Error::new("each group of `synonyms` needs two words or more")
            .with_help("write `synonyms: [[seat, licence]]`"));
    }
    Ok(groups)
}
