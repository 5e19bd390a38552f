//! The [`Check`] trait, its result, and one module for each check.

mod citations;
mod claim;
mod combined;
mod correct;
mod coverage;
mod evidence;
mod exceptions;
mod expect;
mod finding;
mod gate;
mod grounded;
mod json;
mod latency;
mod mentions;
mod tools;
mod usage;

mod no_leak;
mod not;

mod preserved;
mod reading;
mod refuses;
mod registry;
mod relevance;
mod result;
mod retrieval;
mod review;
mod rubric;
mod spec;
mod text;
mod trigram;
mod verifier;
mod wording;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use citations::Citations;
pub use claim::{Claim, Support};
pub use combined::{AllOf, AnyOf, Weighted};
pub use correct::Correct;
pub use coverage::Coverage;
pub(crate) use evidence::evidence;
pub(crate) use expect::Surroundings;
pub use finding::{Excerpt, Finding, FindingKind};
pub use gate::{AnswerGate, GateDecision, GateReason, Gated};
pub use grounded::Grounded;
pub use json::Json;
pub use latency::Latency;
pub(crate) use result::Change;
pub use tools::{CallOrder, Tools};
pub use usage::Usage;

pub use no_leak::NoLeak;
pub use not::Not;
pub use preserved::Preserved;
pub(crate) use reading::Reading;
pub use refuses::{Refuses, ResponseKind};
pub(crate) use registry::{BUILT_IN, Expectation, Registry};
pub use relevance::Relevance;
use result::Answer;
pub use result::CheckResult;
pub(crate) use retrieval::MEASURES as RETRIEVAL_MEASURES;
pub use retrieval::Retrieval;
pub(crate) use review::{Reviewed, Waiting};
pub use rubric::Rubric;
pub(crate) use spec::{Spec, Type, spec};
pub use text::{
    exact::{Equals, Pattern},
    limits::{Length, Readability},
    overlap::{Bleu, Lexical, Rouge, RougeVariant},
    semantic::Semantic,
    terms::{Contains, Excludes},
};
pub use trigram::TrigramVerdict;

pub use crate::types::Method;

pub(crate) use crate::text::counted;
use crate::{
    backends::{Backends, Question},
    types::{Error, Result, Sample},
};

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

    /// Judges the sample with the models and the judge of a run. This is not part of the API.
    #[doc(hidden)]
    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        backends.enclose(|| self.check(sample))
    }

    /// What a run should know before it calls the check. This is not part of the API.
    #[doc(hidden)]
    fn needs(&self, _sample: &Sample, _backends: &Backends) -> Needs {
        Needs::default()
    }
}

/// What a check needs from a run.
#[derive(Default)]
pub struct Needs {
    /// How it compares claims, if it does.
    pub(crate) method: Option<Method>,
    /// Questions of one item each that it will ask the judge, which the run can send in batches beforehand.
    pub(crate) questions: Vec<Question>,
}

impl Needs {
    fn method(method: Result<Method>) -> Self {
        Self { method: method.ok(), ..Self::default() }
    }
}

macro_rules! check_through_pointer {
    ($($pointer:ty),*) => {$(
        impl<C: Check + ?Sized> Check for $pointer {
            fn name(&self) -> &str {
                (**self).name()
            }

            fn check(&self, sample: &Sample) -> Result<CheckResult> {
                (**self).check(sample)
            }

            fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
                (**self).check_using(sample, backends)
            }

            fn needs(&self, sample: &Sample, backends: &Backends) -> Needs {
                (**self).needs(sample, backends)
            }
        }
    )*};
}

check_through_pointer!(&C, Box<C>, std::sync::Arc<C>);

/// `name` and `check` of a built-in check, which does its work in `check_using`.
macro_rules! built_in {
    ($name:expr) => {
        fn name(&self) -> &str {
            $name
        }

        fn check(&self, sample: &Sample) -> Result<CheckResult> {
            $crate::checks::check_alone(self, sample)
        }
    };
}
use built_in;

/// What `check` is for a built-in check. No run will show its result, so that keeps the answer, to be displayed.
fn check_alone(check: &impl Check, sample: &Sample) -> Result<CheckResult> {
    let mut result = check.check_using(sample, &Backends::of(sample))?;
    result.display.answer = Answer(sample.answer().ok().filter(|_| !result.passed()).map(Into::into));
    Ok(result)
}

/// A check that panics or gives no usable score errors in its own case, and the others still run.
pub(crate) fn run_guarded(check: &dyn Check, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
    let result = catch_unwind(AssertUnwindSafe(|| check.check_using(sample, backends)))
        .map_err(|panic| Error::from_panic("the check", &*panic))??;
    if !result.score().is_finite() || result.threshold().is_some_and(|threshold| !threshold.is_finite()) {
        return Err(Error::new("the check gave a score or threshold that is not a finite number"));
    }
    Ok(result)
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
