//! An answer's headers, and its body as a stream that is counted and decompressed.

use super::{Cancel, Fault};
use crate::model::{MINUTE, Seconds, Time, Validators};
use flate2::read::{MultiGzDecoder, ZlibDecoder};
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use ureq::http::HeaderMap;

const MAX_VALIDATOR_BYTES: usize = 1024;
const HOLD_WITHOUT_RETRY_AFTER: Seconds = 10 * MINUTE;

pub struct Response {
    pub status: u16,
    headers: HeaderMap,
    length: Option<u64>,
    wire: Option<Wire>,
    body: Box<dyn Read>,
    transferred: Arc<AtomicU64>,
}

/// The body as it comes off the connection.
struct Wire {
    reader: ureq::BodyReader<'static>,
    count: Arc<AtomicU64>,
    most_bytes: u64,
    cancel: Cancel,
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.reader.read(buffer);
        if self.cancel.is_cancelled() {
            return Err(io::Error::other(Fault::Cancelled));
        }
        let read = read?;
        // Compressed padding could otherwise flow for ever without yielding a byte.
        if self.count.fetch_add(read as u64, Ordering::Relaxed) > self.most_bytes {
            return Err(io::Error::other(Fault::TooLarge { mebibytes: (self.most_bytes >> 20) as usize }));
        }
        Ok(read)
    }
}

impl Response {
    pub(super) fn new(response: ureq::http::Response<ureq::Body>, cancel: Cancel) -> Self {
        let (head, body) = response.into_parts();
        let (transferred, length) = (Arc::<AtomicU64>::default(), body.content_length());
        let wire = Some(Wire { reader: body.into_reader(), count: transferred.clone(), most_bytes: u64::MAX, cancel });
        Self {
            status: head.status.as_u16(),
            headers: head.headers,
            length,
            wire,
            body: Box::new(io::empty()),
            transferred,
        }
    }

    pub(super) fn header_bytes(&self, name: &str) -> Option<&[u8]> {
        self.headers.get(name).map(|value| value.as_bytes())
    }

    fn header(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.header_bytes(name)?).ok().map(str::trim)
    }

    pub fn validators(&self) -> Validators {
        let usable = |value: &&[u8]| {
            (1..=MAX_VALIDATOR_BYTES).contains(&value.len()) && !value.iter().any(|byte| b"\r\n".contains(byte))
        };
        let validator = |name| self.header_bytes(name).filter(usable).map(<[u8]>::to_vec);
        Validators { etag: validator("etag"), last_modified: validator("last-modified") }
    }

    pub fn mime(&self) -> Option<String> {
        self.header("content-type")?.split(';').next().map(|mime| mime.trim().to_ascii_lowercase())
    }

    pub fn charset(&self) -> Option<String> {
        let kind = self.header("content-type")?.to_ascii_lowercase();
        let label = kind.split(';').find_map(|parameter| parameter.trim().strip_prefix("charset"))?;
        Some(label.trim_matches([' ', '=', '"', '\'']).to_owned())
    }

    fn encoding(&self) -> String {
        self.header("content-encoding").unwrap_or_default().to_ascii_lowercase()
    }

    pub fn is_compressed(&self) -> bool {
        matches!(self.encoding().as_str(), "gzip" | "x-gzip" | "deflate")
    }

    /// How many bytes [`Self::read`] will yield, if the server says.
    pub fn length(&self) -> Option<u64> {
        self.length.filter(|_| !self.is_compressed())
    }

    /// Room worth setting aside for the body. Growing a buffer step by step leaves the heap full of holes.
    pub(super) fn likely_length(&self) -> usize {
        let ratio = if self.is_compressed() { 4 } else { 1 };
        usize::try_from(self.length.unwrap_or(0).saturating_mul(ratio)).unwrap_or(usize::MAX)
    }

    /// From `Content-Range`: the first byte's offset, and the whole length if it is given.
    pub fn range(&self) -> Option<(u64, Option<u64>)> {
        let (span, whole) = self.header("content-range")?.strip_prefix("bytes")?.split_once('/')?;
        Some((span.split('-').next()?.trim().parse().ok()?, whole.trim().parse().ok()))
    }

    /// Seconds from the server's now until the date in a header, so that its clock need not agree with ours.
    fn seconds_until(&self, name: &str, now: Time) -> Option<Seconds> {
        let date = |name| {
            let text = self.header(name)?;
            let strict = httpdate::parse_http_date(text).ok().and_then(|time| jiff::Timestamp::try_from(time).ok());
            Some(Time(strict.or_else(|| Some(jiff::fmt::rfc2822::parse(text).ok()?.timestamp()))?.as_second()))
        };
        Some(date(name)? - date("date").unwrap_or(now))
    }

    /// From max-age, else Expires.
    pub fn fresh_for(&self, now: Time) -> Option<Seconds> {
        let lines = self.headers.get_all("cache-control").iter().filter_map(|line| line.to_str().ok());
        let mut directives =
            lines.flat_map(|line| line.split(',')).map(|directive| directive.trim().to_ascii_lowercase());
        let max_age = directives.find_map(|directive| seconds(directive.strip_prefix("max-age=")?.trim_matches('"')));
        max_age.or_else(|| self.seconds_until("expires", now))
    }

    /// How long the server asks to be left alone, if it does.
    pub(super) fn pause(&self, now: Time) -> Option<Seconds> {
        let asked = || self.header("retry-after").and_then(seconds).or_else(|| self.seconds_until("retry-after", now));
        match self.status {
            429 => asked().or(Some(HOLD_WITHOUT_RETRY_AFTER)),
            503 => asked(),
            _ => None,
        }
    }

    pub(super) fn limit_transfer(&mut self, most_bytes: usize) {
        if let Some(wire) = &mut self.wire {
            wire.most_bytes = most_bytes as u64;
        }
    }

    /// Reads decompressed bytes. Zero means that the body is complete.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Fault> {
        if let Some(wire) = self.wire.take() {
            self.body = match self.encoding().as_str() {
                "gzip" | "x-gzip" => Box::new(MultiGzDecoder::new(wire)),
                "deflate" => Box::new(ZlibDecoder::new(wire)),
                "br" | "zstd" => {
                    return Err(Fault::Unusable("it is compressed in a way that was not asked for".to_owned()));
                }
                _ => Box::new(wire),
            };
        }
        self.body.read(buffer).map_err(Fault::from_io)
    }

    /// Body bytes so far, before decompression.
    pub fn transferred(&self) -> u64 {
        self.transferred.load(Ordering::Relaxed)
    }
}

fn seconds(text: &str) -> Option<Seconds> {
    text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0).map(|seconds| seconds.ceil() as Seconds)
}
