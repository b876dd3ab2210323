//! Which proxy serves a request.

use crate::model::{Credentials, Proxy, ProxyFault};
use ipnet::IpNet;
use std::net::IpAddr;
use ureq::ProxyProtocol;

fn variable(name: &str) -> Option<String> {
    [name.to_owned(), name.to_uppercase()]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.trim().is_empty()))
}

/// After an error no request is made, rather than a direct one.
pub fn for_scheme(
    setting: &Proxy,
    credentials: Option<&Credentials>,
    scheme: &str,
) -> Result<Option<ureq::Proxy>, ProxyFault> {
    let built = match setting {
        Proxy::Direct => None,
        Proxy::Address(address) => Some(build(address, credentials)),
        Proxy::Environment => {
            variable(&format!("{scheme}_proxy")).or_else(|| variable("all_proxy")).map(|address| build(&address, None))
        }
    };
    built.transpose().map_err(|_| ProxyFault::InvalidAddress)
}

fn build(address: &str, credentials: Option<&Credentials>) -> Result<ureq::Proxy, ureq::Error> {
    let parsed = ureq::Proxy::new(address.trim())?;
    let protocol = if parsed.protocol() == ProxyProtocol::Socks4 { ProxyProtocol::Socks4A } else { parsed.protocol() };
    // Resolving names here would tell the local network what the proxy is there to hide.
    let proxy = ureq::Proxy::builder(protocol).host(parsed.host()).port(parsed.port()).resolve_target(false);
    match (parsed.username(), credentials) {
        (Some(user), _) => proxy.username(user).password(parsed.password().unwrap_or_default()).build(),
        (None, Some(Credentials::Basic { user, password })) => proxy.username(user).password(password).build(),
        _ => proxy.build(),
    }
}

/// A proxy's address without its `user:password@`, and those, if it has them.
pub fn split_credentials(address: &str) -> Option<(String, Credentials)> {
    let (scheme, rest) = address.split_at(address.find("://").map_or(0, |at| at + 3));
    let (sign_in, host) = rest.rsplit_once('@')?;
    let (user, password) = sign_in.split_once(':').unwrap_or((sign_in, ""));
    Some((format!("{scheme}{host}"), Credentials::Basic { user: user.to_owned(), password: password.to_owned() }))
}

/// The hosts that `no_proxy` names.
#[derive(Default)]
pub struct Exceptions(Vec<String>);

impl Exceptions {
    pub fn of(setting: &Proxy) -> Self {
        let list = variable("no_proxy").filter(|_| *setting == Proxy::Environment).unwrap_or_default();
        Self(list.to_ascii_lowercase().split([',', ' ']).filter(|name| !name.is_empty()).map(str::to_owned).collect())
    }

    /// As in curl, a name stands for itself and all below it, and an address may have a prefix length.
    pub fn include(&self, host: &str, port: u16) -> bool {
        let host = host.trim_matches(['[', ']']);
        let own_port = format!(":{port}");
        self.0.iter().any(|exception| {
            let name = exception
                .strip_suffix(&own_port)
                .unwrap_or(exception)
                .trim_matches(['[', ']'])
                .trim_start_matches(['*', '.']);
            match (name.parse::<IpNet>(), host.parse::<IpAddr>()) {
                (Ok(range), Ok(address)) => range.contains(&address),
                _ => {
                    exception == "*"
                        || host.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
                }
            }
        })
    }
}
