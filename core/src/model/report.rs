//! What a command did. Only the faces put this into words.

use super::{AccountFeeds, AddressError, Edit, Error, FeedStatus, ImportCounts, LeftBehind, Mark, Rule, Undo, Warning};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub summary: Summary,
    pub notes: Vec<Note>,
    pub undo: Undo,
}

impl Report {
    pub fn undone_by(self, edit: Edit) -> Self {
        Self { undo: Undo::by(edit), ..self }
    }

    /// Whether there was nothing to fetch or to download.
    pub fn is_idle(&self) -> bool {
        let nothing = [Summary::Downloaded(0), Summary::Refreshed(RefreshCounts::default())];
        self.notes.is_empty() && nothing.contains(&self.summary)
    }

    pub fn irreversible(self) -> Self {
        Self { undo: Undo::Impossible, ..self }
    }

    pub fn with_notes(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(notes);
        self
    }
}

impl From<Summary> for Report {
    fn from(summary: Summary) -> Self {
        Self { summary, ..Self::default() }
    }
}

/// A lone `String` is the name of the feed, folder, tag or file concerned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Summary {
    /// There is nothing to say.
    #[default]
    Silent,
    Marked {
        count: usize,
        mark: Mark,
    },
    UpNextChanged,
    AddedToUpNext(usize),
    Played(String),
    Unplayed(String),
    Highlighted,
    HighlightRemoved,
    NoteSaved,
    Tagged(usize),
    Untagged(usize),
    Renamed(String),
    Moved(String),
    Paused(String),
    Resumed(String),
    Configured(String),
    AddressChanged(String),
    Merged(String),
    SignInSaved(String),
    SignInForgotten(String),
    ConfiguredFeeds(usize),
    MovedFeeds(usize),
    Arranged,
    FolderCreated(String),
    FolderRemoved {
        feeds: usize,
    },
    Unsubscribed(String),
    UnsubscribedFeeds(usize),
    RestoredFeeds(usize),
    Purged(usize),
    RemovedExpired(usize),
    SearchSaved,
    SearchRemoved,
    RuleSaved(Rule),
    RuleExists(Rule),
    RuleRemoved(Rule),
    RuleApplied {
        matches: usize,
    },
    SettingsSaved,
    Added {
        title: String,
        entries: usize,
    },
    AddedUnchecked(String),
    PageSaved(String),
    PageWaiting(String),
    PageKnown(String),
    Backfilled {
        title: String,
        count: usize,
    },
    AlreadyFollowed(String),
    Imported {
        added: usize,
        skipped: usize,
    },
    ImportedHistory(ImportCounts),
    Refreshed(RefreshCounts),
    Checked {
        title: String,
        status: FeedStatus,
        new: u32,
    },
    Synced {
        name: String,
        new: usize,
    },
    Sent {
        target: String,
        count: usize,
    },
    TargetSaved(String),
    TargetRemoved(String),
    FileSaved(PathBuf),
    Prefetched(usize),
    SignedIn {
        name: String,
        feeds: usize,
        entries: usize,
    },
    MovedToAccount {
        name: String,
        feeds: usize,
    },
    AccountRemoved(String, AccountFeeds),
    ExportedFeeds {
        count: usize,
        path: PathBuf,
    },
    ExportedArticles {
        count: usize,
        path: PathBuf,
    },
    ExportedFiles {
        copied: usize,
        identical: usize,
        path: PathBuf,
    },
    NothingToExport,
    Downloaded(usize),
    CancelledDownloads(usize),
    Verified {
        files: usize,
        bad: usize,
    },
    DeletedFile(String),
    LeftFile(PathBuf),
    DownloadFolderSet {
        moved: usize,
    },
    Prepared {
        ready: usize,
        unread: usize,
        episodes: usize,
    },
    BackedUp(PathBuf),
    RestoredBackup(PathBuf),
}

/// One thing that was skipped, failed or is worth knowing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    Error(Error),
    Warning(Warning),
    FeedFailed { title: String, error: Error },
    FeedWarning { title: String, warning: Warning },
    FeedNotChecked { title: String, error: Error },
    AlsoOffered { url: String, title: String },
    SkippedFollowed(String),
    SkippedAddress { name: String, error: AddressError },
    SkippedFolder(String),
    LeftBehind(LeftBehind),
    SyncFailed { name: String, error: Error },
    LooksPrivate(String),
    LeftOutPrivate(String),
    Checksum { sha256: String, path: PathBuf },
    NotDownloaded { title: String, error: Error },
    DownloadPaused(String),
    DownloadCancelled,
    NotSent { title: String, target: String, error: Error },
    NotExported { title: String, error: Error },
    NotMoved { title: String, error: Error },
    PassedOver { title: String, error: Error },
    FileChanged(String),
    FileMissing(String),
    DamagedArticle(String),
    SetAside(PathBuf),
}

impl From<Note> for Report {
    fn from(note: Note) -> Self {
        Self::default().with_notes([note])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RefreshCounts {
    pub total: u64,
    pub done: u64,
    pub new: u64,
    pub not_modified: u64,
    pub failed: u64,
    pub held: u64,
    /// Accounts.
    pub synced: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub job: Job,
    pub done: u64,
    /// Zero where it is not known.
    pub total: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    #[default]
    Working,
    /// Another process runs the engine, and is slow to answer.
    WaitingForEngine,
    Upgrading,
    Refreshing,
    Syncing,
    Importing,
    Downloading {
        files_left: usize,
    },
    ExportingFiles,
    ExportingArticles,
    MovingFiles,
    Verifying,
    Preparing,
    Backfilling {
        posts: usize,
    },
    /// Its progress is in seconds.
    Playing,
}

impl Job {
    pub fn counts_bytes(self) -> bool {
        matches!(self, Self::Downloading { .. } | Self::ExportingFiles | Self::MovingFiles | Self::Verifying)
    }

    pub fn can_be_stopped(self) -> bool {
        matches!(
            self,
            Self::ExportingFiles
                | Self::ExportingArticles
                | Self::MovingFiles
                | Self::Verifying
                | Self::Preparing
                | Self::Backfilling { .. }
                | Self::Importing
        )
    }
}
