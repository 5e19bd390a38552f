//! A statement, made ready to be compared with evidence.

use serde_json::json;

use crate::{
    text::{Class, Document, Form, Key, Kind, Part, Query, Sentence, Statements, Term, on_one_line, parts},
    types::Span,
};

#[derive(Clone)]
pub(crate) struct Claim<'a> {
    pub document: &'a Document,
    pub span: Span,
    pub form: Form,
    pub terms: Vec<Term>,
    /// How many of the terms are written in it. The rest are those of the question or the lead-in that it completes.
    pub stated: usize,
    /// Terms that say what the claim is about without being claimed: its heading, or a pronoun's antecedent.
    pub topic: Vec<Term>,
    pub query: &'a Query,
    /// It is the query, restated as a "yes" or "no" answers it.
    pub reply: Option<Reply>,
    /// The "yes" or "no" that it opens with, as a claim of its own.
    pub opening: Option<Box<Claim<'a>>>,
    /// It has a word of courtesy or of advice to consult someone.
    pub has_small_talk: bool,
    /// Words that a person has checked, or that belong to another citation.
    excused: Vec<Span>,
    /// The line that leads into its list.
    lead_in: Option<Span>,
    sentence: &'a Sentence,
    /// The whole statement, of which `span` may be a piece.
    whole: Span,
    /// It is a piece that starts in the middle of a clause.
    is_fragment: bool,
    pub(super) fingerprint: Option<Key>,
}

#[derive(Clone, Copy)]
pub(crate) struct Reply {
    pub is_yes: bool,
    /// Whether the statement after it denies a word of the question, if there is one that has such a word.
    pub is_denied_next: Option<bool>,
    pub is_explained: bool,
}

/// A list item with no more terms than this cannot be read without its lead-in.
const SHORT_ITEM: usize = 5;
/// A lead-in of no more bytes than this is read with every item of its list.
const SHORT_LEAD_IN: usize = 48;
/// An answer with no more terms than this cannot be read without its question.
const SHORT_ANSWER: usize = 3;
/// A sentence's subject comes early, and the rest of it is not what a pronoun refers to.
const SUBJECT_TERMS: usize = 4;

impl<'a> Claim<'a> {
    /// The claims of an answer to `query`.
    pub fn all(statements: &Statements<'a>, query: &'a Query) -> Vec<Self> {
        let parts = &statements.parts;
        let claim = |(index, part): (usize, &Part<'a>)| {
            let claim = Self::new(part, query);
            let is_fragment =
                |most| !part.terms.iter().any(|term| term.is(Class::Auxiliary)) && claim.fact_words() <= most;
            let lead_in = part.sentence.heading.filter(|_| part.sentence.form == Form::Item && is_fragment(SHORT_ITEM));
            match part.opening_reply().filter(|_| index == 0 && !query.is_empty()) {
                Some(is_yes) if claim.fact_words() == 0 => {
                    claim.restating_query(is_yes, parts.get(1).map(|next| next.terms))
                }
                Some(is_yes) if query.is_polar => {
                    let reply =
                        Self { span: part.terms[0].span, ..claim.clone() }.restating_query(is_yes, Some(part.terms));
                    Self { opening: Some(Box::new(reply)), ..claim }
                }
                _ if parts.len() == 1 && is_fragment(SHORT_ANSWER) && !claim.has_own_subject() && !query.is_empty() => {
                    // A denial in the question may be met in the evidence, but need not be: "How do I return what doesn't fit?"
                    let asked: Vec<Term> =
                        query.question.iter().map(|term| Term { focus: false, ..term.clone() }).collect();
                    claim.completing(&asked)
                }
                _ => match lead_in {
                    Some(lead_in) => claim.completing(
                        &Part::whole(part.document, &part.document.sentences[lead_in]).claimed_terms(query),
                    ),
                    None => claim,
                },
            }
        };
        parts.iter().enumerate().map(claim).collect()
    }

    /// Everything that a text says, questions and refusals included, apart from the words of small talk.
    pub fn sentences(document: &'a Document, no_query: &'a Query) -> Vec<Self> {
        let parts: Vec<Part> = parts(document).into_iter().map(Part::into_statement).collect();
        let mut claims: Vec<Self> = parts.iter().map(|part| Self::new(part, no_query)).collect();
        let matters = |claim: &Self| claim.fact_words() > 0 || !claim.terms.iter().any(|term| term.is_excused);
        if claims.iter().any(matters) {
            claims.retain(matters);
        }
        claims
    }

