//! The two kinds of connection, and small helpers over rusqlite.

use super::changes::Changes;
use super::columns::amount;
use super::locks::Presence;
use crate::model::Result;
use crate::query::words;
use parking_lot::Mutex;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::FromSql;
use rusqlite::{
    Connection, InterruptHandle, OpenFlags, OptionalExtension, Params, Row, Transaction, TransactionBehavior,
};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// The ids in a JSON list that is the first parameter.
pub(super) const LISTED: &str = "(SELECT value FROM json_each(?1))";
/// Keeps the JSON list of a million ids out of memory.
pub(super) const IDS_PER_STATEMENT: usize = 10_000;

pub struct Reader {
    pub(super) connection: Connection,
    /// Where downloads go unless the settings name a folder.
    pub(super) usual_download_folder: PathBuf,
    /// Held shared for as long as the connection is open, so that nothing swaps the file under it.
    _in_use: Option<Presence>,
}

/// It reads too, and then sees its own transaction.
pub struct Writer {
    reader: Reader,
    changes: Arc<Mutex<Changes>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// On the disk before the commit returns: for what the user did.
    Synced,
    /// It survives a kill, but a power cut may take it back whole: for what would simply be fetched again.
    Deferred,
}

impl Reader {
    pub(super) fn open(path: &Path, usual_download_folder: PathBuf, in_use: Option<Presence>) -> Result<Self> {
        let connection =
            Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(Duration::from_secs(60))?;
        connection.set_prepared_statement_cache_capacity(160);
        let pure = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
        connection
            .create_scalar_function("normalize", 1, pure, |call| Ok(words::normalize(&call.get::<String>(0)?)))?;
        // Without `fullfsync`, macOS leaves what it has synced in the drive's cache.
        connection
            .execute_batch("PRAGMA temp_store = MEMORY; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
        Ok(Self { connection, usual_download_folder, _in_use: in_use })
    }

    pub fn limit_cache(&self, kibibytes: u32) -> Result<()> {
        Ok(self.connection.pragma_update(None, "cache_size", -i64::from(kibibytes))?)
    }

    /// Lets another thread stop the query that this connection is running.
    pub fn interrupter(&self) -> InterruptHandle {
        self.connection.get_interrupt_handle()
    }

    /// Runs several reads against one state of the library.
    pub fn snapshot<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if !self.connection.is_autocommit() {
            return work();
        }
        let transaction = self.connection.unchecked_transaction()?;
        let value = work()?;
        transaction.commit()?;
        Ok(value)
    }

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
    }

    pub(super) fn row<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    pub(super) fn column<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.rows(sql, params, |row| row.get(0))
    }

    /// The first column of the first row, unless there is none or it is NULL.
    pub(super) fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.row(sql, params, |row| row.get(0))?.flatten())
    }

    pub(super) fn count(&self, sql: &str, params: impl Params) -> Result<u64> {
        Ok(self.row(sql, params, |row| amount(row, 0))?.unwrap_or(0))
    }

    pub(super) fn exists(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.exists(params)?)
    }
}

impl Writer {
    pub(super) fn new(mut reader: Reader) -> Result<Self> {
        let pragmas = "PRAGMA foreign_keys = ON; PRAGMA cache_size = -5000; PRAGMA wal_autocheckpoint = 1500;
            PRAGMA journal_size_limit = 50000000";
        reader.connection.execute_batch(pragmas)?;
        let changes = Arc::<Mutex<Changes>>::default();
        let noted = changes.clone();
        reader.connection.update_hook(Some(move |_, _: &str, table: &str, id| noted.lock().note_row(table, id)))?;
        Ok(Self { reader, changes })
    }

    /// Runs `work` as one transaction, which a failure or a panic rolls back.
    pub fn transaction<T>(&self, durability: Durability, work: impl FnOnce() -> Result<T>) -> Result<(T, Changes)> {
        self.connection.pragma_update(
            None,
            "synchronous",
            if durability == Durability::Synced { "FULL" } else { "NORMAL" },
        )?;
        *self.changes.lock() = Changes::default();
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let value = work()?;
        transaction.commit()?;
        Ok((value, std::mem::take(&mut *self.changes.lock())))
    }

    /// Records a change that SQLite cannot see from a row's id.
    pub(super) fn note(&self, change: impl FnOnce(&mut Changes)) {
        change(&mut self.changes.lock());
    }

    /// Returns how many rows it changed.
    pub(super) fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    /// Returns the new row's id.
    pub(super) fn insert(&self, sql: &str, params: impl Params) -> Result<i64> {
        self.run(sql, params)?;
        Ok(self.connection.last_insert_rowid())
    }
}

impl std::ops::Deref for Writer {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}
