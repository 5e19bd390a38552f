//! Finds the values in a sentence: numbers with their scale, unit and bound, dates and times.

use std::ops::Range;

use super::{
    Class, Key, dates,
    lexicon::Language,
    numerals, ranges,
    tokens::{Lexeme, Token},
    units,
    value::{Bound, Quantity, Style, Value},
};

pub(super) struct ValueMatch {
    pub value: Value,
    /// The number with its sign, currency and unit.
    pub core: Range<usize>,
    /// The core and the words of its bound.
    pub whole: Range<usize>,
    /// Where the words of its rate end, or else the core.
    pub rate_end: usize,
}

/// In order, and not overlapping.
pub(super) fn find(tokens: &[Token], language: Language) -> Vec<ValueMatch> {
    let mut found: Vec<ValueMatch> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let free = found.last().map_or(0, |last| last.whole.end);
        let may_start = tokens[at].lexeme == Lexeme::Digits || tokens[at].word.numbers.is_some();
        let Some(mut next) = may_start.then(|| read(tokens, free, at, language)).flatten() else {
            at += 1;
            continue;
        };
        if let Some(last) = found.last_mut() {
            ranges::share(tokens, last, &mut next);
        }
        at = next.whole.end;
        found.push(next);
    }
    ranges::share_across_dimensions(tokens, &mut found);
    found
}

/// The value whose number is at `at`. Tokens before `free` belong to an earlier one.
fn read(tokens: &[Token], free: usize, at: usize, language: Language) -> Option<ValueMatch> {
    if let Some((value, length)) = dates::read(&tokens[at..], at == 0) {
        return Some(ValueMatch { value, core: at..at + length, whole: at..at + length, rate_end: at + length });
    }
    let before = |index: usize| index.checked_sub(1).filter(|&index| index >= free).map(|index| &tokens[index]);

    let (mut quantity, length) = share(&tokens[at..])
        .or_else(|| digits(&tokens[at..], language))
        .or_else(|| times(&tokens[at..]))
        .or_else(|| words(&tokens[at..]))
        .or_else(|| one_unit(before(at), &tokens[at..]))?;
    let (mut start, mut end) = (at, at + length);
    if let Some((money, length)) = units::currency_before(&tokens[free..start]).filter(|_| quantity.unit.is_none()) {
        quantity.unit = Some(money);
        start -= length;
    }
    if before(start).is_some_and(|sign| is_minus(sign, &tokens[start], start > 1 && start - 1 == free)) {
        quantity.amount = -quantity.amount;
        quantity.alternative = quantity.alternative.map(|amount| -amount);
        start -= 1;
    }
    end += units::read_after(&tokens[end..], &mut quantity);
    end += smaller_parts(&tokens[end..], &mut quantity, language);
    if let [.., underscore, word, sign] = &tokens[..start]
        && underscore.is("_")
        && sign.is_one_of(":=")
    {
        quantity.unit = quantity.unit.or_else(|| units::of_key(word.written, false));
    }
    if quantity.unit.is_some() || quantity.scale > 1.0 {
        quantity.style = Style::Plain;
    } else if is_label(&tokens[..at], &tokens[at]) {
        quantity.style = Style::Label;
    }
    // The 5 in "4 out of 5" is the scale, and a source seldom states it.
    if matches!(&tokens[..start], [.., out, of] if out.is("out") && of.is("of"))
        && [5.0, 10.0, 100.0].contains(&quantity.amount)
    {
        quantity.style = Style::Casual;
    }
    let whole = bound(tokens, free, start..end, &mut quantity);
    let noun = tokens.get(whole.end).filter(|token| token.is_wordlike() && !token.word.is(language.function));
    quantity.noun = noun.filter(|token| token.lexeme != Lexeme::Digits).map(|token| token.word.key);
    if quantity.noun.is_some() && quantity.bound == Bound::Exact {
        quantity.bound = bound_after_noun(&tokens[whole.end + 1..]).unwrap_or(Bound::Exact);
    }
    quantity.is_day = quantity.ordinal
        && quantity.noun.is_none()
        && tokens[at].lexeme == Lexeme::Digits
        && matches!(&tokens[..start], [.., word, the] if word.word.is(Class::BeforeDay) && the.is("the"));
    let rate_end = end + units::read_rate(&tokens[end..], &mut quantity);
    Some(ValueMatch { value: Value::Quantity(quantity), core: start..end, whole, rate_end })
}

