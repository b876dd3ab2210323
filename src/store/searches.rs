//! Saved searches.

use super::{Reader, Writer};
use crate::model::{Edit, Report, Result, SavedSearch, SearchId, Summary};

impl Reader {
    pub fn saved_searches(&self) -> Result<Vec<SavedSearch>> {
        self.rows("SELECT id, name, query FROM searches ORDER BY id", [], |row| {
            Ok(SavedSearch { id: row.get(0)?, name: row.get(1)?, query: row.get(2)? })
        })
    }
}

impl Writer {
    /// The edit that brings a saved search back as it is now.
    fn search_as_edit(&self, id: Option<SearchId>) -> Result<Option<Edit>> {
        self.row("SELECT name, query FROM searches WHERE id = ?", [id], |row| {
            Ok(Edit::SaveSearch { id, name: row.get(0)?, query: row.get(1)? })
        })
    }

    pub(super) fn save_search(&self, id: Option<SearchId>, name: &str, query: &str) -> Result<Report> {
        let old = self.search_as_edit(id)?;
        let name = if name.trim().is_empty() { query } else { name };
        let id = SearchId(self.insert("REPLACE INTO searches VALUES (?, ?, ?)", (id, name.trim(), query.trim()))?);
        Ok(Report::from(Summary::SearchSaved).undone_by(old.unwrap_or(Edit::RemoveSearch(id))))
    }

    pub(super) fn remove_search(&self, id: SearchId) -> Result<Report> {
        let Some(old) = self.search_as_edit(Some(id))? else { return Ok(Report::default()) };
        self.run("DELETE FROM searches WHERE id = ?", [id])?;
        Ok(Report::from(Summary::SearchRemoved).undone_by(old))
    }
}
