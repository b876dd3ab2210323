//! Putting a backup in the library's place.

use super::backup::checked_copy;
use super::{Durability, Library, Reader, Writer, format, migrate};
use crate::files;
use crate::model::{Error, Note, Report, Result, Summary, Time};
use rusqlite::{Connection, OpenFlags};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// Skipped where a damaged library cannot tell which ids it has given out since the backup.
const IDS_SKIPPED: i64 = 1_000_000;
/// The library that is there is first set aside.
pub fn restore(library: &Library, backup: &Path, now: Time) -> Result<Report> {
    // First, so that the library is set aside without its passwords. One that is damaged must still be replaceable.
    if library.database().exists()
        && let Err(error) = library.upgrade(now, &|_| {})
    {
        log::warn!("the library was not upgraded before a restore: {error:?}");
    }
    let _alone = library.locks().shut_out_everyone()?;
    fs::metadata(backup).map_err(Error::reading(backup))?;
    let copy = current_copy(library, backup, now)
        .map_err(|error| if error.is_damage() { Error::NotABackup(backup.to_owned()) } else { error })?;
    carry_over(library, &copy, now)?;
    let aside = set_aside(library, now)?;
    crate::files::persist(copy, &library.database())?;
    Ok(Report::from(Summary::RestoredBackup(backup.to_owned())).with_notes(aside.map(Note::SetAside)))
}

/// A checked copy of the backup, in the current format.
fn current_copy(library: &Library, backup: &Path, now: Time) -> Result<TempPath> {
    let source = Connection::open_with_flags(backup, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let version = format::version(&source)?;
    let copy = checked_copy(&source, library.folder())?;
    if version == format::CURRENT {
        Ok(copy)
    } else {
        migrate::convert(&copy, library.folder(), &library.surroundings(now))
    }
}

/// Hosts that asked for a pause since the backup still want it, ids that were given out since stay taken, and the
/// passwords that work now go on working.
fn carry_over(library: &Library, copy: &Path, now: Time) -> Result<()> {
    let read_current = || {
        let current = Reader::open(&library.database(), library.downloads(), None)?;
        let sequences = current.rows("SELECT name, seq FROM sqlite_sequence", [], |row| {
            Ok((row.get::<_, String>(0)?, row.get::<_, i64>(1)?))
        })?;
        Ok::<_, Error>((current.hosts()?, sequences, current.sign_ins()?))
    };
    let writer = Writer::new(Reader::open(copy, library.downloads(), None)?)?;
    let carry = || {
        // A backup must not make a command run.
        writer.run("DELETE FROM sends", [])?;
        // What is in the Trash gets its full time again, however old the backup is.
        writer.run("UPDATE feeds SET trashed_at = ? WHERE trashed_at IS NOT NULL", [now])?;
        let Ok((hosts, sequences, sign_ins)) = read_current() else {
            let skipped = if library.database().exists() { IDS_SKIPPED } else { 0 };
            return writer.run("UPDATE sqlite_sequence SET seq = seq + ?", [skipped]).map(drop);
        };
        for (table, last) in sequences {
            let own = writer.value("DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq", [&table])?;
            writer.run("INSERT INTO sqlite_sequence VALUES (?, ?)", (&table, own.max(Some(last))))?;
        }
        writer.adopt_sign_ins(&sign_ins)?;
        writer.save_hosts(&hosts)
    };
    writer.transaction(Durability::Synced, carry).map(drop)
}

fn set_aside(library: &Library, now: Time) -> Result<Option<PathBuf>> {
    let database = library.database();
    let name = library.folder().join(format!("set-aside-{}.db", now.local().strftime("%Y-%m-%d-%H%M%S")));
    let aside = files::numbered(&name).find(|path| !path.exists()).filter(|_| database.exists());
    if let Some(aside) = &aside {
        // Copied, not moved: at no moment is there no library, which the next start would take for a new install.
        fs::copy(&database, aside)
            .and_then(|_| fs::File::options().write(true).open(aside)?.sync_all())
            .map_err(Error::writing(aside))?;
    }
    // The write-ahead log holds the old library's last commits, and would corrupt the restored one.
    for suffix in ["-wal", "-shm"] {
        let file = crate::files::with_suffix(&database, suffix);
        let moved = match &aside {
            _ if !file.exists() => Ok(()),
            Some(aside) => fs::rename(&file, crate::files::with_suffix(aside, suffix)),
            None => fs::remove_file(&file),
        };
        moved.map_err(Error::writing(&file))?;
    }
    Ok(aside)
}
