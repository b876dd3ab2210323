//! Feeds' rows, and what fetching has learnt of each.

use super::columns::{Amount, Json, Word, amount, json, json_if_readable, word};
use super::{Reader, Writer};
use crate::article::links;
use crate::model::{Error, Feed, FeedId, FeedOptions, FetchState, HOUR, Result, SecretId, Time, Validators};
use rusqlite::{Row, params};

const SELECT: &str = "SELECT id, kind, account, url, reach, title, site_url, icon_url, folder, position, removed,
    trashed_at, options, secret, entries, unread, etag, last_modified, status, new_entries, last_check, next_check,
    reason, failures, failing_since, requests, not_modified, bytes_saved, last_size, needless_200s, body_hash,
    last_full_check, drew_hold_at, wants_digest, content_zone, error, warnings, history, hints, posting
    FROM feeds JOIN feed_state ON feed_state.feed = id JOIN counts ON counts.feed = id";

fn read_feed(row: &Row) -> rusqlite::Result<Feed> {
    Ok(Feed {
        id: row.get(0)?,
        kind: word(row, 1)?.unwrap_or_default(),
        account: row.get(2)?,
        url: row.get(3)?,
        reach: word(row, 4)?,
        title: row.get(5)?,
        site_url: row.get(6)?,
        icon_url: row.get(7)?,
        folder: row.get(8)?,
        position: row.get(9)?,
        removed: row.get(10)?,
        trashed_at: row.get(11)?,
        options: json(row, 12)?.unwrap_or_default(),
        secret: row.get(13)?,
        entries: amount(row, 14)?,
        unread: amount(row, 15)?,
        validators: Validators { etag: row.get(16)?, last_modified: row.get(17)? },
        state: read_state(row)?,
    })
}

fn read_state(row: &Row) -> rusqlite::Result<FetchState> {
    Ok(FetchState {
        status: word(row, 18)?.unwrap_or_default(),
        new_entries: row.get(19)?,
        last_check: row.get(20)?,
        next_check: row.get(21)?,
        reason: word(row, 22)?.unwrap_or_default(),
        failures: row.get(23)?,
        failing_since: row.get(24)?,
        requests: amount(row, 25)?,
        not_modified: amount(row, 26)?,
        bytes_saved: amount(row, 27)?,
        last_size: amount(row, 28)?,
        needless_200s: row.get(29)?,
        body_hash: row.get::<_, Option<i64>>(30)?.map(i64::cast_unsigned),
        last_full_check: row.get(31)?,
        drew_hold_at: row.get(32)?,
        wants_digest: row.get(33)?,
        content_zone: word(row, 34)?.unwrap_or_default(),
        error: json_if_readable(row, 35),
        warnings: json_if_readable(row, 36).unwrap_or_default(),
        history: json_if_readable(row, 37).unwrap_or_default(),
        hints: json_if_readable(row, 38).unwrap_or_default(),
        posting: json_if_readable(row, 39).unwrap_or_default(),
    })
}

impl Reader {
    /// Unsubscribed ones too, by id.
    pub fn feeds(&self) -> Result<Vec<Feed>> {
        self.rows(&format!("{SELECT} ORDER BY id"), [], read_feed)
    }

    pub fn feed(&self, id: FeedId) -> Result<Option<Feed>> {
        self.row(&format!("{SELECT} WHERE id = ?"), [id], read_feed)
    }

    pub fn existing_feed(&self, id: FeedId) -> Result<Feed> {
        self.feed(id)?.ok_or(Error::NoSuchFeed)
    }

    /// The name that the user has given a feed, and its own.
    pub fn titles_of(&self, id: FeedId) -> Result<(Option<String>, Option<String>)> {
        let sql = "SELECT custom_title, own_title FROM feeds WHERE id = ?";
        Ok(self.row(sql, [id], |row| row.try_into())?.unwrap_or_default())
    }

    /// The local feed with just this address, followed or not.
    pub fn feed_at(&self, url: &str) -> Result<Option<Feed>> {
        self.row(&format!("{SELECT} WHERE url = ? AND account IS NULL"), [url], read_feed)
    }

    /// The subscription at this address, over http or https.
    pub fn followed_at(&self, url: &str) -> Result<Option<Feed>> {
        let sql =
            format!("{SELECT} WHERE url IN (?1, 'http://' || ?2, 'https://' || ?2) AND NOT removed ORDER BY url != ?1");
        self.row(&sql, (url, links::without_scheme(url)), read_feed)
    }

