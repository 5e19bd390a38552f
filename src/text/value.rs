//! Quantities, dates and times, and whether two of them say the same.

use std::{ops::RangeInclusive, sync::LazyLock};

use super::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Quantity(Quantity),
    Date(Date),
    Time(Time),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quantity {
    pub amount: f64,
    /// The other reading of "1.200".
    pub alternative: Option<f64>,
    /// The place of the last digit that was written: 100 for 4,800 and 0.1 for 2.5.
    pub step: f64,
    /// The factor of a word such as "million", which `amount` already includes.
    pub scale: f64,
    pub unit: Option<Unit>,
    /// What it counts, where that is no unit: "seats".
    pub noun: Option<Key>,
    /// The length of time that it is a rate over: a month in "$29 a month".
    pub period: Option<Unit>,
    /// The unit that it is given for each of, where that is no time: "kg" in "5 mg/kg".
    pub per: Option<Key>,
    /// The date that it may stand for: October 22 in "October 19-22".
    pub date: Option<Date>,
    /// It is a day whose month goes unsaid: "on the 22nd".
    pub is_day: bool,
    /// The digits as they are written.
    pub spelling: Key,
    pub bound: Bound,
    pub style: Style,
    pub ordinal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    Year,
    /// "one", "two" or "first" with no unit, which prose uses for much besides stating a figure.
    Casual,
    /// A version or a code, which is compared by its spelling: 3.10 is not 3.1.
    Label,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Unit {
    pub dimension: &'static str,
    pub size: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bound {
    Exact,
    About,
    AtLeast,
    AtMost,
    Above,
    /// "after 30 days", which agrees with a plain 30 days and not with "within 30 days".
    After,
    Below,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Date {
    pub year: Option<u16>,
    pub month: u8,
    pub day: Option<u8>,
    /// Written like 03/04/2020, so month and day may be the other way round.
    pub ambiguous: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Time {
    pub minutes: u16,
    /// Morning or afternoon is known.
    pub definite: bool,
}

/// How a claimed value relates to a value in the evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Agreement {
    Differs,
    /// The same figure under another bound: "at most 12" for "at least 12".
    OtherBound,
    /// Nothing conflicts, but the claim says more: it adds a year to a date.
    Partial,
    Same,
}

impl Bound {
    /// What "not more than" means.
    pub fn negated(self) -> Self {
        match self {
            Self::Above | Self::After => Self::AtMost,
            Self::Below => Self::AtLeast,
            other => other,
        }
    }

    fn direction(self) -> i8 {
        match self {
            Self::AtLeast | Self::Above | Self::After => 1,
            Self::AtMost | Self::Below => -1,
            Self::Exact | Self::About => 0,
        }
    }
}

const SECONDS_IN_A_MONTH: f64 = 30.0 * 86_400.0;

impl Unit {
    pub fn family(self) -> &'static str {
        self.dimension.bytes().position(|byte| byte == b'.').map_or(self.dimension, |dot| &self.dimension[..dot])
    }

    /// What turns an amount in `other` into one in this unit. "$" converts to any dollar, and "degrees" to any scale.
    pub fn factor_from(self, other: Self) -> Option<f64> {
        let covers = |wide: &str, narrow: &str| {
            narrow.strip_prefix(wide).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        (covers(self.dimension, other.dimension) || covers(other.dimension, self.dimension))
            .then(|| other.size / self.size)
    }

    fn may_be_pounds(self) -> bool {
        static WEIGHT: LazyLock<Option<Unit>> = LazyLock::new(|| super::numerals::unit("pounds"));
        self.dimension == "money.pound" || Some(self) == *WEIGHT
    }

    /// As [`factor_from`](Self::factor_from), but a month is also about 30 days.
    fn periods_in(self, other: Self) -> f64 {
        let seconds = |unit: Self| unit.size * if unit.dimension == "time.calendar" { SECONDS_IN_A_MONTH } else { 1.0 };
        seconds(other) / seconds(self)
    }
}

impl Value {
    /// Equal for values that are written differently and mean exactly the same.
    pub fn key(&self) -> Key {
        match self {
            Self::Quantity(q) if q.style == Style::Label && q.unit.is_none() => q.spelling,
            Self::Quantity(q) => {
                let period = q.period.map(|period| period.size.to_bits());
                Key::of((q.in_base_units(q.amount).to_bits(), q.unit.map(|unit| unit.dimension), period, q.per))
            }
            Self::Date(date) => Key::of(date),
            Self::Time(time) => Key::of(time.minutes),
        }
    }

    /// Much as [`key`](Self::key), in text, and without its period. `None` for a version or a code, which only its spelling tells.
    pub(super) fn canonical(&self) -> Option<String> {
        match self {
            Self::Quantity(q) if q.style == Style::Label && q.unit.is_none() => None,
            Self::Quantity(q) => {
                // "$" and "US dollars" are one unit, and "within 30 days" is no other figure than "30 days".
                let unit = q.unit.map_or("", |unit| unit.dimension).split('.').take(2).collect::<String>();
                let bound = if q.bound.direction() > 0 { " or more" } else { "" };
                Some(format!("{} {unit}{bound}", q.in_base_units(q.amount)))
            }
            Self::Date(date) => Some(format!("{}-{}-{}", date.year.unwrap_or(0), date.month, date.day.unwrap_or(0))),
            Self::Time(time) => Some(format!("{}:{}", time.minutes / 60, time.minutes % 60)),
        }
    }

    pub fn quantity(&self) -> Option<&Quantity> {
        if let Self::Quantity(quantity) = self { Some(quantity) } else { None }
    }

    pub fn bound(&self) -> Bound {
        match self {
            Self::Quantity(quantity) => quantity.bound,
            _ => Bound::Exact,
        }
    }

    pub fn is_bounded(&self) -> bool {
        self.bound().direction() != 0
    }

    pub fn is_casual(&self) -> bool {
        matches!(self, Self::Quantity(Quantity { style: Style::Casual, .. }))
    }

    /// A number with no unit.
    pub fn is_bare(&self) -> bool {
        matches!(self, Self::Quantity(Quantity { unit: None, style: Style::Plain | Style::Label, .. }))
    }

    pub fn is_calendar(&self) -> bool {
        matches!(self, Self::Date(_) | Self::Quantity(Quantity { style: Style::Year, .. }))
    }

    pub fn year(&self) -> Option<u16> {
        match self {
            Self::Date(date) => date.year,
            Self::Quantity(Quantity { style: Style::Year, amount, .. }) => Some(*amount as u16),
            _ => None,
        }
    }

    pub fn agreement(&self, evidence: &Self) -> Agreement {
        let same = match (self, evidence) {
            (Self::Quantity(claimed), Self::Quantity(stated)) => return claimed.agreement(stated),
            (Self::Date(claimed), Self::Date(stated))
            | (Self::Quantity(Quantity { date: Some(claimed), .. }), Self::Date(stated))
            | (Self::Date(claimed), Self::Quantity(Quantity { date: Some(stated), .. })) => {
                return claimed.agreement(*stated);
            }
            (Self::Quantity(day), Self::Date(date)) if day.is_day_of(date) => true,
            (Self::Date(date), Self::Quantity(day)) if day.is_day_of(date) => return Agreement::Partial,
            (Self::Time(a), Self::Time(b)) if a.definite && b.definite => a.minutes == b.minutes,
            (Self::Time(a), Self::Time(b)) => a.minutes % 720 == b.minutes % 720,
            (Self::Quantity(hour), Self::Time(time)) | (Self::Time(time), Self::Quantity(hour)) => {
                hour.unit.is_none()
                    && hour.amount <= 24.0
                    && hour.amount * 60.0 % 720.0 == f64::from(time.minutes % 720)
            }
            (Self::Quantity(_), Self::Date(date)) => date.year.is_some() && self.year() == date.year,
            _ => false,
        };
        if same { Agreement::Same } else { Agreement::Differs }
    }

    /// Ranges that hold every amount, in the unit and period of `stated`, that this can agree with.
    pub fn agreeing_amounts(&self, stated: &Quantity) -> Vec<RangeInclusive<f64>> {
        match self {
            Self::Quantity(claimed) if let Some(factor) = claimed.factor_from(stated) => {
                let share = if claimed.bound == Bound::About { ABOUT } else { 1e-9 };
                let slack = |amount: f64| claimed.step.max(share * amount.abs()) * 1.001;
                claimed
                    .readings()
                    .map(|amount| (amount - slack(amount)) / factor..=(amount + slack(amount)) / factor)
                    .collect()
            }
            Self::Time(_) if stated.unit.is_none() => vec![f64::NEG_INFINITY..=24.0],
            Self::Date(_) => vec![DAYS],
            _ => Vec::new(),
        }
    }

    /// Whether the two measure the same sort of thing, so that one could have been written for the other.
    pub fn rivals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Date(_), Self::Date(_))
            | (Self::Quantity(Quantity { is_day: true, .. }), Self::Date(Date { day: Some(_), .. })) => true,
            _ if self.is_calendar() || other.is_calendar() => self.year().is_some() && other.year().is_some(),
            (Self::Time(_), Self::Time(_)) => true,
            (Self::Quantity(a), Self::Quantity(b)) => match (a.unit, b.unit) {
                (Some(ours), Some(theirs)) => ours.family() == theirs.family(),
                (None, None) => a.noun == b.noun && a.ordinal == b.ordinal,
                _ => false,
            },
            _ => false,
        }
    }
}

