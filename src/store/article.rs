//! An entry with its texts, and where its highlights lie in them.

use super::Reader;
use crate::article::{Block, Document, Kind, Text, Words};
use crate::model::{Body, Cue, Entry, EntryId, Error, FeedId, Highlight, Quote, Result, Revision, Time};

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

    /// An episode's text goes on with its chapters and its transcript.
    pub fn add_cues_to(&self, document: &mut Document) {
        if self.entry.episode().is_some() {
            document.link_times(self.entry.duration());
            document.add_cues(t!("reader-chapters"), &self.chapters);
            document.add_cues(t!("reader-transcript"), self.transcript.as_deref().unwrap_or_default());
        }
    }

    /// Each of its texts, the best first, beginning with the title.
    pub fn documents(&self) -> Vec<Document> {
        let with_title = |body| {
            let mut document = crate::article::parse(body);
            self.add_cues_to(&mut document);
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

impl Reader {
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
