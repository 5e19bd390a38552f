//! Turns byte offsets into lines and columns.

use crate::types::Position;

pub(crate) struct Lines<'a> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_on_lines_of_any_length() {
        let text = format!("a\n{}b", "é".repeat(3 * MARK_EVERY));
        assert_eq!(
            Lines::new(&text, 7).position(text.len() - 1),
            Position { line: 8, column: 3 * MARK_EVERY as u32 + 1 }
        );
    }
}
