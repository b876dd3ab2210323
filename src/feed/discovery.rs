//! Finds the feeds that a web page offers.

use crate::article::tokens::{Sink, Tag, tokenize};
use crate::article::{collapse_spaces, links};
use std::collections::HashSet;
use url::Url;

const MAX_CANDIDATES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Candidate {
    pub url: Url,
    pub title: String,
}

/// The declared feeds in page order; failing those, the usual place for a profile's, or links that look like feeds.
pub fn feeds_on(html: &str, page: Option<&Url>) -> Vec<Candidate> {
    let mut finder = Finder { base: page.cloned(), declared: Vec::new(), linked: Vec::new() };
    tokenize(html, &mut finder);
    let is_profile =
        |page: &&Url| page.path().starts_with("/@") && page.path().trim_end_matches('/').matches('/').count() == 1;
    let profile =
        page.filter(is_profile).and_then(|page| page.join(&format!("{}.rss", page.path().trim_end_matches('/'))).ok());
    let mut found = match profile {
        _ if !finder.declared.is_empty() => finder.declared,
        Some(url) => vec![Candidate { url, title: String::new() }],
        None => finder.linked,
    };
    let mut seen = HashSet::new();
    found.retain(|candidate| seen.insert(candidate.url.clone()));
    found.truncate(MAX_CANDIDATES);
    found
}

struct Finder {
    base: Option<Url>,
    declared: Vec<Candidate>,
    linked: Vec<Candidate>,
}

impl Sink for Finder {
    fn open(&mut self, tag: &Tag) {
        let Some(url) = tag.attribute("href").and_then(|href| links::resolve(self.base.as_ref(), href)) else {
            return;
        };
        if !links::is_web(url.as_str()) {
            return;
        }

        let lower = |name| tag.attribute(name).unwrap_or_default().to_ascii_lowercase();
        let title = collapse_spaces(tag.attribute("title").unwrap_or_default());
        match tag.name() {
            "base" => self.base = Some(url),
            "link" => {
                let (kind, relations) = (lower("type"), lower("rel"));
                let is_feed_type = ["rss+xml", "atom+xml", "feed+json", "rdf+xml"].iter().any(|feed| kind.contains(feed))
                    // WordPress declares its API as plain JSON too.
                    || (kind == "application/json" && url.path().contains("feed") && !url.path().contains("wp-json"));
                if is_feed_type && relations.split_whitespace().any(|relation| matches!(relation, "alternate" | "feed"))
                {
                    self.declared.push(Candidate { url, title });
                }
            }
            "a" => {
                let last = url.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
                let named = matches!(
                    last,
                    "feed" | "rss" | "atom" | "feed.xml" | "rss.xml" | "atom.xml" | "index.xml" | "feed.json"
                );
                if named || last.ends_with(".rss") || last.ends_with(".atom") {
                    self.linked.push(Candidate { url, title });
                }
            }
            _ => {}
        }
    }

    fn close(&mut self, _: &str) {}
    fn text(&mut self, _: &str) {}
}
