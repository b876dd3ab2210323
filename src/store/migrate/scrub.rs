//! Copies of a format-1 library that hold no password, not even in free space. They stay in format 1.

use crate::http::split_credentials;
use crate::model::{Error, Result};
use crate::store::format;
use rusqlite::{Connection, OptionalExtension};
use std::path::Path;

/// The file keeps its date, by which backups are ordered.
pub fn rewrite_without_secrets(backup: &Path) -> Result<()> {
    let made = backup.metadata().and_then(|about| about.modified()).map_err(Error::reading(backup))?;
    if copy_without_secrets(backup, backup).is_err() {
        overwrite_secrets(backup)?;
    }
    std::fs::File::options()
        .write(true)
        .open(backup)
        .and_then(|file| file.set_modified(made))
        .map_err(Error::writing(backup))
}

/// For a file that is too damaged for SQLite to read. All else in it stays, for whoever tries to recover it.
fn overwrite_secrets(file: &Path) -> Result<()> {
    const LONGEST_SECRET: usize = 4096;
    let mut bytes = std::fs::read(file).map_err(Error::reading(file))?;
    for mark in ["{\"Basic\":{", "{\"Bearer\":\"", "{\"Address\":\""] {
        for start in Vec::from_iter(memchr::memmem::find_iter(&bytes, mark)) {
            let rest = &mut bytes[start..];
            let length = memchr::memmem::find(rest, b"\"}").unwrap_or(rest.len()).min(LONGEST_SECRET);
            rest[..length].fill(b' ');
        }
    }
    crate::files::write_private(file, &bytes)
}

pub fn copy_without_secrets(source: &Path, target: &Path) -> Result<()> {
    let draft = format::draft_in(target.parent().unwrap_or(target))?;
    // VACUUM takes live rows only, and with `secure_delete` it leaves no copy of one where it has split a page.
    let old = Connection::open(source)?;
    old.execute_batch("PRAGMA secure_delete = ON; PRAGMA synchronous = OFF")?;
    old.execute("VACUUM INTO ?", [draft.to_string_lossy()])?;
    drop(old);
    let copy = Connection::open(&draft)?;
    let forget = "PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON;
        UPDATE feeds SET credentials = NULL WHERE credentials IS NOT NULL; DELETE FROM requests";
    copy.execute_batch(forget)?;
    let proxy = "SELECT value ->> '$.proxy.Address' FROM settings WHERE name = 'engine'";
    let address: Option<String> = copy.query_row(proxy, [], |row| row.get(0)).optional()?.flatten();
    if let Some((bare, _)) = address.as_deref().and_then(split_credentials) {
        copy.execute(
            "UPDATE settings SET value = json_set(value, '$.proxy.Address', ?) WHERE name = 'engine'",
            [bare],
        )?;
    }
    drop(copy);
    crate::files::persist(draft, target)?;
    // A log that is left belongs to the file that was replaced.
    for suffix in ["-wal", "-shm"] {
        let _ = std::fs::remove_file(crate::files::with_suffix(target, suffix));
    }
    Ok(())
}
