use super::{Credentials, DAY, FeedId, FolderId, Seconds, Time, Validators};
use super::{FeedStatus, FetchState};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Folder {
    pub id: FolderId,
    pub parent: Option<FolderId>,
    pub name: String,
    pub position: i64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feed {
    pub id: FeedId,
    pub url: String,
    /// The user's name for the feed, else its own, else its address.
    pub title: String,
    pub site_url: Option<String>,
    pub icon_url: Option<String>,
    pub folder: Option<FolderId>,
    pub position: i64,
    /// Unsubscribed. The row stays while starred articles, or an undo, need it.
    pub removed: bool,
    pub options: FeedOptions,
    pub credentials: Option<Credentials>,
    pub validators: Validators,
    pub state: FetchState,
    pub entries: u64,
    pub unread: u64,
}

/// The scheme of the feeds that are built into the program.
pub const SAMPLE_SCHEME: &str = "sample:";

impl Feed {
    const SILENT_AFTER: Seconds = 180 * DAY;
    const WASTEFUL_AFTER_CHECKS: u32 = 5;

    pub fn is_sample(&self) -> bool {
        self.url.starts_with(SAMPLE_SCHEME)
    }

    /// Whether Refresh and the schedule ask for this feed.
    pub fn is_polled(&self) -> bool {
        !self.removed && !self.options.paused && !self.is_sample() && self.state.status != FeedStatus::Gone
    }

    pub fn concern(&self, now: Time) -> Option<Concern> {
        if self.removed || self.options.paused || self.is_sample() {
            return None;
        }
        match self.state.status {
            FeedStatus::Gone => Some(Concern::Gone),
            FeedStatus::Failed if self.state.http_status == Some(401) => Some(Concern::NeedsSignIn),
            FeedStatus::Failed => Some(Concern::Failing),
            _ if self.state.pace.newest_post.is_some_and(|at| now - at > Self::SILENT_AFTER) => Some(Concern::Silent),
            _ if self.state.needless_200s >= Self::WASTEFUL_AFTER_CHECKS => Some(Concern::Never304),
            _ => None,
        }
    }
}

/// Why a feed is listed under "Needs attention".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    NeedsSignIn,
    Failing,
    Gone,
    Silent,
    Never304,
}

/// What the user has set for one feed. `None` follows the general setting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FeedOptions {
    pub paused: bool,
    pub interval: Option<Seconds>,
    pub user_agent: Option<String>,
    pub remote_images: Option<bool>,
    pub auto_download: bool,
    pub keep_latest_downloads: Option<u32>,
    pub full_text: bool,
    pub notify: bool,
    /// Zero keeps articles for ever.
    pub retention_days: Option<u32>,
}

/// One line of a subscription list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// `None` stands for the folder itself, so that empty folders keep their place.
    pub url: Option<String>,
    pub title: Option<String>,
    pub site_url: Option<String>,
    /// Enclosing folders, outermost first.
    pub folder: Vec<String>,
}
