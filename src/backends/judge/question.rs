//! What a check asks the judge.

use serde_json::Value;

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
    /// Further instructions, each sent only if what is given has the field that it is about.
    pub notes: &'static [(&'static str, &'static str)],
    pub scale: Scale,
    /// It is asked only under `--validate-leakage`, so only such a run may prune its recordings.
    pub is_opt_in: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Scale {
    /// One of `verdicts` for each item. The prompt lists the items under `items`.
    Verdicts { items: &'static str, verdicts: &'static [&'static str] },
    /// A score from 0 to 1 for what is given, which has no items.
    Score,
}
