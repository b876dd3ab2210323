//! Turns what people paste into the address of a feed or a page.

use crate::model::{AddressError, Credentials};
use percent_encoding::percent_decode_str;
use url::{Host, Url};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// Holds no user name, password or fragment.
    pub url: Url,
    pub credentials: Option<Credentials>,
    /// No scheme was typed, so plain http may be tried where https does not connect.
    pub scheme_guessed: bool,
}

impl Address {
    /// A bare IP address, an odd port or a name that only a home network knows. Such servers seldom have certificates.
    pub fn is_at_home(&self) -> bool {
        let is_home_name = |name: &str| {
            name == "localhost"
                || [".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost"]
                    .iter()
                    .any(|ending| name.ends_with(ending))
        };
        self.url.port().is_some() || self.url.domain().is_none_or(is_home_name)
    }
}

pub fn parse(typed: &str) -> Result<Address, AddressError> {
    let text = typed.trim_matches(|c: char| c.is_whitespace() || "<>\"'\u{200b}\u{feff}".contains(c));
    let strip =
        |scheme: &str| text.split_at_checked(scheme.len()).filter(|(head, _)| head.eq_ignore_ascii_case(scheme));
    let text = ["feed:", "feeds:", "itpc:", "pcast:", "podcast:", "rss:"]
        .into_iter()
        .find_map(strip)
        .map_or(text, |(_, rest)| rest);
    let text = text.trim_start_matches("//");
    let scheme_guessed =
        !text.split_once(":/").is_some_and(|(scheme, _)| scheme.chars().all(|c| c.is_ascii_alphanumeric()));
    let mut url = Url::parse(&if scheme_guessed { format!("https://{}", profile_page(text)) } else { text.to_owned() })
        .map_err(|error| match error {
            url::ParseError::InvalidPort if !scheme_guessed && text.contains('@') => AddressError::UnescapedPassword,
            _ => AddressError::NotAnAddress,
        })?;
    if !matches!(url.scheme(), "http" | "https") {
        return Err(AddressError::Scheme(url.scheme().to_owned()));
    }
    if url.as_str().contains("%EF%BF%BD") {
        return Err(AddressError::UnreadableBytes);
    }
    let is_dotless = matches!(url.host(), Some(Host::Domain(name)) if !name.contains('.') && name != "localhost");
    if scheme_guessed && is_dotless && url.port().is_none() {
        return Err(AddressError::NotAnAddress);
    }
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
    let credentials = (!url.username().is_empty() || url.password().is_some()).then(|| Credentials::Basic {
        user: decoded(url.username()),
        password: decoded(url.password().unwrap_or_default()),
    });
    url.set_fragment(None);
    Ok(Address { url: crate::article::links::without_credentials(url), credentials, scheme_guessed })
}

/// `@name@server`, `name@server` and `r/name` as addresses.
fn profile_page(text: &str) -> String {
    let handle = text.strip_prefix("acct:").unwrap_or(text).trim_start_matches('@').trim_end_matches('/');
    match handle.split_once('@').filter(|(name, server)| !name.contains([':', '/']) && !server.contains('/')) {
        Some((name, server)) => format!("{server}/@{name}.rss"),
        None if text.trim_start_matches('/').starts_with("r/") => {
            format!("www.reddit.com/{}", text.trim_start_matches('/'))
        }
        None => text.to_owned(),
    }
}

/// The feeds of sites whose pages declare none, or cost a needless request. The best comes first.
pub fn well_known_feeds(page: &Url) -> Vec<(&'static str, Url)> {
    let host = page.host_str().unwrap_or_default();
    let site = ["www.", "m.", "old.", "music."].iter().find_map(|prefix| host.strip_prefix(prefix)).unwrap_or(host);
    let path: Vec<&str> = page.path().split('/').filter(|part| !part.is_empty()).collect();
    let playlist = page.query_pairs().find(|(name, _)| name == "list").map(|(_, id)| id);
    let is_feed = [".rss", ".atom", ".xml"].iter().any(|ending| page.path().ends_with(ending));
    let youtube = |key: &str, id: &str| {
        Url::parse_with_params("https://www.youtube.com/feeds/videos.xml", [(key, id)])
            .map(|url| vec![(t!("feed-videos"), url)])
            .unwrap_or_default()
    };
    let at = |label, address: String| Url::parse(&address).ok().map(|url| (label, url));
    match (site, path.as_slice(), playlist) {
        _ if is_feed => Vec::new(),
        ("youtube.com", ["channel", id, ..], _) => youtube("channel_id", id),
        ("youtube.com", ["user", name, ..], _) => youtube("user", name),
        ("youtube.com" | "youtu.be", _, Some(id)) => youtube("playlist_id", &id),
        ("reddit.com", ["r" | "u" | "user", _, ..], _) => {
            let query = page.query().map(|query| format!("?{query}")).unwrap_or_default();
            at(t!("feed-posts"), format!("https://www.reddit.com/{}/.rss{query}", path.join("/"))).into_iter().collect()
        }
        ("github.com", [owner, repository, rest @ ..], _) => {
            let feed = |label, name: &str| {
                at(label, format!("https://github.com/{owner}/{}/{name}.atom", repository.trim_end_matches(".git")))
            };
            let feeds = match rest {
                ["releases", ..] => vec![feed(t!("feed-releases"), "releases")],
                ["tags"] => vec![feed(t!("feed-tags"), "tags")],
                ["commits", ..] => vec![feed(t!("feed-commits"), &rest.join("/"))],
                _ => vec![
                    feed(t!("feed-releases"), "releases"),
                    feed(t!("feed-commits"), "commits"),
                    feed(t!("feed-tags"), "tags"),
                ],
            };
            feeds.into_iter().flatten().collect()
        }
        // Apple's directory answers with a record that names the feed.
        ("podcasts.apple.com" | "itunes.apple.com", [.., last], _) => {
            let id = last.strip_prefix("id").and_then(|id| id.parse::<u64>().ok());
            id.and_then(|id| at(t!("feed-episodes"), format!("https://itunes.apple.com/lookup?id={id}")))
                .into_iter()
                .collect()
        }
        ("github.com", [user], _) => {
            at(t!("feed-activity"), format!("https://github.com/{user}.atom")).into_iter().collect()
        }
        _ => Vec::new(),
    }
}
