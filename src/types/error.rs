use std::{fmt, panic::AssertUnwindSafe, sync::Arc};

/// The result of anything in this crate that can fail to be checked.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub line: u32,
    pub column: u32,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };
}

/// Something could not be checked: an input is missing, an option is out of range, a file is broken.
///
/// An error is never a verdict. Negating a check or expecting it to fail leaves its error an error.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    message: String,
    help: Option<String>,
    code: Option<&'static str>,
    position: Option<Position>,
    source: Option<Arc<Source>>,
}

/// It is only ever read, so an [`Error`] stays unwind safe whatever it holds.
#[derive(Debug)]
struct Source(AssertUnwindSafe<Box<dyn std::error::Error + Send + Sync>>);

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_string() == other.0.to_string()
    }
}

const MISSING_INPUT: &str = "missing_input";

impl Error {
    /// An error that names its cause.
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), help: None, code: None, position: None, source: None }))
    }

    /// Adds how to mend it.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Keeps the error that led to this one, for [`source`](std::error::Error::source).
    #[must_use]
    pub fn with_source(mut self, source: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        self.0.source = Some(Arc::new(Source(AssertUnwindSafe(source.into()))));
        self
    }

    /// The line of the value at fault, from 1, if the error is about something in a file.
    pub fn line(&self) -> Option<u32> {
        self.position().map(|at| at.line)
    }

    /// The column of that value, in characters from 1.
    pub fn column(&self) -> Option<u32> {
        self.position().map(|at| at.column)
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend it, where that is known.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// A stable name for the cause, where it has one, such as `missing_input` or `invalid_rag_perturbation_kind`.
    pub fn code(&self) -> Option<&str> {
        self.0.code
    }

    /// Replaces the help, if there is a `better` one.
    pub(crate) fn with_better_help(mut self, better: Option<String>) -> Self {
        self.0.help = better.or(self.0.help);
        self
    }

    pub(crate) fn with_code(mut self, code: &'static str) -> Self {
        self.0.code = Some(code);
        self
    }

    pub(crate) fn missing(field: &str, meaning: &str) -> Self {
        Self::new(format!("`{field}` is missing"))
            .with_help(format!("add `{field}`: {meaning}"))
            .with_code(MISSING_INPUT)
    }

    #[cfg_attr(all(feature = "http", feature = "history", feature = "models", feature = "schema"), expect(dead_code))]
    pub(crate) fn lacks_feature(what: &str, feature: &str) -> Self {
        Self::new(format!("{what} needs the feature `{feature}`, which this build lacks")).with_help(format!(
            "install groundcheck with `--features {feature}`, or add `features = [\"{feature}\"]` to the dependency"
        ))
    }

    pub(crate) fn missing_reference() -> Self {
        Self::missing("reference", "an answer that is known to be good")
    }

    pub(crate) fn is_missing_input(&self) -> bool {
        self.code() == Some(MISSING_INPUT)
    }

    pub(crate) fn from_panic(who: &str, panic: &(dyn std::any::Any + Send)) -> Self {
        let message =
            panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
        Self::new(format!("{who} panicked: {}", message.unwrap_or("no message")))
    }

    /// Places the error, unless something closer to the cause already has.
    pub(crate) fn at(mut self, position: Position) -> Self {
        self.0.position.get_or_insert(position);
        self
    }

    /// Puts the file and line in the message, for an error that no test will carry.
    pub(crate) fn within(mut self, file: &str, fallback: Position) -> Self {
        self.0.message = format!("{file}:{}: {}", self.0.position.take().unwrap_or(fallback).line, self.0.message);
        self
    }

    pub(crate) fn position(&self) -> Option<Position> {
        self.0.position
    }

    /// `name` is none of `known`. Suggests the nearest, or else lists them all.
    pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> Self {
        let help = match closest(name, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None if known.is_empty() => "remove it".to_owned(),
            None => format!("expected one of `{}`", known.join("`, `")),
        };
        Self::new(format!("unknown {what} `{name}`")).with_help(help)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(code) = self.code() {
            write!(f, "{code}: ")?;
        }
        f.write_str(self.message())?;
        if let Some(help) = self.help() {
            write!(f, " ({help})")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&*self.0.source.as_ref()?.0.0)
    }
}

/// The known name that `name` most likely misspells.
pub(crate) fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = name.chars().take(64).flat_map(char::to_lowercase).collect();
    let reach = name.len().div_ceil(3).clamp(1, 3);
    let distances = known.into_iter().map(|candidate| (strsim::osa_distance(&name, candidate), candidate));
    distances.filter(|&(distance, _)| distance <= reach).min().map(|(_, candidate)| candidate)
}
