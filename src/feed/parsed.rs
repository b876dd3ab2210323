//! A feed as its document gives it, whatever the format.

use super::Guess;
use crate::article::{self, links};
use crate::model::{Body, Enclosure, MAX_NESTING, Seconds, Time};
use url::Url;

#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum ParseError {
    #[error("it is not a feed: it seems to be {0}")]
    NotAFeed(Guess),
    #[error("it is not a subscription list: it seems to be {0}")]
    NotAList(Guess),
    #[error("it looks like a feed, but is too damaged to read")]
    Damaged,
    #[error("its XML nests deeper than the limit of {MAX_NESTING} levels")]
    TooDeep,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Rss,
    Rdf,
    Atom,
    Json,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ParsedFeed {
    pub format: Format,
    pub title: Option<String>,
    pub site_url: Option<String>,
    pub icon_url: Option<String>,
    /// From `ttl` or `sy:`.
    pub period: Option<Seconds>,
    pub skip_hours: u32,
    pub items: Vec<Item>,
    /// The document stops before its end; `items` holds the complete ones.
    pub ends_early: bool,
    /// The line where it stops being valid JSON, if that is why it ends early.
    pub broken_at_line: Option<usize>,
    /// The encoding in which some bytes meant nothing.
    pub undecodable: Option<&'static str>,
}

impl ParsedFeed {
    /// What the feed's status should say about this document.
    pub fn flaw(&self) -> Option<String> {
        let early = self.ends_early.then(|| match self.broken_at_line {
            Some(line) => {
                format!("The document is not valid JSON at line {line}, so only the items before that were read.")
            }
            None => "The document ends early, so only its complete items were read.".to_owned(),
        });
        let garbled = self.undecodable.map(|encoding| format!("Some bytes are not valid {encoding} and show as �."));
        [early, garbled].into_iter().flatten().reduce(|a, b| format!("{a} {b}"))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub guid: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub author: Option<String>,
    pub published: Option<Time>,
    pub updated: Option<Time>,
    pub body: Body,
    pub enclosures: Vec<Enclosure>,
}

impl Item {
    pub fn date(&self) -> Option<Time> {
        self.published.or(self.updated)
    }

    /// Adds a file unless it is listed already, in which case it fills the gaps.
    pub(super) fn attach(&mut self, file: Enclosure) {
        const MAX_ENCLOSURES: usize = 100;
        let file = Enclosure { length: file.length.filter(|&length| length > 0), ..file };
        if let Some(known) = self.enclosures.iter_mut().find(|known| known.url == file.url) {
            known.mime = known.mime.take().or(file.mime);
            known.length = known.length.or(file.length);
            known.duration = known.duration.or(file.duration);
        } else if self.enclosures.len() < MAX_ENCLOSURES {
            self.enclosures.push(file);
        }
    }

    /// Relative addresses in the text follow `xml:base`, else the item's page, else the feed.
    pub(super) fn set_base(&mut self, declared: Option<&Url>, feed: Option<&Url>) {
        let page = self.url.clone().filter(|url| links::is_web(url));
        self.body.base = declared.map(Url::to_string).or(page).or_else(|| feed.map(Url::to_string));
    }
}

/// An address made absolute where a base is known. One that cannot be stays as written.
pub(super) fn absolute(base: Option<&Url>, reference: &str) -> Option<String> {
    let with_host = base.and_then(|base| {
        // People leave the scheme off, and mean no folder called `www.example.org`.
        let host = reference.trim_start().strip_prefix("www.")?.split(['/', '?', '#']).next()?;
        links::resolve(Some(base), &format!("//{}", reference.trim_start())).filter(|_| host.contains('.'))
    });
    with_host.or_else(|| links::resolve(base, reference)).map(String::from).or_else(|| filled(reference.to_owned()))
}

/// `None` for a body like `<p>&nbsp;</p>`, which must not hide the item's summary.
pub(super) fn showing_something(html: String) -> Option<String> {
    const LONGEST_BLANK: usize = 200;
    let is_blank = html.len() <= LONGEST_BLANK && !html.contains("src") && article::digest(&html).text.is_empty();
    if is_blank { None } else { filled(html) }
}

pub(super) fn filled(text: String) -> Option<String> {
    match text.trim() {
        "" => None,
        trimmed if trimmed.len() == text.len() => Some(text),
        trimmed => Some(trimmed.to_owned()),
    }
}
