//! What a test was given, for reports and baselines.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    case::Test,
    checks, hash,
    types::{Message, Passage, Sample, ToolCall},
};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Inputs {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<Message>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tool_calls: Vec<ToolCall>,
    #[serde(skip_serializing_if = "Option::is_none")]
    original: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    references: Vec<String>,
    /// All the evidence, the results of tools included.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<Source>,
}

/// Many tests may share a long passage, so a report holds its text once, under its digest.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Source {
    /// As findings name it.
    label: String,
    #[serde(rename = "passage")]
    pub digest: String,
    #[serde(skip)]
    pub passage: Passage,
}

impl Inputs {
    pub(super) fn of(sample: &Sample) -> Self {
        let source = |(position, passage): (usize, &Passage)| Source {
            label: passage.label(position),
            digest: hash::short(passage.text()),
            passage: passage.clone(),
        };
        Self {
            query: sample.query.clone(),
            history: sample.history().to_vec(),
            tool_calls: sample.agent().tool_calls.clone().unwrap_or_default(),
            original: sample.original.clone(),
            references: sample.references.clone(),
            sources: checks::evidence(sample).unwrap_or_default().iter().enumerate().map(source).collect(),
        }
    }
}

/// Tells apart the tests whose names are only their positions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// A digest of what the case asks and provides.
    pub inputs: String,
    /// A digest of its stored reply.
    pub reply: String,
}

impl Identity {
    pub(super) fn of(test: &Test) -> Option<Self> {
        let (name, case) = (test.unnumbered.as_ref()?, test.case.as_ref().ok()?);
        let digest = |part: &dyn Fn(&Sample) -> Value| {
            let mut turns: Value = case.turns().map(|turn| part(&turn.sample)).collect();
            turns.sort_all_objects();
            // Checkouts differ in their line endings.
            hash::short(&turns.to_string().replace("\\r", ""))
        };
        let inputs = |sample: &Sample| {
            let Sample { query, context, original, references, relevant_ids, .. } = sample;
            json!([
                *test.file,
                name,
                query,
                context,
                original,
                references,
                relevant_ids,
                sample.history(),
                sample.agent().vars
            ])
        };
        let reply = |sample: &Sample| json!([sample.answer().ok(), sample.agent().tool_calls]);
        Some(Self { inputs: digest(&inputs), reply: digest(&reply) })
    }
}