/// How far off "about" may be.
const ABOUT: f64 = 0.03;
const DAYS: RangeInclusive<f64> = 1.0..=31.0;

impl Quantity {
    pub fn new(amount: f64, step: f64, style: Style) -> Self {
        Self {
            amount,
            alternative: None,
            step,
            scale: 1.0,
            unit: None,
            noun: None,
            period: None,
            per: None,
            date: None,
            is_day: false,
            spelling: Key::default(),
            bound: Bound::Exact,
            style,
            ordinal: false,
        }
    }

    /// The day of a month that it could be.
    pub(super) fn as_day(&self) -> Option<u8> {
        (self.unit.is_none() && DAYS.contains(&self.amount) && self.amount.fract() == 0.0).then_some(self.amount as u8)
    }

    fn is_day_of(&self, date: &Date) -> bool {
        self.is_day && date.day.is_some_and(|day| f64::from(day) == self.amount)
    }

    pub fn scale_by(&mut self, factor: f64) {
        self.amount *= factor;
        self.alternative = self.alternative.map(|amount| amount * factor);
        self.step *= factor;
        self.scale *= factor;
    }

    pub fn readings(&self) -> impl Iterator<Item = f64> + use<> {
        [Some(self.amount), self.alternative].into_iter().flatten()
    }

