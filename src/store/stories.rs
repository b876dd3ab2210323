//! The same story in several feeds. The first to arrive is the original, and the others name it.

use super::sql::Json;
use super::{Result, Store};
use crate::model::{Entry, EntryId, FeedId};
use std::collections::HashMap;

impl Store {
    /// The original that a new entry of `feed` repeats, and whether that is read.
    pub(super) fn original_of(&self, story: Option<i64>, feed: FeedId) -> Result<Option<(EntryId, bool)>> {
        let sql = "SELECT id, read FROM entries JOIN status USING (id) WHERE story = ?1 AND status.feed != ?2
                   AND duplicate_of IS NULL AND ?1 NOT IN common_links ORDER BY arrival";
        story.map_or(Ok(None), |story| self.row(sql, (story, feed), |row| Ok((row.get(0)?, row.get(1)?))))
    }

    pub(super) fn also_in(&self, entry: &Entry) -> Result<Vec<FeedId>> {
        let sql = "SELECT DISTINCT feed FROM status WHERE (id = ?1 OR duplicate_of = ?1) AND feed != ?2";
        self.column(sql, (entry.duplicate_of.unwrap_or(entry.id), entry.feed))
    }

    /// The other copies of these entries' stories.
    pub(super) fn copies_of(&self, ids: &[EntryId]) -> Result<Vec<EntryId>> {
        if self.value::<i64>("SELECT 1 FROM status WHERE duplicate_of IS NOT NULL", [])?.is_none() {
            return Ok(Vec::new());
        }
        self.column(
            "WITH originals AS (SELECT coalesce(duplicate_of, id) AS id FROM status WHERE id IN (SELECT value FROM json_each(?))),
                  copies AS (SELECT id, duplicate_of FROM status WHERE duplicate_of IN originals)
             SELECT id FROM copies UNION SELECT duplicate_of FROM copies",
            [Json(ids)],
        )
    }

    /// Parts the entries that a link joined, now that it is known to identify nothing.
    pub(super) fn unfold(&self, links: &[i64]) -> Result<()> {
        for link in links {
            self.run("UPDATE status SET duplicate_of = NULL WHERE duplicate_of IS NOT NULL AND id IN (SELECT id FROM entries WHERE story = ?)", [link])?;
            self.run("INSERT OR IGNORE INTO common_links VALUES (?)", [link])?;
        }
        Ok(())
    }

    /// An edit has given the entry another link.
    pub(super) fn change_story(&self, id: EntryId, story: Option<i64>) -> Result<()> {
        let sql = "SELECT id, duplicate_of FROM status WHERE duplicate_of = ? ORDER BY id";
        self.promote(self.rows(sql, [id], |row| Ok((row.get(0)?, row.get(1)?)))?)?;
        let feed = self.value("UPDATE entries SET story = ? WHERE id = ? RETURNING feed", (story, id))?;
        self.join(id, story, feed.unwrap_or_default())
    }

    /// Makes a stored entry a copy of its story's original, if there is one. If either was read, both are.
    fn join(&self, id: EntryId, story: Option<i64>, feed: FeedId) -> Result<()> {
        let (original, read) = self.original_of(story, feed)?.unzip();
        let sql = "UPDATE status SET duplicate_of = ? WHERE id = ? RETURNING read";
        let was_read = self.value(sql, (original, id))?;
        if read.is_some_and(|read| Some(read) != was_read) {
            self.mark(&[id], crate::model::Mark::Read)?;
        }
        Ok(())
    }

    /// Gives the copies whose original has gone a new one.
    pub(super) fn adopt_orphans(&self) -> Result<()> {
        let sql = "SELECT id, duplicate_of FROM status WHERE duplicate_of IS NOT NULL AND duplicate_of NOT IN (SELECT id FROM status) ORDER BY +id";
        self.promote(self.rows(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))?)
    }

    /// Makes the first of each former original's copies the original of the rest.
    fn promote(&self, copies: Vec<(EntryId, EntryId)>) -> Result<()> {
        let mut heirs = HashMap::new();
        for (copy, former) in copies {
            let heir = *heirs.entry(former).or_insert(copy);
            self.run("UPDATE status SET duplicate_of = nullif(?, id) WHERE id = ?", (heir, copy))?;
        }
        Ok(())
    }

    /// Joins the entries of a feed that has come back to the stories that other feeds carry.
    pub(super) fn refold(&self, feed: FeedId) -> Result<()> {
        let sql = "SELECT id, story FROM status JOIN entries USING (id) WHERE status.feed = ? AND duplicate_of IS NULL
                   AND NOT EXISTS (SELECT 1 FROM status AS copy WHERE copy.duplicate_of = status.id)";
        for (id, story) in self.rows(sql, [feed], |row| Ok((row.get::<_, EntryId>(0)?, row.get(1)?)))? {
            self.join(id, story, feed)?;
        }
        Ok(())
    }
}
