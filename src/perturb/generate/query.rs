//! Changes to the query.

use super::{Source, templates};
use crate::types::Result;

pub(super) fn reworded(source: &Source) -> Result<String> {
    let query = source.sample.query()?.trim();
    let mut rewordings = templates("rewording").filter_map(|line| line.split_once(" => "));
    let reworded = rewordings.find_map(|(opening, other)| {
        let (start, rest) = query.split_at_checked(opening.len())?;
        // "How long is the pier?" does not ask for a time, and "When I log in…" is no question word.
        let keeps_sense = match opening {
            "how long" => [" do ", " does ", " did ", " will "].iter().any(|verb| rest.starts_with(verb)),
            "when" | "where" | "why" => [" do", " did ", " is ", " was ", " are ", " were ", " will ", " can "]
                .iter()
                .any(|verb| rest.starts_with(verb)),
            _ => rest.starts_with(' '),
        };
        (start.eq_ignore_ascii_case(opening) && keeps_sense).then(|| format!("{other}{rest}"))
    });
    Ok(reworded.unwrap_or_else(|| source.template("wrapper").replace('_', query)))
}

pub(super) fn unanswerable(source: &Source) -> Result<String> {
    source.sample.query()?;
    Ok(source.template("unanswerable").replace('_', &source.topic()?))
}
