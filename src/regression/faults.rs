//! Tells whether a finding is one that a baseline knows, from digests alone.
//!
//! A stored answer has a known fault if the same words are flagged in the same sentence. A live system words its answer
//! anew each time, so its faults are also known by what they are about.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    CheckRecord,
    record::{ExcerptRecord, FindingRecord},
};
use crate::{
    hash,
    text::{Agreement, Document, Kind, Sentence, Term, fold, on_one_line},
    types::Span,
};

/// The findings in one sentence, or one finding that is about no claim.
#[derive(Serialize, Deserialize)]
pub(super) struct Fault {
    /// `kind:digest` for each.
    findings: BTreeSet<String>,
    /// Only of a live answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    subject: Option<Subject>,
}

/// What a flagged sentence is about, as digests.
#[derive(Default, Serialize, Deserialize)]
struct Subject {
    /// The figures, names and identifiers that are flagged.
    figures: BTreeSet<String>,
    /// The periods that those figures are given for, as the month of "$19 a month".
    periods: BTreeSet<String>,
    /// Every word that is flagged, but for the commonest.
    flagged: BTreeSet<String>,
    /// Every word of the sentence that carries a fact.
    words: BTreeSet<String>,
    evidence: BTreeSet<String>,
    /// The numbers, dates and identifiers of that evidence that are nowhere in the answer.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    absent: BTreeSet<String>,
    /// Those of them that an omission points at. Only a new fault needs them.
    #[serde(skip)]
    dropped: BTreeSet<String>,
    negated: bool,
    /// The evidence says otherwise, and is not merely silent.
    contradicted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    /// A wrong value, which is the same fault in any sentence.
    Value,
    Contradiction,
    /// Words that the evidence lacks.
    Addition,
    /// Words of the evidence that the answer lacks.
    Omission,
    /// It is about no claim.
    Other,
}

/// Words such as "get" and "include" come and go with the wording.
const COMMON_WEIGHT: f32 = 0.3;

fn family(finding: &FindingRecord) -> Family {
    match &*finding.kind {
        "quantity_mismatch" | "date_mismatch" | "name_mismatch" | "literal_mismatch" => Family::Value,
        "bound_mismatch" | "negation_mismatch" | "opposite" | "roles_swapped" | "record_mismatch" | "contradicted"
        | "changed" => Family::Contradiction,
        "unsupported" | "added" => Family::Addition,
        "missing" | "dropped" if finding.excerpt.is_some() => Family::Omission,
        _ => Family::Other,
    }
}

/// Short, since it need only tell apart the findings of one check of one test.
fn digest(text: &str) -> String {
    hash::short(text)[..6].to_owned()
}

fn folded(text: &str) -> String {
    on_one_line(&fold(text))
}

fn is_figure(term: &Term) -> bool {
    term.name || term.kind == Kind::Literal || term.value().is_some_and(|value| !value.is_casual())
}

fn span(finding: &FindingRecord) -> Span {
    Span::new(finding.start, finding.end.max(finding.start))
}

fn named(finding: &FindingRecord, about: &str) -> String {
    format!("{}:{}", finding.kind, digest(&folded(about)))
}

impl Fault {
    pub fn all(check: &CheckRecord, answer: &str, is_live: bool) -> Vec<Self> {
        if check.findings.is_empty() {
            return Vec::new();
        }
        let reader = Reader { check, answer: Document::answer(answer, &[]), is_live };
        let (mut faults, mut by_sentence) = (Vec::new(), BTreeMap::<Option<usize>, Vec<_>>::new());
        let mut counts = BTreeMap::<_, usize>::new();
        for finding in &check.findings {
            match family(finding) {
                Family::Omission => faults.push(reader.fault(None, &[finding])),
                Family::Other => {
                    let about = reader.about(finding);
                    let count = counts.entry((&finding.kind, about.clone())).or_default();
                    // How many sentences a live system spreads a mistake over varies with its wording.
                    *count += usize::from(
                        !is_live || !["uncited", "wrong_citation", "dangling_citation"].contains(&&*finding.kind),
                    );
                    faults.push(Self { findings: [named(finding, &format!("{about} {count}"))].into(), subject: None });
                }
                _ => by_sentence.entry(reader.sentence_of(finding)).or_default().push(finding),
            }
        }
        faults.extend(
            by_sentence
                .iter()
                .map(|(index, findings)| reader.fault(index.map(|index| &reader.answer.sentences[index]), findings)),
        );
        faults
    }

