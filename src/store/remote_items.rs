//! Stores a server's articles, and remembers which entry each one is.

use super::ingest::{Delivery, Ingested, Prepared};
use super::remote_feeds::RemoteFeed;
use super::{Reader, Writer};
use crate::model::{AccountId, EntryId, Error, FeedId, Flag, Flags, Item, ItemId, Origin, Result, SyncedEntry, Time};

/// Articles of one subscription, ready to be stored.
pub struct PreparedItems {
    remote_feed: i64,
    feed: FeedId,
    /// As the server has them.
    states: Vec<(ItemId, Flags)>,
    articles: Prepared,
}

impl Reader {
    pub fn synced_entries(&self, account: AccountId) -> Result<Vec<SyncedEntry>> {
        let sql = "SELECT item, entry, read, starred
                   FROM remote_feeds CROSS JOIN remote_items ON remote_feed = remote_feeds.id
                   LEFT JOIN status ON status.id = entry AND NOT trashed WHERE account = ?";
        self.rows(sql, [account], |row| {
            let flags = row.get::<_, Option<bool>>(2)?.zip(row.get(3)?).map(|(read, starred)| Flags { read, starred });
            Ok(SyncedEntry { item: row.get(0)?, entry: row.get(1)?, flags })
        })
    }

    pub fn prepare_items(&self, remote: &RemoteFeed, items: Vec<Item>, now: Time) -> Result<PreparedItems> {
        let feed = remote.feed.ok_or(Error::NoSuchFeed)?;
        let site_url: Option<String> = self.value("SELECT site_url FROM feeds WHERE id = ?", [feed])?;
        let states = items.iter().map(|item| (item.id, item.article.flags())).collect();
        let origin = if remote.has_synced { Origin::LaterSync } else { Origin::FirstSync };
        let articles = items.into_iter().map(|item| item.article).collect();
        let articles = self.prepare(feed, articles, origin, site_url.as_deref(), now)?;
        Ok(PreparedItems { remote_feed: remote.row, feed, states, articles })
    }
}

impl Writer {
    /// Leaves out those of a feed that the user has removed meanwhile.
    pub fn store_items(&self, batch: &[PreparedItems], now: Time) -> Result<Vec<Ingested>> {
        let sql = "SELECT 1 FROM remote_feeds JOIN feeds ON feeds.id = feed WHERE remote_feeds.id = ? AND NOT removed";
        let mut wanted = Vec::new();
        for items in batch {
            wanted.extend(self.exists(sql, [items.remote_feed])?.then_some(items));
        }
        let deliveries: Vec<Delivery> =
            wanted.iter().map(|items| Delivery { feed: items.feed, articles: &items.articles }).collect();
        let ingested = self.ingest_all(&deliveries, now)?;
        for (items, ingested) in wanted.iter().zip(&ingested) {
            for (&(item, there), &entry) in items.states.iter().zip(&ingested.entries) {
                self.run("INSERT INTO remote_items VALUES (?, ?, ?)", (entry, items.remote_feed, item))?;
                self.join_flags(entry, there, now)?;
            }
        }
        Ok(ingested)
    }

    /// A flag that either side has set holds. Ours come from a rule, a story, or the feed's time as a local one.
    fn join_flags(&self, entry: EntryId, there: Flags, now: Time) -> Result<()> {
        let read = |row: &rusqlite::Row| Ok(Flags { read: row.get(0)?, starred: row.get(1)? });
        let here = self.row("SELECT read, starred FROM status WHERE id = ?", [entry], read)?;
        // Only what has been read is ever deleted.
        let here = here.unwrap_or(Flags { read: true, ..there });
        for flag in Flag::BOTH {
            match (here.has(flag), there.has(flag)) {
                (true, false) => self.queue_marks(&[entry], flag.mark(true))?,
                (false, true) => drop(self.mark_here(&[entry], flag.mark(true), now)?),
                _ => {}
            }
        }
        Ok(())
    }

    /// From here on, these feeds' new articles can be news. One that has entries from before, and has had none from
    /// the server yet, must still recognise them.
    pub fn end_first_sync(&self, account: AccountId) -> Result<()> {
        let sql = "UPDATE remote_feeds SET has_synced = 1 WHERE account = ? AND NOT has_synced
                   AND (EXISTS (SELECT 1 FROM remote_items WHERE remote_feed = remote_feeds.id)
                        OR NOT EXISTS (SELECT 1 FROM keys WHERE feed = remote_feeds.feed))";
        self.run(sql, [account]).map(drop)
    }
}
