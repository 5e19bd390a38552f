//! What a user's message states, asks and presumes.

use super::{Class, Document, Form, Sentence, Term};

/// How far a word of the query can be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// In a yes/no question or in hearsay, so it is the very thing in doubt.
    Presumed,
    /// In an open question or a request.
    Asked,
    /// The user states it of their own situation.
    Stated,
}

#[derive(Default)]
pub(crate) struct Query {
    /// The message, after those that the user sent earlier.
    pub text: String,
    /// Where the message itself starts.
    start: usize,
    pub terms: Vec<(Term, Standing)>,
    /// The words of the last question, or of the whole message if it has none.
    pub question: Vec<Term>,
    /// "Yes" and "no" answer that question.
    pub is_polar: bool,
}

impl Query {
    pub fn of(text: &str) -> Self {
        Self::after([], text)
    }

    /// What the user stated in `earlier` messages still holds, but only `text` can ask.
    pub fn after<'a>(earlier: impl IntoIterator<Item = &'a str>, text: &str) -> Self {
        let earlier: String = earlier.into_iter().flat_map(|message| [message, "\n\n"]).collect();
        let mut query = Self { start: earlier.len(), text: earlier + text, ..Self::default() };
        let sentences = if query.text.is_empty() { Vec::new() } else { Document::answer(&query.text, &[]).sentences };
        let first = sentences.partition_point(|sentence| sentence.span.start < query.start);
        let last_question = sentences.iter().rposition(is_question).filter(|&last| last >= first);
        for (index, sentence) in sentences.iter().enumerate() {
            let asking = asking_from(sentence);
            let is_polar =
                asking.is_some_and(|at| sentence.terms.get(at).is_none_or(|opener| !opener.is(Class::Interrogative)));
            let is_hearsay = sentence.terms.iter().any(|term| term.is(Class::Hearsay));
            // "Refunds take 90 days, right?" presumes all that it says.
            let is_tagged = asking.is_some_and(|at| {
                at > 0 && sentence.terms[at..].iter().all(|term| !term.is_fact_word() || at + 2 >= sentence.terms.len())
            });
            let is_personal = sentence.terms.iter().any(|term| term.is(Class::FirstPerson));
            for (at, term) in sentence.terms.iter().enumerate() {
                let is_asked = asking.is_some_and(|from| at >= from);
                let standing = if is_hearsay || is_tagged || (is_asked && is_polar) {
                    Standing::Presumed
                } else if is_personal && !is_asked {
                    Standing::Stated
                } else {
                    Standing::Asked
                };
                query.terms.push((term.clone(), standing));
            }
            if last_question.map_or(index >= first, |last| last == index) {
                query.question.extend_from_slice(&sentence.terms[asking.filter(|_| !is_tagged).unwrap_or(0)..]);
                query.is_polar = is_polar;
            }
        }
        query
    }

    /// The last few sentences on one line. They say most, and a model's time grows with what it reads.
    pub fn ending(&self) -> String {
        const LONGEST: usize = 260;
        let line = super::on_one_line(&self.text);
        line[line.ceil_char_boundary(line.len().saturating_sub(LONGEST))..].to_owned()
    }

    pub fn earlier(&self) -> &str {
        &self.text[..self.start]
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    /// What the user states of their own situation, in their words.
    pub fn stated(&self) -> Vec<&str> {
        let runs = self.terms.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 == Standing::Stated);
        let spans = runs.map(|run| run[0].0.span_with_bound().join(run[run.len() - 1].0.span_with_rate()));
        spans.map(|span| span.of(&self.text).trim_end_matches(',')).collect()
    }

    /// The best standing that the query gives `term`, if it has it.
    pub fn standing(&self, term: &Term) -> Option<Standing> {
        let is_same = |other: &Term| match term.value().zip(other.value()) {
            Some((ours, theirs)) => ours.agreement(theirs) > super::Agreement::Differs,
            None => term.key() == other.key(),
        };
        self.terms.iter().filter(|(other, _)| is_same(other)).map(|&(_, standing)| standing).max()
    }
}

fn opens_question(term: &Term) -> bool {
    term.is(Class::Auxiliary)
        || (term.is(Class::Interrogative) && !term.is(Class::Condition) && !term.is(Class::Coordinator))
}

/// People leave the question mark out.
fn is_question(sentence: &Sentence) -> bool {
    sentence.form == Form::Question
        || sentence.terms.first().is_some_and(|first| opens_question(first) || first.is(Class::Interrogative))
}

/// Where the asking starts: after "I bought it in May," and at a tag such as "right?".
fn asking_from(sentence: &Sentence) -> Option<usize> {
    let terms = &sentence.terms;
    let starts = || {
        (0..terms.len())
            .filter(|&at| at == 0 || terms[at - 1].is_punctuation() || (at == 1 && terms[0].is(Class::Coordinator)))
    };
    let tag = || starts().next_back().filter(|&at| at + 2 >= terms.len());
    let opener = || starts().find(|&at| opens_question(&terms[at]));
    is_question(sentence).then(|| opener().or_else(tag).unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing(query: &str) -> Option<Standing> {
        Query::of(query).standing(Document::answer("90 days", &[]).terms().next().unwrap())
    }

    #[test]
    fn only_what_users_state_of_themselves_is_theirs() {
        assert_eq!(standing("I bought it 90 days ago. Can I return it?"), Some(Standing::Stated));
        assert_eq!(standing("We have had it for 90 days, is that too long?"), Some(Standing::Stated));
        assert_eq!(standing("What happens after 90 days?"), Some(Standing::Asked));
        for leading in ["Refunds take 90 days, right?", "do refunds take 90 days", "I heard that refunds take 90 days."]
        {
            assert_eq!(standing(leading), Some(Standing::Presumed), "{leading}");
        }
        assert_eq!(standing("How long do refunds take?"), None);
    }

    #[test]
    fn an_open_question_takes_no_yes_or_no() {
        assert!(Query::of("My dog is small. Can she come?").is_polar);
        assert!(!Query::of("Can she come? And what does it cost?").is_polar);
    }

    #[test]
    fn earlier_messages_are_kept_apart_from_the_last() {
        assert_eq!(Query::after(["I have a dog."], "Can she come?").earlier(), "I have a dog.\n\n");
        assert_eq!(Query::of("Can she come?").earlier(), "");
    }
}
