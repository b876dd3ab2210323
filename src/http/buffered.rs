//! The bounded conditional fetch: a whole body in memory, or word that it has not changed.

use super::budget::Budget;
use super::client::WHOLE_DOCUMENT_LIMIT;
use super::{Cancel, Error, Fault, Fetcher, Lease, Request, Response, Trace, Transfer};
use crate::clock::SharedClock;
use crate::model::{Seconds, Validators};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limit {
    pub mebibytes: usize,
}

impl Limit {
    pub const DOCUMENT: Self = Self { mebibytes: 64 };
    pub const IMAGE: Self = Self { mebibytes: 20 };

    pub fn bytes(self) -> usize {
        self.mebibytes << 20
    }
}

pub struct Fetched {
    /// `None` for a 304.
    pub body: Option<Vec<u8>>,
    /// Only proposed: the caller commits them together with what it made of the body.
    pub validators: Validators,
    pub charset: Option<String>,
    pub fresh_for: Option<Seconds>,
    pub transferred: u64,
    pub lease: Lease,
}

impl Fetcher {
    /// Calls `began` before each request, and `done` once, both on a pool thread.
    pub fn fetch(
        &self,
        request: Request,
        known: Validators,
        limit: Limit,
        began: impl FnMut() + Send + 'static,
        done: impl FnOnce(Result<Fetched, Error>, Trace) + Send + 'static,
    ) {
        let ((clock, budget), cancel) = (self.resources(), request.cancel.clone());
        let transfer = Buffered {
            known,
            is_conditional: false,
            limit,
            clock,
            budget,
            cancel,
            deadline: Duration::ZERO,
            fetched: None,
            began,
            done,
        };
        self.submit(request, Box::new(transfer));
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
    limit: Limit,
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
        let too_large = Fault::TooLarge { mebibytes: self.limit.mebibytes };
        if response.length().is_some_and(|length| length > self.limit.bytes() as u64) {
            return Err(too_large);
        }
        response.limit_transfer(self.limit.bytes());
        let (mut body, mut chunk) =
            (Vec::with_capacity(response.likely_length().min(self.limit.bytes())), [0; 16 << 10]);
        loop {
            let read = response.read(&mut chunk)?;
            let now = self.clock.monotonic();
            if read == 0 {
                return Ok(body);
            } else if body.len() + read > self.limit.bytes() {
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

impl<B: FnMut() + Send, D: FnOnce(Result<Fetched, Error>, Trace) + Send> Transfer for Buffered<B, D> {
    fn begin(&mut self, has_moved: bool) -> Vec<(&'static str, Vec<u8>)> {
        (self.began)();
        self.deadline = self.clock.monotonic() + WHOLE_DOCUMENT_LIMIT;
        // A new address is adopted only on the strength of a whole document, which a 304 is not.
        let conditions = if has_moved { Vec::new() } else { conditions(&self.known) };
        self.is_conditional = !conditions.is_empty();
        [vec![("Accept-Encoding", b"gzip".to_vec())], conditions].concat()
    }

    fn receive(&mut self, mut response: Response) -> Result<(), Fault> {
        let mut lease = self.budget.lease();
        let body = match response.status {
            200 | 203 => Some(self.read_body(&mut response, &mut lease)?),
            304 if !self.is_conditional => {
                return Err(Fault::Unusable(
                    "it says 304 Not modified, but there is no stored copy to keep".to_owned(),
                ));
            }
            304 => None,
            status => return Err(Fault::Status(status)),
        };
        lease.mark_arrived();
        let (validators, charset, transferred) = (response.validators(), response.charset(), response.transferred());
        self.fetched = Some(Fetched {
            body,
            validators,
            charset,
            fresh_for: response.fresh_for(self.clock.now()),
            transferred,
            lease,
        });
        Ok(())
    }

    fn finish(self: Box<Self>, result: Result<(), Error>, trace: Trace) {
        let nothing = Error { host: String::new(), fault: Fault::Cancelled };
        (self.done)(result.and(self.fetched.ok_or(nothing)), trace);
    }
}
