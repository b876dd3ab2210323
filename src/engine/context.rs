//! What all of the engine's threads share, and the ways from one to another.

use super::worker::{Message, Worker};
use super::writer::Write;
use super::{Change, Event, Live, Options, Ticket};
use crate::http::{self, Cancel, Fetched, Fetcher, Limit, Manner, Pool, Priority, Request, Trace};
use crate::model::{Feed, Settings, Time, Validators};
use crate::store::{self, Check, Library, Store};
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use url::Url;

/// Progress need not be drawn more often than this.
const PROGRESS_DELAY: Duration = Duration::from_millis(150);
const MOST_CPU_THREADS: usize = 4;
const MOST_TASKS: usize = 16;
const READERS_KEPT: usize = 4;

pub struct Context {
    pub library: Library,
    pub options: Options,
    pub fetcher: Fetcher,
    /// For parsing and decoding.
    pub cpu: Pool,
    /// For jobs that wait on the network or the disk, step by step.
    pub tasks: Pool,
    pub live: Mutex<Live>,
    /// The last feed that was previewed, ready to be stored.
    pub previewed: Mutex<Option<Check>>,
    pub image_bytes_since_trim: AtomicU64,
    pub settings: Mutex<Settings>,
    pub stoppable: Mutex<HashMap<Ticket, Cancel>>,
    /// `None` once the engine has stopped.
    readers: Mutex<Option<Vec<Store>>>,
    tickets: AtomicU64,
    messages: Sender<Message>,
    writes: Sender<Write>,
    events: Sender<Event>,
    wake: Box<dyn Fn(Duration) + Send + Sync>,
}

pub fn closing() -> store::Error {
    store::Error::Refused("Dripfeed closed before this was finished.".to_owned())
}

impl Context {
    pub fn new(
        library: Library,
        options: Options,
        settings: Settings,
        fetcher: Fetcher,
        events: Sender<Event>,
        wake: Box<dyn Fn(Duration) + Send + Sync>,
    ) -> (Arc<Self>, Receiver<Message>, Receiver<Write>) {
        let ((messages, for_worker), (writes, for_writer)) = (mpsc::channel(), mpsc::channel());
        let to_worker: Sender<Message> = messages.clone();
        // Any message ends the worker's rest, and it then saves the gate.
        fetcher.gate().on_unsaved(move || drop(to_worker.send(Box::new(|_| {}))));
        // The writer sets the pace of a refresh, so it keeps a core. Beside a window, images must not wait on one large feed.
        let spare_cores = std::thread::available_parallelism().map_or(2, usize::from) - 1;
        let context = Self {
            cpu: Pool::new(
                "parse",
                spare_cores.clamp(if options.attended { 2 } else { 1 }, MOST_CPU_THREADS),
                options.manner(),
            ),
            tasks: Pool::new("task", MOST_TASKS, Manner::Usual),
            live: Mutex::default(),
            previewed: Mutex::default(),
            image_bytes_since_trim: AtomicU64::default(),
            settings: Mutex::new(settings),
            stoppable: Mutex::default(),
            readers: Mutex::new(Some(Vec::new())),
            tickets: AtomicU64::default(),
            library,
            options,
            fetcher,
            messages,
            writes,
            events,
            wake,
        };
        (Arc::new(context), for_worker, for_writer)
    }

    pub fn now(&self) -> Time {
        self.options.clock.now()
    }

    pub fn settings(&self) -> Settings {
        self.settings.lock().clone()
    }

    // Sending fails only once the engine has stopped, and then nobody is left to tell.

    pub fn post(&self, message: impl FnOnce(&mut Worker) + Send + 'static) {
        let _ = self.messages.send(Box::new(message));
    }

    pub fn send_to_writer(&self, write: Write) {
        let _ = self.writes.send(write);
    }

    pub fn emit(&self, event: Event) {
        let delay = if matches!(event, Event::Changed(_)) { PROGRESS_DELAY } else { Duration::ZERO };
        let _ = self.events.send(event);
        (self.wake)(delay);
    }

    pub fn complain(&self, error: &store::Error) {
        log::error!("{error}");
        self.emit(Event::Problem { message: error.to_string(), damaged: matches!(error, store::Error::Damaged(_)) });
    }

    pub fn update_live(&self, update: impl FnOnce(&mut Live)) {
        update(&mut self.live.lock());
        (self.wake)(PROGRESS_DELAY);
    }

    pub fn read<T>(&self, query: impl FnOnce(&Store) -> store::Result<T>) -> store::Result<T> {
        let idle = self.readers.lock().as_mut().ok_or_else(closing)?.pop();
        let store = idle.map_or_else(|| self.library.open(), Ok)?;
        let result = query(&store);
        if let Some(idle) = self.readers.lock().as_mut().filter(|idle| idle.len() < READERS_KEPT) {
            idle.push(store);
        }
        result
    }

    pub fn close_readers(&self) {
        *self.readers.lock() = None;
    }

    /// Runs `change` as one transaction on the writing thread, and `then` there after it.
    pub fn write<T>(
        &self,
        change: impl FnOnce(&Store) -> store::Result<T> + Send + 'static,
        then: impl FnOnce(store::Result<T>) + Send + 'static,
    ) {
        self.send_to_writer(Write::Call(Box::new(move |store| then(store.transaction(|| change(store))))));
    }

    /// Like [`Self::write`], for threads that may wait. The faces hear that `changed` is out of date.
    pub fn write_and_wait<T: Send + 'static>(
        &self,
        changed: Change,
        change: impl FnOnce(&Store) -> store::Result<T> + Send + 'static,
    ) -> store::Result<T> {
        let (sender, result) = mpsc::channel();
        self.write(change, move |result| drop(sender.send(result)));
        result.recv().unwrap_or_else(|_| Err(closing())).inspect(|_| self.emit(Event::Changed(changed)))
    }

    pub fn fetch_and_wait(&self, request: Request, limit: Limit) -> (Result<Fetched, http::Error>, Trace) {
        let (sender, result) = mpsc::channel();
        self.fetcher.fetch(
            request,
            Validators::default(),
            limit,
            || {},
            move |fetched, trace| drop(sender.send((fetched, trace))),
        );
        result.recv().unwrap_or_else(|_| {
            (Err(http::Error { host: String::new(), fault: http::Fault::Cancelled }), Trace::default())
        })
    }

    pub fn next_ticket(&self) -> Ticket {
        Ticket(self.tickets.fetch_add(1, Ordering::Relaxed))
    }
}

/// A request for an address that a feed's content named. Without the feed it may reach public hosts only.
pub fn request_for(url: &str, feed: Option<&Feed>, priority: Priority) -> Result<Request, String> {
    let url = Url::parse(url)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or("Only whole http and https addresses can be fetched.")?;
    let mut request = Request::new(url, priority, Some(feed.map(|feed| feed.state.content_zone).unwrap_or_default()));
    request.credentials = feed.and_then(|feed| Url::parse(&feed.url).ok().zip(feed.credentials.clone()));
    request.user_agent = feed.and_then(|feed| feed.options.user_agent.clone());
    Ok(request)
}
