//! What is fetched besides feeds so that an article reads whole without a network: full text and images.

use super::bodies::Packed;
use super::sql::{Json, Word};
use super::{Result, Store};
use crate::model::{Body, EntryId, Time};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chore {
    FullText,
    Images,
}

impl Store {
    pub(super) fn add_chores(&self, entries: &[EntryId], chore: Chore) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO chores (entry, kind) SELECT value, ? FROM json_each(?)",
            (Word(chore), Json(entries)),
        )
        .map(drop)
    }

    /// The newest few that are due.
    pub fn chores(&self, most: u32, now: Time) -> Result<Vec<(EntryId, Chore)>> {
        self.rows("SELECT entry, kind FROM chores WHERE due <= ? ORDER BY entry DESC LIMIT ?", (now, most), |row| {
            Ok((row.get(0)?, row.get::<_, Word<_>>(1)?.0))
        })
    }

    /// Waits twice as long each time, from ten minutes, and gives up after about two weeks.
    pub fn put_off_chore(&self, entry: EntryId, chore: Chore, now: Time) -> Result<()> {
        let sql = "UPDATE chores SET due = ? + (600 << put_off), put_off = put_off + 1 WHERE entry = ? AND kind = ?";
        self.run(sql, (now, entry, Word(chore)))?;
        self.run("DELETE FROM chores WHERE entry = ? AND put_off > 11", [entry]).map(drop)
    }

    pub fn finish_chore(&self, entry: EntryId, chore: Chore) -> Result<()> {
        self.run("DELETE FROM chores WHERE entry = ? AND kind = ?", (entry, Word(chore))).map(drop)
    }

    /// Stores the page's text beside the feed's own, or why there is none. A failure keeps an earlier text.
    pub fn save_full_text(&self, entry: EntryId, text: std::result::Result<Body, String>) -> Result<()> {
        let Some(earlier) = self.row("SELECT full_text FROM entries WHERE id = ?", [entry], |row| row.get(0))? else {
            return Ok(());
        };
        match text {
            Ok(body) => {
                let id = self.save_body(earlier, &Packed::new(body)?)?;
                self.run("UPDATE entries SET full_text = ?, full_text_error = NULL WHERE id = ?", (id, entry))?;
                self.reindex(entry)
            }
            Err(why) => self.run("UPDATE entries SET full_text_error = ? WHERE id = ?", (why, entry)).map(drop),
        }
    }

    pub fn keep_images(&self, entry: EntryId, names: &[String]) -> Result<()> {
        self.run("INSERT OR IGNORE INTO kept_images SELECT ?, value FROM json_each(?)", (entry, Json(names))).map(drop)
    }

    /// The names of the cached images that may not be evicted.
    pub fn kept_images(&self) -> Result<Vec<String>> {
        self.column("SELECT name FROM kept_images CROSS JOIN status ON id = entry WHERE starred OR NOT read", [])
    }
}
