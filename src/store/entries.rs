//! Reading entries.

use super::Reader;
use super::columns::{Json, json};
use crate::article::{Block, Document, Kind, Text, Words};
use crate::model::{
    Body, Cue, Details, Entry, EntryId, Error, FeedId, Highlight, Listening, Millis, Quote, Result, Revision, Time,
};
use std::collections::HashMap;

/// Everything that the reader shows of an entry.
#[derive(Clone, Debug)]
pub struct Article {
    pub entry: Entry,
    pub guid: Option<String>,
    pub arrived_at: Option<Time>,
    pub read_at: Option<Time>,
    pub starred_at: Option<Time>,
    /// Empty where it is damaged.
    pub body: Body,
    pub is_damaged: bool,
    pub full_text: Option<Body>,
    pub full_text_error: Option<Error>,
    pub revisions: Vec<Revision>,
    /// The other feeds that carry the same story.
    pub also_in: Vec<FeedId>,
    /// The rules that touched it, as they were spelt.
    pub rules: Vec<String>,
    pub highlights: Vec<Highlight>,
    pub chapters: Vec<Cue>,
    /// `None` until it has been fetched.
    pub transcript: Option<Vec<Cue>>,
}

impl Article {
    pub fn best_body(&self) -> &Body {
        self.full_text.as_ref().unwrap_or(&self.body)
    }

    /// The user's note on it as a whole.
    pub fn note(&self) -> Option<&str> {
        self.highlights.iter().find(|each| each.is_on_article()).map(|each| each.note.as_str())
    }

    pub fn passages(&self) -> impl Iterator<Item = &Highlight> {
        self.highlights.iter().filter(|each| !each.is_on_article())
    }

    /// Each of its texts, the best first, beginning with the title.
    pub fn documents(&self) -> Vec<Document> {
        let with_title = |body| {
            let mut document = crate::article::parse(body);
            document.blocks.insert(0, Block::new(Kind::Heading(0, Text::plain(&self.entry.title))));
            document
        };
        self.full_text.iter().chain([&self.body]).map(with_title).collect()
    }

    /// The first place that has these words. The title counts last.
    pub fn first_quote(&self, words: &str) -> Option<Quote> {
        let bodies = self.full_text.iter().chain([&self.body]).map(crate::article::parse);
        bodies.chain(self.documents()).find_map(|document| Words::of(&document).first(words))
    }

    /// The passages in reading order, each with whether its words are gone from every text.
    pub fn located_passages(&self) -> Vec<(&Highlight, bool)> {
        let documents = if self.passages().next().is_some() { self.documents() } else { Vec::new() };
        let texts: Vec<Words> = documents.iter().map(Words::of).collect();
        let place = |passage: &Highlight| {
            (0..).zip(&texts).find_map(|(number, words)| Some((number, words.locate(&passage.quote)?.from)))
        };
        let mut placed: Vec<_> = self.passages().map(|passage| (place(passage), passage)).collect();
        placed.sort_by_key(|(place, _)| (place.is_none(), *place));
        placed.into_iter().map(|(place, passage)| (passage, place.is_none())).collect()
    }
}

const SELECT_ENTRY: &str = "SELECT feed, place, title, snippet, url, author, published, read, starred, updated = 1,
    duplicate_of, comments_url, comments, season, episode, (SELECT count(*) FROM revisions WHERE entry = ?1),
    (SELECT json_group_array(name) FROM tags WHERE entry = ?1),
    (SELECT json_group_array(name) FROM categories WHERE entry = ?1),
    (SELECT json_group_array(json_object('url', url, 'mime', mime, 'length', length, 'duration', duration))
    FROM enclosures WHERE entry = ?1), thumbnail, (SELECT extras FROM extras WHERE entry = ?1),
    coalesce(position_ms, 0), duration_ms, coalesce(played, 0)
    FROM status JOIN entries USING (id) LEFT JOIN listens ON listens.entry = id WHERE id = ?1 AND NOT trashed";

impl Reader {
    /// `None` for one that is deleted or in the Trash.
    pub fn entry(&self, id: EntryId) -> Result<Option<Entry>> {
        self.row(SELECT_ENTRY, [id], |row| {
            Ok(Entry {
                id,
                feed: row.get(0)?,
                place: row.get(1)?,
                title: row.get(2)?,
                snippet: row.get(3)?,
                thumbnail: row.get(19)?,
                url: row.get(4)?,
                author: row.get(5)?,
                published: row.get(6)?,
                read: row.get(7)?,
                starred: row.get(8)?,
                updated: row.get(9)?,
                duplicate_of: row.get(10)?,
                details: Details {
                    comments_url: row.get(11)?,
                    comments: row.get(12)?,
                    season: row.get(13)?,
                    episode: row.get(14)?,
                    categories: json(row, 17)?.unwrap_or_default(),
                    extras: json(row, 20)?,
                },
                listening: Listening {
                    position: Millis(row.get(21)?),
                    duration: row.get::<_, Option<i64>>(22)?.map(Millis),
                    played: row.get(23)?,
                },
                revisions: row.get(15)?,
                tags: json(row, 16)?.unwrap_or_default(),
                enclosures: json(row, 18)?.unwrap_or_default(),
            })
        })
    }

    /// Each feed's share of these entries, in the order given.
    pub fn by_feed(&self, ids: &[EntryId]) -> Result<HashMap<FeedId, Vec<EntryId>>> {
        let sql = "SELECT feed, value FROM json_each(?) CROSS JOIN status ON status.id = value WHERE NOT trashed";
        let mut feeds: HashMap<FeedId, Vec<EntryId>> = HashMap::new();
        for (feed, id) in self.rows(sql, [Json(ids)], |row| row.try_into())? {
            feeds.entry(feed).or_default().push(id);
        }
        Ok(feeds)
    }

    pub fn article(&self, id: EntryId) -> Result<Option<Article>> {
        self.snapshot(|| {
            let Some(entry) = self.entry(id)? else { return Ok(None) };
            let sql = "SELECT guid, arrived_at, read_at, starred_at FROM entries JOIN status USING (id) WHERE id = ?";
            let record = self.row(sql, [id], |row| row.try_into())?;
            let (guid, arrived_at, read_at, starred_at) = record.unwrap_or_default();
            let body = self.body(id)?;
            let full_text = self.full_text(id)?;
            let image = body.as_ref().and_then(|body| body.image.clone());
            Ok(Some(Article {
                guid,
                arrived_at,
                read_at,
                starred_at,
                is_damaged: body.is_none(),
                body: body.unwrap_or_default(),
                full_text_error: full_text.as_ref().and_then(|text| text.as_ref().err().cloned()),
                full_text: full_text.and_then(Result::ok).map(|text| Body { image, ..text }),
                revisions: self.revisions(id)?,
                also_in: self.also_in(&entry)?,
                highlights: self.highlights(id)?,
                chapters: self.chapters(&entry)?,
                transcript: self.cues(id, super::CueKind::Transcript)?,
                rules: self.column("SELECT rule FROM rule_hits WHERE entry = ?", [id])?,
                entry,
            }))
        })
    }
}
