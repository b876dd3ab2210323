//! Which of a few entries match a query, at a cost that does not grow with the library.
//!
//! The index answers a prefix or a negation by reading all of its matches, so the few get a small index of their own.

use super::Reader;
use super::connection::LISTED;
use super::selection::Selection;
use crate::model::{EntryId, Place, Result, Time};
use crate::query::Query;
use std::collections::HashSet;

/// Where the entries are at least this share of the library, indexing them again costs more than it saves.
const LARGE_SHARE: u64 = 20;
const CREATE_SCRATCH: &str = "CREATE VIRTUAL TABLE IF NOT EXISTS temp.scratch
    USING fts5 (body, title, author, content = '', tokenize = \"ascii tokenchars '+#'\");
    INSERT INTO scratch (scratch) VALUES ('delete-all')";

/// A connection has one scratch index, so use one matcher at a time.
pub struct Matcher<'a> {
    reader: &'a Reader,
    ids: HashSet<EntryId>,
    listed: String,
    index: Index,
    now: Time,
}

#[derive(PartialEq)]
enum Index {
    /// The library's own, between these places.
    Whole(Place, Place),
    /// No query has asked for words yet.
    Unchosen,
    Scratch,
}

impl<'a> Matcher<'a> {
    pub fn new(reader: &'a Reader, ids: &[EntryId], now: Time) -> Self {
        Self {
            reader,
            ids: ids.iter().copied().collect(),
            listed: serde_json::json!(ids).to_string(),
            index: Index::Unchosen,
            now,
        }
    }

    /// The matches, each with the fullest copy of its story if that is another entry.
    pub fn matching(&mut self, query: &Query) -> Result<Vec<(EntryId, Option<EntryId>)>> {
        if self.ids.is_empty() {
            return Ok(Vec::new());
        }
        if self.index == Index::Unchosen && Selection::new(query, "search", self.now).uses_index() {
            self.choose_index()?;
        }
        let mut selection =
            Selection::new(query, if self.index == Index::Scratch { "scratch" } else { "search" }, self.now);
        // The index is quick to scan between two places, and slow to ask about each.
        let among = match self.index {
            _ if !selection.is_driven_by_words() => {
                format!("s.id IN (SELECT value FROM json_each({}))", selection.bind(self.listed.clone()))
            }
            Index::Whole(first, last) => {
                format!("words.rowid BETWEEN {} AND {}", selection.bind(first.0), selection.bind(last.0))
            }
            _ => "1".to_owned(),
        };
        selection.require(among);
        let (sql, values) = selection.select("s.id, s.duplicate_of", "");
        let mut matches: Vec<(EntryId, Option<EntryId>)> = self.reader.rows(&sql, values, |row| row.try_into())?;
        matches.retain(|(id, _)| self.ids.contains(id));
        Ok(matches)
    }

    fn choose_index(&mut self) -> Result<()> {
        if (self.ids.len() as u64) * LARGE_SHARE < self.reader.entry_count()? {
            return self.fill_scratch();
        }
        let sql = format!("SELECT min(place), max(place) FROM status WHERE id IN {LISTED} HAVING count(*) > 0");
        let bounds = self.reader.row(&sql, [&self.listed], |row| row.try_into())?;
        let (first, last) = bounds.unwrap_or_default();
        self.index = Index::Whole(first, last);
        Ok(())
    }

    fn fill_scratch(&mut self) -> Result<()> {
        self.reader.connection.execute_batch(CREATE_SCRATCH)?;
        let words =
            self.ids.iter().filter_map(|&id| self.reader.stored_words(id).transpose()).collect::<Result<Vec<_>>>()?;
        self.index = Index::Scratch;
        self.reader.insert_words("scratch", words.iter().map(|(place, words)| (*place, words)).collect())
    }
}
