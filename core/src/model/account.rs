//! Accounts on sync servers, and what passes between a server and the library.

use super::{AccountId, EntryId, Error, FeedId, Flags, FolderId, Incoming, ItemId, Mark, SecretId, Time, Zone};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub id: AccountId,
    /// The top-level folder that holds its feeds and folders. The account goes by that folder's name.
    pub folder: FolderId,
    pub name: String,
    /// As the user gave it.
    pub url: String,
    pub user: String,
    /// Where its API was found.
    pub api: String,
    pub zone: Zone,
    pub secret: Option<SecretId>,
    /// The SHA-256 of a certificate that the user trusts for it.
    pub certificate: Option<String>,
    /// Why the last sync failed.
    pub error: Option<Error>,
    /// Syncs in a row that failed.
    pub failures: u32,
    /// When the last sync ended, in whatever way.
    pub last_sync: Option<Time>,
    /// Marks in the outbox.
    pub pending: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountStatus {
    Ok,
    Failed,
    /// Nothing is asked of the server until the user signs in again.
    SignedOut,
}

impl Account {
    pub fn status(&self) -> AccountStatus {
        match &self.error {
            None => AccountStatus::Ok,
            Some(error) if error.is_signed_out() => AccountStatus::SignedOut,
            Some(_) => AccountStatus::Failed,
        }
    }
}

/// What becomes of a removed account's feeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AccountFeeds {
    KeepAsLocal,
    MoveToTrash,
}

/// A feed as its server lists it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Subscription {
    pub id: String,
    pub url: String,
    pub title: String,
    pub folder: Option<String>,
    pub site_url: Option<String>,
    pub icon_url: Option<String>,
}

/// What the user has done to an account's feeds that its server does not know yet. An `id` is the server's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FeedChange {
    Subscribe { feed: FeedId, url: String },
    Unsubscribe { id: String },
    Rename { id: String, title: String },
    Move { id: String, from: Option<String>, into: Option<String> },
}

/// An article as its server has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: ItemId,
    /// The server's id for its feed.
    pub feed: String,
    pub article: Incoming,
}

/// An entry that a server has too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SyncedEntry {
    pub item: ItemId,
    pub entry: EntryId,
    /// `None` for one that is deleted or in the Trash.
    pub flags: Option<Flags>,
}

/// A mark in the outbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingMark {
    pub item: ItemId,
    pub entry: EntryId,
    pub mark: Mark,
}

/// One finished sync. It holds no secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SyncRecord {
    pub account: AccountId,
    pub at: Time,
    pub millis: u64,
    pub new_entries: usize,
    pub marks_sent: usize,
    pub marks_received: usize,
    pub requests: Vec<SyncRequest>,
    pub error: Option<Error>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SyncRequest {
    /// The protocol's name for it.
    pub call: String,
    pub status: Option<u16>,
    pub bytes: u64,
    pub millis: u64,
}