    /// A last check that lies in the future was made under a wrong clock, and so was the plan that came of it.
    pub fn due_feeds(&self, now: Time) -> Result<Vec<Feed>> {
        let due = "SELECT feed FROM feed_state WHERE due <= ?1
            UNION SELECT feed FROM feed_state WHERE due > ?2 AND coalesce(last_check, due - 86400) > ?2";
        self.rows(&format!("{SELECT} WHERE id IN ({due}) ORDER BY id"), (now, now + HOUR), read_feed)
    }

    pub fn next_due_after(&self, now: Time) -> Result<Option<Time>> {
        self.value("SELECT min(due) FROM feed_state WHERE due > ?", [now])
    }
}

impl Writer {
    /// Writes what fetching has learnt, and with it when the schedule wants the feed.
    pub fn save_fetch_state(&self, feed: &Feed) -> Result<()> {
        let state = &feed.state;
        let due = feed.is_polled().then(|| state.next_check.unwrap_or_default());
        let sql =
            "UPDATE feed_state SET (due, etag, last_modified, status, new_entries, last_check, next_check, reason,
             failures, failing_since, requests, not_modified, bytes_saved, last_size, needless_200s, body_hash,
             last_full_check, drew_hold_at, wants_digest, content_zone, error, warnings, history, hints, posting)
             = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE feed = ?";
        let values = params![
            due,
            feed.validators.etag,
            feed.validators.last_modified,
            Word(state.status),
            state.new_entries,
            state.last_check,
            state.next_check,
            Word(state.reason),
            state.failures,
            state.failing_since,
            Amount(state.requests),
            Amount(state.not_modified),
            Amount(state.bytes_saved),
            Amount(state.last_size),
            state.needless_200s,
            state.body_hash.map(u64::cast_signed),
            state.last_full_check,
            state.drew_hold_at,
            state.wants_digest,
            Word(state.content_zone),
            state.error.as_ref().map(Json),
            Json(&state.warnings),
            Json(&state.history),
            Json(&state.hints),
            Json(&state.posting),
            feed.id
        ];
        self.run(sql, values).map(drop)
    }

    /// Makes the next fetch a first one, though the totals stay.
    pub(super) fn forget_fetches(&self, id: FeedId) -> Result<()> {
        let feed = self.existing_feed(id)?;
        let FetchState { requests, not_modified, bytes_saved, .. } = feed.state;
        let state = FetchState { requests, not_modified, bytes_saved, ..FetchState::default() };
        self.save_fetch_state(&Feed { validators: Validators::default(), state, ..feed })
    }

    /// For a feed whose keys have changed: its next check asks for the whole document, and reads it.
    pub(super) fn request_in_full(&self, id: FeedId) -> Result<()> {
        self.raise_key_version(id)?;
        let sql = "UPDATE feed_state SET etag = NULL, last_modified = NULL, body_hash = NULL WHERE feed = ?";
        self.run(sql, [id]).map(drop)
    }

    /// An empty name brings the feed's own back. Returns the name that undoes this.
    pub(super) fn rename_feed(&self, id: FeedId, name: &str) -> Result<String> {
        let old = self.value("SELECT custom_title FROM feeds WHERE id = ?", [id])?;
        self.run("UPDATE feeds SET custom_title = nullif(?, '') WHERE id = ?", (name.trim(), id))?;
        self.note(|changes| changes.subscriptions = true);
        Ok(old.unwrap_or_default())
    }

    pub(super) fn configure_feed(&self, id: FeedId, options: &FeedOptions) -> Result<()> {
        if options.user_agent.as_ref().is_some_and(|agent| agent.contains(char::is_control)) {
            return Err(Error::InvalidUserAgent);
        }
        let mut feed = self.existing_feed(id)?;
        if feed.options.charset_from != options.charset_from {
            feed.validators = Validators::default();
            feed.state.body_hash = None;
        }
        self.run("UPDATE feeds SET options = ? WHERE id = ?", (Json(options), id))?;
        self.note(|changes| changes.subscriptions = true);
        self.save_fetch_state(&Feed { options: options.clone(), ..feed })
    }

    pub(super) fn set_secret(&self, id: FeedId, secret: Option<SecretId>) -> Result<()> {
        self.run("UPDATE feeds SET secret = (SELECT id FROM secrets WHERE id = ?) WHERE id = ?", (secret, id)).map(drop)
    }
}
