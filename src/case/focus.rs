//! Reads one case of a file without parsing the others. nextest starts a process for every test, and a large file
//! would otherwise be parsed once for each of its cases.
//!
//! This only saves time: if the test is not found this way, the whole file is read.

/// The test that is wanted of a file.
pub(super) struct Focus<'a> {
    /// Its case's name, without a row's number or a perturbation's kind.
    name: &'a str,
    /// Its place among the cases, if the name could be one that we gave.
    number: Option<usize>,
    seen: std::cell::Cell<usize>,
}

impl<'a> Focus<'a> {
    pub fn on(test: &'a str) -> Self {
        let name = test.split("::").next().unwrap_or(test).split('[').next().unwrap_or(test);
        Self { name, number: name.strip_prefix("case-").and_then(|number| number.parse().ok()), seen: 0.into() }
    }

    /// Whether the next case, written as `text`, may be the one or may hold something that it needs.
    pub fn wants(&self, text: &str) -> bool {
        self.seen.set(self.seen.get() + 1);
        let is_whole = |(at, _): (usize, &str)| !text[at + self.name.len()..].starts_with(|c: char| c.is_ascii_digit());
        self.number == Some(self.seen.get()) || text.match_indices(self.name).any(is_whole)
    }

    /// `yaml` with the other cases of its one block list left blank, and every line where it was.
    pub fn yaml(&self, yaml: &str) -> Option<String> {
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let is_blank = |line: &str| line.trim_ascii_start().bytes().next().is_none_or(|first| first == b'#');
        let lines: Vec<&str> = yaml.split_inclusive('\n').collect();
        if lines.iter().skip(1).any(|line| line.starts_with("---")) {
            return None;
        }
        let after_key = lines.iter().position(|line| line.trim_ascii_end() == "cases:").map_or(0, |key| key + 1);
        let first = (after_key..lines.len()).find(|&at| !is_blank(lines[at]) && !lines[at].starts_with("---"))?;
        let depth = indent(lines[first]);
        let is_inside = |line: &&&str| is_blank(line) || indent(line) > depth;
        let (mut kept, mut at) = (lines[..first].concat(), first);
        while lines.get(at).is_some_and(|line| indent(line) == depth && line[depth..].starts_with("- ")) {
            let length = 1 + lines[at + 1..].iter().take_while(is_inside).count();
            let case = lines[at..at + length].concat();
            // Another case may define an anchor that this one uses.
            if self.wants(&case) || case.contains('&') {
                kept += &case;
            } else {
                kept.extend([&lines[at][..depth], "- ~", &"\n".repeat(length)]);
            }
            at += length;
        }
        // Where anything else follows, the cases may not have been counted rightly.
        lines.get(at).is_none_or(|line| line.starts_with(char::is_alphabetic)).then(|| kept + &lines[at..].concat())
    }
}
