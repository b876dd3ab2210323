use super::{
    AccountId, DAY, Fault, FeedId, FeedStatus, FetchState, FolderId, Seconds, SecretId, Time, Validators, Zone,
};
use serde::{Deserialize, Serialize};

/// How long a removed feed can be brought back.
pub const TRASH_DAYS: i64 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Folder {
    pub id: FolderId,
    pub parent: Option<FolderId>,
    pub name: String,
    pub position: i64,
    /// What a feed that joins it without settings of its own is given.
    pub options: Option<FeedOptions>,
    /// Set for the top-level folder that is an account.
    pub account: Option<AccountId>,
}

/// Where a feed's articles come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FeedKind {
    #[default]
    Feed,
    /// Built into the program.
    Sample,
    /// Pages that the user has saved.
    Saved,
    /// Imported articles whose feed is not known.
    Imported,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feed {
    pub id: FeedId,
    pub kind: FeedKind,
    pub account: Option<AccountId>,
    pub url: String,
    /// The zone of the content that supplied the address, or `None` if the user gave it.
    pub reach: Option<Zone>,
    /// The user's name for the feed, else its own, else its address.
    pub title: String,
    pub site_url: Option<String>,
    pub icon_url: Option<String>,
    pub folder: Option<FolderId>,
    pub position: i64,
    /// Unsubscribed. The row stays while it is in the Trash, or has starred or tagged articles.
    pub removed: bool,
    pub trashed_at: Option<Time>,
    pub options: FeedOptions,
    pub secret: Option<SecretId>,
    pub validators: Validators,
    pub state: FetchState,
    pub entries: u64,
    pub unread: u64,
}

impl Feed {
    const SILENT_AFTER: Seconds = 180 * DAY;
    const LATE_FOR: Seconds = DAY;

    /// Whether its address is that of a feed on the web.
    pub fn is_on_web(&self) -> bool {
        self.kind == FeedKind::Feed
    }

    /// Whether it is fetched from its publisher at all.
    pub fn is_fetched(&self) -> bool {
        !self.removed && self.is_on_web() && self.account.is_none()
    }

    /// A sync server can follow only what is a feed.
    pub fn can_join_account(&self) -> bool {
        self.is_fetched() && self.options.page.is_none()
    }

    /// Whether Refresh and the schedule ask for this feed.
    pub fn is_polled(&self) -> bool {
        self.is_fetched() && !self.options.paused && self.state.status != FeedStatus::Gone
    }

    /// A feed that has worked gets a day to recover, unless only the user can mend it.
    pub fn is_late(&self, now: Time) -> bool {
        let needs_user = matches!(
            self.state.fault(),
            Some(Fault::Status(401) | Fault::DigestOnly | Fault::Guarded(_) | Fault::Blocked | Fault::NoList(_))
        );
        let is_recent = self.state.failing_since.is_some_and(|since| now - since < Self::LATE_FOR);
        self.state.status == FeedStatus::Failed && self.state.has_worked() && is_recent && !needs_user
    }

    pub fn concern(&self, now: Time) -> Option<Concern> {
        if !self.is_fetched() || self.options.paused || self.is_late(now) {
            return None;
        }
        match self.state.status {
            FeedStatus::Gone => Some(Concern::Gone),
            FeedStatus::Failed if self.state.fault() == Some(&Fault::Status(401)) => Some(Concern::NeedsSignIn),
            FeedStatus::Failed => Some(Concern::Failing),
            _ if self.state.posting.newest_post.is_some_and(|at| now - at > Self::SILENT_AFTER) => {
                Some(Concern::Silent)
            }
            _ if self.state.never_answers_304() => Some(Concern::Never304),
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

/// Whose label for the encoding counts where the two disagree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CharsetFrom {
    #[default]
    Document,
    Server,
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
    pub delete_played: bool,
    pub oldest_first: bool,
    pub speed: Option<super::Speed>,
    pub full_text: bool,
    pub notify: bool,
    /// Zero keeps articles for ever.
    pub retention_days: Option<u32>,
    pub charset_from: CharsetFrom,
    /// The SHA-256, in hex, of a certificate that is trusted for the feed's own server.
    pub certificate: Option<String>,
    /// Set where the address is that of a web page.
    pub page: Option<Selectors>,
}

/// Where a page has its articles, in CSS. The last three look within an item, and are guessed where they are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Selectors {
    pub items: String,
    pub title: String,
    pub link: String,
    pub date: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct NewFeed {
    pub kind: FeedKind,
    pub url: String,
    pub reach: Option<Zone>,
    /// The user's name for it.
    pub title: Option<String>,
    /// What it calls itself, as far as is known before it is fetched.
    pub own_title: Option<String>,
    pub site_url: Option<String>,
    /// Enclosing folders, outermost first.
    pub folder: Vec<String>,
    pub secret: Option<SecretId>,
    pub certificate: Option<String>,
    pub page: Option<Selectors>,
}

impl NewFeed {
    pub fn saved_pages() -> Self {
        let own_title = Some(crate::catalog::in_english(|| t!("feed-saved-pages")).to_owned());
        Self { kind: FeedKind::Saved, url: "saved:".to_owned(), own_title, ..Self::default() }
    }
}

/// One line of a subscription list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// `None` stands for the folder itself, so that an export keeps the order of folders and feeds.
    pub url: Option<String>,
    pub title: Option<String>,
    pub site_url: Option<String>,
    /// Enclosing folders, outermost first.
    pub folder: Vec<String>,
    pub page: Option<Selectors>,
}
