//! A text, analysed once.

use std::{borrow::Cow, rc::Rc};

use super::{
    Key, Kind, Marker, Term, Truth,
    builder::Builder,
    layout::{self, Layout},
    lexicon::Language,
    markers,
    term::TermBuilder,
    tokens::tokenize,
};
use crate::types::Span;

#[derive(Debug)]
pub(crate) struct Document {
    pub text: Rc<str>,
    /// The text with its colours blanked and the escapes of its records decoded, if it has any.
    decoded: Option<String>,
    pub sentences: Vec<Sentence>,
    pub markers: Vec<Marker>,
    /// Inline and fenced code.
    pub code: Vec<Span>,
    /// Most of it is JSON.
    pub is_record: bool,
    pub(super) language: Language,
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
    /// Where its paragraph, list, row or record starts.
    pub group: usize,
    /// For a field, its key or its column.
    pub column: Option<Key>,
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
        let spoken = self.terms.iter().filter(|term| !term.is_punctuation());
        let unknown = self.form == Form::Flag(Truth::Unknown);
        spoken.fold(Key::of(unknown), |so_far, term| {
            Key::of((
                so_far,
                term.key(),
                (term.kind == Kind::Literal).then_some(term.word.family),
                term.negated,
                term.value().map(|value| value.bound()),
            ))
        })
    }
}

impl Document {
    /// A passage of context.
    pub fn source(text: &str) -> Rc<Self> {
        super::passage_cache::analysed(text, || {
            // In a source, `ports[7]` and `[the minister]` are content. Only footnote numbers are not.
            let is_footnote = |marker: &Marker| {
                let numbered = marker.targets.iter().all(|target| target.len() <= 3 && target.parse::<u16>().is_ok());
                numbered && !text[..marker.span.start].ends_with(char::is_alphanumeric) && !marker.is_content(text, &[])
            };
            Self::read(text, text.into(), &[], is_footnote)
        })
    }

    /// What a model wrote: reasoning blocks and citation markers are set aside. `ids` are those of the passages.
    pub fn answer(text: &str, ids: &[&str]) -> Self {
        Self::read(text, layout::without_reasoning(text), ids, |marker| !marker.is_content(text, ids))
    }

    fn read(text: &str, visible: Cow<str>, ids: &[&str], is_marker: impl Fn(&Marker) -> bool) -> Self {
        let mut layout = Layout::of(Cow::Borrowed(&visible));
        let mut verbatim: Vec<Span> = layout.code.iter().chain(&layout.records).copied().collect();
        verbatim.sort();
        // The layout has blanked the tags of HTML, which some markers are.
        let mut markers = markers::find(&visible, &verbatim, ids);
        markers.retain(is_marker);
        for marker in &markers {
            let written = marker.span.of(&visible);
            // The address of a link is a claim, unless it is a passage's id.
            let addresses = marker.targets.iter().filter(|target| {
                target.contains("://") && !written.starts_with("([") && !ids.contains(&target.as_str())
            });
            let mut start = marker.span.start;
            for (at, address) in
                addresses.filter_map(|address| Some((marker.span.start + written.find(address)?, address)))
            {
                layout::blank(&mut layout.text, Span::new(start.min(at), at));
                start = start.max(at + address.len());
            }
            layout::blank(&mut layout.text, Span::new(start, marker.span.end));
        }
        let blocks = layout.blocks.iter().flat_map(|block| block.pieces(&layout.text).map(move |body| (block, body)));
        let mut tokenized = blocks.map(|(block, body)| (block, tokenize(&layout.text, body)));
        // Tokens take far more room than terms, so only the first are held, to tell the language by.
        let mut count = 0;
        let opening: Vec<_> = std::iter::from_fn(|| {
            let next = (count < Language::WORDS_READ).then(|| tokenized.next()).flatten()?;
            count += next.1.len();
            Some(next)
        })
        .collect();
        let language = Language::detect(opening.iter().flat_map(|(_, tokens)| tokens).map(|token| &*token.word));
        let mut builder = Builder::new(TermBuilder { text: &layout.text, language, code: &layout.code });
        for (block, tokens) in opening.into_iter().chain(tokenized) {
            builder.add_block(block, &tokens);
        }
        let sentences = builder.finish();
        let is_record = 2 * layout.records.iter().map(|record| record.len()).sum::<usize>() > visible.trim().len();
        let mut decoded = super::with_colours_blanked(&visible);
        layout.records.iter().for_each(|&record| super::json::decode_escapes(&mut decoded, record));
        let decoded = if let Cow::Owned(decoded) = decoded { Some(decoded) } else { None };
        Self { text: text.into(), decoded, sentences, markers, code: layout.code, is_record, language }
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
        let words = super::on_one_line(&kept);
        let labels: Vec<&str> = terms.iter().filter(|term| term.label).map(|term| self.quote(term.span)).collect();
        if labels.is_empty() { words } else { format!("{}: {}.", labels.join(" "), words.trim_end_matches('.')) }
    }

    pub fn quote(&self, span: Span) -> &str {
        span.of(&self.text)
    }

    /// As [`quote`](Self::quote), but an escape in a record is its character, with padding.
    pub fn decoded(&self, span: Span) -> &str {
        span.of(self.decoded.as_deref().unwrap_or(&self.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_a_record_only_if_more_than_half_of_it_is_json() {
        for (text, is_record) in [(r#"Here it is: {"seats": 12}"#, true), (r#"Here it is: {"seats": 1}"#, false)] {
            assert_eq!(Document::answer(text, &[]).is_record, is_record, "{text}");
        }
    }
}
