//! Folders, and where feeds and folders lie among them.

use super::columns::{Json, json};
use super::{Reader, Writer};
use crate::model::{AccountId, Edit, Error, FeedId, FeedOptions, Folder, FolderId, Report, Result, Summary};
use rusqlite::ToSql;

/// The ids of folder `?1` and all below it.
const SUBTREE: &str = "WITH RECURSIVE below (id) AS
    (SELECT ?1 UNION SELECT folders.id FROM folders JOIN below ON parent = below.id) SELECT id FROM below";

const SELECT: &str = "SELECT id, parent, name, position, account, options FROM folders";

fn read_folder(row: &rusqlite::Row) -> rusqlite::Result<Folder> {
    Ok(Folder {
        id: row.get(0)?,
        parent: row.get(1)?,
        name: row.get(2)?,
        position: row.get(3)?,
        account: row.get(4)?,
        options: json(row, 5)?,
    })
}

impl Reader {
    pub fn folders(&self) -> Result<Vec<Folder>> {
        self.rows(&format!("{SELECT} ORDER BY id"), [], read_folder)
    }

    pub fn existing_folder(&self, id: FolderId) -> Result<Folder> {
        self.row(&format!("{SELECT} WHERE id = ?"), [id], read_folder)?.ok_or(Error::NoSuchFolder)
    }

    pub fn feeds_in(&self, folder: FolderId) -> Result<Vec<FeedId>> {
        self.column(&format!("SELECT id FROM feeds WHERE folder IN ({SUBTREE}) AND NOT removed ORDER BY id"), [folder])
    }

    pub(super) fn last_position(&self) -> Result<i64> {
        Ok(self
            .value("SELECT max(position) FROM (SELECT position FROM feeds UNION ALL SELECT position FROM folders)", [])?
            .unwrap_or(0))
    }

    pub(super) fn folder_named(&self, parent: Option<FolderId>, name: &str) -> Result<Option<FolderId>> {
        // The `+` keeps SQLite from the unique index on accounts, where it would expect one NULL.
        self.value("SELECT id FROM folders WHERE parent IS ? AND name = ? AND +account IS NULL", (parent, name.trim()))
    }

    /// The account that a folder is, or lies in.
    pub fn account_at(&self, folder: Option<FolderId>) -> Result<Option<AccountId>> {
        let sql = "SELECT account FROM folders WHERE id = (SELECT coalesce(parent, id) FROM folders WHERE id = ?)";
        self.value(sql, [folder])
    }

    /// Servers have no folders within folders.
    fn require_flat_accounts(&self) -> Result<()> {
        let sql = "SELECT 1 FROM accounts CROSS JOIN folders AS top ON top.account = accounts.id
               CROSS JOIN folders AS label ON label.parent = top.id CROSS JOIN folders ON folders.parent = label.id";
        if self.exists(sql, [])? { Err(Error::NestedInAccount) } else { Ok(()) }
    }
}

impl Writer {
    /// The folder at a path of names. Those that must be made take the positions after `last_position`.
    pub(super) fn folder_at(&self, path: &[String], last_position: &mut i64) -> Result<Option<FolderId>> {
        let mut folder = None;
        for name in path.iter().filter(|name| !name.trim().is_empty()) {
            folder = Some(match self.folder_named(folder, name)? {
                Some(known) => known,
                None => {
                    *last_position += 1;
                    self.add_folder(folder, name, *last_position)?
                }
            });
        }
        Ok(folder)
    }

    pub(super) fn add_folder(&self, parent: Option<FolderId>, name: &str, position: i64) -> Result<FolderId> {
        parent.map(|parent| self.existing_folder(parent)).transpose()?;
        let id = FolderId(self.insert(
            "INSERT INTO folders (parent, name, position) VALUES (?, ?, ?)",
            (parent, name.trim(), position),
        )?);
        self.require_flat_accounts()?;
        self.require_own_name(id).map(|()| id)
    }

    /// An export names folders by path, so two beside each other must differ.
    fn require_own_name(&self, id: FolderId) -> Result<()> {
        let sql = "SELECT a.name FROM folders a JOIN folders b ON a.parent IS b.parent AND a.name = b.name
                   WHERE a.id = ?1 AND b.id != ?1 AND a.account IS NULL AND +b.account IS NULL";
        self.value(sql, [id])?.map_or(Ok(()), |name| Err(Error::FolderNameTaken(name)))
    }

    pub(super) fn rename_folder(&self, id: FolderId, name: &str) -> Result<()> {
        self.run("UPDATE folders SET name = ? WHERE id = ?", (name.trim(), id))?;
        self.require_own_name(id)
    }

    pub(super) fn configure_folder(&self, id: FolderId, options: Option<&FeedOptions>) -> Result<Report> {
        let old = self.existing_folder(id)?;
        if old.options.as_ref() == options {
            return Ok(Report::default());
        }
        self.run("UPDATE folders SET options = ? WHERE id = ?", (options.map(Json), id))?;
        Ok(Report::default().undone_by(Edit::ConfigureFolder(id, old.options)))
    }

