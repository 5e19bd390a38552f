//! Drops the decisions that no longer match a claim.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use crate::{
    engine::{Outcome, Status},
    files,
    overrules::{ReviewFile, Ruling},
    types::{Error, Result},
};

/// A decision is kept unless this run could have met it. Returns how many were dropped.
pub(super) fn drop_lapsed(
    file: &ReviewFile,
    outcomes: &[Outcome],
    left_out: &[String],
    paths: &[PathBuf],
    target: Option<&str>,
) -> Result<usize> {
    if outcomes.iter().any(|outcome| outcome.status == Status::Errored) {
        return Err(Error::new("nothing was pruned: a run with errors cannot tell what has lapsed"));
    }
    let met: HashSet<_> =
        outcomes.iter().flat_map(Outcome::reviews).flat_map(|reviewed| &reviewed.decided).map(|(key, _)| key).collect();
    let skipped = outcomes.iter().filter(|outcome| outcome.status == Status::Skipped).map(|outcome| &outcome.id);
    let not_run: HashSet<&String> = skipped.chain(left_out).collect();
    let opened: HashSet<&str> = outcomes.iter().map(|outcome| &*outcome.file).collect();
    let has_lapsed = |ruling: &Ruling| {
        let case_file = ruling.test.split_once("::").map_or("", |(case_file, _)| case_file);
        // A file that is gone may have been renamed, so the run must cover its folder.
        let is_covered =
            |path: &PathBuf| path == Path::new(".") || Path::new(case_file).starts_with(files::label(path));
        let is_gone = !Path::new(case_file).exists()
            && !file.path.with_file_name(case_file).exists()
            && paths.iter().any(is_covered)
            && left_out.is_empty();
        let has_run =
            opened.contains(case_file) && !not_run.contains(&ruling.test) && ruling.target.as_deref() == target;
        (is_gone || has_run) && !met.contains(&ruling.key)
    };
    let mut dropped = 0;
    file.update(|rulings| dropped = rulings.extract_if(.., |ruling| has_lapsed(ruling)).count())?;
    Ok(dropped)
}
