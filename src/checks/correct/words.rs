//! `method: claims` for the claims of a reference. An answer may reword them freely, but may not drop or swap a fact.
//!
//! The figures were chosen on the sets of `tools/references.py`.

use crate::{
    checks::verifier::{Fault, Sources, Verdict, Verifier, words},
    metrics::support::{Assessment, Claim, Conflict, Dispute, Evidence, Presence, Weak},
    text::{Class, Kind, Term},
    types::Result,
};

pub(super) struct ReferenceVerifier;

/// The doubt of a claim whose fact the answer lacks or replaces. It scores 0.27.
const LACKING_DOUBT: f32 = 1.0;
/// The doubt of a short reference that is all there.
const PRESENT_DOUBT: f32 = -3.0;
/// The share of a short reference, or of the question behind a "yes", that may not be lacking.
const MOST_LACKING: f32 = 0.3;
/// The trees of `grounded` are fitted to answers that had their evidence before them, so they doubt a free rewording too much.
const REWORDING_ALLOWANCE: f32 = 1.3;
/// The nearer the answer is to a copy, the more the trees of `preserved` count. Their doubt gains the first of these if the
/// copy lacks a word and the second if it does not, and loses the third times the share of words that are not copied.
const COPY_WEIGHTS: [f32; 3] = [3.0, 0.5, 8.0];
/// Where this share of the rest of a clause is the same, another word in it is another fact.
const SAME_CLAUSE: f32 = 0.79;

/// Whether it is a phrase that answers the query, and no statement.
pub(super) fn is_short(claim: &Claim) -> bool {
    let has_full_stop = claim.document.text.trim().ends_with('.');
    let has_verb = claim.terms[..claim.stated].iter().any(|term| term.is(Class::Auxiliary));
    claim.reply.is_none()
        && claim.document.sentences.len() == 1
        && (!has_full_stop || (!has_verb && claim.fact_words() <= 3))
}

impl Verifier for ReferenceVerifier {
    fn verify<'a>(&self, claims: Vec<Claim<'a>>, against: &Sources<'a>) -> Result<Vec<Verdict<'a>>> {
        Ok(claims.into_iter().map(|claim| verdict(claim, against)).collect())
    }
}

fn verdict<'a>(claim: Claim<'a>, against: &Sources<'a>) -> Verdict<'a> {
    let assessed = words::assess(claim.clone(), against);
    let (as_claim, found) = (&assessed.claim, Found::of(&assessed.claim));
    let is_other_value = |conflict: &&Conflict| matches!(conflict.dispute, Dispute::Value | Dispute::MisplacedValue);
    let other_values = as_claim.conflicts.iter().filter(is_other_value).filter(|_| as_claim.fitted_doubt() > 0.0);
    let mut replaced: Vec<Conflict> = other_values.cloned().collect();
    let (doubt, lacking) = if claim.reply.is_some() {
        (as_claim.fitted_doubt(), too_many_lacking(&found.words))
    } else if is_short(&claim) {
        (
            PRESENT_DOUBT,
            [
                too_many_lacking(&found.beyond_query()),
                found.lacking_exact_words(true),
                found.only_denied(against.evidence),
            ]
            .concat(),
        )
    } else {
        let as_rewrite = Assessment::new(claim.clone(), against.evidence, true);
        replaced.extend(
            as_claim.conflicts.iter().chain(&as_rewrite.conflicts).filter(|conflict| replaces_word(conflict)).cloned(),
        );
        let doubt =
            (assessed.fitted_doubt() - REWORDING_ALLOWANCE).max(as_rewrite.fitted_doubt() + found.copy_weight());
        (doubt, found.lacking_exact_words(false))
    };
    replaced.retain(|conflict| conflict.against.is_some());
    let mut lacking: Vec<Weak> = lacking.iter().map(|term| as_claim.weak(term.span)).collect();
    lacking.sort_by_key(|weak| weak.span);
    lacking.dedup_by_key(|weak| weak.span);
    let mut verdict = words::verdict(assessed);
    if !verdict.is_contradicted {
        verdict.doubt = if lacking.is_empty() && replaced.is_empty() { doubt } else { doubt.max(LACKING_DOUBT) };
    }
    if let Fault::Words { sure, weakest, .. } = &mut verdict.fault {
        sure.extend(replaced);
        if !lacking.is_empty() {
            *weakest = lacking;
        }
    }
    verdict
}

