//! The file locks by which the processes on one data folder take turns. A process that dies gives its own up.

use crate::model::{Error, Result};
use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

/// How long others get to close the library before it counts as in use.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_millis(20);

const ENGINE: &str = "engine.lock";
/// Shared by every connection.
const OPEN: &str = "open.lock";
const UPGRADE: &str = "upgrade.lock";
/// Shared by a window and a restore, which `watch` makes way for.
const FRONT: &str = "front.lock";
/// Shared by every `watch`.
const WATCH: &str = "watch.lock";

pub struct Locks<'a>(pub(super) &'a Path);

/// Proof that this process is the one that runs the engine.
pub struct EngineLock {
    _file: File,
}

/// Tells other processes that this one is there, until it is dropped.
pub struct Presence {
    _file: File,
}

impl Locks<'_> {
    fn file(&self, name: &str) -> Result<File> {
        let path = self.0.join(name);
        File::options().create(true).append(true).read(true).open(&path).map_err(Error::writing(&path))
    }

    fn try_alone(&self, name: &str) -> Result<Option<File>> {
        let file = self.file(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Error::writing(self.0)(error)),
        }
    }

    fn wait_until_alone(&self, name: &str) -> Result<File> {
        let file = self.file(name)?;
        file.lock().map_err(Error::writing(self.0)).map(|()| file)
    }

    fn share(&self, name: &str) -> Result<Presence> {
        let file = self.file(name)?;
        file.lock_shared().map_err(Error::writing(self.0)).map(|()| Presence { _file: file })
    }

    /// `None` while another process runs the engine.
    pub fn try_engine(&self) -> Result<Option<EngineLock>> {
        Ok(self.try_alone(ENGINE)?.map(|_file| EngineLock { _file }))
    }

    /// Like [`Self::try_engine`], and `None` too while a window or a restore wants the library.
    pub fn try_engine_behind(&self) -> Result<Option<EngineLock>> {
        if self.try_alone(FRONT)?.is_some() { self.try_engine() } else { Ok(None) }
    }

    /// Waits for as long as a window, a restore or another engine has the library.
    pub fn wait_for_engine_behind(&self) -> Result<EngineLock> {
        loop {
            drop(self.wait_until_alone(FRONT)?);
            let _file = self.wait_until_alone(ENGINE)?;
            if self.try_alone(FRONT)?.is_some() {
                return Ok(EngineLock { _file });
            }
        }
    }

    pub fn stand_in_front(&self) -> Result<Presence> {
        self.share(FRONT)
    }

    pub fn start_watching(&self) -> Result<Presence> {
        self.share(WATCH)
    }

    /// Whether a window or a `watch` is there.
    pub fn is_attended(&self) -> Result<bool> {
        Ok(self.try_alone(FRONT)?.is_none() || self.try_alone(WATCH)?.is_none())
    }

    pub(super) fn keep_open(&self) -> Result<Presence> {
        self.share(OPEN)
    }

    pub(super) fn wait_to_upgrade(&self) -> Result<File> {
        self.wait_until_alone(UPGRADE)
    }

    /// Succeeds only while no connection is open, in any process, and keeps new ones waiting.
    pub(super) fn shut_out_everyone(&self) -> Result<File> {
        for _ in 0..WAIT_FOR_OTHERS.as_millis() / RETRY_AFTER.as_millis() {
            if let Some(lock) = self.try_alone(OPEN)? {
                return Ok(lock);
            }
            std::thread::sleep(RETRY_AFTER);
        }
        Err(Error::InUse)
    }
}
