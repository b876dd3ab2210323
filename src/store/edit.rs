//! Applies an [`Edit`], and works out the one that undoes it. An edit that changes nothing has no undo.

use super::Writer;
use super::tags::tag_name;
use crate::feed::address;
use crate::model::{
    Edit, EntryId, Error, Feed, FeedId, FeedOptions, FolderId, IfTaken, Mark, Report, Result, Settings, Summary, Time,
    Undo,
};

/// A report of `changed` entries, which `undo` takes back if there are any.
fn of_entries(
    changed: Vec<EntryId>,
    summary: impl FnOnce(usize) -> Summary,
    undo: impl FnOnce(Vec<EntryId>) -> Edit,
) -> Report {
    let report = Report::from(summary(changed.len()));
    if changed.is_empty() { report } else { report.undone_by(undo(changed)) }
}

impl Writer {
    /// The caller provides the transaction.
    pub fn apply(&self, edit: &Edit, now: Time) -> Result<Report> {
        let silent = |result: Result<()>| result.map(|()| Report::default());
        match edit {
            Edit::All(edits) => self.apply_all(edits, now),
            Edit::Mark { ids, mark: mark @ (Mark::Read | Mark::Unread) } => self.mark_stories(ids, *mark, now),
            Edit::Mark { ids, mark } | Edit::MarkOnly { ids, mark } => Ok(marked(self.mark(ids, *mark, now)?, *mark)),
            Edit::ClearUpdated(id) => silent(self.clear_updated(*id)),
            Edit::Tag { ids, name } => {
                Ok(of_entries(self.tag(ids, name)?, Summary::Tagged, |ids| Edit::Untag { ids, name: name.clone() }))
            }
            Edit::Untag { ids, name } => {
                Ok(of_entries(self.untag(ids, name)?, Summary::Untagged, |ids| Edit::Tag { ids, name: name.clone() }))
            }
            Edit::SaveHighlight(highlight) => self.save_highlight(highlight),
            Edit::RemoveHighlight(id) => self.remove_highlight(*id),
            Edit::SetUpNext(entries) => self.set_up_next(entries),
            Edit::AddToUpNext(entries) => self.add_to_up_next(entries),
            Edit::SetListening(id, listening) => self.set_listening(*id, listening),
            Edit::RemoveTag(name) => self.apply(&Edit::Untag { ids: self.tagged(name)?, name: name.clone() }, now),
            Edit::RenameTag { old, new } => self.rename_tag(old, &tag_name(new)?, now),
            Edit::Subscribe(feeds) => self.subscribe(feeds, now),
            Edit::RenameFeed(id, name) => {
                let title = self.existing_feed(*id)?.title;
                let old = self.rename_feed(*id, name)?;
                Ok(if old == name.trim() {
                    Report::default()
                } else {
                    Report::from(Summary::Renamed(title)).undone_by(Edit::RenameFeed(*id, old))
                })
            }
            Edit::ConfigureFeed(id, options) => self.apply_options(self.existing_feed(*id)?, options),
            Edit::SetSecret(id, secret) => {
                let Feed { title, secret: old, .. } = self.existing_feed(*id)?;
                if old == *secret {
                    return Ok(Report::default());
                }
                self.set_secret(*id, *secret)?;
                let summary =
                    if secret.is_some() { Summary::SignInSaved(title) } else { Summary::SignInForgotten(title) };
                Ok(Report::from(summary).undone_by(Edit::SetSecret(*id, old)))
            }
            Edit::SetAddress { id, url, if_taken } => self.set_address(self.existing_feed(*id)?, url, *if_taken, now),
            &Edit::MoveFeed { id, into, before } => {
                let feed = self.existing_feed(id)?;
                self.move_feed(id, into, before)?;
                let back = Edit::MoveFeed {
                    id,
                    into: feed.folder,
                    before: gap_left(feed.folder, feed.position, into, before),
                };
                let has_inherited = into != feed.folder && self.inherit_options(id)?;
                let back = [back].into_iter().chain(has_inherited.then_some(Edit::ConfigureFeed(id, feed.options)));
                Ok(Report::from(Summary::Moved(feed.title)).undone_by(Edit::All(back.collect())))
            }
            Edit::FileFeed(id, path) => {
                let account = self.existing_feed(*id)?.account.map(|account| self.account(account)).transpose()?;
                let top = account.map(|account| self.existing_folder(account.folder)).transpose()?;
                let path: Vec<String> = top.map(|folder| folder.name).into_iter().chain(path.iter().cloned()).collect();
                let into = self.folder_at(&path, &mut self.last_position()?)?;
                self.apply(&Edit::MoveFeed { id: *id, into, before: None }, now)
            }
            &Edit::MoveFolder { id, into, before } => {
                let folder = self.existing_folder(id)?;
                self.move_folder(id, into, before)?;
                let back = Edit::MoveFolder {
                    id,
                    into: folder.parent,
                    before: gap_left(folder.parent, folder.position, into, before),
                };
                Ok(Report::from(Summary::Moved(folder.name)).undone_by(back))
            }
            Edit::NewFolder { name, .. } | Edit::RenameFolder(_, name) if name.trim().is_empty() => {
                Ok(Report::default())
            }
            Edit::NewFolder { parent, name } => {
                let id = self.add_folder(*parent, name, self.last_position()? + 1)?;
                Ok(Report::from(Summary::FolderCreated(name.clone())).undone_by(Edit::RemoveFolder(id)))
            }
            Edit::RenameFolder(id, name) => {
                let old = self.existing_folder(*id)?.name;
                if old == name.trim() {
                    return Ok(Report::default());
                }
                self.rename_folder(*id, name)?;
                Ok(Report::from(Summary::Renamed(old.clone())).undone_by(Edit::RenameFolder(*id, old)))
            }
            Edit::ConfigureFolder(id, options) => self.configure_folder(*id, options.as_ref()),
            Edit::Arrange { folders, feeds } => self.arrange(folders, feeds),
            Edit::RemoveFolder(id) => {
                if self.existing_folder(*id)?.account.is_some() {
                    return Err(Error::AcrossAccounts);
                }
                let feeds = self.feeds_in(*id)?;
                let requeue = self.requeueing(&self.unfinished_downloads(Some(&feeds))?)?;
                let feeds = self.trash_feeds(&feeds, now)?;
                let report = Report::from(Summary::FolderRemoved { feeds: feeds.len() });
                Ok(report.undone_by(Edit::All(vec![self.delete_folder(*id)?, Edit::RestoreFeeds(feeds), requeue])))
            }
            Edit::RestoreFolders { folders, feeds } => {
                self.restore_folders(folders, feeds)?;
                let outermost =
                    folders.iter().filter(|folder| folders.iter().all(|other| Some(other.id) != folder.parent));
                Ok(Report::default()
                    .undone_by(Edit::All(outermost.map(|folder| Edit::RemoveFolder(folder.id)).collect())))
            }
            Edit::Unsubscribe(feeds) => {
                let requeue = self.requeueing(&self.unfinished_downloads(Some(feeds))?)?;
                let feeds = self.trash_feeds(feeds, now)?;
                let summary = match feeds[..] {
                    [] => return Ok(Report::default()),
                    [only] => Summary::Unsubscribed(self.existing_feed(only)?.title),
                    _ => Summary::UnsubscribedFeeds(feeds.len()),
                };
                Ok(Report::from(summary).undone_by(Edit::All(vec![Edit::RestoreFeeds(feeds), requeue])))
            }
            Edit::RestoreFeeds(feeds) => {
                // What has been deleted for good cannot come back.
                let is_in_trash =
                    |id: &&FeedId| self.feed(**id).is_ok_and(|feed| feed.is_some_and(|feed| feed.trashed_at.is_some()));
                let feeds = self.restore_feeds(&feeds.iter().filter(is_in_trash).copied().collect::<Vec<_>>())?;
                let report = Report::from(Summary::RestoredFeeds(feeds.len()));
                Ok(if feeds.is_empty() { report } else { report.undone_by(Edit::Unsubscribe(feeds)) })
            }
            Edit::Purge(feeds) => Ok(deleted(self.purge(feeds)?, Summary::Purged)),
            Edit::RemoveExpired(ids) => Ok(deleted(self.remove_expired(ids)?, Summary::RemovedExpired)),
            Edit::Forget(ids) => Ok(deleted(self.forget_entries(ids)?, Summary::RemovedExpired)),
            Edit::SaveSearch { id, name, query } => self.save_search(*id, name, query),
            Edit::RemoveSearch(id) => self.remove_search(*id),
            Edit::SaveRule(rule) => self.save_rule(rule),
            Edit::RemoveRule(id) => self.remove_rule(*id),
            Edit::ApplyRule(rule) => self.apply_rule(rule, now),
            Edit::ForgetRuleHits { ids, rule } => silent(self.forget_rule_hits(ids, rule)),
            Edit::Unqueue(ids) => Ok(deleted(self.unqueue(ids)?, Summary::CancelledDownloads)),
            Edit::Requeue(files) => {
                let queued = self.requeue(files)?;
                Ok(if queued.is_empty() {
                    Report::default()
                } else {
                    Report::default().undone_by(Edit::Unqueue(queued))
                })
            }
            Edit::SaveSettings(settings) => self.apply_settings(settings),
            Edit::SavePreferences(preferences) => silent(self.save_preferences(preferences)),
        }
    }

