//! What a check can consult besides its own rules: the local models and the judge. Back ends implement it.

use std::{fmt, sync::Arc};

use serde_json::Value;

use super::{Judge, Result};

pub(crate) trait Experts: Send + Sync {
    /// A vector of length 1 for the meaning of `text`.
    fn embed(&self, text: &str) -> Result<Arc<[f32]>>;

    fn entail(&self, premise: &str, hypothesis: &str) -> Result<Entailment>;

    /// The judge's verdict on each item of the question, in order.
    fn ask(&self, question: &Question, asker: &Consultant) -> Result<Vec<Value>>;

    fn ensure_entailment(&self) -> Result<()>;

    fn ensure_judge(&self, asker: &Consultant) -> Result<()>;

    /// Whether the judge is to confirm what `no_leak` finds.
    fn validates_leakage(&self) -> bool;
}

/// An entailment model's logits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entailment {
    pub entailed: f32,
    pub neutral: f32,
    pub contradicted: f32,
}

/// One call to the judge.
#[derive(Clone)]
pub(crate) struct Question {
    pub task: &'static Task,
    /// What all the items are judged against.
    pub given: Value,
    /// Each gets a verdict.
    pub items: Vec<Value>,
}

/// One sort of question.
pub(crate) struct Task {
    pub name: &'static str,
    pub instructions: &'static str,
    pub scale: Scale,
}

#[derive(Clone, Copy)]
pub(crate) enum Scale {
    /// One of `verdicts` for each item. The prompt lists the items under `items`.
    Verdicts { items: &'static str, verdicts: &'static [&'static str] },
    /// A score from 0 to 1 for what is given, which has no items.
    Score,
}

/// A sample's way to the experts. It travels with the sample, so that checks inside other checks have it too.
#[derive(Clone, Default)]
pub(crate) struct Consultant {
    /// Those of the run. A sample that is in no run has the process's own.
    pub experts: Option<Arc<dyn Experts>>,
    /// Takes the place of the experts' judge.
    pub judge: Option<Arc<dyn Judge>>,
    /// Which of a case's repeats this is.
    pub repeat: usize,
}

impl Consultant {
    pub fn experts(&self) -> Result<&dyn Experts> {
        self.experts.as_deref().map_or_else(|| crate::ambient_experts(), Ok)
    }

    pub fn ask(&self, question: &Question) -> Result<Vec<Value>> {
        self.experts()?.ask(question, self)
    }
}

/// Who judges a sample is no part of its value.
impl PartialEq for Consultant {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Consultant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
