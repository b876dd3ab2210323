//! Prints what the parser reads from a file.

use super::output;
use crate::article;
use crate::feed::lists::{self, List};
use crate::feed::{self, Charset, ParsedFeed};
use crate::model::{Error, FileKind, Outline, ParseError, Result, Warning};
use crate::wording::Describe;
use serde_json::{Value, json};
use std::path::Path;

pub fn print(file: &Path) -> Result<()> {
    let record = record(&crate::files::read_document(file)?).map_err(Error::parsing(file))?;
    output::print_json(&record)
}

/// The error says what the bytes seem to be instead.
fn record(bytes: &[u8]) -> Result<Value, ParseError> {
    let not_a_feed = match feed::parse(bytes, Charset::default(), None) {
        Ok(feed) => return Ok(feed_record(&feed)),
        Err(error) => error,
    };
    match lists::parse(bytes) {
        Ok(list) => Ok(list_record(&list)),
        Err(error) if error == ParseError::SavedPages || not_a_feed == ParseError::NotAFeed(FileKind::Opml) => {
            Err(error)
        }
        Err(_) => Err(not_a_feed),
    }
}

fn warnings(warnings: &[Warning]) -> Value {
    warnings.iter().map(Warning::describe).collect()
}

fn without_password(text: &str) -> String {
    let private =
        feed::address::parse(text).ok().filter(|address| address.credentials.is_some() && !address.scheme_guessed);
    private.map_or_else(|| text.to_owned(), |address| address.url.into())
}

fn list_record(list: &List) -> Value {
    let record = |feed: &Outline| {
        let url = without_password(feed.url.as_ref()?);
        Some(json!({ "url": url, "title": feed.title.as_deref().map(without_password), "folder": feed.folder }))
    };
    let feeds: Value = list.outlines.iter().filter_map(record).collect();
    json!({ "format": "opml", "feeds": feeds, "warnings": warnings(&list.warnings) })
}

fn feed_record(feed: &ParsedFeed) -> Value {
    let entries = feed.items.iter().map(|item| {
        let document = article::parse(&item.body);
        let shown = json!({
            "html": item.body.html, "base": item.body.base, "text": document.plain_text(),
            "images": document.images().map(|image| json!({ "url": image.url, "alt": image.alt })).collect::<Value>(),
        });
        json!({
            "article": shown, "id": item.guid, "title": item.title, "url": item.url, "author": item.author,
            "published": item.published.map(|at| at.to_string()), "updated": item.updated.map(|at| at.to_string()),
            "text": article::digest(&item.body.html).text, "image": item.body.image,
            "enclosures": item.files().collect::<Vec<_>>(), "categories": item.details.categories,
        })
    });
    json!({
        "format": feed.format, "title": feed.title, "site_url": feed.site_url,
        "entries": entries.collect::<Value>(), "warnings": warnings(&feed.warnings),
    })
}
