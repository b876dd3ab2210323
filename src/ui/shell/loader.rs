//! Runs queries off the frame.

use crate::model::{Error, Result};
use crate::store::{Interrupter, Library, Reader};
use crate::tasks::{Pool, ThreadPriority};
use parking_lot::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Asks for a frame from any thread. The engine starts before the window, so the context comes later.
#[derive(Clone, Default)]
pub struct Waker(pub Arc<OnceLock<egui::Context>>);

impl Waker {
    pub fn wake(&self, within: Duration) {
        if let Some(context) = self.0.get() {
            context.request_repaint_after(within);
        }
    }

    /// A function that sends a message and asks for a frame, and the receiver of its messages.
    pub fn channel<T: Send + 'static>(&self) -> (impl Fn(T) + Send + Sync + use<T>, Receiver<T>) {
        let (sender, receiver) = mpsc::channel();
        let waker = self.clone();
        let send = move |message| {
            // This fails only once nobody listens.
            let _ = sender.send(message);
            waker.wake(Duration::ZERO);
        };
        (send, receiver)
    }
}

pub struct Loader {
    library: Library,
    /// For what the user is waiting for.
    pool: Pool,
    /// Reloads are large and frequent. On one thread they reuse each other's memory.
    pub reloads: Pool,
    /// The counts follow each click, and must not wait behind the reload of a long list.
    pub counts: Pool,
    idle: Arc<Mutex<Vec<Reader>>>,
    waker: Waker,
}

/// A result that is on its way. Dropping it stops the query.
pub struct Loading<T> {
    result: Receiver<Result<T>>,
    state: Arc<Mutex<State>>,
}

enum State {
    Queued,
    Running(Interrupter),
    Over,
}

impl Loader {
    pub fn new(library: Library, waker: Waker) -> Self {
        Self {
            library,
            pool: Pool::new("load", 2, ThreadPriority::Usual),
            reloads: Pool::new("reload", 1, ThreadPriority::Low),
            counts: Pool::new("counts", 1, ThreadPriority::Usual),
            idle: Arc::default(),
            waker,
        }
    }

    pub fn start<T: Send + 'static>(&self, query: impl FnOnce(&Reader) -> Result<T> + Send + 'static) -> Loading<T> {
        self.start_in(&self.pool, query)
    }

    /// Freeing ten thousand feeds takes too long for a frame.
    pub fn discard(&self, value: impl Send + 'static) {
        self.reloads.run(move || drop(value));
    }

    fn start_in<T: Send + 'static>(
        &self,
        pool: &Pool,
        query: impl FnOnce(&Reader) -> Result<T> + Send + 'static,
    ) -> Loading<T> {
        let (sender, result) = mpsc::channel();
        let state = Arc::new(Mutex::new(State::Queued));
        let library = self.library.clone();
        let idle = self.idle.clone();
        let waker = self.waker.clone();
        let shared = state.clone();
        pool.run(move || {
            let spare = idle.lock().pop();
            let answer = spare.map_or_else(|| library.open(), Ok).map(|reader| {
                let before = std::mem::replace(&mut *shared.lock(), State::Running(reader.interrupter()));
                let wanted = matches!(before, State::Queued);
                let answer = wanted.then(|| query(&reader));
                *shared.lock() = State::Over;
                // An interrupted transaction may not have been rolled back.
                idle.lock().extend(answer.as_ref().is_none_or(Result::is_ok).then_some(reader));
                answer
            });
            let Some(answer) = answer.transpose() else { return };
            // Nobody may be waiting for it any more.
            let _ = sender.send(answer.flatten()).inspect(|()| waker.wake(Duration::ZERO));
        });
        Loading { result, state }
    }
}

impl<T> Drop for Loading<T> {
    fn drop(&mut self) {
        let mut state = self.state.lock();
        if let State::Running(query) = std::mem::replace(&mut *state, State::Over) {
            query.interrupt();
        }
    }
}

/// The result in `slot`, if it comes within `patience`. A short wait spares a frame that shows nothing.
pub fn take<T>(slot: &mut Option<Loading<T>>, patience: Duration) -> Option<Result<T>> {
    let result = match slot.as_ref()?.result.recv_timeout(patience) {
        Ok(result) => result,
        Err(RecvTimeoutError::Timeout) => return None,
        Err(RecvTimeoutError::Disconnected) => Err(Error::Bug),
    };
    *slot = None;
    Some(result)
}

/// Keeps something loaded that goes out of date often, and spends only a share of the time on it.
pub struct Reloading<T> {
    slot: Option<Loading<(T, Duration)>>,
    pub stale: bool,
    not_before: Instant,
}

impl<T> Default for Reloading<T> {
    fn default() -> Self {
        Self { slot: None, stale: true, not_before: Instant::now() }
    }
}

impl<T: Send + 'static> Reloading<T> {
    const REST_PER_WORK: u32 = 4;

    /// Drops a load that is under way, whose result would be wrong, and loads again without delay.
    pub fn restart(&mut self) {
        *self = Self::default();
    }

    pub fn skip_rest(&mut self) {
        self.not_before = Instant::now();
    }

    pub fn is_loading(&self) -> bool {
        self.slot.is_some()
    }

    pub fn is_behind(&self) -> bool {
        self.stale || self.slot.is_some()
    }

    /// Starts a load if one is due. `query` is asked for only then.
    pub fn keep_fresh<Q>(&mut self, loader: &Loader, pool: &Pool, query: impl FnOnce() -> Q)
    where
        Q: FnOnce(&Reader) -> Result<T> + Send + 'static,
    {
        let wait = self.not_before.saturating_duration_since(Instant::now());
        if !self.stale || self.is_loading() {
            return;
        }
        if !wait.is_zero() {
            return loader.waker.wake(wait);
        }
        let query = query();
        let started = Instant::now();
        self.stale = false;
        self.slot = Some(loader.start_in(pool, move |reader| Ok((query(reader)?, started.elapsed()))));
    }

    pub fn take(&mut self, patience: Duration) -> Option<Result<T>> {
        let loaded = take(&mut self.slot, patience)?;
        self.not_before =
            Instant::now() + loaded.as_ref().map_or(Duration::from_secs(1), |(_, took)| *took * Self::REST_PER_WORK);
        Some(loaded.map(|(value, _)| value))
    }
}
