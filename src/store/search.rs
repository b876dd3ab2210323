//! The search index.

use super::{CueKind, Reader, Writer};
use crate::article;
use crate::catalog::in_english;
use crate::model::{Cue, EntryId, Place, Result, shorten};
use crate::query::{Query, words};

/// An entry's text as the index wants it.
pub struct Words {
    title: String,
    author: String,
    body: String,
}

impl Words {
    pub fn new(title: &str, author: Option<&str>, text: &str) -> Self {
        Self {
            title: words::normalize(title),
            author: words::normalize(author.unwrap_or_default()),
            body: words::normalize(text),
        }
    }
}

impl Reader {
    /// `table` is the index, or a scratch table like it.
    pub(super) fn insert_words(&self, table: &str, mut entries: Vec<(Place, &Words)>) -> Result<()> {
        // FTS5 writes out a segment whenever a rowid is lower than the one before.
        entries.sort_unstable_by_key(|(place, _)| *place);
        let mut insert = self
            .connection
            .prepare_cached(&format!("INSERT INTO {table} (rowid, title, author, body) VALUES (?, ?, ?, ?)"))?;
        for (place, words) in entries {
            insert.execute((place, &words.title, &words.author, &words.body))?;
        }
        Ok(())
    }

    /// From what is stored, its full text included.
    pub(super) fn stored_words(&self, id: EntryId) -> Result<Option<(Place, Words)>> {
        let sql = "SELECT place, title, author FROM entries JOIN status USING (id) WHERE id = ?";
        let Some((place, title, author)) =
            self.row(sql, [id], |row| <(Place, String, Option<String>)>::try_from(row))?
        else {
            return Ok(None);
        };
        Ok(Some((place, Words::new(&title, author.as_deref(), &self.searched_text(id)?))))
    }

    fn searched_text(&self, id: EntryId) -> Result<String> {
        let bodies = self.body(id)?.into_iter().chain(self.full_text(id)?.and_then(Result::ok));
        let texts = bodies.map(|body| in_english(|| article::parse(&body)).searched_text());
        let spoken = self.cues(id, CueKind::Transcript)?.into_iter().flatten().map(|cue| cue.text);
        Ok(texts.chain(spoken).collect::<Vec<_>>().join("\n"))
    }

    /// Whether the index holds more of it than the feed's own text.
    pub(super) fn has_more_words(&self, id: EntryId) -> Result<bool> {
        Ok(self.full_text(id)?.is_some() || self.cues(id, CueKind::Transcript)?.is_some())
    }

    /// The lines of its transcript that have any of the query's words.
    pub fn spoken_matches(&self, id: EntryId, query: &Query) -> Result<Vec<Cue>> {
        let mut cues = self.cues(id, CueKind::Transcript)?.unwrap_or_default();
        cues.retain(|cue| {
            !words::matches(&cue.text, query.phrases().filter(|phrase| phrase.field.is_none())).is_empty()
        });
        Ok(cues)
    }

    /// The entry's text from just before the first place where it has the query's words.
    pub fn excerpt(&self, id: EntryId, query: &Query) -> Result<Option<String>> {
        const LEAD_CHARACTERS: usize = 24;
        const CHARACTERS: usize = 160;
        let (time, text) = match self.spoken_matches(id, query)?.into_iter().next() {
            Some(cue) => (format!("{} ", cue.start), cue.text),
            None => (String::new(), self.searched_text(id)?.replace('\n', " ")),
        };
        let in_text = query.phrases().filter(|phrase| phrase.field.is_none());
        Ok(words::matches(&text, in_text).first().map(|found| {
            let lead = text[..found.start].char_indices().rev().nth(LEAD_CHARACTERS).map(|(at, _)| at);
            let start = lead.map_or(0, |at| text[at..found.start].find(' ').map_or(at, |space| at + space + 1));
            format!("{time}{}{}", if start > 0 { "…" } else { "" }, shorten(&text[start..], CHARACTERS))
        }))
    }
}

impl Writer {
    pub(super) fn index(&self, entries: Vec<(Place, &Words)>) -> Result<()> {
        self.insert_words("search", entries)
    }

    pub(super) fn unindex(&self, place: Place) -> Result<()> {
        self.run("DELETE FROM search WHERE rowid = ?", [place]).map(drop)
    }

    pub(super) fn reindex(&self, id: EntryId) -> Result<()> {
        let Some((place, words)) = self.stored_words(id)? else { return Ok(()) };
        self.unindex(place)?;
        self.index(vec![(place, &words)])
    }
}
