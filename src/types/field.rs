//! The fields of a case. The parsers, the schema, the settings of a target and the suggestions all read this list.

pub(crate) struct Field {
    pub name: &'static str,
    pub holds: Holds,
    pub about: &'static str,
    /// A target's reply may have it too.
    pub in_reply: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holds {
    Text,
    /// One text or a list.
    Texts,
    Flag,
    Fraction,
    Count,
    Passages,
    Checks,
    Perturbations,
    Rows,
    Anything,
}

const fn case(name: &'static str, holds: Holds, about: &'static str) -> Field {
    Field { name, holds, about, in_reply: false }
}

const fn reply(name: &'static str, holds: Holds, about: &'static str) -> Field {
    Field { name, holds, about, in_reply: true }
}

pub(crate) const FIELDS: &[Field] = &[
    case("name", Holds::Text, "The test's name, unique in its file. Without one, cases are case-1, case-2 and so on."),
    case("query", Holds::Text, "The question that was asked."),
    reply("context", Holds::Passages, "The passages that the answer may draw on."),
    reply("answer", Holds::Text, "The text to check."),
    case("original", Holds::Text, "The text that the answer rewrites."),
    case("reference", Holds::Texts, "An answer that is known to be good, or several."),
    case("relevant_ids", Holds::Texts, "The ids of the passages that retrieval should find."),
    reply("citations", Holds::Texts, "Citations attached to the response: passage ids, or positions from 1."),
    reply("refused", Holds::Flag, "Whether the system says that it refused."),
    reply("refusal_reason", Holds::Text, "Why the system says that it refused."),
    reply("verifier_passed", Holds::Flag, "Whether the system's own verifier accepted the answer."),
    reply("confidence", Holds::Fraction, "The system's confidence, from 0 to 1."),
    case(
        "expect",
        Holds::Checks,
        "The checks. Without it, a context is checked for grounding and an original for preservation.",
    ),
    case("perturb", Holds::Perturbations, "Changes to the case that each make a test: a list of kinds, or `all`."),
    case("repeat", Holds::Count, "How many times to ask the target and the judge."),
    case("min_passes", Holds::Count, "How many of the repeats must pass. The default is all."),
    case("tags", Holds::Texts, "Labels to select the case by."),
    case("skip", Holds::Text, "Why the case is not run."),
    case("xfail", Holds::Text, "Why the case is expected to fail. If it passes, the test fails."),
    case("params", Holds::Rows, "Rows that each fill in the {{key}} placeholders and make a test."),
    case("meta", Holds::Anything, "Anything. It is copied to the JSON report."),
];

impl Field {
    pub fn named(name: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.name == name)
    }

    pub fn names() -> Vec<&'static str> {
        FIELDS.iter().map(|field| field.name).collect()
    }
}
