//! How well a set of passages supports a claim, and which words are to blame where it does not.
//!
//! A claim is [aligned](alignment) with its evidence, and [`conflicts`] looks for outright disagreement. Both feed the
//! [`features`] of each word, from which a fitted [`forest`] gives that word's doubt.

mod alignment;
mod amounts;
mod claim;
mod conflicts;
mod coverage;
mod derivation;
pub(crate) mod entailment;
mod evidence;
mod features;
mod fields;
mod forest;
mod identifiers;
mod index;
mod outcomes;
mod premise;
mod scorer;
mod surroundings;
mod tiling;
mod unit_set;
mod usage;
mod vectors;

pub(crate) use alignment::{Alignment, Presence};
pub(crate) use claim::Claim;
pub(crate) use conflicts::{Conflict, Dispute};
pub(crate) use evidence::{Evidence, Synonyms};
pub(crate) use features::Features;
pub(crate) use scorer::{SHARPNESS, Scorer};
use tiling::Tiling;
pub(crate) use usage::Usage;

use crate::types::Span;

/// Everything that is known about one claim.
pub(crate) struct Assessment<'a> {
    pub alignment: Alignment<'a>,
    pub conflicts: Vec<Conflict>,
    /// The position and the doubt of each word that could be at fault. Words that are copied have none.
    pub words: Vec<(usize, f32)>,
}

/// A claim as the words have it, with the "yes" or "no" that it opens with.
pub(crate) struct Assessed<'a> {
    pub opening: Option<Assessment<'a>>,
    pub claim: Assessment<'a>,
}

impl<'a> Assessed<'a> {
    pub fn new(mut claim: Claim<'a>, mut assess: impl FnMut(Claim<'a>) -> Assessment<'a>) -> Self {
        Self { opening: claim.opening.take().map(|opening| assess(*opening)), claim: assess(claim) }
    }

    pub fn parts(&self) -> impl Iterator<Item = &Assessment<'a>> {
        self.opening.iter().chain([&self.claim])
    }
}

/// Words that the evidence does not support.
#[derive(Clone, Copy)]
pub(crate) struct Weak {
    pub span: Span,
    /// The evidence lacks one of them, and does not merely have them elsewhere.
    pub is_lacking: bool,
}

/// A word is blamed if its doubt is within this of the worst word's.
const BLAME_RANGE: f32 = 1.0;

impl<'a> Assessment<'a> {
    /// `is_rewrite` holds the claim to what one side of a rewrite owes the other.
    pub fn new(claim: Claim<'a>, evidence: &'a Evidence<'a>, is_rewrite: bool) -> Self {
        Self::observed(claim, evidence, is_rewrite, &mut Features::default(), |_| ())
    }

    /// As [`new`](Self::new), and shows the features of each word to `observe`.
    pub fn observed(
        mut claim: Claim<'a>,
        evidence: &'a Evidence<'a>,
        is_rewrite: bool,
        features: &mut Features,
        mut observe: impl FnMut(&Features),
    ) -> Self {
        if claim.is_field_of_record() && !is_rewrite {
            fields::excuse_key(&mut claim, evidence);
        }
        let (alignment, mut words) = (Alignment::of(claim, evidence), Vec::new());
        if alignment.verbatim {
            return Self { alignment, conflicts: Vec::new(), words };
        }
        let forest = &if is_rewrite { Scorer::preserved() } else { Scorer::grounded() }.forest;
        let tiling = alignment.best.map(|best| Tiling::of(&alignment, best));
        let conflicts = conflicts::find(&alignment, tiling.as_ref(), is_rewrite);
        let is_settled = !is_rewrite && conflicts.is_empty() && fields::is_all_there(&alignment);
        let most = if is_settled { fields::DOUBT_IF_ALL_THERE } else { f32::INFINITY };
        features::of_words(&alignment, &conflicts, tiling.as_ref(), is_rewrite, features, |at, features| {
            observe(features);
            // The fitter runs this after the features have changed, when the old trees no longer apply.
            let applies = forest.names.len() == features.values.len();
            words.push((at, if applies { forest.predict(&features.values).min(most) } else { f32::NAN }));
        });
        Self { alignment, conflicts, words }
    }

