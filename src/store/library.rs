//! The data folder: where its files are, how they are opened, and the locks on it.

use super::{Error, Result, Store, migrate};
use crate::query::words;
use rusqlite::{Connection, OpenFlags, functions::FunctionFlags};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

/// Proof that this process is the one that runs the engine.
pub struct EngineLock {
    _file: File,
}

impl Library {
    /// The user's own data folder, unless another is given. It is made if need be, private to the user.
    pub fn at(folder: Option<PathBuf>) -> Result<Self> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Dripfeed")?.data_local_dir().to_owned());
        let folder = folder
            .or_else(usual)
            .ok_or_else(|| Error::Refused("There is no home folder. Name a folder with --data-dir.".to_owned()))?;
        let library = Self { folder: std::path::absolute(&folder).map_err(Error::io(folder))? };
        // A folder that holds other things is not ours to close to other users.
        #[cfg(unix)]
        let is_ours = fs::read_dir(&library.folder).map_or(true, |mut files| files.next().is_none());
        fs::create_dir_all(library.downloads()).map_err(Error::io(&library.folder))?;
        #[cfg(unix)]
        if is_ours {
            let private = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            fs::set_permissions(&library.folder, private).map_err(Error::io(&library.folder))?;
        }
        Ok(library)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn database(&self) -> PathBuf {
        self.folder.join("library.db")
    }

    pub fn downloads(&self) -> PathBuf {
        self.folder.join("downloads")
    }

    pub fn images(&self) -> PathBuf {
        self.folder.join("images")
    }

    pub fn backups(&self) -> PathBuf {
        self.folder.join("backups")
    }

    /// Written to after a command is handed over, so that the engine need not keep looking for one.
    pub fn doorbell(&self) -> PathBuf {
        self.folder.join("doorbell")
    }

    pub fn log(&self) -> PathBuf {
        self.folder.join("dripfeed.log")
    }

    fn lock_file(&self, name: &str) -> Result<(File, PathBuf)> {
        let path = self.folder.join(name);
        let file = File::options().create(true).append(true).read(true).open(&path).map_err(Error::io(&path))?;
        Ok((file, path))
    }

    fn try_lock(&self, name: &str) -> Result<Option<File>> {
        let (file, path) = self.lock_file(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(source)) => Err(Error::Io { path, source }),
        }
    }

    /// `None` while another process runs the engine.
    pub fn try_engine_lock(&self) -> Result<Option<EngineLock>> {
        Ok(self.try_lock("engine.lock")?.map(|_file| EngineLock { _file }))
    }

    /// Succeeds only while no connection is open, in any process, and keeps new ones waiting.
    pub(super) fn lock_out_everyone(&self) -> Result<File> {
        self.try_lock("open.lock")?.ok_or(Error::InUse)
    }

    /// Opens a connection, first making or migrating the library if it needs that.
    pub fn open(&self) -> Result<Store> {
        let (in_use, lock_path) = self.lock_file("open.lock")?;
        in_use.lock_shared().map_err(Error::io(lock_path))?;
        if !self.database().exists() {
            migrate::create(&self.database())?;
        }
        let connection = Connection::open_with_flags(
            self.database(),
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        )?;
        connection.busy_timeout(Duration::from_secs(60))?;
        let version = migrate::version_of(&connection)?;
        // With WAL, NORMAL survives a kill whole, and a power cut without corruption.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 50000000")?;
        connection.set_prepared_statement_cache_capacity(128);
        let pure = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
        connection.create_scalar_function("fold", 1, pure, |call| Ok(words::fold(&call.get::<String>(0)?)))?;
        let store = Store { connection, _in_use: in_use };
        store.migrate(version, migrate::STEPS, self)?;
        Ok(store)
    }
}

impl Store {
    /// Gives the writing connection the cache that large commits need.
    pub fn tune_for_writing(&self) -> Result<()> {
        Ok(self.connection.execute_batch("PRAGMA cache_size = -5000; PRAGMA wal_autocheckpoint = 1500")?)
    }
}
