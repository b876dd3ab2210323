//! Another program's SQLite file. Even reading one can add files beside it, so a copy is read.

use super::record::{damaged, line};
use crate::files;
use crate::model::{Error, ParseError, Result};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Params, Row};
use std::fs::File;
use std::path::{Path, PathBuf};

pub struct Database {
    connection: Connection,
    pub path: PathBuf,
    _copy: tempfile::TempDir,
}

/// A row whose columns may hold anything.
pub struct Cells<'a>(&'a Row<'a>);

impl Cells<'_> {
    /// Empty for NULL, and for a column that the query does not have.
    pub fn text(&self, column: &str) -> String {
        match self.0.get_ref(column) {
            Ok(ValueRef::Text(bytes) | ValueRef::Blob(bytes)) => String::from_utf8_lossy(bytes).into_owned(),
            Ok(ValueRef::Integer(number)) => number.to_string(),
            Ok(ValueRef::Real(number)) => (number as i64).to_string(),
            Ok(ValueRef::Null) | Err(_) => String::new(),
        }
    }

    pub fn line(&self, column: &str) -> Option<String> {
        line(&self.text(column))
    }

    /// `None` unless it is above zero.
    pub fn number(&self, column: &str) -> Option<i64> {
        self.text(column).parse().ok().filter(|&number| number > 0)
    }

    pub fn is(&self, column: &str) -> bool {
        self.number(column).is_some()
    }
}

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        let folder = files::scratch_folder()?;
        let copy = folder.path().join("copy");
        // A running reader has its latest marks in the log.
        for ending in ["", "-wal", "-journal"] {
            let original = crate::files::with_suffix(path, ending);
            if original.is_file() {
                let mut from = File::open(&original).map_err(Error::reading(&original))?;
                let to = File::create(crate::files::with_suffix(&copy, ending));
                to.and_then(|mut to| std::io::copy(&mut from, &mut to)).map_err(Error::writing(&copy))?;
            }
        }
        let connection = Connection::open(copy).map_err(damaged).map_err(Error::parsing(path))?;
        let database = Self { connection, path: path.to_owned(), _copy: folder };
        database.run("PRAGMA trusted_schema = OFF; PRAGMA synchronous = OFF").map(|()| database)
    }

    pub fn refusal(&self, error: ParseError) -> Error {
        Error::parsing(&self.path)(error)
    }

    pub fn run(&self, sql: &str) -> Result<()> {
        self.connection.execute_batch(sql).map_err(|error| self.refusal(damaged(error)))
    }

    /// Whether it has the tables and columns that a query names.
    pub fn can_run(&self, sql: &str) -> bool {
        self.connection.prepare(sql).is_ok()
    }

    pub fn rows<T>(&self, sql: &str, values: impl Params, mut read: impl FnMut(Cells) -> T) -> Result<Vec<T>> {
        let damage = |error| self.refusal(damaged(error));
        let mut statement = self.connection.prepare_cached(sql).map_err(damage)?;
        statement.query_map(values, |row| Ok(read(Cells(row)))).and_then(Iterator::collect).map_err(damage)
    }

    /// A query's one number, if it has one.
    pub fn number(&self, sql: &str) -> Option<i64> {
        self.rows(&format!("SELECT ({sql}) AS number"), [], |cells| cells.number("number")).ok()?.pop()?
    }

    pub fn count(&self, rows: &str) -> usize {
        self.number(&format!("SELECT count(*) FROM {rows}")).unwrap_or(0) as usize
    }

    /// In lower case. A view is none, since it could run for ever.
    pub fn tables(&self) -> Result<Vec<String>> {
        self.rows("SELECT lower(name) AS name FROM sqlite_master WHERE type = 'table'", [], |cells| cells.text("name"))
    }

    pub fn require_whole(&self) -> Result<()> {
        let verdict = self.rows("PRAGMA quick_check(1)", [], |cells| cells.line("quick_check"))?.pop().flatten();
        verdict.filter(|verdict| verdict != "ok").map_or(Ok(()), |flaw| Err(self.refusal(damaged(flaw))))
    }
}
