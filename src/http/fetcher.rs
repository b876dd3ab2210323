//! Takes requests through the gate, and sees to their retries.

use super::budget::{Budget, Capacity};
use super::congestion::{self, Congestion};
use super::job::{Job, Step};
use super::queue::{Queues, Rank};
use super::{Client, Gate, Priority, Request, Transfer, retry};
use crate::article::links::without_credentials;
use crate::clock::{SharedClock, Signal};
use crate::model::{Fault, HostRecord};
use crate::tasks::{Cancel, Pool, catch_panic};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Requests kept for what the user is waiting for, beyond the congestion window.
const URGENT_RESERVE: usize = 16;
const MAX_UNCOUNTED_FAILURES: u32 = 3;
/// The wall clock running this far ahead of the monotonic one means that the machine slept.
const SLEEP_MS: i64 = 10_000;
/// How many requests may run at once, which is how large the fetcher's pool must be.
pub fn most_threads() -> usize {
    *congestion::MOST_AT_ONCE + URGENT_RESERVE
}

#[derive(Clone)]
pub struct Fetcher(Arc<Shared>);

/// A host as the Activity panel shows it.
#[derive(Clone, Debug)]
pub struct HostLoad {
    pub record: HostRecord,
    pub interval: Duration,
    pub waiting: usize,
}

struct Shared {
    clock: SharedClock,
    gate: Gate,
    client: Client,
    attempts: u32,
    pool: Pool,
    budget: Arc<Budget>,
    dispatcher: Arc<Signal>,
    has_cancelled: AtomicBool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    queues: Queues<Job>,
    backing_off: BTreeMap<(Duration, Rank), Job>,
    congestion: Congestion,
    running: usize,
    submitted: u64,
    /// Why no request may be made: working offline, or closed.
    refusal: Option<Fault>,
}

impl Fetcher {
    /// Nothing is sent unless a thread of the caller's runs [`Self::dispatch`].
    pub fn new(clock: SharedClock, gate: Gate, client: Client, attempts: u32, pool: Pool, capacity: Capacity) -> Self {
        let dispatcher = Arc::<Signal>::default();
        Self(Arc::new(Shared {
            clock,
            gate,
            client,
            attempts,
            pool,
            budget: Budget::new(capacity, dispatcher.clone()),
            dispatcher,
            has_cancelled: AtomicBool::new(false),
            state: Mutex::default(),
        }))
    }

    /// Starts each waiting request when its turn comes, until the fetcher is closed.
    pub fn dispatch(&self) {
        while let Some(wait) = self.0.start_due() {
            self.0.clock.sleep(wait, &self.0.dispatcher);
            if self.0.has_cancelled.swap(false, Ordering::Relaxed) {
                self.end_cancelled();
            }
        }
    }

    pub fn gate(&self) -> &Gate {
        &self.0.gate
    }

    pub fn client(&self) -> &Client {
        &self.0.client
    }

    pub(super) fn resources(&self) -> (SharedClock, Arc<Budget>) {
        (self.0.clock.clone(), self.0.budget.clone())
    }

    pub fn submit(&self, mut request: Request, transfer: Box<dyn Transfer>) {
        // ureq would turn these into a header, past the rule on where credentials may go.
        request.url = without_credentials(request.url);
        let mut state = self.0.state.lock();
        state.submitted += 1;
        let job = Job::new(request, transfer, state.submitted);
        drop(state);
        self.0.enqueue(job);
    }

    /// Moves the waiting request that `cancel` belongs to ahead of all that are less urgent.
    pub fn hurry(&self, cancel: &Cancel) {
        for mut job in self.0.take_waiting(|job| job.request.cancel.is(cancel)) {
            job.request.priority = Priority::Urgent;
            self.0.enqueue(job);
        }
    }

    /// Ends the waiting requests that were cancelled. Running ones notice by themselves.
    pub fn end_cancelled(&self) {
        self.0.take_waiting(|job| job.request.cancel.is_cancelled()).into_iter().for_each(|job| self.0.enqueue(job));
    }

    /// Leaves that to the dispatcher, since looking through ten thousand requests takes too long for a frame.
    pub fn end_cancelled_soon(&self) {
        self.0.has_cancelled.store(true, Ordering::Relaxed);
        self.0.dispatcher.raise();
    }

    pub fn go_offline(&self) {
        self.0.state.lock().refusal.get_or_insert(Fault::WorkingOffline);
        self.0.end_obstructed();
    }

    pub fn go_online(&self) {
        self.0.state.lock().refusal.take_if(|refusal| *refusal == Fault::WorkingOffline);
    }

    /// Refuses all further work. Requests under way end when their owners cancel them.
    pub fn close(&self) {
        self.0.state.lock().refusal = Some(Fault::Cancelled);
        self.0.end_obstructed();
        self.0.dispatcher.raise();
    }

    pub fn hosts(&self) -> Vec<HostLoad> {
        let hosts = self.0.gate.hosts();
        let state = self.0.state.lock();
        hosts
            .into_iter()
            .map(|(record, interval)| HostLoad { waiting: state.queues.waiting_at(&record.name), record, interval })
            .collect()
    }
}

impl Shared {
    /// Why `job` may not make a request now, if it may not.
    fn obstacle(&self, job: &Job, refusal: Option<&Fault>) -> Option<Fault> {
        if job.request.cancel.is_cancelled() {
            return Some(Fault::Cancelled);
        }
        let (service, lane) = job.destination();
        let hold = self.gate.held_until(&service, lane).filter(|_| !job.request.despite_hold);
        refusal.cloned().or(hold.map(|until| Fault::Held { until }))
    }

