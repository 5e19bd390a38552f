//! Drives `groundcheck review` through a pseudo-terminal.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use rustix::{
    fs::{Mode, OFlags},
    pty::{self, OpenptFlags},
    termios::{self, LocalModes},
};

use crate::project::{BAD, Project};

/// The last line of each screen.
const PROMPT: &str = "keep the decisions so far";

struct Terminal {
    keyboard: File,
    child: Child,
}

impl Terminal {
    fn review(project: &Project) -> Self {
        Self::start(project, true)
    }

    fn start(project: &Project, has_input: bool) -> Self {
        let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&keyboard, rustix::io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&keyboard).and_then(|()| pty::unlockpt(&keyboard)).unwrap();
        let name = pty::ptsname(&keyboard, Vec::new()).unwrap();
        let end = || rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty()).unwrap();
        let mut command = project.groundcheck();
        let input = if has_input { Stdio::from(end()) } else { Stdio::null() };
        command.args(["review", "c.yaml", "--color", "never"]).stdin(input).stdout(end()).stderr(end());
        Self { child: command.spawn().unwrap(), keyboard: keyboard.into() }
    }

    /// What is printed up to `end`, or until the program has gone.
    fn read_to(&mut self, end: &str) -> String {
        let (mut shown, mut byte) = (Vec::new(), [0]);
        while !shown.ends_with(end.as_bytes()) && self.keyboard.read_exact(&mut byte).is_ok() {
            shown.extend(byte);
        }
        String::from_utf8(shown).unwrap()
    }

    fn is_line_buffered(&self) -> bool {
        termios::tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    /// Waits for a screen that has all of `expected`, and presses `key`.
    #[track_caller]
    fn answer(&mut self, expected: &[&str], key: u8) {
        let screen = self.read_to(PROMPT);
        assert!(expected.iter().chain(&[PROMPT]).all(|text| screen.contains(text)), "{expected:?} in:\n{screen}");
        while self.is_line_buffered() {
            thread::sleep(Duration::from_millis(2));
        }
        self.keyboard.write_all(&[key]).unwrap();
    }

    #[track_caller]
    fn ends(mut self, code: i32, last_words: &str) {
        let shown = self.read_to("commit it");
        assert!(shown.contains(last_words), "{shown}");
        assert_eq!(self.child.wait().unwrap().code(), Some(code));
        assert!(self.is_line_buffered(), "the terminal is left as it was found");
    }
}

fn three_false_claims() -> Project {
    let case = |days| format!("---\nname: d{days}\nquery: How long?\n{}", BAD.replace("60", days));
    Project::new().with("c.yaml", ["60", "70", "80"].map(case).concat())
}

#[test]
fn one_key_settles_each_claim() {
    let project = three_false_claims();
    let mut terminal = Terminal::review(&project);
    terminal
        .answer(&["[1/3] c.yaml::d60", "query: How long?", "^^^^^^^ the context says 30 days", "evidence [1]"], b'p');
    terminal.answer(&["[1/3]", "passage: Refunds take 30 days."], b'x');
    terminal.answer(&["[1/3]"], b'r');
    terminal.answer(&["[2/3]"], b'b');
    terminal.answer(&["[1/3]", "(rejected)"], b'a');
    terminal.answer(&["[2/3]", "70 days"], b'r');
    terminal.answer(&["[3/3]"], b's');
    terminal.ends(0, "1 accepted, 1 rejected, 1 still waiting");
    assert_eq!(project.run(&["c.yaml"]).statuses(), ["d60 passed", "d70 failed", "d80 failed"]);
    let mut terminal = Terminal::review(&project);
    terminal.answer(&["[1/1] c.yaml::d80"], b'a');
    terminal.ends(0, "1 accepted");
}

#[test]
fn quitting_and_ctrl_c_keep_the_decisions_so_far() {
    for (key, code) in [(b'q', 0), (3, 130)] {
        let project = three_false_claims();
        let mut terminal = Terminal::review(&project);
        terminal.answer(&["[1/3]"], b'a');
        terminal.answer(&["[2/3]"], key);
        terminal.ends(code, "1 accepted, 0 rejected, 2 still waiting");
        assert_eq!(project.run(&["c.yaml"]).statuses(), ["d60 passed", "d70 failed", "d80 failed"]);
    }
}

#[test]
fn the_file_is_named_only_if_something_was_decided() {
    let project = three_false_claims();
    for (keys, is_named) in [("q", false), ("arq", true)] {
        let mut terminal = Terminal::review(&project);
        for key in keys.bytes() {
            terminal.answer(&[], key);
        }
        let shown = terminal.read_to("commit it");
        assert_eq!(shown.contains("the decisions are in reviewed.yaml"), is_named, "{shown}");
        assert!(terminal.child.wait().unwrap().success());
    }
}

#[test]
fn a_claim_of_a_conversation_is_shown_with_the_query_of_its_turn() {
    let case = "context: Refunds take 30 days.
turns:
- {query: How long, answer: Refunds take 60 days., expect: {grounded: true}}
- {query: Are you sure, answer: Refunds take 70 days., expect: {grounded: true}}";
    let project = Project::new().with("c.yaml", case);
    let mut terminal = Terminal::review(&project);
    terminal.answer(&["query: How long", "60 days"], b'a');
    terminal.answer(&["query: Are you sure", "70 days"], b'a');
    terminal.ends(0, "2 accepted");
}

#[test]
fn nothing_is_asked_if_only_the_output_is_a_terminal() {
    let project = three_false_claims();
    let mut terminal = Terminal::start(&project, false);
    let shown = terminal.read_to(PROMPT);
    assert!(shown.contains("3 claims waiting"), "{shown}");
    assert_eq!(terminal.child.wait().unwrap().code(), Some(2));
}
