//! The number beside each place. Marking a million articles takes seconds to store, so its numbers show at once.

use super::{OnReply, Shell};
use crate::engine::Ticket;
use crate::model::{Edit, EntryId, Mark, Scope};
use std::collections::HashMap;

type Counts = HashMap<Scope, u64>;

#[derive(Default)]
pub struct ExpectedCounts {
    /// What each mark that is still being stored or counted will make of them. The latest is last.
    pending: Vec<Counts>,
    /// What the last place that was marked read has lost, for its undo.
    taken: Option<(Ticket, Counts)>,
}

impl ExpectedCounts {
    pub fn pending(&self) -> usize {
        self.pending.len()
    }

    /// Drops the oldest, once the overview has caught up with them.
    pub fn settle(&mut self, count: usize) {
        self.pending.drain(..count.min(self.pending.len()));
    }
}

impl Shell {
    pub fn count(&self, scope: &Scope) -> u64 {
        let expected = self.expected_counts.pending.iter().rev().find_map(|counts| counts.get(scope).copied());
        expected.unwrap_or_else(|| self.overview.count(scope))
    }

    /// `ids` are every article of `place`.
    pub fn mark_place_read(&mut self, ids: Vec<EntryId>, place: &Scope) {
        if ids.is_empty() {
            return;
        }
        let feeds = self.overview.feeds.iter().map(|feed| Scope::Feed(feed.id));
        let places = feeds.chain(self.overview.counts.keys().cloned());
        let emptied = places.filter(|each| !each.ignores_reading() && self.lies_within(each, place));
        let taken: Counts = emptied.map(|each| (each.clone(), self.count(&each))).collect();
        self.expected_counts.pending.push(taken.keys().map(|each| (each.clone(), 0)).collect());
        let ticket = self.send_edit(Edit::Mark { ids, mark: Mark::Read }, OnReply::ShowReport);
        self.expected_counts.taken = Some((ticket, taken));
    }

    pub(super) fn expect_counts_after_undo(&mut self, undone: Ticket) {
        if let Some((_, mut counts)) = self.expected_counts.taken.take_if(|(ticket, _)| *ticket == undone) {
            counts.iter_mut().for_each(|(place, count)| *count += self.count(place));
            self.expected_counts.pending.push(counts);
        }
    }
}
