//! Makes the sentences of a document from its blocks, and ties each to its heading, antecedent and group.

use super::{
    Class, Form, Key, Kind, Sentence, Term, Truth, Value, Word,
    block::{Block, Field, Role},
    clauses, sentences, small_talk,
    term::TermBuilder,
    tokens::{Lexeme, Token},
    units,
    value::{Date, Quantity, Style},
};
use crate::types::Span;

const SHORT: usize = 5;
/// Past so many, spare room is worth the time that it takes to give back.
const MANY_SENTENCES: usize = 1000;
const LONGEST_TITLE: usize = 14;
/// The years 2001 to 2036 as Unix time.
const TIMESTAMPS: std::ops::Range<f64> = 1e9..2.1e9;

pub(super) struct Builder<'a> {
    terms: TermBuilder<'a>,
    sentences: Vec<Sentence>,
    heading: Option<usize>,
    /// The last heading that was a title and not the lead into a list.
    section: Option<usize>,
    /// Each field's index, and the value that names its record, which may come later.
    subjects: Vec<(usize, Span)>,
    group: usize,
}

impl<'a> Builder<'a> {
    pub fn new(terms: TermBuilder<'a>) -> Self {
        Self { terms, sentences: Vec::new(), heading: None, section: None, subjects: Vec::new(), group: 0 }
    }

    pub fn add_block(&mut self, block: &Block, tokens: &[Token]) {
        if let Role::Field(field) = &block.role {
            return self.add_field(field, block.body, tokens);
        }
        let cuts = sentences::split(tokens);
        for (index, cut) in cuts.iter().enumerate() {
            let tokens = &tokens[cut.tokens.clone()];
            let last = &tokens[tokens.len() - 1];
            let leads_in = last.is(":");
            let before_prose = cuts
                .get(index + 1)
                .is_some_and(|next| !next.alone || next.listed || next.tokens.len() > tokens.len() + 3);
            let titles =
                cut.alone && !cut.listed && before_prose && tokens.len() <= LONGEST_TITLE && !last.is_one_of(".!。\"");
            let form = match block.role {
                Role::Code => Form::Code,
                Role::Heading => Form::Heading,
                _ if last.is("?") => Form::Question,
                _ if leads_in || titles => Form::Heading,
                _ if cut.listed => Form::Item,
                _ => Form::Statement,
            };
            let ends_list = form == Form::Statement && cut.alone && index > 0 && cuts[index - 1].listed;
            if form == Form::Heading || ends_list {
                self.heading = self.section.filter(|_| leads_in || ends_list);
            }
            let span = span_of(tokens);
            let follows = self.sentences.last().filter(|last| last.column.is_none()).is_some_and(|last| {
                let is_parted = self.terms.text[last.span.end.min(span.start)..span.start].matches('\n').count() > 1;
                form != Form::Heading && (!is_parted || last.is_heading() || cut.listed) || !is_parted && leads_in
            });
            if !follows {
                self.group = span.start;
            }
            if form != Form::Code && tokens.iter().any(|token| is_box(token) && token.word.is(Class::False)) {
                self.add_boxes(tokens);
                continue;
            }
            self.push(span, span, form, self.terms.terms(tokens));
            if form == Form::Heading || (form == Form::Question && cut.alone) {
                self.heading = Some(self.sentences.len() - 1);
                self.section = if leads_in { self.section } else { self.heading };
            }
        }
    }

