use super::{Check, CheckResult, Spec, built_in, required, spec};
use crate::{
    backends::Backends,
    types::{Error, Result, Sample},
};

/// The answer took few enough tokens, and cost little enough. It needs at least one limit.
///
/// A response that lacks the [tokens](crate::Response::with_tokens) or the [cost](crate::Response::with_cost) that a limit
/// is about is an error.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Usage {
    max_tokens: Option<usize>,
    max_cost: Option<f64>,
}

pub(super) const SPEC: Spec = spec!(Usage, "usage", "The call to the target took few enough tokens, and cost little enough.", {
    max_tokens: Count = "The most tokens, input and output together.",
    max_cost: Amount = "The highest cost, in the currency that the target reports.",
}, then: Usage::validate);

impl Usage {
    /// With no limit yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most tokens, input and output together.
    pub fn max_tokens(self, max: usize) -> Self {
        Self { max_tokens: Some(max), ..self }
    }

    /// The highest cost.
    pub fn max_cost(self, max: f64) -> Self {
        Self { max_cost: Some(max), ..self }
    }

    fn validate(&self) -> Result<()> {
        match required(&SPEC, self.max_cost.or(self.max_tokens.map(|max| max as f64)))? {
            0.0..f64::INFINITY => Ok(()),
            max => Err(Error::new(format!("`max_cost` must be a number, 0 or more, but is {max}"))),
        }
    }
}

impl Check for Usage {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        self.validate()?;
        let usage = sample.agent().usage;
        let measures = [
            (
                "tokens",
                self.max_tokens.map(|max| max as f64),
                usage.tokens().map(|tokens| tokens as f64),
                "`input_tokens` and `output_tokens`",
            ),
            ("cost", self.max_cost, usage.cost, "`cost`"),
        ];
        let mut measured = Vec::new();
        for (name, max, figure, keys) in measures {
            let missing =
                || Error::missing("usage", &format!("a mapping with {keys}, in the case or in the target's reply"));
            measured.extend(max.map(|max| figure.map(|figure| (name, figure, max)).ok_or_else(missing)).transpose()?);
        }
        let said = measured.iter().map(|&(name, figure, max)| match (name, figure > max) {
            ("tokens", false) => format!("took {figure} tokens"),
            ("tokens", true) => format!("took {figure} tokens, and may take at most {max}"),
            (_, false) => format!("cost {figure}"),
            (_, true) => format!("cost {figure}, and may cost at most {max}"),
        });
        let message = format!("the call {}", said.collect::<Vec<_>>().join("; it "));
        let result = match measured.iter().find(|(_, figure, max)| figure > max) {
            Some(&(.., max)) => CheckResult::fail(SPEC.name, message).with_threshold(max).hiding_score(),
            None => CheckResult::pass(SPEC.name, message),
        };
        Ok(measured.into_iter().fold(result, |result, (name, figure, _)| result.with_value(name, figure)))
    }
}
