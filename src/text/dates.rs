//! Reads a date or a time of day at the start of a run of tokens.

use super::{
    tokens::{Lexeme, Token},
    value::{Date, Time, Value},
};

/// The value and how many tokens it takes. `opens` says that nothing comes before it in the sentence.
pub(super) fn read(tokens: &[Token], opens: bool) -> Option<(Value, usize)> {
    let date = numeric(tokens)
        .or_else(|| unspaced(tokens))
        .or_else(|| day_first(tokens))
        .or_else(|| month_first(tokens, opens));
    date.map(|(date, length)| (Value::Date(date), length)).or_else(|| time(tokens))
}

fn integer(token: Option<&Token>, range: std::ops::RangeInclusive<u16>) -> Option<u16> {
    let token = token.filter(|token| token.lexeme == Lexeme::Digits)?;
    token.text.parse().ok().filter(|number| range.contains(number))
}

fn year(token: Option<&Token>) -> Option<u16> {
    integer(token, 1000..=2200)
}

/// 1984-10-09, 9/10/1984 or 9.10.1984.
fn numeric(tokens: &[Token]) -> Option<(Date, usize)> {
    let (parts, length): ([&str; 3], usize) = match tokens {
        [first, ..] if first.lexeme != Lexeme::Digits => return None,
        [a, dash, b, again, c, ..] if dash.is_one_of("-/") && again.text == dash.text && b.attached && c.attached => {
            ([&a.text, &b.text, &c.text], 5)
        }
        [dotted, ..] => {
            let (a, rest) = dotted.text.split_once('.')?;
            let (b, c) = rest.split_once('.')?;
            ([a, b, c], 1)
        }
        [] => return None,
    };
    let [a, b, c] = [parts[0].parse::<u16>().ok()?, parts[1].parse().ok()?, parts[2].parse().ok()?];
    let (year, month, day, ambiguous) = if a >= 1000 {
        (a, b, c, false)
    } else if a > 12 || length == 1 {
        (c, b, a, false)
    } else {
        (c, a, b, b <= 12)
    };
    let valid = (1000..=2200).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
    valid.then_some((Date { year: Some(year), month: month as u8, day: Some(day as u8), ambiguous }, length))
}

/// 1984年10月9日.
fn unspaced(tokens: &[Token]) -> Option<(Date, usize)> {
    let marked = |at: usize, mark: &str, range| {
        integer(tokens.get(at), range).filter(|_| tokens.get(at + 1).is_some_and(|t| t.is(mark)))
    };
    let year = marked(0, "年", 1000..=2200);
    let at = if year.is_some() { 2 } else { 0 };
    let month = marked(at, "月", 1..=12)? as u8;
    let day = marked(at + 2, "日", 1..=31).map(|day| day as u8);
    Some((Date { year, month, day, ambiguous: false }, at + if day.is_some() { 4 } else { 2 }))
}

/// The day at `at`, and where what follows it starts.
fn day(tokens: &[Token], at: usize) -> Option<(u8, usize)> {
    let day = integer(tokens.get(at), 1..=31)? as u8;
    let suffix = tokens.get(at + 1).is_some_and(|token| token.attached && token.number("ordinal_suffix").is_some());
    let is_spelt_out = matches!(&tokens[at + 1..], [_, day, of, ..] if suffix && day.is("day") && of.is("of"));
    Some((day, at + 1 + usize::from(suffix) + usize::from(is_spelt_out)))
}

/// Steps over one comma, dot or "of".
fn after_joiner(tokens: &[Token], at: usize) -> usize {
    at + usize::from(tokens.get(at).is_some_and(|token| token.is_one_of(",.") || token.number("date_joiner").is_some()))
}

/// `date` with the year that follows it at `end`, if one does, and where it then ends.
pub(super) fn with_year(tokens: &[Token], date: Date, end: usize) -> (Date, usize) {
    let at = after_joiner(tokens, end);
    year(tokens.get(at)).map_or((date, end), |year| (Date { year: Some(year), ..date }, at + 1))
}

fn day_first(tokens: &[Token]) -> Option<(Date, usize)> {
    let (day, end) = day(tokens, 0)?;
    let at = if tokens.get(end)?.is(",") { end } else { after_joiner(tokens, end) };
    let name = tokens.get(at)?;
    let date = Date { month: name.number("month")? as u8, day: Some(day), ..Date::default() };
    let (date, end) = with_year(tokens, date, at + 1);
    (name.capitalised || date.year.is_some() || !name.is("may")).then_some((date, end))
}

