//! `method: claims`.

use super::{Fault, Sources, Verdict, Verifier};
use crate::{
    metrics::support::{Assessment, Claim, Weights},
    types::Result,
};

pub(in crate::checks) struct WordVerifier;

impl Verifier for WordVerifier {
    fn verify<'a>(&self, claims: Vec<Claim<'a>>, against: &Sources<'a>) -> Result<Vec<Verdict<'a>>> {
        Ok(claims.into_iter().map(|claim| verdict(assess(claim, against), against)).collect())
    }
}

pub(super) fn assess<'a>(claim: Claim<'a>, against: &Sources<'a>) -> Assessment<'a> {
    Assessment::new(claim, against.evidence, against.is_rewrite)
}

pub(super) fn verdict<'a>(assessment: Assessment<'a>, against: &Sources) -> Verdict<'a> {
    let contradictions = assessment.decisive().filter(|conflict| conflict.contradicts()).count();
    let is_certain = assessment.decisive().next().is_some();
    Verdict {
        doubt: against.weights().doubt(&assessment),
        doubt_of_change: Weights::decisive_doubt(contradictions),
        is_certain,
        is_contradicted: contradictions > 0,
        nearest: assessment.alignment.best,
        fault: Fault::Words {
            conflicts: assessment.decisive().chain(assessment.likely()).cloned().collect(),
            weakest: assessment.weakest_words(),
            are_lacking: assessment.lacks_words(),
        },
        reason: None,
        claim: assessment.alignment.claim,
    }
}
