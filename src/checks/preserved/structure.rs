//! The changes of a rewrite that are in no word: the signs of its code, and the order of its steps.

use rustc_hash::FxHashSet;

use crate::{
    checks::{Excerpt, Finding, FindingKind, verifier::Verdict},
    metrics::support::Evidence,
    text::{Document, Form},
    types::Span,
};

/// From this likeness on, a line of code is an edit of another and not a new one.
const SAME_LINE: f64 = 0.6;
/// Lines are compared in pairs, so their number and length are bounded.
const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 300;

/// The kind of quote, a final semicolon and most spacing change no code. A space beside a slash parts two paths.
fn plain(code: &str) -> String {
    let code = code.trim().trim_end_matches(';').replace('`', "").replace('\'', "\"").replace("/ ", "/_");
    code.chars().filter(|c| !c.is_whitespace()).collect()
}

/// Comments are prose.
fn lines(document: &Document) -> impl Iterator<Item = &str> {
    let is_code = |line: &&str| !["```", "~~~", "# ", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
    document.code.iter().flat_map(|&span| document.quote(span).lines()).filter(is_code)
}

/// The lines of code in `ours` that are no line of code in `theirs`.
fn own_code(ours: &Document, theirs: &Document) -> Vec<(Span, String)> {
    let other: FxHashSet<String> = lines(theirs).map(plain).collect();
    let short = lines(ours).filter(|line| line.len() <= LONGEST_LINE);
    let placed = short.filter_map(|line| Some((Span::locate(line.trim().trim_matches('`'), &ours.text)?, plain(line))));
    placed.filter(|(_, line)| !other.contains(line)).take(MOST_LINES).collect()
}

pub(super) fn changed_code(original: &Document, answer: &Document) -> Vec<Finding> {
    if original.code.is_empty() {
        return Vec::new();
    }
    let lost = own_code(original, answer);
    let changes = own_code(answer, original).into_iter().filter_map(|(span, line)| {
        let likenesses = lost.iter().map(|(before, other)| (strsim::normalized_levenshtein(&line, other), *before));
        let (_, before) =
            likenesses.filter(|&(likeness, _)| likeness >= SAME_LINE).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let finding = Finding::at(
            FindingKind::Changed,
            &answer.text,
            span,
            format!("changed: the original says {}", original.quote(before)),
        );
        Some(finding.quoting(Some(Excerpt::new("original", &original.text, before, Some(before)))))
    });
    changes.collect()
}

fn is_numbered(document: &Document, item: Span) -> bool {
    let marker = document.text[..item.start].trim_end_matches([' ', '*', '`']);
    marker.strip_suffix(['.', ')']).is_some_and(|number| number.ends_with(|c: char| c.is_ascii_digit()))
}

/// Numbered steps of the answer that come before a step that they followed in the original.
pub(super) fn reordered_steps(written: &[Verdict], original: &Evidence) -> Vec<Finding> {
    let steps = written
        .iter()
        .filter(|verdict| verdict.claim.form == Form::Item && is_numbered(verdict.claim.document, verdict.claim.span));
    let steps: Vec<_> = steps
        .filter_map(|verdict| Some((&verdict.claim, original.units[verdict.nearest?])))
        .filter(|(_, unit)| unit.sentence.form == Form::Item && is_numbered(unit.document, unit.sentence.span))
        .collect();
    let swapped = steps.array_windows().filter(|[(_, first), (_, second)]| {
        first.group() == second.group() && second.sentence.span < first.sentence.span
    });
    swapped
        .map(|[(claim, _), (_, earlier)]| {
            let excerpt = Excerpt::new("original", &earlier.document.text, earlier.sentence.span, None);
            Finding::at(
                FindingKind::Changed,
                &claim.document.text,
                claim.span,
                "changed: the original has this after the next step",
            )
            .quoting(Some(excerpt))
        })
        .collect()
}
