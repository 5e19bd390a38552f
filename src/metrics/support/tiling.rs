//! Word order: which words of a claim and its evidence stand together, and which have moved.

use std::ops::Range;

use super::Alignment;
use crate::text::{Class, Key, Kind, Term, Word};

/// Words that stand together in both the claim and the evidence.
#[derive(Clone, Debug)]
pub(super) struct Block {
    pub ours: Range<usize>,
    pub theirs: Range<usize>,
}

/// A claim and one sentence of evidence, cut into the blocks that they share, in the claim's order.
pub(super) struct Tiling<'a> {
    pub ours: &'a [Term],
    pub theirs: &'a [Term],
    pub blocks: Vec<Block>,
    /// For each of our terms, the evidence's term that it stands for.
    links: Vec<Option<usize>>,
}

fn separates(term: &Term) -> bool {
    term.is_punctuation() || term.is(Class::Coordinator)
}

/// The grammar words in `range` that mark a role.
fn markers(terms: &[Term], range: Range<usize>) -> impl DoubleEndedIterator<Item = &Term> {
    terms[range].iter().filter(|term| !term.is(Class::Article) && (term.kind != Kind::Framing || term.is_meaningful()))
}

impl<'a> Tiling<'a> {
    pub fn of(alignment: &'a Alignment, unit: usize) -> Self {
        let (ours, theirs) = (&alignment.claim.terms[..], alignment.evidence.terms(unit));
        let bearing = |terms: &[Term]| (0..terms.len()).filter(|&at| terms[at].is_meaningful()).collect::<Vec<_>>();
        let (left, right) = (bearing(&ours[..alignment.claim.stated]), bearing(theirs));
        // Runs of words that correspond, found from the end so that each run's length is known at its start.
        let mut runs = Vec::new();
        let mut lengths = vec![0; right.len() + 1];
        for (i, &at) in left.iter().enumerate().rev() {
            for (j, &other) in right.iter().enumerate() {
                lengths[j] = if alignment.corresponds(at, &theirs[other]) { lengths[j + 1] + 1 } else { 0 };
                if lengths[j] > 0 {
                    runs.push((
                        std::cmp::Reverse(lengths[j]),
                        !alignment.equals(at, &theirs[other]),
                        i.abs_diff(j),
                        i,
                        j,
                    ));
                }
            }
        }
        runs.sort_unstable();
        let (mut links, mut taken) = (vec![None; ours.len()], vec![false; theirs.len()]);
        for (length, _, _, i, j) in runs {
            for (&at, &other) in left[i..].iter().zip(&right[j..]).take(length.0) {
                if links[at].is_some() || taken[other] {
                    break;
                }
                (links[at], taken[other]) = (Some(other), true);
            }
        }
        let mut tiling = Self { ours, theirs, blocks: Vec::new(), links };
        tiling.join_blocks();
        tiling
    }

    fn join_blocks(&mut self) {
        for (at, other) in self.links.iter().enumerate().filter_map(|(at, link)| Some((at, (*link)?))) {
            let continues = |block: &&mut Block| {
                let (ours, theirs) = (
                    markers(self.ours, block.ours.end..at),
                    markers(self.theirs, block.theirs.end..other.max(block.theirs.end)),
                );
                let (ours, theirs): (Vec<_>, Vec<_>) = (ours.collect(), theirs.collect());
                other >= block.theirs.end
                    && ours.iter().map(|term| term.key()).eq(theirs.iter().map(|term| term.key()))
                    && !ours.iter().any(|term| separates(term) || term.is_meaningful())
            };
            match self.blocks.last_mut().filter(continues) {
                Some(block) => (block.ours.end, block.theirs.end) = (at + 1, other + 1),
                None => self.blocks.push(Block { ours: at..at + 1, theirs: other..other + 1 }),
            }
        }
    }

    /// How alike the places of our `ours` and their `theirs` are, on the left and on the right, each from 0 to 1.
    fn fit(&self, ours: &Range<usize>, theirs: &Range<usize>) -> [f32; 2] {
        let before = |terms: &[Term], at: usize| terms[..at].iter().rposition(Term::is_meaningful);
        let after =
            |terms: &[Term], at: usize| terms[at..].iter().position(Term::is_meaningful).map(|offset| at + offset);
        let (our_left, their_left) = (before(self.ours, ours.start), before(self.theirs, theirs.start));
        let (our_right, their_right) = (after(self.ours, ours.end), after(self.theirs, theirs.end));
        let left_marker = |terms: &[Term], word: Option<usize>, at| {
            markers(terms, word.map_or(0, |word| word + 1)..at).next_back().map(role_key)
        };
        let right_marker = |terms: &[Term], at, word: Option<usize>| {
            markers(terms, at..word.unwrap_or(terms.len())).next().map(role_key)
        };
        let side = |our_word: Option<usize>,
                    their_word: Option<usize>,
                    our_marker: Option<Key>,
                    their_marker: Option<Key>| {
            let same_word = match our_word.zip(their_word) {
                Some((at, other)) => self.links[at] == Some(other) || self.ours[at].key() == self.theirs[other].key(),
                None => our_word == their_word,
            };
            match (same_word, our_marker == their_marker) {
                (true, true) => 1.0,
                (false, true) if our_marker.is_some_and(|key| key != Key::default()) => 0.5,
                (true, false) => 0.25,
                _ => 0.0,
            }
        };
        [
            side(
                our_left,
                their_left,
                left_marker(self.ours, our_left, ours.start),
                left_marker(self.theirs, their_left, theirs.start),
            ),
            side(
                our_right,
                their_right,
                right_marker(self.ours, ours.end, our_right),
                right_marker(self.theirs, theirs.end, their_right),
            ),
        ]
    }

