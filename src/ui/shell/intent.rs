//! What one part of the window asks of the others. The window carries these out at the end of the frame.

use crate::engine::{ArticleFormat, Ticket};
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
    Pick(Errand),
    TypePath(Errand),
    TypedPath(Errand, PathBuf),
    UsePath(Errand, PathBuf),
    /// A link or a file that was dropped on the window, or given to a launch.
    Take(String),
    Restore(PathBuf),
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
pub enum Errand {
    Import,
    Export,
    ExportDownloads(Option<Vec<DownloadId>>),
    ExportArticles(Vec<EntryId>, ArticleFormat),
    BackUp,
    Restore,
    DownloadFolder,
}

impl Errand {
    pub fn question(&self) -> (&'static str, Wanted) {
        match self {
            Self::Import => ("Import subscriptions", Wanted::File),
            Self::Export => ("Export subscriptions", Wanted::NewFile("subscriptions.opml")),
            Self::ExportDownloads(_) => ("Export downloads to a folder", Wanted::Folder),
            Self::ExportArticles(..) => ("Export articles to a folder", Wanted::Folder),
            Self::BackUp => ("Back up the library", Wanted::NewFile("dripfeed-backup.db")),
            Self::Restore => ("Restore a backup", Wanted::File),
            Self::DownloadFolder => ("Choose the download folder", Wanted::Folder),
        }
    }
}
