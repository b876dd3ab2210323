//! Writes new and changed entries.

use super::identity::Keys;
use super::news;
use super::places::Places;
use super::prepare::{Draft, Known, Prepared};
use crate::model::{DAY, Details, EntryId, Error, FeedId, Mark, Origin, Place, Result, Time};
use crate::store::Writer;
use crate::store::columns::{Amount, Json};
use crate::store::search::Words;
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};

#[derive(Default)]
pub struct Written {
    pub entries: Vec<EntryId>,
    pub new: Vec<EntryId>,
    pub edited: Vec<EntryId>,
    /// The new ones that are news, unless something marks them read.
    pub recent: Vec<EntryId>,
}

/// One commit's entries. The index and the stories are brought up to date once, at its end.
pub struct Batch<'a> {
    writer: &'a Writer,
    now: Time,
    places: Places,
    to_index: HashMap<EntryId, (Place, &'a Words)>,
    links: BTreeSet<i64>,
    /// The new entries that are read if their story is.
    new: HashSet<EntryId>,
}

/// What an edit needs to know of the entry that it changes.
struct Stored {
    title: String,
    author: Option<String>,
    published: Time,
    arrived_at: Option<Time>,
    story: Option<i64>,
    place: Place,
}

impl<'a> Batch<'a> {
    pub fn new(writer: &'a Writer, now: Time) -> Self {
        Self {
            writer,
            now,
            places: Places::default(),
            to_index: HashMap::new(),
            links: BTreeSet::new(),
            new: HashSet::new(),
        }
    }

    pub fn write(&mut self, feed: FeedId, articles: &'a Prepared) -> Result<Written> {
        let origin = articles.origin;
        let writer = self.writer;
        let now = self.now;
        let is_current = writer.key_version(feed)? == articles.key_version;
        let pairing = if is_current {
            Cow::Borrowed(&articles.pairing)
        } else {
            Cow::Owned(articles.paired_with(&writer.candidates(feed, origin, now)?))
        };
        writer.add_common_links(&pairing.common_links)?;
        let mut written = Written::default();
        let mut new = Vec::new();
        for (index, (keys, draft)) in articles.keys.iter().zip(&articles.drafts).enumerate() {
            match (draft, &pairing.known[index]) {
                (_, Some(_)) if origin.is_history() => {}
                (Some(draft), Some(known)) => written.edited.extend(self.edit(feed, known, keys, draft, origin)?),
                (Some(draft), None) => new.push((index, keys, draft)),
                (None, Some(_)) => {}
                (None, None) => return Err(Error::Outdated),
            }
        }
        // Documents list the newest first, and among equal times a later place is the newer.
        new.reverse();
        new.sort_by_key(|(_, keys, _)| keys.sort_time(now));
        let mut dates = Vec::new();
        let mut place = Place::default();
        let mut entries: Vec<EntryId> =
            pairing.known.iter().map(|known| known.map(|known| known.entry).unwrap_or_default()).collect();
        for (index, keys, draft) in new {
            place = self.places.free(writer, keys.sort_time(now), place)?;
            let id = self.insert(feed, place, keys, draft, origin)?;
            written.new.push(id);
            entries[index] = id;
            dates.push((id, keys.date));
        }
        written.entries = articles.indices.iter().map(|&index| entries[index]).collect();
        if let Some(first) = written.new.first().filter(|_| origin.can_be_news()) {
            let sql = "SELECT arrived_at FROM entries
                WHERE id = (SELECT max(entry) FROM keys WHERE feed = ? AND entry < ?)";
            let last_arrival = writer.value(sql, (feed, first))?;
            written.recent = news::recent(dates, pairing.newest_known, last_arrival, now);
        }
        if articles.drafts.iter().any(Option::is_some) {
            writer.raise_key_version(feed)?;
        }
        Ok(written)
    }

    pub fn finish(self) -> Result<()> {
        self.writer.index(self.to_index.into_values().collect())?;
        let mut already_read = self.writer.group_stories(&Vec::from_iter(self.links))?;
        already_read.retain(|id| self.new.contains(id));
        self.writer.mark(&already_read, Mark::Read, self.now).map(drop)
    }

    fn insert(&mut self, feed: FeedId, place: Place, keys: &Keys, draft: &'a Draft, origin: Origin) -> Result<EntryId> {
        let now = self.now;
        let id = self.save_entry(None, draft, keys.date.unwrap_or(now), Some(now))?;
        let read = draft.read || origin == Origin::Backfill;
        let is_backlog = keys.date.is_none() && !origin.can_be_news() && origin != Origin::SavedPage;
        let sql = "INSERT INTO status (id, feed, place, read, read_at, starred, starred_at, backlog)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let values =
            (id, feed, place, read, read.then_some(now), draft.starred, draft.starred.then_some(now), is_backlog);
        self.writer.run(sql, values)?;
        self.save_keys(feed, id, keys)?;
        self.save_parts(id, draft)?;
        self.to_index.insert(id, (place, &draft.words));
        self.links.extend(draft.story);
        self.new.extend((!origin.is_history() && origin != Origin::SavedPage).then_some(id));
        Ok(id)
    }

