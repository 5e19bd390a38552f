//! Reads YAML and JSON into the tree that keeps positions. It knows no key of a case or a setting.

pub(crate) mod json;
pub(crate) mod lines;
pub(crate) mod python;
pub(crate) mod yaml;

use crate::types::{Error, Node, Options, Position, Result};

/// The list or mapping that a text at `at` spells, in JSON or as Python prints it.
pub(crate) fn read_embedded(text: &str, at: Position) -> Option<Node> {
    let text = Some(text.trim()).filter(|text| text.starts_with(['[', '{']))?;
    json::read(text).ok().or_else(|| python::read(text)).map(|node| node.placed_at(at))
}

/// A YAML file of one document.
pub(crate) fn read_yaml(text: &str) -> Result<Node> {
    match &yaml::read(text)[..] {
        [document] => document.intact().map(|()| document.clone()),
        documents => documents.iter().try_for_each(Node::intact).and(Err(Error::new("expected one YAML document"))),
    }
}

/// The mend for a character that a word processor put where the syntax needs a plain one.
fn typographic(c: char) -> Option<&'static str> {
    match c {
        '“' | '”' | '‘' | '’' => Some("this is a curly quote; write a straight one"),
        '\u{a0}' | '\u{202f}' => Some("this line has a no-break space; write a plain one"),
        _ => None,
    }
}

/// The text before the first `{{key}}`, the key, and the text after. Other braces, as in JSON, are left alone.
pub(crate) fn placeholder(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(start, _)| {
        let inside = text[start..].strip_prefix("{{")?.trim_start_matches(' ');
        let (key, after) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && !"_-.".contains(c))?);
        let after = after.trim_start_matches(' ').strip_prefix("}}").filter(|_| !key.is_empty())?;
        Some((&text[..start], key, after))
    })
}

impl Options<'static> {
    /// Options as a case file would give them, for testing how your own check reads them.
    ///
    /// ```
    /// let options = groundcheck::Options::from_yaml("{max_exclamations: 1}")?;
    /// assert_eq!(options.count("max_exclamations")?, Some(1));
    /// # Ok::<(), groundcheck::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `yaml` is not one mapping.
    pub fn from_yaml(yaml: &str) -> Result<Self> {
        let node = read_yaml(yaml)?;
        node.map("options")?;
        Ok(Self::owning(node))
    }
}