/// A decimal after "version" or a product's name, or a code that starts with a zero.
fn is_label(before: &[Token], number: &Token) -> bool {
    let names = |word: &Token| word.word.is(Class::Version) || (word.capitalised && word.word.weight >= 0.8);
    let name = before.iter().rev().take(2).find(|token| !(token.is("-") && token.attached));
    match number.text.split_once('.') {
        Some((_, fraction)) => fraction.len() < 3 && name.is_some_and(names),
        None => number.text.len() >= 4 && number.text.starts_with('0'),
    }
}

/// "half of", "a fifth" and "two thirds", as a percentage. "A third option" is no share.
fn share(tokens: &[Token]) -> Option<(Quantity, usize)> {
    let top = tokens[0].number("article").or_else(|| tokens[0].number("cardinal"));
    let at = usize::from(top.is_some()) + usize::from(top.is_some() && tokens.get(1)?.is("-"));
    let (part, length) = match fraction(tokens) {
        Some(part) => (part, 3),
        None if top.is_none() && !tokens[0].is("half") => return None,
        None => (top.unwrap_or(1.0) / tokens.get(at)?.number("denominator")?, at + 1),
    };
    let ends = tokens.get(length).is_none_or(|next| next.is("of") || next.is("the") || next.is_one_of(".,;"));
    let of_unit = tokens.iter().skip(length).take(3).any(|token| unit_of(token).is_some());
    // Its step is coarser than a whole percentage, so that "a third" rounds 33%.
    let quantity =
        Quantity { unit: numerals::unit("%"), bound: Bound::About, ..Quantity::new(100.0 * part, 2.0, Style::Plain) };
    (ends && !of_unit && part < 1.0).then_some((quantity, length))
}

/// "twice" in "twice a week". Elsewhere "once" is seldom a count.
fn times(tokens: &[Token]) -> Option<(Quantity, usize)> {
    let mut quantity =
        Quantity { unit: numerals::unit("times"), ..Quantity::new(tokens[0].number("times")?, 1.0, Style::Plain) };
    units::read_rate(&tokens[1..], &mut quantity);
    (quantity.period.is_some() || quantity.amount > 1.0).then_some((quantity, 1))
}

/// Adds the "30 minutes" of "1 hour 30 minutes" and the half of "an hour and a half". Returns how many tokens that took.
fn smaller_parts(tokens: &[Token], whole: &mut Quantity, language: Language) -> usize {
    let Some(unit) = whole.unit.filter(|unit| ["time", "length", "mass"].contains(&unit.family())) else { return 0 };
    if units::is_and_a_half(tokens) {
        (whole.amount, whole.step) = (whole.amount + 0.5, 0.5);
        return 3;
    }
    let at = usize::from(tokens.first().is_some_and(|token| token.is("and")));
    let Some((mut part, length)) = digits(&tokens[at..], language).or_else(|| words(&tokens[at..])) else { return 0 };
    let end = at + length + units::read_after(&tokens[at + length..], &mut part);
    // After hours, "m" is minutes.
    let smaller = if unit.family() == "time" && tokens[end - 1].is("m") { numerals::unit("min") } else { part.unit };
    match smaller
        .and_then(|smaller| unit.factor_from(smaller))
        .filter(|factor| *factor < 1.0 && part.amount * factor < 1.0)
    {
        Some(factor) => {
            (whole.amount, whole.step) = (whole.amount + part.amount * factor, factor);
            end + smaller_parts(&tokens[end..], whole, language)
        }
        None => 0,
    }
}

fn is_minus(sign: &Token, number: &Token, follows_value: bool) -> bool {
    let dash = sign.is("-") && number.attached && number.lexeme != Lexeme::Word && !sign.joins_words;
    (dash || sign.number("minus").is_some()) && !follows_value
}

fn unit_of(token: &Token) -> Option<super::value::Unit> {
    token.word.is(Class::Numeral).then(|| numerals::unit(&token.text))?
}

