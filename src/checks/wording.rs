//! Puts a verdict on a claim into findings.

use super::{
    Excerpt, Finding, FindingKind,
    verifier::{Fault, Verdict},
};
use crate::{
    metrics::support::{Claim, Conflict, Dispute, Evidence, Weak},
    text::{Term, Value},
    types::Span,
};

pub(super) struct Wording<'a> {
    pub verdict: &'a Verdict<'a>,
    pub evidence: &'a Evidence<'a>,
    /// "the context" or "the original".
    pub source: &'a str,
    /// What to call the passage at a position.
    pub label: &'a dyn Fn(usize) -> String,
    /// Whether to say what the source has where the conflict is only likely. In a rewrite it is the same sentence.
    pub names_likely: bool,
}

impl Wording<'_> {
    pub fn nearest(&self) -> Option<Excerpt> {
        self.verdict.nearest.map(|unit| self.excerpt(unit, None))
    }

    fn excerpt(&self, unit: usize, disputed: Option<Span>) -> Excerpt {
        let unit = self.evidence.units[unit];
        Excerpt::new((self.label)(unit.passage), &unit.document.text, unit.sentence.shown, disputed)
    }

    /// Why the claim does not stand. `lacking` is the kind for words that the source does not have.
    pub fn findings(&self, lacking: FindingKind) -> Vec<Finding> {
        let (claim, source) = (&self.verdict.claim, self.source);
        let at =
            |kind, span, message: &str| Finding::at(kind, &claim.document.text, span, message).quoting(self.nearest());
        let (sure, likely, weakest) = match &self.verdict.fault {
            Fault::Words { sure, likely, weakest } => (sure, likely, weakest),
            Fault::Objection { spans, wording } => {
                let kind = if self.verdict.is_contradicted { FindingKind::Contradicted } else { lacking };
                let spans = spans.iter().copied().chain(spans.is_empty().then_some(claim.span));
                return spans.map(|span| at(kind, span, &wording(source))).collect();
            }
        };
        let named = sure.iter().chain(likely.iter().filter(|_| self.names_likely));
        let mut findings: Vec<Finding> = named.map(|conflict| self.conflict(conflict)).collect();
        let mut words = weakest.clone();
        words.retain(|weak| !findings.iter().any(|finding| finding.span().overlaps(weak.span)));
        if words.is_empty() && findings.is_empty() {
            findings.push(at(lacking, claim.span, &format!("no support for this in {source}")));
        }
        let message = |weak: &Weak| match weak.is_lacking {
            _ if claim.reply.is_some() => format!("{source} does not give this answer to the query"),
            true => format!("not in {source}"),
            false => format!("{source} has these words, but does not put them together so"),
        };
        findings.extend(words.iter().map(|weak| at(lacking, weak.span, &message(weak))));
        findings.sort_by_key(Finding::span);
        findings
    }

    fn conflict(&self, conflict: &Conflict) -> Finding {
        let claim = &self.verdict.claim;
        // A "yes" or "no" stands in the place of no word of the source.
        let is_reply = claim.reply.is_some() && matches!(conflict.dispute, Dispute::Negation | Dispute::Opposite);
        let excerpt = conflict.against.map(|(unit, words)| self.excerpt(unit, Some(words).filter(|_| !is_reply)));
        let finding = Finding::at(kind(claim, conflict), &claim.document.text, conflict.span, "")
            .quoting(excerpt.or_else(|| self.nearest()));
        let (source, evidence) = (self.source, finding.evidence.as_deref().unwrap_or_default());
        let message = match conflict.dispute {
            Dispute::Status if conflict.against.is_none() => "no tool call did this".to_owned(),
            _ if conflict.against.is_none() => format!("not in {source}"),
            _ if is_reply => format!("{source} says otherwise"),
            Dispute::MisplacedValue => {
                format!("{source} says {evidence} for this, and {} for something else", finding.text)
            }
            Dispute::Roles => format!("{source} has these the other way round"),
            Dispute::Unrecorded => format!("{source} has no value for this"),
            _ => format!("{source} says {evidence}"),
        };
        Finding { message, ..finding }
    }
}

pub(super) fn kind(claim: &Claim, conflict: &Conflict) -> FindingKind {
    let value = claim.terms.iter().filter(|term| term.span.start == conflict.span.start).find_map(Term::value);
    match conflict.dispute {
        Dispute::Value | Dispute::MisplacedValue
            if value.is_some_and(|value| value.is_calendar() || matches!(value, Value::Time(_))) =>
        {
            FindingKind::DateMismatch
        }
        Dispute::Value | Dispute::MisplacedValue | Dispute::Unit | Dispute::Rank => FindingKind::QuantityMismatch,
        Dispute::Bound => FindingKind::BoundMismatch,
        Dispute::Negation => FindingKind::NegationMismatch,
        Dispute::Opposite => FindingKind::Opposite,
        Dispute::Name | Dispute::Status if conflict.against.is_none() => FindingKind::Unsupported,
        Dispute::Name => FindingKind::NameMismatch,
        Dispute::Roles => FindingKind::RolesSwapped,
        Dispute::Literal => FindingKind::LiteralMismatch,
        Dispute::Denied | Dispute::Unrecorded | Dispute::Status => FindingKind::RecordMismatch,
        Dispute::Word | Dispute::Qualifier => FindingKind::Unsupported,
    }
}
