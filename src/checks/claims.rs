//! What the checks that work claim by claim share: the user's exceptions, and the wording of findings.

use serde::Serialize;

use super::{
    Excerpt, Finding, FindingKind,
    opinion::{Basis, Opinion},
};
use crate::{
    metrics::support::{self, Assessment, Conflict, Dispute, Synonyms},
    model::{Error, Node, Options, Result, Shape, Span},
    text::{Document, Key, Kind, Term, Value},
};

/// One statement of an answer, and how the context bears on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Claim {
    /// Where it starts, in UTF-8 bytes into the answer.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// The verdict.
    pub support: Support,
    /// The sentence of the context that bears on it most.
    pub evidence: Option<Excerpt>,
    /// Why, in the words of a judge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// How a context bears on a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Support {
    /// The context says so.
    Supported,
    /// The context does not say so.
    Unsupported,
    /// The context says otherwise.
    Contradicted,
}

/// The options `allow` and `synonyms`.
#[derive(Clone, Debug, Default)]
pub(super) struct Exceptions {
    allow: Vec<String>,
    pub synonyms: Synonyms,
}

impl Exceptions {
    pub fn read(options: &Options) -> Result<Self> {
        let allow = options.texts("allow")?.unwrap_or_default();
        Ok(Self { allow, synonyms: options.read("synonyms", read_synonyms)?.unwrap_or_default() })
    }

    pub fn allow(&mut self, claims: impl IntoIterator<Item = impl AsRef<str>>) {
        self.allow.extend(claims.into_iter().map(|claim| claim.as_ref().to_owned()));
    }

    pub fn add_synonyms(&mut self, groups: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>) {
        groups.into_iter().for_each(|group| self.synonyms.add(group));
    }

    pub fn is_empty(&self) -> bool {
        self.allow.is_empty() && self.synonyms.is_empty()
    }

    /// Takes the words that a person has checked out of `claims`, and returns a warning for each entry that is unused.
    ///
    /// An entry excuses only its own words, so a second fault in the same sentence is still found.
    pub fn excuse<'c, 'a: 'c>(&self, claims: impl IntoIterator<Item = &'c mut support::Claim<'a>>) -> Vec<String> {
        let spoken = |terms: &[Term]| -> Vec<(usize, Key, bool)> {
            let words = terms.iter().enumerate().filter(|(_, term)| !matches!(term.kind, Kind::Pause | Kind::Break));
            words.map(|(at, term)| (at, term.key(), term.focus)).collect()
        };
        let mut claims: Vec<_> = claims.into_iter().collect();
        let originals: Vec<_> =
            claims.iter().filter(|_| !self.allow.is_empty()).map(|claim| spoken(&claim.terms)).collect();
        let mut excused = vec![Vec::new(); originals.len()];
        let mut warnings = Vec::new();
        for entry in &self.allow {
            let mut used = false;
            for wanted in Document::answer(entry, &[])
                .sentences
                .iter()
                .map(|sentence| spoken(&sentence.terms))
                .filter(|words| !words.is_empty())
            {
                for (words, excused) in originals.iter().zip(&mut excused) {
                    // To have checked "refunds are issued" is not to have checked "no refunds are issued".
                    let is_checked = |run: &&[(usize, Key, bool)]| {
                        run.iter().zip(&wanted).all(|(word, checked)| word.1 == checked.1 && (!word.2 || checked.2))
                    };
                    for run in words.windows(wanted.len()).filter(is_checked) {
                        excused.extend(run.iter().map(|word| word.0));
                        used = true;
                    }
                }
            }
            if !used {
                warnings.push(format!("the `allow` entry \"{entry}\" matches nothing"));
            }
        }
        claims.iter_mut().zip(excused).for_each(|(claim, excused)| claim.excuse(&excused));
        warnings
    }
}

fn read_synonyms(node: &Node, key: &str) -> Result<Synonyms> {
    let groups: Vec<Vec<String>> = match &node.shape {
        Shape::Map(entries) => entries
            .iter()
            .map(|entry| Ok([vec![entry.key.to_string()], entry.value.texts(key)?].concat()))
            .collect::<Result<_>>()?,
        Shape::List(items) if items.iter().all(|item| item.as_text().is_some()) && !items.is_empty() => {
            vec![node.texts(key)?]
        }
        _ => node.list(key)?.iter().map(|group| group.texts(key)).collect::<Result<_>>()?,
    };
    if groups.iter().any(|group| group.len() < 2) {
        return Err(Error::new("each group of `synonyms` needs two words or more")
            .with_help("write `synonyms: [[seat, licence]]`"));
    }
    let mut synonyms = Synonyms::default();
    groups.into_iter().for_each(|group| synonyms.add(group));
    Ok(synonyms)
}

/// Words the findings about one claim.
pub(super) struct Wording<'a> {
    pub assessment: &'a Assessment<'a>,
    pub opinion: &'a Opinion,
    /// "the context" or "the original".
    pub source: &'a str,
    /// What to call the passage at a position.
    pub label: &'a dyn Fn(usize) -> String,
}

