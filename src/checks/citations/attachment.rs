//! Works out which words each citation is attached to.

use super::sources::resolve;
use crate::{
    metrics::support::Claim,
    text::{Class, Document, Marker, Word, parts},
    types::{Passage, Span},
};

/// Citations that stand together, and the claims that they must support.
pub(super) struct Cited<'a> {
    /// `None` for those attached beside the text.
    pub marker: Option<Span>,
    pub targets: Vec<String>,
    pub claims: Vec<Claim<'a>>,
}

/// Fewer words than this before a marker are no claim of their own, as in "Both rooms [1] and suites [2]".
const SHORTEST_CLAIM: usize = 2;

/// The groups of citations, and the spans of the claims that have none.
pub(super) fn attach<'a>(
    answer: &Document,
    claims: Vec<Claim<'a>>,
    attached: &[String],
    context: &[Passage],
) -> (Vec<Cited<'a>>, Vec<Span>) {
    let mut markers = grouped(answer, context);
    let mut listed = source_list(answer, &markers);
    listed.retain(|line| !claims.iter().any(|claim| line.overlaps(claim.span)));
    let is_listed = |span: Span| listed.iter().any(|line| line.overlaps(span));

    let in_list: Vec<Marker> = markers.extract_if(.., |marker| is_listed(marker.span)).collect();
    // A source list that nothing in the text points to cites for the whole answer.
    let mut attached = attached.to_vec();
    attached.extend(in_list.into_iter().filter(|_| markers.is_empty()).flat_map(|marker| marker.targets));
    let abstentions: Vec<Span> = parts(answer).iter().filter(|part| part.refuses()).map(|part| part.span).collect();
    let mut owned: Vec<Vec<Marker>> = vec![Vec::new(); claims.len()];
    let mut groups = Vec::new();
    for marker in markers {
        match owner(answer, &claims, &abstentions, marker.span) {
            Some(index) => owned[index].push(marker),
            // It supports nothing, so it can only count against the answer.
            None => {
                let dangling =
                    marker.targets.into_iter().filter(|target| resolve(context, target).is_empty()).collect();
                groups.push(Cited { marker: Some(marker.span), targets: dangling, claims: Vec::new() });
            }
        }
    }
    let unmarked: Vec<&Claim> =
        claims.iter().zip(&owned).filter(|(_, markers)| markers.is_empty()).map(|(claim, _)| claim).collect();
    let uncited = unmarked
        .iter()
        .filter(|claim| {
            attached.is_empty()
                && (!claim.is_heading()
                    || claim
                        .terms
                        .iter()
                        .any(|term| term.value().is_some_and(|value| !value.is_bare() && !value.is_casual())))
        })
        .map(|claim| claim.span)
        .collect();
    if !attached.is_empty() {
        groups.push(Cited { marker: None, targets: attached, claims: claims.clone() });
    }
    for (claim, markers) in claims.iter().zip(owned) {
        divide(claim, markers, &mut groups);
    }
    (groups, uncited)
}

/// `[1][2]` and `[1], [2]` are one group. Brackets that cite nothing, such as `[sic]`, are dropped.
fn grouped(answer: &Document, context: &[Passage]) -> Vec<Marker> {
    let is_aside = |marker: &Marker, target: &str| {
        let is_ending = target.len() == 1
            && !target.starts_with(|c: char| c.is_ascii_digit())
            && !answer.text[..marker.span.start].ends_with(' ');
        // "Inspectors document 12 incidents" repeats the context, and points to nothing.
        let words = answer.quote(marker.span);
        let is_repeated =
            || words.starts_with(char::is_alphabetic) && context.iter().any(|passage| passage.text().contains(words));
        resolve(context, target).is_empty() && (target == "sic" || is_ending || is_repeated())
    };
    let mut markers: Vec<Marker> = answer.markers.iter().cloned().chain(in_prose(answer)).collect();
    markers.sort_by_key(|marker| marker.span);
    markers.dedup_by(|next, kept| next.span.start < kept.span.end);
    let mut groups: Vec<Marker> = Vec::new();
    for marker in markers.iter().filter(|marker| !marker.targets.iter().all(|target| is_aside(marker, target))) {
        match groups.last_mut().filter(|last| {
            matches!(answer.text[last.span.end..marker.span.start].trim_matches([' ', ',', ';']), "" | "and")
        }) {
            Some(last) => {
                last.span = last.span.join(marker.span);
                last.targets.extend(marker.targets.iter().cloned());
            }
            None => groups.push(marker.clone()),
        }
    }
    groups
}

