//! Which format a file has, and making an empty library of the current one.

use crate::model::{Error, Result};
use rusqlite::{Connection, OpenFlags};
use std::path::Path;
use tempfile::TempPath;

pub const CURRENT: i64 = 2;
/// "Drip"
const APPLICATION_ID: i64 = 0x4472_6970;

pub fn draft_in(folder: &Path) -> Result<TempPath> {
    std::fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    crate::files::draft_for(&folder.join("library.db"))
}

pub fn empty_library_in(folder: &Path) -> Result<TempPath> {
    let draft = draft_in(folder)?;
    let connection = Connection::open(&draft)?;
    connection
        .execute_batch("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = OFF")?;
    connection.execute_batch(concat!("PRAGMA synchronous = OFF; BEGIN;", include_str!("schema.sql"), "COMMIT"))?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", CURRENT)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    Ok(draft)
}

/// The format of a library that this version can open. It writes nothing.
pub fn version(connection: &Connection) -> Result<i64> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    match (pragma("application_id")?, pragma("user_version")?) {
        (APPLICATION_ID, known @ 1..=CURRENT) => Ok(known),
        (APPLICATION_ID, newer @ 1..) => Err(Error::NewerFormat(newer)),
        _ => Err(Error::NotALibrary),
    }
}

pub fn version_of_file(file: &Path) -> Result<i64> {
    version(&Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}
