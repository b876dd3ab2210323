//! What fetching has learnt about a feed.

use super::{Error, Fault, Seconds, Time, Warning, Zone};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FeedStatus {
    #[default]
    New,
    Ok,
    NotModified,
    Failed,
    Held,
    Gone,
}

/// One cell in a feed's strip of recent results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckResult {
    #[serde(rename = "n")]
    News,
    #[serde(rename = "u")]
    Unchanged,
    #[serde(rename = "h")]
    Held,
    #[serde(rename = "f")]
    Failed,
}

/// Everything that fetching has learnt about a feed, but for its validators.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FetchState {
    pub status: FeedStatus,
    /// How many entries the last check brought.
    pub new_entries: u32,
    /// Why the last check failed.
    pub error: Option<Error>,
    /// What is wrong with the stored copy. It outlives a 304.
    pub warnings: Vec<Warning>,
    pub history: Vec<CheckResult>,
    pub last_check: Option<Time>,
    pub next_check: Option<Time>,
    pub reason: Reason,
    pub failures: u32,
    pub failing_since: Option<Time>,
    pub requests: u64,
    pub not_modified: u64,
    pub bytes_saved: u64,
    /// The transfer size of the last 200.
    pub last_size: u64,
    /// 200s in a row that brought nothing new.
    pub needless_200s: u32,
    /// The hash of the last whole document.
    pub body_hash: Option<u64>,
    /// When a request was last answered in full.
    pub last_full_check: Option<Time>,
    pub drew_hold_at: Option<Time>,
    /// The server has asked for Digest, so the password must not travel as Basic.
    pub wants_digest: bool,
    /// Where the content came from, after redirects. Its links may reach this zone.
    pub content_zone: Zone,
    pub hints: Hints,
    pub posting: PostingRate,
}

impl FetchState {
    const WASTEFUL_AFTER_CHECKS: u32 = 5;

    pub fn fault(&self) -> Option<&Fault> {
        self.error.as_ref()?.fault()
    }

    /// Whether this address has ever given a feed.
    pub fn has_worked(&self) -> bool {
        self.last_full_check.is_some()
    }

    pub fn worked_last_time(&self) -> bool {
        matches!(self.status, FeedStatus::Ok | FeedStatus::NotModified)
    }

    pub fn never_answers_304(&self) -> bool {
        self.needless_200s >= Self::WASTEFUL_AFTER_CHECKS
    }
}

/// What the publisher says about how often to check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hints {
    /// From max-age or Expires.
    pub fresh_for: Option<Seconds>,
    /// From `ttl` or `sy:`.
    pub period: Option<Seconds>,
    /// Bit `n` stands for the hour from `n`:00 UTC.
    pub skip_hours: u32,
}

/// How the feed has been seen to post.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PostingRate {
    pub newest_post: Option<Time>,
    /// The oldest of the latest `recent_posts` posts.
    pub recent_since: Option<Time>,
    pub recent_posts: u32,
    /// How long an item stays in the document, where its dates tell.
    pub item_lifetime: Option<Seconds>,
    pub last_news_at: Option<Time>,
    /// The shortened wait after articles were missed, and when it was last seen to be needed.
    pub shortened_wait: Option<(Seconds, Time)>,
}

/// Why the next check is when it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    #[default]
    NeverChecked,
    PostsOften,
    PostsDaily,
    PostsWeekly,
    PostsRarely,
    UserInterval,
    MissedArticles,
    MaxAge,
    FeedPeriod,
    SkipHours,
    BackingOff,
    Never304,
    ServerAsked,
    Gone,
}
