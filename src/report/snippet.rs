//! Shows the lines of a text that findings point at, underlined, with the evidence below.

use std::ops::Range;

use super::{
    diff::{elided, replaced},
    page::{Page, Rich, Role},
    wrap,
};
use crate::{
    checks::{Excerpt, Finding, FindingKind, counted},
    types::Span,
};

const GUTTER: &str = "   | ";
const MOST_FINDINGS: usize = 12;
/// A text of this many lines is shown whole.
const SHORT_TEXT: usize = 6;
/// A finding longer than this is shown by its first and last lines.
const LONG_FINDING: usize = 4;
const EVIDENCE_WORDS: usize = 25;

struct Mark<'a> {
    finding: &'a Finding,
    lines: Range<usize>,
}

pub(super) fn render(page: &mut Page, text: &str, findings: &[Finding]) {
    let (placed, unplaced): (Vec<&Finding>, Vec<&Finding>) = findings
        .iter()
        .take(MOST_FINDINGS)
        .partition(|finding| finding.start < finding.end && text.get(finding.start..finding.end).is_some());
    let lines = wrap::lines(text, page.style.columns - GUTTER.len());
    let mut marks: Vec<Mark> =
        placed.into_iter().map(|finding| Mark { finding, lines: lines_of(&lines, finding.span()) }).collect();
    marks.retain(|mark| !mark.lines.is_empty());
    marks.sort_by_key(|mark| mark.finding.span());
    let is_short = lines.len() <= SHORT_TEXT;
    for group in marks.chunk_by(|a, b| is_short || b.lines.start <= a.lines.end + 1) {
        let end = group.iter().map(|mark| mark.lines.end).max().unwrap_or(0);
        let shown =
            if is_short { 0..lines.len() } else { group[0].lines.start.saturating_sub(1)..lines.len().min(end + 1) };
        page.gutter();
        excerpt(page, text, &lines, shown, group);
        page.gutter();
        evidence(page, group.iter().map(|mark| mark.finding));
    }
    unplaced.into_iter().for_each(|finding| absence(page, finding));
    if findings.len() > MOST_FINDINGS {
        page.plain_note(
            "note",
            &format!("{} more, which the JSON report lists", counted(findings.len() - MOST_FINDINGS, "finding")),
        );
    }
}

/// The start of a text that no finding points into.
pub(super) fn preview(page: &mut Page, text: &str) {
    let lines = wrap::lines(text.trim(), page.style.columns - GUTTER.len());
    if !lines.is_empty() {
        page.gutter();
        excerpt(page, text.trim(), &lines, 0..lines.len().min(SHORT_TEXT), &[]);
        page.gutter();
    }
}

fn lines_of(lines: &[Span], span: Span) -> Range<usize> {
    lines.partition_point(|line| line.end <= span.start)..lines.partition_point(|line| line.start < span.end)
}

fn excerpt(page: &mut Page, text: &str, lines: &[Span], shown: Range<usize>, marks: &[Mark]) {
    let is_needed = |index: usize| {
        let near_an_end = |mark: &Mark| {
            index.abs_diff(mark.lines.start) < LONG_FINDING / 2 || index.abs_diff(mark.lines.end - 1) < LONG_FINDING / 2
        };
        lines.len() <= SHORT_TEXT || marks.is_empty() || marks.iter().any(near_an_end)
    };
    let mut next = 0;
    for index in shown.filter(|&index| is_needed(index)) {
        if index > next {
            page.line(&[(Role::Frame, "  ...")]);
        }
        next = index + 1;
        page.line(&[(Role::Frame, GUTTER), (Role::Plain, lines[index].of(text))]);
        for mark in marks.iter().filter(|mark| mark.lines.contains(&index)) {
            underline(page, text, lines[index], mark.finding, index + 1 == mark.lines.end);
        }
    }
    if next < lines.len() {
        page.line(&[(Role::Frame, "  ...")]);
    }
}

