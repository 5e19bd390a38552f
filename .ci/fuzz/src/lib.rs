//! What the fuzz targets share.

use std::{fs, path::PathBuf};

use groundcheck::{Check, Sample};

/// Writes a file in a folder of this process's own.
pub fn written(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let folder = std::env::temp_dir().join(format!("groundcheck-fuzz-{}", std::process::id()));
    fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name), content)).unwrap();
    folder.join(name)
}

/// Besides not panicking, a check must give a score from 0 to 1 and point at words that are there.
pub fn exercise(check: &dyn Check, sample: &Sample) {
    let Ok(result) = check.check(sample) else { return };
    assert!((0.0..=1.0).contains(&result.score()), "{result:?}");
    let answer = sample.answer().unwrap_or_default();
    for finding in result.findings() {
        assert_eq!(answer.get(finding.start..finding.end), Some(&*finding.text));
    }
}
