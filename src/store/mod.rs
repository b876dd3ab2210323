//! All SQL, a file for each subject. A [`Store`] is one connection; only the engine's writes.

mod activity;
mod backup;
mod bodies;
mod downloads;
mod edit;
mod entries;
mod error;
mod feeds;
mod folders;
mod import;
mod ingest;
mod library;
mod marks;
mod merge;
mod migrate;
mod offline;
mod overview;
mod removal;
mod requests;
mod rules;
mod search;
mod settings;
mod sql;
mod stories;
mod views;

pub use backup::restore;
pub use edit::{Edit, Report};
pub use entries::Article;
pub use error::{Error, Result};
pub use feeds::NewFeed;
pub use ingest::{Check, Draft, Head, Known, Stored};
pub use library::{EngineLock, Library};
pub use offline::Chore;
pub use overview::Overview;
pub use requests::{Handed, RequestId};
pub use views::{Listing, View};

pub struct Store {
    connection: rusqlite::Connection,
    /// Held shared for as long as the connection is open, so that no restore swaps the file under it.
    _in_use: std::fs::File,
}

pub use rusqlite::InterruptHandle as Interrupter;

impl Store {
    /// Lets another thread stop the query that this connection is running.
    pub fn interrupter(&self) -> Interrupter {
        self.connection.get_interrupt_handle()
    }

    /// Runs `work` as one transaction, which a failure or a panic rolls back.
    pub fn transaction<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction =
            rusqlite::Transaction::new_unchecked(&self.connection, rusqlite::TransactionBehavior::Immediate)?;
        let value = work()?;
        transaction.commit()?;
        Ok(value)
    }

    /// Runs several reads against one state of the library.
    pub fn snapshot<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _transaction = self.connection.unchecked_transaction()?;
        work()
    }
}