    /// A line with an empty check box or a cross. Each option is a flag.
    fn add_boxes(&mut self, line: &[Token]) {
        let labels: Vec<&[Token]> = line.split(is_box).collect();
        let has_words = |label: &[Token]| label.iter().any(Token::is_wordlike);
        // The boxes stand after their labels only if the line ends with one.
        let (lead, labels) =
            if has_words(labels[labels.len() - 1]) { (labels[0], &labels[1..]) } else { (&[][..], &labels[..]) };
        let is_ticked = line.iter().any(|token| is_box(token) && token.word.is(Class::True));
        if has_words(lead) && !(is_ticked && labels.iter().any(|label| truth_of(label).is_some())) {
            self.push(span_of(lead), span_of(line), Form::Statement, self.terms.terms(lead));
        }
        for (mark, &label) in
            line.iter().filter(|token| is_box(token)).zip(labels).filter(|(_, label)| has_words(label))
        {
            let is_ticked = mark.word.is(Class::True);
            let (label, truth) = match truth_of(label).filter(|_| has_words(lead)) {
                Some(truth) if is_ticked => (lead, truth),
                Some(_) => continue,
                None => (label, if is_ticked { Truth::Yes } else { Truth::No }),
            };
            self.push(span_of(label), span_of(line), Form::Flag(truth), self.terms.terms(label));
            let terms = &mut self.sentences.last_mut().expect("it was just added").terms;
            if truth == Truth::No && !terms.iter().any(|term| term.negated) {
                deny(terms);
            }
        }
    }

    fn add_field(&mut self, field: &Field, body: Span, tokens: &[Token]) {
        let key_terms = |keys: &[Span]| keys.iter().flat_map(|&key| self.terms.key_terms(key)).collect::<Vec<_>>();
        let (mut labels, own) = (key_terms(&field.path), key_terms(&field.labels));
        // Enclosing keys help to find a field, but nobody claims them.
        labels.iter_mut().filter(|term| term.kind == Kind::Content).for_each(|term| term.kind = Kind::Framing);
        let enclosing = labels.len();
        labels.extend(own);
        let key = field.labels.last().map(|&key| self.terms.key_terms(key)).unwrap_or_default();
        self.group = field.record;
        let first = self.sentences.len();
        if let Some(truth) = Truth::of(body.of(self.terms.text)) {
            self.push(body, field.shown, Form::Flag(truth), labels);
            if truth == Truth::No {
                deny(&mut self.sentences[first].terms);
            }
        } else {
            let cuts = sentences::split(tokens);
            for cut in &cuts {
                let tokens = &tokens[cut.tokens.clone()];
                let span = span_of(tokens);
                let mut stated = self.terms.terms(tokens);
                if let [only] = &mut stated[..] {
                    read_with_key(only, &key, &labels[..enclosing], self.terms.text);
                }
                let terms = labels.iter().cloned().chain(stated).collect();
                self.push(span, if cuts.len() == 1 { field.shown } else { span }, Form::Field, terms);
            }
        }
        let column = Key::of(key.iter().map(Term::key).collect::<Vec<_>>());
        self.sentences[first..].iter_mut().for_each(|sentence| sentence.column = Some(column));
        self.subjects.extend((first..self.sentences.len()).filter_map(|index| Some((index, field.subject?))));
    }

    fn push(&mut self, span: Span, shown: Span, form: Form, mut terms: Vec<Term>) {
        clauses::mark(&mut terms);
        if self.sentences.len() > MANY_SENTENCES {
            terms.shrink_to_fit();
        }
        let heading = self.heading.map(|index| &self.sentences[index].terms);
        // Under "Not supported:", a bare item is denied.
        let is_denied_item = form == Form::Item
            && heading.is_some_and(|terms| terms.len() <= SHORT && terms.iter().any(|term| term.focus))
            && terms.len() <= SHORT;
        if is_denied_item && !terms.iter().any(|term| term.negated) {
            deny(&mut terms);
        }
        // A question that is answered "No." states its denial.
        let says_no = terms
            .iter()
            .find(|term| term.span.end - term.span.start > 1)
            .is_some_and(|term| term.kind == Kind::Function && term.is(Class::False));
        if let Some(question) = self.sentences.last_mut().filter(|last| says_no && last.form == Form::Question) {
            deny(&mut question.terms);
        }
        let refers_back = terms.iter().filter(|term| !term.label).take(3).any(|term| term.is(Class::Pronoun));
        let previous = self.sentences.len().checked_sub(1).filter(|_| refers_back);
        // "It … It …" keeps referring to the sentence that named the subject.
        let previous = previous.filter(|&index| !small_talk::is_only_courtesy(&self.sentences[index].terms));
        let antecedent = previous.map(|index| self.sentences[index].antecedent.unwrap_or(index));
        self.sentences.push(Sentence {
            span,
            shown,
            form,
            terms,
            heading: self.heading,
            antecedent,
            group: self.group,
            column: None,
        });
    }

