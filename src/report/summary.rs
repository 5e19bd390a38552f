//! The close of a run.

use std::collections::BTreeMap;

use super::{
    Commands,
    diff::diff,
    failure::{outcome_failure, warning},
    page::{Page, Role},
    table::{row, table},
    wrap,
};
use crate::{
    backends::{Recorded, Usage},
    checks::counted,
    engine::{Outcome, Status, Summary},
    regression::{Baseline, Standing},
    types::Consumption,
};

const MOST_NAMED: usize = 5;

/// Every failure in full, and then the warnings and the summary.
pub(crate) fn run(
    page: &mut Page,
    outcomes: &[Outcome],
    file_warnings: &[String],
    commands: &Commands,
    baseline: Option<&Baseline>,
) {
    for outcome in outcomes.iter().filter(|outcome| outcome.status.is_bad()) {
        let standing = super::standing(outcome, baseline);
        if standing == Some(Standing::KnownFailure) {
            continue;
        }
        let label = if outcome.status == Status::Errored { "ERROR " } else { "FAIL " };
        page.line(&[(Role::Bad, label), (Role::Strong, &outcome.id)]);
        outcome_failure(page, outcome, standing.as_ref(), commands);
        page.line(&[]);
    }
    warnings(page, outcomes, file_warnings);
    by_construct(page, outcomes);
    if baseline.is_none() {
        by_check(page, outcomes);
    }
    totals(page, Summary::of(outcomes), baseline.is_some());
}

/// What was odd about the files, and what checks had to say that no failure has shown.
pub(crate) fn warnings(page: &mut Page, outcomes: &[Outcome], file_warnings: &[String]) {
    file_warnings.iter().for_each(|message| warning(page, message));
    for outcome in outcomes {
        let passed = outcome.checks.iter().filter_map(|check| Some((check, check.result.as_ref().ok()?)));
        for (check, result) in passed.filter(|(_, result)| result.passed() || !outcome.status.is_bad()) {
            result
                .warnings()
                .iter()
                .for_each(|message| warning(page, &format!("{}:{}: {message}", outcome.file, check.at.line)));
        }
    }
}

/// A header and a row for each construct, or nothing for a run without perturbations.
pub(super) fn construct_rows(outcomes: &[Outcome]) -> Vec<Vec<String>> {
    let mut groups: BTreeMap<_, Vec<&Outcome>> = BTreeMap::new();
    for (outcome, perturbed) in outcomes.iter().filter_map(|outcome| Some((outcome, outcome.perturbed.as_ref()?))) {
        groups.entry(perturbed.anchor.construct()).or_default().push(outcome);
    }
    let header = (!groups.is_empty()).then(|| row!["construct", "held", "failed", "uncaught"]);
    let rows = groups.into_iter().map(|(construct, group)| {
        let failed = group.iter().filter(|outcome| outcome.status.is_bad()).count();
        let name = serde_json::json!(construct);
        row![
            name.as_str().unwrap_or_default(),
            group.len() - failed,
            failed,
            group.iter().filter(|outcome| outcome.is_uncaught()).count()
        ]
    });
    header.into_iter().chain(rows).collect()
}

pub(crate) fn by_construct(page: &mut Page, outcomes: &[Outcome]) {
    let rows = construct_rows(outcomes);
    if rows.is_empty() {
        return;
    }
    page.line(&[(Role::Strong, "perturbations:")]);
    table(page, &rows);
    for outcome in outcomes.iter().filter(|outcome| outcome.is_uncaught()).take(MOST_NAMED) {
        warning(page, &format!("uncaught: the case's own `expect` lets {} through", outcome.id));
    }
    page.line(&[]);
}

