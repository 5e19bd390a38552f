//! Values that the context does not state, but that follow from it in one plain step.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Claim, Evidence};
use crate::text::{Bound, Class, Form, Key, Quantity, Term, Value};

/// How a value follows, from the likeliest to be chance to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    /// A product, a quotient or a percentage.
    Product,
    /// A sum or a difference of two figures, dates or times.
    Sum,
    /// The number of records or list items.
    Count,
    /// The sum of a column.
    Total,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Derivation {
    pub step: Step,
    /// About how likely it is that an arbitrary figure could be derived so.
    pub chance: f32,
}

impl Derivation {
    pub fn is_convincing(self) -> bool {
        self.chance < 0.3
    }
}

/// Pairs are tried among only so many figures.
const MOST_FIGURES: usize = 30;
const MOST_SHOWN: usize = 5;

/// `units` are those that the claim draws on, whose figures are tried first.
pub(super) fn find(at: usize, claim: &Claim, evidence: &Evidence, units: &[usize]) -> Option<Derivation> {
    let claimed = claim.terms[at].value()?;
    // An answer may show its working, and a figure of it that is wrong is found by itself.
    let sentences = &claim.document.sentences;
    let before = sentences[..sentences.partition_point(|sentence| sentence.span.start < claim.span.end)]
        .iter()
        .rev()
        .take(MOST_SHOWN);
    let shown =
        before.flat_map(|sentence| sentence.terms.iter().rev()).filter(|term| term.value().is_some()).take(MOST_SHOWN);
    let circles: [Vec<&Term>; 3] = [
        claim.query.terms.iter().map(|(term, _)| term).chain(shown).collect(),
        units.iter().flat_map(|&unit| evidence.terms(unit)).collect(),
        evidence.values().map(|(_, term)| term).take(4 * MOST_FIGURES).collect(),
    ];
    let mut found = Vec::new();
    if let Value::Quantity(quantity) = claimed {
        found.extend(of_columns(quantity, evidence));
        found.extend(lists_as_many(quantity, at, claim).then_some(Derivation { step: Step::Count, chance: 0.1 }));
    }
    let (mut figures, mut keys) = (Vec::new(), vec![claim.terms[at].key()]);
    for circle in circles {
        if found.iter().any(|derivation: &Derivation| derivation.is_convincing()) {
            break;
        }
        for (term, &value) in circle.into_iter().filter_map(|term| Some((term, term.value()?))) {
            if figures.len() < MOST_FIGURES && !keys.contains(&term.key()) {
                figures.push(value);
                keys.push(term.key());
            }
        }
        found.extend(match claimed {
            Value::Quantity(quantity) => of_pairs(quantity, &figures),
            _ => shifted(claimed, &figures),
        });
    }
    found.into_iter().min_by(|a, b| a.chance.total_cmp(&b.chance))
}

/// In sentences. Nobody counts a longer one.
const LONGEST_LIST: usize = 100;

/// Whether the answer goes on to list as many things, in this sentence or in the items after it.
fn lists_as_many(claimed: &Quantity, at: usize, claim: &Claim) -> bool {
    let rest = &claim.terms[at.min(claim.stated)..claim.stated];
    let listed =
        rest.iter().position(|term| claim.document.quote(term.span) == ":").map_or(&[][..], |colon| &rest[colon + 1..]);
    let inline = listed
        .split(|term| term.is_punctuation() || term.is(Class::Coordinator))
        .filter(|item| !item.is_empty())
        .count();
    let sentences = &claim.document.sentences;
    let following = sentences[sentences.partition_point(|sentence| sentence.span.start < claim.span.end)..]
        .iter()
        .take(LONGEST_LIST);
    let mut items: Vec<_> = following
        .take_while(|sentence| sentence.heading.is_some())
        .filter(|sentence| sentence.form == Form::Item || sentence.column.is_some())
        .collect();
    items.dedup_by_key(|sentence| sentence.column.map_or(sentence.span.start, |_| sentence.group));
    claimed.unit.is_none() && [inline, items.len()].iter().any(|&count| count > 1 && count as f64 == claimed.amount)
}

