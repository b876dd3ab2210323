//! The record of fetches.

use super::{Error, FeedId, FeedStatus, Time, Warning};
use serde::{Deserialize, Serialize};

/// One finished fetch. It holds no secret: addresses are redacted before they get here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LogLine {
    pub at: Time,
    pub feed: FeedId,
    pub url: String,
    pub status: FeedStatus,
    pub new_entries: u32,
    pub error: Option<Error>,
    pub warnings: Vec<Warning>,
    pub attempts: u32,
    pub millis: u64,
    pub bytes: u64,
    pub redirects: Vec<(u16, String)>,
    /// Validators, spelt as their headers.
    pub sent: String,
    pub received: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub requests: u64,
    pub not_modified: u64,
    pub bytes_fetched: u64,
    pub bytes_saved: u64,
    pub new_entries: u64,
}
