//! Whether a value that an agent passes to a tool was given to it.

use std::{cell::OnceCell, collections::HashSet};

use crate::{
    text::{Agreement, Document, Term, Value, fold},
    types::{Passage, Role, Sample, Span, ToolCall},
};

/// The texts that an agent had before a call.
pub(super) struct Mentions {
    texts: Vec<Mentioned>,
}

struct Mentioned {
    written: String,
    folded: String,
    /// Most arguments are found as they are written, which needs neither of these.
    values: OnceCell<Vec<Value>>,
    bare_words: OnceCell<HashSet<String>>,
}

/// An identifier is the same without its punctuation if it has at least so many characters. "1-2" is not "12".
const SHORTEST_BARE: usize = 5;

impl Mentions {
    /// The query, the messages of `speakers`, the passages, `vars` and the results of earlier turns.
    pub fn before_calls(sample: &Sample, speakers: &[Role]) -> Self {
        let (agent, mut mentions) = (sample.agent(), Self { texts: Vec::new() });
        let said = agent
            .history
            .iter()
            .filter(|message| speakers.contains(&message.role))
            .map(|message| &*message.content)
            .chain(sample.query.as_deref());
        let passages = sample.context.iter().flatten().chain(&agent.earlier_passages);
        let passages = passages.clone().map(Passage::text).chain(passages.filter_map(Passage::id));
        let vars = agent.vars.as_ref().map(|vars| format!("{vars:#}"));
        let results = agent.earlier_calls.iter().filter_map(ToolCall::result);
        said.chain(passages).chain(vars.as_deref()).chain(results).for_each(|text| mentions.add(text));
        mentions
    }

    pub fn add(&mut self, text: &str) {
        // JSON may escape its text, and puts no space between the numbers of a list.
        let written = serde_json::from_str::<serde_json::Value>(text)
            .map_or_else(|_| text.to_owned(), |json| format!("{json:#}").replace("\\n", "\n"));
        self.texts.push(Mentioned {
            folded: fold(&written).to_string(),
            written,
            values: OnceCell::new(),
            bare_words: OnceCell::new(),
        });
    }

    /// Whether `words` stand in a text, and not as a part of a longer word, number or address.
    pub fn has_exactly(&self, words: &str) -> bool {
        let words = fold(words.trim());
        let stands_in = |text: &str| {
            text.match_indices(&*words).any(|(at, _)| {
                let (before, after) = (text[..at].chars().rev(), text[at + words.len()..].chars());
                // In an address, a hyphen joins too.
                let is_end_of_address = words.contains('@') && text[..at].ends_with(['-', '+']);
                !is_end_of_address
                    && !goes_on(words.chars().next(), before)
                    && !goes_on(words.chars().next_back(), after)
            })
        };
        words.is_empty() || self.texts.iter().any(|text| stands_in(&text.folded))
    }

    /// The first word of `value` that `matters` and was not given, however it may be written.
    pub fn lacking<'v>(&self, value: &'v str, matters: impl Fn(&str) -> bool) -> Option<&'v str> {
        if self.has_exactly(value) || self.has_bare(value) {
            return None;
        }
        let document = Document::source(value);
        let is_known_value = |word: &str| {
            let span = Span::locate(word, value).unwrap_or_default();
            let terms = document.terms().filter(|term| term.span.overlaps(span) && term.is_fact_word());
            let values: Option<Vec<&Value>> = terms.map(Term::value).collect();
            values.is_some_and(|values| !values.is_empty() && values.into_iter().all(|value| self.has_value(value)))
        };
        let words = value.split_whitespace().map(|word| word.trim_matches(|c: char| "\"'()[],;:.!?".contains(c)));
        words
            .filter(|word| matters(word))
            .find(|word| !self.has_exactly(word) && !self.has_bare(word) && !is_known_value(word))
    }

    pub fn has_amount(&self, amount: f64) -> bool {
        let is_same = |other: f64| (other - amount).abs() <= amount.abs() * f64::EPSILON * 4.0;
        // Beyond this, floats cannot tell two identifiers apart.
        amount.abs() < 1e14
            && self
                .values()
                .filter_map(Value::quantity)
                .any(|known| is_same(known.amount) || known.alternative.is_some_and(is_same))
    }

    /// A date may gain its year. A number may not be rounded.
    fn has_value(&self, value: &Value) -> bool {
        match value.quantity() {
            Some(quantity) => self.has_amount(quantity.amount),
            None => {
                // A mere number gives no hour, but it may be a day, as in "October 19-22".
                let may_tell = |known: &&Value| value.is_calendar() || known.quantity().is_none();
                self.values().filter(may_tell).any(|known| value.agreement(known) >= Agreement::Partial)
            }
        }
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        let read = |text: &str| Document::source(text).terms().filter_map(Term::value).cloned().collect();
        self.texts.iter().flat_map(move |text| text.values.get_or_init(|| read(&text.written)))
    }

    /// "A48213" for "A-48213", and a phone number without its spaces.
    fn has_bare(&self, words: &str) -> bool {
        let is_identifier = !words.contains(['.', '@', '/']) && words.contains(|c: char| c.is_ascii_digit());
        let wanted = bare(&fold(words));
        let runs = |text: &str| {
            let words: Vec<&str> = text.split_whitespace().collect();
            let runs = (1..=5).flat_map(|length| words.windows(length));
            let runs = runs.filter(|run| run.iter().all(|word| word.len() < 64));
            let is_number = |word: &&str| !word.contains(char::is_alphabetic);
            let runs = runs.filter(|run| run[1..].iter().all(is_number)).map(<[&str]>::concat);
            runs.filter(|run| !run.trim_end_matches('.').contains('.')).map(|run| bare(&run)).collect()
        };
        is_identifier
            && wanted.len() >= SHORTEST_BARE
            && self.texts.iter().any(|text| text.bare_words.get_or_init(|| runs(&text.folded)).contains(&wanted))
    }
}

fn bare(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Whether the characters `beyond` the `edge` of a match carry its word on.
fn goes_on(edge: Option<char>, mut beyond: impl Iterator<Item = char>) -> bool {
    let is_part = |c: char| c.is_alphanumeric() && !crate::text::is_unspaced(c);
    let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    edge.is_some_and(is_part)
        && match beyond.next() {
            Some('.' | '_' | '@') => beyond.next().is_some_and(is_part),
            Some(',') => is_digit(edge) && is_digit(beyond.next()),
            next => next.is_some_and(is_part),
        }
}
