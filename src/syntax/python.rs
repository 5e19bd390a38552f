//! Reads lists and dictionaries as Python prints them, which is how Ragas writes them into CSV.

use std::{iter::Peekable, str::Chars};

use crate::types::Node;

/// `None` for anything else. Its positions mean nothing.
pub(crate) fn read(literal: &str) -> Option<Node> {
    let (mut chars, mut json) = (literal.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        match c {
            '\'' | '"' => {
                // NumPy prints no commas between the items of an array.
                if json.trim_end().ends_with('"') {
                    json.push(',');
                }
                json += &serde_json::to_string(&string(&mut chars, c)?).ok()?;
            }
            'A'..='Z' => {
                let word: String =
                    [c].into_iter().chain(std::iter::from_fn(|| chars.next_if(char::is_ascii_lowercase))).collect();
                json += [("True", "true"), ("False", "false"), ("None", "null")]
                    .iter()
                    .find(|(python, _)| *python == word)?
                    .1;
            }
            // Python allows a comma after the last item.
            ']' | '}' => {
                json.truncate(json.trim_end().trim_end_matches(',').len());
                json.push(c);
            }
            _ => json.push(c),
        }
    }
    super::json::read(&json).ok()
}

fn string(chars: &mut Peekable<Chars>, quote: char) -> Option<String> {
    let mut text = String::new();
    loop {
        text.push(match chars.next()? {
            c if c == quote => return Some(text),
            '\\' => escaped(chars)?,
            c => c,
        });
    }
}

fn escaped(chars: &mut Peekable<Chars>) -> Option<char> {
    let digits = match chars.next()? {
        'n' => return Some('\n'),
        'r' => return Some('\r'),
        't' => return Some('\t'),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        other => return Some(other),
    };
    char::from_u32(u32::from_str_radix(&chars.take(digits).collect::<String>(), 16).ok()?)
}