fn digits(tokens: &[Token], language: Language) -> Option<(Quantity, usize)> {
    let first = tokens.first().filter(|token| token.lexeme == Lexeme::Digits)?;
    if let Some(part) = fraction(tokens) {
        return Some((Quantity::new(part, 0.01, Style::Plain), 3));
    }
    let mut quantity = Quantity { spelling: Key::of(&*first.text), ..parse(&first.text, language)? };
    let part = fraction(&tokens[1..]).map(|part| (part, 4));
    match part.or_else(|| tokens.get(1)?.number("fraction").map(|part| (part, 2))) {
        Some((part, length)) => Some((Quantity::new(quantity.amount + part, 0.01, Style::Plain), length)),
        None => {
            if first.text.len() == 4 && first.text.parse().is_ok_and(|year: u16| (1000..=2100).contains(&year)) {
                quantity.style = Style::Year;
            }
            Some((quantity, 1))
        }
    }
}

fn fraction(tokens: &[Token]) -> Option<f64> {
    let [top, slash, bottom, ..] = tokens else { return None };
    let (top, bottom) = slash.is("/").then(|| top.text.parse::<u8>().ok().zip(bottom.text.parse::<u8>().ok()))??;
    // "4/5" and "9/10" are ratings more often than fractions.
    (top < bottom && [2, 3, 4, 8, 16].contains(&bottom)).then(|| f64::from(top) / f64::from(bottom))
}

/// `None` for what is no number, or too long to compare as one: a version, an IP address, an account number.
fn parse(text: &str, language: Language) -> Option<Quantity> {
    const EXACT_DIGITS: usize = 15;
    let zeros = |digits: &str| (digits.len() - digits.trim_end_matches('0').len().max(1)) as i32;
    if text.len() <= EXACT_DIGITS
        && let Ok(whole) = text.parse::<u64>()
    {
        return Some(Quantity::new(whole as f64, 10f64.powi(zeros(text)), Style::Plain));
    }
    let groups: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).collect();
    let separators: Vec<char> = text.chars().filter(|c| !c.is_ascii_digit()).collect();
    let all_digits = groups.concat();
    let last = *groups.last()?;
    if all_digits.len() > EXACT_DIGITS || separators.contains(&':') {
        return None;
    }
    let could_group = last.len() == 3 && groups[0].len() <= 3 && !groups[0].starts_with('0');
    let is_decimal = match separators[..] {
        [] => false,
        ['.'] => !could_group || language == Language::ENGLISH,
        [','] => !could_group,
        [first, .., last] => first != last,
        [_] => false,
    };
    let grouped = &groups[1..groups.len() - usize::from(is_decimal)];
    // India groups in twos, but always ends on three.
    if grouped.last().is_some_and(|group| group.len() != 3)
        || grouped.iter().any(|group| !(2..=3).contains(&group.len()))
    {
        return None;
    }
    let integer: f64 = all_digits.parse().ok()?;
    let places = if is_decimal { last.len() } else { 0 } as i32;
    let step = if is_decimal { 10f64.powi(-places) } else { 10f64.powi(zeros(&all_digits)) };
    let mut quantity = Quantity::new(integer / 10f64.powi(places), step, Style::Plain);
    if !is_decimal && separators == [','] && language != Language::ENGLISH {
        quantity.alternative = Some(integer / 1000.0);
    }
    Some(quantity)
}

