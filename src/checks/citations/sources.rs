//! Finds the passage that a citation names, including those that are only labelled inside one text.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    text::{Class, Word, is_file},
    types::Passage,
};

/// `[1] …`, `<doc id="a">`, `Document 2:`, `Source: a.txt` and `a.pdf#page=3:`, each at the start of a line.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"\[(?<bracketed>[^\]\n]{1,80})\]:?[ \n]",
        r#"<[a-z_]+ [^>\n]*?(?:id|index|name|source)=["']?(?<tagged>[^"'>\n]+)["']?[^>\n]*>"#,
        r"(?<pointer>[A-Za-z]+)(?: #?(?<number>[0-9]+) ?[:\n]|: (?<named>[^ \n]+)\n)",
        r"(?<file>[^ \n]+): ",
    ];
    Regex::new(&format!("(?m)^(?:{})", forms.join("|"))).expect("the pattern compiles")
});

/// Where each label starts and ends, and the id that it gives.
fn labels(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    LABEL.captures_iter(text).filter_map(|found| {
        let group = |name| found.name(name).map(|group| group.as_str());
        let is_pointer = group("pointer").is_some_and(|word| {
            Word::listed(&word.to_lowercase(), Class::Pointer) && !word.eq_ignore_ascii_case("step")
        });
        let id = group("bracketed")
            .or(group("tagged"))
            .or(group("number").or(group("named")).filter(|_| is_pointer))
            .or(group("file").filter(|name| is_file(name)))?;
        let whole = found.get(0)?;
        Some((whole.start(), whole.end(), numbered(id).unwrap_or(id)))
    })
}

/// The context as its citations see it. One text that starts with a label is divided at each, and a passage that
/// starts with one takes it as its id.
pub(super) fn labelled(context: &[Passage]) -> Vec<Passage> {
    let divided = |passage: &Passage| {
        let text = passage.text();
        let mut labels: Vec<_> = labels(text).collect();
        let is_first = |&(start, ..): &(usize, usize, &str)| {
            text[..start].trim().lines().count() <= 1
                && !text[..start].contains(". ")
                && !text[..start].trim_end().ends_with('.')
        };
        if passage.id().is_some() || !labels.first().is_some_and(is_first) {
            return vec![passage.clone()];
        }
        labels.truncate(if context.len() == 1 { labels.len() } else { 1 });
        let ends = labels.iter().skip(1).map(|&(start, ..)| start).chain([text.len()]);
        labels.iter().zip(ends).map(|(&(_, start, id), end)| passage.with_text(&text[start..end]).with_id(id)).collect()
    };
    context.iter().flat_map(divided).collect()
}

/// "2" for "doc2", "doc_2" and "Source 2".
fn numbered(target: &str) -> Option<&str> {
    let word = target.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_pointer = Word::listed(&word.trim_end_matches(['_', '-', ' ', '#']).to_lowercase(), Class::Pointer);
    (is_pointer && word.len() < target.len()).then(|| &target[word.len()..])
}

/// The positions of the passages that `target` names. A file may have several.
pub(super) fn resolve(context: &[Passage], target: &str) -> Vec<usize> {
    // Where the ids are "doc1" and "doc3", "doc2" is not the second.
    let by_number =
        || numbered(target).filter(|_| context.iter().all(|passage| passage.id().and_then(numbered).is_none()));
    let exact = Passage::resolve(context, target).or_else(|| Passage::resolve(context, by_number()?));
    let is_address = is_file(target) || target.contains("://");
    let is_named = |passage: &Passage| match passage.id() {
        Some(id) if is_file(id) => {
            id.split('#').next().and_then(|file| file.rsplit('/').next()) == Some(target)
                || target.split('#').next() == Some(id)
        }
        _ => is_address && passage.text().contains(target),
    };
    let has_one_id = exact.and_then(|at| context[at].id()).is_none_or(|id| id != target);
    match exact {
        Some(position) if has_one_id => vec![position],
        _ => (0..context.len())
            .filter(|&at| context[at].id() == Some(target) || (exact.is_none() && is_named(&context[at])))
            .collect(),
    }
}
