//! Backups, made and checked by SQLite itself, and restoring one.

use super::{Error, Library, Report, Result, Store, migrate};
use crate::model::Time;
use rusqlite::{Connection, OpenFlags, backup::Backup};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

const DAILY_BACKUPS_KEPT: usize = 3;
const DAILY_PREFIX: &str = "daily-";

/// A checked copy of `source`, under a temporary name in `folder` and readable by the user alone.
fn checked_copy(source: &Connection, folder: &Path) -> Result<TempPath> {
    fs::create_dir_all(folder).map_err(Error::io(folder))?;
    let draft = tempfile::Builder::new()
        .prefix(".dripfeed-backup")
        .tempfile_in(folder)
        .map_err(Error::io(folder))?
        .into_temp_path();
    let mut copy = Connection::open(&draft)?;
    // One step copies one consistent state, however busy the writer is.
    if Backup::new(source, &mut copy)?.step(-1)? != rusqlite::backup::StepResult::Done {
        return Err(Error::InUse);
    }
    copy.execute_batch("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON; DELETE FROM requests")?;
    match copy.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(draft),
        verdict => Err(Error::Damaged(verdict.replace('\n', " "))),
    }
}

fn format_of(file: &Path) -> Result<usize> {
    migrate::version_of(&Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

impl Store {
    pub fn back_up(&self, target: &Path) -> Result<()> {
        let target = std::path::absolute(target).map_err(Error::io(target))?;
        let live = self.connection.path().and_then(|path| fs::canonicalize(path).ok());
        if live.is_some() && fs::canonicalize(&target).ok() == live {
            return Err(Error::Refused("That is the library itself. Choose another file for the backup.".to_owned()));
        }
        if target.metadata().is_ok_and(|about| about.len() > 0) {
            let spare =
                |why| Err(Error::Refused(format!("{} is there and {why}, so it was left alone.", target.display())));
            if format_of(&target).is_err() {
                return spare("is not a backup that this version can read");
            }
            // A mistyped data folder gives a new library.
            if self.count("SELECT count(*) FROM feeds", [])? == 0 {
                return spare("this library is empty");
            }
        }
        self.copy_to(&target)
    }

    pub(super) fn copy_to(&self, target: &Path) -> Result<()> {
        let copy = checked_copy(&self.connection, target.parent().unwrap_or(target))?;
        copy.persist(target).map_err(|failure| Error::io(target)(failure.error))
    }

    /// Makes today's backup unless there is one. An old one goes only once the new one has passed its check.
    pub fn back_up_daily(&self, library: &Library, now: Time) -> Result<()> {
        let target = library.backups().join(format!("{DAILY_PREFIX}{}.db", now.local().date()));
        // An empty library is not worth pushing a full one out for.
        if target.exists() || self.count("SELECT count(*) FROM counts", [])? == 0 {
            return Ok(());
        }
        let named = |prefix: &'static str| {
            library
                .backup_files()
                .into_iter()
                .filter(move |path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix)))
        };
        // What a process that was killed in mid-backup left.
        named(".dripfeed-backup").try_for_each(|path| fs::remove_file(&path).map_err(Error::io(path)))?;
        self.back_up(&target)?;
        named(DAILY_PREFIX)
            .skip(DAILY_BACKUPS_KEPT)
            .try_for_each(|path| fs::remove_file(&path).map_err(Error::io(path)))
    }
}

impl Library {
    /// Whether a file, given by its canonical path, is a library, a backup, or part of the open library.
    pub fn holds_articles(&self, file: &Path) -> bool {
        let starts_as = |live: PathBuf| file.to_string_lossy().starts_with(&*live.to_string_lossy());
        fs::canonicalize(self.database()).is_ok_and(starts_as)
            || matches!(format_of(file), Ok(_) | Err(Error::Newer(_)))
    }

    /// Newest first.
    fn backup_files(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> =
            fs::read_dir(self.backups()).into_iter().flatten().flatten().map(|file| file.path()).collect();
        files.sort_by_cached_key(|path| {
            std::cmp::Reverse((path.metadata().and_then(|about| about.modified()).ok(), path.clone()))
        });
        files
    }

    pub fn latest_backup(&self) -> Option<PathBuf> {
        self.backup_files().into_iter().find(|path| path.extension().is_some_and(|extension| extension == "db"))
    }
}

/// Puts a backup in the library's place, first setting aside the one that is there.
pub fn restore(library: &Library, backup: &Path, now: Time) -> Result<Report> {
    let _alone = library.lock_out_everyone()?;
    fs::metadata(backup).map_err(Error::io(backup))?;
    let copy = Connection::open_with_flags(backup, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .map_err(Error::from)
        .and_then(|source| migrate::version_of(&source).and_then(|_| checked_copy(&source, library.folder())))
        .map_err(|error| match error {
            Error::Damaged(why) => Error::Refused(format!(
                "{} is not a sound Dripfeed backup ({why}). Nothing was changed.",
                backup.display()
            )),
            other => other,
        })?;
    // Hosts that asked for a pause since the backup still want it. A damaged library may not be able to tell.
    let _ = carry_hosts(&library.database(), &copy);
    let name = library.folder().join(format!("set-aside-{}.db", now.local().strftime("%Y-%m-%d-%H%M%S")));
    let aside = crate::http::file::numbered(&name).find(|path| !path.exists()).filter(|_| library.database().exists());
    let sibling =
        |path: &Path, suffix: &str| PathBuf::from_iter([[path.as_os_str(), suffix.as_ref()].join("".as_ref())]);
    if let Some(aside) = &aside {
        // Copied, not moved: at no moment is there no library, which the next start would take for a new install.
        fs::copy(library.database(), aside)
            .and_then(|_| fs::File::options().write(true).open(aside)?.sync_all())
            .map_err(Error::io(aside))?;
    }
    // The write-ahead log holds the old library's last commits, and would corrupt the restored one.
    for suffix in ["-wal", "-shm"] {
        let file = sibling(&library.database(), suffix);
        let moved = match &aside {
            _ if !file.exists() => Ok(()),
            Some(aside) => fs::rename(&file, sibling(aside, suffix)),
            None => fs::remove_file(&file),
        };
        moved.map_err(Error::io(file))?;
    }
    copy.persist(library.database()).map_err(|failure| Error::io(library.database())(failure.error))?;
    let kept =
        aside.map(|aside| format!(" The library that was there is kept as {}.", aside.display())).unwrap_or_default();
    Ok(Report::saying(format!("Restored {}.{kept}", backup.display())))
}

fn carry_hosts(from: &Path, into: &Path) -> rusqlite::Result<()> {
    let (old, mut new) =
        (Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?, Connection::open(into)?);
    let (mut select, transaction) = (old.prepare("SELECT * FROM hosts")?, new.transaction()?);
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let values = (0..6).map(|column| row.get(column)).collect::<rusqlite::Result<Vec<rusqlite::types::Value>>>()?;
        transaction.execute("REPLACE INTO hosts VALUES (?, ?, ?, ?, ?, ?)", rusqlite::params_from_iter(&values))?;
    }
    transaction.commit()
}
