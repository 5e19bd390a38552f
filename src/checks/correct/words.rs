//! `method: claims` for the claims of a reference, which owe more to an answer than an answer does to its context.

use crate::{
    checks::verifier::{Fault, Sources, Verdict, Verifier, words},
    metrics::support::{Assessed, Assessment, Claim, Presence, Scorer},
    text::{Class, Kind, Term},
    types::Result,
};

pub(super) struct ReferenceVerifier;

/// The doubt of a claim that lacks a word which it cannot do without. It scores 0.27.
const LACKING_DOUBT: f32 = 1.0;
/// The doubt of a short reference that is all there.
const PRESENT_DOUBT: f32 = -3.0;

/// Whether it is a phrase that answers the query, and no statement.
pub(super) fn is_short(claim: &Claim) -> bool {
    let written = claim.document.text.trim();
    let is_statement =
        claim.terms[..claim.stated].iter().any(|term| term.is(Class::Auxiliary)) && written.ends_with('.');
    claim.reply.is_none()
        && claim.document.sentences.len() == 1
        && !is_statement
        && (claim.fact_words() <= 3 || !written.ends_with('.'))
}

impl Verifier for ReferenceVerifier {
    fn verify<'a>(&self, claims: Vec<Claim<'a>>, against: &Sources<'a>) -> Result<Vec<Verdict<'a>>> {
        Ok(claims.into_iter().map(|claim| verdict(claim, against)).collect())
    }
}

fn verdict<'a>(claim: Claim<'a>, against: &Sources<'a>) -> Verdict<'a> {
    let assessed = words::assess(claim.clone(), against);
    let (is_short, alignment) = (is_short(&claim), &assessed.claim.alignment);
    let stated = || claim.terms[..claim.stated].iter().zip(&alignment.found).filter(|(term, _)| term.is_fact_word());
    let is_lacking = |found: Presence| matches!(found, Presence::Nowhere | Presence::Asked | Presence::Told);
    // The answer need not repeat the words of the question.
    let is_needed = |term: &Term| match term.kind {
        Kind::Value => is_short || !term.value().is_some_and(|value| value.is_casual()),
        Kind::Literal => true,
        _ => term.name && !term.label,
    };
    let is_asked = |term: &Term| {
        claim.query.standing(term).is_some() && stated().any(|(other, _)| claim.query.standing(other).is_none())
    };
    let lacking = || stated().filter(|&(term, &found)| is_lacking(found) && !is_asked(term)).map(|(term, _)| term);
    let needed: Vec<_> = lacking()
        .filter(|term| is_needed(term) && claim.reply.is_none())
        .map(|term| assessed.claim.weak(term.span))
        .collect();
    let weight: f32 = stated().filter(|(term, _)| !is_asked(term)).map(|(term, _)| term.weight()).sum();
    let lacking_share = lacking().map(Term::weight).sum::<f32>() / weight.max(f32::EPSILON);
    let as_rewrite = Assessed::new(claim.clone(), |claim| Assessment::new(claim, against.evidence, true));
    if std::env::var_os("DUMP").is_some() {
        eprintln!(
            "{}",
            serde_json::json!({"ref": claim.document.text.to_string(), "ans": against.texts[0], "claim": claim.text(), "short": is_short, "needed": needed.len(), "share": lacking_share, "g": assessed.fitted_doubt(), "p": as_rewrite.fitted_doubt(), "reply": claim.reply.is_some(), "words": claim.fact_words(),
          "found": stated().map(|(t, f)| format!("{}:{f:?}", claim.document.quote(t.span))).collect::<Vec<_>>(),
          "conf": assessed.claim.conflicts.iter().map(|c| serde_json::json!([format!("{:?}", c.dispute), c.is_plain, c.closeness, c.against.is_some(), claim.document.quote(c.span)])).collect::<Vec<_>>(),
          "pconf": as_rewrite.claim.conflicts.iter().map(|c| serde_json::json!([format!("{:?}", c.dispute), c.is_plain, c.closeness, c.against.is_some(), claim.document.quote(c.span)])).collect::<Vec<_>>()})
        );
    }
    let mut verdict = words::verdict(assessed);
    if is_short && lacking_share < 0.4 && !verdict.is_contradicted {
        verdict.doubt = PRESENT_DOUBT;
    } else if is_short {
        verdict.doubt = verdict.doubt.max(LACKING_DOUBT);
    }
    if !needed.is_empty() {
        verdict.doubt = Scorer::pool([verdict.doubt, LACKING_DOUBT]);
        if let Fault::Words { weakest, .. } = &mut verdict.fault {
            *weakest = needed;
        }
    }
    verdict
}
