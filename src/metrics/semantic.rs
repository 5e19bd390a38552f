//! Likeness of meaning, from an embedding model.

use crate::{
    backends::LocalModels,
    types::{Error, Result},
};

/// The best cosine of `candidate` with any reference, and which reference that is. The first wins a tie.
pub(crate) fn best_cosine(models: &LocalModels, candidate: &str, references: &[String]) -> Result<(f64, usize)> {
    let mut best: Option<(f64, usize)> = None;
    for (index, reference) in references.iter().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        let (ours, theirs) = (models.embed(candidate.trim())?, models.embed(reference.trim())?);
        let product: f64 = ours.iter().zip(&*theirs).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum();
        // Rounded, so that a text is exactly like itself. A blank text has no meaning to be near.
        let cosine = if candidate.trim().is_empty() { 0.0 } else { (product * 1e5).round() / 1e5 };
        best = best.filter(|&(highest, _)| highest >= cosine).or(Some((cosine, index)));
    }
    best.ok_or_else(Error::missing_reference)
}
