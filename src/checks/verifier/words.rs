//! `method: claims`.

use super::{Fault, Sources, Verdict, Verifier};
use crate::{
    metrics::support::{Assessment, Claim, Conflict, Scorer},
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

/// A "yes" or "no" that opens the claim is assessed by itself, and its faults are the claim's.
pub(super) fn verdict<'a>(mut assessment: Assessment<'a>, against: &Sources<'a>) -> Verdict<'a> {
    let opening = assessment.alignment.claim.opening.take().map(|opening| assess(*opening, against));
    let parts = || opening.iter().chain([&assessment]);
    let worst = parts().max_by(|a, b| a.doubt().total_cmp(&b.doubt())).unwrap_or(&assessment);
    let at_fault = || parts().filter(|part| std::ptr::eq(*part, worst) || part.doubt() > 0.0);
    let sure: Vec<Conflict> = parts().flat_map(Assessment::sure).cloned().collect();
    let contradictions = sure.iter().filter(|conflict| conflict.contradicts()).count();
    let doubt = Scorer::pool(parts().map(Assessment::doubt));
    let is_certain = !sure.is_empty();
    let fault = Fault::Words {
        sure,
        likely: at_fault().flat_map(Assessment::likely).cloned().collect(),
        weakest: at_fault().flat_map(Assessment::weakest_words).collect(),
        are_lacking: worst.lacks_words(),
    };
    Verdict {
        doubt,
        doubt_of_change: Scorer::decisive_doubt(contradictions),
        is_certain,
        is_contradicted: contradictions > 0,
        nearest: assessment.alignment.best,
        fault,
        reason: None,
        claim: assessment.alignment.claim,
    }
}
