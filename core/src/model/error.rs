//! Why something could not be done. Only the faces put this into words.

use super::{AddressError, EntryId, ExtractError, Fault, FetchError, ImageError, ParseError, RuleId, SyncError};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;
/// A `detail` is the system's or a library's own text, to be shown and never read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    Fetch(FetchError),
    Address(AddressError),
    Image(ImageError),
    Extract(ExtractError),
    Play(super::PlayError),
    /// With the server's host.
    Sync(SyncError, String),

    // The library
    Damaged {
        detail: String,
    },
    NotALibrary,
    NewerFormat(i64),
    DiskFull,
    Unwritable {
        detail: String,
    },
    Sql {
        detail: String,
    },
    InUse,
    NoHomeFolder,
    NotABackup(PathBuf),
    BackupOntoLibrary,
    BackupOntoOtherFile(PathBuf),
    BackupOfEmptyLibrary(PathBuf),
    /// Articles were prepared against keys that have since been deleted.
    Outdated,
    DamagedBody,

    // Edits
    NoSuchAccount,
    /// A feed or a folder was to move into or out of an account, or an account's own folder was to go.
    AcrossAccounts,
    NestedInAccount,
    SyncedAddress,
    NoSuchFeed,
    AmbiguousFeed,
    NoSuchFolder,
    NoSuchEntry(EntryId),
    NoSuchRule(RuleId),
    NotInTrash,
    FolderNameTaken(String),
    FolderInsideItself,
    EmptyTag,
    EmptyRule,
    /// A query names a state or a date that does not exist, as in `is:stared`.
    UnknownTerm(String),
    InvalidUserAgent,
    /// The feed with this title has the address.
    AddressTaken(String),

    // Files
    Read {
        path: PathBuf,
        detail: String,
    },
    Write {
        path: PathBuf,
        detail: String,
    },
    Parse {
        path: PathBuf,
        error: ParseError,
    },
    FileTooLarge(PathBuf),
    NotAFile(PathBuf),
    WouldReplaceLibrary(PathBuf),
    NotChecksums(PathBuf),
    WrongLength,
    WrongHash,
    NoRoom {
        folder: PathBuf,
        needed: u64,
        free: u64,
    },
    DownloadFolderMissing(PathBuf),
    NoEnclosure(EntryId),
    /// An automatic download waits, so as to leave this much of the disk free.
    LowOnSpace {
        folder: PathBuf,
        reserve: u64,
    },
    Metered,

    // Sending an article to a command
    IncompleteTarget,
    UnclosedQuote,
    NoSuchTarget(String),
    NotStarted {
        program: String,
        detail: String,
    },
    /// `said` is the end of what it wrote to standard error.
    CommandFailed {
        status: Option<i32>,
        said: String,
    },
    CommandTimedOut,

    // Subscribing and signing in
    NoFeedOnPage,
    NoOlderPosts,
    NotFetchedHere,
    PreviewExpired,
    PasswordRefused {
        host: String,
    },
    KeyringLocked,
    NoKeyring,

    // Articles
    NoWebPage,
    BudgetUsedUp,
    NoEpisode(EntryId),
    WordsNotFound,
    TooManyForBook(usize),
    NothingForBook,

    // The engine
    WorkingOffline,
    Cancelled,
    /// The engine stopped before it did this.
    Closed,
    /// Another process runs the engine and does not answer. The command was not run.
    EngineHung,
    /// The process that runs the engine took the command, and then hung or ended.
    EngineLost,
    OtherVersion,
    /// A panic, which the log has.
    Bug,
    /// As library format 1 stored it.
    Verbatim(String),
}

impl Error {
    pub fn reading(path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |error| Self::Read { path: path.to_owned(), detail: error.to_string() }
    }

    pub fn writing(path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |error| Self::Write { path: path.to_owned(), detail: error.to_string() }
    }

    pub fn parsing(path: &Path) -> impl Fn(ParseError) -> Self {
        move |error| Self::Parse { path: path.to_owned(), error }
    }

    pub fn is_signed_out(&self) -> bool {
        matches!(self, Self::Sync(SyncError::SignedOut, _))
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Self::Fetch(error) = self { Some(&error.fault) } else { None }
    }

    pub fn is_cancelled(&self) -> bool {
        *self == Self::Cancelled || self.fault() == Some(&Fault::Cancelled)
    }

    /// Whether the cause lies on this machine or its network, so that no server is to blame.
    pub fn is_interruption(&self) -> bool {
        self.fault().is_some_and(Fault::is_interruption)
            || matches!(
                self,
                Self::KeyringLocked | Self::NoKeyring | Self::DownloadFolderMissing(_) | Self::Cancelled | Self::Closed
            )
    }

    /// Whether it holds back the downloads that nobody has asked for, and those alone.
    pub fn holds_back_downloads(&self) -> bool {
        matches!(self, Self::Metered | Self::LowOnSpace { .. })
    }

    /// Whether the same work may well succeed later.
    pub fn is_temporary(&self) -> bool {
        self.is_interruption()
            || self.fault().is_some_and(Fault::is_temporary)
            || matches!(self, Self::DiskFull | Self::Unwritable { .. } | Self::Sql { .. })
    }

    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged { .. } | Self::NotALibrary)
    }
}

impl From<FetchError> for Error {
    fn from(error: FetchError) -> Self {
        Self::Fetch(error)
    }
}

impl From<AddressError> for Error {
    fn from(error: AddressError) -> Self {
        Self::Address(error)
    }
}

impl From<ExtractError> for Error {
    fn from(error: ExtractError) -> Self {
        Self::Extract(error)
    }
}

impl From<super::PlayError> for Error {
    fn from(error: super::PlayError) -> Self {
        Self::Play(error)
    }
}

impl From<ImageError> for Error {
    fn from(error: ImageError) -> Self {
        Self::Image(error)
    }
}