    /// The kind of each finding of one answer that `known` does not account for.
    pub fn gained<'a>(known: &[&Self], now: &'a [Self]) -> BTreeSet<&'a str> {
        let all_known: BTreeSet<&String> = known.iter().flat_map(|fault| &fault.findings).collect();
        let is_still_there = |old: &Self| now.iter().any(|new| !new.findings.is_disjoint(&old.findings));
        let mut gone: Vec<&Self> = known.iter().copied().filter(|old| !is_still_there(old)).collect();
        let absent: BTreeSet<&String> = known.iter().flat_map(|old| &old.subject).flat_map(|old| &old.absent).collect();
        // Which words of a sentence count as dropped varies with the wording, so its values are compared too.
        let drops_more =
            |new: &&Self| new.subject.iter().flat_map(|new| &new.dropped).any(|lost| !absent.contains(lost));
        let kind = |finding: &'a String| finding.split(':').next();
        let mut kinds: BTreeSet<_> =
            now.iter().filter(drops_more).flat_map(|new| &new.findings).filter_map(kind).collect();
        for new in now.iter().filter(|new| new.findings.iter().any(|finding| !all_known.contains(finding))) {
            let restates =
                |old: &Self| new.subject.as_ref().zip(old.subject.as_ref()).is_some_and(|(new, old)| new.restates(old));
            let is_continued = |old: &Self| {
                !new.findings.is_disjoint(&old.findings) || new.subject.as_ref().is_some_and(Subject::may_recur)
            };
            if known.iter().any(|old| is_continued(old) && restates(old)) {
                continue;
            }
            // One known fault accounts for one sentence, so a second invention on the same subject is new.
            if let Some(at) = gone.iter().position(|old| restates(old)) {
                gone.swap_remove(at);
                continue;
            }
            let unknown = new.findings.iter().filter(|finding| !all_known.contains(finding));
            kinds.extend(unknown.filter_map(kind));
        }
        kinds
    }
}

impl Subject {
    /// A bare "yes", an omission and a wrong figure are no further fault for being met twice.
    fn may_recur(&self) -> bool {
        self.words.is_empty() || (!self.figures.is_empty() && self.flagged.is_subset(&self.figures))
    }

    fn restates(&self, old: &Self) -> bool {
        let share = |ours: &BTreeSet<String>, theirs: &BTreeSet<String>| !ours.is_disjoint(theirs);
        let differ = |ours: &BTreeSet<String>, theirs: &BTreeSet<String>| {
            !ours.is_empty() && !theirs.is_empty() && !share(ours, theirs)
        };
        if self.words.is_empty() || old.words.is_empty() {
            return self.figures.is_empty() && share(&self.evidence, &old.evidence);
        }
        let says_otherwise = match (old.contradicted, self.contradicted) {
            (false, true) => self.negated != old.negated || !self.flagged.is_subset(&old.words),
            (true, true) => differ(&self.evidence, &old.evidence),
            (_, false) => false,
        };
        if says_otherwise || !self.figures.is_subset(&old.words) || differ(&self.periods, &old.periods) {
            return false;
        }
        if !old.figures.is_empty() {
            return share(&self.words, &old.figures);
        }
        let (novel, kept) = (self.flagged.difference(&old.words).count(), self.words.intersection(&old.words).count());
        (share(&self.flagged, &old.words) || share(&self.words, &old.flagged) || share(&self.evidence, &old.evidence))
            && novel <= kept.max(usize::from(self.contradicted))
    }
}

/// The findings of one check, with the answer that they point into.
struct Reader<'a> {
    check: &'a CheckRecord,
    answer: Document,
    is_live: bool,
}