impl Wording<'_> {
    pub fn nearest(&self) -> Option<Excerpt> {
        self.assessment.alignment.best.map(|unit| self.excerpt(unit, None))
    }

    fn excerpt(&self, unit: usize, disputed: Option<Span>) -> Excerpt {
        let unit = self.assessment.alignment.evidence.units[unit];
        Excerpt::new((self.label)(unit.passage), &unit.document.text, unit.sentence.shown, disputed)
    }

    /// Why the claim does not stand. `lacking` is the kind for words that the source does not have.
    pub fn findings(&self, lacking: FindingKind) -> Vec<Finding> {
        let Some(objection) = self.objection() else { return self.faults_of_words(lacking) };
        let claim = &self.assessment.alignment.claim;
        let kind = if self.opinion.contradicts(self.assessment) { FindingKind::Contradicted } else { lacking };
        vec![Finding::at(kind, &claim.document.text, claim.span, objection).quoting(self.nearest())]
    }

    /// What a model or the judge has against the whole claim, unless the words say it more exactly.
    pub fn objection(&self) -> Option<String> {
        let source = self.source;
        match &self.opinion.basis {
            Basis::Words => None,
            Basis::Judge { reason, .. } => Some(format!("the judge says: {reason}")),
            Basis::Model { contradicted, .. } if self.opinion.contradicts(self.assessment) => {
                Some(format!("the model finds that {source} says otherwise (probability {contradicted:.2})"))
            }
            Basis::Model { not_entailed, .. } => (!self.assessment.lacks_words() && *not_entailed > 0.5).then(|| {
                format!("the model finds that this does not follow from {source} (probability {not_entailed:.2})")
            }),
        }
    }

    fn faults_of_words(&self, lacking: FindingKind) -> Vec<Finding> {
        let assessment = self.assessment;
        if assessment.decisive().next().is_some() {
            return assessment.decisive().map(|conflict| self.conflict(conflict)).collect();
        }
        let claim = &assessment.alignment.claim;
        let mut findings: Vec<Finding> = assessment.likely().map(|conflict| self.conflict(conflict)).collect();
        let mut words = assessment.weakest_words();
        words.retain(|span| !findings.iter().any(|finding| finding.span().contains(*span)));
        if words.is_empty() && findings.is_empty() {
            words.push(claim.span);
        }
        let message = match assessment.lacks_words() {
            true => format!("not in {}", self.source),
            false => format!("{} has these words, but does not put them together so", self.source),
        };
        let nearest = self.nearest();
        findings.extend(
            words
                .into_iter()
                .map(|span| Finding::at(lacking, &claim.document.text, span, &message).quoting(nearest.clone())),
        );
        findings.sort_by_key(Finding::span);
        findings
    }

    pub fn conflict(&self, conflict: &Conflict) -> Finding {
        let claim = &self.assessment.alignment.claim;
        let excerpt = conflict.against.map(|(unit, words)| self.excerpt(unit, Some(words)));
        let finding = Finding::at(self.kind(conflict), &claim.document.text, conflict.span, "")
            .quoting(excerpt.or_else(|| self.nearest()));
        let (source, evidence) = (self.source, finding.evidence.as_deref().unwrap_or_default());
        let message = match conflict.dispute {
            _ if conflict.against.is_none() => format!("not in {source}"),
            Dispute::MisplacedValue => {
                format!("{source} says {evidence} for this, and {} for something else", finding.text)
            }
            Dispute::Roles => format!("{source} has these the other way round"),
            Dispute::Unrecorded => format!("{source} has no value for this"),
            _ => format!("{source} says {evidence}"),
        };
        Finding { message, ..finding }
    }

    fn kind(&self, conflict: &Conflict) -> FindingKind {
        let terms = &self.assessment.alignment.claim.terms;
        let value = terms.iter().filter(|term| term.span == conflict.span).find_map(Term::value);
        match conflict.dispute {
            Dispute::Value | Dispute::MisplacedValue
                if value.is_some_and(|value| value.is_calendar() || matches!(value, Value::Time(_))) =>
            {
                FindingKind::DateMismatch
            }
            Dispute::Value | Dispute::MisplacedValue => FindingKind::QuantityMismatch,
            Dispute::Bound => FindingKind::BoundMismatch,
            Dispute::Negation => FindingKind::NegationMismatch,
            Dispute::Opposite => FindingKind::Opposite,
            Dispute::Name if conflict.against.is_none() => FindingKind::Unsupported,
            Dispute::Name => FindingKind::NameMismatch,
            Dispute::Roles => FindingKind::RolesSwapped,
            Dispute::Literal => FindingKind::LiteralMismatch,
            Dispute::Denied | Dispute::Unrecorded => FindingKind::RecordMismatch,
            Dispute::Word | Dispute::Qualifier => FindingKind::Unsupported,
        }
    }
}
