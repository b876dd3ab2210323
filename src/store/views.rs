//! Which entries a view holds, and in what order.

use super::Reader;
use super::selection::Selection;
use crate::model::{DAY, EntryId, FeedId, Order, Place, Result, Scope, Time};
use crate::query::{Condition, Query};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub scope: Scope,
    pub query: Query,
    pub unread_only: bool,
    pub order: Order,
    /// Shows a story once, however many of the view's feeds carry it.
    pub hides_duplicates: bool,
}

impl View {
    pub fn of(scope: Scope) -> Self {
        Self { scope, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub ids: Vec<EntryId>,
    /// One for each id. They are apart because most users of a listing want only the ids.
    pub places: Vec<Place>,
    /// With "quiet feeds first": where each feed's run of entries starts.
    pub runs: Vec<(usize, FeedId)>,
    /// The view's entries that another copy of their story stands for.
    pub hidden: HashSet<EntryId>,
}

impl Listing {
    pub fn push(&mut self, id: EntryId, place: Place) {
        self.ids.push(id);
        self.places.push(place);
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = (EntryId, Place)> + ExactSizeIterator {
        self.ids.iter().copied().zip(self.places.iter().copied())
    }

    /// Its entries, and the copies that they stand for.
    pub fn with_copies(&self) -> Vec<EntryId> {
        self.ids.iter().chain(&self.hidden).copied().collect()
    }

    /// A copy with only the rows that are wanted, and the runs that still have any.
    pub fn filtered(&self, is_wanted: impl Fn(EntryId, Place) -> bool) -> Self {
        let mut kept = Self { hidden: self.hidden.clone(), ..Self::default() };
        let mut runs = self.runs.iter().peekable();
        let mut run = None;
        for (index, (id, place)) in self.rows().enumerate() {
            run = runs.next_if(|(start, _)| *start == index).map(|(_, feed)| *feed).or(run);
            if is_wanted(id, place) {
                kept.runs.extend(run.take().map(|feed| (kept.ids.len(), feed)));
                kept.push(id, place);
            }
        }
        kept
    }

    /// Leaves one entry of each story: the fullest if it is listed, else its first listed copy.
    fn hide_duplicates(&mut self, copies: &[(EntryId, EntryId)]) {
        let stories: HashSet<EntryId> = copies.iter().map(|(_, fullest)| *fullest).collect();
        let mut shown: HashSet<EntryId> = self.ids.iter().copied().filter(|id| stories.contains(id)).collect();
        for &(copy, fullest) in copies {
            let is_first = shown.insert(fullest);
            if !is_first {
                self.hidden.insert(copy);
            }
        }
        let mut ids = self.ids.iter();
        self.places.retain(|_| ids.next().is_some_and(|id| !self.hidden.contains(id)));
        self.ids.retain(|id| !self.hidden.contains(id));
    }
}

impl Reader {
    /// What a place in the sidebar asks of an entry, but for its feed.
    pub(super) fn query_of(&self, scope: &Scope) -> Result<Query> {
        let condition = match scope {
            Scope::Today => Condition::Within(DAY),
            Scope::Unread => Condition::Unread,
            Scope::Starred => Condition::Starred,
            Scope::Updated => Condition::Updated,
            Scope::Highlights => Condition::Any(vec![Condition::HasHighlight, Condition::Note(String::new())]),
            Scope::Tag(name) => Condition::Tag(name.clone()),
            Scope::All | Scope::Feed(_) | Scope::Folder(_) => return Ok(Query::default()),
            Scope::Search(id) => match self.value::<String>("SELECT query FROM searches WHERE id = ?", [id])? {
                Some(saved) => return Ok(Query::parse(&saved)),
                None => Condition::Nothing,
            },
        };
        Ok(Query { conditions: vec![condition], ..Query::default() })
    }

    fn selection(&self, view: &View, now: Time) -> Result<Selection> {
        let mut selection = Selection::new(&self.query_of(&view.scope)?.and(view.query.clone()), "search", now);
        // After the index has found an entry by its place, a search by feed as well would only mislead the planner.
        let feed = if selection.is_driven_by_words() { "+s.feed" } else { "s.feed" };
        let among = match view.scope {
            Scope::Feed(id) => format!("{feed} = {}", selection.bind(id.0)),
            Scope::Folder(id) => format!(
                "{feed} IN (SELECT value FROM json_each({}))",
                selection.bind(serde_json::json!(self.feeds_in(id)?).to_string())
            ),
            _ => "1".to_owned(),
        };
        selection.require(among);
        if view.unread_only {
            selection.require_condition(&Condition::Unread);
        }
        Ok(selection)
    }

    /// The view's entries. Those after the first `limit` may be left out.
    pub fn list(&self, view: &View, limit: Option<usize>, now: Time) -> Result<Listing> {
        let selection = self.selection(view, now)?;
        let direction = if view.order == Order::Oldest { "ASC" } else { "DESC" };
        // Which feeds are the quiet ones shows only in the whole list.
        let limit =
            limit.filter(|_| view.order != Order::QuietFirst).and_then(|limit| i64::try_from(limit).ok()).unwrap_or(-1);
        let (sql, values) = selection.select(
            "s.id, s.place, s.duplicate_of",
            &format!("ORDER BY {} {direction} LIMIT {limit}", selection.place()),
        );
        let mut listing = Listing::default();
        let mut copies = Vec::new();
        self.rows(&sql, values, |row| {
            let id = row.get(0)?;
            listing.push(id, row.get(1)?);
            copies.extend(row.get::<_, Option<EntryId>>(2)?.map(|fullest| (id, fullest)));
            Ok(())
        })?;
        if view.hides_duplicates && !copies.is_empty() {
            listing.hide_duplicates(&copies);
        }
        if view.order == Order::QuietFirst { self.quiet_first(&selection, listing.hidden, now) } else { Ok(listing) }
    }

    /// The listing without the entries that have been removed, or have left their places.
    pub fn still_there(&self, listing: &Listing, now: Time) -> Result<Listing> {
        let all = self.list(&View { order: Order::Oldest, ..View::of(Scope::All) }, None, now)?;
        Ok(listing.filtered(|id, place| all.places.binary_search(&place).is_ok_and(|index| all.ids[index] == id)))
    }

    /// Groups entries by feed, those that posted least in the last month first.
    fn quiet_first(&self, selection: &Selection, hidden: HashSet<EntryId>, now: Time) -> Result<Listing> {
        let (sql, values) = selection.select("s.place, s.id, s.feed", "");
        let mut runs: HashMap<FeedId, Vec<Reverse<(Place, EntryId)>>> = HashMap::new();
        for (place, id, feed) in self.rows(&sql, values, |row| row.try_into())? {
            if !hidden.contains(&id) {
                runs.entry(feed).or_default().push(Reverse((place, id)));
            }
        }
        let mut ranked = Vec::new();
        for (feed, mut run) in runs {
            run.sort_unstable();
            let posts = self.count(
                "SELECT count(*) FROM status WHERE feed = ? AND place >= ?",
                (feed, Place::first_at(now - 30 * DAY)),
            )?;
            ranked.push((posts, run, feed));
        }
        ranked.sort_unstable();
        let mut listing = Listing { hidden, ..Listing::default() };
        for (_, run, feed) in ranked {
            listing.runs.push((listing.ids.len(), feed));
            run.into_iter().for_each(|Reverse((place, id))| listing.push(id, place));
        }
        Ok(listing)
    }
}
