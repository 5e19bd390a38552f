//! Tells whether a finding is one that a baseline knows, from digests alone.
//!
//! A stored answer has a known fault if the same words are flagged in the same sentence. A live system words its answer
//! anew each time, so its faults are also known by what they are about.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{CheckRecord, record::FindingRecord};
use crate::{
    hash,
    text::{Document, Kind, Term, fold, on_one_line},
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
    /// Every word that is flagged.
    flagged: BTreeSet<String>,
    /// Every word of the sentence that carries a fact.
    words: BTreeSet<String>,
    evidence: BTreeSet<String>,
    negated: bool,
    /// The evidence says otherwise, and is not merely silent.
    contradicted: bool,
}

/// A wrong value is the same fault in any sentence.
const VALUE_KINDS: &[&str] = &["quantity_mismatch", "date_mismatch", "name_mismatch", "literal_mismatch"];
const CONTRADICTION_KINDS: &[&str] =
    &["bound_mismatch", "negation_mismatch", "opposite", "roles_swapped", "record_mismatch", "contradicted", "changed"];
const LACKING_KINDS: &[&str] = &["unsupported", "added"];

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

/// The findings of one check, with the answer that they point into.
struct Reader<'a> {
    check: &'a CheckRecord,
    answer: Document,
    is_live: bool,
}

impl Fault {
    pub fn all(check: &CheckRecord, answer: &str, is_live: bool) -> Vec<Self> {
        if check.findings.is_empty() {
            return Vec::new();
        }
        let reader = Reader { check, answer: Document::answer(answer, &[]), is_live };
        let (mut faults, mut by_sentence) = (Vec::new(), BTreeMap::<Span, Vec<_>>::new());
        let mut counts = BTreeMap::<_, usize>::new();
        for finding in &check.findings {
            if [VALUE_KINDS, CONTRADICTION_KINDS, LACKING_KINDS].concat().contains(&&*finding.kind) {
                by_sentence.entry(reader.sentence(finding)).or_default().push(finding);
                continue;
            }
            let about = reader.about(finding);
            // How often a live system makes one mistake varies with its wording.
            let count = counts.entry((&finding.kind, about.clone())).or_default();
            *count += usize::from(!is_live);
            faults.push(Self { findings: [named(finding, &format!("{about} {count}"))].into(), subject: None });
        }
        faults.extend(by_sentence.iter().map(|(&sentence, findings)| reader.fault(sentence, findings)));
        faults
    }

    /// The kind of each finding of `now` that `known` does not account for.
    pub fn gained<'a>(known: &[Self], now: &'a [Self]) -> BTreeSet<&'a str> {
        let all_known: BTreeSet<&String> = known.iter().flat_map(|fault| &fault.findings).collect();
        let is_still_there = |old: &Self| now.iter().any(|new| !new.findings.is_disjoint(&old.findings));
        let mut gone: Vec<&Self> = known.iter().filter(|old| !is_still_there(old)).collect();
        let mut kinds = BTreeSet::new();
        for new in now.iter().filter(|new| new.findings.iter().any(|finding| !all_known.contains(finding))) {
            let restates =
                |old: &Self| new.subject.as_ref().zip(old.subject.as_ref()).is_some_and(|(new, old)| new.restates(old));
            if known.iter().any(|old| !new.findings.is_disjoint(&old.findings) && restates(old)) {
                continue;
            }
            // One known fault accounts for one sentence, so a second invention on the same subject is new.
            if let Some(at) = gone.iter().position(|old| restates(old)) {
                gone.swap_remove(at);
                continue;
            }
            let unknown = new.findings.iter().filter(|finding| !all_known.contains(finding));
            kinds.extend(unknown.filter_map(|finding| finding.split(':').next()));
        }
        kinds
    }
}

