//! What is under way right now. None of it is stored.

use super::command::Ticket;
use crate::model::{DownloadId, Error, FeedId, Progress, RefreshCounts, Time};
use std::collections::{BTreeMap, HashMap};

#[derive(Debug, Default)]
pub struct Live {
    pub feeds: HashMap<FeedId, Phase>,
    /// The refresh under way, or the last one.
    pub refresh: RefreshCounts,
    pub refreshed_at: Option<Time>,
    pub downloads: HashMap<DownloadId, Transferring>,
    pub playing: Option<crate::model::NowPlaying>,
    pub progress: BTreeMap<Ticket, Progress>,
    /// Why feeds of the last refresh were not checked, through no fault of theirs.
    pub interruption: Option<Error>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Fetching,
    Storing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transferring {
    pub bytes: u64,
    pub total: Option<u64>,
    pub bytes_per_second: f64,
    pub resumed: bool,
}