    /// It reports stories, as the sidebar counts them.
    fn mark_stories(&self, ids: &[EntryId], mark: Mark, now: Time) -> Result<Report> {
        let mut changed = self.mark(ids, mark, now)?;
        let copies = self.copies_of(&changed)?;
        changed.extend(self.mark(&copies, mark, now)?);
        let count = if copies.is_empty() { changed.len() } else { self.count_stories(&changed)? };
        Ok(Report { summary: Summary::Marked { count, mark }, ..marked(changed, mark) })
    }

    fn apply_all(&self, edits: &[Edit], now: Time) -> Result<Report> {
        let reports = edits.iter().map(|edit| self.apply(edit, now)).collect::<Result<Vec<_>>>()?;
        let notes = reports.iter().flat_map(|report| report.notes.clone()).collect();
        Ok(Report {
            summary: summary_of(&reports),
            notes,
            undo: Undo::of_all(reports.into_iter().map(|report| report.undo)),
        })
    }

    fn rename_tag(&self, old: &str, new: &str, now: Time) -> Result<Report> {
        if old == new {
            return Ok(Report::default());
        }
        let ids = self.tagged(old)?;
        let retagged = self.apply_all(
            &[Edit::Untag { ids: ids.clone(), name: old.to_owned() }, Edit::Tag { ids, name: new.to_owned() }],
            now,
        )?;
        let undo = Undo::of_all([retagged.undo, self.rename_tag_in_queries(old, new, now)?].into_iter());
        Ok(Report { undo, ..Summary::Renamed(old.to_owned()).into() })
    }