/// "thirty", "two hundred and five", "twenty-first", "三十".
fn words(tokens: &[Token]) -> Option<(Quantity, usize)> {
    let first = tokens.first()?;
    if let Some(part) = first.number("fraction") {
        return Some((Quantity::new(part, 0.01, Style::Plain), 1));
    }
    let (mut total, mut group, mut length, mut ordinal) = (0.0, 0.0, 0, false);
    // The next word must be under this, so that "two three" is not five.
    let mut room = f64::INFINITY;
    for (index, token) in tokens.iter().enumerate().take(24) {
        let small = token.number("cardinal").or_else(|| token.number("ideograph"));
        let scale = token
            .number("scale")
            .filter(|_| length > 0 || token.is("hundred") || token.is("thousand") || token.is("dozen"));
        if small == Some(10.0) && token.lexeme == Lexeme::Ideograph && (1.0..10.0).contains(&(group % 100.0)) {
            group += group % 100.0 * 9.0;
            room = 10.0;
        } else if let Some(small) = small.filter(|&small| small < room) {
            group += small;
            let takes_a_digit = small >= 20.0 || (small % 10.0 == 0.0 && token.lexeme == Lexeme::Ideograph);
            room = if takes_a_digit { 10.0 } else { 0.0 };
        } else if let Some(scale) = scale {
            // The last scale of "一千五百万" covers the thousand too.
            if scale >= total && scale >= 1000.0 {
                group += std::mem::take(&mut total);
            }
            group = f64::max(group, 1.0) * scale;
            if scale >= 1000.0 {
                total += std::mem::take(&mut group);
            }
            room = scale;
        } else if let Some(rank) = token.number("ordinal").filter(|&rank| rank < room && (length == 0 || room == 10.0))
        {
            (group, length, ordinal) = (group + rank, index + 1, true);
            break;
        } else if index == length
            && length > 0
            && (token.is("-") || (token.is("and") && room >= 100.0 && !has_scale(&tokens[index + 1..], room)))
        {
            continue;
        } else {
            break;
        }
        length = index + 1;
    }
    let amount = (length > 0).then_some(total + group)?;
    let style = if amount <= if ordinal { 3.0 } else { 2.0 } { Style::Casual } else { Style::Plain };
    let step = (0..12).map(|power| 10f64.powi(power)).take_while(|step| amount % step == 0.0).last().unwrap_or(1.0);
    let mut quantity = Quantity::new(amount, if amount == 0.0 { 1.0 } else { step }, style);
    quantity.ordinal = ordinal;
    Some((quantity, length))
}

/// Whether the number that `tokens` start with has this scale, as the second in "one thousand and two thousand" does.
fn has_scale(tokens: &[Token], scale: f64) -> bool {
    let is_part = |token: &&Token| token.number("cardinal").or(token.number("scale")).is_some() || token.is("-");
    let mut words = tokens.iter().take(8).take_while(is_part);
    words.any(|token| token.number("scale") == Some(scale))
}

/// "after a week" and "half an hour", but not "twice a day".
fn one_unit(before: Option<&Token>, tokens: &[Token]) -> Option<(Quantity, usize)> {
    let (amount, length) = match tokens {
        [half, one, ..] if half.is("half") && one.number("article").is_some() => (0.5, 2),
        [one, _, rest @ ..] if units::is_and_a_half(rest) => (one.number("article")?, 1),
        [one, ..] if before.is_some_and(|token| token.word.is(Class::Duration)) => (one.number("article")?, 1),
        _ => return None,
    };
    let unit = tokens.get(length).filter(|token| !token.is("second")).and_then(unit_of)?;
    (unit.family() == "time").then_some((Quantity::new(amount, amount, Style::Plain), length))
}

/// Reads the bound around `core`, and returns the tokens that both take.
fn bound(tokens: &[Token], free: usize, core: Range<usize>, quantity: &mut Quantity) -> Range<usize> {
    let (before, after) = (&tokens[free..core.start], &tokens[core.end..]);
    let is_duration = quantity.unit.is_some_and(|unit| unit.family() == "time");
    let fits = |phrase: &numerals::BoundPhrase| {
        (phrase.bound != Bound::After || is_duration)
            && phrase.before.len() <= before.len()
            && phrase.after.len() <= after.len()
            && phrase.before.iter().rev().zip(before.iter().rev()).all(|(word, token)| token.is(word))
            && phrase.after.iter().zip(after).all(|(word, token)| token.is(word))
    };
    let neighbours = before.last().into_iter().chain(after.first()).filter(|token| token.word.is(Class::Numeral));
    let Some(phrase) = numerals::bound_beside(neighbours.map(|token| &*token.text), fits) else { return core };
    quantity.bound = phrase.bound;
    core.start - phrase.before.len()..core.end + phrase.after.len()
}

