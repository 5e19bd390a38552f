//! Plain data, errors, and the traits that back ends implement.

mod entailment;
mod error;
mod field;
mod judge;
pub(crate) mod limits;
mod method;
mod node;
mod options;
mod passage;
mod perturbation;
mod pointers;
mod response;
mod sample;
mod span;
mod target;

pub(crate) use entailment::{Entailment, Pair};
pub use error::{Error, Result};
pub(crate) use error::{Position, closest};
pub(crate) use field::{FIELDS, Field, Holds};
pub use judge::{Judge, JudgePrompt, JudgeReply};
pub use method::Method;
pub(crate) use node::{Entry, Node, Shape};
pub use options::Options;
pub use passage::{Passage, ToContext};
pub(crate) use perturbation::Part;
pub use perturbation::{Construct, Direction, PerturbationKind};
pub use response::{Response, ToResponse};
pub use sample::Sample;
pub(crate) use span::Span;
pub use target::Request;
pub(crate) use target::Target;
