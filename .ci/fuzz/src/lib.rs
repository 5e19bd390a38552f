//! What the fuzz targets share.

use groundcheck::{Check, Sample};

/// Besides not panicking, a check must give a score from 0 to 1 and point at words that are there.
pub fn exercise(check: &dyn Check, sample: &Sample) {
    let Ok(result) = check.check(sample) else { return };
    assert!((0.0..=1.0).contains(&result.score()), "{result:?}");
    let answer = sample.answer().unwrap_or_default();
    for finding in result.findings() {
        assert_eq!(answer.get(finding.start..finding.end), Some(&*finding.text));
    }
}
