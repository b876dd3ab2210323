//! Tokens in addresses, as paid and private feeds have them: finding them, and leaving them out.

use url::Url;

/// Parts of the names of parameters that carry a secret.
const SECRET_NAMES: [&str; 12] =
    ["token", "key", "auth", "secret", "sig", "pass", "session", "access", "jwt", "hmac", "credential", "member"];

/// These only look like them, or take values that look random and are public.
const PUBLIC_NAMES: [&str; 8] = ["author", "authors", "keyword", "keywords", "channel_id", "playlist_id", "list", "v"];
/// In a path, what follows one of these is a secret.
const SECRET_FOLDERS: [&str; 7] = ["token", "key", "auth", "secret", "private", "premium", "access"];
const SHORTEST_RANDOM: usize = 12;
const SHORTEST_SECRET: usize = 6;
/// Words, numbers and dates do not look random. Letters mixed with digits, or with many capitals, do.
fn looks_random(text: &str) -> bool {
    let is_uuid = |part: &str| part.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    let is_mixed = |run: &str| {
        let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
        let changes = run.as_bytes().array_windows().filter(|[one, next]| class(one) != class(next)).count();
        run.len() >= SHORTEST_RANDOM && !run.contains('%') && changes * 4 >= run.len().min(20)
    };
    text.split('.').any(is_uuid) || text.split(['-', '_', '.']).any(is_mixed)
}

/// A long run of digits, or of letters with too few vowels for words.
fn is_unpronounceable(part: &str) -> bool {
    const SHORTEST: usize = 16;
    let name = part.split('.').next().unwrap_or(part);
    let vowels = name.matches(['a', 'e', 'i', 'o', 'u']).count();
    name.len() >= SHORTEST && name.bytes().all(|byte| byte.is_ascii_alphanumeric()) && vowels * 6 < name.len()
}

fn is_secret_parameter(pair: &str) -> bool {
    let (name, value) = pair.split_once('=').unwrap_or(("", pair));
    let name = name.to_ascii_lowercase();
    let is_named_so = ["pw", "pwd"].contains(&name.as_str()) || SECRET_NAMES.iter().any(|part| name.contains(part));
    !value.is_empty()
        && !PUBLIC_NAMES.contains(&name.as_str())
        && (is_named_so || looks_random(&value.replace('%', "")))
}

fn path_tokens(url: &Url) -> Vec<&str> {
    let parts: Vec<&str> = url.path().split('/').collect();
    let is_token = |folder: &str, part: &str| {
        let is_unlike_a_name = part.len() >= SHORTEST_SECRET && !part.contains('.');
        looks_random(part) || is_unpronounceable(part) || (SECRET_FOLDERS.contains(&folder) && is_unlike_a_name)
    };
    parts.array_windows().filter(|[folder, part]| is_token(folder, part)).map(|[_, part]| *part).collect()
}

fn parameters(url: &Url) -> impl Iterator<Item = &str> {
    url.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty())
}

pub fn looks_private(address: &str) -> bool {
    Url::parse(address).is_ok_and(|url| !path_tokens(&url).is_empty() || parameters(&url).any(is_secret_parameter))
}

/// The secrets in an address, where they are long enough to be told from ordinary words elsewhere.
pub fn tokens_in(address: &str) -> Vec<String> {
    let Ok(url) = Url::parse(address) else { return Vec::new() };
    let values = parameters(&url)
        .filter(|pair| is_secret_parameter(pair))
        .map(|pair| pair.split_once('=').map_or(pair, |(_, value)| value));
    let names = path_tokens(&url)
        .into_iter()
        .map(|part| part.rsplit_once('.').filter(|(_, extension)| extension.len() <= 4).map_or(part, |(name, _)| name));
    values.chain(names).filter(|token| token.len() >= SHORTEST_SECRET).map(str::to_owned).collect()
}

/// A link without the parameters that carry a secret. A page usually opens without them.
pub fn without_secret_parameters(address: &str) -> String {
    let Some(mut url) = Url::parse(address).ok().filter(|url| parameters(url).any(is_secret_parameter)) else {
        return address.to_owned();
    };
    let kept = parameters(&url).filter(|pair| !is_secret_parameter(pair)).collect::<Vec<_>>().join("&");
    url.set_query(Some(kept.as_str()).filter(|kept| !kept.is_empty()));
    url.into()
}

/// An address that is safe in a log or a bug report: no credentials, no query values, and no part of the
/// path that looks like a token.
pub fn redact(url: &Url) -> String {
    let tokens = path_tokens(url);
    let is_long_and_odd = |run: &str| {
        run.len() >= SHORTEST_RANDOM && run.contains(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase())
    };
    let hidden =
        |part| if tokens.contains(&part) || part.split(['-', '_', '.']).any(is_long_and_odd) { "…" } else { part };
    let path: Vec<&str> = url.path().split('/').map(hidden).collect();
    let query: Vec<_> = parameters(url)
        .map(|pair| pair.split_once('=').map_or("…".to_owned(), |(name, _)| format!("{name}=…")))
        .collect();
    let mark = if query.is_empty() { "" } else { "?" };
    format!("{}{}{mark}{}", url.origin().ascii_serialization(), path.join("/"), query.join("&"))
}

/// A feed that has no title yet goes by its address, which may hold a token.
pub fn safe_title(title: &str) -> String {
    Url::parse(title).ok().filter(Url::has_host).map_or_else(|| title.to_owned(), |url| redact(&url))
}
