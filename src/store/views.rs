//! Which entries a view holds, and in what order.

use super::search::Selection;
use super::{Result, Store};
use crate::model::{DAY, EntryId, FeedId, Order, Scope, Time};
use crate::query::Query;
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub scope: Scope,
    pub query: Query,
    pub unread_only: bool,
    pub order: Order,
    /// Shows a story once, however many of the view's feeds carry it.
    pub fold: bool,
}

impl View {
    pub fn of(scope: Scope) -> Self {
        Self { scope, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub ids: Vec<EntryId>,
    /// With "quiet feeds first": where each feed's run of entries starts.
    pub runs: Vec<(usize, FeedId)>,
}

impl Store {
    fn selection(&self, view: &View, now: Time) -> Result<Selection> {
        let saved = match view.scope {
            Scope::Search(id) => Query::parse(
                &self
                    .value::<String>("SELECT query FROM searches WHERE id = ?", [id])?
                    .unwrap_or_else(|| "-".to_owned()),
            ),
            _ => Query::default(),
        };
        let mut selection = Selection::new(&saved.and(view.query.clone()));
        let condition = match &view.scope {
            Scope::Today => {
                format!("{} >= {}", selection.id(), selection.bind(EntryId::first_at(now.start_of_day()).0))
            }
            Scope::Unread => "s.read = 0".to_owned(),
            Scope::Starred => "s.starred = 1".to_owned(),
            Scope::Updated => "s.updated > 0".to_owned(),
            Scope::All | Scope::Search(_) => "1".to_owned(),
            Scope::Feed(id) => format!("s.feed = {}", selection.bind(id.0)),
            Scope::Folder(id) => {
                let feeds = serde_json::json!(self.feeds_in(*id)?).to_string();
                format!("s.feed IN (SELECT value FROM json_each({}))", selection.bind(feeds))
            }
            Scope::Tag(name) => {
                format!("s.id IN (SELECT entry FROM tags WHERE name = {})", selection.bind(name.clone()))
            }
        };
        selection.require(condition);
        if view.unread_only {
            selection.require("s.read = 0".to_owned());
        }
        Ok(selection)
    }

    /// The view's entries, or the first `limit` of them.
    pub fn list(&self, view: &View, limit: Option<usize>, now: Time) -> Result<Listing> {
        let selection = self.selection(view, now)?;
        let direction = if view.order == Order::Oldest { "ASC" } else { "DESC" };
        let limit = limit.and_then(|limit| i64::try_from(limit).ok()).unwrap_or(-1);
        let (sql, values) =
            selection.select("s.id, s.duplicate_of", &format!("ORDER BY {} {direction} LIMIT {limit}", selection.id()));
        let mut copies = Vec::new();
        let mut ids = self.rows(&sql, values, |row| {
            let id: EntryId = row.get(0)?;
            copies.extend(row.get::<_, Option<EntryId>>(1)?.map(|original| (id, original)));
            Ok(id)
        })?;
        if view.fold && !copies.is_empty() {
            fold(&mut ids, &copies);
        }
        if view.order == Order::QuietFirst {
            self.quiet_first(&selection, ids, now)
        } else {
            Ok(Listing { ids, runs: Vec::new() })
        }
    }

    /// The listing without the entries that have been removed.
    pub fn still_there(&self, listing: &Listing) -> Result<Listing> {
        let all: Vec<EntryId> = self.column("SELECT id FROM status ORDER BY id", [])?;
        let (mut kept, mut runs) = (Listing::default(), listing.runs.iter().peekable());
        let mut run = None;
        for (index, id) in listing.ids.iter().enumerate() {
            run = runs.next_if(|(start, _)| *start == index).map(|(_, feed)| *feed).or(run);
            if all.binary_search(id).is_ok() {
                kept.runs.extend(run.take().map(|feed| (kept.ids.len(), feed)));
                kept.ids.push(*id);
            }
        }
        Ok(kept)
    }

    /// How many stories the view holds.
    pub fn count_in(&self, view: &View, now: Time) -> Result<u64> {
        Ok(self.list(&View { order: Order::Newest, fold: true, ..view.clone() }, None, now)?.ids.len() as u64)
    }

    /// Groups entries by feed, those that posted least in the last month first.
    fn quiet_first(&self, selection: &Selection, ids: Vec<EntryId>, now: Time) -> Result<Listing> {
        let (sql, values) = selection.select("s.id, s.feed", "");
        let mut runs: HashMap<FeedId, Vec<EntryId>> = HashMap::new();
        for (id, feed) in self.rows(&sql, values, |row| Ok((row.get::<_, EntryId>(0)?, row.get(1)?)))? {
            if ids.binary_search_by(|listed| id.cmp(listed)).is_ok() {
                runs.entry(feed).or_default().push(id);
            }
        }
        let mut ranked = Vec::new();
        for (feed, mut run) in runs {
            run.sort_unstable_by(|a, b| b.cmp(a));
            let posts = self.count(
                "SELECT count(*) FROM status WHERE feed = ? AND id >= ?",
                (feed, EntryId::first_at(now - 30 * DAY)),
            )?;
            ranked.push((posts, std::cmp::Reverse(run), feed));
        }
        ranked.sort_unstable();
        let mut listing = Listing::default();
        for (_, run, feed) in ranked {
            listing.runs.push((listing.ids.len(), feed));
            listing.ids.extend(run.0);
        }
        Ok(listing)
    }
}

/// Leaves one entry of each story: the original if it is listed, else its first listed copy.
fn fold(ids: &mut Vec<EntryId>, copies: &[(EntryId, EntryId)]) {
    let descending = ids.first() > ids.last();
    let is_listed =
        |id: EntryId| ids.binary_search_by(|listed| if descending { id.cmp(listed) } else { listed.cmp(&id) }).is_ok();
    let mut shown = HashSet::new();
    let hidden: HashSet<EntryId> = copies
        .iter()
        .filter(|(_, original)| is_listed(*original) || !shown.insert(*original))
        .map(|(copy, _)| *copy)
        .collect();
    ids.retain(|id| !hidden.contains(id));
}
