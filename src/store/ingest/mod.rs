//! The one way into the library. Whatever its source, an article is recognised, stored, indexed, joined to its story
//! and shown to the rules here.

mod identity;
mod news;
mod places;
mod prepare;
mod write;

use super::Writer;
use crate::model::{EntryId, FeedId, Incoming, Origin, Result, Time};
pub(super) use identity::{file_key, link_key};
pub use prepare::Prepared;
pub(super) use prepare::same_articles;
use write::Batch;

/// What followed from storing some articles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ingested {
    /// For each article as it came, the entry that it is. That may have been deleted.
    pub entries: Vec<EntryId>,
    pub new: Vec<EntryId>,
    pub edited: Vec<EntryId>,

    pub to_announce: Vec<EntryId>,
}

/// Articles that were prepared outside the transaction, so that the writer need not wait for that.
pub struct Delivery<'a> {
    pub feed: FeedId,
    pub articles: &'a Prepared,
}

impl Writer {
    /// The caller provides the transaction.
    pub fn ingest(&self, feed: FeedId, articles: Vec<Incoming>, origin: Origin, now: Time) -> Result<Ingested> {
        let site_url = self.existing_feed(feed)?.site_url;
        let articles = self.prepare(feed, articles, origin, site_url.as_deref(), now)?;
        Ok(self.ingest_all(&[Delivery { feed, articles: &articles }], now)?.pop().unwrap_or_default())
    }

    /// Stores a saved page as that entry of `feed`, or as a new one. Its address says which, however alike two look.
    pub(super) fn ingest_page(
        &self,
        feed: FeedId,
        entry: Option<EntryId>,
        page: Incoming,
        now: Time,
    ) -> Result<EntryId> {
        let mut articles = self.prepare(feed, vec![page], Origin::SavedPage, None, now)?;
        articles.pairing.known = vec![self.known(feed, now)?.into_iter().find(|known| Some(known.entry) == entry)];
        articles.pairing.common_links.clear();
        let ingested = self.ingest_all(&[Delivery { feed, articles: &articles }], now)?;
        ingested.first().and_then(|ingested| ingested.entries.first().copied()).ok_or(crate::model::Error::Bug)
    }

    /// After any change to the feed's keys.
    pub(super) fn raise_key_version(&self, feed: FeedId) -> Result<()> {
        self.run("UPDATE feeds SET key_version = key_version + 1 WHERE id = ?", [feed]).map(drop)
    }

    /// Drops their keys, so that they count as new if they come again.
    pub(super) fn forget_deleted_entries(&self, feed: FeedId) -> Result<()> {
        self.run("DELETE FROM keys WHERE feed = ? AND NOT EXISTS (SELECT 1 FROM entries WHERE id = entry)", [feed])?;
        self.raise_key_version(feed)
    }

    pub(super) fn apply_rules_to_page(&self, entry: EntryId, now: Time) -> Result<()> {
        news::act_on(self, &self.run_rules(&[entry], now)?, std::iter::empty(), now).map(drop)
    }

    /// Several feeds' articles share one pass of the index and of the rules.
    pub fn ingest_all(&self, deliveries: &[Delivery], now: Time) -> Result<Vec<Ingested>> {
        let mut batch = Batch::new(self, now);
        let written =
            deliveries.iter().map(|each| batch.write(each.feed, each.articles)).collect::<Result<Vec<_>>>()?;
        batch.finish()?;
        let for_rules = deliveries.iter().zip(&written).filter(|(each, _)| each.articles.origin.runs_rules());
        let for_rules: Vec<EntryId> = for_rules.flat_map(|(_, written)| &written.new).copied().collect();
        let wanted = news::act_on(
            self,
            &self.run_rules(&for_rules, now)?,
            written.iter().flat_map(|written| &written.recent),
            now,
        )?;
        let follow_up = |(each, written): (&Delivery, write::Written)| {
            let to_announce = wanted.of_feed(self, each.feed, &written.recent)?;
            Ok(Ingested { entries: written.entries, new: written.new, edited: written.edited, to_announce })
        };
        deliveries.iter().zip(written).map(follow_up).collect()
    }
}
