//! Deleting entries for good.

use super::columns::Json;
use super::connection::{IDS_PER_STATEMENT, LISTED};
use super::episodes::BEGUN_OR_UP_NEXT;
use super::{Reader, Writer};
use crate::model::{DAY, EntryId, Feed, FeedId, FeedKind, Result, Time};
use std::collections::HashSet;

pub(super) const NOT_KEPT_BY_USER: &str = "NOT starred AND NOT EXISTS (SELECT 1 FROM tags WHERE entry = status.id)
AND NOT EXISTS (SELECT 1 FROM highlights WHERE entry = status.id)";

/// Of `status`: the entries that retention may remove once they are old enough.
fn removable() -> String {
    format!(
        "read AND NOT trashed AND {NOT_KEPT_BY_USER} AND id NOT IN {BEGUN_OR_UP_NEXT}
         AND NOT EXISTS (SELECT 1 FROM downloads WHERE entry = status.id AND state != 'failed')"
    )
}

impl Reader {
    /// The entries that were read longer ago than `days_for` their feed allows, and are not starred, tagged,
    /// highlighted, downloaded or open in the window.
    pub fn expired(&self, days_for: impl Fn(&Feed) -> Option<u32>, now: Time) -> Result<Vec<EntryId>> {
        let sql = format!("SELECT id FROM status WHERE feed = ? AND read_at < ? AND id IS NOT ? AND {}", removable());
        let open = self.preferences()?.selected;
        let mut expired = Vec::new();
        for feed in self.feeds()? {
            // Saving a page says to keep it.
            let is_spared = feed.kind == FeedKind::Saved && feed.options.retention_days.is_none();
            if let Some(days @ 1..) = days_for(&feed).filter(|_| !is_spared) {
                expired.extend(self.column::<EntryId>(&sql, (feed.id, now - i64::from(days) * DAY, open))?);
            }
        }
        Ok(expired)
    }
}

impl Writer {
    /// Spares any that the user has marked or kept since they were listed. Returns how many went.
    pub(super) fn remove_expired(&self, ids: &[EntryId]) -> Result<usize> {
        let sql = format!("SELECT id FROM status WHERE id IN {LISTED} AND {}", removable());
        let expired: Vec<EntryId> = self.column(&sql, [Json(ids)])?;
        self.delete_entries(&expired)?;
        // Deleted words leave the index only as its segments merge, which is worth forcing once many have gone.
        if expired.len() as u64 * 10 > self.entry_count()? {
            self.run("INSERT INTO search (search) VALUES ('optimize')", [])?;
        }
        self.give_space_back().map(|()| expired.len())
    }

    /// With their keys, so that a feed that still has them brings them anew. Returns how many went.
    pub(super) fn forget_entries(&self, ids: &[EntryId]) -> Result<usize> {
        let sql = format!(
            "SELECT id FROM status WHERE id IN {LISTED} AND NOT ({NOT_KEPT_BY_USER})
             UNION SELECT entry FROM remote_items WHERE entry IN {LISTED}"
        );
        let kept: HashSet<EntryId> = self.column(&sql, [Json(ids)])?.into_iter().collect();
        let ids: Vec<EntryId> = ids.iter().copied().filter(|id| !kept.contains(id)).collect();
        let sql = format!("DELETE FROM keys WHERE entry IN {LISTED} RETURNING feed");
        let feeds: HashSet<FeedId> = self.column(&sql, [Json(&ids)])?.into_iter().collect();
        feeds.into_iter().try_for_each(|feed| self.request_in_full(feed))?;
        self.delete_entries(&ids)?;
        self.give_space_back().map(|()| ids.len())
    }

    /// Their keys stay, and so do their downloaded files. Foreign keys take the rest.
    pub(super) fn delete_entries(&self, ids: &[EntryId]) -> Result<()> {
        for ids in ids.chunks(IDS_PER_STATEMENT) {
            let links = self.shared_links_of(ids)?;
            self.run(&format!("DELETE FROM downloads WHERE path IS NULL AND entry IN {LISTED}"), [Json(ids)])?;
            self.run(&format!("DELETE FROM entries WHERE id IN {LISTED}"), [Json(ids)])?;
            self.group_stories(&links)?;
            self.note(|changes| changes.lost_places = true);
        }
        Ok(())
    }

    /// Returns freed pages to the file system.
    pub(super) fn give_space_back(&self) -> Result<()> {
        self.rows("PRAGMA incremental_vacuum", [], |_| Ok(())).map(drop)
    }
}
