//! What a face can ask of the engine, and what it hears back. Commands and replies also pass between processes.

use super::pixels::Pixels;
use crate::feed::discovery::Candidate;
use crate::feed::lists::List;
use crate::model::{
    AccountFeeds, AccountId, Credentials, DownloadId, Edit, EntryId, Error, FeedId, FolderId, Millis, Note, Report,
    Result, Selectors, SendOutput, Sleep, Speed, Zone,
};
use crate::page::FoundList;
use crate::secrets::Storage;
use crate::store::Changes;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;
use url::Url;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    Edit(Edit),
    GoOffline,
    GoOnline,
    /// Moves every password there, and keeps later ones there.
    StoreSecretsIn(Storage),
    Refresh(Refresh),
    /// Like [`Refresh::Feed`] for each.
    RefreshFeeds(Vec<FeedId>),
    StopRefresh,
    /// Does what is due of some work that is otherwise done unasked.
    Chore(Chore),
    /// Finds the feed at an address and subscribes to it, taking the first where there are several.
    Add {
        lookup: Lookup,
        folder: Vec<String>,
    },
    /// Subscribes to an address that cannot be fetched just now.
    AddUnchecked {
        lookup: Lookup,
        folder: Vec<String>,
    },
    /// Finds the feed at an address, or the one chosen among those that it offers.
    Discover {
        lookup: Lookup,
        choice: Option<(Url, Zone)>,
    },
    /// Subscribes to a feed that was just previewed, with no further request.
    Subscribe {
        url: String,
        folder: Vec<String>,
    },
    /// Reads a page that has no feed. Without selectors it takes the likeliest list.
    PreviewPage(Lookup, Option<Selectors>),
    /// For a page that is followed already, it changes the selectors.
    FollowPage {
        lookup: Lookup,
        selectors: Option<Selectors>,
        folder: Vec<String>,
    },
    SavePage(PageSource),
    /// Makes no request, whether or not the engine is offline.
    SavePageOffline(PageSource),
    Backfill(FeedId),
    Player(PlayerCommand),
    /// Plays one episode from where it was left, and replies once that has ended or been paused.
    PlayThrough(EntryId, Option<Speed>),
    /// Fetches an episode's transcript and chapters.
    FetchExtras(EntryId),
    /// Tries a password, and stores it only if the server takes it.
    SignIn {
        feed: FeedId,
        credentials: Credentials,
    },
    AddSamples,
    /// Signs in and syncs. For a server and a user that are known, it mends the sign-in.
    AddAccount(Login),
    RemoveAccount(AccountId, AccountFeeds),
    /// Has an account's server subscribe.
    AddToAccount {
        account: AccountId,
        address: String,
        folder: Option<String>,
    },
    /// Hands local feeds over to the account that `into` is, or lies in.
    MoveToAccount {
        feeds: Vec<FeedId>,
        into: FolderId,
    },
    /// Syncs the accounts that have changes to send.
    SendChanges,
    /// A list of feeds, or a history.
    ImportFile(PathBuf),
    Import(List),
    Export {
        file: PathBuf,
        private: PrivateFeeds,
    },
    /// Downloads these entries' enclosures, and replies when they have ended.
    Download(Vec<EntryId>),
    /// Downloads one enclosure, link or image of an entry.
    DownloadFile {
        entry: EntryId,
        url: String,
        mime: Option<String>,
    },
    Control(DownloadId, Control),
    CancelDownloads,
    VerifyDownloads,
    /// `None` stands for the usual folder.
    SetDownloadFolder {
        folder: Option<PathBuf>,
        files: OldFiles,
    },
    /// `None` stands for all that are finished.
    ExportDownloads {
        ids: Option<Vec<DownloadId>>,
        folder: PathBuf,
    },
    /// `None` stands for the whole library. The path is a file for JSON Lines and EPUB, and otherwise a folder.
    ExportArticles {
        ids: Option<Vec<EntryId>>,
        format: ArticleFormat,
        path: PathBuf,
    },
    FetchFullText(EntryId),
    /// Asks an entry's feed for a text that is damaged here.
    Repair(EntryId),
    PrepareOffline(Preparation),
    /// Stops an import, an export, a verification or a preparation.
    StopTask(Ticket),
    BackUp(PathBuf),
    /// Runs the user's command of this name on each of these entries.
    SendTo(String, Vec<EntryId>),
    /// From a second launch, with the link or file that it was given.
    Raise(Option<String>),
    /// Asks a `watch` to let go of the library.
    MakeWay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chore {
    Prefetch,
    Download,
    Send,
    BackUp,
    /// The backup, retention, the Trash and the image cache.
    Upkeep,
}

