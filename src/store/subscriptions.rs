//! Adding feeds, and listing them for an export.

use super::columns::Word;
use super::{Reader, Writer};
use crate::article::privacy;
use crate::model::tree::{self, Node};
use crate::model::{Edit, FeedId, FeedOptions, FolderId, NewFeed, Note, Outline, Report, Result, Summary, Time, Undo};
use std::collections::HashMap;

impl Reader {
    /// The subscriptions in sidebar order. Addresses hold no credentials.
    pub fn outlines(&self) -> Result<Vec<Outline>> {
        let (folders, mut feeds) = self.snapshot(|| Ok((self.folders()?, self.feeds()?)))?;
        feeds.retain(|feed| feed.is_on_web());
        let paths = tree::paths(&folders);
        let path = |folder: Option<_>| folder.and_then(|id| paths.get(&id)).cloned().unwrap_or_default();
        let outline = |(_, node)| match node {
            Node::Folder(index) => Outline { folder: path(Some(folders[index].id)), ..Outline::default() },
            Node::Feed(index) => {
                let feed = &feeds[index];
                Outline {
                    url: Some(feed.url.clone()),
                    title: Some(feed.title.clone()),
                    site_url: feed.site_url.clone(),
                    folder: path(feed.folder),
                    page: feed.options.page.clone(),
                }
            }
        };
        Ok(tree::flatten(&folders, &feeds).into_iter().map(outline).collect())
    }
}

impl Writer {
    /// Adds a feed, or brings back one that was unsubscribed, with the articles that were kept.
    pub fn add_feed(&self, new: &NewFeed, now: Time) -> Result<FeedId> {
        let mut position = self.last_position()?;
        let folder = self.folder_at(&new.folder, &mut position)?;
        self.add_feed_at(new, folder, position + 1, now)
    }

    fn add_feed_at(&self, new: &NewFeed, folder: Option<FolderId>, position: i64, now: Time) -> Result<FeedId> {
        let sql = "INSERT INTO feeds (kind, url, reach, custom_title, site_url, folder, position, secret, own_title)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE SET reach = ?3,
            custom_title = coalesce(?4, custom_title), folder = ?6, position = ?7,
            secret = coalesce(?8, secret) RETURNING id";
        let values = (
            Word(new.kind),
            &new.url,
            new.reach.map(Word),
            &new.title,
            &new.site_url,
            folder,
            position,
            new.secret,
            &new.own_title,
        );
        let feed = self.existing_feed(self.value(sql, values)?.unwrap_or_default())?;
        if feed.removed {
            self.restore_feeds(&[feed.id])?;
            self.forget_fetches(feed.id)?;
        }
        self.inherit_options(feed.id)?;
        if new.certificate.is_some() || new.page.is_some() {
            let options = self.existing_feed(feed.id)?.options;
            let certificate = new.certificate.clone().or(options.certificate.clone());
            self.configure_feed(feed.id, &FeedOptions { certificate, page: new.page.clone(), ..options })?;
        }
        self.run("UPDATE feed_state SET next_check = ? WHERE feed = ? AND next_check ISNULL", (now, feed.id))?;
        self.note(|changes| changes.subscriptions = true);
        Ok(feed.id)
    }

    /// Adds those that are not followed yet. A folder is made only for a feed that goes into it.
    pub(super) fn subscribe(&self, feeds: &[NewFeed], now: Time) -> Result<Report> {
        let last_folder = self.last_folder()?;
        let mut position = self.last_position()?;
        let mut folders = HashMap::new();
        let mut added = Vec::new();
        let mut skipped = Vec::new();
        for new in feeds {
            if self.followed_at(&new.url)?.is_some() {
                skipped.push(Note::SkippedFollowed(privacy::safe_title(new.title.as_ref().unwrap_or(&new.url))));
                continue;
            }
            let folder = match folders.get(&new.folder) {
                Some(&known) => known,
                None => self.folder_at(&new.folder, &mut position)?,
            };
            folders.insert(&new.folder, folder);
            position += 1;
            added.push(self.add_feed_at(new, folder, position, now)?);
        }
        let summary = Summary::Imported { added: added.len(), skipped: skipped.len() };
        Ok(Report { summary, notes: skipped, undo: self.undo_of_adding(added, last_folder)? })
    }

    pub fn last_folder(&self) -> Result<FolderId> {
        Ok(self.value("SELECT max(id) FROM folders", [])?.unwrap_or_default())
    }

    /// Takes back these feeds, and the folders that were made for them since `last_folder`.
    pub fn undo_of_adding(&self, feeds: Vec<FeedId>, last_folder: FolderId) -> Result<Undo> {
        if feeds.is_empty() {
            return Ok(Undo::Nothing);
        }
        Ok(Undo::by(Edit::All([vec![Edit::Unsubscribe(feeds)], self.removal_of_folders_since(last_folder)?].concat())))
    }

    pub(super) fn removal_of_folders_since(&self, last_folder: FolderId) -> Result<Vec<Edit>> {
        let sql = "SELECT id FROM folders WHERE id > ?1 AND coalesce(parent, 0) <= ?1 AND +account IS NULL";
        Ok(self.column(sql, [last_folder])?.into_iter().map(Edit::RemoveFolder).collect())
    }
}
