//! The commands that only read the library.

use super::args::{EntryFilter, Format};
use super::output;
use crate::article;
use crate::engine::records;
use crate::feed::address;
use crate::model::{DAY, DownloadState, EntryId, Error, Feed, FeedId, Result, Scope, TRASH_DAYS, Time, tree};
use crate::query::Query;
use crate::store::{Library, Reader, View};
use crate::wording::{Describe, states};
use serde_json::json;

/// One of `feeds` by its id, its address or its title.
fn named(feeds: &[Feed], name: &str) -> Result<Option<FeedId>> {
    let bare = |url: &str| article::links::without_scheme(url).to_owned();
    let address = address::parse(name).map_or_else(|_| name.to_owned(), |address| address.url.into());
    let tests: [&dyn Fn(&Feed) -> bool; 4] = [
        &|feed| feed.id.to_string() == name,
        &|feed| feed.url == address,
        &|feed| bare(&feed.url) == bare(&address),
        &|feed| feed.title == name,
    ];
    for is_named in tests {
        match feeds.iter().filter(|feed| is_named(feed)).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => return Ok(Some(only.id)),
            _ => return Err(Error::AmbiguousFeed),
        }
    }
    Ok(None)
}

pub fn followed_feed(reader: &Reader, name: &str) -> Result<FeedId> {
    let mut feeds = reader.feeds()?;
    feeds.retain(|feed| !feed.removed);
    named(&feeds, name)?.ok_or(Error::NoSuchFeed)
}

pub fn trashed_feed(reader: &Reader, name: &str) -> Result<FeedId> {
    let mut feeds = reader.feeds()?;
    feeds.retain(|feed| feed.trashed_at.is_some());
    named(&feeds, name)?.ok_or(Error::NotInTrash)
}

pub fn feeds(reader: &Reader, format: Format, now: Time, is_listed: impl Fn(&Feed) -> bool) -> Result<()> {
    let (folders, feeds) = reader.snapshot(|| Ok((reader.folders()?, reader.feeds()?)))?;
    let paths = tree::paths(&folders);
    // An account's own folder is no part of its feeds' paths.
    let folder_of = |feed: &Feed| {
        let path = paths.get(&feed.folder?)?.get(usize::from(feed.account.is_some())..)?;
        (!path.is_empty()).then(|| path.join("/"))
    };
    let records = feeds.iter().filter(|feed| !feed.removed && is_listed(feed)).map(|feed| {
        let state = &feed.state;
        Ok(json!({
            "id": feed.id, "url": feed.url, "title": feed.title,
            "folder": folder_of(feed),
            "account": feed.account,
            "entries": feed.entries, "unread": feed.unread,
            "new": state.new_entries, "settings": feed.options,
            "status": state.status, "late": feed.is_late(now), "error": states::trouble_of(feed),
            "next_check": feed.is_polled().then(|| state.next_check.unwrap_or(now).to_string()),
            "next_check_reason": feed.is_polled().then(|| state.reason.describe()),
            "requests": state.requests, "not_modified": state.not_modified, "bytes_saved": state.bytes_saved,
        }))
    });
    output::list(records, format, &["id", "title", "folder", "entries", "unread", "status", "next_check", "error"])
}

pub fn accounts(reader: &Reader, format: Format) -> Result<()> {
    let records = reader.accounts()?.into_iter().map(|account| {
        Ok(json!({
            "id": account.id,
            "name": account.name,
            "url": account.url,
            "user": account.user,
            "status": account.status(),
            "error": account.error.as_ref().map(Error::describe),
            "pending": account.pending,
            "last_sync": account.last_sync.map(|at| at.to_string()),
        }))
    });
    output::list(records, format, &["id", "url", "user", "status", "pending", "error"])
}

pub fn trash(reader: &Reader, format: Format) -> Result<()> {
    let record = |feed: Feed| {
        let expires = feed.trashed_at? + TRASH_DAYS * DAY;
        Some(Ok(json!({ "id": feed.id, "url": feed.url, "title": feed.title, "expires": expires.to_string() })))
    };
    output::list(reader.feeds()?.into_iter().filter_map(record), format, &["id", "expires", "title"])
}

pub fn chosen_entries(reader: &Reader, filter: &EntryFilter, now: Time) -> Result<Vec<EntryId>> {
    let feed = filter.feed.as_ref().map(|name| followed_feed(reader, name)).transpose()?;
    let query = Query::parse(filter.search.as_deref().unwrap_or_default()).and(Query::parse(if filter.starred {
        "is:starred"
    } else {
        ""
    }));
    query.unknown_terms.iter().for_each(|term| output::warn(&Error::UnknownTerm(term.clone()).describe()));
    let view = View { query, unread_only: filter.unread, ..View::of(feed.map_or(Scope::All, Scope::Feed)) };
    Ok(reader.list(&view, filter.limit, now)?.ids)
}

pub fn entries(reader: &Reader, filter: &EntryFilter, format: Format, now: Time) -> Result<()> {
    reader.snapshot(|| {
        let found = chosen_entries(reader, filter, now)?.into_iter().filter_map(|id| reader.entry(id).transpose());
        let query = filter.search.as_deref().map(Query::parse);
        let record = |entry: crate::model::Entry| {
            let mut record = records::of_entry(&entry);
            if let Some(query) = query.as_ref().filter(|_| entry.details.extras.is_some()) {
                record["said"] = records::of_cues(&reader.spoken_matches(entry.id, query)?);
            }
            Ok(record)
        };
        output::list(
            found.map(|entry| record(entry?)),
            format,
            &["id", "feed", "published", "read", "starred", "title"],
        )
    })
}

pub fn show(reader: &Reader, id: EntryId, format: Format) -> Result<()> {
    let article = reader.article(id)?.ok_or(Error::NoSuchEntry(id))?;
    let entry = &article.entry;
    if article.is_damaged {
        output::warn(&Error::DamagedBody.describe());
    }
    if !format.json {
        let head = [Some(entry.headline()), entry.author.clone(), Some(entry.published.to_string()), entry.url.clone()];
        return output::print(&format!(
            "{}\n\n{}",
            head.into_iter().flatten().collect::<Vec<_>>().join("\n"),
            article::parse(article.best_body()).plain_text()
        ));
    }
    output::print_json(&records::of_article(&article))
}

pub fn downloads(library: &Library, format: Format) -> Result<()> {
    let records = library.open()?.downloads()?.into_iter().map(|mut download| {
        // A process that was killed left it so, and the next engine takes it up.
        if download.state == DownloadState::Running && library.locks().try_engine()?.is_some() {
            download.state = DownloadState::Queued;
        }
        Ok(json!({
            "entry": download.entry, "url": download.url, "title": download.title, "state": download.state,
            "path": download.path.as_ref().map(|path| path.to_string_lossy()), "bytes": download.bytes,
            "sha256": download.sha256, "etag": download.validators.etag_text(),
            "last_modified": download.validators.last_modified_text(),
            "error": download.error.as_ref().map(Error::describe),
        }))
    });
    output::list(records, format, &["entry", "state", "bytes", "sha256", "error", "path"])
}

pub fn rules(reader: &Reader, format: Format, now: Time) -> Result<()> {
    let records = reader.rules(now)?.into_iter().map(|rule| {
        let expires = rule.expires.map(|at| at.to_string());
        let error = Query::for_rule(&rule.query).err().map(|error| error.describe());
        let action = rule.action.to_string();
        Ok(json!({ "id": rule.id, "query": rule.query, "action": action, "expires": expires, "error": error }))
    });
    output::list(records, format, &["id", "action", "expires", "query", "error"])
}
