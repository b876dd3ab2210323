//! What one part of the window asks of the others. The window carries these out at the end of the frame.

use crate::article::{Block, Figure, Image, Kind};
use crate::desktop::Wanted;
use crate::engine::{ArticleFormat, Command, PrivateFeeds, Ticket};
use crate::model::{AccountId, DownloadId, EntryId, FeedId, FolderId, Scope};
use crate::ui::action::Action;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone)]
pub enum Intent {
    Act(Action),
    /// From the menu of a place that may not be the current one.
    ActOn(Scope, Action),
    Show(Scope),
    /// Opens it in its feed.
    ShowArticle(EntryId),
    /// Sends the selected articles to the command of this name.
    SendTo(String),
    SetUpSendTo,
    /// Offers to follow the page at this address by its list of articles, in this folder.
    FollowPage(crate::engine::Lookup, Option<FolderId>),
    /// Scrolls the open article to this highlight.
    GoToHighlight(crate::model::HighlightId),
    /// The current place is being renamed to this one.
    FollowRename(Scope),
    Focus(Pane),
    /// Selects the places from the current one to this.
    SelectUpTo(Scope),
    SignIn(FeedId),
    SignInToAccount(AccountId),
    /// Offers to hand the local feeds at a place over to the account that the folder is, or lies in.
    MoveToAccount(Scope, FolderId),
    /// Undoes that command, whatever has been done since.
    Undo(Ticket),
    OpenLink(String),
    ShowDownloads,
    ShowAttention,
    ShowSyncs,
    Enlarge(Slides),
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

/// The addresses and captions of an article's pictures. There is at least one.
#[derive(Clone)]
pub struct Slides {
    pub feed: FeedId,
    pub pictures: Arc<[(String, String)]>,
    pub current: usize,
}

impl Slides {
    /// A caption that follows a picture is its own.
    pub fn of<'a>(blocks: impl Iterator<Item = &'a Block>, feed: FeedId) -> Self {
        let mut pictures = Vec::new();
        let mut blocks = blocks.peekable();
        while let Some(block) = blocks.next() {
            let following =
                blocks.peek().filter(|next| matches!((&block.kind, &next.kind), (Kind::Image(_), Kind::Caption(_))));
            for Figure { image, caption } in block.figures() {
                let caption = following.and_then(|next| next.text(0)).unwrap_or(caption).to_plain();
                pictures
                    .push((image.url.clone(), if caption.is_empty() { image.caption().to_owned() } else { caption }));
            }
        }
        Self { feed, pictures: pictures.into(), current: 0 }
    }

    /// One that is not among them, as from a table's cell, is shown alone.
    pub fn at(&self, image: &Image) -> Self {
        match self.pictures.iter().position(|(url, _)| *url == image.url) {
            Some(current) => Self { current, ..self.clone() },
            None => {
                Self { feed: self.feed, pictures: [(image.url.clone(), image.caption().to_owned())].into(), current: 0 }
            }
        }
    }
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
    /// `None` stands for the whole library.
    ExportArticles(Option<Vec<EntryId>>, ArticleFormat),
    BackUp,
    Restore,
    DownloadFolder,
}

impl PathRequest {
    pub fn question(&self) -> (&'static str, Wanted) {
        match self {
            Self::Import => (t!("window-import"), Wanted::File),
            Self::ExportArticles(_, ArticleFormat::JsonLines) => {
                (t!("window-export-articles"), Wanted::NewFile("dripfeed.jsonl"))
            }
            Self::ExportArticles(_, ArticleFormat::Epub) => {
                (t!("window-export-articles"), Wanted::NewFile("Articles.epub"))
            }
            Self::Export(_) => (t!("window-export-subscriptions"), Wanted::NewFile("subscriptions.opml")),
            Self::ExportDownloads(_) => (t!("window-export-downloads-folder"), Wanted::Folder),
            Self::ExportArticles(..) => (t!("window-export-articles-folder"), Wanted::Folder),
            Self::BackUp => (t!("window-back-up-the-library"), Wanted::NewFile("dripfeed-backup.db")),
            Self::Restore => (t!("window-restore-a-backup"), Wanted::File),
            Self::DownloadFolder => (t!("window-choose-the-download-folder"), Wanted::Folder),
        }
    }
}