    fn apply_options(&self, feed: Feed, options: &FeedOptions) -> Result<Report> {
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

    fn set_address(&self, feed: Feed, typed: &str, if_taken: IfTaken, now: Time) -> Result<Report> {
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

    fn apply_settings(&self, settings: &Settings) -> Result<Report> {
        let old = self.settings()?;
        let new = Settings {
            offline: old.offline,
            download_folder: old.download_folder.clone(),
            secrets_in_file: old.secrets_in_file,
            ..settings.clone()
        };
        if new == old {
            return Ok(Report::default());
        }
        self.save_settings(&new)?;
        Ok(Report::from(Summary::SettingsSaved).undone_by(Edit::SaveSettings(Box::new(old))))
    }
}

/// That of the first edit that cannot be undone, else a count of like edits, else that of the first that has one.
fn summary_of(reports: &[Report]) -> Summary {
    if let Some(report) = reports.iter().find(|report| matches!(report.undo, Undo::Impossible)) {
        return report.summary.clone();
    }
    let all: Vec<&Summary> =
        reports.iter().map(|report| &report.summary).filter(|each| **each != Summary::Silent).collect();
    let is_setting =
        |each: &&Summary| matches!(each, Summary::Configured(_) | Summary::Paused(_) | Summary::Resumed(_));
    match all.len() {
        count @ 2.. if all.iter().all(is_setting) => Summary::ConfiguredFeeds(count),
        count @ 2.. if all.iter().all(|each| matches!(each, Summary::Moved(_))) => Summary::MovedFeeds(count),
        _ => all.first().copied().cloned().unwrap_or_default(),
    }
}

fn marked(changed: Vec<EntryId>, mark: Mark) -> Report {
    of_entries(changed, |count| Summary::Marked { count, mark }, |ids| Edit::MarkOnly { ids, mark: mark.opposite() })
}

fn deleted(count: usize, summary: impl FnOnce(usize) -> Summary) -> Report {
    let report = Report::from(summary(count));
    if count == 0 { report } else { report.irreversible() }
}

/// Where the gap is that something left by moving. Moving it up within its folder pushed the gap down.
fn gap_left(from: Option<FolderId>, position: i64, into: Option<FolderId>, before: Option<i64>) -> Option<i64> {
    Some(position + i64::from(from == into && before.is_some_and(|before| before <= position)))
}
