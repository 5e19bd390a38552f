//! Makes each kind of perturbation from a case's own text, the same way every time.
//!
//! A generator chooses by plain word overlap. It never asks the measure that will judge it.

mod answer;
mod context;
mod query;

use rustc_hash::FxHashSet;

use crate::{
    text::{Class, Document, Key, Kind, Term, lists},
    types::{Error, Passage, PerturbationKind, Result, Sample},
};

/// The sample with its one part changed. An error says why the kind does not apply.
pub(crate) fn generate(kind: PerturbationKind, baseline: &Sample) -> Result<Sample> {
    let source = Source::of(baseline);
    let mut changed = baseline.clone();
    let mut response = baseline.response.clone().unwrap_or_default();
    match kind {
        PerturbationKind::UnsupportedClaim => response.answer = answer::with_invention(&source)?,
        PerturbationKind::ExplicitContradiction => response.answer = answer::contradicted(&source)?,
        PerturbationKind::CitationTargetSwap => response = answer::with_other_citations(&source)?,
        PerturbationKind::StyleOnlyRewrite => response.answer = answer::restyled(&source)?,
        PerturbationKind::IrrelevantContext => changed.context = Some(context::with_noise(&source)?),
        PerturbationKind::RequiredEvidenceRemoval => changed.context = Some(context::without_evidence(&source)?),
        PerturbationKind::SemanticQueryParaphrase => changed.query = Some(query::reworded(&source)?),
        PerturbationKind::UnanswerableQuery => changed.query = Some(query::unanswerable(&source)?),
    }
    changed.response = baseline.response.as_ref().map(|_| response);
    Ok(changed)
}

type Words = FxHashSet<Key>;

fn words<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Words {
    terms.into_iter().filter(|term| term.is_fact_word()).map(Term::key).collect()
}

/// The share of `part` that `whole` has.
fn overlap(part: &Words, whole: &Words) -> f32 {
    part.intersection(whole).count() as f32 / part.len().max(1) as f32
}

/// The case that is being changed.
struct Source<'a> {
    sample: &'a Sample,
    query: Document,
    answer: Document,
    passages: Vec<std::rc::Rc<Document>>,
    /// Every word of the query and the context.
    known: Words,
    seed: usize,
}

impl<'a> Source<'a> {
    fn of(sample: &'a Sample) -> Self {
        let context = crate::checks::evidence(sample).unwrap_or_default();
        let ids: Vec<&str> = context.iter().filter_map(Passage::id).collect();
        let (query, answer) = (sample.query().unwrap_or_default(), sample.answer().unwrap_or_default());
        // Not a hash, which could differ between platforms or releases.
        let seed = query.bytes().chain(answer.bytes().filter(|_| query.is_empty())).map(usize::from).sum();
        let (query, answer) = (Document::answer(query, &[]), Document::answer(answer, &ids));
        let passages: Vec<_> = context.iter().map(|passage| Document::source(passage.text())).collect();
        let known = words(passages.iter().flat_map(|passage| passage.terms()).chain(query.terms()));
        Self { sample, query, answer, passages, known, seed }
    }

    /// The line of a section of the templates that has least to do with this case.
    fn template(&self, section: &str) -> &'static str {
        let mut lines: Vec<&str> = templates(section).collect();
        let turn = self.seed % lines.len();
        lines.rotate_left(turn);
        let shared = |line: &&str| words(Document::answer(line, &[]).terms()).intersection(&self.known).count();
        lines.into_iter().min_by_key(shared).unwrap_or_default()
    }

    /// A name or noun phrase that the case is about. The answer spells it with more care than the query does.
    fn topic(&self) -> Result<String> {
        let asked = words(self.query.terms());
        let documents =
            [&self.answer, &self.query].into_iter().chain(self.passages.iter().take(1).map(|passage| &**passage));
        let phrases = documents.flat_map(|document| {
            document.sentences.iter().take(4).flat_map(|sentence| noun_phrases(document, &sentence.terms, &asked))
        });
        let best = phrases.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.map(|(_, text)| text).ok_or_else(|| Error::new("the case has no words to work from"))
    }
}

fn templates(section: &str) -> impl Iterator<Item = &'static str> {
    lists::entries(include_str!("../words/templates.txt"))
        .filter(move |(name, _)| *name == section)
        .map(|(_, line)| line)
}

/// Each short run of words, with how surely it is a noun phrase that the query asks about.
fn noun_phrases(document: &Document, terms: &[Term], asked: &Words) -> Vec<(f32, String)> {
    let (mut phrases, mut end) = (Vec::new(), 0);
    for run in
        terms.chunk_by(|a, b| a.kind == Kind::Content && b.kind == Kind::Content && a.span.end + 1 >= b.span.start)
    {
        let (before, after) = (terms[..end].last(), terms.get(end + run.len()));
        end += run.len();
        if run[0].kind != Kind::Content {
            continue;
        }
        // A run is a whole noun phrase if grammar closes it off. Otherwise only its first word is safe from a verb.
        let ends_in_verb = document.quote(run[run.len() - 1].span).ends_with("ed")
            || after.is_some_and(|next| next.is_fact_word() || next.is(Class::Article));
        let is_asking = after.is_none_or(|next| next.is(Class::Preposition))
            && terms.iter().take(4).any(|term| term.is(Class::Periphrastic));
        let names = run.iter().take_while(|term| term.name).count();
        let is_whole = names == run.len() || (run.len() <= 2 && !ends_in_verb && !is_asking);
        let kept = &run[..if is_whole { run.len() } else { names.max(1) }];
        let text = document.quote(kept[0].span.join(kept[kept.len() - 1].span)).trim_end_matches("'s");
        let has_article = before.is_some_and(|term| term.is(Class::Article));
        let is_subject = before.is_none() && after.is_some_and(|next| next.is(Class::Auxiliary));
        let is_noun = has_article || is_subject || names > 0;
        let sureness = 2.0 * f32::from(is_noun)
            + f32::from(is_whole)
            + 2.0 * overlap(&words(kept), asked)
            + 0.3 * kept.iter().map(Term::weight).sum::<f32>();
        let text = if before.is_none() && names == 0 { text.to_lowercase() } else { text.to_owned() };
        phrases.push((sureness, if has_article { format!("the {text}") } else { text }));
    }
    phrases
}
