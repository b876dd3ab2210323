//! Work waits here, in a queue for each host, until its host can take it.

use super::{Gate, Lane, Priority};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

/// What the user asked for first, then first come, first served.
pub type Rank = (Priority, u64);
pub type Place = (String, Lane);

/// Keeps one stalled host from filling the pool.
const PACED_AT_ONCE: usize = 6;
const ASSETS_AT_ONCE: usize = 4;

pub struct Queues<J> {
    lines: HashMap<Place, Line<J>>,
    /// Lines whose first job could start now, by its rank.
    ready: BTreeMap<Rank, Place>,
    /// Lines that wait for their slot, by its time.
    pacing: BTreeSet<(Duration, Place)>,
}

struct Line<J> {
    /// Boxed, since a map sets aside room for eleven and most hosts have one.
    jobs: BTreeMap<Rank, Box<J>>,
    running: usize,
    listed: Option<Listed>,
}

enum Listed {
    Ready(Rank),
    Pacing(Duration),
}

impl<J> Default for Queues<J> {
    fn default() -> Self {
        Self { lines: HashMap::new(), ready: BTreeMap::new(), pacing: BTreeSet::new() }
    }
}

impl<J> Queues<J> {
    pub fn push(&mut self, place: Place, rank: Rank, job: J, gate: &Gate) {
        let new = || Line { jobs: BTreeMap::new(), running: 0, listed: None };
        self.lines.entry(place.clone()).or_insert_with(new).jobs.insert(rank, Box::new(job));
        self.relist(&place, gate);
    }

    /// Starts the best job that can start now, if `has_room` for its priority. A paced one takes its slot.
    pub fn pop(&mut self, now: Duration, gate: &Gate, has_room: impl Fn(Priority) -> bool) -> Option<J> {
        while self.pacing.first().is_some_and(|(at, _)| *at <= now)
            && let Some((_, place)) = self.pacing.pop_first()
            && let Some(line) = self.lines.get_mut(&place)
            && let Some(&rank) = line.jobs.keys().next()
        {
            line.listed = Some(Listed::Ready(rank));
            self.ready.insert(rank, place);
        }
        let place = self.ready.first_key_value().filter(|((priority, _), _)| has_room(*priority))?.1.clone();
        let line = self.lines.get_mut(&place)?;
        let (_, job) = line.jobs.pop_first()?;
        line.running += 1;
        if place.1 == Lane::Paced {
            gate.reserve(&place.0);
        }
        self.relist(&place, gate);
        Some(*job)
    }

    /// A job that [`Self::pop`] started has left its host.
    pub fn finished(&mut self, place: &Place, gate: &Gate) {
        if let Some(line) = self.lines.get_mut(place) {
            line.running -= 1;
        }
        self.relist(place, gate);
    }

    /// Takes out the waiting jobs that `wanted` picks, at one host or at all.
    pub fn take(&mut self, host: Option<&str>, gate: &Gate, wanted: impl Fn(&J) -> bool) -> Vec<J> {
        let places: Vec<Place> = match host {
            Some(host) => [Lane::Paced, Lane::Asset].map(|lane| (host.to_owned(), lane)).into(),
            None => self
                .lines
                .iter()
                .filter(|(_, line)| line.jobs.values().any(|job| wanted(job)))
                .map(|(place, _)| place.clone())
                .collect(),
        };
        let mut taken = BTreeMap::new();
        for place in places {
            if let Some(line) = self.lines.get_mut(&place) {
                taken.extend(line.jobs.extract_if(.., |_, job| wanted(job)));
                self.relist(&place, gate);
            }
        }
        taken.into_values().map(|job| *job).collect()
    }

    pub fn next_slot(&self) -> Option<Duration> {
        self.pacing.first().map(|(at, _)| *at)
    }

    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn waiting_at(&self, host: &str) -> usize {
        [Lane::Paced, Lane::Asset]
            .iter()
            .filter_map(|&lane| self.lines.get(&(host.to_owned(), lane)))
            .map(|line| line.jobs.len())
            .sum()
    }

    fn relist(&mut self, place: &Place, gate: &Gate) {
        let Some(line) = self.lines.get_mut(place) else { return };
        match line.listed.take() {
            Some(Listed::Ready(rank)) => drop(self.ready.remove(&rank)),
            Some(Listed::Pacing(at)) => drop(self.pacing.remove(&(at, place.clone()))),
            None => {}
        }
        let (at, at_once) = match place.1 {
            Lane::Paced => (gate.next_free(&place.0), PACED_AT_ONCE),
            Lane::Asset => (Duration::ZERO, ASSETS_AT_ONCE),
        };
        if line.jobs.is_empty() && line.running == 0 {
            self.lines.remove(place);
        } else if !line.jobs.is_empty() && line.running < at_once {
            line.listed = Some(Listed::Pacing(at));
            self.pacing.insert((at, place.clone()));
        }
    }
}
