//! Stores what an import brings. It only ever adds: no mark is removed, and no stored text is replaced.

use super::columns::Json;
use super::connection::LISTED;
use super::ingest::{self, Delivery, Prepared};
use super::tags::tag_name;
use super::{Reader, Writer};
use crate::model::{
    Edit, EntryId, Feed, FeedId, FeedKind, FeedOptions, Flags, Handling, ImportCounts, Incoming, Mark, NewFeed, Origin,
    Result, Time, Undo,
};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// One feed of an import's source.
pub struct ImportedFeed {
    pub new: NewFeed,
    /// `None` leaves it unsubscribed: it is there for its articles alone.
    pub options: Option<FeedOptions>,
    pub articles: ImportedArticles,
}

/// Articles that are ready to be stored.
pub struct ImportedArticles {
    prepared: Prepared,
    /// For each article, in order.
    states: Vec<(Flags, Handling)>,
    /// Entries of other feeds that stand for articles whose feed is not known.
    twins: Vec<(EntryId, Flags, Handling)>,
}

/// What an import has changed so far.
#[derive(Clone, Default)]
pub struct ImportLog {
    pub counts: ImportCounts,
    pub deleted: usize,
    /// In the order that they were made.
    undos: Vec<Undo>,
}

impl ImportLog {
    pub fn undone_by(undo: Undo) -> Self {
        Self { undos: vec![undo], ..Self::default() }
    }

    fn add(&mut self, undo: Undo) {
        self.undos.push(undo);
    }

    pub fn append(&mut self, later: Self) {
        self.counts.feeds += later.counts.feeds;
        self.counts.articles += later.counts.articles;
        self.counts.starred += later.counts.starred;
        self.counts.known += later.counts.known;
        self.counts.marked += later.counts.marked;
        self.deleted += later.deleted;
        self.undos.extend(later.undos);
    }

    pub fn into_undo(self) -> Undo {
        Undo::of_all(self.undos.into_iter())
    }
}

impl Reader {
    fn feed_for_import(&self, url: &str) -> Result<Option<Feed>> {
        self.followed_at(url)?.map_or_else(|| self.feed_at(url), |feed| Ok(Some(feed)))
    }

    /// The entry that is shown for the article at this link.
    fn twin_at(&self, url: &str) -> Result<Option<EntryId>> {
        let sql = "SELECT coalesce(duplicate_of, id) FROM entries CROSS JOIN status USING (id)
                   WHERE story = ?1 AND ?1 NOT IN common_links AND NOT trashed ORDER BY starred DESC, id";
        self.value(sql, [ingest::link_key(url)])
    }

    pub fn prepare_import(
        &self,
        new: &NewFeed,
        articles: Vec<(Incoming, Handling)>,
        now: Time,
    ) -> Result<ImportedArticles> {
        let mut twins = Vec::new();
        let mut own = Vec::new();
        let mut states = Vec::new();
        for (article, handling) in articles {
            let link = article.url.as_deref().filter(|_| new.kind == FeedKind::Imported);
            match link.map(|url| self.twin_at(url)).transpose()?.flatten() {
                Some(twin) => twins.push((twin, Flags { read: false, ..article.flags() }, handling)),
                None => {
                    states.push((article.flags(), handling));
                    own.push(article);
                }
            }
        }
        let feed = self.feed_for_import(&new.url)?.map(|feed| feed.id).unwrap_or_default();
        let prepared = self.prepare(feed, own, Origin::Import, new.site_url.as_deref(), now)?;
        Ok(ImportedArticles { prepared, states, twins })
    }
}

impl Writer {
    pub fn import_feeds(&self, feeds: &[ImportedFeed], now: Time) -> Result<ImportLog> {
        let mut log = ImportLog::default();
        let mut targets = Vec::new();
        for feed in feeds {
            let is_needed = feed.options.is_some() || !feed.articles.states.is_empty();
            targets.push(is_needed.then(|| self.import_feed(feed, &mut log, now)).transpose()?);
        }
        let delivered = || feeds.iter().zip(&targets).filter_map(|(feed, id)| Some((&feed.articles, (*id)?)));
        let deliveries: Vec<Delivery> =
            delivered().map(|(articles, feed)| Delivery { feed, articles: &articles.prepared }).collect();
        let ingested = self.ingest_all(&deliveries, now)?;
        let own = delivered()
            .zip(&ingested)
            .flat_map(|((articles, _), ingested)| ingested.entries.iter().zip(&articles.states));
        let twins = feeds.iter().flat_map(|feed| &feed.articles.twins);
        let states: Vec<State> = own
            .map(|(&id, (flags, handling))| State { id, flags: *flags, handling })
            .chain(twins.map(|(id, flags, handling)| State { id: *id, flags: *flags, handling }))
            .collect();
        let new: HashSet<EntryId> = ingested.iter().flat_map(|each| &each.new).copied().collect();
        self.import_states(&states, &new, &mut log, now).map(|()| log)
    }

