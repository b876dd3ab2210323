use super::{DownloadId, EntryId, FeedId, Time, Validators};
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Download {
    pub id: DownloadId,
    /// `None` once the article is deleted: the file outlives it.
    pub entry: Option<EntryId>,
    pub feed: FeedId,
    pub url: String,
    pub mime: Option<String>,
    pub title: String,
    pub feed_title: String,
    pub published: Time,
    /// Queued by the feed's setting rather than picked by the user or a rule.
    pub automatic: bool,
    pub state: DownloadState,
    /// Recorded before the first byte is written, so the app knows which files are its own.
    pub path: Option<PathBuf>,
    pub bytes: u64,
    pub total: Option<u64>,
    pub sha256: Option<String>,
    pub validators: Validators,
    /// The strong ETag of the bytes in the part file.
    pub part_etag: Option<Vec<u8>>,
    pub error: Option<String>,
    pub integrity: Option<Integrity>,
}

impl Download {
    /// The finished file is gone or is no longer ours, so its name is not ours to write to either.
    pub fn forget_file(&mut self) {
        (self.path, self.sha256, self.integrity, self.part_etag) = (None, None, None, None);
        (self.bytes, self.total, self.validators) = Default::default();
    }
}