    /// Without an id it is a new one.
    fn save_entry(
        &self,
        id: Option<EntryId>,
        draft: &Draft,
        published: Time,
        arrived_at: Option<Time>,
    ) -> Result<EntryId> {
        const COLUMNS: &str =
            "(guid, title, snippet, thumbnail, url, author, published, arrived_at, text_length, story,
                                comments_url, comments, season, episode, id)";
        const VALUES: &str = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let Draft { guid, title, snippet, thumbnail, url, author, text_length, story, .. } = draft;
        let Details { comments_url, comments, season, episode, .. } = &draft.details;
        let values = (
            guid,
            title,
            snippet,
            thumbnail,
            url,
            author,
            published,
            arrived_at,
            text_length,
            story,
            comments_url,
            comments,
            season,
            episode,
            id,
        );
        match id {
            Some(id) => {
                self.writer.run(&format!("UPDATE entries SET {COLUMNS} = {VALUES} WHERE id = ?15"), values).map(|_| id)
            }
            None => self.writer.insert(&format!("INSERT INTO entries {COLUMNS} VALUES {VALUES}"), values).map(EntryId),
        }
    }

    fn save_keys(&self, feed: FeedId, id: EntryId, keys: &Keys) -> Result<()> {
        let values = (
            id,
            feed,
            keys.fingerprint,
            keys.guid,
            keys.loose_guid,
            keys.link,
            keys.title,
            keys.text,
            keys.date,
            keys.words,
            keys.file,
        );
        self.writer.run("REPLACE INTO keys VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    fn save_parts(&self, id: EntryId, draft: &Draft) -> Result<()> {
        for (position, file) in (0_u32..).zip(&draft.files) {
            self.writer.run(
                "INSERT INTO enclosures VALUES (?, ?, ?, ?, ?, ?)",
                (id, position, &file.url, &file.mime, file.length.map(Amount), file.duration),
            )?;
        }
        for (position, name) in (0_u32..).zip(&draft.details.categories) {
            self.writer.run("INSERT INTO categories VALUES (?, ?, ?)", (id, position, name))?;
        }
        if let Some(extras) = &draft.details.extras {
            self.writer.run("INSERT INTO extras VALUES (?, ?)", (id, Json(extras)))?;
        }
        self.writer.save_body(id, &draft.body, draft.url.as_deref())
    }

    /// Returns the entry, unless it has been deleted and only its keys are left to change.
    fn edit(
        &mut self,
        feed: FeedId,
        known: &Known,
        keys: &Keys,
        draft: &'a Draft,
        origin: Origin,
    ) -> Result<Option<EntryId>> {
        let writer = self.writer;
        let id = known.entry;
        self.save_keys(feed, id, keys)?;
        let sql = "SELECT title, author, published, arrived_at, story, place
            FROM entries JOIN status USING (id) WHERE id = ?";
        let read = |row: &rusqlite::Row| {
            Ok(Stored {
                title: row.get(0)?,
                author: row.get(1)?,
                published: row.get(2)?,
                arrived_at: row.get(3)?,
                story: row.get(4)?,
                place: row.get(5)?,
            })
        };
        let Some(old) = writer.row(sql, [id], read)? else { return Ok(None) };
        let is_reworded = (keys.title, keys.text) != (known.keys.title, known.keys.text);
        // A saved page that has waited for its text has no earlier version.
        let is_revised = if is_reworded && origin != Origin::SavedPage {
            writer.keep_revision(id, &old.title, &draft.title, &draft.body, self.now)?
        } else {
            false
        };
        if is_revised {
            writer.run("UPDATE status SET updated = 1 WHERE id = ?", [id])?;
        }
        writer.follow_enclosures(id, &draft.files)?;
        writer.run("DELETE FROM enclosures WHERE entry = ?", [id])?;
        writer.run("DELETE FROM categories WHERE entry = ?", [id])?;
        writer.run("DELETE FROM extras WHERE entry = ?", [id])?;
        self.save_parts(id, draft)?;
        let corrected = draft.published.filter(|&date| date != old.published);
        let arrived_at = corrected.map(|date| self.arrival(&old, date)).or(old.arrived_at);
        self.save_entry(Some(id), draft, corrected.unwrap_or(old.published), arrived_at)?;
        if corrected.is_some() {
            writer.run("UPDATE status SET backlog = 0 WHERE id = ? AND backlog", [id])?;
        }
        if old.story != draft.story {
            writer.run("UPDATE status SET duplicate_of = NULL WHERE id = ?", [id])?;
        }
        self.links.extend(old.story.into_iter().chain(draft.story));
        let sort_time = |date: Time| arrived_at.map_or(date, |arrived_at| date.min(arrived_at));
        let place = match corrected.map(sort_time).filter(|&time| time != sort_time(old.published)) {
            Some(time) => self.places.move_to(writer, id, old.place, time)?,
            None if is_reworded || old.author != draft.author => writer.unindex(old.place).map(|()| old.place)?,
            None => return Ok(Some(id)),
        };
        if writer.has_more_words(id)? {
            writer.reindex(id)?;
        } else {
            self.to_index.insert(id, (place, &draft.words));
        }
        Ok(Some(id))
    }

    /// Where format 1 did not record it, an entry is taken to have been there by its corrected date. But a date that
    /// is always "just now" is no correction, and must not lift it.
    fn arrival(&self, old: &Stored, corrected: Time) -> Time {
        let is_just_now = self.now - corrected < DAY;
        old.arrived_at.unwrap_or(if is_just_now { old.place.time() } else { corrected.max(old.place.time()) })
    }
}
