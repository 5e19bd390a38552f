//! Works out which words each citation is attached to.

use crate::{
    metrics::support::Claim,
    model::{Passage, Span},
    text::{Class, Document, Marker},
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
    mut claims: Vec<Claim<'a>>,
    attached: &[String],
    context: &[Passage],
) -> (Vec<Cited<'a>>, Vec<Span>) {
    let mut markers = grouped(answer, context);
    if let Some(start) = bibliography(answer) {
        claims.retain(|claim| claim.span.start < start);
        markers.retain(|marker| marker.span.start < start);
    }
    let mut owned: Vec<Vec<Marker>> = vec![Vec::new(); claims.len()];
    let mut groups = Vec::new();
    for marker in markers {
        match owner(answer, &claims, marker.span) {
            Some(index) => owned[index].push(marker),
            None => groups.push(Cited { marker: Some(marker.span), targets: marker.targets, claims: Vec::new() }),
        }
    }
    let unmarked: Vec<&Claim> =
        claims.iter().zip(&owned).filter(|(_, markers)| markers.is_empty()).map(|(claim, _)| claim).collect();
    let uncited = unmarked
        .iter()
        .filter(|claim| attached.is_empty() && (!claim.is_heading() || claims.iter().all(Claim::is_heading)))
        .map(|claim| claim.span)
        .collect();
    if !attached.is_empty() {
        groups.push(Cited { marker: None, targets: attached.to_vec(), claims: claims.clone() });
    }
    for (claim, markers) in claims.iter().zip(owned) {
        divide(claim, markers, &mut groups);
    }
    (groups, uncited)
}

/// `[1][2]` and `[1], [2]` are one group. Brackets that cite nothing, such as `[sic]`, are dropped.
fn grouped(answer: &Document, context: &[Passage]) -> Vec<Marker> {
    let is_word = |id: &str| id.chars().all(char::is_alphabetic);
    let ids_are_words = context.iter().filter_map(Passage::id).any(is_word);
    let cites = |target: &String| {
        Passage::resolve(context, target).is_some()
            || !is_word(target)
            || (ids_are_words && target.len() > 1 && target != "sic")
    };
    let mut groups: Vec<Marker> = Vec::new();
    for marker in answer.markers.iter().filter(|marker| marker.targets.iter().any(cites)) {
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

/// Where a closing list under "Sources:" starts. It names passages and claims nothing.
fn bibliography(answer: &Document) -> Option<usize> {
    let mut headings = answer.sentences.iter().skip(1).filter(|sentence| {
        let mut words = sentence.terms.iter().filter(|term| term.bears());
        sentence.is_heading() && words.next().is_some_and(|word| word.is(Class::Bibliography)) && words.next().is_none()
    });
    let start = headings.next_back()?.span.start;
    answer.markers.iter().any(|marker| marker.span.start < start).then_some(start)
}

/// A marker belongs to the sentence that it is in or follows, unless it opens a line.
fn owner(answer: &Document, claims: &[Claim], marker: Span) -> Option<usize> {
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
    let sentence = answer.sentences.iter().rfind(|sentence| sentence.span.start <= marker.start)?;
    let previous = next.checked_sub(1)?;
    (claims[previous].span.overlaps(sentence.shown) || !sentence.terms.iter().any(|term| term.tells()))
        .then_some(previous)
}

/// Each marker takes the words since the one before it, and the last takes the rest too.
fn divide<'a>(claim: &Claim<'a>, markers: Vec<Marker>, groups: &mut Vec<Cited<'a>>) {
    let (count, mut start, mut targets) = (markers.len(), 0, Vec::new());
    for (index, marker) in markers.into_iter().enumerate() {
        let stretch = Span::new(start, if index + 1 == count { usize::MAX } else { marker.span.start });
        let piece = if count == 1 { claim.clone() } else { claim.within(stretch) };
        targets.extend(marker.targets);
        if index + 1 == count || piece.terms.iter().filter(|term| term.tells()).count() >= SHORTEST_CLAIM {
            groups.push(Cited {
                marker: Some(marker.span),
                targets: std::mem::take(&mut targets),
                claims: vec![piece],
            });
            start = marker.span.end;
        }
    }
}
