//! Ids and times as columns of SQLite, and its errors as ours.

use super::{
    AccountId, DownloadId, EntryId, Error, FeedId, FolderId, HighlightId, ItemId, Place, RuleId, SearchId, SecretId,
    Time,
};
use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{ErrorCode, ToSql};

macro_rules! integer_columns {
    ($($name:ident),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
                self.0.to_sql(to)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }
    )*};
}

integer_columns!(
    AccountId,
    DownloadId,
    EntryId,
    FeedId,
    FolderId,
    HighlightId,
    ItemId,
    Place,
    RuleId,
    SearchId,
    SecretId,
    Time
);

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let detail = error.to_string();
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged { detail },
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(
                ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::SystemIoFailure | ErrorCode::PermissionDenied,
            ) => Self::Unwritable { detail },
            _ => Self::Sql { detail },
        }
    }
}
