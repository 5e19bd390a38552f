use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::{Node, Result};

/// The tokens and the cost of calls to the system under test, as far as it reports them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Consumption {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input_tokens: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub output_tokens: Option<u64>,
    /// Kept only if one of the two parts is not known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total_tokens: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
}

impl Consumption {
    pub const KEYS: &[&str] = &["input_tokens", "output_tokens", "total_tokens", "cost"];

    /// Reads our names, OpenAI's and Anthropic's.
    pub fn read(node: &Node, key: &str) -> Result<Self> {
        node.map(key)?;
        let count = |keys: &[&str]| {
            let found = keys.iter().find_map(|key| Some(node.get(key)?.count(key)));
            found.transpose().map(|count| count.map(|count| count as u64))
        };
        // Anthropic counts the cached part of a prompt apart.
        let cached = sum(count(&["cache_creation_input_tokens"])?, count(&["cache_read_input_tokens"])?);
        let input_tokens = sum(count(&["input_tokens", "prompt_tokens"])?, cached);
        let output_tokens = count(&["output_tokens", "completion_tokens"])?;
        let read = Self {
            input_tokens,
            output_tokens,
            total_tokens: count(&["total_tokens"])?.filter(|_| input_tokens.and(output_tokens).is_none()),
            cost: node.get("cost").map(|cost| cost.amount("cost")).transpose()?,
        };
        if read.is_unknown() {
            return Err(node.expected(key, "a mapping with `input_tokens`, `output_tokens` or `cost`"));
        }
        Ok(read)
    }

    pub fn is_unknown(&self) -> bool {
        *self == Self::default()
    }

    /// Of one call. `None` if a part is not known.
    pub fn tokens(&self) -> Option<u64> {
        self.total_tokens
            .or(self.input_tokens.zip(self.output_tokens).map(|(input, output)| input.saturating_add(output)))
    }
}

fn sum(a: Option<u64>, b: Option<u64>) -> Option<u64> {
    a.into_iter().chain(b).reduce(u64::saturating_add)
}

impl Add for Consumption {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            input_tokens: sum(self.input_tokens, other.input_tokens),
            output_tokens: sum(self.output_tokens, other.output_tokens),
            total_tokens: sum(self.total_tokens, other.total_tokens),
            // Rounded, so that the order of the calls does not show.
            cost: self.cost.into_iter().chain(other.cost).reduce(|a, b| ((a + b) * 1e10).round() / 1e10),
        }
    }
}

impl std::iter::Sum for Consumption {
    fn sum<I: Iterator<Item = Self>>(calls: I) -> Self {
        calls.fold(Self::default(), Add::add)
    }
}
