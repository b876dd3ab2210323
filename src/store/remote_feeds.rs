//! Keeps an account's feeds in step with its server's subscriptions.
//!
//! The library remembers what the server last had. A feed that differs from that was changed here, and wins.

use super::columns::{Json, Word};
use super::connection::LISTED;
use super::{Reader, Writer};
use crate::http::zone_of_literal;
use crate::model::{
    Account, AccountId, Feed, FeedChange, FeedId, FeedStatus, FetchState, FolderId, Result, Subscription, Time,
    Validators,
};
use std::collections::HashMap;

/// A subscription as its server last had it.
#[derive(Clone, Debug)]
pub struct RemoteFeed {
    pub(super) row: i64,
    pub id: String,
    /// `None` once the user has deleted it for good.
    pub feed: Option<FeedId>,
    pub(super) has_synced: bool,
    title: String,
    folder: Option<String>,
    /// `None` once the user has unsubscribed.
    here: Option<Here>,
}

#[derive(Clone, Debug)]
struct Here {
    url: String,
    title: String,
    folder: Option<String>,
}

impl RemoteFeed {
    pub fn is_followed(&self) -> bool {
        self.here.is_some()
    }

    /// A server may give a deleted feed's id to another.
    fn is_still(&self, listed: &Subscription) -> bool {
        let is_untitled = |here: &Here| self.title == here.url;
        self.title == listed.title || self.here.as_ref().is_none_or(|here| here.url == listed.url || is_untitled(here))
    }

    fn changes(self) -> Vec<FeedChange> {
        let Self { id, title, folder, here, .. } = self;
        let Some(here) = here else { return vec![FeedChange::Unsubscribe { id }] };
        let renamed = (here.title != title).then(|| FeedChange::Rename { id: id.clone(), title: here.title });
        let moved = (here.folder != folder).then_some(FeedChange::Move { id, from: folder, into: here.folder });
        renamed.into_iter().chain(moved).collect()
    }
}

impl Reader {
    pub fn remote_feeds(&self, account: AccountId) -> Result<Vec<RemoteFeed>> {
        let sql = "SELECT remote.id, remote_id, feed, has_synced, remote.title, remote.folder,
                          iif(NOT removed, url), feeds.title, iif(folders.account ISNULL, folders.name)
                   FROM remote_feeds AS remote LEFT JOIN feeds ON feeds.id = feed
                   LEFT JOIN folders ON folders.id = feeds.folder
                   WHERE remote.account = ? ORDER BY remote.id";
        self.rows(sql, [account], |row| {
            let here = match row.get(6)? {
                Some(url) => Some(Here { url, title: row.get(7)?, folder: row.get(8)? }),
                None => None,
            };
            Ok(RemoteFeed {
                row: row.get(0)?,
                id: row.get(1)?,
                feed: row.get(2)?,
                has_synced: row.get(3)?,
                title: row.get(4)?,
                folder: row.get(5)?,
                here,
            })
        })
    }

    pub fn synced_feed(&self, account: AccountId, remote_id: &str) -> Result<Option<FeedId>> {
        self.value("SELECT feed FROM remote_feeds WHERE account = ? AND remote_id = ?", (account, remote_id))
    }

    pub fn feed_changes(&self, account: &Account) -> Result<Vec<FeedChange>> {
        let sql = "SELECT id, url FROM feeds
                   WHERE account = ? AND NOT removed AND NOT EXISTS (SELECT 1 FROM remote_feeds WHERE feed = feeds.id)";
        let restored =
            self.rows(sql, [account.id], |row| Ok(FeedChange::Subscribe { feed: row.get(0)?, url: row.get(1)? }))?;
        Ok(self.remote_feeds(account.id)?.into_iter().flat_map(RemoteFeed::changes).chain(restored).collect())
    }

    pub fn has_label(&self, account: &Account, name: &str) -> Result<bool> {
        Ok(self.folder_named(Some(account.folder), name)?.is_some())
    }
}

