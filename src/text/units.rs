//! Reads the scale, unit, currency and rate that stand around a number.

use super::{
    Class, Key, fold, numerals,
    tokens::{Lexeme, Token},
    value::{Quantity, Style, Unit},
};

/// The most tokens in the spelling of a unit.
const LONGEST: usize = 3;
/// How many tokens may stand between an amount and its rate: "100 API requests per key per minute".
const RATE_REACH: usize = 6;

/// The unit that is spelt by exactly these tokens.
fn spelt(tokens: &[Token]) -> Option<Unit> {
    if let [only] = tokens {
        return numerals::unit(only.written).or_else(|| numerals::unit(&only.text));
    }
    tokens.first().filter(|first| numerals::opens_unit(first.written) || numerals::opens_unit(&first.text))?;
    let written: Vec<&str> = tokens.iter().map(|token| token.written).collect();
    let folded: Vec<&str> = tokens.iter().map(|token| &*token.text).collect();
    numerals::unit(&written.join("_")).or_else(|| numerals::unit(&folded.join("_")))
}

/// The longest unit that `tokens` start with, and its length.
fn leading(tokens: &[Token]) -> Option<(Unit, usize)> {
    tokens.first().filter(|first| first.word.is(Class::Numeral) || first.lexeme == Lexeme::Literal)?;
    (1..=tokens.len().min(LONGEST)).rev().find_map(|length| Some((spelt(&tokens[..length])?, length)))
}

/// The currency that `tokens` end with, as in "$", "US$" or "EUR", and its length.
pub(super) fn currency_before(tokens: &[Token]) -> Option<(Unit, usize)> {
    let last =
        tokens.last().filter(|last| last.lexeme == Lexeme::Mark || (last.capitalised && last.text.len() == 3))?;
    let longest = if last.attached && last.is("$") { tokens.len().min(2) } else { 1 };
    let money =
        |length| spelt(&tokens[tokens.len() - length..]).filter(|unit| unit.family() == "money" && unit.size == 1.0);
    (1..=longest).rev().find_map(|length| Some((money(length)?, length)))
}

pub(super) fn is_and_a_half(tokens: &[Token]) -> bool {
    matches!(tokens, [and, a, half, ..] if and.is("and") && a.is("a") && half.is("half"))
}

/// Reads the ending, scale and unit that follow a number into it, and returns how many tokens that took.
pub(super) fn read_after(tokens: &[Token], quantity: &mut Quantity) -> usize {
    let Some(first) = tokens.first().filter(|_| !quantity.ordinal) else { return 0 };
    if first.attached && first.number("ordinal_suffix").is_some() {
        quantity.ordinal = true;
        return 1;
    }
    if first.attached && first.is("s") && quantity.style == Style::Year {
        return 1;
    }
    let mut length = 0;
    if quantity.unit.is_none() && is_and_a_half(tokens) {
        (quantity.amount, quantity.step, length) = (quantity.amount + 0.5, 0.5, 3);
    }
    let may_be_short = first.attached && (quantity.unit.is_some() || first.is("k") || first.capitalised);
    let short = first.number("short_scale").filter(|_| may_be_short);
    if let Some(scale) = short.or_else(|| tokens.get(length)?.number("scale")) {
        quantity.scale_by(scale);
        length += 1;
    }
    let is_joined =
        tokens.get(length).is_some_and(|token| (token.is("-") && token.attached) || token.word.is(Class::UnitModifier));
    let at = length + usize::from(is_joined);
    // In "5 $10 notes" the sign belongs to the next number.
    if matches!(&tokens[at..], [sign, next, ..] if sign.lexeme == Lexeme::Mark && !sign.attached && next.lexeme == Lexeme::Digits && next.attached)
    {
        return length;
    }
    // After "$40", only a narrower currency adds anything.
    let narrows = |unit: &Unit| {
        quantity
            .unit
            .is_none_or(|own| unit.dimension.len() > own.dimension.len() && own.factor_from(*unit) == Some(1.0))
    };
    let Some((unit, spelling)) = leading(&tokens[at..]).filter(|(unit, _)| narrows(unit)) else { return length };
    quantity.unit = Some(unit);
    at + spelling
}

/// Reads what an amount is given for each of. Returns where its words end, which stay terms of their own.
pub(super) fn read_rate(tokens: &[Token], quantity: &mut Quantity) -> usize {
    let mut end = 0;
    for (at, token) in tokens.iter().enumerate().take(RATE_REACH) {
        let every = |section, unit| {
            Some(Unit { size: token.number(section)? * numerals::unit(unit)?.size, ..numerals::unit(unit)? })
        };
        if let Some(period) = every("every_days", "day").or_else(|| every("every_months", "month")).filter(|_| at <= 1)
        {
            quantity.period = Some(period);
            return at + 1;
        }
        if token.number("per").is_none() {
            if token.lexeme != Lexeme::Word || token.word.is(Class::FunctionEn) {
                break;
            }
            continue;
        }
        match leading(&tokens[at + 1..]) {
            Some((unit, length)) if unit.family() == "time" => {
                quantity.period = Some(unit);
                return at + 1 + length;
            }
            Some((unit, length)) if at == 0 => {
                (quantity.per, end) = (Some(Key::of((unit.dimension, unit.size.to_bits()))), 1 + length)
            }
            _ => {}
        }
    }
    end
}

/// The unit that a word of a record's key or a column's header gives its number, as in `total_cents` or `low_f`.
///
/// A key that `is_alone` names a unit only in the plural: `days: 3` is a length of time, and `day: 3` is not.
pub(super) fn of_key(word: &str, is_alone: bool) -> Option<Unit> {
    let folded = fold(word);
    let unit = match &*folded {
        "minor" => numerals::unit("cents"),
        "c" | "f" => numerals::unit(&folded.to_uppercase()),
        "x" | "min" | "times" | "d" => None,
        _ => numerals::unit(&folded),
    }?;
    let is_singular_time = unit.family() == "time" && folded.len() > 2 && !folded.ends_with('s') && folded != "sec";
    (!is_singular_time && (!is_alone || folded.len() > 1)).then_some(unit)
}