    fn new(part: &Part<'a>, query: &'a Query) -> Self {
        let (document, sentence) = (part.document, part.sentence);
        let about =
            sentence.heading.into_iter().chain(sentence.antecedent).map(|index| &document.sentences[index].terms);
        let topic = about
            .flat_map(|terms| terms.iter().filter(|term| term.kind == Kind::Content).take(SUBJECT_TERMS))
            .cloned()
            .collect();
        Self {
            document,
            span: part.span,
            form: sentence.form,
            terms: part.claimed_terms(query),
            stated: part.terms.len(),
            topic,
            query,
            reply: None,
            opening: None,
            has_small_talk: part.has_small_talk(),
            excused: Vec::new(),
            lead_in: sentence
                .heading
                .filter(|_| matches!(sentence.form, Form::Item | Form::Code))
                .map(|index| document.sentences[index].span),
            sentence,
            whole: part.span,
            is_fragment: false,
            fingerprint: Some(document.fingerprint(sentence)),
        }
    }

    /// How many of the words that are written in it carry a fact.
    pub fn fact_words(&self) -> usize {
        self.terms[..self.stated].iter().filter(|term| term.is_fact_word()).count()
    }

    /// Whether it says what its figure is of, as "Refunds take 30 days" does and "within 30 days of purchase" does not.
    fn has_own_subject(&self) -> bool {
        let opening: Vec<&Term> = self.terms.iter().skip_while(|term| term.is(Class::Article)).collect();
        let is_measure = |term: &&Term| term.value().is_some_and(|value| !value.is_bare());
        matches!(opening[..], [subject, verb, ref rest @ ..]
            if subject.kind == Kind::Content && verb.kind == Kind::Content && !verb.name && rest.iter().any(is_measure))
    }

    pub fn is_implied(&self, at: usize) -> bool {
        at >= self.stated
    }

    pub fn is_heading(&self) -> bool {
        self.form == Form::Heading
    }

    /// Whether it can be read without the query, or the rest of its sentence.
    pub fn stands_alone(&self) -> bool {
        self.fingerprint.is_some() && self.stated == self.terms.len() && !self.is_fragment
    }

    /// Whether every fact in it has been excused, so that nothing is left to check.
    pub fn is_excused(&self) -> bool {
        !self.excused.is_empty() && !self.terms[..self.stated].iter().any(Term::is_fact_word)
    }

    /// Without the words that are not claimed, for a model that takes no instructions.
    pub fn text(&self) -> String {
        self.document.spelt(&self.terms, self.span, &self.excused)
    }

    /// As [`text`](Self::text), after what it completes: a question, a field's keys, a list's lead-in, or the start of its sentence.
    pub fn text_in_context(&self) -> (String, String) {
        let document = self.document;
        let lead = match self.lead_in {
            _ if self.reply.is_some() => self.query.ending(),
            _ if self.sentence.column.is_some() => document.plain_labels(self.sentence, None) + ":",
            _ if self.is_fragment => document.plain(Span::new(self.whole.start, self.span.start), &[]),
            Some(lead_in) if self.stated < self.terms.len() || lead_in.len() <= SHORT_LEAD_IN => {
                document.plain(lead_in, &[]).trim_matches([':', '#', ' ']).to_owned() + ":"
            }
            _ => String::new(),
        };
        let is_box = self.sentence.column.is_none() && matches!(self.form, Form::Flag(_));
        (lead, document.plain(if is_box { self.sentence.shown } else { self.span }, &self.excused))
    }

    /// As it is written, after what it completes, on one line.
    pub fn words(&self) -> String {
        let is_box = self.sentence.column.is_none() && matches!(self.form, Form::Flag(_));
        let own = self.document.quote(if is_box { self.sentence.shown } else { self.span });
        on_one_line(&format!("{} {own}", self.text_in_context().0))
    }

    /// The whole statement, with the piece that is claimed and the words that are excused, if there are any.
    pub fn describe(&self) -> serde_json::Value {
        let mut described = json!({"claim": self.document.spelt(&self.terms, self.whole, &[])});
        let checked: Vec<_> = self
            .excused
            .iter()
            .filter(|span| self.span.contains(**span))
            .map(|&span| self.document.quote(span))
            .collect();
        if self.span != self.whole {
            described["only"] = json!(self.document.spelt(&[], self.span, &[]));
        }
        if !checked.is_empty() {
            described["already_checked"] = json!(checked);
        }
        described
    }

    /// The part of the claim that lies in `stretch`. The words before it become its topic.
    pub fn within(&self, stretch: Span) -> Self {
        let mut piece = Self { opening: None, ..self.clone() };
        let before = self.terms.iter().filter(|term| term.kind == Kind::Content && term.span.end <= stretch.start);
        piece.topic.extend(before.take(SUBJECT_TERMS).cloned());
        piece.excuse(&(0..self.stated).filter(|&at| !stretch.contains(self.terms[at].span)).collect::<Vec<_>>());
        piece.span = piece.terms[..piece.stated].iter().map(|term| term.span).reduce(Span::join).unwrap_or(self.span);
        let earlier = self.terms.iter().rfind(|term| term.is_fact_word() && term.span.end <= stretch.start);
        piece.is_fragment =
            earlier.zip(piece.terms.iter().find(|term| term.is_fact_word())).is_some_and(|(a, b)| a.clause == b.clause);
        piece
    }

