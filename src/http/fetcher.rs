//! Takes requests through the gate to a bounded pool, and sees to their redirects, retries and holds.

use super::budget::Budget;
use super::congestion::{self, Congestion};
use super::error::MAX_REDIRECTS;
use super::queue::{Place, Queues, Rank};
use super::{Cancel, Client, Error, Fault, Gate, Manner, Pool, Priority, Request, Response, Trace, Transfer, retry};
use crate::article::links::without_credentials;
use crate::clock::{Bell, SharedClock};
use crate::model::HostRecord;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;
use url::Url;

/// Threads kept for what the user is waiting for, beyond the congestion window.
const URGENT_RESERVE: usize = 16;
/// How often a failure may be put down to our own crowd, or to the machine's sleep.
const MAX_PARDONS: u32 = 3;
/// The wall clock running this far ahead of the monotonic one means that the machine slept.
const SLEEP_MS: i64 = 10_000;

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
    bell: Arc<Bell>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    queues: Queues<Job>,
    backing_off: BTreeMap<(Duration, Rank), Job>,
    congestion: Congestion,
    running: usize,
    submitted: u64,
    offline: bool,
    closed: bool,
}

struct Job {
    request: Request,
    transfer: Box<dyn Transfer>,
    number: u64,
    trace: Trace,
    failures: u32,
    pardons: u32,
}

fn host_of(url: &Url) -> String {
    url.host_str().unwrap_or_default().trim_end_matches('.').to_owned()
}

impl Job {
    fn url(&self) -> &Url {
        self.trace.final_url(&self.request.url)
    }

    fn place(&self) -> Place {
        (host_of(self.url()), self.request.lane)
    }

    fn rank(&self) -> Rank {
        (self.request.priority, self.number)
    }

    fn finish(self, result: Result<(), Fault>) {
        let host = host_of(self.url());
        self.transfer.finish(result.map_err(|fault| Error { host, fault }), self.trace);
    }
}

enum Step {
    Done,
    /// A redirect leads to another host, where the job must queue.
    Elsewhere,
}

impl Fetcher {
    pub fn start(
        clock: SharedClock,
        gate: Gate,
        client: Client,
        attempts: u32,
        manner: Manner,
    ) -> std::io::Result<Self> {
        let bell = Arc::<Bell>::default();
        let pool = Pool::new("fetch", *congestion::MOST_AT_ONCE + URGENT_RESERVE, manner);
        let shared = Arc::new(Shared {
            clock,
            gate,
            client,
            attempts,
            pool,
            budget: Budget::new(bell.clone()),
            bell,
            state: Mutex::default(),
        });
        let dispatcher = shared.clone();
        std::thread::Builder::new().name("dispatch".to_owned()).spawn(move || dispatcher.dispatch())?;
        Ok(Self(shared))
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
        let job = Job { request, transfer, number: state.submitted, trace: Trace::default(), failures: 0, pardons: 0 };
        drop(state);
        self.0.enqueue(job);
    }

    /// Moves the waiting request that `cancel` belongs to ahead of all that are less urgent.
    pub fn hurry(&self, cancel: &Cancel) {
        for mut job in self.0.take_waiting(None, |job| job.request.cancel.is(cancel)) {
            job.request.priority = Priority::Urgent;
            self.0.enqueue(job);
        }
    }

    /// Ends the waiting requests that were cancelled. Running ones notice by themselves.
    pub fn sweep(&self) {
        self.0.recheck(None);
    }

    pub fn set_offline(&self, offline: bool) {
        self.0.state.lock().offline = offline;
        self.sweep();
    }

    /// Refuses all further work. Requests under way end when their owners cancel them.
    pub fn close(&self) {
        self.0.state.lock().closed = true;
        self.sweep();
        self.0.bell.ring();
    }