impl Subject {
    fn restates(&self, old: &Self) -> bool {
        let share = |ours: &BTreeSet<String>, theirs| !ours.is_disjoint(theirs);
        let says_otherwise = self.negated != old.negated || !self.flagged.is_subset(&old.words);
        if !self.figures.is_subset(&old.words) || (self.contradicted && !old.contradicted && says_otherwise) {
            return false;
        }
        if !old.figures.is_empty() {
            return share(&self.words, &old.figures);
        }
        share(&self.flagged, &old.words) || share(&self.words, &old.flagged) || share(&self.evidence, &old.evidence)
    }
}

fn named(finding: &FindingRecord, about: &str) -> String {
    format!("{}:{}", finding.kind, digest(about))
}

impl Reader<'_> {
    fn sentence(&self, finding: &FindingRecord) -> Span {
        let span = Span::new(finding.start, finding.end.max(finding.start));
        self.answer.sentences.iter().map(|sentence| sentence.span).find(|own| own.overlaps(span)).unwrap_or_default()
    }

    fn words(&self, span: Span, is_wanted: impl Fn(&Term) -> bool) -> BTreeSet<String> {
        let terms = self.answer.terms().filter(|term| term.span.overlaps(span) && is_wanted(term));
        terms.map(|term| digest(&term.canonical(&self.answer.text))).collect()
    }

    fn flagged(&self, finding: &FindingRecord, is_wanted: impl Fn(&Term) -> bool) -> BTreeSet<String> {
        self.words(Span::new(finding.start, finding.end.max(finding.start)), is_wanted)
    }

    /// The same however they are written: "60 days" and "sixty days".
    fn figures(&self, finding: &FindingRecord) -> String {
        Vec::from_iter(self.flagged(finding, |term| is_figure(term) || term.kind == Kind::Value)).join(" ")
    }

    fn fault(&self, sentence: Span, findings: &[&FindingRecord]) -> Fault {
        let name = |finding: &&FindingRecord| {
            let figures = self.figures(finding);
            let parts = if VALUE_KINDS.contains(&&*finding.kind) && !figures.is_empty() {
                [&*figures, finding.evidence.as_deref().unwrap_or_default()]
            } else {
                [self.answer.quote(sentence), &*finding.text]
            };
            named(finding, &folded(&parts.join(" | ")))
        };
        Fault {
            findings: findings.iter().map(name).collect(),
            subject: self.is_live.then(|| self.subject(sentence, findings)),
        }
    }

    fn subject(&self, sentence: Span, findings: &[&FindingRecord]) -> Subject {
        let mut subject = Subject {
            words: self.words(sentence, Term::is_fact_word),
            negated: !self.words(sentence, |term| term.kind == Kind::Negator).is_empty(),
            ..Subject::default()
        };
        for finding in findings {
            subject.figures.extend(self.flagged(finding, is_figure));
            subject.flagged.extend(self.flagged(finding, Term::is_fact_word));
            subject.evidence.extend(finding.excerpt.iter().map(|excerpt| digest(&folded(&excerpt.text))));
            subject.contradicted |= !LACKING_KINDS.contains(&&*finding.kind);
        }
        subject
    }

    /// What tells a finding that is about no claim from others of its kind, and does not change with the wording.
    fn about(&self, finding: &FindingRecord) -> String {
        let evidence = finding.evidence.as_deref().unwrap_or_default();
        let pointer = || finding.message.split(": ").next().filter(|start| start.starts_with('/')).unwrap_or_default();
        match (&*self.check.check, &*finding.kind) {
            ("tools", _) => evidence.split('(').next().unwrap_or_default().to_owned(),
            // What a pattern matches may be different every time, as a date is.
            ("pattern", _) => String::new(),
            (_, "schema_mismatch") => pointer().to_owned(),
            (_, "field_mismatch" | "custom") => format!("{} {}", pointer(), self.figures(finding)),
            (_, "forbidden" | "dangling_citation" | "leak") => folded(&finding.text),
            _ if finding.text.is_empty() => folded(evidence),
            _ => String::new(),
        }
    }
}
