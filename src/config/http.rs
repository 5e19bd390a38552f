//! What the settings of an HTTP target and of the judge share.

use crate::types::{Error, Node, Result};

/// What is wrong with a URL whose variables are filled in, as the end of a sentence.
pub(crate) fn url_fault(url: &str) -> Option<&'static str> {
    let after_scheme =
        url.split_once("://").filter(|(scheme, _)| ["http", "https"].contains(&&*scheme.to_ascii_lowercase()));
    let Some((_, rest)) = after_scheme else { return Some("must start with `http://` or `https://`") };
    let address =
        rest.split(['/', '?', '#']).next().and_then(|authority| authority.rsplit('@').next()).unwrap_or_default();
    // Without a port, the last colon may be one of an IPv6 address.
    match address.rsplit_once(':').filter(|_| !address.ends_with(']')) {
        Some((_, "")) => Some("has an empty port"),
        Some((_, port)) if !port.parse::<u16>().is_ok_and(|port| port > 0) => {
            Some("has a port that is not from 1 to 65535")
        }
        _ if address.is_empty() || address.starts_with(':') => Some("has no host"),
        _ => None,
    }
}

/// One with a variable in it can only be checked when it is used.
pub(super) fn url(node: &Node, key: &str) -> Result<String> {
    let url = node.text(key)?;
    match url_fault(&url).filter(|_| !url.contains("${")) {
        Some(fault) => Err(Error::new(format!("`{key}` {fault}")).at(node.at)),
        None => Ok(url.to_string()),
    }
}

/// A mapping of names to texts, in order.
pub(super) fn pairs(node: &Node, key: &str) -> Result<Vec<(String, String)>> {
    node.map(key)?.iter().map(|entry| Ok((entry.key.to_string(), entry.value.text(&entry.key)?.to_string()))).collect()
}
