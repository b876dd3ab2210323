//! An answer whose body has not been read yet.

use super::body::{self, Wire};
use super::error;
use super::headers::Headers;
use crate::model::Fault;
use crate::tasks::Cancel;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub struct Response {
    pub status: u16,
    pub headers: Headers,
    length: Option<u64>,
    wire: Option<Wire>,
    body: Box<dyn Read>,
    transferred: Arc<AtomicU64>,
}

impl Response {
    pub(super) fn new(response: ureq::http::Response<ureq::Body>, cancel: Cancel) -> Self {
        let (head, body) = response.into_parts();
        let transferred = Arc::<AtomicU64>::default();
        let length = body.content_length();
        let wire = Some(Wire { reader: body.into_reader(), count: transferred.clone(), most_bytes: u64::MAX, cancel });
        Self {
            status: head.status.as_u16(),
            headers: Headers(head.headers),
            length,
            wire,
            body: Box::new(io::empty()),
            transferred,
        }
    }

    /// How many bytes [`Self::read`] will yield, if the server says.
    pub fn length(&self) -> Option<u64> {
        self.length.filter(|_| !self.headers.is_compressed())
    }

    /// Room worth setting aside for the body. Growing a buffer step by step leaves the heap full of holes.
    pub(super) fn likely_length(&self) -> usize {
        let ratio = if self.headers.is_compressed() { 4 } else { 1 };
        usize::try_from(self.length.unwrap_or(0).saturating_mul(ratio)).unwrap_or(usize::MAX)
    }

    pub(super) fn limit_transfer(&mut self, most_bytes: usize) {
        if let Some(wire) = &mut self.wire {
            wire.most_bytes = most_bytes as u64;
        }
    }

    /// Reads decompressed bytes. Zero means that the body is complete.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Fault> {
        if let Some(wire) = self.wire.take() {
            self.body = body::decompressed(wire, &self.headers.encoding())?;
        }
        self.body.read(buffer).map_err(error::from_io)
    }

    /// Body bytes so far, before decompression.
    pub fn transferred(&self) -> u64 {
        self.transferred.load(Ordering::Relaxed)
    }
}
