//! Overlap of character trigrams.

use rustc_hash::FxHashSet;

/// Every window of three scalars, with one NUL of padding at each end.
fn trigrams(text: &str) -> FxHashSet<[char; 3]> {
    let padded: Vec<char> = ['\0'].into_iter().chain(text.chars()).chain(['\0']).collect();
    padded.array_windows().copied().collect()
}

/// The Jaccard index. Two empty texts are the same.
pub(crate) fn jaccard(a: &str, b: &str) -> f64 {
    let (a, b) = (trigrams(a), trigrams(b));
    let shared = a.intersection(&b).count();
    let all = a.len() + b.len() - shared;
    if all == 0 { 1.0 } else { shared as f64 / all as f64 }
}

/// The share of `part`'s trigrams that `whole` has. An empty text is in nothing.
pub(crate) fn containment(part: &str, whole: &str) -> f64 {
    let (part, whole) = (trigrams(part), trigrams(whole));
    if part.is_empty() { 0.0 } else { part.intersection(&whole).count() as f64 / part.len() as f64 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_of_a_text_count() {
        assert_eq!((jaccard("abc", "abd"), containment("abc", "abcd")), (0.2, 2.0 / 3.0));
        assert_eq!((jaccard("", ""), containment("", "abc")), (1.0, 0.0));
    }
}
