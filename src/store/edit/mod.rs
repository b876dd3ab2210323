//! Applies an [`Edit`], and works out the one that undoes it. An edit that changes nothing has no undo.

mod feeds;
mod folders;

use super::Writer;
use super::tags::tag_name;
use crate::model::{Edit, EntryId, Mark, Report, Result, Settings, Summary, Time, Undo};
use folders::removal_of;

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
            Edit::RenameFeed(id, name) => self.apply_name(self.existing_feed(*id)?, name),
            Edit::ConfigureFeed(id, options) => self.apply_options(self.existing_feed(*id)?, options),
            Edit::SetSecret(id, secret) => self.apply_secret(self.existing_feed(*id)?, *secret),
            Edit::SetAddress { id, url, if_taken } => self.set_address(self.existing_feed(*id)?, url, *if_taken, now),
            &Edit::MoveFeed { id, into, before } => self.apply_feed_move(self.existing_feed(id)?, into, before),
            Edit::FileFeed(id, path) => self.file_feed(self.existing_feed(*id)?, path),
            &Edit::MoveFolder { id, into, before } => self.apply_folder_move(id, into, before),
            Edit::NewFolder { name, .. } | Edit::RenameFolder(_, name) if name.trim().is_empty() => {
                Ok(Report::default())
            }
            Edit::NewFolder { parent, name } => self.create_folder(*parent, name),
            Edit::RenameFolder(id, name) => self.apply_folder_name(*id, name),
            Edit::ConfigureFolder(id, options) => self.configure_folder(*id, options.as_ref()),
            Edit::Arrange { folders, feeds } => self.arrange(folders, feeds),
            Edit::RemoveFolder(id) => self.remove_folder(*id, now),
            Edit::RestoreFolders { folders, feeds } => {
                self.restore_folders(folders, feeds).map(|()| Report::default().undone_by(removal_of(folders)))
            }
            Edit::Unsubscribe(feeds) => self.unsubscribe(feeds, now),
            Edit::RestoreFeeds(feeds) => self.take_out_of_trash(feeds),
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
