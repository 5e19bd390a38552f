//! Sentences as plain text for a model: without Markdown, and with records and their values spelt out.

use super::{Document, Form, Kind, Sentence, Term, Value, lists};
use crate::types::Span;

/// An address of more bytes than this costs a model more than it tells.
const LONG_ADDRESS: usize = 20;

impl Term {
    pub fn is_long_address(&self, document: &Document) -> bool {
        self.kind == Kind::Literal && self.span.len() > LONG_ADDRESS && document.quote(self.span).contains('/')
    }
}

impl Document {
    /// The words at `span`, without those that are `left_out`.
    pub fn plain(&self, span: Span, left_out: &[Span]) -> String {
        let spelt = self.spelt(&[], span, left_out);
        let unmarked = spelt.replace("**", "").replace('`', "");
        if unmarked.contains("](") {
            unmarked.replace("](", " (").replace('[', "").replace(" ()", "")
        } else {
            unmarked
        }
    }

    /// A field's keys or headers. Those that it shares with the field `before` it are not repeated.
    pub fn plain_labels(&self, sentence: &Sentence, before: Option<&Sentence>) -> String {
        let labels = |sentence: &Sentence| -> Vec<Span> {
            sentence.terms.iter().filter(|term| term.label).map(Term::span_with_rate).collect()
        };
        let (own, earlier) = (labels(sentence), before.map(labels).unwrap_or_default());
        let shared = own.iter().zip(&earlier).take_while(|(a, b)| a == b).count();
        let is_one_key = |a: &Span, b: &Span| a.end <= b.start && b.start - a.end <= 1;
        let keys = own[shared..]
            .chunk_by(is_one_key)
            .map(|key| key.iter().map(|&word| self.quote(word).replace('_', " ")).collect::<Vec<_>>().join(" "));
        keys.collect::<Vec<_>>().join(", ")
    }

    /// A sentence of a source. `before` is the one that is put before it.
    pub fn plain_evidence(&self, sentence: &Sentence, before: Option<&Sentence>, with_addresses: bool) -> String {
        let stated = || sentence.terms.iter().filter(|term| !term.label);
        let addresses = stated().filter(|term| !with_addresses && term.is_long_address(self));
        let mut words = self.plain(sentence.span, &addresses.map(|term| term.span).collect::<Vec<_>>());
        if sentence.column.is_none() {
            return match sentence.form {
                Form::Flag(_) => self.plain(sentence.shown, &[]),
                Form::Heading => words.trim_start_matches(['#', ' ']).to_owned(),
                _ => words,
            };
        }
        let glosses: Vec<String> = stated().filter_map(|term| self.gloss(term)).collect();
        if !glosses.is_empty() {
            words = format!("{words} ({})", glosses.join(" "));
        }
        match self.plain_labels(sentence, before.filter(|before| before.group == sentence.group)) {
            labels if labels.is_empty() => words,
            labels => format!("{labels}: {words}"),
        }
    }

    /// How a person would say a value that a record holds in a machine's form.
    fn gloss(&self, term: &Term) -> Option<String> {
        let written = self.quote(term.span);
        if written.contains(char::is_lowercase) {
            return None;
        }
        match *term.value()? {
            Value::Date(date) if !date.ambiguous => {
                let month = month_name(date.month)?;
                Some(date.day.map_or(month.clone(), |day| format!("{month} {day}")))
            }
            Value::Time(time) if time.minutes >= 13 * 60 => {
                Some(format!("{}:{:02} pm", time.minutes / 60 - 12, time.minutes % 60))
            }
            Value::Quantity(sum) if written.parse::<i64>().is_ok() => {
                let is_minor = sum.unit.is_some_and(|unit| unit.family() == "money" && unit.size < 1.0);
                let major = if is_minor { Some(sum.in_base_units(sum.amount)) } else { sum.alternative };
                major.filter(|major| major.abs() < sum.amount.abs()).map(|major| format!("{major:.2}"))
            }
            _ => None,
        }
    }
}

/// The English name comes first in the list.
fn month_name(month: u8) -> Option<String> {
    let mut names = lists::numbered(include_str!("words/numbers.txt"));
    let (.., name) = names.find(|&(section, number, _)| section == "month" && number == f64::from(month))?;
    Some(name[..1].to_uppercase() + &name[1..])
}
