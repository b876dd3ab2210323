//! The user's tags.

use super::columns::Json;
use super::connection::LISTED;
use super::{Reader, Writer};
use crate::model::{EntryId, Error, Result};

pub(super) fn tag_name(typed: &str) -> Result<String> {
    Some(crate::article::collapse_spaces(typed)).filter(|name| !name.is_empty()).ok_or(Error::EmptyTag)
}

impl Reader {
    pub(super) fn tags(&self) -> Result<Vec<String>> {
        self.column("SELECT DISTINCT name FROM tags ORDER BY name", [])
    }

    pub(super) fn tagged(&self, name: &str) -> Result<Vec<EntryId>> {
        self.column("SELECT entry FROM tags WHERE name = ?", [name])
    }
}

impl Writer {
    /// Returns the entries that changed, as [`Self::untag`] does.
    pub(super) fn tag(&self, ids: &[EntryId], name: &str) -> Result<Vec<EntryId>> {
        let sql = format!(
            "INSERT OR IGNORE INTO tags
             SELECT id, ?2 FROM status WHERE id IN {LISTED} AND NOT trashed RETURNING entry"
        );
        self.change_tags(&sql, ids, name)
    }

    pub(super) fn untag(&self, ids: &[EntryId], name: &str) -> Result<Vec<EntryId>> {
        self.change_tags(&format!("DELETE FROM tags WHERE entry IN {LISTED} AND name = ?2 RETURNING entry"), ids, name)
    }

    fn change_tags(&self, sql: &str, ids: &[EntryId], name: &str) -> Result<Vec<EntryId>> {
        let changed: Vec<EntryId> = self.column(sql, (Json(ids), tag_name(name)?))?;
        self.note(|changes| changed.iter().for_each(|&id| changes.entries.insert(id)));
        Ok(changed)
    }
}
