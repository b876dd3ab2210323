//! Prints what the parser reads from a file.

use super::args::{Inspection, PageKind};
use super::output;
use crate::article;
use crate::catalog::in_english;
use crate::feed::lists::{self, List};
use crate::feed::{self, Charset, Format, ParsedFeed};
use crate::model::{Error, ExtractError, FileKind, Outline, ParseError, Result, Selectors, Warning};
use crate::page::{self, Extracted, ListPage};
use crate::wording::Describe;
use serde_json::{Value, json};
use url::Url;

pub fn print(Inspection { file, kind, url, select }: Inspection) -> Result<()> {
    let bytes = crate::files::read_document(&file)?;
    let record = in_english(|| match (kind, url) {
        (None, _) => record(&bytes).map_err(Error::parsing(&file)),
        (Some(PageKind::List), Some(url)) => list_page_record(&page::text_of(&bytes, None)?.text, &url, select),
        (Some(_), url) => article_page_record(&page::text_of(&bytes, None)?.text, url.as_ref()),
    });
    output::print_json(&record?)
}

fn list_page_record(html: &str, url: &Url, items: Option<String>) -> Result<Value> {
    let page = ListPage::parse(html, url)?;
    let selectors = page.choose(items.map(|items| Selectors { items, ..Selectors::default() }))?;
    let mut record = feed_record(&page.read(&selectors)?);
    record["selector"] = json!(selectors.items);
    record["lists"] =
        page.lists().iter().map(|list| json!({ "selector": list.selectors.items, "count": list.count })).collect();
    Ok(record)
}

/// Its `text` is the running text alone. `article` has all that the window shows.
fn article_page_record(html: &str, url: Option<&Url>) -> Result<Value> {
    let Extracted { article, is_found, .. } = page::article_in(html, url)?;
    if !is_found {
        return Err(ExtractError::NoArticle.into());
    }
    let text = article::parse(&article.body).running_text();
    let feed = ParsedFeed {
        format: Format::Page,
        title: article.title.clone(),
        items: vec![article],
        ..ParsedFeed::default()
    };
    let mut record = feed_record(&feed);
    record["entries"][0]["text"] = json!(text);
    Ok(record)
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
