//! What fetching has learnt about a feed.

use super::{Seconds, Time, Zone};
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
pub enum Beat {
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FetchState {
    pub status: FeedStatus,
    pub http_status: Option<u16>,
    /// The last result in a few words, like "200, 3 new".
    pub summary: String,
    /// Why the last check failed, or what was wrong with a document that was still read.
    pub error: Option<String>,
    /// What is wrong with the stored copy. It outlives a 304.
    pub flaw: Option<String>,
    pub history: Vec<Beat>,
    pub last_check: Option<Time>,
    pub next_check: Option<Time>,
    pub reason: Reason,
    pub failures: u32,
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
    /// Where the address led when it first gave a feed.
    pub address_zone: Option<Zone>,
    /// Where the content came from, after redirects. Its links may reach this zone.
    pub content_zone: Zone,
    pub hints: Hints,
    pub pace: Pace,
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
pub struct Pace {
    pub newest_post: Option<Time>,
    /// The oldest of the latest `recent_posts` posts.
    pub recent_since: Option<Time>,
    pub recent_posts: u32,
    /// How long an item stays in the document, where its dates tell.
    pub shelf_life: Option<Seconds>,
    pub last_news_at: Option<Time>,
    /// The shortened wait after articles were missed, and when it was last seen to be needed.
    pub rush: Option<(Seconds, Time)>,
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
    ServerAsked,
    Gone,
}

impl Reason {
    pub fn words(self) -> &'static str {
        match self {
            Self::NeverChecked => "never checked",
            Self::PostsOften => "posts often",
            Self::PostsDaily => "posts daily",
            Self::PostsWeekly => "posts weekly",
            Self::PostsRarely => "posts rarely",
            Self::UserInterval => "your interval",
            Self::MissedArticles => "articles were missed",
            Self::MaxAge => "server's max-age",
            Self::FeedPeriod => "feed's own hint",
            Self::SkipHours => "feed's quiet hours",
            Self::BackingOff => "backing off",
            Self::ServerAsked => "server asked",
            Self::Gone => "feed is gone",
        }
    }
}
