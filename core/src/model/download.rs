use super::{DownloadId, EntryId, Error, FeedId, Time, Validators};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DownloadState {
    #[default]
    Queued,
    Running,
    Paused,
    Done,
    Failed,
}

/// What "Verify" last found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Integrity {
    Intact,
    Changed,
    Missing,
}

/// Who wanted a download.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QueuedBy {
    User,
    Rule,
    /// Only these count towards "keep the latest".
    FeedSetting,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Download {
    pub id: DownloadId,
    /// `None` once the article is deleted: the file outlives it.
    pub entry: Option<EntryId>,
    pub feed: Option<FeedId>,
    pub url: String,
    pub mime: Option<String>,
    pub title: String,
    pub feed_title: String,
    pub published: Time,
    pub state: DownloadState,
    /// A rule or a feed's setting queued it, and the user has not asked for it since.
    pub is_unasked: bool,
    /// Recorded before the first byte is written, so the app knows which files are its own. It is absolute here, and
    /// relative to the download folder in the library.
    pub path: Option<PathBuf>,
    pub bytes: u64,
    pub total: Option<u64>,
    pub sha256: Option<String>,
    pub validators: Validators,
    /// The strong ETag or Last-Modified of the bytes in the part file.
    pub part_validator: Option<Vec<u8>>,
    pub error: Option<Error>,
    pub integrity: Option<Integrity>,
}

impl Download {
    /// Whether it has been finished, and the file is there now.
    pub fn has_file(&self) -> bool {
        self.sha256.is_some() && self.path.as_ref().is_some_and(|path| path.exists())
    }

    pub fn has_good_file(&self) -> bool {
        self.has_file() && self.integrity != Some(Integrity::Changed)
    }

    /// The finished file is gone or is no longer ours, so its name is not ours to write to either.
    pub fn forget_file(&mut self) {
        self.path = None;
        self.sha256 = None;
        self.integrity = None;
        self.part_validator = None;
        self.bytes = 0;
        self.total = None;
        self.validators = Validators::default();
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self.state, DownloadState::Queued | DownloadState::Running | DownloadState::Paused)
    }
}