    fn refusal(&self) -> Option<Fault> {
        self.state.lock().refusal.clone()
    }

    fn enqueue(&self, job: Job) {
        let mut state = self.state.lock();
        if let Some(fault) = self.obstacle(&job, state.refusal.as_ref()) {
            drop(state);
            return job.finish(Err(fault));
        }
        state.queues.push(job.destination(), job.rank(), job, &self.gate);
        drop(state);
        self.dispatcher.raise();
    }

    fn take_waiting(&self, wanted: impl Fn(&Job) -> bool) -> Vec<Job> {
        let mut state = self.state.lock();
        let mut jobs = state.queues.take(None, &self.gate, &wanted);
        jobs.extend(state.backing_off.extract_if(.., |_, job| wanted(job)).map(|(_, job)| job));
        jobs
    }

    /// Ends the waiting jobs that have met an obstacle.
    fn end_obstructed(&self) {
        let refusal = self.refusal();
        self.take_waiting(|job| self.obstacle(job, refusal.as_ref()).is_some())
            .into_iter()
            .for_each(|job| self.enqueue(job));
    }

    /// Ends the jobs that wait for a service that has just been held.
    fn end_held(&self, service: &str) {
        let held = self.state.lock().queues.take(Some(service), &self.gate, |job| self.obstacle(job, None).is_some());
        held.into_iter().for_each(|job| self.enqueue(job));
    }

    /// Returns how long until more may be due, or `None` once closed.
    fn start_due(self: &Arc<Self>) -> Option<Duration> {
        let state = &mut *self.state.lock();
        if state.refusal == Some(Fault::Cancelled) {
            return None;
        }
        let now = self.clock.monotonic();
        while let Some(rested) = state.backing_off.first_entry().filter(|entry| entry.key().0 <= now) {
            let job = rested.remove();
            state.queues.push(job.destination(), job.rank(), job, &self.gate);
        }
        state.congestion.sample(now, self.client.received(), state.running);
        let bulk = state.congestion.window().min(self.budget.requests_affordable());
        let room = |priority| if priority == Priority::Urgent { most_threads() } else { bulk };
        while let Some(job) = state.queues.pop(now, &self.gate, |priority| state.running < room(priority)) {
            state.running += 1;
            let shared = self.clone();
            self.pool.run(move || shared.run(job));
        }
        let resample = (state.queues.has_ready() && bulk > 0).then_some(now + congestion::SAMPLE);
        let retry = state.backing_off.keys().next().map(|(at, _)| *at);
        let wake = [state.queues.next_slot(), retry, resample].into_iter().flatten().min();
        Some(wake.map_or(Duration::from_secs(3600), |at| at.saturating_sub(now)))
    }

    fn run(&self, mut job: Job) {
        let destination = job.destination();
        let started = self.clock.monotonic();
        let started_ms = self.clock.unix_ms();
        let result = catch_panic(|| self.attempt(&mut job)).unwrap_or(Err(Fault::Bug));
        let result = result.map_err(|fault| if job.request.cancel.is_cancelled() { Fault::Cancelled } else { fault });
        let elapsed = self.clock.monotonic() - started;
        job.trace.elapsed += elapsed;
        if self.gate.held_until(&destination.0, destination.1).is_some() {
            self.end_held(&destination.0);
        }
        let mut state = self.state.lock();
        let running = state.running;
        state.congestion.sample(started + elapsed, self.client.received(), running);
        let timed_out = matches!(result, Err(Fault::ConnectTimeout | Fault::Silence | Fault::TooSlow));
        let was_congested = if timed_out { state.congestion.caused_timeout(running) } else { false };
        state.congestion.finished_in(elapsed);
        state.running -= 1;
        state.queues.finished(&destination, &self.gate);
        drop(state);
        self.dispatcher.raise();
        let slept = self.clock.unix_ms() - started_ms - elapsed.as_millis() as i64 > SLEEP_MS;
        match result {
            Ok(Step::Done) => job.finish(Ok(())),
            Ok(Step::Redirected | Step::Requeue) => self.enqueue(job),
            Err(fault) if fault.is_transport() || was_congested => {
                if (was_congested || slept) && job.uncounted_failures < MAX_UNCOUNTED_FAILURES {
                    job.uncounted_failures += 1;
                } else if !job.transfer.gained() {
                    job.failures += 1;
                }
                self.retry(job, fault);
            }
            Err(fault) => job.finish(Err(fault)),
        }
    }

    fn retry(&self, mut job: Job, fault: Fault) {
        if self.client.network_is_down(job.url()) {
            return job.finish(Err(Fault::NoNetwork));
        }
        if job.failures >= self.attempts || job.request.despite_hold || job.request.form.is_some() {
            return job.finish(Err(fault));
        }
        job.restart();
        let at = self.clock.monotonic() + retry::backoff(job.failures);
        let mut state = self.state.lock();
        if let Some(fault) = self.obstacle(&job, state.refusal.as_ref()) {
            drop(state);
            return job.finish(Err(fault));
        }
        state.backing_off.insert((at, job.rank()), job);
        drop(state);
        self.dispatcher.raise();
    }

    /// Makes the job's requests to one service. A redirect to another must queue there.
    fn attempt(&self, job: &mut Job) -> Result<Step, Fault> {
        let destination = job.destination();
        loop {
            if let Some(fault) = self.obstacle(job, self.refusal().as_ref()) {
                return Err(fault);
            }
            match job.send(&self.client, &self.gate, || self.clock.now())? {
                Step::Redirected if job.destination() == destination => {}
                step => return Ok(step),
            }
        }
    }
}