    /// The pairs of blocks that are in the other order in the evidence, where order matters.
    fn crossed(&self) -> impl Iterator<Item = (&Block, &Block)> {
        let pairs =
            self.blocks.iter().enumerate().flat_map(|(index, a)| self.blocks[index + 1..].iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.theirs.start >= b.theirs.end && !self.order_is_free(a, b))
    }

    /// How many blocks cross another, and how many pairs cross.
    pub fn disorder(&self) -> (usize, usize) {
        let mut moved: Vec<usize> = self.crossed().flat_map(|(a, b)| [a.ours.start, b.ours.start]).collect();
        let crossings = moved.len() / 2;
        moved.sort_unstable();
        moved.dedup();
        (moved.len(), crossings)
    }

    /// For each of our terms, whether it is in a block that crosses another.
    pub fn displaced(&self) -> Vec<bool> {
        let mut displaced = vec![false; self.ours.len()];
        self.crossed().flat_map(|(a, b)| a.ours.clone().chain(b.ours.clone())).for_each(|at| displaced[at] = true);
        displaced
    }

    /// How many of our words the evidence has, but fewer times.
    pub fn repeats(&self) -> usize {
        let unlinked = self.ours.iter().zip(&self.links).filter(|(term, link)| term.is_fact_word() && link.is_none());
        unlinked.filter(|(term, _)| self.theirs.iter().any(|other| other.key() == term.key())).count()
    }

    /// The two blocks that most plainly took each other's places, and how plainly, up to 4.
    pub fn exchange(&self) -> Option<(&Block, &Block, f32)> {
        let scored = self.crossed().map(|(a, b)| {
            let total = |ours: &Block, theirs: &Block| self.fit(&ours.ours, &theirs.theirs).iter().sum::<f32>();
            (a, b, total(a, b) + total(b, a) - 0.5 * (total(a, a) + total(b, b)))
        });
        scored.max_by(|x, y| x.2.total_cmp(&y.2))
    }

    /// Whether the two can change places without changing the meaning: in a list, around "is", or in the passive.
    fn order_is_free(&self, a: &Block, b: &Block) -> bool {
        let (ours, theirs) = (&self.ours[a.ours.end..b.ours.start], &self.theirs[b.theirs.end..a.theirs.start]);
        let is_free = |between: &[Term]| {
            let words = || between.iter().filter(|term| !term.is(Class::Article));
            let listed = words().next().is_some_and(separates)
                && words().next_back().is_some_and(separates)
                && !words().any(|term| term.is(Class::Auxiliary));
            listed
                || words().all(|term| term.is(Class::Copula) || term.is(Class::Symmetric))
                || (words().count() <= 3 && words().any(|term| term.is(Class::Symmetric)))
        };
        // "Bei Sturm fährt sie" and "Sie fährt bei Sturm": a phrase that keeps its preposition may move.
        let preposition = |terms: &[Term], at: usize| {
            markers(terms, 0..at).next_back().filter(|term| term.is(Class::Preposition)).map(Term::key)
        };
        let [a_role, b_role] = [a, b]
            .map(|block| (preposition(self.ours, block.ours.start), preposition(self.theirs, block.theirs.start)));
        let keep_roles = a_role.0 == a_role.1 && b_role.0 == b_role.1 && a_role != b_role;
        keep_roles || is_free(ours) || is_free(theirs) || is_passive(ours) != is_passive(theirs)
    }

    /// "A was acquired by B" for "A acquired B": the order is the same and the roles are not.
    pub fn false_passive(&self) -> Option<(&Block, &Block)> {
        self.blocks.array_windows().find_map(|[a, verb, b]| {
            let in_order = a.theirs.end <= verb.theirs.start && verb.theirs.end <= b.theirs.start;
            let (ours, theirs) = (
                &self.ours[a.ours.end..b.ours.start],
                self.theirs.get(a.theirs.end..b.theirs.start).filter(|_| in_order)?,
            );
            let is_active = |between: &[Term]| {
                between.iter().filter(|term| !term.is(Class::Article) && !term.is(Class::Auxiliary)).count() == 1
                    && !between.iter().any(|term| term.is(Class::Copula))
            };
            let by_amount = self.ours[b.ours.start].kind == Kind::Value;
            (!by_amount && ((is_passive(ours) && is_active(theirs)) || (is_active(ours) && is_passive(theirs))))
                .then_some((a, b))
        })
    }
}

/// Commas and "and" mark no role, so they all count as one blank marker.
fn role_key(term: &Term) -> Key {
    if separates(term) { Key::default() } else { term.key() }
}

fn is_passive(between: &[Term]) -> bool {
    let by = Word::of("by").key;
    between.iter().rfind(|term| !term.is(Class::Article)).is_some_and(|term| term.key() == by)
        && between.iter().any(Term::is_fact_word)
}
