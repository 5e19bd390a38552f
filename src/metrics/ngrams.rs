//! BLEU, ROUGE and lexical overlap.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::{
    text::Tokenizer,
    types::{Error, Result},
};

/// A candidate and its references, split once and ready for any n-gram metric. No score is ever NaN.
///
/// ```
/// use groundcheck::TextComparison;
///
/// let comparison = TextComparison::new("the cat sat", ["the cat sat down", "a dog ran"])?;
/// assert_eq!(comparison.rouge().rouge1.recall, 0.75);
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TextComparison {
    candidate: Vec<u32>,
    references: Vec<Vec<u32>>,
}

/// Unsmoothed sentence BLEU, as in NLTK.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BleuScore {
    /// Over single words.
    pub bleu1: f64,
    /// Over n-grams of up to two words.
    pub bleu2: f64,
    /// Up to three.
    pub bleu3: f64,
    /// Up to four. It is 0 for a candidate of fewer words.
    pub bleu4: f64,
    /// Against the reference that is closest in length, the shorter on a tie.
    pub brevity_penalty: f64,
}

/// Each variant against the reference with its best F, the first on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RougeScore {
    /// Single words.
    pub rouge1: RougeOverlap,
    /// Pairs of words.
    pub rouge2: RougeOverlap,
    /// The longest common subsequence.
    pub rouge_l: RougeOverlap,
}

/// How much a candidate and one reference share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RougeOverlap {
    /// The share of the candidate.
    pub precision: f64,
    /// The share of the reference.
    pub recall: f64,
    /// Their harmonic mean.
    pub f: f64,
}

/// Overlap of distinct tokens, with the reference that has the best Jaccard index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LexicalScore {
    /// Shared tokens over all tokens.
    pub jaccard: f64,
    /// The share of the candidate's tokens that the reference has.
    pub overlap: f64,
}

fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// The n-grams of up to four tokens, each packed into one number, in order of value.
fn sorted_grams(tokens: &[u32], n: usize) -> Vec<u128> {
    let (mask, mut gram) = (u128::MAX >> (128 - 32 * n), 0);
    let mut grams = Vec::with_capacity(tokens.len());
    for &token in tokens {
        gram = (gram << 32 | u128::from(token)) & mask;
        grams.push(gram);
    }
    grams.drain(..tokens.len().min(n - 1));
    grams.sort_unstable();
    grams
}

/// How many of the candidate's n-grams the references have, each at most as often as any one of them has it.
fn clipped(candidate: &[u32], references: &[Vec<u32>], n: usize) -> usize {
    let ours = sorted_grams(candidate, n);
    let mut matched = vec![false; ours.len()];
    for theirs in references.iter().map(|reference| sorted_grams(reference, n)) {
        let (mut a, mut b) = (0, 0);
        while a < ours.len() && b < theirs.len() {
            matched[a] |= ours[a] == theirs[b];
            (a, b) = (a + usize::from(ours[a] <= theirs[b]), b + usize::from(ours[a] >= theirs[b]));
        }
    }
    matched.into_iter().filter(|&matched| matched).count()
}

/// Bit-parallel, 64 tokens of `a` at a time (Crochemore et al., 2001).
fn common_subsequence(a: &[u32], b: &[u32]) -> usize {
    let mut carries = vec![false; b.len()];
    let mut masks = vec![0_u64; a.iter().chain(b).max().map_or(0, |&most| most as usize + 1)];
    let block = |tokens: &[u32]| {
        tokens.iter().enumerate().for_each(|(bit, &token)| masks[token as usize] |= 1 << bit);
        let mut row = u64::MAX;
        for (&token, carry) in b.iter().zip(&mut carries) {
            let mask = masks[token as usize];
            let (sum, overflowed) = row.carrying_add(row & mask, *carry);
            (row, *carry) = (sum | (row & !mask), overflowed);
        }
        tokens.iter().for_each(|&token| masks[token as usize] = 0);
        row.count_zeros() as usize
    };
    a.chunks(64).map(block).sum()
}

/// The first with the greatest `score`.
fn best<T: Default>(scores: impl Iterator<Item = T>, score: fn(&T) -> f64) -> T {
    scores.reduce(|best, next| if score(&next) > score(&best) { next } else { best }).unwrap_or_default()
}

impl TextComparison {
    /// With the default [`Tokenizer`].
    ///
    /// # Errors
    ///
    /// If there is no reference.
    pub fn new(candidate: &str, references: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        Self::with_tokenizer(&Tokenizer::default(), candidate, references)
    }

