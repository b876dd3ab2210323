//! Turns what people paste into the address of a feed or a page.

use crate::model::Credentials;
use percent_encoding::percent_decode_str;
use url::{Host, Url};

const NO_ADDRESS: &str = "it is not a web address, like example.org/feed";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// Holds no user name, password or fragment.
    pub url: Url,
    pub credentials: Option<Credentials>,
    /// No scheme was typed, so plain http may be tried where https does not connect.
    pub scheme_guessed: bool,
}

/// The error never repeats the text, which may hold a password.
pub fn parse(typed: &str) -> Result<Address, String> {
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
            _ if scheme_guessed => NO_ADDRESS.to_owned(),
            url::ParseError::InvalidPort if text.contains('@') => {
                "a #, / or ? in its password must be written as %23, %2F or %3F".to_owned()
            }
            _ => format!("it is not a web address ({error})"),
        })?;
    if !matches!(url.scheme(), "http" | "https") {
        return Err(format!("only http and https addresses can be fetched, not {}:", url.scheme()));
    }
    let is_dotless = matches!(url.host(), Some(Host::Domain(name)) if !name.contains('.') && name != "localhost");
    if scheme_guessed && is_dotless && url.port().is_none() {
        return Err(NO_ADDRESS.to_owned());
    }
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
    let credentials = (!url.username().is_empty() || url.password().is_some()).then(|| Credentials::Basic {
        user: decoded(url.username()),
        password: decoded(url.password().unwrap_or_default()),
    });
    url.set_fragment(None);
    Ok(Address { url: crate::article::links::without_credentials(url), credentials, scheme_guessed })
}

/// `@name@server` and `r/name` as addresses.
fn profile_page(text: &str) -> String {
    match text.strip_prefix('@').and_then(|handle| handle.split_once('@')) {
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
            .map(|url| vec![("Videos", url)])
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
            at("Posts", format!("https://www.reddit.com/{}/.rss{query}", path.join("/"))).into_iter().collect()
        }
        ("github.com", [owner, repository, rest @ ..], _) => {
            let feed = |label, name: &str| {
                at(label, format!("https://github.com/{owner}/{}/{name}.atom", repository.trim_end_matches(".git")))
            };
            let feeds = match rest {
                ["releases", ..] => vec![feed("Releases", "releases")],
                ["tags"] => vec![feed("Tags", "tags")],
                ["commits", ..] => vec![feed("Commits", &rest.join("/"))],
                _ => vec![feed("Releases", "releases"), feed("Commits", "commits"), feed("Tags", "tags")],
            };
            feeds.into_iter().flatten().collect()
        }
        ("github.com", [user], _) => at("Activity", format!("https://github.com/{user}.atom")).into_iter().collect(),
        _ => Vec::new(),
    }
}
