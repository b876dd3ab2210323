use url::Url;

/// An address that is safe in a log or a bug report: no credentials, no query values, and no part of the
/// path that looks like a token.
pub fn redact(url: &Url) -> String {
    let is_token = |part: &str| {
        let random =
            |run: &str| run.len() >= 12 && run.contains(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase());
        part.split(['-', '_', '.']).any(random)
    };
    let path: Vec<_> = url.path().split('/').map(|part| if is_token(part) { "…" } else { part }).collect();
    let pairs = url.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty());
    let query: Vec<_> =
        pairs.map(|pair| pair.split_once('=').map_or("…".to_owned(), |(name, _)| format!("{name}=…"))).collect();
    let mark = if query.is_empty() { "" } else { "?" };
    format!("{}{}{mark}{}", url.origin().ascii_serialization(), path.join("/"), query.join("&"))
}