    /// The log-odds that the claim does not stand, as the model alone has it.
    pub fn fitted_doubt(&self) -> f32 {
        Scorer::pool(self.words.iter().map(|&(_, doubt)| doubt))
    }

    /// A conflict that is sure counts a fixed amount, so that its score does not move when the trees are refitted.
    pub fn doubt(&self) -> f32 {
        let sure: Vec<Span> = self.sure().map(|conflict| conflict.span).collect();
        let others = self
            .words
            .iter()
            .filter(|(at, _)| !sure.iter().any(|span| span.overlaps(self.alignment.claim.terms[*at].span)));
        Scorer::pool(others.map(|&(_, doubt)| doubt)).max(Scorer::decisive_doubt(sure.len()))
    }

    fn doubt_of(&self, span: Span) -> f32 {
        let within = self.words.iter().filter(|(at, _)| span.overlaps(self.alignment.claim.terms[*at].span));
        Scorer::pool(within.map(|&(_, doubt)| doubt))
    }

    /// The conflicts that are decisive, or that are plain and that the model too finds at fault.
    pub fn sure(&self) -> impl Iterator<Item = &Conflict> {
        self.conflicts
            .iter()
            .filter(|conflict| conflict.is_decisive || (conflict.is_plain && self.doubt_of(conflict.span) > 0.0))
    }

    /// The positions of the words to blame if the claim fails, in order.
    fn blamed(&self) -> Vec<usize> {
        let worst = self.words.iter().map(|&(_, doubt)| doubt).fold(f32::NEG_INFINITY, f32::max);
        let least = (worst - BLAME_RANGE).min(0.0);
        self.words.iter().filter(|&&(_, doubt)| doubt >= least).map(|&(at, _)| at).collect()
    }

    /// The conflicts that are not sure, but that touch a word to blame.
    pub fn likely(&self) -> Vec<&Conflict> {
        let (terms, blamed) = (&self.alignment.claim.terms, self.blamed());
        let is_blamed = |conflict: &&Conflict| blamed.iter().any(|&at| conflict.span.overlaps(terms[at].span));
        let is_sure = |conflict: &Conflict| self.sure().any(|sure| sure.span == conflict.span);
        self.conflicts
            .iter()
            .filter(is_blamed)
            .filter(|conflict| conflict.closeness >= 0.7 && !is_sure(conflict))
            .collect()
    }

    /// The words to blame, with the missing words beside them, and with neighbours run together.
    pub fn weakest_words(&self) -> Vec<Weak> {
        let (terms, blamed) = (&self.alignment.claim.terms, self.blamed());
        let is_weak = |at: usize| blamed.contains(&at) || self.alignment.found[at] <= Presence::Related;
        let words: Vec<usize> =
            (0..self.alignment.claim.stated).filter(|&at| terms[at].is_fact_word() || blamed.contains(&at)).collect();
        let weak: Vec<usize> = (0..words.len()).filter(|&index| is_weak(words[index])).collect();
        let term = |index: usize| &terms[words[index]];
        // Where most of a claim is missing, the few words that are found are there by chance.
        let reach = if weak.len() * 2 > words.len() { words.len() } else { 2 };
        let runs = weak.chunk_by(|&a, &b| b - a <= reach && term(a).label == term(b).label);
        let runs = runs.filter(|run| run.iter().any(|&index| blamed.contains(&words[index])));
        let mut weakest: Vec<Weak> =
            runs.map(|run| self.weak(term(run[0]).span.join(term(run[run.len() - 1]).span))).collect();
        weakest.dedup_by_key(|weak| weak.span);
        weakest
    }

    pub fn weak(&self, span: Span) -> Weak {
        let mut terms = self.alignment.claim.terms.iter().zip(&self.alignment.found);
        Weak { span, is_lacking: terms.any(|(term, &found)| span.overlaps(term.span) && found <= Presence::Derived) }
    }
}
