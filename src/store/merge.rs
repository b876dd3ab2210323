//! A feed's move to another address, which merges it with any feed that is there.

use super::Writer;
use super::columns::Word;
use super::ingest;
use crate::article::links;
use crate::model::{EntryId, Feed, FeedId, FeedOptions, Highlight, Mark, Result, Time, Zone};
use url::Url;

impl Writer {
    /// `reach` is the zone of the content that supplied the address. Returns the feed that now has it.
    pub(super) fn move_address(&self, id: FeedId, url: &Url, reach: Option<Zone>, now: Time) -> Result<FeedId> {
        let mut feed = self.existing_feed(id)?;
        let is_same_server = Url::parse(&feed.url).is_ok_and(|old| links::is_same_server(&old, url));
        if !is_same_server {
            feed.secret = None;
            feed.options.certificate = None;
        }
        let reach = if is_same_server { feed.reach.and(reach) } else { reach };
        self.note(|changes| changes.subscriptions = true);
        match self.feed_at(url.as_str())?.filter(|target| target.id != id) {
            Some(target) if !target.removed => {
                let options = self.combine_settings(&target, &feed)?;
                // The feed that moves has the latest word on this address, whatever it answered before.
                self.save_fetch_state(&Feed { id: target.id, options, ..feed })?;
                return self.merge(id, target.id, now).map(|()| target.id);
            }
            // What the user has set up is on the feed that moves, so that one stays.
            Some(removed) => {
                self.restore_feeds(&[removed.id])?;
                self.merge(removed.id, id, now)?;
            }
            None => {}
        }
        self.run("UPDATE feeds SET url = ?, reach = ? WHERE id = ?", (url.as_str(), reach.map(Word), id))?;
        self.configure_feed(id, &feed.options)?;
        self.set_secret(id, feed.secret).map(|()| id)
    }

    /// Gives `target` what the user has set up for either feed, and returns its options.
    pub(super) fn combine_settings(&self, target: &Feed, other: &Feed) -> Result<FeedOptions> {
        self.set_secret(target.id, target.secret.or(other.secret))?;
        let options = combined(&target.options, &other.options, self.settings()?.retention_days);
        self.configure_feed(target.id, &options).map(|()| options)
    }

    pub(super) fn merge(&self, from: FeedId, into: FeedId, now: Time) -> Result<()> {
        let moving = self.known(from, now)?;
        let staying = self.known(into, now)?;
        let mut duplicates = Vec::new();
        for (duplicate, kept) in ingest::same_articles(&moving, &staying, self.existing_feed(into)?.site_url.as_deref())
        {
            let is_kept_stored = self.exists("SELECT 1 FROM entries WHERE id = ?", [kept])?;
            if is_kept_stored {
                self.transfer_state(duplicate, kept, now)?;
                duplicates.push(duplicate);
            }
            // Of the two, the keys that still have an entry stay.
            self.run("DELETE FROM keys WHERE entry = ?", [if is_kept_stored { duplicate } else { kept }])?;
        }
        self.delete_entries(&duplicates)?;
        let moved = self.column("UPDATE status SET feed = ?2 WHERE feed = ?1 RETURNING id", (from, into))?;
        for table in ["keys", "downloads"] {
            self.run(&format!("UPDATE {table} SET feed = ?2 WHERE feed = ?1"), (from, into))?;
        }
        self.group_stories(&self.shared_links_of(&moved)?)?;
        self.raise_key_version(into)?;
        self.note(|changes| changes.lost_places = true);
        self.run("DELETE FROM feeds WHERE id = ?", [from]).map(drop)
    }

    /// Gives `kept` all that the user did to its duplicate.
    fn transfer_state(&self, duplicate: EntryId, kept: EntryId, now: Time) -> Result<()> {
        let Some(entry) = self.entry(duplicate)? else { return Ok(()) };
        // The duplicate is in sight, so what stands for it must be, though its feed is in the Trash.
        self.run("UPDATE status SET trashed = 0 WHERE id = ? AND trashed", [kept])?;
        if self.exists("SELECT 1 FROM status WHERE id = ? AND read AND NOT muted", [duplicate])? {
            self.mark(&[kept], Mark::Read, now)?;
        }
        if entry.starred {
            self.mark(&[kept], Mark::Starred, now)?;
        }
        for Highlight { quote, note, .. } in self.highlights(duplicate)? {
            self.add_highlight(kept, &quote, &note)?;
        }
        for table in
            ["tags", "downloads", "revisions", "rule_hits", "kept_images", "full_texts", "listens", "up_next", "cues"]
        {
            self.run(&format!("UPDATE OR IGNORE {table} SET entry = ?2 WHERE entry = ?1"), (duplicate, kept))?;
        }
        self.note(|changes| changes.entries.insert(kept));
        if self.has_more_words(kept)? { self.reindex(kept) } else { Ok(()) }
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
        delete_played: a.delete_played && b.delete_played,
        oldest_first: a.oldest_first || b.oldest_first,
        speed: a.speed.or(b.speed),
        full_text: a.full_text || b.full_text,
        notify: a.notify || b.notify,
        retention_days: std::cmp::max_by_key(a.retention_days, b.retention_days, days_kept),
        charset_from: a.charset_from,
        page: a.page.clone().or(b.page.clone()),
        certificate: a.certificate.clone().or(b.certificate.clone()),
    }
}
