//! Bounds the memory of bodies that are arriving or waiting to be stored.

use crate::clock::Signal;
use crate::model::Fault;
use crate::tasks::Cancel;
use parking_lot::{Condvar, Mutex};
use std::sync::Arc;
use std::time::Duration;

/// Past this total, large bodies arrive one at a time.
const TOTAL_BYTES: usize = 64 << 20;
/// A body this small never waits.
const SMALL_BYTES: usize = 512 << 10;

/// How much the fetcher takes on at once.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub bulk_requests: usize,
    /// Bulk requests start only while what is not yet stored, and what they are likely to bring, fits in this.
    pub backlog_bytes: usize,
}

impl Default for Capacity {
    fn default() -> Self {
        Self { bulk_requests: usize::MAX, backlog_bytes: 10 << 20 }
    }
}

pub struct Budget {
    capacity: Capacity,
    state: Mutex<State>,
    freed: Condvar,
    dispatcher: Arc<Signal>,
}

#[derive(Default)]
struct State {
    total: usize,
    backlog: usize,
    /// A running average over recent answers, in which a 304 counts as nothing.
    usual_bytes: usize,
    overdrawn: bool,
}

impl Budget {
    pub fn new(capacity: Capacity, dispatcher: Arc<Signal>) -> Arc<Self> {
        Arc::new(Self { capacity, state: Mutex::default(), freed: Condvar::new(), dispatcher })
    }

    /// How many requests may run for the room that is left.
    pub fn requests_affordable(&self) -> usize {
        let state = self.state.lock();
        let room = self.capacity.backlog_bytes.saturating_sub(state.backlog);
        room.div_ceil(state.usual_bytes.max(1)).min(self.capacity.bulk_requests)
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
            } else if !state.overdrawn && state.backlog <= self.budget.capacity.backlog_bytes {
                state.overdrawn = true;
                self.overdrawn = true;
            } else {
                self.budget.freed.wait_for(&mut state, Duration::from_millis(200));
            }
        }
        state.total += bytes;
        self.bytes += bytes;
        Ok(())
    }

    pub(super) fn mark_arrived(&mut self) {
        let mut state = self.budget.state.lock();
        state.backlog += self.bytes;
        state.usual_bytes = (state.usual_bytes * 7 + self.bytes.min(SMALL_BYTES)) / 8;
        self.arrived = true;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let mut state = self.budget.state.lock();

        state.total -= self.bytes;
        state.backlog -= if self.arrived { self.bytes } else { 0 };
        state.overdrawn &= !self.overdrawn;
        self.budget.freed.notify_all();
        if self.bytes > 0 {
            self.budget.dispatcher.raise();
        }
    }
}