/// "passage 2" in "According to passage 2, …".
fn in_prose(answer: &Document) -> impl Iterator<Item = Marker> {
    let with_next = answer.terms().zip(answer.terms().skip(1).map(Some).chain([None]));
    let pointers =
        with_next.filter(|(term, _)| term.is(Class::Pointer) && !term.code && term.key() != Word::of("step").key);
    pointers.filter_map(|(pointer, next)| {
        let rest = answer.text[pointer.span.end..].strip_prefix(' ')?;
        let number = &rest[..rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len()];
        let span = Span::new(pointer.span.start, pointer.span.end + 1 + number.len());
        // A number that is a fact, as in "document 45 incidents", is a term.
        let is_fact = next.is_some_and(|next| next.span.start == pointer.span.end + 1);
        let is_sole = answer.quote(pointer.span).to_lowercase().ends_with(|c| c != 's');
        (!number.is_empty() && !is_fact && is_sole).then(|| Marker { span, targets: vec![number.to_owned()] })
    })
}

/// The lines that name passages and claim nothing: `[1]: …`, and "Sources" with the lines that follow it.
fn source_list(answer: &Document, markers: &[Marker]) -> Vec<Span> {
    let (mut listed, mut in_list) = (Vec::new(), false);
    for line in
        answer.text.lines().filter(|line| !line.trim().is_empty()).filter_map(|line| Span::locate(line, &answer.text))
    {
        let first = markers
            .get(markers.partition_point(|marker| marker.span.start < line.start))
            .filter(|marker| line.contains(marker.span));
        let lead = answer.text[line.start..first.map_or(line.end, |marker| marker.span.start)]
            .trim_matches(|c: char| !c.is_alphabetic());
        // An answer may open with "Source [1] says", so a first line must end with the only marker.
        let ends_with_marker =
            first.is_some_and(|marker| !answer.text[marker.span.end..line.end].contains(char::is_alphanumeric));
        let is_title = (line.start > 0 || (ends_with_marker && markers.len() == 1))
            && Word::listed(&lead.to_lowercase(), Class::Bibliography);
        let opens = first.filter(|_| lead.is_empty());
        in_list = is_title || (in_list && (opens.is_some() || line.of(&answer.text).starts_with(['-', '*'])));
        if in_list || opens.is_some_and(|marker| line.start > 0 && answer.text[marker.span.end..].starts_with(':')) {
            listed.push(line);
        }
    }
    listed
}

/// A marker belongs to the sentence that it is in or follows, unless it opens a line.
fn owner(answer: &Document, claims: &[Claim], abstentions: &[Span], marker: Span) -> Option<usize> {
    let next = claims.partition_point(|claim| claim.span.start <= marker.start);
    let opens_line =
        answer.text[..marker.start].rsplit('\n').next().is_some_and(|line| !line.contains(char::is_alphabetic));
    let leads = claims
        .get(next)
        .is_some_and(|claim| !answer.text[marker.end.min(claim.span.start)..claim.span.start].contains('\n'));
    if leads && (opens_line || next == 0) {
        return Some(next);
    }
    // A marker on "the documents do not say" is not the business of the claim before it.
    let previous = next.checked_sub(1)?;
    (!abstentions.iter().any(|span| claims[previous].span.end <= span.start && span.start <= marker.start))
        .then_some(previous)
}

/// Each marker takes the words since the one before it, and the last takes the rest too.
fn divide<'a>(claim: &Claim<'a>, markers: Vec<Marker>, groups: &mut Vec<Cited<'a>>) {
    let (count, mut start, mut targets) = (markers.len(), 0, Vec::new());
    for (index, marker) in markers.into_iter().enumerate() {
        let stretch = Span::new(start, if index + 1 == count { usize::MAX } else { marker.span.start });
        let piece = if count == 1 { claim.clone() } else { claim.within(stretch) };
        targets.extend(marker.targets);
        if index + 1 == count || piece.terms.iter().filter(|term| term.is_fact_word()).count() >= SHORTEST_CLAIM {
            groups.push(Cited {
                marker: Some(marker.span),
                targets: std::mem::take(&mut targets),
                claims: vec![piece],
            });
            start = marker.span.end;
        }
    }
}
