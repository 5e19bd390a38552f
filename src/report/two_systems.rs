//! Two systems side by side: in a terminal, as Markdown, as JSON and as a page.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    diff::{self, elided},
    failure::warning,
    gate::drift_rows,
    html,
    page::{Page, Role},
    pull_request::{self, MOST_LISTED, code},
    table::{row, table},
};
use crate::{
    checks::counted,
    regression::{PairedTest, Side, TwoSystems, Winner},
};

const FORMAT_VERSION: u32 = 1;
const LISTS: [(&str, Winner); 2] = [("losses: only A passes", Winner::A), ("wins: only B passes", Winner::B)];

fn verdict(systems: &TwoSystems) -> String {
    let [wins, losses, ties] = systems.counts();
    let losses = format!("{losses} {}", if losses == 1 { "loss" } else { "losses" });
    format!("B against A: {}, {losses}, {}", counted(wins, "win"), counted(ties, "tie"))
}

/// A row for each figure that either system has.
fn figure_rows(systems: &TwoSystems) -> Vec<Vec<String>> {
    type Figure = fn(&Side) -> Option<String>;
    let figures: [(&str, Figure); 8] = [
        ("passed", |side| Some(side.passed.to_string())),
        ("errored", |side| (side.errored > 0).then(|| side.errored.to_string())),
        ("mean latency", |side| side.latency_ms.map(|latency| format!("{:.0} ms", latency.mean))),
        ("95th percentile", |side| side.latency_ms.map(|latency| format!("{:.0} ms", latency.p95))),
        ("input tokens", |side| side.usage.input_tokens.map(|count| count.to_string())),
        ("output tokens", |side| side.usage.output_tokens.map(|count| count.to_string())),
        ("other tokens", |side| side.usage.total_tokens.map(|count| count.to_string())),
        ("cost", |side| side.usage.cost.map(|cost| cost.to_string())),
    ];
    let rows = figures.into_iter().filter_map(|(name, figure)| {
        let [a, b] = systems.sides.each_ref().map(figure);
        (a.is_some() || b.is_some()).then(|| row![name, a.as_deref().unwrap_or("-"), b.as_deref().unwrap_or("-")])
    });
    [row![counted(systems.tests.len(), "test"), "A", "B"]].into_iter().chain(rows).collect()
}

fn labelled<T>(sides: [T; 2]) -> impl Iterator<Item = (&'static str, T)> {
    ["A", "B"].into_iter().zip(sides)
}

fn answers_or_errors(test: &PairedTest) -> [String; 2] {
    let mut shown = test.answers();
    for (answer, case) in shown.iter_mut().zip(test.cases).filter(|(answer, _)| answer.is_empty()) {
        *answer = format!("(no answer) {}", case.faults().first().map_or("", String::as_str));
    }
    shown
}

pub(crate) fn terminal(page: &mut Page, systems: &TwoSystems) {
    for (label, side) in labelled(systems.sides.each_ref()) {
        page.line(&[(Role::Strong, label), (Role::Plain, ": "), (Role::Plain, &side.name)]);
    }
    for rows in [figure_rows(systems), drift_rows(&systems.checks)] {
        page.line(&[]);
        table(page, &rows);
    }
    for (title, winner) in LISTS {
        let ids: Vec<&str> = systems.won_by(winner).map(PairedTest::id).collect();
        if !ids.is_empty() {
            page.line(&[]);
            page.line(&[(Role::Strong, &format!("{title} ({})", ids.len()))]);
        }
        ids.iter().take(MOST_LISTED).for_each(|id| page.line(&[(Role::Plain, "  "), (Role::Plain, id)]));
        if ids.len() > MOST_LISTED {
            page.line(&[(Role::Plain, &format!("  and {} more", ids.len() - MOST_LISTED))]);
        }
    }
    for (index, test) in systems.most_different().into_iter().enumerate() {
        if index == 0 {
            page.line(&[]);
            page.line(&[(Role::Strong, "answers that differ most")]);
        }
        page.line(&[(Role::Plain, &format!("  {} ({})", test.id(), test.winner.name()))]);
        labelled(answers_or_errors(test))
            .for_each(|(label, answer)| page.plain_note(label, &elided(answer.trim(), 40, 0)));
    }
    page.line(&[]);
    systems.notes.iter().for_each(|note| warning(page, note));
    page.line(&[(Role::Strong, &verdict(systems))]);
}

