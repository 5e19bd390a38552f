//! How a built-in check is written in a case file. The parser, the schema and the error messages all read this.

use std::sync::Arc;

use super::Check;
use crate::model::{Options, Result};

pub(crate) struct Spec {
    pub name: &'static str,
    pub about: &'static str,
    /// Each option's name, type and meaning.
    pub options: &'static [(&'static str, Type, &'static str)],
    pub build: fn(&Options) -> Result<Arc<dyn Check>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Type {
    Flag,
    Fraction,
    Count,
    Number,
    Text,
    /// One text or a list.
    Texts,
    Choice(&'static [&'static str]),
    /// Lists of words, or a mapping from a word to its synonyms.
    Synonyms,
    /// The only option, which is written in place of the mapping: `contains: [a, b]`.
    Bare(&'static Type),
}

impl Spec {
    pub fn bare_option(&self) -> Option<&'static str> {
        self.options.iter().find(|(_, kind, _)| matches!(kind, Type::Bare(_))).map(|&(name, ..)| name)
    }

    pub fn option_names(&self) -> Vec<&'static str> {
        self.options.iter().map(|&(name, ..)| name).collect()
    }
}
