//! The tree that every file format is read into. It keeps positions and the spelling of scalars.

use std::sync::Arc;

use super::{Error, Position, Result, limits};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub shape: Shape,
    pub at: Position,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// `blank` tells `key:` with nothing after it, which may be a slip, from a written `null`.
    Null {
        blank: bool,
    },
    /// `typed` marks what the format itself reads as a number or a boolean.
    Scalar {
        text: Arc<str>,
        typed: bool,
    },
    List(Vec<Node>),
    Map(Vec<Entry>),
    /// A value that was not read as written. It fails the case that holds it, and no other.
    Damaged(Error),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: Arc<str>,
    pub at: Position,
    pub value: Node,
}

impl Node {
    pub fn new(shape: Shape, at: Position) -> Self {
        Self { shape, at }
    }

    pub fn of_text(text: &str, at: Position) -> Self {
        Self::new(Shape::Scalar { text: text.into(), typed: false }, at)
    }

    pub fn of_list(items: Vec<Self>, at: Position) -> Self {
        Self::new(Shape::List(items), at)
    }

    pub fn of_fields<'k>(fields: impl IntoIterator<Item = (&'k str, Self)>, at: Position) -> Self {
        Self::new(Shape::Map(fields.into_iter().map(|(key, value)| Entry::new(key, value)).collect()), at)
    }

    pub fn damaged(error: Error, at: Position) -> Self {
        Self::new(Shape::Damaged(error.at(at)), at)
    }

    pub fn is_null(&self) -> bool {
        matches!(self.shape, Shape::Null { .. })
    }

    pub fn as_text(&self) -> Option<&Arc<str>> {
        match &self.shape {
            Shape::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    /// An unquoted `true` or `false`.
    pub fn as_bool(&self) -> Option<bool> {
        match &self.shape {
            Shape::Scalar { text, typed: true } => text.to_ascii_lowercase().parse().ok(),
            _ => None,
        }
    }

    pub fn as_map(&self) -> Option<&[Entry]> {
        match &self.shape {
            Shape::Map(entries) => Some(entries),
            _ => None,
        }
    }

    /// The value of `key` in a mapping. A null counts as absent.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let entry = self.as_map()?.iter().find(|entry| &*entry.key == key)?;
        (!entry.value.is_null()).then_some(&entry.value)
    }

    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_text().map(|text| &**text)
    }

    /// The items of a list, or else this node alone.
    pub fn one_or_many(&self) -> &[Node] {
        match &self.shape {
            Shape::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn text(&self, key: &str) -> Result<Arc<str>> {
        limits::text_fits(key, self.as_text().map_or(0, |text| text.len())).map_err(|error| error.at(self.at))?;
        self.as_text().cloned().ok_or_else(|| {
            let error = self.expected(key, "text");
            match self.shape {
                Shape::List(_) | Shape::Map(_) => error.with_help(
                    "if this is text that starts with a bracket or holds `: `, put it in quotes or under `|`",
                ),
                _ => error,
            }
        })
    }

    pub fn texts(&self, key: &str) -> Result<Vec<String>> {
        self.one_or_many().iter().map(|item| Ok(item.text(key)?.to_string())).collect()
    }

    pub fn flag(&self, key: &str) -> Result<bool> {
        let flag = self.as_text().and_then(|text| text.to_ascii_lowercase().parse().ok());
        flag.ok_or_else(|| self.expected(key, "`true` or `false`"))
    }

    pub fn number(&self, key: &str) -> Result<f64> {
        let number = self.as_text().and_then(|text| text.parse::<f64>().ok());
        number.filter(|number| number.is_finite()).ok_or_else(|| self.expected(key, "a number"))
    }

    pub fn amount(&self, key: &str) -> Result<f64> {
        self.number(key).ok().filter(|number| *number >= 0.0).ok_or_else(|| self.expected(key, "a number, 0 or more"))
    }

    pub fn fraction(&self, key: &str) -> Result<f64> {
        let number = self.number(key).ok().filter(|number| (0.0..=1.0).contains(number));
        number.ok_or_else(|| self.expected(key, "a number from 0 to 1").with_help("write a share, such as 0.8"))
    }

    pub fn count(&self, key: &str) -> Result<usize> {
        let count = self.as_text().and_then(|text| text.parse().ok());
        count.ok_or_else(|| self.expected(key, "a whole number, 0 or more"))
    }

    pub fn list(&self, key: &str) -> Result<&[Node]> {
        match &self.shape {
            Shape::List(items) => Ok(items),
            _ => Err(self.expected(key, "a list")),
        }
    }

    pub fn map(&self, key: &str) -> Result<&[Entry]> {
        self.as_map().ok_or_else(|| self.expected(key, "a mapping"))
    }

    pub fn expected(&self, key: &str, wanted: &str) -> Error {
        let found = match &self.shape {
            Shape::Damaged(error) => return error.clone(),
            Shape::Null { .. } => "has no value".to_owned(),
            Shape::Scalar { text, .. } if text.len() <= 40 => format!("is `{text}`"),
            Shape::Scalar { .. } => "is text".to_owned(),
            Shape::List(_) => "is a list".to_owned(),
            Shape::Map(_) => "is a mapping".to_owned(),
        };
        Error::new(format!("`{key}` must be {wanted}, but {found}")).at(self.at)
    }

    /// Text as it is, and anything else as JSON.
    pub fn text_or_json(&self) -> String {
        self.as_text().map_or_else(|| self.json(), ToString::to_string)
    }

    /// On one line, with keys in their order and numbers as they were spelt.
    pub fn json(&self) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        match &self.shape {
            Shape::Null { .. } | Shape::Damaged(_) => "null".to_owned(),
            _ if let Some(flag) = self.as_bool() => flag.to_string(),
            Shape::Scalar { text, typed: true } if text.parse::<serde_json::Number>().is_ok() => text.to_string(),
            Shape::Scalar { text, .. } => quoted(text),
            Shape::List(items) => format!("[{}]", items.iter().map(Self::json).collect::<Vec<_>>().join(", ")),
            Shape::Map(entries) => {
                let members = entries.iter().map(|entry| format!("{}: {}", quoted(&entry.key), entry.value.json()));
                format!("{{{}}}", members.collect::<Vec<_>>().join(", "))
            }
        }
    }

    /// The same tree with every position at `at`, for one that was read from inside a value.
    pub fn placed_at(self, at: Position) -> Self {
        let shape = match self.shape {
            Shape::List(items) => Shape::List(items.into_iter().map(|item| item.placed_at(at)).collect()),
            Shape::Map(entries) => Shape::Map(
                entries.into_iter().map(|entry| Entry { at, value: entry.value.placed_at(at), ..entry }).collect(),
            ),
            other => other,
        };
        Self::new(shape, at)
    }

    /// About how many bytes this takes as a case. Its passages are shared and not copied, so their text is free.
    pub fn weight(&self) -> usize {
        let field = |entry: &Entry| entry.value.size(&*entry.key != "context");
        self.as_map().map_or_else(|| self.size(true), |entries| entries.iter().map(field).sum())
    }

    pub fn size(&self, with_text: bool) -> usize {
        limits::NODE_BYTES
            + match &self.shape {
                Shape::Scalar { text, .. } if with_text => text.len(),
                Shape::List(items) => items.iter().map(|item| item.size(with_text)).sum(),
                Shape::Map(entries) => entries.iter().map(|entry| entry.key.len() + entry.value.size(with_text)).sum(),
                _ => 0,
            }
    }

    /// Fails on the first damaged value or repeated key anywhere in the tree.
    pub fn intact(&self) -> Result<()> {
        match &self.shape {
            Shape::Null { .. } | Shape::Scalar { .. } => Ok(()),
            Shape::Damaged(error) => Err(error.clone()),
            Shape::List(items) => items.iter().try_for_each(Node::intact),
            Shape::Map(entries) => {
                entries.iter().try_for_each(|entry| entry.value.intact())?;
                Entry::all_distinct(entries)
            }
        }
    }
}

