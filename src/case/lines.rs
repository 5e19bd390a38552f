//! Turns byte offsets into lines and columns.

use crate::model::Position;

pub(super) struct Lines<'a> {
    text: &'a str,
    /// Known positions, in order: each line's start, and points along long lines such as minified JSON.
    marks: Vec<(usize, Position)>,
}

const MARK_EVERY: usize = 1024;

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, first_line: u32) -> Self {
        let (mut marks, mut offset) = (vec![(0, Position { line: first_line, column: 1 })], 0);
        for (line, mut rest) in (first_line..).zip(text.split_inclusive('\n')) {
            let mut column = 1;
            while !rest.is_empty() {
                marks.push((offset, Position { line, column }));
                let (piece, after) = rest.split_at(rest.ceil_char_boundary(MARK_EVERY));
                column += if after.is_empty() { 0 } else { piece.chars().count() as u32 };
                (offset, rest) = (offset + piece.len(), after);
            }
        }
        Self { text, marks }
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let (start, Position { line, column }) =
            self.marks[self.marks.partition_point(|&(start, _)| start <= offset) - 1];
        Position { line, column: column + self.text[start..offset].chars().count() as u32 }
    }
}