    fn import_feed(&self, feed: &ImportedFeed, log: &mut ImportLog, now: Time) -> Result<FeedId> {
        let known = self.feed_for_import(&feed.new.url)?;
        if let Some(known) = known.as_ref().filter(|known| !known.removed || feed.options.is_none()) {
            return Ok(known.id);
        }
        let last_folder = self.last_folder()?;
        let id = self.add_feed(&feed.new, now)?;
        match &feed.options {
            Some(options) if known.is_none() && *options != FeedOptions::default() => {
                self.configure_feed(id, options)?
            }
            Some(_) => {}
            None => {
                self.trash_feeds(&[id], now)?;
                self.run("UPDATE feeds SET trashed_at = NULL WHERE id = ?", [id])?;
            }
        }
        log.counts.feeds += usize::from(feed.options.is_some() && feed.new.kind == FeedKind::Feed);

        let mut undo = vec![Edit::Unsubscribe(vec![id])];
        undo.extend(known.is_none().then(|| Edit::Purge(vec![id])));
        undo.extend(self.removal_of_folders_since(last_folder)?);
        log.add(Undo::by(Edit::All(undo)));
        Ok(id)
    }

    pub fn import_folder(&self, path: &[String]) -> Result<Undo> {
        let last_folder = self.last_folder()?;
        self.folder_at(path, &mut self.last_position()?)?;
        Ok(Undo::of_all(self.removal_of_folders_since(last_folder)?.into_iter().map(Undo::by)))
    }

    fn import_states(&self, states: &[State], new: &HashSet<EntryId>, log: &mut ImportLog, now: Time) -> Result<()> {
        let having = |wanted: &dyn Fn(&State) -> bool| -> Vec<EntryId> {
            let ids: BTreeSet<EntryId> = states.iter().filter(|state| wanted(state)).map(|state| state.id).collect();
            ids.into_iter().collect()
        };
        let kept = having(&|state| state.is_kept());
        let deleted = having(&|state| {
            state.handling.is_deleted && new.contains(&state.id) && kept.binary_search(&state.id).is_err()
        });
        let new_starred = having(&|state| state.flags.starred && new.contains(&state.id));
        // Their keys stay, so that the feed does not bring them back.
        self.delete_entries(&deleted)?;
        self.run(&format!("UPDATE status SET trashed = 0 WHERE id IN {LISTED} AND trashed"), [Json(&kept)])?;
        log.deleted += deleted.len();
        log.counts.articles += new.len() - deleted.len();
        log.counts.starred += new_starred.len();
        log.counts.known += having(&|state| !new.contains(&state.id) && !state.handling.is_deleted).len();
        if !new.is_empty() {
            let unstar = Edit::MarkOnly { ids: new_starred, mark: Mark::Unstarred };
            log.add(Undo::by(Edit::All(vec![unstar, Edit::Forget(new.iter().copied().collect())])));
        }

        let mut changed = HashSet::new();
        for mark in [Mark::Read, Mark::Starred] {
            let ids = self.mark(&having(&|state| state.flags.has(mark.flag())), mark, now)?;
            changed.extend(ids.iter().copied());
            log.undos.extend((!ids.is_empty()).then(|| Undo::by(Edit::MarkOnly { ids, mark: mark.opposite() })));
        }
        for (name, ids) in by_tag(states) {
            let ids = self.tag(&ids, name)?;
            changed.extend(ids.iter().copied());
            log.undos.extend((!ids.is_empty()).then(|| Undo::by(Edit::Untag { ids, name: name.to_owned() })));
        }
        for state in states.iter().filter(|state| !state.handling.highlights.is_empty()) {
            // It may have been deleted here.
            for (quote, note) in self.entry(state.id)?.iter().flat_map(|_| &state.handling.highlights) {
                let undo = self.add_highlight(state.id, quote, note)?.undo;
                changed.extend(matches!(undo, Undo::By(_)).then_some(state.id));
                log.add(undo);
            }
        }
        log.counts.marked += changed.difference(new).count();

        for state in states.iter().filter(|state| new.contains(&state.id)) {
            state.handling.listening.iter().try_for_each(|listening| self.save_listening(state.id, listening))?;
            state.handling.full_text.iter().try_for_each(|text| self.save_full_text(state.id, Ok(text)))?;
        }
        Ok(())
    }
}

/// What the source says of an entry.
struct State<'a> {
    id: EntryId,
    flags: Flags,
    handling: &'a Handling,
}

impl State<'_> {
    fn is_kept(&self) -> bool {
        self.flags.starred || !self.handling.tags.is_empty() || !self.handling.highlights.is_empty()
    }
}

fn by_tag<'a>(states: &[State<'a>]) -> BTreeMap<&'a str, Vec<EntryId>> {
    let mut tagged: BTreeMap<&str, Vec<EntryId>> = BTreeMap::new();
    for state in states {
        for name in state.handling.tags.iter().filter(|name| tag_name(name).is_ok()) {
            tagged.entry(name).or_default().push(state.id);
        }
    }
    tagged
}
