//! Commits what checking feeds found. A feed's validators and its entries go in together or not at all.

use super::ingest::Delivery;
use super::{Ingested, Prepared, Writer};
use crate::article::links;
use crate::model::{Feed, FeedId, LogLine, NewFeed, Result, Time, Totals, Zone};
use url::Url;

/// What a document says about its feed.
#[derive(Default)]
pub struct Head {
    pub title: Option<String>,
    pub site_url: Option<String>,
    pub icon_url: Option<String>,
}

/// An address that has given the feed, and is to replace its own.
pub struct Move {
    pub url: Url,
    /// The zone of the content that named it.
    pub reach: Zone,
}

/// The outcome of checking one feed.
#[derive(Default)]
pub struct Check {
    /// The feed as it was fetched, with its new validators and state.
    pub feed: Feed,
    /// Set where this check is what adds the feed.
    pub subscribe: Option<NewFeed>,
    pub head: Option<Head>,
    pub articles: Option<Prepared>,
    pub moved: Option<Move>,
    /// The check before this one was made under a clock that was ahead.
    pub clock_went_back: bool,
    pub log: Option<(LogLine, Totals)>,
}

#[derive(Clone, Debug, Default)]
pub struct Saved {
    /// Another than was fetched, after a merge. `None` where the feed changed under the fetch and nothing was stored.
    pub feed: Option<FeedId>,
    pub ingested: Ingested,
}

impl Check {
    /// For a document that announces a move which is still to be made. It may never change again.
    pub fn read_again_next_time(&mut self) {
        self.feed.validators = crate::model::Validators::default();
        self.feed.state.body_hash = None;
    }
}

impl Writer {
    /// The caller's transaction makes them one commit.
    pub fn save_checks(&self, checks: &[&Check], now: Time) -> Result<Vec<Saved>> {
        let feeds = checks.iter().map(|check| self.save_feed_of(check, now)).collect::<Result<Vec<_>>>()?;

        let deliveries: Vec<Delivery> = checks
            .iter()
            .zip(&feeds)
            .filter_map(|(check, feed)| Some(Delivery { feed: (*feed)?, articles: check.articles.as_ref()? }))
            .collect();
        let mut ingested = self.ingest_all(&deliveries, now)?.into_iter();
        let mut saved = Vec::new();
        for (check, mut feed) in checks.iter().zip(feeds) {
            let ingested = if feed.is_some() && check.articles.is_some() {
                ingested.next().unwrap_or_default()
            } else {
                Ingested::default()
            };
            // An earlier check of this commit may have merged the feed away.
            if let Some((id, moved)) = feed.zip(check.moved.as_ref())
                && self.feed(id)?.is_some()
            {
                feed = Some(self.move_address(id, &moved.url, Some(moved.reach), now)?);
            }
            saved.push(Saved { feed, ingested });
        }
        Ok(saved)
    }

    /// `None` if the feed has been removed or given another address meanwhile.
    fn save_feed_of(&self, check: &Check, now: Time) -> Result<Option<FeedId>> {
        let id = check.subscribe.as_ref().map_or(Ok(check.feed.id), |new| self.add_feed(new, now))?;
        if let Some((line, totals)) = &check.log {
            self.record_fetch(&LogLine { feed: id, ..line.clone() }, totals)?;
        }
        let Some(stored) = self.feed(id)?.filter(|stored| stored.url == check.feed.url && !stored.removed) else {
            return Ok(None);
        };
        self.save_fetch_state(&Feed {
            validators: check.feed.validators.clone(),
            state: check.feed.state.clone(),
            ..stored
        })?;
        if check.clock_went_back {
            self.correct_arrivals(id, now)?;
        }
        if let Some(head) = &check.head {
            let old_title: Option<String> = self.value("SELECT own_title FROM feeds WHERE id = ?", [id])?;
            let title = head.title.clone().or(old_title.clone()).or_else(|| links::site_name(&check.feed.url));
            self.run(
                "UPDATE feeds SET own_title = ?, site_url = coalesce(?, site_url), icon_url = ? WHERE id = ?",
                (&title, &head.site_url, &head.icon_url, id),
            )?;
            self.note(|changes| changes.subscriptions |= old_title.is_some() && old_title != title);
        }
        Ok(Some(id))
    }
}
