//! The comparison with a baseline, in a terminal.

use super::{
    page::{Page, Role},
    table::{row, table},
};
use crate::regression::{Comparison, Drift};

const MOST_LISTED: usize = 20;
const MOST_KNOWN: usize = 3;

pub(super) fn drift_rows(drifts: &[Drift]) -> Vec<Vec<String>> {
    let rows = drifts.iter().map(|drift| {
        let [low, high] = drift.interval;
        let interval = if drift.pairs > 1 { format!("{low:+.3} to {high:+.3}") } else { "-".to_owned() };
        row![drift.check, drift.pairs, format!("{:+.3}", drift.mean_difference), interval]
    });
    [row!["check", "pairs", "mean difference", "95% interval"]].into_iter().chain(rows).collect()
}

pub(crate) fn gate(page: &mut Page, comparison: &Comparison) {
    page.line(&[]);
    if !comparison.checks.is_empty() {
        table(page, &drift_rows(&comparison.checks));
    }
    for (title, list) in comparison.lists() {
        let most = if std::ptr::eq(list, &comparison.known[..]) { MOST_KNOWN } else { MOST_LISTED };
        page.line(&[(Role::Strong, &format!("{title} ({}):", list.len()))]);
        list.iter().take(most).for_each(|item| page.paragraph("  ", "    ", &[(Role::Plain, item)]));
        if list.len() > most {
            page.line(&[(Role::Plain, &format!("  and {} more", list.len() - most))]);
        }
    }
    page.paragraph(
        "",
        "",
        &[
            (Role::Plain, "baseline: "),
            (if comparison.passes() { Role::Good } else { Role::Bad }, &comparison.verdict()),
        ],
    );
}
