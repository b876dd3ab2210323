//! What the user does to entries: read, starred, tagged.

use super::sql::Json;
use super::{Chore, Error, Result, Store};
use crate::model::{EntryId, Mark};

/// Keeps the JSON list of a million ids out of memory.
pub(super) const IDS_PER_STATEMENT: usize = 10_000;

impl Store {
    /// Returns the entries that changed. Reading one copy of a story reads them all.
    pub(super) fn mark(&self, ids: &[EntryId], mark: Mark) -> Result<Vec<EntryId>> {
        let (column, value) = match mark {
            Mark::Read | Mark::Unread => ("read", mark == Mark::Read),
            Mark::Starred | Mark::Unstarred => ("starred", mark == Mark::Starred),
        };
        let sql = format!(
            "UPDATE status SET {column} = ?1 WHERE id IN (SELECT value FROM json_each(?2)) AND +{column} != ?1 RETURNING id"
        );
        let mut changed = Vec::with_capacity(ids.len());
        for ids in ids.chunks(IDS_PER_STATEMENT) {
            let copies = if column == "read" { self.copies_of(ids)? } else { Vec::new() };
            changed.extend(self.column::<EntryId>(&sql, (value, Json([ids, &copies].concat())))?);
        }
        if mark == Mark::Starred {
            self.add_chores(&changed, Chore::Images)?;
        }
        Ok(changed)
    }

    /// In the order given.
    pub fn unread_among(&self, ids: &[EntryId]) -> Result<Vec<EntryId>> {
        self.column("SELECT value FROM json_each(?) CROSS JOIN status ON status.id = value WHERE NOT read", [Json(ids)])
    }

    pub(super) fn clear_updated(&self, id: EntryId) -> Result<()> {
        self.run("UPDATE status SET updated = 2 WHERE id = ? AND updated = 1", [id]).map(drop)
    }

    /// Returns the entries that changed.
    pub(super) fn tag(&self, ids: &[EntryId], name: &str, on: bool) -> Result<Vec<EntryId>> {
        let name = crate::article::collapse_spaces(name);
        if name.is_empty() {
            return Err(Error::Refused("A tag needs a name.".to_owned()));
        }
        let sql = match on {
            true => {
                "INSERT OR IGNORE INTO tags SELECT id, ?2 FROM status WHERE id IN (SELECT value FROM json_each(?1)) RETURNING entry"
            }
            false => "DELETE FROM tags WHERE entry IN (SELECT value FROM json_each(?1)) AND name = ?2 RETURNING entry",
        };
        self.column(sql, (Json(ids), name))
    }

    pub(super) fn tagged(&self, name: &str) -> Result<Vec<EntryId>> {
        self.column("SELECT entry FROM tags WHERE name = ?", [name])
    }
}
