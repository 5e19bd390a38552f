//! Gives each expected call a call of its own.

use serde_json::{Map, Value};

use super::{CallOrder, Fault, expected_arguments, shown};
use crate::{
    checks::{Finding, FindingKind},
    types::{Result, ToolCall},
};

pub(super) type Arguments = Map<String, Value>;

pub(super) struct Matching<'a> {
    expected: &'a [ToolCall],
    made: &'a [ToolCall],
    order: CallOrder,
    /// For each expected call, the calls that it could stand for.
    candidates: Vec<Vec<usize>>,
    /// For each expected call, the one that it does.
    partners: Vec<Option<usize>>,
}

impl<'a> Matching<'a> {
    pub fn of(expected: &'a [ToolCall], made: &'a [ToolCall], order: CallOrder) -> Result<Self> {
        let given: Vec<Arguments> = made.iter().map(|call| call.parsed_arguments().unwrap_or_default()).collect();
        let candidates_of = |call: &ToolCall| {
            let wanted = expected_arguments(call)?;
            let fits = |&at: &usize| made[at].name() == call.name() && first_difference(&wanted, &given[at]).is_none();
            Ok((0..made.len()).filter(fits).collect())
        };
        let candidates = expected.iter().map(candidates_of).collect::<Result<Vec<Vec<usize>>>>()?;
        let partners = if order == CallOrder::Any {
            in_any_order(&candidates, made.len())
        } else {
            in_order(&candidates, made.len())
        };
        Ok(Self { expected, made, order, candidates, partners })
    }

    /// The expected calls that were not made, and that belong before the call at `position`.
    pub fn lacking_before(&self, position: usize) -> impl Iterator<Item = &'a ToolCall> {
        let place = |at: usize| self.partners[..at].iter().flatten().max().map_or(0, |last| last + 1);
        let lacking = (0..self.expected.len()).filter(move |&at| self.partners[at].is_none() && place(at) == position);
        lacking.map(|at| &self.expected[at])
    }

    pub fn faults(&self) -> Vec<Fault> {
        let mut spare: Vec<usize> = (0..self.made.len()).filter(|&at| !self.partners.contains(&Some(at))).collect();
        let mut faults = Vec::new();
        for (at, call) in self.expected.iter().enumerate().filter(|&(at, _)| self.partners[at].is_none()) {
            let misplaced = spare.iter().position(|other| self.candidates[at].contains(other));
            let namesake = misplaced.or_else(|| spare.iter().position(|&other| self.made[other].name() == call.name()));
            let (namesake, name) = (namesake.map(|index| spare.remove(index)), call.name());
            let message = match namesake {
                _ if misplaced.is_some() => format!("`{name}` was called out of order"),
                Some(other) => difference(call, &self.made[other]),
                None if self.made.iter().any(|other| other.name() == name) => {
                    format!("`{name}` was called too few times")
                }
                None => format!("`{name}` was not called"),
            };
            faults.push(Fault { call: namesake, finding: Finding::about(FindingKind::Missing, message, &shown(call)) });
        }
        let unexpected = spare.into_iter().filter(|_| self.order == CallOrder::Exact).map(|at| {
            let message = format!("this call of `{}` is not expected", self.made[at].name());
            Fault {
                call: Some(at),
                finding: Finding::about(FindingKind::UnexpectedCall, message, &shown(&self.made[at])),
            }
        });
        faults.into_iter().chain(unexpected).collect()
    }
}

fn difference(expected: &ToolCall, made: &ToolCall) -> String {
    let ([wanted, given], name) =
        ([expected, made].map(|call| call.parsed_arguments().unwrap_or_default()), made.name());
    match first_difference(&wanted, &given).map(|key| (key, given.get(key))) {
        Some((key, Some(value))) => format!("`{name}` was called with `{key}` {value}, and not {}", wanted[key]),
        Some((key, None)) => format!("`{name}` was called without `{key}`"),
        None => format!("`{name}` was called with other arguments"),
    }
}

fn first_difference<'k>(wanted: &'k Arguments, given: &Arguments) -> Option<&'k String> {
    wanted.iter().find(|(key, value)| !given.get(*key).is_some_and(|other| are_equal(value, other))).map(|(key, _)| key)
}

/// In JSON, 1 and 1.0 are the same number.
fn are_equal(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| are_equal(a, b)),
        (Value::Object(a), Value::Object(b)) => a.len() == b.len() && first_difference(a, b).is_none(),
        _ => a == b,
    }
}

/// A largest matching. Taking the first fit would let a bare name use up the call that a fuller entry needs.
fn in_any_order(candidates: &[Vec<usize>], made: usize) -> Vec<Option<usize>> {
    fn place(at: usize, candidates: &[Vec<usize>], owners: &mut [Option<usize>], tried: &mut [bool]) -> bool {
        let free = candidates[at].iter().find(|&&call| owners[call].is_none());
        let found = free.or_else(|| {
            candidates[at].iter().find(|&&call| {
                !std::mem::replace(&mut tried[call], true)
                    && owners[call].is_some_and(|owner| place(owner, candidates, owners, tried))
            })
        });
        found.inspect(|&&call| owners[call] = Some(at)).is_some()
    }
    let mut owners = vec![None; made];
    for at in 0..candidates.len() {
        place(at, candidates, &mut owners, &mut vec![false; made]);
    }
    (0..candidates.len()).map(|at| owners.iter().position(|&owner| owner == Some(at))).collect()
}

/// A longest common subsequence.
fn in_order(candidates: &[Vec<usize>], made: usize) -> Vec<Option<usize>> {
    let fits = |at: usize, call: usize| candidates[at].binary_search(&call).is_ok();
    let mut longest = vec![vec![0_u32; made + 1]; candidates.len() + 1];
    for (at, call) in (0..candidates.len()).rev().flat_map(|at| (0..made).rev().map(move |call| (at, call))) {
        longest[at][call] = if fits(at, call) {
            1 + longest[at + 1][call + 1]
        } else {
            longest[at + 1][call].max(longest[at][call + 1])
        };
    }
    let (mut partners, mut at, mut call) = (vec![None; candidates.len()], 0, 0);
    while at < candidates.len() && call < made {
        if fits(at, call) {
            partners[at] = Some(call);
            (at, call) = (at + 1, call + 1);
        } else if longest[at][call + 1] >= longest[at + 1][call] {
            call += 1;
        } else {
            at += 1;
        }
    }
    partners
}