    pub fn hosts(&self) -> Vec<HostLoad> {
        let (hosts, state) = (self.0.gate.hosts(), self.0.state.lock());
        hosts
            .into_iter()
            .map(|(record, interval)| HostLoad { waiting: state.queues.waiting_at(&record.name), record, interval })
            .collect()
    }
}

impl Shared {
    /// Why `job` may not make a request now, if it may not.
    fn obstacle(&self, job: &Job, (offline, closed): (bool, bool)) -> Option<Fault> {
        let hold = || self.gate.held_until(&host_of(job.url())).filter(|_| !job.request.despite_hold);
        if closed || job.request.cancel.is_cancelled() {
            Some(Fault::Cancelled)
        } else if offline {
            Some(Fault::WorkingOffline)
        } else {
            hold().map(|until| Fault::Held { until })
        }
    }

    fn switches(&self) -> (bool, bool) {
        let state = self.state.lock();
        (state.offline, state.closed)
    }

    fn enqueue(&self, job: Job) {
        let mut state = self.state.lock();
        if let Some(fault) = self.obstacle(&job, (state.offline, state.closed)) {
            drop(state);
            return job.finish(Err(fault));
        }
        state.queues.push(job.place(), job.rank(), job, &self.gate);
        drop(state);
        self.bell.ring();
    }

    fn take_waiting(&self, host: Option<&str>, wanted: impl Fn(&Job) -> bool) -> Vec<Job> {
        let mut state = self.state.lock();
        let mut jobs = state.queues.take(host, &self.gate, &wanted);
        jobs.extend(state.backing_off.extract_if(.., |_, job| wanted(job)).map(|(_, job)| job));
        jobs
    }

    /// Ends the waiting jobs that have met an obstacle.
    fn recheck(&self, host: Option<&str>) {
        let switches = self.switches();
        self.take_waiting(host, |job| self.obstacle(job, switches).is_some())
            .into_iter()
            .for_each(|job| self.enqueue(job));
    }

    fn dispatch(self: Arc<Self>) {
        loop {
            let mut guard = self.state.lock();
            let state = &mut *guard;
            if state.closed {
                return;
            }
            let now = self.clock.monotonic();
            while let Some(rested) = state.backing_off.first_entry().filter(|entry| entry.key().0 <= now) {
                let job = rested.remove();
                state.queues.push(job.place(), job.rank(), job, &self.gate);
            }
            state.congestion.sample(now, self.client.received(), state.running);
            let bulk = state.congestion.window().min(self.budget.requests_affordable());
            let room =
                |priority| if priority == Priority::Urgent { *congestion::MOST_AT_ONCE + URGENT_RESERVE } else { bulk };
            while let Some(job) = state.queues.pop(now, &self.gate, |priority| state.running < room(priority)) {
                state.running += 1;
                let shared = self.clone();
                self.pool.run(move || shared.run(job));
            }
            let resample = (state.queues.has_ready() && bulk > 0).then_some(now + congestion::SAMPLE);
            let wake = [state.queues.next_slot(), state.backing_off.keys().next().map(|(at, _)| *at), resample]
                .into_iter()
                .flatten()
                .min();
            drop(guard);
            self.clock.sleep(wake.map_or(Duration::from_secs(3600), |at| at.saturating_sub(now)), &self.bell);
        }
    }

