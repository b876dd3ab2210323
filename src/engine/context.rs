//! What all of the engine's threads share: the library, the fetcher, the settings, and the way to the face.

use super::command::{Event, Ticket};
use super::live::Live;
use super::options::{Options, Role};
use super::turns::Turns;
use crate::http::{self, Client, Fetcher, Gate};
use crate::model::{Credentials, Error, MINUTE, Report, Result, Seconds, SecretId, Settings, Time};
use crate::store::{Changes, Durability, EngineLock, Library, Reader, Writer};
use crate::tasks::{Cancel, Pool, ThreadPriority, catch_panic};
use parking_lot::{FairMutex, Mutex};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

/// Progress need not be drawn more often than this.
const PROGRESS_DELAY: Duration = Duration::from_millis(150);
/// The machine may sleep, or its clock be set, while a service rests.
const LONGEST_REST: Seconds = MINUTE;

const MOST_TASKS: usize = 16;
const READERS_KEPT: usize = 4;
type Listener = Box<dyn Fn(&Arc<Changes>) + Send>;

pub struct Context {
    pub library: Library,
    pub options: Options,
    pub fetcher: Fetcher,
    /// For parsing and decoding.
    pub cpu: Pool,
    /// For commands that wait on the network or the disk, step by step.
    pub tasks: Pool,
    pub live: Mutex<Live>,
    /// How to stop each command that runs as a task.
    pub running_tasks: Mutex<HashMap<Ticket, Cancel>>,
    pub account_turns: Turns,
    /// Held while the daily backup is made, since that clears away other drafts.
    pub backup_turn: Mutex<()>,
    settings: Mutex<Settings>,
    /// `--offline`, until the user goes online.
    is_offline_for_run: AtomicBool,
    is_closing: AtomicBool,
    /// Fair, so that a click's write goes before the next commit of a refresh. `None` once closed, as the readers are.
    writer: FairMutex<Option<Writer>>,
    readers: Mutex<Option<Vec<Reader>>>,
    listeners: Mutex<Vec<Listener>>,
    tickets: AtomicU64,
    events: Sender<Event>,
    wake: Box<dyn Fn(Duration) + Send + Sync>,
}

impl Context {
    pub fn start(
        library: &Library,
        lock: &EngineLock,
        options: Options,
        events: Sender<Event>,
        wake: Box<dyn Fn(Duration) + Send + Sync>,
    ) -> Result<Arc<Self>> {
        let writer = library.open_writer(lock)?;
        options.role.cache_kibibytes().map_or(Ok(()), |most| writer.limit_cache(most))?;
        let settings = writer.settings()?;
        let role = options.role;
        let gate = Gate::new(options.clock.clone(), settings.host_interval_ms, writer.hosts()?);
        let fetch_pool = Pool::new("fetch", http::most_threads(), role.thread_priority());
        let fetcher = Fetcher::new(
            options.clock.clone(),
            gate,
            Client::new(options.client.clone()),
            options.attempts,
            fetch_pool,
            role.capacity(),
        );
        let dispatcher = fetcher.clone();
        std::thread::Builder::new()
            .name("dispatch".to_owned())
            .spawn(move || dispatcher.dispatch())
            .map_err(|_| Error::Bug)?;

        let context = Self {
            library: library.clone(),
            fetcher,
            cpu: Pool::new("parse", role.parse_threads(), role.thread_priority()),
            tasks: Pool::new("task", MOST_TASKS, ThreadPriority::Usual),
            live: Mutex::default(),
            running_tasks: Mutex::default(),
            account_turns: Turns::default(),
            backup_turn: Mutex::default(),
            settings: Mutex::new(settings),
            is_offline_for_run: AtomicBool::new(options.offline),
            is_closing: AtomicBool::new(false),
            writer: FairMutex::new(Some(writer)),
            readers: Mutex::new(Some(Vec::new())),
            listeners: Mutex::default(),
            tickets: AtomicU64::default(),
            options,
            events,
            wake,
        };
        context.apply_proxy();
        context.apply_pace();
        Ok(Arc::new(context))
    }

    pub fn now(&self) -> Time {
        self.options.clock.now()
    }

    /// How long a service may rest before it must look at the clock again.
    pub fn rest_until(&self, time: Time) -> Duration {
        self.options.clock.real_wait(Duration::from_secs((time - self.now()).clamp(1, LONGEST_REST).cast_unsigned()))
    }

    pub fn settings(&self) -> Settings {
        let stored = self.settings.lock().clone();
        Settings { offline: stored.offline || self.is_offline_for_run.load(Ordering::SeqCst), ..stored }
    }

    pub fn end_offline_run(&self) {
        self.is_offline_for_run.store(false, Ordering::SeqCst);
    }

    fn apply_pace(&self) {
        let settings = self.settings();
        self.fetcher.gate().set_interval(settings.host_interval_ms);
        if settings.offline { self.fetcher.go_offline() } else { self.fetcher.go_online() }
    }

