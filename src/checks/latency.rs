use std::sync::Arc;

use super::{Check, CheckResult, Spec, Type, built_in, required};
use crate::{
    backends::Backends,
    types::{Error, Node, Result, Sample},
};

/// The answer came soon enough. A sample with no [latency](Sample::with_latency) is an error.
#[derive(Clone, Debug)]
#[must_use]
pub struct Latency {
    max_ms: f64,
}

pub(super) const SPEC: Spec = Spec {
    name: "latency",
    about: "The call to the target was quick enough.",
    options: &[("max_ms", Type::Amount, "The most milliseconds that it may take.")],
    build: |options, _| Ok(Arc::new(Latency::new(required(&SPEC, options.read("max_ms", Node::amount)?)?))),
};

impl Latency {
    /// `max_ms` is in milliseconds.
    pub fn new(max_ms: f64) -> Self {
        Self { max_ms }
    }
}

impl Check for Latency {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        let max_ms = self.max_ms;
        if !(0.0..f64::INFINITY).contains(&max_ms) {
            return Err(Error::new(format!("`max_ms` must be a number, 0 or more, but is {max_ms}")));
        }
        let taken = (sample.latency()?.as_secs_f64() * 1e6).round() / 1e3;
        let result = match taken <= max_ms {
            true => CheckResult::pass(SPEC.name, format!("the call took {} ms", taken.ceil().min(max_ms))),
            false => CheckResult::fail(
                SPEC.name,
                format!("the call took {} ms, and may take at most {max_ms}", taken.ceil()),
            ),
        };
        Ok(result.with_threshold(max_ms).hiding_score().with_value("ms", taken))
    }
}
