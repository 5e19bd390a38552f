//! Word diffs that read without colour: `[-removed-]{+inserted+}`.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, DiffTag};
use unicode_segmentation::UnicodeSegmentation;

use super::page::{Rich, Role};

/// How many words stay on each side where a run is shortened.
const UNCHANGED_WORDS: usize = 8;
const CHANGED_WORDS: usize = 30;
const MOST_CHANGES: usize = 24;
/// Past this the diff is coarser. It is only ever shown, so no verdict depends on it.
const DEADLINE: Duration = Duration::from_millis(250);

/// Each word or mark, with the space before it.
fn words(text: &str) -> Vec<&str> {
    let starts =
        text.split_word_bound_indices().filter(|(_, word)| !word.trim().is_empty()).map(|(at, word)| at + word.len());
    starts.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end])).collect()
}

pub(super) struct Diff {
    pub text: Rich,
    /// The share of words that the texts have in common.
    pub likeness: f32,
}

fn changes(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let [old, new] = [old, new].map(|words| words.iter().map(|word| word.trim()).collect::<Vec<_>>());
    similar::capture_diff_slices_deadline(Algorithm::Patience, &old, &new, Some(Instant::now() + DEADLINE))
}

/// Each text whole, in pieces that take turns: what the other has too, and then what it has not.
pub(super) fn pieces(before: &str, after: &str) -> [Vec<String>; 2] {
    let texts = [words(before), words(after)];
    let mut pieces = [vec![String::new()], vec![String::new()]];
    for change in changes(&texts[0], &texts[1]) {
        for ((words, own), range) in texts.iter().zip(&mut pieces).zip([change.old_range(), change.new_range()]) {
            let is_at_shared = own.len() % 2 == 1;
            match own.last_mut().filter(|_| is_at_shared == (change.tag() == DiffTag::Equal)) {
                Some(last) => *last += &words[range].concat(),
                None => own.push(words[range].concat()),
            }
        }
    }
    pieces
}

pub(super) fn diff(before: &str, after: &str) -> Diff {
    let (old, new) = (words(before), words(after));
    let changes = changes(&old, &new);
    let shared: usize =
        changes.iter().filter(|change| change.tag() == DiffTag::Equal).map(|change| change.old_range().len()).sum();
    let mut text = Rich::new();
    for (index, change) in changes.iter().enumerate().take(2 * MOST_CHANGES) {
        let (removed, inserted) = (&old[change.old_range()], &new[change.new_range()]);
        if change.tag() == DiffTag::Equal {
            let keep = |is_edge: bool| if is_edge { 0 } else { UNCHANGED_WORDS };
            text.push((Role::Plain, shortened(inserted, keep(index == 0), keep(index + 1 == changes.len()))));
            continue;
        }
        if removed.iter().chain(inserted).next().is_some_and(|word| word.starts_with(char::is_whitespace)) {
            text.push((Role::Plain, " ".to_owned()));
        }
        text.extend((!removed.is_empty()).then(|| marked(Role::Removed, removed)));
        text.extend((!inserted.is_empty()).then(|| marked(Role::Inserted, inserted)));
    }
    if changes.len() > 2 * MOST_CHANGES {
        text.push((Role::Plain, " … and more changes".to_owned()));
    }
    Diff { text, likeness: 2.0 * shared as f32 / (old.len() + new.len()).max(1) as f32 }
}

/// A diff of two phrases. Where they have little in common, one simply replaces the other.
pub(super) fn replaced(before: &str, after: &str) -> Rich {
    match diff(before, after) {
        diff if diff.likeness >= 0.5 || after.is_empty() => diff.text,
        _ => outright(before, after),
    }
}

pub(super) fn outright(before: &str, after: &str) -> Rich {
    vec![marked(Role::Removed, &words(before)), marked(Role::Inserted, &words(after))]
}

fn marked(role: Role, words: &[&str]) -> (Role, String) {
    let (open, close) = if role == Role::Removed { ("[-", "-]") } else { ("{+", "+}") };
    (role, format!("{open}{}{close}", shortened(words, CHANGED_WORDS, CHANGED_WORDS).trim()))
}

/// `text` with the middle left out if it is long, keeping `head` words at the start and `tail` at the end.
pub(super) fn elided(text: &str, head: usize, tail: usize) -> String {
    shortened(&words(text), head, tail) + &text[text.trim_end().len()..]
}

fn shortened(words: &[&str], head: usize, tail: usize) -> String {
    const LONGEST_WORD: usize = 200;
    let joined = |words: &[&str]| -> String {
        let cut = |word: &&str| {
            if word.len() > LONGEST_WORD {
                format!("{}…", &word[..word.floor_char_boundary(LONGEST_WORD)])
            } else {
                (*word).to_owned()
            }
        };
        words.iter().map(cut).collect()
    };
    if words.len() <= head + tail + UNCHANGED_WORDS {
        return joined(words);
    }
    format!("{}{}…{}", joined(&words[..head]), if head == 0 { "" } else { " " }, joined(&words[words.len() - tail..]))
}
