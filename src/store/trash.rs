//! Removed feeds wait in the Trash, and are then deleted. Their starred and tagged entries stay in every view.

use super::columns::Json;
use super::connection::LISTED;
use super::retention::NOT_KEPT_BY_USER;
use super::{Reader, Writer};
use crate::model::{DAY, EntryId, FeedId, Result, TRASH_DAYS, Time};

impl Reader {
    /// The feeds whose time in the Trash is over.
    pub fn expired_trash(&self, now: Time) -> Result<Vec<FeedId>> {
        self.column("SELECT id FROM feeds WHERE trashed_at < ?", [now - TRASH_DAYS * DAY])
    }
}

impl Writer {
    /// Returns the feeds that were followed until now.
    pub(super) fn trash_feeds(&self, feeds: &[FeedId], now: Time) -> Result<Vec<FeedId>> {
        let sql =
            format!("UPDATE feeds SET removed = 1, trashed_at = ?2 WHERE id IN {LISTED} AND NOT removed RETURNING id");
        let feeds: Vec<FeedId> = self.column(&sql, (Json(feeds), now))?;
        let sql = format!(
            "UPDATE status SET trashed = 1, duplicate_of = NULL
             WHERE feed IN {LISTED} AND {NOT_KEPT_BY_USER} RETURNING id"
        );
        let entries = self.column(&sql, [Json(&feeds)])?;
        // The engine cancels those that have begun, since they have files.
        self.run(&format!("DELETE FROM downloads WHERE feed IN {LISTED} AND path IS NULL"), [Json(&feeds)])?;
        self.follow_trash(&feeds, &entries).map(|()| feeds)
    }

    /// Returns the feeds that were removed until now.
    pub(super) fn restore_feeds(&self, feeds: &[FeedId]) -> Result<Vec<FeedId>> {
        let sql =
            format!("UPDATE feeds SET removed = 0, trashed_at = NULL WHERE id IN {LISTED} AND removed RETURNING id");
        let feeds: Vec<FeedId> = self.column(&sql, [Json(feeds)])?;
        self.return_to_accounts(&feeds)?;
        let entries = self.column(
            &format!("UPDATE status SET trashed = 0 WHERE feed IN {LISTED} AND trashed RETURNING id"),
            [Json(&feeds)],
        )?;
        self.follow_trash(&feeds, &entries).map(|()| feeds)
    }

    /// Brings the schedule and the stories in line with what has gone into the Trash or come out of it.
    fn follow_trash(&self, feeds: &[FeedId], entries: &[EntryId]) -> Result<()> {
        feeds.iter().try_for_each(|&id| self.save_fetch_state(&self.existing_feed(id)?))?;
        self.note(|changes| {
            changes.subscriptions = true;
            changes.lost_places = true;
        });
        self.group_stories(&self.shared_links_of(entries)?).map(drop)
    }

    /// A feed that is neither followed nor in the Trash stays only for its entries.
    fn delete_unneeded_feeds(&self) -> Result<()> {
        let sql = "DELETE FROM feeds WHERE removed AND trashed_at ISNULL
                   AND NOT EXISTS (SELECT 1 FROM status WHERE feed = feeds.id)";
        self.run(sql, []).map(drop)
    }

    /// Deletes those of the feeds that are in the Trash, and says how many. A later subscription starts afresh.
    pub(super) fn purge(&self, feeds: &[FeedId]) -> Result<usize> {
        let sql = format!(
            "UPDATE feeds SET trashed_at = NULL, secret = NULL WHERE id IN {LISTED} AND trashed_at NOTNULL RETURNING id"
        );
        let feeds: Vec<FeedId> = self.column(&sql, [Json(feeds)])?;
        self.delete_entries(
            &self.column(&format!("SELECT id FROM status WHERE feed IN {LISTED} AND trashed"), [Json(&feeds)])?,
        )?;
        for &feed in &feeds {
            self.forget_deleted_entries(feed)?;
            self.forget_fetches(feed)?;
        }
        self.delete_unneeded_feeds()?;
        self.give_space_back().map(|()| feeds.len())
    }
}
