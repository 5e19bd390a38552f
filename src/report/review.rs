//! A flagged claim, as a review shows it.

use super::{
    diff::elided,
    page::{Page, Role},
    snippet,
};
use crate::checks::Waiting;

/// The claim in its answer, beside its evidence. `with_passages` adds all that it was read against.
pub(crate) fn flagged_claim(page: &mut Page, waiting: &Waiting, query: Option<&str>, with_passages: bool) {
    if let Some(query) = query.map(str::trim).filter(|query| !query.is_empty()) {
        page.paragraph("", "", &[(Role::Frame, "query: "), (Role::Plain, &elided(query, 40, 40))]);
    }
    page.paragraph(
        "",
        "",
        &[(Role::Bad, format!("{}: ", waiting.key.check)), (Role::Strong, waiting.key.claim.clone())],
    );
    snippet::render(page, &waiting.answer, &waiting.findings);
    if with_passages || waiting.findings.iter().all(|finding| finding.excerpt.is_none()) {
        waiting.passages.iter().for_each(|passage| page.plain_note("passage", &elided(passage, 400, 100)));
    }
}

pub(crate) fn flagged_claim_in_brief(page: &mut Page, test: &str, waiting: &Waiting) {
    page.line(&[(Role::Strong, test)]);
    page.plain_note(&waiting.key.check, &elided(&waiting.key.claim, 40, 10));
    if let Some(excerpt) = waiting.excerpt() {
        page.plain_note(&format!("evidence [{}]", excerpt.source), &elided(&excerpt.text, 40, 10));
    }
}
