//! The measurements that the fitted weights combine.

use super::{Alignment, Conflict, Dispute, Presence, tiling::Tiling};
use crate::text::{Agreement, Class, Form, Kind, Term, Thesaurus};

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
    /// The share of the claim, by weight, that the context lacks.
    MissingShare = "missing_share",
    /// Missing words, with the rarest counting by far the most.
    MissingRare = "missing_rare",
    /// The heaviest unbroken run of missing words, and the phrase and clause that lack most.
    MissingRun = "missing_run",
    MissingPhrase = "missing_phrase",
    MissingClause = "missing_clause",
    MissingNames = "missing_names",
    /// Names of which no word is in the context, other than an opening subject, which a source often leaves to a pronoun.
    UnknownNames = "unknown_names",
    MissingValues = "missing_values",
    /// A date that says more than the context's does.
    PartialDate = "partial_date",
    /// Words, and names and values, that only the query has.
    Asked = "asked",
    AskedNames = "asked_names",
    /// Words that the context has only as a relative.
    Related = "related",
    /// The share that is in the context, but away from the rest.
    Scattered = "scattered",
    /// The share that the best sentence lacks.
    Uncovered = "uncovered",
    /// The share of neighbouring words that are not neighbours in the context.
    NewPairs = "new_pairs",
    /// A word is denied that the context never denies.
    NewNegation = "new_negation",
    /// A missing word's opposite is in the context.
    NewOpposite = "new_opposite",

    /// Of the conflicts that are not decisive, the closeness of the surest of each sort.
    ValueConflict = "value_conflict",
    MisplacedConflict = "misplaced_conflict",
    NegationConflict = "negation_conflict",
    OppositeConflict = "opposite_conflict",
    WordConflict = "word_conflict",
    RolesConflict = "roles_conflict",
    RecordConflict = "record_conflict",
    QualifierConflict = "qualifier_conflict",

    /// How plainly two parts have changed places.
    Exchange = "exchange",
    /// Parts that moved where order matters, and the pairs of them that cross.
    Displaced = "displaced",
    Crossings = "crossings",
    /// Words that are used more often than the evidence uses them.
    Repeated = "repeated",
    /// Prepositions, pronouns and the like that the evidence lacks.
    NewGrammar = "new_grammar",

    /// A long context is paraphrased more, so there a missing name or value tells more than a missing run of words.
    NamesInLong = "names_in_long",
    ValuesInLong = "values_in_long",
    RunInShort = "run_in_short",
    /// A few sentences leave little to paraphrase, so there every new word tells.
    MissingInTiny = "missing_in_tiny",
    RareInTiny = "rare_in_tiny",
    AskedNamesInTiny = "asked_names_in_tiny",
    AskedInTiny = "asked_in_tiny",

    /// The setting, which says how much of all this is normal.
    Heading = "heading",
    Item = "item",
    Length = "length",
    ContextSize = "context_size",
    TinyContext = "tiny_context",
    /// The share of the context that is fields, which an answer has to put into words of its own.
    Records = "records",
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Signals(pub [f32; Signal::NAMES.len()]);

impl Default for Signals {
    fn default() -> Self {
        Self([0.0; Signal::NAMES.len()])
    }
}

type Located<'a> = (&'a Term, Presence);

/// The weight of the terms that are found in this way.
fn weight<'a>(terms: impl IntoIterator<Item = &'a Located<'a>>, found: Presence) -> f32 {
    terms.into_iter().filter(|(_, place)| *place == found).map(|(term, _)| term.weight()).sum()
}

fn share(terms: &[Located], found: Presence) -> f32 {
    weight(terms, found) / terms.iter().map(|(term, _)| term.weight()).sum::<f32>().max(0.01)
}

/// The most that any one of `parts` lacks. A part that is mostly there counts for little.
fn worst<'a>(parts: impl Iterator<Item = &'a [Located<'a>]>) -> f32 {
    parts.map(|part| weight(part, Presence::Nowhere) * share(part, Presence::Nowhere).powi(2)).fold(0.0, f32::max)
}

