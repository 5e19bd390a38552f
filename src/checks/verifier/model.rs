//! `method: model`.

use serde_json::{Value, json};

use super::{Fault, Sources, Verdict, Verifier, words};
use crate::{
    backends::{Backends, Models},
    metrics::support::{
        Assessed, Claim, Scorer, Weak,
        entailment::{Combination, Opinion},
    },
    types::{Error, Result, Span},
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
        let assessed: Vec<Assessed> = claims.into_iter().map(|claim| words::assess(claim, against)).collect();
        if !assessed.iter().any(Assessed::can_be_asked) {
            return Ok(assessed.into_iter().map(words::verdict).collect());
        }
        let claims: Vec<&Claim> = assessed.iter().map(|assessed| &assessed.claim.alignment.claim).collect();
        let work_out = || {
            let combination = Combination::new(self.0.local.tuning()?, against.scorer());
            let opinions = combination.opinions(&assessed, |pairs| self.0.local.entail(pairs))?;
            // By way of text, a 32-bit float keeps its few digits.
            Ok(serde_json::to_string(&opinions).ok().and_then(|text| text.parse().ok()).unwrap_or_default())
        };
        let opinions = self.0.verdicts(|| request(&claims, against), |reply| read(reply, &claims), work_out)?;
        Ok(assessed.into_iter().zip(opinions).map(|(assessed, opinion)| verdict(assessed, opinion)).collect())
    }
}

/// It holds what the user gave and not what the model was asked, so that a recording outlives a change of premises.
fn request(claims: &[&Claim], against: &Sources) -> Value {
    let mut request = json!({
        "check": against.scorer().name,
        "passages": against.texts,
        "query": against.query,
        "synonyms": against.evidence.synonyms.written(),
        "text": *claims[0].document.text,
        "claims": claims.iter().map(|claim| claim.describe()).collect::<Vec<_>>(),
    });
    if !claims[0].query.earlier().is_empty() {
        request["earlier"] = json!(claims[0].query.earlier());
    }
    request
}

fn read(reply: &Value, claims: &[&Claim]) -> Result<Vec<Option<Opinion>>> {
    let damaged = |why: &dyn std::fmt::Display| Error::new(format!("the recording is damaged: {why}"));
    let opinions: Vec<Option<Opinion>> = serde_json::from_value(reply.clone()).map_err(|cause| damaged(&cause))?;
    let fits = |opinion: &Opinion| {
        let is_in_text = |&[start, end]: &[usize; 2]| claims[0].document.text.get(start..end).is_some();
        opinion.doubt.is_finite()
            && (0.0..=1.0).contains(&opinion.contradiction)
            && opinion.blamed.iter().all(is_in_text)
    };
    if opinions.len() != claims.len() || !opinions.iter().flatten().all(fits) {
        return Err(damaged(&"its verdicts do not fit the claims"));
    }
    Ok(opinions)
}

fn verdict(assessed: Assessed<'_>, opinion: Option<Opinion>) -> Verdict<'_> {
    let Some(Opinion { doubt, contradiction, blamed }) = opinion else { return words::verdict(assessed) };
    let blamed: Vec<Weak> = blamed.iter().map(|&[start, end]| assessed.claim.weak(Span::new(start, end))).collect();
    let verdict = words::verdict(assessed);
    if verdict.is_certain && doubt > 0.0 {
        // The rule's finding says more than the model's could.
        return verdict;
    }
    let is_contradicted = doubt > 0.0 && contradiction >= SURE;
    let spans = blamed.iter().map(|weak| weak.span).collect();
    let fault = match verdict.fault {
        _ if is_contradicted => Fault::Objection {
            spans,
            wording: Box::new(move |source| {
                format!("the model finds that {source} says otherwise (probability {contradiction:.2})")
            }),
        },
        _ if blamed.iter().any(|weak| weak.is_lacking) => {
            Fault::Words { sure: Vec::new(), likely: Vec::new(), weakest: blamed }
        }
        ref fault @ Fault::Words { .. } if blamed.is_empty() && fault.lacks_words() && !verdict.is_certain => {
            verdict.fault
        }
        _ => Fault::Objection {
            spans,
            wording: Box::new(|source| format!("the model finds no support for this in {source}")),
        },
    };
    let doubt_of_change = if is_contradicted { doubt } else { Scorer::decisive_doubt(0) };
    Verdict { doubt, doubt_of_change, is_certain: is_contradicted, is_contradicted, fault, ..verdict }
}
