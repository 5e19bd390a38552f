use std::sync::Arc;

use super::{AnswerGate, GateReason};
use crate::{
    backends::Backends,
    checks::{Check, CheckResult, Grounded, Refuses, ResponseKind, Spec, Surroundings, Type, built_in},
    types::{Node, Options, Result, Sample},
};

/// The response refuses exactly when the [`AnswerGate`] does.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Gated {
    gate: AnswerGate,
    refuses: Refuses,
}

pub(in crate::checks) const SPEC: Spec = Spec {
    name: "gated",
    about: "The response refuses exactly when the answer gate does.",
    options: &[
        ("min_relevance", Type::Fraction, "Up to this confidence, passages without a keyword are not relevant: 0.4."),
        ("min_confidence", Type::Fraction, "The confidence that any answer needs: 0.45."),
        ("strict_min_confidence", Type::Fraction, "The confidence that a strict intent needs: 0.5."),
        ("intents", Type::Synonyms, "Keywords by intent, added to the defaults or replacing them by name."),
        ("strict_intents", Type::Texts, "The strict intents: `integration`."),
        ("phrases", Type::Texts, "Your system's own ways of declining."),
    ],
    build,
};

fn build(options: &Options, _: &Surroundings) -> Result<Arc<dyn Check>> {
    let mut gate = AnswerGate::new();
    gate.min_relevance = options.fraction("min_relevance")?.unwrap_or(gate.min_relevance);
    gate.min_confidence = options.fraction("min_confidence")?.unwrap_or(gate.min_confidence);
    gate.strict_min_confidence = options.fraction("strict_min_confidence")?.unwrap_or(gate.strict_min_confidence);
    gate.strict_intents = options.texts("strict_intents")?.unwrap_or(gate.strict_intents);
    for intent in options.read("intents", Node::map)?.unwrap_or_default().iter().rev() {
        gate = gate.intent(&intent.key, intent.value.texts(&intent.key)?);
    }
    gate.validate()?;
    Ok(Arc::new(Gated::new(gate).phrases(options.texts("phrases")?.unwrap_or_default())))
}

impl Gated {
    /// Holds responses to `gate`.
    pub fn new(gate: AnswerGate) -> Self {
        Self { gate, refuses: Refuses::new() }
    }

    /// Adds your system's own ways of declining, as for [`Refuses`].
    pub fn phrases(self, phrases: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { refuses: self.refuses.phrases(phrases), ..self }
    }
}

impl Check for Gated {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, _: &Backends) -> Result<CheckResult> {
        let response = sample.response()?;
        let mut decision = self.gate.decide_with(sample.query()?, sample.context()?, response.confidence)?;
        let sorted = self.refuses.check(sample)?;
        let refuses = match sorted.response_kind() {
            Some(ResponseKind::Empty) => return Ok(CheckResult::inconclusive(SPEC.name, sorted.message())),
            kind => kind == Some(ResponseKind::Refusal),
        };
        if !refuses {
            decision = decision.verified(sample)?;
        }
        let about = format!("intent {}, confidence {:.2}", decision.intent, decision.confidence);
        let result = match (decision.refusal, refuses) {
            (Some(reason), true) => CheckResult::pass(
                SPEC.name,
                format!("the response refuses, as the gate does ({}: {about})", reason.name()),
            ),
            (None, false) => {
                CheckResult::pass(SPEC.name, format!("the response answers, as the gate allows ({about})"))
            }
            (None, true) => {
                CheckResult::fail(SPEC.name, format!("the gate allows an answer ({about}), but the response refuses"))
                    .with_findings(sorted.into_negated().findings().to_vec())
            }
            (Some(reason), false) => {
                let faults =
                    if reason == GateReason::VerifierFailed { &Grounded::new().check(sample)? } else { &sorted };
                CheckResult::fail(
                    SPEC.name,
                    format!("the gate refuses ({}: {about}), but {}", reason.name(), sorted.message()),
                )
                .with_findings(faults.findings().to_vec())
            }
        };
        Ok(result
            .with_value("confidence", decision.confidence)
            .with_label("gate", decision.refusal.map_or("answer", GateReason::name)))
    }
}
