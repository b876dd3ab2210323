//! The number beside each place in the sidebar. A story counts once, however many of the place's feeds carry it.

use super::columns::amount;
use super::matcher::Matcher;
use super::selection::Selection;
use super::{Changes, Reader, Touched};
use crate::model::{EntryId, FeedId, Folder, FolderId, Result, Scope, Time};
use crate::query::{Condition, Query};
use roaring::RoaringTreemap;
use std::collections::{BTreeMap, HashMap, HashSet};

/// Remembers what each counted query matched, so that a change costs only a look at the entries that it touched.
#[derive(Default)]
pub struct Counter {
    matches: HashMap<Scope, Matches>,
    /// When it was last used.
    at: Time,
    /// The feeds that have unread entries, each with its folder and their number. `None` until they have been read.
    unread: Option<BTreeMap<FeedId, (Option<FolderId>, u64)>>,
}

#[derive(Default)]
struct Matches {
    query: Query,
    ids: RoaringTreemap,
    /// Those that are not the fullest copy of their story, with the one that is.
    copies: HashMap<EntryId, EntryId>,
}

impl Matches {
    fn add(&mut self, id: EntryId, fullest: Option<EntryId>) {
        self.ids.insert(id.0.cast_unsigned());
        self.copies.extend(fullest.map(|fullest| (id, fullest)));
    }

    fn remove(&mut self, id: EntryId) {
        self.ids.remove(id.0.cast_unsigned());
        self.copies.remove(&id);
    }

    fn stories(&self) -> u64 {
        let without_fullest: HashSet<&EntryId> =
            self.copies.values().filter(|fullest| !self.ids.contains(fullest.0.cast_unsigned())).collect();
        self.ids.len() - self.copies.len() as u64 + without_fullest.len() as u64
    }
}

impl Reader {
    pub(super) fn entry_count(&self) -> Result<u64> {
        self.count("SELECT sum(entries) FROM counts", [])
    }

    /// `changes` are all since the counter was last used. `named` are the tags and saved searches.
    pub(super) fn counts(
        &self,
        counter: &mut Counter,
        changes: &Changes,
        named: impl Iterator<Item = Scope>,
        folders: &[Folder],
        now: Time,
    ) -> Result<HashMap<Scope, u64>> {
        // A query can name feeds by their titles, which no entry's change would tell of.
        let (mut earlier, touched) = match (std::mem::take(&mut counter.matches), &changes.entries) {
            (earlier, Touched::These(ids)) if !changes.subscriptions => (earlier, Vec::from_iter(ids.iter().copied())),
            _ => Default::default(),
        };
        let mut among_unread = Matcher::new(self, &self.unread_among(&touched)?, now);
        let has_time_passed = std::mem::replace(&mut counter.at, now).last_step() != now.last_step();
        let is_outdated = |condition: &Condition| match condition {
            Condition::Within(_) => has_time_passed,
            Condition::Downloaded => !changes.downloads.is_empty(),
            _ => false,
        };
        let mut counts = self.unread_by_place(self.unread_by_folder(counter, &changes.feeds)?, folders)?;
        for scope in [Scope::Today, Scope::Starred].into_iter().chain(named) {
            let mut query = self.query_of(&scope)?;
            query.conditions.extend((scope != Scope::Starred).then_some(Condition::Unread));
            let matches =
                match earlier.remove(&scope).filter(|matches| matches.query == query && !query.has(is_outdated)) {
                    Some(mut matches) => {
                        let found = if scope == Scope::Starred {
                            Matcher::new(self, &touched, now).matching(&query)?
                        } else {
                            among_unread.matching(&query)?
                        };
                        touched.iter().for_each(|&id| matches.remove(id));
                        found.into_iter().for_each(|(id, fullest)| matches.add(id, fullest));
                        matches
                    }
                    None => self.all_matches(query, now)?,
                };
            counts.insert(scope.clone(), matches.stories());
            counter.matches.insert(scope, matches);
        }
        counts.insert(Scope::Highlights, self.count("SELECT count(DISTINCT entry) FROM highlights", [])?);
        counts.insert(
            Scope::Updated,
            self.count("SELECT count(*) FROM status WHERE updated > 0 AND updated < 2 AND NOT trashed", [])?,
        );
        Ok(counts)
    }

