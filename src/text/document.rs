//! A text, analysed once.

use std::{borrow::Cow, rc::Rc};

use super::{
    Class, Key, Kind, Marker, Term, Truth,
    block::{Block, Field, Role},
    clauses,
    layout::{self, Layout},
    lexicon::Language,
    markers, sentences,
    term::TermBuilder,
    tokens::{Token, tokenize},
};
use crate::types::Span;

#[derive(Debug)]
pub(crate) struct Document {
    pub text: Rc<str>,
    pub sentences: Vec<Sentence>,
    pub markers: Vec<Marker>,
}

#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    pub span: Span,
    /// What to quote: the sentence, or the row or member that a field is in.
    pub shown: Span,
    pub form: Form,
    pub terms: Vec<Term>,
    /// The sentence that heads the section, list or record that this one is in.
    pub heading: Option<usize>,
    /// The sentence that an opening pronoun refers to.
    pub antecedent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Statement,
    Item,
    Question,
    /// A title, or a line that leads into a list.
    Heading,
    Code,
    Field,
    /// A field that holds only "true", "no" or "null".
    Flag(Truth),
}

impl Sentence {
    pub fn is_heading(&self) -> bool {
        self.form == Form::Heading
    }

    fn fingerprint(&self) -> Key {
        let spoken = self.terms.iter().filter(|term| !matches!(term.kind, Kind::Pause | Kind::Break));
        let unknown = self.form == Form::Flag(Truth::Unknown);
        spoken.fold(Key::of(unknown), |so_far, term| {
            Key::of((so_far, term.key(), term.negated, term.value().map(|value| value.bound())))
        })
    }
}

const SHORT: usize = 5;
const LONGEST_TITLE: usize = 14;

impl Document {
    /// A passage of context.
    pub fn source(text: &str) -> Rc<Self> {
        super::passage_cache::analysed(text, || {
            // In a source, `ports[7]` and `[the minister]` are content. Only footnote numbers are not.
            let is_footnote = |marker: &Marker| {
                let numbered = marker.targets.iter().all(|target| target.len() <= 3 && target.parse::<u16>().is_ok());
                marker.span.of(text).starts_with('(')
                    || (numbered && !text[..marker.span.start].ends_with(char::is_alphanumeric))
            };
            Self::read(text, text.into(), &[], is_footnote)
        })
    }

    /// What a model wrote: reasoning blocks and citation markers are set aside. `ids` are those of the passages.
    pub fn answer(text: &str, ids: &[&str]) -> Self {
        Self::read(text, layout::without_reasoning(text), ids, |_| true)
    }

    fn read(text: &str, visible: Cow<str>, ids: &[&str], is_marker: impl Fn(&Marker) -> bool) -> Self {
        let mut layout = Layout::of(visible);
        let mut verbatim: Vec<Span> = layout.code.iter().chain(&layout.records).copied().collect();
        verbatim.sort();
        let mut markers = markers::find(&layout.text, &verbatim, ids);
        markers.retain(is_marker);
        for marker in &markers {
            layout::blank(&mut layout.text, marker.span);
        }
        let tokens: Vec<Vec<Token>> = layout.blocks.iter().map(|block| tokenize(&layout.text, block.body)).collect();
        let language = Language::detect(tokens.iter().flatten().map(|token| token.word));
        let terms = TermBuilder { text: &layout.text, language, code: &layout.code };
        let mut builder = Builder { terms, sentences: Vec::new(), heading: None, section: None, subjects: Vec::new() };
        for (block, tokens) in layout.blocks.iter().zip(&tokens) {
            builder.add_block(block, tokens);
        }
        Self { text: text.into(), sentences: builder.finish(), markers }
    }

    /// Equal for sentences under the same heading that differ only in case, punctuation and inflection.
    pub fn fingerprint(&self, sentence: &Sentence) -> Key {
        let of = |index: Option<usize>| index.map(|index| self.sentences[index].fingerprint());
        Key::of((sentence.fingerprint(), of(sentence.heading), of(sentence.antecedent)))
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.sentences.iter().flat_map(|sentence| &sentence.terms)
    }

    /// The words at `span` on one line, without citation markers, emphasis and whatever is `left_out`.
    /// A field says nothing without its keys or headers, so any among `terms` go first.
    pub fn spelt(&self, terms: &[Term], span: Span, left_out: &[Span]) -> String {
        let first = self.markers.partition_point(|marker| marker.span.end <= span.start);
        let markers =
            self.markers[first..].iter().map(|marker| marker.span).take_while(|marker| marker.start < span.end);
        let mut gaps: Vec<Span> = markers.chain(left_out.iter().copied()).filter(|gap| span.contains(*gap)).collect();
        gaps.sort_unstable();
        let (mut kept, mut at) = (String::new(), span.start);
        for gap in gaps {
            kept += self.text[at..gap.start.max(at)].trim_end();
            at = at.max(gap.end);
        }
        kept += &self.text[at..span.end];
        let kept = if kept.contains('`') { kept } else { kept.replace("**", "") };
        let words = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        let labels: Vec<&str> = terms.iter().filter(|term| term.label).map(|term| self.quote(term.span)).collect();
        if labels.is_empty() { words } else { format!("{}: {}.", labels.join(" "), words.trim_end_matches('.')) }
    }

    pub fn quote(&self, span: Span) -> &str {
        span.of(&self.text)
    }
}

struct Builder<'a> {
    terms: TermBuilder<'a>,
    sentences: Vec<Sentence>,
    heading: Option<usize>,
    /// The last heading that was a title and not the lead into a list.
    section: Option<usize>,
    /// Each field's index, and the value that names its record, which may come later.
    subjects: Vec<(usize, Span)>,
}

impl Builder<'_> {
    fn add_block(&mut self, block: &Block, tokens: &[Token]) {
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
            self.push(span, span, form, self.terms.terms(tokens));
            if form == Form::Heading || (form == Form::Question && cut.alone) {
                self.heading = Some(self.sentences.len() - 1);
                self.section = if leads_in { self.section } else { self.heading };
            }
        }
    }

    fn add_field(&mut self, field: &Field, body: Span, tokens: &[Token]) {
        let key_terms = |keys: &[Span]| keys.iter().flat_map(|&key| self.terms.key_terms(key)).collect::<Vec<_>>();
        let (mut labels, own) = (key_terms(&field.path), key_terms(&field.labels));
        // Enclosing keys help to find a field, but nobody claims them.
        labels.iter_mut().filter(|term| term.kind == Kind::Content).for_each(|term| term.kind = Kind::Framing);
        labels.extend(own);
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
                let terms = labels.iter().cloned().chain(self.terms.terms(tokens)).collect();
                self.push(span, if cuts.len() == 1 { field.shown } else { span }, Form::Field, terms);
            }
        }
        self.subjects.extend((first..self.sentences.len()).filter_map(|index| Some((index, field.subject?))));
    }

    fn push(&mut self, span: Span, shown: Span, form: Form, mut terms: Vec<Term>) {
        clauses::mark(&mut terms);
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
        let antecedent = previous.map(|index| self.sentences[index].antecedent.unwrap_or(index));
        self.sentences.push(Sentence { span, shown, form, terms, heading: self.heading, antecedent });
    }

    fn finish(mut self) -> Vec<Sentence> {
        for (index, subject) in self.subjects {
            let naming = self.sentences.partition_point(|sentence| sentence.span.end <= subject.start);
            if naming != index && self.sentences.get(naming).is_some_and(|sentence| subject.contains(sentence.span)) {
                self.sentences[index].heading = Some(naming);
            }
        }
        self.sentences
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
