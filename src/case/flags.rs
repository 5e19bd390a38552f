//! Yes and no, as people and their spreadsheets write them.

use crate::text::lists;

fn section(text: &str) -> Option<&'static str> {
    let word = text.trim().to_lowercase();
    let mut entries = lists::entries(include_str!("flags.txt"));
    entries.find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(section, _)| section)
}

pub(super) fn read(text: &str) -> Option<bool> {
    section(text).filter(|&section| section != "blank").map(|section| section == "yes")
}

/// Whether a cell only stands in for an empty one.
pub(super) fn is_blank(cell: &str) -> bool {
    section(cell) == Some("blank")
}
