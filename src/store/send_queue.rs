//! The articles that rules have queued for a command.

use super::columns::Json;
use super::{Reader, Writer};
use crate::model::{EntryId, Result};

impl Reader {
    pub fn next_send(&self) -> Result<Option<(EntryId, String)>> {
        self.row("SELECT entry, target FROM sends LIMIT 1", [], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}

impl Writer {
    pub(super) fn queue_sends(&self, entries: &[EntryId], target: &str) -> Result<()> {
        self.note(|changes| changes.sends |= !entries.is_empty());
        self.run("INSERT OR IGNORE INTO sends SELECT value, ? FROM json_each(?)", (target, Json(entries))).map(drop)
    }

    /// Says whether it was still queued.
    pub fn unqueue_send(&self, entry: EntryId, target: &str) -> Result<bool> {
        Ok(self.run("DELETE FROM sends WHERE entry = ? AND target = ?", (entry, target))? > 0)
    }
}
