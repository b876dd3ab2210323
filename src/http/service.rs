//! The names that the gate keeps its records under.

use url::Url;

/// The host, with its port unless that is the usual one: another port is another service.
pub fn service_of(url: &Url) -> String {
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    url.port().map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"))
}

/// `*.example.org` for `a.example.org`: the services that may share its rate limit.
pub fn group_of(service: &str) -> Option<String> {
    let (host, port) = service.split_at(service.find(':').unwrap_or(service.len()));
    if host.ends_with(|last: char| last.is_ascii_digit()) {
        return None;
    }
    Some(format!("*.{}{port}", crate::article::domains::operated(host)?))
}
