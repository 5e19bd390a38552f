//! Picks out what an answer claims.

use super::{
    Class, Document, Form, Kind, Part, Phrase, Query, Sentence, Stance, Term,
    lexicon::Language,
    parts,
    small_talk::{self, Talk},
};
use crate::types::Span;

pub(crate) struct Statements<'a> {
    pub parts: Vec<Part<'a>>,
    /// The first words that decline, if any do.
    pub abstention: Option<Span>,
}

impl<'a> Statements<'a> {
    /// A sentence that `is_quoted` from the context counts whatever it says.
    pub fn of(document: &'a Document, query: &Query, is_quoted: impl Fn(&Sentence) -> bool) -> Self {
        let mut parts = parts(document);
        let notes = source_notes(document);
        let note_at = |span: Span| {
            notes.get(notes.partition_point(|note| note.end < span.end)).filter(|note| note.contains(span))
        };
        parts.retain(|part| note_at(part.span).is_none() || part.has_link());
        let abstention = parts.iter().find(|part| part.refuses()).map(|part| part.span);
        let claims = |part: &Part| {
            let declines = part.refuses() || (abstention.is_some() && part.explains_abstention());
            !declines && part.claimed_terms(query).iter().any(Term::is_fact_word)
        };
        let claimed: Vec<bool> = parts.iter().map(claims).collect();
        // Beside a refusal, a "no" is the refusal.
        let takes_reply =
            if claimed.contains(&true) { query.is_polar } else { !query.is_empty() && abstention.is_none() };
        let first_claim = claimed.iter().position(|&claims| claims).unwrap_or(parts.len());
        let reply = parts[..first_claim].iter().position(|part| takes_reply && part.polar_answer().is_some());
        let kept = parts
            .into_iter()
            .enumerate()
            .filter(|(at, part)| claimed[*at] || reply == Some(*at) || (!part.refuses() && is_quoted(part.sentence)));
        Self { parts: kept.map(|(_, part)| part).collect(), abstention }
    }
}

/// How far back the start of a line is looked for, in bytes.
const LONGEST_LEAD: usize = 200;

/// The lines that only name sources: "Sources:", and the titles, files and links under or after it.
fn source_notes(document: &Document) -> Vec<Span> {
    let (mut notes, mut in_list) = (Vec::new(), false);
    for sentence in &document.sentences {
        let mut words = sentence.terms.iter();
        let is_title = words.next().is_some_and(|first| first.is(Class::Bibliography))
            && words.next().is_none_or(|next| document.quote(next.span) == ":");
        let text = document.quote(sentence.span);
        let has_figure = sentence
            .terms
            .iter()
            .any(|term| term.value().is_some_and(|value| !value.is_bare() && !value.is_calendar()));
        // A title has few words in lower case, or no full stop.
        let plain_words = sentence.terms.iter().filter(|term| {
            term.is_fact_word()
                && term.kind == Kind::Content
                && document.quote(term.span).starts_with(char::is_lowercase)
        });
        let has_verb =
            sentence.terms.iter().any(|term| term.is(Class::Auxiliary)) || (!is_title && plain_words.count() >= 3);
        let is_sentence = has_figure || (text.ends_with(['.', '!']) && has_verb);
        let before = &document.text
            [document.text.floor_char_boundary(sentence.span.start.saturating_sub(LONGEST_LEAD))..sentence.span.start];
        let line = before.rsplit('\n').next().unwrap_or_default();
        let goes_on = sentence.form == Form::Item
            || line.trim_start().starts_with('[')
            || (!line.trim().is_empty()
                && notes.last().is_some_and(|last: &Span| last.end + line.len() >= sentence.span.start))
            || !text.ends_with(['.', '!']);
        in_list = is_title || (in_list && goes_on);
        let is_footnote = sentence.span.start > line.len()
            && line.starts_with('[')
            && document.text[sentence.span.start - line.len()..sentence.span.end].contains("]:");
        if (in_list || is_footnote) && !is_sentence {
            notes.push(sentence.span);
        }
    }
    notes
}