pub(crate) fn markdown(out: &mut dyn Write, systems: &TwoSystems) -> io::Result<()> {
    let [a, b] = systems.sides.each_ref().map(|side| code(&side.name));
    writeln!(out, "## groundcheck\n\n**{}**\n\nA is {a}, and B is {b}.", verdict(systems))?;
    systems.notes.iter().try_for_each(|note| writeln!(out, "\n{}", code(note)))?;
    for rows in [figure_rows(systems), drift_rows(&systems.checks)] {
        writeln!(out)?;
        pull_request::table(out, &rows)?;
    }
    for (title, winner) in LISTS.into_iter().filter(|&(_, winner)| systems.won_by(winner).next().is_some()) {
        writeln!(out, "\n**{title} ({})**\n", systems.won_by(winner).count())?;
        systems.won_by(winner).take(MOST_LISTED).try_for_each(|test| writeln!(out, "- {}", code(test.id())))?;
    }
    for (index, test) in systems.most_different().into_iter().enumerate() {
        let heading = if index == 0 { "\n**answers that differ most**\n\n" } else { "" };
        writeln!(out, "{heading}- {} ({})", code(test.id()), test.winner.name())?;
        labelled(answers_or_errors(test))
            .try_for_each(|(label, answer)| writeln!(out, "  - {label}: {}", code(&answer)))?;
    }
    Ok(())
}

pub(crate) fn json(out: &mut dyn Write, systems: &TwoSystems) -> io::Result<()> {
    let test = |test: &PairedTest| {
        let [a, b] = test.cases.map(|case| case.status);
        json!({"id": test.id(), "result": test.winner.name(), "a": a, "b": b, "distance": test.distance})
    };
    let ([wins, losses, ties], [a, b]) = (systems.counts(), &systems.sides);
    let document = json!({
        "version": FORMAT_VERSION, "a": a, "b": b, "wins": wins, "losses": losses, "ties": ties,
        "checks": systems.checks, "notes": systems.notes,
        "most_different": systems.most_different().into_iter().map(PairedTest::id).collect::<Vec<_>>(),
        "tests": systems.tests.iter().map(test).collect::<Vec<_>>(),
    });
    writeln!(out, "{document:#}")
}

pub(crate) fn page(out: &mut dyn Write, systems: &TwoSystems) -> io::Result<()> {
    let data = json!({
        "names": systems.sides.each_ref().map(|side| &side.name), "verdict": verdict(systems), "notes": systems.notes,
        "figures": figure_rows(systems), "drift": drift_rows(&systems.checks),
        "tests": systems.tests.iter().map(shown).collect::<Vec<_>>(),
    });
    html::page(out, "groundcheck comparison", include_str!("pages/comparison.js"), &data)
}

fn shown(test: &PairedTest) -> Value {
    let [a, b] = test.answers();
    let sides = test.cases.into_iter().zip(diff::pieces(&a, &b)).map(|(case, pieces)| {
        let scores = case.checks.iter().map(|check| json!([check.check, check.status, check.score]));
        json!({"status": case.status, "pieces": pieces, "scores": scores.collect::<Vec<_>>(), "faults": case.faults()})
    });
    let queries: Vec<&str> = test.cases[1].exchanges().into_iter().map(|(_, query, _)| query).collect();
    json!({
        "id": test.id(), "result": test.winner.name(), "distance": test.distance, "query": queries.join("\n\n"),
        "sides": sides.collect::<Vec<_>>(),
    })
}
