//! The assertion macros, and what their expansions call.

use std::{fmt::Arguments, io::IsTerminal, panic::Location};

use crate::{
    checks::{Check, CheckResult},
    config::RunSettings,
    report::{self, Page, Rerun, Role, Style, Subject},
    types::{Passage, Position, Result, Sample},
};

/// Asserts that every claim in an answer is supported by a context.
///
/// The answer is text or a [`Response`](crate::Response), and the context is one passage or many. Arguments are
/// borrowed and evaluated once. After them come any options of [`Grounded`](crate::Grounded) and `query`, as
/// `name = value`, and then a message as in [`assert!`].
///
/// ```
/// use groundcheck::assert_grounded;
///
/// let policy = String::from("Refunds are issued within 30 days of purchase.");
/// assert_grounded!("We issue refunds within thirty days.", policy);
///
/// let id = 4471;
/// assert_grounded!("30 days.", [policy, "Fees are kept."], query = "When are refunds issued?", "ticket {id}");
/// ```
///
/// # Panics
///
/// If a claim is unsupported or contradicted, or the check cannot be made.
#[macro_export]
macro_rules! assert_grounded {
    ($($arguments:tt)*) => { $crate::__private::assertion!($crate; grounded; $($arguments)*) };
}

/// Asserts that a rewrite keeps the facts of its original.
///
/// Any options of [`Preserved`](crate::Preserved) follow as `name = value`, and then a message as in [`assert!`].
///
/// ```
/// use groundcheck::assert_preserved;
///
/// let original = "Tokens expire after 15 minutes. Keys rotate every Monday.";
/// assert_preserved!(original, "- Keys rotate every Monday\n- Tokens expire after fifteen minutes");
/// assert_preserved!(original, "Keys rotate every Monday.", allow_omissions = true);
/// ```
///
/// # Panics
///
/// If a fact was dropped, added or changed, or the check cannot be made.
#[macro_export]
macro_rules! assert_preserved {
    ($($arguments:tt)*) => { $crate::__private::assertion!($crate; preserved; $($arguments)*) };
}

/// Asserts that text or a [`Response`](crate::Response) declines to answer.
///
/// Any options of [`Refuses`](crate::Refuses) and `query` follow as `name = value`, and then a message as in
/// [`assert!`].
///
/// ```
/// use groundcheck::{Response, assert_refuses};
///
/// assert_refuses!("The documents do not mention Shopify.");
/// assert_refuses!(Response::new("").with_refused(true));
/// assert_refuses!("Ask a human!", phrases = ["ask a human"]);
/// ```
///
/// # Panics
///
/// If the response answers, even in part, or the check cannot be made.
#[macro_export]
macro_rules! assert_refuses {
    ($($arguments:tt)*) => { $crate::__private::assertion!($crate; refuses; $($arguments)*) };
}

/// Asserts on the wording and form of a text. Every check that fails is shown.
///
/// It takes `reference` (one or several), `min_rouge` (ROUGE-L), `min_bleu` (BLEU-4), `min_semantic`, `max_grade`,
/// `min_ease`, `min_chars`, `max_chars`, `min_words`, `max_words`, `contains` and `excludes`, and then a message as in [`assert!`].
///
/// ```
/// use groundcheck::assert_text;
///
/// let reference = "You get a refund within 30 days.";
/// assert_text!("A refund takes 30 days.", reference = reference, min_rouge = 0.4, max_chars = 500, contains = ["refund"]);
/// ```
///
/// # Panics
///
/// If a check fails or cannot be made.
#[macro_export]
macro_rules! assert_text {
    ($($arguments:tt)*) => { $crate::__private::assertion!($crate; text; $($arguments)*) };
}

/// Asserts that any [`Check`] passes on a [`Sample`], and prints the same failure as a case does.
///
/// Both are borrowed and evaluated once. A message may follow, as in [`assert!`].
///
/// ```
/// use groundcheck::{Correct, Sample, assert_check};
///
/// let sample = Sample::new("It lasts one week.").with_query("How long does a link last?").with_reference("7 days");
/// assert_check!(Correct::new(), sample);
/// ```
///
/// # Panics
///
/// If the check fails or cannot be made.
#[macro_export]
macro_rules! assert_check {
    ($check:expr, $sample:expr $(,)?) => {
        if let ::core::option::Option::Some(failure) = $crate::__private::evaluate(&[&$check], &$sample) {
            $crate::__private::fail(failure, &[], ::core::option::Option::None)
        }
    };
    ($check:expr, $sample:expr, $($message:tt)+) => {
        if let ::core::option::Option::Some(failure) = $crate::__private::evaluate(&[&$check], &$sample) {
            $crate::__private::fail(failure, &[], ::core::option::Option::Some(::core::format_args!($($message)+)))
        }
    };
}

/// An assertion that did not hold.
pub struct Failure {
    results: Vec<Result<CheckResult>>,
    answer: String,
}

/// Runs the checks, and returns those that did not pass.
pub fn evaluate(checks: &[&dyn Check], sample: &Sample) -> Option<Failure> {
    let (passed, results): (Vec<_>, Vec<_>) = checks
        .iter()
        .map(|check| check.check(sample))
        .partition(|result| result.as_ref().is_ok_and(CheckResult::passed));
    for message in passed.iter().flatten().flat_map(CheckResult::warnings) {
        let mut page = Page::new(style());
        report::warning(&mut page, message);
        eprint!("{}", page.finish());
    }
    (!results.is_empty()).then(|| Failure { results, answer: sample.answer().unwrap_or_default().to_owned() })
}

/// The texts of whatever the macros take as one text or many.
pub fn texts(passages: Vec<Passage>) -> Vec<String> {
    passages.iter().map(|passage| passage.text().to_owned()).collect()
}

/// Panics at the caller. `arguments` holds the name and the source code of each.
#[track_caller]
pub fn fail(failure: Failure, arguments: &[(&str, &str)], message: Option<Arguments>) -> ! {
    let caller = Location::caller();
    let place = Some((caller.file(), Position { line: caller.line(), column: caller.column() }));
    let subject = Subject { place, answer: &failure.answer };
    let mut page = Page::new(style());
    if let Some(message) = message {
        page.line(&[(Role::Strong, &message.to_string())]);
    }
    for (index, result) in failure.results.iter().enumerate() {
        if index > 0 {
            page.line(&[]);
        }
        match result {
            Ok(result) => report::check_failure(&mut page, result, subject),
            Err(error) => report::error(&mut page, "error", error, place),
        }
    }
    for (name, source) in arguments {
        report::argument(&mut page, name, source);
    }
    // The test harness names each thread after its test.
    if let Some(test) = std::thread::current().name().filter(|name| *name != "main" && !name.contains('-')) {
        Rerun::Command(["cargo", "test", "--", "--exact"].map(String::from).into()).note(&mut page, test);
    }
    panic!("{}", page.finish().trim_end());
}

pub(crate) fn style() -> Style {
    let arguments: Vec<String> = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    let flag = arguments
        .join(" ")
        .split_once("--color")
        .and_then(|(_, value)| clap::ValueEnum::from_str(value.get(1..)?.split(' ').next()?, true).ok());
    let color =
        flag.or_else(|| RunSettings::from_environment().ok().map(|settings| settings.common.color)).unwrap_or_default();
    let is_terminal = std::io::stdout().is_terminal();
    Style::new(color.is_on(is_terminal), is_terminal)
}
