//! What the values of a range or a series leave to one another: a unit, a scale, a century or a month.

use super::{
    Class, dates,
    quantities::ValueMatch,
    tokens::{Lexeme, Token},
    value::{Date, Style, Time, Value},
};

/// Completes each of two values from the other, if they are the ends of a range.
pub(super) fn share(tokens: &[Token], low: &mut ValueMatch, high: &mut ValueMatch) {
    let between = &tokens[low.whole.end..high.whole.start];
    if is_range(between) {
        share_across_range(&mut low.value, &mut high.value, &between[0]);
        share_month(tokens, low, high);
    }
    // "From the 12th to the 14th century" starts on no day.
    if let (Value::Quantity(first), Value::Quantity(last)) = (&mut low.value, &high.value)
        && first.is_day
        && last.ordinal
        && is_range(between.split_last().filter(|(last, _)| last.is("the")).map_or(between, |(_, rest)| rest))
    {
        first.is_day = last.noun.is_none();
    }
}

/// In "120 x 60 x 75 cm" and "3 by 4 metres", the last length gives its unit to the others.
pub(super) fn share_across_dimensions(tokens: &[Token], found: &mut [ValueMatch]) {
    for at in (1..found.len()).rev() {
        let [first, second] = &mut found[at - 1..=at] else { continue };
        let (Value::Quantity(side), Value::Quantity(last)) = (&mut first.value, &second.value) else { continue };
        // The sign has been read as the first number's unit, "times".
        let is_joined = match &tokens[first.whole.end..second.whole.start] {
            [] => tokens[first.whole.end - 1].is("x") || tokens[first.whole.end - 1].is("×"),
            [between] => between.is("by") && side.unit.is_none(),
            _ => false,
        };
        if is_joined && last.unit.is_some_and(|unit| unit.family() == "length") {
            side.unit = last.unit;
        }
    }
}

fn is_range(between: &[Token]) -> bool {
    matches!(between, [only] if only.is_one_of("-—~") || only.number("range").is_some())
}

/// In "2 to 3 million", "$15-30", "9 to 11 am" and "1990-95", one end says what both are.
fn share_across_range(low: &mut Value, high: &mut Value, between: &Token) {
    if let (Value::Quantity(low), Value::Quantity(high)) = (&mut *low, &*high)
        && low.style == Style::Year
        && high.unit.is_some()
        && (low.amount..10.0 * low.amount).contains(&high.amount)
    {
        // "1500 to 2000 kg" starts with no year.
        low.style = Style::Plain;
    }
    match (&mut *low, high) {
        (Value::Quantity(low), Value::Quantity(high)) if low.style == Style::Year => {
            let year = (low.amount / 100.0).floor() * 100.0 + high.amount;
            // After a word, as in "from 12 in 2010 to 25", it is a count.
            let may_be_short = high.unit.is_none() && between.lexeme == Lexeme::Mark;
            if may_be_short && high.amount < 100.0 && year > low.amount && year < low.amount + 30.0 {
                (high.amount, high.style) = (year, Style::Year);
            }
        }
        (Value::Quantity(low), Value::Quantity(high)) if high.style != Style::Year => {
            if low.scale == 1.0 && low.amount * high.scale <= high.amount {
                low.scale_by(high.scale);
            }
            high.unit = high.unit.or(low.unit.filter(|unit| unit.family() == "money" && high.noun.is_none()));
            low.unit = low.unit.or(high.unit);
            low.noun = low.noun.or(high.noun);
            (low.period, low.per) = (low.period.or(high.period), low.per.or(high.per));
        }
        (Value::Quantity(hour), Value::Time(_)) if hour.unit.is_none() && (1.0..=24.0).contains(&hour.amount) => {
            *low = Value::Time(Time { minutes: (hour.amount * 60.0) as u16 % 1440, definite: false });
        }
        _ => {}
    }
}

/// In "October 19-22, 2024" and "from 19 to 22 October", the bare number may be a day of the same month.
///
/// It stays a number too, since the 22 of "it rose from 8 on October 19 to 22" looks just the same.
fn share_month(tokens: &[Token], low: &mut ValueMatch, high: &mut ValueMatch) {
    let between = &tokens[low.whole.end];
    let is_hyphenated = between.attached && tokens[high.whole.start].attached;
    // A dash with spaces follows a label, as in "Day 1 - 12 May".
    if !is_hyphenated && between.lexeme == Lexeme::Mark {
        return;
    }
    let is_month = |at: usize| tokens[at].number("month").is_some();
    let is_digits = |at: usize| tokens[at].lexeme == Lexeme::Digits;
    let before = tokens[..low.whole.start].last();
    let is_opened = before.is_some_and(|word| word.word.is(Class::RangeOpener));
    match (&mut low.value, &mut high.value) {
        (Value::Date(start), Value::Quantity(end)) if is_month(low.whole.start) && is_digits(high.whole.start) => {
            // The 22 of "on October 19 and 22 were hurt" starts a new clause.
            let is_closed = tokens.get(high.whole.end).is_none_or(|next| !next.is_wordlike());
            let is_day = is_hyphenated || is_closed || (is_opened && end.noun.is_none());
            let day = end.as_day().filter(|&day| is_day && start.day.is_some_and(|first| first < day));
            end.date = day.map(|day| dates::with_year(tokens, Date { day: Some(day), ..*start }, high.whole.end).0);
        }
        (Value::Quantity(start), Value::Date(end))
            if is_digits(low.whole.start) && (high.whole.start + 1..high.whole.end).any(is_month) =>
        {
            // The 15 of "the price is 15 until 22 October" is no day.
            let is_day = is_hyphenated || is_opened || before.is_some_and(|word| word.is("on"));
            let day = start.as_day().filter(|&day| is_day && Some(day) < end.day);
            start.date = day.map(|day| Date { day: Some(day), ..*end });
        }
        _ => {}
    }
}
