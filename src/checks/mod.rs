//! The [`Check`] trait, its result, and one module for each check.

mod citations;
mod claims;
mod combined;
mod coverage;
mod finding;
mod gate;
mod grounded;
mod method;
mod no_leak;
mod not;
mod opinion;
mod preserved;
mod reading;
mod refuses;
mod registry;
mod relevance;
mod result;
mod retrieval;
mod rubric;
mod spec;
mod text;
mod trigram;

pub use citations::Citations;
pub use claims::{Claim, Support};
pub use combined::{AllOf, AnyOf, Weighted};
pub use coverage::Coverage;
pub use finding::{Excerpt, Finding, FindingKind};
pub use gate::{AnswerGate, GateDecision, GateReason, Gated};
pub use grounded::Grounded;
pub use method::Method;
pub(crate) use no_leak::LEAKAGE;
pub use no_leak::NoLeak;
pub use not::Not;
pub use preserved::Preserved;
pub use refuses::{Refuses, ResponseKind};
pub(crate) use registry::{BUILT_IN, Expectation, Registry};
pub use relevance::Relevance;
pub use result::CheckResult;
pub use retrieval::Retrieval;
pub use rubric::Rubric;
pub(crate) use spec::{Spec, Type};
pub use text::{
    exact::{Equals, Pattern},
    limits::{Length, Readability},
    overlap::{Bleu, Lexical, Rouge, RougeVariant},
    semantic::Semantic,
    terms::{Contains, Excludes},
};
pub use trigram::TrigramVerdict;

use crate::model::{Error, Result, Sample};

/// A judgement of one [`Sample`].
///
/// Implement it to add your own, and give it to [`Suite::check`](crate::Suite::check) to name it in case files.
///
/// ```
/// use groundcheck::{Check, CheckResult, Finding, Result, Sample};
///
/// struct Calm;
///
/// impl Check for Calm {
///     fn name(&self) -> &str {
///         "calm"
///     }
///
///     fn check(&self, sample: &Sample) -> Result<CheckResult> {
///         let answer = sample.answer()?;
///         Ok(match answer.find('!') {
///             None => CheckResult::pass(self.name(), "no exclamation marks"),
///             Some(at) => CheckResult::fail(self.name(), "the answer shouts")
///                 .with_finding(Finding::new(answer, at..at + 1, "use a full stop")),
///         })
///     }
/// }
///
/// assert!(!Calm.check(&Sample::new("Buy now!"))?.passed());
/// # Ok::<(), groundcheck::Error>(())
/// ```
pub trait Check: Send + Sync {
    /// The key that names it under `expect`.
    fn name(&self) -> &str;

    /// Judges the sample.
    ///
    /// # Errors
    ///
    /// Returns an error only if no verdict can be reached, as when an input is missing. A sample that does not
    /// meet the check is an `Ok` result that has not [`passed`](CheckResult::passed).
    fn check(&self, sample: &Sample) -> Result<CheckResult>;
}

impl<C: Check + ?Sized> Check for std::sync::Arc<C> {
    fn name(&self) -> &str {
        (**self).name()
    }

    fn check(&self, sample: &Sample) -> Result<CheckResult> {
        (**self).check(sample)
    }
}

/// Builders take any number, so that a bad one is an error of the check and not a panic.
fn fraction(option: &str, value: f64) -> Result<f64> {
    if (0.0..=1.0).contains(&value) {
        return Ok(value);
    }
    Err(Error::new(format!("`{option}` must be a number from 0 to 1, but is {value}")))
}

/// For a check that has no default threshold.
fn required<T>(spec: &Spec, threshold: Option<T>) -> Result<T> {
    threshold.ok_or_else(|| {
        let (name, options) = (spec.name, spec.option_names());
        let limits: Vec<_> =
            options.into_iter().filter(|option| option.starts_with("min_") || option.starts_with("max_")).collect();
        Error::new(format!("`{name}` has no default threshold")).with_help(format!(
            "give it `{}`, as in `{name}: {{{}: …}}`",
            limits.join("` or `"),
            limits[0]
        ))
    })
}

/// "1 claim", "2 claims".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
