//! Highlights and notes.

use super::columns::Json;
use super::{Reader, Writer};
use crate::model::{Edit, EntryId, Error, Highlight, HighlightId, Quote, Report, Result, Summary};
use rusqlite::Params;

impl Reader {
    fn highlights_where(&self, condition: &str, values: impl Params) -> Result<Vec<Highlight>> {
        let sql = format!(
            "SELECT id, entry, coalesce(nullif(quote, ''), '{{}}'), note FROM highlights WHERE {condition} ORDER BY id"
        );
        self.rows(&sql, values, |row| {
            Ok(Highlight { id: row.get(0)?, entry: row.get(1)?, quote: row.get::<_, Json<_>>(2)?.0, note: row.get(3)? })
        })
    }

    /// In the order that they were made.
    pub fn highlights(&self, entry: EntryId) -> Result<Vec<Highlight>> {
        self.highlights_where("entry = ?", [entry])
    }
}

/// Both notes, unless one holds the other.
fn joined(old: &str, new: &str) -> String {
    match (old.contains(new), new.contains(old)) {
        (true, _) => old.to_owned(),
        (_, true) => new.to_owned(),
        _ => format!("{old}\n\n{new}"),
    }
}

fn stored(quote: &Quote) -> String {
    if quote.text.is_empty() { String::new() } else { serde_json::json!(quote).to_string() }
}

impl Writer {
    /// Highlighting a passage again keeps its note, and adds any other to it.
    pub(super) fn save_highlight(&self, highlight: &Highlight) -> Result<Report> {
        let Highlight { id, entry, quote, note } = highlight;
        self.entry(*entry)?.ok_or(Error::NoSuchEntry(*entry))?;
        let note = note.trim();
        let old = self.highlights_where("entry = ? AND quote = ?", (entry, stored(quote)))?.pop();
        let is_new = *id == HighlightId::default();
        let summary =
            if old.is_some() || highlight.is_on_article() { Summary::NoteSaved } else { Summary::Highlighted };
        match &old {
            Some(old) if highlight.is_on_article() && note.is_empty() => {
                return Ok(Report { summary, ..self.remove_highlight(old.id)? });
            }
            None if highlight.is_on_article() && note.is_empty() => return Ok(Report::default()),
            Some(old) if old.note == note || (is_new && note.is_empty()) => return Ok(Summary::Highlighted.into()),
            _ => {}
        }
        let earlier = old.as_ref().filter(|_| is_new && !highlight.is_on_article());
        let note = earlier.map_or_else(|| note.to_owned(), |old| joined(&old.note, note));
        let id = old.as_ref().map(|old| old.id).or((!is_new).then_some(*id));
        let id =
            HighlightId(self.insert("REPLACE INTO highlights VALUES (?, ?, ?, ?)", (id, entry, stored(quote), note))?);
        self.note(|changes| changes.entries.insert(*entry));
        Ok(Report::from(summary).undone_by(old.map_or(Edit::RemoveHighlight(id), Edit::SaveHighlight)))
    }

    pub(super) fn remove_highlight(&self, id: HighlightId) -> Result<Report> {
        let Some(old) = self.highlights_where("id = ?", [id])?.pop() else { return Ok(Report::default()) };
        self.run("DELETE FROM highlights WHERE id = ?", [id])?;
        self.note(|changes| changes.entries.insert(old.entry));
        Ok(Report::from(Summary::HighlightRemoved).undone_by(Edit::SaveHighlight(old)))
    }

    /// Replaces no note: where both have one for the same passage, it gets both.
    pub(super) fn add_highlight(&self, entry: EntryId, quote: &Quote, note: &str) -> Result<Report> {
        let known = self.highlights(entry)?.into_iter().find(|known| known.quote == *quote).unwrap_or_default();
        let note = joined(&known.note, note);
        self.save_highlight(&Highlight { id: known.id, entry, quote: quote.clone(), note })
    }
}
