//! What one part of the window asks of the others. The window carries these out at the end of the frame.

use crate::engine::{ArticleFormat, Command, PrivateFeeds, Ticket};
use crate::model::{DownloadId, EntryId, FeedId, Scope};
use crate::ui::action::Action;
use crate::ui::desktop::Wanted;
use std::path::PathBuf;

#[derive(Clone)]
pub enum Intent {
    Act(Action),
    /// From the menu of a place that may not be the current one.
    ActOn(Scope, Action),
    Show(Scope),
    /// The current place is being renamed to this one.
    FollowRename(Scope),
    Focus(Pane),
    SignIn(FeedId),
    /// Undoes that command, whatever has been done since.
    Undo(Ticket),
    OpenLink(String),
    ShowDownloads,
    ShowAttention,
    Enlarge {
        url: String,
        feed: FeedId,
        caption: String,
    },
    ShowReport {
        title: String,
        lines: Vec<String>,
    },
    Pick(PathRequest),
    TypePath(PathRequest),
    TypedPath(PathRequest, PathBuf),
    UsePath(PathRequest, PathBuf),
    /// A link or a file that was dropped on the window, or given to a launch.
    Take(String),
    Restore(PathBuf),
    Confirm(Box<Question>),
    /// `None` stands for the usual folder.
    SetDownloadFolder(Option<PathBuf>),
    TrustCertificate(FeedId),
}

/// Asks before a command that cannot be undone.
#[derive(Clone)]
pub struct Question {
    pub title: String,
    pub text: String,
    pub button: &'static str,
    pub command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Sidebar,
    List,
    Reader,
    Activity,
    Downloads,
}

/// Something that needs a path from the user.
#[derive(Clone, Debug)]
pub enum PathRequest {
    Import,
    Export(PrivateFeeds),
    ExportDownloads(Option<Vec<DownloadId>>),
    ExportArticles(Vec<EntryId>, ArticleFormat),
    BackUp,
    Restore,
    DownloadFolder,
}

impl PathRequest {
    pub fn question(&self) -> (&'static str, Wanted) {
        match self {
            Self::Import => (t!("window-import-subscriptions"), Wanted::File),
            Self::Export(_) => (t!("window-export-subscriptions"), Wanted::NewFile("subscriptions.opml")),
            Self::ExportDownloads(_) => (t!("window-export-downloads-folder"), Wanted::Folder),
            Self::ExportArticles(..) => (t!("window-export-articles-folder"), Wanted::Folder),
            Self::BackUp => (t!("window-back-up-the-library"), Wanted::NewFile("dripfeed-backup.db")),
            Self::Restore => (t!("window-restore-a-backup"), Wanted::File),
            Self::DownloadFolder => (t!("window-choose-the-download-folder"), Wanted::Folder),
        }
    }
}
