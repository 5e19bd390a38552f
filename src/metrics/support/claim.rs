//! A statement, made ready to be compared with evidence.

use serde_json::json;

use crate::{
    text::{Class, Document, Form, Key, Kind, Part, Stance, Statements, Term, parts},
    types::Span,
};

#[derive(Clone)]
pub(crate) struct Claim<'a> {
    pub document: &'a Document,
    pub span: Span,
    pub form: Form,
    pub terms: Vec<Term>,
    /// How many of the terms are written in it. The rest are those of the question that a short answer answers.
    pub stated: usize,
    /// Terms that say what the claim is about without being claimed: its heading, or a pronoun's antecedent.
    pub topic: Vec<Term>,
    /// The words of the query, which are no evidence but are not the answer's invention either.
    pub asked: &'a [Term],
    /// Words that a person has checked, or that belong to another citation.
    excused: Vec<Span>,
    /// The whole statement, of which `span` may be a piece.
    whole: Span,
    /// It is a piece that starts in the middle of a clause.
    is_fragment: bool,
    pub(super) fingerprint: Option<Key>,
}

/// An answer with no more terms than this cannot be read without its question.
const SHORT_ANSWER: usize = 3;
/// A sentence's subject comes early, and the rest of it is not what a pronoun refers to.
const SUBJECT_TERMS: usize = 4;

impl<'a> Claim<'a> {
    /// The claims of an answer to the query `asked`.
    pub fn all(statements: &Statements<'a>, asked: &'a [Term]) -> Vec<Self> {
        let claim = |part: &Part<'a>| {
            let claim = Self::new(part, asked);
            let is_short = statements.parts.len() == 1
                && part.terms.iter().filter(|term| term.is_fact_word()).count() <= SHORT_ANSWER;
            match part.polar_answer() {
                _ if asked.is_empty() => claim,
                Some(affirmed) => claim.restating_query(affirmed),
                None if is_short && !part.terms.iter().any(|term| term.is(Class::Auxiliary)) => claim.answering_query(),
                None => claim,
            }
        };
        statements.parts.iter().map(claim).collect()
    }

    /// Everything that a text says, questions and refusals included, apart from pleasantries.
    pub fn sentences(document: &'a Document) -> Vec<Self> {
        let mut parts = parts(document);
        let matters = |part: &Part| {
            part.sentence.form == Form::Question || !matches!(part.stance, Stance::Chats | Stance::Apologises)
        };
        if parts.iter().any(matters) {
            parts.retain(matters);
        }
        parts.iter().map(|part| Self::new(part, &[])).collect()
    }

    fn new(part: &Part<'a>, asked: &'a [Term]) -> Self {
        let (document, sentence) = (part.document, part.sentence);
        let about =
            sentence.heading.into_iter().chain(sentence.antecedent).map(|index| &document.sentences[index].terms);
        let topic = about
            .flat_map(|terms| terms.iter().filter(|term| term.kind == Kind::Content).take(SUBJECT_TERMS))
            .cloned()
            .collect();
        let fingerprint = Some(document.fingerprint(sentence));
        Self {
            document,
            span: part.span,
            form: sentence.form,
            terms: part.terms.to_vec(),
            stated: part.terms.len(),
            topic,
            asked,
            excused: Vec::new(),
            whole: part.span,
            is_fragment: false,
            fingerprint,
        }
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
        let mut piece = self.clone();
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
        self.stated = (0..self.stated).filter(|at| !positions.contains(at)).count();
        let kept = std::mem::take(&mut self.terms).into_iter().enumerate().filter(|(at, _)| !positions.contains(at));
        self.terms = kept.map(|(_, term)| term).collect();
    }

    fn answering_query(mut self) -> Self {
        let Some((clause, phrase)) = self.terms.last().map(|last| (last.clause, last.phrase)) else { return self };
        for asked in self.asked.iter().filter(|asked| asked.is_fact_word()) {
            if !self.terms.iter().any(|term| term.key() == asked.key()) {
                let mut term = asked.placed_at(self.span);
                (term.negated, term.focus, term.clause, term.phrase) = (false, false, clause, phrase);
                self.terms.push(term);
            }
        }
        self
    }

    /// Reads a bare "yes" or "no" as the query, affirmed or denied.
    fn restating_query(mut self, affirmed: bool) -> Self {
        let restated = self.asked.iter().filter(|term| term.is_fact_word()).map(|asked| {
            let mut term = asked.placed_at(self.span);
            (term.negated, term.focus, term.clause, term.phrase) = (!affirmed, !affirmed, 0, 0);
            term
        });
        (self.terms, self.fingerprint, self.asked) = (restated.collect(), None, &[]);
        self.stated = self.terms.len();
        self
    }
}
