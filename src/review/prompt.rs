//! Asks about one claim at a time, and takes one key for an answer.

use std::io::{self, Write};

use console::{Key, Term};

use super::Question;
use crate::{
    overrules::{Decision, ReviewFile},
    report::{self, Page, Role, Style},
    types::{Error, Result},
};

const KEYS: [(&str, Role, &str); 6] = [
    ("a", Role::Good, "accept    a false alarm: it passes while it and its evidence stay the same"),
    ("r", Role::Bad, "reject    a real fault: it goes on failing"),
    ("s", Role::Caution, "skip      decide later"),
    ("p", Role::Frame, "passages  show or hide all that it was read against"),
    ("b", Role::Frame, "back      to the claim before"),
    ("q", Role::Frame, "quit      and keep the decisions so far"),
];

pub(super) struct Answers {
    /// One for each question.
    pub decisions: Vec<Option<Decision>>,
    pub is_interrupted: bool,
}

/// Each decision is saved as it is made.
pub(super) fn ask(questions: &[Question], file: &ReviewFile, style: Style) -> Result<Answers> {
    let (mut terminal, mut decisions) = (Term::stdout(), vec![None; questions.len()]);
    let (mut at, mut with_passages) = (0, false);
    while let Some(question) = questions.get(at) {
        let screen = screen(question, (at + 1, questions.len()), decisions[at], with_passages, style);
        let key =
            show(&mut terminal, &screen).map_err(|cause| Error::new(format!("cannot use the terminal: {cause}")))?;
        let decision = match key {
            Key::Char('a') => Some(Decision::Accepted),
            Key::Char('r') => Some(Decision::Rejected),
            Key::Char('s' | ' ') => None,
            Key::Char('b') => {
                at = at.saturating_sub(1);
                continue;
            }
            Key::Char('p') => {
                with_passages = !with_passages;
                continue;
            }
            Key::Char('q') => break,
            Key::CtrlC => return Ok(Answers { decisions, is_interrupted: true }),
            _ => continue,
        };
        file.update(|rulings| {
            rulings.retain(|ruling| ruling.key != question.waiting.key);
            rulings.extend(decision.into_iter().flat_map(|decision| question.rulings(decision)));
        })?;
        decisions[at] = decision;
        at += 1;
    }
    Ok(Answers { decisions, is_interrupted: false })
}

fn show(terminal: &mut Term, screen: &str) -> io::Result<Key> {
    terminal.clear_screen()?;
    terminal.write_all(screen.as_bytes())?;
    terminal.read_key_raw()
}

fn screen(
    question: &Question,
    (number, count): (usize, usize),
    earlier: Option<Decision>,
    with_passages: bool,
    style: Style,
) -> String {
    let mut page = Page::new(style);
    let earlier = match earlier {
        Some(Decision::Accepted) => " (accepted)",
        Some(Decision::Rejected) => " (rejected)",
        None => "",
    };
    page.line(&[
        (Role::Frame, &format!("[{number}/{count}] ")),
        (Role::Strong, question.tests[0]),
        (Role::Caution, earlier),
    ]);
    page.line(&[]);
    report::flagged_claim(&mut page, question.waiting, question.query, with_passages);
    page.line(&[]);
    for (key, role, meaning) in KEYS {
        page.line(&[(Role::Plain, "  "), (role, key), (Role::Plain, " "), (Role::Plain, meaning)]);
    }
    page.line(&[]);
    page.finish()
}
