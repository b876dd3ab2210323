//! What a command did, and what it is doing.

use super::{Describe, shown};
use crate::model::{AccountFeeds, Job, Mark, Note, RefreshCounts, Report, Summary, TRASH_DAYS};

impl Describe for Summary {
    fn describe(&self) -> String {
        match self {
            Self::Silent => String::new(),
            Self::Marked { count, mark: Mark::Read } => t!("report-marked-read", count),
            Self::Marked { count, mark: Mark::Unread } => t!("report-marked-unread", count),
            Self::Marked { count, mark: Mark::Starred } => t!("report-marked-starred", count),
            Self::Marked { count, mark: Mark::Unstarred } => t!("report-marked-unstarred", count),
            Self::Checked { title, status, new } => {
                t!("report-checked", title, result = super::states::result(*status, *new, None))
            }
            Self::Synced { name, new } => t!("report-synced-account", name, new),
            Self::Sent { target, count } => t!("report-sent", count, target),
            Self::TargetSaved(name) => t!("report-target-saved", name),
            Self::TargetRemoved(name) => t!("report-target-removed", name),
            Self::FileSaved(path) => t!("report-file-saved", path = shown(path)),
            Self::Prefetched(count) => t!("report-prefetched", count),
            Self::PageSaved(title) => t!("report-page-saved", title),
            Self::PageWaiting(title) => t!("report-page-waiting", title),
            Self::PageKnown(title) => t!("report-page-known", title),
            Self::Backfilled { title, count } => t!("report-backfilled", title, count),
            Self::UpNextChanged => t!("report-up-next-changed").to_owned(),
            Self::AddedToUpNext(count) => t!("report-added-to-up-next", count),
            Self::Played(title) => t!("report-played", title),
            Self::Unplayed(title) => t!("report-unplayed", title),
            Self::Highlighted => t!("report-highlighted").to_owned(),
            Self::HighlightRemoved => t!("report-highlight-removed").to_owned(),
            Self::NoteSaved => t!("report-note-saved").to_owned(),
            Self::Tagged(count) => t!("report-tagged", count),
            Self::Untagged(count) => t!("report-untagged", count),
            Self::Renamed(name) => t!("report-renamed", name),
            Self::Moved(name) => t!("report-moved", name),
            Self::Paused(name) => t!("report-paused", name),
            Self::Resumed(name) => t!("report-resumed", name),
            Self::Configured(name) => t!("report-configured", name),
            Self::AddressChanged(name) => t!("report-address-changed", name),
            Self::Merged(name) => t!("report-merged", name),
            Self::SignInSaved(name) => t!("report-sign-in-saved", name),
            Self::SignInForgotten(name) => t!("report-sign-in-forgotten", name),
            Self::ConfiguredFeeds(count) => t!("report-configured-feeds", count),
            Self::MovedFeeds(count) => t!("report-moved-feeds", count),
            Self::Arranged => t!("report-arranged").to_owned(),
            Self::FolderCreated(name) => t!("report-folder-created", name),
            Self::FolderRemoved { feeds: 0 } => t!("report-empty-folder-removed").to_owned(),
            Self::FolderRemoved { feeds } => t!("report-folder-removed", feeds),
            Self::Unsubscribed(name) => t!("report-unsubscribed", name, days = TRASH_DAYS),
            Self::UnsubscribedFeeds(count) => t!("report-unsubscribed-feeds", count),
            Self::RestoredFeeds(count) => t!("report-restored-feeds", count),
            Self::Purged(count) => t!("report-purged", count),
            Self::RemovedExpired(count) => t!("report-removed-expired", count),
            Self::SearchSaved => t!("report-search-saved").to_owned(),
            Self::SearchRemoved => t!("report-search-removed").to_owned(),
            Self::RuleSaved(rule) => t!("report-rule-saved", id = rule.id.to_string(), rule = rule.to_string()),
            Self::RuleExists(rule) => t!("report-rule-exists", id = rule.id.to_string(), rule = rule.to_string()),
            Self::RuleRemoved(rule) => t!("report-rule-removed", rule = rule.to_string()),
            Self::RuleApplied { matches } => t!("report-rule-applied", matches),
            Self::SettingsSaved => t!("report-settings-saved").to_owned(),
            Self::Added { title, entries } => t!("report-added", title, entries),
            Self::AddedUnchecked(title) => t!("report-added-unchecked", title),
            Self::AlreadyFollowed(title) => t!("report-already-followed", title),
            Self::Imported { added, skipped: 0 } => t!("report-imported", added),
            Self::Imported { added, skipped } => t!("report-imported-some", added, skipped),
            Self::ImportedHistory(counts) => counts.describe(),
            Self::Refreshed(counts) => counts.describe(),
            Self::SignedIn { name, feeds, entries } => t!("report-signed-in", name, feeds, entries),
            Self::MovedToAccount { name, feeds } => t!("report-moved-to-account", name, feeds),
            Self::AccountRemoved(name, AccountFeeds::KeepAsLocal) => t!("report-account-removed-feeds-kept", name),
            Self::AccountRemoved(name, AccountFeeds::MoveToTrash) => t!("report-account-removed", name),
            Self::ExportedFeeds { count, path } => t!("report-exported-feeds", count, path = shown(path)),
            Self::ExportedArticles { count, path } => t!("report-exported-articles", count, path = shown(path)),
            Self::ExportedFiles { copied, identical: 0, path } => {
                t!("report-exported-files", copied, path = shown(path))
            }
            Self::ExportedFiles { copied, identical, path } => {
                t!("report-exported-some-files", copied, identical, path = shown(path))
            }
            Self::NothingToExport => t!("report-nothing-to-export").to_owned(),
            Self::Downloaded(count) => t!("report-downloaded", count),
            Self::CancelledDownloads(count) => t!("report-cancelled-downloads", count),
            Self::Verified { files, bad: 0 } => t!("report-verified", files),
            Self::Verified { files, bad } => t!("report-verified-some", files, bad),
            Self::DeletedFile(title) => t!("report-deleted", title),
            Self::LeftFile(path) => t!("report-left-file", path = shown(path)),
            Self::DownloadFolderSet { moved: 0 } => t!("report-folder-set").to_owned(),
            Self::DownloadFolderSet { moved } => t!("report-folder-set-and-moved", moved),
            Self::Prepared { unread: 0, .. } => t!("report-nothing-to-prepare").to_owned(),
            Self::Prepared { ready, unread, episodes: 0 } => t!("report-prepared", ready, unread),
            Self::Prepared { ready, unread, episodes } => t!("report-prepared-with-episodes", ready, unread, episodes),
            Self::BackedUp(path) => t!("report-backed-up", path = shown(path)),
            Self::RestoredBackup(path) => t!("report-restored-backup", path = shown(path)),
        }
    }
}

