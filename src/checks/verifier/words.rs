//! `method: claims`.

use super::{Fault, Sources, Verdict, Verifier};
use crate::{
    metrics::support::{Assessed, Assessment, Claim, Conflict, Scorer},
    types::Result,
};

pub(in crate::checks) struct WordVerifier;

impl Verifier for WordVerifier {
    fn verify<'a>(&self, claims: Vec<Claim<'a>>, against: &Sources<'a>) -> Result<Vec<Verdict<'a>>> {
        Ok(claims.into_iter().map(|claim| verdict(assess(claim, against))).collect())
    }
}

pub(in crate::checks) fn assess<'a>(claim: Claim<'a>, against: &Sources<'a>) -> Assessed<'a> {
    Assessed::new(claim, |claim| Assessment::new(claim, against.evidence, against.is_rewrite))
}

/// The faults of an opening "yes" or "no" are the claim's.
pub(in crate::checks) fn verdict(assessed: Assessed<'_>) -> Verdict<'_> {
    let doubts: Vec<f32> = assessed.parts().map(Assessment::doubt).collect();
    let worst = doubts.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let at_fault =
        || assessed.parts().zip(&doubts).filter(|&(_, &doubt)| doubt == worst || doubt > 0.0).map(|(part, _)| part);
    let sure: Vec<Conflict> = assessed.parts().flat_map(Assessment::sure).cloned().collect();
    let contradictions = sure.iter().filter(|conflict| conflict.contradicts()).count();
    let is_certain = !sure.is_empty();
    let fault = Fault::Words {
        sure,
        likely: at_fault().flat_map(Assessment::likely).cloned().collect(),
        weakest: at_fault().flat_map(Assessment::weakest_words).collect(),
    };
    Verdict {
        doubt: Scorer::pool(doubts),
        doubt_of_change: Scorer::decisive_doubt(contradictions),
        is_certain,
        is_contradicted: contradictions > 0,
        nearest: assessed.claim.alignment.best,
        fault,
        reason: None,
        claim: assessed.claim.alignment.claim,
    }
}
