//! The pages that the user has saved.

use super::{Prefetch, Reader, Writer, ingest};
use crate::model::{EntryId, FeedId, Incoming, NewFeed, Result, Time};

impl Reader {
    /// The page that was saved from this address, or that has it.
    pub fn saved_page(&self, address: &str) -> Result<Option<EntryId>> {
        let sql = "SELECT entries.id FROM feeds CROSS JOIN keys ON keys.feed = feeds.id
            CROSS JOIN entries ON entries.id = entry CROSS JOIN status ON status.id = entry
            WHERE kind = 'saved' AND NOT trashed AND (link = ? OR entries.guid = ?)";
        self.value(sql, (ingest::link_key(address), address))
    }
}

impl Writer {
    /// Makes it, or takes it out of the Trash, if need be.
    pub fn saved_feed(&self, now: Time) -> Result<FeedId> {
        let new = NewFeed::saved_pages();
        self.followed_at(&new.url)?.map_or_else(|| self.add_feed(&new, now), |feed| Ok(feed.id))
    }

    /// Stores it in the place of `entry`, if there is one. `then` is what is still to be fetched for it.
    pub fn save_page(
        &self,
        entry: Option<EntryId>,
        page: Incoming,
        then: Option<Prefetch>,
        now: Time,
    ) -> Result<EntryId> {
        let feed = self.saved_feed(now)?;
        // A page that was deleted can be saved again.
        self.forget_deleted_entries(feed)?;
        let id = self.ingest_page(feed, entry, page, now)?;
        self.run("DELETE FROM prefetches WHERE entry = ? AND kind LIKE '%page'", [id])?;
        if then == Some(Prefetch::Images) {
            self.apply_rules_to_page(id, now)?;
        }
        then.map_or(Ok(()), |kind| self.add_prefetches(&[id], kind)).map(|()| id)
    }
}
