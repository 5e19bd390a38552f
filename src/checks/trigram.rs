//! `method: trigram`, for `grounded` and `preserved`.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{CheckResult, Finding, FindingKind, result::Classification};
use crate::{
    metrics::trigram::{containment, jaccard},
    text::without_reasoning,
    types::{Passage, Span},
};

/// The verdict of [`Method::Trigram`](crate::Method::Trigram). It serialises under the tag `verdict`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
#[non_exhaustive]
pub enum TrigramVerdict {
    /// The score reaches the threshold.
    Preserved {
        /// The overlap, from 0 to 1.
        score: f64,
        /// The threshold that applied.
        threshold: f64,
    },
    /// The score is under the threshold.
    Rejected {
        /// The overlap, from 0 to 1.
        score: f64,
        /// The threshold that applied.
        threshold: f64,
    },
    /// The rewrite is the original, byte for byte.
    Unchanged {
        /// The length of both.
        byte_len: usize,
    },
    /// The context is too short to judge by.
    InsufficientEvidence {
        /// The length of the context.
        context_chars: usize,
        /// The length that it needs.
        min_context_chars: usize,
    },
}

const MIN_CONTEXT_CHARS: usize = 40;

pub(super) fn grounding(
    answer: &str,
    context: &[Passage],
    threshold: f64,
    min_context_chars: Option<usize>,
) -> CheckResult {
    let min_context_chars = min_context_chars.unwrap_or(MIN_CONTEXT_CHARS);
    let joined = context.iter().map(Passage::text).collect::<Vec<_>>().join("\n");
    let context = joined.trim();
    let (score, context_chars) = (containment(&visible(answer), context), context.chars().count());
    if context_chars < min_context_chars {
        let message =
            format!("insufficient_evidence: the context has {context_chars} characters, and needs {min_context_chars}");
        let finding = Finding::whole(FindingKind::NoEvidence, answer, "too little context to judge this");
        let result = CheckResult::new("grounded", false, score, message).with_threshold(threshold).into_inconclusive();
        return labelled(
            result.with_finding(finding),
            TrigramVerdict::InsufficientEvidence { context_chars, min_context_chars },
        );
    }
    let is_short = context_chars < min_context_chars.saturating_mul(2);
    let note = if is_short { "; the threshold is halved for so short a context" } else { "" };
    let message = format!("{:.0}% of the answer's trigrams are in the context{note}", score * 100.0);
    let result = CheckResult::scored("grounded", score, if is_short { threshold / 2.0 } else { threshold }, message);
    compared(result, answer, context, FindingKind::Unsupported, "not in the context")
}

pub(super) fn preservation(original: &str, answer: &str, threshold: f64) -> CheckResult {
    let rewrite = visible(answer);
    if answer == original || rewrite == original {
        let result = CheckResult::scored("preserved", 1.0, threshold, "the text is unchanged")
            .with_count("byte_len", original.len());
        return labelled(result, TrigramVerdict::Unchanged { byte_len: original.len() });
    }
    let score = jaccard(original, &rewrite);
    let message = format!("the texts share {:.0}% of their trigrams", score * 100.0);
    compared(
        CheckResult::scored("preserved", score, threshold, message),
        answer,
        original,
        FindingKind::Added,
        "not in the original",
    )
}

pub(super) fn correctness(reference: &str, answer: &str, threshold: f64) -> CheckResult {
    let score = containment(reference, &visible(answer));
    let message = format!("{:.0}% of the reference's trigrams are in the answer", score * 100.0);
    compared(
        CheckResult::scored("correct", score, threshold, message),
        answer,
        reference,
        FindingKind::Unsupported,
        "not in the reference",
    )
}

/// A warning, if options are set that this method does not read.
pub(super) fn unread(are_set: bool, options: &str) -> Option<String> {
    are_set.then(|| format!("`method: trigram` ignores {options}"))
}

fn visible(answer: &str) -> Cow<'_, str> {
    match without_reasoning(answer) {
        Cow::Owned(blanked) => blanked.trim().to_owned().into(),
        untouched => untouched,
    }
}

/// Labels a scored result, and where it failed points at the words that `source` lacks.
fn compared(result: CheckResult, answer: &str, source: &str, kind: FindingKind, message: &str) -> CheckResult {
    let (score, threshold) = (result.score(), result.threshold().unwrap_or_default());
    if result.passed() {
        return labelled(result, TrigramVerdict::Preserved { score, threshold });
    }
    let known: FxHashSet<&str> = source.split(|c: char| !c.is_alphanumeric()).collect();
    let readable = without_reasoning(answer);
    let words = readable.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<(Span, bool)> =
        words.filter_map(|word| Some((Span::locate(word, &readable)?, known.contains(word)))).collect();
    let runs = words.chunk_by(|a, b| a.1 == b.1).filter(|run| !run[0].1);
    let mut findings: Vec<_> =
        runs.map(|run| Finding::at(kind, answer, run[0].0.join(run[run.len() - 1].0), message)).collect();
    if findings.is_empty() {
        findings.push(Finding::whole(kind, answer, "too little overlap"));
    }
    labelled(result.with_findings(findings), TrigramVerdict::Rejected { score, threshold })
}

fn labelled(result: CheckResult, verdict: TrigramVerdict) -> CheckResult {
    let label = match verdict {
        TrigramVerdict::Preserved { .. } => "preserved",
        TrigramVerdict::Rejected { .. } => "rejected",
        TrigramVerdict::Unchanged { .. } => "unchanged",
        TrigramVerdict::InsufficientEvidence { .. } => "insufficient_evidence",
    };
    result.with_label("verdict", label).classified_as(Classification::Trigram(verdict))
}
