//! What is fetched besides feeds so that an article reads whole without a network: full text and images.

use super::columns::{Json, Word};
use super::{Reader, Writer};
use crate::model::{EntryId, Result, Time};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prefetch {
    FullText,
    Images,
    /// An episode's transcript and chapters.
    Extras,
    /// A saved page that could not be fetched at the time, whose address the user gave.
    TypedPage,
    /// Likewise, whose address an article gave.
    LinkedPage,
}

impl Reader {
    /// The newest few that are due.
    pub fn due_prefetches(&self, most: u32, now: Time) -> Result<Vec<(EntryId, Prefetch)>> {
        let sql = "SELECT entry, kind FROM prefetches CROSS JOIN status ON id = entry WHERE due <= ? AND NOT trashed
            ORDER BY entry DESC LIMIT ?";
        self.rows(sql, (now, most), |row| Ok((row.get(0)?, row.get::<_, Word<_>>(1)?.0)))
    }

    /// The names of the cached images that may not be evicted.
    pub fn kept_images(&self) -> Result<Vec<String>> {
        let sql = "SELECT name FROM kept_images CROSS JOIN status ON id = entry
            WHERE starred OR NOT read OR feed IN (SELECT id FROM feeds WHERE kind = 'saved')
            OR id IN (SELECT entry FROM highlights)";
        self.column(sql, [])
    }
}

impl Writer {
    pub(super) fn add_prefetches(&self, entries: &[EntryId], kind: Prefetch) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO prefetches (entry, kind) SELECT value, ? FROM json_each(?)",
            (Word(kind), Json(entries)),
        )
        .map(drop)
    }

    /// Waits twice as long each time, from ten minutes, and gives up after about two weeks on all but a saved page.
    pub fn postpone_prefetch(&self, entry: EntryId, kind: Prefetch, now: Time) -> Result<()> {
        let sql = "UPDATE prefetches SET due = ? + (600 << min(attempts, 11)), attempts = attempts + 1 WHERE entry = ? AND kind = ?";
        self.run(sql, (now, entry, Word(kind)))?;
        self.run("DELETE FROM prefetches WHERE entry = ? AND attempts > 11 AND kind NOT LIKE '%page'", [entry])
            .map(drop)
    }

    pub fn finish_prefetch(&self, entry: EntryId, kind: Prefetch) -> Result<()> {
        self.run("DELETE FROM prefetches WHERE entry = ? AND kind = ?", (entry, Word(kind))).map(drop)
    }

    pub fn keep_images(&self, entry: EntryId, names: &[String]) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO kept_images
            SELECT entries.id, value FROM entries, json_each(?) WHERE entries.id = ?";
        self.run(sql, (Json(names), entry)).map(drop)
    }
}