impl Writer {
    /// Takes over what has changed on the server. `listed` must be all of its subscriptions.
    pub fn follow_subscriptions(&self, account: &Account, listed: &[Subscription], now: Time) -> Result<()> {
        let mut unknown: HashMap<&str, &Subscription> = listed.iter().map(|each| (each.id.as_str(), each)).collect();
        for known in self.remote_feeds(account.id)? {
            match unknown.get(known.id.as_str()).copied().filter(|listed| known.is_still(listed)) {
                Some(listed) => {
                    unknown.remove(known.id.as_str());
                    self.follow_subscription(account, &known, listed)?;
                }
                None => self.drop_subscription(&known, now)?,
            }
        }
        let mut new: Vec<&Subscription> = unknown.into_values().collect();
        new.sort_by_cached_key(|each| {
            (
                each.folder.is_none(),
                each.folder.as_ref().map(|name| name.to_lowercase()),
                each.title.to_lowercase(),
                each.id.clone(),
            )
        });
        new.into_iter().try_for_each(|listed| self.add_subscription(account, listed))
    }

    fn follow_subscription(&self, account: &Account, known: &RemoteFeed, listed: &Subscription) -> Result<()> {
        let Some((feed, here)) = known.feed.zip(known.here.as_ref()) else { return Ok(()) };
        let is_retitled = listed.title != known.title;
        let has_moved = listed.folder != known.folder;
        if is_retitled && here.title == known.title {
            self.run("UPDATE feeds SET own_title = ?, custom_title = NULL WHERE id = ?", (&listed.title, feed))?;
            self.note(|changes| changes.subscriptions = true);
        }
        if has_moved && here.folder == known.folder {
            let old = self.existing_feed(feed)?.folder;
            self.place_in_account(feed, account, listed.folder.as_deref())?;
            self.remove_folder_if_empty(old)?;
        }
        if is_retitled || has_moved {
            let sql = "UPDATE remote_feeds SET title = ?, folder = ? WHERE id = ?";
            self.run(sql, (&listed.title, &listed.folder, known.row))?;
        }
        self.take_addresses(feed, listed)
    }

    fn take_addresses(&self, feed: FeedId, listed: &Subscription) -> Result<()> {
        let sql = "UPDATE feeds SET (url, site_url, icon_url) = (?1, ?2, ?3)
                   WHERE id = ?4 AND (url, site_url, icon_url) IS NOT (?1, ?2, ?3)";
        self.run(sql, (&listed.url, &listed.site_url, &listed.icon_url, feed)).map(drop)
    }

    fn drop_subscription(&self, known: &RemoteFeed, now: Time) -> Result<()> {
        self.run("DELETE FROM remote_feeds WHERE id = ?", [known.row])?;
        let Some(feed) = known.feed.filter(|_| known.is_followed()) else { return Ok(()) };
        self.trash_feeds(&[feed], now)?;
        self.remove_folder_if_empty(self.existing_feed(feed)?.folder)
    }

    /// A feed that was here before comes back, with the articles that were kept.
    fn add_subscription(&self, account: &Account, listed: &Subscription) -> Result<()> {
        let sql = "SELECT id FROM feeds WHERE url = ?1 AND (account = ?2 OR (account ISNULL AND removed))
                   AND NOT EXISTS (SELECT 1 FROM remote_feeds WHERE feed = feeds.id) ORDER BY account DESC, id DESC";
        let insert = "INSERT INTO feeds (account, url, position) VALUES (?, ?, 0)";
        let feed = match self.value(sql, (&listed.url, account.id))? {
            Some(earlier) => earlier,
            None => FeedId(self.insert(insert, (account.id, &listed.url))?),
        };
        // The server chose the address, so it is trusted no further than the server is.
        let sql = "UPDATE feeds SET own_title = ?, custom_title = NULL, reach = ? WHERE id = ?";
        self.run(sql, (&listed.title, Word(account.zone), feed))?;
        self.take_addresses(feed, listed)?;
        self.place_in_account(feed, account, listed.folder.as_deref())?;
        self.restore_feeds(&[feed])?;
        self.inherit_options(feed)?;
        self.insert_remote_feed(account, feed, listed)
    }

