//! Finds the feeds that a web page offers.

use crate::article::tokens::{Sink, Tag, tokenize};
use crate::article::{collapse_spaces, links};
use std::collections::HashSet;
use url::Url;

const MAX_CANDIDATES: usize = 30;
/// Where the common site generators put a feed, the likeliest first.
const USUAL_PATHS: [&str; 7] = ["feed", "rss.xml", "index.xml", "atom.xml", "feed.xml", "rss", "feed.json"];

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Candidate {
    pub url: Url,
    pub title: String,
}

#[derive(Default)]
pub struct Page {
    pub feeds: Vec<Candidate>,
    /// Where a `meta refresh` sends a browser.
    pub forwards_to: Option<Url>,
}

/// The declared feeds in page order; failing those, the usual place for a profile's, or links that look like feeds.
pub fn read_page(html: &str, link_headers: &[String], address: Option<&Url>) -> Page {
    let mut finder = Finder { base: address.cloned(), ..Finder::default() };
    tokenize(html, &mut finder);
    finder.declared.extend(link_headers.iter().flat_map(|header| feeds_in_header(header, address)));
    finder.declared.extend(feed_in_directory_record(html));
    let is_profile =
        |page: &&Url| page.path().starts_with("/@") && page.path().trim_end_matches('/').matches('/').count() == 1;
    let profile = address
        .filter(is_profile)
        .and_then(|page| page.join(&format!("{}.rss", page.path().trim_end_matches('/'))).ok());
    let mut feeds = match profile {
        _ if !finder.declared.is_empty() => finder.declared,
        Some(url) => vec![Candidate { url, title: String::new() }],
        None if !finder.typed.is_empty() => finder.typed,
        None => finder.named,
    };
    let mut seen = HashSet::new();
    feeds.retain(|candidate| links::is_web(candidate.url.as_str()) && seen.insert(candidate.url.clone()));
    feeds.truncate(MAX_CANDIDATES);
    Page { feeds, forwards_to: finder.forwards_to.filter(|url| links::is_web(url.as_str()) && Some(url) != address) }
}

/// Where a feed that the page does not declare may be: in the page's own folder, then at the site's root.
pub fn usual_addresses(page: &Url) -> Vec<Url> {
    let folder = format!("{}/", page.path().trim_end_matches('/'));
    let is_section = folder.matches('/').count() == 2 && !folder.contains('.');
    let folders = is_section.then_some(folder.as_str()).into_iter().chain(["/"]);
    folders
        .flat_map(|folder| USUAL_PATHS.map(|path| format!("{folder}{path}")))
        .filter_map(|path| page.join(&path).ok())
        .collect()
}

fn is_feed_type(kind: &str, url: &Url) -> bool {
    let is_named_so = ["feed", "rss", "atom"].iter().any(|name| url.path().contains(name));
    // WordPress declares its API as plain JSON too.
    let is_plain_type =
        matches!(kind, "application/json" | "application/xml" | "text/xml") && !url.path().contains("wp-json");
    ["rss+xml", "atom+xml", "feed+json", "rdf+xml"].iter().any(|feed| kind.contains(feed))
        || (is_plain_type && is_named_so)
}

fn is_alternate(relations: &str) -> bool {
    relations.split_whitespace().any(|relation| matches!(relation, "alternate" | "feed"))
}

fn feeds_in_header(header: &str, address: Option<&Url>) -> Vec<Candidate> {
    let link = |link: &str| {
        let (target, parameters) = link.split_once('>')?;
        let parameter = |wanted: &str| {
            let pairs = parameters.split(';').filter_map(|pair| pair.split_once('='));
            pairs
                .filter(|(name, _)| name.trim().eq_ignore_ascii_case(wanted))
                .map(|(_, value)| value.trim_matches([' ', '"', ',']))
                .next()
                .unwrap_or_default()
        };
        let url = links::resolve(address, target)?;
        let is_feed = is_alternate(&parameter("rel").to_ascii_lowercase())
            && is_feed_type(&parameter("type").to_ascii_lowercase(), &url);
        is_feed.then(|| Candidate { url, title: parameter("title").to_owned() })
    };
    header.split('<').filter_map(link).collect()
}

/// From the JSON that Apple's podcast directory answers with.
fn feed_in_directory_record(text: &str) -> Option<Candidate> {
    let record: serde_json::Value = serde_json::from_str(text).ok()?;
    Some(Candidate { url: links::resolve(None, record["results"][0]["feedUrl"].as_str()?)?, title: String::new() })
}

#[derive(Default)]
struct Finder {
    base: Option<Url>,
    declared: Vec<Candidate>,
    /// Anchors that give a feed's type, and those whose address looks like a feed's.
    typed: Vec<Candidate>,
    named: Vec<Candidate>,
    forwards_to: Option<Url>,
}

impl Finder {
    /// A blogroll links to other people's feeds. Hosts like `feeds.example.org` serve a site's own.
    fn is_another_site(&self, url: &Url) -> bool {
        let domain = |url: &Url| {
            url.host_str()
                .map(|host| url.domain().and_then(crate::article::domains::registered).unwrap_or(host).to_owned())
        };
        let is_feed_host = url.host_str().is_some_and(|host| host.starts_with("feed") || host.starts_with("rss."));
        !is_feed_host && self.base.as_ref().is_some_and(|page| domain(page) != domain(url))
    }
}

impl Sink for Finder {
    fn open(&mut self, tag: &Tag) {
        let lower = |name| tag.attribute(name).unwrap_or_default().to_ascii_lowercase();
        if tag.name() == "meta" && lower("http-equiv") == "refresh" {
            self.forwards_to = tag
                .attribute("content")
                .and_then(refresh_target)
                .and_then(|target| links::resolve(self.base.as_ref(), target));
        }
        let Some(url) = tag.attribute("href").and_then(|href| links::resolve(self.base.as_ref(), href)) else { return };
        let title = collapse_spaces(tag.attribute("title").unwrap_or_default());
        let last = url.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let is_named_so =
            last == "atom" || USUAL_PATHS.contains(&last) || last.ends_with(".rss") || last.ends_with(".atom");
        match tag.name() {
            _ if !links::is_web(url.as_str()) => {}
            "base" => self.base = Some(url),
            "link" if is_alternate(&lower("rel")) && is_feed_type(&lower("type"), &url) => {
                self.declared.push(Candidate { url, title })
            }
            "a" if is_feed_type(&lower("type"), &url) => self.typed.push(Candidate { url, title }),
            "a" if is_named_so && !self.is_another_site(&url) => self.named.push(Candidate { url, title }),
            _ => {}
        }
    }

    fn close(&mut self, _: &str) {}

    fn text(&mut self, _: &str) {}
}

/// The address in `0; url='/en/'`.
fn refresh_target(content: &str) -> Option<&str> {
    let target = content.split_once([';', ','])?.1.trim();
    let named = target.split_once('=').filter(|(name, _)| name.trim().eq_ignore_ascii_case("url"));
    Some(named.map_or(target, |(_, address)| address).trim_matches([' ', '"', '\'']))
}