fn underline(page: &mut Page, text: &str, line: Span, finding: &Finding, is_last: bool) {
    let span = Span::new(finding.start.max(line.start), finding.end.min(line.end));
    if span.is_empty() {
        return;
    }
    let indent = " ".repeat(wrap::width(&text[line.start..span.start]));
    let carets = "^".repeat(wrap::width(span.of(text)).max(1));
    let label = if is_last { elided(&finding.message, EVIDENCE_WORDS, 0) } else { String::new() };
    let fits = GUTTER.len() + indent.len() + carets.len() + 1 + wrap::width(&label) <= page.style.columns;
    page.line(&[
        (Role::Frame, GUTTER),
        (Role::Plain, &indent),
        (Role::Bad, &carets),
        (Role::Plain, " "),
        (Role::Bad, if fits { &label } else { "" }),
    ]);
    if !fits && is_last {
        // Keep the label as near to its words as its length allows.
        let room = page.style.columns.saturating_sub(GUTTER.len() + wrap::width(&label));
        let lead = format!("{GUTTER}{}", &indent[..indent.len().min(room)]);
        page.paragraph(&lead, &lead, &[(Role::Bad, &label)]);
    }
}

/// Each sentence of evidence once, with the answer's words set against it.
fn evidence<'a>(page: &mut Page, findings: impl Iterator<Item = &'a Finding>) {
    let mut quoted: Vec<(&Excerpt, Vec<&Finding>)> = Vec::new();
    for finding in findings {
        let Some(excerpt) = &finding.excerpt else {
            finding
                .evidence
                .iter()
                .for_each(|evidence| page.plain_note("evidence", &elided(evidence, EVIDENCE_WORDS, EVIDENCE_WORDS)));
            continue;
        };
        match quoted.iter_mut().find(|(known, _)| known.text == excerpt.text && known.source == excerpt.source) {
            Some((_, findings)) => findings.push(finding),
            None => quoted.push((excerpt, vec![finding])),
        }
    }
    for (excerpt, findings) in quoted {
        let mut edits: Vec<_> = findings
            .iter()
            .filter_map(|finding| Some((finding.excerpt.as_ref()?.disputed.clone()?, &*finding.text)))
            .collect();
        edits.sort_by_key(|(range, _)| range.start);
        let what = if edits.is_empty() { "nearest evidence" } else { "evidence" };
        page.note(&format!("{what} [{}]", excerpt.source), edited(&excerpt.text, &edits));
    }
}

/// `text` with each range shown as a diff against its replacement.
fn edited(text: &str, edits: &[(Range<usize>, &str)]) -> Rich {
    let (mut rich, mut done) = (Rich::new(), 0);
    for (range, replacement) in edits {
        let (Some(before), Some(words)) = (text.get(done..range.start), text.get(range.clone())) else { continue };
        rich.push((Role::Plain, elided(before, if done == 0 { 0 } else { EVIDENCE_WORDS }, EVIDENCE_WORDS)));
        rich.extend(replaced(words, replacement));
        done = range.end;
    }
    rich.push((Role::Plain, elided(&text[done..], if done == 0 { 2 * EVIDENCE_WORDS } else { EVIDENCE_WORDS }, 0)));
    rich
}

/// A finding with no words in the text to underline.
fn absence(page: &mut Page, finding: &Finding) {
    match &finding.excerpt {
        Some(Excerpt { text, disputed: Some(range), .. }) if finding.kind == FindingKind::Dropped => {
            page.note("dropped", edited(text, &[(range.clone(), "")]))
        }
        _ => {
            let evidence = finding.evidence.as_ref().filter(|evidence| !finding.message.contains(*evidence));
            let quoted = evidence.map(|evidence| format!(": {}", elided(evidence, EVIDENCE_WORDS, 0)));
            page.plain_note("note", &(finding.message.clone() + &quoted.unwrap_or_default()));
        }
    }
}