impl Part<'_> {
    /// Its terms, with those that are only courtesy, signposting or advice turned into framing.
    pub fn claimed_terms(&self, query: &Query) -> Vec<Term> {
        let mut terms = self.terms.to_vec();
        if !matches!(self.sentence.form, Form::Statement | Form::Item | Form::Heading | Form::Question) {
            return terms;
        }
        let talk = small_talk::find(self.terms);
        let is_social = |at: usize| {
            talk[at].is_some() || query.standing(&self.terms[at]).is_some_and(|_| self.terms[at].kind == Kind::Content)
        };
        let is_polite = matches!(self.stance, Stance::Chats | Stance::Apologises);
        let is_advice =
            talk.contains(&Some(Talk::Advice)) && (0..terms.len()).all(|at| !terms[at].is_fact_word() || is_social(at));
        // The small talk of other languages is known by its patterns alone.
        let is_foreign = self.document.language != Language::ENGLISH
            || !self.document.quote(self.span).contains(|c: char| c.is_ascii_alphabetic());
        for (at, term) in terms.iter_mut().enumerate() {
            let is_concrete =
                term.kind == Kind::Literal || term.code || term.value().is_some_and(|value| !value.is_casual());
            let in_courtesy = || {
                (0..talk.len())
                    .any(|other| talk[other] == Some(Talk::Courtesy) && self.terms[other].clause == term.clause)
            };
            let is_excused = if self.stance == Stance::Offers {
                !is_concrete || query.standing(term).is_some()
            } else {
                talk[at] >= Some(Talk::Signpost)
                    || (is_polite && is_foreign && !is_concrete)
                    || (is_social(at) && (is_polite || is_advice || in_courtesy()))
            };
            if is_excused && !term.is_punctuation() {
                term.excuse();
            }
        }
        terms
    }

    /// Whether it has a word of courtesy or of advice to consult someone.
    pub fn has_small_talk(&self) -> bool {
        self.stance != Stance::States
            || small_talk::find(self.terms).iter().any(|talk| matches!(talk, Some(Talk::Courtesy | Talk::Advice)))
    }

    /// Whether it opens with "yes" or "no", and which.
    pub fn opening_reply(&self) -> Option<bool> {
        let first = self.terms.first().filter(|first| matches!(first.kind, Kind::Function | Kind::Negator))?;
        let is_parted = self.terms.get(1).is_none_or(|next| next.is_punctuation() || first.kind == Kind::Function);
        (is_parted && (first.is(Class::True) || first.is(Class::False))).then(|| first.is(Class::True))
    }

    /// Whether it says yes or no, if that is all it says.
    pub fn polar_answer(&self) -> Option<bool> {
        self.opening_reply().filter(|_| !self.terms.iter().any(Term::is_fact_word))
    }

    /// Beside an abstention, "please contact support", "the documents only cover billing" and "because it would be unsafe".
    fn explains_abstention(&self) -> bool {
        let is_about_request = self.is_reason && self.is_about_the_exchange();
        !self.is_concrete()
            && (is_about_request
                || self.has(Phrase::Referral)
                || (self.has(Phrase::Coverage) && !self.has(Phrase::Reports)))
    }

    /// Whether a reason speaks of the request, the sources or the assistant, and not of the world.
    pub fn is_about_the_exchange(&self) -> bool {
        let subject = self.terms.iter().find(|term| !term.is_punctuation() && !term.is(Class::Reason));
        subject.is_some_and(|term| {
            term.kind == Kind::Function
                && !term.is(Class::Article)
                && !term.is(Class::Qualifier)
                && term.key() != super::Word::of("every").key
        }) || self.has(Phrase::Background)
    }

    fn has_link(&self) -> bool {
        self.terms.iter().any(|term| term.kind == Kind::Literal && self.document.quote(term.span).contains("://"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words that are claimed.
    fn claimed(answer: &str) -> String {
        let (document, query) = (Document::answer(answer, &[]), Query::of("My boiler is cold."));
        let terms = Statements::of(&document, &query, |_| false)
            .parts
            .iter()
            .flat_map(|part| part.claimed_terms(&query))
            .collect::<Vec<_>>();
        terms
            .iter()
            .filter(|term| term.is_fact_word())
            .map(|term| document.quote(term.span))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn small_talk_claims_nothing() {
        for answer in [
            "I'm so sorry about your boiler, that sounds stressful!",
            "Here's how it works:",
            "Always talk to a doctor for personal medical advice.",
            "Would you like me to book an engineer?",
            "I can't help with that because it would be unsafe.",
            "Sources:\n- manual.pdf, page 3\n- Boiler care guide",
        ] {
            assert_eq!(claimed(answer), "", "{answer}");
        }
    }

    #[test]
    fn a_fact_inside_small_talk_is_claimed() {
        for (answer, words) in [
            ("I'm afraid your order was cancelled.", "order cancelled"),
            ("Did you know that repairs are free?", "repairs free"),
            ("Repairs are free, okay?", "Repairs free"),
            ("We will not provide refunds for the $49 plan.", "refunds $49 plan"),
            ("I cannot give a discount since repairs are free.", "repairs free"),
            ("Repairs are free, which is not stated in the documents.", "Repairs free"),
            ("Thanks for sending the signed contract.", "sending signed contract"),
            ("Would you like the $49 plan?", "$49"),
        ] {
            assert_eq!(claimed(answer), words, "{answer}");
        }
    }
}
