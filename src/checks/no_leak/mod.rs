mod leaks;

use leaks::Tally;
use serde_json::json;

use super::{Check, CheckResult, Finding, FindingKind, Needs, Spec, built_in, fraction, spec};
use crate::backends::{Backends, Question, Scale, Task};
use crate::types::{Result, Sample};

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

pub(super) const SPEC: Spec = spec!(NoLeak, "no_leak", "The query does not give away the reference, or else the answer.", {
    max_score: Fraction = "The score from which it fails: 0.5.",
    generic_actors: Texts = "Names that any question in your domain may use.",
    structural_terms: Texts = "Words for kinds of document and their parts.",
    domain_vocabulary: Texts = "Terms that any question in your domain may use.",
    banned_terms: Texts = "Terms that no question should use.",
});

const LEAKAGE: Task = Task {
    name: "leakage",
    instructions: include_str!("../prompts/leakage.txt"),
    notes: &[],
    scale: Scale::Verdicts { items: "queries", verdicts: &["leak", "ok"] },
    is_opt_in: true,
};

/// A query that scores more than this goes to the judge, whose verdict sets a floor or a ceiling.
const WORTH_ASKING: f64 = 0.15;
const LEAST_FOR_A_LEAK: f64 = 0.5;
const MOST_FOR_NO_LEAK: f64 = 0.2;

/// The references, or else the answer.
fn answers(sample: &Sample) -> Result<&[String]> {
    Ok(if sample.references.is_empty() { std::slice::from_ref(&sample.response()?.answer) } else { &sample.references })
}

/// What to ask the judge, if the run wants its opinion of a query with this score.
fn question(sample: &Sample, backends: &Backends, rule_score: f64) -> Result<Option<Question>> {
    if !backends.validates_leakage() || rule_score <= WORTH_ASKING {
        return Ok(None);
    }
    let items = vec![json!({"query": sample.query()?, "answers": answers(sample)?})];
    Ok(Some(Question { task: &LEAKAGE, given: json!({}), items }))
}

/// The score as the judge's verdict bounds it, and that verdict in words. `None` if the judge is not asked.
fn validated(sample: &Sample, backends: &Backends, rule_score: f64) -> Result<Option<(f64, String)>> {
    let Some(question) = question(sample, backends, rule_score)? else { return Ok(None) };
    let verdict = backends.ask_judge(&question)?.pop().unwrap_or_default();
    let (score, found) = match verdict["verdict"].as_str() {
        Some("ok") => (rule_score.min(MOST_FOR_NO_LEAK), "no leak"),
        _ => (rule_score.max(LEAST_FOR_A_LEAK), "a leak"),
    };
    Ok(Some((score, format!("; the judge finds {found}: {}", verdict["reason"].as_str().unwrap_or_default()))))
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

    /// The leaks of the answer that the query gives away most. `None` if the query or every answer is empty.
    fn worst(&self, sample: &Sample) -> Result<Option<Tally>> {
        let (query, answers) = (sample.query()?, answers(sample)?);
        if query.trim().is_empty() || answers.iter().all(|answer| answer.trim().is_empty()) {
            return Ok(None);
        }
        let tallies = answers.iter().map(|answer| leaks::find(query, answer, &self.harmless, &self.banned_terms));
        Ok(tallies.reduce(|worst, next| if next.score() > worst.score() { next } else { worst }))
    }
}

impl Check for NoLeak {
    built_in!(SPEC.name);

    fn needs(&self, sample: &Sample, backends: &Backends) -> Needs {
        let asks = |tally: Tally| question(sample, backends, tally.score()).ok()?;
        let question = backends.validates_leakage().then(|| asks(self.worst(sample).ok()??)).flatten();
        Needs { questions: question.into_iter().collect(), ..Needs::default() }
    }

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        let (threshold, query) = (fraction("max_score", self.max_score.unwrap_or(0.5))?, sample.query()?);
        let Some(tally) = self.worst(sample)? else {
            return Ok(CheckResult::inconclusive(SPEC.name, "the query or its answer is empty"));
        };
        let rule_score = tally.score();
        let (score, judged) = validated(sample, backends, rule_score)?.unwrap_or((rule_score, String::new()));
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
        result.display.subject = Some(query.to_owned());
        Ok(result.with_value("rule_score", rule_score))
    }
}
