//! Accounts, the record of their syncs, and feeds that join or leave one.

use super::columns::{Json, Word, amount, json_if_readable, word};
use super::{Reader, Writer};
use crate::model::{
    Account, AccountFeeds, AccountId, Error, Fault, FeedId, Report, Result, SecretId, Summary, SyncRecord, Time,
};

const SYNCS_KEPT: i64 = 200;

const SELECT: &str = "
    SELECT accounts.id, folders.id, name, url, user, api, zone, secret, certificate, error, failures, last_sync,
           (SELECT count(*) FROM outbox CROSS JOIN remote_items USING (entry)
            CROSS JOIN remote_feeds ON remote_feeds.id = remote_feed WHERE remote_feeds.account = accounts.id)
    FROM accounts JOIN folders ON folders.account = accounts.id";

fn read_account(row: &rusqlite::Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: row.get(0)?,
        folder: row.get(1)?,
        name: row.get(2)?,
        url: row.get(3)?,
        user: row.get(4)?,
        api: row.get(5)?,
        zone: word(row, 6)?.unwrap_or_default(),
        secret: row.get(7)?,
        certificate: row.get(8)?,
        error: json_if_readable(row, 9),
        failures: row.get(10)?,
        last_sync: row.get(11)?,
        pending: amount(row, 12)?,
    })
}

impl Reader {
    pub fn accounts(&self) -> Result<Vec<Account>> {
        self.rows(&format!("{SELECT} ORDER BY accounts.id"), [], read_account)
    }

    pub fn account(&self, id: AccountId) -> Result<Account> {
        self.row(&format!("{SELECT} WHERE accounts.id = ?"), [id], read_account)?.ok_or(Error::NoSuchAccount)
    }

    /// An account's API, and the certificate that is trusted for it.
    pub fn server_of(&self, id: AccountId) -> Result<Option<(String, Option<String>)>> {
        self.row("SELECT api, certificate FROM accounts WHERE id = ?", [id], |row| row.try_into())
    }

    /// Whether the user has changed anything that the server does not know yet.
    pub fn has_unsent(&self, account: &Account) -> Result<bool> {
        Ok(account.pending > 0 || !self.feed_changes(account)?.is_empty())
    }

    /// Newest first.
    pub fn syncs(&self) -> Result<Vec<SyncRecord>> {
        let records = self.rows("SELECT record FROM syncs ORDER BY id DESC", [], |row| Ok(json_if_readable(row, 0)))?;
        Ok(records.into_iter().flatten().collect())
    }
}

impl Writer {
    /// Adds an account, or mends the sign-in of the one with this server and user.
    pub fn save_account(&self, account: &Account) -> Result<AccountId> {
        let Account { url, user, api, zone, secret, certificate, name, .. } = account;
        let is_same = |known: &Account| known.user == *user && (known.url == *url || known.api == *api);
        let others = self.accounts()?;
        let known = others.iter().find(|known| is_same(known)).map(|known| known.id);
        let sql = "INSERT INTO accounts (id, url, user, api, zone, secret, certificate) VALUES (?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT (id) DO UPDATE SET (url, api, zone, secret, certificate, error, failures) =
                       (?2, ?4, ?5, ?6, ?7, NULL, 0)
                   RETURNING id";
        let id = self.value(sql, (known, url, user, api, Word(zone), secret, certificate))?.ok_or(Error::Bug)?;
        if known.is_none() {
            let is_taken = others.iter().any(|other| other.name == *name);
            let name = if is_taken { format!("{user}@{name}") } else { name.clone() };
            let sql = "INSERT INTO folders (name, position, account) VALUES (?, ?, ?)";
            self.run(sql, (name, self.last_position()? + 1, id))?;
        }
        Ok(id)
    }

    pub fn set_account_secret(&self, id: AccountId, secret: SecretId) -> Result<()> {
        self.run("UPDATE accounts SET secret = ? WHERE id = ?", (secret, id)).map(drop)
    }

    /// A sync that the user stopped says nothing about the account.
    pub fn record_sync(&self, record: &SyncRecord) -> Result<()> {
        let id = self.insert("INSERT INTO syncs (record) VALUES (?)", [Json(record)])?;
        self.run("DELETE FROM syncs WHERE id <= ?", [id - SYNCS_KEPT])?;
        self.run("UPDATE accounts SET last_sync = ? WHERE id = ?", (record.at, record.account))?;
        let is_stop = |error: &Error| error.is_cancelled() || error.fault() == Some(&Fault::WorkingOffline);
        if !record.error.as_ref().is_some_and(is_stop) {
            let sql = "UPDATE accounts SET error = ?1, failures = iif(?1 ISNULL, 0, failures + 1) WHERE id = ?2";
            self.run(sql, (record.error.as_ref().map(Json), record.account))?;
        }
        Ok(())
    }

    pub fn remove_account(&self, id: AccountId, feeds: AccountFeeds, now: Time) -> Result<Report> {
        let account = self.account(id)?;
        let own: Vec<FeedId> = self.column("SELECT id FROM feeds WHERE account = ?", [id])?;
        if feeds == AccountFeeds::MoveToTrash {
            self.trash_feeds(&own, now)?;
            self.delete_folder(account.folder)?;
        }
        self.run("DELETE FROM remote_feeds WHERE account = ?", [id])?;
        own.into_iter().try_for_each(|feed| self.make_local(feed, now))?;
        self.run("DELETE FROM syncs WHERE record ->> 'account' = ?", [id])?;
        self.run("DELETE FROM accounts WHERE id = ?", [id])?;
        self.note(|changes| changes.subscriptions = true);
        Ok(Report::from(Summary::AccountRemoved(account.name, feeds)).irreversible())
    }

    fn make_local(&self, id: FeedId, now: Time) -> Result<()> {
        let feed = self.existing_feed(id)?;
        match self.feed_at(&feed.url)? {
            // There is room for one local feed at an address, so what is worth keeping joins that one.
            Some(local) if feed.removed => {
                self.purge(&[id])?;
                return self.feed(id)?.map_or(Ok(()), |_| self.merge(id, local.id, now));
            }
            Some(local) if !local.removed => {
                self.combine_settings(&local, &feed)?;
                return self.merge(id, local.id, now);
            }
            Some(removed) => {
                self.restore_feeds(&[removed.id])?;
                self.merge(removed.id, id, now)?;
            }
            None => {}
        }
        self.run("UPDATE feeds SET account = NULL WHERE id = ?", [id])?;
        self.forget_fetches(id)
    }

    /// Hands a local feed over to an account whose server now has it as `remote_id`. Its folder keeps its name.
    pub fn move_to_account(&self, id: FeedId, account: &Account, remote_id: &str, now: Time) -> Result<()> {
        let feed = self.existing_feed(id)?;
        if let Some(synced) = self.synced_feed(account.id, remote_id)? {
            self.restore_feeds(&[synced])?;
            self.combine_settings(&self.existing_feed(synced)?, &feed)?;
            self.merge(id, synced, now)?;
        } else {
            let label = feed.folder.map(|folder| self.existing_folder(folder)).transpose()?.map(|folder| folder.name);
            self.place_in_account(id, account, label.as_deref())?;
            self.link_feed(account, id, remote_id)?;
        }
        self.remove_folder_if_empty(feed.folder)
    }
}
