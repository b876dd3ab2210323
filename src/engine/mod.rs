//! The background worker. A face sends a [`Command`]; an [`Event`] and a wake-up call come back.

mod articles;
mod check;
mod chores;
mod command;
mod context;
mod discover;
mod doorbell;
mod downloads;
pub mod handoff;
mod housekeeping;
mod images;
mod lists;
mod live;
mod offline;
mod refresh;
mod reply;
mod samples;
pub mod schedule;
mod worker;
mod writer;

pub use command::*;
pub use downloads::names::is_safe_to_open;
pub use images::{ImageRequest, Pixels, Purpose, decode as decode_image};
pub use live::{Live, Phase, Progress, Run, Transferring};

use crate::clock::{SharedClock, SystemClock};
use crate::http::{Client, Fetcher, Gate, HostLoad, Manner, Network, Roots, SystemNetwork, retry};
use crate::model::Settings;
use crate::store::{self, EngineLock, Library};
use context::Context;
use reply::Replier;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;
use std::time::Duration;

/// What the engine takes from the world. Tests replace parts of it.
#[derive(Clone)]
pub struct Options {
    pub clock: SharedClock,
    pub network: Arc<dyn Network>,
    pub roots: Roots,
    pub attempts: u32,
    /// Offline for this run, whatever the settings say.
    pub offline: bool,
    /// A window's engine also works unasked: the schedule, the download queue, backups.
    pub attended: bool,
}

impl Options {
    fn manner(&self) -> Manner {
        if self.attended { Manner::Yielding } else { Manner::Usual }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            clock: SystemClock::shared(),
            network: Arc::new(SystemNetwork),
            roots: Roots::System,
            attempts: retry::DEFAULT_ATTEMPTS,
            offline: false,
            attended: false,
        }
    }
}

/// Dropping it stops all requests, and waits only for what is being written.
pub struct Engine {
    context: Arc<Context>,
    events: Receiver<Event>,
    threads: Vec<JoinHandle<()>>,
    _lock: EngineLock,
}

impl Engine {
    /// `wake` asks the face to look again within the given time.
    pub fn start(
        library: &Library,
        lock: EngineLock,
        options: Options,
        wake: impl Fn(Duration) + Send + Sync + 'static,
    ) -> store::Result<Self> {
        let no_thread = |source| store::Error::Io { path: library.folder().to_owned(), source };
        let store = library.open()?;
        store.tune_for_writing()?;
        store.clear_requests()?;
        let settings = store.settings()?;
        let settings = Settings { offline: settings.offline || options.offline, ..settings };
        let gate = Gate::new(options.clock.clone(), settings.host_interval_ms, store.hosts()?);
        let client = Client::new(options.network.clone(), options.roots.clone(), &settings.proxy);
        let fetcher = Fetcher::start(options.clock.clone(), gate, client, options.attempts, options.manner())
            .map_err(no_thread)?;
        fetcher.set_offline(settings.offline);

        let (event_sender, events) = mpsc::channel();
        let (context, messages, writes) =
            Context::new(library.clone(), options, settings, fetcher, event_sender, Box::new(wake));
        let (for_worker, for_writer) = (context.clone(), context.clone());
        let spawn = |name: &str| std::thread::Builder::new().name(name.to_owned());
        let threads = vec![
            spawn("worker").spawn(move || worker::run(for_worker, &messages)).map_err(no_thread)?,
            spawn("writer").spawn(move || writer::run(&for_writer, &store, &writes)).map_err(no_thread)?,
        ];
        Ok(Self { context, events, threads, _lock: lock })
    }

    /// [`Event::Done`] will carry the ticket.
    pub fn send(&self, command: Command) -> Ticket {
        let replier = Replier::new(&self.context, None);
        let ticket = replier.ticket;
        self.context.post(move |worker| worker.handle(command, replier));
        ticket
    }

    pub fn next_event(&self, wait: Duration) -> Option<Event> {
        self.events.recv_timeout(wait).ok()
    }

    /// A look at what is under way. Keep it short: the engine waits for it.
    pub fn live(&self) -> parking_lot::MutexGuard<'_, Live> {
        self.context.live.lock()
    }

    pub fn settings(&self) -> Settings {
        self.context.settings()
    }

    pub fn hosts(&self) -> Vec<HostLoad> {
        self.context.fetcher.hosts()
    }

    /// [`Event::Image`] will carry the picture.
    pub fn load_image(&self, request: ImageRequest) {
        images::load(&self.context, request);
    }

    /// Ends the waiting requests whose owners have cancelled them.
    pub fn sweep(&self) {
        self.context.fetcher.sweep();
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.context.post(worker::Worker::stop);
        // The worker ends first, and tells the writer to. A panic in either has been logged.
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
        self.context.close_readers();
    }
}
