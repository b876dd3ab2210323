//! The table through which other processes hand commands to the engine.

use super::sql::{Json, json};
use super::{Result, Store};
use serde::{Serialize, de::DeserializeOwned};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RequestId(i64);

/// How far a handed-over command has got.
pub enum Handed<P, R> {
    Pending(Option<P>),
    Answered(R),
    /// A new engine has cleared the table.
    Dropped,
}

impl Store {
    pub fn hand_over(&self, command: &impl Serialize) -> Result<RequestId> {
        self.insert("INSERT INTO requests (command) VALUES (?)", [Json(command)]).map(RequestId)
    }

    pub fn handed<P: DeserializeOwned, R: DeserializeOwned>(&self, id: RequestId) -> Result<Handed<P, R>> {
        Ok(
            match self.row("SELECT progress, reply FROM requests WHERE id = ?", [id.0], |row| {
                Ok((json(row, 0)?, json(row, 1)?))
            })? {
                Some((_, Some(reply))) => Handed::Answered(reply),
                Some((progress, None)) => Handed::Pending(progress),
                None => Handed::Dropped,
            },
        )
    }

    pub fn withdraw(&self, id: RequestId) -> Result<()> {
        self.run("DELETE FROM requests WHERE id = ?", [id.0]).map(drop)
    }

    /// A live sender asks again; what a dead one left must not run days later.
    pub fn clear_requests(&self) -> Result<()> {
        if self.count("SELECT count(*) FROM requests", [])? > 0 {
            self.run("DELETE FROM requests", [])?;
        }
        Ok(())
    }

    /// The commands after `last`. One that this version cannot read is `None`.
    pub fn requests_after<C: DeserializeOwned>(&self, last: Option<RequestId>) -> Result<Vec<(RequestId, Option<C>)>> {
        let sql = "SELECT id, command FROM requests WHERE id > ? ORDER BY id";
        self.rows(sql, [last.map_or(0, |id| id.0)], |row| Ok((RequestId(row.get(0)?), json(row, 1).ok().flatten())))
    }

    pub fn report_progress(&self, id: RequestId, progress: &impl Serialize) -> Result<()> {
        self.run("UPDATE requests SET progress = ? WHERE id = ?", (Json(progress), id.0)).map(drop)
    }

    pub fn answer(&self, id: RequestId, reply: &impl Serialize) -> Result<()> {
        // The command may have held a password.
        self.run("UPDATE requests SET command = 'null', reply = ? WHERE id = ?", (Json(reply), id.0)).map(drop)
    }
}