impl Command {
    /// Whether running it again after it was cut short gives what running it once would have.
    pub fn is_repeatable(&self) -> bool {
        matches!(
            self,
            Self::Refresh(_)
                | Self::RefreshFeeds(_)
                | Self::SavePage(_)
                | Self::SavePageOffline(_)
                | Self::Backfill(_)
                | Self::PlayThrough(..)
                | Self::FetchExtras(_)
                | Self::Chore(_)
                | Self::VerifyDownloads
                | Self::MakeWay
                | Self::SendChanges
                | Self::AddAccount(_)
                | Self::ImportFile(_)
                | Self::ExportArticles { .. }
                | Self::Download(_)
                | Self::ExportDownloads { .. }
                | Self::Export { .. }
                | Self::BackUp(_)
                | Self::Raise(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerCommand {
    /// Without a place, from where it was left.
    Play(EntryId, Option<Millis>),
    Resume,
    Pause,
    Toggle,
    /// Pauses, and puts the episode away.
    Close,
    SeekTo(Millis),
    /// Backwards if it is negative.
    Skip(Millis),
    NextChapter,
    PreviousChapter,
    NextEpisode,
    /// For the episode's whole feed.
    SetSpeed(Speed),
    SetVolume(u8),
    SetSleep(Option<Sleep>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PageSource {
    Typed(String),
    /// A link in an article of this feed.
    Linked(String, FeedId),
    File(PathBuf),
}

/// What the user has typed to name an account.
#[derive(Clone, Serialize, Deserialize)]
pub struct Login {
    pub address: String,
    pub user: String,
    pub password: String,
    /// The SHA-256 of a certificate to trust for its server.
    pub certificate: Option<String>,
}

impl std::fmt::Debug for Login {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Login(hidden)")
    }
}

/// What the user has typed to name a feed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lookup {
    pub address: String,
    pub credentials: Option<Credentials>,
    /// The SHA-256 of a certificate to trust for its server.
    pub certificate: Option<String>,
}

impl From<&str> for Lookup {
    fn from(address: &str) -> Self {
        Self { address: address.to_owned(), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refresh {
    All,
    Due,
    Folder(FolderId),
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

/// What becomes of downloaded files when the download folder changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OldFiles {
    Move,
    Leave,
}

/// What an export does with feeds whose addresses hold a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PrivateFeeds {
    Include,
    LeaveOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArticleFormat {
    JsonLines,
    Markdown,
    Html,
    Epub,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preparation {
    pub ids: Vec<EntryId>,
    pub budget_bytes: u64,
    pub with_episodes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticket(pub(super) u64);

pub type Reply = Result<Outcome>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Outcome {
    Done(Report),
    /// Some of it failed, as the notes say.
    Incomplete(Report),
    /// The feed that was added, or that was followed already.
    Following(FeedId, Report),
    /// The entry that a saved page is.
    Saved(EntryId, Report),
    Preview(Preview),
    PagePreview(PagePreview),
    /// A page offers several feeds. They may reach the page's zone.
    Choices(Vec<Candidate>, Zone),
    /// From a command whose output is to be shown, with a note for each article that it failed on.
    Output(Vec<SendOutput>, Report),
}

impl Outcome {
    /// For a report whose notes are all failures.
    pub fn judged(report: Report) -> Self {
        if report.notes.is_empty() { Self::Done(report) } else { Self::Incomplete(report) }
    }

    pub fn report_mut(&mut self) -> Option<&mut Report> {
        match self {
            Self::Done(report) | Self::Incomplete(report) | Self::Following(_, report) | Self::Saved(_, report) => {
                Some(report)
            }
            Self::Preview(_) | Self::PagePreview(_) | Self::Choices(..) | Self::Output(..) => None,
        }
    }

    pub fn into_report(mut self) -> Option<Report> {
        self.report_mut().map(std::mem::take)
    }
}

impl From<Report> for Outcome {
    fn from(report: Report) -> Self {
        Self::Done(report)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preview {
    pub url: String,
    pub title: String,
    pub entries: usize,
    pub latest: Vec<String>,
    /// For a page, whose selectors may be wrong: the date and the address of each of those.
    pub sources: Vec<(Option<crate::model::Time>, String)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PagePreview {
    pub lists: Vec<FoundList>,
    pub selectors: Selectors,
    /// What those selectors give.
    pub result: Result<Preview>,
}

pub enum Event {
    Done(Ticket, Reply),
    /// A commit. It comes before the reply to the command that made it.
    Changed(Arc<Changes>),
    Image(String, Result<Pixels>),
    /// Trouble that no command is waiting to hear of.
    Problem(Error),
    /// Likewise, for work that the user has set up and must hear is not being done.
    Alert(Note),
    /// Playing has stopped, though the episode has not ended.
    NotPlayed(EntryId, Error),
    /// One piece of work has ended. A window is not told.
    Did(Report),
    /// The news of one refresh that the user wants to be told about.
    News(Vec<EntryId>),
    Raise(Option<String>),
    MakeWay,
}

impl PlayerCommand {
    pub const BACK: Self = Self::Skip(Millis(-15_000));
    pub const FORWARD: Self = Self::Skip(Millis(30_000));
}
