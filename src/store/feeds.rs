//! Subscriptions and what is set for each.

use super::sql::{Json, amount, json};
use super::{Error, Result, Store};
use crate::feed::address;
use crate::model::{Credentials, Feed, FeedId, FeedOptions, FeedStatus, FetchState, FolderId, Time, Validators};
use rusqlite::Row;

const SELECT: &str = "SELECT id, url, title, site_url, icon_url, folder, position, removed, options, credentials, etag,
    last_modified, state, entries, unread FROM feeds LEFT JOIN counts ON counts.feed = id";

fn read_feed(row: &Row) -> rusqlite::Result<Feed> {
    Ok(Feed {
        id: row.get(0)?,
        url: row.get(1)?,
        title: row.get(2)?,
        site_url: row.get(3)?,
        icon_url: row.get(4)?,
        folder: row.get(5)?,
        position: row.get(6)?,
        removed: row.get(7)?,
        options: json(row, 8)?.unwrap_or_default(),
        credentials: json(row, 9)?,
        validators: Validators { etag: row.get(10)?, last_modified: row.get(11)? },
        state: json(row, 12)?.unwrap_or_default(),
        entries: amount(row, 13)?,
        unread: amount(row, 14)?,
    })
}

#[derive(Clone, Debug, Default)]
pub struct NewFeed {
    pub url: String,
    pub title: Option<String>,
    pub site_url: Option<String>,
    pub folder: Vec<String>,
    pub credentials: Option<Credentials>,
}

impl Store {
    /// Unsubscribed ones too, by id.
    pub fn feeds(&self) -> Result<Vec<Feed>> {
        self.rows(&format!("{SELECT} ORDER BY id"), [], read_feed)
    }

    pub fn feed(&self, id: FeedId) -> Result<Option<Feed>> {
        self.row(&format!("{SELECT} WHERE id = ?"), [id], read_feed)
    }

    pub(super) fn existing_feed(&self, id: FeedId) -> Result<Feed> {
        self.feed(id)?.ok_or_else(|| Error::Refused(format!("There is no feed {id}.")))
    }

    pub fn feed_at(&self, url: &str) -> Result<Option<Feed>> {
        self.row(&format!("{SELECT} WHERE url = ?"), [url], read_feed)
    }

    /// The subscription at this address, over http or https.
    pub fn followed_at(&self, url: &str) -> Result<Option<Feed>> {
        let rest = crate::article::links::without_scheme(url);
        self.row(
            &format!(
                "{SELECT} WHERE url IN (?1, 'http://' || ?2, 'https://' || ?2) AND NOT removed ORDER BY url != ?1"
            ),
            (url, rest),
            read_feed,
        )
    }

    pub fn due_feeds(&self, now: Time) -> Result<Vec<Feed>> {
        self.rows(&format!("{SELECT} WHERE due <= ? ORDER BY +id"), [now], read_feed)
    }

    pub fn next_due_after(&self, now: Time) -> Result<Option<Time>> {
        self.value("SELECT min(due) FROM feeds WHERE due > ?", [now])
    }

    /// Adds a feed, or brings back one that was unsubscribed, with the articles that were kept.
    pub fn add_feed(&self, new: &NewFeed) -> Result<FeedId> {
        let folder = self.folder_at(&new.folder)?;
        self.add_feed_at(new, folder, self.next_position()?)
    }

    pub(super) fn add_feed_at(&self, new: &NewFeed, folder: Option<FolderId>, position: i64) -> Result<FeedId> {
        let id = self.value(
            "INSERT INTO feeds (url, custom_title, site_url, folder, position, credentials) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET custom_title = ?2, folder = ?4, position = ?5, credentials = ?6 RETURNING id",
            (&new.url, &new.title, &new.site_url, folder, position, new.credentials.as_ref().map(Json)),
        )?;
        let feed = self.existing_feed(id.unwrap_or_default())?;
        if feed.removed {
            self.resubscribe(&[feed.id])?;
            self.forget_fetches(feed.id)?;
        }
        Ok(feed.id)
    }

    /// Writes what fetching has learnt, and with it when the schedule wants the feed.
    pub fn save_fetch_state(&self, feed: &Feed) -> Result<()> {
        let due = feed.is_polled().then(|| feed.state.next_check.unwrap_or_default());
        let values = (&feed.validators.etag, &feed.validators.last_modified, Json(&feed.state), due, feed.id);
        self.run("UPDATE feeds SET etag = ?, last_modified = ?, state = ?, due = ? WHERE id = ?", values).map(drop)
    }

    /// Makes the next fetch a first one, though the totals stay.
    pub(super) fn forget_fetches(&self, id: FeedId) -> Result<()> {
        let feed = self.existing_feed(id)?;
        let FetchState { requests, not_modified, bytes_saved, .. } = feed.state;
        let state =
            FetchState { requests, not_modified, bytes_saved, status: FeedStatus::New, ..FetchState::default() };
        self.save_fetch_state(&Feed { validators: Validators::default(), state, ..feed })
    }

    /// An empty name brings the feed's own back. Returns the name that undoes this.
    pub(super) fn rename_feed(&self, id: FeedId, name: &str) -> Result<String> {
        let old = self.value("SELECT coalesce(custom_title, '') FROM feeds WHERE id = ?", [id])?;
        self.run("UPDATE feeds SET custom_title = nullif(?, '') WHERE id = ?", (name.trim(), id))?;
        Ok(old.unwrap_or_default())
    }

    pub(super) fn configure_feed(&self, id: FeedId, options: &FeedOptions) -> Result<()> {
        if options.user_agent.as_ref().is_some_and(|agent| agent.contains(char::is_control)) {
            return Err(Error::Refused("A User-Agent must be one line of text.".to_owned()));
        }
        self.run("UPDATE feeds SET options = ? WHERE id = ?", (Json(options), id))?;
        self.save_fetch_state(&self.existing_feed(id)?)
    }

    pub fn set_credentials(&self, id: FeedId, credentials: Option<&Credentials>) -> Result<()> {
        self.run("UPDATE feeds SET credentials = ? WHERE id = ?", (credentials.map(Json), id)).map(drop)
    }

    pub(super) fn set_address(&self, id: FeedId, typed: &str) -> Result<()> {
        let address =
            address::parse(typed).map_err(|why| Error::Refused(format!("The address was not changed: {why}.")))?;
        self.forget_fetches(id)?;
        let id = self.move_address(id, &address.url)?;
        address.credentials.map_or(Ok(()), |credentials| self.set_credentials(id, Some(&credentials)))
    }
}
