//! Backups, made and checked by SQLite itself.

use super::{Library, Reader, format};
use crate::model::{EntryId, Error, Result, Time};
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

const DAILY_BACKUPS_KEPT: usize = 3;
const DAILY_PREFIX: &str = "daily-";
/// A checked copy of `source`, as a draft in `folder`.
pub(super) fn checked_copy(source: &Connection, folder: &Path) -> Result<TempPath> {
    let draft = format::draft_in(folder)?;
    let mut copy = Connection::open(&draft)?;
    // One step copies one consistent state, however busy the writer is.
    if Backup::new(source, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(Error::InUse);
    }
    copy.pragma_update(None, "journal_mode", "DELETE")?;
    match copy.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(draft),
        verdict => Err(Error::Damaged { detail: verdict.replace('\n', " ") }),
    }
}

impl Reader {
    /// Returns the entries whose text is damaged. The backup holds them as they are.
    pub fn back_up(&self, target: &Path) -> Result<Vec<EntryId>> {
        let target = std::path::absolute(target).map_err(Error::writing(target))?;
        let live = self.connection.path().and_then(|path| fs::canonicalize(path).ok());
        if live.is_some() && fs::canonicalize(&target).ok() == live {
            return Err(Error::BackupOntoLibrary);
        }
        if target.metadata().is_ok_and(|about| about.len() > 0) {
            if format::version_of_file(&target).is_err() {
                return Err(Error::BackupOntoOtherFile(target));
            }
            // A mistyped data folder gives a new library.
            if !self.exists("SELECT 1 FROM feeds", [])? {
                return Err(Error::BackupOfEmptyLibrary(target));
            }
        }
        crate::files::persist(checked_copy(&self.connection, target.parent().unwrap_or(&target))?, &target)?;
        self.damaged_bodies()
    }

    /// The file for today's backup, unless that has been made or is not worth making.
    pub fn due_backup(&self, library: &Library, now: Time) -> Result<Option<PathBuf>> {
        let target = library.backups().join(format!("{DAILY_PREFIX}{}.db", now.local().date()));
        // A library without articles is not worth pushing a full one out for.
        let is_first = || library.daily_backups().next().is_none();
        let is_worthwhile =
            self.exists("SELECT 1 FROM entries", [])? || (is_first() && self.exists("SELECT 1 FROM feeds", [])?);
        Ok((is_worthwhile && !target.exists()).then_some(target))
    }

    /// An old daily backup goes only once the new one has passed its check.
    pub fn back_up_daily(&self, library: &Library, target: &Path) -> Result<Vec<EntryId>> {
        crate::files::remove_drafts(&library.backups());
        let damaged = self.back_up(target)?;
        for old in library.daily_backups().skip(DAILY_BACKUPS_KEPT) {
            fs::remove_file(&old).map_err(Error::writing(&old))?;
        }
        Ok(damaged)
    }
}

impl Library {
    /// Newest first.
    fn backup_files(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = crate::files::files_in(&self.backups()).collect();
        files.retain(|path| path.extension().is_some_and(|extension| extension == "db"));
        files.sort_by_cached_key(|path| {
            std::cmp::Reverse((path.metadata().and_then(|about| about.modified()).ok(), path.clone()))
        });
        files
    }

    fn daily_backups(&self) -> impl Iterator<Item = PathBuf> {
        let is_daily =
            |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DAILY_PREFIX));
        self.backup_files().into_iter().filter(is_daily)
    }

    pub fn latest_backup(&self) -> Option<PathBuf> {
        self.backup_files().into_iter().next()
    }
}
