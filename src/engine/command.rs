//! What a face can ask of the engine, and what it hears back. Commands and replies also pass between processes.

use super::Pixels;
use crate::feed::discovery::Candidate;
use crate::model::{Credentials, DownloadId, EntryId, FeedId, Settings, Zone};
use crate::store::{Edit, Report};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use url::Url;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    Edit(Edit),
    SaveSettings(Settings),
    Refresh(Refresh),
    StopRefresh,
    /// Finds the feed at an address and subscribes to it, taking the first where there are several.
    Add {
        address: String,
        folder: Vec<String>,
    },
    /// Finds the feed at an address, or the one chosen among those that it offers.
    Discover {
        address: String,
        credentials: Option<Credentials>,
        choice: Option<(Url, Zone)>,
    },
    /// Subscribes to a feed that was just previewed, with no further request.
    Subscribe {
        url: String,
        folder: Vec<String>,
    },
    AddSamples,
    Import(PathBuf),
    Export(PathBuf),
    /// Downloads these entries' enclosures, and replies when they have ended.
    Download(Vec<EntryId>),
    /// Downloads one enclosure, link or image of an entry.
    DownloadFile {
        entry: EntryId,
        url: String,
        mime: Option<String>,
    },
    Control(DownloadId, Control),
    VerifyDownloads,
    /// `None` stands for all that are finished.
    ExportDownloads {
        ids: Option<Vec<DownloadId>>,
        folder: PathBuf,
    },
    ExportArticles {
        ids: Vec<EntryId>,
        format: ArticleFormat,
        folder: PathBuf,
    },
    FetchFullText(EntryId),
    PrepareOffline {
        ids: Vec<EntryId>,
        budget_bytes: u64,
        episodes: bool,
    },
    /// Stops an export, a verification or a preparation.
    StopTask(Ticket),
    BackUp(PathBuf),
    /// From a second launch, with the link or file that it was given.
    Raise(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refresh {
    All,
    Due,
    Folder(crate::model::FolderId),
    /// Also a feed that is paused or gone.
    Feed(FeedId),
    /// Without validators.
    InFull(FeedId),
    /// One attempt, though its host is held.
    DespiteHold(FeedId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    Pause,
    /// Resumes, retries, or for a finished file checks for a newer version.
    Start,
    Cancel,
    /// Removes the file and its record.
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArticleFormat {
    Markdown,
    Html,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticket(pub(super) u64);

pub type Reply = Result<Outcome, String>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Outcome {
    Done(Report),
    /// The feed that was added, or that was followed already.
    Following(FeedId, Report),
    Preview {
        url: String,
        title: String,
        entries: usize,
        latest: Vec<String>,
    },
    /// A page offers several feeds. They may reach the page's zone.
    Choices(Vec<Candidate>, Zone),
    NeedsSignIn(String),
}

pub enum Event {
    Done(Ticket, Reply),
    Changed(Change),
    Image(String, Result<Pixels, String>),
    /// Trouble with the library that no command is waiting to hear of.
    Problem {
        message: String,
        damaged: bool,
    },
    /// The new entries of one refresh that the user wants to be told about.
    Notable(Vec<EntryId>),
    Raise(Option<String>),
}

/// How much of what a face shows is out of date. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Feeds, counts and downloads.
    Overview,
    Entries,
    Removal,
}