    pub fn finish(mut self) -> Vec<Sentence> {
        for (index, subject) in self.subjects {
            let naming = self.sentences.partition_point(|sentence| sentence.span.end <= subject.start);
            if naming != index && self.sentences.get(naming).is_some_and(|sentence| subject.contains(sentence.span)) {
                self.sentences[index].heading = Some(naming);
            }
        }
        self.sentences
    }
}

fn is_box(token: &Token) -> bool {
    token.lexeme == Lexeme::Mark && (token.word.is(Class::True) || token.word.is(Class::False))
}

/// What a label that is only "Yes" or "No" says.
fn truth_of(label: &[Token]) -> Option<Truth> {
    if let [only] = label { Truth::of(&only.text) } else { None }
}

/// Gives a field's bare number the unit that its key names, or reads it as a sum in cents or a Unix time.
fn read_with_key(term: &mut Term, key: &[Term], enclosing: &[Term], text: &str) {
    let Some(&quantity) = term.value().and_then(Value::quantity).filter(|quantity| quantity.unit.is_none()) else {
        return;
    };
    let units = key.iter().filter_map(|word| units::of_key(word.span.of(text), key.len() == 1));
    let in_cents = || {
        enclosing
            .iter()
            .filter_map(|word| units::of_key(word.span.of(text), false))
            .find(|unit| unit.family() == "money")
    };
    let unit = units.min_by(|a, b| a.size.total_cmp(&b.size)).or_else(in_cents);
    let is_sum = key
        .iter()
        .chain(enclosing.last().filter(|_| key.len() == 1 && key[0].key() == Word::of("value").key))
        .any(|word| word.is(Class::SumField))
        && quantity.amount.fract() == 0.0
        && !term.span.of(text).contains('.');
    // A ledger writes a debit with a minus, which an answer puts into words.
    let owed = Some(-quantity.amount).filter(|&owed| {
        owed > 0.0 && unit.map_or(key.iter().any(|word| word.is(Class::SumField)), |unit| unit.family() == "money")
    });
    let is_time = key.iter().any(|word| word.is(Class::TimeField));
    if is_time
        && TIMESTAMPS.contains(&quantity.amount)
        && let Some(date) = Date::of_timestamp(quantity.amount as i64)
    {
        term.restate(Value::Date(date));
    } else if unit.is_some() {
        term.restate(Value::Quantity(Quantity { unit, alternative: owed, style: Style::Plain, ..quantity }));
    } else if is_sum && owed.is_none() {
        term.restate(Value::Quantity(Quantity {
            alternative: Some(quantity.amount / 100.0),
            style: Style::Plain,
            ..quantity
        }));
    } else if (0.0..=1.0).contains(&quantity.amount) && key.iter().any(|word| word.is(Class::ShareField)) {
        term.restate(Value::Quantity(Quantity {
            alternative: Some(quantity.amount * 100.0),
            style: Style::Plain,
            ..quantity
        }));
    } else if owed.is_some() {
        term.restate(Value::Quantity(Quantity { alternative: owed, ..quantity }));
    }
}

fn deny(terms: &mut [Term]) {
    for term in terms.iter_mut().filter(|term| term.is_fact_word()) {
        (term.negated, term.focus) = (!term.negated, !term.negated);
    }
}

fn span_of(tokens: &[Token]) -> Span {
    tokens[0].span.join(tokens[tokens.len() - 1].span)
}
