//! Two runs of the same tests, side by side.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Serialize;

use super::{CLAIM_CHECKS, CaseRecord, Drift, Record, drift::Differences, entry::Entry};
use crate::{
    checks::counted,
    engine::Status,
    metrics::Statistics,
    text::Tokenizer,
    types::{Consumption, Error, Result},
};

const MOST_DIFFERENT: usize = 5;

/// B is measured against A: a win is B's, and a difference is B's score less A's.
pub(crate) struct TwoSystems<'a> {
    pub sides: [Side; 2],
    pub tests: Vec<PairedTest<'a>>,
    /// The pass rate, and then each check.
    pub checks: Vec<Drift>,
    pub notes: Vec<String>,
}

/// One system, over the tests that both ran.
#[derive(Serialize)]
pub(crate) struct Side {
    pub name: String,
    pub passed: usize,
    pub errored: usize,
    pub latency_ms: Option<Statistics>,
    pub usage: Consumption,
}

pub(crate) struct PairedTest<'a> {
    pub cases: [&'a CaseRecord; 2],
    pub winner: Winner,
    /// The share of their words that the two answers do not have in common.
    pub distance: f64,
}

/// Which system passes a test that the other does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Winner {
    A,
    B,
    Neither,
}

impl<'a> TwoSystems<'a> {
    /// Each record comes with the name of its file.
    pub fn of(reports: [(&str, &'a Record); 2]) -> Result<Self> {
        let ran = |record: &'a Record| record.cases.iter().filter(|case| case.status != Status::Skipped);
        let [(file_a, a), (file_b, b)] = reports;
        let tests = paired(ran(a).collect(), ran(b).collect());
        if tests.is_empty() {
            return Err(Error::new(format!("{file_a} and {file_b} share no test, so they cannot be compared"))
                .with_help("run the same cases for both, from the same folder"));
        }
        let mut notes = Vec::new();
        for (file, record) in reports {
            let lone = ran(record).count().saturating_sub(tests.len());
            notes.extend((lone > 0).then(|| format!("left out {} that only {file} ran", counted(lone, "test"))));
        }
        let is_on_same_scale = (a.scope.scoring_version, &a.scope.method) == (b.scope.scoring_version, &b.scope.method);
        if !is_on_same_scale {
            let checks = CLAIM_CHECKS.join(", ");
            notes.push(format!(
                "the runs differ in method or scoring version, so the scores of {checks} are not compared"
            ));
        }
        let names = reports.map(|(file, record)| match &record.scope.target {
            Some(target) => format!("{target} ({file})"),
            None => file.to_owned(),
        });
        let sides =
            [0, 1].map(|side| Side::of(names[side].clone(), tests.iter().map(|test| test.cases[side]).collect()));
        Ok(Self { sides, checks: drifts(&tests, is_on_same_scale), tests, notes })
    }

    pub fn won_by(&self, winner: Winner) -> impl Iterator<Item = &PairedTest<'a>> {
        self.tests.iter().filter(move |test| test.winner == winner)
    }

    /// B's wins, its losses, and the ties.
    pub fn counts(&self) -> [usize; 3] {
        [Winner::B, Winner::A, Winner::Neither].map(|winner| self.won_by(winner).count())
    }

    pub fn most_different(&self) -> Vec<&PairedTest<'a>> {
        let mut tests: Vec<_> = self.tests.iter().filter(|test| test.distance > 0.0).collect();
        tests.sort_by(|a, b| b.distance.total_cmp(&a.distance));
        tests.truncate(MOST_DIFFERENT);
        tests
    }
}

