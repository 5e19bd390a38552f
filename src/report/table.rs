//! Columns of text.

use super::{
    page::{Page, Role},
    wrap,
};

/// The first row is the header. The first column is aligned left, and the others right.
pub(crate) fn table(page: &mut Page, rows: &[Vec<String>]) {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns)
        .map(|column| rows.iter().filter_map(|row| row.get(column)).map(|cell| wrap::width(cell)).max().unwrap_or(0))
        .collect();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - wrap::width(cell));
            if column == 0 { format!("  {cell}{padding}") } else { format!("  {padding}{cell}") }
        });
        page.line(&[(if index == 0 { Role::Strong } else { Role::Plain }, cells.collect::<String>().trim_end())]);
    }
}

/// A row of a [`table`], from anything that can be displayed.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;
