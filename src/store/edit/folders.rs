//! The edits of folders, and of what lies in them.

use crate::model::{Edit, Error, Feed, Folder, FolderId, Report, Result, Summary, Time};
use crate::store::Writer;

impl Writer {
    pub(super) fn apply_feed_move(&self, feed: Feed, into: Option<FolderId>, before: Option<i64>) -> Result<Report> {
        let id = feed.id;
        self.move_feed(id, into, before)?;
        let back = Edit::MoveFeed { id, into: feed.folder, before: gap_left(feed.folder, feed.position, into, before) };
        let has_inherited = into != feed.folder && self.inherit_options(id)?;
        let back = [back].into_iter().chain(has_inherited.then_some(Edit::ConfigureFeed(id, feed.options)));
        Ok(Report::from(Summary::Moved(feed.title)).undone_by(Edit::All(back.collect())))
    }

    /// `path` begins within the feed's account, if it has one.
    pub(super) fn file_feed(&self, feed: Feed, path: &[String]) -> Result<Report> {
        let account = feed.account.map(|account| self.account(account)).transpose()?;
        let top = account.map(|account| self.existing_folder(account.folder)).transpose()?;
        let path: Vec<String> = top.map(|folder| folder.name).into_iter().chain(path.iter().cloned()).collect();
        let into = self.folder_at(&path, &mut self.last_position()?)?;
        self.apply_feed_move(feed, into, None)
    }

    pub(super) fn apply_folder_move(
        &self,
        id: FolderId,
        into: Option<FolderId>,
        before: Option<i64>,
    ) -> Result<Report> {
        let Folder { parent, position, name, .. } = self.existing_folder(id)?;
        self.move_folder(id, into, before)?;
        let back = Edit::MoveFolder { id, into: parent, before: gap_left(parent, position, into, before) };
        Ok(Report::from(Summary::Moved(name)).undone_by(back))
    }

    pub(super) fn create_folder(&self, parent: Option<FolderId>, name: &str) -> Result<Report> {
        let id = self.add_folder(parent, name, self.last_position()? + 1)?;
        Ok(Report::from(Summary::FolderCreated(name.to_owned())).undone_by(Edit::RemoveFolder(id)))
    }

    pub(super) fn apply_folder_name(&self, id: FolderId, name: &str) -> Result<Report> {
        let old = self.existing_folder(id)?.name;
        if old == name.trim() {
            return Ok(Report::default());
        }
        self.rename_folder(id, name)?;
        Ok(Report::from(Summary::Renamed(old.clone())).undone_by(Edit::RenameFolder(id, old)))
    }

    pub(super) fn remove_folder(&self, id: FolderId, now: Time) -> Result<Report> {
        if self.existing_folder(id)?.account.is_some() {
            return Err(Error::AcrossAccounts);
        }
        let feeds = self.feeds_in(id)?;
        let requeue = self.requeueing(&self.unfinished_downloads(Some(&feeds))?)?;
        let feeds = self.trash_feeds(&feeds, now)?;
        let report = Report::from(Summary::FolderRemoved { feeds: feeds.len() });
        Ok(report.undone_by(Edit::All(vec![self.delete_folder(id)?, Edit::RestoreFeeds(feeds), requeue])))
    }
}

pub fn removal_of(folders: &[Folder]) -> Edit {
    let outermost = folders.iter().filter(|folder| folders.iter().all(|other| Some(other.id) != folder.parent));
    Edit::All(outermost.map(|folder| Edit::RemoveFolder(folder.id)).collect())
}

/// Where the gap is that something left by moving. Moving it up within its folder pushed the gap down.
fn gap_left(from: Option<FolderId>, position: i64, into: Option<FolderId>, before: Option<i64>) -> Option<i64> {
    Some(position + i64::from(from == into && before.is_some_and(|before| before <= position)))
}
