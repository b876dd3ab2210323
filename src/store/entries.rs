//! Reading entries.

use super::Reader;
use super::columns::{Json, json};
use crate::model::{Details, Entry, EntryId, FeedId, FeedKind, Listening, Millis, Result};
use std::collections::HashMap;

const SELECT_ENTRY: &str = "SELECT feed, place, title, snippet, url, author, published, read, starred, updated = 1,
    duplicate_of, comments_url, comments, season, episode, (SELECT count(*) FROM revisions WHERE entry = ?1),
    (SELECT json_group_array(name) FROM tags WHERE entry = ?1),
    (SELECT json_group_array(name) FROM categories WHERE entry = ?1),
    (SELECT json_group_array(json_object('url', url, 'mime', mime, 'length', length, 'duration', duration))
    FROM enclosures WHERE entry = ?1), thumbnail, (SELECT extras FROM extras WHERE entry = ?1),
    coalesce(position_ms, 0), duration_ms, coalesce(played, 0)
    FROM status JOIN entries USING (id) LEFT JOIN listens ON listens.entry = id WHERE id = ?1 AND NOT trashed";

impl Reader {
    /// `None` for one that is deleted or in the Trash.
    pub fn entry(&self, id: EntryId) -> Result<Option<Entry>> {
        self.row(SELECT_ENTRY, [id], |row| {
            Ok(Entry {
                id,
                feed: row.get(0)?,
                place: row.get(1)?,
                title: row.get(2)?,
                snippet: row.get(3)?,
                thumbnail: row.get(19)?,
                url: row.get(4)?,
                author: row.get(5)?,
                published: row.get(6)?,
                read: row.get(7)?,
                starred: row.get(8)?,
                updated: row.get(9)?,
                duplicate_of: row.get(10)?,
                details: Details {
                    comments_url: row.get(11)?,
                    comments: row.get(12)?,
                    season: row.get(13)?,
                    episode: row.get(14)?,
                    categories: json(row, 17)?.unwrap_or_default(),
                    extras: json(row, 20)?,
                },
                listening: Listening {
                    position: Millis(row.get(21)?),
                    duration: row.get::<_, Option<i64>>(22)?.map(Millis),
                    played: row.get(23)?,
                },
                revisions: row.get(15)?,
                tags: json(row, 16)?.unwrap_or_default(),
                enclosures: json(row, 18)?.unwrap_or_default(),
            })
        })
    }

    /// Each feed's share of these entries, in the order given.
    pub fn by_feed(&self, ids: &[EntryId]) -> Result<HashMap<FeedId, Vec<EntryId>>> {
        let sql = "SELECT feed, value FROM json_each(?) CROSS JOIN status ON status.id = value WHERE NOT trashed";
        let mut feeds: HashMap<FeedId, Vec<EntryId>> = HashMap::new();
        for (feed, id) in self.rows(sql, [Json(ids)], |row| row.try_into())? {
            feeds.entry(feed).or_default().push(id);
        }
        Ok(feeds)
    }

    /// In the order given, as are the next two.
    pub fn links_of(&self, ids: &[EntryId]) -> Result<Vec<String>> {
        self.column(
            "SELECT url FROM json_each(?) CROSS JOIN entries ON entries.id = value WHERE url NOTNULL",
            [Json(ids)],
        )
    }

    pub fn with_files(&self, ids: &[EntryId]) -> Result<Vec<EntryId>> {
        self.column("SELECT value FROM json_each(?) WHERE value IN (SELECT entry FROM enclosures)", [Json(ids)])
    }

    pub fn saved_pages_among(&self, ids: &[EntryId]) -> Result<Vec<EntryId>> {
        let sql = "SELECT value FROM json_each(?)
            WHERE value IN (SELECT status.id FROM feeds CROSS JOIN status ON feed = feeds.id WHERE kind = ?)";
        self.column(sql, (Json(ids), super::columns::Word(FeedKind::Saved)))
    }
}
