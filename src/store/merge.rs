//! A feed's move to another address, which merges it with any feed that is there.

use super::{Known, Result, Store};
use crate::feed::identity;
use crate::http::shares_credentials;
use crate::model::{EntryId, Feed, FeedId, FeedOptions, Keys, Mark};
use url::Url;

impl Store {
    /// Returns the feed that now has the address.
    pub(super) fn move_address(&self, id: FeedId, url: &Url) -> Result<FeedId> {
        let feed = self.existing_feed(id)?;
        let keeps_credentials = Url::parse(&feed.url).is_ok_and(|old| shares_credentials(&old, url));
        let credentials = feed.credentials.as_ref().filter(|_| keeps_credentials);
        let Some(target) = self.feed_at(url.as_str())?.filter(|target| target.id != id) else {
            self.run("UPDATE feeds SET url = ? WHERE id = ?", (url.as_str(), id))?;
            return self.set_credentials(id, credentials).map(|()| id);
        };
        if target.removed {
            // What the user has set up is on the feed that moves, so that one stays.
            self.resubscribe(&[target.id])?;
            self.merge(target.id, id)?;
            return self.move_address(id, url);
        }
        self.set_credentials(target.id, target.credentials.as_ref().or(credentials))?;
        self.configure_feed(target.id, &combined(&target.options, &feed.options, self.settings()?.retention_days))?;
        // The feed that moves has the latest word on this address, whatever it answered before.
        let options = self.existing_feed(target.id)?.options;
        self.save_fetch_state(&Feed { id: target.id, options, ..feed })?;
        self.merge(id, target.id).map(|()| target.id)
    }

    fn merge(&self, from: FeedId, into: FeedId) -> Result<()> {
        let (moving, staying) = (self.known(from)?.0, self.known(into)?.0);
        let [moving_keys, staying_keys] =
            [&moving, &staying].map(|list| list.iter().map(|known| known.keys).collect::<Vec<Keys>>());
        let common = identity::common_links(&moving_keys, &staying_keys, self.existing_feed(into)?.site_url.as_deref());
        let mut doubles = Vec::new();
        for (known, pair) in moving.iter().zip(identity::pair(&moving_keys, &staying_keys, &common)) {
            // Identity is per feed: between two feeds, an equal guid alone proves nothing.
            let (ours, agree) = (&known.keys, |a: Option<i64>, b: Option<i64>| a.is_some() && a == b);
            let is_twin = |twin: &&Known| {
                agree(ours.link, twin.keys.link) || (ours.title, ours.text) == (twin.keys.title, twin.keys.text)
            };
            let Some(twin) = pair.map(|index| &staying[index]).filter(is_twin) else { continue };
            if let Some((double, kept)) = known.entry.zip(twin.entry) {
                self.hand_down(double, kept)?;
                doubles.push(double);
            }
            // Of the two, the keys that still have an entry stay.
            self.run("DELETE FROM keys WHERE id = ?", [if twin.entry.is_some() { known.row } else { twin.row }])?;
        }
        self.delete_entries(&doubles)?;
        self.run("UPDATE entries SET feed = ?2 WHERE id IN (SELECT id FROM status WHERE feed = ?1)", (from, into))?;
        for table in ["status", "keys", "downloads"] {
            self.run(&format!("UPDATE {table} SET feed = ?2 WHERE feed = ?1"), (from, into))?;
        }
        self.run("DELETE FROM counts WHERE feed = ?", [from])?;
        self.run("REPLACE INTO counts SELECT ?1, count(*), total(1 - read) FROM status WHERE feed = ?1", [into])?;
        self.run("UPDATE feeds SET key_version = key_version + 1 WHERE id = ?", [into])?;
        self.run("DELETE FROM feeds WHERE id = ?", [from]).map(drop)
    }

    /// Gives `kept` all that the user did to its double.
    fn hand_down(&self, double: EntryId, kept: EntryId) -> Result<()> {
        let Some(entry) = self.entry(double)? else { return Ok(()) };
        for (_, mark) in [(entry.read, Mark::Read), (entry.starred, Mark::Starred)].into_iter().filter(|(on, _)| *on) {
            self.mark(&[kept], mark)?;
        }
        for table in ["tags", "downloads", "revisions", "rule_hits", "kept_images"] {
            self.run(&format!("UPDATE OR IGNORE {table} SET entry = ?2 WHERE entry = ?1"), (double, kept))?;
        }
        Ok(())
    }
}

/// All that the user asked of either feed, and of two ways to delete things the one that deletes less.
fn combined(a: &FeedOptions, b: &FeedOptions, general_retention: Option<u32>) -> FeedOptions {
    let days_kept = |own: &Option<u32>| own.or(general_retention).filter(|&days| days > 0).unwrap_or(u32::MAX);
    FeedOptions {
        paused: a.paused && b.paused,
        interval: a.interval.or(b.interval),
        user_agent: a.user_agent.clone().or(b.user_agent.clone()),
        remote_images: a.remote_images.or(b.remote_images),
        auto_download: a.auto_download || b.auto_download,
        keep_latest_downloads: a.keep_latest_downloads.zip(b.keep_latest_downloads).map(|(a, b)| a.max(b)),
        full_text: a.full_text || b.full_text,
        notify: a.notify || b.notify,
        retention_days: std::cmp::max_by_key(a.retention_days, b.retention_days, days_kept),
    }
}
