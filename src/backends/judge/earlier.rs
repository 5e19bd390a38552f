//! Answers a question from recordings that asked about the same texts with another list of claims.
//!
//! A release that reads answers differently asks about other claims, and so has other keys.

use std::collections::HashMap;

use serde_json::Value;

use super::{Question, Scale, Task, verdicts};
use crate::{
    backends::Recordings,
    hash::digest,
    types::{Error, Result},
};

/// The recordings of one task, by the digest of their texts.
pub(super) struct Earlier(HashMap<String, Vec<Recorded>>);

struct Recorded {
    /// The start of its key.
    name: String,
    question: Question,
    reply: Value,
}

impl Earlier {
    pub fn read(recordings: &Recordings, task: &'static Task) -> Self {
        let mut by_texts: HashMap<_, Vec<_>> = HashMap::new();
        // Sorted, so that the order of a folder cannot choose between two verdicts.
        let mut all: Vec<_> = recordings.all().collect();
        all.sort_by(|a, b| a.0.cmp(&b.0));
        for (name, mut recording) in all {
            if let Some(question) = asked(recording["request"].get(task.name), task) {
                by_texts.entry(texts(&question)).or_default().push(Recorded {
                    name,
                    question,
                    reply: recording["reply"].take(),
                });
            }
        }
        Self(by_texts)
    }

    /// `None` if this judge has no recording on these texts. `is_its_own` says whether a name is the key of a question.
    pub fn verdicts(
        &self,
        question: &Question,
        is_its_own: impl Fn(&str, &Question) -> bool,
    ) -> Option<Result<Vec<Value>>> {
        let recorded: Vec<_> = self
            .0
            .get(&texts(question))?
            .iter()
            .filter(|recorded| is_its_own(&recorded.name, &recorded.question))
            .collect();
        let verdict = |item: &Value| {
            let found = recorded
                .iter()
                .find_map(|recorded| Some((recorded, recorded.question.items.iter().position(|asked| asked == item)?)));
            let (recorded, index) = found.ok_or_else(|| {
                Error::new(format!(
                    "this release reads the answer differently, and the recording has no verdict on {}",
                    item["claim"]
                ))
                .with_help("record it again with --record, or GROUNDCHECK_RECORD=1")
            })?;
            let verdicts = verdicts::recorded(&recorded.reply, &recorded.question);
            verdicts
                .map(|mut all| all.swap_remove(index))
                .map_err(|why| Error::new(format!("the recording {} is damaged: {why}", recorded.name)))
        };
        (!recorded.is_empty()).then(|| question.items.iter().map(verdict).collect())
    }
}

/// The fields that have notes are worked out from the others, and not every release gives them.
fn texts(question: &Question) -> String {
    let mut given = question.given.clone();
    if let Some(fields) = given.as_object_mut() {
        fields.retain(|field, _| question.task.notes.iter().all(|(noted, _)| noted != field));
    }
    digest(given)
}

/// The question that a recording's request stands for.
fn asked(request: Option<&Value>, task: &'static Task) -> Option<Question> {
    let Scale::Verdicts { items, .. } = task.scale else { return None };
    let mut given = request?.clone();
    let Value::Array(mut items) = given.as_object_mut()?.remove(items)? else { return None };
    for item in &mut items {
        item.as_object_mut()?.remove("id");
    }
    Some(Question { task, given, items })
}
