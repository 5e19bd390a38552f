//! From claims and their evidence to a verdict on each. The checks do not know which verifier they have.

mod judge;
mod method;
mod model;
pub(super) mod words;

pub(super) use words::WordVerifier;

use crate::{
    metrics::support::{Claim, Conflict, Evidence, Scorer, Weak},
    types::{Result, Span},
};

pub(super) trait Verifier {
    /// One verdict for each claim, in order.
    fn verify<'a>(&self, claims: Vec<Claim<'a>>, against: &Sources<'a>) -> Result<Vec<Verdict<'a>>>;
}

/// What claims are verified against.
pub(super) struct Sources<'a> {
    pub evidence: &'a Evidence<'a>,
    /// The texts that `evidence` indexes, in the user's order.
    pub texts: Vec<&'a str>,
    pub query: Option<&'a str>,
    /// The claims are one side of a rewrite, which is held to more than an answer is.
    pub is_rewrite: bool,
}

impl Sources<'_> {
    pub fn scorer(&self) -> &'static Scorer {
        if self.is_rewrite { Scorer::preserved() } else { Scorer::grounded() }
    }
}

pub(super) struct Verdict<'a> {
    pub claim: Claim<'a>,
    /// The log-odds that the claim does not stand.
    pub doubt: f32,
    /// The part of the doubt that is left if the claim may add facts.
    pub doubt_of_change: f32,
    /// The claim is at fault whatever the threshold.
    pub is_certain: bool,
    /// The sources say otherwise, and do not merely fail to say so.
    pub is_contradicted: bool,
    /// The unit of the evidence that bears on the claim most.
    pub nearest: Option<usize>,
    /// What to blame if the claim fails.
    pub fault: Fault,
    /// Why, in the verifier's own words.
    pub reason: Option<String>,
}

pub(super) enum Fault {
    Words {
        /// Where the sources say otherwise.
        sure: Vec<Conflict>,
        /// Where they may.
        likely: Vec<Conflict>,
        /// The words that the sources support least.
        weakest: Vec<Weak>,
    },
    /// A model's or a judge's.
    Objection {
        /// The words to blame. With none, it is the whole claim.
        spans: Vec<Span>,
        /// Takes the name of the sources.
        wording: Box<dyn Fn(&str) -> String>,
    },
}

impl Fault {
    /// Whether the sources lack a word to blame, and do not merely have it elsewhere.
    pub fn lacks_words(&self) -> bool {
        matches!(self, Self::Words { weakest, .. } if weakest.iter().any(|weak| weak.is_lacking))
    }
}
