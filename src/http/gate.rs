//! Spaces the attempts at each host, counts them, and remembers who asked for a pause.

use crate::clock::SharedClock;
use crate::model::{DAY, HostRecord, Seconds, Time};
use parking_lot::Mutex;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

const WIDEST_INTERVAL_MS: u64 = 60_000;

pub struct Gate {
    clock: SharedClock,
    state: Mutex<State>,
}

struct State {
    interval_ms: u64,
    hosts: HashMap<String, Host>,
    unsaved: HashSet<String>,
    on_unsaved: Box<dyn Fn() + Send>,
}

#[derive(Default)]
struct Host {
    record: HostRecord,
    /// On the monotonic clock.
    next_free: Duration,
}

impl State {
    /// A widened interval halves with each day without throttling.
    fn interval(&self, record: &HostRecord, now: Time) -> Duration {
        let widened = record.widened.map_or(0, |(ms, since)| ms >> ((now - since) / DAY).clamp(0, 63));
        Duration::from_millis(widened.max(self.interval_ms))
    }

    fn change(&mut self, name: &str) -> &mut Host {
        if self.unsaved.is_empty() {
            (self.on_unsaved)();
        }
        self.unsaved.insert(name.to_owned());
        let new = || Host { record: HostRecord { name: name.to_owned(), ..HostRecord::default() }, ..Host::default() };
        self.hosts.entry(name.to_owned()).or_insert_with(new)
    }
}

impl Gate {
    /// `remembered` carries pacing and holds over from the process before.
    pub fn new(clock: SharedClock, interval_ms: u64, remembered: Vec<HostRecord>) -> Self {
        let mut state =
            State { interval_ms, hosts: HashMap::new(), unsaved: HashSet::new(), on_unsaved: Box::new(|| {}) };
        for mut record in remembered {
            let since_last =
                Duration::from_millis((clock.unix_ms() - record.last_slot_unix_ms).try_into().unwrap_or(0));
            let next_free = clock.monotonic() + state.interval(&record, clock.now()).saturating_sub(since_last);
            // A wall clock that was set back must not stretch a hold.
            record.held_until = record.held_until.map(|until| until.min(clock.now() + DAY));
            state.hosts.insert(record.name.clone(), Host { record, next_free });
        }
        Self { clock, state: Mutex::new(state) }
    }

    pub fn set_interval(&self, interval_ms: u64) {
        self.state.lock().interval_ms = interval_ms;
    }

    /// When the host's next slot is, on the monotonic clock.
    pub fn next_free(&self, host: &str) -> Duration {
        self.state.lock().hosts.get(host).map_or(Duration::ZERO, |host| host.next_free)
    }

    /// Takes the host's next slot and says when it is. The caller does the waiting, outside the lock.
    pub fn reserve(&self, host: &str) -> Duration {
        let mut state = self.state.lock();
        let now = self.clock.monotonic();
        let record = state.change(host).record.clone();
        let interval = state.interval(&record, self.clock.now());
        let host = state.change(host);
        let slot = host.next_free.max(now);
        host.next_free = slot + interval;
        host.record.admitted += 1;
        host.record.last_slot_unix_ms = self.clock.unix_ms() + (slot - now).as_millis() as i64;
        slot
    }

    pub fn held_until(&self, host: &str) -> Option<Time> {
        self.state.lock().hosts.get(host)?.record.held_until.filter(|&until| until > self.clock.now())
    }

    /// Holds the host, for a day at most, and widens its interval. Returns the hold's end.
    pub fn hold(&self, host: &str, seconds: Seconds) -> Time {
        let (mut state, now) = (self.state.lock(), self.clock.now());
        let record = state.change(host).record.clone();
        let interval_ms = state.interval(&record, now).as_millis() as u64;
        let host = state.change(host);
        // The extra second covers the part of this one that has passed.
        let until = (now + seconds.saturating_add(1).clamp(1, DAY)).max(record.held_until.unwrap_or_default());
        // Answers to requests that were already under way are one complaint, not several.
        if record.held_until.is_none_or(|earlier| earlier <= now) {
            host.record.widened = Some(((interval_ms * 2).min(WIDEST_INTERVAL_MS), now));
        }
        host.record.held_until = Some(until);
        until
    }

    pub fn release(&self, host: &str) {
        self.state.lock().change(host).record.held_until = None;
    }

    /// Every host with its current interval.
    pub fn hosts(&self) -> Vec<(HostRecord, Duration)> {
        let (state, now) = (self.state.lock(), self.clock.now());
        state.hosts.values().map(|host| (host.record.clone(), state.interval(&host.record, now))).collect()
    }

    /// `tell` is called, under the gate's lock, whenever there begins to be something to save.
    pub fn on_unsaved(&self, tell: impl Fn() + Send + 'static) {
        self.state.lock().on_unsaved = Box::new(tell);
    }

    pub fn has_unsaved(&self) -> bool {
        !self.state.lock().unsaved.is_empty()
    }

    /// The records that changed since the last call.
    pub fn take_unsaved(&self) -> Vec<HostRecord> {
        let mut state = self.state.lock();
        let names = std::mem::take(&mut state.unsaved);
        names.iter().filter_map(|name| state.hosts.get(name)).map(|host| host.record.clone()).collect()
    }
}