fn month_first(tokens: &[Token], opens: bool) -> Option<(Date, usize)> {
    let name = tokens.first()?;
    let date = Date { month: name.number("month")? as u8, ..Date::default() };
    let short = name.text.len() <= 4;
    let at = 1 + usize::from(short && tokens.get(1).is_some_and(|token| token.is(".")));
    let (date, end) = match day(tokens, at) {
        Some((day, end)) => with_year(tokens, Date { day: Some(day), ..date }, end),
        None => with_year(tokens, date, 1),
    };
    // Alone, "may", "march" and "Jan" are as likely a verb or a first name.
    let before_name = tokens.get(1).is_some_and(|next| next.capitalised && next.text.len() > 1);
    let stands_alone = if name.text.len() <= 5 {
        name.capitalised
            && name.written.contains(char::is_lowercase)
            && !before_name
            && (!opens || !short || tokens.len() <= 2)
    } else {
        !before_name
    };
    let is_date = if end > 1 { name.capitalised || !name.is("may") || date.year.is_some() } else { stands_alone };
    is_date.then_some((date, end))
}

fn time(tokens: &[Token]) -> Option<(Value, usize)> {
    let first = tokens.first()?;
    if let Some(hour) = first.number("named_hour") {
        return Some((Value::Time(Time { minutes: hour as u16 * 60, definite: true }), 1));
    }
    if first.lexeme != Lexeme::Digits && first.number("cardinal").is_none() {
        return None;
    }
    let meridiem = tokens.get(1).and_then(|token| token.number("meridiem"));
    let worded = meridiem.is_some() || tokens.get(1).is_some_and(|token| token.number("clock").is_some());
    if !worded && !first.text.contains(':') {
        return None;
    }
    let mut parts = first.text.split([':', '.']);
    let written_hour = parts.next()?;
    let hour = written_hour.parse::<u16>().ok().or_else(|| first.number("cardinal").map(|hour| hour as u16))?;
    let minute: u16 = match parts.next() {
        Some(minute) if minute.len() == 2 || minute == "0" => minute.parse().ok()?,
        Some(_) => return None,
        None => 0,
    };
    if hour > 24 || minute > 59 {
        return None;
    }
    let has_seconds = first.text.matches(':').count() == 2;
    let definite = meridiem.is_some() || has_seconds || hour > 12 || written_hour.starts_with('0');
    let hour = meridiem.filter(|_| hour <= 12).map_or(hour % 24, |offset| hour % 12 + offset as u16);
    // The offset of a timestamp is no second time.
    let has_offset = has_seconds
        && matches!(&tokens[1..], [sign, offset, ..] if sign.is_one_of("+-") && sign.attached && offset.text.len() == 5 && *offset.text <= *"14:00");
    Some((
        Value::Time(Time { minutes: hour * 60 + minute, definite }),
        1 + usize::from(worded) + 2 * usize::from(has_offset),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{text::tokens::tokenize, types::Span};

    fn value(text: &str) -> Option<Value> {
        read(&tokenize(text, Span::new(0, text.len())), true).map(|(value, _)| value)
    }

    #[test]
    fn a_date_is_the_same_however_it_is_written() {
        let date = Value::Date(Date { year: Some(1984), month: 10, day: Some(19), ambiguous: false });
        for text in [
            "1984-10-19",
            "19/10/1984",
            "10/19/1984",
            "19.10.1984",
            "19th of October, 1984",
            "Oct. 19, 1984",
            "1984年10月19日",
        ] {
            assert_eq!(value(text), Some(date), "{text}");
        }
    }

    #[test]
    fn day_and_month_may_be_either_way_round() {
        assert!(matches!(value("03/04/2020"), Some(Value::Date(Date { month: 3, day: Some(4), ambiguous: true, .. }))));
    }

    #[test]
    fn verbs_names_and_impossible_dates_are_no_dates() {
        for text in ["May I ask you this", "Jan Smith", "2020-13-01", "25:10", "1.2.3"] {
            assert_eq!(value(text), None, "{text}");
        }
    }

    #[test]
    fn a_time_knows_whether_its_half_of_the_day_is_stated() {
        for (text, minutes, definite) in [
            ("7:30 pm", 1170, true),
            ("19:30", 1170, true),
            ("7:30", 450, false),
            ("12 am", 0, true),
            ("noon", 720, true),
        ] {
            assert_eq!(value(text), Some(Value::Time(Time { minutes, definite })), "{text}");
        }
    }
}