/// If `results` has the claimed figure: of the figures about as large and as round, the share that it has.
fn chance(claimed: &Quantity, results: &[f64]) -> Option<f32> {
    results.iter().find(|&&result| is_result(claimed, result))?;
    let (size, step) = (claimed.amount.abs(), claimed.step);
    let nearby = results.iter().filter(|&&result| (size / 2.0..=2.0 * size).contains(&result));
    let as_round = nearby
        .map(|&result| (result, (result / step).round()))
        .filter(|&(result, steps)| is_result(&Quantity { amount: steps * step, ..*claimed }, result));
    let hits: FxHashSet<i64> = as_round.map(|(_, steps)| steps as i64).collect();
    // The claimed figure itself is one of them, and counts for little.
    Some(((hits.len() as f64 - 0.7).max(0.0) / (1.5 * size / step + 1.0)).min(1.0) as f32)
}

/// `stated` in the unit of `claimed`, if they measure the same.
fn in_unit(claimed: &Quantity, stated: &Quantity) -> Option<f64> {
    match claimed.unit.zip(stated.unit) {
        Some((ours, theirs)) => Some(stated.amount * ours.factor_from(theirs)?),
        None => (!stated.ordinal && (stated.unit.is_none() || claimed.unit.is_none())).then_some(stated.amount),
    }
}

/// Whether `claimed` is `result`, or that rounded as a price, a percentage or an "about" is.
fn is_result(claimed: &Quantity, result: f64) -> bool {
    let is_rounded = claimed.step < 1.0 || claimed.scale > 1.0 || claimed.bound == Bound::About;
    let is_share = claimed.unit.is_some_and(|unit| unit.family() == "share");
    let slack = if is_rounded { claimed.step } else { f64::from(is_share) };
    (result - claimed.amount).abs() <= slack / 2.0 + 1e-9
}

/// Counts of records, of those with one value and of a list's items, and the totals of columns.
fn of_columns(claimed: &Quantity, evidence: &Evidence) -> Option<Derivation> {
    let mut counts: FxHashMap<(Option<Key>, Option<Key>), usize> = FxHashMap::default();
    let mut totals: FxHashMap<Key, (f64, usize)> = FxHashMap::default();
    for unit in evidence.listed.iter().map(|&id| &evidence.units[id]) {
        let sentence = unit.sentence;
        if let Some(column) = sentence.column {
            let value = sentence.terms.last().map(|last| Key::of((last.key(), sentence.form)));
            *counts.entry((Some(column), None)).or_default() += 1;
            *counts.entry((Some(column), value)).or_default() += 1;
            let figure = sentence
                .terms
                .iter()
                .filter(|term| !term.label)
                .find_map(|term| in_unit(claimed, term.value()?.quantity()?));
            let total = totals.entry(column).or_default();
            *total = (total.0 + figure.unwrap_or(0.0), total.1 + usize::from(figure.is_some()));
        } else {
            *counts.entry((None, Some(Key::of(unit.group())))).or_default() += 1;
        }
    }
    let totals: Vec<f64> =
        totals.values().filter(|(_, summed)| *summed > 1).flat_map(|&(total, _)| [total, total / 100.0]).collect();
    if let Some(chance) = chance(claimed, &totals) {
        return Some(Derivation { step: Step::Total, chance });
    }
    let is_count = claimed.unit.is_none_or(|unit| unit.family() == "time")
        && counts.values().any(|&count| count as f64 == claimed.amount);
    let is_of_all =
        counts.iter().any(|(key, &count)| (key.0.is_none() || key.1.is_none()) && count as f64 == claimed.amount);
    is_count.then_some(Derivation { step: Step::Count, chance: if is_of_all { 0.1 } else { 0.25 } })
}

