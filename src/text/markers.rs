//! Citation markers: `[1]`, `[id]`, `[a, b]`, `[1-2]`, `[^1]`, `(Source 2)` and a link in parentheses.

use super::{Class, Word, has_any};
use crate::types::Span;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marker {
    pub span: Span,
    /// The ids or positions that it names. A link names none.
    pub targets: Vec<String>,
}

const LONGEST: usize = 400;
const WIDEST_RANGE: usize = 50;

/// The markers in `text` that start outside `code`, which is sorted. `ids` may hold spaces or commas.
pub(super) fn find(text: &str, code: &[Span], ids: &[&str]) -> Vec<Marker> {
    let mut markers: Vec<Marker> = Vec::new();
    if !has_any(text, &['[', '(', '【']) {
        return markers;
    }
    for (start, opener) in text.match_indices(['[', '(', '【']) {
        let in_code = code.get(code.partition_point(|span| span.end <= start)).is_some_and(|span| span.start <= start);
        if in_code || markers.last().is_some_and(|last| last.span.end > start) {
            continue;
        }
        let rest = &text[start + opener.len()..];
        let rest = &rest[..rest.floor_char_boundary(LONGEST)];
        let read = match opener {
            "(" => links(rest).or_else(|| in_words(rest, ids)),
            "[" => bracketed(rest, ']', ids),
            _ => bracketed(rest, '】', ids),
        };
        if let Some((targets, length)) = read {
            markers.push(Marker { span: Span::new(start, start + opener.len() + length), targets });
        }
    }
    markers
}

/// The length of `(https://…)` at the start of `text`.
fn destination_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let closes = |&(_, c): &(usize, char)| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    text.starts_with('(').then(|| text.char_indices().find(closes))?.map(|(end, _)| end + 1)
}

fn links(text: &str) -> Option<(Vec<String>, usize)> {
    let mut rest = text;
    loop {
        let (_, after) = rest.strip_prefix('[')?.split_once(']')?;
        rest = after[destination_length(after)?..].trim_start_matches([',', ';', ' ']);
        if rest.starts_with(')') {
            return Some((Vec::new(), text.len() - rest.len() + 1));
        }
    }
}

fn in_words(text: &str, ids: &[&str]) -> Option<(Vec<String>, usize)> {
    let (inside, _) = text.split_once(')')?;
    let named = without_pointer(inside.trim_start_matches("see ").trim_start_matches("from "))?;
    let targets = targets(named, ids)?;
    // "(source code)" is prose, and so is "(Step 2)" as far as citing goes.
    let resolves = |target: &String| target.contains(|c: char| c.is_ascii_digit()) || ids.contains(&target.as_str());
    targets.iter().all(resolves).then_some((targets, inside.len() + 1))
}

fn bracketed(text: &str, closer: char, ids: &[&str]) -> Option<(Vec<String>, usize)> {
    let (inside, after) = text.split_once(closer)?;
    let targets = targets(inside.trim_start_matches('^'), ids)?;
    let length = inside.len() + closer.len_utf8();
    match destination_length(after)
        .filter(|&length| after[..length].contains(['/', '#', '.']) && !after[..length].contains(' '))
    {
        // `[1](url)` cites, while `[docs](url)` is a link in the prose.
        Some(link) => targets.iter().all(|target| target.parse::<usize>().is_ok()).then_some((targets, length + link)),
        None => Some((targets, length)),
    }
}

/// "2" for "Source 2".
fn without_pointer(text: &str) -> Option<&str> {
    let (word, rest) = text.split_once([' ', ':'])?;
    Word::listed(&word.to_lowercase(), Class::Pointer).then(|| rest.trim_start_matches([' ', '#', ':']))
}

fn targets(list: &str, ids: &[&str]) -> Option<Vec<String>> {
    if ids.contains(&list.trim()) {
        return Some(vec![list.trim().to_owned()]);
    }
    let mut targets = Vec::new();
    let items = list.split([',', ';', '&', '，']).flat_map(|item| item.split(" and ")).map(str::trim);
    for item in items.filter(|item| !item.is_empty()) {
        let item = if ids.contains(&item) { item } else { without_pointer(item).unwrap_or(item) };
        let ends = item
            .split_once(['-', '–'])
            .and_then(|(a, b)| a.trim().parse::<usize>().ok().zip(b.trim().parse::<usize>().ok()));
        match ends.filter(|&(first, last)| first < last && last - first <= WIDEST_RANGE) {
            _ if ids.contains(&item) => targets.push(item.to_owned()),
            Some((first, last)) => targets.extend((first..=last).map(|position| position.to_string())),
            None if item.contains([' ', '\n', '"', '[']) || !item.contains(char::is_alphanumeric) => return None,
            None => targets.push(item.to_owned()),
        }
    }
    (!targets.is_empty()).then_some(targets)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets_in(text: &str) -> Vec<String> {
        find(text, &[], &["user guide"]).into_iter().flat_map(|marker| marker.targets).collect()
    }

    #[test]
    fn lists_ranges_footnotes_and_ids_are_read() {
        assert_eq!(
            targets_in("a [1, 2] b [3-5] c [^6] (Source 7) [user guide]"),
            ["1", "2", "3", "4", "5", "6", "7", "user guide"]
        );
    }

    #[test]
    fn prose_and_links_are_no_markers() {
        assert_eq!(targets_in("(source code) [the minister] [docs](https://a.example/b)"), [""; 0]);
    }
}
