//! The data folder: where its files are, how they are opened, and the locks on it.

use super::migrate::{self, Surroundings};
use super::{Reader, Writer, format};
use crate::model::{Error, Progress, Result, Time};
use crate::secrets::{Keyring, Secrets};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// How long others get to close the library before it counts as in use.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(2);
const RETRY_LOCK_AFTER: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Library {
    folder: PathBuf,
    secrets: Secrets,
}

/// Proof that this process is the one that runs the engine.
pub struct EngineLock {
    _file: File,
}

impl Library {
    /// The user's own data folder, unless another is given. It is made if need be, private to the user.
    pub fn at(folder: Option<PathBuf>, keyring: Arc<dyn Keyring>) -> Result<Self> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Dripfeed")?.data_local_dir().to_owned());
        let folder = folder.or_else(usual).ok_or(Error::NoHomeFolder)?;
        let folder = std::path::absolute(&folder).map_err(Error::writing(&folder))?;
        // A folder that holds other things is not ours to close to other users.
        #[cfg(unix)]
        let is_ours = fs::read_dir(&folder).map_or(true, |mut files| files.next().is_none());
        fs::create_dir_all(folder.join("downloads")).map_err(Error::writing(&folder))?;
        #[cfg(unix)]
        if is_ours {
            let private = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            fs::set_permissions(&folder, private).map_err(Error::writing(&folder))?;
        }
        Ok(Self { secrets: Secrets::new(folder.join("secrets.json"), keyring), folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    pub fn database(&self) -> PathBuf {
        self.folder.join("library.db")
    }

    /// Where downloads go unless the settings name a folder.
    pub fn downloads(&self) -> PathBuf {
        self.folder.join("downloads")
    }

    pub fn images(&self) -> PathBuf {
        self.folder.join("images")
    }

    pub fn backups(&self) -> PathBuf {
        self.folder.join("backups")
    }

    pub fn log(&self) -> PathBuf {
        self.folder.join("dripfeed.log")
    }

    fn lock_file(&self, name: &str) -> Result<File> {
        let path = self.folder.join(name);
        File::options().create(true).append(true).read(true).open(&path).map_err(Error::writing(&path))
    }

    fn try_lock(&self, name: &str) -> Result<Option<File>> {
        let file = self.lock_file(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Error::writing(&self.folder)(error)),
        }
    }

    /// `None` while another process runs the engine.
    pub fn try_engine_lock(&self) -> Result<Option<EngineLock>> {
        Ok(self.try_lock("engine.lock")?.map(|_file| EngineLock { _file }))
    }

    /// Succeeds only while no connection is open, in any process, and keeps new ones waiting.
    pub(super) fn lock_out_everyone(&self) -> Result<File> {
        for _ in 0..WAIT_FOR_OTHERS.as_millis() / RETRY_LOCK_AFTER.as_millis() {
            if let Some(lock) = self.try_lock("open.lock")? {
                return Ok(lock);
            }
            std::thread::sleep(RETRY_LOCK_AFTER);
        }
        Err(Error::InUse)
    }

    fn connect(&self) -> Result<Reader> {
        let in_use = self.lock_file("open.lock")?;
        in_use.lock_shared().map_err(Error::writing(&self.folder))?;
        if !self.database().exists() {
            // Built aside and then given its name, so an empty `library.db` is always a damaged one.
            let created = format::empty_library_in(&self.folder)?.persist_noclobber(self.database());
            // Another process may have got there first.
            if let Err(failure) = created
                && !self.database().exists()
            {
                return Err(Error::writing(&self.database())(failure.error));
            }
        }
        Reader::open(&self.database(), self.downloads(), Some(in_use))
    }

    pub fn needs_upgrade(&self) -> Result<bool> {
        Ok(format::version(&self.connect()?.connection)? < format::CURRENT)
    }

    /// Brings a library of an earlier format up to date. Killed at any moment, it leaves the earlier one whole.
    pub fn upgrade(&self, now: Time, progress: &(dyn Fn(Progress) + Sync)) -> Result<()> {
        if !self.needs_upgrade()? {
            return Ok(());
        }
        let turn = self.lock_file("upgrade.lock")?;
        turn.lock().map_err(Error::writing(&self.folder))?;
        // Another process may have done it while we waited.
        if !self.needs_upgrade()? {
            return Ok(());
        }
        let _alone = self.lock_out_everyone()?;
        migrate::upgrade(&self.database(), &self.backups(), &self.surroundings(now), progress)
    }

    pub(super) fn surroundings(&self, now: Time) -> Surroundings<'_> {
        Surroundings { secrets: &self.secrets, downloads: self.downloads(), now }
    }

    /// Opens a connection, first making the library if there is none. Call [`Self::upgrade`] before.
    pub fn open(&self) -> Result<Reader> {
        let reader = self.connect()?;
        if format::version(&reader.connection)? < format::CURRENT {
            return Err(Error::OtherVersion);
        }
        reader.connection.pragma_update(None, "journal_mode", "WAL")?;
        Ok(reader)
    }

    pub fn open_writer(&self, _: &EngineLock) -> Result<Writer> {
        Writer::new(self.open()?)
    }

    /// Whether a file, given by its canonical path, is a library, a backup, or one of the open library's own files.
    pub fn holds_user_data(&self, file: &Path) -> bool {
        let starts_as = |live: PathBuf| file.to_string_lossy().starts_with(&*live.to_string_lossy());
        let is_own = |path: PathBuf| fs::canonicalize(path).is_ok_and(starts_as);
        is_own(self.database())
            || is_own(self.folder.join("secrets.json"))
            || matches!(format::version_of_file(file), Ok(_) | Err(Error::NewerFormat(_)))
    }
}
