//! The fields of a case. The parsers, the schema, the settings of a target and the suggestions all read this list.

pub(crate) struct Field {
    pub name: &'static str,
    pub holds: Holds,
    pub about: &'static str,
    /// A target's reply may have it too.
    pub in_reply: bool,
    pub place: Place,
    /// Before it was added, a column of this name went to `meta`. One of another shape still must.
    pub is_added: bool,
}

/// Where a field stands in a conversation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Case,
    Turn,
    /// On the case, it is the default for each turn.
    Either,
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
    Amount,
    Messages,
    Turns,
    ToolCalls,
    Usage,
    Anything,
}

const fn case(name: &'static str, holds: Holds, about: &'static str) -> Field {
    Field { name, holds, about, in_reply: false, place: Place::Case, is_added: false }
}

const fn turn(name: &'static str, holds: Holds, about: &'static str) -> Field {
    Field { place: Place::Turn, ..case(name, holds, about) }
}

const fn reply(name: &'static str, holds: Holds, about: &'static str) -> Field {
    Field { in_reply: true, ..turn(name, holds, about) }
}

pub(crate) const FIELDS: &[Field] = &[
    case("name", Holds::Text, "The test's name, unique in its file. Without one, cases are case-1, case-2 and so on."),
    turn("query", Holds::Text, "The question that was asked."),
    reply("context", Holds::Passages, "The passages that the answer may draw on.").inherited(),
    reply("answer", Holds::Text, "The text to check."),
    turn("original", Holds::Text, "The text that the answer rewrites."),
    turn("reference", Holds::Texts, "An answer that is known to be good, or several."),
    turn("relevant_ids", Holds::Texts, "The ids of the passages that retrieval should find."),
    reply("citations", Holds::Texts, "Citations attached to the response: passage ids, or positions from 1."),
    reply("refused", Holds::Flag, "Whether the system says that it refused."),
    reply("refusal_reason", Holds::Text, "Why the system says that it refused."),
    reply("verifier_passed", Holds::Flag, "Whether the system's own verifier accepted the answer."),
    reply("confidence", Holds::Fraction, "The system's confidence, from 0 to 1."),
    case(
        "expect",
        Holds::Checks,
        "The checks. Without it, a context is checked for grounding and an original for preservation.",
    )
    .inherited(),
    case("history", Holds::Messages, "What was said before the query.").added(),
    case("turns", Holds::Turns, "The questions of a conversation, each with its own answer and checks.").added(),
    case("vars", Holds::Anything, "Anything. It is sent to the target.").added(),
    reply("tool_calls", Holds::ToolCalls, "The calls that the agent made, with their results.").added(),
    reply("usage", Holds::Usage, "The tokens that the answer took, and its cost.").added(),
    turn("latency_ms", Holds::Amount, "How long a stored answer took.").added(),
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
    const fn inherited(self) -> Self {
        Self { place: Place::Either, ..self }
    }

    const fn added(self) -> Self {
        Self { is_added: true, ..self }
    }

    /// The fields that a key is refused for resembling. An added one cannot be, since files with such keys have run.
    pub fn guarded_names() -> impl Iterator<Item = &'static str> {
        FIELDS.iter().filter(|field| !field.is_added).map(|field| field.name)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        FIELDS.iter().find(|field| field.name == name)
    }

    pub fn names() -> Vec<&'static str> {
        FIELDS.iter().map(|field| field.name).collect()
    }
}