    /// Stops claiming the terms at `positions`.
    pub fn excuse(&mut self, positions: &[usize]) {
        self.excused
            .extend(positions.iter().filter(|&&at| at < self.stated).map(|&at| self.terms[at].span_with_bound()));
        if positions.contains(&0) {
            self.opening = None;
        }
        self.stated = (0..self.stated).filter(|at| !positions.contains(at)).count();
        let kept = std::mem::take(&mut self.terms).into_iter().enumerate().filter(|(at, _)| !positions.contains(at));
        self.terms = kept.map(|(_, term)| term).collect();
    }

    /// Whether it is a field of an answer in JSON.
    pub fn is_field_of_record(&self) -> bool {
        self.document.is_record && self.sentence.column.is_some()
    }

    /// Adds the words of the question or the lead-in that it completes.
    fn completing(mut self, lead: &[Term]) -> Self {
        let Some((clause, phrase)) = self.terms.last().map(|last| (last.clause, last.phrase)) else { return self };
        for term in lead.iter().filter(|term| term.is_fact_word()) {
            if !self.terms.iter().any(|own| own.key() == term.key()) {
                self.terms.push(Term { clause, phrase, ..term.placed_at(self.span) });
            }
        }
        self
    }

    /// Reads "yes" or "no" as the question, affirmed or denied. `next` is the statement that follows.
    fn restating_query(mut self, is_yes: bool, next: Option<&[Term]>) -> Self {
        let asked = || self.query.question.iter().filter(|term| term.is_fact_word());
        let restated = asked().map(|term| Term {
            negated: !is_yes,
            focus: !is_yes,
            clause: 0,
            phrase: 0,
            ..term.placed_at(self.span)
        });
        let shared: Vec<&Term> =
            next.unwrap_or_default().iter().filter(|term| asked().any(|asked| asked.key() == term.key())).collect();
        let denies = |clause| next.unwrap_or_default().iter().any(|term| term.focus && term.clause == clause);
        let is_denied_next = shared.first().map(|term| denies(term.clause));
        self.reply = Some(Reply { is_yes, is_denied_next, is_explained: next.is_some() });
        (self.terms, self.fingerprint, self.topic) = (restated.collect(), None, Vec::new());
        self.stated = self.terms.len();
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_claim<T>(query: &str, answer: &str, read: impl FnOnce(Claim) -> T) -> T {
        let (document, query) = (Document::answer(answer, &[]), Query::of(query));
        let statements = Statements::of(&document, &query, |_| false);
        let mut claims = Claim::all(&statements, &query);
        read(claims.remove(0))
    }

    /// The words of the piece of `answer` that starts at `first`, and whether it stands alone.
    fn piece_from(first: &str, answer: &str) -> (String, bool) {
        with_claim("", answer, |claim| {
            let piece = claim.within(Span::new(answer.find(first).unwrap(), answer.len()));
            (piece.words(), piece.stands_alone())
        })
    }

    #[test]
    fn a_sentence_stands_alone_and_a_short_reply_does_not() {
        let stands_alone = |query: &str, answer: &str| with_claim(query, answer, |claim| claim.stands_alone());
        assert!(stands_alone("How long do refunds take?", "Refunds are issued within 30 days."));
        assert!(!stands_alone("How long do refunds take?", "30 days."));
        assert!(!stands_alone("Are dogs allowed?", "Yes."));
    }

    #[test]
    fn only_a_piece_that_starts_inside_a_clause_is_read_after_the_rest() {
        let clause = piece_from("entry", "The pool opens at 7, but entry costs 4 euros for adults");
        assert_eq!(clause, ("entry costs 4 euros for adults".to_owned(), true));
        let answer = "The Team plan has 10 seats for 29 euros in Spain";
        assert_eq!(piece_from("for", answer), (answer.to_owned(), false));
    }

    #[test]
    fn the_text_for_a_model_has_no_emphasis() {
        let text = with_claim("", "Entry costs **4 euros** for adults.", |claim| claim.text());
        assert_eq!(text, "Entry costs 4 euros for adults.");
    }

    #[test]
    fn excusing_a_word_of_the_question_leaves_the_answer_whole() {
        with_claim("How long do refunds take?", "30 days.", |mut claim| {
            let first_implied = claim.stated;
            assert!(first_implied < claim.terms.len());
            claim.excuse(&[first_implied]);
            assert_eq!(claim.text(), "30 days.");
        });
    }
}
