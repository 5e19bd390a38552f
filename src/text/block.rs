//! The parts that a text is divided into before it is cut into sentences.

use super::{Class, Word};
use crate::types::Span;

/// What a field that holds only "true", "no" or "null" says about its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Truth {
    Yes,
    No,
    Unknown,
}

impl Truth {
    pub(super) fn of(value: &str) -> Option<Self> {
        let value = (value.len() < 16).then(|| super::fold(value.trim_matches([' ', '*', '\'', '"'])))?;
        if ["[]", "{}"].contains(&&*value) {
            return Some(Self::No);
        }
        let truths = [(Class::True, Self::Yes), (Class::False, Self::No), (Class::Unknown, Self::Unknown)];
        truths.into_iter().find_map(|(class, truth)| Word::listed(&value, class).then_some(truth))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Block {
    pub body: Span,
    pub role: Role,
}

/// A block of more bytes than this is read in pieces.
const LONGEST_PIECE: usize = 256 << 10;

impl Block {
    /// Its body, cut where a paragraph or else a sentence ends if it is very long.
    pub fn pieces(&self, text: &str) -> impl Iterator<Item = Span> {
        let (is_field, end) = (matches!(self.role, Role::Field(_)), self.body.end);
        let piece_from = move |start: usize| {
            if is_field || end - start <= LONGEST_PIECE {
                return Span::new(start, end);
            }
            let longest = &text[start..text.floor_char_boundary(start + LONGEST_PIECE)];
            let cut = |mark: &str| longest.rfind(mark).map(|at| at + mark.len()).filter(|&at| at > longest.len() / 2);
            Span::new(
                start,
                start + ["\n\n", ".\n", ". ", "。", "\n", " "].into_iter().find_map(cut).unwrap_or(longest.len()),
            )
        };
        std::iter::successors(Some(piece_from(self.body.start)), move |last| {
            (last.end < end).then(|| piece_from(last.end))
        })
    }
}

#[derive(Clone, Debug)]
pub(super) enum Role {
    Prose,
    Heading,
    Code,
    Field(Field),
}

/// A table cell or a JSON value.
#[derive(Clone, Debug)]
pub(super) struct Field {
    /// Enclosing keys, outermost first.
    pub path: Vec<Span>,
    /// Its own key, or its row and column headers.
    pub labels: Vec<Span>,
    /// The value that names its record.
    pub subject: Option<Span>,
    /// Where its object or row starts.
    pub record: usize,
    /// What to quote as evidence.
    pub shown: Span,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_of_sixteen_bytes_is_too_long_for_a_flag() {
        for (width, truth) in [(15, Some(Truth::No)), (16, None)] {
            assert_eq!(Truth::of(&format!("{:width$}", "no")), truth, "{width}");
        }
    }

    #[test]
    fn a_long_block_is_cut_at_a_paragraph_only_past_the_middle_of_a_piece() {
        let (half, whole) = (LONGEST_PIECE / 2, LONGEST_PIECE + 10);
        for (paragraph, first) in [(half + 1, half + 1), (half, LONGEST_PIECE)] {
            // What is left is short enough, and is not cut at its space.
            let text = format!("{}\n\n{} c", "a".repeat(paragraph - 2), "b".repeat(whole - paragraph - 2));
            let block = Block { body: Span::new(0, whole), role: Role::Prose };
            let pieces: Vec<Span> = block.pieces(&text).collect();
            assert_eq!(pieces, [Span::new(0, first), Span::new(first, whole)], "{paragraph}");
        }
    }
}
