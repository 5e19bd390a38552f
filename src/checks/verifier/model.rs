//! `method: model`.

use super::{Fault, Sources, Verdict, Verifier, words};
use crate::{
    backends::{Backends, Models},
    metrics::support::{Claim, Scorer, entailment::EntailmentOdds},
    types::Result,
};

/// From this probability on, a claim that is doubted is called contradicted.
const SURE: f32 = 0.9;

pub(super) struct ModelVerifier<'b>(&'b Models);

impl<'b> ModelVerifier<'b> {
    pub fn new(backends: &'b Backends) -> Result<Self> {
        backends.models()?.ensure_entailment()?;
        backends.models().map(Self)
    }
}

impl Verifier for ModelVerifier<'_> {
    fn verify<'a>(&self, claims: Vec<Claim<'a>>, against: &Sources<'a>) -> Result<Vec<Verdict<'a>>> {
        let assessments: Vec<_> = claims.into_iter().map(|claim| words::assess(claim, against)).collect();
        let pairs: Vec<_> = assessments.iter().map(EntailmentOdds::pair).collect();
        let mut logits = self.0.entail(&pairs.iter().flatten().cloned().collect::<Vec<_>>())?.into_iter();
        let verdicts = assessments.into_iter().zip(pairs).map(|(assessment, pair)| {
            let odds = pair.and_then(|_| logits.next()).map(|logits| EntailmentOdds::of(&assessment, logits));
            // The model is not asked about an opening "yes" or "no", whose doubt stands.
            let opening =
                assessment.alignment.claim.opening.clone().map(|opening| words::assess(*opening, against).doubt());
            let mut verdict = words::verdict(assessment, against);
            if let Some(odds) = odds {
                let doubt = odds.doubt(against.scorer().name);
                revise(&mut verdict, &odds, opening.map_or(doubt, |opening| Scorer::pool([opening, doubt])));
            }
            verdict
        });
        Ok(verdicts.collect())
    }
}

fn revise(verdict: &mut Verdict, &EntailmentOdds { not_entailed, contradicted, .. }: &EntailmentOdds, doubt: f32) {
    verdict.doubt = doubt;
    if contradicted >= SURE && doubt > 0.0 {
        (verdict.is_certain, verdict.is_contradicted, verdict.doubt_of_change) = (true, true, doubt);
        verdict.fault = Fault::Whole(Box::new(move |source| {
            format!("the model finds that {source} says otherwise (probability {contradicted:.2})")
        }));
    } else if not_entailed > 0.5 && matches!(verdict.fault, Fault::Words { are_lacking: false, .. }) {
        verdict.fault = Fault::Whole(Box::new(move |source| {
            format!("the model finds that this does not follow from {source} (probability {not_entailed:.2})")
        }));
    }
}
