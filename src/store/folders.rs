//! Folders, and where feeds and folders lie among them.

use super::{Error, Result, Store};
use crate::model::{FeedId, Folder, FolderId};

/// The ids of folder `?1` and all below it.
pub(super) const SUBTREE: &str = "WITH RECURSIVE below (id) AS (SELECT ?1 UNION SELECT folders.id FROM folders JOIN below ON parent = below.id) SELECT id FROM below";

impl Store {
    pub fn folders(&self) -> Result<Vec<Folder>> {
        self.rows("SELECT id, parent, name, position FROM folders ORDER BY id", [], |row| {
            Ok(Folder { id: row.get(0)?, parent: row.get(1)?, name: row.get(2)?, position: row.get(3)? })
        })
    }

    pub(super) fn existing_folder(&self, id: FolderId) -> Result<Folder> {
        let found = self.folders()?.into_iter().find(|folder| folder.id == id);
        found.ok_or_else(|| Error::Refused("That folder is gone.".to_owned()))
    }

    pub fn feeds_in(&self, folder: FolderId) -> Result<Vec<FeedId>> {
        self.column(&format!("SELECT id FROM feeds WHERE folder IN ({SUBTREE}) AND NOT removed ORDER BY id"), [folder])
    }

    pub(super) fn next_position(&self) -> Result<i64> {
        let last = self.value::<i64>(
            "SELECT max(position) FROM (SELECT position FROM feeds UNION ALL SELECT position FROM folders)",
            [],
        )?;
        Ok(last.unwrap_or(0) + 1)
    }

    /// The folder at a path of names, made if need be.
    pub(super) fn folder_at(&self, path: &[String]) -> Result<Option<FolderId>> {
        path.iter().try_fold(None, |parent, name| self.folder_in(parent, name, || self.next_position()))
    }

    pub(super) fn folder_in(
        &self,
        parent: Option<FolderId>,
        name: &str,
        position: impl FnOnce() -> Result<i64>,
    ) -> Result<Option<FolderId>> {
        match self.value("SELECT id FROM folders WHERE parent IS ? AND name = ?", (parent, name.trim()))? {
            _ if name.trim().is_empty() => Ok(parent),
            Some(id) => Ok(Some(id)),
            None => {
                let id = self.insert(
                    "INSERT INTO folders (parent, name, position) VALUES (?, ?, ?)",
                    (parent, name.trim(), position()?),
                )?;
                Ok(Some(FolderId(id)))
            }
        }
    }

    /// An export names folders by path, so two beside each other must differ.
    fn require_own_name(&self, id: FolderId) -> Result<()> {
        let sql = "SELECT a.name FROM folders a JOIN folders b ON a.parent IS b.parent AND a.name = b.name WHERE a.id = ?1 AND b.id != ?1";
        self.value::<String>(sql, [id])?
            .map_or(Ok(()), |name| Err(Error::Refused(format!("There is already a folder named “{name}” there."))))
    }

    pub(super) fn rename_folder(&self, id: FolderId, name: &str) -> Result<()> {
        self.run("UPDATE folders SET name = coalesce(nullif(?, ''), name) WHERE id = ?", (name.trim(), id))?;
        self.require_own_name(id)
    }

    /// Frees the position `before` in a folder, or gives the last.
    fn make_room(&self, folder: Option<FolderId>, before: Option<i64>) -> Result<i64> {
        let Some(position) = before else { return self.next_position() };
        self.run("UPDATE feeds SET position = position + 1 WHERE folder IS ? AND position >= ?", (folder, position))?;
        self.run("UPDATE folders SET position = position + 1 WHERE parent IS ? AND position >= ?", (folder, position))?;
        Ok(position)
    }

    pub(super) fn move_feed(&self, id: FeedId, into: Option<FolderId>, before: Option<i64>) -> Result<()> {
        let sql = "UPDATE feeds SET folder = (SELECT id FROM folders WHERE id = ?), position = ? WHERE id = ?";
        self.run(sql, (into, self.make_room(into, before)?, id)).map(drop)
    }

    pub(super) fn move_folder(&self, id: FolderId, into: Option<FolderId>, before: Option<i64>) -> Result<()> {
        if into.is_some_and(|into| self.column::<FolderId>(SUBTREE, [id]).is_ok_and(|below| below.contains(&into))) {
            return Err(Error::Refused("A folder cannot go inside itself.".to_owned()));
        }
        let sql = "UPDATE folders SET parent = (SELECT id FROM folders WHERE id = ?), position = ? WHERE id = ?";
        self.run(sql, (into, self.make_room(into, before)?, id))?;
        self.require_own_name(id)
    }

    /// Returns the folders that went: this one and all below it.
    pub(super) fn delete_folder(&self, id: FolderId) -> Result<Vec<Folder>> {
        let below: Vec<FolderId> = self.column(SUBTREE, [id])?;
        let gone = self.folders()?.into_iter().filter(|folder| below.contains(&folder.id)).collect();
        self.run(&format!("DELETE FROM folders WHERE id IN ({SUBTREE})"), [id])?;
        Ok(gone)
    }

    pub(super) fn restore_folders(&self, folders: &[Folder]) -> Result<()> {
        for folder in folders {
            self.run(
                "REPLACE INTO folders VALUES (?, ?, ?, ?)",
                (folder.id, folder.parent, &folder.name, folder.position),
            )?;
        }
        self.run("UPDATE folders SET parent = NULL WHERE parent NOT IN (SELECT id FROM folders)", []).map(drop)
    }
}
