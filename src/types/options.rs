use std::{borrow::Cow, cell::RefCell};

use super::{Entry, Node, Result};

/// The options that a case file gives a check, as in `brand_voice: {max_exclamations: 1}`.
///
/// Each getter returns `None` for an option that is not given, and an error with file and line for a value of the
/// wrong type. An option that no getter asked for is reported as unknown.
#[derive(Debug)]
pub struct Options<'a> {
    node: Cow<'a, Node>,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Options<'a> {
    pub(crate) fn new(node: &'a Node) -> Self {
        Self { node: Cow::Borrowed(node), asked: RefCell::default() }
    }

    pub(crate) fn owning(node: Node) -> Self {
        Self { node: Cow::Owned(node), asked: RefCell::default() }
    }

    /// `true` or `false`.
    pub fn flag(&self, key: &'static str) -> Result<Option<bool>> {
        self.read(key, Node::flag)
    }

    /// Any finite number.
    pub fn number(&self, key: &'static str) -> Result<Option<f64>> {
        self.read(key, Node::number)
    }

    /// A number from 0 to 1.
    pub fn fraction(&self, key: &'static str) -> Result<Option<f64>> {
        self.read(key, Node::fraction)
    }

    /// A whole number, 0 or more.
    pub fn count(&self, key: &'static str) -> Result<Option<usize>> {
        self.read(key, Node::count)
    }

    /// Text, as it was spelt.
    pub fn text(&self, key: &'static str) -> Result<Option<String>> {
        self.read(key, |node, key| Ok(node.text(key)?.to_string()))
    }

    /// One text or a list of them.
    pub fn texts(&self, key: &'static str) -> Result<Option<Vec<String>>> {
        self.read(key, Node::texts)
    }

    pub(crate) fn read<'s, T>(
        &'s self,
        key: &'static str,
        convert: impl FnOnce(&'s Node, &str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.asked.borrow_mut().push(key);
        // A blank value reaches `convert` and fails there, so a forgotten threshold is never a silent default.
        let entry = self.entries().iter().find(|entry| &*entry.key == key);
        entry.map(|entry| convert(&entry.value, key).map_err(|error| error.at(entry.value.at))).transpose()
    }

    pub(crate) fn reject_unasked(&self, check: &str) -> Result<()> {
        Entry::all_known(self.entries(), &format!("`{check}` option"), &self.asked.borrow())
    }

    fn entries(&self) -> &[Entry] {
        self.node.as_map().unwrap_or_default()
    }
}
