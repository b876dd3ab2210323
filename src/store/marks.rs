//! Read and starred.

use super::columns::Json;
use super::connection::{IDS_PER_STATEMENT, LISTED};
use super::{Prefetch, Reader, Writer};
use crate::model::{EntryId, Mark, Result, Time};

impl Reader {
    /// In the order given.
    pub fn unread_among(&self, ids: &[EntryId]) -> Result<Vec<EntryId>> {
        self.column(
            "SELECT value FROM json_each(?) CROSS JOIN status ON status.id = value WHERE NOT read AND NOT trashed",
            [Json(ids)],
        )
    }
}

impl Writer {
    /// Returns the entries that changed. Those that a server has too go into the outbox.
    pub(super) fn mark(&self, ids: &[EntryId], mark: Mark, now: Time) -> Result<Vec<EntryId>> {
        let changed = self.mark_here(ids, mark, now)?;
        self.queue_marks(&changed, mark).map(|()| changed)
    }

    /// Tells no server.
    pub(super) fn mark_here(&self, ids: &[EntryId], mark: Mark, now: Time) -> Result<Vec<EntryId>> {
        let (change, before) = match mark {
            Mark::Read => ("read = 1, read_at = ?2", "+read = 0"),
            Mark::Unread => ("read = 0, read_at = ?2, muted = 0", "+read = 1"),
            Mark::Starred => ("starred = 1, starred_at = ?2", "+starred = 0"),
            Mark::Unstarred => ("starred = 0, starred_at = ?2", "+starred = 1"),
        };
        let at = mark.sets_flag().then_some(now);
        let changed = self.update_status(ids, change, before, at)?;
        if mark == Mark::Starred {
            self.add_prefetches(&changed, Prefetch::Images)?;
        }
        Ok(changed)
    }

    /// Marks read on a rule's behalf. Unlike the user's own reading, that does not spread to a story's other copies.
    pub(super) fn mute(&self, ids: &[EntryId], now: Time) -> Result<Vec<EntryId>> {
        let changed = self.update_status(ids, "read = 1, read_at = ?2, muted = 1", "+read = 0", Some(now))?;
        self.queue_marks(&changed, Mark::Read).map(|()| changed)
    }

    fn update_status(&self, ids: &[EntryId], change: &str, before: &str, at: Option<Time>) -> Result<Vec<EntryId>> {
        let sql = format!("UPDATE status SET {change} WHERE id IN {LISTED} AND {before} AND NOT trashed RETURNING id");
        let mut changed = Vec::with_capacity(ids.len());
        for ids in ids.chunks(IDS_PER_STATEMENT) {
            changed.extend(self.column::<EntryId>(&sql, (Json(ids), at))?);
        }
        Ok(changed)
    }

    pub(super) fn clear_updated(&self, id: EntryId) -> Result<()> {
        self.run("UPDATE status SET updated = 2 WHERE id = ? AND updated = 1", [id]).map(drop)
    }
}
