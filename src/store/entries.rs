//! Reading entries.

use super::sql::json;
use super::{Result, Store};
use crate::model::{Body, Entry, EntryId, FeedId, Revision};

/// Everything that the reader shows of an entry.
#[derive(Clone, Debug)]
pub struct Article {
    pub entry: Entry,
    pub body: Body,
    pub full_text: Option<Body>,
    pub full_text_error: Option<String>,
    pub revisions: Vec<Revision>,
    /// The other feeds that carry the same story.
    pub also_in: Vec<FeedId>,
    /// The rules that touched it, in words.
    pub rules: Vec<String>,
}

impl Store {
    pub fn entry(&self, id: EntryId) -> Result<Option<Entry>> {
        let sql = "SELECT status.feed, title, snippet, url, author, published, enclosures, read, starred, updated = 1, duplicate_of,
                       (SELECT count(*) FROM revisions WHERE entry = ?1), (SELECT json_group_array(name) FROM tags WHERE entry = ?1)
                   FROM status JOIN entries USING (id) WHERE id = ?1";
        self.row(sql, [id], |row| {
            Ok(Entry {
                id,
                feed: row.get(0)?,
                title: row.get(1)?,
                snippet: row.get(2)?,
                url: row.get(3)?,
                author: row.get(4)?,
                published: row.get(5)?,
                enclosures: json(row, 6)?.unwrap_or_default(),
                read: row.get(7)?,
                starred: row.get(8)?,
                updated: row.get(9)?,
                duplicate_of: row.get(10)?,
                revisions: row.get(11)?,
                tags: json(row, 12)?.unwrap_or_default(),
            })
        })
    }

    pub fn article(&self, id: EntryId) -> Result<Option<Article>> {
        self.snapshot(|| {
            let sql = "SELECT body, full_text, full_text_error FROM entries WHERE id = ?";
            let parts = self.row(sql, [id], |row| Ok((row.get(0)?, row.get::<_, Option<i64>>(1)?, row.get(2)?)))?;
            let Some((entry, (body, full_text, full_text_error))) = self.entry(id)?.zip(parts) else { return Ok(None) };
            Ok(Some(Article {
                body: self.body(body)?,
                full_text: full_text.map(|id| self.body(id)).transpose()?,
                full_text_error,
                revisions: self.revisions(id)?,
                also_in: self.also_in(&entry)?,
                rules: self.column("SELECT rule FROM rule_hits WHERE entry = ?", [id])?,
                entry,
            }))
        })
    }
}