    /// Gives a feed that has no settings of its own those of the nearest folder that has some. Says whether it did.
    pub(super) fn inherit_options(&self, id: FeedId) -> Result<bool> {
        let feed = self.existing_feed(id)?;
        let mut above = feed.folder.filter(|_| feed.options == FeedOptions::default());
        while let Some(folder) = above.map(|id| self.existing_folder(id)).transpose()? {
            if let Some(options) = folder.options {
                // Nobody has been asked about removing the articles that it brings along.
                let retention_days = options.retention_days.filter(|&days| days == 0 || feed.entries == 0);
                return self.configure_feed(id, &FeedOptions { retention_days, ..options }).map(|()| true);
            }
            above = folder.parent;
        }
        Ok(false)
    }

    pub(super) fn arrange(&self, folders: &[(FolderId, i64)], feeds: &[(FeedId, i64)]) -> Result<Report> {
        let back = Edit::Arrange {
            folders: self.set_positions("folders", folders)?,
            feeds: self.set_positions("feeds", feeds)?,
        };
        Ok(Report::from(Summary::Arranged).undone_by(back))
    }

    /// Returns the old ones.
    fn set_positions<Id: ToSql + Copy>(&self, table: &str, positions: &[(Id, i64)]) -> Result<Vec<(Id, i64)>> {
        let mut old = Vec::new();
        for &(id, position) in positions {
            old.extend(self.value(&format!("SELECT position FROM {table} WHERE id = ?"), [id])?.map(|old| (id, old)));
            self.run(&format!("UPDATE {table} SET position = ? WHERE id = ?"), (position, id))?;
        }
        Ok(old)
    }

    /// Frees the position `before` in a folder, or gives the last.
    fn make_room(&self, folder: Option<FolderId>, before: Option<i64>) -> Result<i64> {
        let Some(position) = before else { return Ok(self.last_position()? + 1) };
        self.run("UPDATE feeds SET position = position + 1 WHERE folder IS ? AND position >= ?", (folder, position))?;
        self.run("UPDATE folders SET position = position + 1 WHERE parent IS ? AND position >= ?", (folder, position))?;
        Ok(position)
    }

    pub(super) fn move_feed(&self, id: FeedId, into: Option<FolderId>, before: Option<i64>) -> Result<()> {
        if self.existing_feed(id)?.account != self.account_at(into)? {
            return Err(Error::AcrossAccounts);
        }
        let sql = "UPDATE feeds SET folder = (SELECT id FROM folders WHERE id = ?), position = ? WHERE id = ?";
        self.note(|changes| changes.subscriptions = true);
        self.run(sql, (into, self.make_room(into, before)?, id)).map(drop)
    }

    pub(super) fn move_folder(&self, id: FolderId, into: Option<FolderId>, before: Option<i64>) -> Result<()> {
        let below: Vec<FolderId> = self.column(SUBTREE, [id])?;
        if into.is_some_and(|into| below.contains(&into)) {
            return Err(Error::FolderInsideItself);
        }
        let folder = self.existing_folder(id)?;
        let is_account_within_folder = folder.account.is_some() && into.is_some();
        if is_account_within_folder || self.account_at(folder.parent)? != self.account_at(into)? {
            return Err(Error::AcrossAccounts);
        }
        let sql = "UPDATE folders SET parent = (SELECT id FROM folders WHERE id = ?), position = ? WHERE id = ?";
        self.run(sql, (into, self.make_room(into, before)?, id))?;
        self.require_flat_accounts()?;
        self.require_own_name(id)
    }

    /// Deletes a folder and all below it, and returns the edit that brings them back.
    pub(super) fn delete_folder(&self, id: FolderId) -> Result<Edit> {
        let folders = self.rows(&format!("{SELECT} WHERE id IN ({SUBTREE})"), [id], read_folder)?;
        let feeds = self
            .rows(&format!("SELECT id, folder FROM feeds WHERE folder IN ({SUBTREE})"), [id], |row| row.try_into())?;
        self.run("DELETE FROM folders WHERE id = ?", [id])?;
        Ok(Edit::RestoreFolders { folders, feeds })
    }

    pub(super) fn restore_folders(&self, folders: &[Folder], feeds: &[(FeedId, FolderId)]) -> Result<()> {
        for folder in folders {
            self.run(
                "INSERT OR IGNORE INTO folders (id, parent, name, position, options) VALUES (?, ?, ?, ?, ?)",
                (folder.id, folder.parent, &folder.name, folder.position, folder.options.as_ref().map(Json)),
            )?;
        }
        self.run("UPDATE folders SET parent = NULL WHERE parent NOT IN (SELECT id FROM folders)", [])?;
        folders.iter().try_for_each(|folder| self.require_own_name(folder.id))?;
        feeds.iter().try_for_each(|&(feed, folder)| {
            self.run("UPDATE feeds SET folder = ? WHERE id = ?", (folder, feed)).map(drop)
        })
    }
}
