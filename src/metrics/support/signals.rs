//! The measurements that the fitted weights combine. Each grows as support gets worse, unless it says otherwise.

use super::{Alignment, Conflict, Dispute, Found};
use crate::text::{Kind, Term};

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
    /// The weight of the words that the context lacks.
    MissingWeight = "missing_weight",
    /// Their share of the claim.
    MissingShare = "missing_share",
    /// Names that the context lacks.
    MissingNames = "missing_names",
    /// Values that the context lacks.
    MissingValues = "missing_values",
    /// Conflicts that are not decisive.
    Conflicts = "conflicts",
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Signals(pub [f32; Signal::NAMES.len()]);

impl Default for Signals {
    fn default() -> Self {
        Self([0.0; Signal::NAMES.len()])
    }
}

impl Signals {
    pub(super) fn of(alignment: &Alignment, conflicts: &[Conflict]) -> Self {
        let terms = || alignment.claim.terms.iter().zip(&alignment.found);
        let missing = || terms().filter(|&(_, &found)| found <= Found::Asked).map(|(term, _)| term);
        let weight: f32 = missing().map(Term::weight).sum();
        let mut signals = Self::default();
        signals.set(Signal::MissingWeight, weight.ln_1p());
        signals.set(Signal::MissingShare, weight / terms().map(|(term, _)| term.weight()).sum::<f32>().max(0.01));
        signals.set(Signal::MissingNames, (missing().filter(|term| term.name).count() as f32).ln_1p());
        signals.set(
            Signal::MissingValues,
            missing().filter(|term| term.kind == Kind::Value).map(Term::weight).sum::<f32>().ln_1p(),
        );
        signals.set(
            Signal::Conflicts,
            conflicts.iter().filter(|c| c.dispute != Dispute::Word).map(|c| c.closeness.share).sum(),
        );
        signals
    }

    fn set(&mut self, signal: Signal, value: f32) {
        self.0[signal as usize] = value;
    }
}