    /// With a tokeniser of your own.
    ///
    /// # Errors
    ///
    /// If there is no reference.
    pub fn with_tokenizer(
        tokenizer: &Tokenizer,
        candidate: &str,
        references: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self> {
        let texts: Vec<_> = references.into_iter().collect();
        let mut ids = FxHashMap::with_capacity_and_hasher((candidate.len() / 4).min(1 << 12), Default::default());
        let mut intern = |text| -> Vec<u32> {
            let id = |token| {
                let next = ids.len() as u32;
                *ids.entry(token).or_insert(next)
            };
            tokenizer.split(text).into_iter().map(id).collect()
        };
        let references: Vec<_> = texts.iter().map(|reference| intern(reference.as_ref())).collect();
        if references.is_empty() {
            return Err(Error::missing("reference", "an answer that is known to be good"));
        }
        Ok(Self { candidate: intern(candidate), references })
    }

    /// BLEU-1 to 4.
    pub fn bleu(&self) -> BleuScore {
        let length = self.candidate.len();
        let closest =
            self.references.iter().map(Vec::len).min_by_key(|&other| (other.abs_diff(length), other)).unwrap_or(0);
        let brevity_penalty = if length == 0 { 0.0 } else { (1.0 - ratio(closest, length)).exp().min(1.0) };
        let precisions =
            [1, 2, 3, 4].map(|n| ratio(clipped(&self.candidate, &self.references, n), (length + 1).saturating_sub(n)));
        let [bleu1, bleu2, bleu3, bleu4] =
            [1, 2, 3, 4].map(|n| brevity_penalty * precisions[..n].iter().product::<f64>().powf(1.0 / n as f64));
        BleuScore { bleu1, bleu2, bleu3, bleu4, brevity_penalty }
    }

    /// ROUGE-1, 2 and L.
    pub fn rouge(&self) -> RougeScore {
        let variant = |n: usize, shared: &dyn Fn(&Vec<u32>) -> usize| {
            let overlaps = self.references.iter().map(|reference| {
                let shared = shared(reference);
                let [precision, recall] =
                    [&self.candidate, reference].map(|tokens| ratio(shared, (tokens.len() + 1).saturating_sub(n)));
                RougeOverlap {
                    precision,
                    recall,
                    f: if shared == 0 { 0.0 } else { 2.0 * precision * recall / (precision + recall) },
                }
            });
            best(overlaps, |overlap| overlap.f)
        };
        let grams = |n| variant(n, &|reference| clipped(&self.candidate, std::slice::from_ref(reference), n));
        RougeScore {
            rouge1: grams(1),
            rouge2: grams(2),
            rouge_l: variant(1, &|reference| common_subsequence(&self.candidate, reference)),
        }
    }

    /// The Jaccard index and the overlap.
    pub fn lexical(&self) -> LexicalScore {
        best(self.lexical_scores(), |score| score.jaccard)
    }

    /// The index of the reference that shares most words with the candidate.
    pub(crate) fn closest(&self) -> usize {
        best(self.lexical_scores().enumerate(), |(_, score)| score.jaccard).0
    }

    fn lexical_scores(&self) -> impl Iterator<Item = LexicalScore> {
        let ours: FxHashSet<u32> = self.candidate.iter().copied().collect();
        self.references.iter().map(move |reference| {
            let theirs: FxHashSet<u32> = reference.iter().copied().collect();
            let shared = ours.intersection(&theirs).count();
            LexicalScore {
                jaccard: ratio(shared, ours.len() + theirs.len() - shared),
                overlap: ratio(shared, ours.len()),
            }
        })
    }
}

/// A metric's figures by their names in reports.
pub(crate) type Values = Vec<(&'static str, f64)>;

impl BleuScore {
    pub(crate) fn values(self) -> Values {
        vec![
            ("bleu1", self.bleu1),
            ("bleu2", self.bleu2),
            ("bleu3", self.bleu3),
            ("bleu4", self.bleu4),
            ("brevity_penalty", self.brevity_penalty),
        ]
    }
}

impl RougeScore {
    pub(crate) fn values(self) -> Values {
        let variants = [
            (["rouge1", "rouge1_precision", "rouge1_recall"], self.rouge1),
            (["rouge2", "rouge2_precision", "rouge2_recall"], self.rouge2),
            (["rouge_l", "rouge_l_precision", "rouge_l_recall"], self.rouge_l),
        ];
        variants
            .into_iter()
            .flat_map(|(names, overlap)| names.into_iter().zip([overlap.f, overlap.precision, overlap.recall]))
            .collect()
    }
}

impl LexicalScore {
    pub(crate) fn values(self) -> Values {
        vec![("jaccard", self.jaccard), ("overlap", self.overlap)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_references_that_tie_the_first_counts() {
        let comparison = TextComparison::new("red wine", ["red", "red wine and cheese"]).unwrap();
        let overlap = comparison.rouge().rouge1;
        assert_eq!([overlap.precision, overlap.recall], [0.5, 1.0]);
        assert_eq!(comparison.lexical(), LexicalScore { jaccard: 0.5, overlap: 0.5 });
    }

    #[test]
    fn the_closest_reference_shares_most_words() {
        let comparison = TextComparison::new("red wine", ["white bread", "dry red wine", "red apples"]).unwrap();
        assert_eq!(comparison.closest(), 1);
    }
}
