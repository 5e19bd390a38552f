//! The settings `timeout` and `retries`, which the target and the judge both take.

use std::time::Duration;

use crate::types::{Node, Options, Result};

const LONGEST_TIMEOUT: f64 = 86_400.0;
const MOST_RETRIES: usize = 10;

/// How long to wait for a reply, and how often to ask again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CallLimits {
    pub timeout: Duration,
    pub retries: usize,
}

impl Default for CallLimits {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(60), retries: 3 }
    }
}

pub(super) fn read(options: &Options) -> Result<CallLimits> {
    let seconds = |node: &Node, key: &str| {
        node.number(key)
            .ok()
            .filter(|&seconds| seconds > 0.0 && seconds <= LONGEST_TIMEOUT)
            .ok_or_else(|| node.expected(key, "a number of seconds, over 0 and up to a day"))
    };
    let retries = |node: &Node, key: &str| {
        node.count(key)
            .ok()
            .filter(|&retries| retries <= MOST_RETRIES)
            .ok_or_else(|| node.expected(key, "a whole number up to 10"))
    };
    let default = CallLimits::default();
    Ok(CallLimits {
        timeout: options.read("timeout", seconds)?.map_or(default.timeout, Duration::from_secs_f64),
        retries: options.read("retries", retries)?.unwrap_or(default.retries),
    })
}
