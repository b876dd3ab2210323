//! What a protocol offers, and what it needs.

use crate::model::{Credentials, Flags, Item, ItemId, Mark, Result, Subscription, Zone};
use std::collections::HashSet;
use url::Url;

/// One account on one server. An answer that is cut or partial must be an error, never a shorter list.
pub trait Server: Send {
    /// The most ids that one call may name.
    fn batch_size(&self) -> usize;

    fn subscriptions(&mut self) -> Result<Vec<Subscription>>;

    /// Returns the server's id for the feed.
    fn subscribe(&mut self, url: &str) -> Result<String>;

    fn unsubscribe(&mut self, feed: &str) -> Result<()>;

    fn rename(&mut self, feed: &str, title: &str) -> Result<()>;

    fn move_feed(&mut self, feed: &str, folder: Option<&str>) -> Result<()>;

    /// Called only for a folder without feeds.
    fn remove_folder(&mut self, name: &str) -> Result<()>;

    fn lists(&mut self) -> Result<Lists>;

    /// Those of these articles that the server still has.
    fn items(&mut self, ids: &[ItemId]) -> Result<Vec<Item>>;

    /// Like [`Self::items`], for ids that may well all be gone.
    fn flags(&mut self, ids: &[ItemId]) -> Result<Vec<(ItemId, Flags)>>;

    /// Called only for articles that the server has just listed without this mark.
    fn mark(&mut self, ids: &[ItemId], mark: Mark) -> Result<()>;

    /// They change where the protocol has renewed a token.
    fn credentials(&self) -> &Credentials;
}

#[derive(Clone, Debug, Default)]
pub struct Lists {
    pub unread: IdList,
    pub starred: IdList,
    /// Asked for last, so that an article that is dropped meanwhile does not pass for read.
    pub all: IdList,
}

#[derive(Clone, Debug, Default)]
pub struct IdList {
    pub ids: HashSet<ItemId>,
    /// It came in pages, and a mark that is made between two makes a server skip an id.
    pub may_have_gaps: bool,
}

/// Sends a protocol's requests.
pub trait Transport: Sync {
    /// Any status but success is an error.
    fn send(&self, call: Call) -> Result<Answer>;
}

pub struct Call<'a> {
    /// For the record of the sync.
    pub name: &'a str,
    pub url: Url,
    pub credentials: Option<&'a Credentials>,
    /// The encoded fields of a POST.
    pub form: Option<String>,
}

pub struct Answer {
    pub body: Vec<u8>,
    /// Where it came from, after redirects.
    pub url: Url,
    pub zone: Zone,
}