fn replaces_word(conflict: &Conflict) -> bool {
    use Dispute::{Name, Negation, Opposite, Roles, Word};
    matches!(conflict.dispute, Word | Name | Opposite | Negation | Roles) && conflict.closeness >= SAME_CLAUSE
}

/// How the answer has each word that a claim states.
struct Found<'c> {
    claim: &'c Claim<'c>,
    words: Vec<(&'c Term, Presence)>,
}

fn is_lacking(found: Presence) -> bool {
    // A figure that could be worked out from the answer is still not stated.
    found <= Presence::Derived
}

impl<'c> Found<'c> {
    fn of(assessment: &'c Assessment) -> Self {
        let claim = &assessment.alignment.claim;
        let stated = claim.terms[..claim.stated].iter().zip(assessment.alignment.found.iter().copied());
        Self { claim, words: stated.filter(|(term, _)| term.is_fact_word()).collect() }
    }

    /// An answer need not repeat the words of the question, unless the reference has no others.
    fn beyond_query(&self) -> Vec<(&'c Term, Presence)> {
        let own =
            self.words.iter().filter(|(term, _)| self.claim.query.standing(term).is_none() || term.kind == Kind::Value);
        Some(own.copied().collect::<Vec<_>>()).filter(|own| !own.is_empty()).unwrap_or_else(|| self.words.clone())
    }

    /// The figures, names and links that the answer lacks. Prose uses "one" and "first" for much besides a figure.
    fn lacking_exact_words(&self, with_casual: bool) -> Vec<&'c Term> {
        let is_exact = |term: &Term| match term.value() {
            Some(value) => with_casual || !value.is_casual(),
            None => term.kind == Kind::Literal || (term.name && !term.label),
        };
        let lacking = self
            .beyond_query()
            .into_iter()
            .filter(|&(term, found)| is_exact(term) && is_lacking(found) && found != Presence::Related);
        lacking.map(|(term, _)| term).collect()
    }

    /// The words that the answer has only after a negator, as it has "Paris" in "Lyon, not Paris".
    fn only_denied(&self, answer: &Evidence) -> Vec<&'c Term> {
        const REACH: usize = 2;
        let is_only_denied = |term: &&Term| {
            let sentences = answer.units_with(term.key()).iter().map(|&id| &answer.units[id as usize].sentence.terms);
            let mentions = sentences
                .flat_map(|terms| (0..terms.len()).filter(|&at| terms[at].key() == term.key()).map(|at| &terms[..=at]));
            let is_denied = |so_far: &[Term]| {
                so_far[so_far.len() - 1].negated
                    && so_far.iter().rev().take(REACH + 1).any(|other| other.kind == Kind::Negator)
            };
            !term.negated && mentions.map(is_denied).reduce(|a, b| a && b) == Some(true)
        };
        self.beyond_query().into_iter().map(|(term, _)| term).filter(is_only_denied).collect()
    }

    fn copy_weight(&self) -> f32 {
        let [if_lacking, if_whole, looseness] = COPY_WEIGHTS;
        let not_copied = self.words.iter().filter(|(_, found)| *found != Presence::Here).count();
        let start = if self.words.iter().any(|&(_, found)| is_lacking(found)) { if_lacking } else { if_whole };
        start - looseness * not_copied as f32 / self.words.len().max(1) as f32
    }
}

/// Those of `words` that the answer lacks, if they are too many.
fn too_many_lacking<'c>(words: &[(&'c Term, Presence)]) -> Vec<&'c Term> {
    let lacking: Vec<&Term> = words.iter().filter(|&&(_, found)| is_lacking(found)).map(|&(term, _)| term).collect();
    if lacking.len() as f32 >= MOST_LACKING * words.len() as f32 { lacking } else { Vec::new() }
}
