//! Commits what fetches found. A feed's validators and its entries go in together or not at all.

use super::bodies::Packed;
use super::search::Words;
use super::sql::Json;
use super::{Chore, NewFeed, Result, Store};
use crate::article::{Digest, links};
use crate::feed::Item;
use crate::model::{Enclosure, EntryId, Feed, FeedId, Keys, LogLine, Time, Totals, human};
use std::collections::HashMap;
use url::Url;

const SNIPPET_CHARACTERS: usize = 132;

/// An item with all the work done that the writing thread need not do.
pub struct Draft {
    keys: Keys,
    title: String,
    snippet: String,
    url: Option<String>,
    author: Option<String>,
    enclosures: Vec<Enclosure>,
    body: Packed,
    words: Words,
    /// The key under which the same link in other feeds is found.
    story: Option<i64>,
}

impl Draft {
    pub fn new(item: Item, digest: &Digest, keys: Keys) -> Result<Self> {
        let title = item.title.unwrap_or_default();

        let story = keys.link.filter(|_| item.url.as_deref().is_some_and(links::is_inner_page));
        Ok(Self {
            words: Words::new(&title, item.author.as_deref(), &digest.text),
            snippet: human::shorten(&digest.text, SNIPPET_CHARACTERS).replace('\n', " "),
            body: Packed::new(item.body)?,
            url: item.url,
            author: item.author,
            enclosures: item.enclosures,
            title,
            keys,
            story,
        })
    }

    pub fn headline(&self) -> String {
        human::headline(&self.title, &self.snippet)
    }

    /// The earlier of its date and `first_seen`.
    pub fn sort_time(&self, first_seen: Time) -> Time {
        self.keys.date.map_or(first_seen, |date| date.min(first_seen))
    }

    fn enclosures(&self) -> Option<Json<&[Enclosure]>> {
        (!self.enclosures.is_empty()).then_some(Json(&self.enclosures))
    }
}

/// An item that a feed has had before.
#[derive(Clone, Copy)]
pub struct Known {
    pub(super) row: i64,
    /// `None` once it is deleted.
    pub entry: Option<EntryId>,
    pub keys: Keys,
}

/// What a document says about its feed.
#[derive(Default)]
pub struct Head {
    pub title: Option<String>,
    pub site_url: Option<String>,
    pub icon_url: Option<String>,
}

/// The outcome of checking one feed.
#[derive(Default)]
pub struct Check {
    /// The feed as it was fetched, with its new validators and state.
    pub feed: Feed,
    /// Set where this check is what adds the feed.
    pub subscribe: Option<NewFeed>,
    /// The version of the keys that the items were matched against.
    pub key_version: Option<i64>,
    pub head: Option<Head>,
    /// In document order.
    pub new: Vec<Draft>,
    pub edits: Vec<(Known, Draft)>,
    /// Links in the document that turn out to identify nothing.
    pub common_links: Vec<i64>,
    /// The first document of a subscription holds old episodes, not new ones.
    pub back_catalogue: bool,
    pub moved_to: Option<Url>,
    pub log: Option<(LogLine, Totals)>,
}

#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// Another than was fetched, after a merge. `None` where the feed changed under the fetch and nothing was stored.
    pub feed: Option<FeedId>,
    pub new: Vec<EntryId>,
    /// Those of them that the user wants to be told about.
    pub notable: Vec<EntryId>,
}

impl Store {
    /// The feed's keys, oldest first, and their version.
    pub fn known(&self, feed: FeedId) -> Result<(Vec<Known>, i64)> {
        let version = self.value("SELECT key_version FROM feeds WHERE id = ?", [feed])?.unwrap_or(0);
        let sql = "SELECT id, entry, fingerprint, guid, loose_guid, link, title, text, date FROM keys WHERE feed = ? ORDER BY id";
        let known = self.rows(sql, [feed], |row| {
            let (fingerprint, guid, loose_guid) = (row.get(2)?, row.get(3)?, row.get(4)?);
            let keys = Keys {
                fingerprint,
                guid,
                loose_guid,
                link: row.get(5)?,
                title: row.get(6)?,
                text: row.get(7)?,
                date: row.get(8)?,
            };
            Ok(Known { row: row.get(0)?, entry: row.get(1)?, keys })
        })?;
        Ok((known, version))
    }

    /// Stores several checks. The caller's transaction makes them one commit.
    pub fn store_checks(&self, checks: &[&Check], now: Time) -> Result<Vec<Stored>> {
        let mut batch = Batch { store: self, now, next_free: HashMap::new(), to_index: Vec::new() };
        let mut stored = checks.iter().map(|check| batch.add(check)).collect::<Result<Vec<_>>>()?;
        self.index(batch.to_index)?;
        let fresh: Vec<EntryId> = stored.iter().flat_map(|each| &each.new).copied().collect();
        let notable = self.run_rules(&fresh, now)?;
        for (check, stored) in checks.iter().zip(&mut stored) {
            let wanted = |id: &&EntryId| notable.contains(id) || (check.feed.options.notify && !check.back_catalogue);
            stored.notable = stored.new.iter().filter(wanted).copied().collect();
            if let Some((id, url)) = stored.feed.zip(check.moved_to.as_ref())
                && self.feed(id)?.is_some()
            {
                stored.feed = Some(self.move_address(id, url)?);
            }
        }
        Ok(stored)
    }
}

struct Batch<'a> {
    store: &'a Store,
    now: Time,
    /// For a second's first id, where the search for a free one goes on.
    next_free: HashMap<EntryId, EntryId>,
    to_index: Vec<(EntryId, &'a Words)>,
}

