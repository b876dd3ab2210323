//! What a caller asks of the fetcher, and what it learns about how that went.

use super::Response;
use crate::article::links;
use crate::model::{Credentials, Fault, FetchError, Zone};
use crate::tasks::Cancel;
use std::time::Duration;
use url::Url;

#[derive(Clone, Debug)]
pub struct Request {
    pub url: Url,
    pub lane: Lane,
    pub priority: Priority,
    /// The zone of the content that named this address.
    pub reach: Zone,
    pub home: Option<Home>,
    /// The address worked last time, so a 403 may be a throttle.
    pub has_worked: bool,
    pub user_agent: Option<String>,
    pub accept: &'static str,
    /// "Try once now": one attempt, though the host is held.
    pub despite_hold: bool,
    /// Makes it a POST. That is never tried again, and never follows a redirect to another server.
    pub form: Option<Form>,
    pub cancel: Cancel,
}

/// A form's encoded fields, which may hold a secret.
#[derive(Clone)]
pub struct Form(pub String);

impl std::fmt::Debug for Form {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Form(hidden)")
    }
}

/// A feed's own server, and what goes to it alone.
#[derive(Clone, Debug)]
pub struct Home {
    pub url: Url,
    /// The user gave this address, so the guard lets it be on any network.
    pub is_typed: bool,
    pub credentials: Option<Credentials>,
    /// The SHA-256 of a certificate that the user trusts.
    pub certificate: Option<String>,
}

impl Request {
    pub fn new(url: Url, priority: Priority, reach: Zone) -> Self {
        Self {
            url,
            lane: Lane::Paced,
            priority,
            reach,
            home: None,
            has_worked: false,
            user_agent: None,
            accept: "*/*",
            despite_hold: false,
            form: None,
            cancel: Cancel::default(),
        }
    }

    /// The home, if `url` is on it.
    pub fn home_at(&self, url: &Url) -> Option<&Home> {
        self.home.as_ref().filter(|home| links::is_same_server(&home.url, url))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lane {
    /// Feeds, pages and downloads: each attempt takes a slot at the gate.
    Paced,
    /// Images and icons: a few at a time, as a browser loads them.
    Asset,
    /// The user's own server: one at a time, with no wait between.
    Sync,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Paced, Self::Asset, Self::Sync];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// One thing that the user is waiting for.
    Urgent,
    /// Many things that the user asked for at once.
    Asked,
    Background,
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
    /// The zone of the last host that answered.
    pub zone: Option<Zone>,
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

/// Where a request is about to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Address {
    Usual,
    /// Permanent redirects led here.
    Moved,
}

/// The part of a request that differs between a document and a download. It runs on a pool thread.
pub trait Transfer: Send {
    /// A request is about to be sent; returns its own headers.
    fn begin(&mut self, address: Address) -> Vec<(&'static str, Vec<u8>)>;

    /// Takes the answer at the end of the redirects.
    fn receive(&mut self, response: Response) -> Result<(), Fault>;

    /// Whether the attempt that just failed gained something that the next can build on.
    fn gained(&self) -> bool {
        false
    }

    /// Called exactly once.
    fn finish(self: Box<Self>, result: Result<(), FetchError>, trace: Trace);
}
