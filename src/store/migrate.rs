//! Format versions. Step `n` takes a library from `user_version` `n` to `n + 1`, in one transaction.

use super::{Error, Library, Result, Store};
use rusqlite::Connection;
use std::path::Path;

pub const STEPS: &[&str] = &[include_str!("schema_1.sql")];

/// "Drip"
const APPLICATION_ID: i64 = 0x4472_6970;

/// Builds a new library aside and then gives it its name, so an empty `library.db` is always a damaged one.
pub fn create(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let draft =
        tempfile::Builder::new().prefix("new-library").tempfile_in(folder).map_err(Error::io(folder))?.into_temp_path();
    let connection = Connection::open(&draft)?;
    connection.execute_batch(&format!(
        "PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY;
         BEGIN; {} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {}; COMMIT; PRAGMA journal_mode = WAL",
        STEPS.concat(),
        STEPS.len()
    ))?;
    drop(connection);
    match draft.persist_noclobber(path) {
        // Another process got there first.
        Err(failure) if failure.error.kind() != std::io::ErrorKind::AlreadyExists => {
            Err(Error::io(path)(failure.error))
        }
        _ => Ok(()),
    }
}

/// The format of a library that this version can open. It writes nothing.
pub fn version_of(connection: &Connection) -> Result<usize> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let (application, version) = (pragma("application_id")?, pragma("user_version")?);
    match usize::try_from(version) {
        Ok(known @ 1..) if application == APPLICATION_ID && known <= STEPS.len() => Ok(known),
        Ok(1..) if application == APPLICATION_ID => Err(Error::Newer(version)),
        _ => Err(Error::Damaged("the file is empty, or is not a Dripfeed library".to_owned())),
    }
}

impl Store {
    pub(super) fn migrate(&self, from: usize, steps: &[&str], library: &Library) -> Result<()> {
        for (version, step) in steps.iter().enumerate().skip(from) {
            self.copy_to(&library.backups().join(format!("format-{version}.db")))?;
            self.transaction(|| {
                // Another process may have taken this step while we waited.
                if self.count("PRAGMA user_version", [])? == version as u64 {
                    self.connection.execute_batch(&format!("{step}; PRAGMA user_version = {}", version + 1))?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_backed_up_first_and_is_all_or_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::at(Some(folder.path().into())).unwrap();
        let store = library.open().unwrap();
        let current = STEPS.len();
        let then = |step| [STEPS, &[step]].concat();

        assert!(store.migrate(current, &then("CREATE TABLE extra (a); not sql"), &library).is_err());
        assert_eq!(store.count("SELECT count(*) FROM sqlite_schema WHERE name = 'extra'", []).unwrap(), 0);
        store.migrate(current, &then("CREATE TABLE extra (a)"), &library).unwrap();

        assert!(matches!(library.open(), Err(Error::Newer(version)) if version == current as i64 + 1));
        let backup = Connection::open(library.backups().join(format!("format-{current}.db"))).unwrap();
        assert_eq!(version_of(&backup).unwrap(), current);
    }
}
