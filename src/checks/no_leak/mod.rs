mod leaks;

use std::sync::Arc;

use serde_json::json;

use super::{Check, CheckResult, Finding, FindingKind, Spec, Type, fraction};
use crate::model::{Options, Question, Result, Sample, Scale, Task};

/// The query does not give away the reference, or else the answer. Here a higher score is worse.
///
/// The offsets of its findings are into the query.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct NoLeak {
    max_score: Option<f64>,
    /// Actors, structural terms and vocabulary, which are all treated alike.
    harmless: Vec<String>,
    banned_terms: Vec<String>,
}

pub(super) const SPEC: Spec = Spec {
    name: "no_leak",
    about: "The query does not give away the reference, or else the answer.",
    options: &[
        ("max_score", Type::Fraction, "The score from which it fails: 0.5."),
        ("generic_actors", Type::Texts, "Names that any question in your domain may use."),
        ("structural_terms", Type::Texts, "Words for kinds of document and their parts."),
        ("domain_vocabulary", Type::Texts, "Terms that any question in your domain may use."),
        ("banned_terms", Type::Texts, "Terms that no question should use."),
    ],
    build,
};

pub(crate) const LEAKAGE: Task = Task {
    name: "leakage",
    instructions: include_str!("../prompts/leakage.txt"),
    scale: Scale::Verdicts { items: "queries", verdicts: &["leak", "ok"] },
};

/// A query that scores more than this goes to the judge, whose verdict sets a floor or a ceiling.
const WORTH_ASKING: f64 = 0.15;
const LEAST_FOR_A_LEAK: f64 = 0.5;
const MOST_FOR_NO_LEAK: f64 = 0.2;

/// The score once the judge has had its say, and what it said.
fn validated(sample: &Sample, answers: &[String], rule_score: f64) -> Result<Option<(f64, String)>> {
    let consultant = &sample.consultant;
    if !consultant.experts.as_ref().is_some_and(|experts| experts.validates_leakage()) || rule_score <= WORTH_ASKING {
        return Ok(None);
    }
    let items = vec![json!({"query": sample.query()?, "answers": answers})];
    let verdict = consultant.ask(&Question { task: &LEAKAGE, given: json!({}), items })?.pop().unwrap_or_default();
    let (score, found) = match verdict["verdict"].as_str() {
        Some("ok") => (rule_score.min(MOST_FOR_NO_LEAK), "no leak"),
        _ => (rule_score.max(LEAST_FOR_A_LEAK), "a leak"),
    };
    Ok(Some((score, format!("; the judge finds {found}: {}", verdict["reason"].as_str().unwrap_or_default()))))
}

fn build(options: &Options) -> Result<Arc<dyn Check>> {
    let list = |key| options.texts(key).map(Option::unwrap_or_default);
    let harmless = [list("generic_actors")?, list("structural_terms")?, list("domain_vocabulary")?].concat();
    Ok(Arc::new(NoLeak { max_score: options.fraction("max_score")?, harmless, banned_terms: list("banned_terms")? }))
}

impl NoLeak {
    /// The check with its defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The score from which it fails. The default is 0.5.
    pub fn max_score(self, max_score: f64) -> Self {
        Self { max_score: Some(max_score), ..self }
    }

    /// Names that never count.
    pub fn generic_actors(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.domain_vocabulary(names)
    }

    /// Words for kinds of document and their parts, which never count.
    pub fn structural_terms(self, terms: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.domain_vocabulary(terms)
    }

    /// Terms that never count.
    pub fn domain_vocabulary(mut self, terms: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.harmless.extend(terms.into_iter().map(|term| term.as_ref().to_owned()));
        self
    }

    /// Terms that each add to the score wherever the query has them.
    pub fn banned_terms(mut self, terms: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.banned_terms.extend(terms.into_iter().map(|term| term.as_ref().to_owned()));
        self
    }
}

impl Check for NoLeak {
    fn name(&self) -> &str {
        SPEC.name
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        let (threshold, query) = (fraction("max_score", self.max_score.unwrap_or(0.5))?, sample.query()?);
        let answers =
            if sample.references.is_empty() { &[sample.answer()?.to_owned()][..] } else { &sample.references };
        if query.trim().is_empty() || answers.iter().all(|answer| answer.trim().is_empty()) {
            return Ok(CheckResult::inconclusive(SPEC.name, "the query or its answer is empty"));
        }
        let tallies = answers.iter().map(|answer| leaks::find(query, answer, &self.harmless, &self.banned_terms));
        let tally =
            tallies.reduce(|worst, next| if next.score() > worst.score() { next } else { worst }).unwrap_or_default();
        let rule_score = tally.score();
        let (score, judged) = validated(sample, answers, rule_score)?.unwrap_or((rule_score, String::new()));
        let items: Vec<String> = tally
            .leaks
            .iter()
            .filter(|leak| leak.points > 0)
            .map(|leak| format!("{} {:.2}", leak.what, f64::from(leak.points) / 100.0))
            .collect();
        let items = if items.is_empty() { String::new() } else { format!(": {}", items.join(" + ")) };
        let message =
            format!("the query scores {score:.2} for leaks and must stay under {threshold:.2}{items}{judged}");
        let findings = tally.leaks.iter().map(|leak| {
            Finding::at(
                FindingKind::Leak,
                query,
                leak.span,
                format!("{} (+{:.2})", leak.what, f64::from(leak.points) / 100.0),
            )
        });
        let mut result = CheckResult::new(SPEC.name, score < threshold, score, message)
            .with_threshold(threshold)
            .hiding_score()
            .with_findings(findings);
        result.extras.subject = Some(query.to_owned());
        Ok(result.with_value("rule_score", rule_score))
    }
}
