//! How much each claim is doubted, by whichever method is asked for.

use serde_json::json;

use super::{Method, claims::Exceptions};
use crate::{
    metrics::support::{Assessment, Weights, entailment::Hearing},
    model::{Question, Result, Sample, Scale, Task},
};

pub(super) struct Opinion {
    /// The log-odds that the claim does not stand.
    pub doubt: f32,
    pub basis: Basis,
}

pub(super) enum Basis {
    Words,
    /// The model's probabilities, which the doubt combines with the words.
    Model {
        not_entailed: f32,
        contradicted: f32,
    },
    /// The judge's alone.
    Judge {
        contradicted: bool,
        reason: String,
    },
}

/// From this probability on, a claim that is doubted is called contradicted.
const SURE: f32 = 0.9;
/// Alone it scores 0.27, between a contradiction and the default threshold.
const UNSUPPORTED_DOUBT: f32 = 1.0;
/// A longer list of verdicts is more often cut off or miscounted.
const CLAIMS_IN_A_CALL: usize = 40;

const CLAIMS: Task = Task {
    name: "claims",
    instructions: include_str!("prompts/claims.txt"),
    scale: Scale::Verdicts { items: "claims", verdicts: &["supported", "unsupported", "contradicted"] },
};

impl Opinion {
    /// Whether the source says otherwise, and does not merely fail to say so.
    pub fn contradicts(&self, assessment: &Assessment) -> bool {
        match self.basis {
            Basis::Words => assessment.decisive().any(|conflict| conflict.contradicts()),
            Basis::Model { contradicted, .. } => contradicted >= SURE && self.doubt > 0.0,
            Basis::Judge { contradicted, .. } => contradicted,
        }
    }

    /// Whether the claim is at fault whatever the threshold.
    pub fn is_certain(&self, assessment: &Assessment) -> bool {
        match self.basis {
            Basis::Words => assessment.decisive().next().is_some(),
            Basis::Model { .. } => self.contradicts(assessment),
            Basis::Judge { .. } => self.doubt > 0.0,
        }
    }

    /// The judge's reason.
    pub fn reason(&self) -> Option<String> {
        match &self.basis {
            Basis::Judge { reason, .. } => Some(reason.clone()),
            _ => None,
        }
    }
}

/// Weighs the claims of one text against one set of sources.
#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub method: Method,
    pub weights: &'static Weights,
    pub sample: &'a Sample,
    pub exceptions: &'a Exceptions,
}

impl Examiner<'_> {
    /// One opinion for each assessment. `sources` are the texts that they were assessed against.
    pub fn opinions<'s>(
        &self,
        assessments: &[Assessment],
        sources: impl IntoIterator<Item = &'s str>,
    ) -> Result<Vec<Opinion>> {
        if self.method == Method::Judge {
            return self.judged(assessments, &sources.into_iter().collect::<Vec<_>>());
        }
        let opinion = |assessment| {
            let hearing = match self.method {
                Method::Model => Hearing::of(assessment, self.weights, self.sample.consultant.experts()?)?,
                _ => None,
            };
            Ok(match hearing {
                Some(hearing @ Hearing { not_entailed, contradicted, .. }) => Opinion {
                    doubt: hearing.doubt(self.weights.section),
                    basis: Basis::Model { not_entailed, contradicted },
                },
                None => Opinion { doubt: self.weights.doubt(assessment), basis: Basis::Words },
            })
        };
        assessments.iter().map(opinion).collect()
    }

    fn judged(&self, assessments: &[Assessment], sources: &[&str]) -> Result<Vec<Opinion>> {
        let claims = || assessments.iter().map(|assessment| &assessment.alignment.claim);
        let Some(document) = claims().next().map(|claim| claim.document) else { return Ok(Vec::new()) };
        let mut given = json!({"passages": sources, "text": crate::text::without_reasoning(&document.text).trim()});
        self.sample.query.iter().for_each(|query| given["query"] = json!(query));
        if !self.exceptions.synonyms.is_empty() {
            given["synonyms"] = json!(self.exceptions.synonyms.written());
        }
        let items: Vec<_> = claims().filter(|claim| !claim.is_excused()).map(|claim| claim.describe()).collect();
        let mut verdicts = Vec::new();
        for items in items.chunks(CLAIMS_IN_A_CALL) {
            let question = Question { task: &CLAIMS, given: given.clone(), items: items.to_vec() };
            verdicts.extend(self.sample.consultant.ask(&question)?);
        }
        let mut verdicts = verdicts.into_iter();
        let opinion = |is_excused: bool| {
            let Some(verdict) = (!is_excused).then(|| verdicts.next()).flatten() else {
                return Opinion { doubt: f32::NEG_INFINITY, basis: Basis::Words };
            };
            let (doubt, contradicted) = match verdict["verdict"].as_str() {
                Some("supported") => (f32::NEG_INFINITY, false),
                Some("contradicted") => (Weights::decisive_doubt(1), true),
                _ => (UNSUPPORTED_DOUBT, false),
            };
            let reason = verdict["reason"].as_str().unwrap_or_default().to_owned();
            Opinion { doubt, basis: Basis::Judge { contradicted, reason } }
        };
        Ok(claims().map(|claim| claim.is_excused()).map(opinion).collect())
    }
}
