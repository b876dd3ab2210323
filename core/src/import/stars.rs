//! Starred articles as JSON: Google Reader's form, which FreshRSS and Inoreader export, and Feedbin's.

use super::record::{Record, Sink, SourceFeed, damaged, is_made_up, line};
use crate::article::{line_from_maybe_html, links};
use crate::feed::dates;
use crate::model::{Body, Error, Handling, Incoming, ParseError, Result};
use crate::sync::google_reader::ReaderItem;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Deserialize)]
struct Stream {
    id: String,
    items: Vec<ReaderItem>,
}

#[derive(Deserialize)]
struct FeedbinEntry {
    title: Option<String>,
    author: Option<String>,
    url: Option<String>,
    published: String,
    content: Option<String>,
}

type Feeds = BTreeMap<Option<String>, (SourceFeed, Vec<(Incoming, Handling)>)>;

pub fn read(file: &Path, text: &str, sink: &mut Sink) -> Result<()> {
    let feeds = if text.trim_start().starts_with('[') {
        serde_json::from_str(text).map(of_feedbin)
    } else {
        serde_json::from_str(text).map(of_stream)
    };
    let why = |error: serde_json::Error| if error.is_data() { ParseError::NoKnownLibrary } else { damaged(error) };
    let feeds = feeds.map_err(why).map_err(Error::parsing(file))?;
    sink(Record::Expected(feeds.values().map(|(_, articles)| articles.len()).sum()))?;
    feeds.into_values().try_for_each(|(feed, articles)| feed.send(articles.into_iter().map(Ok), sink))
}

fn of_stream(stream: Stream) -> Feeds {
    let mut feeds = Feeds::new();
    for mut item in stream.items {
        let source = item.origin.take().unwrap_or_default();
        let in_stream_id = source.stream_id.as_deref().and_then(|id| id.strip_prefix("feed/"));
        let address = source.feed_url.as_deref().or(in_stream_id).filter(|address| links::is_web(address));
        let handling = Handling { tags: item.labels(), ..Handling::default() };
        let mut article = item.into_article(line_from_maybe_html);
        article.starred |= stream.id.ends_with("/starred");
        if is_made_up::<sha1::Sha1>(&article) {
            article.guid = None;
        }
        let feed = || {
            let mut feed = SourceFeed::unfollowed(address);
            if address.is_some() {
                feed.own_title = source.title.as_deref().map(line_from_maybe_html).and_then(|title| line(&title));
                feed.outline.site_url = source.html_url.clone();
            }
            (feed, Vec::new())
        };
        feeds.entry(address.map(str::to_owned)).or_insert_with(feed).1.push((article, handling));
    }
    feeds
}

/// It names no feed and no read state. What was starred has been seen.
fn of_feedbin(entries: Vec<FeedbinEntry>) -> Feeds {
    let article = |entry: FeedbinEntry| {
        let url = entry.url.as_deref().and_then(links::web_address);
        let article = Incoming {
            title: entry.title.as_deref().map(line_from_maybe_html).and_then(|title| line(&title)),
            author: entry.author.as_deref().and_then(line),
            published: dates::parse(&entry.published),
            body: Body { html: entry.content.unwrap_or_default(), base: url.clone(), ..Body::default() },
            url,
            read: true,
            starred: true,
            ..Incoming::default()
        };
        (article, Handling::default())
    };
    Feeds::from([(None, (SourceFeed::unfollowed(None), entries.into_iter().map(article).collect()))])
}
