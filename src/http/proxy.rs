//! Which proxy serves a scheme.

use crate::model::Proxy;
use ureq::ProxyProtocol;

/// The error says what is wrong with the setting. No request is then made, rather than a direct one.
pub fn for_scheme(setting: &Proxy, scheme: &str) -> Result<Option<ureq::Proxy>, String> {
    let variable = |name: &str| {
        [name.to_owned(), name.to_uppercase()]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.trim().is_empty()))
    };
    let (address, exceptions) = match setting {
        Proxy::Direct => (None, None),
        Proxy::Address(address) => (Some(address.clone()), None),
        Proxy::Environment => {
            (variable(&format!("{scheme}_proxy")).or_else(|| variable("all_proxy")), variable("no_proxy"))
        }
    };
    address.map(|address| build(address.trim(), &exceptions.unwrap_or_default())).transpose()
}

fn build(address: &str, exceptions: &str) -> Result<ureq::Proxy, String> {
    let invalid = |_| "its address should look like http://host:8080 or socks5://host:1080".to_owned();
    let parsed = ureq::Proxy::new(address).map_err(invalid)?;
    let protocol = if parsed.protocol() == ProxyProtocol::Socks4 { ProxyProtocol::Socks4A } else { parsed.protocol() };
    // Resolving names here would tell the local network what the proxy is there to hide.
    let mut proxy = ureq::Proxy::builder(protocol).host(parsed.host()).port(parsed.port()).resolve_target(false);
    if let Some(user) = parsed.username() {
        proxy = proxy.username(user).password(parsed.password().unwrap_or_default());
    }
    for name in exceptions.split(',').map(str::trim).filter(|name| !name.is_empty()) {
        // As in curl, a name stands for itself and for all below it.
        let bare = name.strip_prefix("*.").unwrap_or(name).trim_start_matches('.');
        proxy = proxy.no_proxy(bare).no_proxy(&format!(".{bare}"));
    }
    proxy.build().map_err(invalid)
}
