//! Work waits here, in a queue for each host, until its host can take it.

use super::{Gate, Lane, Priority};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

/// What the user asked for first, then first come, first served.
pub type Rank = (Priority, u64);
pub type Destination = (String, Lane);

/// Keeps one stalled host from filling the pool.
const PACED_AT_ONCE: usize = 6;
const ASSETS_AT_ONCE: usize = 4;

pub struct Queues<J> {
    queues: HashMap<Destination, Queue<J>>,
    /// Queues whose first job could start now, by its rank.
    ready: BTreeMap<Rank, Destination>,
    /// Queues that wait for their slot, by its time.
    pacing: BTreeSet<(Duration, Destination)>,
}

struct Queue<J> {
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
        Self { queues: HashMap::new(), ready: BTreeMap::new(), pacing: BTreeSet::new() }
    }
}

impl<J> Queues<J> {
    pub fn push(&mut self, destination: Destination, rank: Rank, job: J, gate: &Gate) {
        let new = || Queue { jobs: BTreeMap::new(), running: 0, listed: None };
        self.queues.entry(destination.clone()).or_insert_with(new).jobs.insert(rank, Box::new(job));
        self.relist(&destination, gate);
    }

    /// Starts the best job that can start now, if `has_room` for its priority. A paced one takes its slot.
    pub fn pop(&mut self, now: Duration, gate: &Gate, has_room: impl Fn(Priority) -> bool) -> Option<J> {
        while self.next_slot().is_some_and(|at| at <= now) {
            let (_, destination) = self.pacing.pop_first()?;
            let queue = self.queues.get_mut(&destination)?;
            let rank = *queue.jobs.keys().next()?;
            queue.listed = Some(Listed::Ready(rank));
            self.ready.insert(rank, destination);
        }
        let destination = loop {
            let (_, destination) = self.ready.first_key_value().filter(|((priority, _), _)| has_room(*priority))?;
            let destination = destination.clone();
            if destination.1 != Lane::Paced || gate.next_free(&destination.0) <= now {
                break destination;
            }
            // A rate limit has put its slot off since it was listed.
            self.relist(&destination, gate);
        };
        let queue = self.queues.get_mut(&destination)?;
        let (_, job) = queue.jobs.pop_first()?;
        queue.running += 1;
        if destination.1 == Lane::Paced {
            gate.reserve(&destination.0);
        }
        self.relist(&destination, gate);
        Some(*job)
    }

    /// A job that [`Self::pop`] started has left its host.
    pub fn finished(&mut self, destination: &Destination, gate: &Gate) {
        if let Some(queue) = self.queues.get_mut(destination) {
            queue.running -= 1;
        }
        self.relist(destination, gate);
    }

    /// Takes out the waiting jobs that `wanted` picks, at one host or at all.
    pub fn take(&mut self, host: Option<&str>, gate: &Gate, wanted: impl Fn(&J) -> bool) -> Vec<J> {
        let destinations: Vec<Destination> = match host {
            Some(host) => Lane::ALL.map(|lane| (host.to_owned(), lane)).into(),
            None => self
                .queues
                .iter()
                .filter(|(_, queue)| queue.jobs.values().any(|job| wanted(job)))
                .map(|(destination, _)| destination.clone())
                .collect(),
        };
        let mut taken = BTreeMap::new();
        for destination in destinations {
            if let Some(queue) = self.queues.get_mut(&destination) {
                taken.extend(queue.jobs.extract_if(.., |_, job| wanted(job)));
                self.relist(&destination, gate);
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
        Lane::ALL
            .iter()
            .filter_map(|&lane| self.queues.get(&(host.to_owned(), lane)))
            .map(|queue| queue.jobs.len())
            .sum()
    }

    fn relist(&mut self, destination: &Destination, gate: &Gate) {
        let Some(queue) = self.queues.get_mut(destination) else { return };
        match queue.listed.take() {
            Some(Listed::Ready(rank)) => drop(self.ready.remove(&rank)),
            Some(Listed::Pacing(at)) => drop(self.pacing.remove(&(at, destination.clone()))),
            None => {}
        }
        let (at, at_once) = match destination.1 {
            // Each answer says whether there may be another request.
            Lane::Paced if gate.is_rate_limited(&destination.0) => (gate.next_free(&destination.0), 1),
            Lane::Paced => (gate.next_free(&destination.0), PACED_AT_ONCE),
            Lane::Asset => (Duration::ZERO, ASSETS_AT_ONCE),
            Lane::Sync => (Duration::ZERO, 1),
        };
        if queue.jobs.is_empty() && queue.running == 0 {
            self.queues.remove(destination);
        } else if !queue.jobs.is_empty() && queue.running < at_once {
            queue.listed = Some(Listed::Pacing(at));
            self.pacing.insert((at, destination.clone()));
        }
    }
}
