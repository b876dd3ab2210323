//! What a transaction touched, so that those who keep a copy of something read only that again.

use crate::model::{DownloadId, EntryId, FeedId};
use std::collections::BTreeSet;

/// Past this many, reading everything again is as quick.
const MOST_IDS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touched<Id> {
    These(BTreeSet<Id>),
    All,
}

impl<Id> Default for Touched<Id> {
    fn default() -> Self {
        Self::These(BTreeSet::new())
    }
}

impl<Id: Ord + Copy> Touched<Id> {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::These(ids) if ids.is_empty())
    }

    pub fn contains(&self, id: Id) -> bool {
        match self {
            Self::These(ids) => ids.contains(&id),
            Self::All => true,
        }
    }

    pub(super) fn insert(&mut self, id: Id) {
        let Self::These(ids) = self else { return };
        ids.insert(id);
        if ids.len() > MOST_IDS {
            *self = Self::All;
        }
    }

    fn merge(&mut self, other: &Self) {
        match other {
            Self::These(ids) => ids.iter().for_each(|&id| self.insert(id)),
            Self::All => *self = Self::All,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub entries: Touched<EntryId>,
    pub feeds: Touched<FeedId>,
    pub downloads: Touched<DownloadId>,
    /// Entries were removed, or have left their places.
    pub lost_places: bool,
    /// A feed was added, removed, renamed or set up anew, or a folder, a rule or a saved search changed.
    pub subscriptions: bool,
    pub settings: bool,
    /// An account, or its outbox.
    pub accounts: bool,
    /// A rule has queued an article for a command.
    pub sends: bool,
}

impl Changes {
    pub fn everything() -> Self {
        Self {
            entries: Touched::All,
            feeds: Touched::All,
            downloads: Touched::All,
            lost_places: false,
            subscriptions: true,
            settings: true,
            accounts: true,
            sends: true,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn merge(&mut self, other: &Self) {
        self.entries.merge(&other.entries);
        self.feeds.merge(&other.feeds);
        self.downloads.merge(&other.downloads);
        self.lost_places |= other.lost_places;
        self.subscriptions |= other.subscriptions;
        self.settings |= other.settings;
        self.accounts |= other.accounts;
        self.sends |= other.sends;
    }

    /// SQLite calls this for each row that changes, in the tables that have row ids.
    pub(super) fn note_row(&mut self, table: &str, id: i64) {
        match table {
            "status" | "entries" | "bodies" | "full_texts" => self.entries.insert(EntryId(id)),
            "feeds" | "feed_state" | "counts" => self.feeds.insert(FeedId(id)),
            "downloads" => self.downloads.insert(DownloadId(id)),
            "folders" | "rules" | "searches" => self.subscriptions = true,
            "accounts" => self.accounts = true,
            _ => {}
        }
    }
}
