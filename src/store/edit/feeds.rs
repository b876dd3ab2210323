//! The edits of a feed.

use crate::feed::address;
use crate::model::{Edit, Error, Feed, FeedId, FeedOptions, IfTaken, Report, Result, SecretId, Summary, Time};
use crate::store::Writer;

impl Writer {
    pub(super) fn apply_name(&self, feed: Feed, name: &str) -> Result<Report> {
        let old = self.rename_feed(feed.id, name)?;
        if old == name.trim() {
            return Ok(Report::default());
        }
        Ok(Report::from(Summary::Renamed(feed.title)).undone_by(Edit::RenameFeed(feed.id, old)))
    }

    pub(super) fn apply_secret(&self, feed: Feed, secret: Option<SecretId>) -> Result<Report> {
        if feed.secret == secret {
            return Ok(Report::default());
        }
        self.set_secret(feed.id, secret)?;
        let summary = if secret.is_some() { Summary::SignInSaved } else { Summary::SignInForgotten };
        Ok(Report::from(summary(feed.title)).undone_by(Edit::SetSecret(feed.id, feed.secret)))
    }

    pub(super) fn unsubscribe(&self, feeds: &[FeedId], now: Time) -> Result<Report> {
        let requeue = self.requeueing(&self.unfinished_downloads(Some(feeds))?)?;
        let feeds = self.trash_feeds(feeds, now)?;
        let summary = match feeds[..] {
            [] => return Ok(Report::default()),
            [only] => Summary::Unsubscribed(self.existing_feed(only)?.title),
            _ => Summary::UnsubscribedFeeds(feeds.len()),
        };
        Ok(Report::from(summary).undone_by(Edit::All(vec![Edit::RestoreFeeds(feeds), requeue])))
    }

    /// What has been deleted for good cannot come back.
    pub(super) fn take_out_of_trash(&self, feeds: &[FeedId]) -> Result<Report> {
        let is_in_trash =
            |id: &&FeedId| self.feed(**id).is_ok_and(|feed| feed.is_some_and(|feed| feed.trashed_at.is_some()));
        let feeds = self.restore_feeds(&feeds.iter().filter(is_in_trash).copied().collect::<Vec<_>>())?;
        let report = Report::from(Summary::RestoredFeeds(feeds.len()));
        Ok(if feeds.is_empty() { report } else { report.undone_by(Edit::Unsubscribe(feeds)) })
    }

    pub(super) fn apply_options(&self, feed: Feed, options: &FeedOptions) -> Result<Report> {
        if feed.options == *options {
            return Ok(Report::default());
        }
        self.configure_feed(feed.id, options)?;
        let is_only_pause = FeedOptions { paused: options.paused, ..feed.options.clone() } == *options;
        let summary = match options.paused {
            true if is_only_pause => Summary::Paused,
            false if is_only_pause => Summary::Resumed,
            _ => Summary::Configured,
        };
        Ok(Report::from(summary(feed.title)).undone_by(Edit::ConfigureFeed(feed.id, feed.options)))
    }

    pub(super) fn set_address(&self, feed: Feed, typed: &str, if_taken: IfTaken, now: Time) -> Result<Report> {
        if feed.account.is_some() {
            return Err(Error::SyncedAddress);
        }
        let url = address::parse(typed)?.url;
        let other = self.feed_at(url.as_str())?.filter(|other| other.id != feed.id);
        if let Some(other) = other.as_ref().filter(|_| if_taken == IfTaken::Refuse) {
            return Err(Error::AddressTaken(other.title.clone()));
        }
        self.forget_fetches(feed.id)?;
        self.move_address(feed.id, &url, None, now)?;
        if other.is_some() {
            return Ok(Report::from(Summary::Merged(feed.title)).irreversible());
        }
        let back = [
            Edit::SetAddress { id: feed.id, url: feed.url, if_taken: IfTaken::Refuse },
            Edit::SetSecret(feed.id, feed.secret),
            Edit::ConfigureFeed(feed.id, feed.options),
        ];
        Ok(Report::from(Summary::AddressChanged(feed.title)).undone_by(Edit::All(back.into())))
    }
}
