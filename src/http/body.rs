//! An answer's body as a stream that is counted and decompressed.

use super::error::wrap;
use crate::model::Fault;
use crate::tasks::Cancel;
use flate2::bufread::GzDecoder;
use flate2::read::ZlibDecoder;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// The body as it comes off the connection.
pub struct Wire {
    pub reader: ureq::BodyReader<'static>,
    pub count: Arc<AtomicU64>,
    pub most_bytes: u64,
    pub cancel: Cancel,
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.reader.read(buffer);
        if self.cancel.is_cancelled() {
            return Err(wrap(Fault::Cancelled));
        }
        let read = read?;
        // Compressed padding could otherwise flow for ever without yielding a byte.
        if self.count.fetch_add(read as u64, Ordering::Relaxed) > self.most_bytes {
            return Err(wrap(Fault::TooLarge { mebibytes: (self.most_bytes >> 20) as usize }));
        }
        Ok(read)
    }
}

pub fn decompressed(wire: Wire, encoding: &str) -> Result<Box<dyn Read>, Fault> {
    match encoding {
        "gzip" | "x-gzip" => Ok(Box::new(Gzip(Some(GzDecoder::new(BufReader::with_capacity(32 << 10, wire)))))),
        "deflate" => Ok(Box::new(ZlibDecoder::new(wire))),
        "br" | "zstd" => Err(Fault::UnknownCompression),
        _ => Ok(Box::new(wire)),
    }
}

/// Reads every gzip member, and ignores what a cache or a plugin has printed after the last.
struct Gzip(Option<GzDecoder<BufReader<Wire>>>);

impl Read for Gzip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const FIRST_MAGIC_BYTE: u8 = 0x1f;
        while let Some(member) = &mut self.0 {
            let read = member.read(buffer)?;
            if read > 0 || buffer.is_empty() {
                return Ok(read);
            }
            let has_more = member.get_mut().fill_buf()?.first() == Some(&FIRST_MAGIC_BYTE);
            self.0 = self.0.take().filter(|_| has_more).map(|member| GzDecoder::new(member.into_inner()));
        }
        Ok(0)
    }
}
