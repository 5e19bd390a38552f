//! The commands that a failure suggests, spelt for the reader's shell.

use super::page::{Page, Role};

/// How to run one test again.
#[derive(Clone, Debug)]
pub(crate) enum Rerun {
    /// The words of a command, up to the test's id.
    Command(Vec<String>),
    /// The suite is inside one `#[test]`, so only a variable can pick a case.
    Filter,
}

#[derive(Clone, Debug)]
pub(crate) struct Commands {
    pub rerun: Rerun,
    /// The words that start a review, up to the test's id, if there is a way to.
    pub review: Option<Vec<String>>,
}

#[derive(Clone, Copy)]
enum Shell {
    Posix,
    PowerShell,
}

const SHELL: Shell = if cfg!(windows) { Shell::PowerShell } else { Shell::Posix };

impl Rerun {
    pub fn note(&self, page: &mut Page, id: &str) {
        note(page, "rerun: ", &self.spelt(id, SHELL));
    }

    fn spelt(&self, id: &str, shell: Shell) -> String {
        match (self, shell) {
            (Self::Command(words), _) => shell.command(words, id),
            (Self::Filter, Shell::Posix) => format!("GROUNDCHECK_FILTER={} cargo test", shell.quoted(id)),
            (Self::Filter, Shell::PowerShell) => {
                format!("$env:GROUNDCHECK_FILTER = {}; cargo test", in_single_quotes(id))
            }
        }
    }
}

impl Commands {
    pub(super) fn note_review(&self, page: &mut Page, id: &str) {
        if let Some(words) = &self.review {
            note(page, "if this is a false alarm: ", &SHELL.command(words, id));
        }
    }
}

impl Shell {
    fn command(self, words: &[String], id: &str) -> String {
        words.iter().map(String::as_str).chain([id]).map(|word| self.quoted(word)).collect::<Vec<_>>().join(" ")
    }

    fn quoted(self, word: &str) -> String {
        let has_only = |others: &str| word.chars().all(|c| c.is_alphanumeric() || others.contains(c));
        match self {
            Self::Posix => shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into),
            Self::PowerShell if has_only("-_./:") => word.to_owned(),
            // These serve in cmd.exe too.
            Self::PowerShell if has_only("-_./: '[](),;#?&") => format!("\"{word}\""),
            Self::PowerShell => in_single_quotes(word),
        }
    }
}

/// PowerShell takes curly quotes for straight ones.
fn in_single_quotes(word: &str) -> String {
    let doubled = word.chars().flat_map(|c| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c))));
    format!("'{}'", doubled.collect::<String>())
}

fn note(page: &mut Page, label: &str, command: &str) {
    page.line(&[(Role::Frame, "   = "), (Role::Strong, label), (Role::Plain, command)]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_quoted_for_powershell() {
        let command = |id| Rerun::Command(vec!["run".to_owned()]).spelt(id, Shell::PowerShell);
        assert_eq!(command("c.yaml::a"), "run c.yaml::a");
        assert_eq!(command("c.yaml::Ann's plan[2]"), "run \"c.yaml::Ann's plan[2]\"");
        assert_eq!(command("c.yaml::Ann’s $(plan) isn't"), "run 'c.yaml::Ann’’s $(plan) isn''t'");
        assert_eq!(Rerun::Filter.spelt("a b", Shell::PowerShell), "$env:GROUNDCHECK_FILTER = 'a b'; cargo test");
    }
}
