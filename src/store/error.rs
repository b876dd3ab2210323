use rusqlite::ErrorCode;
use std::path::PathBuf;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("The library is damaged ({0}). It is kept as it is; restore a backup to go on.")]
    Damaged(String),
    #[error(
        "The library comes from a newer version of Dripfeed (format {0}) and is left untouched. Update Dripfeed to open it."
    )]
    Newer(i64),
    #[error(
        "The library could not be written, because its disk is full. Nothing is lost; free some room and try again."
    )]
    Full,
    #[error(
        "The library could not be used ({0}). Nothing is lost; check that its folder is writable and its disk has room."
    )]
    Unwritable(String),
    #[error("Could not use {}: {source}. Check that it is there and is writable.", path.display())]
    Io { path: PathBuf, source: std::io::Error },
    #[error("Another Dripfeed window or command is using the library. Close it and try again.")]
    InUse,
    /// The request makes no sense, for this reason.
    #[error("{0}")]
    Refused(String),
    #[error("The library could not be read or changed: {0}.")]
    Sql(rusqlite::Error),
}

impl Error {
    pub(super) fn io(path: impl Into<PathBuf>) -> impl FnOnce(std::io::Error) -> Self {
        move |source| Self::Io { path: path.into(), source }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(
                ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::SystemIoFailure | ErrorCode::PermissionDenied,
            ) => Self::Unwritable(error.to_string()),
            _ => Self::Sql(error),
        }
    }
}

/// The faces show errors as text.
impl From<Error> for String {
    fn from(error: Error) -> Self {
        error.to_string()
    }
}
