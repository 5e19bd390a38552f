//! Reads the rows of a table as labelled fields: Markdown's, and those that databases and spreadsheets print.

use super::block::{Block, Field, Role};
use crate::types::Span;

#[derive(Default)]
pub(super) struct Table {
    pub headers: Vec<Span>,
    pub cells: Vec<Span>,
}

impl Table {
    /// Each cell after the first is a field, labelled by the first cell and by its column.
    pub fn end_row(&mut self, row: Span, blocks: &mut Vec<Block>) {
        let cells = std::mem::take(&mut self.cells);
        let Some(&first) = cells.first() else { return };
        let filled = cells.iter().zip(&self.headers).skip(1).filter(|(cell, _)| !cell.is_empty());
        let before = blocks.len();
        blocks.extend(filled.map(|(&body, &header)| {
            let field = Field {
                path: self.headers[..1].to_vec(),
                labels: vec![first, header],
                subject: None,
                record: row.start,
                shown: row,
            };
            Block { body, role: Role::Field(field) }
        }));
        if blocks.len() == before {
            blocks.push(Block { body: first, role: Role::Prose });
        }
    }
}

/// The tables in `text[within]` whose cells are parted by bars, tabs or bare commas, each with its blocks.
pub(super) fn delimited(text: &str, within: Span) -> Vec<(Span, Vec<Block>)> {
    let is_rule = |line: &&str| line.len() > 2 && line.chars().all(|c| "-+=| ".contains(c));
    let lines = within.of(text).lines().filter(|line| !is_rule(line));
    let rows: Vec<(Span, Vec<Span>)> =
        lines.filter_map(|line| Some((Span::locate(line, text)?, cells(line, text)))).collect();
    let runs = rows.chunk_by(|a, b| a.1.len() == b.1.len()).filter(|run| run.len() > 1 && run[0].1.len() > 1);
    let is_name = |cell: &Span| {
        cell.len() <= LONGEST_HEADER
            && cell.of(text).starts_with(char::is_alphabetic)
            && !cell.of(text).contains([':', '='])
            && !cell
                .of(text)
                .split(' ')
                .any(|word| word.trim_start_matches(['$', '€', '£']).starts_with(|c: char| c.is_ascii_digit()))
    };
    runs.filter(|run| run[0].1.iter().all(is_name))
        .map(|run| {
            let (mut table, mut blocks) = (Table { headers: run[0].1.clone(), cells: Vec::new() }, Vec::new());
            for (row, cells) in &run[1..] {
                table.cells.clone_from(cells);
                table.end_row(row.trimmed(text), &mut blocks);
            }
            (run[0].0.join(run[run.len() - 1].0), blocks)
        })
        .collect()
}

const LONGEST_HEADER: usize = 30;

fn cells(line: &str, text: &str) -> Vec<Span> {
    let is_csv = || line.matches(',').count() > 1 && !line.contains(", ");
    let delimiter =
        ['|', '\t'].into_iter().find(|&mark| line.trim().contains(mark)).or_else(|| is_csv().then_some(','));
    let Some(delimiter) = delimiter else { return Vec::new() };
    line.trim().trim_matches('|').split(delimiter).filter_map(|cell| Span::locate(cell.trim(), text)).collect()
}