impl Signals {
    pub(super) fn of(alignment: &Alignment, conflicts: &[Conflict]) -> Self {
        let located = alignment.claim.terms.iter().zip(alignment.found.iter().copied());
        let telling: Vec<Located> =
            located.take(alignment.claim.stated).filter(|(term, _)| term.is_fact_word()).collect();
        let mut signals = Self::default();
        signals.measure_absence(&telling);
        signals.measure_spread(alignment, &telling);
        signals.measure_conflicts(conflicts);
        signals.measure_order(alignment);
        signals.measure_setting(alignment, &telling);
        signals
    }

    /// Whether anything is amiss besides words that are missing.
    pub(super) fn is_disordered(&self) -> bool {
        [Signal::Displaced, Signal::Repeated, Signal::NewNegation, Signal::PartialDate]
            .into_iter()
            .any(|signal| self.get(signal) > 0.0)
    }

    fn measure_absence(&mut self, telling: &[Located]) {
        let is_missing = |(_, found): &Located| *found == Presence::Nowhere;
        let of_kind = |keep: fn(&Term) -> bool| telling.iter().filter(move |(term, _)| keep(term));
        self.set(Signal::MissingShare, share(telling, Presence::Nowhere));
        self.set_log(
            Signal::MissingRare,
            telling.iter().filter(|term| is_missing(term)).map(|(term, _)| term.weight().powi(4)).sum(),
        );
        self.set_log(Signal::MissingRun, worst(telling.chunk_by(|a, b| is_missing(a) == is_missing(b))));
        self.set_log(Signal::MissingPhrase, worst(telling.chunk_by(|a, b| a.0.phrase == b.0.phrase)));
        self.set_log(Signal::MissingClause, worst(telling.chunk_by(|a, b| a.0.clause == b.0.clause)));
        self.set_log(
            Signal::MissingNames,
            weight(of_kind(|term| term.name || term.kind == Kind::Literal), Presence::Nowhere),
        );
        self.set_log(Signal::MissingValues, weight(of_kind(|term| term.kind == Kind::Value), Presence::Nowhere));
        let names = telling.chunk_by(|a, b| a.0.name && b.0.name && a.0.span.end + 2 >= b.0.span.start).skip(1);
        self.set_log(
            Signal::UnknownNames,
            names.filter(|name| name[0].0.name && name.iter().all(is_missing)).count() as f32,
        );
        self.set_log(Signal::Asked, weight(telling, Presence::Asked));
        self.set_log(
            Signal::AskedNames,
            weight(of_kind(|term| term.name || term.kind == Kind::Value), Presence::Asked),
        );
        self.set_log(Signal::Related, weight(telling, Presence::Related));
    }

    fn measure_spread(&mut self, alignment: &Alignment, telling: &[Located]) {
        let (evidence, terms) = (alignment.evidence, &alignment.claim.terms[..alignment.claim.stated]);
        self.set(Signal::Scattered, share(telling, Presence::Elsewhere));
        let lacking = terms
            .iter()
            .zip(&alignment.matches)
            .filter(|(_, matches)| !alignment.best.is_some_and(|best| matches.is_in(best)));
        self.set(
            Signal::Uncovered,
            lacking.map(|(term, _)| term.weight()).sum::<f32>() / terms.iter().map(Term::weight).sum::<f32>().max(0.01),
        );
        let new_pairs = telling.array_windows().filter(|[a, b]| !evidence.has_pair(a.0.key(), b.0.key())).count();
        self.set(Signal::NewPairs, new_pairs as f32 / telling.len().max(1) as f32);
        let mentions = |at: usize| {
            let sentences = alignment.matches[at].units.iter().take(32).flat_map(|&id| evidence.terms(id as usize));
            sentences.filter(move |other| alignment.equals(at, other))
        };
        let is_newly_denied = |at: usize| {
            terms[at].focus && alignment.found[at] != Presence::Reworded && !mentions(at).any(|other| other.negated)
        };
        self.flag(Signal::NewNegation, (0..terms.len()).any(is_newly_denied));
        let has_opposite = |term: &Term| {
            Thesaurus::opposites(term.key()).iter().any(|opposite| !evidence.units_with(opposite.key).is_empty())
        };
        self.flag(
            Signal::NewOpposite,
            telling.iter().any(|(term, found)| *found <= Presence::Asked && has_opposite(term)),
        );
        let agreement =
            |at: usize| mentions(at).filter_map(|other| Some(terms[at].value()?.agreement(other.value()?))).max();
        self.flag(
            Signal::PartialDate,
            (0..terms.len()).any(|at| terms[at].kind == Kind::Value && agreement(at) == Some(Agreement::Partial)),
        );
    }

