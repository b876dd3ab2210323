//! The same story in several feeds: entries with one link, within a few days. The others name the fullest copy.

use super::columns::Json;
use super::connection::{IDS_PER_STATEMENT, LISTED};
use super::{Reader, Writer};
use crate::article;
use crate::model::{DAY, Entry, EntryId, FeedId, Place, Result, Seconds};
use roaring::RoaringTreemap;

const STORY_LASTS: Seconds = 3 * DAY;

struct Copy {
    id: EntryId,
    feed: FeedId,
    place: Place,
    text_length: Option<u32>,
    duplicate_of: Option<EntryId>,
    is_read_by_user: bool,
}

/// Feeds word the same text a little differently, which should not change the copy that is shown.
fn is_clearly_fuller(length: u32, than: u32) -> bool {
    u64::from(length) > u64::from(than) * 5 / 4 + 20
}

impl Reader {
    pub(super) fn also_in(&self, entry: &Entry) -> Result<Vec<FeedId>> {
        let sql = "SELECT DISTINCT feed FROM status WHERE (id = ?1 OR duplicate_of = ?1) AND feed != ?2";
        self.column(sql, (entry.duplicate_of.unwrap_or(entry.id), entry.feed))
    }

    /// How many stories these entries are.
    pub(super) fn count_stories(&self, ids: &[EntryId]) -> Result<usize> {
        let bitmap =
            |ids: &mut dyn Iterator<Item = EntryId>| RoaringTreemap::from_iter(ids.map(|id| id.0.cast_unsigned()));
        let sql = format!("SELECT id, duplicate_of FROM status WHERE id IN {LISTED} AND duplicate_of NOTNULL");
        let mut copies: Vec<(EntryId, EntryId)> = Vec::new();
        for ids in ids.chunks(IDS_PER_STATEMENT) {
            copies.extend(self.rows(&sql, [Json(ids)], |row| <(EntryId, EntryId)>::try_from(row))?);
        }
        let others = bitmap(&mut ids.iter().copied()) - bitmap(&mut copies.iter().map(|(copy, _)| *copy));
        Ok(others.union_len(&bitmap(&mut copies.iter().map(|(_, fullest)| *fullest))) as usize)
    }

    /// The other copies of these entries' stories, but for those that a rule has marked.
    pub(super) fn copies_of(&self, ids: &[EntryId]) -> Result<Vec<EntryId>> {
        let mut copies = Vec::new();
        if !self.exists("SELECT 1 FROM status WHERE duplicate_of IS NOT NULL", [])? {
            return Ok(copies);
        }
        let sql = format!(
            "WITH stories AS (SELECT coalesce(duplicate_of, id) FROM status WHERE id IN {LISTED}),
             copies AS (SELECT id, duplicate_of FROM status WHERE duplicate_of IN stories)
             SELECT id FROM status
             WHERE id IN (SELECT id FROM copies UNION SELECT duplicate_of FROM copies) AND NOT muted"
        );
        for ids in ids.chunks(IDS_PER_STATEMENT) {
            copies.extend(self.column::<EntryId>(&sql, [Json(ids)])?);
        }
        Ok(copies)
    }

    /// The links of these entries that other entries have too.
    pub(super) fn shared_links_of(&self, ids: &[EntryId]) -> Result<Vec<i64>> {
        let sql = format!(
            "SELECT DISTINCT story FROM entries AS own WHERE id IN {LISTED}
             AND EXISTS (SELECT 1 FROM entries WHERE story = own.story AND id != own.id)"
        );
        self.column(&sql, [Json(ids)])
    }
}

impl Writer {
    /// Works out anew which entries with these links are one story. Returns the copies of those that the user has read.
    pub(super) fn group_stories(&self, links: &[i64]) -> Result<Vec<EntryId>> {
        let sql = "SELECT id, feed, place, text_length, duplicate_of, read AND NOT muted
            FROM entries CROSS JOIN status USING (id) WHERE ?1 NOT IN common_links AND story = ?1 AND NOT trashed";
        let mut already_read = Vec::new();
        for link in links {
            let mut copies = self.rows(sql, [link], |row| {
                Ok(Copy {
                    id: row.get(0)?,
                    feed: row.get(1)?,
                    place: row.get(2)?,
                    text_length: row.get(3)?,
                    duplicate_of: row.get(4)?,
                    is_read_by_user: row.get(5)?,
                })
            })?;
            copies.sort_unstable_by_key(|copy| copy.place);
            let mut rest = &mut copies[..];
            while let Some(first) = rest.first() {
                let end = first.place.time() + STORY_LASTS;
                // A feed's second post with the link is another story.
                let mut feeds = std::collections::HashSet::new();
                let length = rest
                    .iter()
                    .take_while(|copy| copy.place.time() <= end)
                    .map(|copy| feeds.insert(copy.feed))
                    .take_while(|is_first| *is_first)
                    .count();
                let (story, later) = rest.split_at_mut(length);
                rest = later;
                let fullest = self.fullest(story)?;
                for copy in story.iter() {
                    let duplicate_of = fullest.filter(|&fullest| fullest != copy.id);
                    if duplicate_of != copy.duplicate_of {
                        self.run("UPDATE status SET duplicate_of = ? WHERE id = ?", (duplicate_of, copy.id))?;
                    }
                }
                if fullest.is_some() && story.iter().any(|copy| copy.is_read_by_user) {
                    already_read.extend(story.iter().map(|copy| copy.id));
                }
            }
        }
        Ok(already_read)
    }

    /// `None` unless several feeds carry the story.
    fn fullest(&self, story: &mut [Copy]) -> Result<Option<EntryId>> {
        if story.len() == 1 {
            return Ok(None);
        }
        story.sort_unstable_by_key(|copy| copy.id);
        let mut fullest: Option<(EntryId, u32)> = None;
        for copy in story {
            let length = copy.text_length.map_or_else(|| self.measure(copy.id), Ok)?;
            if fullest.is_none_or(|(_, best)| is_clearly_fuller(length, best)) {
                fullest = Some((copy.id, length));
            }
        }
        Ok(fullest.map(|(id, _)| id))
    }

    fn measure(&self, id: EntryId) -> Result<u32> {
        let length = article::digest(&self.body(id)?.unwrap_or_default().html).text.len() as u32;
        self.run("UPDATE entries SET text_length = ? WHERE id = ?", (length, id)).map(|_| length)
    }

    /// Parts the entries that these links joined, now that they are known to identify nothing.
    pub(super) fn add_common_links(&self, links: &[i64]) -> Result<()> {
        let part = "UPDATE status SET duplicate_of = NULL
            WHERE id IN (SELECT id FROM entries WHERE story = ?) AND +duplicate_of IS NOT NULL";
        for link in links {
            let is_new = self.run("INSERT OR IGNORE INTO common_links VALUES (?)", [link])? > 0;
            if is_new {
                self.run(part, [link])?;
            }
        }
        Ok(())
    }
}
