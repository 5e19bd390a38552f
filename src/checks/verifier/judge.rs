//! `method: judge`.

use serde_json::{Value, json};

use super::{Fault, Sources, Verdict, Verifier};
use crate::{
    backends::{Backends, Question, Scale, Task},
    metrics::support::{Alignment, Claim, Scorer},
    text::without_reasoning,
    types::Result,
};

/// Alone it scores 0.27, between a contradiction and the default threshold.
const UNSUPPORTED_DOUBT: f32 = 1.0;
/// A longer list of verdicts is more often cut off or miscounted.
const CLAIMS_IN_A_CALL: usize = 40;

const CLAIMS: Task = Task {
    name: "claims",
    instructions: include_str!("../prompts/claims.txt"),
    notes: &[("user_facts", include_str!("../prompts/user_facts.txt"))],
    scale: Scale::Verdicts { items: "claims", verdicts: &["supported", "unsupported", "contradicted"] },
    is_opt_in: false,
};

pub(super) struct JudgeVerifier<'b>(&'b Backends);

impl<'b> JudgeVerifier<'b> {
    pub fn new(backends: &'b Backends) -> Result<Self> {
        backends.ensure_judge().map(|()| Self(backends))
    }
}

impl Verifier for JudgeVerifier<'_> {
    fn verify<'a>(&self, claims: Vec<Claim<'a>>, against: &Sources<'a>) -> Result<Vec<Verdict<'a>>> {
        let Some(document) = claims.first().map(|claim| claim.document) else { return Ok(Vec::new()) };
        let mut given = json!({"passages": against.texts, "text": without_reasoning(&document.text).trim()});
        // The user's facts may come from earlier messages, and a recording must not outlive those.
        let said = Some(&*claims[0].query.text).filter(|_| !claims[0].query.earlier().is_empty());
        if let Some(query) = said.or(against.query) {
            given["query"] = json!(query);
        }
        let user_facts = claims[0].query.stated();
        if !user_facts.is_empty() {
            given["user_facts"] = json!(user_facts);
        }
        if !against.evidence.synonyms.is_empty() {
            given["synonyms"] = json!(against.evidence.synonyms.written());
        }
        let items: Vec<_> = claims.iter().filter(|claim| !claim.is_excused()).map(Claim::describe).collect();
        let mut replies = Vec::new();
        for items in items.chunks(CLAIMS_IN_A_CALL) {
            replies.extend(self.0.ask_judge(&Question {
                task: &CLAIMS,
                given: given.clone(),
                items: items.to_vec(),
            })?);
        }
        let mut replies = replies.into_iter();
        let verdicts = claims.into_iter().map(|claim| {
            let reply = if claim.is_excused() { None } else { replies.next() };
            verdict(Alignment::of(claim, against.evidence), &reply.unwrap_or_else(|| json!({"verdict": "supported"})))
        });
        Ok(verdicts.collect())
    }
}

fn verdict<'a>(alignment: Alignment<'a>, reply: &Value) -> Verdict<'a> {
    let (doubt, is_contradicted) = match reply["verdict"].as_str() {
        Some("supported") => (f32::NEG_INFINITY, false),
        Some("contradicted") => (Scorer::decisive_doubt(1), true),
        _ => (UNSUPPORTED_DOUBT, false),
    };
    let reason = reply["reason"].as_str().map(String::from);
    let objection = format!("the judge says: {}", reason.as_deref().unwrap_or_default());
    Verdict {
        doubt,
        doubt_of_change: if is_contradicted { doubt } else { f32::NEG_INFINITY },
        is_certain: doubt > 0.0,
        is_contradicted,
        nearest: alignment.best,
        fault: Fault::Objection { spans: Vec::new(), wording: Box::new(move |_| objection.clone()) },
        reason,
        claim: alignment.claim,
    }
}
