//! Marks show at once, in rows and in counts, while the engine is still storing them.

use super::{After, Shell};
use crate::engine::{Command, Ticket};
use crate::model::{Entry, EntryId, FeedId, Mark, Scope};
use crate::store::Edit;

/// Beyond this many, counts are not adjusted entry by entry.
const COUNTED_SINGLY: usize = 300;
const ROWS_CACHED: usize = 2000;

pub struct PendingMark {
    pub ticket: Ticket,
    /// Sorted.
    ids: Vec<EntryId>,
    mark: Mark,
}

impl Shell {
    /// One row, by its key. That is quick enough for the frame, and never waits for the writer.
    pub fn entry(&mut self, id: EntryId) -> Option<Entry> {
        if !self.rows.contains_key(&id) {
            if self.rows.len() > ROWS_CACHED {
                self.rows.clear();
            }
            let loaded = self.store.entry(id);
            let loaded = self.accept(loaded).flatten();
            self.rows.insert(id, loaded);
        }
        let mut entry = self.rows.get(&id)?.clone()?;
        for pending in self.pending_marks.iter().filter(|pending| pending.ids.binary_search(&id).is_ok()) {
            match pending.mark {
                Mark::Read | Mark::Unread => entry.read = pending.mark == Mark::Read,
                Mark::Starred | Mark::Unstarred => entry.starred = pending.mark == Mark::Starred,
            }
        }
        Some(entry)
    }

    pub fn is_marking(&self) -> bool {
        !self.pending_marks.is_empty()
    }

    /// `whole` names the place whose every article this is, if it is.
    pub fn mark(&mut self, mut ids: Vec<EntryId>, mark: Mark, whole: Option<&Scope>, after: After) {
        match whole {
            _ if ids.is_empty() => return,
            _ if ids.len() <= COUNTED_SINGLY => ids.iter().for_each(|&id| self.count_one(id, mark)),
            Some(scope) if mark == Mark::Read => self.count_all_read(scope),
            _ => {}
        }
        ids.sort_unstable();
        let ticket = self.dispatch(Command::Edit(Edit::Mark { ids: ids.clone(), mark }), after);
        self.pending_marks.push(PendingMark { ticket, ids, mark });
        // Counts that were read before this mark would take it back for a moment.
        self.overview_load.restart();
    }

    fn count_one(&mut self, id: EntryId, mark: Mark) {
        let Some(entry) = self.entry(id) else { return };
        match (mark, entry.read, entry.starred) {
            (Mark::Read, false, _) | (Mark::Unread, true, _) => {
                let change = if mark == Mark::Read { -1 } else { 1 };
                self.count_in_feed(entry.feed, change);
                let today = (id.time() >= self.now.start_of_day()).then_some(Scope::Today);
                entry.tags.into_iter().map(Scope::Tag).chain(today).for_each(|scope| self.count_in(scope, change));
            }
            (Mark::Starred, _, false) => self.count_in(Scope::Starred, 1),
            (Mark::Unstarred, _, true) => self.count_in(Scope::Starred, -1),
            _ => {}
        }
    }

    fn count_all_read(&mut self, scope: &Scope) {
        let overview = &self.overview;
        let is_inside = |feed: FeedId| match scope {
            Scope::Unread | Scope::All => true,
            Scope::Feed(id) => *id == feed,
            Scope::Folder(id) => overview.folders_of(feed).any(|folder| folder == *id),
            _ => false,
        };
        let emptied: Vec<_> = overview
            .feeds
            .iter()
            .filter(|feed| feed.unread > 0 && is_inside(feed.id))
            .map(|feed| (feed.id, feed.unread))
            .collect();
        emptied.into_iter().for_each(|(feed, unread)| self.count_in_feed(feed, -unread.cast_signed()));
        let is_cleared = |place: &Scope| {
            !matches!(place, Scope::Starred | Scope::Updated)
                && (place == scope || matches!(scope, Scope::Unread | Scope::All))
        };
        self.overview.counts.retain(|place, _| !is_cleared(place));
    }

    fn count_in_feed(&mut self, id: FeedId, change: i64) {
        if let Ok(index) = self.overview.feeds.binary_search_by_key(&id, |feed| feed.id) {
            let unread = &mut self.overview.feeds[index].unread;
            *unread = unread.saturating_add_signed(change);
        }
        let places: Vec<Scope> = self.overview.folders_of(id).map(Scope::Folder).chain([Scope::Unread]).collect();
        places.into_iter().for_each(|place| self.count_in(place, change));
    }

    fn count_in(&mut self, place: Scope, change: i64) {
        let count = self.overview.counts.entry(place).or_default();
        *count = count.saturating_add_signed(change);
    }
}
