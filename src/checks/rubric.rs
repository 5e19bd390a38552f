use std::sync::Arc;

use serde_json::json;

use super::{Check, CheckResult, Finding, FindingKind, Spec, Surroundings, Type, built_in, fraction};
use crate::{
    backends::{Backends, Question, Scale, Task},
    text::without_reasoning,
    types::{Error, Options, Passage, Result, Sample},
};

/// The answer meets a criterion that is written in words, in the opinion of a [`Judge`](crate::Judge).
#[derive(Clone, Debug)]
#[must_use]
pub struct Rubric {
    criterion: String,
    min_score: f64,
}

pub(super) const SPEC: Spec = Spec {
    name: "rubric",
    about: "The judge finds that the answer meets a criterion.",
    options: &[
        ("criterion", Type::Bare(&Type::Text), "What a good answer does, in words."),
        ("min_score", Type::Fraction, "The judge's score to reach: 0.5."),
    ],
    build,
};

const TASK: Task = Task {
    name: "rubric",
    instructions: include_str!("prompts/rubric.txt"),
    notes: &[("history", include_str!("prompts/history.txt")), ("tool_calls", include_str!("prompts/tool_calls.txt"))],
    scale: Scale::Score,
    is_opt_in: false,
};

fn build(options: &Options, _: &Surroundings) -> Result<Arc<dyn Check>> {
    let mut rubric = Rubric::new(options.text("criterion")?.unwrap_or_default());
    rubric.criterion()?;
    rubric.min_score = options.fraction("min_score")?.unwrap_or(rubric.min_score);
    Ok(Arc::new(rubric))
}

impl Rubric {
    /// `criterion` says what a good answer does.
    pub fn new(criterion: impl Into<String>) -> Self {
        Self { criterion: criterion.into(), min_score: 0.5 }
    }

    /// The judge's score to reach, from 0 to 1. The default is 0.5.
    pub fn min_score(self, min_score: f64) -> Self {
        Self { min_score, ..self }
    }

    fn criterion(&self) -> Result<&str> {
        Some(self.criterion.trim()).filter(|criterion| !criterion.is_empty()).ok_or_else(|| {
            Error::new("`rubric` has no criterion").with_help("write one, as in `rubric: The answer is polite.`")
        })
    }
}

impl Check for Rubric {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        let (threshold, criterion, answer) =
            (fraction("min_score", self.min_score)?, self.criterion()?, sample.answer()?);
        backends.ensure_judge()?;
        if without_reasoning(answer).trim().is_empty() {
            return Ok(CheckResult::inconclusive(SPEC.name, "the answer is empty").with_threshold(threshold));
        }
        let mut given = json!({"criterion": criterion, "answer": without_reasoning(answer).trim()});
        let background = [
            ("query", sample.query().map(|query| json!(query))),
            ("passages", sample.context().map(|context| context.iter().map(Passage::text).collect())),
            ("original", sample.original().map(|original| json!(original))),
            ("references", sample.references().map(|references| json!(references))),
        ];
        for (key, value) in background {
            if let Ok(value) = value {
                given[key] = value;
            }
        }
        if !sample.history().is_empty() {
            given["history"] = json!(sample.history());
        }
        if let Ok(calls @ [_, ..]) = sample.tool_calls() {
            given["tool_calls"] = json!(calls);
        }
        let grade = backends.ask_judge(&Question { task: &TASK, given, items: Vec::new() })?.pop().unwrap_or_default();
        let score = grade["score"].as_f64().ok_or_else(|| Error::new("the judge gave no score"))?;
        let reason = grade["reason"].as_str().unwrap_or_default();
        let finding = Finding::whole(FindingKind::Unmet, answer, format!("the criterion is: {criterion}"));
        Ok(CheckResult::scored(SPEC.name, score, threshold, format!("the judge says: {reason}"))
            .explained_by(vec![finding]))
    }
}
