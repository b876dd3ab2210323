//! The names of the secrets that feeds and settings refer to.

use super::columns::Word;
use super::{Reader, Writer};
use crate::model::{Result, SecretId, Settings};
use crate::secrets::{SecretName, Storage};

fn read_secret(row: &rusqlite::Row) -> rusqlite::Result<(SecretId, SecretName)> {
    Ok((row.get(0)?, SecretName { name: row.get(1)?, storage: row.get::<_, Word<_>>(2)?.0 }))
}

/// What a library signs in with, by names that another library can use too.
pub(super) struct SignIns {
    feeds: Vec<(String, SecretName)>,
    /// By API and user.
    accounts: Vec<(String, String, SecretName)>,
    proxy: Option<SecretName>,
    settings: Settings,
}

impl Reader {
    pub(super) fn sign_ins(&self) -> Result<SignIns> {
        let sql = "SELECT secrets.id, name, storage, url FROM feeds JOIN secrets ON secrets.id = secret";
        let feeds = self.rows(sql, [], |row| Ok((row.get(3)?, read_secret(row)?.1)))?;
        let sql = "SELECT secrets.id, name, storage, api, user FROM accounts JOIN secrets ON secrets.id = secret";
        let accounts = self.rows(sql, [], |row| Ok((row.get(3)?, row.get(4)?, read_secret(row)?.1)))?;
        let settings = self.settings()?;
        let proxy = settings.proxy_secret.map(|id| self.secret(id)).transpose()?.flatten();
        Ok(SignIns { feeds, accounts, proxy, settings })
    }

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
    pub(super) fn adopt_sign_ins(&self, sign_ins: &SignIns) -> Result<()> {
        let id_of = |secret: &SecretName| {
            let known = self.value("SELECT id FROM secrets WHERE name = ?", [&secret.name])?;
            let id = known.map_or_else(|| self.add_secret(secret), Ok)?;
            self.set_secret_storage(id, secret.storage).map(|()| id)
        };
        for (url, secret) in &sign_ins.feeds {
            if let Some(feed) = self.feed_at(url)? {
                self.set_secret(feed.id, Some(id_of(secret)?))?;
            }
        }
        for (api, user, secret) in &sign_ins.accounts {
            let sql = "UPDATE accounts SET secret = ?, error = NULL WHERE api = ? AND user = ?";
            self.run(sql, (id_of(secret)?, api, user))?;
        }
        let mut settings = Settings { secrets_in_file: sign_ins.settings.secrets_in_file, ..self.settings()? };
        if let Some(secret) = sign_ins.proxy.as_ref().filter(|_| settings.proxy == sign_ins.settings.proxy) {
            settings.proxy_secret = Some(id_of(secret)?);
        }
        self.save_settings(&settings)
    }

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
