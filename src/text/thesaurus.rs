//! Synonyms and opposites.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Key, Word, lists};

#[derive(Default)]
pub(crate) struct Thesaurus {
    synonyms: FxHashMap<Key, Vec<Key>>,
    opposites: FxHashMap<Key, Vec<Opposite>>,
    qualifiers: FxHashMap<Key, usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Opposite {
    pub key: Key,
    /// There is no third choice, so denying one word asserts the other.
    pub binary: bool,
}

static BUNDLED: LazyLock<Thesaurus> = LazyLock::new(Thesaurus::load);

impl Thesaurus {
    pub fn synonyms(key: Key) -> &'static [Key] {
        BUNDLED.synonyms.get(&key).map_or(&[], Vec::as_slice)
    }

    pub fn opposites(key: Key) -> &'static [Opposite] {
        BUNDLED.opposites.get(&key).map_or(&[], Vec::as_slice)
    }

    /// Equal for words such as "may" and "might" that qualify a statement in the same way.
    pub fn qualifier(key: Key) -> Option<usize> {
        BUNDLED.qualifiers.get(&key).copied()
    }

    fn load() -> Self {
        let keys = |words: &str| words.split_whitespace().map(|word| Key::of(&*Word::stem(word))).collect::<Vec<_>>();
        let mut thesaurus = Self::default();
        for (_, line) in lists::entries(include_str!("words/synonyms.txt")) {
            thesaurus.add_synonyms(&keys(line));
        }
        for (_, line) in lists::entries(include_str!("words/opposites.txt")) {
            let sides: Vec<Vec<Key>> = line.split('|').map(keys).collect();
            for side in &sides {
                thesaurus.add_synonyms(side);
                let others = sides.iter().flatten().filter(|key| !side.contains(key));
                let opposites = others.map(|&key| Opposite { key, binary: sides.len() == 2 });
                for &key in side {
                    thesaurus.opposites.entry(key).or_default().extend(opposites.clone());
                }
            }
        }
        for (sense, (_, line)) in lists::entries(include_str!("words/qualifiers.txt")).enumerate() {
            thesaurus.qualifiers.extend(keys(line).into_iter().map(|key| (key, sense)));
        }
        thesaurus
    }

    fn add_synonyms(&mut self, group: &[Key]) {
        for &key in group {
            let known = self.synonyms.entry(key).or_default();
            for &other in group {
                if other != key && !known.contains(&other) {
                    known.push(other);
                }
            }
        }
    }
}
