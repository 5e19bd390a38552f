//! What each macro takes.

pub struct Signature {
    pub name: &'static str,
    /// The type in groundcheck that the options build, unless each is a check of its own.
    pub check: Option<&'static str>,
    pub positional: &'static [Parameter],
    pub options: &'static [Parameter],
}

pub type Parameter = (&'static str, Kind);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The text or response under test.
    Answer,
    /// The sample's passages.
    Context,
    /// A text field of the sample.
    Text,
    /// A threshold from 0 to 1.
    Fraction,
    /// Any number.
    Number,
    /// The sample's references.
    References,
    /// One text or several.
    Texts,
    /// Groups of texts.
    Groups,
    /// A `Method`, or its name as in a case file.
    Method,
    /// Passed to the builder as it is.
    Plain,
}

pub const SIGNATURES: &[Signature] = &[
    Signature {
        name: "grounded",
        check: Some("Grounded"),
        positional: &[("answer", Kind::Answer), ("context", Kind::Context)],
        options: &[
            ("query", Kind::Text),
            ("min_score", Kind::Fraction),
            ("method", Kind::Method),
            ("allow_abstention", Kind::Plain),
            ("allow", Kind::Texts),
            ("synonyms", Kind::Groups),
            ("min_context_chars", Kind::Plain),
        ],
    },
    Signature {
        name: "preserved",
        check: Some("Preserved"),
        positional: &[("original", Kind::Text), ("rewrite", Kind::Answer)],
        options: &[
            ("min_score", Kind::Fraction),
            ("method", Kind::Method),
            ("allow_additions", Kind::Plain),
            ("allow_omissions", Kind::Plain),
            ("allow", Kind::Texts),
            ("synonyms", Kind::Groups),
        ],
    },
    Signature {
        name: "refuses",
        check: Some("Refuses"),
        positional: &[("answer", Kind::Answer)],
        options: &[
            ("query", Kind::Text),
            ("phrases", Kind::Texts),
            ("allow_citations", Kind::Plain),
            ("max_confidence", Kind::Fraction),
        ],
    },
    Signature {
        name: "text",
        check: None,
        positional: &[("text", Kind::Answer)],
        options: &[
            ("reference", Kind::References),
            ("min_rouge", Kind::Fraction),
            ("min_bleu", Kind::Fraction),
            ("min_semantic", Kind::Fraction),
            ("max_grade", Kind::Number),
            ("min_ease", Kind::Number),
            ("min_chars", Kind::Plain),
            ("max_chars", Kind::Plain),
            ("min_words", Kind::Plain),
            ("max_words", Kind::Plain),
            ("contains", Kind::Texts),
            ("excludes", Kind::Texts),
        ],
    },
];

impl Signature {
    /// `assert_grounded!(answer, context)`.
    pub fn usage(&self) -> String {
        let names: Vec<_> = self.positional.iter().map(|&(name, _)| name).collect();
        format!("assert_{}!({})", self.name, names.join(", "))
    }
}
