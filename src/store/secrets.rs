//! The names of the secrets that feeds and settings refer to.

use super::columns::Word;
use super::{Reader, Writer};
use crate::model::{Result, SecretId};
use crate::secrets::{SecretName, Storage};

fn read_secret(row: &rusqlite::Row) -> rusqlite::Result<(SecretId, SecretName)> {
    Ok((row.get(0)?, SecretName { name: row.get(1)?, storage: row.get::<_, Word<_>>(2)?.0 }))
}

impl Reader {
    pub fn secret(&self, id: SecretId) -> Result<Option<SecretName>> {
        Ok(self.row("SELECT id, name, storage FROM secrets WHERE id = ?", [id], read_secret)?.map(|(_, secret)| secret))
    }

    pub fn secrets(&self) -> Result<Vec<(SecretId, SecretName)>> {
        self.rows("SELECT id, name, storage FROM secrets", [], read_secret)
    }

    pub fn unused_secrets(&self) -> Result<Vec<(SecretId, SecretName)>> {
        let sql = "SELECT id, name, storage FROM secrets WHERE id IS NOT ?
            AND id NOT IN (SELECT secret FROM feeds WHERE secret NOTNULL)
            AND id NOT IN (SELECT secret FROM accounts WHERE secret NOTNULL)";
        self.rows(sql, [self.settings()?.proxy_secret], read_secret)
    }
}

impl Writer {
    pub fn add_secret(&self, secret: &SecretName) -> Result<SecretId> {
        self.insert("INSERT INTO secrets (name, storage) VALUES (?, ?)", (&secret.name, Word(secret.storage)))
            .map(SecretId)
    }

    pub fn set_secret_storage(&self, id: SecretId, storage: Storage) -> Result<()> {
        self.run("UPDATE secrets SET storage = ? WHERE id = ?", (Word(storage), id)).map(drop)
    }

    pub fn forget_secret(&self, id: SecretId) -> Result<()> {
        self.run("DELETE FROM secrets WHERE id = ?", [id]).map(drop)
    }
}
