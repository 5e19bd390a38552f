//! How a built-in check is written in a case file. The parser, the schema and the error messages all read this.

use std::sync::Arc;

use super::{Check, Surroundings};
use crate::types::{Options, Result};

pub(crate) struct Spec {
    pub name: &'static str,
    pub about: &'static str,
    /// Each option's name, type and meaning.
    pub options: &'static [(&'static str, Type, &'static str)],
    pub build: fn(&Options, &Surroundings) -> Result<Arc<dyn Check>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Type {
    Flag,
    Fraction,
    Count,
    Number,
    /// A number, 0 or more.
    Amount,
    Text,
    /// One text or a list.
    Texts,
    Choice(&'static [&'static str]),
    /// Lists of words, or a mapping from a word to its synonyms.
    Synonyms,
    /// Names of tools, or calls with their arguments.
    Calls,
    FlagOrTexts,
    JsonSchema,
    ChecksByPointer,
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

/// The [`Spec`] of a check whose options are its builder's methods, so that each is named once.
///
/// An option is `method: Type = "meaning"`. The check starts as `new()`, and `then` may refuse the finished one.
macro_rules! spec {
    ($check:ident, $name:literal, $about:literal, {$($option:ident: $kind:ident $(($choices:expr))? = $meaning:literal,)*} $(, then: $validate:expr)?) => {
        $crate::checks::Spec {
            name: $name,
            about: $about,
            options: &[$((stringify!($option), $crate::checks::spec!(@type $kind $($choices)?), $meaning)),*],
            build: |options, _| {
                let mut check = $check::new();
                $(if let Some(value) = options.read(stringify!($option), $crate::checks::spec!(@read $kind $($choices)?))? {
                    check = check.$option(value);
                })*
                $($validate(&check)?;)?
                Ok(std::sync::Arc::new(check))
            },
        }
    };
    (@type Method $choices:expr) => { $crate::checks::Type::Choice($choices) };
    (@type $kind:ident) => { $crate::checks::Type::$kind };
    (@read Method $choices:expr) => { |node, key| $crate::checks::Method::read(node, key, $choices) };
    (@read Flag) => { $crate::types::Node::flag };
    (@read Fraction) => { $crate::types::Node::fraction };
    (@read Count) => { $crate::types::Node::count };
    (@read Number) => { $crate::types::Node::number };
    (@read Amount) => { $crate::types::Node::amount };
    (@read Texts) => { $crate::types::Node::texts };
    (@read Synonyms) => { $crate::checks::exceptions::read_synonyms };
}

pub(crate) use spec;