    /// For a feed that the server has just been given. Its title and its folder count as changed here.
    pub fn link_feed(&self, account: &Account, feed: FeedId, remote_id: &str) -> Result<()> {
        let url = self.existing_feed(feed)?.url;
        let bare = Subscription { id: remote_id.to_owned(), title: url.clone(), url, ..Subscription::default() };
        self.insert_remote_feed(account, feed, &bare)
    }

    fn insert_remote_feed(&self, account: &Account, id: FeedId, listed: &Subscription) -> Result<()> {
        let sql = "REPLACE INTO remote_feeds (account, remote_id, feed, title, folder) VALUES (?, ?, ?, ?, ?)";
        self.run(sql, (account.id, &listed.id, id, &listed.title, &listed.folder))?;
        // A private address means the server's network, which is ours only if the server is in it.
        let zone = url::Url::parse(&listed.url).ok().and_then(|url| zone_of_literal(&url));
        let content_zone = zone.filter(|&zone| zone == account.zone).unwrap_or_default();
        let state = FetchState { status: FeedStatus::Ok, content_zone, ..FetchState::default() };
        self.save_fetch_state(&Feed { validators: Validators::default(), state, ..self.existing_feed(id)? })
    }

    pub(super) fn place_in_account(&self, feed: FeedId, account: &Account, label: Option<&str>) -> Result<()> {
        let position = self.last_position()? + 1;
        let top = Some(account.folder);
        let folder = match label {
            Some(name) => self.folder_named(top, name)?.map_or_else(|| self.add_folder(top, name, position), Ok)?,
            None => account.folder,
        };
        let sql = "UPDATE feeds SET account = ?, folder = ?, position = ? WHERE id = ?";
        self.run(sql, (account.id, folder, position + 1, feed))?;
        self.note(|changes| changes.subscriptions = true);
        Ok(())
    }

    /// Restored feeds whose folders have gone go to the top of their accounts.
    pub(super) fn return_to_accounts(&self, feeds: &[FeedId]) -> Result<()> {
        let sql = format!(
            "UPDATE feeds SET folder = (SELECT id FROM folders WHERE account = feeds.account)
             WHERE id IN {LISTED} AND account NOTNULL AND folder ISNULL"
        );
        self.run(&sql, [Json(feeds)]).map(drop)
    }

    pub(super) fn remove_folder_if_empty(&self, folder: Option<FolderId>) -> Result<()> {
        let sql = "DELETE FROM folders WHERE id = ?1 AND account ISNULL
                   AND NOT EXISTS (SELECT 1 FROM feeds WHERE folder = ?1 AND NOT removed)
                   AND NOT EXISTS (SELECT 1 FROM folders WHERE parent = ?1)";
        self.run(sql, [folder]).map(drop)
    }

    /// Notes that the server has taken a change to one of its subscriptions.
    pub fn settle_feed_change(&self, account: AccountId, change: &FeedChange) -> Result<()> {
        let whose = "WHERE account = ?1 AND remote_id = ?2";
        let set = |column: &str, id: &str, value: Option<&String>| {
            self.run(&format!("UPDATE remote_feeds SET {column} = ?3 {whose}"), (account, id, value))
        };
        match change {
            FeedChange::Subscribe { .. } => Ok(0),
            FeedChange::Unsubscribe { id } => self.run(&format!("DELETE FROM remote_feeds {whose}"), (account, id)),
            FeedChange::Rename { id, title } => set("title", id, Some(title)),
            FeedChange::Move { id, into, .. } => set("folder", id, into.as_ref()),
        }
        .map(drop)
    }
}