    /// Whether it is a rate over a longer period than `stated`. A dose may not be split, and an hourly wage does not run all day.
    pub fn adds_up(&self, stated: &Self) -> bool {
        let day = super::numerals::unit("day");
        matches!((self.period, stated.period, day), (Some(ours), Some(theirs), Some(day)) if theirs.periods_in(ours) > 1.0 && day.periods_in(theirs) >= 1.0)
    }

    pub fn in_base_units(&self, amount: f64) -> f64 {
        amount * self.unit.map_or(1.0, |unit| unit.size)
    }

    fn agreement(&self, stated: &Self) -> Agreement {
        let Some(factor) = self.factor_from(stated) else { return Agreement::Differs };
        if self.style == Style::Label || stated.style == Style::Label {
            let is_spelt = self.spelling != Key::default() && stated.spelling != Key::default();
            if is_spelt && self.unit.is_none() && stated.unit.is_none() && self.spelling != stated.spelling {
                return Agreement::Differs;
            }
        }
        // Two barcodes may differ by less than the error of a conversion.
        let close = |a: f64, b: f64| (a - b).abs() <= (1e-12 * a.abs().max(b.abs())).min(0.5);
        if self.readings().any(|ours| stated.readings().any(|theirs| close(ours, theirs * factor))) {
            let reversed = self.bound.direction() * stated.bound.direction() < 0;
            // "Over seven days" may mean "during".
            let may_be_duration = self.bound == Bound::Above && self.unit.is_some_and(|unit| unit.family() == "time");
            let strict =
                matches!(self.bound, Bound::Above | Bound::Below) && stated.bound == Bound::Exact && !may_be_duration;
            return if reversed || strict { Agreement::OtherBound } else { Agreement::Same };
        }
        let excess = stated.amount * factor - self.amount;
        let finer = stated.step * factor < self.step && stated.bound == Bound::Exact;
        let rounds = excess.abs() <= self.step / 2.0;
        // "1987 employees" only looks like a year.
        let is_count = self.noun.is_some() && self.noun == stated.noun;
        let holds = match self.bound {
            _ if self.style == Style::Year || (stated.style == Style::Year && !is_count) => false,
            Bound::After => false,
            Bound::About => {
                (rounds && (finer || factor != 1.0)) || (finer && excess.abs() <= ABOUT * self.amount.abs())
            }
            // "2.5 million" rounds by its form, and so does a figure converted from other units.
            Bound::Exact => {
                let converted = factor != 1.0 && excess.abs() <= 0.02 * self.amount.abs();
                rounds && (converted || (finer && self.scale > stated.scale && excess.abs() <= 0.05 * self.amount))
            }
            bound => {
                finer
                    && (0.0..=self.step.min(self.amount.abs() / 4.0)).contains(&(excess * f64::from(bound.direction())))
            }
        };
        if holds { Agreement::Same } else { Agreement::Differs }
    }

