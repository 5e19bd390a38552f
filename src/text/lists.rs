//! The format of the data files: `[section]` headings, `#` comments and one entry to a line.

/// Each entry with the section that it is in.
pub(crate) fn entries(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut section = "";
    lines.filter_map(move |line| {
        let heading = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        match heading.filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c))) {
            Some(name) => {
                section = name;
                None
            }
            None => Some((section, line)),
        }
    })
}

/// Entries that are a number and then its spellings, as one `(section, number, spelling)` for each spelling.
pub(crate) fn numbered(file: &'static str) -> impl Iterator<Item = (&'static str, f64, &'static str)> {
    entries(file).flat_map(|(section, line)| {
        let mut words = line.split_whitespace();
        let number = words.next().and_then(|word| word.parse().ok()).expect("a bundled entry starts with a number");
        words.map(move |word| (section, number, word))
    })
}
