//! The measurements that the fitted weights combine.

use super::{Alignment, Conflict, Dispute, Found, tiling::Tiling};
use crate::text::{Agreement, Class, Form, Kind, Term};

macro_rules! signals {
    ($($(#[$doc:meta])* $signal:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Signal { $($(#[$doc])* $signal),* }

        impl Signal {
            /// As in the weights file.
            pub const NAMES: &[&str] = &[$($name),*];
        }
    };
}

signals! {
    MissingWeight = "missing_weight",
    MissingCount = "missing_count",
    MissingShare = "missing_share",
    MissingRare = "missing_rare",
    MissingRun = "missing_run",
    MissingPhrase = "missing_phrase",
    MissingClause = "missing_clause",
    MissingNames = "missing_names",
    MissingValues = "missing_values",
    MissingLiterals = "missing_literals",
    PartialDates = "partial_dates",
    AskedWeight = "asked_weight",
    RelatedWeight = "related_weight",
    RewordedWeight = "reworded_weight",
    ScatteredWeight = "scattered_weight",
    ScatteredShare = "scattered_share",
    ScatteredFigures = "scattered_figures",
    Uncovered = "uncovered",
    NewPairs = "new_pairs",
    NewPairShare = "new_pair_share",
    NewNegation = "new_negation",
    NewOpposite = "new_opposite",
    MissingInCopy = "missing_in_copy",
    ValueConflict = "value_conflict",
    MisplacedConflict = "misplaced_conflict",
    NegationConflict = "negation_conflict",
    OppositeConflict = "opposite_conflict",
    NameConflict = "name_conflict",
    RolesConflict = "roles_conflict",
    RecordConflict = "record_conflict",
    WordConflict = "word_conflict",
    QualifierConflict = "qualifier_conflict",
    Records = "records",
    RecordsMissing = "records_missing",
    Heading = "heading",
    Item = "item",
    Framing = "framing",
    Hedged = "hedged",
    Length = "length",
    ContextSize = "context_size",
    SmallContext = "small_context",
    SmallMissing = "small_missing",
    Exchange = "exchange",
    Displaced = "displaced",
    Misfit = "misfit",
    MisfitNames = "misfit_names",
    Crossings = "crossings",
    Unlinked = "unlinked",
    Replaced = "replaced",
    NewMarkers = "new_markers",
    NewGrammar = "new_grammar",
    Pronouns = "pronouns",
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Signals(pub [f32; Signal::NAMES.len()]);

impl Default for Signals {
    fn default() -> Self {
        Self([0.0; Signal::NAMES.len()])
    }
}

type Located<'a> = (&'a Term, Found);

fn weight<'a>(terms: impl IntoIterator<Item = &'a Located<'a>>, found: impl Fn(Found) -> bool) -> f32 {
    terms.into_iter().filter(|(_, place)| found(*place)).map(|(term, _)| term.weight()).sum()
}

fn is_missing(found: Found) -> bool {
    found == Found::Nowhere
}

impl Signals {
    pub(super) fn of(alignment: &Alignment, conflicts: &[Conflict]) -> Self {
        let located = alignment.claim.terms.iter().zip(alignment.found.iter().copied());
        let telling: Vec<Located> = located.take(alignment.claim.stated).filter(|(term, _)| term.tells()).collect();
        let mut signals = Self::default();
        signals.measure_absence(&telling);
        signals.measure_spread(alignment, &telling);
        signals.measure_conflicts(conflicts);
        signals.measure_setting(alignment, &telling);
        signals.measure_order(alignment);
        signals
    }

    fn measure_absence(&mut self, telling: &[Located]) {
        let missing = || telling.iter().filter(|(_, found)| is_missing(*found)).map(|(term, _)| *term);
        let share = |terms: &[Located]| weight(terms, is_missing) / weight(terms, |_| true).max(0.01);
        let worst = |parts: &mut dyn Iterator<Item = &[Located]>| {
            parts.map(|part| weight(part, is_missing) * share(part).powi(2)).fold(0.0, f32::max)
        };
        self.set_log(Signal::MissingWeight, weight(telling, is_missing));
        self.set_log(Signal::MissingCount, missing().count() as f32);
        self.set(Signal::MissingShare, share(telling));
        self.set_log(Signal::MissingRare, missing().map(|term| term.weight().powi(4)).sum());
        self.set_log(Signal::MissingRun, worst(&mut telling.chunk_by(|a, b| is_missing(a.1) == is_missing(b.1))));
        self.set_log(Signal::MissingPhrase, worst(&mut telling.chunk_by(|a, b| a.0.phrase == b.0.phrase)));
        self.set_log(Signal::MissingClause, worst(&mut telling.chunk_by(|a, b| a.0.clause == b.0.clause)));
        self.set_log(Signal::MissingNames, missing().filter(|term| term.name).map(Term::weight).sum());
        self.set_log(Signal::MissingValues, missing().filter(|term| term.kind == Kind::Value).map(Term::weight).sum());
        self.set_log(
            Signal::MissingLiterals,
            missing().filter(|term| term.kind == Kind::Literal).map(Term::weight).sum(),
        );
        self.set_log(Signal::AskedWeight, weight(telling, |found| found == Found::Asked));
        self.set_log(Signal::RelatedWeight, weight(telling, |found| found == Found::Related));
        self.set_log(Signal::RewordedWeight, weight(telling, |found| found == Found::Reworded));
    }

    fn measure_spread(&mut self, alignment: &Alignment, telling: &[Located]) {
        let (evidence, terms) = (alignment.evidence, &alignment.claim.terms);
        let total = weight(telling, |_| true).max(0.01);
        let scattered = weight(telling, |found| found == Found::Elsewhere);
        self.set_log(Signal::ScatteredWeight, scattered);
        self.set(Signal::ScatteredShare, scattered / total);
        self.set_log(
            Signal::ScatteredFigures,
            weight(telling.iter().filter(|(term, _)| term.name || term.kind == Kind::Value), |found| {
                found == Found::Elsewhere
            }),
        );
        let in_best = terms
            .iter()
            .zip(&alignment.matches)
            .filter(|(_, matches)| alignment.best.is_some_and(|best| matches.is_in(best)));
        let covered = in_best.map(|(term, _)| term.weight()).sum::<f32>() / total;
        self.set(Signal::Uncovered, 1.0 - covered);
        let new_pairs =
            telling.array_windows().filter(|[a, b]| !evidence.has_pair(a.0.key(), b.0.key())).count() as f32;
        self.set_log(Signal::NewPairs, new_pairs);
        self.set(Signal::NewPairShare, new_pairs / telling.len().max(1) as f32);
        self.set(Signal::MissingInCopy, self.get(Signal::MissingWeight) * covered * covered);
        let mentions = |at: usize| {
            alignment.matches[at]
                .units
                .iter()
                .take(32)
                .flat_map(|&id| evidence.terms(id as usize))
                .filter(move |other| alignment.equals(at, other))
        };
        let new_negation =
            (0..terms.len()).filter(|&at| terms[at].focus && !mentions(at).any(|other| other.negated)).count();
        self.set(Signal::NewNegation, new_negation.min(1) as f32);
        let has_opposite = |term: &Term| {
            crate::text::Thesaurus::opposites(term.key())
                .iter()
                .any(|opposite| !evidence.units_with(opposite.key).is_empty())
        };
        self.set(
            Signal::NewOpposite,
            telling.iter().filter(|(term, found)| *found <= Found::Asked && has_opposite(term)).count().min(1) as f32,
        );
        let is_partial = |at: &usize| {
            let agreements = mentions(*at).filter_map(|other| Some(terms[*at].value()?.agreement(other.value()?)));
            agreements.max() == Some(Agreement::Partial)
        };
        self.set(
            Signal::PartialDates,
            (0..terms.len()).filter(|&at| terms[at].kind == Kind::Value).filter(is_partial).count().min(1) as f32,
        );
    }

    fn measure_conflicts(&mut self, conflicts: &[Conflict]) {
        for conflict in conflicts {
            let signal = match conflict.dispute {
                Dispute::Value | Dispute::Bound => Signal::ValueConflict,
                Dispute::MisplacedValue => Signal::MisplacedConflict,
                Dispute::Negation => Signal::NegationConflict,
                Dispute::Opposite => Signal::OppositeConflict,
                Dispute::Name | Dispute::Literal => Signal::NameConflict,
                Dispute::Roles => Signal::RolesConflict,
                Dispute::Denied | Dispute::Unrecorded => Signal::RecordConflict,
                Dispute::Word => Signal::WordConflict, Dispute::Qualifier => Signal::QualifierConflict,
            };
            self.set(signal, self.get(signal).max(conflict.closeness));
        }
    }

    fn measure_setting(&mut self, alignment: &Alignment, telling: &[Located]) {
        let claim = &alignment.claim;
        self.set(Signal::Heading, f32::from(claim.form == Form::Heading));
        self.set(Signal::Item, f32::from(claim.form == Form::Item));
        let framing =
            claim.terms.iter().filter(|term| term.kind == Kind::Framing && !term.is(Class::Numeral)).count() as f32;
        self.set(Signal::Framing, framing / (framing + telling.len() as f32).max(1.0));
        self.set(Signal::Hedged, f32::from(claim.terms.iter().any(|term| term.is(Class::Hedge))));
        self.set(Signal::Records, alignment.evidence.record_share());
 self.set(Signal::RecordsMissing, alignment.evidence.record_share() * self.get(Signal::MissingCount));
 self.set_log(Signal::Length, telling.len() as f32);
        self.set(Signal::ContextSize, (alignment.evidence.size.clamp(20, 600) as f32 / 100.0).ln());
        let small = 1.0 / (1.0 + (alignment.evidence.size as f32 / 25.0).powi(2));
        self.set(Signal::SmallContext, small);
        self.set(Signal::SmallMissing, small * self.get(Signal::MissingCount));
    }

    fn measure_order(&mut self, alignment: &Alignment) {
        let Some(best) = alignment.best else { return };
        let tiling = Tiling::of(alignment, best);
        let closeness = 1.0 - self.get(Signal::Uncovered);
        self.set(Signal::Exchange, closeness * tiling.exchange().map_or(0.0, |(_, _, plainness)| plainness.max(0.0)));
        let order = tiling.order();
        self.set_log(Signal::Displaced, closeness * order.displaced);
        self.set_log(Signal::Misfit, closeness * order.misfit);
        self.set_log(Signal::MisfitNames, closeness * order.misfit_names);
        self.set_log(Signal::Crossings, closeness * order.crossings);
        self.set_log(Signal::Unlinked, closeness * order.unlinked);
        self.set_log(Signal::Replaced, closeness * order.replaced);
        self.set_log(Signal::NewMarkers, closeness * order.new_markers);
        let (ours, theirs) = (tiling.ours, tiling.theirs);
        let new = |class: Option<Class>| {
            ours.iter()
                .filter(|term| {
                    term.kind == Kind::Function
                        && !term.is(Class::Article)
                        && class.is_none_or(|class| term.is(class))
                        && !theirs.iter().any(|other| other.key() == term.key())
                })
                .count() as f32
        };
        self.set_log(Signal::NewGrammar, closeness * new(None));
        self.set_log(Signal::Pronouns, closeness * new(Some(Class::Pronoun)));
    }

    pub(super) fn is_in_order(&self) -> bool {
        [Signal::Displaced, Signal::Replaced, Signal::NewNegation, Signal::PartialDates]
            .into_iter()
            .all(|signal| self.get(signal) == 0.0)
    }

    fn get(&self, signal: Signal) -> f32 {
        self.0[signal as usize]
    }

    fn set(&mut self, signal: Signal, value: f32) {
        self.0[signal as usize] = value;
    }

    /// For counts and sums, where the first matters more than the fifth.
    fn set_log(&mut self, signal: Signal, value: f32) {
        self.set(signal, value.ln_1p());
    }
}
