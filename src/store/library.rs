//! The data folder: where its files are, and how they are opened.

use super::migrate::{self, Surroundings};
use super::{EngineLock, Locks, Reader, Writer, format};
use crate::model::{Error, Progress, Result, Time};
use crate::secrets::{Keyring, Secrets};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
const DATABASE: &str = "library.db";

#[derive(Clone)]
pub struct Library {
    folder: PathBuf,
    secrets: Secrets,
}

impl Library {
    fn path_of(folder: Option<PathBuf>) -> Result<PathBuf> {
        let usual = || Some(directories::ProjectDirs::from("", "", "Dripfeed")?.data_local_dir().to_owned());
        let folder = folder.or_else(usual).ok_or(Error::NoHomeFolder)?;
        std::path::absolute(&folder).map_err(Error::writing(&folder))
    }

    /// The data folder, if it holds no library yet. Nothing is made.
    pub fn missing_at(folder: Option<PathBuf>) -> Result<Option<PathBuf>> {
        Ok(Some(Self::path_of(folder)?)
            .filter(|folder| folder.join(DATABASE).try_exists().is_ok_and(|is_there| !is_there)))
    }
    /// The user's own data folder, unless another is given. It is made if need be, private to the user.
    pub fn at(folder: Option<PathBuf>, keyring: Arc<dyn Keyring>) -> Result<Self> {
        let folder = Self::path_of(folder)?;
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
        self.folder.join(DATABASE)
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

    pub fn locks(&self) -> Locks<'_> {
        Locks(&self.folder)
    }

    fn connect(&self) -> Result<Reader> {
        let in_use = self.locks().keep_open()?;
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
        let _turn = self.locks().wait_to_upgrade()?;
        // Another process may have done it while we waited.
        if !self.needs_upgrade()? {
            return Ok(());
        }
        let _alone = self.locks().shut_out_everyone()?;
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
            || is_own(self.targets_file())
            || matches!(format::version_of_file(file), Ok(_) | Err(Error::NewerFormat(_)))
    }
}
