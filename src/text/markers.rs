//! Citation markers: `[1]`, `[a, b]`, `[1-2]`, `[^1]`, `[#1]`, `[doc2]`, `[Source: a.pdf, p. 3]`, `(Source 2)`, `【4:1†source】`,
//! superscripts, and a link in parentheses.

use super::{Class, Word, has_any};
use crate::types::Span;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marker {
    pub span: Span,
    /// The ids, positions or addresses that it names.
    pub targets: Vec<String>,
}

impl Marker {
    /// Whether the brackets hold words of the sentence, as in "it costs [$49]" or "it is based in [Berlin]".
    pub(super) fn is_content(&self, text: &str, ids: &[&str]) -> bool {
        let written = self.span.of(text);
        let Some(target) =
            self.targets.first().filter(|target| written.starts_with('[') && !ids.contains(&target.as_str()))
        else {
            return false;
        };
        let before = text[..self.span.start].trim_end_matches(' ');
        let word = Word::of(
            &before
                [before.rfind(|c: char| !c.is_ascii_alphabetic()).map_or(0, |at| before.ceil_char_boundary(at + 1))..]
                .to_lowercase(),
        );
        let needs_more = word.is(Class::Preposition) || word.is(Class::Article);
        let goes_on = text[self.span.end..].strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_lowercase));
        let is_plain = written[1..].starts_with(target.as_str());
        is_plain
            && match target.parse::<usize>() {
                _ if word.is(Class::Copula) || before.ends_with('=') || !target.starts_with(char::is_alphanumeric) => {
                    true
                }
                Ok(number) => number > HIGHEST_CITATION && (needs_more || goes_on),
                Err(_) => {
                    needs_more && !target.contains(['.', '_', '-']) && !target.contains(|c: char| c.is_ascii_digit())
                }
            }
    }
}

/// In the middle of a clause, a higher number in brackets is a figure.
const HIGHEST_CITATION: usize = 20;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LONGEST: usize = 400;
/// In words.
const LONGEST_TITLE: usize = 8;
const WIDEST_RANGE: usize = 50;

