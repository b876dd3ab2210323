//! Where the user has been, for Back and Forward.

use crate::model::{EntryId, Scope};

const MOST_KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub scope: Scope,
    pub search: String,
    pub entry: Option<EntryId>,
}

#[derive(Default)]
pub struct Visits {
    all: Vec<Visit>,
    at: usize,
}

impl Visits {
    /// Typing a search, or opening a place's first article, is still the same visit.
    pub fn note(&mut self, visit: Visit) {
        match self.all.get_mut(self.at) {
            Some(last) if last.scope == visit.scope && last.entry == visit.entry => last.search = visit.search,
            Some(last) if last.scope == visit.scope && last.entry.is_none() => *last = visit,
            _ => {
                self.all.truncate(self.at + 1);
                self.all.drain(..self.all.len().saturating_sub(MOST_KEPT));
                self.at = self.all.len();
                self.all.push(visit);
            }
        }
    }

    pub fn can_go(&self, steps: isize) -> bool {
        self.at.checked_add_signed(steps).is_some_and(|at| at < self.all.len())
    }

    /// Passes over visits that can no longer be made.
    pub fn go(&mut self, steps: isize, mut is_possible: impl FnMut(&Visit) -> bool) -> Option<Visit> {
        let ahead = std::iter::successors(self.at.checked_add_signed(steps), |at| at.checked_add_signed(steps));
        self.at = ahead.take_while(|&at| at < self.all.len()).find(|&at| is_possible(&self.all[at]))?;
        Some(self.all[self.at].clone())
    }
}
