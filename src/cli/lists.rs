//! The commands that only read.

use super::args::EntryFilter;
use super::output::{self, json_text};
use crate::article;
use crate::feed::{self, Guess, ParseError, lists};
use crate::model::{DownloadState, Enclosure, Feed, Outline, Scope, Time, tree};
use crate::query::Query;
use crate::store::{Library, Store, View};
use serde_json::{Value, json};

/// A subscription by its id, its address or its title.
pub fn find_feed(store: &Store, name: &str) -> Result<Feed, String> {
    let address =
        feed::address::parse(name).ok().map(|address| store.followed_at(address.url.as_str())).transpose()?.flatten();
    let (by_id, by_title): (Vec<_>, Vec<_>) = store
        .feeds()?
        .into_iter()
        .filter(|feed| !feed.removed && (feed.id.to_string() == name || feed.title == name || feed.url == name))
        .partition(|feed| feed.id.to_string() == name);
    match (by_id.into_iter().next().or(address), by_title.as_slice()) {
        (Some(feed), _) => Ok(feed),
        (None, [feed]) => Ok(feed.clone()),
        (None, []) => Err("No feed has that id, address or title. `dripfeed feeds` lists them.".to_owned()),
        (None, _) => Err("Several feeds have that title. Give the id that `dripfeed feeds` shows.".to_owned()),
    }
}

pub fn feeds(store: &Store, as_json: bool, now: Time) -> Result<(), String> {
    let (folders, feeds) = store.snapshot(|| Ok((store.folders()?, store.feeds()?)))?;
    let paths = tree::paths(&folders);
    let records = feeds.iter().filter(|feed| !feed.removed).map(|feed| {
        let state = &feed.state;
        Ok(json!({
            "id": feed.id, "url": feed.url, "title": feed.title,
            "folder": feed.folder.and_then(|id| paths.get(&id)).map(|path| path.join("/")),
            "entries": feed.entries, "unread": feed.unread, "status": state.status, "error": state.error,
            "next_check": feed.is_polled().then(|| state.next_check.unwrap_or(now).to_string()),
            "next_check_reason": feed.is_polled().then(|| state.reason.words()),
            "requests": state.requests, "not_modified": state.not_modified, "bytes_saved": state.bytes_saved,
        }))
    });
    output::list(records, as_json, &["id", "title", "folder", "entries", "unread", "status", "next_check", "error"])
}

fn enclosures(files: &[Enclosure]) -> Value {
    files
        .iter()
        .map(|file| json!({ "url": file.url, "mime": file.mime, "length": file.length, "duration": file.duration }))
        .collect()
}

pub fn entries(store: &Store, filter: &EntryFilter, now: Time) -> Result<(), String> {
    let scope = filter
        .feed
        .as_ref()
        .map(|name| find_feed(store, name))
        .transpose()?
        .map_or(Scope::All, |feed| Scope::Feed(feed.id));
    let query = Query::parse(filter.search.as_deref().unwrap_or_default()).and(Query::parse(if filter.starred {
        "is:starred"
    } else {
        ""
    }));
    let view = View { query, unread_only: filter.unread, ..View::of(scope) };
    store.snapshot(|| {
        let found = store.list(&view, filter.limit, now)?.ids.into_iter().filter_map(|id| store.entry(id).transpose());
        let records = found.map(|entry| {
            let entry = entry?;
            Ok(json!({
                "id": entry.id, "feed": entry.feed, "title": entry.headline(), "url": entry.url, "author": entry.author,
                "published": entry.published.to_string(), "read": entry.read, "starred": entry.starred, "tags": entry.tags,
                "revisions": entry.revisions, "duplicate_of": entry.duplicate_of, "enclosures": enclosures(&entry.enclosures),
            }))
        });
        Ok(output::list(records, filter.format.json, &["id", "feed", "published", "read", "starred", "title"]))
    })?
}

pub fn downloads(library: &Library, as_json: bool) -> Result<(), String> {
    let records = library.open()?.downloads()?.into_iter().map(|mut download| {
        // A process that was killed left it so, and the next engine takes it up.
        if download.state == DownloadState::Running && library.try_engine_lock()?.is_some() {
            download.state = DownloadState::Queued;
        }
        Ok(json!({
            "entry": download.entry, "url": download.url, "title": download.title, "state": download.state,
            "path": download.path.as_ref().map(|path| path.to_string_lossy()), "bytes": download.bytes, "sha256": download.sha256,
            "etag": download.validators.etag_text(), "last_modified": download.validators.last_modified_text(), "error": download.error,
        }))
    });
    output::list(records, as_json, &["entry", "state", "bytes", "sha256", "error", "path"])
}

pub fn rules(store: &Store, as_json: bool, now: Time) -> Result<(), String> {
    let records = store.rules(now)?.into_iter().map(|rule| {
        Ok(json!({ "id": rule.id, "query": rule.query, "action": rule.action.to_string(), "expires": rule.expires.map(|at| at.to_string()) }))
    });
    output::list(records, as_json, &["id", "action", "expires", "query"])
}

fn without_password(text: &str) -> String {
    let private =
        feed::address::parse(text).ok().filter(|address| address.credentials.is_some() && !address.scheme_guessed);
    private.map_or_else(|| text.to_owned(), |address| address.url.into())
}

/// The error says what the bytes seem to be instead.
pub fn inspect(bytes: &[u8]) -> Result<String, ParseError> {
    let feed = match feed::parse(bytes, None, None) {
        Ok(feed) => feed,
        Err(error) => {
            let list = lists::parse(bytes)
                .map_err(|other| if error == ParseError::NotAFeed(Guess::Opml) { other } else { error })?;
            let record = |feed: &Outline| {
                let (url, title) = (without_password(feed.url.as_ref()?), feed.title.as_deref().map(without_password));
                Some(json!({ "url": url, "title": title, "folder": feed.folder }))
            };
            let feeds: Value = list.outlines.iter().filter_map(record).collect();
            return Ok(json_text(&json!({ "format": "opml", "feeds": feeds, "warnings": list.flaws })));
        }
    };
    let entries = feed.items.iter().map(|item| {
        json!({
            "id": item.guid, "title": item.title, "url": item.url, "author": item.author,
            "published": item.published.map(|at| at.to_string()), "updated": item.updated.map(|at| at.to_string()),
            "text": article::digest(&item.body.html).text, "image": item.body.image, "enclosures": enclosures(&item.enclosures),
        })
    });
    let warnings = Vec::from_iter(feed.flaw());
    Ok(json_text(
        &json!({ "format": feed.format, "title": feed.title, "site_url": feed.site_url, "entries": entries.collect::<Value>(), "warnings": warnings }),
    ))
}