/// The markers in `text` that start outside `code`, which is sorted. `ids` may hold spaces or commas.
pub(super) fn find(text: &str, code: &[Span], ids: &[&str]) -> Vec<Marker> {
    let mut markers: Vec<Marker> = Vec::new();
    let openers = [['[', '(', '【', '<'].as_slice(), &SUPERSCRIPTS].concat();
    if text.is_ascii() && !has_any(text, &openers[..4]) {
        return markers;
    }
    for (start, opener) in text.match_indices(&openers[..]) {
        let in_code = code.get(code.partition_point(|span| span.end <= start)).is_some_and(|span| span.start <= start);
        if in_code || markers.last().is_some_and(|last| last.span.end > start) {
            continue;
        }
        let rest = &text[start + opener.len()..];
        let rest = &rest[..rest.floor_char_boundary(LONGEST)];
        let read = match opener {
            "(" => links(rest).or_else(|| in_words(rest, ids)),
            "[" => bracketed(rest, ']', ids),
            "【" => daggered(rest).or_else(|| bracketed(rest, '】', ids)),
            "<" => tagged(rest, ids),
            _ => superscript(&text[..start], &text[start..]).map(|(targets, length)| (targets, length - opener.len())),
        };
        if let Some((targets, length)) = read {
            let escape = usize::from(text[..start].ends_with('\\'));
            markers.push(Marker { span: Span::new(start - escape, start + opener.len() + length), targets });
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
    let (mut rest, mut addresses) = (text, Vec::new());
    loop {
        let (_, after) = rest.strip_prefix('[')?.split_once(']')?;
        let length = destination_length(after)?;
        addresses.push(after[1..length - 1].to_owned());
        rest = after[length..].trim_start_matches([',', ';', ' ']);
        if rest.starts_with(')') {
            return Some((addresses, text.len() - rest.len() + 1));
        }
    }
}

/// `4:1†source】` names the second result of a search, `2†source】` the second source, and `4:1†a.pdf】` a file.
fn daggered(text: &str) -> Option<(Vec<String>, usize)> {
    let (inside, _) = text.split_once('】')?;
    let (place, name) = inside.split_once('†')?;
    let target = match place.split_once(':') {
        _ if is_file(name) => name.to_owned(),
        _ if !is_title(name) => return None,
        Some((_, index)) => (index.parse::<u16>().ok()? as usize + 1).to_string(),
        None => place.to_owned(),
    };
    Some((vec![target], inside.len() + '】'.len_utf8()))
}

/// `<sup>1</sup>` and `<cite>1</cite>`.
fn tagged(text: &str, ids: &[&str]) -> Option<(Vec<String>, usize)> {
    let (tag, rest) = text.split_once('>').filter(|(tag, _)| ["sup", "cite"].contains(tag))?;
    let (inside, after) = rest.split_once(&format!("</{tag}>"))?;
    let is_ending = inside.len() == 2 && inside.chars().all(char::is_alphabetic);
    Some((targets(inside.trim_matches(['[', ']']), ids).filter(|_| !is_ending)?, text.len() - after.len()))
}

/// After a number or a unit, as in "m²", it is a power.
fn superscript(before: &str, text: &str) -> Option<(Vec<String>, usize)> {
    let letters = before.chars().rev().take(3).take_while(|c| c.is_alphabetic()).count();
    let digits: Vec<usize> =
        text.chars().map_while(|c| SUPERSCRIPTS.iter().position(|&known| known == c)).take(3).collect();
    let length = digits.iter().map(|&digit| SUPERSCRIPTS[digit].len_utf8()).sum();
    (letters == 3 || before.ends_with(['.', ',', ';', '!', '?']))
        .then(|| (vec![digits.iter().map(ToString::to_string).collect()], length))
}

/// "a.pdf" and "a.pdf#page=3".
pub(crate) fn is_file(name: &str) -> bool {
    let extension = name.split('#').next().and_then(|name| name.rsplit_once('.')).map(|(_, extension)| extension);
    extension.is_some_and(|extension| Word::listed(&extension.to_lowercase(), Class::Extension))
}

/// "p. 3", "pages 2-4" and "section 5" say where in a source, and name none.
fn is_locator(item: &str) -> bool {
    let word = &item[..item.find(|c: char| !c.is_alphabetic()).unwrap_or(item.len())];
    (item.contains(|c: char| c.is_ascii_digit()) || (1..5).contains(&(item.len() - word.len())))
        && Word::listed(&word.to_lowercase(), Class::Locator)
}

fn in_words(text: &str, ids: &[&str]) -> Option<(Vec<String>, usize)> {
    let (inside, _) = text.split_once(')')?;
    let note = inside.trim_start_matches("see ").trim_start_matches("from ");
    let named = without_pointer(note);
    let is_labelled = named.is_some_and(|named| note[..note.len() - named.len()].contains(':'));
    let targets = targets(
        if named.is_some() {
            note
        } else {
            note.split_once(", ").filter(|(first, rest)| is_file(first) && rest.split(", ").all(is_locator))?.0
        },
        ids,
    )?;
    // "(source code)" is prose, and so is "(Step 2)" as far as citing goes.
    let resolves = |target: &String| {
        is_labelled
            || is_file(target)
            || target.contains(|c: char| c.is_ascii_digit())
            || ids.contains(&target.as_str())
    };
    targets.iter().all(resolves).then_some((targets, inside.len() + 1))
}

fn bracketed(text: &str, closer: char, ids: &[&str]) -> Option<(Vec<String>, usize)> {
    let (inside, after) = text.split_once(closer)?;
    let listed = targets(inside.trim_start_matches(['^', '#']).trim_end_matches('\\'), ids)
        .filter(|_| !inside.eq_ignore_ascii_case("x") || ids.contains(&inside));
    let is_capitalised = !ids.is_empty()
        && inside.split(' ').all(|word| word.starts_with(char::is_uppercase))
        && inside.len() > 1
        && inside.split(' ').count() <= LONGEST_TITLE;
    let ends_sentence = after.is_empty() || after.starts_with(['.', '\n']);
    let targets = listed.or_else(|| (is_capitalised && ends_sentence).then(|| vec![inside.to_owned()]))?;
    let length = inside.len() + closer.len_utf8();
    match destination_length(after)
        .filter(|&length| after[..length].contains(['/', '#', '.']) && !after[..length].contains(' '))
    {
        // `[1](url)` cites, while `[docs](url)` is a link in the prose.
        Some(link) => targets.iter().all(|target| target.parse::<usize>().is_ok()).then_some((targets, length + link)),
        None => Some((targets, length)),
    }
}

/// Whether the words could name a source, and are no statement with a figure.
fn is_title(words: &str) -> bool {
    let states_figure =
        words.contains(' ') && words.starts_with(char::is_lowercase) && words.contains(|c: char| c.is_ascii_digit());
    !words.is_empty()
        && !words.contains(['\n', '[', '$', '€', '£', '%'])
        && !states_figure
        && words.split(' ').count() <= LONGEST_TITLE
}

/// "2" for "Source 2".
fn without_pointer(text: &str) -> Option<&str> {
    let (word, rest) = text.split_once([' ', ':'])?;
    (Word::listed(&word.to_lowercase(), Class::Pointer) || word.eq_ignore_ascii_case("id"))
        .then(|| rest.trim_start_matches([' ', '#', ':']))
}

fn targets(list: &str, ids: &[&str]) -> Option<Vec<String>> {
    if ids.contains(&list.trim()) {
        return Some(vec![list.trim().to_owned()]);
    }
    let mut targets = Vec::new();
    let items = list.split([',', ';', '&', '，']).flat_map(|item| item.split(" and ")).map(str::trim);
    for item in items.filter(|item| !item.is_empty() && (ids.contains(item) || !is_locator(item))) {
        let is_named = without_pointer(item).is_some() && item.contains(':');
        let item = if ids.contains(&item) { item } else { without_pointer(item).unwrap_or(item) };
        let ends = item
            .split_once(['-', '–'])
            .and_then(|(a, b)| a.trim().parse::<usize>().ok().zip(b.trim().parse::<usize>().ok()));
        match ends.filter(|&(first, last)| first < last && last - first <= WIDEST_RANGE) {
            _ if ids.contains(&item) => targets.push(item.to_owned()),
            Some((first, last)) => targets.extend((first..=last).map(|position| position.to_string())),
            None if is_named && is_title(item) => targets.push(item.trim_matches('"').to_owned()),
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
    fn the_markers_of_real_systems_are_read() {
        let text = "a [doc2] b [#3] c [Source: a.pdf, p. 3] d【4:1†source】 e (b.pdf, page 2) end.⁴ f<sup>5</sup> \\[6\\] g (source: Price List)";
        assert_eq!(targets_in(text), ["doc2", "3", "a.pdf", "2", "b.pdf", "4", "5", "6", "Price List"]);
    }

    #[test]
    fn prose_and_links_are_no_markers() {
        assert_eq!(targets_in("5 m² [x] (source code) [the minister] [docs](https://a.example/b)"), [""; 0]);
    }
}
