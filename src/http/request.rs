//! What a caller asks of the fetcher, and what it learns about how that went.

use super::{Error, Fault, Response};
use crate::model::{Credentials, Zone};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use url::Url;

#[derive(Clone, Debug)]
pub struct Request {
    pub url: Url,
    pub lane: Lane,
    pub priority: Priority,
    /// The zone of the content that named this address, or `None` if the user did.
    pub reach: Option<Zone>,
    /// Sent only to the origin of the address beside them.
    pub credentials: Option<(Url, Credentials)>,
    pub user_agent: Option<String>,
    pub accept: &'static str,
    /// "Try once now": one attempt, though the host is held.
    pub despite_hold: bool,
    pub cancel: Cancel,
}

impl Request {
    pub fn new(url: Url, priority: Priority, reach: Option<Zone>) -> Self {
        Self {
            url,
            lane: Lane::Paced,
            priority,
            reach,
            credentials: None,
            user_agent: None,
            accept: "*/*",
            despite_hold: false,
            cancel: Cancel::default(),
        }
    }
}

/// Credentials stay with their origin, and follow it only from http to https on the usual ports.
pub fn shares_credentials(home: &Url, target: &Url) -> bool {
    let upgraded =
        target.scheme() == "https" && home.host() == target.host() && home.port().or(target.port()).is_none();
    upgraded || home.origin() == target.origin()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lane {
    /// Feeds, pages and downloads: each attempt takes a slot at the gate.
    Paced,
    /// Images and icons: a few at a time, as a browser loads them.
    Asset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// One thing that the user is waiting for.
    Urgent,
    /// Many things that the user asked for at once.
    Asked,
    Background,
}

#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// The way that a request went.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// Each redirect of the last attempt, with where it led.
    pub redirects: Vec<(u16, Url)>,
    pub attempts: u32,
    /// Time on the network, without waiting at the gate.
    pub elapsed: Duration,
    /// The last answer's status.
    pub status: Option<u16>,
    /// The zones of the first and the last host that answered.
    pub zones: Option<(Zone, Zone)>,
}

impl Trace {
    pub fn final_url<'a>(&'a self, start: &'a Url) -> &'a Url {
        self.redirects.last().map_or(start, |(_, url)| url)
    }

    /// Where `start` has moved for good: every hop was 301 or 308, and none went from https to http.
    pub fn permanent_move<'a>(&'a self, start: &'a Url) -> Option<&'a Url> {
        let end = self.redirects.iter().try_fold(start, |from, (status, to)| {
            let downgrade = from.scheme() == "https" && to.scheme() != "https";
            (matches!(status, 301 | 308) && !downgrade).then_some(to)
        });
        end.filter(|&end| end != start)
    }
}

/// The part of a request that differs between a document and a download. It runs on a pool thread.
pub trait Transfer: Send {
    /// A request is about to be sent; returns its own headers. `has_moved` says that permanent redirects led here.
    fn begin(&mut self, has_moved: bool) -> Vec<(&'static str, Vec<u8>)>;

    /// Takes the answer at the end of the redirects.
    fn receive(&mut self, response: Response) -> Result<(), Fault>;

    /// Whether the attempt that just failed gained something that the next can build on.
    fn gained(&self) -> bool {
        false
    }

    /// Called exactly once.
    fn finish(self: Box<Self>, result: Result<(), Error>, trace: Trace);
}
