//! Reads a file that may still be arriving.

use crate::model::{Error, PlayError, Result};
use crate::tasks::Cancel;
use parking_lot::Mutex;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use symphonia::core::io::MediaSource;

const LOOK_EVERY: Duration = Duration::from_millis(40);

/// So many of the bytes that were last read are compared, to see that it is still the same file.
const COMPARED_BYTES: usize = 64;

pub enum Availability {
    /// With the file that its bytes go to, once there is one.
    Arriving(Option<PathBuf>),
    Whole(PathBuf),
}

/// Says where the file is now. The error is why no more of it will come.
pub type Origin = Arc<dyn Fn() -> Result<Availability> + Send + Sync>;

/// How the readers of one file wait for its bytes.
#[derive(Clone)]
pub struct FileProgress {
    pub origin: Origin,
    pub cancel: Cancel,
    pub on_wait: Arc<dyn Fn() + Send + Sync>,
    /// A decoder would hide it behind an error of its own.
    pub failure: Arc<Mutex<Option<Error>>>,
}

impl FileProgress {
    pub fn new(origin: Origin, cancel: Cancel, on_wait: impl Fn() + Send + Sync + 'static) -> Self {
        Self { origin, cancel, on_wait: Arc::new(on_wait), failure: Arc::default() }
    }

    pub fn whole_file(&self) -> Option<PathBuf> {
        if let Ok(Availability::Whole(path)) = (self.origin)() { Some(path) } else { None }
    }

    pub fn wait_until_whole(&self) -> Result<()> {
        while let Availability::Arriving(_) = (self.origin)()? {
            self.wait()?;
        }
        Ok(())
    }

    fn wait(&self) -> Result<()> {
        (self.on_wait)();
        std::thread::sleep(LOOK_EVERY);
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

pub struct Source {
    progress: FileProgress,
    file: Option<File>,
    offset: u64,
    /// The last bytes that were read, and where they began.
    last_read: (u64, Vec<u8>),
    /// Set where the decoder may move about in it.
    pub length: Option<u64>,
}

impl Source {
    pub fn new(progress: FileProgress) -> Self {
        Self { progress, file: None, offset: 0, last_read: (0, Vec::new()), length: None }
    }

    /// `None` where the file is absent, or does not reach as far as it did.
    fn read_here(&mut self, buffer: &mut [u8]) -> Result<Option<usize>> {
        let Some(file) = &mut self.file else { return Ok(None) };
        let (start, known) = &self.last_read;
        let mut found = vec![0; known.len()];
        if file.seek(SeekFrom::Start(*start)).and_then(|_| file.read_exact(&mut found)).is_err() {
            return Ok(None);
        }
        if found != *known {
            return Err(PlayError::Replaced.into());
        }
        let count =
            file.seek(SeekFrom::Start(self.offset)).and_then(|_| file.read(buffer)).map_err(|_| PlayError::Damaged)?;
        if count > 0 {
            let first = count.saturating_sub(COMPARED_BYTES);
            self.last_read = (self.offset + first as u64, buffer[first..count].to_vec());
        }
        Ok(Some(count))
    }

    /// At its end the file is opened anew, since a download may have renamed it or begun again.
    fn read_or_wait(&mut self, buffer: &mut [u8]) -> Result<usize> {
        if self.progress.cancel.is_cancelled() {
            return Err(Error::Cancelled);
        }
        if let Some(count @ 1..) = self.read_here(buffer)? {
            return Ok(count);
        }
        loop {
            match (self.progress.origin)()? {
                Availability::Whole(path) => {
                    self.file = Some(File::open(&path).map_err(Error::reading(&path))?);
                    return self.read_here(buffer)?.ok_or(PlayError::Replaced.into());
                }
                Availability::Arriving(path) => self.file = path.and_then(|path| File::open(path).ok()),
            }
            match self.read_here(buffer)? {
                Some(count @ 1..) => return Ok(count),
                _ => self.progress.wait()?,
            }
        }
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() {
            return Ok(0);
        }
        let count = self.read_or_wait(buffer).map_err(|error| {
            *self.progress.failure.lock() = Some(error);
            io::ErrorKind::BrokenPipe
        })?;
        self.offset += count as u64;
        Ok(count)
    }
}

impl Seek for Source {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let offset = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(by) => self.offset.checked_add_signed(by),
            SeekFrom::End(by) => self.length.and_then(|length| length.checked_add_signed(by)),
        };
        self.offset = offset.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.offset)
    }
}

impl MediaSource for Source {
    fn is_seekable(&self) -> bool {
        self.length.is_some()
    }

    fn byte_len(&self) -> Option<u64> {
        self.length
    }
}