/// The bound of "50 people or fewer". In "2 adults and older children" and "5 boxes or more than a ton" there is none.
fn bound_after_noun(tokens: &[Token]) -> Option<Bound> {
    let [or, word, rest @ ..] = tokens else { return None };
    if !or.is("or") || rest.first().is_some_and(|next| next.is("than")) {
        return None;
    }
    numerals::bound_beside(["or"], |phrase| phrase.after == ["or", &word.text]).map(|phrase| phrase.bound)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        text::{Agreement, tokens::tokenize},
        types::Span,
    };

    fn values(text: &str) -> Vec<Value> {
        find(&tokenize(text, Span::new(0, text.len())), Language::ENGLISH)
            .into_iter()
            .map(|found| found.value)
            .collect()
    }

    #[track_caller]
    fn assert_all(expected: Agreement, pairs: &[(&str, &str)]) {
        for (claimed, stated) in pairs {
            assert_eq!(values(claimed)[0].agreement(&values(stated)[0]), expected, "{claimed} for {stated}");
        }
    }

    #[test]
    fn spelling_scale_and_unit_do_not_matter() {
        assert_all(
            Agreement::Same,
            &[
                ("two hundred and five", "205"),
                ("$1.5 million", "1,500,000 dollars"),
                ("2 hours", "120 minutes"),
                ("165 minutes", "2 hours and 45 minutes"),
                ("3h20m", "200 min"),
                ("an hour and a half", "90 minutes"),
                ("$29/mo", "$29 monthly"),
                ("$348 a year", "$29 a month"),
                ("twice a week", "2x per week"),
                ("75%", "three quarters of them"),
                ("$40", "CAD 40"),
                ("50 kph", "50 km/h"),
                ("$49.99", "total_cents: 4999"),
                ("20 °C", "20 degrees Celsius"),
                ("about 4,800", "4,812"),
                ("half an hour", "30 min"),
                ("1 1/2 cups", "1.5 cups"),
                ("up to 5", "5 or fewer"),
                ("up to 5", "5 people or fewer"),
                ("5", "5 boxes or more than a ton"),
                ("2", "2 adults and older children"),
                ("1.2 m", "120 x 60 x 75 cm"),
                ("1.2 m", "120×60 cm"),
                ("300 cm", "3 by 4 metres"),
                ("3 feet", "3 feet by 4 metres"),
                ("3 times", "3 x 40 mg"),
            ],
        );
    }

    #[test]
    fn amount_sign_unit_and_currency_matter() {
        assert_all(
            Agreement::Differs,
            &[
                ("30 days", "30 hours"),
                ("40 litres per hour", "40 litres a minute"),
                ("$29/yr", "$29 per user per month"),
                ("5 mg/kg", "5 mg"),
                ("1 hour", "1 hour 30 minutes"),
                ("100 MBps", "100 Mbps"),
                ("USD 40", "C$40"),
                ("2%", "2 percentage points"),
                ("a third of them", "two thirds of them"),
                ("version 3.1", "v3.10"),
                ("2134", "02134"),
                ("50 km", "50 km/h"),
                ("$40", "£40"),
                ("-5 °C", "5 °C"),
                ("5 °C", "5 °F"),
                ("4,800", "4,812"),
            ],
        );
    }

    #[test]
    fn an_ordinal_is_a_day_only_if_it_ranks_nothing() {
        assert_all(Agreement::Same, &[("on the 22nd", "October 22")]);
        assert_all(Agreement::Partial, &[("October 22", "by the 22nd")]);
        for rank in ["on the 2nd floor", "finished 2nd", "was the 2nd", "on her 2nd", "on the second", "on the 2"] {
            assert_all(Agreement::Differs, &[(rank, "May 2"), ("May 2", rank)]);
        }
        assert_all(Agreement::Differs, &[("on the 40th", "in October 2024"), ("on the 3rd and 4th floors", "May 3")]);
        for day in ["on the 3rd or the 4th", "on the 3rd and 4 guests", "on the 3rd at the 4th gate"] {
            assert_all(Agreement::Same, &[(day, "May 3")]);
        }
    }

    #[test]
    fn the_same_figure_can_have_another_bound() {
        let pairs = [("at most 12", "at least 12"), ("more than 12", "12"), ("12 people or fewer", "at least 12")];
        assert_all(Agreement::OtherBound, &pairs);
    }

    #[test]
    fn two_digits_after_a_year_are_a_year_only_if_it_is_soon_after() {
        let years = ["1961-90", "1960-90", "1990-90", "1990-100"].map(|range| values(range)[1].year());
        assert_eq!(years, [Some(1990), None, None, None]);
    }

    #[test]
    fn the_ends_of_a_range_share_their_unit_and_scale() {
        assert_eq!(values("2 to 3 million")[0].key(), values("2,000,000")[0].key());
        assert_eq!(values("$15-30")[1].key(), values("$30")[0].key());
    }
}
