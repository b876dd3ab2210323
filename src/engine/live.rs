//! What is under way right now. None of it is stored.

use super::Ticket;
use crate::model::{DownloadId, FeedId, Time};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

#[derive(Debug, Default)]
pub struct Live {
    pub feeds: HashMap<FeedId, Phase>,
    /// The refresh under way, or the last one.
    pub run: Run,
    pub downloads: HashMap<DownloadId, Transferring>,
    pub progress: BTreeMap<Ticket, Progress>,
    pub network_down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Fetching,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub total: u64,
    pub done: u64,
    pub new: u64,
    pub not_modified: u64,
    pub failed: u64,
    pub held: u64,
    pub finished_at: Option<Time>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transferring {
    pub bytes: u64,
    pub total: Option<u64>,
    pub bytes_per_second: f64,
    pub resumed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub label: String,
    pub done: u64,
    /// Zero where it is not known.
    pub total: u64,
    pub in_bytes: bool,
    /// Whether [`super::Command::StopTask`] applies.
    pub stoppable: bool,
}