/// By name. A test that is only numbered may have moved, so it is first looked for by its inputs and by its query.
fn paired<'a>(a: Vec<&'a CaseRecord>, mut b: Vec<&'a CaseRecord>) -> Vec<PairedTest<'a>> {
    let keys: [fn(&CaseRecord) -> Option<String>; 3] = [
        |case| case.identity.as_ref().map(|identity| identity.inputs.clone()),
        |case| case.identity.as_ref().and(case.query.as_ref()).map(|query| format!("{} {query}", case.file)),
        |case| Some(case.id.clone()),
    ];
    let mut partners: Vec<Option<&CaseRecord>> = vec![None; a.len()];
    for key in keys {
        let mut groups: HashMap<String, [Vec<usize>; 2]> = HashMap::new();
        let lone = a.iter().enumerate().filter(|&(at, _)| partners[at].is_none()).map(|(at, case)| (0, at, case));
        for (side, at, case) in lone.chain(b.iter().enumerate().map(|(at, case)| (1, at, case))) {
            key(case).into_iter().for_each(|key| groups.entry(key).or_default()[side].push(at));
        }
        let mut taken = HashSet::new();
        for [ours, theirs] in groups.into_values().filter(|sides| sides.iter().all(|side| side.len() == 1)) {
            partners[ours[0]] = Some(b[theirs[0]]);
            taken.insert(&b[theirs[0]].id);
        }
        b.retain(|case| !taken.contains(&case.id));
    }
    a.into_iter().zip(partners).filter_map(|(case, partner)| Some(PairedTest::of([case, partner?]))).collect()
}

/// A mark of `xfail` changes a test's status, and not how well the system did.
fn has_passed(case: &CaseRecord) -> bool {
    case.status == Status::Passed || (case.status == Status::Failed && case.reason.is_some())
}

fn drifts(tests: &[PairedTest], is_on_same_scale: bool) -> Vec<Drift> {
    let mut differences = Differences::default();
    // A perturbation's scores are meant to be bad.
    for test in tests.iter().filter(|test| test.cases[0].observed.is_none()) {
        let [a, b] = test.cases.map(Entry::of);
        for (old, new) in a.paired_with(&b).into_iter().filter(|(old, _)| is_on_same_scale || !old.is_on_claims()) {
            new.into_iter().for_each(|new| differences.add(old, new));
        }
    }
    let gain = |test: &PairedTest| f64::from(has_passed(test.cases[1])) - f64::from(has_passed(test.cases[0]));
    let pass_rate = Drift::of("pass rate".to_owned(), 1.0, &tests.iter().map(gain).collect::<Vec<_>>());
    [pass_rate].into_iter().chain(differences.drifts()).collect()
}

impl Side {
    fn of(name: String, cases: Vec<&CaseRecord>) -> Self {
        Self {
            name,
            passed: cases.iter().filter(|case| has_passed(case)).count(),
            errored: cases.iter().filter(|case| case.status == Status::Errored).count(),
            latency_ms: Statistics::of(cases.iter().filter_map(|case| case.latency_ms)),
            usage: cases.iter().map(|case| case.usage).sum(),
        }
    }
}

impl<'a> PairedTest<'a> {
    fn of(cases: [&'a CaseRecord; 2]) -> Self {
        let winner = match cases.map(has_passed) {
            [true, false] => Winner::A,
            [false, true] => Winner::B,
            _ => Winner::Neither,
        };
        let mut test = Self { cases, winner, distance: 0.0 };
        test.distance = distance(test.answers());
        test
    }

    pub fn id(&self) -> &'a str {
        &self.cases[0].id
    }

    /// Of a conversation, a paragraph for each turn.
    pub fn answers(&self) -> [String; 2] {
        self.cases.map(|case| case.exchanges().iter().map(|&(_, _, answer)| answer).collect::<Vec<_>>().join("\n\n"))
    }
}

impl Winner {
    /// As B sees it.
    pub fn name(self) -> &'static str {
        match self {
            Self::B => "win",
            Self::A => "loss",
            Self::Neither => "tie",
        }
    }
}

fn distance(answers: [String; 2]) -> f64 {
    let (mut surplus, mut total) = (BTreeMap::<String, i64>::new(), 0);
    for (answer, sign) in answers.iter().zip([1, -1]) {
        for word in Tokenizer::default().tokenize(answer) {
            *surplus.entry(word).or_default() += sign;
            total += 1;
        }
    }
    surplus.values().map(|count| count.abs()).sum::<i64>() as f64 / f64::from(total.max(1))
}
