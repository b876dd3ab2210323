//! Unsubscribing, undoing that, and deleting entries for good.

use super::marks::IDS_PER_STATEMENT;
use super::sql::Json;
use super::{Result, Store};
use crate::model::{DAY, EntryId, FeedId, Time};

const LISTED: &str = "(SELECT value FROM json_each(?1))";
const NOT_KEPT_BY_USER: &str = "NOT starred AND id NOT IN (SELECT entry FROM tags)";

impl Store {
    /// Takes the feeds' entries out of every view, but for starred and tagged ones. Nothing is deleted yet.
    pub(super) fn unsubscribe(&self, feeds: &[FeedId]) -> Result<()> {
        let leaving = format!("FROM status WHERE feed IN {LISTED} AND {NOT_KEPT_BY_USER}");
        self.run(&format!("INSERT INTO trash SELECT id, feed, read, updated, has_enclosure {leaving}"), [Json(feeds)])?;
        self.run(&format!("DELETE {leaving}"), [Json(feeds)])?;
        self.run(&format!("UPDATE feeds SET removed = 1, due = NULL WHERE id IN {LISTED}"), [Json(feeds)])?;
        self.adopt_orphans()
    }

    pub(super) fn resubscribe(&self, feeds: &[FeedId]) -> Result<()> {
        let sql = format!(
            "INSERT INTO status (id, feed, read, updated, has_enclosure) SELECT id, feed, read, updated, has_enclosure FROM trash WHERE feed IN {LISTED}"
        );
        self.run(&sql, [Json(feeds)])?;
        self.run(&format!("DELETE FROM trash WHERE feed IN {LISTED}"), [Json(feeds)])?;
        for &id in feeds {
            self.run(
                "UPDATE feeds SET removed = 0, folder = (SELECT id FROM folders WHERE id = folder) WHERE id = ?",
                [id],
            )?;
            self.feed(id)?.map_or(Ok(()), |feed| self.save_fetch_state(&feed))?;
            self.refold(id)?;
        }
        Ok(())
    }

    /// Deletes what unsubscribing set aside. A later subscription then starts afresh.
    pub(super) fn empty_trash(&self) -> Result<()> {
        if self.count("SELECT count(*) FROM feeds WHERE removed", [])? == 0 {
            return Ok(());
        }
        self.delete_entries(&self.column("SELECT id FROM trash", [])?)?;
        Ok(self.connection.execute_batch(
            "DELETE FROM trash;
             DELETE FROM keys WHERE entry IS NULL AND feed IN (SELECT id FROM feeds WHERE removed);
             UPDATE feeds SET credentials = NULL, etag = NULL, last_modified = NULL, state = '{}' WHERE removed;
             DELETE FROM feeds WHERE removed AND id NOT IN (SELECT feed FROM counts WHERE entries > 0);
             DELETE FROM counts WHERE feed NOT IN (SELECT id FROM feeds);",
        )?)
    }

    /// The entries that retention would remove: old, read, and neither starred, tagged nor downloaded.
    /// `days` is the general setting, and `instead` stands in for one feed's own.
    pub fn expired(
        &self,
        days: Option<u32>,
        instead: Option<(FeedId, Option<u32>)>,
        now: Time,
    ) -> Result<Vec<EntryId>> {
        let sql = format!(
            "SELECT id FROM status WHERE feed = ? AND id < ? AND read AND {NOT_KEPT_BY_USER}
             AND NOT EXISTS (SELECT 1 FROM downloads WHERE entry = status.id AND state != 'failed')"
        );
        let mut expired = Vec::new();
        for feed in self.feeds()?.iter().filter(|feed| instead.is_none_or(|(only, _)| only == feed.id)) {
            if let Some(days @ 1..) = instead.map_or(feed.options.retention_days, |(_, own)| own).or(days) {
                expired
                    .extend(self.column::<EntryId>(&sql, (feed.id, EntryId::first_at(now - i64::from(days) * DAY)))?);
            }
        }
        Ok(expired)
    }

    /// Returns how many entries went.
    pub(super) fn apply_retention(&self, now: Time) -> Result<usize> {
        let expired = self.expired(self.settings()?.retention_days, None, now)?;
        self.delete_entries(&expired)?;
        // Deleted words leave the index only as its segments merge, which is worth forcing after a large cull.
        if expired.len() as u64 * 10 > self.count("SELECT sum(entries) FROM counts", [])? {
            self.run("INSERT INTO search (search) VALUES ('optimize')", [])?;
        }
        Ok(expired.len())
    }

    /// Their keys stay, and so do their downloaded files.
    pub(super) fn delete_entries(&self, ids: &[EntryId]) -> Result<()> {
        let mut ids = ids.to_vec();
        ids.sort_unstable();
        for ids in ids.chunks(IDS_PER_STATEMENT) {
            let its_feeds = format!("(SELECT feed FROM entries WHERE id IN {LISTED})");
            let mut statements = vec![
                format!("UPDATE keys SET entry = NULL WHERE feed IN {its_feeds} AND entry IN {LISTED}"),
                format!("UPDATE feeds SET key_version = key_version + 1 WHERE id IN {its_feeds}"),
                format!("DELETE FROM downloads WHERE state = 'failed' AND sha256 IS NULL AND entry IN {LISTED}"),
                format!("UPDATE downloads SET entry = NULL WHERE entry IN {LISTED}"),
                format!(
                    "DELETE FROM bodies WHERE id IN (SELECT body FROM entries WHERE id IN {LISTED} UNION SELECT full_text FROM entries WHERE id IN {LISTED})"
                ),
            ];
            statements.extend(
                ["tags", "revisions", "rule_hits", "chores", "kept_images"]
                    .map(|table| format!("DELETE FROM {table} WHERE entry IN {LISTED}")),
            );
            statements.extend(
                [("status", "id"), ("entries", "id"), ("search", "rowid")]
                    .map(|(table, id)| format!("DELETE FROM {table} WHERE {id} IN {LISTED}")),
            );
            statements.iter().try_for_each(|sql| self.run(sql, [Json(ids)]).map(drop))?;
        }
        if ids.is_empty() { Ok(()) } else { self.adopt_orphans() }
    }

    /// Returns freed pages to the file system.
    pub(super) fn give_space_back(&self) -> Result<()> {
        self.rows("PRAGMA incremental_vacuum", [], |_| Ok(())).map(drop)
    }
}