fn of_pairs(claimed: &Quantity, figures: &[Value]) -> Option<Derivation> {
    let quantities: Vec<&Quantity> =
        figures.iter().filter(|value| !value.is_calendar()).filter_map(Value::quantity).collect();
    let mut alike: Vec<f64> = quantities.iter().filter_map(|stated| in_unit(claimed, stated)).collect();
    alike.extend(quantities.iter().filter_map(|stated| stated.alternative.filter(|_| claimed.unit.is_some())));
    let pairs = |amounts: &[f64]| {
        (0..amounts.len())
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .map(|(a, b)| (amounts[a], amounts[b]))
            .collect::<Vec<_>>()
    };
    let mut sums: Vec<f64> = pairs(&alike).into_iter().flat_map(|(a, b)| [a + b, (a - b).abs()]).collect();
    // A bill adds up figures that stand together.
    sums.extend((3..=5).flat_map(|count| alike.windows(count)).map(|run| run.iter().sum::<f64>()));
    sums.extend(spans(claimed, figures));
    if let Some(chance) = chance(claimed, &sums) {
        return Some(Derivation { step: Step::Sum, chance });
    }
    let is_share = |quantity: &Quantity| quantity.unit.is_some_and(|unit| unit.family() == "share");
    let mut products = Vec::new();
    for stated in &quantities {
        if is_share(claimed) {
            let parts = quantities
                .iter()
                .filter(|whole| !is_share(whole))
                .filter_map(|whole| Some(100.0 * in_unit(whole, stated)? / whole.amount));
            products.extend(parts.flat_map(|share| [share, (share - 100.0).abs()]));
        } else if is_share(stated) {
            products.extend(alike.iter().flat_map(|whole| {
                [0.0, 100.0, -100.0].map(|base: f64| (whole * (base + stated.amount) / 100.0).abs())
            }));
        } else if stated.unit.is_none_or(|unit| unit.family() != "money") {
            // No figure is multiplied by itself.
            let others = alike.iter().filter(|&&each| Some(each) != in_unit(claimed, stated));
            products.extend(others.flat_map(|each| [each * stated.amount, each / stated.amount]));
        }
    }
    chance(claimed, &products).map(|chance| Derivation { step: Step::Product, chance })
}

/// A date or a time of day in seconds, with a flag that is true for a date.
fn moment(value: &Value, year: u16) -> Option<(f64, bool)> {
    match value {
        Value::Date(date) => Some((date.days(year)? as f64 * 86_400.0, true)),
        Value::Time(time) => Some((f64::from(time.minutes) * 60.0, false)),
        Value::Quantity(_) => None,
    }
}

fn seconds(quantity: &Quantity) -> Option<f64> {
    quantity.unit.filter(|unit| unit.dimension == "time.clock").map(|unit| unit.size)
}

fn likely_year(figures: &[Value]) -> u16 {
    figures.iter().find_map(Value::year).unwrap_or(2001)
}

/// The lengths of time between the dates, the times and the years, in the unit of `claimed`.
fn spans(claimed: &Quantity, figures: &[Value]) -> Vec<f64> {
    let year = likely_year(figures);
    let moments: Vec<(f64, bool)> = match seconds(claimed) {
        Some(size) => {
            figures.iter().filter_map(|value| moment(value, year)).map(|(at, is_date)| (at / size, is_date)).collect()
        }
        None if claimed.unit.is_some_and(|unit| unit.family() == "time" && unit.size == 12.0) => {
            figures.iter().filter_map(Value::year).map(|year| (f64::from(year), true)).collect()
        }
        None => Vec::new(),
    };
    moments
        .iter()
        .flat_map(|a| moments.iter().filter(move |b| a.1 == b.1 && a.0 > b.0).map(move |b| a.0 - b.0))
        .collect()
}

/// A date or time that lies a stated length of time before or after a stated one.
fn shifted(claimed: &Value, figures: &[Value]) -> Option<Derivation> {
    let year = likely_year(figures);
    let (claimed, is_date) = moment(claimed, year)?;
    let lengths: Vec<f64> = figures
        .iter()
        .filter_map(Value::quantity)
        .filter_map(|length| Some(length.amount * seconds(length)?))
        .collect();
    let starts: Vec<f64> = figures
        .iter()
        .filter_map(|value| moment(value, year))
        .filter(|start| start.1 == is_date)
        .map(|start| start.0)
        .collect();
    let follows = starts.iter().any(|start| lengths.contains(&(claimed - start).abs()));
    follows.then(|| Derivation { step: Step::Sum, chance: (starts.len() * lengths.len()) as f32 / 60.0 })
}