impl Reader<'_> {
    fn sentence_of(&self, finding: &FindingRecord) -> Option<usize> {
        self.answer.sentences.iter().position(|sentence| sentence.span.overlaps(span(finding)))
    }

    fn flagged<'t>(&'t self, finding: &'t FindingRecord) -> impl Iterator<Item = &'t Term> {
        self.answer.terms().filter(|term| term.is_fact_word() && term.span.overlaps(span(finding)))
    }

    /// Many words share the digest of one, so that a dictionary does not give the sentence away.
    fn word(&self, term: &Term) -> String {
        let digest = digest(&term.canonical(&self.answer.text));
        if term.kind == Kind::Content { digest[..3].to_owned() } else { digest }
    }

    fn periods(&self, finding: &FindingRecord) -> impl Iterator<Item = String> {
        let periods = self.flagged(finding).filter_map(|term| term.value()?.quantity()?.period);
        periods.map(|period| digest(&format!("{} {}", period.dimension, period.size))).collect::<Vec<_>>().into_iter()
    }

    /// The same however they are written: "60 days" and "sixty days".
    fn figures(&self, finding: &FindingRecord) -> String {
        let figures = self.flagged(finding).filter(|term| is_figure(term) || term.kind == Kind::Value);
        let figures: BTreeSet<String> = figures.map(|term| term.canonical(&self.answer.text)).collect();
        figures.into_iter().chain(self.periods(finding)).collect::<Vec<_>>().join(" ")
    }

    fn fault(&self, sentence: Option<&Sentence>, findings: &[&FindingRecord]) -> Fault {
        let quote = |sentence: &Sentence| self.answer.quote(sentence.shown).to_owned();
        let topics = sentence.into_iter().flat_map(|own| own.heading.into_iter().chain(own.antecedent));
        let in_context: String = topics.map(|index| &self.answer.sentences[index]).chain(sentence).map(quote).collect();
        let name = |finding: &&FindingRecord| {
            let (figures, evidence) = (self.figures(finding), finding.evidence.as_deref().unwrap_or_default());
            let source = finding.excerpt.as_ref().map_or("", |excerpt| &excerpt.text);
            let about = match family(finding) {
                Family::Value if !figures.is_empty() => [&*figures, evidence, source],
                Family::Omission => ["", evidence, source],
                _ => [&*in_context, &*finding.text, ""],
            };
            named(finding, &about.join(" | "))
        };
        let subject = self.is_live.then(|| self.subject(sentence.map_or(&[], |sentence| &sentence.terms), findings));
        Fault { findings: findings.iter().map(name).collect(), subject }
    }

    fn subject(&self, terms: &[Term], findings: &[&FindingRecord]) -> Subject {
        let mut subject = Subject {
            words: terms.iter().filter(|term| term.is_fact_word()).map(|term| self.word(term)).collect(),
            negated: terms.iter().any(|term| term.kind == Kind::Negator),
            ..Subject::default()
        };
        for finding in findings {
            let flagged = |is_wanted: fn(&Term) -> bool| {
                self.flagged(finding).filter(move |term| is_wanted(term)).map(|term| self.word(term))
            };
            subject.figures.extend(flagged(is_figure));
            subject.flagged.extend(flagged(|term| is_figure(term) || term.weight() > COMMON_WEIGHT));
            subject.periods.extend(self.periods(finding));
            subject.evidence.extend(finding.excerpt.iter().map(|excerpt| digest(&folded(&excerpt.text))));
            for (value, is_disputed) in finding.excerpt.iter().flat_map(|excerpt| self.absent(excerpt)) {
                subject.dropped.extend((is_disputed && family(finding) == Family::Omission).then(|| value.clone()));
                subject.absent.insert(value);
            }
            subject.contradicted |= matches!(family(finding), Family::Value | Family::Contradiction);
        }
        subject
    }

    /// Each value of `excerpt` that the answer lacks, and whether the finding points at it.
    ///
    /// Names are left out, since a rewording may shorten one.
    fn absent(&self, excerpt: &ExcerptRecord) -> Vec<(String, bool)> {
        let sentence = Document::answer(&excerpt.text, &[]);
        let is_stated = |theirs: &Term| {
            self.answer.terms().any(|ours| match ours.value().zip(theirs.value()) {
                Some((ours, theirs)) => ours.agreement(theirs).max(theirs.agreement(ours)) > Agreement::Differs,
                None => ours.key() == theirs.key(),
            })
        };
        let is_disputed = |term: &Term| excerpt.disputed.clone().is_some_and(|words| term.span.overlaps(words.into()));
        let absent = sentence.terms().filter(|term| is_figure(term) && !term.name && !is_stated(term));
        absent.map(|term| (digest(&term.canonical(&sentence.text)), is_disputed(term))).collect()
    }

    /// What tells a finding that is about no claim from others of its kind, and does not change with the wording.
    fn about(&self, finding: &FindingRecord) -> String {
        let (evidence, message) = (finding.evidence.as_deref().unwrap_or_default(), &finding.message);
        let pointer = message.split(": ").next().filter(|start| start.starts_with('/')).unwrap_or_default();
        match (&*self.check.check, &*finding.kind) {
            // The names of the tool and of the argument are in backticks. A live agent's values vary.
            ("tools", _) if self.is_live => {
                message.split('`').skip(1).step_by(2).chain(evidence.split('(').take(1)).collect()
            }
            ("tools", _) => format!("{message} {evidence}"),
            // What a pattern matches may be different every time, as a date is.
            ("pattern", _) => String::new(),
            (_, "schema_mismatch") => message.clone(),
            (_, "field_mismatch" | "custom") => format!("{pointer} {}", self.figures(finding)),
            (_, "forbidden" | "dangling_citation" | "leak") => finding.text.clone(),
            _ if finding.text.is_empty() => evidence.to_owned(),
            _ => String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A digit starts a figure, `*` marks what is flagged, `/` a period and `@` the evidence. `not` denies and `!` contradicts.
    fn subject(sentence: &str) -> Subject {
        let mut subject = Subject::default();
        for word in sentence.split(' ') {
            let own = word.trim_start_matches(['*', '/', '@']).to_owned();
            match word.as_bytes()[0] {
                b'!' => subject.contradicted = true,
                b'/' => _ = subject.periods.insert(own),
                b'@' => _ = subject.evidence.insert(own),
                _ if word == "not" => subject.negated = true,
                mark => {
                    let is_figure = own.starts_with(|c: char| c.is_ascii_digit());
                    subject.figures.extend((mark == b'*' && is_figure).then(|| own.clone()));
                    subject.flagged.extend((mark == b'*').then(|| own.clone()));
                    subject.words.insert(own);
                }
            }
        }
        subject
    }

    #[test]
    fn a_sentence_restates_one_with_the_same_figure_or_on_the_same_subject() {
        for (old, new, is_same) in [
            ("@a", "@a", true),
            ("@a", "@b", false),
            ("@a", "guests *edit @a", true),
            ("@a", "costs *9 @a", false),
            ("costs *9 /month", "price *9 /month", true),
            ("costs *9 /month", "price *9", true),
            ("costs *9", "price *9 /month", true),
            ("costs *9 /month", "price *9 /year", false),
            ("costs *9 @a !", "price *9 @a !", true),
            ("costs *9 @a !", "price *9 @b !", false),
            ("guests *edit", "guests *edit !", true),
            ("guests *edit", "guests not *edit !", false),
            ("guests *edit", "guests edit *never !", false),
            ("guests *edit", "*guests paint", true),
            ("guests *edit", "*pilots edit", true),
            ("guests *edit @a", "guests *paint @a", true),
            ("guests *edit @a", "guests *paint @b", false),
            ("guests *edit @a", "guests *paint *violins @a", false),
        ] {
            assert_eq!(subject(new).restates(&subject(old)), is_same, "{old}, then {new}");
        }
    }

    #[test]
    fn only_a_figure_or_a_fault_with_no_words_may_recur() {
        let recurs =
            ["@a", "costs *9", "*costs *9", "*costs 9", "costs 9"].map(|sentence| subject(sentence).may_recur());
        assert_eq!(recurs, [true, true, false, false, false]);
    }
}
