//! Which proxy a request goes through. Left to itself, ureq sends every URL through the first that is set.

use std::{env, net::IpAddr};

use ureq::{Proxy, ProxyProtocol, http::Uri};

use crate::types::{Error, Result};

/// The variable in lower or in upper case, with the name that was found.
fn variable(name: &str) -> Option<(String, String)> {
    let set = |name: String| env::var(&name).ok().filter(|value| !value.trim().is_empty()).map(|value| (name, value));
    set(name.to_owned()).or_else(|| set(name.to_ascii_uppercase()))
}

/// The one for the URL's scheme. This machine is never reached through a proxy.
pub(super) fn for_url(url: &str) -> Result<Option<Proxy>> {
    let (_, exempt) = variable("no_proxy").unwrap_or_default();
    let Some(uri) = url.parse::<Uri>().ok().filter(|uri| !is_this_machine(uri) && !is_listed(uri, &exempt)) else {
        return Ok(None);
    };
    let named = variable(&format!("{}_proxy", uri.scheme_str().unwrap_or("http"))).or_else(|| variable("all_proxy"));
    // The value is not shown, since it may hold a password.
    let wrong =
        |name| Error::new(format!("{name} is not the address of a proxy")).with_help("write `http://HOST:PORT`");
    named.map(|(name, address)| Proxy::new(address.trim()).map_err(|_| wrong(name))).transpose()
}

fn is_this_machine(uri: &Uri) -> bool {
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost")
        || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback() || address.is_unspecified())
}

/// As for curl, an entry of `NO_PROXY` stands for its subdomains too.
fn is_listed(uri: &Uri, list: &str) -> bool {
    let entries = list.split(',').map(str::trim).filter(|entry| !entry.is_empty());
    let matcher = entries.fold(Proxy::builder(ProxyProtocol::Http), |matcher, entry| {
        matcher.no_proxy(entry).no_proxy(&format!(".{entry}"))
    });
    matcher.build().is_ok_and(|matcher| matcher.is_no_proxy(uri))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_of_no_proxy_stands_for_its_host_and_its_subdomains() {
        let uri = "http://bot.corp.example:8080/ask".parse().unwrap();
        for list in ["bot.corp.example", "other.example, corp.example", ".corp.example", "*"] {
            assert!(is_listed(&uri, list), "{list}");
        }
        for list in ["", "orp.example", "www.bot.corp.example"] {
            assert!(!is_listed(&uri, list), "{list}");
        }
    }
}
