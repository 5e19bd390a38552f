use serde::Serialize;

use super::Values;
use crate::text::{Document, fold};

/// How hard a text is to read. The formulas and the count of syllables are for English only.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReadabilityScore {
    /// The Flesch-Kincaid grade: about the years of school that it takes.
    pub grade: f64,
    /// Flesch reading ease: higher is easier, and plain English is 60 to 70.
    pub ease: f64,
}

impl ReadabilityScore {
    /// `None` for a text with no words.
    pub fn of(text: &str) -> Option<Self> {
        let document = Document::answer(text, &[]);
        let sentences = document.sentences.iter().map(|sentence| sentence.span.of(text));
        let words = sentences.flat_map(str::split_whitespace).filter(|word| word.contains(char::is_alphanumeric));
        let (words, syllables) = words.fold((0, 0), |(words, all), word| (words + 1, all + syllables(word)));
        let (length, weight) =
            (f64::from(words) / document.sentences.len() as f64, syllables as f64 / f64::from(words));
        (words > 0).then_some(Self {
            grade: 0.39 * length + 11.8 * weight - 15.59,
            ease: 206.835 - 1.015 * length - 84.6 * weight,
        })
    }

    pub(crate) fn values(self) -> Values {
        vec![("grade", self.grade), ("ease", self.ease)]
    }
}

/// Groups of vowels, less a silent ending, and more where two vowels are said apart.
fn syllables(word: &str) -> usize {
    let count = |part: &str| {
        let is_vowel = |c: char| "aeiouy".contains(c);
        let groups = part.split(|c| !is_vowel(c)).filter(|group| !group.is_empty()).count();
        let stem =
            ["e", "es", "ed", "ely"].iter().find_map(|ending| part.strip_suffix(ending).map(|stem| (stem, *ending)));
        let is_silent = stem.is_some_and(|(stem, ending)| {
            let syllabic_l =
                stem.strip_suffix('l').is_some_and(|before| !before.ends_with(|c| is_vowel(c) || c == 'l'));
            let is_sounded = (ending == "ed" && stem.ends_with(['t', 'd']))
                || (ending == "es"
                    && (stem.ends_with(['s', 'x', 'z', 'c', 'g']) || stem.ends_with("sh") || stem.ends_with("ch")));
            !stem.ends_with(is_vowel) && !syllabic_l && !is_sounded
        });
        let apart = ["ia", "io", "iu", "ua"]
            .iter()
            .flat_map(|pair| part.match_indices(pair))
            .filter(|(at, _)| !part[..*at].ends_with(['t', 's', 'c', 'g', 'q', 'l', 'n']))
            .count();
        (groups + apart).saturating_sub(usize::from(is_silent)).max(1)
    };
    fold(word).replace('\'', "").split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).map(count).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_get_the_grade_and_the_ease() {
        let score = ReadabilityScore::of("The cat sat on the mat.").unwrap();
        assert_eq!(score.values(), [("grade", score.grade), ("ease", score.ease)]);
    }
}
