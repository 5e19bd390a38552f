//! Quantities, dates and times, and whether two of them say the same.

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

impl Unit {
    pub fn family(self) -> &'static str {
        self.dimension.split_once('.').map_or(self.dimension, |(family, _)| family)
    }
}

impl Value {
    /// Equal for values that are written differently and mean exactly the same.
    pub fn key(&self) -> Key {
        match self {
            Self::Quantity(q) => Key::of((q.in_base_units(q.amount).to_bits(), q.unit.map(|unit| unit.dimension))),
            Self::Date(date) => Key::of(date),
            Self::Time(time) => Key::of(time.minutes),
        }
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
        matches!(self, Self::Quantity(Quantity { unit: None, style: Style::Plain, .. }))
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
            (Self::Date(claimed), Self::Date(stated)) => return claimed.agreement(*stated),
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

    /// Whether the two measure the same sort of thing, so that one could have been written for the other.
    pub fn rivals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Date(_), Self::Date(_)) => true,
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

impl Quantity {
    pub fn new(amount: f64, step: f64, style: Style) -> Self {
        Self {
            amount,
            alternative: None,
            step,
            scale: 1.0,
            unit: None,
            noun: None,
            bound: Bound::Exact,
            style,
            ordinal: false,
        }
    }

    pub fn scale_by(&mut self, factor: f64) {
        self.amount *= factor;
        self.alternative = self.alternative.map(|amount| amount * factor);
        self.step *= factor;
        self.scale *= factor;
    }

    fn in_base_units(&self, amount: f64) -> f64 {
        amount * self.unit.map_or(1.0, |unit| unit.size)
    }

    fn agreement(&self, stated: &Self) -> Agreement {
        let Some(factor) = self.factor_from(stated) else { return Agreement::Differs };
        let readings = |quantity: &Self| [Some(quantity.amount), quantity.alternative].into_iter().flatten();
        let close = |a: f64, b: f64| (a - b).abs() <= 1e-12 * a.abs().max(b.abs());
        if readings(self).any(|ours| readings(stated).any(|theirs| close(ours, theirs * factor))) {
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
        let holds = match self.bound {
            _ if self.style == Style::Year || stated.style == Style::Year => false,
            Bound::After => false,
            Bound::About => rounds && (finer || factor != 1.0),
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
        let (Some(ours), Some(theirs)) = (self.unit, stated.unit) else { return Some(1.0) };
        // Plain "degrees" agrees with either scale, while plain time is not a calendar's months.
        let unspecified = |unit: Unit, other: Unit| unit.dimension == "degree" && other.family() == "degree";
        let comparable = ours.dimension == theirs.dimension || unspecified(ours, theirs) || unspecified(theirs, ours);
        comparable.then(|| theirs.size / ours.size)
    }
}

impl Date {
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
        part(Some(self.month), Some(stated.month)).min(part(self.day, stated.day)).min(part(self.year, stated.year))
    }
}