    /// As the sidebar counts them: a story in several feeds is one.
    pub fn unread_stories(&self) -> Result<u64> {
        self.count("SELECT count(DISTINCT coalesce(duplicate_of, id)) FROM status WHERE read = 0 AND NOT trashed", [])
    }

    fn all_matches(&self, query: Query, now: Time) -> Result<Matches> {
        let selection = Selection::new(&query, "search", now);
        let (sql, values) = selection.select("s.id, s.duplicate_of", "");
        let mut matches = Matches { query, ..Matches::default() };
        self.rows(&sql, values, |row| {
            matches.add(row.get(0)?, row.get(1)?);
            Ok(())
        })?;
        Ok(matches)
    }

    /// The unread entries of the feeds that lie directly in each folder.
    fn unread_by_folder(
        &self,
        counter: &mut Counter,
        touched: &Touched<FeedId>,
    ) -> Result<BTreeMap<Option<FolderId>, u64>> {
        let sql =
            "SELECT id, iif(removed, NULL, folder), unread FROM counts CROSS JOIN feeds ON id = feed WHERE unread > 0";
        let read = |row: &rusqlite::Row| Ok((row.get::<_, FeedId>(0)?, (row.get(1)?, amount(row, 2)?)));
        let feeds = match (counter.unread.take(), touched) {
            (Some(mut feeds), Touched::These(ids)) => {
                for id in ids {
                    feeds.remove(id);
                    feeds.extend(self.row(&format!("{sql} AND feed = ?"), [id], read)?);
                }
                feeds
            }
            _ => self.rows(sql, [], read)?.into_iter().collect(),
        };
        let mut sums = BTreeMap::new();
        for (folder, unread) in counter.unread.insert(feeds).values() {
            *sums.entry(*folder).or_default() += unread;
        }
        Ok(sums)
    }

    /// Sums those upwards, then takes off the copies that each place would hide.
    fn unread_by_place(
        &self,
        by_folder: BTreeMap<Option<FolderId>, u64>,
        folders: &[Folder],
    ) -> Result<HashMap<Scope, u64>> {
        let parents: HashMap<FolderId, Option<FolderId>> =
            folders.iter().map(|folder| (folder.id, folder.parent)).collect();
        let places = |innermost: Option<FolderId>| {
            std::iter::successors(innermost, |id| *parents.get(id)?)
                .take(folders.len())
                .map(Scope::Folder)
                .chain([Scope::Unread])
        };
        let mut counts: HashMap<Scope, u64> = HashMap::new();
        for (folder, unread) in by_folder {
            places(folder).for_each(|place| *counts.entry(place).or_default() += unread);
        }
        let sql = "SELECT (SELECT folder FROM feeds WHERE id = copy.feed AND NOT removed), fullest.id, fullest.read,
            (SELECT folder FROM feeds WHERE id = fullest.feed AND NOT removed)
            FROM status AS copy INDEXED BY status_by_original
            CROSS JOIN status AS fullest ON fullest.id = copy.duplicate_of
            WHERE copy.duplicate_of IS NOT NULL AND NOT copy.read";
        let mut shown = HashSet::new();
        for (folder, story, is_fullest_read, fullest_folder) in
            self.rows(sql, [], |row| <(_, EntryId, bool, _)>::try_from(row))?
        {
            if !is_fullest_read {
                shown.extend(places(fullest_folder).map(|place| (story, place)));
            }
            for place in places(folder) {
                let is_first = shown.insert((story, place.clone()));
                if !is_first {
                    counts.entry(place).and_modify(|count| *count = count.saturating_sub(1));
                }
            }
        }
        Ok(counts)
    }
}
