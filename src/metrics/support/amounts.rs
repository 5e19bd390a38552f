//! The values of a long context in order of size, so that a claimed one need not be tried against them all.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::index::Place;
use crate::text::{Quantity, Value};

pub(super) struct Amounts {
    measures: Vec<Measure>,
    dates_and_times: Vec<Place>,
}

/// Quantities that all convert by one factor.
struct Measure {
    example: Quantity,
    /// Each reading of each, sorted.
    amounts: Vec<(f64, Place)>,
}

impl Amounts {
    pub fn of<'v>(values: impl Iterator<Item = (Place, &'v Value)>) -> Self {
        let (mut measures, mut dates_and_times) = (FxHashMap::default(), Vec::new());
        for (place, value) in values {
            let Some(&example) = value.quantity() else {
                dates_and_times.push(place);
                continue;
            };
            let units =
                [example.unit, example.period].map(|unit| unit.map(|unit| (unit.dimension, unit.size.to_bits())));
            let measure =
                measures.entry((units, example.per)).or_insert_with(|| Measure { example, amounts: Vec::new() });
            measure.amounts.extend(example.readings().map(|amount| (amount, place)));
        }
        let mut measures: Vec<Measure> = measures.into_values().collect();
        measures.iter_mut().for_each(|measure| measure.amounts.sort_unstable_by(|a, b| a.0.total_cmp(&b.0)));
        Self { measures, dates_and_times }
    }

    /// Every value that agrees with `claimed`, and some that do not.
    pub fn near(&self, claimed: &Value) -> Vec<Place> {
        let mut places = Vec::new();
        for measure in &self.measures {
            for range in claimed.agreeing_amounts(&measure.example) {
                places.extend(measure.within(&range));
            }
        }
        if claimed.quantity().is_none_or(|quantity| quantity.unit.is_none()) {
            places.extend(&self.dates_and_times);
        }
        places
    }
}

impl Measure {
    fn within(&self, range: &RangeInclusive<f64>) -> impl Iterator<Item = Place> {
        let first = self.amounts.partition_point(|(amount, _)| amount < range.start());
        self.amounts[first..].iter().take_while(|(amount, _)| amount <= range.end()).map(|&(_, place)| place)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use crate::{
        metrics::support::{Evidence, Synonyms},
        text::{Agreement, Document},
    };

    const VALUE: &str = "(about |over |at most |under )?([$£]?[1-9]{1,2}([.,][05]{1,3})?( million)?( kg| pounds| g| hours| days| weeks|%)?( a month| a year)?|[1-9]:00( pm)?|May 199[12]|May [1-4](-[3-6])?|on the [4-6]th|199[12])";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 20, ..ProptestConfig::default() })]

        #[test]
        fn sorting_finds_what_trying_each_does(values in prop::collection::vec(VALUE, 300)) {
            let text: String = values.iter().map(|value| format!("It was {value} there. ")).collect();
            let (document, synonyms) = (Document::answer(&text, &[]), Synonyms::default());
            let evidence = Evidence::new([(0, &document)], &synonyms);
            let stated: Vec<_> = evidence.values().filter_map(|(unit, term)| Some((unit as u32, term.value()?))).collect();
            prop_assert!(stated.len() > 250);
            for (_, claimed) in &stated {
                let agreeing = stated.iter().filter(|(_, other)| claimed.agreement(other) >= Agreement::OtherBound);
                let mut expected: Vec<u32> = agreeing.map(|&(unit, _)| unit).collect();
                expected.dedup();
                prop_assert_eq!(evidence.units_agreeing(claimed), expected, "{:?}", claimed);
            }
        }
    }
}
