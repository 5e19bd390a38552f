//! Likeness of meaning, from an embedding model.

use std::sync::Arc;

use crate::{
    backends::LocalModels,
    types::{Error, Result},
};

/// The best cosine of `candidate` with any reference, and which reference that is. The first wins a tie.
pub(crate) fn best_cosine(models: &LocalModels, candidate: &str, references: &[String]) -> Result<(f64, usize)> {
    nearest(|text| models.embed(text), candidate, references)
}

/// `embed` gives vectors of length 1.
fn nearest(embed: impl Fn(&str) -> Result<Arc<[f32]>>, candidate: &str, references: &[String]) -> Result<(f64, usize)> {
    let mut best: Option<(f64, usize)> = None;
    for (index, reference) in references.iter().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        let (ours, theirs) = (embed(candidate.trim())?, embed(reference.trim())?);
        let product: f64 = ours.iter().zip(&*theirs).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum();
        // Rounded, so that a text is exactly like itself. A blank text has no meaning to be near.
        let cosine = if candidate.trim().is_empty() { 0.0 } else { (product * 1e5).round() / 1e5 };
        best = best.filter(|&(highest, _)| highest >= cosine).or(Some((cosine, index)));
    }
    best.ok_or_else(Error::missing_reference)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nearest_direction(candidate: &str, references: &[&str]) -> Result<(f64, usize)> {
        let embed = |text: &str| match text {
            "north" => Ok([0.0, 1.0].into()),
            "north-east" => Ok([0.6, 0.8].into()),
            _ => Ok([1.0, 0.0].into()),
        };
        nearest(embed, candidate, &references.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    #[test]
    fn the_first_of_the_nearest_references_wins() {
        assert_eq!(nearest_direction("north-east", &["east", " north\n", "north"]).unwrap(), (0.8, 1));
        assert_eq!(nearest_direction("north-east", &["north-east", "north"]).unwrap(), (1.0, 0));
    }

    #[test]
    fn a_blank_text_is_near_nothing() {
        assert_eq!(nearest_direction(" ", &["east"]).unwrap(), (0.0, 0));
        assert_eq!(nearest_direction("east", &[" ", "north"]).unwrap(), (0.0, 1));
        assert!(nearest_direction("east", &[" "]).is_err());
    }
}
