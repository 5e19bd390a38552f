//! A sorted set of the evidence's sentences.

use std::{borrow::Cow, ops::Deref};

#[derive(Default)]
pub(super) struct UnitSet<'a> {
    /// Most sets are one list of the index. Copying it for every claim would take quadratic time on a long text.
    ids: Cow<'a, [u32]>,
    /// A bit for each of the first ids. Most contexts have no others, and asking for one is the commonest step of a check.
    first: u128,
}

impl<'a> UnitSet<'a> {
    pub fn has(&self, unit: usize) -> bool {
        if unit < u128::BITS as usize {
            self.first >> unit & 1 == 1
        } else {
            self.ids.binary_search(&(unit as u32)).is_ok()
        }
    }

    /// `more` is sorted.
    pub fn add(&mut self, more: impl Into<Cow<'a, [u32]>>) {
        let more = more.into();
        self.first |= more.iter().map_while(|&id| 1_u128.checked_shl(id)).sum::<u128>();
        if self.ids.is_empty() {
            self.ids = more;
        } else if !more.is_empty() {
            let ids = self.ids.to_mut();
            ids.extend(&*more);
            ids.sort();
            ids.dedup();
        }
    }

    pub fn retain(&mut self, keep: impl FnMut(&u32) -> bool) {
        let mut ids = std::mem::take(self).ids.into_owned();
        ids.retain(keep);
        self.add(ids);
    }
}

impl Deref for UnitSet<'_> {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.ids
    }
}

impl<'a> IntoIterator for &'a UnitSet<'_> {
    type Item = &'a u32;
    type IntoIter = std::slice::Iter<'a, u32>;

    fn into_iter(self) -> Self::IntoIter {
        self.ids.iter()
    }
}