impl Entry {
    pub fn new(key: &str, value: Node) -> Self {
        Self { key: key.into(), at: value.at, value }
    }

    /// For a mapping that may have further keys. Fails on one that is a slip away from a `known` key that it lacks.
    pub fn none_misspelt(entries: &[Entry], what: &str, known: &[&str]) -> Result<()> {
        let lacking = || known.iter().filter(|key| key.len() > 2 && !entries.iter().any(|entry| *entry.key == ***key));
        let is_slip = |entry: &&Entry| lacking().any(|key| strsim::osa_distance(&entry.key.to_lowercase(), key) <= 1);
        entries.iter().find(is_slip).map_or(Ok(()), |entry| Err(Error::unknown(what, &entry.key, known).at(entry.at)))
    }

    pub fn all_distinct(entries: &[Entry]) -> Result<()> {
        let mut sorted: Vec<&Entry> = entries.iter().collect();
        sorted.sort_by_key(|entry| (&entry.key, entry.at));
        match sorted.windows(2).find(|pair| pair[0].key == pair[1].key) {
            None => Ok(()),
            Some(pair) => Err(Error::new(format!("duplicate key `{}`", pair[1].key))
                .with_help(format!("it is already set on line {}; keep one of the two", pair[0].at.line))
                .at(pair[1].at)),
        }
    }

    /// Fails on the first key that is not in `known`.
    pub fn all_known(entries: &[Entry], what: &str, known: &[&str]) -> Result<()> {
        match entries.iter().find(|entry| !known.contains(&&*entry.key)) {
            Some(entry) => Err(Error::unknown(what, &entry.key, known).at(entry.at)),
            None => Ok(()),
        }
    }
}