    fn run(&self, mut job: Job) {
        let (place, started, started_ms) = (job.place(), self.clock.monotonic(), self.clock.unix_ms());
        let crashed = |_| Err(Fault::Unusable("reading it ran into a fault in Dripfeed".to_owned()));
        let result = catch_unwind(AssertUnwindSafe(|| self.attempt(&mut job))).unwrap_or_else(crashed);
        let result = result.map_err(|fault| if job.request.cancel.is_cancelled() { Fault::Cancelled } else { fault });
        let elapsed = self.clock.monotonic() - started;
        job.trace.elapsed += elapsed;

        let mut state = self.state.lock();
        let running = state.running;
        state.congestion.sample(started + elapsed, self.client.received(), running);
        let timed_out = matches!(result, Err(Fault::ConnectTimeout | Fault::Silence | Fault::TooSlow));
        let crowded_out = timed_out && state.congestion.takes_blame(running);
        state.congestion.finished_in(elapsed);
        state.running -= 1;
        state.queues.finished(&place, &self.gate);
        drop(state);
        self.bell.ring();

        let slept = self.clock.unix_ms() - started_ms - elapsed.as_millis() as i64 > SLEEP_MS;
        match result {
            Ok(Step::Done) => job.finish(Ok(())),
            Ok(Step::Elsewhere) => self.enqueue(job),
            Err(fault) if fault.is_transport() || crowded_out => self.retry(job, fault, crowded_out || slept),
            Err(fault) => job.finish(Err(fault)),
        }
    }

    fn retry(&self, mut job: Job, fault: Fault, pardonable: bool) {
        if self.client.network_is_down(job.url()) {
            return job.finish(Err(Fault::NoNetwork));
        }
        if pardonable && job.pardons < MAX_PARDONS {
            job.pardons += 1;
        } else if !job.transfer.gained() {
            job.failures += 1;
        }
        if job.failures >= self.attempts || job.request.despite_hold {
            return job.finish(Err(fault));
        }
        job.trace = Trace { attempts: job.trace.attempts, elapsed: job.trace.elapsed, ..Trace::default() };
        let at = self.clock.monotonic() + retry::backoff(job.failures);
        let host = host_of(job.url());
        self.state.lock().backing_off.insert((at, job.rank()), job);
        self.recheck(Some(&host));
        self.bell.ring();
    }

    /// Makes the job's requests to one host.
    fn attempt(&self, job: &mut Job) -> Result<Step, Fault> {
        let host = host_of(job.url());
        while host_of(job.url()) == host {
            if let Some(fault) = self.obstacle(job, self.switches()) {
                return Err(fault);
            }
            let headers = job.transfer.begin(job.trace.permanent_move(&job.request.url).is_some());
            job.trace.attempts += u32::from(job.trace.redirects.is_empty());
            let reach = job.trace.zones.map(|(_, last)| last).or(job.request.reach);
            let (response, zone) = self.client.send(&job.request, job.url(), reach, headers)?;
            job.trace.status = Some(response.status);
            job.trace.zones = Some((job.trace.zones.map_or(zone, |(first, _)| first), zone));
            if let Some(seconds) = response.pause(self.clock.now()) {
                let until = self.gate.hold(&host, seconds);
                self.recheck(Some(&host));
                return Err(Fault::Throttled { status: response.status, until });
            }
            if job.request.despite_hold && response.status < 400 {
                self.gate.release(&host);
            }
            match redirect_target(&response, job.url())? {
                Some(_) if job.trace.redirects.len() == MAX_REDIRECTS => return Err(Fault::TooManyRedirects),
                Some(target) => job.trace.redirects.push((response.status, target)),
                None => return job.transfer.receive(response).map(|()| Step::Done),
            }
        }
        Ok(Step::Elsewhere)
    }
}

fn redirect_target(response: &Response, from: &Url) -> Result<Option<Url>, Fault> {
    if !matches!(response.status, 301 | 302 | 303 | 307 | 308) {
        return Ok(None);
    }
    let location = response
        .header_bytes("location")
        .map(|bytes| percent_encoding::percent_encode(bytes, percent_encoding::CONTROLS).to_string());
    let mut target = location
        .and_then(|location| from.join(&location).ok())
        .ok_or_else(|| Fault::Unusable("it redirects to no valid address".to_owned()))?;
    if !matches!(target.scheme(), "http" | "https") {
        return Err(Fault::Scheme(target.scheme().to_owned()));
    }
    target.set_fragment(None);
    Ok(Some(without_credentials(target)))
}