    fn measure_conflicts(&mut self, conflicts: &[Conflict]) {
        for conflict in conflicts.iter().filter(|conflict| !conflict.decisive) {
            let signal = match conflict.dispute {
                Dispute::Value | Dispute::Bound => Signal::ValueConflict,
                Dispute::MisplacedValue => Signal::MisplacedConflict,
                Dispute::Negation => Signal::NegationConflict,
                Dispute::Opposite => Signal::OppositeConflict,
                Dispute::Name | Dispute::Literal | Dispute::Word => Signal::WordConflict,
                Dispute::Roles => Signal::RolesConflict,
                Dispute::Denied | Dispute::Unrecorded => Signal::RecordConflict,
                Dispute::Qualifier => Signal::QualifierConflict,
            };
            self.set(signal, self.get(signal).max(conflict.closeness));
        }
    }

    /// Order means something only as far as the claim is that one sentence.
    fn measure_order(&mut self, alignment: &Alignment) {
        let Some(best) = alignment.best else { return };
        let (tiling, covered) = (Tiling::of(alignment, best), 1.0 - self.get(Signal::Uncovered));
        let (displaced, crossings) = tiling.disorder();
        self.set(Signal::Exchange, covered * tiling.exchange().map_or(0.0, |(_, _, plainness)| plainness.max(0.0)));
        self.set_log(Signal::Displaced, covered * displaced as f32);
        self.set_log(Signal::Crossings, covered * crossings as f32);
        self.set_log(Signal::Repeated, covered * covered * tiling.repeats() as f32);
        let is_new = |term: &&Term| {
            term.kind == Kind::Function
                && !term.is(Class::Article)
                && !tiling.theirs.iter().any(|other| other.key() == term.key())
        };
        self.set_log(Signal::NewGrammar, covered * tiling.ours.iter().filter(is_new).count() as f32);
    }

    fn measure_setting(&mut self, alignment: &Alignment, telling: &[Located]) {
        let size = alignment.evidence.size as f32;
        // Soft steps: tiny is up to a few sentences, and long starts at a few paragraphs.
        let (tiny, long) = (1.0 / (1.0 + (size / 25.0).powi(2)), ((size / 80.0).ln() / 1.5).clamp(0.0, 1.0));
        self.set(Signal::NamesInLong, long * self.get(Signal::MissingNames));
        self.set(Signal::ValuesInLong, long * self.get(Signal::MissingValues));
        self.set(Signal::RunInShort, (1.0 - long) * self.get(Signal::MissingRun));
        self.set(
            Signal::MissingInTiny,
            tiny * (telling.iter().filter(|(_, found)| *found == Presence::Nowhere).count() as f32).ln_1p(),
        );
        self.set(Signal::RareInTiny, tiny * self.get(Signal::MissingRare));
        self.set(Signal::AskedNamesInTiny, tiny * self.get(Signal::AskedNames));
        self.set(Signal::AskedInTiny, tiny * self.get(Signal::Asked));
        self.flag(Signal::Heading, alignment.claim.form == Form::Heading);
        self.flag(Signal::Item, alignment.claim.form == Form::Item);
        self.set_log(Signal::Length, telling.len() as f32);
        self.set(Signal::ContextSize, (size.clamp(20.0, 600.0) / 100.0).ln());
        self.set(Signal::TinyContext, tiny);
        self.set(Signal::Records, alignment.evidence.record_share());
    }

    pub(super) fn get(&self, signal: Signal) -> f32 {
        self.0[signal as usize]
    }

    fn set(&mut self, signal: Signal, value: f32) {
        self.0[signal as usize] = value;
    }

    /// For counts and sums, where the first matters more than the fifth.
    fn set_log(&mut self, signal: Signal, value: f32) {
        self.set(signal, value.ln_1p());
    }

    fn flag(&mut self, signal: Signal, holds: bool) {
        self.set(signal, f32::from(holds));
    }
}
