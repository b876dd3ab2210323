//! Spaces the attempts at each host, counts them, and remembers who asked for a pause.

use super::Lane;
use super::service::group_of;
use crate::clock::SharedClock;
use crate::model::{DAY, HostRecord, Seconds, Time};
use parking_lot::Mutex;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

const WIDEST_INTERVAL_MS: u64 = 60_000;
/// Requests queue for a rate limit that resets this soon. A later one is a hold.
pub const LONGEST_DELAY: Seconds = 5 * 60;

pub struct Gate {
    clock: SharedClock,
    state: Mutex<State>,
}

struct State {
    interval_ms: u64,
    hosts: HashMap<String, Host>,
    /// For each group of subdomains, the last of them to be held.
    last_held_in: HashMap<String, String>,
    unsaved: HashSet<String>,
    on_unsaved: Box<dyn Fn() + Send>,
}

#[derive(Default)]
struct Host {
    record: HostRecord,
    /// On the monotonic clock.
    next_free: Duration,
    /// A refused image holds other images only.
    assets_held_until: Option<Time>,
    /// An address that used to work and has just drawn a 403.
    forbidden: Option<String>,
}

impl State {
    /// A widened interval halves with each day without throttling.
    fn interval(&self, record: &HostRecord, now: Time) -> Duration {
        let widened = record.widened.map_or(0, |(ms, since)| ms >> ((now - since) / DAY).clamp(0, 63));
        Duration::from_millis(widened.max(self.interval_ms))
    }

    fn held_until(&self, name: &str, now: Time) -> Option<Time> {
        self.hosts.get(name)?.record.held_until.filter(|&until| until > now)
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
        let mut state = State {
            interval_ms,
            hosts: HashMap::new(),
            last_held_in: HashMap::new(),
            unsaved: HashSet::new(),
            on_unsaved: Box::new(|| {}),
        };
        for mut record in remembered {
            let since_last =
                Duration::from_millis((clock.unix_ms() - record.last_slot_unix_ms).try_into().unwrap_or(0));
            // A wall clock that was set back must stretch neither a wait nor a hold.
            let limit_wait_ms = (record.limit_resets_unix_ms - clock.unix_ms()).clamp(0, (LONGEST_DELAY + 1) * 1000);
            let wait = state
                .interval(&record, clock.now())
                .saturating_sub(since_last)
                .max(Duration::from_millis(limit_wait_ms.cast_unsigned()));
            record.held_until = record.held_until.map(|until| until.min(clock.now() + DAY));
            if let Some(group) =
                record.held_until.filter(|&until| until > clock.now()).and_then(|_| group_of(&record.name))
            {
                state.last_held_in.insert(group, record.name.clone());
            }
            state
                .hosts
                .insert(record.name.clone(), Host { record, next_free: clock.monotonic() + wait, ..Host::default() });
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

    /// Takes the host's next slot, and says when it is.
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

    /// Puts the host's next slot off until its rate limit starts anew.
    pub fn delay(&self, host: &str, seconds: Seconds) {
        // The extra second covers a server that rounds down.
        let wait = seconds.clamp(0, LONGEST_DELAY) + 1;
        let mut state = self.state.lock();
        let host = state.change(host);
        host.next_free = host.next_free.max(self.clock.monotonic() + Duration::from_secs(wait.cast_unsigned()));
        host.record.limit_resets_unix_ms = self.clock.unix_ms() + wait * 1000;
    }

    /// Whether the host's rate limit has been used up within the last day.
    pub fn is_rate_limited(&self, host: &str) -> bool {
        self.state
            .lock()
            .hosts
            .get(host)
            .is_some_and(|host| host.record.limit_resets_unix_ms > self.clock.unix_ms() - DAY * 1000)
    }

    pub fn held_until(&self, host: &str, lane: Lane) -> Option<Time> {
        let state = self.state.lock();
        let now = self.clock.now();
        let shared = (!state.last_held_in.is_empty())
            .then_some(host)
            .and_then(group_of)
            .and_then(|group| state.held_until(&group, now));
        let assets = state
            .hosts
            .get(host)
            .and_then(|host| host.assets_held_until)
            .filter(|&until| lane == Lane::Asset && until > now);
        state.held_until(host, now).max(shared).max(assets)
    }

    /// Notes a 403 for an address that worked, and says whether it is the second such in a row.
    pub fn record_403(&self, host: &str, address: &str) -> bool {
        let earlier = self.state.lock().change(host).forbidden.replace(address.to_owned());
        earlier.is_some_and(|earlier| earlier != address)
    }

    pub fn end_run_of_403s(&self, host: &str) {
        if let Some(host) = self.state.lock().hosts.get_mut(host) {
            host.forbidden = None;
        }
    }

    /// Holds the host, for a day at most, and widens its interval. Returns the hold's end.
    /// Once two subdomains are held at the same time, all of their group are.
    pub fn hold(&self, name: &str, lane: Lane, seconds: Seconds) -> Time {
        let mut state = self.state.lock();
        let now = self.clock.now();
        // The extra second covers the part of this one that has passed.
        let asked = now + seconds.saturating_add(1).clamp(1, DAY);
        if lane == Lane::Asset {
            state.change(name).assets_held_until = Some(asked);
            return asked;
        }
        let earlier = state.held_until(name, now);
        let until = earlier.map_or(asked, |earlier| earlier.max(asked));
        let record = state.change(name).record.clone();
        // Answers to requests that were already under way are one complaint, not several.
        if earlier.is_none() {
            let interval_ms = state.interval(&record, now).as_millis() as u64;
            state.change(name).record.widened = Some(((interval_ms * 2).min(WIDEST_INTERVAL_MS), now));
        }
        state.change(name).record.held_until = Some(until);
        if let Some(group) = group_of(name) {
            let other = state.last_held_in.insert(group.clone(), name.to_owned());
            if other.is_some_and(|other| other != name && state.held_until(&other, now).is_some()) {
                state.change(&group).record.held_until = Some(until);
            }
        }
        until
    }

    pub fn release(&self, host: &str) {
        let mut state = self.state.lock();
        for name in group_of(host).into_iter().chain([host.to_owned()]) {
            if state.hosts.contains_key(&name) {
                state.change(&name).record.held_until = None;
            }
        }
    }

    /// Every host with its current interval.
    pub fn hosts(&self) -> Vec<(HostRecord, Duration)> {
        let state = self.state.lock();
        let now = self.clock.now();
        state.hosts.values().map(|host| (host.record.clone(), state.interval(&host.record, now))).collect()
    }

    /// `tell` is called, under the gate's lock, whenever there begins to be something to save.
    pub fn on_unsaved(&self, tell: impl Fn() + Send + 'static) {
        self.state.lock().on_unsaved = Box::new(tell);
    }

    /// The records that changed since the last call.
    pub fn take_unsaved(&self) -> Vec<HostRecord> {
        let mut state = self.state.lock();
        let names = std::mem::take(&mut state.unsaved);
        names.iter().filter_map(|name| state.hosts.get(name)).map(|host| host.record.clone()).collect()
    }
}
