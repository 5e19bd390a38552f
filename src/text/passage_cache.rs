//! Passages recur from check to check and from case to case, and each thread analyses them as seldom as it can.
//!
//! An analysis is some twenty times the size of its text. So a passage is kept briefly, for the other checks of its
//! case, and for long only if it comes back after that.

use std::{cell::RefCell, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Document, Key};

const RECENT_BYTES: usize = 8 << 10;
const RECURRING_BYTES: usize = 1 << 20;
/// Long passages are few and the dearest to analyse, so they have room of their own.
const LONG: usize = 64 << 10;
const LONG_RECURRING_BYTES: usize = 8 << 20;
const REMEMBERED: usize = 4096;

#[derive(Default)]
struct Documents {
    documents: FxHashMap<Rc<str>, Rc<Document>>,
    bytes: usize,
}

#[derive(Default)]
struct Cache {
    recent: Documents,
    recurring: Documents,
    long_recurring: Documents,
    seen: FxHashSet<Key>,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

pub(super) fn analysed(text: &str, analyse: impl FnOnce() -> Document) -> Rc<Document> {
    CACHE.with_borrow_mut(|Cache { recent, recurring, long_recurring, seen }| {
        let (recurring, recurring_bytes) =
            if text.len() < LONG { (recurring, RECURRING_BYTES) } else { (long_recurring, LONG_RECURRING_BYTES) };
        if let Some(known) = recurring.documents.get(text).or_else(|| recent.documents.get(text)) {
            return Rc::clone(known);
        }
        if seen.len() == REMEMBERED {
            seen.clear();
        }
        let (kept, room) =
            if seen.insert(Key::of(text)) { (recent, RECENT_BYTES) } else { (recurring, recurring_bytes) };
        if kept.bytes > room {
            *kept = Documents::default();
        }
        let document = Rc::new(analyse());
        kept.bytes += text.len();
        kept.documents.insert(Rc::clone(&document.text), Rc::clone(&document));
        document
    })
}
