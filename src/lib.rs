//! Test LLM and RAG answers with `cargo test`, offline and repeatably.
//!
//! ```
//! use groundcheck::{assert_grounded, assert_preserved, assert_refuses};
//!
//! let policy = "Refunds are issued within 30 days of purchase.";
//!
//! assert_grounded!("We issue refunds within thirty days.", policy);
//! assert_preserved!(policy, "Within 30 days of purchase, refunds are issued.");
//! assert_refuses!("Sorry, the documents do not mention gift cards.");
//! ```
//!
//! There are three ways in, and they reach the same checks and print the same failures:
//!
//! - The macros, for a few cases in Rust.
//! - [`Suite`], which makes each case in a folder of YAML, JSON or JSON Lines files a test.
//! - The checks as values, such as [`Grounded`], which return a [`CheckResult`] and never panic.
//!   [`assert_check!`] asserts on any of them. Implement [`Check`] to add your own.

mod assert;
mod backends;
mod calibration;
mod case;
mod checks;
mod cli;
mod config;
mod engine;
mod files;
mod fuzzing;
mod hash;
mod interrupt;
mod metrics;
mod nextest;
mod outputs;
mod overrules;
mod perturb;
mod regression;
mod report;
mod review;
mod session;
mod suite;
mod syntax;
mod text;
mod types;

pub use checks::{
    AllOf, AnswerGate, AnyOf, Bleu, CallOrder, Check, CheckResult, Citations, Claim, Contains, Correct, Coverage,
    Equals, Excerpt, Excludes, Finding, FindingKind, GateDecision, GateReason, Gated, Grounded, Json, Latency, Length,
    Lexical, Method, NoLeak, Not, Pattern, Preserved, Readability, Refuses, Relevance, ResponseKind, Retrieval, Rouge,
    RougeVariant, Rubric, Semantic, Support, Tools, TrigramVerdict, Usage, Weighted,
};
pub use metrics::{BleuScore, LexicalScore, ReadabilityScore, RougeOverlap, RougeScore, Statistics, TextComparison};
pub use perturb::Anchor;
#[cfg(feature = "history")]
pub use regression::history::{BenchmarkRun, History, Trend};
pub use types::{
    Construct, Direction, Error, Judge, JudgePrompt, JudgeReply, Message, Options, Passage, PerturbationKind, Request,
    Response, Result, Role, Sample, ToContext, ToResponse, ToolCall,
};

pub use suite::Suite;
pub use text::Tokenizer;

/// For the macros, the binary and the fuzzer. It is not part of the API, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use groundcheck_macros::assertion;

    pub use crate::{
        assert::{evaluate, fail, texts},
        cli::main,
        fuzzing::{compare_report, count_tests, read_decisions, read_reply},
    };
}