/// Which checks failed, how often, and in which tests.
pub(crate) fn by_check(page: &mut Page, outcomes: &[Outcome]) {
    let mut groups: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for outcome in outcomes.iter().filter(|outcome| outcome.status.is_bad()) {
        let checks = outcome.failed_checks().map(|check| if check.result.is_ok() { &check.name } else { "errors" });
        for name in checks
            .chain(outcome.error.as_ref().map(|_| "errors"))
            .chain(outcome.passed_unexpectedly().then_some("xfail"))
        {
            let ids = groups.entry(name).or_default();
            if ids.last() != Some(&&*outcome.id) {
                ids.push(&outcome.id);
            }
        }
    }
    let Some(widest) = groups.keys().map(|name| wrap::width(name)).max() else { return };
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, ids)| std::cmp::Reverse(ids.len()));
    page.line(&[(Role::Strong, "failures by check:")]);
    for (name, ids) in groups {
        page.line(&[(Role::Bad, &format!("  {name:widest$}")), (Role::Plain, &format!("  {}", ids.len()))]);
        ids.iter().take(MOST_NAMED).for_each(|id| page.line(&[(Role::Plain, "    "), (Role::Plain, id)]));
        if ids.len() > MOST_NAMED {
            page.line(&[(Role::Plain, &format!("    and {} more", ids.len() - MOST_NAMED))]);
        }
    }
    page.line(&[]);
}

/// What `--record` did to the target's replies.
pub(crate) fn recorded(page: &mut Page, Recorded { new, same, changed }: &Recorded) {
    const MOST_DIFFED: usize = 20;
    if new + same + changed.len() == 0 {
        return;
    }
    let counts = format!("replies recorded: {new} new, {} changed, {same} the same", changed.len());
    page.line(&[(Role::Plain, &counts)]);
    for (index, change) in changed.iter().enumerate() {
        page.line(&[(Role::Caution, "changed "), (Role::Plain, &change.test)]);
        if index < MOST_DIFFED {
            page.note("diff", diff(&change.before, &change.after).text);
        }
    }
}

pub(crate) fn judge_usage(page: &mut Page, &Usage { calls, prompt_tokens, completion_tokens, replayed }: &Usage) {
    let replayed = if replayed > 0 { format!(", {replayed} replayed") } else { String::new() };
    let calls = counted(calls as usize, "call");
    let line = format!("judge: {calls}, {prompt_tokens} prompt and {completion_tokens} completion tokens{replayed}");
    page.line(&[(Role::Plain, &line)]);
}

pub(crate) fn totals(page: &mut Page, summary: Summary, is_gated: bool) {
    let Consumption { input_tokens, output_tokens, total_tokens, cost } = summary.usage;
    let tokens = [(input_tokens, "input tokens"), (output_tokens, "output tokens"), (total_tokens, "other tokens")];
    let tokens = tokens.into_iter().filter_map(|(count, what)| Some(format!("{} {what}", count?)));
    let figures: Vec<String> = tokens.chain(cost.map(|cost| format!("cost {cost}"))).collect();
    if !figures.is_empty() {
        page.line(&[(Role::Plain, &format!("usage: {}", figures.join(", ")))]);
    }
    let verdict = match summary.exit_code() {
        0 if summary.ensure_checked().is_err() => (Role::Caution, "nothing checked"),
        0 | 1 if is_gated => (Role::Plain, "before the gate"),
        0 => (Role::Good, "ok"),
        1 => (Role::Bad, "FAILED"),
        _ => (Role::Bad, "ERROR"),
    };
    let rare = [(summary.errored, "errored"), (summary.skipped, "skipped"), (summary.xfailed, "xfailed")];
    let rare: String =
        rare.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(", {count} {what}")).collect();
    if summary.accepted > 0 {
        page.line(&[(Role::Plain, &format!("review: {} accepted", counted(summary.accepted, "claim")))]);
    }
    page.paragraph(
        "",
        "",
        &[
            (Role::Plain, "result: "),
            verdict,
            (Role::Plain, &format!(". {} passed, {} failed{rare}", summary.passed, summary.failed)),
        ],
    );
}
