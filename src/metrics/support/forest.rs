//! Boosted decision trees: the sum of one leaf from each.

use crate::text::lists;

pub(super) struct Forest {
    /// The features that it was fitted on, in order.
    pub names: Vec<&'static str>,
    /// The first is a leaf of no value, which fills the last group.
    nodes: Vec<Node>,
    groups: Vec<Group>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// A split's threshold, or a leaf's value.
    value: f32,
    feature: u32,
    /// For a feature up to the threshold, and for one over it. Both children of a leaf are the leaf itself.
    children: [u32; 2],
}

/// Trees that are walked in step. No step waits for a branch, which is several times as fast as walking each alone.
#[derive(Default)]
struct Group {
    roots: [u32; GROUP_SIZE],
    depth: usize,
}

const GROUP_SIZE: usize = 8;
/// Three words in four are plainly in order after so many trees, and the others are not walked for them. tools/trees.py
/// has the same figures.
const FIRST_TREES: usize = 24;
const PLAINLY_IN_ORDER: f32 = -2.1;
/// What the other trees would add for such a word, roughly.
const REST: f32 = -1.0;

impl Forest {
    /// Reads what tools/fit.py wrote. A tree is a line in pre-order, with `feature:threshold` for a split and a number
    /// for a leaf.
    pub fn parse(file: &'static str) -> Self {
        let (mut names, mut nodes, mut trees) = (Vec::new(), vec![Node::default()], Vec::new());
        for (section, line) in lists::entries(file) {
            match section {
                "features" => names.extend(line.split(' ')),
                "trees" => trees.push(read_tree(&mut line.split(' '), &mut nodes)),
                _ => {}
            }
        }
        let grouped = trees.chunks(GROUP_SIZE).map(|trees| {
            let mut group = Group::default();
            for (place, &(root, depth)) in trees.iter().enumerate() {
                (group.roots[place], group.depth) = (root, group.depth.max(depth));
            }
            group
        });
        Self { names, nodes, groups: grouped.collect() }
    }

    pub fn predict(&self, features: &[f32]) -> f32 {
        let mut sum = 0.0;
        for (number, group) in self.groups.iter().enumerate() {
            if number * GROUP_SIZE == FIRST_TREES && sum < PLAINLY_IN_ORDER {
                return sum + REST;
            }
            let mut places = group.roots;
            for _ in 0..group.depth {
                for place in &mut places {
                    let node = &self.nodes[*place as usize];
                    *place = node.children[usize::from(features[node.feature as usize] > node.value)];
                }
            }
            sum += places.iter().map(|&leaf| self.nodes[leaf as usize].value).sum::<f32>();
        }
        sum
    }
}

/// Adds a tree to `nodes`, and returns its root and its depth.
fn read_tree<'a>(words: &mut impl Iterator<Item = &'a str>, nodes: &mut Vec<Node>) -> (u32, usize) {
    let (root, word) = (nodes.len() as u32, words.next().expect("a bundled tree is whole"));
    let (feature, value) = word.split_once(':').unwrap_or(("0", word));
    let (feature, value) = feature.parse().ok().zip(value.parse().ok()).expect("a bundled node is numbers");
    nodes.push(Node { value, feature, children: [root; 2] });
    if !word.contains(':') {
        return (root, 0);
    }
    let (left, right) = (read_tree(words, nodes), read_tree(words, nodes));
    nodes[root as usize].children = [left.0, right.0];
    (root, 1 + left.1.max(right.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_at_the_threshold_goes_left_and_trees_add_up() {
        let forest = Forest::parse("[features]\na b\n[trees]\n0:0.5 1:2 1 2 4\n8");
        assert_eq!([[0.5, 2.0], [0.0, 3.0], [1.0, 0.0]].map(|features| forest.predict(&features)), [9.0, 10.0, 12.0]);
    }
}