    /// What turns an amount in `stated`'s unit into one in ours. A bare number takes the other's unit.
    fn factor_from(&self, stated: &Self) -> Option<f64> {
        let periods = self.period.zip(stated.period).map_or(1.0, |(ours, theirs)| theirs.periods_in(ours));
        let units = match (self.unit, stated.unit) {
            (Some(_), Some(_)) if self.per != stated.per => return None,
            // "130 pounds" is a weight or a sum.
            (Some(ours), Some(theirs)) if ours != theirs && [ours, theirs].iter().all(|unit| unit.may_be_pounds()) => {
                1.0
            }
            (Some(ours), Some(theirs)) => ours.factor_from(theirs)?,
            _ => 1.0,
        };
        Some(periods * units)
    }
}

impl Date {
    /// Days since 1970-01-01. A date with no year is taken to be in `year`.
    pub fn days(self, year: u16) -> Option<i64> {
        let (year, month) = (i64::from(self.year.unwrap_or(year)), i64::from(self.month));
        // Counted from March, so that a leap day ends its year.
        let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
        Some(365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + i64::from(self.day?) - 719_469)
    }

    /// The date of a Unix time.
    pub fn of_timestamp(seconds: i64) -> Option<Self> {
        let (days, around) = (seconds.div_euclid(86_400), 1970 + seconds / 31_556_952);
        let months = (around - 1..=around + 1).flat_map(|year| (1..=12).map(move |month| (year as u16, month)));
        let firsts = months.map(|(year, month)| Self { year: Some(year), month, day: Some(1), ambiguous: false });
        let first = firsts.take_while(|first| first.days(0) <= Some(days)).last()?;
        Some(Self { day: Some((days - first.days(0)? + 1) as u8), ..first })
    }

    fn agreement(self, stated: Self) -> Agreement {
        let straight = self.agreement_as_read(stated);
        match self.day.filter(|_| self.ambiguous != stated.ambiguous) {
            Some(day) => straight.max(Self { month: day, day: Some(self.month), ..self }.agreement_as_read(stated)),
            None => straight,
        }
    }

    fn agreement_as_read(self, stated: Self) -> Agreement {
        fn part<T: PartialEq>(claimed: Option<T>, stated: Option<T>) -> Agreement {
            match (claimed, stated) {
                (Some(a), Some(b)) if a != b => Agreement::Differs,
                (Some(_), None) => Agreement::Partial,
                _ => Agreement::Same,
            }
        }
        // "March 2021" may stand for its first or last day, but for no other. "March" may be every day of it.
        if matches!((self.day, stated.day, stated.year), (Some(2..=27), None, Some(_))) {
            return Agreement::Differs;
        }
        part(Some(self.month), Some(stated.month)).min(part(self.day, stated.day)).min(part(self.year, stated.year))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(style: Style, bound: Bound) -> Option<String> {
        Value::Quantity(Quantity { bound, ..Quantity::new(3.5, 0.1, style) }).canonical()
    }

    #[test]
    fn a_figure_is_stored_by_its_amount_and_a_version_is_not() {
        assert_eq!(stored(Style::Plain, Bound::Exact).as_deref(), Some("3.5 "));
        assert_eq!(stored(Style::Label, Bound::Exact), None);
    }

    #[test]
    fn only_a_lower_bound_is_stored_with_its_figure() {
        assert_eq!(stored(Style::Plain, Bound::AtLeast).as_deref(), Some("3.5  or more"));
        assert_eq!(stored(Style::Plain, Bound::AtMost), stored(Style::Plain, Bound::Exact));
    }
}
