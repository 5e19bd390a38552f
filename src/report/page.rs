//! Text for a terminal: styled by role, wrapped to its width, and with users' text made harmless.

use std::{borrow::Cow, fmt::Write};

use owo_colors::OwoColorize;

use super::wrap;
use crate::types::Span;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub color: bool,
    pub columns: usize,
}

const DEFAULT_COLUMNS: usize = 100;
const NARROWEST: usize = 20;
const WIDEST: usize = 160;

impl Style {
    pub const PLAIN: Self = Self { color: false, columns: DEFAULT_COLUMNS };

    /// As wide as `COLUMNS` says, or else as the terminal is.
    pub fn new(color: bool, is_terminal: bool) -> Self {
        let measured =
            || is_terminal.then(terminal_size::terminal_size).flatten().map(|(width, _)| usize::from(width.0));
        let columns = std::env::var("COLUMNS")
            .ok()
            .and_then(|columns| columns.parse().ok())
            .filter(|&columns| columns > 0)
            .or_else(measured);
        Self { color, columns: columns.unwrap_or(DEFAULT_COLUMNS).clamp(NARROWEST, WIDEST) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    Strong,
    Good,
    Bad,
    Caution,
    Frame,
    Removed,
    Inserted,
}

/// The runners of GitHub and Azure obey `##[` and `##vso[` anywhere in a line, and any report may be printed.
/// `bracket` is how the text's format can spell `[` in another way.
pub(super) fn without_bracket_commands<'t>(text: &'t str, bracket: &str) -> Cow<'t, str> {
    if !text.contains("##") {
        return text.into();
    }
    text.replace("##[", &format!("##{bracket}")).replace("##vso[", &format!("##vso{bracket}")).into()
}

/// GitHub's runner also obeys `::` at the start of a line.
pub(super) fn without_commands(line: &str) -> String {
    let line = without_bracket_commands(line, "\\[").into_owned();
    if line.trim_start().starts_with("::") { line.replacen("::", "\\::", 1) } else { line }
}

/// Pieces of text, each in its role.
pub(super) type Rich = Vec<(Role, String)>;

pub(crate) struct Page {
    pub style: Style,
    text: String,
}

impl Page {
    pub fn new(style: Style) -> Self {
        Self { style, text: String::new() }
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// One line, however long. Paths and commands go here, so that they can be clicked and copied.
    pub fn line(&mut self, pieces: &[(Role, &str)]) {
        let mut line = String::new();
        for &(role, text) in pieces.iter().filter(|(_, text)| !text.is_empty()) {
            let (text, plain) = (wrap::visible(text), owo_colors::Style::new());
            let style = match role {
                _ if !self.style.color => plain,
                Role::Plain => plain,
                Role::Strong => plain.bold(),
                Role::Good => plain.green().bold(),
                Role::Bad => plain.red().bold(),
                Role::Caution => plain.yellow().bold(),
                Role::Frame => plain.blue().bold(),
                Role::Removed => plain.green(),
                Role::Inserted => plain.red(),
            };
            let _ = write!(line, "{}", text.style(style));
        }
        self.text += without_commands(&line).trim_end_matches(' ');
        self.text.push('\n');
    }

    /// A line that is meant for GitHub's runner. Its texts are escaped already.
    pub fn workflow_command(&mut self, command: &str) {
        self.text.extend([command, "\n"]);
    }

    /// Wraps `pieces` behind `first` on the first line and `rest` on the others. Both must be as wide.
    pub fn paragraph(&mut self, first: &str, rest: &str, pieces: &[(Role, impl AsRef<str>)]) {
        let (mut text, mut roles) = (String::new(), Vec::new());
        for (role, piece) in pieces {
            let start = text.len();
            text += &piece.as_ref().replace(['\n', '\r'], " ");
            roles.push((*role, Span::new(start, text.len())));
        }
        let columns = self.style.columns.saturating_sub(first.len().max(rest.len())).max(8);
        for (index, line) in wrap::lines(&text, columns).into_iter().enumerate() {
            let within = roles.iter().filter(|(_, span)| span.overlaps(line));
            let within = within.map(|(role, span)| (*role, &text[span.start.max(line.start)..span.end.min(line.end)]));
            self.line(
                &[(Role::Frame, if index == 0 { first } else { rest })].into_iter().chain(within).collect::<Vec<_>>(),
            );
        }
    }

    /// `= label: text`.
    pub(super) fn note(&mut self, label: &str, text: Rich) {
        self.paragraph("   = ", "     ", &[vec![(Role::Strong, format!("{label}: "))], text].concat());
    }

    pub(super) fn plain_note(&mut self, label: &str, text: &str) {
        self.note(label, vec![(Role::Plain, text.to_owned())]);
    }

    pub(super) fn gutter(&mut self) {
        self.line(&[(Role::Frame, "   |")]);
    }
}
