//! Reads a library's articles, feed by feed.

use super::schema::{Contents, enclosure};
use crate::article::links;
use crate::import::database::{Cells, Database};
use crate::import::record::{Record, Sink, SourceFeed, leave};
use crate::model::{Body, Enclosure, Handling, Incoming, LeftBehind, Note, Result, Time, shorten};
use std::collections::BTreeMap;

pub fn read(database: &Database, contents: &Contents, sink: &mut Sink) -> Result<()> {
    let mut rows = grouped(database, &contents.index, |cells| (cells.text("feed"), cells.number("row")))?;
    let tags = match contents.tags {
        Some(sql) => grouped(database, sql, |cells| (cells.number("row"), cells.text("name")))?,
        None => BTreeMap::new(),
    };
    sink(Record::Expected(rows.values().map(Vec::len).sum()))?;
    let article_at = |row: Option<i64>| {
        let read = |cells: Cells| {
            let tags = tags.get(&row).cloned().unwrap_or_default();
            (article(&cells, contents), Handling { tags, is_deleted: cells.is("deleted"), ..Handling::default() })
        };
        Ok(database.rows(&contents.article, [row], read)?.pop().unwrap_or_default())
    };
    for (key, feed) in &contents.feeds {
        let address = feed.outline.url.as_deref().unwrap_or_default();
        if links::is_web(address) || address.starts_with("feed:") {
            feed.send(rows.remove(key).into_iter().flatten().rev().map(article_at), sink)?;
        } else {
            sink(Record::Note(Note::LeftBehind(LeftBehind::NotAFeed(name_of(feed)))))?;
        }
    }
    let mut left = 0;
    for (key, rows) in rows {
        let mut kept = Vec::new();
        for row in rows.into_iter().rev() {
            let (article, handling) = article_at(row)?;
            if article.starred || !handling.tags.is_empty() { kept.push(Ok((article, handling))) } else { left += 1 }
        }
        SourceFeed::unfollowed(Some(key.trim_start_matches("feed/"))).send(kept, sink)?;
    }
    leave(left, LeftBehind::UnfollowedArticles, sink)
}

/// A command may hold a password, so it is named by its first word alone.
fn name_of(feed: &SourceFeed) -> String {
    let first_word = feed.outline.url.iter().flat_map(|source| source.split([' ', '#', '@', '?'])).next();
    shorten(feed.outline.title.as_deref().or(first_word).unwrap_or_default(), 80)
}

fn grouped<K: Ord, V>(database: &Database, sql: &str, pair: impl Fn(&Cells) -> (K, V)) -> Result<BTreeMap<K, Vec<V>>> {
    let mut groups: BTreeMap<K, Vec<V>> = BTreeMap::new();
    database.rows(sql, [], |cells| {
        let (key, value) = pair(&cells);
        groups.entry(key).or_default().push(value);
    })?;
    Ok(groups)
}

fn article(cells: &Cells, contents: &Contents) -> Incoming {
    let html = Some(cells.text("html")).filter(|html| !html.trim().is_empty());
    let html = html.unwrap_or_else(|| crate::article::text_to_html(&cells.text("text")));
    let file =
        enclosure(&cells.text("file"), Some(&cells.text("mime")), cells.number("length").map(i64::cast_unsigned));
    let mut article = Incoming {
        guid: Some(cells.text("guid").trim().to_owned()).filter(|guid| !guid.is_empty()),
        title: cells.line("title"),
        url: links::web_address(&cells.text("url")),
        author: cells.line("author"),
        published: cells.number("published").map(Time),
        body: Body { html, ..Body::default() },
        enclosures: Vec::from_iter(file.map(|file| Enclosure { duration: cells.number("duration"), ..file })),
        read: cells.is("read"),
        starred: cells.is("starred"),
        ..Incoming::default()
    };
    (contents.mend)(&mut article, cells);
    article.body.base = links::web_address(&cells.text("base")).or_else(|| article.url.clone());
    article
}