    fn apply_proxy(&self) {
        let settings = self.settings();
        // Without its password the proxy refuses, which each request then reports.
        let credentials = self.credentials(settings.proxy_secret).unwrap_or_default();
        self.fetcher.client().set_proxy(&settings.proxy, credentials.as_ref());
    }

    /// This may wait for the user to unlock the keyring.
    pub fn credentials(&self, secret: Option<SecretId>) -> Result<Option<Credentials>> {
        let Some(id) = secret else { return Ok(None) };
        self.read(|reader| reader.secret(id))?.map_or(Ok(None), |name| self.library.secrets().load(&name))
    }

    pub fn emit(&self, event: Event) {
        let delay = if matches!(event, Event::Changed(_)) { PROGRESS_DELAY } else { Duration::ZERO };
        // This fails only once the face has gone.
        let _ = self.events.send(event);
        (self.wake)(delay);
    }

    /// Tells of work that has been done, for `watch` to log. A window has panels for that.
    pub fn tell(&self, report: impl FnOnce() -> Report) {
        if self.options.role != Role::Window {
            self.emit(Event::Did(report()));
        }
    }

    /// A panic is a failure too, so whoever waits for the work still hears that it has ended.
    pub fn report_failure(&self, work: impl FnOnce() -> Result<()>) {
        if let Err(error) = crate::tasks::catch_panic(work).unwrap_or(Err(Error::Bug)) {
            self.report_problem(error);
        }
    }

    pub fn may_fetch_unasked(&self) -> bool {
        self.options.role.works_in_background() && !self.settings().offline
    }

    pub fn report_problem(&self, error: Error) {
        if error != Error::Closed {
            log::error!("{error:?}");
            self.emit(Event::Problem(error));
        }
    }

    pub fn update_live(&self, update: impl FnOnce(&mut Live)) {
        update(&mut self.live.lock());
        (self.wake)(PROGRESS_DELAY);
    }

    /// Unlike progress, it answers a key or a click, and so is drawn at once.
    pub fn show_playing(&self, playing: Option<crate::model::NowPlaying>) {
        self.live.lock().playing = playing;
        (self.wake)(Duration::ZERO);
    }

    pub fn next_ticket(&self) -> Ticket {
        Ticket(self.tickets.fetch_add(1, Ordering::Relaxed))
    }

    /// `listener` hears of every commit, on the thread that made it. It must only pass the news on.
    pub fn on_change(&self, listener: impl Fn(&Arc<Changes>) + Send + 'static) {
        self.listeners.lock().push(Box::new(listener));
    }

    pub fn read<T>(&self, query: impl FnOnce(&Reader) -> Result<T>) -> Result<T> {
        let idle = self.readers.lock().as_mut().ok_or(Error::Closed)?.pop();
        let reader = idle.map_or_else(|| self.new_reader(), Ok)?;
        let result = query(&reader);
        if let Some(idle) = self.readers.lock().as_mut().filter(|idle| idle.len() < READERS_KEPT) {
            idle.push(reader);
        }
        result
    }

    fn new_reader(&self) -> Result<Reader> {
        let reader = self.library.open()?;
        self.options.role.cache_kibibytes().map_or(Ok(()), |most| reader.limit_cache(most)).map(|()| reader)
    }

    /// Runs `change` as one transaction that is on the disk when this returns.
    pub fn write<T>(&self, change: impl FnOnce(&Writer) -> Result<T>) -> Result<T> {
        self.commit(Durability::Synced, change)
    }

    pub fn commit<T>(&self, durability: Durability, change: impl FnOnce(&Writer) -> Result<T>) -> Result<T> {
        let guard = self.writer.lock();
        let writer = guard.as_ref().ok_or(Error::Closed)?;
        let (value, changes) =
            catch_panic(|| writer.transaction(durability, || change(writer))).unwrap_or(Err(Error::Bug))?;
        let old = if changes.settings {
            Some(std::mem::replace(&mut *self.settings.lock(), writer.settings()?))
        } else {
            None
        };
        drop(guard);
        if let Some(old) = old {
            let new = self.settings();
            if (old.proxy, old.proxy_secret) != (new.proxy, new.proxy_secret) {
                self.apply_proxy();
            }
            self.apply_pace();
        }
        if !changes.is_empty() {
            let changes = Arc::new(changes);
            self.listeners.lock().iter().for_each(|listener| listener(&changes));
            self.emit(Event::Changed(changes));
        }
        Ok(value)
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing.load(Ordering::SeqCst)
    }

    pub fn begin_closing(&self) {
        self.is_closing.store(true, Ordering::SeqCst);
        self.running_tasks.lock().values().for_each(Cancel::cancel);
    }

    /// Waits for a write that is under way. None succeeds afterwards.
    pub fn close(&self) {
        self.fetcher.close();
        self.listeners.lock().clear();
        *self.readers.lock() = None;
        *self.writer.lock() = None;
    }
}
