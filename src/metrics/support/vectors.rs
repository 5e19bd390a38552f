//! How near in meaning two words are, from a small table of word vectors.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::Key;

const DIMENSIONS: usize = 48;
/// The length of every vector.
const LENGTH: f32 = 127.0;

#[derive(Clone, Copy)]
pub(crate) struct Vector(&'static [u8; DIMENSIONS]);

/// Each entry is the length of a stem, the stem, and its vector in signed bytes. tools/vectors.py writes it.
static TABLE: LazyLock<FxHashMap<Key, Vector>> = LazyLock::new(|| {
    let mut rest: &[u8] = include_bytes!("fitted/vectors.bin");
    let mut table = FxHashMap::with_capacity_and_hasher(rest.len() / DIMENSIONS, Default::default());
    while let Some((&length, entry)) = rest.split_first() {
        let (stem, entry) = entry.split_at(length.into());
        let (vector, after) = entry.split_first_chunk().expect("a bundled entry is whole");
        table.insert(Key::of(str::from_utf8(stem).expect("a bundled stem is text")), Vector(vector));
        rest = after;
    }
    table
});

impl Vector {
    pub fn of(stem: Key) -> Option<Self> {
        TABLE.get(&stem).copied()
    }

    /// The cosine.
    pub fn likeness(self, other: Self) -> f32 {
        let product: i32 =
            self.0.iter().zip(other.0).map(|(&a, &b)| i32::from(i16::from(a as i8) * i16::from(b as i8))).sum();
        product as f32 / (LENGTH * LENGTH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Word;

    #[test]
    fn words_of_one_subject_are_nearer_than_others() {
        let [doctor, physician, invoice] =
            ["doctor", "physicians", "invoices"].map(|word| Vector::of(Word::of(word).key).unwrap());
        assert!((doctor.likeness(doctor) - 1.0).abs() < 0.02);
        assert!(doctor.likeness(physician) > doctor.likeness(invoice) + 0.3);
    }
}