impl Describe for RefreshCounts {
    fn describe(&self) -> String {
        let Self { done, new, not_modified, failed, held, synced, .. } = *self;
        let feeds = match held {
            0 => t!("report-refreshed", done, new, not_modified, failed),
            _ => t!("report-refreshed-with-holds", done, new, not_modified, failed, held),
        };
        match (done, synced) {
            (_, 0) => feeds,
            (0, _) => t!("report-synced", synced, new),
            _ => t!("report-refreshed-and-synced", feeds, synced),
        }
    }
}

impl Describe for Note {
    fn describe(&self) -> String {
        match self {
            Self::Error(error) => error.describe(),
            Self::Warning(warning) => warning.describe(),
            Self::FeedFailed { title, error } => t!("report-about-feed", title, what = error.describe()),
            Self::FeedWarning { title, warning } => t!("report-about-feed", title, what = warning.describe()),
            Self::FeedNotChecked { title, error } => t!("report-not-checked", title, why = error.describe()),
            Self::AlsoOffered { url, title } => t!("report-also-offered", url, title),
            Self::SkippedFollowed(name) => t!("report-skipped-followed", name),
            Self::SkippedAddress { name, error } => t!("report-skipped-address", name, why = error.describe()),
            Self::SkippedFolder(name) => t!("report-skipped-folder", name),
            Self::LeftBehind(left) => left.describe(),
            Self::SyncFailed { name, error } => t!("report-sync-failed", name, why = error.describe()),
            Self::LooksPrivate(title) => t!("report-looks-private", title),
            Self::LeftOutPrivate(title) => t!("report-left-out-private", title),
            Self::Checksum { sha256, path } => format!("{sha256}  {}", shown(path)),
            Self::NotDownloaded { title, error } => t!("report-not-downloaded", title, why = error.describe()),
            Self::DownloadPaused(title) => t!("report-download-paused", title),
            Self::NotSent { title, target, error } => t!("report-not-sent", title, target, error = error.describe()),
            Self::DownloadCancelled => t!("report-download-cancelled").to_owned(),
            Self::NotExported { title, error } => t!("report-not-exported", title, why = error.describe()),
            Self::NotMoved { title, error } => t!("report-not-moved", title, why = error.describe()),
            Self::PassedOver { title, error } => t!("report-passed-over", title, why = error.describe()),
            Self::FileChanged(title) => t!("report-file-changed", title),
            Self::FileMissing(title) => t!("report-file-missing", title),
            Self::DamagedArticle(title) => t!("report-damaged-article", title),
            Self::SetAside(path) => t!("report-set-aside", path = shown(path)),
        }
    }
}

impl Describe for Report {
    /// A line for each note, and then the summary.
    fn describe(&self) -> String {
        let summary = Some(self.summary.describe()).filter(|summary| !summary.is_empty());
        self.notes.iter().map(Note::describe).chain(summary).collect::<Vec<_>>().join("\n")
    }
}

impl Describe for Job {
    fn describe(&self) -> String {
        let text = match self {
            Self::Working => t!("report-job-working"),
            Self::WaitingForEngine => t!("report-job-waiting"),
            Self::Backfilling { posts } => &t!("report-job-backfilling", posts),
            Self::Playing => t!("report-job-playing"),
            Self::Upgrading => t!("report-job-upgrading"),
            Self::Refreshing => t!("report-job-refreshing"),
            Self::Syncing => t!("report-job-syncing"),
            Self::Importing => t!("report-job-importing"),
            Self::Downloading { files_left } => &t!("report-job-downloading", files_left),
            Self::ExportingFiles => t!("report-job-exporting-files"),
            Self::ExportingArticles => t!("report-job-exporting-articles"),
            Self::MovingFiles => t!("report-job-moving"),
            Self::Verifying => t!("report-job-verifying"),
            Self::Preparing => t!("report-job-preparing"),
        };
        text.to_owned()
    }
}
