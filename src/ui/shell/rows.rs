//! The rows that are in sight. A mark shows in them at once, while the engine is still storing it.

use super::{OnReply, Shell};
use crate::engine::{Command, Ticket};
use crate::model::{Edit, Entry, EntryId, Mark, Scope};
use crate::store::{Reader, Touched, View};
use std::collections::{HashMap, HashSet};

const ROWS_CACHED: usize = 2000;

pub struct Rows {
    reader: Reader,
    cache: HashMap<EntryId, Option<Entry>>,
    pending: Vec<PendingMark>,
}

struct PendingMark {
    ticket: Ticket,
    /// Sorted.
    ids: Vec<EntryId>,
    mark: Mark,
}

impl Rows {
    pub fn new(reader: Reader) -> Self {
        Self { reader, cache: HashMap::new(), pending: Vec::new() }
    }

    pub fn forget(&mut self, touched: &Touched<EntryId>) {
        self.cache.retain(|&id, _| !touched.contains(id));
    }

    pub fn end_mark(&mut self, ticket: Ticket) {
        self.pending.retain(|pending| pending.ticket != ticket);
    }
}

impl Shell {
    /// One row, by its key. That is quick enough for the frame, and never waits for the writer.
    pub fn entry(&mut self, id: EntryId) -> Option<Entry> {
        if !self.rows.cache.contains_key(&id) {
            if self.rows.cache.len() > ROWS_CACHED {
                self.rows.cache.clear();
            }
            let loaded = self.accept(self.rows.reader.entry(id)).flatten();
            self.rows.cache.insert(id, loaded);
        }
        let mut entry = self.rows.cache.get(&id)?.clone()?;
        for pending in self.rows.pending.iter().filter(|pending| pending.ids.binary_search(&id).is_ok()) {
            match pending.mark {
                Mark::Read | Mark::Unread => entry.read = pending.mark == Mark::Read,
                Mark::Starred | Mark::Unstarred => entry.starred = pending.mark == Mark::Starred,
            }
        }
        Some(entry)
    }

    /// It reads one narrow index.
    pub fn unread_ids(&mut self) -> HashSet<EntryId> {
        self.accept(self.rows.reader.list(&View::of(Scope::Unread), None, self.now))
            .unwrap_or_default()
            .ids
            .into_iter()
            .collect()
    }

    pub fn links_of(&mut self, ids: &[EntryId]) -> Vec<String> {
        self.accept(self.rows.reader.links_of(ids)).unwrap_or_default()
    }

    pub fn with_files(&mut self, ids: &[EntryId]) -> Vec<EntryId> {
        self.accept(self.rows.reader.with_files(ids)).unwrap_or_default()
    }

    pub fn saved_pages(&mut self, ids: &[EntryId]) -> Vec<EntryId> {
        self.accept(self.rows.reader.saved_pages_among(ids)).unwrap_or_default()
    }

    pub fn is_marking(&self) -> bool {
        !self.rows.pending.is_empty()
    }

    pub fn mark(&mut self, ids: Vec<EntryId>, mark: Mark, on_reply: OnReply) {
        if !ids.is_empty() {
            self.send_edit(Edit::Mark { ids, mark }, on_reply);
        }
    }

    pub(super) fn send_edit(&mut self, mut edit: Edit, on_reply: OnReply) -> Ticket {
        // In order, they are quick to look up here and to store there.
        let marked = match &mut edit {
            Edit::Mark { ids, mark } | Edit::MarkOnly { ids, mark } => {
                ids.sort_unstable();
                Some((ids.clone(), *mark))
            }
            _ => None,
        };
        let ticket = self.dispatch(Command::Edit(edit), on_reply);
        self.rows.pending.extend(marked.map(|(ids, mark)| PendingMark { ticket, ids, mark }));
        ticket
    }
}
