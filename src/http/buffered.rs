//! The bounded conditional fetch: a whole body in memory, or word that it has not changed.

use super::budget::Budget;
use super::client::WHOLE_DOCUMENT_LIMIT;
use super::{Address, Fetcher, Lease, Request, Response, Trace, Transfer};
use crate::clock::SharedClock;
use crate::model::{Fault, FetchError, MAX_DOCUMENT_MEBIBYTES, MAX_IMAGE_MEBIBYTES, Result, Seconds, Time, Validators};
use crate::tasks::Cancel;
use std::sync::Arc;
use std::time::Duration;

/// What is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// Its body is read after a 404 too, since some sites send a whole feed under that status.
    Feed,
    Page,
    Image,
    Json,
}

impl Content {
    fn mebibytes(self) -> usize {
        if self == Self::Image { MAX_IMAGE_MEBIBYTES } else { MAX_DOCUMENT_MEBIBYTES }
    }

    fn accept(self) -> &'static str {
        match self {
            Self::Feed => {
                "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, */*;q=0.8"
            }
            Self::Json => "application/json, */*;q=0.5",
            Self::Page => "text/html, */*;q=0.5",
            Self::Image => "image/webp, image/png, image/jpeg, image/gif, image/svg+xml, image/*;q=0.5",
        }
    }
}

pub struct Fetched {
    pub status: u16,
    /// `None` for a 304.
    pub body: Option<Vec<u8>>,
    /// Only proposed: the caller commits them together with what it made of the body.
    pub validators: Validators,
    pub charset: Option<String>,
    pub fresh_for: Option<Seconds>,
    /// The server's own now.
    pub date: Option<Time>,
    /// The Link headers.
    pub links: Vec<String>,
    pub transferred: u64,
    pub lease: Lease,
}

impl Fetcher {
    /// Calls `began` before each request, on a pool thread, and `done` once. Where no request is made, that is at once.
    pub fn fetch(
        &self,
        request: Request,
        known: Validators,
        content: Content,
        began: impl FnMut() + Send + 'static,
        done: impl FnOnce(Result<Fetched, FetchError>, Trace) + Send + 'static,
    ) {
        let (clock, budget) = self.resources();
        let cancel = request.cancel.clone();
        let transfer = Buffered {
            known,
            is_conditional: false,
            content,
            clock,
            budget,
            cancel,
            deadline: Duration::ZERO,
            fetched: None,
            began,
            done,
        };
        self.submit(Request { accept: content.accept(), ..request }, Box::new(transfer));
    }
}

/// The headers that ask only for what has changed.
pub fn conditions(known: &Validators) -> Vec<(&'static str, Vec<u8>)> {
    let pairs = [("If-None-Match", &known.etag), ("If-Modified-Since", &known.last_modified)];
    pairs.into_iter().filter_map(|(name, value)| Some((name, value.clone()?))).collect()
}

struct Buffered<B, D> {
    known: Validators,
    is_conditional: bool,
    content: Content,
    clock: SharedClock,
    budget: Arc<Budget>,
    cancel: Cancel,
    deadline: Duration,
    fetched: Option<Fetched>,
    began: B,
    done: D,
}

impl<B, D> Buffered<B, D> {
    fn read_body(&mut self, response: &mut Response, lease: &mut Lease) -> Result<Vec<u8>, Fault> {
        let limit = self.content.mebibytes() << 20;
        let too_large = Fault::TooLarge { mebibytes: self.content.mebibytes() };
        if response.length().is_some_and(|length| length > limit as u64) {
            return Err(too_large);
        }
        response.limit_transfer(limit);
        let mut body = Vec::with_capacity(response.likely_length().min(limit));
        let mut chunk = [0; 16 << 10];
        loop {
            let read = response.read(&mut chunk)?;
            let now = self.clock.monotonic();
            if read == 0 {
                return Ok(body);
            } else if body.len() + read > limit {
                return Err(too_large);
            } else if now > self.deadline {
                return Err(Fault::TooSlow);
            }
            lease.grow(read, &self.cancel)?;
            // Waiting for memory is not the server's slowness.
            self.deadline += self.clock.monotonic() - now;
            body.extend_from_slice(&chunk[..read]);
        }
    }
}

impl<B: FnMut() + Send, D: FnOnce(Result<Fetched, FetchError>, Trace) + Send> Transfer for Buffered<B, D> {
    fn begin(&mut self, address: Address) -> Vec<(&'static str, Vec<u8>)> {
        (self.began)();
        self.deadline = self.clock.monotonic() + WHOLE_DOCUMENT_LIMIT;
        // A new address is adopted only on the strength of a whole document, which a 304 is not.
        let conditions = if address == Address::Moved { Vec::new() } else { conditions(&self.known) };
        self.is_conditional = !conditions.is_empty();
        [vec![("Accept-Encoding", b"gzip".to_vec())], conditions].concat()
    }

    fn receive(&mut self, mut response: Response) -> Result<(), Fault> {
        let mut lease = self.budget.lease();
        let body = match response.status {
            200 | 203 => Some(self.read_body(&mut response, &mut lease)?),
            404 if self.content == Content::Feed => {
                Some(self.read_body(&mut response, &mut lease).map_err(|_| Fault::Status(404))?)
            }
            304 if !self.is_conditional => return Err(Fault::NoStoredCopy),
            304 => None,
            status => return Err(Fault::Status(status)),
        };
        lease.mark_arrived();
        let headers = &response.headers;
        self.fetched = Some(Fetched {
            status: response.status,
            body,
            validators: headers.validators(),
            charset: headers.charset(),
            fresh_for: headers.fresh_for(self.clock.now()),
            date: headers.date(),
            links: headers.all("link").map(str::to_owned).collect(),
            transferred: response.transferred(),
            lease,
        });
        Ok(())
    }

    fn finish(self: Box<Self>, result: Result<(), FetchError>, trace: Trace) {
        let nothing = FetchError { host: String::new(), fault: Fault::Cancelled };
        (self.done)(result.and(self.fetched.ok_or(nothing)), trace);
    }
}