impl<'a> Batch<'a> {
    fn add(&mut self, check: &'a Check) -> Result<Stored> {
        let store = self.store;
        let id = check.subscribe.as_ref().map_or(Ok(check.feed.id), |new| store.add_feed(new))?;
        if let Some((line, totals)) = &check.log {
            store.record_fetch(&LogLine { feed: id, ..line.clone() }, totals)?;
        }
        let sql = "SELECT options FROM feeds WHERE id = ? AND url = ? AND NOT removed AND key_version = coalesce(?, key_version)";
        let Some(Json(options)) = store.value(sql, (id, &check.feed.url, check.key_version))? else {
            return Ok(Stored::default());
        };
        let feed = Feed { id, options, ..check.feed.clone() };
        store.save_fetch_state(&feed)?;
        let Some(head) = &check.head else { return Ok(Stored { feed: Some(id), ..Stored::default() }) };
        store.run(
            "UPDATE feeds SET own_title = coalesce(?, own_title, ?), site_url = coalesce(?, site_url), icon_url = ?,
             key_version = key_version + 1 WHERE id = ?",
            (&head.title, links::site_name(&feed.url), &head.site_url, &head.icon_url, id),
        )?;
        store.unfold(&check.common_links)?;
        for (known, draft) in &check.edits {
            self.edit(known, draft)?;
        }
        // Documents list the newest first, and among equal times a later id is the newer.
        let new = check.new.iter().rev().map(|draft| self.insert(id, draft)).collect::<Result<Vec<_>>>()?;
        if !check.back_catalogue {
            if feed.options.auto_download {
                new.iter().try_for_each(|&entry| store.queue_enclosures(entry, true).map(drop))?;
            }
            if feed.options.full_text {
                store.add_chores(&new, Chore::FullText)?;
            }
        }
        Ok(Stored { feed: Some(id), new, notable: Vec::new() })
    }

    fn free_id(&mut self, time: Time) -> Result<EntryId> {
        let first = EntryId::first_at(time);
        let mut free = self.next_free.get(&first).copied().unwrap_or(first);
        let mut statement = self.store.connection.prepare_cached("SELECT id FROM entries WHERE id >= ? ORDER BY id")?;
        let mut taken = statement.query([free])?;
        while taken.next()?.is_some_and(|row| row.get::<_, EntryId>(0).is_ok_and(|id| id == free)) {
            free.0 += 1;
        }
        self.next_free.insert(first, EntryId(free.0 + 1));
        Ok(free)
    }

    fn insert(&mut self, feed: FeedId, draft: &'a Draft) -> Result<EntryId> {
        let (store, keys) = (self.store, &draft.keys);
        let id = self.free_id(draft.sort_time(self.now))?;
        let original = store.original_of(draft.story, feed)?;
        let (body, published) = (store.save_body(None, &draft.body)?, keys.date.unwrap_or(self.now));
        store.run(
            "INSERT INTO entries (id, feed, title, snippet, url, author, published, enclosures, body, story) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (id, feed, &draft.title, &draft.snippet, &draft.url, &draft.author, published, draft.enclosures(), body, draft.story),
        )?;
        let (duplicate_of, read) = original.unzip();
        let sql = "INSERT INTO status (id, feed, read, has_enclosure, duplicate_of) VALUES (?, ?, ?, ?, ?)";
        store.run(sql, (id, feed, read.unwrap_or(false), !draft.enclosures.is_empty(), duplicate_of))?;
        let values =
            (feed, id, keys.fingerprint, keys.guid, keys.loose_guid, keys.link, keys.title, keys.text, keys.date);
        store.run("INSERT INTO keys VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        self.to_index.push((id, &draft.words));
        Ok(id)
    }

    fn edit(&mut self, known: &Known, draft: &'a Draft) -> Result<()> {
        let (store, keys) = (self.store, &draft.keys);
        let sql = "UPDATE keys SET fingerprint = ?, guid = ?, loose_guid = ?, link = ?, title = ?, text = ?, date = ? WHERE id = ?";
        store.run(
            sql,
            (keys.fingerprint, keys.guid, keys.loose_guid, keys.link, keys.title, keys.text, keys.date, known.row),
        )?;
        let Some(id) = known.entry else { return Ok(()) };
        let sql = "SELECT title, author, body FROM entries WHERE id = ?";
        let old = store
            .row(sql, [id], |row| Ok((row.get::<_, String>(0)?, row.get::<_, Option<String>>(1)?, row.get(2)?)))?;
        let Some((old_title, old_author, body)) = old else { return Ok(()) };
        let reworded = (keys.title, keys.text) != (known.keys.title, known.keys.text);
        let revised = reworded && store.keep_revision(id, (&old_title, body), (&draft.title, &draft.body), self.now)?;
        store.save_body(Some(body), &draft.body)?;
        store.follow_enclosures(id, &draft.enclosures)?;
        let sql = "UPDATE entries SET title = ?, snippet = ?, url = ?, author = ?, enclosures = ? WHERE id = ?";
        store.run(sql, (&draft.title, &draft.snippet, &draft.url, &draft.author, draft.enclosures(), id))?;
        store.run(
            "UPDATE status SET updated = iif(?, 1, updated), has_enclosure = ? WHERE id = ?",
            (revised, !draft.enclosures.is_empty(), id),
        )?;
        if keys.link != known.keys.link {
            store.change_story(id, draft.story)?;
        }
        if reworded || old_author != draft.author {
            store.run("DELETE FROM search WHERE rowid = ?", [id])?;
            match store.value::<i64>("SELECT full_text FROM entries WHERE id = ?", [id])? {
                Some(_) => store.reindex(id)?,
                None => self.to_index.push((id, &draft.words)),
            }
        }
        Ok(())
    }
}
