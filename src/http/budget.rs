//! Bounds the memory of bodies that are arriving or waiting to be stored.

use super::{Cancel, Fault};
use crate::clock::Bell;
use parking_lot::{Condvar, Mutex};
use std::sync::Arc;
use std::time::Duration;

/// Past this total, large bodies arrive one at a time.
const TOTAL_BYTES: usize = 64 << 20;
/// A body this small never waits.
const SMALL_BYTES: usize = 512 << 10;
/// Past this much that has arrived and is not yet stored, no more bulk requests start.
const BACKLOG_BYTES: usize = 16 << 20;

pub struct Budget {
    state: Mutex<State>,
    freed: Condvar,
    dispatcher: Arc<Bell>,
}

#[derive(Default)]
struct State {
    total: usize,
    backlog: usize,
    overdrawn: bool,
}

impl Budget {
    pub fn new(dispatcher: Arc<Bell>) -> Arc<Self> {
        Arc::new(Self { state: Mutex::default(), freed: Condvar::new(), dispatcher })
    }

    pub fn has_backlog(&self) -> bool {
        self.state.lock().backlog > BACKLOG_BYTES
    }

    pub fn lease(self: &Arc<Self>) -> Lease {
        Lease { budget: self.clone(), bytes: 0, arrived: false, overdrawn: false }
    }
}

/// A body's share of the budget. Keep it for as long as the body, or what was made from it, is in memory.
pub struct Lease {
    budget: Arc<Budget>,
    bytes: usize,
    arrived: bool,
    overdrawn: bool,
}

impl Lease {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Waits until there is room. One lease may overdraw, so that half-arrived bodies cannot block each other.
    pub(super) fn grow(&mut self, bytes: usize, cancel: &Cancel) -> Result<(), Fault> {
        let mut state = self.budget.state.lock();
        while self.bytes > SMALL_BYTES && state.total > TOTAL_BYTES && !self.overdrawn {
            if cancel.is_cancelled() {
                return Err(Fault::Cancelled);
            } else if !state.overdrawn && state.backlog <= BACKLOG_BYTES {
                (state.overdrawn, self.overdrawn) = (true, true);
            } else {
                self.budget.freed.wait_for(&mut state, Duration::from_millis(200));
            }
        }
        state.total += bytes;
        self.bytes += bytes;
        Ok(())
    }

    pub(super) fn mark_arrived(&mut self) {
        self.budget.state.lock().backlog += self.bytes;
        self.arrived = true;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut state = self.budget.state.lock();
        let had_backlog = state.backlog > BACKLOG_BYTES;
        state.total -= self.bytes;
        state.backlog -= if self.arrived { self.bytes } else { 0 };
        state.overdrawn &= !self.overdrawn;
        self.budget.freed.notify_all();
        if had_backlog {
            self.budget.dispatcher.ring();
        }
    }
}
