//! Everything that the sidebar and the panels show, read as one state.

use super::sql::amount;
use super::{Result, Store, View};
use crate::model::tree::{self, Node};
use crate::model::{Download, Feed, FeedId, Folder, FolderId, Rule, SavedSearch, Scope, Time};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug, Default)]
pub struct Overview {
    pub folders: Vec<Folder>,
    /// By id, unsubscribed ones too.
    pub feeds: Vec<Feed>,
    pub tree: Vec<(usize, Node)>,
    pub tags: Vec<String>,
    pub searches: Vec<SavedSearch>,
    pub rules: Vec<Rule>,
    pub downloads: Vec<Download>,
    /// The number beside each place but a feed: its unread stories, or all for Starred, the unseen for Updated.
    pub counts: HashMap<Scope, u64>,
    pub has_updates: bool,
}

impl Overview {
    pub fn feed(&self, id: FeedId) -> Option<&Feed> {
        self.feeds.get(self.feeds.binary_search_by_key(&id, |feed| feed.id).ok()?)
    }

    pub fn folder(&self, id: FolderId) -> Option<&Folder> {
        self.folders.get(self.folders.binary_search_by_key(&id, |folder| folder.id).ok()?)
    }

    /// The folders around a feed, from the inside out.
    pub fn folders_of(&self, feed: FeedId) -> impl Iterator<Item = FolderId> {
        let innermost = self.feed(feed).filter(|feed| !feed.removed).and_then(|feed| feed.folder);
        std::iter::successors(innermost, |&id| self.folder(id)?.parent).take(self.folders.len())
    }

    pub fn count(&self, scope: &Scope) -> u64 {
        match scope {
            Scope::Feed(id) => self.feed(*id).map_or(0, |feed| feed.unread),
            _ => self.counts.get(scope).copied().unwrap_or(0),
        }
    }
}

impl Store {
    pub fn overview(&self, now: Time) -> Result<Overview> {
        self.snapshot(|| {
            let (folders, feeds) = (self.folders()?, self.feeds()?);
            let mut overview = Overview {
                tree: tree::flatten(&folders, &feeds),
                tags: self.column("SELECT DISTINCT name FROM tags ORDER BY name", [])?,
                searches: self.saved_searches()?,
                rules: self.rules(now)?,
                downloads: self.downloads()?,
                counts: HashMap::new(),
                has_updates: self.value::<i64>("SELECT 1 FROM status WHERE updated > 0", [])?.is_some(),
                folders,
                feeds,
            };
            let mut counts = self.unread_by_folder(&overview)?;
            let named = overview
                .tags
                .iter()
                .cloned()
                .map(Scope::Tag)
                .chain(overview.searches.iter().map(|search| Scope::Search(search.id)));
            for scope in [Scope::Today, Scope::Starred].into_iter().chain(named) {
                let unread_only = scope != Scope::Starred;
                counts.insert(scope.clone(), self.count_in(&View { unread_only, ..View::of(scope) }, now)?);
            }
            counts.insert(
                Scope::Updated,
                self.count("SELECT count(*) FROM status WHERE updated > 0 AND updated < 2", [])?,
            );
            overview.counts = counts;
            Ok(overview)
        })
    }

    /// Sums the feeds' counts, then takes off the copies that each place would fold away.
    fn unread_by_folder(&self, overview: &Overview) -> Result<HashMap<Scope, u64>> {
        let places = |feed| overview.folders_of(feed).map(Scope::Folder).chain([Scope::Unread]);
        let mut counts: HashMap<Scope, u64> = HashMap::new();
        for feed in overview.feeds.iter().filter(|feed| feed.unread > 0) {
            places(feed.id).for_each(|place| *counts.entry(place).or_default() += feed.unread);
        }
        let sql = "SELECT copy.feed, original.id, original.feed, original.read FROM status AS copy INDEXED BY status_by_original
                   CROSS JOIN status AS original ON original.id = copy.duplicate_of WHERE copy.duplicate_of IS NOT NULL AND NOT copy.read";
        let mut shown = HashSet::new();
        for (feed, story, original_feed, read) in
            self.rows(sql, [], |row| Ok((row.get(0)?, amount(row, 1)?, row.get(2)?, row.get::<_, bool>(3)?)))?
        {
            shown.extend(places(original_feed).filter(|_| !read).map(|place| (story, place)));
            for place in places(feed).filter(|place| !shown.insert((story, place.clone()))) {
                counts.entry(place).and_modify(|count| *count = count.saturating_sub(1));
            }
        }
        Ok(counts)
    }
}
