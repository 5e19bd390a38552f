//! What a baseline keeps of one test.

use serde::{Deserialize, Serialize};

use super::{CLAIM_CHECKS, CaseRecord, CheckRecord, direction, faults::Fault};
use crate::{
    checks::{Check, RETRIEVAL_MEASURES, Refuses, ResponseKind},
    engine::{Identity, Status, is_zero},
    types::Sample,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub status: Status,
    /// A digest of the case's `expect`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expectations: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<Identity>,
    /// How many of its answers decline where no check asks for that.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub abstentions: usize,
    pub checks: Vec<Score>,
}

/// A check, a part of one, or a further measure.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Score {
    pub check: String,
    /// The checks that it is a part or a measure of, from the innermost.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub within: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub negated: bool,
    pub score: f64,
    pub threshold: Option<f64>,
    /// It is a reason that the test fails.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub failed: bool,
    /// A list for each answer, of which repeats give several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Vec<Fault>>,
}

impl Entry {
    /// A test that failed has the worst score and the faults of all its repeats, so that their order does not matter.
    pub fn of(case: &CaseRecord) -> Self {
        let mut entry = Self::of_one_repeat(case);
        let has_failed = entry.has_failed();
        for other in case.other_repeats.iter().map(Self::of_one_repeat) {
            entry.abstentions = entry.abstentions.max(other.abstentions);
            for (own, other) in entry.checks.iter_mut().zip(other.checks).filter(|_| has_failed) {
                own.score = if own.direction() > 0.0 { own.score.min(other.score) } else { own.score.max(other.score) };
                own.failed |= other.failed;
                own.faults.extend(other.faults);
            }
        }
        entry
    }

    fn of_one_repeat(case: &CaseRecord) -> Self {
        let (mut checks, mut abstentions) = (Vec::new(), 0);
        for (turn, query, answer) in case.exchanges() {
            let own = || case.checks.iter().filter(|check| check.turn == turn);
            let whole = Score { turn, failed: case.status != Status::Passed, ..Score::default() };
            own().for_each(|check| add_scores(check, &whole, (answer, case.live), &mut checks));
            abstentions += usize::from(case.observed.is_none() && abstains(&own().collect::<Vec<_>>(), query, answer));
        }
        checks.extend(case.repeats.map(|repeats| Score {
            check: "repeats".to_owned(),
            score: repeats.passes as f64 / repeats.runs.max(1) as f64,
            ..Score::default()
        }));
        let (expectations, identity) = (case.expectations.clone(), case.identity.clone());
        Self { status: case.status, expectations, identity, abstentions, checks }
    }

    /// Cuts it down to what a baseline of format version 1 holds, and works out from that which checks failed.
    pub fn reduce_to_version_1(&mut self) {
        self.abstentions = 0;
        self.checks.retain(|score| score.within.is_empty());
        for score in &mut self.checks {
            let is_reached = score
                .threshold
                .map_or(score.score >= 1.0, |threshold| (score.score - threshold) * direction(&score.check) >= 0.0);
            score.failed = is_reached == score.negated && score.check != "repeats";
            (score.turn, score.faults) = (None, Vec::new());
        }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.status, Status::Failed | Status::Xfailed)
    }

    /// Each of its scores with its counterpart in `other`, if it has one.
    pub fn paired_with<'a>(&'a self, other: &'a Self) -> Vec<(&'a Score, Option<&'a Score>)> {
        let mut unused: Vec<&Score> = other.checks.iter().collect();
        let key = |score: &'a Score| (&score.check, &score.within, score.turn, score.negated);
        let mut take = |own, is_alike: &dyn Fn(&Score) -> bool| {
            unused.iter().position(|other| key(other) == key(own) && is_alike(other)).map(|at| unused.remove(at))
        };
        // Where `expect` has changed, parts of one name may have changed places.
        let may_have_moved = self.expectations != other.expectations;
        let is_equal = |a: &Score, b: &Score| (a.score, a.threshold, a.failed) == (b.score, b.threshold, b.failed);
        let unchanged: Vec<_> =
            self.checks.iter().map(|own| take(own, &|other| may_have_moved && is_equal(own, other))).collect();
        self.checks
            .iter()
            .zip(unchanged)
            .map(|(own, unchanged)| (own, unchanged.or_else(|| take(own, &|_| true))))
            .collect()
    }
}

impl Score {
    /// "not rouge in all_of".
    pub fn name(&self) -> String {
        let within: String = self.within.iter().map(|outer| format!(" in {outer}")).collect();
        format!("{}{}{within}", if self.negated { "not " } else { "" }, self.check)
    }

    /// 1 if its case wants it high, and otherwise -1.
    pub fn direction(&self) -> f64 {
        direction(&self.check) * if self.negated { -1.0 } else { 1.0 }
    }

    pub fn is_on_claims(&self) -> bool {
        CLAIM_CHECKS.contains(&&*self.check)
    }
}

/// `outer` is the check that holds this one, or stands for the test.
fn add_scores(check: &CheckRecord, outer: &Score, (answer, is_live): (&str, bool), scores: &mut Vec<Score>) {
    let Some(score) = check.score else { return };
    let within = |outer: &Score| {
        Some(&outer.check).filter(|name| !name.is_empty()).into_iter().chain(&outer.within).cloned().collect()
    };
    let failed = outer.failed && !outer.negated && check.status == Status::Failed;
    let own = Score {
        check: check.check.clone(),
        within: within(outer),
        turn: outer.turn,
        negated: check.negated != outer.negated,
        score,
        threshold: check.threshold,
        failed,
        faults: Vec::from_iter(failed.then(|| Fault::all(check, answer, is_live)).filter(|faults| !faults.is_empty())),
    };
    let mut inner = Vec::new();
    check.parts.iter().for_each(|part| add_scores(part, &own, (answer, is_live), &mut inner));
    let measure = |name: &str| {
        let (score, within) = (check.values.get(name)?.as_f64()?, within(&own));
        Some(Score { check: name.to_owned(), within, turn: own.turn, negated: own.negated, score, ..Score::default() })
    };
    inner.extend(RETRIEVAL_MEASURES.into_iter().filter(|_| check.check == "retrieval").filter_map(measure));
    scores.push(own);
    scores.append(&mut inner);
}

/// Whether the answer declines, although none of its `checks` asks for that.
fn abstains(checks: &[&CheckRecord], query: &str, answer: &str) -> bool {
    fn any(check: &CheckRecord, is_wanted: &dyn Fn(&CheckRecord) -> bool) -> bool {
        is_wanted(check) || check.parts.iter().any(|part| any(part, is_wanted))
    }
    let has = |is_wanted: &dyn Fn(&CheckRecord) -> bool| checks.iter().any(|check| any(check, is_wanted));
    let declines = || {
        let result = Refuses::new().check(&Sample::new(answer).with_query(query));
        result.is_ok_and(|result| result.response_kind() == Some(ResponseKind::Refusal))
    };
    // Where `refuses` is only one of the ways to pass, an answer is still the better one.
    let asks_for_it = |check: &CheckRecord| {
        ["refuses", "gated"].contains(&&*check.check) && !check.negated && check.status == Status::Passed
    };
    !checks.iter().any(|check| check.check != "any_of" && any(check, &asks_for_it))
        && (has(&|check| check.values.contains_key("abstained")) || declines())
}
